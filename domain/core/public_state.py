"""The state as the players may see it. It is built from lists of public fields, so a new field starts out hidden."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Companion, Offstage
from wyrdbook.domain.core.character import Character, Item
from wyrdbook.domain.core.events import Hidden
from wyrdbook.domain.core.field_classes import WHOLLY_PUBLIC, FieldClasses
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience, ListEntry, Record

T = TypeVar("T")
SOMEONE = msg("someone")
_SHARED_FIELDS: Mapping[type, FieldClasses] = {
    Campaign: FieldClasses(
        public="title session in_session scene scene_name characters initiative dw2 d100 offstage companions solo",
        gm="next_id next_entry_id foes bestiary step_notes amendments causes games recaps",
    ),
    Character: FieldClasses(
        public="id name status present retired portrait fate max_fate burnt_fate items notes audience identity",
        gm="notes_audience as_imported origin",
    ),
    ListEntry: FieldClasses(public="entry_id"),
    Item: FieldClasses(public="name uses max_uses mundane kind description"),
    Companion: FieldClasses(public="name game"),
    Offstage: FieldClasses(public="name", gm="audience foe"),
}


@cache
def field_classes(kind: type[Struct]) -> list[FieldClasses]:
    """Find the classes of a record's fields, and of those that it inherits."""
    tables = (_SHARED_FIELDS, *(game.fields for game in GAMES.values()))
    return [table[base] for base in kind.__mro__ for table in tables if base in table]


@cache
def _public_fields(kind: type[Struct]) -> frozenset[str]:
    if WHOLLY_PUBLIC in (classes := field_classes(kind)):
        return frozenset(kind.__struct_fields__)
    return frozenset(name for each in classes for name in each.public.split())


def _public_part(value: T) -> T:
    """A value with every field that is not public left at its default, however deep it lies."""
    part: Any = value
    if isinstance(value, tuple):
        part = tuple(map(_public_part, value))
    elif isinstance(value, dict):
        part = {key: _public_part(inner) for key, inner in value.items()}
    elif isinstance(value, Struct) and WHOLLY_PUBLIC not in field_classes(type(value)):
        part = type(value)(**{name: _public_part(getattr(value, name)) for name in _public_fields(type(value))})
    seen: T = part
    return seen


def is_public_path(campaign: Campaign, who: int, path: str) -> bool:
    """Whether the players may see the field at a dotted path of a character, or of the campaign."""
    holder: object = campaign.characters.get(who, campaign)
    for name in path.split("."):
        if not isinstance(holder, Record):
            break
        if name not in _public_fields(type(holder)):
            return False
        holder = getattr(holder, name)
    return True


def hidden_people(campaign: Campaign) -> Hidden:
    """Everyone who is not shown to the players now."""
    everyone = (*campaign.characters, *(foe.id for foe in campaign.foes), *campaign.offstage)
    return {who: audience for who in everyone if (audience := campaign.audience_of(who)) is not Audience.EVERYONE}


def campaign_for_players(campaign: Campaign) -> Campaign:
    """The players' state. Foes are only names in it, and whoever is wholly hidden is only "someone"."""
    hidden = hidden_people(campaign)
    characters = {
        who: one if one.notes_audience is Audience.EVERYONE else replace(one, notes="")
        for who, one in campaign.characters.items()
    }
    names = campaign.offstage | {foe.id: Offstage(name=foe.name) for foe in campaign.foes}
    initiative = {who: total for who, total in campaign.initiative.items() if hidden.get(who) is not Audience.GM}
    seen = replace(campaign, characters=characters, offstage=names, initiative=initiative)
    for game in GAMES.values():
        seen = game.for_players(seen, hidden)
    shared = {
        game: {key: value for key, value in campaign.games[game].items() if key in GAMES[game].public_keys}
        for game in campaign.games.keys() & GAMES.keys()
    }
    return replace(_public_part(without_sheets(seen, hidden)), games=shared)


def without_sheets(campaign: Campaign, hidden: Hidden) -> Campaign:
    """The state with only a name left of each hidden person: their own if the players know it, or else "someone"."""
    names = {
        who: Offstage(name=campaign.name_of(who) if audience is Audience.NAME else as_user_text(SOMEONE))
        for who, audience in hidden.items()
    }
    characters = {who: one for who, one in campaign.characters.items() if who not in hidden}
    return replace(campaign, characters=characters, offstage=campaign.offstage | names)
