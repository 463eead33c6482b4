"""Words a row's effects in a few words, for a button or a cell."""

from collections.abc import Iterable

from wyrdbook.domain.core.messages import Message, Text, join, msg
from wyrdbook.domain.core.roll_table import PHENOMENA, RowEffects, RowReminder
from wyrdbook.domain.d100.adventurer import subject_name
from wyrdbook.domain.d100.fights.terms import STATE_NAMES, State
from wyrdbook.domain.d100.terms import SKILLS, Characteristic
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES

NEXT_TEST_ONLY = msg("It counts only in the next test")


def reminder_subjects(more: Iterable[str] = ()) -> dict[str, Text]:
    """Name the rolls that a reminder's bonus can be kept to."""
    keys = (*(on.value for on in Characteristic), *SKILLS, *more)
    return {key: subject_name(key) for key in keys if key != PHENOMENA} | {PHENOMENA: MAGIC_TABLES[PHENOMENA]}


def effects_in_brief(effects: RowEffects, *, ours: bool = False) -> Text:
    """The result is empty for effects that do nothing. The names in a row that is `ours` are translated."""
    status = STATE_NAMES[State(effects.status)] if effects.status else None
    if status and effects.rounds:
        status = msg("{status} (rounds: {amount})", status=status, amount=effects.rounds)
    scores = "/".join(on.upper() for on in effects.characteristics)
    name = effects.effect.name if effects.effect else ""
    parts = [
        msg("Wounds −{amount}", amount=_term(effects.wounds)) if effects.wounds else None,
        msg("Fatigue +{amount}", amount=_term(effects.fatigue)) if effects.fatigue else None,
        status,
        f"{scores} −{_term(effects.damage)}" if effects.damage else None,
        Message(name) if name and ours else name,
        _reminder_in_brief(effects.reminder, ours=ours) if effects.reminder else None,
        msg("passes out") if effects.passes_out else None,
        msg("Death") if effects.dies else None,
    ]
    return join(parts) if any(parts) else ""


def _reminder_in_brief(reminder: RowReminder, *, ours: bool) -> Text:
    name = Message(reminder.name) if ours else reminder.name
    return msg("{status} (rounds: {amount})", status=name, amount=reminder.rounds) if reminder.rounds else name


def _term(amount: str) -> str:
    return amount if amount.isalnum() else f"({amount})"
