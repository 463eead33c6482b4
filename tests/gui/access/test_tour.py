import json
import os
import pkgutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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


def take_tour(language, text_size):
    command = ["-m", "tests.gui.access.tour", language, str(text_size), "--checks", *TOURS[language, text_size]]
    run = subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0 and "Traceback" not in run.stderr, run.stderr
    return json.loads(run.stdout)


@pytest.fixture(scope="module")
def tours():
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield {key: pool.submit(take_tour, *key) for key in TOURS}


def faults(tours, check, language="ru", text_size=200):
    return "\n".join(tours[language, text_size].result()["faults"][check])


@pytest.mark.parametrize(("language", "text_size"), TOURS)
def test_nothing_is_clipped_overlapped_or_out_of_reach_on_a_small_screen(tours, language, text_size):
    assert faults(tours, "layout", language, text_size) == ""


@pytest.mark.parametrize(("language", "text_size"), [("ru", 200), ("en", 100)])
def test_every_screen_speaks_one_language(tours, language, text_size):
    assert faults(tours, "language", language, text_size) == ""


def test_every_control_has_a_role_a_name_and_its_state(tours):
    assert faults(tours, "screen reader") == ""


def test_tab_reaches_every_control_in_reading_order_and_keeps_it_in_sight(tours):
    assert faults(tours, "keyboard") == ""


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_no_dialog_is_missing_from_the_tour(tours):
    """File dialogs are the system's."""
    for module in pkgutil.walk_packages(wyrdbook.gui.__path__, "wyrdbook.gui."):
        import_module(module.name)
    ours = (kind for kind in descendants(QDialog) if kind.__module__.startswith("wyrdbook."))
    visited = {name for kinds in tours["ru", 200].result()["screens"].values() for name in kinds}
    assert {kind.__name__ for kind in ours if not issubclass(kind, QFileDialog)} - visited == set()


ONLY_SOME_MOVES_ASK = {"begin_fight", "start_session"}


def test_no_wizard_is_missing_from_the_tour(tours):
    """An action that is a generator may ask something."""
    visited = {name.split()[1] for name in tours["ru", 200].result()["screens"] if name.startswith("wizard")}
    assert {
        action.id for action in ACTIONS.values() if isgeneratorfunction(action.rule)
    } - visited <= ONLY_SOME_MOVES_ASK
