"""Merges three versions of a whole sheet."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import STATUS_NAMES
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.entries import Entries
from wyrdbook.domain.exchange.merging.parts import (
    NOTHING,
    UNKNOWN,
    Part,
    Prose,
    Sides,
    Value,
    merged_parts,
    named_by,
    up_to,
)
from wyrdbook.domain.exchange.merging.texts import merged_text

NOT_MERGED = ("id", "present", "retired", "audience", "notes_audience", "identity", "as_imported", "origin")
"""The fields that an update leaves alone, as they belong to the campaign that the sheet is in."""
NAME = Value("name", msg("Name", hint="of a thing"))


class _Notes(Prose, frozen=True):
    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        base, ours, theirs = sides.values(self.get)
        base = "" if base is UNKNOWN else base
        if theirs == base and sides.ours.notes_audience is Audience.GM:
            # The file was never given the GM's notes, so that it lacks them is no news.
            return ours
        if (both := merged_text(base, ours, theirs)) in (ours, theirs):
            return super().merge(decisions, place, sides, merged)
        decisions.remarks.append(msg("Both sides edited the notes, and both edits stay."))
        return both


class _Portrait(Part, frozen=True):
    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        base, ours, theirs = sides.values(self.get)
        if ours == theirs:
            return ours

        def word(key: str) -> Text:
            return NOTHING if not key else msg("the earlier picture") if key == base else msg("a new picture")

        cells = {Side.HERE: word(ours), Side.FILE: word(theirs)}
        side = decisions.decide(place, cells, decisions.suggest(ours != base, theirs != base))
        return theirs if side is Side.FILE else ours


_HEAD = (Value("name", msg("Name", hint="of a character")), Value("status", msg("Status"), named_by(STATUS_NAMES)))
_TAIL = (
    Value("max_fate", msg("Fate pool"), bounds=up_to()),
    Value("fate", msg("Fate Points"), bounds=up_to("max_fate")),
    Value("burnt_fate", msg("Fate Points burnt"), bounds=up_to()),
    Entries(
        "items",
        "",
        (
            NAME,
            Value("max_uses", msg("Maximum uses")),
            Value("uses", msg("Uses left"), bounds=up_to("max_uses")),
            Value("mundane", msg("Mundane: resupplying refills it")),
            Value("kind", msg("It works as")),
            Prose("description", msg("Description")),
        ),
        gist=lambda item: f"{item.uses} / {item.max_uses}" if item.max_uses else "",
    ),
    _Portrait("portrait", msg("Portrait")),
    _Notes("notes", msg("Notes")),
)


def described_parts(campaign: Campaign, ours: AnyCharacter, theirs: AnyCharacter) -> tuple[Part, ...]:
    return (*_HEAD, *exchange_of(ours.game).parts(campaign, ours, theirs), *_TAIL)


def _parts(campaign: Campaign, ours: AnyCharacter, theirs: AnyCharacter) -> Iterator[Part]:
    """Yield a part for every field that is merged. One that its game doesn't describe is merged as one value."""
    yield from (parts := described_parts(campaign, ours, theirs))
    done = {*NOT_MERGED, *exchange_of(ours.game).not_merged, *(field for part in parts for field in part.fields)}
    for field in ours.__struct_fields__:
        if field not in done:
            yield Value(field, TERMS[field].name, TERMS[field].word) if field in TERMS else Value(field, field)


def merged_sheet(
    decisions: Decisions, campaign: Campaign, base: AnyCharacter | None, ours: AnyCharacter, theirs: AnyCharacter
) -> AnyCharacter:
    """Merge travelling sheets. A field that `theirs` lacks is left alone."""
    if alone := {field: getattr(ours, field) for field in (theirs.origin.lacks if theirs.origin else ())}:
        base, theirs = base and replace(base, **alone), within_limits(replace(theirs, **alone), ours, theirs)
    base_lacks = base.origin.lacks if base and base.origin else ()
    merged = merged_parts(decisions, Place(), _parts(campaign, ours, theirs), Sides(base, ours, theirs), base_lacks)
    return within_limits(merged, ours, theirs)


def within_limits(sheet: AnyCharacter, ours: AnyCharacter, theirs: AnyCharacter) -> AnyCharacter:
    """Make values that came from different sides fit each other, such as Fate Points and their pool."""
    items = tuple(replace(item, uses=min(item.uses, item.max_uses)) for item in sheet.items)
    sheet = replace(sheet, fate=min(sheet.fate, sheet.max_fate), items=items)
    return exchange_of(sheet.game).within_limits(sheet, ours, theirs)
