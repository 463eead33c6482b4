"""Each character keeps a sheet of their own."""

from tests.gui.campaigns import adventurer, hero, marked
from wyrdbook.gui.window.sheet_stack import MOST_SHEETS


def test_a_sheet_is_built_when_it_is_first_shown_and_then_kept_hidden(player):
    p = player(hero("Ash"), hero("Bo"), adventurer("Vera"))
    stack = p.window.workspace.stack
    p.click("Vera", "Ash")
    assert [sheet.accessibleName() for sheet in stack.sheets.values()] == ["Vera", "Ash"]
    assert [sheet.accessibleName() for sheet in stack.sheets.values() if sheet.isVisible()] == ["Ash"]


def test_a_kept_sheet_shows_what_changed_while_it_was_hidden(player):
    p = player(hero("Ash"), hero("Bo"), *marked("Ash", "angry"))
    first = p.window.workspace.sheet
    assert "Angry: marked" in p.sheet
    p.click("Bo", "Undo", "Ash")
    assert p.window.workspace.sheet is first and "Angry: clear" in p.sheet


def test_a_large_party_keeps_only_the_sheets_seen_last(player):
    p = player(*(hero(f"Hero {number}") for number in range(MOST_SHEETS + 3)))
    workspace = p.window.workspace
    for character in p.campaign.party:
        workspace.turn_to(character.id)
        assert workspace.sheet.accessibleName() == character.name and workspace.sheet.isVisible()
    assert [who for who, _ in workspace.stack.sheets] == [one.id for one in p.campaign.party[-MOST_SHEETS:]]
