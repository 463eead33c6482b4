import json
import re
from io import BytesIO

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor, QImage, QPalette

from tests.gui.printing.parties import ASH, VERA, overfull, portrait, russian_words, usual
from tests.gui.printing.reading import document_of, pdf_text, poppler
from wyrdbook.domain.exchange.native.writing import ATTACHMENT_NAME
from wyrdbook.domain.exchange.picture_metadata import without_metadata
from wyrdbook.domain.exchange.reading import read_file
from wyrdbook.domain.exchange.saving import save
from wyrdbook.gui.printing.document import MARGIN
from wyrdbook.gui.printing.output import pdf_of
from wyrdbook.gui.printing.request import Paper, local_paper

pytestmark = pytest.mark.usefixtures("qapp")


def with_notes(who, notes):
    campaign = usual("ru")
    return replace(campaign, characters={who: replace(campaign.characters[who], notes=notes)})


def exported(tmp_path, campaign, **options):
    save(path := tmp_path / "out.pdf", pdf_of(document_of(campaign, **options)))
    return path


def first_page(path):
    poppler("pdftoppm", "-png", "-r", 72, "-singlefile", path, path.with_suffix(""))
    return QImage(str(path.with_suffix(".png")))


@pytest.mark.parametrize(("who", "large_type"), [(ASH, False), (VERA, True)])
def test_every_word_of_a_long_russian_note_is_found_in_order(tmp_path, who, large_type):
    note = russian_words(3000)
    path = exported(tmp_path, with_notes(who, " ".join(note)), language="ru", large_type=large_type)
    known = set(note)
    assert [word for word in pdf_text(path).split() if word in known] == note


def test_text_is_copied_as_it_was_typed(tmp_path):
    typed = "office fjord -> 2x3 −1 6- <b>ёЙ</b> &amp; {name} %n Łódź Ωμέγα"
    assert typed in pdf_text(exported(tmp_path, with_notes(VERA, typed)))


def test_a_name_with_figures_is_copied_whole(tmp_path):
    campaign = replace(usual(), characters={VERA: replace(usual().characters[VERA], name="Офицер Griffin 0123456789")})
    assert "Офицер Griffin 0123456789" in pdf_text(exported(tmp_path, campaign))


def test_a_letter_that_no_font_has_is_printed_as_a_box(tmp_path):
    assert "до□после" in pdf_text(exported(tmp_path, with_notes(VERA, "до\U0005abcdпосле")))


def test_only_the_bundled_fonts_are_used_and_they_are_embedded(tmp_path, language):
    rows = poppler("pdffonts", exported(tmp_path, overfull(language), language=language)).splitlines()[2:]
    assert rows
    assert all(re.search(r"(Inter|VollkornLining|PTSans)-.* yes +\w+ +yes", row) for row in rows), rows


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("large_type", [False, True])
def test_the_pdf_fills_its_paper_up_to_the_margins(tmp_path, paper, large_type):
    path = exported(tmp_path, usual(), paper=paper, large_type=large_type, characters=(VERA,))
    assert tuple(PdfReader(path).pages[0].mediabox[2:]) == paper.points
    boxes = re.findall(
        r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)"', poppler("pdftotext", "-bbox", path, "-")
    )
    left, top, right, bottom = zip(*([float(side) for side in box] for box in boxes), strict=True)
    width, height = paper.points
    assert [min(left), min(top), width - max(right), height - max(bottom)] == pytest.approx([MARGIN] * 4, abs=1.5)


def test_a_dark_palette_does_not_reach_the_page(tmp_path, qapp):
    light, usual_palette = first_page(exported(tmp_path, usual())), qapp.palette()
    qapp.setPalette(QPalette(QColor("black"), QColor("black")))
    try:
        dark = first_page(exported(tmp_path, usual()))
    finally:
        qapp.setPalette(usual_palette)
    assert dark == light
    assert dark.pixelColor(5, 5) == QColor("white")
    assert min(dark.pixelColor(x, 62).lightness() for x in range(130, 330)) < 20


def test_sheets_carry_their_characters_unless_told_not_to():
    def attachments(**options):
        return PdfReader(BytesIO(pdf_of(document_of(usual("ru"), characters=(VERA,), **options)))).attachments

    (sheet,) = json.loads(attachments(pencil=True)[ATTACHMENT_NAME][0])["characters"]
    assert (sheet["name"], sheet["wounds"]) == ("Вера Зимина", 5)
    assert not attachments(attach=False)


def test_importing_a_sheet_gives_the_character_back_whole(tmp_path):
    campaign = replace(usual(), characters={VERA: replace(usual("ru").characters[VERA], portrait="face")})
    result = read_file(exported(tmp_path, campaign, characters=(VERA,), pencil=True))
    (back,) = result.characters
    assert replace(back, id=VERA, portrait="face", origin=None) == campaign.characters[VERA]
    assert result.pictures[back.portrait] == without_metadata(portrait())


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("ru_RU", "a4"), ("C", "a4")]
)
def test_paper_follows_the_region(locale, paper):
    assert local_paper(QLocale(locale)) == paper
