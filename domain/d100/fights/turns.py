"""Initiative, rounds and turns, and what falls due in them."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status, Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Move, Number, Page, Roll, YesNo, ask, throw
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor, record_roll
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT, pay_for_boosts
from wyrdbook.domain.d100.fights.fighters import combatants, fighter
from wyrdbook.domain.d100.fights.hits import fall
from wyrdbook.domain.d100.fights.statuses import afflict, end_statuses, mark_foes_step, place_in_order
from wyrdbook.domain.d100.fights.terms import STATE_NAMES, UNTIL_NEXT_TURN, DamageType, Location, State
from wyrdbook.domain.d100.party import Affliction, Reminder
from wyrdbook.domain.d100.sayings import (
    BLEEDING_HOLDS,
    BLEEDS_TO_DEATH,
    BLOOD_LOSS,
    BURNS,
    INITIATIVE,
    NO_TURN,
    ROUND,
    STATE_SAYINGS,
    TURN,
    TURN_LOST,
)
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import add_fatigue
from wyrdbook.domain.d100.skill_tests.single import find_skill, plan_test
from wyrdbook.domain.d100.skill_tests.traits import situations_question, traits_in_situation
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS, whole_test
from wyrdbook.domain.d100.table_rows.reminders import REMINDERS, end_reminders, rounds_left
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.dice.formula import dice
from wyrdbook.domain.fate.pool import boost_question
from wyrdbook.domain.shared.foes import find_foe, is_foe
from wyrdbook.domain.shared.harm import DIED, apply_damage, can_be_harmed
from wyrdbook.domain.shared.people import is_in_scene

INITIATIVE_SET = saying(
    "initiative.set", msg("{other} now has initiative {number}"), msg("{other} has a new place in the order")
)
INITIATIVE_SHARED = saying("initiative.shared", msg("{other} acts together with the rest of their kind"))
_WORST_BLEEDING = 5
_STAKES = {
    (State.PINNED, Characteristic.W): msg("A Willpower test: a success ends it."),
    (State.ON_FIRE, Characteristic.W): msg("A Willpower test: a failure loses the turn."),
    (State.ON_FIRE, Characteristic.A): msg("An Agility test at −20: a success puts the fire out."),
    (State.BLEEDING, Characteristic.I): msg("A Medicae test at −10: a success stops the bleeding."),
}


def passes_status_test(
    draft: Draft, who: int, state: State, on: Characteristic, skill: str = "", modifier: int = 0
) -> Asking[bool]:
    one = fighter(draft, who)
    title, boost = (
        dotted(STATE_NAMES[state], one.name),
        replace(boost_question(draft.campaign, one, BOOST_PROMPT), who=who),
    )
    situations = replace(situations_question(one), who=who)
    answers = yield from ask(Page(title, (boost, situations), _STAKES[state, on], sets_up_roll=True))
    pay_for_boosts(draft, who, answers[boost])
    known = find_skill(one, skill) if skill else None
    traits = traits_in_situation(one, on, known, answers[situations])
    plan = plan_test(draft.campaign, one, on, known, traits, modifier=modifier, boosts=answers[boost])
    return (yield from whole_test(draft, title, plan)).success


def _roll_for(draft: Draft, who: int, state: State, purpose: str, stakes: Text, modifier: int = 0) -> Asking[int]:
    title, formula = dotted(STATE_NAMES[state], draft.campaign.name_of(who)), dice(1, 10, modifier)
    (faces,) = yield from throw(title, Roll(formula, title, stakes), name=f"{state} {who}")
    return record_roll(draft, NOBODY, formula, faces, Factor(saying=purpose), who)


def _is_up(draft: Draft, who: int) -> bool:
    """Whether someone takes their turn. Ruling: the unconscious don't, nor a foe who is down."""
    return fighter(draft, who).status is Status.UP


