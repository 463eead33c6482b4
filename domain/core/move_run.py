"""One run of a Move, from its first question to its step."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent, between_sessions
from wyrdbook.domain.core.courses import count_later_steps, rewound
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.played import AnsweredPage, EarlierPlay, earlier_play, page_to_redo, played_event, with_people
from wyrdbook.domain.core.questions import Given, Move, Page, Prompt, Slot, Throw
from wyrdbook.domain.core.rebasing import FollowUp, Rebase
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.secrets import is_secret, step_of
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.dice.formula import Thrown

_NEVER_PLAYED = EarlierPlay()


class Fallen(Struct, frozen=True):
    """A throw that a run has made."""

    key: str
    throw: Throw
    thrown: list[Thrown]
    fate_spent: dict[int, int]
    """By character: the Fate Points that were spent since the throw before."""
    base: Campaign
    """The campaign as it stood then, without anything of this Move."""
    events: tuple[Event, ...]
    """What the Move had done by then."""


def _with_suggestions(page: Page, answers: Mapping[str, Any]) -> Page:
    questions = (replace(q, suggested=answers[q.key]) if q.key in answers else q for q in page.questions)
    return replace(page, questions=tuple(questions))


class MoveRun:
    """Plays one Move from question to question. Any method may raise a Refusal."""

    def __init__(
        self, campaign: Campaign, intent: Intent, earlier: Sequence[Campaign] = (), *, trial: bool = False
    ) -> None:
        """Start the Move. `earlier` are the states on which its first throws were made, if the campaign has changed.

        The Move is played on each as far as that throw, and what it has done is then moved onto the next state.
        A `trial` only looks for a refusal, so it leaves out what the games do after every action, which refuses none.
        """
        self.intent, self._trial = intent, trial
        self.base, *self._later = (*earlier, campaign)
        self._played = earlier_play(intent) if intent.earlier else _NEVER_PLAYED
        self.draft = Draft(rewound(self.base, self._played.later))
        self.throws: list[Fallen] = []
        self.pages: list[AnsweredPage] = []
        self._began_on = self.base
        self.prompt: Prompt | None = None
        """What the Move waits for; None once it is finished."""
        self.after_last_throw = self.draft.campaign
        """The state from which the Move went on after its last throw, or from which it began."""
        self._follow_ups: list[FollowUp] = []
        self._move = self._play()
        self._send(None)
        if intent.suggested and isinstance(self.prompt, Page):
            self.prompt = _with_suggestions(self.prompt, intent.suggested)

    def _play(self) -> Move:
        self._check_is_taken_back(self.base)
        yield from self.intent.play(self.draft)
        for follow_up in self._follow_ups:
            yield from follow_up(self.draft) or ()
        for rule in tuple(self.draft.afterwards):
            yield from rule()
        if self._played.later:
            yield from count_later_steps(self.draft, self.base, self._played.later)
        for game in () if self._trial else GAMES.values():
            game.after_action(self.draft, self.base)

    def _check_is_taken_back(self, campaign: Campaign) -> None:
        if (redo := self._played.redo) and not campaign.amendment(redo.corrects.step).taken_back:
            raise Refusal(msg("The old step stands again, so its correction is closed."))

    def _send(self, answer: object) -> None:
        try:
            self.prompt = self._move.send(answer)
        except StopIteration:
            self.prompt = None
        if isinstance(self.prompt, Page) and self._played.answers:
            self.prompt = page_to_redo(self._played, self.pages, self.prompt)
        elif isinstance(self.prompt, Throw) and not self.prompt.sides:
            self.throw(())
        elif isinstance(self.prompt, Throw) and not self.draft.campaign.in_session:
            raise between_sessions()

    def answer(self, values: Mapping[Slot, Any]) -> None:
        assert isinstance(self.prompt, Page)
        answers = self.prompt.accept(values)
        self.pages.append((self.prompt, answers.values))
        self._send(answers)

    def throw(self, given: Iterable[Given]) -> None:
        throw, draft = self.prompt, self.draft
        assert isinstance(throw, Throw)
        thrown = throw.accept(given)
        self.throws.append(
            Fallen(self.throw_key(throw), throw, thrown, self.fate_spent, self.base, tuple(draft.events))
        )
        draft.at_throw = draft.campaign
        if self._later and (campaign := self._later.pop(0)) is not self.base:
            rebase = self.rebased(campaign)
            self.base, draft.campaign, draft.events = campaign, rebase.draft.campaign, rebase.draft.events
            self._follow_ups += rebase.follow_ups
        self.after_last_throw = draft.campaign
        self._send(thrown)

    def throw_key(self, throw: Throw) -> str:
        """Make the key that tells the next throw from earlier ones of its name, so that each has dice of its own."""
        return f"{throw.name} {sum(fallen.throw.name == throw.name for fallen in self.throws)}"

    @property
    def fate_spent(self) -> dict[int, int]:
        """By character: the Fate Points that were spent since the last throw."""
        before, now = self.after_last_throw.characters, self.draft.campaign.characters
        return {who: one.fate - now[who].fate for who, one in before.items() if one.fate > now[who].fate}

    def rebased(self, campaign: Campaign) -> Rebase:
        """What the Move has done so far, moved onto `campaign`. Raises a Refusal if it can't go on there."""
        if campaign.in_session != self.base.in_session:
            raise Refusal(msg("A session has ended or begun since the dice were thrown, so this Move can't go on."))
        self._check_is_taken_back(campaign)
        actor = self.draft.campaign.characters.get(self.draft.actor)
        if actor and actor.alive and self.base.characters.get(actor.id, actor).alive:
            Draft(campaign).character(actor.id)
        later = self._played.later
        return Rebase(rewound(self.base, later), self.draft.events, rewound(campaign, later))

    @property
    def secret(self) -> bool:
        """Whether its step will be the GM's."""
        return is_secret(self.intent, self.draft)

    def step(self) -> Step:
        step = step_of(self.intent, self.draft, tuple(self.draft.events))
        if step.events and (redo := self._played.redo):
            step = replace(step, events=(*step.events, redo.corrects), session=redo.session)
        if not step.events:
            return step
        throws = ((fallen.key, fallen.throw, fallen.thrown) for fallen in self.throws)
        played = played_event(self.intent.pinned(self._began_on), self.pages, throws)
        played = with_people(played, step, self.intent, self.pages)
        return replace(step, events=(*step.events, played)) if played else step


def refusal_of(campaign: Campaign, intent: Intent) -> Refusal | None:
    """Why a Move is not open now. Moves check that before they ask anything."""
    try:
        MoveRun(campaign, intent, trial=True)
    except Refusal as refusal:
        return refusal
    return None


def perform(campaign: Campaign, intent: Intent) -> Step:
    """Run an action that asks nothing."""
    run = MoveRun(campaign, intent)
    if run.prompt is not None:
        raise Refusal(msg("Answer “{question}” to go on.", question=run.prompt.title), Code.NEEDS_ANSWER)
    return run.step()
