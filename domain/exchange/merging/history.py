"""The versions of a sheet that a campaign has written and received.

Exporting writes nothing to the campaign: a version is named by the journal's latest step, and is rebuilt from there.
Importing keeps the sheet that came in its step, so an undo forgets it too.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import blake2b, sha256
from time import time
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.events import CharacterAdded, Told
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.sheet_origin import MOST_VERSIONS, SheetOrigin, SheetVersion
from wyrdbook.domain.core.stored_types import stored_types
from wyrdbook.domain.exchange.import_result import Unreadable
from wyrdbook.domain.exchange.merging.travelling import TravellingSheets, entry_ids, renumbered
from wyrdbook.domain.exchange.picture_metadata import without_metadata
from wyrdbook.domain.exchange.validation import check_character
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.shared.updating import UPDATED, SheetReceived
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.history import BEYOND


class ReceivedSheet(NamedTuple):
    step: int
    sheet: AnyCharacter
    ids: dict[int, int]


def origin_of(sheet: AnyCharacter) -> SheetOrigin:
    return sheet.origin or SheetOrigin()


def versions_in(sheet: AnyCharacter) -> tuple[SheetVersion, ...]:
    """List the sheet's own version, and those that were merged into it."""
    origin = origin_of(sheet)
    return (origin.version, *origin.seen) if origin.version else ()


def order_of(version: SheetVersion) -> tuple[float, int]:
    return version.written, version.step


def newest_of_each(versions: Iterable[SheetVersion]) -> tuple[SheetVersion, ...]:
    """Keep the newest version from each campaign, and put the newest of those first."""
    newest = {version.campaign: version for version in sorted(versions, key=order_of)}
    return tuple(sorted(newest.values(), key=order_of, reverse=True))


def includes(versions: Iterable[SheetVersion], version: SheetVersion) -> bool:
    """Say whether a sheet that has these versions has seen that one, which is so if it has seen a later one."""
    return any(one.campaign == version.campaign and order_of(one) >= order_of(version) for one in versions)


def travelling_id(campaign: str, entry_id: int) -> int:
    """Give an entry of one campaign the id by which all campaigns will know it."""
    return int.from_bytes(blake2b(f"{campaign} {entry_id}".encode(), digest_size=6).digest()) or 1


