"""What the Dungeon World sheet shows at a glance, and where its tiles lead."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QRadioButton

from tests.gui.campaigns import ASH, BO, VERA, do, hero, marked
from tests.gui.sheets.test_play_comes_first import RITUAL, place
from wyrdbook.gui.dungeon_world.stat_tile import StatTile
from wyrdbook.gui.theme import Ink, color

MIRA = do("create_hero", name="Mira", **{"class": "wizard"})


def fill_of(widget):
    return widget.grab().toImage().pixelColor(QPoint(widget.width() - 6, 12))


def test_marked_and_locked_conditions_tint_their_tiles(player):
    p = player(ASH, *marked("Ash", "frightened"), do("lock_condition", "Ash", condition="exhausted"))
    tiles = p.window.workspace.sheet.findChildren(StatTile)
    assert [fill_of(tile) for tile in tiles[:3]] == [color(ink) for ink in (Ink.HARM_TINT, Ink.WARNING_TINT, Ink.CARD)]
    assert p.find("Exhausted").accessibleDescription() == "locked · disadvantage"


def test_the_picked_party_card_is_not_red(player):
    card = player(ASH, BO).find("Ash", (QRadioButton,))
    assert (fill_of(card), card.grab().toImage().pixelColor(0, 30)) == (color(Ink.PICKED), color(Ink.TEXT))


def test_a_stats_tile_opens_defy_danger_with_that_stat_and_another_tile_changes_it(player):
    p = player(ASH)
    for name, modifier in (("STR +2", 2), ("CHA −1", -1)):
        p.click(name, within=p.window.workspace.sheet)
        (state,) = p.controller.wizard_states
        assert (state.intent.action.id, state.lookahead().throw.rolls[0].formula.constant) == ("defy_danger", modifier)


def test_armor_stands_beside_hp(player):
    p = player(hero("Ash", armor=2))
    assert abs(place(p.find("Armor 2")).y() - place(p.find("Damage")).y()) < 10


def test_class_cards_come_before_gear(player):
    p = player(MIRA)
    assert place(p.find("Edit: Weave the Arcane")).x() < place(p.find("Quarterstaff")).x()


def test_a_casters_open_rituals_are_on_their_sheet_and_lead_to_the_checklist(player):
    p = player(ASH, BO, RITUAL, do("meet_requirement", ritual=1, requirement=1))
    p.click("Ritual: Rain. 1 of 2. It will take days")
    assert p.window.workspace.side.current == "rituals"
    p.click("It will take days")
    assert "Ritual: Rain" not in p.sheet
    p.click("Undo", "Bo")
    assert "Ritual: Rain" not in p.sheet


def test_ready_made_gear_follows_the_windows_language(player):
    sheet = player(MIRA, language="ru").sheet
    assert "Боевой посох" in sheet and "Сумка с книгами" in sheet and "Quarterstaff" not in sheet


def test_the_header_shows_only_the_moves_of_games_in_use(player):
    def header(*script):
        p = player(*script)
        return set(p.read(p.window.workspace.header).split("\n"))

    dungeon_world, d100 = header(ASH), header(VERA)
    assert {"Make Camp", "Journey", "Ritual", "Downtime"} <= dungeon_world - d100
    assert {"Party test", "Rest"} <= d100 - dungeon_world
    assert "Phenomena" in header(VERA, do("edit_adventurer", "Vera", psy_rating=2)) - d100


def test_a_click_on_the_sheet_does_not_play_out_the_headers_moves(player, monkeypatch):
    p, tried = player(ASH), set()
    monkeypatch.setattr("wyrdbook.gui.widgets.move_button.refusal_of", lambda _, intent: tried.add(intent.action.id))
    p.click("Angry")
    assert tried and not tried & {"pitch_camp", "journey", "enjoy_downtime", "end_scene"}
