"""The notes that were typed on the sheets, until the campaign file has taken them."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.differences import both_edits, edited_stretch
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.drafts.work import NOTES, Words, Work
from wyrdbook.domain.shared.party import write_notes

LARGE_DELETION = 20


class UnsavedNotes:
    def __init__(self, latest: Callable[[], Campaign], commit: Callable[[Step, bool], object]) -> None:
        """Start empty. `latest` reads the campaign anew, and `commit` saves a step that may join the last undo."""
        self._latest, self._commit = latest, commit
        self.texts: dict[int, str] = {}
        """The typed text, by character. It stays here for as long as saving fails."""
        self.stuck: set[int] = set()
        """The characters whose notes could not be saved. Their text is kept as a draft."""

    def save(self) -> list[Refusal | FileProblem]:
        """Save each character's notes, and return the failures. One character's notes never hold up another's."""
        failures: list[Refusal | FileProblem] = []
        for who in list(self.texts):
            try:
                self._save(who)
                self.stuck.discard(who)
            except (Refusal, FileProblem) as failure:
                failures.append(failure)
                self.stuck |= {who} & self.texts.keys()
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

    def follow(self, before: Campaign, after: Campaign) -> list[Work]:
        """Keep both edits of notes that another writer changed meanwhile. Returns those whose character is gone."""
        orphans: list[Work] = []
        for who, typed in list(self.texts.items()):
            old, new = before.characters.get(who), after.characters.get(who)
            if new is None:
                orphans += filter(None, [self.work(who, before)])
                del self.texts[who]
                self.stuck.discard(who)
            elif old and new.notes not in (old.notes, typed):
                self.texts[who] = both_edits(old.notes, new.notes, typed)
        return orphans

    def steps(self, campaign: Campaign) -> list[Step]:
        """The steps that put the notes into a copy of the campaign. Those that no file can take stay drafts."""
        steps = []
        for who, text in self.texts.items():
            with suppress(Refusal):
                steps += [perform(campaign, write_notes(who, text))] if text != campaign.characters[who].notes else []
        return steps

    def work(self, who: int, campaign: Campaign) -> Work | None:
        """A character's unsaved notes as a draft, with the saved text from which they were begun."""
        if who not in self.texts or not (character := campaign.characters.get(who)):
            return None
        title, form = words(dotted(msg("Notes"), character.name)), {"who": who, "saved": character.notes}
        return Work(title=title, words=(Words("", self.texts[who]),), kind=NOTES, form=form)

    def merged(self, work: Work, campaign: Campaign) -> tuple[int, str]:
        """Whose notes a draft holds, and their text together with what has been written there since."""
        who, saved = msgspec.convert((work.form["who"], work.form["saved"]), tuple[int, str])
        if who not in campaign.characters:
            raise Refusal(msg("That character is no longer in the campaign."))
        now = self.texts.get(who, campaign.characters[who].notes)
        return who, work.text if now in (saved, work.text) else both_edits(saved, now, work.text)

    @staticmethod
    def has_saved(work: Work, campaign: Campaign) -> bool:
        """Whether the work is a character's notes that the campaign now holds."""
        who = work.form.get("who") if work.kind == NOTES else None
        return any(one.id == who and one.notes == work.text for one in campaign.characters.values())


def deletes_much(before: str, after: str) -> bool:
    """Whether an edit deletes enough to start an undo of its own, so that one Undo brings the text back."""
    start, end, _ = edited_stretch(before, after)
    return end - start >= min(LARGE_DELETION, max(len(before) / 2, 2))
