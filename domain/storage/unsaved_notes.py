"""Typed notes that the campaign file has not taken yet."""

from collections.abc import Mapping

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.differences import edited_stretch
from wyrdbook.domain.core.events import QUOTE, KeptSecret, Told
from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.journal import note
from wyrdbook.domain.shared.party import write_notes

LARGE_DELETION = 20
_LETTERS_IN_A_PART = MAX_TEXT_BYTES // 4


def deletes_much(before: str, after: str) -> bool:
    """Such an edit starts an undo of its own, so that one Undo brings the text back."""
    start, end, _ = edited_stretch(before, after)
    return end - start >= min(LARGE_DELETION, max(len(before) / 2, 2))


def steps_for(campaign: Campaign, notes: Mapping[int, str]) -> list[Step]:
    """Steps that keep all of the text. Notes past the limit become private notes in the journal, part by part."""
    steps = []
    for who, typed in notes.items():
        text = typed.encode(errors="replace").decode()
        if who in campaign.characters and len(text.encode()) <= MAX_TEXT_BYTES:
            steps += [perform(campaign, write_notes(who, text))] if text != campaign.characters[who].notes else []
            continue
        for start in range(0, len(text), _LETTERS_IN_A_PART):
            events = Told(saying=QUOTE, text=text[start : start + _LETTERS_IN_A_PART]), KeptSecret()
            steps.append(Step(action=note.id, events=events, session=campaign.session))
    return steps
