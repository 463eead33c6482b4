"""Reads Wyrdbook's own JSON, trusting none of it: people edit these files by hand."""

import re
from base64 import b64decode
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.entry_ids import with_entry_ids
from wyrdbook.domain.core.events import Event, Titled, Told, wording_of
from wyrdbook.domain.core.field_events import FieldEvent, ListEdited, field_of
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.limits import MAX_PORTRAIT_BYTES, MAX_STEP_ID, MAX_TEXT_BYTES, clean_name
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.sheet_origin import SheetOrigin
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.core.stored_types import as_campaign, stored_types
from wyrdbook.domain.exchange.checks import expected, fault_in
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, WholeCampaign, at, listed
from wyrdbook.domain.exchange.merging.travelling import TravellingSheets, renumbered
from wyrdbook.domain.exchange.native.writing import CAMPAIGN_FORMAT, CHARACTERS_FORMAT
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.validation import check_campaign, check_character
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.notebook.pages import MAX_PAGES, NOTEBOOK_FULL, NotebookPage, check_page, title_key, title_taken
from wyrdbook.domain.storage.upgrade import VERSION, step_upgrader, upgrade_record

LATEST_TIME = 32_503_680_000
"""The latest time that a step may have, the year 3000. Later ones overflow the calendars of some systems."""
MAX_ID = 2 * MAX_STEP_ID
_UNWRITTEN = ("id", "as_imported", "origin")
_PICTURE_KEY = re.compile(r"[\w-]{1,100}", re.ASCII)


def is_native(document: Node) -> bool:
    return document["format"].raw.startswith("wyrdbook")


def _upgrade(document: Node) -> list[str]:
    """Check the document's format and version, and bring it up to date in place. Returns its unknown fields."""
    kind = document["format"].raw
    if kind not in (CHARACTERS_FORMAT, CAMPAIGN_FORMAT):
        raise Unreadable(msg("Its format is {kind}, which is not characters or a campaign.", kind=excerpt(kind)))
    if (version := document["version"].number()) > VERSION:
        raise Unreadable(msg("It was written by a newer Wyrdbook (format version {number}).", number=version))
    if version < 1:
        raise Unreadable(msg("The field “{name}” is missing.", name="version"))
    own = ("characters",) if kind == CHARACTERS_FORMAT else ("start", "journal")
    known = ("format", "version", "pictures", *own, *(("pages",) if kind == CAMPAIGN_FORMAT else ()))
    unknown = [part.path for key, part in document.fields() if key not in known]
    if missing := [key for key in own if not document.has(key)]:
        raise Unreadable(msg("The field “{name}” is missing.", name=missing[0]))
    upgrade_record(document[own[0]].value, version)
    upgrade_step = step_upgrader(document["start"].value, version)
    for step in document["journal"].entries():
        upgrade_step(step.value)
    return unknown


def read_native(result: ImportResult, document: Node, progress: Progress) -> None:
    unknown = _upgrade(document)
    pictures = {key: _picture(key, picture) for key, picture in document["pictures"].fields()}
    if document["format"].raw == CHARACTERS_FORMAT:
        characters = [_character(sheet, unknown) for sheet in _entries(document["characters"])]
    else:
        result.campaign = _campaign(document, unknown, progress)
        latest = result.campaign.latest
        sheets = (renumbered(TravellingSheets(latest).whole(who), lambda _: 0) for who in latest.characters)
        characters = [replace(sheet, origin=SheetOrigin()) for sheet in sheets]
        result.tables += latest.tables
    for character in characters:
        if character.portrait and character.portrait not in pictures:
            result.warnings.append(at(character.name, msg("The portrait is not in the file.")))
        result.characters.append(with_portrait(character, character.portrait if character.portrait in pictures else ""))
    result.pictures.update(pictures)
    result.warnings += _unknown_words(result.campaign.steps) if result.campaign else ()
    if unknown:
        result.warnings.append(msg("Unknown fields were left out: {fields}.", fields=listed(unknown)))


