"""What rows have left in force in the Scene: its modifiers, and when it ends."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.core.rolls import MODIFIER, Factor
from wyrdbook.domain.d100.adventurer import Attempt, Skill
from wyrdbook.domain.d100.fights.statuses import place_in_order
from wyrdbook.domain.d100.party import Affliction, Reminder
from wyrdbook.domain.d100.public_state import is_secret_reminder
from wyrdbook.domain.d100.sayings import REMINDER_ENDS
from wyrdbook.domain.d100.terms import Characteristic

REMINDERS = "d100.reminders"


def rounds_left(campaign: Campaign, one: Reminder | Affliction) -> int:
    """How many rounds a timed reminder or status lasts after the present one."""
    return max(one.last_round - max(campaign.d100.round, 1), 0)


def reminder_in_brief(campaign: Campaign, one: Reminder) -> Text:
    left = rounds_left(campaign, one)
    return dotted(one.name, msg("%n more round(s)", n=left) if left else None)


def lasting(draft: Draft, one: Reminder, rounds: int) -> Reminder:
    """Make a reminder last for some rounds from now, as a status does, or with 0 until the Scene ends."""
    fight = draft.campaign.d100
    return replace(
        one,
        last_round=rounds and max(fight.round, 1) + rounds,
        began_with=fight.turn,
        began_at=place_in_order(draft, fight.turn),
    )


def end_reminders(draft: Draft, ends: Callable[[Reminder], bool], *, told: bool = True) -> None:
    campaign = draft.campaign
    for index, one in reversed(list(enumerate(campaign.d100.reminders))):
        if ends(one):
            draft.remove_entry(NOBODY, REMINDERS, index)
            if told:
                draft.tell(REMINDER_ENDS, text=one.name, tone=Tone.MUTED, secret=is_secret_reminder(campaign, one))


def _counts(one: Reminder, who: int, on: Characteristic, skill: Skill | None) -> bool:
    subjects = {on.value, *((skill.key, skill.id) if skill else ())}
    return one.affects(who) and (not one.applies_to or not subjects.isdisjoint(one.applies_to))


def reminder_factors(campaign: Campaign, who: int, on: Characteristic, skill: Skill | None) -> Iterator[Factor]:
    """List what the reminders add to a test. A secret one counts without its name."""
    for one in campaign.d100.reminders:
        if one.bonus and _counts(one, who, on, skill):
            named = Factor(saying=MODIFIER) if is_secret_reminder(campaign, one) else Factor(text=one.name)
            yield replace(named, amount=one.bonus)


def on_phenomena(campaign: Campaign, who: int) -> Sequence[Reminder]:
    """List the reminders that change a roll on Phenomena."""
    return [one for one in campaign.d100.reminders if one.bonus and one.affects(who) and PHENOMENA in one.applies_to]


def spend_on_test(draft: Draft, who: int, attempt: Attempt) -> None:
    """Free someone of what lasted until their next test. A reroll is still the test before."""
    if not attempt.rerolled:
        known = draft.at_throw.d100.reminders
        spend(draft, who, [one for one in known if _counts(one, who, attempt.characteristic, attempt.skill)])


def spend(draft: Draft, who: int, counted: Sequence[Reminder]) -> None:
    """Take someone out of those of the `counted` reminders that count only once."""
    used = {one.serial for one in counted if one.next_test}
    for index, one in reversed(list(enumerate(draft.campaign.d100.reminders))):
        if one.serial in used and who in one.whom:
            if left := tuple(other for other in one.whom if other != who):
                draft.put_entry(NOBODY, REMINDERS, index, replace(one, whom=left))
            else:
                draft.remove_entry(NOBODY, REMINDERS, index)
