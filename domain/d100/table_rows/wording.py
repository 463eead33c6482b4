"""Words a row's effects in a few words, for a button or a cell."""

from wyrdbook.domain.core.messages import Message, Text, join, msg
from wyrdbook.domain.core.roll_table import RowEffects
from wyrdbook.domain.d100.fights.terms import STATE_NAMES, State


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
        msg("passes out") if effects.passes_out else None,
        msg("Death") if effects.dies else None,
    ]
    return join(parts) if any(parts) else ""


def _term(amount: str) -> str:
    return amount if amount.isalnum() else f"({amount})"
