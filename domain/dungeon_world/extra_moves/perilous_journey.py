"""Undertake a Perilous Journey."""

from itertools import zip_longest

from msgspec import Struct

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import SAYINGS, Tone
from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Stage, Touched, Write, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.core.rule_text import entry
from wyrdbook.domain.core.staging import staged
from wyrdbook.domain.dungeon_world.extra_moves.evidence import note_highlight
from wyrdbook.domain.dungeon_world.extra_moves.level_up import miss
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.party import HighlightKind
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
from wyrdbook.domain.dungeon_world.shared_texts import DULL_BOON, JOURNEY_TEXT, JOURNEY_TIERS
from wyrdbook.domain.dungeon_world.sheet.conditions import mark_conditions
from wyrdbook.domain.dungeon_world.terms import XP_PER_LEVEL, Mark, Tier
from wyrdbook.domain.shared.companions import companion_options, pick_anyone, picked
from wyrdbook.domain.shared.scenes import close_scene

_END_THE_JOURNEY = msg("End the journey")
_PRICE_OF_THE_PACE = msg("This is the price of your pace. You roll for the road next.")


class Pace(Struct, frozen=True):
    name: str
    modifier: int
    arrival: str
    cost: Message

    @property
    def title(self) -> Text:
        return spaced(SAYINGS[self.name], signed(self.modifier))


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
    return Option(key, pace.title, detail, odds=odds)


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
    draft.spotlight, draft.room = journey.title, _room(draft.campaign.everyone(Hero))
    yield from staged(close_scene(draft), _stages(), 0)
    everyone = draft.campaign.everyone(Hero)
    if not everyone:
        raise Refusal(msg("No Dungeon World character is at the table."))
    destination, leader = yield from staged(_set_out(draft, everyone), _stages(), 0)
    route = dotted(destination, draft.campaign.name_of(leader))
    pace = PACES[(yield from staged(_choose_pace(draft, everyone, leader), _stages(route), 1))]
    stages = _stages(route, pace.title)
    tier = yield from staged(_roll_for_the_road(draft, leader, pace), stages, 2)
    if tier is Tier.MISS:
        yield from staged(_be_caught_off_guard(draft, everyone), stages, 3)
    else:
        note_highlight(draft, HighlightKind.REACHED, destination)
        yield from staged(_arrive(draft, pace.arrival, tier), stages, 3)


def _room(everyone: list[Hero]) -> Room:
    """The journey's own pages are short, but it may lead someone to their limit or to a level."""
    near = (len(hero.conditions_that_are(Mark.CLEAR)) <= 2 or hero.xp == XP_PER_LEVEL - 1 for hero in everyone)
    return Room.LARGE if any(near) or len(everyone) > 3 else Room.MEDIUM


def _stages(*answers: Text) -> tuple[Stage, ...]:
    titles = msg("Destination"), msg("The pace"), msg("The road"), msg("How it ends")
    return tuple(Stage(title, answer) for title, answer in zip_longest(titles, answers, fillvalue=""))


def _on_paper(draft: Draft) -> list[int]:
    return [option.value for option in companion_options(draft.campaign, "dw2")]


def _set_out(draft: Draft, everyone: list[Hero]) -> Asking[tuple[str, int]]:
    """Asks where the party goes and who leads it, and returns both."""
    destination = Write("destination", msg("Destination"), example=msg("The name of a place"))
    leading = pick_anyone(draft.campaign, "leader", msg("Who leads?"), everyone, "dw2")
    page = Page(msg("Where to?"), (destination, leading), button=msg("Next: the pace"), rule=JOURNEY_TEXT)
    answers = yield from ask(page)
    leader = picked(draft, answers, leading, "dw2")
    if leader in _on_paper(draft):
        draft.tell(PAPER_LEADS, other=leader)
    else:
        # The party reads of its own journey, even if its guide is hidden.
        draft.actor = NOBODY if draft.campaign.is_hidden(leader) else leader
        draft.tell(LEADS, leader)
    draft.tell(BOUND, text=answers[destination])
    return answers[destination], leader