def _unknown_words(steps: Sequence[Step]) -> list[Text]:
    """Warn of the actions and sayings that this version doesn't know. They cost only the wording of their lines."""
    told = (event for step in steps for event in step.events if isinstance(event, Told | Titled))
    keys = (key for event in told for key in (event.saying, getattr(event, "term", "")))
    found = {step.action for step in steps} - ACTIONS.keys() | {key for key in keys if key and not wording_of(key)}
    names = listed(sorted(map(excerpt, found)))
    return [msg("These are unknown, and stand in the journal as they are: {names}.", names=names)] if found else []


def _entries(holder: Node) -> Iterator[Node]:
    if not isinstance(holder.value, list):
        raise holder.fault(expected("array"))
    return holder.entries()


def _picture(key: str, picture: Node) -> bytes:
    try:
        data = b64decode(str(picture.value), validate=True)
    except ValueError:
        data = b""
    if not data or not _PICTURE_KEY.fullmatch(key):
        raise picture.fault(msg("This is not a picture in base64."))
    if len(data) > MAX_PORTRAIT_BYTES:
        raise picture.fault(msg("A portrait can be at most 20 MB."))
    return data


def _typed(node: Node, kind: Any, unknown: list[str]) -> Any:
    try:
        value = msgspec.convert(node.value, kind, str_keys=True, strict=False)
        msgspec.json.encode(value)
    except msgspec.ValidationError as error:
        raise fault_in(node, str(error)) from None
    except (UnicodeError, TypeError):
        raise node.fault(msg("The text holds a broken character.")) from None
    unknown += _unknown_fields(node.value, value, node.path)
    return value


@cache
def _field_names(kind: type[Struct]) -> dict[str, str]:
    return {field.encode_name: field.name for field in msgspec.structs.fields(kind)}


def _unknown_fields(written: object, value: object, path: str) -> Iterator[str]:
    """Yield the paths of the fields that the type lacks, which msgspec ignores silently."""
    if isinstance(written, dict) and isinstance(value, Struct):
        names = _field_names(type(value))
        for key, part in written.items():
            if key not in names:
                yield from () if key == value.__struct_config__.tag_field else [f"{path}.{excerpt(key)}"]
            elif isinstance(part, dict | list):
                yield from _unknown_fields(part, getattr(value, names[key]), f"{path}.{key}")
    elif isinstance(written, dict) and isinstance(value, dict) and written is not value:
        for (key, part), typed in zip(written.items(), value.values(), strict=False):
            yield from _unknown_fields(part, typed, f"{path}.{excerpt(key)}")
    elif isinstance(written, list) and isinstance(value, tuple):
        for index, (part, typed) in enumerate(zip(written, value, strict=False)):
            yield from _unknown_fields(part, typed, f"{path}[{index}]")


def _character(sheet: Node, unknown: list[str]) -> AnyCharacter:
    exchange_of(sheet["game"].raw).read_sheet(sheet)
    character: AnyCharacter = _typed(sheet, stored_types().character, unknown)
    check_character(character, sheet.path)
    origin = character.origin or SheetOrigin()
    lacks = [field for field in character.__struct_fields__ if not sheet.has(field) and field not in _UNWRITTEN]
    # A file that names no version may have had its notes or its portrait taken out.
    lacks += [field for field in ("notes", "portrait") if not origin.version and not getattr(character, field)]
    origin = replace(origin, lacks=tuple(dict.fromkeys(lacks)))
    return replace(character, id=NOBODY, name=clean_name(character.name), origin=origin)


def with_portrait(character: AnyCharacter, key: str) -> AnyCharacter:
    """Give a sheet the key of its portrait. One whose picture was left out says nothing about the portrait."""
    origin = character.origin or SheetOrigin()
    lost = ("portrait",) if character.portrait and not key else ()
    return replace(character, portrait=key, origin=replace(origin, lacks=(*origin.lacks, *lost)))


@cache
def _written_step(events: Any) -> Any:
    """A Step whose events are told apart by their tags."""
    return msgspec.defstruct("Step", [("events", events)], bases=(Step,), kw_only=True)


