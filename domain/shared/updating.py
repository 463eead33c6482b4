"""Writes a merged sheet into the campaign. The merge itself is in exchange/merging/."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Hidden, Told, deed
from wyrdbook.domain.core.field_events import as_stored
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience, ListEntry
from wyrdbook.domain.core.refusals import Refusal

UPDATED = deed("import.updated", msg("gets an updated sheet"))


class SheetReceived(Event, frozen=True, kw_only=True, tag="sheet_received"):
    """Keeps a sheet just as a file had it, for the next merge. It changes nothing, and the journal doesn't show it."""

    sheet: Any
    ids: dict[int, int] = field(default_factory=dict)
    """For entries of this campaign, the ids that they have in the file."""

    def for_players(self, hidden: Hidden) -> None:
        return None


class SheetUpdate(Struct, frozen=True, kw_only=True):
    character: AnyCharacter
    """The character as the campaign had them when the merge was made."""
    before: AnyCharacter
    after: AnyCharacter
    """The merged sheet. It and `before` travel with this campaign's entry ids; a new entry has the file's, negated."""
    received: AnyCharacter | None
    """The file's sheet, unless it has been received before."""
    ids: dict[int, int]


def most_hidden(*audiences: Audience) -> Audience:
    return min(audiences, key=(Audience.GM, Audience.NAME, Audience.EVERYONE).index)


def entry_lists(sheet: AnyCharacter) -> dict[str, tuple[Any, ...]]:
    """Find the lists of a sheet that have entries with ids."""
    lists = ((name, value) for name, value in asdict(sheet).items() if isinstance(value, tuple))
    return {name: value for name, value in lists if value and isinstance(value[0], ListEntry)}


def with_travelling_ids(sheet: AnyCharacter) -> AnyCharacter:
    """Give an id to each entry that lacks one or repeats another's, as those of other programs and edited files do."""
    taken: set[int] = set()

    def numbered(entry: ListEntry) -> ListEntry:
        if not 0 < entry.entry_id < 2**53 or entry.entry_id in taken:
            entry = replace(entry, entry_id=int.from_bytes(os.urandom(6)) + 1)
        taken.add(entry.entry_id)
        return entry

    return replace(sheet, **{name: tuple(map(numbered, entries)) for name, entries in entry_lists(sheet).items()})


class ListWriter:
    """Brings the campaign's lists in line with those of a merged sheet, and notes the ids that new entries get."""

    def __init__(self, draft: Draft, newcomers: Mapping[str, int] = {}) -> None:
        self._draft = draft
        self.newcomers = newcomers
        """Those who are imported alongside, by the names that they have in the file."""
        self.ids: dict[int, int] = {}

    def write(
        self,
        who: int,
        path: str,
        before: Sequence[ListEntry],
        after: Sequence[ListEntry],
        stored: Callable[[Any, Any], Any] = lambda entry, old: entry,
    ) -> None:
        """Record the changes of one list.

        `stored` makes the campaign's form of an entry, given the one that it replaces, if there is any.
        """
        draft = self._draft
        was, now = ({entry.entry_id: entry for entry in entries} for entries in (before, after))
        for index, old in reversed(list(enumerate(draft.read(who, path)))):
            if old.entry_id in was and old.entry_id not in now:
                draft.remove_entry(who, path, index)
            elif old.entry_id in was and was[old.entry_id] != now[old.entry_id]:
                draft.put_entry(who, path, index, stored(now[old.entry_id], old))
        for entry in after:
            if entry.entry_id not in was and (fresh := stored(entry, None)):
                self.ids[draft.campaign.next_entry_id] = abs(entry.entry_id)
                draft.add_entry(who, path, fresh)


def update_sheet(draft: Draft, update: SheetUpdate) -> None:
    """Record what a merge changed. The journal, and others' ties to the character, stay."""
    who, before, after = update.character.id, update.before, update.after
    game, lists, start = game_of(before), ListWriter(draft), len(draft.events)
    for name, value in asdict(after).items():
        old = getattr(before, name)
        if name in game.unpacked or value == old:
            continue
        if name in entry_lists(before) or name in entry_lists(after):
            lists.write(who, name, old, value)
        else:
            draft.change(who, name, value, quiet=type(value) is not int)
    game.unpack(draft, who, before, after, lists)
    if len(draft.events) > start or update.received:
        draft.events.insert(start, Told(who=who, saying=UPDATED))
        game.welcome(draft, who)
    if update.received:
        draft.record(SheetReceived(who=who, sheet=as_stored(update.received), ids=update.ids | lists.ids))


def check_unchanged(draft: Draft, update: SheetUpdate) -> None:
    if draft.campaign.characters.get(update.character.id) != update.character:
        raise Refusal(msg("{name} has changed since the file was read. Import it again.", name=update.character.name))
