"""From the first start to one's own character, and what their campaign shows."""

import pytest

from tests.gui.campaigns import ASH, VERA
from tests.gui.counting import Counting
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.storage.settings import load_settings
from wyrdbook.gui.window.header import Header

HERO, ADVENTURER = "Make my character: Dungeon World 2", "Make my character: The d100 game"
GMS_ENTRIES = {"Add foes", "Players' screen", "Show the GM's material", "Scene", "Notebook"}


def files_in(home):
    return sorted(f"{path.parent.name}/{path.name}" for path in home.rglob("*.wyrd") if "backups" not in path.parts)


def entries(p):
    return {action.text() for _, action in p.window.menus.commands if action.isVisible()}


def make_hero(p, name):
    p.click(HERO)
    p.next(2)
    p.write("Name", f"{name}\n")
    p.finish()


def has_rolled(p):
    return any(isinstance(event, RollEvent) for step in p.steps for event in step.events)


def test_a_heros_first_roll_takes_at_most_twelve_inputs_from_the_first_start(player):
    p = player()
    job = Counting(p).click(HERO, "Ranger").enter(2).type("Mira").enter(3).click("Sneak Past").enter()
    while p.wizard and job.inputs < 20:
        job.enter() if p.wizard.primary.isEnabled() else job.key("1")
    assert has_rolled(p) and p["Mira"].hero_class == "ranger" and job.inputs <= 12


def test_an_adventurers_first_roll_takes_at_most_twelve_inputs_from_the_first_start(player):
    p = player()
    job = Counting(p).click(ADVENTURER).type("Vera").click("I have no sheet yet").enter().click("Agility").enter()
    assert has_rolled(p) and (p["Vera"].max_wounds, p["Vera"].fate) == (10, 3) and job.inputs <= 12


def test_the_file_is_named_after_the_character_safely_and_never_over_another(player, home):
    p = player()
    for _ in range(2):
        make_hero(p, "../Mira: the Bold?")
        p.menu("Close the campaign and go to the welcome page")
    assert files_in(home) == ["campaigns/Mira the Bold 2.wyrd", "campaigns/Mira the Bold.wyrd"]
    assert len(load_settings()[0].recent) == 2 and "../Mira: the Bold? Dungeon World 2" in p.read()


def test_a_creation_that_is_cancelled_untouched_returns_to_the_welcome_page_and_leaves_no_file(player, home):
    p = player()
    p.click(HERO, "Cancel")
    assert (p.controller, files_in(home), load_settings()[0].recent) == (None, [], [])


def test_a_cancelled_creation_can_be_gone_back_to_and_leaves_no_file_if_it_is_not(player, home):
    p = player()
    p.click(ADVENTURER)
    p.type("Vera")
    p.key("Escape")
    p.click("Go back to it")
    assert [one.text for one in p.wizard.wizard_state.words] == ["Vera"]
    p.key("Escape")
    p.quit()
    assert files_in(home) == [] and HERO in player().read()


def test_a_half_typed_sheet_comes_back_after_a_restart(player, home):
    p = player()
    p.click(ADVENTURER)
    p.type("Vera")
    p.write("WS", 41)
    p.write("Weapons, row 1: Name", "Sickle")
    p.write("Weapons, row 1: Damage", "1d10+2")
    p.click("I have no sheet yet")
    p.quit()
    p = player()
    p.click("Drafts…")
    p.click("Go on with it")
    p.next()
    assert (p["Vera"].characteristics["ws"], p["Vera"].weapons[0].damage) == (41, "1d10+2")
    assert files_in(home) == ["campaigns/Vera.wyrd"]


def test_the_gms_tools_appear_when_they_are_asked_for_and_stay(player):
    p = player()
    make_hero(p, "Mira")
    assert not GMS_ENTRIES & entries(p) and not p.window.workspace.rail.isVisible()
    p.menu("Use the GM's tools")
    assert p.window.workspace.rail.isVisible()
    p.quit()
    assert {"Add foes", "Players' screen", "Show the GM's material"} <= entries(player())


@pytest.mark.parametrize(
    ("character", "other_game", "foreign"),
    [(ASH, "d100", ("Next Turn", "Rest", "Play the sample: The d100")), (VERA, "dw2", ("Make Camp", "Own Moves"))],
)
def test_a_campaign_shows_nothing_of_a_game_that_it_does_not_use(player, character, other_game, foreign):
    p = player(character)
    assert not [text for text in entries(p) if text.startswith(foreign) and "backup" not in text]
    assert sum(text.startswith("New character:") for text in entries(p)) == 2
    p.menu("Campaign options")
    assert ("degrees" in p.page.lower()) is (other_game == "dw2")
    p.controller.cancel()
    p.key("F1")
    assert {topic.game for topic in p.dialog._topics.values()} == {"", p.campaign.party[0].game}


def test_the_header_has_its_height_from_the_first_picture_on(player, monkeypatch):
    heights, resized = set(), Header.resizeEvent
    monkeypatch.setattr(
        Header, "resizeEvent", lambda self, event: (heights.add(self.height()), resized(self, event))[1]
    )
    p = player(ASH, VERA)
    assert heights == {p.window.workspace.header.height()}
