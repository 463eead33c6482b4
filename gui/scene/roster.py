"""The rows of everyone in the Scene, under their captions."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.scene import targeting
from wyrdbook.gui.scene.lineup import lineup
from wyrdbook.gui.scene.row import PersonRow
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.layouts import column, discard, show_if
from wyrdbook.gui.widgets.prose import Label, label
from wyrdbook.gui.window.pane import PaneHost


class Roster(QWidget):
    """Keeps a row for as long as its first member is in the Scene, so that a change touches only its own row."""

    def __init__(self, host: PaneHost) -> None:
        super().__init__()
        self._host = host
        self._involved = targeting.Involved()
        self._picked_on: object = None
        """The wizard's page on which the last click picked its one target."""
        self._rows: dict[int, PersonRow] = {}
        self._captions: dict[Text, Label] = {}
        self._order: list[QWidget] = []
        self._layout = column(spacing=0.35, on=self)

    @property
    def rows(self) -> list[PersonRow]:
        return [widget for widget in self._order if isinstance(widget, PersonRow)]

    def refresh(self, acting: int) -> None:
        secrets, order = self._host.controller.secrets_shown, list[QWidget]()
        rows, captions = dict[int, PersonRow](), dict[Text, Label]()
        for title, people in lineup(self._host.controller.campaign, secrets=secrets):
            captions[title] = self._captions.get(title) or label(title, Type.CAPS, Ink.MUTED)
            order.append(captions[title])
            for members in people:
                rows[members[0].id] = row = self._rows.get(members[0].id) or self._new_row()
                row.show_people(members, acting, secrets=secrets)
                order.append(row)
        self._rows, self._captions = rows, captions
        if order != self._order:
            self._arrange(order)
        self.show_marks()

    def _new_row(self) -> PersonRow:
        row = PersonRow(self._host, self._pick)
        row.double_clicked.connect(self._go_on)
        return row

    def _arrange(self, order: list[QWidget]) -> None:
        for widget in set(self._order) - set(order):
            self._layout.removeWidget(widget)
            discard(widget)
        for place, widget in enumerate(order):
            if self._layout.indexOf(widget) != place:
                self._layout.removeWidget(widget)
                self._layout.insertWidget(place, widget)
                show_if(widget, True)
        self._order = order

    def show_marks(self) -> None:
        state = self._host.controller.wizard_state
        involved, candidates = self._involved.people(state), targeting.candidates(state)
        for row in self._rows.values():
            row.show_marks(involved, candidates)

    def _pick(self, people: Sequence[int]) -> bool:
        state, self._picked_on = self._host.controller.wizard_state, None
        if not (state and targeting.pick(state, people)):
            return False
        self._host.controller.wizard_changed.emit()
        self._host.wizards.take_focus()
        self._picked_on = self._host.wizards.wizard if targeting.is_sole_target(state, people) else None
        return True

    def _go_on(self) -> None:
        """Takes a double click on a target as the wizard takes one on an option."""
        if (wizard := self._host.wizards.wizard) and wizard is self._picked_on:
            wizard.form.answering.confirmed.emit()
