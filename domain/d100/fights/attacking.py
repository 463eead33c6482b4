"""The attack: its set-up, its test, and the target's Dodge or Parry."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status, Target, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.entry_ids import place_of
from wyrdbook.domain.core.events import QUOTE, FoeActed, Tone
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import dotted, msg, signed
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import (
    Answers,
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Question,
    YesNo,
    ask,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import ADVANTAGE, DISADVANTAGE, Factor
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Attempt, LastAttack
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import PlannedTest
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT, pay_for_boosts
from wyrdbook.domain.d100.fights.fighters import fighter
from wyrdbook.domain.d100.fights.hits import land_hits
from wyrdbook.domain.d100.fights.statuses import afflict, end_statuses, status_factors
from wyrdbook.domain.d100.fights.terms import (
    CALLED_SHOTS,
    CIRCUMSTANCES,
    JAMS_FROM,
    LOCATION_NAMES,
    MODES,
    RANGES,
    UNTIL_NEXT_TURN,
    Location,
    State,
    WeaponClass,
    location_of,
    rates_of,
)
from wyrdbook.domain.d100.party import Affliction
from wyrdbook.domain.d100.sayings import (
    AIMED_AT,
    ATTACKS,
    CALLED,
    CANCELLED,
    CIRCUMSTANCE_SAYINGS,
    CRITICAL_ROLL,
    JAMS,
    MODE_SAYINGS,
    RANGE_SAYINGS,
    RELOADS,
    ROUNDS_LEFT,
    STATE_SAYINGS,
)
from wyrdbook.domain.d100.skill_tests.judging import chance_with_reroll
from wyrdbook.domain.d100.skill_tests.single import (
    DIFFICULTY,
    find_skill,
    outcome_of,
    picked_traits,
    plan_test,
    standing_traits,
    traits_question,
    unconscious_warning,
)
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS, offer_reroll, throw_test, whole_test
from wyrdbook.domain.d100.terms import SKILLS, Characteristic
from wyrdbook.domain.dice.odds import percent
from wyrdbook.domain.fate.pool import boost_question
from wyrdbook.domain.shared.entry_forms import character_options, entry_to_edit, pick_character
from wyrdbook.domain.shared.foes import is_beaten, is_foe
from wyrdbook.domain.shared.harm import can_be_harmed

_NO_DEFENCE = "none"
_DEFENCE_FIELDS = {"defence": str, "defence_boost": int, "defence_modifier": int, "defence_reroll": bool | str}


def _has_mode(arm: Arm, key: str) -> bool:
    rate = MODES[key].rate
    if rate is None:
        return arm.weapon_class is not WeaponClass.RANGED
    return arm.weapon_class is not WeaponClass.MELEE and rates_of(arm.rof)[rate] > 0


def _usual_test(arm: Arm) -> Characteristic:
    return Characteristic.BS if arm.weapon_class is WeaponClass.RANGED else Characteristic.WS


def _mode_question(arm: Arm, last: LastAttack | None) -> Pick[str]:
    """Ask for the mode of attack. A script may name any mode, and is then told why the weapon can't do it."""
    options = tuple(
        Option(
            key,
            mode.name,
            aside=dotted(signed(mode.modifier), msg("full action") if mode.full_action else None),
            hidden=not _has_mode(arm, key),
        )
        for key, mode in MODES.items()
    )
    own = [option.value for option in options if not option.hidden] or ["single"]
    return Pick(
        "mode", msg("Mode"), own[0], suggested=last.mode if last and last.mode in own else None, options=options
    )


def _target_question(draft: Draft, who: int, last: LastAttack | None) -> Pick[int]:
    """Ask for the target. The other side is listed first, and in it those who still stand."""
    foe = is_foe(draft, who)
    around: list[Adventurer | Foe] = [
        *(one for one in draft.campaign.party if isinstance(one, Adventurer)),
        *(f for f in draft.campaign.foes if f.game == "d100"),
    ]
    beaten = {one.id for one in draft.campaign.foes if is_beaten(one)}
    others = sorted(
        (one for one in around if one.id != who and getattr(one, "alive", True)),
        key=lambda one: (isinstance(one, Adventurer) != foe, one.id in beaten),
    )
    pick = pick_character(
        "target",
        msg("Target", hint="of a blow"),
        (*character_options(others), Option(NOBODY, msg("Just roll"))),
        NOBODY,
    )
    opposed = others[0].id if others and isinstance(others[0], Adventurer) == foe else None
    again = last.target if last and pick.option(last.target) and last.target not in beaten else None
    return replace(pick, suggested=opposed if again is None else again)


