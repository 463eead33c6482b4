"""A sheet is a playbook: the character on the front, the shared rules on the back, and more only when needed."""

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tests.gui.campaigns import ASH, write_campaign
from tests.gui.printing.parties import newcomer, veteran
from tests.gui.printing.reading import document_of, marks_of, text_of
from tests.gui.printing.test_layout import assert_sound
from wyrdbook import Campaign
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import words
from wyrdbook.domain.d100.terms import Degrees
from wyrdbook.domain.dungeon_world.class_moves.cards import move_cards
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.party import Party
from wyrdbook.domain.dungeon_world.reference.moves import CORE_MOVES, EXTRA_MOVES
from wyrdbook.domain.dungeon_world.sheet.gear import ready_item
from wyrdbook.gui.printing.document import LEAST_PAGE, MARGIN
from wyrdbook.gui.printing.marks import Fill, Run, Shape, placed
from wyrdbook.gui.printing.request import Paper
from wyrdbook.gui.printing.styles import ASIDE, BLACK, SMALLEST

pytestmark = pytest.mark.usefixtures("qapp")


def letters(text):
    return "".join(filter(str.isalnum, text))


def page_text(page):
    return " ".join(run.text for run in marks_of([page], Run))


def changed(campaign, **fields):
    return replace(campaign, characters={1: replace(campaign.characters[1], **fields)})


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("hero_class", [*library_with(None).classes, "d100"])
def test_a_new_character_prints_on_exactly_two_pages(hero_class, paper, language):
    campaign = newcomer(hero_class, language)
    document = document_of(campaign, paper=paper, language=language, attach=False)
    front, back = (letters(page_text(page)) for page in document.pages)
    assert_sound(document)
    if hero_class != "d100":
        for card in move_cards(HeroRules(campaign, campaign.characters[1])):
            assert letters(words(card.text)) in front
        for topic in (*CORE_MOVES, *EXTRA_MOVES):
            assert letters("".join(map(words, (topic.title, *topic.paragraphs)))) in back


@pytest.mark.parametrize(
    ("hero_class", "weapon", "items"),
    [
        ("cleric", "net", ["holy_water", "provisions"]),
        ("druid", "flowering_staff", ["provisions", "alchemical_vials"]),
        ("wizard", "grimoire", ["potion_of_healing", "provisions"]),
    ],
)
def test_the_starting_gear_with_the_longest_rules_fits_the_front(hero_class, weapon, items):
    campaign = newcomer(hero_class, "ru", weapon_kit=weapon, item_kits=items)
    assert len(document_of(campaign, paper=Paper.LETTER, language="ru", back=False).pages) == 1


def test_the_back_has_fate_points_only_if_the_campaign_uses_them():
    campaign = newcomer("bard")
    backs = (page_text(document_of(each).pages[1]) for each in (campaign, replace(campaign, dw2=Party())))
    assert [letters("burn a point for good") in letters(back) for back in backs] == [True, False]


def test_the_d100_back_has_tests_attacks_fate_points_and_the_campaigns_own_degrees():
    campaign = newcomer("d100")
    back = page_text(document_of(replace(campaign, d100=replace(campaign.d100, degrees=Degrees.TENS))).pages[1])
    wanted = ("Tests", "Attacks", "Rerolls", "Burning a Fate Point", "By tens", "31–70 torso", "point blank +30")
    assert [part for part in wanted if letters(part) not in letters(back)] == []
    assert "By margin" not in back
    assert "Wyrdbook leaves" not in back


def test_the_back_can_be_left_out(tmp_path):
    campaign = Campaign.open(write_campaign(tmp_path / "one.wyrd", ASH))
    campaign.export_pdf(both := tmp_path / "both.pdf")
    campaign.export_pdf(front := tmp_path / "front.pdf", back=False)
    assert [len(PdfReader(path).pages) for path in (both, front)] == [2, 1]


