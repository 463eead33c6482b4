import json
import pkgutil
import subprocess
import sys
from functools import cache
from importlib import import_module
from inspect import isgeneratorfunction

import pytest
from PySide6.QtWidgets import QDialog, QFileDialog

import wyrdbook.gui
from tests.gui.access.tour import ROOT
from wyrdbook.domain.core.actions import ACTIONS

TOURS = {
    ("ru", 200): ["layout", "language", "screen reader", "keyboard"],
    ("ru", 150): ["layout"],
    ("ru", 100): ["layout"],
    ("ru", 80): ["layout"],
    ("en", 100): ["layout", "language"],
}


def on_tour(language, text_size):
    """Keeps the tests of one tour in one process, so that it is taken once."""
    return pytest.mark.xdist_group(f"tour-{language}-{text_size}")


def tours(*keys):
    return pytest.mark.parametrize(("language", "text_size"), [pytest.param(*key, marks=on_tour(*key)) for key in keys])


@cache
def take_tour(language, text_size):
    command = ["-m", "tests.gui.access.tour", language, str(text_size), "--checks", *TOURS[language, text_size]]
    run = subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0 and "Traceback" not in run.stderr, run.stderr
    return json.loads(run.stdout)


def faults(check, language="ru", text_size=200):
    return "\n".join(take_tour(language, text_size)["faults"][check])


@tours(*TOURS)
def test_nothing_is_clipped_overlapped_or_out_of_reach_on_a_small_screen(language, text_size):
    assert faults("layout", language, text_size) == ""


@tours(("ru", 200), ("en", 100))
def test_every_screen_speaks_one_language(language, text_size):
    assert faults("language", language, text_size) == ""


@on_tour("ru", 200)
def test_every_control_has_a_role_a_name_and_its_state():
    assert faults("screen reader") == ""


@on_tour("ru", 200)
def test_tab_reaches_every_control_in_reading_order_and_keeps_it_in_sight():
    assert faults("keyboard") == ""


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@on_tour("ru", 200)
def test_no_dialog_is_missing_from_the_tour():
    """File dialogs are the system's."""
    for module in pkgutil.walk_packages(wyrdbook.gui.__path__, "wyrdbook.gui."):
        import_module(module.name)
    ours = (kind for kind in descendants(QDialog) if kind.__module__.startswith("wyrdbook."))
    visited = {name for kinds in take_tour("ru", 200)["screens"].values() for name in kinds}
    assert {kind.__name__ for kind in ours if not issubclass(kind, QFileDialog)} - visited == set()


ONLY_SOME_MOVES_ASK = {"begin_fight", "end_fight", "start_session"}


@on_tour("ru", 200)
def test_no_wizard_is_missing_from_the_tour():
    """An action that is a generator may ask something."""
    visited = {name.split()[1] for name in take_tour("ru", 200)["screens"] if name.startswith("wizard")}
    assert {
        action.id for action in ACTIONS.values() if isgeneratorfunction(action.rule)
    } - visited <= ONLY_SOME_MOVES_ASK