def _circumstances(arm: Arm) -> PickMany[str]:
    def option(key: str) -> Option[str]:
        name, *amounts = CIRCUMSTANCES[key]
        own = amounts if arm.weapon_class is None else [amounts[arm.weapon_class is WeaponClass.RANGED]]
        return Option(key, name, aside=" / ".join(dict.fromkeys(map(signed, filter(None, own)))), hidden=not any(own))

    return PickMany("circumstances", "", (), options=tuple(map(option, CIRCUMSTANCES)), fold=msg("Circumstances"))


def _spend_rounds(draft: Draft, one: Adventurer, index: int, mode: str) -> int:
    """Take the rounds that a mode fires out of the magazine, and return their number."""
    arm, rate = one.weapons[index - 1], MODES[mode].rate
    if not _has_mode(arm, mode):
        raise Refusal(msg("{weapon} has no such mode.", weapon=arm.name))
    rounds = 0 if rate is None else rates_of(arm.rof)[rate]
    if rounds and (arm.jammed or (arm.magazine and arm.ammo < rounds)):
        empty = msg("It takes %n round(s); loaded: {number}.", n=rounds, number=arm.ammo)
        way_out = Offer(reload.title, reload(who=one.id, index=index))
        raise Refusal(msg("{weapon} is jammed.", weapon=arm.name) if arm.jammed else empty, way_out=way_out)
    if rounds and arm.magazine:
        draft.put_entry(one.id, "weapons", index - 1, replace(arm, ammo=arm.ammo - rounds))
    return rounds


def _factors(draft: Draft, who: int, answers: Answers, ranged: bool) -> Iterator[Factor]:
    """List the modifiers of an attack. A circumstance that is also a status counts once."""
    fields, fight = answers.fields, draft.campaign.d100
    yield Factor(saying=MODE_SAYINGS[fields["mode"]], amount=MODES[fields["mode"]].modifier)
    if ranged and RANGES[fields["range"]][1]:
        yield Factor(saying=RANGE_SAYINGS[fields["range"]], amount=RANGES[fields["range"]][1])
    theirs = fight.states_of(fields["target"]).keys() & {State.PRONE, State.STUNNED, State.SURPRISED}
    own = fight.states_of(who).keys() & {State.BLIND, State.PINNED}
    for key, (_, *amounts) in CIRCUMSTANCES.items():
        if key in {*fields["circumstances"], *theirs} - own and amounts[ranged]:
            yield Factor(saying=CIRCUMSTANCE_SAYINGS[key], amount=amounts[ranged])
    if fields["called_shot"]:
        yield Factor(saying=CALLED, amount=CALLED_SHOTS[Location(fields["called_shot"]).part])


def _ask_attack(draft: Draft, one: Adventurer, arm: Arm) -> Asking[Answers]:
    last, more = draft.campaign.d100.last_attacks.get(one.id), msg("Circumstances")
    distances = tuple(Option(key, name, aside=signed(amount)) for key, (name, amount) in RANGES.items())
    places = (Option(key.value, name, aside=signed(CALLED_SHOTS[key.part])) for key, name in LOCATION_NAMES.items())
    questions: tuple[Question[Any], ...] = (
        _target_question(draft, one.id, last),
        _mode_question(arm, last),
        Pick(
            "range",
            msg("Range"),
            "normal",
            suggested=last.range if last and last.range in RANGES else None,
            options=distances,
            look=Look.LIST,
            hidden=arm.weapon_class is WeaponClass.MELEE,
        ),
        replace(DIFFICULTY, prompt=msg("Modifier"), help=""),
        boost_question(draft.campaign, one, BOOST_PROMPT),
        _circumstances(arm),
        Pick("called_shot", msg("Called shot"), "", options=(Option("", "—"), *places), look=Look.LIST, fold=more),
        Number("cover", msg("Cover"), 0, low=0, fold=more),
        YesNo("use_degrees", msg("Put the degrees in place of a lower damage die"), False, suggested=True, fold=more),
        replace(ADVANTAGE, fold=more),
        replace(DISADVANTAGE, fold=more),
        replace(traits_question(one, _usual_test(arm), None), fold=more),
    )
    return (
        yield from ask(
            Page(dotted(msg("Attack"), arm.name), questions, warning=unconscious_warning(one), sets_up_roll=True)
        )
    )


