"""What is done inside the app. It starts by its own entry point, and a scene takes the place of its event loop."""

import json
import runpy
import sys
import time
from functools import partial
from itertools import cycle, islice
from random import Random

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QRadioButton

from tests.benchmarks.bench import WYRDBOOK, cpu_seconds, megabytes
from tests.benchmarks.stopwatch import TimedPlayer, come_to_rest
from wyrdbook.domain.storage import campaign_file, snapshots
from wyrdbook.gui.panels.journal import SEARCH_AFTER_MILLISECONDS
from wyrdbook.gui.widgets.layouts import discard
from wyrdbook.gui.window.main_window import MainWindow

WIZARDS = {
    "Ash": (
        *("Defy Danger", "Trade Blows", "Cast a Spell", "Spout Lore", "Aid a PC", "Comfort or Support", "STR"),
        *("Journey", "Ritual", "Downtime", "End the Session", "Edit the sheet", "Add a weapon", "Damage", "Dice"),
    ),
    "Vera": ("Dodge", "Toughness", "Opposed test", "Edit the sheet", "Add a Skill"),
}
QUERIES = (
    *("колокол", "ЕЛКА", "sneak past", "Vera провал", "e"),
    # These match nothing, so the whole journal is read.
    *("zeppelin", "ash vera ждан mira", "а е и о с т к л zq", "колокол ferry degrees"),
)
IDLE_SECONDS = 5
EARLY_SECONDS = 0.5
SETTLED_SECONDS = 1


def _turn_to(player, name):
    player.click(name, kinds=(QRadioButton,), within=player.window.workspace.party)


def _show_scene(player):
    player.click("Scene", within=player.window.workspace.rail)


def clicks(player, rounds=15):
    """Only the clicks that save something count. Each round is undone, so that the next can repeat it."""
    player.controller.generator = Random(3)
    for _ in range(rounds):
        head = player.controller.file.head
        _turn_to(player, "Ash")
        player.click("Angry", "More: Treasure", "Undo", "Redo")
        player.pip("XP", 2)
        player.pip("Torches", 2)
        for move in ("Sneak Past", "Sense Motive"):
            player.click(move)
            player.finish_wizard()
        _turn_to(player, "Vera")
        player.click("Add 1 Fatigue")
        for move in ("Dodge", "Surge"):
            player.click(move)
            player.finish_wizard()
        _show_scene(player)
        for _ in range(2):
            player.press(player.window.workspace.pane.next_turn)
            player.finish_wizard()
        player.click("Undo")
        player.undo_to(head)
    return [lap for lap in player.laps if lap.saved]


def early_click(player):
    """The clock runs from when the click is due, so that any work which keeps it waiting counts."""
    button = player.find("Angry")
    late = player.wait_until(EARLY_SECONDS)
    player.press(button)
    [lap] = player.laps
    assert lap.saved
    return [lap._replace(seconds=lap.seconds + late)]


def clicks_after_notebook(player):
    """The same clicks, once the Notebook has been opened and has read its pages."""
    player.click("Notebook", within=player.window.workspace.rail)
    player.laps.clear()
    return {"change": clicks(player, rounds=5)}


def _wizard_openings(player):
    for who, names in cycle(WIZARDS.items()):
        _turn_to(player, who)
        for name in names:
            player.click(name)
            assert player.wizard, name
            opening = (*player.laps[-1], player.wizard.floating)
            player.press(player.wizard.cancel)
            assert not player.wizard, name
            player.laps.clear()
            yield opening


def wizards(player, rounds=5):
    return list(islice(_wizard_openings(player), rounds * sum(map(len, WIZARDS.values()))))


def switches(player, rounds=10):
    for _ in range(rounds):
        for name in ("Mira", "Vera", "Bo", "Yaropolk", "Ждан", "Ash"):
            _turn_to(player, name)
            assert player.window.workspace.who == player[name].id
        _show_scene(player)
        player.laps[-1] = player.laps[-1]._replace(name="Scene")
    return player.laps


def sheet_size(player, rounds=15):
    """Showing Ash's sheet, and clicks that change one thing on it."""
    player.controller.generator, laps = Random(3), {"show": [], "change": []}
    for _ in range(rounds):
        head = player.controller.file.head
        _turn_to(player, "Bo")
        # A sheet that is kept would show nothing of what it costs to build.
        discard(player.window.workspace.stack.sheets.pop((player["Ash"].id, "dw2")))
        _turn_to(player, "Ash")
        laps["show"].append(player.laps[-1])
        player.laps.clear()
        player.click("Insecure", "More: Treasure", "Undo")
        player.pip("XP" if player["Ash"].hero_class else "Torch 1", 2)
        laps["change"] += [lap for lap in player.laps if lap.saved]
        player.undo_to(head)
    return laps


