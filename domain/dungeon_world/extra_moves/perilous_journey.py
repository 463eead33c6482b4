"""Undertake a Perilous Journey."""

from msgspec import Struct

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import SAYINGS, Tone
from wyrdbook.domain.core.messages import Message, Text, join, msg, signed, spaced
from wyrdbook.domain.core.questions import Look, Move, Option, Page, Pick, Write, ask, ask_one
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.dungeon_world.extra_moves.level_up import miss
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, TWO_DICE, RollPage, companions_roll, tier_odds
from wyrdbook.domain.dungeon_world.sayings import (
    ARRIVALS,
    BOON,
    BOUND,
    LEADS,
    OFF_GUARD,
    ON_PAPER,
    PACE_SAYINGS,
    PAPER_LEADS,
    TROUBLES,
)
from wyrdbook.domain.dungeon_world.shared_texts import JOURNEY_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import mark_conditions
from wyrdbook.domain.dungeon_world.terms import Mark, Tier
from wyrdbook.domain.shared.companions import companion_options, pick_anyone, picked
from wyrdbook.domain.shared.scenes import close_scene


class Pace(Struct, frozen=True):
    name: str
    modifier: int
    arrival: str
    cost: Message


PACES = {
    "quick": Pace(PACE_SAYINGS["quick"], -1, "early", msg("Everyone marks a Condition.")),
    "regular": Pace(PACE_SAYINGS["regular"], +1, "on_time", msg("The leader marks a Condition.")),
    "slow": Pace(PACE_SAYINGS["slow"], +2, "late", msg("Nobody marks a Condition.")),
}


def _payers(pace: str, everyone: list[Hero], leader: int) -> list[Hero]:
    return [hero for hero in everyone if pace == "quick" or (pace == "regular" and hero.id == leader)]


def _limit_warning(payers: list[Hero]) -> Text:
    names = [hero.name for hero in payers if len(hero.conditions_that_are(Mark.CLEAR)) <= 1]
    return msg("Would reach the limit: {names}.", names=join(names)) if names else ""


def _pace_card(key: str, everyone: list[Hero], leader: int) -> Option[str]:
    pace = PACES[key]
    detail = join([SAYINGS[ARRIVALS[pace.arrival]], pace.cost, _limit_warning(_payers(key, everyone, leader))], "\n")
    odds = tier_odds(TWO_DICE.plus(pace.modifier))
    return Option(key, spaced(SAYINGS[pace.name], signed(pace.modifier)), detail, odds=odds)


@action(
    msg("Undertake a Perilous Journey"),
    asks={**ROLL_FIELDS, "boon": str},
    in_session=True,
    review=True,
    passes_time=True,
    memorable=True,
)
def journey(draft: Draft) -> Move:
    """Asks for a destination, a leader and a pace, and rolls for the road.

    Ruling: the Scene ends first, so the leader must be someone who can still travel after that.
    """
    draft.spotlight = journey.title
    yield from close_scene(draft)
    everyone = draft.campaign.everyone(Hero)
    if not everyone:
        raise Refusal(msg("No Dungeon World character is at the table."))
    destination = Write("destination", msg("Destination"))
    leading = pick_anyone(draft.campaign, "leader", msg("Who leads?"), everyone, "dw2")
    answers = yield from ask(Page(msg("Where to?"), (destination, leading), rule=JOURNEY_TEXT))
    leader = picked(draft, answers, leading, "dw2")
    on_paper = [option.value for option in companion_options(draft.campaign, "dw2")]
    if leader in on_paper:
        draft.tell(PAPER_LEADS, other=leader)
    else:
        # The party reads of its own journey, even if its guide is hidden.
        draft.actor = NOBODY if draft.campaign.is_hidden(leader) else leader
        draft.tell(LEADS, leader)
    draft.tell(BOUND, text=answers[destination])

    cards = tuple(_pace_card(key, everyone, leader) for key in PACES)
    pacing = Pick("pace", "", options=cards, look=Look.COLUMNS)
    key = (yield from ask(Page(msg("How do you travel?"), (pacing,))))[pacing]
    pace = PACES[key]
    yield from mark_conditions(draft, [hero.id for hero in _payers(key, everyone, leader)])

    for who in on_paper:
        if key == "quick" or (key == "regular" and who == leader):
            draft.tell(ON_PAPER["mark"], other=who, tone=Tone.MUTED)

    factor = Factor(saying=pace.name, amount=pace.modifier)
    if leader in on_paper:
        tier = yield from companions_roll(draft, msg("The road"), factor)
    else:
        page = RollPage(draft, leader, move="journey")
        yield from page.ask(
            msg("The road"), intro=msg("The leader rolls with no stat, so Conditions give no disadvantage.")
        )
        tier = yield from page.throw(None, factor)
        yield from page.riders.on_the_tier()
    if tier is Tier.MISS:
        for who in on_paper:
            draft.tell(ON_PAPER["xp"], other=who, number=1, tone=Tone.MUTED)
        draft.tell(OFF_GUARD, tone=Tone.BAD)
        yield from miss(draft, [hero.id for hero in everyone])
        return
    yield from _arrive(draft, pace.arrival, tier)


def _arrive(draft: Draft, arrival: str, tier: Tier) -> Move:
    """Tells when the party arrives, and asks for the boon of a 10+ or the trouble of a 7-9."""
    draft.result["arrival"] = arrival
    draft.tell(ARRIVALS[arrival])
    if tier is Tier.FULL:
        draft.tell(BOON)
        boon = Write("boon", msg("The boon"), optional=True)
        draft.quote((yield from ask(Page(msg("Result"), (boon,))))[boon])
    else:
        yield from _meet_trouble(draft)


def _meet_trouble(draft: Draft) -> Move:
    everyone = draft.campaign.everyone(Hero)
    options = tuple(
        Option(key, SAYINGS[said], _limit_warning(everyone) if key == "shake_off" else "")
        for key, said in TROUBLES.items()
    )
    trouble = yield from ask_one(msg("Result"), Pick("choice", msg("Pick one"), options=options, look=Look.CARDS))
    draft.tell(TROUBLES[trouble])
    if trouble == "shake_off":
        yield from mark_conditions(draft, [hero.id for hero in everyone])
