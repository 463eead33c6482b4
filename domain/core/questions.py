"""What a Move can ask. A wizard and a script answer the same questions."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping
from enum import Enum, auto
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY, check_text
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.dice.formula import Formula, Thrown, Total

T = TypeVar("T")
E = TypeVar("E", bound=ListEntry)
Slot: TypeAlias = tuple[str, int]
Given: TypeAlias = int | Total | None
"""A part of the answer to a throw: one face, a whole roll's total, or None for a roll that is left to the app."""


class Band(Struct, frozen=True):
    """One way that a roll can come out, with its exact chance."""

    id: str
    label: Text
    chance: Fraction
    tone: Tone
    text: Text = ""
    """What the Move does if the roll comes out this way."""
    totals: range | None = None
    """For a tier that the table may name in place of its dice: the totals that fall in it."""
    stands_for: int = 0
    """The total that is counted when only the tier is named."""


class Question(Struct, Generic[T], frozen=True):
    key: str
    """The script field that answers it."""
    prompt: Text
    default: T | None = None
    """What the window starts from, and what a script gets by saying nothing."""
    who: int = NOBODY
    """The character who is asked, when several are asked under one key."""
    help: Text = ""
    suggested: T | None = None
    """What the window starts from in place of `default`. A script gets it only by giving it."""
    fold: Text = ""
    """The label of a button that hides the question and its neighbours, as it is the GM's or seldom wanted."""
    hidden: bool = False
    """Whether the window leaves it out, as it is of no use now. A script may still answer it."""
    of_characters: bool = False
    """Its answers are ids of characters or foes, for which a script gives names."""
    entry_id: int = 0
    """The id of the entry that it is about, if its key ends in an entry's number, as `uses_1` does."""
    declared_before: str = ""
    """If it spends Fate Points, the key of the throw after which a wizard keeps its answer fixed."""
    starts_empty: bool = False
    """Whether the window leaves it empty for the table to give, though a script has a default."""

    @property
    def slot(self) -> Slot:
        """Where a wizard keeps its answer. One about an entry follows that entry, wherever it moves in its list."""
        return (f"{self.key.rpartition('_')[0]} #{self.entry_id}" if self.entry_id else self.key), self.who

    @property
    def initial(self) -> T | None:
        if self.starts_empty:
            return None
        return self.default if self.suggested is None else self.suggested

    def accept(self, value: Any) -> T:
        """Check an answer and return it in its clean form, or refuse it."""
        raise NotImplementedError

    def unanswered(self) -> Refusal:
        reason = (
            msg("Answer “{question}” to go on.", question=self.prompt) if self.prompt else msg("An answer is needed.")
        )
        return Refusal(reason, Code.NEEDS_ANSWER)


