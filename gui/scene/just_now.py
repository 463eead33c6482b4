"""The journal's last few entries, a line each, for when the journal itself is out of sight."""

from itertools import islice

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import abridged
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.journal.entries import Entry, Narrator, is_listed
from wyrdbook.gui.journal.brief import result_in_brief, story_in_brief
from wyrdbook.gui.journal.wording import entry_mark, is_grey
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.layouts import WidgetPool, column, show_if
from wyrdbook.gui.widgets.prose import TONE_INKS, Label, Span, label, secret_mark, small, span, struck_out
from wyrdbook.gui.window.pane import PaneHost

MOST_ENTRIES, _STEPS_READ, _MOST_LETTERS = 3, 8, 120


def _in_brief(entry: Entry) -> list[Span]:
    """Words an entry as who rolled what and how it came out, and then as much of the rest as fits a line."""
    result, sentences = entry.story.result, entry.story.sentences
    verdict = result and result_in_brief(entry)
    told = story_in_brief(entry) or " ".join(one.worded for one in sentences)
    told = abridged(told, _MOST_LETTERS).replace("\n", " ")
    # An entry with no roll reads as a sentence, if it names whom it is about.
    bare = told and not verdict and entry.actor in told
    withheld = entry.secret or any(one.secret for one in sentences)
    title = [] if told.startswith(f"{words(entry.title)}.") else [span(entry.title, Type.SMALL)]
    spans = [
        *([] if bare else [span(entry.actor, Type.STRONG), *title]),
        *([span(verdict, Type.SMALL, TONE_INKS[result.tone])] if result and verdict else []),
        span(told, Type.SMALL, Ink.TEXT if bare or not title else Ink.MUTED),
    ]
    if entry.taken_back:
        spans = [*struck_out(spans), small(tr("Taken back."))]
    return [*spans, *(entry_mark(entry) if entry.secret and is_grey(entry) else secret_mark(withheld))]


class JustNow(QWidget):
    def __init__(self, host: PaneHost) -> None:
        super().__init__()
        self._host = host
        self._shown: object = None
        lines = column(spacing=0.15)
        self._lines = WidgetPool(lines, Label)
        column(label(tr("Just now"), Type.CAPS, Ink.MUTED), lines, spacing=0.15, on=self)
        host.side.journal.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide) and not event.spontaneous():
            QTimer.singleShot(0, self, self._follow_the_journal)
        return False

    def _follow_the_journal(self) -> None:
        if self._host.pane and self._host.pane.isAncestorOf(self):
            self.refresh(secrets=self._host.controller.secrets_shown)

    def refresh(self, *, secrets: bool) -> None:
        controller = self._host.controller
        if self._host.wizards.wizard and not controller.wizard_state:
            # The wizard is about to close, and the journal to come back.
            return
        if self._host.side.journal.isVisible():
            self._shown = None
            self.hide()
            return
        if (shown := (controller.mark(), secrets)) == self._shown:
            return
        self._shown = shown
        narrator = Narrator(controller.campaign, Audience.GM if secrets else Audience.EVERYONE)
        try:
            steps = list(filter(is_listed, controller.journal(None, _STEPS_READ, NOBODY, secrets=secrets)))
        except FileProblem:
            # The next change tells of the file's problem.
            self._shown, steps = None, []
        entries = list(islice(filter(None, map(narrator.entry, steps)), MOST_ENTRIES))
        for line, entry in zip(self._lines.take(len(entries)), reversed(entries), strict=True):
            line.set(*_in_brief(entry))
        show_if(self, bool(entries))
