"""The d100 game, as the rest of the app sees it."""

from collections.abc import Iterator
from typing import Any

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.game import FoeRules, Game, RecapRules
from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.d100 import sayings  # noqa: F401
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.catalog import MOVES
from wyrdbook.domain.d100.events import TestRolled
from wyrdbook.domain.d100.fight_terms import STATE_NAMES, Location, State, read_profile
from wyrdbook.domain.d100.public_state import FIELDS, for_players
from wyrdbook.domain.d100.sayings import FOE_MENDED, FOE_WOUNDED
from wyrdbook.domain.d100.terms import Characteristic, Role
from wyrdbook.domain.shared.burning import burn_offer


def _start_session(draft: Draft) -> None:
    for one in draft.campaign.characters.values():
        if isinstance(one, Adventurer):
            draft.change(one.id, "last_test", None, quiet=True)
            draft.change(one.id, "last_magic", None, quiet=True)


def _skip_ahead(draft: Draft) -> None:
    GAME.end_scene(draft)
    _start_session(draft)


def _dice_names(one: Adventurer) -> dict[str, int]:
    bonuses = {f"{on}{dot}b": one.bonus(on) for on in Characteristic for dot in (".", "")}
    bonuses |= {"pr": one.psy_rating, "inf.b": one.infamy // 10, "cor.b": one.corruption // 10}
    return {**{on.value: value for on, value in one.characteristics.items()}, **bonuses}


def _show(campaign: Campaign, one: Adventurer) -> dict[str, object]:
    return {
        "role": one.role,
        "wounds": one.wounds,
        "max_wounds": one.max_wounds,
        "armor": one.armor,
        "fatigue": one.fatigue,
        "effects": [effect.name for effect in one.effects],
        "talents": [talent.name for talent in one.talents],
        "characteristics": one.characteristics,
        "unnatural": one.unnatural,
        "bonuses": {on: one.bonus(on) for on in Characteristic},
        "skills": {skill.key: skill.step for skill in one.skills},
        "weapons": [arm.name for arm in one.weapons],
        "ammo": {arm.name: arm.ammo for arm in one.weapons if arm.magazine},
        "armor_at": {location: one.armor_on(location) for location in Location},
        "statuses": list(campaign.d100.states_of(one.id)),
        "psy_rating": one.psy_rating,
        "nature": one.nature,
        "powers": [power.name for power in one.powers],
        "experience": one.experience,
        "advances": [{"subject": bought.subject, "cost": bought.cost} for bought in one.advances],
        "infamy": one.infamy,
        "corruption": one.corruption,
    }


def _show_party(campaign: Campaign) -> dict[str, Any]:
    fight = campaign.d100
    return {
        "options": {"degrees": fight.degrees.value},
        "round": fight.round,
        "turn": campaign.name_of(fight.turn) or None,
        "order": [campaign.name_of(who) for who in campaign.initiative],
    }


def _dues(campaign: Campaign, one: Adventurer) -> Iterator[Offer]:
    yield from burn_offer(campaign, one)
    for state, label in ((State.ON_FIRE, msg("Put out the fire")), (State.BLEEDING, msg("Stop the bleeding"))):
        if one.alive and state in campaign.d100.states_of(one.id):
            yield Offer(label, MOVES.end_status(who=one.id, status=state))
    if one.alive and one.phenomena_due is not None:
        yield Offer(msg("Roll on Phenomena"), MOVES.roll_table(who=one.id, table=PHENOMENA))


def _fight_remark(campaign: Campaign, who: int) -> Text:
    fight = campaign.d100
    states = (STATE_NAMES[state] for state in fight.states_of(who))
    return join([*states, msg("Reaction used") if who in fight.reacted else None])


def _count(event: Event) -> dict[str, int]:
    return {"rolls": 1, "successes": int(event.attempt.success)} if isinstance(event, TestRolled) else {}


_later = on_demand_from("wyrdbook.domain.d100")
_FOE = Foe(name="", game="d100", hp=10, max_hp=10, damage="1d10+3", toughness_bonus=3, agility_bonus=3)
GAME = Game(
    id="d100",
    name=msg("The d100 game"),
    character=Adventurer,
    create=MOVES.create_adventurer(),
    edit=MOVES.edit_adventurer,
    from_script=_later("moves.creation:from_script"),
    damage=_later("moves.wounds_and_fatigue:take_hit"),
    heal=_later("moves.wounds_and_fatigue:regain_wounds"),
    hit_questions=_later("moves.hits:hit_questions"),
    read_amount=read_profile,
    after_hit=_later("moves.hits:after_hit"),
    end_scene=_later("moves.wounds_and_fatigue:end_scene"),
    start_session=_start_session,
    skip_ahead=_skip_ahead,
    options=_later("moves.options:degrees_option"),
    revive=_later("moves.wounds_and_fatigue:revive"),
    built_on_fate=True,
    has_fate=lambda _, one: one.role is not Role.NPC,
    dues=_dues,
    catch_up=MOVES.catch_up_adventurer,
    end_session=_later("moves.experience:session_award"),
    dice_names=_dice_names,
    show=_show,
    show_party=_show_party,
    fields=FIELDS,
    for_players=for_players,
    foes=FoeRules(
        starts={"d100": (msg("d100 foe"), _FOE)},
        health=msg("Wounds"),
        max_health=msg("Maximum Wounds"),
        fields=("penetration", "toughness_bonus", "agility_bonus"),
        taken=lambda foe, hit: hit.soaked(foe.toughness_bonus, foe.armor),
        below_zero=True,
        questions=_later("moves.fighters:foe_questions"),
        check=_later("moves.fighters:check_foe"),
        tidy=_later("moves.fighters:tidy_foe"),
        attack=lambda who: MOVES.attack(who=who),
        remark=_fight_remark,
        sayings=(FOE_WOUNDED, FOE_MENDED),
    ),
    recap=RecapRules(corrections=("edit_adventurer",), count=_count),
    unpacked=("statuses",),
    unpack=_later("exchange.packing:unpack"),
    exchange=_later("exchange.hooks:exchange"),
    reference=_later("reference:reference"),
    harm_topic="wounds",
)
