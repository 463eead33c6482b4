import ast
import subprocess
import sys
from pathlib import Path

from tests.cases.running import CASES

ROOT = Path(__file__).parents[1]
QT_CORE_USERS = {"language.py", "controller.py"}
"""Translating, and the window's face of the domain."""
WITHOUT_QT = """
import json, random, sys
sys.modules["PySide6"] = None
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
    """All but the cases that take ready-made gear, whose names are translated as they become the player's own."""
    cases = [path for path in CASES if path.stem not in ("advancements", "trade-blows")]
    command = [sys.executable, "-c", WITHOUT_QT, tmp_path, *cases]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")
    assert (run.stderr, len(run.stdout.split())) == ("", len(cases))
