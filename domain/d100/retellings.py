"""How the story tells the d100 game's tests and fights. An attack is its outcome, and its hits are folded away."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Told, Tone
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.public_state import SOMEONE
from wyrdbook.domain.d100.events import CriticalHit, TableRolled, TestRolled
from wyrdbook.domain.d100.fights.outcome import HitsLanded
from wyrdbook.domain.d100.fights.terms import DAMAGE_TYPE_NAMES
from wyrdbook.domain.journal.retellings import (
    BOOKKEEPING,
    DETAIL,
    FOLDED_ROLLS,
    RECOUNTED,
    TALLIES,
    TOLD_IN_FULL,
    TURNING,
    Retelling,
    Subject,
    retell,
)
from wyrdbook.domain.journal.sentences import GAINS, Clause
from wyrdbook.domain.journal.story import TOLD_BY, Result, clauses_of, result_of
from wyrdbook.domain.shared.retellings import retell_harm

BODY_PARTS = {
    "head": msg("to the head"),
    "torso": msg("to the body"),
    "arm": msg("to the arm"),
    "leg": msg("to the leg"),
}
_STATES = {
    "prone": msg("is knocked down"),
    "stunned": msg("is stunned"),
    "blind": msg("is blinded"),
    "pinned": msg("is pinned down"),
    "bleeding": msg("starts to bleed"),
    "on_fire": msg("catches fire"),
    "surprised": msg("is caught by surprise"),
}

_AT_SOMEONE = {
    "attacks {other} ({text})": msg("attacks someone ({text})"),
    "misses {other} ({text})": msg("misses someone ({text})"),
    "attacks {other}": msg("attacks someone"),
    "misses {other}": msg("misses someone"),
}


@result_of.register
def _test_result(event: TestRolled) -> Result:
    attempt, roller = event.attempt, event.who or event.foe
    passes, fails = msg("passes the {test} test", test=attempt.title), msg("fails the {test} test", test=attempt.title)
    if not roller:
        passes, fails = msg("The opponent passes their test."), msg("The opponent fails their test.")
    tone, deed = (Tone.GOOD, passes) if attempt.success else (Tone.BAD, fails)
    return Result(attempt.roll, event.verdict, tone, roller, deed, factors=event.factors)


@result_of.register
def _table_result(event: TableRolled) -> Result:
    return Result(event.total)


@clauses_of.register
def _table_row(event: TableRolled, campaign: Campaign) -> Iterable[Clause]:
    yield Clause(event.row_text, turning=event.magic is not None)


@clauses_of.register
def _critical_hit(event: CriticalHit, campaign: Campaign) -> Iterable[Clause]:
    """Give what the GM needs to look the row up. A burst's further rows in the same table are told more briefly."""
    kind, part = DAMAGE_TYPE_NAMES[event.type], BODY_PARTS.get(event.part, event.part)
    deed = msg("takes a critical hit {part} ({kind}, row {number})", part=part, kind=kind, number=event.level)
    series = (event.type, event.part), msg("another (row {number})", number=event.level)
    yield Clause(deed, event.target, campaign.name_of(event.target), True, Tone.BAD, series=series)
    yield from [Clause(event.text)] if event.text else []


@clauses_of.register
def _hits(event: HitsLanded, campaign: Campaign) -> Iterable[Clause]:
    """Give the damage of hits that land on nobody here. The others are told by the Wounds that they take."""
    return () if event.target else (Clause(event.damage),)


def _attack(event: Told, campaign: Campaign, clauses: Iterable[Clause]) -> Iterable[Clause]:
    """Word an attack on a hidden target apart, since Russian sets a target's name in quotes."""
    is_hidden = campaign.name_of(event.other) == as_user_text(SOMEONE)
    for clause in clauses:
        wording = _AT_SOMEONE.get(clause.text.source) if is_hidden and isinstance(clause.text, Message) else None
        yield replace(clause, text=event.worded(wording, campaign)) if wording else clause


TOLD_BY.update({"attack.with": _attack, "attack.at": _attack})
GAINS.update(
    (gain.source, gain.hint)
    for gain in (
        msg("is stunned", hint="after another gain"),
        msg("gains {number} Fatigue", hint="after another gain"),
        msg("now has the effect “{text}”", hint="after another gain"),
    )
)
FOLDED_ROLLS.add("state.bleeding")
retell_harm("foe.wounded", msg("loses %n Wound(s)"))
retell_harm("foe.mended", msg("regains %n Wound(s)"), heals=True)
retell(
    Retelling(msg("attacks {other} ({text})"), Subject.ACTOR, if_failed=msg("misses {other} ({text})"), fights=True),
    "attack.with",
)
retell(Retelling(msg("attacks {other}"), Subject.ACTOR, if_failed=msg("misses {other}"), fights=True), "attack.at")
retell(Retelling(msg("lands %n hit(s)"), Subject.ACTOR, if_one=msg("hits"), counted=True), "attack.hit")
retell(Retelling(msg("rolls again"), Subject.WHO), "test.rerolled")
retell(Retelling(tone=Tone.MUTED, fights=True), "turn.begins", "turn.round")
for _state, _deed in _STATES.items():
    retell(Retelling(_deed, Subject.OTHER, Tone.MUTED), f"state.{_state}")
retell(Retelling(tone=Tone.MUTED, by_term=True), "state.on")
retell(Retelling(msg("tames the magic"), Subject.ACTOR), "table.tamed")
retell(Retelling(msg("The power stirs up Phenomena.")), "cast.phenomena")
retell(BOOKKEEPING, "turn.lost", "attack.reloads", "cast.sustains", "cast.lets_go")
retell(Retelling(msg("bleeds to death"), Subject.WHO, turning=True), "status.bleeds_to_death")
retell(TURNING, "fatigue.faints")
retell(DETAIL, "wounds.soaked", "wounds.endured", "attack.kind", "attack.replaced", "attack.rounds", "attack.furious")
retell(DETAIL, "test.forced", "opposed.announced", "wounds.back_to_zero")
RECOUNTED.add("award_experience")
TOLD_IN_FULL.add("catch_up_adventurer")
TALLIES["refund_advance experience"] = lambda n: msg("gets {number} experience back", number=n)
