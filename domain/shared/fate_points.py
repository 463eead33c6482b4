"""Spending, winning and burning Fate Points, in any game that has them."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import Offer, action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Move, Number, Page, Write, ask
from wyrdbook.domain.core.refusals import Code, Refusal

TERMS.update(fate=Term(msg("Fate Points")), max_fate=Term(msg("Fate pool")))
BURNED = saying("fate.burned", msg("Death passes by."))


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
    return msg("%n Point(s)", n=points) if points else msg("free")


def boost_question(campaign: Campaign, character: AnyCharacter, prompt: Text) -> Number:
    ready = ready_points(campaign, character)
    return Number("boost", prompt, 0, low=0, affordable=ready, hidden=not ready, help=msg("One Fate Point each"))


def burn_offer(campaign: Campaign, character: AnyCharacter) -> Iterator[Offer]:
    if not character.alive and game_of(character).has_fate(campaign, character):
        yield Offer(msg("Burn a Fate Point"), burn_fate(character.id))


@action(msg("Fate Point awarded"))
def award_fate(draft: Draft, who: Who) -> None:
    """Ruling: the new point is ready at once."""
    character = draft.character(who)
    if not game_of(character).has_fate(draft.campaign, character):
        raise Refusal(msg("{name} has no Fate pool.", name=character.name))
    draft.change(who, "max_fate", character.max_fate + 1)
    draft.change(who, "fate", character.fate + 1)


@action(msg("Burning"))
def burn_fate(draft: Draft, who: Who) -> Move:
    character = draft.anyone(who)
    game = game_of(character)
    if not game.has_fate(draft.campaign, character) and character.game != "d100":
        raise Refusal(msg("{name} has no Fate pool.", name=character.name))
    if character.alive or character.retired:
        raise Refusal(msg("A Fate Point is burned only to escape death."))
    if not character.max_fate:
        raise Refusal(msg("There is no Fate Point left to burn, so death stands."), Code.NO_FATE)
    how = Write("how", msg("The GM says how death passed them by. Plain luck will do."), optional=True, long=True)
    intro = msg("The pool shrinks by one, for good. The character is out until the Scene ends.")
    answers = yield from ask(Page(msg("Cheat death"), (how,), intro, button=msg("Burn a Fate Point")))
    draft.tell(BURNED, who, tone=Tone.GOOD)
    draft.quote(answers[how], who)
    # Ruling: a spent point burns before a ready one.
    draft.change(who, "fate", min(character.fate, character.max_fate - 1))
    draft.change(who, "max_fate", character.max_fate - 1)
    game.revive(draft, who)
