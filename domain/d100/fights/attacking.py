"""The attack: its set-up, its test and its hits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.entry_ids import place_of
from wyrdbook.domain.core.events import QUOTE, FoeActed, Tone
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Answers, Asking, Look, Move, Option, Page, Pick, PickMany, Question, ask
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import ADVANTAGE, DISADVANTAGE, Factor
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Attempt, LastAttack, Shot
from wyrdbook.domain.d100.events import PlannedTest
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT, pay_for_boosts
from wyrdbook.domain.d100.fights.defence import DEFENCE_FIELDS, Defence
from wyrdbook.domain.d100.fights.fighters import fighter, target_question, unfit_warning
from wyrdbook.domain.d100.fights.hits import Landing, aim_questions, land_hits
from wyrdbook.domain.d100.fights.statuses import afflict, end_statuses, mark_foes_step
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
    CIRCUMSTANCE_SAYINGS,
    JAMS,
    MODE_SAYINGS,
    RANGE_SAYINGS,
    RELOADS,
    ROUNDS_LEFT,
)
from wyrdbook.domain.d100.skill_tests.judging import chance_with_reroll
from wyrdbook.domain.d100.skill_tests.single import DIFFICULTY, failing_blind, outcome_of, plan_test
from wyrdbook.domain.d100.skill_tests.traits import picked_traits, situations_question, standing_traits, traits_question
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS, keep_reroll_open, offer_reroll, throw_test
from wyrdbook.domain.d100.terms import Characteristic, Reroll
from wyrdbook.domain.dice.odds import percent
from wyrdbook.domain.fate.pool import boost_question
from wyrdbook.domain.shared.entry_forms import entry_to_edit, pick_character
from wyrdbook.domain.shared.foes import find_foe, is_foe
from wyrdbook.domain.shared.harm import can_be_harmed

NO_STRENGTH = msg("This melee weapon's damage has no S.b. If its numbers don't include it, add “+S.b” to the weapon.")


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
    target, intro = target_question(draft, one.id), _reminders(arm)
    if is_foe(draft, one.id) and not arm.rof:
        # The window offers it as a melee attack. A script may still shoot with it.
        arm = replace(arm, weapon_class=WeaponClass.MELEE)
    others = tuple(option for option in target.options if option.value)
    bursts = len(others) > 1 and (_has_mode(arm, "short_burst") or _has_mode(arm, "long_burst"))
    traits = traits_question(one, _usual_test(arm), None)
    questions: tuple[Question[Any], ...] = (
        target,
        _mode_question(arm, last),
        Pick(
            "range",
            dotted(msg("Range"), msg("the weapon's is {range}", range=arm.range) if arm.range else None),
            "normal",
            suggested=last.range if last and last.range in RANGES else None,
            options=distances,
            look=Look.LIST,
            hidden=arm.weapon_class is WeaponClass.MELEE,
        ),
        replace(DIFFICULTY, prompt=msg("Modifier"), help=""),
        boost_question(draft.campaign, one, BOOST_PROMPT),
        replace(traits, fold=more if situations_question(one).hidden else ""),
        _circumstances(arm),
        Pick("called_shot", msg("Called shot"), "", options=(Option("", "—"), *places), look=Look.LIST, fold=more),
        PickMany(
            "other_targets",
            msg("Others whom a burst may hit"),
            (),
            options=others,
            of_characters=True,
            hidden=not bursts,
            fold=more,
        ),
        *aim_questions(),
        replace(ADVANTAGE, fold=more),
        replace(DISADVANTAGE, fold=more),
    )
    if bursts:
        wider = msg("Circumstances, splitting a burst")
        questions = tuple(replace(each, fold=wider) if each.fold == more else each for each in questions)
    whose = one.name if is_foe(draft, one.id) and arm.name != one.name else msg("Attack")
    title, warning = dotted(whose, arm.name), unfit_warning(draft, one)
    return (yield from ask(Page(title, questions, intro, warning, sets_up_roll=True)))


def _reminders(arm: Arm) -> Text:
    others = arm.qualities.others
    return spaced(
        msg("Qualities for the table to apply: {text}.", text=join(others)) if others else None,
        NO_STRENGTH if arm.lacks_strength else None,
    )


def _plan_attack(draft: Draft, one: Adventurer, arm: Arm, answers: Answers, ranged: bool) -> PlannedTest:
    fields, on = answers.fields, Characteristic.BS if ranged else Characteristic.WS
    # A weapon of no class starts from the effects on WS, which a shot leaves behind.
    untouched = fields["traits"] == traits_question(one, _usual_test(arm), None).default
    traits = standing_traits(one, on, None) if untouched else picked_traits(one, on, None, fields["traits"])
    plan = plan_test(
        draft.campaign,
        one,
        on,
        None,
        traits,
        modifier=fields["modifier"],
        boosts=fields["boost"],
        edge=fields["advantage"] - fields["disadvantage"],
        more=tuple(_factors(draft, one.id, answers, ranged)),
    )
    if ranged and State.BLIND in fields["circumstances"]:
        attempt = replace(plan.attempt, target=min(plan.attempt.target, 0))
        return PlannedTest(one.id, attempt, failing_blind(one.value(on), plan.factors))
    return plan


def _hits(attempt: Attempt, mode: str, rounds: int) -> int:
    by_mode = {"short_burst": ceil(attempt.degrees / 2), "long_burst": attempt.degrees}
    return min(max(by_mode.get(mode, 1), 1), rounds or 1) if attempt.success else 0


def _share_out(draft: Draft, target: int, others: Sequence[int], hits: int) -> Asking[list[int]]:
    """Ask whom each hit of a burst strikes. Ruling: the GM may give any hit but the first to another target."""
    others = [other for other in others if other != target and can_be_harmed(draft, other)]
    if not (others and hits > 1 and can_be_harmed(draft, target)):
        return [target] * hits
    options = tuple(Option(who, draft.campaign.name_of(who)) for who in (target, *others))
    usual = [*others, *[target] * hits]
    picks = [
        pick_character(f"hit_{number}", msg("Hit {number}", number=number), options, usual[number - 2])
        for number in range(2, hits + 1)
    ]
    answers = yield from ask(Page(msg("Whom does each hit strike?"), tuple(picks), sets_up_roll=True))
    return [target, *(answers[pick] for pick in picks)]


def _hits_that_land(
    draft: Draft, struck: Sequence[int], place: Location, defence: Defence, answers: Answers | None
) -> Asking[list[Landing]]:
    """Let each target defend, and return the hits that are left. `answers` may hold the first target's defence."""
    left: dict[int, int] = {}
    for number, (who, hits) in enumerate(Counter(struck).items(), 1):
        theirs = defence if number == 1 else replace(defence, target=who, key=f"defence_{number}")
        left[who] = yield from theirs.hits_left(draft, hits, answers if number == 1 else None)
    return [
        Landing(who, place if at < 2 else Location.TORSO)
        for at, who in enumerate(struck)
        if struck[:at].count(who) < left[who]
    ]


