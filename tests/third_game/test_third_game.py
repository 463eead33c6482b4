import subprocess
import sys
from pathlib import Path


def test_a_game_added_by_the_guide_works_with_no_change_to_the_source():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", Path(__file__).with_name("evening.py")]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
