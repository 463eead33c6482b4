"""A Move being played in a wizard. Back replays it with one answer fewer, and never rerolls.

Up to each throw it is replayed on the campaign as it stood when those dice fell, and after the last on the present one.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.events import FoeActed
from wyrdbook.domain.core.messages import Joined, Message, Text, dotted, msg
from wyrdbook.domain.core.move_run import MoveRun, refusal_of
from wyrdbook.domain.core.overruling import Ruling
from wyrdbook.domain.core.played import answer_as_before, earlier_play
from wyrdbook.domain.core.questions import Given, Number, Page, Pick, PickMany, Prompt, Question, Slot, Throw
from wyrdbook.domain.core.rebasing import Rebase
from wyrdbook.domain.core.refusals import Code, Refusal, RefusedAnswer
from wyrdbook.domain.core.rolls import CORRECTED, RollEvent
from wyrdbook.domain.core.secrets import step_of
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.dice.formula import Thrown
from wyrdbook.domain.open_moves.thrown_dice import ThrownDice
from wyrdbook.domain.open_moves.typed_dice import DiceOnPage


class _Answer(Struct, frozen=True):
    to: Hashable
    value: Any
    declarations: tuple[Question[Any], ...] = ()
    """The page's questions that spend Fate Points on a throw."""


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


def _renamed(text: Any, names: dict[str, str]) -> Any:
    """A page's title with the new names of those whom it mentions."""
    if isinstance(text, Message):
        return replace(text, arguments=tuple((key, _renamed(part, names)) for key, part in text.arguments))
    if isinstance(text, Joined):
        return replace(text, parts=tuple(_renamed(part, names) for part in text.parts))
    return names.get(text, text)


def _initial(page: Page) -> dict[Slot, Any]:
    return {question.slot: question.initial for question in page.questions}


