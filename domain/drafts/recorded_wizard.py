"""A wizard that records what is done in it, so that a draft can play it all again in another run of the app."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.overruling import Ruling
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.played import (
    SavedIntent,
    answer_from,
    intent_from,
    plain_answer,
    plain_value,
    saved_intent,
    slot_name,
)
from wyrdbook.domain.core.questions import Given, Page, Question, Write
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.drafts.work import WIZARD, Mark, Words, Work
from wyrdbook.domain.open_moves.wizard_state import WizardState

_A_WORD = r"[^\W\d_]{2}|^\W*[^\W\d_]\W*$"
"""Tells words from the numbers and dice that are typed in one-line fields."""
_GM_ONLY = "hidden", NOBODY
"""The slot of the tick that keeps what a page writes from the players."""
_Field = tuple[int, str, str]
"""The number of pages behind a question, its page's title and its slot."""


class _Turn(Struct, frozen=True):
    """How a page was filled in, and how it was left."""

    at: Mark
    title: str
    answers: dict[str, Any]
    way: Literal["next", "back", "stay"]
    faces: tuple[Given, ...] | None = None
    """The table's own dice or totals, if they were typed in."""
    rulings: tuple[Ruling, ...] = ()


class _Recording(Struct, frozen=True):
    intent: SavedIntent
    then: SavedIntent | None
    start: Mark
    turns: list[_Turn]
    dice: list[tuple[int, int]]
    """The sides and the face of each die that the app threw."""
    typed_faces: list[tuple[str, int, str]]
    rolls_noted: bool


class _RecordedDice(Random):
    def __init__(self, generator: Random, fallen: Sequence[tuple[int, int]]) -> None:
        """Repeat the `fallen` faces first, and then record each new one that `generator` gives."""
        super().__init__(0)
        self._generator, self._to_repeat, self.fallen = generator, list(fallen), list(fallen)

    def randint(self, a: int, b: int) -> int:
        if die := next((die for die in self._to_repeat if die[0] == b), None):
            self._to_repeat.remove(die)
        else:
            self.fallen.append(die := (b, self._generator.randint(a, b)))
        return die[1]


