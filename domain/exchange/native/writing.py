"""Writes Wyrdbook's own JSON formats, which docs/exchanging.md describes."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.events import CharacterAdded
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import MAX_FILE_BYTES
from wyrdbook.domain.exchange.merging.history import SheetHistory, origin_of
from wyrdbook.domain.exchange.merging.travelling import TravellingSheets
from wyrdbook.domain.exchange.picture_metadata import without_metadata
from wyrdbook.domain.exchange.saving import save
from wyrdbook.domain.notebook.pages import NotebookPage
from wyrdbook.domain.storage.upgrade import VERSION

CHARACTERS_FORMAT = "wyrdbook-characters"
CAMPAIGN_FORMAT = "wyrdbook-campaign"
ATTACHMENT_NAME = "wyrdbook-characters.json"

Pictures: TypeAlias = Callable[[str], bytes | None]


def dump_characters(
    campaign: Campaign,
    ids: Iterable[int],
    picture: Pictures,
    history: SheetHistory | None = None,
    audience: Audience = Audience.GM,
    *,
    notes: bool = True,
) -> bytes:
    """Write what an audience may see of some characters. `picture` gives a portrait by its key.

    With the campaign's `history` the sheets name their versions, so that they can be merged when they come back.
    """
    packed = TravellingSheets(campaign)
    sheets = [
        history.outgoing(who, audience, notes=notes) if history else packed.seen_by(audience, who, notes=notes)
        for who in ids
    ]
    document = {
        "format": CHARACTERS_FORMAT,
        "version": VERSION,
        "characters": [_written(sheet) for sheet in sheets],
        "pictures": _encoded((sheet.portrait for sheet in sheets), picture),
    }
    return _indented(document) + b"\n"


def save_export(path: Path, content: bytes) -> None:
    """Save exported JSON, unless it is too large to be imported."""
    if len(content) > MAX_FILE_BYTES:
        raise FileProblem(msg("The export would pass 50 MB and could not be read back. Save a copy instead."))
    save(path, content)


def dump_campaign(
    base: Campaign,
    steps: Sequence[Step],
    picture: Pictures,
    progress: Progress = ignore_progress,
    pages: Iterable[NotebookPage] = (),
) -> bytes:
    """The state that a campaign began with, its journal with one step to a line, and its pages."""
    lines: list[bytes] = []
    for step in steps:
        progress(len(lines), len(steps))
        lines.append(b"    " + msgspec.json.format(msgspec.json.encode(step), indent=0))
    fields = {
        "format": _indented(CAMPAIGN_FORMAT),
        "version": _indented(VERSION),
        "start": _indented(base).replace(b"\n", b"\n  "),
        "journal": b"[\n" + b",\n".join(lines) + b"\n  ]" if lines else b"[]",
        "pages": _indented(list(pages)).replace(b"\n", b"\n  "),
        "pictures": _indented(_encoded(_portraits(base, steps), picture)).replace(b"\n", b"\n  "),
    }
    return b"{\n" + b",\n".join(b'  "%s": %s' % (name.encode(), value) for name, value in fields.items()) + b"\n}\n"


def _portraits(base: Campaign, steps: Iterable[Step]) -> Iterator[str]:
    """Yield the key of every portrait that the campaign has ever had, since an undo can bring any of them back."""
    yield from (character.portrait for character in base.characters.values())
    for event in (event for step in steps for event in step.events):
        if isinstance(event, CharacterAdded):
            yield event.character.portrait
        elif isinstance(event, Changed) and event.path == "portrait":
            yield event.after


def _written(sheet: AnyCharacter) -> dict[str, Any]:
    """Write every field, defaults too, so that a reader sees what can be edited."""
    origin = origin_of(sheet)
    fields = msgspec.structs.asdict(replace(sheet, origin=replace(origin, lacks=())))
    left_out = ("id", "as_imported", *origin.lacks, *(() if origin.version else ("origin",)))
    plain = msgspec.to_builtins({name: fields[name] for name in fields if name not in left_out}, str_keys=True)
    # The ids of a sheet that names no version are its campaign's own, and would mean nothing elsewhere.
    written = {"game": sheet.game, **(plain if origin.version else without_entry_ids(plain))}
    exchange_of(sheet.game).write_sheet(written)
    return written


def _encoded(keys: Iterable[str], picture: Pictures) -> dict[str, str]:
    return {key: b64encode(without_metadata(data)).decode() for key in keys if key and (data := picture(key))}


def _indented(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=2)