def _end_turn(draft: Draft, who: int) -> Move:
    """Do what is due at the end of someone's turn, whether or not they took it."""
    states = draft.campaign.d100.states_of(who)
    if (
        State.PINNED in states
        and _is_up(draft, who)
        and (yield from passes_status_test(draft, who, State.PINNED, Characteristic.W))
    ):
        end_statuses(draft, who, lambda one: one.state is State.PINNED)
    if State.ON_FIRE in states:
        burn = yield from _roll_for(draft, who, State.ON_FIRE, BURNS, msg("The fire's damage ignores armor."))
        hit = Hit(burn, penetration=MAX_NUMBER, location=Location.TORSO, damage_type=DamageType.ENERGY)
        yield from apply_damage(draft, who, hit)
        if not is_foe(draft, who):
            add_fatigue.rule(draft, who, 1)
    if bleeding := states.get(State.BLEEDING):
        stakes = msg("6 or more changes nothing, 1–5 adds a level of blood loss, and 0 or less is death.")
        total = yield from _roll_for(draft, who, State.BLEEDING, STATE_SAYINGS[State.BLEEDING], stakes, -bleeding.level)
        if total <= 0:
            fall(draft, who, BLEEDS_TO_DEATH)
        elif total <= _WORST_BLEEDING:
            afflict(draft, who, replace(bleeding, level=bleeding.level + 1))
            draft.tell(BLOOD_LOSS, other=who, number=bleeding.level + 1, tone=Tone.BAD)
        else:
            draft.tell(BLEEDING_HOLDS, other=who, tone=Tone.MIXED)


@action(msg("Initiative"), asks={**REROLL_FIELDS, "boost": int | dict, "together": bool}, in_session=True)
def roll_initiative(draft: Draft) -> Move:
    """Roll everyone's initiative and start round 1. A timed status keeps the rounds that it has left."""
    if not (around := combatants(draft.campaign)):
        raise Refusal(msg("No d100 character is at the table."))
    together = YesNo("together", msg("Foes of one kind share a roll"), False, suggested=True)
    alike = len(_rolling_groups(draft.campaign, [one.id for one in around], together=True)) < len(around)
    shared = alike and (yield from ask(Page(msg("Initiative"), (together,), sets_up_roll=True)))[together]
    draft.change(NOBODY, "d100.together", shared, quiet=True)
    draft.overwrite(NOBODY, "initiative", {})
    yield from take_places(draft, [one.id for one in around])
    order, fight = [who for who in draft.campaign.initiative if can_be_harmed(draft, who)], draft.campaign.d100
    for who, own in fight.afflictions.items():
        for one in own:
            if one.last_round and fight.round > 1:
                afflict(draft, who, replace(one, last_round=max(one.last_round - fight.round, 0) + 1))
    for index, kept in enumerate(fight.reminders):
        if kept.last_round and fight.round > 1:
            draft.put_entry(NOBODY, REMINDERS, index, replace(kept, last_round=rounds_left(draft.campaign, kept) + 1))
    for path, value in (("round", 1), ("acted", ()), ("reacted", ())):
        draft.change(NOBODY, f"d100.{path}", value, quiet=True)
    first = next((who for who in order if State.SURPRISED not in fight.states_of(who)), order[-1] if order else NOBODY)
    yield from _give_turn(draft, first)
    draft.result["order"] = [draft.campaign.name_of(who) for who in order]


def _rolling_groups(campaign: Campaign, people: Sequence[int], *, together: bool) -> list[list[int]]:
    """Sort people into those who make one initiative roll: each alone or, if `together`, foes of a kind as one."""
    kinds = {foe.id: (foe.kind, foe.agility_bonus) for foe in campaign.foes if foe.kind and together}
    groups: dict[object, list[int]] = {}
    for who in people:
        groups.setdefault(kinds.get(who, who), []).append(who)
    return list(groups.values())


def _put_in_order(draft: Draft, totals: dict[int, int]) -> None:
    """Store everyone's initiative, the highest first. A tie goes to the higher Agility."""
    agility = {one.id: fighter(draft, one.id).value(Characteristic.A) for one in combatants(draft.campaign)}
    order = sorted(totals, key=lambda who: (-totals[who], -agility.get(who, 0)))
    draft.overwrite(NOBODY, "initiative", {who: totals[who] for who in order})


