"""Every wizard is walked to its last page, and then back, out, through and undone."""

import pytest

from tests.gui.campaigns import ASH, BO, RAT, VERA, do, marked

DEEP = [do("add_depth", one, toward=other, amount=3) for one, other in (("Ash", "Bo"), ("Bo", "Ash"))]
NEXT = ("next",)


def click(*names):
    return "click", *names


def write(name, text):
    return "write", name, text


def roll(*faces):
    return "roll", *faces


# The campaign, what opens the wizard, and all that is done in it short of the last click.
WIZARDS = {
    "end the session": (
        [ASH, do("mark_xp", "Ash", amount=4)],
        click("End the Session"),
        [click("We beat"), NEXT, click("Choose later")],
    ),
    "face death": (
        [ASH, do("damage", "Ash", amount=10)],
        click("Face Death"),
        [click("Gamble"), roll("4 4"), click("Accept the loss"), NEXT, click("Angry")],
    ),
    "level up": ([ASH, do("mark_xp", "Ash", amount=4)], ("pip", "XP", 5), [click("+1 to a stat", "DEX")]),
    "pitch camp": ([ASH], click("Make Camp"), []),
    "finish camp": (
        [ASH, *marked("Ash", "angry", "insecure"), do("pitch_camp")],
        click("Finish camp"),
        [click("Angry")],
    ),
    "ritual": (
        [ASH],
        click("Ritual"),
        [
            write("The effect", "Rain"),
            click("1"),
            NEXT,
            write("The font", "A well"),
            NEXT,
            click("It will take days, weeks", "weeks"),
        ],
    ),
    "reach your limit": (
        [ASH, *marked("Ash", "angry", "insecure", "exhausted", "frightened")],
        click("Distracted"),
        [click("Angry")],
    ),
    "journey": (
        [ASH],
        click("Journey"),
        [write("Destination", "Oakford"), click("Ash"), NEXT, click("Slow"), NEXT, roll("4 3"), click("Trouble")],
    ),
    "trade blows": (
        [ASH, RAT],
        click("Trade Blows"),
        [
            roll("6 6"),
            click("You make an opening"),
            NEXT,
            ("give", "3", "2"),
        ],
    ),
    "aid": ([ASH, BO], click("Aid a PC"), [click("Bo"), NEXT, click("You mark a Condition"), NEXT, click("Angry")]),
    "forge a bond": ([ASH, BO, *DEEP], click("Forge a Bond"), [click("A new Bond"), NEXT, click("Rivals")]),
    "downtime": ([ASH], click("Downtime"), [click("Train"), NEXT, click("Nothing more")]),
    "damage": ([ASH, VERA], click("Damage"), [write("Amount", "d8"), click("Vera"), roll("8")]),
    "foes": ([ASH], ("menu", "Add foes"), [click("Horde"), NEXT, write("Name", "Rat")]),
    "new hero": (
        [ASH],
        ("menu", "New character: Dungeon"),
        [click("Bard"), NEXT, NEXT, write("Name", "Cy"), NEXT, NEXT],
    ),
    "new adventurer": (
        [ASH],
        ("menu", "New character: The d100"),
        [write("Name", "Cy"), click("I have no sheet yet"), write("Skills, row 1: Skill", "Dodge")],
    ),
    "forced reroll": (
        [VERA],
        click("Dodge"),
        [click("Assistants, Advantage", "Forced reroll"), roll("11"), click("Vera: spend")],
    ),
    "burning": ([VERA, do("die", "Vera")], click("Burn a Fate Point"), []),
}


def act(p, *gestures):
    for name, *arguments in gestures:
        getattr(p, name)(*arguments)


@pytest.fixture(params=WIZARDS)
def wizard_state(request, player):
    script, opening, gestures = WIZARDS[request.param]
    return player(*script), (opening, *gestures)


def test_a_wizard_changes_nothing_until_it_ends_and_is_then_one_undo(wizard_state):
    p, gestures = wizard_state
    before, sheet = p.campaign, p.sheet
    act(p, *gestures)
    last_page, pages = p.page, len(p.wizard.wizard_state.trail)
    for _ in range(pages):
        p.click("Back")
    assert "\nBack\n" not in p.page
    p.next(pages)
    assert sorted(p.page.splitlines()) == sorted(last_page.splitlines())
    p.click("Cancel")
    assert (p.wizard, p.campaign, p.sheet) == (None, before, sheet)

    act(p, *gestures)
    p.next()
    p.let_work_finish()
    if p.dialog:
        p.click("Close")
    after = p.campaign
    assert p.wizard is None
    assert after != before
    p.click("Undo")
    assert (p.campaign, p.sheet) == (before, sheet)
    p.click("Redo")
    assert p.campaign == after
