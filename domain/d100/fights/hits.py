"""What an attack's hits do: their damage, against the armor where they land, and critical damage."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled, Tone
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.overruling import Dealt
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Page, Pick, Roll, Slot, YesNo, ask, throw
from wyrdbook.domain.core.rolls import Factor, record_roll, roll_amount
from wyrdbook.domain.d100.adventurer import Adventurer, Arm
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import CriticalHit
from wyrdbook.domain.d100.fights.fighters import damage_formula, fighter, target_question
from wyrdbook.domain.d100.fights.outcome import HitsLanded
from wyrdbook.domain.d100.fights.terms import (
    DAMAGE_TYPE_NAMES,
    LOCATION_NAMES,
    MOST_CRITICAL,
    DamageType,
    Location,
    critical_role,
    read_profile,
)
from wyrdbook.domain.d100.sayings import (
    CRITICAL_ROW,
    DAMAGE_KIND,
    DAMAGE_TYPE_SAYINGS,
    FURIOUS,
    HIT,
    LOCATION_SAYINGS,
    REMINDER,
    REPLACED,
)
from wyrdbook.domain.d100.table_rows.open_rows import open_row
from wyrdbook.domain.d100.terms import Role
from wyrdbook.domain.dice.formula import Formula, Thrown, Total, dice, faces_of
from wyrdbook.domain.shared.entry_forms import entry_to_edit
from wyrdbook.domain.shared.foes import DOWN, is_foe, remove_foe
from wyrdbook.domain.shared.harm import DAMAGE, apply_damage, can_be_harmed, kill
from wyrdbook.domain.shared.roll_tables import own_table


class Landing(NamedTuple):
    """Whom one hit of an attack strikes, and where. With no target its damage is only told."""

    target: int
    place: Location | None


def _raised_to(least: int, formula: Formula, faces: Thrown) -> Thrown:
    """Raise each face to at least `least`, but never above its die's number of sides."""
    if not least or isinstance(faces, Total):
        return faces
    return tuple(min(max(face, least), sides) for face, sides in zip(faces, formula.sides, strict=True))


def _shows_top_face(formula: Formula, thrown: Thrown, raised: int) -> Asking[bool]:
    """Find whether a die that counts showed its highest face. Where a total leaves that open, the table is asked.

    `raised` is the most that the rules may have made of a lower face.
    """
    if not isinstance(thrown, Total):
        dice_of_hit = zip(thrown, formula.sides, formula.weights(thrown), strict=True)
        return any(face == top and weight > 0 for face, top, weight in dice_of_hit)
    if thrown.value < formula.minimum + min(formula.sides) - 1:
        return False
    if thrown.value > formula.total([max(sides - 1, raised) for sides in formula.sides]):
        return True
    options = Option("yes", msg("Yes")), Option("no", msg("No"))
    question = Pick("top_face", msg("Did a damage die show its highest face?"), options=options)
    return (yield from ask(Page(msg("Damage: {number}", number=thrown.value), (question,))))[question] == "yes"


def _damage_rolls(
    campaign: Campaign, formula: Formula, arm: Arm, landings: Sequence[Landing], degrees: int
) -> list[Roll]:
    """Make a roll for each hit. A typed total may be as high as the `degrees` can make it."""
    if len(formula.sides) == 1:
        most = max(formula.maximum, formula.constant + degrees)
    else:
        most = formula.maximum + max(degrees - 1, 0) * bool(formula.sides)
    totals = range(formula.minimum, max(most, 0) + 1)
    is_split = len({target for target, _ in landings}) > 1
    labelled = (
        dotted(campaign.name_of(target) if is_split else None, LOCATION_NAMES[place] if place else msg("damage"))
        for target, place in landings
    )
    rolls = [Roll(formula, label, totals=totals, raised=arm.qualities.proven > 1) for label in labelled]
    if rolls and degrees > 1 and formula.dice:
        note = (
            msg("Your degrees replace one die: the lowest in this attack counts as at least {number}.", number=degrees)
            if len(rolls) > 1
            else msg("The lowest die counts as at least {number}.", number=degrees)
            if len(formula.sides) > 1
            else msg("Your degrees make the die count as at least {number}.", number=degrees)
        )
        rolls[-1] = replace(rolls[-1], explanation=note, raised=True)
    return rolls


