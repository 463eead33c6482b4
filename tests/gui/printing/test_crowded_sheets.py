import pytest
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import words
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Power, Trait
from wyrdbook.domain.d100.fights.terms import Location
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.marks import Fill, Outline, Run, Shape, placed
from wyrdbook.gui.printing.request import Paper, PrintRequest, PrintSource
from wyrdbook.gui.printing.styles import printable

HERO = Hero(id=1, name="Ash", base_hp=8, hp=8, xp=2)


@pytest.fixture
def printed(qapp):
    def document(character, **options):
        source = PrintSource(Campaign(characters={1: character}), lambda key: None, lambda session: ())
        return compose(source, PrintRequest(characters=(1,), attach=False, back=False, **options))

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


def test_a_list_that_goes_on_has_its_heading_on_every_page(printed):
    talents = tuple(Trait(name=f"Knack {n}", text="Ask what a stranger wants.") for n in range(150))
    pages = printed(Adventurer(id=1, name="Ilse", wounds=9, max_wounds=9, talents=talents)).pages
    assert len(pages) > 2
    for page in pages:
        texts = [mark.text for _, _, mark in placed(page.marks) if isinstance(mark, Run)]
        assert texts.index("Talents") < next(at for at, text in enumerate(texts) if "Knack" in text)


@pytest.mark.parametrize("paper", Paper)
def test_an_ordinary_psyker_fits_the_front(printed, paper):
    psyker = Adventurer(
        id=1,
        name="Ilse",
        wounds=9,
        max_wounds=9,
        max_fate=3,
        experience=1500,
        psy_rating=3,
        armor_at={Location.HEAD: 2},
        powers=(Power(name="Smite", text="Lightning from the hand"),) * 2,
        talents=(Trait(name="Warp Sense", text="Senses the warp"),) * 3,
        weapons=(Arm(name="Staff", damage="1d10"),) * 2,
        items=(Item(name="Rope", description="Ten metres"),) * 4,
        notes="Owes a favour.",
    )
    assert len(printed(psyker, paper=paper).pages) == 1
