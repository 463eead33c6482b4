"""A Move being walked through in a wizard. Back replays it with one answer fewer, and never rerolls."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.events import Event, FoeActed, KeptSecret, Line
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.questions import Page, Pick, PickMany, Prompt, Slot, Throw, Write
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.steps import Step


class _Answer(Struct, frozen=True):
    to: Hashable
    value: Any


class _Stale(Exception):
    """An answer was given to a question that the Move no longer asks."""


class Lookahead(Struct, frozen=True):
    """Where the page, as it is filled in now, would lead."""

    refusal: Refusal | None = None
    throw: Throw | None = None
    """Dice to be thrown on this page."""
    ending: MoveRun | None = None
    """The finished Move, if nothing more will be asked."""
    ahead: MoveRun | None = None
    """The Move once this page is answered, whether or not more will be asked."""


def _identity(prompt: Prompt) -> Hashable:
    if isinstance(prompt, Throw):
        return prompt.name
    return prompt.title, tuple(question.slot for question in prompt.questions)


def _takes_words(question: object) -> TypeGuard[Write]:
    """A field that starts with something in it, such as an amount or dice, is corrected rather than written."""
    return isinstance(question, Write) and (question.long or not question.initial)


def _initial(page: Page) -> dict[Slot, Any]:
    return {question.slot: question.initial for question in page.questions}


class WizardState:
    def __init__(self, campaign: Campaign, intent: Intent, generator: Random, then: Intent | None = None) -> None:
        """Raises a Refusal if the Move is not open. `then` is begun once this one is done."""
        self.intent = intent.pinned(campaign)
        self.then = then
        self._campaign = campaign
        self._generator = generator
        self._stops: list[tuple[Text, list[_Answer]]] = []
        self._filled: dict[Hashable, dict[Slot, Any]] = {}
        self._initials: dict[Hashable, dict[Slot, Any]] = {}
        self._writings: dict[Hashable, dict[Slot, Any]] = {}
        self._thrown: dict[tuple[str, int], list[int]] = {}
        self._rolls: dict[int, list[RollEvent]] = {}
        self._throws_behind: Counter[str] = Counter()
        self.typed: dict[tuple[str, int], str] = {}
        """The faces typed in so far, by throw and roll."""
        self._arrive(self._replay())

    @property
    def finished(self) -> bool:
        return self.run.prompt is None

    @property
    def trail(self) -> list[Text]:
        """The titles of the pages behind."""
        return [title for title, _ in self._stops]

    @property
    def holds_work(self) -> bool:
        """Dropping it would lose an answer, a roll, some typing, or what the click that opened it has done."""
        page = self.run.prompt
        asked = page.asked(self.values) if isinstance(page, Page) else ()
        answered = any((self.values.get(question.slot) or None) != (question.initial or None) for question in asked)
        follows_up = isinstance(page, Page) and not page.sets_up_roll and any(e.who for e in self.run.draft.events)
        return bool(self._stops or self._rolls) or answered or follows_up

    @property
    def has_rolled(self) -> bool:
        """Dice lie behind this page. Those that Back went past don't count."""
        return any(isinstance(event, RollEvent) for event in self.run.draft.events)

    @property
    def lacks_only_apply(self) -> bool:
        return self.has_rolled and not self.then and self.outlook().ending is not None

    @property
    def results(self) -> list[Line]:
        """How its rolls come out now."""
        return self._verdicts(self.run.draft.events)

    @property
    def judged_anew(self) -> bool:
        """A change of the campaign has made a roll come out otherwise than when it was thrown."""
        thrown = self._verdicts(event for stop in sorted(self._rolls) for event in self._rolls[stop])
        return any(first != now for first, now in zip(thrown, self.results, strict=False))

    def _verdicts(self, events: Iterable[Event]) -> list[Line]:
        rolls = (event for event in events if isinstance(event, RollEvent))
        return [line for event in rolls for line in event.describe(self._campaign) if line.verdict]

    @property
    def campaign(self) -> Campaign:
        """The state from which the Move starts."""
        return self._campaign

    @property
    def holds_text(self) -> bool:
        """Words were typed on one of its pages."""
        return any(
            isinstance(value := values.get(slot), str) and value.strip() not in ("", initial)
            for visit, values in self._filled.items()
            for slot, initial in self._writings.get(visit, {}).items()
        )

    def throw_key(self, throw: Throw) -> str:
        """Tells a throw from earlier ones of the same name, so that each has dice of its own."""
        return f"{throw.name} {self._throws_behind[throw.name]}"

    def keep_secret(self, secret: bool) -> None:
        self.intent = replace(self.intent, secret=secret)
        self._arrive(self._replay())

    @property
    def values(self) -> dict[Slot, Any]:
        """What the current page holds. The wizard writes to it, and finds it again after Back."""
        page = self.run.prompt
        return self._filled[self._visit(page)] if isinstance(page, Page) else {}

    def _visit(self, page: Page) -> Hashable:
        """A Move may ask the same page again, as Downtime does each round."""
        identity = _identity(page)
        return identity, sum(answer.to == identity for _, answers in self._stops for answer in answers)

    def _arrive(self, run: MoveRun) -> None:
        """A page that was seen before keeps what the player changed on it, if that still fits."""
        self.run = run
        self._throws_behind = Counter(a.to for _, answers in self._stops for a in answers if isinstance(a.to, str))
        if isinstance(page := run.prompt, Page):
            visit = self._visit(page)
            values, before = self._filled.setdefault(visit, {}), self._initials.get(visit, {})
            self._initials[visit] = _initial(page)
            blanks = (o.blank for q in page.questions if isinstance(q, Pick) for o in q.options)
            self._writings[visit] = {q.slot: q.initial for q in (*page.questions, *blanks) if _takes_words(q)}
            for question in page.questions:
                value = values.get(question.slot)
                gone = isinstance(question, Pick) and not question.option(value)
                if gone or question.hidden or value == before.get(question.slot):
                    values[question.slot] = question.initial
                elif isinstance(question, PickMany):
                    values[question.slot] = tuple(o.value for o in question.options if o.value in (value or ()))

    def _replay(self, *more: _Answer) -> MoveRun:
        run = self._past_foregone(MoveRun(self._campaign, self.intent))
        for answer in (*(answer for _, answers in self._stops for answer in answers), *more):
            if run.prompt is None or _identity(run.prompt) != answer.to:
                raise _Stale
            (run.throw if isinstance(run.prompt, Throw) else run.answer)(answer.value)
            self._past_foregone(run)
        return run

    @staticmethod
    def _past_foregone(run: MoveRun) -> MoveRun:
        while isinstance(run.prompt, Page) and run.prompt.foregone:
            run.answer(_initial(run.prompt))
        return run

    def _page_answer(self) -> list[_Answer]:
        page = self.run.prompt
        if not isinstance(page, Page):
            return []
        values = self.values
        for question in page.asked(values):
            values.setdefault(question.slot, question.initial)
        return [_Answer(_identity(page), dict(values))]

    def outlook(self) -> Lookahead:
        prompt = self.run.prompt
        if isinstance(prompt, Throw):
            return Lookahead(throw=prompt)
        try:
            ahead = self._replay(*self._page_answer())
        except Refusal as refusal:
            return Lookahead(refusal=refusal)
        if isinstance(ahead.prompt, Throw) and prompt and prompt.sets_up_roll:
            return Lookahead(throw=ahead.prompt, ahead=ahead)
        return Lookahead(ending=ahead if ahead.prompt is None else None, ahead=ahead)

    def projection(self) -> MoveRun:
        """The Move as far as it goes if no later page is touched."""
        run, here = self.outlook().ahead or self._replay(), self.run.prompt and _identity(self.run.prompt)
        with suppress(Refusal):
            while isinstance(run.prompt, Page) and _identity(run.prompt) != here:
                run.answer(_initial(run.prompt))
        return run

    def advance(self, faces: Sequence[int] | None = None) -> None:
        """Answer the page, and throw its dice if it has any: `faces` from the table, or else the app's."""
        prompt = self.run.prompt
        assert prompt is not None
        answers = self._page_answer()
        if throw := self.outlook().throw:
            answers.append(_Answer(throw.name, tuple(self._roll(throw) if faces is None else faces)))
        run = self._replay(*answers)
        self._stops.append((prompt.title, answers))
        self._arrive(run)
        if throw:
            known = sum(len(events) for stop, events in self._rolls.items() if stop < len(self._stops))
            self._rolls[len(self._stops)] = [e for e in self.run.draft.events if isinstance(e, RollEvent)][known:]

    def _roll(self, throw: Throw) -> list[int]:
        for sides in set(throw.sides):
            pool = self._thrown.setdefault((self.throw_key(throw), sides), [])
            pool += [self._generator.randint(1, sides) for _ in range(throw.sides.count(sides) - len(pool))]
        return self.kept_faces(throw)

    def kept_faces(self, throw: Throw) -> list[int]:
        """The faces that the app has already thrown for these dice."""
        pools = {sides: iter(self._thrown.get((self.throw_key(throw), sides), ())) for sides in throw.sides}
        return [face for sides in throw.sides if (face := next(pools[sides], 0))]

    def back(self) -> None:
        self._stops.pop()
        self._arrive(self._replay())

    def rebase(self, campaign: Campaign) -> None:
        """Go on from a changed campaign with the answers that still fit. Raises a Refusal if the Move has closed."""
        self._campaign = campaign
        while True:
            try:
                self._arrive(self._replay())
                return
            except (_Stale, Refusal):
                if not self._stops:
                    raise
                self._stops.pop()

    def thrown_away(self, kept: Step | None = None) -> Step | None:
        """The journal's note of dice that were thrown, if the Move ends without any roll."""
        rolls = tuple(event for stop in sorted(self._rolls) for event in self._rolls[stop])
        if not rolls or (kept and any(isinstance(event, RollEvent) for event in kept.events)):
            return None
        step = self.run.step()
        # Whose roll it was, and whether it was secret, holds for a roll that is thrown away as well.
        marks = [event for event in step.events if isinstance(event, FoeActed)]
        events = (*rolls, *marks, *([KeptSecret()] if self.intent.secret else []))
        return replace(step, events=events, session=self._campaign.session, aside=True)