@pytest.mark.parametrize("paper", Paper)
def test_a_veteran_keeps_the_back_on_page_two_and_each_move_on_one_page(paper, language):
    campaign = veteran(language)
    document = document_of(campaign, paper=paper, language=language)
    front, back, more = (letters(page_text(page)) for page in document.pages)
    assert_sound(document)
    assert letters(words(EXTRA_MOVES[0].title)) in back
    first, *others = (letters(words(card.text)) for card in move_cards(HeroRules(campaign, campaign.characters[1])))
    assert first in front
    assert all(text in front or text in more for text in others)


@pytest.mark.parametrize("hero_class", ["rogue", "d100"])
@pytest.mark.parametrize("grows", ["items", "notes"])
def test_no_page_is_printed_for_a_few_stray_lines(hero_class, grows):
    campaign, longer = newcomer(hero_class), 0
    for count in range(6, 36, 3):
        more = {"items": (Item(name="Rope"),) * count, "notes": "A line\n" * count * 2}[grows]
        for page in document_of(changed(campaign, **{grows: more}), back=False, attach=False).pages[1:]:
            tops = [y for _, y, mark in placed(page.marks) if isinstance(mark, Run) and mark.style != ASIDE]
            assert max(tops) - min(tops) > LEAST_PAGE * 0.75, count
            longer += 1
    assert longer


@pytest.mark.parametrize("notes", ["", "A line\n" * 6])
def test_advancements_and_notes_are_not_left_alone_on_a_page(notes):
    campaign, longer = newcomer("barbarian"), 0
    for count in range(14, 36, 2):
        crowded = changed(campaign, items=(Item(name="Rope"),) * count, notes=notes)
        for page in document_of(crowded, back=False, attach=False).pages[1:]:
            assert "Rage!" in page_text(page), count
            longer += 1
    assert longer


@pytest.mark.parametrize("paper", Paper)
def test_each_core_move_stands_in_one_column(paper, language):
    back = document_of(newcomer("wizard", language), paper=paper, language=language, attach=False).pages[1]
    columns = ["", "", ""]
    for x, _, mark in placed(back.marks):
        if isinstance(mark, Run):
            columns[int(3 * (x - MARGIN) / (paper.points[0] - 2 * MARGIN))] += letters(mark.text)
    for topic in CORE_MOVES:
        whole = letters("".join(map(words, (topic.title, *topic.paragraphs))))
        assert any(whole in column for column in columns), topic.id


def test_the_front_labels_the_conditions_and_has_its_rules_in_black():
    runs = marks_of(document_of(newcomer("wizard"), back=False).pages, Run)
    for start in ("Conditions", "Marked or locked", "Told to mark", "Armor is taken off", "With advantage"):
        style = next(run.style for run in runs if run.text.startswith(start))
        assert (style.ink, style.size > SMALLEST) == (BLACK, True), start


def test_every_item_prints_its_rule_once():
    library, campaign = library_with(None), newcomer("fighter")
    keys = ("potion_of_healing", "potion_of_healing", "potion_of_speed", "provisions", "ring_of_warmth")
    printed = letters(text_of(document_of(changed(campaign, items=tuple(map(ready_item, keys))), back=False)))
    assert [printed.count(letters(words(library.rules[key].text))) for key in keys] == [1] * len(keys)


def test_a_pair_of_weapons_says_how_it_is_rolled():
    assert "roll the damage twice and use the higher" in text_of(document_of(newcomer("rogue"), back=False))


def test_every_school_has_a_box_and_the_prepared_ones_are_ticked():
    def boxes(hero_class):
        shapes = marks_of(document_of(newcomer(hero_class), back=False).pages, Shape)
        return [shape.fill for shape in shapes if shape.width == 6.8]

    wizard, barbarian = boxes("wizard"), boxes("barbarian")
    assert (len(wizard) - len(barbarian), wizard.count(Fill.TICKED)) == (8, 3)
