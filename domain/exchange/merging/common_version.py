"""Finds the version of a sheet that both this campaign and a file have seen."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.sheet_origin import SheetOrigin, SheetVersion
from wyrdbook.domain.exchange.merging.decisions import Decisions, Side
from wyrdbook.domain.exchange.merging.history import (
    SheetHistory,
    includes,
    newest_of_each,
    order_of,
    origin_of,
    versions_in,
)
from wyrdbook.domain.exchange.merging.sheets import merged_sheet
from wyrdbook.domain.exchange.merging.travelling import entry_ids, renumbered
from wyrdbook.domain.shared.updating import entry_lists

_MOST_CROSSINGS = 3
"""How far back sheets that crossed on their way are followed. Each crossing costs a replay."""


class CommonVersion(NamedTuple):
    sheet: AnyCharacter | None
    exact: bool = True
    """False if the file names no version that is known here, so that `sheet` is only the last import."""
    removes: bool = True
    """Whether the file once had the entries of `sheet` that it lacks."""
    outdated: bool = False
    """A later version from the file's campaign has been merged already."""


def common_version(history: SheetHistory, who: int, incoming: AnyCharacter) -> CommonVersion:
    search, named = _Search(history, who, incoming), versions_in(incoming)
    if named and (same := search.sheet(named[0])):
        return CommonVersion(search.completed(same))
    if named and includes(history.seen(who), named[0]):
        return CommonVersion(incoming, outdated=True)
    if found := search.newest_in(named):
        return CommonVersion(found)
    receipts = history.receipts(who)
    if receipts and not versions_in(receipts[-1].sheet):
        return CommonVersion(receipts[-1].sheet, exact=False)
    last = receipts[-1].sheet if receipts else history.as_last_imported(who)
    # The file may never have held these notes, so their absence from it must not delete them.
    last = last and replace(last, origin=SheetOrigin(lacks=(*origin_of(last).lacks, "notes")))
    return CommonVersion(last, exact=False, removes=history.was_imported(who) or bool(incoming.identity))


class _Search:
    def __init__(self, history: SheetHistory, who: int, incoming: AnyCharacter) -> None:
        self._history, self._who = history, who
        received = [one.sheet for one in history.receipts(who)]
        self._received = {versions_in(sheet)[0]: sheet for sheet in received if versions_in(sheet)}
        self._named = {version for sheet in (*received, incoming) for version in versions_in(sheet)}
        self._sheets: dict[SheetVersion, AnyCharacter | None] = dict(self._received)

    def sheet(self, version: SheetVersion) -> AnyCharacter | None:
        """Find a version among those received, or rebuild it if it was written here."""
        if version not in self._sheets:
            history = self._history
            self._sheets[version] = history.as_written(self._who, version) if history.wrote(version) else None
        return self._sheets[version]

    def newest_in(self, *lineages: Iterable[SheetVersion], crossings: int = 0) -> AnyCharacter | None:
        """Find the newest version that is held here and that all these lists of versions include."""
        shared = [one for one in self._named if all(includes(lineage, one) for lineage in lineages)]
        written = (one for one in sorted(shared, key=order_of, reverse=True) if self._history.wrote(one))
        own = next(written, None)
        held = {one: versions_in(self._received[one]) for one in newest_of_each(self._received.keys() & set(shared))}
        if own and own not in held:
            held[own] = (own, *self._history.seen(self._who, own.step))
        newest = [one for one in held if not any(includes(held[other], one) for other in held if other != one)]
        sheets = [self.completed(sheet) for one in newest or held if (sheet := self.sheet(one))]
        if len(sheets) > 1 and crossings < _MOST_CROSSINGS:
            return self._joined(sheets[0], sheets[1], crossings)
        return sheets[0] if sheets else None

    def _joined(self, first: AnyCharacter, second: AnyCharacter, crossings: int) -> AnyCharacter:
        """Merge two versions that crossed on their way. Both sides have seen both, so both have made this merge."""
        base = self.newest_in(versions_in(first), versions_in(second), crossings=crossings + 1)
        lacks = origin_of(first).lacks
        first = replace(first, **{field: getattr(second, field) for field in lacks})
        decisions = Decisions({}, unpicked=Side.BASE, unsent=origin_of(second).withheld)
        joined = renumbered(merged_sheet(decisions, self._history.campaign, base, first, second), abs)
        lacks = tuple(field for field in lacks if field in origin_of(second).lacks)
        return replace(joined, origin=replace(origin_of(first), lacks=lacks))

    def completed(self, sheet: AnyCharacter) -> AnyCharacter:
        """Fill in what was kept out of a version from the earlier ones, since the other side still has that."""
        lineage = versions_in(sheet)
        for version, earlier in reversed(self._received.items()):
            if includes(lineage, version):
                origin, present = origin_of(sheet), set(entry_ids(sheet))
                known = [field for field in origin.lacks if field not in origin_of(earlier).lacks]
                fields = {field: getattr(earlier, field) for field in known}
                for field, entries in entry_lists(earlier).items():
                    unsent = (one for one in entries if one.entry_id in origin.withheld and one.entry_id not in present)
                    fields.setdefault(field, (*getattr(sheet, field), *unsent))
                lacks = tuple(field for field in origin.lacks if field not in known)
                sheet = replace(sheet, origin=replace(origin, lacks=lacks), **fields)
        return sheet
