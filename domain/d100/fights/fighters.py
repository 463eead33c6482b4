"""Characters and foes alike, as a fight sees them."""

from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import GAMES, Hit
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Look, Number, Option, Pick, Question, Write
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fights.terms import DAMAGE_TYPE_NAMES, DamageType, State, WeaponClass, rates_of, read_profile
from wyrdbook.domain.d100.terms import SKILLS, USUAL_CHARACTERISTIC, Characteristic, Role
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import find_foe, is_beaten, is_foe


def is_down(foe: Foe, states: Container[State]) -> bool:
    """Whether a foe is out of the fight. Ruling: it is below 0 Wounds, unless the GM says that it fights on."""
    return foe.hp < 0 and State.FIGHTS_ON not in states


def _as_adventurer(foe: Foe, states: Container[State]) -> Adventurer:
    """Give a foe a sheet, so that it can take tests.

    Ruling: a foe's Toughness and Agility are ten times their bonuses, and it knows Dodge and Parry at +0.
    One that is down counts as unconscious.
    """
    values = {"ws": foe.attack_skill, "bs": foe.attack_skill, "w": foe.willpower}
    values |= {"t": 10 * foe.toughness_bonus, "a": 10 * foe.agility_bonus}
    arm = Arm(
        name=foe.name,
        damage=foe.damage,
        penetration=foe.penetration,
        rof=foe.rof,
        jammed=State.JAMMED in states,
        weapon_class=WeaponClass.RANGED if foe.rof else None,
        damage_type=DamageType(foe.damage_type or DamageType.IMPACT),
    )
    return Adventurer(
        id=foe.id,
        name=foe.name,
        role=Role.NPC,
        status=Status.UNCONSCIOUS if is_down(foe, states) else Status.UP,
        characteristics={on: values.get(on, USUAL_CHARACTERISTIC) for on in Characteristic},
        skills=tuple(Skill(id=key, characteristic=SKILLS[key][0]) for key in ("dodge", "parry")),
        wounds=foe.hp,
        max_wounds=foe.max_hp,
        armor=foe.armor,
        weapons=(arm,),
    )


def fighter(draft: Draft, who: int) -> Adventurer:
    """Find a character or a foe for a fight. It refuses the dead, and those of another game."""
    if who in draft.campaign.characters:
        return get_adventurer(draft, who)
    if (foe := find_foe(draft, who)[1]).game != "d100":
        raise Refusal(msg("{name} belongs to the other game.", name=foe.name))
    return _as_adventurer(foe, draft.campaign.d100.states_of(who))


def unfit_warning(draft: Draft, one: Adventurer) -> Text:
    """Warn that a fighter is in no state to act. Ruling: the app says so, and doesn't forbid it."""
    if one.status is Status.UNCONSCIOUS:
        is_character = one.id in draft.campaign.characters
        return msg("{name} is unconscious.", name=one.name) if is_character else msg("{name} is down.", name=one.name)
    if State.STUNNED in draft.campaign.d100.states_of(one.id):
        return msg("{name} is stunned, and has no actions or Reactions.", name=one.name)
    return ""


def combatants(campaign: Campaign) -> list[Adventurer | Foe]:
    return [*campaign.everyone(Adventurer), *(foe for foe in campaign.foes if foe.game == "d100")]


def target_question(draft: Draft, who: int) -> Pick[int]:
    """Ask for the target. The other side is listed first, and in it those who still stand."""
    foe, last = is_foe(draft, who), draft.campaign.d100.last_attacks.get(who)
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


def foe_questions(foe: Foe) -> tuple[Question[Any], ...]:
    more = msg("How it fights")
    kinds = (Option("" if kind is DamageType.IMPACT else kind.value, name) for kind, name in DAMAGE_TYPE_NAMES.items())
    return (
        Number("attack_skill", "WS, BS", foe.attack_skill, low=0, step=5, fold=more),
        Number("willpower", "W", foe.willpower, low=0, step=5, fold=more),
        Write("rof", msg("Rate of fire"), foe.rof, optional=True, example="S/3/10", fold=more),
        Pick(
            "damage_type",
            msg("Damage type"),
            foe.damage_type,
            options=(*kinds, Option("impact", "", hidden=True)),
            look=Look.LIST,
            fold=more,
        ),
    )


def tidy_foe(foe: Foe) -> Foe:
    damage, kind, _ = read_profile(foe.damage)
    return replace(foe, damage=damage, damage_type=kind.value if kind else foe.damage_type)


def check_foe(foe: Foe) -> None:
    rates_of(foe.rof)
    if foe.damage_type not in ("", *DamageType):
        raise bad_input(msg("“{text}” is not known here.", text=foe.damage_type[:60]))


def damage_formula(one: Adventurer, arm: Arm) -> Formula:
    """The dice of a weapon's damage. Tearing rolls one more die, and drops the lowest."""
    formula = parse(arm.damage, GAMES["d100"].dice_names(one))
    if not (arm.qualities.tearing and formula.dice):
        return formula
    first, *rest = formula.dice
    return Formula((replace(first, count=first.count + 1, keep=first.kept_count), *rest), formula.constant)


def less_soak(amount: int, taken: int) -> Text:
    """Say how a hit came to what was taken."""
    return (
        msg("{amount}, less {number} for T.b and armor", amount=amount, number=amount - taken) if taken < amount else ""
    )


def soaked(hit: Hit, toughness_bonus: int, armor: int) -> int:
    """What is left of a hit after T.b, and after armor and cover less the penetration."""
    if hit.penetration is None:
        return hit.amount
    return max(hit.amount - toughness_bonus - max(armor + hit.cover - hit.penetration, 0), int(hit.at_maximum))
