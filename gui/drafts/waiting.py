"""The drafts that no window is working on, and what can be done with one."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard, action_of
from wyrdbook.domain.drafts.store import SavedDraft, has_mark, read_draft
from wyrdbook.domain.drafts.work import NOTES, PAGE, WIZARD, Mark, Work
from wyrdbook.gui.drafts.draft_file import DraftFile
from wyrdbook.gui.drafts.keeper import DraftKeeper
from wyrdbook.gui.games import UIS


class Waiting(NamedTuple):
    work: Work
    time: float
    path: Path | None
    """None for a draft that could not be written, and is only in memory."""
    other_campaign: str = ""
    """The title of its campaign, if that is another one whose file is gone."""


class WaitingDrafts:
    """Finds, reopens and discards drafts. If a change raises a Refusal or a FileProblem, the draft stays."""

    def __init__(self, controller: CampaignController, keeper: DraftKeeper) -> None:
        self._controller, self._keeper = controller, keeper
        self.set_aside: list[Path] = []
        """The damaged files that were found."""

    def find(self) -> list[Waiting]:
        """The drafts to offer in this campaign, oldest first."""
        found = [one for path in drafts_folder().glob("*.json") if (one := self._look_at(DraftFile(path)))]
        unwritten = (Waiting(work, time.time(), None) for work in self._keeper.orphaned)
        return [*sorted(found, key=lambda one: one.time), *unwritten]

    def _look_at(self, file: DraftFile) -> Waiting | None:
        if not file.claim():
            return None
        try:
            draft = read_draft(file.path)
            if isinstance(draft, Path):
                self.set_aside.append(draft)
            if not isinstance(draft, SavedDraft):
                return None
            if not draft.fits(self._controller.file):
                gone = draft.campaign_is_gone()
                return Waiting(draft.work, draft.time, file.path, draft.campaign_title) if gone else None
            controller = self._controller
            if controller.notes.has_saved(draft.work, controller.campaign) or controller.pages.has_saved(draft.work):
                # A copy of the campaign has them, but the original may not.
                if draft.campaign == self._controller.file.identity or draft.campaign_is_gone():
                    file.remove()
                return None
            return Waiting(draft.work, draft.time, file.path)
        finally:
            file.release()

    def obstacle(self, draft: Waiting) -> Text:
        """Why the draft's form can't be opened; empty if it can."""
        try:
            self._opener(draft)
        except (Refusal, FileProblem) as problem:
            return problem.reason
        return ""

    def holds_roll(self, draft: Waiting, intent: Intent, *, covered: bool) -> bool:
        """Whether it holds dice that were thrown for this Move in the present Scene.

        While the GM's entries are `covered`, a draft with words or a secret doesn't count: it would be shown.
        """
        if draft.other_campaign or action_of(draft.work) != intent.action.id:
            return False
        now = self._controller.campaign
        try:
            wizard = self._wizard(draft.work)
            left_in = wizard.campaign
            wizard.rebase(now)
        except Refusal:
            return False
        if wizard.rolls_noted or (covered and (wizard.words or wizard.run.secret)):
            return False
        same_scene = (left_in.session, left_in.scene) == (now.session, now.scene)
        return same_scene and wizard.intent.same_move(intent) and wizard.thrown_away() is not None

    def take_up(self, draft: Waiting, window: QWidget) -> None:
        """Open the form again. Its old draft goes only once the new one has been written."""
        self._controller.about_to_act.emit()
        with self._claimed(draft) as remove:
            self._opener(draft)(window)
            if self._keeper.save() or draft.path is None:
                remove()

    def keep_as_note(self, draft: Waiting) -> None:
        with self._claimed(draft) as remove:
            self._controller.note_in_secret(draft.work.text)
            self._note_rolls(draft)
            remove()

    def discard(self, draft: Waiting) -> None:
        with self._claimed(draft) as remove:
            self._note_rolls(draft)
            remove()

    def _note_rolls(self, draft: Waiting) -> None:
        """Records a discarded draft's dice in the journal, as Cancel does."""
        if draft.work.kind == WIZARD and not draft.other_campaign:
            try:
                wizard = self._wizard(draft.work)
            except Refusal:
                return
            self._controller.note_thrown_away(wizard)

    @contextmanager
    def _claimed(self, draft: Waiting) -> Iterator[Callable[[], None]]:
        """Gives a function that removes the draft."""
        orphaned = self._keeper.orphaned
        if draft.path is None and draft.work in orphaned:
            yield lambda: orphaned.remove(draft.work) if draft.work in orphaned else None
            return
        file = DraftFile(draft.path)
        try:
            if not (file.claim() and file.path.exists()):
                raise Refusal(msg("This draft has been moved, or taken up in another window."))
            yield file.remove
        finally:
            file.release()

    def _opener(self, draft: Waiting) -> Callable[[QWidget], object]:
        """A function that opens the form over a window. Raises a Refusal if the form can't be opened."""
        controller, work = self._controller, draft.work
        if draft.other_campaign:
            raise Refusal(msg("It was written in “{campaign}”, whose file is gone.", campaign=draft.other_campaign))
        if not work.kind:
            raise Refusal(msg("The campaign changed, and the Move ended without asking for this."))
        if work.kind == WIZARD:
            wizard = self._wizard(work)
            wizard.rebase(controller.campaign)
            return lambda _: controller.resume(wizard)
        try:
            if work.kind == NOTES:
                who, text = controller.notes.merged(work, controller.campaign)
                return lambda _: controller.type_notes(who, text)
            if work.kind == PAGE:
                return partial(self._type_on_page, controller.pages.reopener(work))
            editors = {kind: reopen for ui in UIS.values() for kind, reopen in ui.editors().items()}
            return editors[work.kind](controller, work.form)
        except (msgspec.ValidationError, LookupError):
            raise Refusal(msg("This version of Wyrdbook can't open it.")) from None

    def _type_on_page(self, put_back: Callable[[], str], window: QWidget) -> None:
        title = put_back()
        self._controller.save_notes()
        self._controller.page_wanted.emit(title)

    def _wizard(self, work: Work) -> RecordedWizard:
        controller = self._controller

        @cache
        def state_at(mark: Mark) -> Campaign:
            """Finds the campaign's state at a step, or its present state if the file has never been in that one."""
            past = mark != controller.mark() and has_mark(controller.file, mark)
            return controller.file.state_after(mark.step) if past else controller.campaign

        return RecordedWizard.reopen(work, controller.generator, state_at, controller.mark, controller.file)
