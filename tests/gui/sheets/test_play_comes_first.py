"""What the sheet and the journal show first, and that it stays where it is."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QComboBox

from tests.gui.campaigns import ASH, BO, VERA, do, marked
from tests.gui.shortcuts import add
from wyrdbook.domain.sample import create_sample

RITUAL = do(
    "begin_ritual",
    "Ash",
    effect="Rain",
    font="A well",
    font_kind="place",
    mag=2,
    requirements=[{"kind": "help", "text": "Bo"}, {"kind": "time", "text": "days"}],
)


def place(widget):
    return widget.mapToGlobal(QPoint())


@pytest.mark.parametrize(
    "deed",
    [
        lambda p: (p.click("Damage"), p.type("10\n")),
        lambda p: p.click("Angry", "Frightened", "Insecure", "Distracted"),
        lambda p: p.window.workspace.notice.tell("Something was refused."),
    ],
    ids=["a banner", "a remark on the party's card", "a notice"],
)
def test_nothing_moves_under_the_pointer(player, deed):
    p = player(ASH, BO)
    watched = [p.find(name) for name in ("Exhausted", "Aid a PC", "Bo")]
    before = list(map(place, watched))
    deed(p)
    p.let_work_finish()
    assert list(map(place, watched)) == before


def test_ticking_a_requirement_moves_no_row_and_unticking_says_so(player):
    p = player(ASH, RITUAL)
    p.click("Rituals")
    before = place(p.find("It will take days"))
    p.click("Get help from")
    assert place(p.find("It will take days")) == before
    p.click("Get help from", "Journal")
    assert "Not met after all. Get help from: Bo" in p.latest_entry
    assert "Help has come: Bo" in p.journal


def test_empty_sections_are_hidden_behind_one_button_and_open_as_they_are_filled(player):
    p = player(ASH)
    assert not {"Weapons", "Counters", "Bonds", "Struggle"} & set(p.sheet.split("\n"))
    add(p, "Add a counter")
    p.type("Aim\n")
    assert {"Counters", "Aim"} <= {line.split()[0] for line in p.sheet.split("\n") if line}


def test_every_sample_sheets_moves_and_weapons_are_above_the_fold_at_1366_by_768(player, tmp_path, language):
    p = player(path=create_sample(tmp_path / "a.wyrd").path, language=language, size=(1366, 738))
    for character in p.campaign.party:
        p.window.workspace.turn_to(character.id)
        p.let_work_finish()
        sheet = p.window.workspace.sheet
        shown = (b for b in sheet.findChildren(QAbstractButton) if b.isVisible() and b is not sheet._notes_eye)
        seen = " ".join(b.accessibleName() for b in shown if b.mapTo(p.window, QPoint(0, b.height())).y() <= 738)
        assert all(thing.name in seen for thing in character.weapons), character.name


def test_repeated_clicks_make_one_card_and_each_is_still_one_undo(player):
    p = player(VERA)
    cards = len(p.window.workspace.side.journal.entries)
    p.click(*["Add 1 Fatigue"] * 5)
    assert "Vera gains 5 Fatigue (0 → 5)" in p.latest_entry
    assert len(p.window.workspace.side.journal.entries) == cards + 1
    p.key("Ctrl+Z")
    assert "Vera gains 4 Fatigue (0 → 4)" in p.latest_entry


@pytest.mark.parametrize(("roll", "primary"), [(5, False), (95, True)])
def test_reroll_stands_out_only_after_a_failure(player, roll, primary):
    assert player(VERA, do("test", "Vera", skill="dodge", dice=[roll])).find("Reroll ·").control.primary == primary


def test_a_dearer_reroll_says_why(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[95], forced_reroll=True))
    assert "One point cancels the forced reroll" in p.latest_entry


def test_the_lock_picker_shows_which_conditions_are_marked(player):
    p = player(ASH, *marked("Ash", "angry"), do("damage", "Ash", amount=10))
    p.click("Healing")
    p.write("Amount", "1")
    p.next()
    assert [p.find(name).accessibleDescription().split()[-1] for name in ("Angry", "Insecure")] == ["marked", "clear"]


def test_skills_are_listed_in_the_readers_order(player):
    p = player(VERA, language="ru")
    p.click("Тест отряда")
    box = p.wizard.findChild(QComboBox)
    skills = [box.itemText(index).casefold() for index in range(9, box.count())]
    assert len(skills) > 20 and skills == sorted(skills)


def test_the_menus_offer_only_the_games_in_play(player):
    p = player(VERA)
    offered = [action.text() for _, action in p.window.menus.commands if action.isVisible()]
    assert "Party test" in offered
    assert not {"Make Camp", "Own Moves…", "Threats"} & set(offered)


def test_an_own_moves_rule_is_read_in_its_wizard_and_not_copied_to_the_journal(player):
    p = player(ASH, do("save_move", "Ash", move={"name": "Howl", "dice": "", "always": {"text": "Wolves answer."}}))
    p.click("Howl")
    assert "Wolves answer." in p.page
    p.next()
    assert p.latest_entry.startswith("Howl") and "Wolves" not in p.latest_entry