def _plan_attack(draft: Draft, one: Adventurer, arm: Arm, answers: Answers, ranged: bool) -> PlannedTest:
    fields, on = answers.fields, Characteristic.BS if ranged else Characteristic.WS
    more = (*_factors(draft, one.id, answers, ranged), *status_factors(draft.campaign, one.id, on, None))
    # A weapon of no class starts from the effects on WS, which a shot leaves behind.
    untouched = fields["traits"] == traits_question(one, _usual_test(arm), None).default
    traits = standing_traits(one, on, None) if untouched else picked_traits(one, on, None, fields["traits"])
    plan = plan_test(
        one,
        on,
        None,
        traits,
        modifier=fields["modifier"],
        boosts=fields["boost"],
        edge=fields["advantage"] - fields["disadvantage"],
        more=more,
    )
    if ranged and State.BLIND in (*fields["circumstances"], *draft.campaign.d100.states_of(one.id)):
        blind = Factor(saying=STATE_SAYINGS[State.BLIND], amount=-plan.attempt.target)
        return PlannedTest(one.id, replace(plan.attempt, target=0), (*plan.factors, blind))
    return plan


def _defence_questions(draft: Draft, target: Adventurer | None, ranged: bool) -> tuple[Question[Any], ...]:
    if target is None:
        return (Number("turned_aside", msg("Hits dodged or parried"), 0, low=0),)
    fight = draft.campaign.d100
    helpless = fight.states_of(target.id).keys() & {State.STUNNED, State.SURPRISED, State.ALL_OUT}
    keys = (
        []
        if helpless or target.status is not Status.UP
        else ["dodge", *(["parry"] * (not ranged and target.balance > -2))]
    )
    options = (
        Option(_NO_DEFENCE, msg("Take the blow")),
        *(Option(key, SKILLS[key][1], aside=str(target.skill_target(find_skill(target, key)))) for key in keys),
    )
    used = msg("Reaction used") if target.id in fight.reacted else ""
    boost = boost_question(draft.campaign, target, dotted(msg("Boost"), target.name))
    return (
        Pick(
            "defence",
            msg("{name}: defence", name=target.name),
            _NO_DEFENCE,
            options=options,
            help=used,
            hidden=not keys,
        ),
        replace(boost, key="defence_boost", help="", hidden=boost.hidden or not keys, declared_before="defence_dice"),
        Number("defence_modifier", msg("Modifier"), 0, step=10, hidden=not keys, fold=msg("Other changes")),
    )


def _defend(draft: Draft, target: Adventurer, answers: Answers, critical: bool) -> Asking[int]:
    """Roll the target's Dodge or Parry, and return how many hits it turns aside."""
    fields = answers.fields
    if fields.get("defence", _NO_DEFENCE) == _NO_DEFENCE:
        return 0
    skill = find_skill(target, fields["defence"])
    more = [*status_factors(draft.campaign, target.id, skill.characteristic, skill)]
    more += [Factor(saying=CRITICAL_ROLL, amount=-30)] if critical else []
    traits = standing_traits(target, skill.characteristic, skill)
    pay_for_boosts(draft, target.id, fields["defence_boost"])
    plan = plan_test(
        target,
        skill.characteristic,
        skill,
        traits,
        modifier=fields["defence_modifier"],
        boosts=fields["defence_boost"],
        more=more,
    )
    if draft.campaign.d100.round:
        draft.change(NOBODY, "d100.reacted", (*draft.campaign.d100.reacted, target.id), quiet=True)
    attempt = yield from whole_test(draft, dotted(skill.title, target.name), plan, "defence_")
    draft.result["defence"] = outcome_of(attempt)
    return max(attempt.degrees, 1) if attempt.success else 0


def _still_there(draft: Draft, target: int) -> Adventurer | None:
    """The target as they are now. If they left while the roll waited, the attack goes on as a plain roll."""
    return fighter(draft, target) if can_be_harmed(draft, target) else None


def _hits(attempt: Attempt, mode: str, rounds: int) -> int:
    by_mode = {"short_burst": ceil(attempt.degrees / 2), "long_burst": attempt.degrees}
    return min(max(by_mode.get(mode, 1), 1), rounds or 1) if attempt.success else 0


