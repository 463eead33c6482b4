"""The domain's face to the window: slots take what the user did, and signals say what changed or what was refused."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random, SystemRandom

from PySide6.QtCore import QObject, Signal, Slot

import wyrdbook.domain.registry  # noqa: F401
from wyrdbook.domain.actions import Intent
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.desk.walk import Walk
from wyrdbook.domain.moves.journal import note, note_step
from wyrdbook.domain.moves.party import set_portrait, write_notes
from wyrdbook.domain.playthrough import perform
from wyrdbook.domain.refusals import FileProblem, Refusal
from wyrdbook.domain.steps import Step
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.problems import ChangedElsewhere


class Table(QObject):
    about_to_act = Signal()
    """The last call for text that is still being typed."""
    changed = Signal(Campaign, Campaign)
    """The state before and after. It is immutable, so whatever kept its identity is unchanged."""
    journal_changed = Signal(object)
    """With it, what can be undone and redone. It carries a Step if the only change is that one was added."""
    step_made = Signal(Step)
    step_undone = Signal(Step)
    step_redone = Signal(Step)
    walk_changed = Signal()
    refused = Signal(Refusal, object)
    """With the Intent that was refused, if any."""
    failed = Signal(FileProblem)

    def __init__(self, file: CampaignFile, generator: Random | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.file = file
        self.generator = generator or SystemRandom()
        self._announced = file.campaign
        self._walks: list[Walk] = []
        self.unsaved_notes: dict[int, str] = {}
        """Typed text that the file has not taken yet, by character. It stays for as long as saving fails."""

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def title(self) -> str:
        """The campaign's, or else its file's."""
        return self.campaign.title or self.file.path.stem

    @property
    def walk(self) -> Walk | None:
        """The Move whose wizard is open. Others may wait under it."""
        return self._walks[-1] if self._walks else None

    @contextmanager
    def _reporting(self, intent: Intent | None = None) -> Iterator[None]:
        """An exception in a slot never reaches its caller, so it leaves as a signal."""
        try:
            yield
        except Refusal as refusal:
            self.refused.emit(refusal, intent)
        except ChangedElsewhere as problem:
            self.refresh()
            self.refused.emit(Refusal(problem.reason), None)
        except FileProblem as problem:
            self.failed.emit(problem)

    @Slot(Intent)
    def begin(self, intent: Intent, then: Intent | None = None) -> None:
        """Make a Move at once if it asks nothing, and otherwise open its wizard."""
        self.about_to_act.emit()
        with self._reporting(intent):
            self._catch_up()
            walk = Walk(self.campaign, intent, self.generator, then)
            if walk.finished:
                self._finish(walk)
                return
            if not (self.walk and self.walk.intent == intent):
                self._walks = [*(waiting for waiting in self._walks if waiting.holds_work), walk]
            self.walk_changed.emit()

    @Slot(Intent)
    def switch_to(self, intent: Intent) -> None:
        """Leave the open wizard for another Move."""
        self.cancel()
        self.begin(intent)

    @Slot(object)
    def advance(self, faces: Sequence[int] | None = None) -> None:
        self.about_to_act.emit()
        with self._reporting():
            if not (walk := self.walk):
                return
            rolled = walk.outlook().throw is not None
            if not walk.finished:
                walk.advance(faces)
            try:
                if walk.finished and not (rolled and walk.intent.action.review):
                    self._finish(walk)
            finally:
                if self.walk is walk:
                    self.walk_changed.emit()

    @Slot()
    def back(self) -> None:
        if self.walk and self.walk.trail:
            self.walk.back()
            self.walk_changed.emit()

    @Slot()
    def cancel(self) -> None:
        if self._walks:
            walk = self._walks.pop()
            self.walk_changed.emit()
            with self._reporting():
                if aside := walk.thrown_away():
                    self._commit(aside)

    @Slot(Walk)
    def resume(self, walk: Walk) -> None:
        """Take up a cancelled Move where it was left."""
        self._walks.append(walk)
        self._rebase_walks()

    def abandon_walks(self) -> None:
        """Before the campaign closes. A note that is being typed is saved; any other wizard is cancelled."""
        while walk := self.walk:
            if walk.intent.action in (note, note_step) and walk.holds_work and walk.outlook().ending:
                self.advance()
            if self.walk is walk:
                self.cancel()

    def _finish(self, walk: Walk) -> None:
        step = walk.run.step()
        if aside := walk.thrown_away(step):
            self.file.commit(aside)
        saved = self.file.commit(step) if step.events else None
        last_open = self._walks == [walk]
        if walk in self._walks:
            self._walks.remove(walk)
        self._announce(saved, only_added=not aside)
        if last_open:
            self.walk_changed.emit()
        if walk.then:
            self.begin(walk.then)

    def perform(self, intent: Intent) -> None:
        """For dialogs that show their own refusals: make a Move that asks nothing, or raise."""
        self.about_to_act.emit()
        self._catch_up()
        if (step := perform(self.campaign, intent)).events:
            self._commit(step)

    @Slot()
    def save_notes(self) -> None:
        """Text that follows other text of the same notes joins its step, and so its undo."""
        with self._reporting():
            for who, text in list(self.unsaved_notes.items()):
                self._catch_up()
                if who in self.campaign.characters and self.campaign.characters[who].notes != text:
                    self._commit(perform(self.campaign, write_notes(who, text)), merge=True)
                self.unsaved_notes.pop(who, None)

    @Slot(int, bytes)
    def set_portrait(self, who: int, picture: bytes) -> None:
        with self._reporting():
            self.begin(set_portrait(who, self.file.put_picture(picture)))

    def _commit(self, step: Step, *, merge: bool = False) -> None:
        self._announce(self.file.commit(step, merge=merge), only_added=not merge)

    @Slot()
    def undo(self) -> None:
        self.about_to_act.emit()
        with self._reporting():
            step = self.file.undo()
            self._announce()
            self.step_undone.emit(step)

    @Slot()
    def redo(self) -> None:
        self.about_to_act.emit()
        with self._reporting():
            step = self.file.redo()
            self._announce()
            self.step_redone.emit(step)

    def _catch_up(self) -> None:
        if self.file.reload():
            self._announce()

    @Slot()
    def refresh(self) -> None:
        """Show what was written to the file from elsewhere."""
        with self._reporting():
            self.file.reload()
            self._announce()

    @Slot()
    def look_for_changes(self) -> None:
        """The same, quietly: a file that has gone is reported when there is something to save to it."""
        with suppress(FileProblem):
            self._catch_up()

    def _announce(self, step: Step | None = None, *, only_added: bool = False) -> None:
        before, self._announced = self._announced, self.campaign
        if before is not self.campaign:
            self.changed.emit(before, self.campaign)
        self.journal_changed.emit(step if only_added else None)
        if step:
            self.step_made.emit(step)
        if self._walks:
            self._rebase_walks()

    def _rebase_walks(self) -> None:
        closed: list[tuple[Walk, Refusal]] = []
        for walk in list(self._walks):
            try:
                walk.rebase(self.campaign)
            except Refusal as refusal:
                self._walks.remove(walk)
                closed.append((walk, refusal))
        self.walk_changed.emit()
        for walk, why in closed:
            if aside := walk.thrown_away():
                self._commit(aside)
            if walk.holds_work:
                self.refused.emit(why, None)