def _gains_from_degrees(formula: Formula, thrown: Sequence[Thrown], degrees: int) -> dict[int, int]:
    """Find what is gained by putting the degrees in place of the attack's lowest die, by the number of its hit."""
    counted = (
        (faces_of(faces)[at], hit)
        for hit, faces in enumerate(thrown)
        for at, weight in enumerate(formula.weights(faces))
        if weight > 0
    )
    lowest, hit = min(counted, default=(degrees, 0))
    return {hit: degrees - lowest} if degrees > lowest else {}


def _tell_hit(draft: Draft, roller: int, arm: Arm, place: Location | None, damage: int) -> None:
    if roller:
        penetration = msg("Penetration {number}", number=arm.penetration) if arm.penetration else ""
        how = dotted(LOCATION_NAMES[place] if place else "", penetration)
        draft.health.dealt.append(Dealt(roller, damage, how, in_result=True))
    if place:
        draft.tell(HIT, term=LOCATION_SAYINGS[place], number=damage)


def _wound(draft: Draft, target: int, hit: Hit) -> Asking[tuple[int, bool]]:
    """Apply one hit, and return the Wounds that it took and whether it felled its target."""
    before = fighter(draft, target)
    yield from apply_damage(draft, target, hit)
    after = fighter(draft, target)
    return before.wounds - after.wounds, after.status is not before.status


def _sum_up(draft: Draft, arm: Arm, outcomes: Mapping[int, HitsLanded]) -> None:
    for outcome in outcomes.values():
        draft.record(outcome)
    if NOBODY in outcomes:
        draft.tell(DAMAGE_KIND, term=DAMAGE_TYPE_SAYINGS[arm.damage_type], number=arm.penetration, tone=Tone.MUTED)
    if outcomes and arm.qualities.others:
        draft.tell(REMINDER, text=", ".join(arm.qualities.others), tone=Tone.MUTED)


def land_hits(
    draft: Draft,
    one: Adventurer,
    arm: Arm,
    landings: Sequence[Landing],
    *,
    cover: int = 0,
    degrees: int = 0,
    key: str = "damage_dice",
) -> Asking[int]:
    """Roll the damage of each hit, apply it, and return the sum of the rolls. Weapons and powers all hit through here.

    `degrees` take the place of the lowest die, if they are higher.
    """
    formula, roller = damage_formula(one, arm), NOBODY if is_foe(draft, one.id) else one.id
    thrown = yield from throw(
        msg("Damage"), *_damage_rolls(draft.campaign, formula, arm, landings, degrees), name="damage", key=key
    )
    raised = [_raised_to(arm.qualities.proven, formula, faces) for faces in thrown]
    gains, least = _gains_from_degrees(formula, raised, degrees), max(arm.qualities.proven, degrees)
    hits: list[dict[str, object]] = []
    draft.result.update(hits=hits, critical_damage=None)
    outcomes: dict[int, HitsLanded] = {}
    for number, ((target, place), faces) in enumerate(zip(landings, raised, strict=True)):
        damage = max(record_roll(draft, roller, formula, faces, Factor(saying=DAMAGE)) + gains.get(number, 0), 0)
        if number in gains:
            draft.tell(REPLACED, number=degrees, tone=Tone.MUTED)
        _tell_hit(draft, roller, arm, place, damage)
        at_maximum = one.role is not Role.NPC and (yield from _shows_top_face(formula, thrown[number], least))
        taken, struck = None, target if can_be_harmed(draft, target) else NOBODY
        outcome = outcomes.get(struck) or HitsLanded(target=struck, hits=())
        if struck:
            hit = Hit(damage, False, arm.penetration, place or "", arm.damage_type, cover, at_maximum)
            more = any(later.target == target for later in landings[number + 1 :])
            taken, fell = yield from _wound(draft, target, replace(hit, more_follow=more))
            outcome = replace(outcome, lost=(outcome.lost or 0) + taken, down=outcome.down or fell)
        elif at_maximum:
            draft.tell(FURIOUS, tone=Tone.GOOD)
        outcomes[struck] = replace(outcome, hits=(*outcome.hits, (damage, place)))
        hits.append({"location": place and place.value, "damage": damage, "taken": taken})
    _sum_up(draft, arm, outcomes)
    return sum(damage for outcome in outcomes.values() for damage, _ in outcome.hits)