@action(
    msg("Attack"),
    asks={**REROLL_FIELDS, **_DEFENCE_FIELDS, "defence_roll_again": bool, "turned_aside": int},
    in_session=True,
    lists={"index": "weapons"},
)
def attack(draft: Draft, who: Target, index: Amount = 1) -> Move:
    """Attack with a weapon: the test, the defence and then the damage. Ruling: a defence turns aside the last hits."""
    one = fighter(draft, who)
    if index > len(one.weapons):
        raise bad_input(msg("The list has no entry number {number}.", number=index))
    arm = one.weapons[index - 1]
    answers = yield from _ask_attack(draft, one, arm)
    fields, mode = answers.fields, answers.fields["mode"]
    target = fighter(draft, fields["target"]) if fields["target"] else None
    rounds = _spend_rounds(draft, one, index, mode)
    if is_foe(draft, who):
        draft.record(FoeActed(foe=who))
    # A foe's weapon goes by the foe's name, which the journal must look up anew and not keep.
    if not is_foe(draft, who):
        draft.tell(ATTACKS if target else QUOTE, text=arm.name, other=fields["target"], tone=Tone.MUTED)
    elif target:
        draft.tell(AIMED_AT, other=target.id, tone=Tone.MUTED)
    plan = _plan_attack(draft, one, arm, answers, bool(rounds))
    pay_for_boosts(draft, who, fields["boost"])
    again = (
        msg("with a reroll {percent}%", percent=percent(chance_with_reroll(plan.attempt)))
        if one.fate > fields["boost"]
        else ""
    )
    first = yield from throw_test(draft, msg("Attack"), plan, note=again)

    target = _still_there(draft, fields["target"])
    questions = _defence_questions(draft, target, bool(rounds))
    attempt, defence = yield from offer_reroll(draft, msg("Attack"), who, first, *(questions if first.success else ()))
    jams = bool(rounds) and attempt.roll >= JAMS_FROM[arm.reliability]
    hits = 0 if jams else _hits(attempt, mode, rounds)
    if hits:
        target = _still_there(draft, fields["target"])
        if not first.success:
            questions = _defence_questions(draft, target, bool(rounds))
            defence = yield from ask(Page(msg("Attack"), questions, sets_up_roll=True))
        turned = defence.fields.get("turned_aside", 0)
        if target:
            turned = yield from _defend(draft, target, defence, attempt.critical)
        if stopped := min(turned, hits):
            draft.tell(CANCELLED, number=stopped, tone=Tone.MIXED)
            hits -= stopped
    place = Location(fields["called_shot"] or location_of(attempt.roll))
    places = [place if number < 2 else Location.TORSO for number in range(hits)]
    draft.result.update(outcome_of(attempt), jammed=jams)
    degrees = attempt.degrees if fields["use_degrees"] else 0
    yield from land_hits(draft, fighter(draft, who), arm, places, fields["target"], fields["cover"], degrees)
    _afterwards(draft, one, arm, LastAttack(mode=mode, range=fields["range"], target=fields["target"]), jams)


def _afterwards(draft: Draft, one: Adventurer, used: Arm, made: LastAttack, jams: bool) -> None:
    """Record what an attack leaves behind: a jam, the rounds left and a stance.

    The weapon may have been moved or removed while the roll waited.
    """
    weapons = () if is_foe(draft, one.id) else fighter(draft, one.id).weapons
    place = place_of(used, weapons)
    arm = weapons[place - 1] if place else used
    if jams:
        draft.tell(JAMS, text="" if is_foe(draft, one.id) else arm.name, other=one.id, tone=Tone.BAD)
    if jams and place:
        draft.put_entry(one.id, "weapons", place - 1, replace(arm, jammed=True))
    if arm.ammo != used.ammo:
        draft.tell(ROUNDS_LEFT, one.id, text=arm.name, number=arm.ammo, tone=Tone.MUTED)
    draft.result["ammo"] = arm.ammo if arm.magazine else None
    # Outside a counted fight there is no next turn to end it, so the next attack does.
    end_statuses(draft, one.id, lambda old: old.state in UNTIL_NEXT_TURN)
    if made.mode in UNTIL_NEXT_TURN:
        afflict(draft, one.id, Affliction(state=State(made.mode)))
    draft.change(NOBODY, "d100.last_attacks", draft.campaign.d100.last_attacks | {one.id: made}, quiet=True)


@action(msg("Reload"), lists={"index": "weapons"})
def reload(draft: Draft, who: Who, index: Amount) -> None:
    """Fill the magazine, and clear a jam."""
    get_adventurer(draft, who)
    arm = entry_to_edit(draft, who, "weapons", index, Arm(name=""))
    if arm.ammo == arm.magazine and not arm.jammed:
        raise Refusal(msg("{weapon} is ready.", weapon=arm.name))
    draft.put_entry(who, "weapons", index - 1, replace(arm, ammo=arm.magazine, jammed=False))
    draft.tell(RELOADS, who, text=arm.name)
