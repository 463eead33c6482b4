"""The big Moves' wizards, in a dialog and docked, by the mouse and by the keys alone."""

from typing import NamedTuple

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QDialog, QLineEdit, QSpinBox, QWidget

from tests.gui.campaigns import ASH, BO, VERA, do, marked
from tests.gui.counting import Counting
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.storage.settings import load_settings

FOUR = marked("Ash", "angry", "insecure", "exhausted", "frightened")


class EffectContext(NamedTuple):
    script: list
    opener: str
    mouse: list
    """Names to click. Whatever starts with a quote is typed."""
    keys: list
    outcome: object


PLAYS = {
    "ritual": EffectContext(
        [ASH],
        "Ritual",
        ["'Rain", "1", "Next", "'A well", "a place", "Next", "Someone has to help", "'Bo", "Begin the ritual"],
        ["'Rain\n", "1", "Return", "'A well", "Tab", "3", "Return", "6", "'Bo\n"],
        lambda p: (
            [(r.effect, r.font_kind, r.requirements[0].text) for r in p.campaign.dw2.rituals]
            == [("Rain", "place", "Bo")]
        ),
    ),
    "limit": EffectContext(
        [ASH, *FOUR],
        "Distracted",
        ["You run from the danger", "'Out the door", "Lock Frightened"],
        ["2", "2", "Return"],
        lambda p: (
            p["Ash"].conditions_that_are("marked", "locked") == ["frightened"]
            and p.latest_entry.startswith("Reach Your Limit")
            and "You run from the danger" in p.latest_entry
        ),
    ),
    "journey": EffectContext(
        [ASH, BO],
        "Journey",
        ["'Oakford", "Bo", "Next", "Slow", "Set out", "'66", "Use my dice", "End the journey"],
        ["'Oakford\n", "2", "Return", "3", "Return", "6", "Return", "6", "Return", "Return"],
        lambda p: "Bo leads the way" in p.latest_entry and "You arrive late" in p.latest_entry,
    ),
    "end the session": EffectContext(
        [ASH, BO],
        "End the Session",
        ["We beat", "End the session"],
        ["Tab", "Space", "Return"],
        lambda p: (p["Ash"].xp, p["Bo"].xp, p.campaign.in_session) == (1, 1, False),
    ),
    "camp": EffectContext(
        [ASH, *marked("Ash", "angry", "insecure"), do("damage", "Ash", amount=4), do("pitch_camp")],
        "Finish camp",
        ["Insecure", "Finish camp"],
        ["2", "Return"],
        lambda p: (p["Ash"].hp, p["Ash"].conditions_that_are("marked")) == (10, ["angry"]),
    ),
    "level up": EffectContext(
        [ASH, do("mark_xp", "Ash", amount=5)],
        "1 Advancement",
        ["A Struggle", "'Debt", "Take the Advancement"],
        ["3", "'Debt\n"],
        lambda p: (p["Ash"].struggle.text, p["Ash"].advancements_owed) == ("Debt", 0),
    ),
    "face death": EffectContext(
        [ASH, do("damage", "Ash", amount=10)],
        "Face Death",
        ["Gamble", "'65", "Use my dice", "Angry", "Lock Angry"],
        ["1", "6", "5", "Return", "1", "Return"],
        lambda p: (p["Ash"].hp, p["Ash"].status) == (5, Status.UP),
    ),
    "burning": EffectContext(
        [VERA, do("die", "Vera")],
        "Burn a Fate Point",
        ["'Luck", "Burn a Fate Point"],
        ["'Luck", "Return"],
        lambda p: (p["Vera"].max_fate, p["Vera"].status) == (2, Status.UNCONSCIOUS),
    ),
}


class ShownWindows(QObject):
    def __init__(self):
        super().__init__()
        self.kinds = set()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and watched.isWindow():
            self.kinds.add(type(watched).__name__)
        return False


