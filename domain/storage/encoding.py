"""States and events as JSON, with a checksum, since SQLite doesn't notice a changed byte inside a value."""

import zlib
from functools import cache
from typing import Any

import msgspec
from msgspec.json import Decoder

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.entry_ids import with_entry_ids
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.stored_types import as_campaign, stored_types
from wyrdbook.domain.storage.problems import CorruptData
from wyrdbook.domain.storage.upgrade import VERSION, upgrade_record


def encode(value: object) -> tuple[str, int]:
    """Return a value as JSON, with the checksum of that JSON."""
    try:
        data = msgspec.json.encode(value)
    except UnicodeEncodeError:
        raise bad_input(msg("The text holds a broken character.")) from None
    return data.decode(), zlib.crc32(data)


def decode_state(text: object, checksum: object) -> Campaign:
    return with_entry_ids(as_campaign(_decode(_decoder(stored_types().campaign), text, checksum)))


def decode_plain(text: object, checksum: object) -> Any:
    return _decode(Decoder(), text, checksum)


def decode_events(text: object, checksum: object) -> tuple[Event, ...]:
    events: tuple[Event, ...] = _decode(_decoder(stored_types().events), text, checksum)
    return events


def pack(state: Campaign) -> bytes:
    return zlib.compress(msgspec.json.encode(state), 1)


def unpack(data: bytes, version: int = VERSION) -> Campaign | None:
    """Decode a snapshot, or return None if it can't be read. That is no error, as a snapshot is only a cache."""
    try:
        decoder = _decoder(stored_types().campaign)
        if version >= VERSION:
            return as_campaign(decoder.decode(zlib.decompress(data)))
        upgrade_record(plain := msgspec.json.decode(zlib.decompress(data)), version)
        return with_entry_ids(as_campaign(decoder.decode(msgspec.json.encode(plain))))
    except (zlib.error, msgspec.DecodeError, TypeError):
        return None


def _decode(decoder: Decoder[Any], text: object, checksum: object) -> Any:
    data = text.encode() if isinstance(text, str) else text
    if not isinstance(data, bytes) or zlib.crc32(data) != checksum:
        raise CorruptData
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CorruptData from error


@cache
def _decoder(kind: Any) -> Decoder[Any]:
    return Decoder(kind)