def take_places(draft: Draft, newcomers: Sequence[int], purpose: str = "") -> Move:
    """Roll initiative for newcomers and put them in the order. It is 1d10 + A.b.

    `purpose` names the rolls in a step that is about something else.
    """
    groups = {
        group[0]: group for group in _rolling_groups(draft.campaign, newcomers, together=draft.campaign.d100.together)
    }
    rolls = {}
    for who, group in groups.items():
        one = fighter(draft, who)
        name = f"{find_foe(draft, who)[1].kind} ×{len(group)}" if len(group) > 1 else one.name
        rolls[who] = Roll(dice(1, 10, one.bonus(Characteristic.A)), name)
    thrown = dict(zip(rolls, (yield from throw(msg("Initiative"), *rolls.values(), name="initiative")), strict=True))
    totals = {each: roll.formula.total(thrown[who]) for who, roll in rolls.items() for each in groups[who]}
    _put_in_order(draft, draft.campaign.initiative | totals)
    for who in (who for who in draft.campaign.initiative if who in rolls):
        record_roll(draft, NOBODY, rolls[who].formula, thrown[who], Factor(saying=purpose), who)
    for who in (who for who, group in groups.items() if len(group) > 1):
        draft.tell(INITIATIVE_SHARED, other=who, tone=Tone.MUTED)
    _drop_those_who_left(draft)


@action(msg("Initiative"))
def set_initiative(draft: Draft, who: Target, together: bool = False) -> Move:
    """Give someone a place in the order by hand. With `together`, those of their kind who share it move too.

    Whoever has had a turn in this round gets no second one by it, and nobody loses theirs.
    """
    campaign, one = draft.campaign, fighter(draft, who)
    if not is_in_scene(campaign, who):
        raise Refusal(msg("{name} is not in the Scene.", name=one.name))
    now = campaign.initiative.get(who)
    question = Number("value", msg("Initiative"), suggested=now)
    value = (yield from ask(Page(one.name, (question,), button=msg("Save"))))[question]
    level = [other.id for other in combatants(campaign) if campaign.initiative.get(other.id) == now]
    moved = next((group for group in _rolling_groups(campaign, level, together=together) if who in group), [who])
    mark_foes_step(draft, who)
    _put_in_order(draft, campaign.initiative | dict.fromkeys(moved, value))
    for each in moved:
        draft.tell(INITIATIVE_SET, other=each, number=value, tone=Tone.MUTED)


def _give_turn(draft: Draft, who: int) -> Move:
    """Give the turn to someone or, if they take none, to the next who does. With nobody up, it stops at each place."""
    while who:
        _reach_place(draft, who)
        if _is_up(draft, who) or not any(_is_up(draft, one.id) for one in combatants(draft.campaign)):
            break
        if not is_foe(draft, who):
            draft.tell(NO_TURN, other=who, tone=Tone.MUTED)
        who = yield from _move_on(draft)
    yield from _begin_turn(draft, who)


def _move_on(draft: Draft) -> Asking[int]:
    """End the present turn, and return whose place comes next, in this round or in a new one."""
    campaign, ending = draft.campaign, draft.campaign.d100.turn
    who = _next_up(draft)
    if any(one.id == ending for one in combatants(campaign)):
        yield from _end_turn(draft, ending)
    _run_out(draft, lambda one: one.began_with == ending)
    if who and not can_be_harmed(draft, who):
        who = _next_up(draft)
    if not who or not campaign.d100.round:
        yield from _new_round(draft)
        who = _next_up(draft)
    return who


