"""Tame Magic: a Fate Point buys a second roll on Phenomena or Perils."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, offers_after
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.roll_table import PERILS
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import TableRolled
from wyrdbook.domain.d100.magic.table_rolls import roll_on_table, roll_table
from wyrdbook.domain.d100.sayings import TAMED
from wyrdbook.domain.d100.table_rows.open_rows import close_row
from wyrdbook.domain.fate.pool import price, spend_fate


@action(msg("Tame Magic"), in_session=True, leaves_rolls_waiting=True)
def tame_magic(draft: Draft, who: Who) -> Move:
    """Roll the session's latest Phenomena or Perils again, with the same modifier."""
    first = get_adventurer(draft, who).last_magic
    if first is None:
        raise Refusal(msg("There is no Phenomena or Perils roll of this session to tame."))
    if first.rerolled:
        raise Refusal(msg("A roll is rerolled once at most."), Code.ALREADY_REROLLED)
    if first.applied:
        raise Refusal(msg("That row has been applied, so it is too late to tame it."))
    close_row(draft, lambda row: (row.who, row.magic) == (who, first.serial))
    follow(draft, f"last_magic {who}")
    spend_fate(draft, who, 1)
    draft.tell(TAMED, who, tone=Tone.MUTED)
    yield from roll_on_table(draft, who, first.table, first.modifier, rerolled=True)


def perils_offer(who: int) -> Offer:
    return Offer(msg("Go on to Perils"), roll_table(who=who, table=PERILS))


@offers_after.register
def _offer_taming_and_perils(event: TableRolled, campaign: Campaign) -> Iterable[Offer]:
    caster = campaign.characters.get(event.who)
    latest = caster.last_magic if isinstance(caster, Adventurer) else None
    if event.magic and latest and replace(latest, applied=False) == event.magic:
        if not (latest.applied or latest.rerolled):
            yield Offer(dotted(msg("Tame Magic"), price(1)), tame_magic(who=event.who))
        if event.magic.leads_on:
            yield perils_offer(event.who)
