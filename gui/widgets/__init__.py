"""The painted controls and layouts that every screen is made of."""

from wyrdbook.gui.theme import em, gap
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import FlowLayout, column, row
from wyrdbook.gui.widgets.prose import Label, label

__all__ = ["Button", "Dialog", "FlowLayout", "Label", "button", "column", "em", "gap", "label", "row"]
