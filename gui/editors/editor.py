"""What the editors share: saying why something was refused, and keeping typed work as a draft."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

import msgspec
from PySide6.QtWidgets import QVBoxLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.limits import MAX_NAME
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.drafts.work import Words, Work
from wyrdbook.gui.drafts.keeper import DraftKeeper
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.focus import update_tab_order
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import label, span


class Confirmation(Dialog):
    """Asks a question, with a button for each answer. Cancel has the focus, so a stray Enter changes nothing."""

    def __init__(self, parent: QWidget, question: str, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(parent, parent.windowTitle(), width=30)
        self.heading.set(span(question, Type.NAME))
        self.add_button(tr("Cancel"), self.reject).setFocus()
        for text, callback in answers.items():
            self.add_button(text, partial(self._answer, callback))

    def _answer(self, callback: Callable[[], object]) -> None:
        self.accept()
        callback()


def confirm(parent: QWidget, question: str, answers: Mapping[str, Callable[[], object]]) -> None:
    Confirmation(parent, question, answers).open()


def confirm_removal(parent: QWidget, name: str, remove: Callable[[], object]) -> None:
    confirm(parent, tr("Remove “{name}”? Undo can bring it back.", name=name), {tr("Remove"): remove})


class CampaignDialog(Dialog):
    """A dialog that changes the campaign, and tells how that went just above its buttons."""

    def __init__(
        self, parent: QWidget | None, controller: CampaignController, title: Text, *, width: float, height: float
    ) -> None:
        super().__init__(parent, title, width=width, height=height)
        self.controller = controller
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
        update_tab_order(self)
        return super().focusNextPrevChild(forward)


class Editor(CampaignDialog):
    """A dialog whose unsaved work is kept as a draft. A subclass lays out its form, then calls `begin`."""

    draft_kind: str
    """Its key among the `editors` of its game."""

    def __init__(
        self, parent: QWidget | None, controller: CampaignController, title: Text, *, removable: str | None
    ) -> None:
        super().__init__(parent, controller, title, width=50, height=58)
        self._at_first: object = None
        self._latest: tuple[object, Work] | None = None
        if removable is not None:
            self.add_button(tr("Remove"), partial(confirm_removal, self, removable, self._remove))
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("Save"), self.save, primary=True)

    def typed(self) -> msgspec.Struct:
        """Everything that is needed to open it again as it is."""
        raise NotImplementedError

    def written(self) -> Iterable[Words]:
        """The text of its fields, beginning with the name of what is edited."""
        raise NotImplementedError

    def saving(self) -> Intent:
        raise NotImplementedError

    def removing(self) -> Intent | None:
        raise NotImplementedError

    def begin(self, first: QWidget, *, resumed: bool = False) -> None:
        """Starts to track unsaved work. An editor that is `resumed` from a draft has some from the start."""
        self._at_first = None if resumed else self.typed()
        first.setFocus()
        if keeper := self.controller.findChild(DraftKeeper):
            keeper.watch(self.work)
            self.finished.connect(lambda: keeper.forget(self.work))

    def work(self) -> Work | None:
        """What would be lost if it closed now."""
        if (typed := self.typed()) == self._at_first:
            return None
        if self._latest is None or self._latest[0] != typed:
            name, *others = self.written()
            title, filled = words(dotted(self.windowTitle(), name.text[:MAX_NAME])), (name, *others)
            texts = tuple(one for one in filled if one.text.strip())
            self._latest = typed, Work(title=title, words=texts, kind=self.draft_kind, form=msgspec.to_builtins(typed))
        return self._latest[1]

    def point_at(self, control: QWidget) -> None:
        control.setFocus()
        self.scroller.ensureWidgetVisible(control)

    def save(self) -> None:
        with self.reporting():
            self.controller.perform(self.saving())
            self.accept()

    def reject(self) -> None:
        """Handles Escape, Cancel and the window's close button."""
        if self.typed() == self._at_first:
            self._discard()
        else:
            answers = {tr("Discard"): self._discard, tr("Save"): self.save}
            confirm(self, tr("Save your changes?"), answers)

    def _discard(self) -> None:
        self.done(Dialog.DialogCode.Rejected)

    def _remove(self) -> None:
        with self.reporting():
            if intent := self.removing():
                self.controller.perform(intent)
            self.accept()