def _reach_place(draft: Draft, who: int) -> None:
    """Come to someone's place in the order, which brings their Reaction back and ends what lasted until then."""
    fight, here, order = draft.campaign.d100, place_in_order(draft, who), list(draft.campaign.initiative)

    def is_passed(one: Affliction | Reminder) -> bool:
        if one.began_with in order:
            return who in order[order.index(one.began_with) + 1 :]
        return bool(one.began_at and here and one.began_at >= here)

    _run_out(draft, is_passed)
    draft.change(NOBODY, "d100.turn", who, quiet=True)
    draft.change(NOBODY, "d100.acted", (*fight.acted, who), quiet=True)
    draft.change(NOBODY, "d100.reacted", tuple(other for other in fight.reacted if other != who), quiet=True)
    end_statuses(draft, who, lambda one: one.state in UNTIL_NEXT_TURN)


def _begin_turn(draft: Draft, who: int) -> Move:
    draft.change(NOBODY, "d100.turn", who, quiet=True)
    draft.result.update(round=draft.campaign.d100.round, turn=draft.campaign.name_of(who) or None)
    takes_it, states = bool(who) and _is_up(draft, who), draft.campaign.d100.states_of(who)
    if who:
        draft.tell(TURN if takes_it else NO_TURN, other=who)
    if takes_it and (
        State.STUNNED in states
        or (
            State.ON_FIRE in states and not (yield from passes_status_test(draft, who, State.ON_FIRE, Characteristic.W))
        )
    ):
        draft.tell(TURN_LOST, other=who, tone=Tone.MIXED)
    _drop_those_who_left(draft)


def _drop_those_who_left(draft: Draft) -> None:
    """Take out of the order anyone who left while the dice that placed them waited in a wizard."""
    campaign = draft.campaign
    here = {one.id for one in (*campaign.party, *campaign.npcs_in_scene)} | {foe.id for foe in campaign.foes}
    order = {who: total for who, total in draft.campaign.initiative.items() if who in here}
    draft.change(NOBODY, "initiative", order, quiet=True)


def _run_out(draft: Draft, is_passed: Callable[[Affliction | Reminder], bool]) -> None:
    """End the statuses and reminders that have run out. `is_passed` tells whether this round is past one's place."""
    fight = draft.campaign.d100

    def is_over(one: Affliction | Reminder) -> bool:
        return 0 < one.last_round <= fight.round and (one.last_round < fight.round or is_passed(one))

    for who in [who for who, own in fight.afflictions.items() if any(map(is_over, own))]:
        end_statuses(draft, who, is_over, told=who in draft.campaign.characters or is_foe(draft, who))
    end_reminders(draft, is_over)


def _new_round(draft: Draft) -> Move:
    fight = draft.campaign.d100
    _run_out(draft, lambda one: True)
    for who in [who for who in fight.afflictions if State.SURPRISED in fight.states_of(who)]:
        end_statuses(draft, who, lambda one: one.state is State.SURPRISED)
    draft.change(NOBODY, "d100.round", fight.round + 1, quiet=True)
    draft.change(NOBODY, "d100.acted", (), quiet=True)
    draft.tell(ROUND, number=fight.round + 1)
    if newcomers := [one.id for one in combatants(draft.campaign) if one.id not in draft.campaign.initiative]:
        yield from take_places(draft, newcomers, INITIATIVE)


def _next_up(draft: Draft) -> int:
    """Find the first in the order who is yet to act in this round. The surprised skip the first round."""
    campaign, fight = draft.campaign, draft.campaign.d100
    waiting = {one.id for one in combatants(campaign)} - set(fight.acted)
    return next(
        (who for who in campaign.initiative if who in waiting and State.SURPRISED not in fight.states_of(who)), NOBODY
    )


@action(
    msg("Next Turn"),
    asks={**REROLL_FIELDS, "boost": int | dict},
    in_session=True,
    passes_time=True,
    lapses=msg("The fight is over."),
    retitled={DIED: msg("Death")},
)
def next_turn(draft: Draft) -> Move:
    campaign = draft.campaign
    if not (campaign.initiative and combatants(campaign)):
        raise Refusal(msg("Roll initiative first."), way_out=Offer(roll_initiative.title, roll_initiative()))
    yield from _give_turn(draft, (yield from _move_on(draft)))