def _campaign(document: Node, unknown: list[str], progress: Progress) -> WholeCampaign:
    """Read a whole campaign, and check its state after every step, since undo can reach each of them."""
    base = state = with_entry_ids(as_campaign(_typed(document["start"], stored_types().campaign, unknown)))
    check_campaign(base, "start")
    entries = list(_entries(document["journal"]))
    steps: list[Step] = []
    for entry in entries:
        progress(len(steps), 2 * len(entries))
        step = Step(**msgspec.structs.asdict(_typed(entry, _written_step(stored_types().events), unknown)))
        last = steps[-1].id if steps else 0
        steps.append(step := replace(step, id=step.id or last + 1))
        _check_step(step, last, entry)
        before = state
        for event, written in zip(step.events, entry["events"].entries(), strict=True):
            _check_event(event, written)
            state = state if step.aside else _applied(event, state, written)
        if not step.aside and any(event.opens(state) for event in step.events):
            state = replace(state, causes=step.apply(before).causes)
        if state is not before:
            check_campaign(state, entry.path, before)
    for done, (step, entry) in enumerate(zip(steps, entries, strict=True)):
        progress(len(steps) + done, 2 * len(steps))
        _check_wording(step, state, entry)
    return WholeCampaign(base, tuple(steps), state, _pages(document, unknown))


def _pages(document: Node, unknown: list[str]) -> tuple[NotebookPage, ...]:
    pages: dict[int, NotebookPage] = {}
    titles: set[str] = set()
    for entry in _entries(document["pages"]) if document.has("pages") else ():
        page = _typed(entry, NotebookPage, unknown)
        for field in ("id", "person", "person_since"):
            if not 0 <= getattr(page, field) <= MAX_ID or (field == "id" and page.id in pages):
                raise _unknown(entry[field])
        try:
            check_page(page)
        except Refusal as refusal:
            raise entry.fault(refusal.reason) from None
        pages[page.id] = replace(page, title=clean_name(page.title))
        if not page.deleted:
            if title_key(page.title) in titles:
                raise entry.fault(title_taken(page.title))
            titles.add(title_key(page.title))
            if len(titles) > MAX_PAGES:
                raise entry.fault(NOTEBOOK_FULL)
    return tuple(pages.values())


def _check_step(step: Step, last: int, entry: Node) -> None:
    if not last < step.id <= MAX_ID:
        raise entry["id"].fault(msg("Each step's id must be above the one before."))
    limits = {"time": LATEST_TIME, "session": MAX_ID, "who": MAX_ID}
    if wrong := [field for field, limit in limits.items() if not 0 <= getattr(step, field) <= limit]:
        raise _unknown(entry[wrong[0]])


def _unknown(field: Node) -> Unreadable:
    return field.fault(msg("“{text}” is not a value that this field can have.", text=excerpt(field.value)))


def _check_event(event: Event, written: Node) -> None:
    if not 0 <= event.who <= MAX_ID:
        raise _unknown(written["who"])
    if isinstance(event, Told | Titled) and len(event.text.encode()) > MAX_TEXT_BYTES:
        raise written["text"].fault(msg("A text can be at most 1 MB long."))


def _applied(event: Event, campaign: Campaign, written: Node) -> Campaign:
    if isinstance(event, FieldEvent):
        if event.who and event.who not in campaign.characters:
            raise _unknown(written["who"])
        try:
            field_of(campaign, event.who, event.path)
        except AttributeError:
            raise _unknown(written["path"]) from None
    try:
        return event.apply(campaign)
    except msgspec.ValidationError as error:
        if isinstance(event, ListEdited) and written.has("entry"):
            # The entry is converted as a list of one.
            raise fault_in(written["entry"], str(error).replace("`$[0]", "`$")) from None
        raise fault_in(written, str(error)) from None
    except Exception:
        # Events trust the Moves that recorded them, so an edited one can fail in any way.
        raise written.fault(msg("This event does not fit the campaign as it stands there.")) from None


def _check_wording(step: Step, campaign: Campaign, entry: Node) -> None:
    try:
        worded = entry_of(step, campaign, secrets=True)
        for text in (worded.title, *(line.text for line in worded.lines)):
            words(text)
    except Exception:
        raise entry.fault(msg("This step can't be told in the journal.")) from None
