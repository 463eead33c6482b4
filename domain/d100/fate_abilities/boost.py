"""Boost: each Fate Point that is declared before a test adds 10 to its target."""

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.fate.pool import spend_fate

BOOST_PROMPT = msg("Boost")


def pay_for_boosts(draft: Draft, who: int, boosts: int) -> None:
    if who in draft.campaign.characters:
        spend_fate(draft, who, boosts)
    elif boosts:
        raise Refusal(msg("{name} has no Fate pool.", name=draft.campaign.name_of(who)), Code.NO_FATE)