class SheetHistory:
    """A campaign file as it stood when this was made. Make it on the window's thread, and use it on any."""

    def __init__(self, file: CampaignFile) -> None:
        self._file, self._head = file, file.head
        self.campaign, self.name = file.campaign, file.identity
        self.sheets = TravellingSheets(self.campaign)
        self._earlier: tuple[int, TravellingSheets] | None = None

    @cached_property
    def _imports(self) -> tuple[dict[int, list[ReceivedSheet]], dict[int, int]]:
        """By character: the sheets that were received, and the latest step that imported them."""
        receipts: dict[int, list[ReceivedSheet]] = {}
        latest: dict[int, int] = {}
        for step in self._file.steps_of_action(bring_in.id):
            stands = self._head and step.id <= self._head.id and not self.campaign.amendment(step.id).taken_back
            for event in step.events if stands else ():
                if isinstance(event, CharacterAdded) or (isinstance(event, Told) and event.saying == UPDATED):
                    latest[event.who] = step.id
                elif isinstance(event, SheetReceived) and (sheet := _decoded(event)):
                    receipts.setdefault(event.who, []).append(ReceivedSheet(step.id, sheet, event.ids))
        return receipts, latest

    def receipts(self, who: int, until: int = BEYOND) -> Sequence[ReceivedSheet]:
        """List the sheets of a character that have come in, oldest first.

        Up to a step that was undone, they include those whose import was undone with it.
        """
        character = self.campaign.characters[who]
        found = list(self._imports[0].get(who, ()))
        for step in self._file.undone_up_to(until) if until != BEYOND else ():
            for event in step.events:
                if isinstance(event, SheetReceived) and event.who == who and (sheet := _decoded(event)):
                    found.append(ReceivedSheet(step.id, sheet, event.ids))
        return [one for one in found if one.step <= until and one.sheet.game == character.game]

    def seen(self, who: int, until: int = BEYOND) -> tuple[SheetVersion, ...]:
        versions = (version for one in self.receipts(who, until) for version in versions_in(one.sheet))
        return newest_of_each(one for one in versions if one.campaign != self.name)[:MOST_VERSIONS]

    def shared_ids(self, who: int, until: int = BEYOND) -> dict[int, int]:
        """Map the id of each entry that a received sheet also had to its id in that sheet."""
        return {own: shared for one in self.receipts(who, until) for own, shared in one.ids.items()}

    def with_travelling_ids(
        self, sheet: AnyCharacter, who: int, campaign: str = "", until: int = BEYOND
    ) -> AnyCharacter:
        """Give a sheet's entries the ids by which other campaigns know them, each to only one entry.

        `campaign` is the name that this campaign had at the time, if it has been copied since.
        """
        shared, owners = self.shared_ids(who, until), dict[int, int]()
        for own in sorted({*entry_ids(sheet), *origin_of(sheet).withheld}, key=lambda own: (own not in shared, own)):
            wanted = shared.get(own) or travelling_id(campaign or self.name, own)
            while wanted in owners:
                wanted = travelling_id(self.name, wanted)
            owners[wanted] = own
        return renumbered(sheet, {own: wanted for wanted, own in owners.items()}.__getitem__)

    def outgoing(self, who: int, audience: Audience, *, notes: bool = True) -> AnyCharacter:
        """Make the sheet for an export, with the name of this version and of those that it has seen."""
        sheet, shared = self.sheets.seen_by(audience, who, notes=notes), self.shared_ids(who)
        origin = origin_of(sheet)
        version = SheetVersion(
            campaign=self.name,
            step=self._head.id if self._head else 0,
            step_time=self._head.time if self._head else 0.0,
            written=time(),
            audience=audience,
            notes="notes" not in origin.lacks,
        )
        # Even that there is a secret entry is told only if the other side has had that entry.
        withheld = tuple(own for own in origin.withheld if own in shared)
        origin = replace(origin, version=version, seen=self.seen(who), withheld=withheld)
        return self.with_travelling_ids(replace(sheet, origin=origin), who)

    def wrote(self, version: SheetVersion) -> bool:
        """Say whether this campaign, or the one that it is a copy of, wrote a version and still has its step."""
        if not version.step:
            return version.campaign == self.name
        step = self._file.step(version.step)
        return step is not None and step.time == version.step_time

    def as_written(self, who: int, version: SheetVersion) -> AnyCharacter | None:
        """Rebuild a version that this campaign wrote. None if this character was not in it."""
        then, now = self._after(version.step), self.campaign.characters[who]
        old = then.campaign.characters.get(who)
        if old is None or old.game != now.game or old.identity not in ("", now.identity):
            return None
        if not then.may_see(version.audience, who):
            return None
        sheet = self.comparable(then.seen_by(version.audience, who, notes=version.notes))
        origin = replace(origin_of(sheet), version=version, seen=self.seen(who, version.step))
        return self.with_travelling_ids(replace(sheet, origin=origin), who, version.campaign, version.step)

    def _after(self, step: int) -> TravellingSheets:
        """Rebuild the state after a step. The last one is remembered, as a party's sheets often share it."""
        if self._earlier is None or self._earlier[0] != step:
            self._earlier = step, TravellingSheets(self._file.state_after(step))
        return self._earlier[1]

    def was_imported(self, who: int) -> bool:
        return who in self._imports[1]

    def as_last_imported(self, who: int) -> AnyCharacter | None:
        """Rebuild a sheet as its latest import left it, or as it was created if it was never imported."""
        step = self._imports[1].get(who) or (who not in self._file.base.characters and self._file.first_appearance(who))
        then = self._after(step or 0)
        if who not in then.campaign.characters:
            return None
        return self.with_travelling_ids(self.comparable(then.whole(who)), who)

    def comparable(self, sheet: AnyCharacter) -> AnyCharacter:
        """Name the sheet's portrait as a campaign that imports it will."""
        picture = self._file.picture(sheet.portrait)
        return replace(sheet, portrait=sha256(without_metadata(picture)).hexdigest() if picture else "")


def _decoded(event: SheetReceived) -> AnyCharacter | None:
    """Decode a received sheet. One that was spoiled in an edited campaign export only counts as never received."""
    try:
        sheet: AnyCharacter = msgspec.convert(event.sheet, stored_types().character, str_keys=True)
        check_character(sheet, "")
    except (msgspec.ValidationError, Unreadable):
        return None
    return sheet
