"""What an attack's hits do: their damage, against the armor where they land, and critical damage."""

from collections.abc import Iterable, Sequence

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, offers_after
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.limits import MAX_NUMBER, Amount
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Page, Pick, Roll, YesNo, ask, throw
from wyrdbook.domain.core.rolls import Factor, raised_to, record_roll, roll_amount
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.adventurer import Adventurer, Arm
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import CriticalHit
from wyrdbook.domain.d100.fights.fighters import damage_formula, fighter, soaked
from wyrdbook.domain.d100.fights.statuses import ROUNDS, give_status, status_options
from wyrdbook.domain.d100.fights.terms import (
    CRITICAL_TABLES,
    DAMAGE_TYPE_NAMES,
    LOCATION_NAMES,
    MOST_CRITICAL,
    DamageType,
    Location,
    State,
    critical_role,
)
from wyrdbook.domain.d100.sayings import (
    CRITICAL_ROW,
    DAMAGE_KIND,
    DAMAGE_TYPE_SAYINGS,
    ENDURED,
    FURIOUS,
    HIT,
    LOCATION_SAYINGS,
    REPLACED,
    SOAKED,
)
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import add_fatigue
from wyrdbook.domain.d100.skill_tests.single import test
from wyrdbook.domain.d100.terms import Characteristic, Role
from wyrdbook.domain.dice.formula import dice
from wyrdbook.domain.shared.foes import DOWN, is_foe, remove_foe
from wyrdbook.domain.shared.harm import DAMAGE, apply_damage, can_be_harmed, kill
from wyrdbook.domain.shared.roll_tables import own_table


def land_hits(
    draft: Draft, one: Adventurer, arm: Arm, places: Sequence[Location], target: int, cover: int, degrees: int
) -> Move:
    """Roll the damage of each hit, and apply it to the target.

    `degrees` take the place of the lowest die, if they are higher. Without a target the damage is only told.
    """
    formula, roller = damage_formula(one, arm), NOBODY if is_foe(draft, one.id) else one.id
    rolls = (Roll(formula, LOCATION_NAMES[place]) for place in places)
    thrown = yield from throw(msg("Damage"), *rolls, name="damage", key="damage_dice")
    target = target if can_be_harmed(draft, target) else NOBODY
    raised = [raised_to(arm.proven, formula, faces) for faces in thrown]
    counted = [
        (faces[at], hit)
        for hit, faces in enumerate(raised)
        for at, weight in enumerate(formula.weights(faces))
        if weight > 0
    ]
    lowest, lowest_hit = min(counted, default=(degrees, -1))
    hits: list[dict[str, object]] = []
    draft.result.update(hits=hits, critical_damage=None)
    for number, (place, faces) in enumerate(zip(places, raised, strict=True)):
        damage = record_roll(draft, roller, formula, faces, Factor(saying=DAMAGE))
        if number == lowest_hit and degrees > lowest:
            damage += degrees - lowest
            draft.tell(REPLACED, number=degrees, tone=Tone.MUTED)
        draft.tell(HIT, term=LOCATION_SAYINGS[place], number=(damage := max(damage, 0)))
        dice_of_hit = zip(thrown[number], formula.sides, formula.weights(thrown[number]), strict=True)
        furious = one.role is not Role.NPC and any(face == sides and weight > 0 for face, sides, weight in dice_of_hit)
        if furious and not target:
            draft.tell(FURIOUS, tone=Tone.GOOD)
        hit = Hit(damage, penetration=arm.penetration)
        taken = (
            (yield from wound(draft, target, hit, arm.damage_type, place, cover, furious=furious)) if target else None
        )
        hits.append({"location": place.value, "damage": damage, "taken": taken})
    if places and not target:
        draft.tell(DAMAGE_KIND, term=DAMAGE_TYPE_SAYINGS[arm.damage_type], number=arm.penetration, tone=Tone.MUTED)


def wound(
    draft: Draft, who: int, hit: Hit, kind: DamageType, place: Location, cover: int = 0, *, furious: bool = False
) -> Asking[int]:
    """Apply one hit and return the Wounds lost. A `furious` hit had a die at its maximum, so it always wounds."""
    one = fighter(draft, who)
    taken = max(soaked(hit, one.bonus(Characteristic.T), one.armor_on(place) + cover), int(furious))
    if taken < hit.amount and not is_foe(draft, who):
        draft.tell(
            SOAKED if hit.penetration != MAX_NUMBER else ENDURED, who, number=hit.amount - taken, tone=Tone.MUTED
        )
    yield from apply_damage(draft, who, Hit(taken))
    draft.result["critical_damage"] = None
    if furious:
        level = yield from roll_amount(
            draft, msg("Critical damage"), dice(1, 5), Factor(saying=CRITICAL_ROW), key="effect_dice"
        )
        _look_up(draft, who, kind, place, level)
    if taken and one.wounds < taken:
        _look_up(draft, who, kind, place, min(taken - one.wounds, MOST_CRITICAL))
    return taken


