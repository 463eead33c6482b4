"""Tells a step's events as a result and a few sentences. The journal folds their arithmetic away beneath those."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import singledispatch

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import QUOTE, CharacterAdded, Event, Told, Tone
from wyrdbook.domain.core.field_events import Changed, FieldEvent
from wyrdbook.domain.core.messages import Text, dotted, msg, number, signed, spaced
from wyrdbook.domain.core.overruling import RULED
from wyrdbook.domain.core.rolls import BOOST, DiceRolled, Factor, RollEvent, replaced_rolls
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.core.unique_keys import UniqueKeys
from wyrdbook.domain.journal.retellings import (
    FOLDED_ROLLS,
    OPENINGS,
    RETELLINGS,
    TALLIES,
    TOLD_IN_FULL,
    Subject,
    is_recounted,
    retelling_of,
)
from wyrdbook.domain.journal.sentences import Clause, Sentence, of_the_party, sentences_of, within_a_sentence

THROWN_AWAY = msg("The roll was thrown away; nothing changed.")
TOLD_BY = UniqueKeys[Callable[[Told, Campaign, Iterable[Clause]], Iterable[Clause]]]()
"""By saying: a function that has the last word on its clauses, where one wording does not fit all."""


class Result(Struct, frozen=True):
    """How a roll came out."""

    total: int | None
    """It is None if the table announced only the verdict."""
    verdict: Text = ""
    tone: Tone = Tone.PLAIN
    roller: int = NOBODY
    deed: Text = ""
    """What follows the roller's name, if the roll is not the one in the headline."""
    secret: bool = False
    rerolled: bool = False
    """Whether a later step has rolled it again."""
    factors: tuple[Factor, ...] = ()


