"""Perform a Ritual, played from the sheet."""

from tests.gui.campaigns import ASH, do
from tests.gui.counting import Counting

BEGUN = do(
    "begin_ritual",
    "Ash",
    effect="Rain",
    font="A well",
    font_kind="place",
    mag=3,
    requirements=[{"kind": "help", "text": "Bo"}, {"kind": "time", "text": "days"}],
)


def requirements(p):
    return [(one.kind, one.text, bool(one.met_in)) for one in p.campaign.dw2.rituals[0].requirements]


def test_a_ritual_with_two_requirements_takes_at_most_fourteen_inputs(player):
    p = player(ASH)
    job = Counting(p).click("Ritual").type("Seal the rift").key("Tab", "2").enter().type("The bell").enter()
    job.key("1").type("Find the clapper").click("Someone has to help").type("The ferryman")
    assert "2 of up to 2" in p.page
    job.enter()
    assert (p.wizard, p.campaign.dw2.rituals[0].mag) == (None, 2)
    assert requirements(p) == [("first", "Find the clapper", False), ("help", "The ferryman", False)]
    assert job.inputs <= 14


def open_checklist(p, mag):
    p.click("Ritual")
    p.type("Seal the rift")
    p.key("Tab", str(mag), "Return")
    p.type("The bell\n")


def test_one_more_adds_a_second_requirement_of_a_kind(player):
    p = player(ASH)
    open_checklist(p, 3)
    p.click("Something will be needed")
    p.type("Salt")
    p.click("+ one more")
    p.type("Silver")
    p.click("It will take days", "weeks", "Back", "Next", "Begin the ritual")
    assert requirements(p) == [("time", "weeks", False), ("needs", "Salt", False), ("needs", "Silver", False)]


def test_an_empty_blank_or_a_tick_too_many_is_explained_and_nothing_is_replaced(player):
    p = player(ASH)
    open_checklist(p, 1)
    p.click("Someone has to help")
    assert "Who must help?" in p.wizard.problem.text()
    p.type("Bo")
    p.click("The party will run a risk")
    p.type("Fire")
    assert p.find("Someone has to help").isChecked()
    assert (p.wizard.primary.isEnabled(), "Mag 1 allows 1 requirement" in p.page) == (False, True)
    p.click("The party will run a risk", "Begin the ritual")
    assert requirements(p) == [("help", "Bo", False)]


def test_a_begun_ritual_gains_and_loses_requirements_and_keeps_its_ticks(player):
    p = player(ASH, BEGUN, do("meet_requirement", ritual=1, requirement=1))
    p.click("Rituals")
    p.click("Edit…", within=p.window.workspace.side)
    p.click("It will take days")
    assert "Nothing would be left to meet" in p.page
    p.click("Something must be destroyed")
    p.type("The dam\n")
    assert requirements(p) == [("help", "Bo", True), ("destroy", "The dam", False)]
    p.click("Journal")
    assert "No longer required. It will take days" in p.latest_entry


def test_the_card_stays_and_says_that_the_ritual_is_complete(player):
    p = player(ASH, BEGUN, do("meet_requirement", ritual=1, requirement=1))
    side = p.window.workspace.side
    p.click("Rituals")
    p.click("It will take days", within=side)
    assert "The ritual is complete. The magic happens now." in p.read(side)
    assert p.find("Get help from: Bo", within=side).isChecked()
