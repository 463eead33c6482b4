"""Moves what an unfinished Move has done so far onto a campaign that has changed since its dice were thrown.

Events hold absolute values and positions, so they can't be applied again as they are. A number moves by the same
amount, an entry is found by its id, and any other value that was changed in the meantime keeps that later change.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from typing import Any

from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.field_events import Changed, Edit, ListEdited, Patched, field_of
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.core.refusals import Refusal

FollowUp = Callable[[Draft], Move | None]

USES_MADE: set[str] = set()
"""The fields that count up the uses of something limited."""


class Rebase:
    """The events of a Move that began on `base`, recorded anew in `draft`, which begins on `campaign`."""

    def __init__(self, base: Campaign, events: Iterable[Event], campaign: Campaign) -> None:
        self.draft = Draft(campaign)
        self.follow_ups: list[FollowUp] = []
        """Rules that are due only because both changes were made."""
        self.overspent = 0
        """How many points and uses were spent both by the Move and in the meantime."""
        self.taken_twice = 0
        """How many entries, such as an Aid, and how many limited uses were taken by both."""
        self._first_new_id = min(base.next_entry_id, campaign.next_entry_id)
        then = base
        for event in events:
            if event.who in then.characters:
                self.draft.anyone(event.who)
            record_anew(event, then, self)
            then = event.apply(then)
        if base.next_id not in (then.next_id, campaign.next_id):
            raise Refusal(msg("Someone new has joined since the dice were thrown, so this Move can't go on."))

    def _identity(self, entry: Any) -> object:
        """Identify an entry in both campaigns: by its id, or by its value if it was added after they parted."""
        if isinstance(entry, ListEntry) and 0 < entry.entry_id < self._first_new_id:
            return entry.entry_id
        return entry.id if isinstance(entry, Foe) and entry.id else entry

    def index_of(self, entry: Any, entries: Sequence[Any]) -> int | None:
        wanted = self._identity(entry)
        return next((index for index, each in enumerate(entries) if self._identity(each) == wanted), None)

    def merged(self, before: Any, after: Any, now: Any, name: str, holder: object = None) -> Any:
        """The value `now` of the field `name`, with the Move's change from `before` to `after` made to it as well."""
        if before == after:
            return now
        if isinstance(now, tuple) and isinstance(before, tuple) and isinstance(after, tuple):
            return self._merged_list(before, after, now, name)
        if before == now:
            return after
        if all(type(value) is int for value in (before, after, now)) and not any(
            name in game.naming_fields for game in GAMES.values()
        ):
            return self._added_up(before, after, now, name, holder)
        if isinstance(now, dict) and isinstance(before, dict):
            return self._merged_dict(before, after, now, name)
        if isinstance(now, ListEntry | Foe):
            old, new = asdict(before), asdict(after)
            fields = {key: self.merged(old[key], new[key], value, key, now) for key, value in asdict(now).items()}
            return replace(now, **fields)
        return now

    def _added_up(self, before: int, after: int, now: int, name: str, holder: object) -> int:
        self.taken_twice += name in USES_MADE and min(after, now) > before
        game = GAMES[holder.game] if isinstance(holder, Character | Foe) else None
        total = now + after - before
        total = min(total, max(getattr(holder, f"max_{name}", total), now))
        if game and (game.foes.below_zero if isinstance(holder, Foe) else name in game.signed_fields):
            return total
        floor = min(0, after, now)
        if not (game and (isinstance(holder, Foe) or name in game.thresholds)):
            self.overspent += max(floor - total, 0)
        return max(total, floor)

    def _merged_dict(self, before: dict[Any, Any], after: dict[Any, Any], now: dict[Any, Any], name: str) -> Any:
        """Merge two changes of a dictionary. A count or a list that is missing is taken to be empty."""
        merged = {}
        for key, value in (after | now).items():
            if key not in before or key in after:
                empty = type(value)() if isinstance(value, int | tuple) else None
                both = self.merged(before.get(key, empty), after.get(key, empty), now.get(key, empty), name)
                if both or key in now:
                    merged[key] = both
        return merged

    def _merged_list(self, before: Sequence[Any], after: Sequence[Any], now: Sequence[Any], name: str) -> Any:
        merged = []
        for entry in now:
            if (old := self.index_of(entry, before)) is None:
                merged.append(entry)
            elif (new := self.index_of(entry, after)) is not None:
                merged.append(self.merged(before[old], after[new], entry, name))
        added = (entry for entry in after if self.index_of(entry, before) is None and self.index_of(entry, now) is None)
        return (*merged, *(replace(one, entry_id=0) if isinstance(one, ListEntry) else one for one in added))


@singledispatch
def record_anew(event: Event, then: Campaign, rebase: Rebase) -> None:
    """Record in the rebase's draft an event that was made on `then`. A game registers its events that need more."""
    rebase.draft.record(event)


@record_anew.register
def _change_anew(event: Changed | Patched, then: Campaign, rebase: Rebase) -> None:
    draft, who, path = rebase.draft, event.who, event.path
    before, now = field_of(then, who, path), draft.read(who, path)
    if before == now and not isinstance(now, tuple):
        draft.record(event)
        return
    holder = None if who == NOBODY else draft.anyone(who)
    after = rebase.merged(before, field_of(event.apply(then), who, path), now, path, holder)
    draft.change(who, path, after, quiet=event.quiet)
    if holder and (check := GAMES[holder.game].thresholds.get(path)):
        rebase.follow_ups.append(lambda later: check(later, who) if later.anyone(who).alive else None)


@record_anew.register
def _edit_anew(event: ListEdited, then: Campaign, rebase: Rebase) -> None:
    draft, who, path = rebase.draft, event.who, event.path
    entries = draft.read(who, path)
    if event.edit is Edit.ADDED:
        draft.record(replace(event, index=len(entries)))
        return
    before = field_of(then, who, path)[event.index]
    index = rebase.index_of(before, entries)
    if index is None:
        rebase.taken_twice += event.edit is Edit.REMOVED
    elif event.edit is Edit.REMOVED:
        draft.record(replace(event, index=index))
    else:
        after = field_of(event.apply(then), who, path)[event.index]
        draft.put_entry(who, path, index, rebase.merged(before, after, entries[index], path), event.label)