@action(
    msg("Attack"),
    asks={**REROLL_FIELDS, **DEFENCE_FIELDS},
    in_session=True,
    review=True,
    lists={"index": "weapons"},
)
def attack(draft: Draft, who: Target, index: Amount = 1) -> Move:
    """Attack with a weapon: the test, the defence and then the damage. Ruling: a defence turns aside the last hits."""
    one = fighter(draft, who, index)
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
        if one.fate > fields["boost"] and plan.attempt.reroll is not Reroll.FORCED
        else ""
    )
    first = yield from throw_test(draft, msg("Attack"), plan, note=again)

    defence = Defence(fields["target"], bool(rounds), first.critical)
    questions = defence.questions(draft) if first.success else ()
    shot = Shot(
        weapon=arm.entry_id,
        mode=mode,
        rounds=rounds,
        target=fields["target"],
        others=fields["other_targets"],
        called_shot=fields["called_shot"],
        cover=fields["cover"],
        use_degrees=fields["use_degrees"],
    )
    warning = msg("If this roll stands, the weapon jams.") if _jams(arm, shot, first) else ""
    attempt, declared = yield from offer_reroll(draft, msg("Attack"), who, first, *questions, warning=warning)
    jams = yield from _strike(draft, who, arm, shot, attempt, declared if first.success else None)
    keep_reroll_open(draft, who, replace(attempt, missed=shot))
    _afterwards(draft, one, index, LastAttack(mode=mode, range=fields["range"], target=fields["target"]), jams)
    # The GM makes many such attacks, so the wizard stops at the result only if there is critical damage.
    draft.skips_review = is_foe(draft, who) and not draft.result["critical_damage"]


def _jams(arm: Arm, shot: Shot, attempt: Attempt) -> bool:
    return bool(shot.rounds) and attempt.roll >= JAMS_FROM[arm.qualities.reliability]