class RecordedWizard(WizardState):
    def __init__(
        self,
        campaign: Campaign,
        intent: Intent,
        generator: Random,
        then: Intent | None,
        mark: Callable[[], Mark],
        fallen: Sequence[tuple[int, int]] = (),
    ) -> None:
        """Begin a Move. `mark` names the campaign's present state, and `fallen` are the dice of an earlier run."""
        self._mark = mark
        self._start = self._at = mark()
        self._turns: list[_Turn] = []
        self._recorded_dice = _RecordedDice(generator, fallen)
        self._words: dict[_Field, Words] = {}
        self._stranded: set[_Field] = set()
        self.rolls_noted = False
        """Whether the journal already records that this wizard's dice were thrown away."""
        super().__init__(campaign, intent, self._recorded_dice, then)

    @property
    def holds_work(self) -> bool:
        """Whether closing it would lose anything. Text on a page that Back has left counts, and so do typed dice."""
        return super().holds_work or bool(self.words) or any(self.typed.values())

    @property
    def words(self) -> tuple[Words, ...]:
        """What was typed on all of its pages."""
        self._read_words()
        return tuple(self._words.values())

    def advance(self, faces: Sequence[Given] | None = None) -> None:
        turn = self._turn("next", faces)
        super().advance(faces)
        self._turns.append(turn)

    def back(self) -> None:
        self._turns.append(self._turn("back"))
        super().back()

    def rebase(self, campaign: Campaign, *, undone: bool = False) -> None:
        if campaign is self.campaign:
            super().rebase(campaign)
            return
        turn, depth, fields = self._turn("stay"), len(self.trail), {field for field, _ in self._writing()}
        secret, hidden = self.run.secret, self.values.get(_GM_ONLY)
        super().rebase(campaign, undone=undone)
        # What was begun as the GM's stays so, though the rule that made it so has lapsed, as when a session starts.
        if secret and not self.run.secret:
            self.keep_secret(True)
        if hidden and _GM_ONLY in self.values:
            self.values[_GM_ONLY] = hidden
        self._at = self._mark()
        if len(self.trail) != depth or self._title != turn.title or fields - {field for field, _ in self._writing()}:
            self._stranded |= {field for field in self._words if len(self.trail) <= field[0] <= depth}
            self._turns += turn, self._turn("stay")

    def work(self) -> Work:
        """Return the draft from which this wizard can be opened again."""
        return self._work(self._turn("stay"))

    def follow(self, campaign: Campaign, *, undone: bool = False) -> tuple[Refusal, Work] | None:
        """Go on from a changed campaign. If the Move has closed, return why, and the work as it last stood."""
        turn = self._turn("stay")
        try:
            self.rebase(campaign, undone=undone)
        except Refusal as refusal:
            self.rolls_noted = True
            return refusal, self._work(turn)
        return None

    def stranded_work(self) -> Work | None:
        """The words whose questions a change of the campaign took away, and which were never asked again."""
        self._read_words()
        lost = tuple(one for field, one in self._words.items() if field in self._stranded)
        return Work(title=self._name, words=lost) if lost else None

    @classmethod
    def reopen(
        cls,
        work: Work,
        generator: Random,
        state_at: Callable[[Mark], Campaign],
        mark: Callable[[], Mark],
        journal: Journal | None = None,
    ) -> "RecordedWizard":
        """Play a draft again, each page on the state in which it was answered. Raises a Refusal if that fails."""
        try:
            recording = msgspec.convert(work.form, _Recording)
            intent, then = intent_from(recording.intent), intent_from(recording.then) if recording.then else None
        except (msgspec.ValidationError, LookupError, TypeError):
            raise Refusal(msg("This version of Wyrdbook can't open it.")) from None
        at = recording.start
        intent = replace(intent, journal=journal, rulings=recording.turns[0].rulings if recording.turns else ())
        wizard = cls(state_at(at), intent, generator, then, lambda: at, recording.dice)
        for turn in recording.turns:
            wizard.rebase(state_at(at := turn.at))
            wizard._repeat(turn)
        wizard.typed = {(throw, roll): text for throw, roll, text in recording.typed_faces}
        wizard._mark, wizard.rolls_noted = mark, recording.rolls_noted
        if not {one.text for one in work.words} <= {one.text for one in wizard.words}:
            raise _questions_changed()
        return wizard

    def _repeat(self, turn: _Turn) -> None:
        if turn.rulings != self.intent.rulings:
            self.set_rulings(turn.rulings)
        impossible = (turn.way == "next" and self.finished) or (turn.way == "back" and not self.trail)
        if impossible or turn.title != self._title:
            raise _questions_changed()
        for question in self._questions():
            if (slot := slot_name(question)) in turn.answers:
                self.values[question.slot] = answer_from(question, turn.answers[slot])
        if turn.way == "next":
            self.advance(turn.faces)
        elif turn.way == "back":
            self.back()

    @property
    def _title(self) -> str:
        """The page's title, the same in every language."""
        return repr(self.run.prompt.title) if self.run.prompt else ""

    @property
    def _name(self) -> str:
        draft = self.run.draft
        return words(dotted(draft.spotlight or self.intent.action.title, draft.campaign.name_of(draft.actor)))

    def _questions(self) -> Iterator[Question[Any]]:
        """The page's questions, each followed by the blank of the option that is picked at that moment."""
        return self.run.prompt.asked(self.values) if isinstance(self.run.prompt, Page) else iter(())

    def _writing(self) -> Iterator[tuple[_Field, Write]]:
        depth, title = len(self.trail), self._title
        shown = (one for one in self._questions() if isinstance(one, Write) and not one.hidden)
        return (((depth, title, slot_name(one)), one) for one in shown)

    def _read_words(self) -> None:
        writing, page = dict(self._writing()), (len(self.trail), self._title)
        for field in self._words.keys() - writing.keys() - self._stranded:
            if field[:2] == page:
                # It was the blank of an option, and the user has picked another.
                del self._words[field]
        for field, question in writing.items():
            text = self.values.get(question.slot) or ""
            for moved in [other for other in self._stranded if other == field or self._words[other].text == text]:
                self._stranded.remove(moved)
                del self._words[moved]
            if text != question.initial and re.search(r"\S" if question.long else _A_WORD, text):
                self._words[field] = Words(words(question.prompt), text)
            else:
                self._words.pop(field, None)

    def _turn(self, way: Literal["next", "back", "stay"], faces: Sequence[Given] | None = None) -> _Turn:
        self._read_words()
        values = self.values
        answers = {slot_name(q): plain_answer(q, values[q.slot]) for q in self._questions() if q.slot in values}
        return _Turn(self._at, self._title, answers, way, None if faces is None else tuple(faces), self.intent.rulings)

    def _work(self, last: _Turn) -> Work:
        recording = _Recording(
            saved_intent(replace(self.intent, secret=self.run.secret or self.intent.secret)),
            saved_intent(self.then) if self.then else None,
            self._start,
            [*self._turns, last],
            self._recorded_dice.fallen,
            [(*key, text) for key, text in self.typed.items()],
            self.rolls_noted,
        )
        form = msgspec.to_builtins(recording, enc_hook=plain_value)
        return Work(title=self._name, words=tuple(self._words.values()), kind=WIZARD, form=form)


def action_of(work: Work) -> object:
    """The id of the action whose wizard a draft holds, if it holds one."""
    return intent.get("action") if work.kind == WIZARD and isinstance(intent := work.form.get("intent"), dict) else None


def _questions_changed() -> Refusal:
    return Refusal(msg("The campaign has changed, and this Move no longer asks the same questions."))
