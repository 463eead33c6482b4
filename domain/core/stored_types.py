"""The types that states and events are decoded into, built from the games and the events that are registered."""

from functools import cache
from typing import Any, NamedTuple, Union

import msgspec

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import CharacterAdded, event_types
from wyrdbook.domain.core.game import GAMES


class StoredTypes(NamedTuple):
    character: Any
    campaign: Any
    """The type into which a state is decoded. Pass the result to `as_campaign`."""
    events: Any


def stored_types() -> StoredTypes:
    return _built(tuple(GAMES))


@cache
def _built(games: tuple[str, ...]) -> StoredTypes:
    character: Any = Union[tuple(GAMES[game].character for game in games)]  # noqa: UP007
    characters: Any = ("characters", dict[int, character], msgspec.field(default_factory=dict))
    added: Any = CharacterAdded
    typed = added[character]
    event: Any = Union[tuple(typed if kind is added else kind for kind in event_types())]  # noqa: UP007
    campaign = msgspec.defstruct("Campaign", [characters], bases=(Campaign,), kw_only=True)
    return StoredTypes(character, campaign, tuple[event, ...])


def as_campaign(decoded: Campaign) -> Campaign:
    return Campaign(**msgspec.structs.asdict(decoded))
