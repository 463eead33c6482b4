import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tests.cases.running import CASES
from wyrdbook.domain.sample import create_sample

ROOT = Path(__file__).parents[1]
QT_CORE_USERS = {"language.py", "controller.py"}
"""Translating, and the window's face of the domain."""
WITHOUT_QT = """
import json, random, sys
sys.modules["PySide6"] = None
from wyrdbook.domain.core import language
language.template = lambda language, source, hint="", count=-1: source
from tests.cases.running import Path, action_of, read_case
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile

for number, path in enumerate(sys.argv[2:]):
    file = CampaignFile.create(Path(sys.argv[1], f"{number}.wyrd"))
    for line in read_case(Path(path)):
        reply, _ = run_line(file, json.dumps(action_of(line)).encode(), random.Random(0))
        assert reply.get("error") == line.get("result", {}).get("error"), line
    print(number)
"""


def imports():
    """Each file of domain/, with each dotted name that it imports, even within a function."""
    for path in sorted((ROOT / "domain").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path.relative_to(ROOT / "domain"), prefix + alias.name) for alias in node.names)


def test_the_domain_imports_no_widgets_and_nothing_of_the_window():
    found = [(path, name) for path, name in imports() if name.startswith(("PySide6", "wyrdbook.gui"))]
    assert found
    assert [(path, name) for path, name in found if not name.startswith("PySide6.QtCore")] == []


def test_only_the_edge_of_the_domain_imports_qt_at_all():
    assert {path.name for path, name in imports() if name.startswith("PySide6")} <= QT_CORE_USERS


def test_the_rules_play_and_save_with_no_qt_installed(tmp_path):
    """Only translating needs Qt, as when ready-made gear is named, so the English sources stand in for it."""
    command = [sys.executable, "-c", WITHOUT_QT, tmp_path, *CASES]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")
    assert (run.stderr, len(run.stdout.split())) == ("", len(CASES))


GAME_PACKAGES = ("dungeon_world", "d100")
COMPOSITION = {"domain.campaign", "domain.games", "gui.games"}
"""Only these may name a game from outside it."""


@cache
def import_graph():
    """What each module imports of the app: at the top, within functions, and for types alone."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for layer in ("domain", "gui")
        for path in (ROOT / layer).rglob("*.py")
    }
    graph = {module: set() for module in paths}
    for module, path in paths.items():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not getattr(node, "level", 0), path
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for name in (prefix + alias.name for alias in node.names):
                    if name.startswith(("wyrdbook.domain", "wyrdbook.gui")):
                        name = name.removeprefix("wyrdbook.")
                        graph[module].add(name if name in paths else name.rpartition(".")[0])
    return graph


def game_of(module):
    return next((part for part in module.split(".")[1:2] if part in GAME_PACKAGES), None)


def test_every_import_leads_to_a_module():
    assert set().union(*import_graph().values()) - import_graph().keys() == set()


def test_only_the_composition_imports_a_game_from_outside_it():
    outsiders = {
        module
        for module, imported in import_graph().items()
        if any(game_of(other) not in (None, game_of(module)) for other in imported)
    }
    assert outsiders <= COMPOSITION


LAYERS = ("domain.core.", "domain.journal.", "domain.open_moves.")


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_nothing_that_is_built_on_it(layer):
    used = {other for module, imported in import_graph().items() if module.startswith(layer) for other in imported}
    beneath = ("domain.dice.", "domain.campaign", *LAYERS[: LAYERS.index(layer) + 1])
    assert used and [other for other in used if not other.startswith(beneath)] == []


DUNGEON_WORLD = "domain.dungeon_world."
USES = DUNGEON_WORLD + "class_moves.uses"
CLOSING_THE_CYCLE = {DUNGEON_WORLD + "class_moves.effects", DUNGEON_WORLD + "class_moves.rolled_uses"}
THE_CYCLE = {
    "class_moves": "uses effects specials rolled_uses riders changes after_the_dice gaining",
    "sheet": "conditions condition_changes depth hit_points creation",
    "extra_moves": "reach_your_limit level_up",
    "rolls": "roll_page",
    "damage": "dealing taking",
}
"""The rules themselves recurse: a mark, a hit, a roll or a new level sets off class Moves, which cause more of each."""


def reached_from(module):
    reached, waiting = set(), [module]
    while waiting:
        fresh = import_graph()[waiting.pop()] - reached
        reached |= fresh
        waiting += fresh
    return reached


def test_the_only_import_cycle_is_the_recursion_of_class_moves():
    graph = {**import_graph(), USES: import_graph()[USES] - CLOSING_THE_CYCLE}
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)
    named = {f"{DUNGEON_WORLD}{folder}.{name}" for folder, names in THE_CYCLE.items() for name in names.split()}
    assert {module for module in reached_from(USES) if USES in reached_from(module)} == named


def test_the_first_paint_loads_only_one_sheet_and_nothing_for_printing_or_importing(tmp_path):
    campaign = create_sample(tmp_path / "sample.wyrd")
    program = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.window.main_window import MainWindow

application, window = QApplication([]), MainWindow(Settings())
window.start(Path(sys.argv[1]))
window.grab()
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program, campaign.path], text=True)
    late = r"wyrdbook\S*(?:\.exchange|\.reference|\.printing|\.wizards|\.scripts|gui\.d100\.sheet)\S*"
    assert re.findall(late, loaded) == []
    assert "wyrdbook.gui.dungeon_world.sheet" in loaded.split()
    assert "_hashlib" not in loaded.split()


def test_a_command_runs_without_pysides_reading_the_source_of_every_module(tmp_path):
    program = """
import linecache, sys
from wyrdbook.gui.cli.arguments import main

main(["show", sys.argv[1]])
print([name for name in linecache.cache if "wyrdbook" in name and "storage" in name])
"""
    path = create_sample(tmp_path / "sample.wyrd").path
    assert subprocess.check_output([sys.executable, "-c", program, path], encoding="utf-8").splitlines()[-1] == "[]"
