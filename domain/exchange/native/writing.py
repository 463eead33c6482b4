"""Writes Wyrdbook's own JSON formats, which docs/importing.md describes."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import msgspec

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.events import CharacterAdded
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.storage.upgrade import VERSION

CHARACTERS_FORMAT = "wyrdbook-characters"
CAMPAIGN_FORMAT = "wyrdbook-campaign"

ATTACHMENT_NAME = "wyrdbook-characters.json"


Pictures: TypeAlias = Callable[[str], bytes | None]


def dump_characters(campaign: Campaign, ids: Iterable[int], picture: Pictures) -> bytes:
    """Characters apart from their campaign. `picture` gives a portrait by its key."""
    characters = [campaign.characters[who] for who in ids]
    document = {
        "format": CHARACTERS_FORMAT,
        "version": VERSION,
        "characters": [_sheet(campaign, character) for character in characters],
        "pictures": _encoded((character.portrait for character in characters), picture),
    }
    return _indented(document) + b"\n"


def dump_campaign(
    base: Campaign, steps: Sequence[Step], picture: Pictures, progress: Progress = ignore_progress
) -> bytes:
    """The state that a campaign began with, and its journal, one step to a line."""
    lines: list[bytes] = []
    for step in steps:
        progress(len(lines), len(steps))
        lines.append(b"    " + msgspec.json.format(msgspec.json.encode(step), indent=0))
    fields = {
        "format": _indented(CAMPAIGN_FORMAT),
        "version": _indented(VERSION),
        "start": _indented(base).replace(b"\n", b"\n  "),
        "journal": b"[\n" + b",\n".join(lines) + b"\n  ]" if lines else b"[]",
        "pictures": _indented(_encoded(_portraits(base, steps), picture)).replace(b"\n", b"\n  "),
    }
    return b"{\n" + b",\n".join(b'  "%s": %s' % (name.encode(), value) for name, value in fields.items()) + b"\n}\n"


def _portraits(base: Campaign, steps: Iterable[Step]) -> Iterator[str]:
    """Earlier portraits too, which an undo brings back."""
    yield from (character.portrait for character in base.characters.values())
    for event in (event for step in steps for event in step.events):
        if isinstance(event, CharacterAdded):
            yield event.character.portrait
        elif isinstance(event, Changed) and event.path == "portrait":
            yield event.after


def _sheet(campaign: Campaign, character: AnyCharacter) -> dict[str, Any]:
    """Every field, defaults too, so that a reader sees what can be edited. Ids mean nothing elsewhere, and go."""
    fields = msgspec.to_builtins(msgspec.structs.asdict(character), str_keys=True)
    sheet = {"game": character.game, **without_entry_ids(fields)}
    del sheet["id"]
    exchange_of(character.game).write_sheet(campaign, sheet)
    return sheet


def _encoded(keys: Iterable[str], picture: Pictures) -> dict[str, str]:
    return {key: b64encode(data).decode() for key in keys if key and (data := picture(key))}


def _indented(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=2)
