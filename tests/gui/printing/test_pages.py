import pytest
from msgspec.structs import replace

from tests.gui.printing.parties import ASH, VERA, journal, overfull, source, usual
from tests.gui.printing.reading import document_of, marks_of, text_of
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import current_language, words
from wyrdbook.domain.core.progress import Cancelled
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.marks import Fill, Outline, Picture, Run, Shape
from wyrdbook.gui.printing.request import Kind, PrintRequest

pytestmark = pytest.mark.usefixtures("qapp")


def fills(document, outline, size):
    return [shape.fill for shape in marks_of(document.pages, Shape) if (shape.outline, shape.width) == (outline, size)]


def figures(document):
    return [run.text for run in marks_of(document.pages, Run) if run.style.size in (14, 18)]


def test_the_whole_dungeon_world_sheet_is_printed():
    printed = text_of(document_of(usual(), characters=(ASH,)))
    expected = (
        "Ash of the Fens|she/her|Ranger|Halfling|River folk|Poacher|a cloak the colour of peat|STR +1 Exhausted|"
        "CHA −1 Insecure|7 HP of 12|1 Armor Shield ready|3 Level|11 Treasure Modest|Mira pulled me out of the river|"
        "Bo sings|my brother in the marsh|never lose a path|leave anyone behind|Longbow ranged d8|Provisions|"
        "Whistle of fog not mundane|Reed the heron|Once per session|2d6 + WIS|The chase wears you|up to +2: WIS|"
        "A Path of your class: Scout|The ferryman owes us a crossing."
    )
    assert [part for part in expected.split("|") if part not in printed] == []


def test_the_rarer_parts_of_a_sheet_are_printed_too():
    printed = text_of(document_of(overfull(), characters=(ASH, VERA)))
    expected = (
        "HELPLESS · ABSENT|Голод CHA|Bloodied|needs STR +3|ready · house rule|Advantage: aid (Мира)|Клятва Mira|"
        "Плечом к плечу|Стрелы 12 / 1000|To choose: 3|Animal Companion Starting Move|Unnatural: T 4|"
        "forced reroll of a success|1 of 1000 ready"
    )
    assert [part for part in expected.split("|") if part not in printed] == []


def test_the_whole_d100_sheet_is_printed():
    printed = text_of(document_of(usual(), characters=(VERA,)))
    expected = (
        "Vera Winter|Hedge witch|player character|T 45 T.b 4|5 Wounds left of 12|"
        "2 Fatigue unconscious at 7|with T.b: 6|"
        "1 of 3 ready|remove 1d5+3 Fatigue|regain 1d5+2 Wounds|Logic I 72|Athletics S 11|Keen ear +10 · Awareness|"
        "Finds a remedy|Bleeding potentially lethal|Sickle penetration 1 1d10+2|Candles|Never whistle by the well."
    )
    assert [part for part in expected.split("|") if part not in printed] == []


def test_state_shows_in_shape():
    document = document_of(usual(), characters=(ASH, VERA))
    assert fills(document, Outline.CIRCLE, 10) == [Fill.SOLID, Fill.EMPTY, Fill.SLASHED, Fill.EMPTY, Fill.EMPTY]
    assert fills(document, Outline.DIAMOND, 17) == [Fill.SHADED, Fill.EMPTY, Fill.EMPTY]
    assert len(marks_of(document.pages, Picture)) == 1


def test_pencil_leaves_blank_only_what_changes_in_play():
    inked, pencil = (
        document_of(usual(), characters=(ASH, VERA), pencil=choice, back=False) for choice in (False, True)
    )
    assert figures(inked) == ["7", "1", "3", "11", "5", "2", "2"]
    assert figures(pencil) == ["1", "3", "11", "2"]
    assert set(fills(pencil, Outline.DIAMOND, 17)) == {Fill.EMPTY}
    # A lock, XP and Depth last, so they stay. A marked Condition does not.
    marked = [
        [sum(fill is not Fill.EMPTY for fill in fills(one, Outline.CIRCLE, size)) for size in (10, 8)]
        for one in (inked, pencil)
    ]
    assert marked == [[2, 7], [1, 6]]
    assert "Bleeding" not in text_of(pencil)
    assert "Logic I 72" in text_of(pencil)


def test_a_blank_sheet_holds_no_value_and_no_campaign():
    document = document_of(usual(), kind=Kind.BLANK)
    assert [run.text for run in marks_of(document.pages, Run) if run.text.lstrip("+−").isdigit()] == []
    assert "Salt Road" not in text_of(document)


def test_an_unreadable_portrait_is_left_out():
    broken = replace(source(usual()), picture=lambda key: b"not a picture")
    assert marks_of(compose(broken, PrintRequest(characters=(ASH,))).pages, Picture) == []


def test_pages_have_their_own_language_and_leave_the_window_its_own():
    assert "Рассеянность" in text_of(document_of(usual(), language="ru"))
    assert current_language() == "en"


@pytest.mark.parametrize("secrets", [False, True])
def test_threats_and_foes_are_in_the_overview_only_if_asked_for(secrets):
    printed = text_of(document_of(usual(), kind=Kind.OVERVIEW, secrets=secrets))
    assert "Seal the rift" in printed
    assert ["The Salt King" in printed, "Bog hound" in printed] == [secrets, secrets]


def test_a_ritual_ticks_what_is_met():
    document = document_of(usual(), kind=Kind.RITUAL, ritual=0)
    assert fills(document, Outline.SQUARE, 14) == [Fill.TICKED, Fill.EMPTY, Fill.EMPTY]
    assert "First: find the clapper Session 6 Get help from: the ferryman" in text_of(document)


@pytest.mark.parametrize("rulings", [False, True])
def test_the_reference_has_the_chosen_game_and_rulings_on_request(rulings):
    moves, fate = (
        text_of(document_of(usual(), kind=Kind.REFERENCE, games=(g,), rulings=rulings)) for g in ("dw2", "d100")
    )
    assert ["Face Death" in moves, "Read the Trail" in moves, "Tame Magic" in moves] == [True, True, False]
    assert ["Face Death" in fate, "Tame Magic" in fate, "Ruling:" in fate] == [False, True, rulings]


def test_an_order_for_nothing_is_refused():
    with pytest.raises(Refusal):
        document_of(Campaign())


def test_a_letter_that_no_font_has_gets_a_warning_that_names_it_and_its_owner():
    campaign = usual()
    unassigned = replace(campaign.characters[VERA], name="Вера \U0005abcd Łucja")
    (warning,) = document_of(replace(campaign, characters={**campaign.characters, VERA: unassigned})).warnings
    assert words(warning).startswith("Вера \U0005abcd Łucja: no font on this computer has \U0005abcd (U+5ABCD).")


def test_polish_and_greek_need_no_font_of_the_system():
    assert document_of(replace(usual(), title="Łódź Ωμέγα")).warnings == ()


@pytest.mark.parametrize("kind", Kind)
def test_any_long_work_can_be_cancelled(kind):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        compose(source(usual(), journal(usual())), PrintRequest(kind=kind, characters=(ASH,)), cancel)