def _strike(draft: Draft, who: int, arm: Arm, shot: Shot, attempt: Attempt, declared: Answers | None) -> Asking[bool]:
    """Play an attack on from the test that stands: the defence and the damage. Return whether the weapon jams."""
    jams = _jams(arm, shot, attempt)
    struck = yield from _share_out(
        draft, shot.target, shot.others, 0 if jams else _hits(attempt, shot.mode, shot.rounds)
    )
    place = Location(shot.called_shot or location_of(attempt.roll))
    defence = Defence(shot.target, bool(shot.rounds), attempt.critical)
    landings = yield from _hits_that_land(draft, struck, place, defence, declared)
    draft.result.update(outcome_of(attempt), jammed=jams)
    degrees = attempt.degrees if shot.use_degrees else 0
    yield from land_hits(draft, fighter(draft, who), arm, landings, cover=shot.cover, degrees=degrees)
    return jams


def weapon_of(draft: Draft, who: int, shot: Shot) -> Arm:
    if arm := next((arm for arm in fighter(draft, who).weapons if arm.entry_id == shot.weapon), None):
        return arm
    raise Refusal(msg("That weapon is no longer on the sheet, so the attack can't be rerolled."))


def strike_again(draft: Draft, who: int, arm: Arm, shot: Shot, first: Attempt, second: Attempt) -> Move:
    """Play a missed attack on from its reroll. It fires no more rounds, and only the second roll can jam."""
    jams = yield from _strike(draft, who, arm, shot, second, None)
    if jams:
        draft.tell(JAMS, text=arm.name, other=who, tone=Tone.BAD)
    weapons = fighter(draft, who).weapons
    if (jams or _jams(arm, shot, first)) and (place := place_of(arm, weapons)):
        draft.put_entry(who, "weapons", place - 1, replace(weapons[place - 1], jammed=jams))


def _afterwards(draft: Draft, one: Adventurer, index: int, made: LastAttack, jams: bool) -> None:
    """Record what an attack leaves behind: a jam, the rounds left and a stance.

    The weapon may have been moved or removed while the roll waited.
    """
    used = one.weapons[index - 1]
    weapons = () if is_foe(draft, one.id) else fighter(draft, one.id).weapons
    place = place_of(used, weapons)
    arm = weapons[place - 1] if place else used
    if jams:
        draft.tell(JAMS, text="" if is_foe(draft, one.id) else arm.name, other=one.id, tone=Tone.BAD)
    if jams and place:
        draft.put_entry(one.id, "weapons", place - 1, replace(arm, jammed=True))
    elif jams and is_foe(draft, one.id):
        _set_foes_jam(draft, one.id, index, True)
    if arm.ammo != used.ammo:
        draft.tell(ROUNDS_LEFT, one.id, text=arm.name, number=arm.ammo, tone=Tone.MUTED)
    draft.result["ammo"] = arm.ammo if arm.magazine else None
    # Outside a counted fight there is no next turn to end it, so the next attack does.
    end_statuses(draft, one.id, lambda old: old.state in UNTIL_NEXT_TURN)
    if made.mode in UNTIL_NEXT_TURN:
        afflict(draft, one.id, Affliction(state=State(made.mode)))
    draft.change(NOBODY, "d100.last_attacks", draft.campaign.d100.last_attacks | {one.id: made}, quiet=True)


def _set_foes_jam(draft: Draft, who: int, index: int, jammed: bool) -> None:
    """Jam or clear one of a foe's attacks. For the first, that is a status."""
    place, foe = find_foe(draft, who)
    if index > 1:
        attacks = (replace(one, jammed=jammed) if at == index else one for at, one in enumerate(foe.more_attacks, 2))
        draft.put_entry(NOBODY, "foes", place, replace(foe, more_attacks=tuple(attacks)), None if jammed else foe.name)
    elif jammed:
        afflict(draft, who, Affliction(state=State.JAMMED))
    else:
        end_statuses(draft, who, lambda status: status.state is State.JAMMED)


@action(msg("Reload"), lists={"index": "weapons"})
def reload(draft: Draft, who: Target, index: Amount = 1) -> None:
    """Fill the magazine, and clear a jam."""
    one = fighter(draft, who, index)
    if is_foe(draft, who):
        if not one.weapons[index - 1].jammed:
            raise Refusal(msg("{weapon} is ready.", weapon=one.name))
        mark_foes_step(draft, who)
        _set_foes_jam(draft, who, index, False)
        return
    arm = entry_to_edit(draft, who, "weapons", index, Arm(name=""))
    if arm.ammo == arm.magazine and not arm.jammed:
        raise Refusal(msg("{weapon} is ready.", weapon=arm.name))
    draft.put_entry(who, "weapons", index - 1, replace(arm, ammo=arm.magazine, jammed=False))
    draft.tell(RELOADS, who, text=arm.name)
