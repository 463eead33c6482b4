"""PySide must keep no wrapper of a layout's item that Qt may delete, since such a wrapper crashes the app later."""

import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QWidget, QWidgetItem
from shiboken6 import Shiboken

from tests.gui.waiting import settle
from wyrdbook.gui.widgets.layouts import column, discard, flow, row

GUI = Path(__file__).parents[3] / "gui"


def wrapped_items():
    return {item for item in Shiboken.getAllValidWrappers() if isinstance(item, QWidgetItem)}


@pytest.mark.parametrize("outer", [column, row])
@pytest.mark.parametrize("inner", [column, row, flow])
@pytest.mark.parametrize(
    "nest",
    [
        lambda outer, inner, page: outer(inner, on=page),
        lambda outer, inner, page: outer(on=page).addLayout(inner),
        lambda outer, inner, page: outer(on=page).insertLayout(0, column(row(inner))),
    ],
    ids=["at once", "added", "inserted deep"],
)
def test_a_widget_that_leaves_a_nested_layout_leaves_no_wrapper_of_its_item(qapp, outer, inner, nest):
    before, page, leaving = wrapped_items(), QWidget(), QLabel()
    nest(outer, layout := inner(leaving), page)
    assert leaving.parentWidget() is page
    discard(leaving)
    settle()
    assert layout.count() == 0 and wrapped_items() <= before


def test_box_layouts_are_made_and_their_items_are_read_in_one_module_only():
    risky = re.compile(r"Q(?:[VH]?Box|Grid|Form)Layout\(|\.(?:itemAt|takeAt)\b")
    assert {path.name for path in GUI.rglob("*.py") if risky.search(path.read_text("utf-8"))} <= {"layouts.py"}