def _choose_pace(draft: Draft, everyone: list[Hero], leader: int) -> Asking[str]:
    """Asks for a pace, has the party pay for it, and returns its key."""
    cards = tuple(_pace_card(key, everyone, leader) for key in PACES)
    outcomes = join((entry(tier.span, text) for tier, text in JOURNEY_TIERS.items()), "\n")
    pacing = Pick("pace", "", help=outcomes, options=cards, look=Look.COLUMNS)
    intro = msg("You pay for the pace first. Then the leader rolls 2d6, and adds the pace's number.")
    key = (yield from ask(Page(msg("How do you travel?"), (pacing,), intro, button=msg("Set out"))))[pacing]
    yield from mark_conditions(draft, [hero.id for hero in _payers(key, everyone, leader)], _PRICE_OF_THE_PACE)
    for who in _on_paper(draft):
        if key == "quick" or (key == "regular" and who == leader):
            draft.tell(ON_PAPER["mark"], other=who, tone=Tone.MUTED)
    return key


def _roll_for_the_road(draft: Draft, leader: int, pace: Pace) -> Asking[Tier]:
    factor = Factor(saying=pace.name, amount=pace.modifier)
    if leader in _on_paper(draft):
        return (yield from companions_roll(draft, msg("The road"), factor, leader, JOURNEY_TIERS))
    page = RollPage(draft, leader, move="journey")
    page.tiers = JOURNEY_TIERS
    yield from page.ask(
        msg("The road"), intro=msg("The leader rolls with no stat, so Conditions give no disadvantage.")
    )
    tier = yield from page.throw(None, factor)
    yield from page.riders.on_the_tier()
    return tier


def _be_caught_off_guard(draft: Draft, everyone: list[Hero]) -> Move:
    for who in _on_paper(draft):
        draft.tell(ON_PAPER["xp"], other=who, number=1, tone=Tone.MUTED)
    draft.tell(OFF_GUARD, tone=Tone.BAD)
    marks = Touched(tuple(hero.id for hero in everyone), ("xp",), whole_move=True)
    intro = JOURNEY_TIERS[Tier.MISS]
    yield from ask(Page(msg("The road goes badly"), intro=intro, last_button=_END_THE_JOURNEY, touched=marks))
    yield from miss(draft, [hero.id for hero in everyone])


def _arrive(draft: Draft, arrival: str, tier: Tier) -> Move:
    """Tells when the party arrives, and asks for the boon of a 10+ or the trouble of a 7-9."""
    draft.result["arrival"] = arrival
    draft.tell(ARRIVALS[arrival])
    if tier is Tier.FULL:
        draft.tell(BOON)
        boon = Write("boon", msg("The boon"), optional=True, help=DULL_BOON)
        draft.quote((yield from ask(Page(msg("You arrive, with a boon"), (boon,), button=_END_THE_JOURNEY)))[boon])
    else:
        yield from _meet_trouble(draft)


def _meet_trouble(draft: Draft) -> Move:
    everyone = draft.campaign.everyone(Hero)
    options = tuple(
        Option(key, SAYINGS[said], _limit_warning(everyone) if key == "shake_off" else "")
        for key, said in TROUBLES.items()
    )
    pick = Pick("choice", msg("Pick one"), options=options, look=Look.CARDS)
    trouble = (yield from ask(Page(msg("You arrive, with one trouble"), (pick,), last_button=_END_THE_JOURNEY)))[pick]
    draft.tell(TROUBLES[trouble])
    if trouble == "shake_off":
        yield from mark_conditions(draft, [hero.id for hero in everyone])
        for who in _on_paper(draft):
            draft.tell(ON_PAPER["mark"], other=who, tone=Tone.MUTED)
