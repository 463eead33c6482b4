"""The foot of a wizard's page: its buttons, and what keeps the page from going on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.notation import NotationError
from wyrdbook.gui.theme import Ink, Type, em, gap, text_is_large
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import STRETCH, column, flow, row
from wyrdbook.gui.widgets.prose import label, span
from wyrdbook.gui.wizards.placement import Placement


class Footer(QWidget):
    def __init__(self, placement: Placement, *, can_go_back: bool) -> None:
        super().__init__()
        self.problem = label("", Type.SMALL, Ink.ACCENT)
        self.way_out, self.primary = button(""), button("", primary=True)
        self.back, self.cancel = button(tr("Back")), button(tr("Cancel"))
        self.primary.shows_enter = True
        if placement is Placement.DOCKED or text_is_large():
            self.problem.setMinimumHeight(em(1.25))
            buttons = row(self.cancel, STRETCH, self.back, self.primary)
            self.lines = column(self.problem, flow(self.way_out), buttons, spacing=0.3, on=self)
        else:
            buttons = row(self.cancel, self.problem, self.way_out, self.back, self.primary, grow=1)
            for part in (self.cancel, self.way_out, self.back, self.primary):
                buttons.setAlignment(part, Qt.AlignmentFlag.AlignBottom)
            self.problem.setContentsMargins(gap(0.5), gap(0.5), 0, 0)
            self.lines = column(buttons, on=self)
        top = 0.2 if placement is Placement.DOCKED else 0.7
        self.lines.setContentsMargins(gap(1.2), gap(top), gap(1.2), gap(0.7))
        self.back.setVisible(can_go_back)

    def show_refusal(self, refusal: Refusal | None) -> None:
        """Says why the page can't go on, and disables the main button. None enables it."""
        offer = refusal.way_out if refusal else None
        self.way_out.setText(words(offer.label) if offer else "")
        self.way_out.setVisible(offer is not None)
        waiting = refusal is not None and refusal.code is Code.NEEDS_ANSWER
        self.problem.set(span(refusal.reason if refusal else "", Type.SMALL, Ink.MUTED if waiting else Ink.ACCENT))
        if isinstance(refusal, NotationError):
            self._point_at(refusal)
        self.primary.setEnabled(refusal is None)
        self.primary.explain(refusal.reason if refusal else "")

    def _point_at(self, error: NotationError) -> None:
        """Show the expression, with a mark at the place where it goes wrong."""
        text, place = error.text, error.position
        good = span(text[max(place - 20, 0) : place], Type.STRONG)
        self.problem.set(*self.problem.prose.spans, good, span("►" + text[place : place + 20], Type.STRONG, Ink.ACCENT))
