"""One run of a Move, from its first question to its step."""

from collections.abc import Iterable, Mapping
from typing import Any

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent, between_sessions
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import KeptSecret
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Page, Prompt, Slot, Throw
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.steps import Step


class MoveRun:
    """Every method may raise a Refusal, and the run is over once the Move itself has."""

    def __init__(self, campaign: Campaign, intent: Intent) -> None:
        self.intent = intent
        self.draft = Draft(campaign)
        self.prompt: Prompt | None = None
        """What the Move waits for; None once it is finished."""
        self._move = intent.play(self.draft)
        self._send(None)

    def _send(self, answer: object) -> None:
        try:
            self.prompt = self._move.send(answer)
        except StopIteration:
            self.prompt = None
        if isinstance(self.prompt, Throw) and not self.draft.campaign.in_session:
            raise between_sessions()

    def answer(self, values: Mapping[Slot, Any]) -> None:
        assert isinstance(self.prompt, Page)
        self._send(self.prompt.accept(values))

    def throw(self, faces: Iterable[int]) -> None:
        assert isinstance(self.prompt, Throw)
        self._send(self.prompt.accept(faces))

    def step(self) -> Step:
        draft = self.draft
        events = (*draft.events, *([KeptSecret()] if self.intent.secret and draft.events else []))
        return Step(action=self.intent.action.id, events=events, who=draft.actor, session=draft.campaign.session)


def refusal_of(campaign: Campaign, intent: Intent) -> Refusal | None:
    """Why a Move is not open now. Moves check that before they ask anything."""
    try:
        MoveRun(campaign, intent)
    except Refusal as refusal:
        return refusal
    return None


def perform(campaign: Campaign, intent: Intent) -> Step:
    """Run an action that asks nothing."""
    run = MoveRun(campaign, intent)
    if run.prompt is not None:
        raise Refusal(msg("Still to answer: {question}", question=run.prompt.title), Code.NEEDS_ANSWER)
    return run.step()
