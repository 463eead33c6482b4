"""Statuses in a fight, such as Prone or Bleeding, and what they do to tests."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import FoeActed, Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Number, Option
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.d100.adventurer import Skill
from wyrdbook.domain.d100.fights.fighters import combatants, fighter
from wyrdbook.domain.d100.fights.terms import ONLY_OF_FOES, STATE_NAMES, UNTIL_NEXT_TURN, State
from wyrdbook.domain.d100.party import Affliction
from wyrdbook.domain.d100.sayings import STATE_OFF, STATE_ON, STATE_SAYINGS
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.shared.foes import is_foe

_ON_TESTS = {
    State.PRONE: {"ws": -20, "dodge": -20, "stealth": 20},
    State.BLIND: {"ws": -30},
    State.PINNED: {"bs": -20},
    State.CAREFUL: {"dodge": 10, "parry": 10},
}
ROUNDS = Number("rounds", msg("For how many rounds"), 0, low=0, help=msg("0 if it lasts until it is ended"))


def status_factors(campaign: Campaign, who: int, on: Characteristic, skill: Skill | None) -> Iterator[Factor]:
    for state, one in campaign.d100.states_of(who).items():
        changes = _ON_TESTS.get(state, {"t": -5 * one.level})
        if amount := changes.get(on, 0) + changes.get(skill.id if skill else "", 0):
            yield Factor(saying=STATE_SAYINGS[state], amount=amount)


def _store(draft: Draft, who: int, own: tuple[Affliction, ...]) -> None:
    others = {other: theirs for other, theirs in draft.campaign.d100.afflictions.items() if other != who}
    draft.change(NOBODY, "d100.afflictions", others | ({who: own} if own else {}), quiet=True)


def afflict(draft: Draft, who: int, fresh: Affliction) -> None:
    _store(draft, who, tuple((draft.campaign.d100.states_of(who) | {fresh.state: fresh}).values()))


def mark_foes_step(draft: Draft, who: int) -> None:
    """Make a foe the actor of a step that is about them alone, so that it stays hidden with them."""
    if is_foe(draft, who):
        draft.record(FoeActed(foe=who))


def place_in_order(draft: Draft, who: int) -> tuple[int, int] | None:
    """Someone's initiative and Agility, by which the order is sorted, or None if they aren't in it."""
    if who not in draft.campaign.initiative or all(one.id != who for one in combatants(draft.campaign)):
        return None
    return draft.campaign.initiative[who], fighter(draft, who).value(Characteristic.A)


def give_status(
    draft: Draft, who: int, state: State, rounds: int = 0, *, shortens: bool = False, for_scene: bool = False
) -> None:
    """Give someone a status. One of N rounds ends N rounds later, at the end of the turn in which it began.

    If they have it already, the later end holds, unless this one `shortens` it.
    """
    fight = draft.campaign.d100
    old, last_round = fight.states_of(who).get(state), rounds and max(fight.round, 1) + rounds
    if not old or shortens or not last_round or 0 < old.last_round <= last_round:
        fresh = replace(old or Affliction(state=state), last_round=last_round, began_with=fight.turn)
        fresh = replace(fresh, for_scene=for_scene and (not old or old.for_scene or bool(old.last_round)))
        afflict(draft, who, replace(fresh, began_at=place_in_order(draft, fight.turn) if last_round else None))
    draft.tell(STATE_ON, other=who, term=STATE_SAYINGS[state], tone=Tone.MIXED)


def end_statuses(draft: Draft, who: int, ends: Callable[[Affliction], bool], *, told: bool = True) -> None:
    own = draft.campaign.d100.afflictions.get(who, ())
    _store(draft, who, tuple(one for one in own if not ends(one)))
    for one in own:
        if told and ends(one) and one.state not in UNTIL_NEXT_TURN:
            draft.tell(STATE_OFF, other=who, term=STATE_SAYINGS[one.state], tone=Tone.MUTED)


def status_options(*, of_foe: bool) -> tuple[Option[State], ...]:
    left_out = (*UNTIL_NEXT_TURN, *(() if of_foe else ONLY_OF_FOES))
    return tuple(Option(state, name) for state, name in STATE_NAMES.items() if state not in left_out)
