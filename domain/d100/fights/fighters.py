"""Characters and foes alike, as a fight sees them."""

from collections.abc import Container

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import GAMES, Hit
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Look, Option, Pick
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fights.terms import DamageType, State, WeaponClass
from wyrdbook.domain.d100.terms import SKILLS, USUAL_CHARACTERISTIC, Characteristic, Role
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import attack_of, find_foe
from wyrdbook.domain.shared.people import is_in_scene

_MOST_CHIPS = 3
"""More targets go in a list, or they would push the Boost out of sight on a laptop."""


def is_down(foe: Foe, states: Container[State]) -> bool:
    """Whether a foe is out of the fight. Ruling: it is below 0 Wounds, unless the GM says that it fights on."""
    return foe.hp < 0 and State.FIGHTS_ON not in states


def _as_adventurer(foe: Foe, states: Container[State], attack: int) -> Adventurer:
    """Give a foe a sheet, so that it can take tests. Its WS and BS are those of the attack with the number `attack`.

    Ruling: a foe's Toughness and Agility are ten times their bonuses, and it knows Dodge and Parry at +0, unless its
    stat block gives them. One that is down counts as unconscious.
    """
    given = dict.fromkeys(("ws", "bs"), attack_of(foe, attack).attack_skill)
    given |= {"w": foe.willpower, "t": 10 * foe.toughness_bonus, "a": 10 * foe.agility_bonus}
    values = {on: given.get(on, USUAL_CHARACTERISTIC) for on in Characteristic}
    weapons = tuple(
        Arm(
            name=one.name or foe.name,
            damage=one.damage,
            penetration=one.penetration,
            rof=one.rof,
            tags=one.qualities,
            jammed=one.jammed if place else State.JAMMED in states,
            weapon_class=WeaponClass.RANGED if one.rof else None,
            damage_type=DamageType(one.damage_type or DamageType.IMPACT),
        )
        for place, one in enumerate(foe.attacks)
    )

    def skill(key: str) -> Skill:
        known = Skill(id=key, characteristic=SKILLS[key][0]) if key in SKILLS else None
        one = known or Skill(name=key, characteristic=Characteristic.I)
        return replace(one, step=foe.skills[key] - values[one.characteristic]) if key in foe.skills else one

    return Adventurer(
        id=foe.id,
        name=foe.name,
        role=Role.NPC,
        status=Status.UNCONSCIOUS if is_down(foe, states) else Status.UP,
        characteristics=values,
        skills=tuple(map(skill, dict.fromkeys(("dodge", "parry", *foe.skills)))),
        wounds=foe.hp,
        max_wounds=foe.max_hp,
        armor=foe.armor,
        weapons=weapons,
    )


def fighter(draft: Draft, who: int, attack: int = 1) -> Adventurer:
    """Find a character or a foe for a fight. It refuses the dead, and those of another game."""
    if who in draft.campaign.characters:
        return get_adventurer(draft, who)
    if (foe := find_foe(draft, who)[1]).game != "d100":
        raise Refusal(msg("{name} belongs to the other game.", name=foe.name))
    return _as_adventurer(foe, draft.campaign.d100.states_of(who), attack)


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
    """Ask for the target. The other side is listed first, and in it those who still stand and are in view."""
    campaign, last = draft.campaign, draft.campaign.d100.last_attacks.get(who)
    players = {one.id for one in campaign.party}
    around: list[Adventurer | Foe] = [
        *(one for one in campaign.cast if isinstance(one, Adventurer) and one.alive),
        *(foe for foe in campaign.foes if foe.game == "d100"),
    ]
    beaten = {one.id for one in campaign.foes if is_down(one, campaign.d100.states_of(one.id))}
    beaten |= {one.id for one in campaign.cast if not one.present}
    others = sorted(
        (one for one in around if one.id != who),
        key=lambda one: ((one.id in players) == (who in players), one.id in beaten, campaign.is_hidden(one.id)),
    )
    pick = pick_character(
        "target",
        msg("Target", hint="of a blow"),
        (*character_options(others), Option(NOBODY, msg("Just roll"))),
        NOBODY,
    )
    opposed = (
        others[0].id
        if others and is_in_scene(campaign, others[0].id) and (others[0].id in players) != (who in players)
        else None
    )
    again = last.target if last and pick.option(last.target) and last.target not in beaten else None
    look = Look.CHIPS if len(pick.options) <= _MOST_CHIPS else Look.LIST
    return replace(pick, suggested=opposed if again is None else again, look=look)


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


def taken_by_foe(foe: Foe, hit: Hit) -> int:
    return soaked(hit, foe.toughness_bonus, foe.armor_at.get(hit.location, foe.armor))


def soaked(hit: Hit, toughness_bonus: int, armor: int) -> int:
    """What is left of a hit after T.b, and after armor and cover less the penetration."""
    if hit.penetration is None:
        return hit.amount
    return max(hit.amount - toughness_bonus - max(armor + hit.cover - hit.penetration, 0), int(hit.at_maximum))