class YesNo(Question[bool], frozen=True):
    def accept(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise self.unanswered() if value is None else wrong_type(self)
        return value


class Number(Question[int], frozen=True):
    low: int = -MAX_NUMBER
    high: int = MAX_NUMBER
    step: int = 1
    affordable: int = MAX_TALLY
    """The highest number that the window offers. Past it the Move has a refusal of its own."""
    takes_dice: ClassVar[bool] = False

    def accept(self, value: Any) -> int:
        if value is None:
            raise self.unanswered()
        if type(value) is not int or not self.low <= value <= self.high:
            raise bad_input(
                msg("{question}: from {low} to {high}.", question=self.prompt, low=self.low, high=self.high)
            )
        return value


class OptionalNumber(Number, frozen=True):
    """A number whose field starts empty and may stay so. The answer is then `default`, which may be None."""

    starts_empty: bool = True

    def accept(self, value: Any) -> Any:
        return self.default if value is None else super().accept(value)


class Write(Question[str], frozen=True):
    """Free text, which may stay empty only if `optional`."""

    optional: bool = False
    long: bool = False
    lines: int = 4
    """How tall the field of a long text is."""
    is_remark: bool = False
    """Whether a long text is usually a sentence or two, so that Enter goes on and Shift+Enter breaks the line."""
    example: Text = ""
    """Shown in the field while it is empty."""

    def accept(self, value: Any) -> str:
        if not isinstance(value, str | None):
            raise wrong_type(self)
        text = check_text(value or "").strip()
        if not text and not self.optional:
            raise self.unanswered()
        return text


class _OfEntry:
    """An answer that stands for an entry of a list. It equals any other for that entry, however the list changes."""

    entry_id: Hashable
    """The entry's id. Without one, as before the entry joins a campaign, the values are compared."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _OfEntry) and self.entry_id and other.entry_id:
            return self.entry_id == other.entry_id
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()


class Place(_OfEntry, int):
    """An option's value for an entry of a list. To a script it is the entry's number, from 1."""

    def __new__(cls, number: int, entry: ListEntry) -> "Place":
        place = super().__new__(cls, number)
        place.entry_id = entry.entry_id
        return place


class NamedPlace(_OfEntry, str):
    """An option's value for an entry that a script names by a text, such as "items.2"."""

    def __new__(cls, name: str, entry_id: Hashable) -> "NamedPlace":
        place = super().__new__(cls, name)
        place.entry_id = entry_id
        return place


def places(entries: Iterable[E]) -> Iterator[tuple[int, E]]:
    """Number the entries of a list from 1, with values that follow each entry if it moves."""
    return ((Place(number, entry), entry) for number, entry in enumerate(entries, 1))


class Option(Struct, Generic[T], frozen=True):
    value: T
    label: Text
    detail: Text = ""
    aside: Text = ""
    odds: tuple[Band, ...] = ()
    blank: "Question[Any] | None" = None
    """A follow-up that is asked only of this option."""
    button: Text = ""
    """What the page's button says while this is picked."""
    sorted: bool = False
    """Whether a list sorts it alphabetically, in the reader's language, among its neighbours that are sorted too."""
    hidden: bool = False
    """The window leaves it out; a script may still pick it."""


class Look(Enum):
    CHIPS = auto()
    CARDS = auto()
    COLUMNS = auto()
    LIST = auto()
    LINE = auto()
    """A list on one line with its prompt, for a page that is short of room."""
    TILES = auto()
    """Side by side, each with the options of its blank inside it."""
    TICKS = auto()
    """Several to tick, one under another."""


class Pick(Question[T], frozen=True):
    options: tuple[Option[T], ...] = ()
    look: Look = Look.CHIPS
    passes: tuple[T, ...] = ()
    """If a script's next answer is one of these, it is left for a later question, and this one takes its default."""
    settled_by: Callable[[Mapping[Slot, Any]], T | None] | None = None
    """Finds the answer that the page's other answers decide, if they do. A list then shows it, and is closed."""
    follows: Callable[[Mapping[Slot, Any]], T | None] | None = None
    """Finds the answer that the page's other answers suggest. Chips move to it, unless another was picked by hand."""

    def option(self, value: object) -> Option[T] | None:
        return _option(self.options, value)

    def unanswered(self) -> Refusal:
        return Refusal(msg("Pick one to go on."), Code.NEEDS_ANSWER) if not self.prompt else super().unanswered()

    @property
    def initial(self) -> T | None:
        only = self.only_option
        return only.value if only and (len(self.options) == 1 or super().initial is None) else super().initial

    @property
    def only_option(self) -> Option[T] | None:
        """The option that the window shows, if it shows just one."""
        shown = [option for option in self.options if not option.hidden] or self.options
        return shown[0] if len(shown) == 1 else None

    def accept(self, value: Any) -> T:
        if value is None:
            raise self.unanswered()
        if option := self.option(value):
            return option.value
        raise not_open(self, value)


class PickMany(Question[tuple[T, ...]], frozen=True):
    options: tuple[Option[T], ...] = ()
    least: int = 0
    most: int = MAX_NUMBER
    look: Look = Look.CHIPS
    awaited: int = 0
    """How many picks the window waits for, though a script may give fewer."""

    def accept(self, value: Any) -> tuple[T, ...]:
        if not isinstance(value, list | tuple | None):
            raise wrong_type(self)
        wanted = list(value or ())
        for picked in wanted:
            if not _option(self.options, picked) or wanted.count(picked) > 1:
                raise not_open(self, picked)
        if len(wanted) < self.least:
            raise self.unanswered()
        if len(wanted) > self.most:
            reason = msg("{question}: pick at most {number}.", question=self.prompt, number=self.most)
            raise Refusal(reason, Code.BAD_ANSWER)
        return tuple(option.value for option in self.options if option.value in wanted)


def _option(options: Iterable[Option[T]], value: object) -> Option[T] | None:
    """Find the option with a value. Python takes True and 1.0 for 1, which an answer must not."""
    return None if isinstance(value, bool | float) else next((o for o in options if o.value == value), None)


def wrong_type(question: Question[Any]) -> Refusal:
    return bad_input(msg("The field “{field}” has the wrong type.", field=question.key))


def not_open(question: Question[Any], value: object) -> Refusal:
    reason = msg("“{answer}” is not among the options: {question}", answer=str(value), question=question.prompt)
    return Refusal(reason, Code.BAD_ANSWER)


def wrong_dice_count(needed: int) -> Refusal:
    return Refusal(msg("This roll takes %n die face(s).", n=needed), Code.BAD_DICE)


def options_of(names: Mapping[T, Text]) -> tuple[Option[T], ...]:
    return tuple(Option(value, name) for value, name in names.items())


class Answers:
    """The answers to one page, looked up by question."""

    def __init__(self, values: Mapping[Slot, Any]) -> None:
        self.values = values

    def __getitem__(self, question: Question[T]) -> T:
        value: T = self.values[question.slot]
        return value

    @property
    def fields(self) -> dict[str, Any]:
        """The answers by key, for a page whose keys are the fields of a record."""
        return {key: value for (key, who), value in self.values.items() if who == NOBODY}


class Stage(Struct, frozen=True):
    """One step of a long Move, as its wizard lists them."""

    title: Text
    answer: Text = ""


class Touched(Struct, frozen=True):
    """Names the people whose gauges a page shows, and which gauges. With no keys, it shows those that change."""

    people: tuple[int, ...]
    gauges: tuple[str, ...] = ()
    whole_move: bool = False
    """Whether the gauges show all that the Move will do to these people if later pages are left as they start."""


class Page(Struct, frozen=True):
    """Independent questions that are answered together."""

    title: Text
    questions: tuple[Question[Any], ...] = ()
    intro: Text = ""
    warning: Text = ""
    button: Text = ""
    sets_up_roll: bool = False
    """The roll that follows is shown, and thrown, on this page."""
    links: tuple[Offer, ...] = ()
    """Other actions to take instead."""
    focus: str = ""
    """The key of the question at which typing is expected, if it isn't the first."""
    stages: tuple[Stage, ...] = ()
    stage: int = 0
    """The index of this page among `stages`."""
    restage: Callable[[Mapping[Slot, Any]], tuple[Stage, ...]] | None = None
    """Makes the stages anew from the answers as they are given, so that what they say keeps up."""
    previews: bool = True
    """Whether a wizard shows "What will change". A page that shows that itself turns it off."""
    last_button: Text = ""
    """What the button says if the page, as it is filled in, is the Move's last."""
    touched: Touched | None = None
    rule: Text = ""
    """The whole text of the Move, which a wizard shows folded to its first paragraph."""
    stands_if_left: bool = False
    """The click that opened the page has answered it, so beginning another Move applies it as it is filled in."""
    who: int = NOBODY
    """Whose page it is, where that may be someone other than the Move's actor."""

    def asked(self, values: Mapping[Slot, Any]) -> Iterator[Question[Any]]:
        """The questions, and the blanks of the options picked. `values` may be filled as they come."""
        for question in self.questions:
            yield question
            if isinstance(question, Pick) and (option := question.option(values.get(question.slot))) and option.blank:
                yield option.blank
            elif isinstance(question, PickMany):
                ticked = values.get(question.slot) or ()
                yield from (one.blank for one in question.options if one.blank and one.value in ticked)

    def accept(self, values: Mapping[Slot, Any]) -> Answers:
        return Answers({question.slot: question.accept(values.get(question.slot)) for question in self.asked(values)})

    @property
    def foregone(self) -> bool:
        """Whether the window can skip the page, as nothing is left to choose or to read."""
        shown = (question for question in self.questions if not question.hidden)
        single = (
            isinstance(q, Pick) and (only := q.only_option) and not only.blank and q.initial == only.value
            for q in shown
        )
        tells = self.sets_up_roll or self.warning or self.links or (self.touched and self.touched.whole_move)
        return bool(self.questions) and all(single) and not tells


class Roll(Struct, frozen=True):
    """One handful of dice. Without `odds`, the odds are the formula's distribution."""

    formula: Formula
    label: Text = ""
    explanation: Text = ""
    odds: tuple[Band, ...] = ()
    target: int | None = None
    """The number to roll under, for a test whose first band is its success."""
    totals: range | None = None
    """The totals that the table may give, if rules beyond the formula widen them."""
    question: Text = ""
    """What to ask of a player whose sheet is on paper, and who is likely to give a total."""
    raised: bool = False
    """Whether a rule raises low faces, so that the formula's range and average don't hold."""

    def accept(self, thrown: Thrown) -> Thrown:
        """Check the faces or the total of this roll, or refuse them."""
        if not isinstance(thrown, Total):
            for face, sides in zip(thrown, self.formula.sides, strict=True):
                if not 1 <= face <= sides:
                    raise Refusal(msg("A d{sides} has no face {face}.", sides=sides, face=face), Code.BAD_DICE)
            return thrown
        totals = self.totals or range(self.formula.minimum, self.formula.maximum + 1)
        if not (thrown.tier_only or thrown.value in totals):
            reason = msg(
                "With every bonus, this roll comes to between {low} and {high}.", low=totals[0], high=totals[-1]
            )
            raise Refusal(reason, Code.BAD_DICE)
        return thrown


class Throw(Struct, frozen=True):
    """A request for one or more rolls, in order. One without dice stands for a result that a script announces."""

    title: Text
    rolls: tuple[Roll, ...]
    name: str = "roll"
    """The name that tells a Move's throws apart, so that each keeps its dice through Back."""
    key: str = "dice"

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(sides for roll in self.rolls for sides in roll.formula.sides)

    def by_roll(self, given: Iterable[Given]) -> list[Thrown | None]:
        """Share an answer out among the rolls. Each takes its faces, one total, or one None."""
        left, shares = deque(given), list[Thrown | None]()
        for roll in self.rolls:
            count = len(roll.formula.sides)
            if count and left and not isinstance(whole := left[0], int):
                shares.append(whole)
                left.popleft()
                continue
            faces = tuple(face for _ in range(count) if left and isinstance(face := left.popleft(), int))
            if len(faces) != count:
                raise wrong_dice_count(len(self.sides))
            shares.append(faces)
        if left:
            raise wrong_dice_count(len(self.sides))
        return shares

    def accept(self, given: Iterable[Given]) -> list[Thrown]:
        shares = zip(self.rolls, self.by_roll(given), strict=True)
        accepted = [roll.accept(thrown) for roll, thrown in shares if thrown is not None]
        if len(accepted) != len(self.rolls):
            raise wrong_dice_count(len(self.sides))
        return accepted


Prompt: TypeAlias = Page | Throw
Asking: TypeAlias = Generator[Prompt, Any, T]
Move: TypeAlias = Asking[None]


def ask(page: Page) -> Asking[Answers]:
    answers: Answers = yield page
    return answers


def ask_one(title: Text, question: Question[T], intro: Text = "", *, button: Text = "") -> Asking[T]:
    return (yield from ask(Page(title, (question,), intro, button=button)))[question]


def throw(title: Text, *rolls: Roll, name: str = "roll", key: str = "dice") -> Asking[list[Thrown]]:
    """Ask for dice, and return each roll's faces or total. Rolls that are plain numbers ask nothing."""
    request = Throw(title, rolls, name, key)
    thrown: list[Thrown] = (yield request) if request.sides else [() for _ in rolls]
    return thrown
