"""Preferences, which take effect as they are chosen."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QButtonGroup

from wyrdbook.domain.core.language import LANGUAGES, tr
from wyrdbook.domain.storage.settings import TEXT_SIZES
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import FlowLayout
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.window.app_window import AppWindow


class Preferences(Dialog):
    def __init__(self, window: AppWindow, focus_on: str = "language") -> None:
        super().__init__(window, tr("Preferences"), width=42)
        self._window, self._focus_on = window, focus_on
        system = tr("System default")
        self._add("language", tr("Language"), {"": system, **LANGUAGES})
        self._add("theme", tr("Theme"), {"system": system, "light": tr("Light"), "dark": tr("Dark")})
        self._add("text_size", tr("Text size"), {size: tr("{percent}%", percent=size) for size in TEXT_SIZES})
        self._add("still_dice", tr("The app's dice"), {False: tr("Tumble"), True: tr("Lie still")})
        self.body.addStretch()
        self.add_button(tr("Close"), self.accept, primary=True)

    def _add(self, setting: str, caption: str, names: Mapping[Any, str]) -> None:
        choices, group = FlowLayout(), QButtonGroup(self)
        self.body.addWidget(label(caption, Type.CAPS, Ink.MUTED))
        self.body.addLayout(choices)
        for value, name in names.items():
            choice = OneOf()
            choice.fill(name)
            choice.setAccessibleDescription(caption)
            choices.addWidget(choice)
            group.addButton(choice)
            choice.setChecked(getattr(self._window.settings, setting) == value)
            if choice.isChecked() and setting == self._focus_on:
                choice.setFocus()
            choice.toggled.connect(partial(self._choose, setting, value))

    def _choose(self, setting: str, value: object, on: bool) -> None:
        """Applies a preference, and reopens the dialog so that it shows the change too."""
        if on:
            self.accept()
            self._window.prefer(setting, value)
            Preferences(self._window, setting).open()
