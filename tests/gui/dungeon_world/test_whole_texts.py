"""A Move has one text, which the sheet, the wizard, the reference and the printed sheet all show."""

from contextlib import suppress

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QTextDocument

from tests.gui.campaigns import ASH, BO, do, marked, played
from tests.gui.printing.reading import document_of, text_of
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rule_text import split_rule
from wyrdbook.domain.dungeon_world.class_moves.cards import move_cards
from wyrdbook.domain.dungeon_world.class_moves.editing import use_move
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import ClassMoves
from wyrdbook.domain.reference.topics import topic_for, topics
from wyrdbook.gui.help.page import page_html
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.folding_text import FoldingText
from wyrdbook.gui.widgets.prose import Prose, span, tooltip

DRUID = do("create_hero", name="Moss", **{"class": "druid"})


def letters(text):
    """Leaves out what depends on the setting: spaces, line breaks and bullets."""
    return "".join(text.replace("•", "").split())


def plain(markup):
    document = QTextDocument()
    document.setHtml(markup)
    return document.toPlainText()


def unfolded(text):
    widget = FoldingText(Type.SMALL, Ink.TEXT)
    widget.set("", text)
    widget.toggle.click()
    return widget.label.text()


def is_printed(text, printed):
    """A page may break between any two lines, so each word is looked for after the one before it."""
    rest = iter(printed)
    return all(word in rest for word in words(text).replace("•", "").replace("-", " ").split())


def with_moves(campaign, keys):
    hero = replace(campaign.characters[1], extra_moves=tuple(keys), class_moves=ClassMoves.ON)
    return replace(campaign, characters={**campaign.characters, 1: hero})


def test_every_move_that_is_data_has_the_same_text_everywhere(qapp, language):
    library, (base, _) = library_with(None), played(ASH, BO)
    pages = {topic.id: topic for topic in topics()}
    everything = with_moves(base, library.rules)
    cards = {card.id: card for card in move_cards(HeroRules(everything, everything.characters[1]))}
    printed = text_of(document_of(everything, characters=(1,), language=language)).replace("-", " ").split()
    assert {key for key, move in library.rules.items() if move.family} <= set(cards)
    wizards = 0
    for key, move in library.rules.items():
        whole = letters(words(move.text))
        assert whole in letters(plain(page_html(pages[f"move/{key}"]))), key
        if key in cards:
            assert letters(unfolded(cards[key].text)) == whole, key
            assert is_printed(move.text, printed), key
        with suppress(Refusal):
            run = MoveRun(with_moves(base, [key]), use_move(who=1, move=key))
            assert run.draft.rule == move.text, key
            wizards += 1
    assert wizards > 50


@pytest.mark.parametrize("key", CORE_MOVES)
def test_a_core_move_has_the_same_text_everywhere(player, key):
    p = player(ASH, size=(1280, 900))
    whole = "\n".join(map(words, topic_for(key).paragraphs))
    assert letters(plain(p.find(CORE_MOVES[key].name).toolTip())) == letters(whole)
    p.click(CORE_MOVES[key].name)
    # The roll's page has the trigger, and draws the tiers as rows with their chances.
    assert letters(whole.partition("\n")[0]) in letters(p.page)


@pytest.mark.parametrize(
    ("action", "fields", "before", "topic"),
    [
        ("pitch_camp", {}, [], "make_camp"),
        ("make_camp", {}, [], "make_camp"),
        ("journey", {}, [], "journey"),
        ("begin_ritual", {"who": 1}, [], "ritual"),
        ("advance", {"who": 1}, [do("mark_xp", "Ash", amount=5)], "level_up"),
        ("face_death", {"who": 1}, [do("damage", "Ash", amount=20)], "face_death"),
        (
            "mark_condition",
            {"who": 1, "named": "angry"},
            marked("Ash", "distracted", "exhausted", "frightened", "insecure"),
            "reach_your_limit",
        ),
        ("reveal_struggle", {"who": 1}, [do("mark_xp", "Ash", amount=5)], "struggle"),
        (
            "forge_a_bond",
            {"who": 1, "partner": 2},
            [do("add_depth", one, toward=other, amount=3) for one, other in (("Ash", "Bo"), ("Bo", "Ash"))],
            "forge_bond",
        ),
        ("aid", {"who": 1}, [], "aid"),
        ("comfort_or_support", {"who": 1}, [], "comfort"),
    ],
)
def test_the_wizard_of_a_shared_move_shows_the_text_of_the_reference(language, action, fields, before, topic):
    run = MoveRun(played(ASH, BO, *before)[0], ACTIONS[action](**fields))
    rule = run.prompt.rule or run.draft.rule
    assert [words(rule)] == [words(text) for text in topic_for(topic).paragraphs]
    assert len(split_rule(rule)[0].rest) <= 220


def test_end_the_session_asks_the_questions_of_the_reference(language):
    page = MoveRun(played(ASH)[0], ACTIONS["end_session"]()).prompt
    (text,) = topic_for("end_session").paragraphs
    shown = [page.intro, *(question.prompt for question in page.questions[:3])]
    assert [paragraph.rest for paragraph in split_rule(text)] == list(map(words, shown))


def test_the_back_has_the_core_and_extra_moves_whole(qapp, language):
    campaign = played(ASH)[0]
    printed = text_of(document_of(campaign, language=language)).replace("-", " ").split()
    extra = ("end_session", "face_death", "level_up", "make_camp", "ritual", "reach_your_limit", "journey")
    for key in (*CORE_MOVES, "aid", "comfort", *extra):
        for paragraph in topic_for(key).paragraphs:
            assert is_printed(words(paragraph).replace(":", " "), " ".join(printed).replace(":", " ").split()), key


def test_a_card_unfolds_by_mouse_and_keyboard_and_stays_so(player):
    p, option = player(DRUID), "Tough and strong"
    assert "When you become a beast" in p.sheet
    assert option not in p.sheet
    p.click("Show the whole text")
    p.pip("XP", 1)
    assert option in p.sheet
    p.find("Show less").setFocus()
    p.key("Space")
    assert option not in p.sheet


def test_an_option_hangs_from_its_bullet(qapp):
    layout = Prose([span("First\n• " + "word " * 12 + "\nLast")])._lay_out(120)
    lefts = [layout.lineAt(number).x() for number in range(layout.lineCount())]
    assert lefts[:2] == [0, 0]
    assert min(lefts[2:-1]) > 0
    assert lefts[-1] == 0


def test_a_tooltip_of_several_lines_stays_text(qapp):
    assert plain(tooltip("<b>a</b>\n• <img src=x> & b")) == "<b>a</b>\n<img src=x> & b"


@pytest.mark.parametrize(
    ("text", "folded"),
    [("Gain Aim. Spend 1 for each:\n• Pin", "Gain Aim."), ("Pick a trick:\n• Pin", "Pick a trick…"), ("So:", "So:")],
)
def test_a_folded_text_does_not_lead_into_a_list_that_is_out_of_sight(qapp, text, folded):
    widget = FoldingText(Type.SMALL, Ink.TEXT)
    widget.set("", text)
    assert widget.label.text() == folded
