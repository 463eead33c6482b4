"""The state as `show` prints it."""

from typing import Any

import msgspec

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.limits import by_own_names
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.shared.people import people_to_bring_in


def character_state(campaign: Campaign, character: AnyCharacter) -> dict[str, Any]:
    state = {
        "game": character.game,
        "present": character.present,
        "retired": character.retired,
        "status": character.status,
        "fate": character.fate,
        "max_fate": character.max_fate,
        "burnt_fate": character.burnt_fate,
        **game_of(character).show(campaign, character),
        "items": by_own_names([(item.name, item.uses) for item in character.items]),
        "notes": character.notes,
    }
    return dict(msgspec.to_builtins(state))


def campaign_state(campaign: Campaign) -> dict[str, Any]:
    parts = [game.show_party(campaign) for game in GAMES.values()]
    return {
        "title": campaign.title,
        "session": campaign.session,
        "in_session": campaign.in_session,
        "scene": campaign.scene,
        "scene_name": campaign.scene_name,
        "characters": {c.name: character_state(campaign, c) for c in campaign.characters.values()},
        **{key: value for part in parts for key, value in part.items() if key != "options"},
        "foes": {foe.name: {"hp": foe.hp, "max_hp": foe.max_hp, "armor": foe.armor} for foe in campaign.foes},
        "people": {name: {"hp": foe.hp, "max_hp": foe.max_hp} for name, foe in people_to_bring_in(campaign).items()},
        "companions": [one.name for one in campaign.companions.values()],
        "tables": [table.name for table in campaign.tables],
        "hidden": {
            "characters": [one.name for one in campaign.characters.values() if one.hidden],
            "foes": [foe.name for foe in campaign.foes if foe.hidden],
            "known_by_name": [one.name for one in campaign.people if one.shown_to is Audience.NAME],
            "notes": [one.name for one in campaign.characters.values() if one.notes_audience is Audience.GM],
        },
        "options": {key: value for part in parts for key, value in part.get("options", {}).items()},
    }
