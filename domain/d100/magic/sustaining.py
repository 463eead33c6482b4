"""Sustaining powers, and letting them go."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status, Who
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.events import titled_matter, told_matter
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.adventurer import Adventurer, Power
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.sayings import LETS_GO, SUSTAINS
from wyrdbook.domain.shared.entry_forms import entry_to_edit


def _matter(campaign: Campaign, matter_of: Callable[[str], str], power: Power) -> str:
    """Find the matter by the power's name. If it has none, it may have been renamed, so any secret one stands in."""
    own = matter_of(power.name)
    secret = (key for key in campaign.causes if key.startswith(matter_of("")) and campaign.is_secret(key))
    return own if own in campaign.causes else next(secret, own)


@action(msg("Powers"), lists={"index": "powers"})
def sustain(draft: Draft, who: Who, index: Amount, sustained: bool = True) -> None:
    """Sustain a power or let it go. Each power that is sustained takes 1 from the Psy Rating."""
    one, power = get_adventurer(draft, who), entry_to_edit(draft, who, "powers", index, Power(name=""))
    if sustained and one.status is Status.UNCONSCIOUS:
        raise Refusal(msg("{name} is unconscious.", name=one.name))
    if sustained and not power.sustained and one.free_rating < 1:
        raise Refusal(msg("{name} has no Psy Rating to cast with.", name=one.name))
    matter_of = partial(titled_matter, who) if sustained else partial(told_matter, SUSTAINS, who)
    follow(draft, _matter(draft.campaign, matter_of, power))
    draft.put_entry(who, "powers", index - 1, replace(power, sustained=sustained))
    draft.tell(SUSTAINS if sustained else LETS_GO, who, text=power.name)


def let_powers_go(draft: Draft, who: int) -> None:
    """End all that a caster sustains. Ruling: that happens when they die or fall unconscious."""
    for index, power in enumerate(of_kind(draft.anyone(who), Adventurer).powers):
        if power.sustained:
            draft.put_entry(who, "powers", index, replace(power, sustained=False))
            secret = draft.campaign.is_secret(_matter(draft.campaign, partial(told_matter, SUSTAINS, who), power))
            draft.tell(LETS_GO, who, text=power.name, secret=secret)
