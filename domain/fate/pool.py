"""Spending and winning Fate Points, in any game that has them."""

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import TERMS, Term, tally
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Move, Page, Write, ask
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.rolls import Boost

TERMS.update(
    fate=tally(
        msg("Fate Points"), lambda n: msg("gains %n Fate Point(s)", n=n), lambda n: msg("spends %n Fate Point(s)", n=n)
    ),
    max_fate=Term(msg("Fate pool")),
    burnt_fate=Term(msg("Fate Points burnt")),
)


def ready_points(campaign: Campaign, character: AnyCharacter) -> int:
    return character.fate if game_of(character).has_fate(campaign, character) else 0


def spend_fate(draft: Draft, who: int, points: int) -> None:
    character = draft.character(who)
    ready = ready_points(draft.campaign, character)
    if points > ready:
        reason = msg("It takes %n Fate Point(s); ready: {ready}.", n=points, ready=ready)
        raise Refusal(reason, Code.NO_FATE)
    draft.change(who, "fate", character.fate - points)


def price(points: int) -> Text:
    return msg("%n Fate Point(s)", n=points) if points else msg("free")


def boost_question(campaign: Campaign, character: AnyCharacter, prompt: Text, worth: int = 10) -> Boost:
    ready = ready_points(campaign, character)
    cost = msg("Each +{number} costs 1 Fate Point. Decide before the roll.", number=worth)
    return Boost(
        "boost", prompt, 0, low=0, affordable=ready, hidden=not ready, help=cost, declared_before="dice", worth=worth
    )


@action(msg("Fate Point awarded"), memorable=True)
def award_fate(draft: Draft, who: Who) -> None:
    """Add a point to a character's Fate pool. Ruling: it is ready at once."""
    character = draft.character(who)
    if not game_of(character).has_fate(draft.campaign, character):
        raise Refusal(msg("{name} has no Fate pool.", name=character.name))
    draft.change(who, "max_fate", character.max_fate + 1)
    draft.change(who, "fate", character.fate + 1)


@action(msg("Fate Point awarded"), scripted=False)
def ask_and_award_fate(draft: Draft, who: Who) -> Move:
    """Ask for the epic deed, and award a Fate Point for it. The window uses this in place of `award_fate`."""
    award_fate.rule(draft, who)
    deed = Write("deed", msg("The epic deed"), optional=True)
    intro = msg("The pool grows by one, for good.")
    draft.quote((yield from ask(Page(award_fate.title, (deed,), intro, button=msg("Award"))))[deed], who)
