"""The d100 game, as the rest of the app sees it."""

from msgspec.structs import replace

from wyrdbook import keep_released_names
from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Hidden
from wyrdbook.domain.core.game import FoeRules, Game, RecapRules
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.domain.d100 import sayings  # noqa: F401
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.catalog import MOVES
from wyrdbook.domain.d100.events import TestRolled
from wyrdbook.domain.d100.sayings import FOE_MENDED, FOE_WOUNDED
from wyrdbook.domain.d100.terms import Characteristic, Role
from wyrdbook.domain.shared.burning import burn_offer


def _start_session(draft: Draft) -> None:
    for one in draft.campaign.characters.values():
        if isinstance(one, Adventurer):
            draft.change(one.id, "last_test", None, quiet=True)
            draft.change(one.id, "last_magic", None, quiet=True)


def _for_players(campaign: Campaign, hidden: Hidden) -> Campaign:
    """The latest rolls go, as they may have been secret."""
    characters = {
        who: replace(one, last_test=None, last_magic=None) if isinstance(one, Adventurer) else one
        for who, one in campaign.characters.items()
    }
    return replace(campaign, characters=characters)


def _dice_names(one: Adventurer) -> dict[str, int]:
    bonuses = {f"{on}{dot}b": one.bonus(on) for on in Characteristic for dot in (".", "")}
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
    }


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
    end_scene=_later("moves.wounds_and_fatigue:end_scene"),
    start_session=_start_session,
    options=_later("moves.options:degrees_option"),
    revive=_later("moves.wounds_and_fatigue:revive"),
    built_on_fate=True,
    has_fate=lambda _, one: one.role is not Role.NPC,
    dues=burn_offer,
    dice_names=_dice_names,
    show=_show,
    show_party=lambda campaign: {"options": {"degrees": campaign.d100.degrees.value}},
    for_players=_for_players,
    foes=FoeRules(
        starts={"d100": (msg("d100 foe"), _FOE)},
        health=msg("Wounds"),
        max_health=msg("Maximum Wounds"),
        fields=("penetration", "toughness_bonus", "agility_bonus"),
        taken=lambda foe, hit: hit.soaked(foe.toughness_bonus, foe.armor),
        below_zero=True,
        sayings=(FOE_WOUNDED, FOE_MENDED),
    ),
    recap=RecapRules(corrections=("edit_adventurer",), count=_count),
    exchange=_later("exchange.hooks:exchange"),
    reference=_later("reference:reference"),
    harm_topic="wounds",
)


keep_released_names(__name__)
