"""The strip under the header of a sample, with three things to try."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.sample import SAMPLES, Tip
from wyrdbook.gui.theme import Ink, Type, em, gap, text_is_large
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import FlowLayout, row
from wyrdbook.gui.widgets.prose import label, small, span
from wyrdbook.gui.widgets.surfaces import tint
from wyrdbook.gui.window.workspace import Workspace


class SampleTips(QWidget):
    dismissed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        tint(self, Ink.FATE_TINT)
        self._workspace = workspace
        first = workspace.controller.campaign.characters.get(1)
        tips = FlowLayout(column_width=em(9 if text_is_large() else 11), most_columns=3)
        for tip in SAMPLES[first.game].tips if first else ():
            button = Button()
            button.set(
                span(tip.label, Type.STRONG, Ink.LINK), small("" if text_is_large() else "\n" + words(tip.detail))
            )
            button.explain(tip.detail)
            button.clicked.connect(partial(self._try, tip))
            tips.addWidget(button)
        close = Button(tr("Hide the things to try"), Style.FLAT, "x", bare=True)
        close.clicked.connect(self.dismissed)
        layout = row(label(tr("Try this"), Type.CAPS, Ink.MUTED), tips, close, spacing=0.8, on=self, grow=1)
        layout.setContentsMargins(gap(0.8), gap(0.35), gap(0.8), gap(0.35))

    def _try(self, tip: Tip) -> None:
        self._workspace.turn_to(tip.who)
        self._workspace.controller.begin(tip.intent)
