"""The d100 game, as the rest of the app sees it."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Hidden
from wyrdbook.domain.core.game import Game
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.moves import (
    table_rolls,  # noqa: F401
    wounds_and_fatigue,
)
from wyrdbook.domain.d100.moves.creation import create_adventurer, from_script
from wyrdbook.domain.d100.moves.editing import edit_adventurer
from wyrdbook.domain.d100.terms import Characteristic, Role
from wyrdbook.domain.shared.fate_points import burn_offer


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


D100 = Game(
    id="d100",
    name=msg("The d100 game"),
    create=create_adventurer(),
    edit=edit_adventurer,
    from_script=from_script,
    damage=wounds_and_fatigue.take_hit,
    heal=wounds_and_fatigue.regain_wounds,
    end_scene=wounds_and_fatigue.end_scene,
    start_session=_start_session,
    revive=wounds_and_fatigue.revive,
    has_fate=lambda _, one: one.role is not Role.NPC,
    dues=burn_offer,
    dice_names=_dice_names,
    show=_show,
    for_players=_for_players,
)