@pytest.mark.parametrize("hands", ["mouse", "keys"])
@pytest.mark.parametrize("docked", [False, True], ids=["dialog", "docked"])
@pytest.mark.parametrize("name", PLAYS)
def test_a_big_move_is_played_through(player, qapp, name, docked, hands):
    play, windows = PLAYS[name], ShownWindows()
    p = player(*play.script, dock_big_moves=docked)
    qapp.installEventFilter(windows)
    p.click(play.opener)
    assert isinstance(p.wizard.window(), QDialog) != docked
    assert not p.wizard.window().isModal()
    for deed in getattr(play, hands):
        if deed.startswith("'"):
            p.type(deed[1:])
        else:
            (p.click if hands == "mouse" else p.key)(deed)
    qapp.removeEventFilter(windows)
    assert p.wizard is None and play.outcome(p)
    assert windows.kinds <= {"WizardDialog", "RecapDialog"}, "a stray window takes the focus from the dialog"


def test_one_click_docks_it_with_its_answers_and_that_is_remembered(player):
    p = player(ASH)
    p.click("Ritual")
    p.type("Rain")
    p.click("Dock")
    assert (p.wizard.window(), p.find("The effect", (QLineEdit,)).text()) == (p.window, "Rain")
    assert not p.window.workspace.wizards.dialog.isVisible()
    assert (load_settings()[0].dock_big_moves, load_settings()[0].dock_other_moves) == (True, True)
    p.click("Cancel", "STR", "Undock")
    assert isinstance(p.wizard.window(), QDialog)
    assert (load_settings()[0].dock_big_moves, load_settings()[0].dock_other_moves) == (True, False)


def test_the_sheet_and_the_shortcuts_work_while_a_dialog_is_open(player):
    p = player(ASH, *FOUR)
    p.click("Distracted")
    p.pip("XP", 2)
    assert (p["Ash"].xp, p.wizard.title) == (2, "Ash is at the limit")
    p.click("Angry")
    p.key("Ctrl+Z")
    assert (p["Ash"].xp, p.wizard.primary.text()) == (0, "Lock Angry")


def test_the_ritual_lists_its_answers_beside_its_pages(player):
    p = player(ASH, BO)
    p.click("Ritual")
    assert p.wizard.window().windowTitle() == "Perform a Ritual — Ash"
    p.type("Seal the rift")
    p.click("Bo", "2")
    assert p.wizard.window().windowTitle() == "Perform a Ritual — Bo"
    p.next()
    p.type("The bell\n")
    assert [
        text for text in ("Seal the rift · mag 2", "The bell, an object", "0 of up to 2") if text not in p.page
    ] == []


def test_a_page_shows_whom_it_touches_before_and_after(player):
    p = player(ASH, BO, do("mark_xp", "Ash", amount=4))
    p.click("End the Session", "We beat")
    assert "Ash XP 4 + 1 = 5 level 2" in p.page
    assert "Bo XP 0 → 1" in p.page


@pytest.mark.parametrize(
    ("script", "opener", "option", "outcome"),
    [
        ([ASH, *FOUR], "Distracted", "You run from the danger", PLAYS["limit"].outcome),
        (PLAYS["camp"].script, "Finish camp", "Insecure", PLAYS["camp"].outcome),
        ([ASH, BO], "End the Session", "We beat", PLAYS["end the session"].outcome),
        (PLAYS["burning"].script, "Burn a Fate Point", "Burn a Fate Point and live", PLAYS["burning"].outcome),
    ],
    ids=["tile", "chip", "tick", "card"],
)
def test_a_double_click_on_an_option_picks_it_and_goes_on(player, script, opener, option, outcome):
    p = player(*script)
    Counting(p).click(opener).double_click(option)
    assert p.wizard is None and outcome(p)


def test_what_will_change_is_hidden_until_something_would(player):
    p = player(ASH, BO)
    p.click("End the Session")
    assert not p.wizard.changes.isVisible()
    p.key("2")
    assert p.wizard.changes.isVisible()


def test_a_mag_is_picked_from_cards_and_may_go_past_the_last(player):
    p = player(ASH)
    p.click("Ritual")
    p.type("Rain")
    p.key("Tab", "0")
    assert p.wizard.wizard_state.values["mag", 0] == 0
    p.click("4", "More: Mag", "Next", "Back")
    assert (p.find("4").isChecked(), p.find("Mag", (QSpinBox,)).value()) == (True, 5)


def test_a_camp_shows_its_healing_before_the_conditions_are_picked(player):
    p = player(*PLAYS["camp"].script)
    p.click("Finish camp")
    assert "Ash HP 6 → 10" in p.page and not p.wizard.primary.isEnabled()
