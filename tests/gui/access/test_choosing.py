import json
import subprocess
import sys
from inspect import isgeneratorfunction

from tests.gui.access.tour import ROOT
from wyrdbook.domain.core.actions import ACTIONS

ASK_ONLY_FOR_A_CLASS_MOVE = {"begin_fight", "end_fight"}
"""These have no page of their own. They show that of a class Move which they set off."""


def test_every_page_of_every_wizard_keeps_the_rules_of_choosing():
    """A click or a digit picks and never goes on, a dialog stays put, and what is to be decided is in sight."""
    command = [sys.executable, "-m", "tests.gui.access.choosing"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0 and "Traceback" not in run.stderr, run.stderr
    report = json.loads(run.stdout)
    assert "\n".join(report["faults"]) == ""
    asking = {action.id for action in ACTIONS.values() if isgeneratorfunction(action.rule)}
    assert asking - {name.split()[1] for name in report["pages"]} <= ASK_ONLY_FOR_A_CLASS_MOVE
