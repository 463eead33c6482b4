"""The state as `show` prints it."""

from typing import Any

import msgspec

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import Audience
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.dungeon_world.party import Ritual


def character_state(campaign: Campaign, character: AnyCharacter) -> dict[str, Any]:
    state: dict[str, Any] = msgspec.to_builtins(
        {
            "game": character.game,
            "present": character.present,
            "retired": character.retired,
            "status": character.status,
            "fate": character.fate,
            "max_fate": character.max_fate,
            **game_of(character).show(campaign, character),
            "items": {item.name: item.uses for item in character.items},
            "notes": character.notes,
        }
    )
    return state


def _ritual_state(campaign: Campaign, ritual: Ritual) -> dict[str, Any]:
    return {
        "who": campaign.name_of(ritual.caster),
        "effect": ritual.effect,
        "font": ritual.font,
        "font_kind": ritual.font_kind.value,
        "mag": ritual.mag,
        "complete": ritual.complete,
        "abandoned": ritual.abandoned,
        "requirements": [{"kind": r.kind.value, "text": r.text, "met": bool(r.met_in)} for r in ritual.requirements],
    }


def campaign_state(campaign: Campaign) -> dict[str, Any]:
    return {
        "title": campaign.title,
        "session": campaign.session,
        "in_session": campaign.in_session,
        "scene": campaign.scene,
        "characters": {c.name: character_state(campaign, c) for c in campaign.characters.values()},
        "rituals": [_ritual_state(campaign, ritual) for ritual in campaign.dw2.rituals],
        "camp_pitched": campaign.dw2.camp_pitched,
        "threats": [{"name": threat.name, "reached": threat.reached} for threat in campaign.dw2.threats],
        "moves": [move.name for move in campaign.dw2.moves],
        "foes": {foe.name: {"hp": foe.hp, "max_hp": foe.max_hp, "armor": foe.armor} for foe in campaign.foes},
        "tables": [table.name for table in campaign.d100.tables],
        "hidden": {
            "characters": [one.name for one in campaign.characters.values() if one.hidden],
            "foes": [foe.name for foe in campaign.foes if foe.hidden],
            "notes": [one.name for one in campaign.characters.values() if one.notes_audience is Audience.GM],
        },
        "options": {"degrees": campaign.d100.degrees.value, "house_fate": campaign.dw2.fate_pool},
    }
