"""What the editors share: saying why something was refused, and never dropping typed work unasked."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from wyrdbook import keep_released_names
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets import Dialog, column, gap, label
from wyrdbook.gui.widgets.focus import settle_tab_order
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import span


class Confirmation(Dialog):
    """Cancel has the focus, so a stray Enter changes nothing."""

    def __init__(self, parent: QWidget, question: str, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(parent, parent.windowTitle(), width=30)
        self.heading.set(span(question, Type.NAME))
        self.add_button(tr("Cancel"), self.reject).setFocus()
        for text, deed in answers.items():
            self.add_button(text, partial(self._answer, deed))

    def _answer(self, deed: Callable[[], object]) -> None:
        self.accept()
        deed()


def confirm(parent: QWidget, question: str, answers: Mapping[str, Callable[[], object]]) -> None:
    Confirmation(parent, question, answers).open()


def confirm_removal(parent: QWidget, name: str, remove: Callable[[], object]) -> None:
    confirm(parent, tr("Remove “{name}”? Undo can bring it back.", name=name), {tr("Remove"): remove})


class CampaignDialog(Dialog):
    """A dialog that changes the campaign, and tells how that went just above its buttons."""

    def __init__(
        self, parent: QWidget | None, table: CampaignController, title: Text, *, width: float, height: float
    ) -> None:
        super().__init__(parent, title, width=width, height=height)
        self.table = table
        self.notice = label()
        self.notice.hide()
        self.notices = column(self.notice, spacing=0.2)
        self.notices.setContentsMargins(gap(1.3), gap(0.3), gap(1.3), 0)
        frame = self.layout()
        assert isinstance(frame, QVBoxLayout)
        frame.insertLayout(1, self.notices)

    def say(self, text: Text, ink: Ink = Ink.GOOD) -> None:
        self.notice.set(span(text, Type.STRONG, ink))
        self.notice.setVisible(bool(text))
        if text:
            announce(self, words(text))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        self.say("")
        try:
            yield
        except (Refusal, FileProblem) as problem:
            self.say(problem.reason, Ink.ACCENT)

    def focusNextPrevChild(self, forward: bool) -> bool:
        settle_tab_order(self)
        return super().focusNextPrevChild(forward)


class Editor(CampaignDialog):
    """A subclass lays out its form, then calls `begin`."""

    def __init__(
        self, parent: QWidget | None, table: CampaignController, title: Text, *, removable: str | None
    ) -> None:
        super().__init__(parent, table, title, width=50, height=58)
        self._at_first: object = None
        if removable is not None:
            self.add_button(tr("Remove"), partial(confirm_removal, self, removable, self._remove))
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("Save"), self.save, primary=True)

    def typed(self) -> object:
        """Everything that would be lost on closing."""
        raise NotImplementedError

    def saving(self) -> Intent:
        raise NotImplementedError

    def removing(self) -> Intent | None:
        raise NotImplementedError

    def begin(self, first: QWidget) -> None:
        self._at_first = self.typed()
        first.setFocus()

    def point_at(self, control: QWidget) -> None:
        control.setFocus()
        self.scroller.ensureWidgetVisible(control)

    def save(self) -> None:
        with self.reporting():
            self.table.perform(self.saving())
            self.accept()

    @property
    def holds_work(self) -> bool:
        return self.typed() != self._at_first

    def reject(self) -> None:
        """Escape, Cancel and the window's close button all come here."""
        if not self.holds_work:
            self._discard()
        else:
            answers = {tr("Discard"): self._discard, tr("Save"): self.save}
            confirm(self, tr("Save your changes?"), answers)

    def _discard(self) -> None:
        self.done(Dialog.DialogCode.Rejected)

    def _remove(self) -> None:
        with self.reporting():
            if intent := self.removing():
                self.table.perform(intent)
            self.accept()


keep_released_names(__name__)
