"""Connects the window to a campaign: slots take what the user did, and signals say what changed or was refused."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal, Slot

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.exhibits import Exhibit
from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.public_state import campaign_for_players
from wyrdbook.domain.core.questions import Given
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.drafts.work import Mark, Work
from wyrdbook.domain.file_rescue import FileRescue, is_loss
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.notebook.page_keeper import PageKeeper
from wyrdbook.domain.notebook.pages import NotebookPage, Side
from wyrdbook.domain.open_moves.waiting_rolls import rolls_that_stand
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.shared.journal import note
from wyrdbook.domain.shared.party import set_portrait
from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.problems import ChangedElsewhere
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.domain.taking_back.events import takes_back
from wyrdbook.domain.unsaved_notes import UnsavedNotes

if TYPE_CHECKING:
    from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard


RETRY_MILLISECONDS = 3000
READ_PAGES_AFTER_MILLISECONDS = 5000
_LETTERS_IN_A_NOTE = MAX_TEXT_BYTES // 4
LATEST_STEPS = 60
"""How many recent steps are searched for the latest roll."""


class CampaignController(QObject):
    about_to_act = Signal()
    """Sent before any change, so that text which is still being typed can be saved first."""
    changed = Signal(Campaign, Campaign)
    """Sent with the states before and after a change. They are immutable, so what kept its identity is unchanged."""
    journal_changed = Signal(object)
    """Sent when the journal, undo or redo change. It carries a Step if the only change is that one was added."""
    step_made = Signal(Step)
    step_undone = Signal(Step)
    step_redone = Signal(Step)
    wizard_changed = Signal()
    players_screen_changed = Signal()
    """Sent when an answer in the open wizard changes, or the GM puts something on the players' screen."""
    work_left = Signal(Work)
    """Sent when typed words that were neither saved nor discarded lose their wizard, or their sheet."""
    notes_typed = Signal()
    """Sent when unsaved notes are changed from outside their field."""
    pages_changed = Signal()
    """Sent when pages of the Notebook change, which no step tells of."""
    about_to_save_typing = Signal()
    """Sent so that a page's editor hands over the text that it has not yet."""
    page_wanted = Signal(str)
    """Sent when a link asks for the Notebook's page or person of that name."""
    refused = Signal(Refusal, object)
    """Sent with a Refusal, and with the Intent that was refused, if there is one."""
    failed = Signal(FileProblem)

    def __init__(
        self,
        file: CampaignFile,
        generator: Random | None = None,
        parent: QObject | None = None,
        settings: Settings | None = None,
    ) -> None:
        super().__init__(parent)
        self.file, self._settings = file, settings or Settings()
        file.connection.keep(True)
        self._closed = False
        self.generator = generator or SystemRandom()
        self._announced = file.campaign
        self.dice_were_typed = False
        """Whether the table gave every roll of the latest throw."""
        self._wizard_states: list[RecordedWizard] = []
        self.notes = UnsavedNotes(self._catch_up, lambda step, merge: self._commit(step, merge=merge))
        self.pages = PageKeeper(lambda: self.file, self._catch_up, self.pages_changed.emit)
        self._announced_pages = file.page_saves
        self.rescue = FileRescue(file)
        self.exhibit: Exhibit | None = None
        self._for_players: tuple[Campaign, Campaign] | None = None
        self.take_up_roll: Callable[[Intent], bool] = lambda intent: False
        """Reopens a draft that holds this Move's dice, if there is one, so that they are not thrown again."""
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._try_notes)
        if file.page_saves:
            QTimer.singleShot(READ_PAGES_AFTER_MILLISECONDS, self, self._read_pages)

    def _read_pages(self) -> None:
        """Bring the pages into memory, from where they can be rescued if the file is lost."""
        with suppress(FileProblem):
            _ = self.file.notebook

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def secrets_shown(self) -> bool:
        """Whether the main window shows the GM's material."""
        return not self._settings.hide_secrets

    @property
    def on_show(self) -> Campaign:
        """The state as the main window may show it now. Its lists may have gaps, so it gives no entry's number."""
        campaign = self.campaign
        if self.secrets_shown:
            return campaign
        if not self._for_players or self._for_players[0] is not campaign:
            self._for_players = campaign, campaign_for_players(campaign)
        return self._for_players[1]

    @property
    def title(self) -> str:
        """The campaign's title, or else the name of its file."""
        return self.campaign.title or self.file.path.stem

    @property
    def wizard_state(self) -> "RecordedWizard | None":
        """The Move whose wizard is open. Others may wait under it."""
        return self._wizard_states[-1] if self._wizard_states else None

    @property
    def wizard_states(self) -> "Sequence[RecordedWizard]":
        """The open wizard and those that wait under it, the open one last."""
        return self._wizard_states

    def mark(self) -> Mark:
        """Names the campaign's present state."""
        return Mark(head.id, head.time) if (head := self.file.head) else Mark()

    @property
    def head(self) -> Step | None:
        """The step that Undo would take back."""
        return self.file.head

    @property
    def redo_step(self) -> Step | None:
        return self.file.redo_step

    def journal(self, before: int | None, limit: int, who: int, query: str = "", *, secrets: bool) -> list[Step]:
        """Steps, newest first. With a query, only those that the search finds."""
        if query:
            return self.file.search(query, who=who, before=before, limit=limit, secrets=secrets)
        return self.file.journal(before, limit, who)

    def search_is_ready(self) -> bool:
        return self.file.search_is_ready()

    def prepare_search(self, progress: Progress) -> None:
        self.file.prepare_search(progress)

    def steps(self, session: int | None = None) -> Iterable[Step]:
        return self.file.steps(session)

    def picture(self, key: str) -> bytes | None:
        return self.file.picture(key)

    def view(self, audience: Audience) -> CampaignView:
        latest = partial(self.file.journal, limit=LATEST_STEPS)
        return CampaignView(audience, self.campaign, self.file.steps, latest, self.file)

    def show_players(self, exhibit: Exhibit | None) -> None:
        """Put a sheet, a Move, a page or a recap on the players' screen, or take it off."""
        self.exhibit = exhibit
        self.players_screen_changed.emit()

    def play_on_in(self, copy: CampaignFile) -> None:
        """Go on in a copy of the campaign, with the same wizards and editors."""
        self.file.connection.keep(False)
        copy.connection.keep(True)
        self.file, self.rescue = copy, FileRescue(copy)
        self._announce()

    @contextmanager
    def _reporting(self, intent: Intent | None = None) -> Iterator[None]:
        """Turn refusals and file problems into signals, since an exception in a slot never reaches its caller."""
        try:
            yield
        except Refusal as refusal:
            self.refused.emit(refusal, intent)
        except ChangedElsewhere as problem:
            self.refresh()
            self.refused.emit(Refusal(problem.reason), None)
        except FileProblem as problem:
            self.report(problem)

    def report(self, problem: FileProblem) -> None:
        if self._closed:
            return
        if is_loss(problem) and self.rescue.backup is None:
            self.rescue.keep()
        self.failed.emit(problem)

    def loss(self) -> FileProblem | None:
        """Check that the file still holds what this window does, and return the problem if it doesn't."""
        if self._closed:
            return None
        try:
            self._catch_up()
        except FileProblem as problem:
            return problem if is_loss(problem) else None
        return None

    @Slot(Intent)
    def begin(self, intent: Intent, then: Intent | None = None) -> None:
        """Make a Move at once if it asks nothing, and otherwise open its wizard. One that holds work waits under it."""
        from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
        from wyrdbook.domain.open_moves.going_on import open_at_the_mistake

        intent = replace(intent.pinned(self.campaign), journal=self.file)
        self.about_to_act.emit()
        with self._reporting(intent):
            self._catch_up()
            if not (then or intent.earlier) and self.take_up_roll(intent):
                return
            wizard_state = RecordedWizard(self.campaign, intent, self.generator, then, self.mark)
            wizard_state.others = lambda: self._wizard_states
            open_at_the_mistake(wizard_state)
            standing = rolls_that_stand(self._wizard_states, wizard_state)
            if wizard_state.finished and standing:
                self._apply(standing)
                self.begin(intent, then)
            elif wizard_state.finished:
                self._finish(wizard_state)
            else:
                # Other suggested answers replace a wizard's first page, but never one that has gone further.
                others = (
                    waiting
                    for waiting in self._wizard_states
                    if waiting not in standing
                    and waiting.intent.earlier == intent.earlier
                    and (waiting.trail or waiting.intent.suggested == intent.suggested)
                )
                wizard_state = next((waiting for waiting in others if waiting.intent.same_move(intent)), wizard_state)
                self._wizard_states = [
                    *(one for one in self._wizard_states if one.holds_work and one is not wizard_state),
                    wizard_state,
                ]
                self._apply(standing)

    def _apply(self, wizard_states: Sequence[WizardState]) -> None:
        """Apply the waiting rolls in order. Applying one may close a later one."""
        try:
            for wizard_state in [one for one in self._wizard_states if one in wizard_states]:
                if wizard_state in self._wizard_states and wizard_state.lacks_only_apply:
                    if not wizard_state.finished:
                        wizard_state.advance()
                    self._finish(wizard_state)
        finally:
            self.wizard_changed.emit()

    @Slot(Intent)
    def switch_to(self, intent: Intent) -> None:
        """Leave the open wizard for another Move. What was written in it is kept as a draft."""
        if (wizard_state := self.wizard_state) and wizard_state.words:
            wizard_state.rolls_noted = True
            self.work_left.emit(wizard_state.work())
        self.cancel()
        self.begin(intent)

    @Slot(object)
    def advance(self, faces: Sequence[Given] | None = None) -> None:
        from wyrdbook.domain.open_moves.going_on import go_on

        self.about_to_act.emit()
        with self._reporting():
            if not (wizard_state := self.wizard_state):
                return
            lookahead = wizard_state.lookahead()
            if lookahead.throw:
                self.dice_were_typed = faces is not None and None not in faces
            is_done = go_on(wizard_state, lookahead, faces)
            try:
                if is_done:
                    self._finish(wizard_state)
            finally:
                if self.wizard_state is wizard_state:
                    self.wizard_changed.emit()

    @Slot()
    def back(self) -> None:
        if self.wizard_state and self.wizard_state.trail:
            self.wizard_state.back()
            self.wizard_changed.emit()

    @Slot()
    def cancel(self) -> None:
        if self._wizard_states:
            wizard_state = self._wizard_states.pop()
            self.wizard_changed.emit()
            with self._reporting():
                if aside := wizard_state.thrown_away():
                    self._commit(aside)
                if wizard_state.redo and takes_back(self.head, wizard_state.redo.corrects.step):
                    # A correction that is given up leaves the old step standing.
                    self.undo()

    @Slot(WizardState)
    def resume(self, wizard_state: "RecordedWizard") -> None:
        """Take up a Move that was cancelled, or kept as a draft, where it was left."""
        wizard_state.others = lambda: self._wizard_states
        self._wizard_states.append(wizard_state)
        self._rebase_wizards()

    @Slot(bool)
    def keep_secret(self, secret: bool) -> None:
        """Make the open wizard's step the GM's, or public."""
        if self.wizard_state:
            self.wizard_state.keep_secret(secret)
            self.wizard_changed.emit()

    @Slot(int, bool, object)
    def overrule(self, who: int, heals: bool, amount: int | None) -> None:
        """Set what someone loses or regains in the open Move. With no amount, it is left to the rules again."""
        if self.wizard_state:
            with self._reporting():
                self.wizard_state.overrule(who, heals, amount)
            self.wizard_changed.emit()

    def apply_waiting_rolls(self) -> None:
        """Apply the rolls that lack only their Apply, as the campaign is about to close."""
        with self._reporting():
            self._apply(list(self._wizard_states))

    def close(self) -> None:
        """Let go of the open work, and keep the steps among the backups if the file is lost.

        The file is not watched after this, so it may be moved or removed.
        """
        self._retry.stop()
        self._wizard_states, self.notes.texts = [], {}
        self.pages.let_go()
        self.wizard_changed.emit()
        if self.loss():
            self.rescue.keep()
        self._closed = True
        self.file.connection.keep(False)

    def note_thrown_away(self, wizard_state: "RecordedWizard") -> None:
        """Tell the journal of the dice of a draft that is given up. Raises a FileProblem if it can't."""
        if not wizard_state.rolls_noted and (aside := wizard_state.thrown_away()):
            self._commit(replace(aside, session=self._catch_up().session))

    def note_in_secret(self, text: str) -> None:
        """Write a text of any length into the journal for the GM alone, in several notes if need be, or raise."""
        text = text.encode(errors="replace").decode()
        size = len(text) if len(text.encode()) <= MAX_TEXT_BYTES else _LETTERS_IN_A_NOTE
        for part in filter(str.strip, (text[start : start + size] for start in range(0, len(text), size or 1))):
            wizard_state = WizardState(self._catch_up(), replace(note(), secret=True), self.generator)
            wizard_state.values["text", NOBODY] = part
            wizard_state.advance()
            self._commit(wizard_state.run.step())

    def _finish(self, wizard_state: "RecordedWizard") -> None:
        step = wizard_state.run.step()
        if aside := wizard_state.thrown_away(step):
            self.file.commit(aside)
        saved = self.file.commit(step) if step.events else None
        if stranded := wizard_state.stranded_work():
            self.work_left.emit(stranded)
        last_open = self._wizard_states == [wizard_state]
        if wizard_state in self._wizard_states:
            self._wizard_states.remove(wizard_state)
        self._announce(saved, only_added=not aside)
        if last_open:
            self.wizard_changed.emit()
        if then := wizard_state.then or wizard_state.run.draft.sequel:
            self.begin(then)

    def perform(self, intent: Intent) -> None:
        """Make a Move that asks nothing, or raise. It is for dialogs that show their own refusals."""
        intent = intent.pinned(self.campaign)
        self.about_to_act.emit()
        self._catch_up()
        if (step := perform(self.campaign, intent)).events:
            self._commit(step)

    @Slot()
    def save_notes(self) -> None:
        """Save what was typed in the sheets' notes and on pages. What fails is tried again later."""
        self.about_to_save_typing.emit()
        with self._reporting():
            if failures := self._try_notes():
                raise failures[0]

    def type_notes(self, who: int, text: str) -> None:
        """Put a text in a character's notes as if it had been typed there."""
        self.notes.texts[who] = text
        self.notes_typed.emit()
        self.save_notes()

    def unsaved_typing(self) -> tuple[list[Step], list[NotebookPage]]:
        """The notes and the pages that a copy of the campaign should get, since the file has not taken them."""
        self.about_to_save_typing.emit()
        return self.notes.steps(self.campaign), self.pages.unsaved()

    def write_page(self, page: NotebookPage, side: Side, text: str) -> None:
        """Save a new text for one side of a page. If that fails, the text is kept and tried again."""
        self.pages.write(page, side, text)
        self.save_notes()

    def change_page(self, before: NotebookPage, after: NotebookPage) -> bool:
        """Save a new page, or a page's new title, kind, audience, pin or deletion. False if that was refused."""
        self.about_to_save_typing.emit()
        self._try_notes()
        with self._reporting():
            self.pages.change(before, after)
            return True
        return False

    def erase_page(self, page: NotebookPage) -> None:
        with self._reporting():
            self.pages.erase(page)

    def _try_notes(self) -> list[Refusal | FileProblem]:
        failures = self.notes.save() + self.pages.save()
        if failures:
            self._retry.start()
        return failures

    @Slot(int, bytes)
    def set_portrait(self, who: int, picture: bytes) -> None:
        with self._reporting():
            self.begin(set_portrait(who, self.file.put_picture(picture)))

    def _commit(self, step: Step, *, merge: bool = False) -> None:
        self._announce(self.file.commit(step, merge=merge), only_added=True)

    @Slot()
    def undo(self) -> None:
        self.about_to_act.emit()
        with self._reporting():
            step = self.file.undo()
            self._announce(undone=True)
            self.step_undone.emit(step)

    @Slot()
    def redo(self) -> None:
        self.about_to_act.emit()
        with self._reporting():
            step = self.file.redo()
            self._announce()
            self.step_redone.emit(step)

    def _catch_up(self) -> Campaign:
        if self.file.reload():
            self._announce()
        # If the file was lost, it is now back with every step.
        self.rescue.drop()
        return self.campaign

    @Slot()
    def refresh(self) -> None:
        """Show what was written to the file from elsewhere."""
        with self._reporting():
            self.file.reload()
            self._announce()

    @Slot()
    def look_for_changes(self) -> None:
        """Refresh in silence, and report only a file that was replaced, since one that has gone may yet come back."""
        if isinstance(problem := self.loss(), problems.Replaced) and self.rescue.backup is None:
            self.report(problem)

    def _announce(self, step: Step | None = None, *, only_added: bool = False, undone: bool = False) -> None:
        before, self._announced = self._announced, self.campaign
        if before is not self.campaign:
            for work in self.notes.follow(before, self.campaign):
                self.work_left.emit(work)
            self.changed.emit(before, self.campaign)
        if self._announced_pages != self.file.page_saves:
            self._announced_pages = self.file.page_saves
            self.pages_changed.emit()
        self.journal_changed.emit(step if only_added else None)
        if step:
            self.step_made.emit(step)
        if self._wizard_states:
            self._rebase_wizards(undone=undone)

    def _rebase_wizards(self, *, undone: bool = False) -> None:
        closed: list[tuple[WizardState, Refusal]] = []
        for wizard_state in list(self._wizard_states):
            if ending := wizard_state.follow(self.campaign, undone=undone):
                why, work = ending
                if work.words:
                    self.work_left.emit(work)
                self._wizard_states.remove(wizard_state)
                closed.append((wizard_state, why))
        self.wizard_changed.emit()
        for one, why in closed:
            if aside := one.thrown_away():
                self._commit(aside)
            if one.holds_work or one.intent.entry_ids:
                self.refused.emit(why, None)