class WizardState:
    def __init__(self, campaign: Campaign, intent: Intent, generator: Random, then: Intent | None = None) -> None:
        """Begin a Move, or raise a Refusal if it is not open. `then` is begun once this one is done."""
        self.intent = intent.pinned(campaign)
        self.then = then
        self._campaign = campaign
        self._dice = ThrownDice(generator)
        self._earlier = earlier_play(intent)
        self._dice.keep(self._earlier)
        self.redo = self._earlier.redo
        self._throws_by_stop: list[int] = []
        """For each page behind, how many throws had been made once it was answered."""
        self._behind_dice = False
        """Whether Undo has gone back past the state on which the first dice fell."""
        self.others: Callable[[], Iterable[WizardState]] = tuple
        """The open wizards. What one of them has spent on dice that have fallen can't be spent again here."""
        self._stops: list[tuple[Text, list[_Answer]]] = []
        self._filled: dict[tuple[Text, int], dict[Slot, Any]] = {}
        self._initials: dict[tuple[Text, int], dict[Slot, Any]] = {}
        self._rolls: list[RollEvent] = []
        self.typed: dict[tuple[str, int], str] = {}
        """The faces typed in so far, by throw and roll."""
        self.dice_on_page = DiceOnPage()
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
        """Whether closing it would lose an answer, a roll, some typing, or what the click that opened it has done."""
        page = self.run.prompt
        asked = page.asked(self.values) if isinstance(page, Page) else ()
        answered = any((self.values.get(question.slot) or None) != (question.initial or None) for question in asked)
        follows_up = isinstance(page, Page) and not page.sets_up_roll and any(e.who for e in self.run.draft.events)
        # A Move that passes time, such as a rest, is only previewed on its first page.
        follows_up = follows_up and not self.intent.action.traits.passes_time
        begun = self._stops or self._rolls or self.intent.rulings or self.intent.earlier
        return bool(begun) or answered or follows_up or self.stands_if_left

    @property
    def stands_if_left(self) -> bool:
        return isinstance(page := self.run.prompt, Page) and page.stands_if_left

    @property
    def has_rolled(self) -> bool:
        """Whether dice were thrown before this page. Those that Back went past don't count."""
        return any(isinstance(event, RollEvent) for event in self.run.draft.events)

    @property
    def lacks_only_apply(self) -> bool:
        return (self.has_rolled or self.stands_if_left) and not self.then and self.lookahead().ending is not None

    @property
    def campaign(self) -> Campaign:
        """The state from which the Move starts."""
        return self._campaign

    def throw_key(self, throw: Throw) -> str:
        """Make the key that tells a throw from earlier ones of its name, so that each has dice of its own."""
        return self.run.throw_key(throw)

    @property
    def fixed(self) -> dict[Slot, Any]:
        """The answers of this page that can't be changed any more, as dice have fallen after them."""
        page, declared = self.run.prompt, self._dice.declared
        asked = Counter(question.slot for _, question, _ in self._declarations())
        slots = (
            (question.slot for question in page.questions if question.declared_before) if isinstance(page, Page) else ()
        )
        return {slot: declared[slot, asked[slot]] for slot in slots if (slot, asked[slot]) in declared}

    def _declarations(self) -> Iterator[tuple[tuple[Slot, int], Question[Any], Any]]:
        """List the Fate Points that were declared on earlier pages. The key's first part tells repeated pages apart."""
        asked: Counter[Slot] = Counter()
        for answer in self._answers:
            for question in answer.declarations:
                yield (question.slot, asked[question.slot]), question, answer.value[question.slot]
                asked[question.slot] += 1

    @property
    def _answers(self) -> list[_Answer]:
        return [answer for _, answers in self._stops for answer in answers]

    def keep_secret(self, secret: bool) -> None:
        self.intent = replace(self.intent, secret=secret)
        self._arrive(self._replay())

    def overrule(self, who: int, heals: bool, amount: int | None) -> None:
        """Set what someone loses or regains in this Move. With no amount, it is left to the rules again."""
        others = tuple(one for one in self.intent.rulings if one.who != who or one.heals is (not heals))
        self.set_rulings(others if amount is None else (*others, Ruling(who, amount, heals)))

    def set_rulings(self, rulings: tuple[Ruling, ...]) -> None:
        """Play the Move again with these rulings, and go back to the first page that they change."""
        before = self.intent, list(self._stops), list(self._throws_by_stop)
        self.intent = replace(self.intent, rulings=rulings)
        try:
            self._arrive(self._replay_what_fits())
        except (_Stale, Refusal):
            self.intent, self._stops, self._throws_by_stop = before
            raise Refusal(msg("Dice were thrown after that number. Go back to before them to change it.")) from None

    @property
    def values(self) -> dict[Slot, Any]:
        """What the current page holds. The wizard writes to it, and finds it again after Back."""
        page = self.run.prompt
        return self._filled[self._visit(page)] if isinstance(page, Page) else {}

    def _visit(self, page: Page) -> tuple[Text, int]:
        """Identify a visit to a page by its title, as its questions change with the sheet, and by its repeat."""
        return page.title, self.trail.count(page.title)

    def _arrive(self, run: MoveRun) -> None:
        """Show the run's page. One that was seen before keeps what the player changed on it, if that still fits."""
        self.run = run
        if isinstance(page := run.prompt, Page):
            visit = self._visit(page)
            is_new = visit not in self._filled
            values, before = self._filled.setdefault(visit, {}), self._initials.get(visit, {})
            self._initials[visit] = before | _initial(page)
            for question in page.questions:
                value = values.get(question.slot)
                gone = isinstance(question, Pick) and not question.option(value)
                if gone or question.hidden or value == before.get(question.slot):
                    values[question.slot] = question.initial
                elif isinstance(question, PickMany):
                    values[question.slot] = tuple(o.value for o in question.options if o.value in (value or ()))
            if is_new and self._earlier.answers:
                answer_as_before(self._earlier, run.pages, page, values)
            values.update(self.fixed)

    def _replay(self, *more: _Answer) -> MoveRun:
        """Play the answers given, and `more`.

        Behind dice that have fallen the sheet is as it was then. A way that now leaves those dice out has no reason to
        stay in the past, so it is played again on the present campaign.
        """
        run = self._play(self._dice.campaigns_for(), more)
        if run.base is not self._campaign and not (isinstance(run.prompt, Page) or self._dice.awaited_by(run)):
            run = self._play(self._dice.campaigns_for(len(run.throws)), more)
        self._dice.check_fate(run)
        if run.prompt is None and self._dice.corrected_by(run.throws):
            run.draft.tell(CORRECTED)
        return run

    def _play(self, earlier: Sequence[Campaign], more: Sequence[_Answer]) -> MoveRun:
        run = self._past_foregone(MoveRun(self._campaign, self.intent, earlier))
        for answer in (*self._answers, *more):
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
        declarations = tuple(question for question in page.questions if question.declared_before)
        return [_Answer(_identity(page), values | self.fixed, declarations)]

    def lookahead(self) -> Lookahead:
        prompt = self.run.prompt
        try:
            ahead = self.run if isinstance(prompt, Throw) else self._replay(*self._page_answer())
            self._check_nothing_is_spent_twice(ahead)
            self._check_lists_are_full()
        except Refusal as refusal:
            return Lookahead(refusal=refusal)
        except _Stale:
            return Lookahead()
        if isinstance(prompt, Throw):
            return Lookahead(throw=prompt)
        if isinstance(ahead.prompt, Throw) and prompt and prompt.sets_up_roll:
            return Lookahead(throw=ahead.prompt, ahead=ahead)
        return Lookahead(ending=ahead if ahead.prompt is None else None, ahead=ahead)

    def _check_lists_are_full(self) -> None:
        page = self.run.prompt
        for question in page.questions if isinstance(page, Page) else ():
            awaited = question.awaited if isinstance(question, PickMany) and not question.hidden else 0
            if awaited and (missing := awaited - len(self.values[question.slot] or ())) > 0:
                reason = dotted(question.prompt, msg("%n more to pick", n=missing))
                raise RefusedAnswer(reason, Code.NEEDS_ANSWER, question.key)

    def _check_nothing_is_spent_twice(self, ahead: MoveRun) -> None:
        """Refuse to spend what another waiting roll has paid, which the sheet shows until that roll is applied."""
        for other in self.others():
            if other is self or self.finished or not other._dice.latest:
                continue
            paid = other._dice.latest[-1]
            try:
                without, both = (
                    Rebase(paid.base, paid.events, state) for state in (ahead.after_last_throw, ahead.draft.campaign)
                )
            except Refusal:
                continue
            uses_its_edge = isinstance(ahead.prompt, Throw) and both.taken_twice > without.taken_twice
            if both.overspent > without.overspent or uses_its_edge:
                reason = msg(
                    "That is already spent on “{move}”, whose dice are thrown. Finish or cancel it first.",
                    move=other.intent.action.title,
                )
                raise Refusal(reason)

    def ahead_with(self, throw: Throw, given: Sequence[Given]) -> MoveRun | None:
        """Play the page as it is filled in, and its throw with these dice. Nothing is remembered of them."""
        with suppress(Refusal, _Stale):
            return self._replay(*self._page_answer(), _Answer(throw.name, tuple(given)))
        return None

    def projection(self) -> MoveRun:
        """Play the Move as far as it goes if no later page is touched."""
        run, here = self.lookahead().ahead or self._replay(), self.run.prompt and _identity(self.run.prompt)
        with suppress(Refusal):
            while isinstance(run.prompt, Page) and _identity(run.prompt) != here:
                unpicked = (q for q in run.prompt.questions if isinstance(q, Pick) and q.starts_empty)
                run.answer(_initial(run.prompt) | {pick.slot: pick.default for pick in unpicked})
        return run

    def advance(self, faces: Sequence[Given] | None = None) -> None:
        """Answer the page, and throw its dice if it has any. The app rolls whatever `faces` leaves to it."""
        prompt = self.run.prompt
        assert prompt is not None
        answers, lookahead = self._page_answer(), self.lookahead()
        if lookahead.refusal:
            raise lookahead.refusal
        if throw := lookahead.throw:
            faces = self._dice.complete(self.throw_key(throw), throw, faces)
            answers.append(_Answer(throw.name, tuple(faces)))
        made = len(self.run.throws)
        try:
            run = self._replay(*answers)
        except _Stale:
            # The Move has left its dice out, and an earlier answer doesn't fit the present campaign.
            self._dice.forget_campaigns(made, unless=self._campaign)
            self.rebase(self._campaign)
            return
        self._stops.append((prompt.title, answers))
        self._throws_by_stop.append(len(run.throws))
        self.dice_on_page = DiceOnPage()
        self._remember_throws(run, made)
        self._arrive(run)

    def _remember_throws(self, run: MoveRun, made_before: int) -> None:
        if run.base is self._campaign:
            # The throws that still lie ahead can't be made on an older campaign than this page.
            self._dice.forget_campaigns(len(run.throws), unless=run.base)
        self._dice.remember(run.throws)
        rolls = [event for event in run.draft.events if isinstance(event, RollEvent)]
        self._rolls[: len(rolls)] = rolls
        keys = {fallen.throw.key for fallen in run.throws[made_before:]}
        for place, question, answer in self._declarations():
            if question.declared_before in keys:
                self._dice.declared.setdefault(place, answer)

    def kept(self, throw: Throw) -> list[Thrown]:
        """List what has already fallen for each roll of a throw."""
        return self._dice.kept(self.throw_key(throw), throw)

    def likely_throw(self) -> Throw | None:
        """Find the throw that the page would lead to if each pick that is still open took its first option."""
        return self._throw_with({q.slot: q.options[0].value for q in self._open() if isinstance(q, Pick) and q.options})

    def certain_throw(self) -> Throw | None:
        """Find the throw of a page that still lacks a number, if its dice are the same whatever that number is."""
        numbers = [question for question in self._open() if isinstance(question, Number)]
        if not numbers:
            return None
        one, other = (self._throw_with({q.slot: q.low + more for q in numbers}) for more in (0, 1))
        dice = [[roll for roll in throw.rolls if roll.formula.dice] for throw in (one, other) if throw]
        return one if len(dice) == 2 and dice[0] == dice[1] else None

    def _open(self) -> list[Question[Any]]:
        page = self.run.prompt
        return [q for q in page.questions if self.values.get(q.slot) is None] if isinstance(page, Page) else []

    def _throw_with(self, guesses: dict[Slot, Any]) -> Throw | None:
        page = self.run.prompt
        if not (isinstance(page, Page) and page.sets_up_roll):
            return None
        with suppress(Refusal, _Stale):
            ahead = self._replay(_Answer(_identity(page), self.values | guesses))
            return ahead.prompt if isinstance(ahead.prompt, Throw) else None
        return None

    def back(self) -> None:
        self._drop_stop()
        self._arrive(self._replay_what_fits())

    def _drop_stop(self) -> None:
        self._stops.pop()
        self._throws_by_stop.pop()
        self.dice_on_page = DiceOnPage()

    def rebase(self, campaign: Campaign, *, undone: bool = False) -> None:
        """Go on from a changed campaign, with the dice that have fallen and the later answers that still fit.

        Raises a Refusal if the Move can't go on. That is so too if the change is a step `undone` from before the dice,
        without which the Move would never have been open, such as the fall that Face Death answers.
        """
        if campaign is not self._campaign:
            self._behind_dice = undone and (self._behind_dice or [self._campaign] == self._dice.campaigns_for(1))
            if self._behind_dice and (refusal := refusal_of(campaign, self.intent)):
                raise refusal
            if (lapsed := self.intent.action.traits.lapses) and refusal_of(campaign, self.intent):
                raise Refusal(lapsed)
            self._follow_names(campaign)
        self._campaign = campaign
        run = self._replay_what_fits()
        if run.base is not campaign:
            # Back has gone behind the dice, where nothing of the change shows yet.
            run.rebased(campaign)
        self._arrive(run)

    def _replay_what_fits(self) -> MoveRun:
        """Drop the last answers until the rest fit, but never one with which dice were thrown."""
        while True:
            try:
                return self._replay()
            except (_Stale, Refusal):
                *_, before, after = (0, 0, *self._throws_by_stop)
                if not self._stops or after > before:
                    raise
                self._drop_stop()

    def _follow_names(self, campaign: Campaign) -> None:
        """Keep the answers of the pages whose titles mention someone who has been renamed."""
        before = {one.id: one.name for one in self._campaign.people}
        if names := {before[one.id]: one.name for one in campaign.people if before.get(one.id, one.name) != one.name}:
            for pages in (self._filled, self._initials):
                pages |= {(_renamed(title, names), count): page for (title, count), page in pages.items()}

    def thrown_away(self, kept: Step | None = None) -> Step | None:
        """Make the journal's note of dice that were thrown, if the Move ends without any roll."""
        if not self._rolls or self.redo or (kept and any(isinstance(event, RollEvent) for event in kept.events)):
            return None
        draft = self.run.draft
        actor = (event for event in draft.events if isinstance(event, FoeActed))
        step = step_of(self.intent, draft, (*self._rolls, *actor))
        return replace(step, session=self._campaign.session, aside=True)
