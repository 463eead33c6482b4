"""The d100 game, as the rest of the app sees it."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.d100 import body, tables  # noqa: F401  (importing a module registers its actions)
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.creation import create_adventurer, from_script
from wyrdbook.domain.d100.editing import edit_adventurer
from wyrdbook.domain.d100.terms import Characteristic, Role
from wyrdbook.domain.draft import Draft
from wyrdbook.domain.events import Hidden
from wyrdbook.domain.game import Game
from wyrdbook.domain.messages import msg
from wyrdbook.domain.moves.fate import burn_offer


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
    damage=body.take_hit,
    heal=body.regain_wounds,
    end_scene=body.end_scene,
    start_session=_start_session,
    revive=body.revive,
    has_fate=lambda _, one: one.role is not Role.NPC,
    dues=burn_offer,
    dice_names=_dice_names,
    show=_show,
    for_players=_for_players,
)
