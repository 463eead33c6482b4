from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from wyrdbook.gui.theme import Type, apply_theme
from wyrdbook.gui.widgets.prose import Prose, pill, small, span


def picture(prose, width):
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        prose.draw(painter, 0, 0, width)
    return image


@pytest.mark.parametrize("centred", [False, True])
def test_text_looks_the_same_whatever_widths_it_had_before(qapp, centred):
    apply_theme("light", 100)
    random = Random(0)
    for spans in (
        [span("Ash")],
        [span("Несгибаемость и долгая дорога к Соляным воротам")],
        [span("Two lines,\nthe second of them longer", Type.NAME)],
        [pill("5"), pill("4"), span("+ 2 = 11 · full success"), small("DEX +2, with advantage")],
    ):
        used = Prose(spans, centred=centred)
        for _ in range(100):
            width, other = random.randint(1, 400), random.randint(1, 400)
            assert used.size(other) == Prose(spans, centred=centred).size(other)
            assert picture(used, width) == picture(Prose(spans, centred=centred), width)


@pytest.mark.parametrize("kind", [Type.SMALL, Type.NAME, Type.DISPLAY])
@pytest.mark.parametrize("share", [0.7, 0.8, 0.9, 0.97])
def test_a_word_that_is_too_wide_is_set_smaller_and_not_broken(window, kind, share):
    whole = Prose([span("Инквизитор", kind)]).size()
    room = int(whole.width() * share)
    fitted = Prose([span("Инквизитор", kind)]).size(room)
    assert fitted.height() <= whole.height() and fitted.width() <= room + 1


def test_a_large_name_shrinks_to_half_rather_than_break(window):
    whole = Prose([span("Преображенский", Type.DISPLAY)]).size()
    assert Prose([span("Преображенский", Type.DISPLAY)]).height(whole.width() // 2) < whole.height()


def test_a_word_too_long_to_read_when_shrunk_still_stays_inside_its_width(window):
    assert Prose([span("ж" * 200)]).size(100).width() <= 101
