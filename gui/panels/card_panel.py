"""A panel of cards that is built anew when what it shows has changed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import boxed, column, discard
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, small, span
from wyrdbook.gui.widgets.surfaces import Card, Scroller


class SavedTick(Tick):
    """A check box that shows the saved state. A click only begins the Move that changes it."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__("")
        self._controller = controller
        self._turn: Intent | None = None
        self.clicked.connect(self._ask)

    def show_saved(self, text: Text, detail: Text, checked: bool, turn: Intent) -> None:
        self.fill(text, detail)
        self.setChecked(checked)
        self._turn = turn

    def _ask(self, wanted: bool) -> None:
        self.setChecked(not wanted)
        if self._turn:
            self._controller.begin(self._turn)


class CardPanel(Scroller):
    print_wanted = Signal(int)
    """The user wants to print the checklist with this index."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(QWidget(), Ink.PANEL)
        self.controller = controller
        self.who = 0
        self._shown: object = None

    def subject(self) -> object:
        """Returns all that the cards depend on. They are built again when it changes."""
        raise NotImplementedError

    def fill(self, layout: QVBoxLayout) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if (subject := self.subject()) == self._shown:
            return
        self._shown = subject
        controls, position = list(reading_order(self)), self.verticalScrollBar().value()
        focused = next((index for index, control in enumerate(controls) if control.hasFocus()), None)
        self.fill(layout := column(spacing=0.5, margin=0.7))
        layout.addStretch()
        # The old cards may be in the middle of handling a click.
        old = self.takeWidget()
        self.setWidget(boxed(layout))
        old.setParent(self)
        discard(old)
        self.verticalScrollBar().setValue(position)
        if focused is not None and (controls := list(reading_order(self))):
            controls[min(focused, len(controls) - 1)].setFocus()

    def card(self, layout: QVBoxLayout, title: Text, about: Text = "") -> QVBoxLayout:
        layout.addWidget(card := Card())
        inner = column(Label(span(title, Type.NAME)), spacing=0.25, margin=0.65, on=card)
        if about:
            inner.addWidget(Label(small(about)))
        return inner

    def move_button(self, text: Text, intent: Intent, icon: str = "") -> MoveButton:
        button = MoveButton(self.controller, text, icon=icon)
        button.follow(intent)
        return button
