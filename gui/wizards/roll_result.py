"""The result of the dice that a Move has thrown, as it stands at the top of a wizard's page."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.events import Event, Line, Tone
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.journal.entries import lines_of
from wyrdbook.gui.theme import Type, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.dice_faces import Tumble
from wyrdbook.gui.widgets.layouts import STRETCH, column, row
from wyrdbook.gui.widgets.prose import Label, line_spans, secret_mark, small, span
from wyrdbook.gui.wizards.changes import MOST_LINES

_MOST_VERDICTS_FOR_LARGE = 2
"""The latest roll is set in large type only if the page has at most this many."""


def _label(line: Line, *, large: bool) -> Label:
    if line.outcome:
        return Label(span(line.text, Type.NAME), *secret_mark(line.secret))
    return Label(*line_spans(line, large=large))


class RollResult(QWidget):
    """The lines of the roll and of what has followed it. Those that a line of outcome sums up are folded under it."""

    def __init__(self, run: MoveRun, events: Sequence[Event], *, secrets: bool) -> None:
        super().__init__()
        lines = lines_of(events, run.draft.campaign, run.draft.actor, secrets)
        folded = [line for line in lines if line.folded][:MOST_LINES]
        lines = [line for line in lines if not line.folded][:MOST_LINES]
        # The modifiers were on the pages before, and an outcome needs their room.
        start = next((place for place, line in enumerate(lines) if line.outcome), 0)
        lines = [line for place, line in enumerate(lines) if place >= start or line.tone is not Tone.MUTED]
        outcomes = [place for place, line in enumerate(lines) if line.outcome]
        verdicts = [line for line in lines if line.verdict]
        large = verdicts[-1] if 0 < len(verdicts) <= _MOST_VERDICTS_FOR_LARGE and not outcomes else None
        labels = [_label(line, large=line is large) for line in lines]
        self._rolls = [widget for widget, line in zip(labels, lines, strict=True) if line.dice]
        self.text = ". ".join(widget.text() for widget in labels)
        layout = column(*labels, spacing=0.1, on=self)
        if outcomes and folded:
            self._hits = QWidget(self)
            column(*(_label(line, large=False) for line in folded), spacing=0.1, on=self._hits)
            self._fold = Button("", Style.FLAT, "chevron-down")
            self._fold.repeats = True
            self._fold.clicked.connect(self._turn_fold)
            layout.insertLayout(outcomes[-1] + 1, column(row(self._fold, STRETCH), self._hits, spacing=0))
            layout.insertSpacing(outcomes[0], gap(0.5))
            self._show_hits(False)
        if not lines:
            self.hide()

    def _turn_fold(self) -> None:
        self._show_hits(self._hits.isHidden())

    def _show_hits(self, shown: bool) -> None:
        self._hits.setVisible(shown)
        self._fold.set(small(tr("Hide the hits") if shown else tr("Show each hit")))
        self._fold.set_icon("chevron-up" if shown else "chevron-down")

    def tumble(self, behind: int) -> None:
        """Spin the dice of its rolls, but for the first `behind`."""
        for widget in self._rolls[behind:]:
            widget.tumble = Tumble(widget)

    @property
    def roll_count(self) -> int:
        return len(self._rolls)