def fight(player, rounds=15):
    laps = {"show": [], "turn": [], "hit": []}
    for _ in range(rounds):
        head = player.controller.file.head
        workspace = player.window.workspace
        workspace.turn_to(player["Vera"].id)
        come_to_rest()
        _show_scene(player)
        laps["show"].append(player.laps[-1])
        player.press(workspace.pane.next_turn)
        laps["turn"].append(player.laps[-1])
        player.click("Sword", within=workspace.pane)
        player.roll("21")
        player.type("6")
        come_to_rest()
        player.time("hit", partial(QTest.keyClick, player.focused, Qt.Key.Key_Return))
        player.finish_wizard()
        assert player.laps[-1].saved and player.campaign.foes[0].hp < player.campaign.foes[0].max_hp
        laps["hit"].append(player.laps[-1])
        player.undo_to(head)
    return laps


def rituals(player, rounds=15):
    laps = {"show": [], "change": []}
    for _ in range(rounds):
        head = player.controller.file.head
        player.click("Journal", "Rituals")
        laps["show"].append(player.laps[-1])
        player.press(player.window.workspace.side.findChild(QCheckBox))
        assert player.laps[-1].saved
        laps["change"].append(player.laps[-1])
        player.undo_to(head)
    return laps


def typing(player, rounds=40):
    """Keys in the middle of the notes, and the save that follows a second later."""
    notes = player.window.workspace.sheet.notes
    player.window.workspace.sheet_pane.ensureWidgetVisible(notes)
    notes.setFocus()
    cursor = notes.textCursor()
    cursor.setPosition(len(notes.text) // 2)
    notes.setTextCursor(cursor)
    come_to_rest()
    laps = {"key": [], "save": []}
    for _ in range(rounds):
        laps["key"].append(player.time("key", partial(QTest.keyClick, notes, Qt.Key.Key_A)))
        laps["save"].append(player.time("save", notes.save))
    assert "a" * rounds in player["Ash"].notes
    return laps


def leaks(player):
    openings, memory = _wizard_openings(player), []
    for count in (50, 950):
        assert sum(1 for _ in islice(openings, count)) == count
        memory.append(megabytes("VmRSS"))
    return memory


def searches(player, rounds=5):
    """From the end of the pause that the field waits for after a key press."""
    journal = player.window.workspace.side.journal
    pause = next(t for t in journal.findChildren(QTimer) if t.interval() == SEARCH_AFTER_MILLISECONDS)
    assert player.controller.file.search_is_ready()
    for query in QUERIES * rounds:
        player.find("Search the journal", (QLineEdit,)).setText(query)
        pause.stop()
        come_to_rest()
        player.time(query, pause.timeout.emit)
        assert bool(journal.entries) == (query in QUERIES[:5]), query
    return player.laps


def growth(player):
    """One whole interval between snapshots, as the cost of an undo and of opening depends on the place in it."""
    # Only a small file has all its pages checked as it opens, which would flatter the large one.
    campaign_file.CHECKED_WHOLE = 0
    laps = {"open": [], "step": [], "undo": []}
    for number in range(snapshots.INTERVAL):
        player.click("Less: Treasure" if number % 2 else "More: Treasure", "Undo", "Redo")
        step, undo, _ = player.laps[-3:]
        assert step.saved and undo.saved
        laps["step"].append(step)
        laps["undo"].append(undo)
        if number % 4 == 0:
            laps["open"].append(player.time("open", partial(player.window.open_campaign, player.controller.file.path)))
    return {**laps, "memory": megabytes("VmHWM")}


def idle(player):
    """Shares of one core, with the focus on a button and then in the notes, where the caret blinks."""
    shares = []
    for control in (player.find("Undo"), player.window.workspace.sheet.notes):
        player.window.workspace.sheet_pane.ensureWidgetVisible(control)
        control.setFocus()
        for seconds in (1, IDLE_SECONDS):
            loop, began, cpu = QEventLoop(), time.perf_counter(), cpu_seconds()
            QTimer.singleShot(1000 * seconds, loop.quit)
            loop.exec()
        assert control.hasFocus()
        shares.append((cpu_seconds() - cpu) / (time.perf_counter() - began))
    return shares


def _run(scene, campaign):
    def play(application):
        window = next(widget for widget in application.topLevelWidgets() if isinstance(widget, MainWindow))
        faults = []
        sys.excepthook = lambda *fault: (faults.append(fault), sys.__excepthook__(*fault))
        player = TimedPlayer(window)
        if scene is not early_click:
            player.wait_until(SETTLED_SECONDS)
        print(json.dumps(scene(player)))
        # Not imported earlier, as the app doesn't import it as it starts.
        from wyrdbook.gui.widgets.background import finish_jobs

        finish_jobs()
        return len(faults)

    QApplication.exec = play
    sys.argv[1:] = [campaign, "--lang", "en"]
    runpy.run_path(WYRDBOOK, run_name="__main__")


if __name__ == "__main__":
    _run(globals()[sys.argv[1]], sys.argv[2])
