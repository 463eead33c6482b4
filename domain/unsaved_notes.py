"""The notes that were typed on the sheets, until the campaign file has taken them."""

from collections.abc import Callable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.differences import both_edits, edited_stretch
from wyrdbook.domain.core.events import QUOTE, KeptSecret, Told
from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.journal import note
from wyrdbook.domain.shared.party import write_notes

LARGE_DELETION = 20
_LETTERS_IN_A_PART = MAX_TEXT_BYTES // 4


class UnsavedNotes:
    def __init__(self, latest: Callable[[], Campaign], commit: Callable[[Step, bool], object]) -> None:
        """`latest` reads the campaign anew. `commit` saves a step, and is told whether it may join the last undo."""
        self._latest, self._commit = latest, commit
        self.texts: dict[int, str] = {}
        """The typed text, by character. It stays here for as long as saving fails."""

    def save(self) -> list[Refusal | FileProblem]:
        """Save each character's notes, and return the failures. One character's notes never hold up another's."""
        failures: list[Refusal | FileProblem] = []
        for who in list(self.texts):
            try:
                self._save(who)
            except (Refusal, FileProblem) as failure:
                failures.append(failure)
        return failures

    def _save(self, who: int) -> None:
        campaign = self._latest()
        if who not in self.texts:
            return
        text, character = self.texts[who], campaign.characters.get(who)
        if not character or character.notes != text:
            step = perform(campaign, write_notes(who, text))
            self._commit(step, bool(character and not deletes_much(character.notes, text)))
        self.texts.pop(who, None)

    def follow(self, before: Campaign, after: Campaign) -> None:
        """Keep both edits of notes that another writer changed while they were being typed here."""
        for who, typed in self.texts.items():
            old, new = before.characters.get(who), after.characters.get(who)
            if old and new and new.notes not in (old.notes, typed):
                self.texts[who] = both_edits(old.notes, new.notes, typed)

    def steps(self, campaign: Campaign) -> list[Step]:
        """Steps that put all of the text into a copy. Notes past the limit become private notes in the journal."""
        steps = []
        for who, typed in self.texts.items():
            text = typed.encode(errors="replace").decode()
            if who in campaign.characters and len(text.encode()) <= MAX_TEXT_BYTES:
                steps += [perform(campaign, write_notes(who, text))] if text != campaign.characters[who].notes else []
                continue
            for start in range(0, len(text), _LETTERS_IN_A_PART):
                events = Told(saying=QUOTE, text=text[start : start + _LETTERS_IN_A_PART]), KeptSecret()
                steps.append(Step(action=note.id, events=events, session=campaign.session))
        return steps


def deletes_much(before: str, after: str) -> bool:
    """Whether an edit deletes enough to start an undo of its own, so that one Undo brings the text back."""
    start, end, _ = edited_stretch(before, after)
    return end - start >= min(LARGE_DELETION, max(len(before) / 2, 2))