class Story(Struct, frozen=True):
    result: Result | None = None
    clauses: tuple[Clause, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    minor: bool = False
    """Whether the step is only bookkeeping."""


@singledispatch
def result_of(event: Event) -> Result | None:
    """The result of a roll. A game registers its own rolls here, or else their lines are told as they are."""
    return None


@singledispatch
def clauses_of(event: Event, campaign: Campaign) -> Iterable[Clause]:
    """What an event adds to the story. By default that is its lines in the journal, with a field's as mere detail."""
    for line in event.describe(campaign):
        detail = isinstance(event, FieldEvent) and not line.deed
        name = campaign.name_of(line.who)
        yield Clause(line.text, line.who, name, line.deed, line.tone, line.secret, detail=detail, series=line.series)


@result_of.register
def _plain_roll(event: DiceRolled) -> Result | None:
    return None if event.other else Result(event.total)


@clauses_of.register
def _roll_for_someone(event: DiceRolled, campaign: Campaign) -> Iterable[Clause]:
    if event.other:
        text = spaced(dotted(campaign.name_of(event.other), event.purpose.label), f"({number(event.total)})")
        yield Clause(text, series=(DiceRolled, text), detail=event.purpose.saying in FOLDED_ROLLS)


@clauses_of.register(CharacterAdded)
def _newcomer(event: CharacterAdded, campaign: Campaign) -> Iterable[Clause]:  # type: ignore[type-arg]
    for clause in clauses_of.dispatch(Event)(event, campaign):
        yield replace(clause, tone=Tone.MUTED) if event.character.is_npc else clause


def tell(
    step: Step, campaign: Campaign, secrets: bool = True, is_withheld: Callable[[Event], bool] = lambda event: False
) -> Story:
    """Tell a step just as it is given. What comes of events that are withheld from the players is marked."""
    replaced = replaced_rolls(step.events)
    events = [event for place, event in enumerate(step.events) if place not in replaced]
    headline = _headline_roll(events, step.actor)
    result = result_of(headline) if headline else None
    if headline and result:
        result = replace(result, secret=is_withheld(headline))
    clauses = [of_the_party(OPENINGS[step.action], turning=True)] if step.action in OPENINGS else []
    if traits_of(step.action).correction and not any(event.heading() for event in events):
        clauses.append(Clause(traits_of(step.action).title, tone=Tone.MUTED))
    for event, withheld, ruled in _added_up(events, campaign, is_withheld):
        if isinstance(event, Told):
            told = _retold(event, campaign, step.actor, failed=result is not None and result.tone is Tone.BAD)
        elif (other := result_of(event)) and other.verdict:
            name = campaign.name_of(other.roller)
            told = () if event is headline else (Clause(other.deed, other.roller, name, bool(name), other.tone),)
        else:
            told = _change(event, campaign, step.action) or clauses_of(event, campaign)
        for clause in (each for each in told if secrets or not each.secret):
            clauses.append(replace(clause, secret=clause.secret or withheld, ruled=ruled))
    for boost in reversed(list(_boosts(step, campaign, is_withheld))):
        clauses.insert(next((at for at, one in enumerate(clauses) if one.deed and one.who == boost.who), 0), boost)
    clauses += [Clause(THROWN_AWAY)] if step.aside else []
    minor = not (result or is_recounted(step.action)) and all(one.tone is Tone.MUTED or one.detail for one in clauses)
    in_full = minor or step.action in TOLD_IN_FULL
    kept = [one for one in clauses if not one.detail or (in_full and not one.deed)] or ([] if result else clauses)
    return Story(result, tuple(kept), sentences_of(kept, NOBODY if minor else step.actor), minor)


def _boosts(step: Step, campaign: Campaign, is_withheld: Callable[[Event], bool]) -> Iterator[Clause]:
    """Tell each Boost once. A reroll keeps it, but has not bought it."""
    for event in (each for each in step.events if isinstance(each, RollEvent) and not each.is_reroll):
        result = result_of(event) or Result(None)
        if amount := sum(factor.amount or 0 for factor in result.factors if factor.saying == BOOST):
            deed, who = msg("takes a Boost of {signed}", signed=signed(amount)), result.roller
            yield Clause(deed, who, campaign.name_of(who), deed=True, secret=is_withheld(event))


def rerolled_by(step: Step) -> tuple[int, int] | None:
    """If a step is the reroll of an earlier one, find that step's id and who rolled."""
    first = next((event for event in step.events if isinstance(event, RollEvent)), None)
    follows = step.as_cause.follows if first and first.is_reroll and not step.aside else ()
    return (follows[0], first.who) if first and follows else None


def as_rerolled(story: Story, roller: int) -> Story:
    """Mark a story's result as replaced, if it is that roller's."""
    if story.result and story.result.roller in (NOBODY, roller):
        return replace(story, result=replace(story.result, rerolled=True))
    return story


def _headline_roll(events: Sequence[Event], actor: int) -> Event | None:
    """Find the actor's own roll with a verdict. If no roll has a verdict, find the only one, unless it is another's."""
    rolls = [(event, result) for event in events if isinstance(event, RollEvent) and (result := result_of(event))]
    if any(result.verdict for _, result in rolls):
        return next((event for event, result in rolls if result.verdict and result.roller == actor), None)
    return rolls[0][0] if len(rolls) == 1 and rolls[0][0].who in (NOBODY, actor) else None


def _amount_key(event: Event, campaign: Campaign) -> tuple[int, Hashable] | None:
    """For an event whose number adds up with those of others: whom it is about, and what those others share."""
    if isinstance(event, Told):
        retelling = retelling_of(event.saying)
        return (event.other, (event.saying, event.text)) if retelling.adds_up or retelling.counted else None
    if isinstance(event, Changed) and _is_tally(event, campaign):
        return event.who, (event.path, event.after > event.before)
    return None


def _is_tally(event: Changed, campaign: Campaign) -> bool:
    return bool(
        event.who and not event.quiet and event.before is not None and (term := event.term(campaign)) and term.by
    )


def _added_up(
    events: Sequence[Event], campaign: Campaign, is_withheld: Callable[[Event], bool]
) -> Iterable[tuple[Event, bool, bool]]:
    """Run the hits on one target together. Give each event with whether it is withheld, and whether it is a ruling.

    A ruling's own line goes, if a change follows that can carry the mark.
    """
    merged: dict[Hashable, tuple[Event, bool, bool]] = {}
    rulings: dict[int, int] = {}
    for place, event in enumerate(events):
        withheld = is_withheld(event)
        if isinstance(event, Told) and (path := retelling_of(event.saying).adds_to):
            event = Changed(who=event.who, path=path, before=0, after=event.number)
        if (amount := _amount_key(event, campaign)) is None:
            is_ruling = isinstance(event, Told) and event.saying in RULED.values()
            merged[place] = event, withheld, is_ruling
            if isinstance(event, Told) and is_ruling and event.number:
                rulings[event.other] = place
            continue
        ruled = merged.pop(rulings.pop(amount[0], None), None) is not None
        first, _, was_ruled = merged.get((amount, withheld), (None, False, False))
        merged[amount, withheld] = _sum(first, event), withheld, ruled or was_ruled
    return merged.values()


def _sum(first: Event | None, event: Event) -> Event:
    if isinstance(event, Told):
        so_far = first.number if isinstance(first, Told) else 0
        return replace(event, number=so_far + (1 if retelling_of(event.saying).counted else event.number))
    if isinstance(first, Changed) and isinstance(event, Changed):
        return replace(first, after=first.after + event.after - event.before)
    return event


def _change(event: Event, campaign: Campaign, action: str) -> Iterable[Clause]:
    """Tell a change of a number by its amount alone."""
    if isinstance(event, Changed) and _is_tally(event, campaign) and (term := event.term(campaign)) and term.by:
        text = TALLIES.get(f"{action} {event.path}", term.by)(event.after - event.before)
        return (Clause(text, event.who, campaign.name_of(event.who), True, Tone.MUTED, term.secret),)
    return ()


def _retold(event: Told, campaign: Campaign, actor: int, *, failed: bool) -> Iterable[Clause]:
    if event.saying == QUOTE:
        aside = event.tone is Tone.MUTED
        return (Clause(event.text, tone=event.tone, secret=event.secret, detail=aside, quoted=not aside),)
    if own_way := TOLD_BY.get(event.saying):
        return own_way(event, campaign, _by_retelling(event, campaign, actor, failed))
    return _by_retelling(event, campaign, actor, failed)


def _by_retelling(event: Told, campaign: Campaign, actor: int, failed: bool) -> Iterator[Clause]:
    by_term = retelling_of(event.saying).by_term and event.term in RETELLINGS
    retelling = retelling_of(event.term if by_term else event.saying)
    retelling = (event.tone is Tone.MUTED and retelling.if_muted) or retelling
    wording = (failed and retelling.if_failed) or (event.number == 1 and retelling.if_one) or retelling.wording
    who = {Subject.OTHER: event.other, Subject.ACTOR: actor}.get(retelling.subject, event.who)
    # The first format names a foe in words, and not by id.
    name = campaign.name_of(who) or (event.text if retelling.subject is Subject.OTHER else "")
    is_deed = retelling.subject is not Subject.NONE
    if retelling.inline:
        event = replace(event, text=within_a_sentence(event.text))
    for clause in clauses_of.dispatch(Event)(event, campaign):
        if wording and retelling.subject is Subject.PARTY:
            clause = replace(of_the_party(event.worded(wording, campaign)), tone=clause.tone, secret=clause.secret)
        elif wording and (name or not is_deed):
            clause = replace(clause, text=event.worded(wording, campaign), who=who, name=name, deed=is_deed)
        marked = replace(clause, detail=retelling.detail, turning=retelling.turning, downs=retelling.downs)
        yield replace(marked, tone=retelling.tone or clause.tone, saying=event.saying)
