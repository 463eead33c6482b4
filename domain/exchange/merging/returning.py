"""Matches the sheets in a file with the characters of a campaign, and prepares the update of each."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import Unreadable, at
from wyrdbook.domain.exchange.merging.common_version import common_version
from wyrdbook.domain.exchange.merging.decisions import Decisions, Row, RowKey, Side
from wyrdbook.domain.exchange.merging.history import SheetHistory, origin_of, versions_in
from wyrdbook.domain.exchange.merging.sheets import merged_sheet
from wyrdbook.domain.exchange.merging.travelling import TravellingSheets, entry_ids, renumbered
from wyrdbook.domain.exchange.validation import check_character
from wyrdbook.domain.shared.updating import SheetUpdate, most_hidden, with_travelling_ids


def matches(history: SheetHistory, incoming: Sequence[AnyCharacter]) -> dict[int, int]:
    """Map places in `incoming` to the characters here. Names count only if one of the two has no identity."""
    here, found = history.campaign.characters.values(), dict[int, int]()
    by_identity = {(one.game, one.identity): one for one in here if one.identity}
    by_imported_name = {
        (one.game, receipt.sheet.name): one
        for one in here
        for receipt in history.receipts(one.id)
        if not receipt.sheet.identity
    }
    by_name = by_imported_name | {(one.game, one.name): one for one in here}
    for place, one in enumerate(incoming):
        if (old := by_identity.get((one.game, one.identity))) and old.id not in found.values():
            found[place] = old.id
    for place, one in enumerate(incoming):
        old = by_name.get((one.game, one.name))
        if old and not (one.identity and old.identity) and place not in found and old.id not in found.values():
            found[place] = old.id
    return dict(sorted(found.items()))


def returning_sheets(
    history: SheetHistory, incoming: Sequence[AnyCharacter], progress: Progress = ignore_progress
) -> "dict[int, ReturningSheet]":
    """Compare each character who is here already with their sheet in the file, by their place in `incoming`."""
    found, sheets = matches(history, incoming), dict[int, ReturningSheet]()
    for place, who in found.items():
        progress(len(sheets), len(found))
        sheets[place] = ReturningSheet(history, who, incoming[place])
    return sheets


class ReturningSheet:
    """A character of the campaign beside their sheet in a file. Making one reads the journal; the rest is quick."""

    def __init__(self, history: SheetHistory, who: int, incoming: AnyCharacter) -> None:
        self._campaign, self.incoming = history.campaign, with_travelling_ids(incoming)
        self.character = self._campaign.characters[who]
        self._common = common = common_version(history, who, self.incoming)
        self.exact = common.exact
        """Whether the file names a version that this campaign has too."""
        self._local = history.comparable(history.sheets.whole(who))
        written = next((one for one in versions_in(self.incoming) if history.wrote(one)), None)
        self._ours = history.with_travelling_ids(self._local, who, written.campaign if written else "")
        self._own_ids = dict(zip(entry_ids(self._ours), entry_ids(self._local), strict=True))
        self._known_ids = history.shared_ids(who)
        earlier = [one.sheet for one in history.receipts(who)]
        earlier = earlier if versions_in(incoming) else earlier[-1:]
        unedited = common.sheet is not None and self._is_own_export(common.sheet)
        self._is_new_version = not (common.outdated or unedited or self.incoming in earlier)
        self._unsent = self._unsent_ids(history.sheets)
        self.remarks: list[Text] = []
        """What the player should know besides the rows."""
        self._theirs = self._fitted(self.incoming)
        decisions, merged = self._merge({})
        self.rows: list[Row] = decisions.rows
        self.remarks += [*decisions.remarks, *self._remarks_on(merged)]

    def _is_own_export(self, base: AnyCharacter) -> bool:
        """Say whether the file is the common version itself, with nothing edited by hand."""
        if versions_in(base)[:1] != versions_in(self.incoming)[:1] or not versions_in(base):
            return False
        merged_sheet(trial := Decisions({}), self._campaign, base, base, self.incoming)
        return not trial.rows

    def _unsent_ids(self, sheets: TravellingSheets) -> set[int]:
        """Find the entries whose absence from the file says nothing, because it was never given them."""
        base, unsent = self._common.sheet, set(origin_of(self.incoming).withheld)
        in_base = set(entry_ids(base)) if base and self._common.exact else set()
        if sheets.may_see(Audience.EVERYONE, self.character.id):
            secret = set(origin_of(sheets.seen_by(Audience.EVERYONE, self.character.id)).withheld)
            unsent |= {shared for shared, own in self._own_ids.items() if own in secret} - in_base
        return unsent | (set(origin_of(base).withheld) - in_base if base else set())

    def _fitted(self, sheet: AnyCharacter) -> AnyCharacter:
        """Leave out of the file's sheet what this campaign can't take."""
        campaign, who = self._campaign, self.character.id
        others = (one.name for key, one in (campaign.characters | campaign.companions).items() if key != who)
        if sheet.name != self.character.name and sheet.name in others:
            self.remarks.append(msg("The name “{name}” is taken.", name=sheet.name))
            sheet = replace(sheet, origin=replace(origin_of(sheet), lacks=(*origin_of(sheet).lacks, "name")))
        return exchange_of(sheet.game).restore_hidden(campaign, self.character, sheet)

    def _merge(self, picks: Mapping[RowKey, Side]) -> tuple[Decisions, AnyCharacter]:
        common, ours = self._common, self._ours
        decisions = Decisions(picks, exact=common.exact, removes=common.removes, unsent=self._unsent)
        base = common.sheet and exchange_of(ours.game).restore_hidden(self._campaign, self.character, common.sheet)
        merged = merged_sheet(decisions, self._campaign, base, ours, self._theirs)
        merged = replace(merged, identity=ours.identity or self.incoming.identity)
        return decisions, self._no_more_visible(replace(merged, retired=ours.retired and not self._is_new_version))

    def _no_more_visible(self, merged: AnyCharacter) -> AnyCharacter:
        """An update may hide a character or their notes, but only the GM reveals them."""
        ours, theirs, base = self._ours, self.incoming, self._common.sheet
        # What the file hid before doesn't count again, or it would undo the GM's reveal here.
        is_new = "audience" not in origin_of(theirs).lacks and not (base and base.shown_to is theirs.shown_to)
        shown_to = most_hidden(ours.shown_to, merged.shown_to, theirs.shown_to if is_new else Audience.EVERYONE)
        if shown_to is not merged.shown_to:
            merged = replace(merged, audience=shown_to)
        if merged.notes != ours.notes and (theirs.notes_audience is Audience.GM or merged.hidden):
            merged = replace(merged, notes_audience=Audience.GM)
        return merged

    def _remarks_on(self, merged: AnyCharacter) -> Iterator[Text]:
        if self._common.outdated:
            yield msg("A later copy of this sheet has been taken already, so nothing needs to change.")
        if merged.shown_to is not self._ours.shown_to:
            yield msg("The character will be hidden from the players.")
        if merged.notes_audience is not self._ours.notes_audience:
            yield msg("The notes will be hidden from the players.")
        if self._ours.retired and not merged.retired:
            yield msg("The character returns to the party.")

    def warnings(self) -> list[Text]:
        """Name what an update with no picks decides by itself."""
        kept = [
            msg(
                "{what} changed on both sides. The campaign keeps “{ours}”; the file has “{theirs}”.",
                what=row.label,
                ours=row.cells[Side.HERE],
                theirs=row.cells[Side.FILE],
            )
            for row in self.rows
            if row.both_changed
        ]
        return [at(self.character.name, text) for text in (*kept, *self.remarks, *self.misfits())]

    def misfits(self, picks: Mapping[RowKey, Side] = {}) -> list[Text]:
        """Say how the sheet would break the rules with these picks. The table may allow that, so nothing is refused."""
        decisions, merged = self._merge(picks)
        return [*decisions.misfits, *exchange_of(merged.game).misfits(self._campaign, merged, self._ours, self._theirs)]

    def update(self, picks: Mapping[RowKey, Side] = {}) -> SheetUpdate:
        """Merge with the player's picks. Where both sides changed a value and there is no pick, ours stays."""
        decisions, merged = self._merge(picks)
        try:
            check_character(merged, self.character.name)
        except Unreadable as problem:
            raise Refusal(join([msg("These choices don't fit together."), problem.cause], " ")) from None
        own_ids = self._own_ids
        paired = {own_ids[ours]: theirs for ours, theirs in decisions.pairs.items() if ours in own_ids}
        return SheetUpdate(
            character=self.character,
            before=self._local,
            after=renumbered(merged, lambda shared: own_ids.get(shared, shared)),
            received=self.incoming if self._is_new_version else None,
            ids={own: shared for own, shared in paired.items() if self._known_ids.get(own) != shared},
        )
