import pytest
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import words
from wyrdbook.domain.d100.adventurer import Adventurer, Trait
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.marks import Fill, Outline, Run, Shape, placed
from wyrdbook.gui.printing.request import PrintRequest, PrintSource
from wyrdbook.gui.printing.styles import printable

HERO = Hero(id=1, name="Ash", base_hp=8, hp=8, xp=2)


@pytest.fixture
def printed(qapp):
    def document(character):
        source = PrintSource(Campaign(characters={1: character}), lambda key: None, lambda session: ())
        return compose(source, PrintRequest(characters=(1,), attach=False, back=False))

    return document


def marks(document, kind):
    return [mark for page in document.pages for _, _, mark in placed(page.marks) if isinstance(mark, kind)]


@pytest.mark.parametrize("items", range(0, 30, 3))
def test_no_section_is_dropped_to_save_a_page(printed, items):
    document = printed(replace(HERO, items=tuple(Item(name=f"Rope {n}") for n in range(items))))
    assert {"Bonds", "Struggle", "Gear", "Advancements", "From level 1"} <= {run.text for run in marks(document, Run)}


def test_uses_are_boxes_to_cross_off_and_no_track_is_inked_solid(printed):
    with_torches = printed(replace(HERO, items=(Item(name="Torches", uses=2, max_uses=3),)))
    boxes = [shape.fill for shape in marks(with_torches, Shape) if shape.outline is Outline.SQUARE and shape.width == 8]
    assert boxes == [Fill.EMPTY, Fill.EMPTY, Fill.SLASHED]
    assert sum(shape.fill is Fill.SOLID for shape in marks(with_torches, Shape)) == 1, "the legend's lock alone"


def test_a_long_list_fills_both_halves_of_later_pages(printed):
    talents = tuple(Trait(name=f"Knack {n}", text="Ask what a stranger wants. " * 4) for n in range(40))
    document = printed(Adventurer(id=1, name="Ilse", wounds=9, max_wounds=9, talents=talents))
    lefts = {x // 297 for x, _, mark in placed(document.pages[1].marks) if "Knack" in getattr(mark, "text", "")}
    assert lefts == {0, 1}


@pytest.mark.parametrize("letter", "कবதก")
def test_a_letter_with_no_font_is_warned_of_in_any_script(printed, letter):
    from PySide6.QtGui import QFont, QFontMetrics

    warnings = " ".join(map(words, printed(replace(HERO, look=letter)).warnings))
    has_font = QFontMetrics(QFont()).inFontUcs4(ord(letter))
    assert (printable(letter), letter in warnings) == (has_font, not has_font)
