"""Makes the form in which a sheet leaves its campaign: whole in itself, and without what its readers may not see."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.public_state import hidden_people
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.sheet_origin import SheetOrigin
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.shared.updating import entry_lists


class TravellingSheets:
    """Packs the characters of one state of a campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def _for_players(self) -> tuple[Campaign, Collection[int]]:
        """The players' state, and those whose very names they don't know."""
        unknown = {who for who, audience in hidden_people(self.campaign).items() if audience is Audience.GM}
        return CampaignView(Audience.EVERYONE, self.campaign).campaign, unknown

    def whole(self, who: int) -> AnyCharacter:
        return _packed(self.campaign, (), who)

    def may_see(self, audience: Audience, who: int) -> bool:
        return who in (self.campaign if audience is Audience.GM else self._for_players[0]).characters

    def seen_by(self, audience: Audience, who: int, *, notes: bool = True) -> AnyCharacter:
        """Pack what an audience may see of a character. Its `origin` names the fields and entries that are left out."""
        whole = sheet = self.whole(who)
        if audience is not Audience.GM:
            sheet = _packed(*self._for_players, who)
            notes = notes and whole.notes_audience is Audience.EVERYONE
        withheld = tuple(sorted(set(entry_ids(whole)) - set(entry_ids(sheet))))
        origin = SheetOrigin(lacks=() if notes else ("notes",), withheld=withheld)
        return replace(sheet, notes=sheet.notes if notes else "", origin=origin)


def ready_to_play(campaign: Campaign, who: int) -> AnyCharacter:
    """A character for print or export. Between sessions, they are as the next one will find them."""
    one = campaign.characters[who]
    return one if campaign.in_session else game_of(one).refreshed(campaign, replace(one, fate=one.max_fate))


def _packed(campaign: Campaign, hidden: Collection[int], who: int) -> AnyCharacter:
    character = ready_to_play(campaign, who)
    return replace(exchange_of(character.game).pack(character, campaign, hidden), id=NOBODY, as_imported={})


def entry_ids(sheet: AnyCharacter) -> Iterator[int]:
    return (entry.entry_id for entries in entry_lists(sheet).values() for entry in entries)


def renumbered(sheet: AnyCharacter, new_id: Callable[[int], int]) -> AnyCharacter:
    """Give each entry of a sheet another id, in its origin too."""
    lists = {
        field: tuple(replace(entry, entry_id=new_id(entry.entry_id)) for entry in entries)
        for field, entries in entry_lists(sheet).items()
    }
    origin = sheet.origin and replace(sheet.origin, withheld=tuple(map(new_id, sheet.origin.withheld)))
    return replace(sheet, origin=origin, **lists)
