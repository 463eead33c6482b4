"""Reroll: a Fate Point buys a second roll of a test, and the second result stands."""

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
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import TestRolled
from wyrdbook.domain.d100.fights.attacking import strike_again, weapon_of
from wyrdbook.domain.d100.fights.defence import DEFENCE_FIELDS
from wyrdbook.domain.d100.magic.casting import cast_again, power_of
from wyrdbook.domain.d100.sayings import REROLLED
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import regain_wounds
from wyrdbook.domain.d100.skill_tests.judging import chance_of, chance_to_win, lead_over, reroll_price
from wyrdbook.domain.d100.skill_tests.single import as_rival, outcome_of, roll_again, tell_contest
from wyrdbook.domain.dice.odds import percent
from wyrdbook.domain.fate.pool import price, spend_fate
from wyrdbook.domain.shared.harm import can_be_harmed


@action(msg("Reroll"), asks=DEFENCE_FIELDS, in_session=True, leaves_rolls_waiting=True)
def reroll(draft: Draft, who: Who) -> Move:
    """Roll a test again against the same target, once at most. Ruling: only the session's latest test can be."""
    first = get_adventurer(draft, who).last_test
    if first is None:
        raise Refusal(msg("There is no test of this session to reroll."))
    if first.rerolled:
        raise Refusal(msg("A roll is rerolled once at most."), Code.ALREADY_REROLLED)
    if first.settled:
        raise Refusal(msg("That test has had its result, so it is too late to reroll."))
    arm = weapon_of(draft, who, first.missed) if first.missed else None
    power = power_of(draft, who, first.casting) if first.casting else None
    follow(draft, f"last_test {who}")
    spend_fate(draft, who, reroll_price(first))
    draft.tell(REROLLED, who, tone=Tone.MUTED)
    second = yield from roll_again(draft, who, replace(first, missed=None, treatment=None, casting=None))
    draft.result.update(outcome_of(second))
    if arm and first.missed:
        yield from strike_again(draft, who, arm, first.missed, first, second)
    if power and first.casting:
        yield from cast_again(draft, who, power, first.casting, second)
    if (aid := first.treatment) and second.success and can_be_harmed(draft, aid.patient):
        regain_wounds(draft, aid.patient, aid.healed)
    if rival := first.rival:
        tell_contest(draft, who, second, rival)
        other = draft.campaign.characters.get(rival.who)
        if isinstance(other, Adventurer) and other.last_test and other.last_test.rival == as_rival(who, first):
            draft.change(other.id, "last_test", replace(other.last_test, rival=as_rival(who, second)), quiet=True)


@offers_after.register
def _offer_reroll(event: TestRolled, campaign: Campaign) -> Iterable[Offer]:
    character = campaign.characters.get(event.who)
    latest = character.last_test if isinstance(character, Adventurer) else None
    if (
        latest
        and not latest.settled
        and (latest.serial, latest.rerolled) == (event.attempt.serial, event.attempt.rerolled)
    ):
        chance, content = chance_of(latest), latest.success
        odds = msg("{percent}% chance", percent=percent(chance))
        if latest.rival:
            chance = chance_to_win(latest, latest.rival, campaign.d100.degrees)
            odds, content = msg("{percent}% to win", percent=percent(chance)), lead_over(latest, latest.rival) > 0
        name = None if event.names_step else campaign.name_of(event.who)
        cost = reroll_price(latest)
        why = msg("One point cancels the forced reroll, and one buys yours.") if cost > 1 else ""
        label = dotted(name, msg("Reroll"), price(cost), odds)
        closed = dotted(name, msg("Already rerolled")) if latest.rerolled else ""
        yield Offer(label, reroll(who=event.who), hint=why, quiet=content or not chance, closed=closed)
