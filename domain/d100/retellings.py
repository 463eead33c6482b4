"""How the story tells the d100 game's tests and fights. An attack is its outcome, and its hits are folded away."""

from collections.abc import Iterable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.d100.events import CriticalHit, TableRolled, TestRolled
from wyrdbook.domain.d100.fights.outcome import HitsLanded
from wyrdbook.domain.journal.retellings import BOOKKEEPING, DETAIL, RECOUNTED, TURNING, Retelling, Subject, retell
from wyrdbook.domain.journal.sentences import Clause
from wyrdbook.domain.journal.story import Result, clauses_of, result_of
from wyrdbook.domain.shared.retellings import retell_harm


@result_of.register
def _test_result(event: TestRolled) -> Result:
    attempt, roller = event.attempt, event.who or event.foe
    if attempt.success:
        return Result(attempt.roll, event.verdict, Tone.GOOD, roller, msg("passes the {test} test", test=attempt.title))
    return Result(attempt.roll, event.verdict, Tone.BAD, roller, msg("fails the {test} test", test=attempt.title))


@result_of.register
def _table_result(event: TableRolled) -> Result:
    return Result(event.total)


@clauses_of.register
def _table_row(event: TableRolled, campaign: Campaign) -> Iterable[Clause]:
    yield Clause(event.row_text, turning=event.magic is not None)


@clauses_of.register
def _critical_hit(event: CriticalHit, campaign: Campaign) -> Iterable[Clause]:
    """Name the table and the row, which the GM looks up. The rows of one burst share a sentence."""
    where, *row = event.describe(campaign)
    series = (event.target, event.type, event.part), msg("row {number}", number=event.level)
    yield Clause(where.text, tone=Tone.BAD, series=series)
    yield from (Clause(line.text) for line in row)


@clauses_of.register
def _hits(event: HitsLanded, campaign: Campaign) -> Iterable[Clause]:
    """Give the damage of hits that land on nobody here. The others are told by the Wounds that they take."""
    return () if event.target else (Clause(event.damage),)


retell_harm("foe.wounded", msg("loses %n Wound(s)"))
retell_harm("foe.mended", msg("regains %n Wound(s)"), heals=True)
retell(
    Retelling(msg("attacks {other} ({text})"), Subject.ACTOR, if_failed=msg("misses {other} ({text})"), fights=True),
    "attack.with",
)
retell(Retelling(msg("attacks {other}"), Subject.ACTOR, if_failed=msg("misses {other}"), fights=True), "attack.at")
retell(Retelling(msg("lands %n hit(s)"), Subject.ACTOR, counted=True), "attack.hit")
retell(Retelling(msg("rolls again"), Subject.WHO), "test.rerolled")
retell(Retelling(tone=Tone.MUTED, fights=True), "turn.begins", "turn.round")
retell(BOOKKEEPING, "turn.lost", "state.on", "attack.reloads", "cast.sustains", "cast.lets_go")
retell(TURNING, "status.bleeds_to_death", "fatigue.faints")
retell(DETAIL, "wounds.soaked", "wounds.endured", "attack.kind", "attack.replaced", "attack.rounds", "attack.furious")
retell(DETAIL, "test.forced", "opposed.announced")
RECOUNTED.add("award_experience")
