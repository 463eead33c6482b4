import pytest
from PySide6.QtGui import QColor, QImage

from tests.gui.campaigns import ASH, BO
from wyrdbook.domain.core.language import tr


def picture(path, width, height, form=QImage.Format.Format_RGB32):
    image = QImage(width, height, form)
    image.fill(QColor("blue") if form == QImage.Format.Format_RGB32 else 0)
    assert image.save(str(path))
    return path


def shows_blue(p):
    image = p.find("Choose a portrait").grab().toImage()
    color = image.pixelColor(image.rect().center())
    return color.blue() > 200 > 50 > color.red()


def test_a_portrait_is_stored_small_shown_for_its_owner_and_undone(player, tmp_path):
    p = player(ASH, BO)
    p.click("Choose a portrait")
    p.name_file(picture(tmp_path / "Ash.png", 1536, 800))
    assert QImage.fromData(p.controller.file.picture(p["Ash"].portrait)).size().toTuple() == (768, 400)
    assert shows_blue(p)
    p.click("Bo")
    assert not shows_blue(p)
    p.click("Undo")
    assert not p["Ash"].portrait


def test_a_dropped_picture_becomes_the_portrait_until_it_is_removed(player, tmp_path):
    p = player(ASH)
    p.drop(picture(tmp_path / "Ash.JPG", 40, 60))
    assert shows_blue(p)
    p.click("More about this character")
    p.choose("Remove the portrait")
    assert not shows_blue(p)


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda path: path.write_bytes(bytes(20 * 2**20 + 1)), "at most 20 MB"),
        (lambda path: picture(path, 8000, 6300, QImage.Format.Format_Mono), "at most 50 megapixels"),
        (lambda path: path.write_text("not a picture"), "not a PNG"),
        (lambda path: path.write_bytes(picture(path, 300, 300).read_bytes()[:70]), "damaged"),
    ],
)
def test_a_picture_past_the_limits_is_refused_by_name(player, tmp_path, make, told):
    p = player(ASH)
    make(tmp_path / "Ash.png")
    p.drop(tmp_path / "Ash.png")
    assert told in p.read()
    assert not p["Ash"].portrait


def test_a_picture_that_is_gone_is_explained_in_the_users_language(player, tmp_path):
    p = player(ASH, language="ru")
    p.drop(tmp_path / "gone.png")
    assert tr("There is no such file.") in p.read()