def hit_questions() -> tuple[Pick[str], ...]:
    """Ask where damage lands and of what type it is.

    A script that names no location gets the general armor, and no row.
    """
    places = (Option("", "", hidden=True), *(Option(key.value, name) for key, name in LOCATION_NAMES.items()))
    kinds = tuple(Option(key.value, name) for key, name in DAMAGE_TYPE_NAMES.items())
    return (
        Pick("location", msg("Location", hint="of a hit"), "", suggested="torso", options=places, look=Look.LIST),
        Pick("damage_type", msg("Damage type"), "impact", options=kinds, look=Look.LIST),
    )


def after_hit(draft: Draft, who: int, hit: Hit, before: Campaign) -> None:
    wounds = fighter(draft, who).wounds
    if hit.location and wounds < min(fighter(Draft(before), who).wounds, 0):
        _look_up(draft, who, DamageType(hit.damage_type), Location(hit.location), min(-wounds, MOST_CRITICAL))


def _look_up(draft: Draft, who: int, kind: DamageType, place: Location, level: int) -> None:
    table = own_table(draft.campaign, critical_role(kind, place.part))
    row = table.row_for(level) if table else None
    text, scene = row.text if row else "", draft.campaign.scene
    draft.record(CriticalHit(target=who, type=kind, part=place.part, level=level, text=text, scene=scene))
    draft.result["critical_damage"] = {"type": kind.value, "location": place.part, "level": level}


def fall(draft: Draft, who: int) -> None:
    if is_foe(draft, who):
        draft.tell(DOWN, other=who, tone=Tone.GOOD)
        remove_foe.rule(draft, who)
    else:
        kill(draft, who)


@action(msg("Critical damage"))
def critical_effect(draft: Draft, who: Target, role: str = "", row: Amount | None = None) -> Move:
    """Apply what a row of critical damage gives. The page names the `row`, and the table by its `role`."""
    one, foe = fighter(draft, who), is_foe(draft, who)
    follow(draft, f"critical {who}")
    fatigue = Number("fatigue", msg("Fatigue"), 0, low=0, hidden=foe)
    status = Pick(
        "status",
        msg("Status"),
        "",
        options=(Option("", "—"), *(Option(str(o.value), o.label, blank=ROUNDS) for o in status_options())),
    )
    lost = Number("amount", msg("Damage"), 1, low=1, starts_empty=True)
    scores = (Option(on.value, on.upper(), blank=lost) for on in Characteristic)
    score = Pick(
        "characteristic", msg("Damage to a Characteristic"), "", options=(Option("", "—"), *scores), hidden=foe
    )
    dies = YesNo("dies", msg("Death"), False)
    links = () if foe else (Offer(msg("Test Toughness"), test(who=who, characteristic=Characteristic.T), resumes=True),)
    title = dotted(msg("Critical damage"), one.name)
    intro = dotted(CRITICAL_TABLES.get(role), msg("row {number}", number=row) if row else None)
    answers = yield from ask(Page(title, (status, fatigue, score, dies), intro, button=msg("Apply"), links=links))
    if answers[status]:
        give_status(draft, who, State(answers[status]), answers[ROUNDS])
    if answers[fatigue]:
        add_fatigue.rule(draft, who, answers[fatigue])
    if on := answers[score]:
        draft.change(
            who,
            f"characteristics.{on}",
            max(get_adventurer(draft, who).characteristics[Characteristic(on)] - answers[lost], 0),
        )
    if answers[dies]:
        fall(draft, who)


@offers_after.register
def _offer_critical_effect(event: CriticalHit, campaign: Campaign) -> Iterable[Offer]:
    hurt = campaign.characters.get(event.target)
    if event.scene == campaign.scene and (hurt.alive if hurt else any(f.id == event.target for f in campaign.foes)):
        label = dotted(campaign.name_of(event.target), msg("Apply row {number}…", number=event.level))
        role = critical_role(event.type, event.part)
        yield Offer(label, critical_effect(who=event.target, role=role, row=event.level), quiet=True)
