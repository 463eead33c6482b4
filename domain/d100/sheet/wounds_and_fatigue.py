"""Wounds, Fatigue and effects, and the Fate abilities that mend them."""

from functools import partial

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY, Amount, Filled, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Number, Page, PickMany, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fights.fighters import damage_formula, soaked
from wyrdbook.domain.d100.fights.statuses import end_statuses
from wyrdbook.domain.d100.fights.terms import LETHAL, Location, State
from wyrdbook.domain.d100.party import Affliction, D100Settings
from wyrdbook.domain.d100.sayings import FAINTS, SOAKED
from wyrdbook.domain.d100.skill_tests.group import present
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.shared.entry_forms import character_options, entry_to_edit
from wyrdbook.domain.shared.harm import roll_hit


def take_hit(draft: Draft, who: int, hit: Hit) -> None:
    """Take a hit off a character's Wounds. No number kills: the GM declares death."""
    adventurer = get_adventurer(draft, who)
    armor = adventurer.armor_on(Location(hit.location)) if hit.location else adventurer.armor
    taken = soaked(hit, adventurer.bonus(Characteristic.T), armor)
    if taken < hit.amount:
        draft.tell(SOAKED, who, number=hit.amount - taken, tone=Tone.MUTED)
    draft.change(who, "wounds", max(adventurer.wounds - taken, -MAX_TALLY))
    draft.change(who, "treated", adventurer.treated and not taken, quiet=True)


def regain_wounds(draft: Draft, who: int, amount: int) -> None:
    adventurer = get_adventurer(draft, who)
    draft.change(who, "wounds", min(adventurer.wounds + amount, adventurer.max_wounds))


def ease_fatigue(draft: Draft, who: int, amount: int) -> None:
    draft.change(who, "fatigue", max(get_adventurer(draft, who).fatigue - amount, 0))


def end_scene(draft: Draft) -> None:
    """End the fight and what lasts for a Scene.

    Ruling: the unconscious wake only now, with Fatigue cut to one below the threshold if it was higher.
    """
    for one in draft.campaign.party:
        if isinstance(one, Adventurer) and one.status is Status.UNCONSCIOUS:
            draft.change(one.id, "status", Status.UP)
            draft.change(one.id, "fatigue", min(one.fatigue, max(one.fatigue_threshold - 1, 0)))
    # Ruling: only blindness, bleeding and fire outlast the Scene.
    for who in draft.campaign.d100.afflictions:
        stays = (State.BLIND, *LETHAL) if who in draft.campaign.characters else ()
        end_statuses(draft, who, partial(_ends_with_scene, stays), told=False)
    for path in ("round", "turn", "acted", "reacted", "last_attacks"):
        draft.change(NOBODY, f"d100.{path}", getattr(D100Settings(), path), quiet=True)


def _ends_with_scene(stays: tuple[State, ...], one: Affliction) -> bool:
    return one.state not in stays or bool(one.last_round)


def revive(draft: Draft, who: int) -> None:
    draft.change(who, "status", Status.UNCONSCIOUS)
    adventurer = get_adventurer(draft, who)
    draft.change(who, "wounds", max(adventurer.wounds, 0))
    end_statuses(draft, who, lambda one: one.state in LETHAL)
    for index, effect in reversed(list(enumerate(adventurer.effects))):
        if effect.lethal:
            draft.remove_entry(who, "effects", index, effect.name)


@action(msg("Fatigue"), clicked=True)
def add_fatigue(draft: Draft, who: Who, amount: Amount) -> None:
    draft.change(who, "fatigue", get_adventurer(draft, who).fatigue + amount)
    faint_if_exhausted(draft, who)


def faint_if_exhausted(draft: Draft, who: int) -> None:
    adventurer = get_adventurer(draft, who)
    if adventurer.fatigue >= adventurer.fatigue_threshold and adventurer.status is Status.UP:
        draft.change(who, "status", Status.UNCONSCIOUS, quiet=True)
        draft.tell(FAINTS, who, tone=Tone.BAD)


@action(msg("Fatigue"), clicked=True)
def remove_fatigue(draft: Draft, who: Who, amount: Amount) -> None:
    if not get_adventurer(draft, who).fatigue:
        raise Refusal(msg("There is no Fatigue to remove."))
    ease_fatigue(draft, who, amount)


@action(msg("Rest"))
def rest(draft: Draft) -> Move:
    """Remove Fatigue by resting. Ruling: the GM says how much, and it wakes nobody, as only the Scene's end does."""
    tired = [one for one in present(draft) if one.fatigue]
    if not tired:
        raise Refusal(msg("There is no Fatigue to remove."))
    ids = tuple(one.id for one in tired)
    resting = PickMany("characters", msg("Who?"), ids, options=character_options(tired), least=1, of_characters=True)
    most = min(max(one.fatigue for one in tired), MAX_NUMBER)
    amount = Number("amount", msg("Fatigue to remove"), most, low=1)
    answers = yield from ask(Page(msg("Rest"), (resting, amount)))
    for who in answers[resting]:
        ease_fatigue(draft, who, answers[amount])


@action(msg("Effects"))
def add_effect(draft: Draft, who: Who, name: Filled, lethal: bool = False) -> None:
    get_adventurer(draft, who)
    effect = Trait(name=clean_name(name), lethal=lethal)
    draft.add_entry(who, "effects", effect, effect.name)


@action(msg("Damage"), in_session=True, lists={"index": "weapons"})
def weapon_damage(draft: Draft, who: Who, index: Amount) -> Move:
    """Roll a weapon's damage, and apply it to a target if there is one."""
    one = get_adventurer(draft, who)
    arm = entry_to_edit(draft, who, "weapons", index, Arm(name=""))
    hit = Hit(0, penetration=arm.penetration)
    yield from roll_hit(draft, who, arm.name, damage_formula(one, arm), hit, one.game, least_face=arm.proven)