@action(msg("Damage"), in_session=True, lists={"index": "weapons"})
def weapon_damage(draft: Draft, who: Who, index: Amount) -> Move:
    """Roll the damage of one hit with a weapon, without the attack's test."""
    one = get_adventurer(draft, who)
    arm = entry_to_edit(draft, who, "weapons", index, Arm(name=""))
    target, (location, _) = target_question(draft, who), hit_questions()
    answers = yield from ask(Page(arm.name, (target, location), sets_up_roll=True))
    draft.record(Titled(text=arm.name))
    landing = Landing(answers[target], Location(answers[location]) if answers[location] else None)
    draft.result["amount"] = yield from land_hits(draft, one, arm, [landing], key="dice")


def aim_questions(*, hidden: bool = False) -> tuple[Number, YesNo]:
    """Ask for the target's cover, and whether the degrees replace a die. Weapons and powers both do."""
    more, degrees = msg("Circumstances"), msg("Put the degrees in place of a lower damage die")
    return (
        Number("cover", msg("Cover"), 0, low=0, fold=more, hidden=hidden),
        YesNo("use_degrees", degrees, False, suggested=True, fold=more, hidden=hidden),
    )


def hit_questions() -> tuple[Pick[str], ...]:
    """Ask where damage lands and of what type it is.

    A script that names no location gets the general armor, and no row.
    """
    places = (Option("", "", hidden=True), *(Option(key.value, name) for key, name in LOCATION_NAMES.items()))
    return (
        Pick("location", msg("Location", hint="of a hit"), "", suggested="torso", options=places, look=Look.LIST),
        damage_type_question(DamageType.IMPACT, "amount"),
    )


def damage_type_question(usual: DamageType, damage_key: str) -> Pick[str]:
    """Ask for the type of damage. A letter after the answer to `damage_key`, as in "1d10 R", settles it."""

    def written(values: Mapping[Slot, Any]) -> str | None:
        return read_profile(values.get((damage_key, NOBODY)) or "").kind

    kinds = tuple(Option[str](kind, name) for kind, name in DAMAGE_TYPE_NAMES.items())
    return Pick("damage_type", msg("Damage type"), usual, options=kinds, look=Look.LIST, settled_by=written)


def after_hit(draft: Draft, who: int, hit: Hit, before: Campaign) -> Move:
    """Say if a foe is down, and look up critical damage: by a d5 for a die at its maximum, and below 0 Wounds."""
    one, was = fighter(draft, who), fighter(Draft(before), who)
    if one.status is not was.status and is_foe(draft, who):
        draft.tell(DOWN, other=who, tone=Tone.GOOD)
    if not hit.location:
        return
    kind, place, wounds = DamageType(hit.damage_type), Location(hit.location), one.wounds
    if hit.at_maximum:
        purpose = Factor(saying=CRITICAL_ROW)
        why = msg("A damage die showed its highest face. This roll gives the row for {name}.", name=one.name)
        level = yield from roll_amount(draft, msg("Critical damage"), dice(1, 5), purpose, key="effect_dice", why=why)
        _look_up(draft, who, kind, place, level)
    if wounds < min(was.wounds, 0):
        _look_up(draft, who, kind, place, min(-wounds, MOST_CRITICAL))


def _look_up(draft: Draft, who: int, kind: DamageType, place: Location, level: int) -> None:
    role = critical_role(kind, place.part)
    table = own_table(draft.campaign, role)
    row = table.row_for(level) if table else None
    draft.record(CriticalHit(target=who, type=kind, part=place.part, level=level, text=row.text if row else ""))
    open_row(draft, who, role, level, row.effects if row else None)
    draft.result["critical_damage"] = {"type": kind.value, "location": place.part, "level": level}


def fall(draft: Draft, who: int, cause: str = "") -> None:
    if is_foe(draft, who):
        draft.tell(DOWN, other=who, tone=Tone.GOOD)
        remove_foe.rule(draft, who)
    else:
        kill(draft, who, cause)
