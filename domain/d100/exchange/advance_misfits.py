"""Finds what a merged character keeps of an advance that was left out."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.d100.adventurer import Advance, Adventurer, Purchase
from wyrdbook.domain.d100.sheet.bought_entries import steps_bought
from wyrdbook.domain.d100.sheet.experience import CHARACTERISTIC_GAIN
from wyrdbook.domain.d100.terms import STEPS, Characteristic


def misfits(campaign: Campaign, merged: Adventurer, ours: Adventurer, theirs: Adventurer) -> Iterator[Text]:
    for side, other in ((ours, theirs), (theirs, ours)):
        for advance in _advances(side) - _advances(merged):
            if _unpaid(merged, advance) > _unpaid(other, advance):
                yield msg("“{name}” stays on the sheet, though its purchase is left out.", name=advance.title)


def _advances(one: Adventurer) -> Counter[Advance]:
    return Counter(replace(advance, entry_id=0) for advance in one.advances)


def _unpaid(one: Adventurer, advance: Advance) -> int:
    """Count the steps of an advance's subject that the sheet has, less those that it has bought."""
    subject = advance.subject
    if advance.kind is Purchase.PSY_RATING:
        steps = one.psy_rating
    elif subject in tuple(Characteristic):
        steps = one.characteristics[Characteristic(subject)] // CHARACTERISTIC_GAIN
    else:
        steps = [*(talent.name for talent in one.talents), *(power.name for power in one.powers)].count(subject)
        steps += sum(STEPS.index(skill.step) for skill in one.skills if skill.key == subject)
    return steps - steps_bought(one, subject, advance.kind)
