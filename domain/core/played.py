"""How a Move was played, in plain data. A draft keeps this, and so does a step, so that it can be played again."""

import inspect
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.character import NOBODY, Target, Who
from wyrdbook.domain.core.courses import Later
from wyrdbook.domain.core.events import Corrects, Played
from wyrdbook.domain.core.overruling import Ruling
from wyrdbook.domain.core.questions import Number, Page, Pick, PickMany, Question, Slot, Throw, Write
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.dice.formula import Thrown, Total

_MOST_BYTES = 6000
"""A Move that was given more than this, such as a long text, is not kept twice and can't be played again."""
_PERSON = (Who, Target, Who | None, Target | None)
AnsweredPage = tuple[Page, Mapping[Slot, Any]]


class SavedIntent(Struct, frozen=True, omit_defaults=True):
    action: str
    arguments: dict[str, Any] = {}
    secret: bool | None = None
    entry_ids: dict[str, int] = {}
    rulings: tuple[Ruling, ...] = ()
    earlier: dict[str, Any] = {}


class Redo(Struct, frozen=True):
    """Which step a Move corrects, and how its wizard opens."""

    corrects: Corrects
    session: int
    """The old step's session, to which the new one belongs too."""
    asked: frozenset[str] = frozenset()
    """The questions that the Move asks if nothing is changed, by `_answer_name`."""
    opens_at: int = 0
    """How many pages come before the one that is to be corrected."""


class EarlierPlay(Struct, frozen=True, omit_defaults=True):
    """The answers and the dice of a finished Move."""

    answers: dict[str, Any] = {}
    """By `_answer_name`. A field that was left as it began has no answer here."""
    faces: dict[str, list[tuple[int, int]]] = {}
    """By a throw's key: the sides and the face of each die."""
    totals: dict[str, dict[int, Total]] = {}
    """By a throw's key and a roll's place in it: the rolls that the table gave as totals."""
    later: Later | None = None
    """For a Move that is redone: what the steps after the old one have changed."""
    redo: Redo | None = None


def played_event(
    intent: Intent, pages: Sequence[AnsweredPage], throws: Iterable[tuple[str, Throw, Sequence[Thrown]]]
) -> Played | None:
    """Describe a finished Move for its step, if it asked for anything that could be corrected."""
    play, entries = EarlierPlay(later=earlier_play(intent).later), set(intent.entry_ids.values())
    for name, question, value in _named_answers(pages):
        is_choice = isinstance(question, Pick | PickMany)
        if _was_changed(question, value) or (value and is_choice and not question.hidden):
            play.answers[name] = plain_answer(question, value)
            picked = value if isinstance(question, PickMany) else [value]
            entries |= {key for one in picked if isinstance(key := getattr(one, "entry_id", None), int)}
    for key, throw, thrown in throws:
        for place, (roll, own) in enumerate(zip(throw.rolls, thrown, strict=True)):
            if isinstance(own, Total):
                play.totals.setdefault(key, {})[place] = own
            else:
                play.faces.setdefault(key, []).extend(zip(roll.formula.sides, own, strict=True))
    if not (play.answers or play.faces or play.totals) or not intent.action.traits.listed:
        return None
    saved = replace(saved_intent(intent), secret=None, earlier=msgspec.to_builtins(play, enc_hook=plain_value))
    form = msgspec.json.encode(saved, enc_hook=plain_value)
    return Played(
        entries=tuple(sorted(entries - {0})), form=msgspec.json.decode(form) if len(form) < _MOST_BYTES else {}
    )


def with_people(played: Played | None, step: Step, intent: Intent, pages: Sequence[AnsweredPage]) -> Played | None:
    """Add those whom a Move was told of and its events don't name, such as the source of some damage."""
    kinds = intent.action.rule.__annotations__
    named = {who for name, who in intent.arguments.items() if kinds.get(name) in _PERSON}
    for _, question, value in _named_answers(pages):
        if question.of_characters and value and (_was_changed(question, value) or not question.hidden):
            named.update(value if isinstance(question, PickMany) else [value])
    if not (others := sorted(int(who) for who in named - step.people if isinstance(who, int) and who > NOBODY)):
        return played
    played = played or Played()
    return replace(played, form=played.form | {"people": others})


def people_named(step: Step) -> set[int]:
    """All whom a step names, in its events or in its answers."""
    others = next((event.form.get("people") for event in step.events if isinstance(event, Played)), None)
    return step.people | {who for who in (others if isinstance(others, list) else ()) if isinstance(who, int)}


def _was_changed(question: Question[Any], value: Any) -> bool:
    """Whether an answer differs from what its field began with. A 0 is an answer, but an empty text or list is none."""
    initial = question.default if question.hidden else question.initial
    return bool(value != initial if isinstance(question, Pick | Number) else (value or None) != (initial or None))


def intent_to_redo(step: Step) -> Intent | None:
    """Make the intent that opens a step's Move with its answers and its dice, if the step holds them."""
    form = next((event.form for event in step.events if isinstance(event, Played)), {})
    try:
        saved = msgspec.convert(form, SavedIntent)
        earlier_play(intent := intent_from(saved))
    except (msgspec.ValidationError, LookupError, TypeError):
        return None
    return intent if saved.action == step.action else None


def earlier_play(intent: Intent) -> EarlierPlay:
    return msgspec.convert(intent.earlier, EarlierPlay, str_keys=True)


def _named_answers(pages: Iterable[AnsweredPage]) -> Iterator[tuple[str, Question[Any], Any]]:
    asked = Counter[Slot]()
    for page, values in pages:
        for question in page.asked(values):
            yield _answer_name(question, asked[question.slot]), question, values[question.slot]
            asked[question.slot] += 1


def _answer_name(question: Question[Any], times_asked: int) -> str:
    return f"{slot_name(question)} {times_asked}"


def with_new_ids(play: EarlierPlay, ids: Mapping[int, int]) -> EarlierPlay:
    """Hand the answers of people whom a Move made to those whom its redo makes, since no id is given out twice."""
    answers = play.answers
    for old, new in ids.items():
        answers = {re.sub(rf" {old}(?= \d+$)", f" {new}", name): answer for name, answer in answers.items()}
    return replace(play, answers=answers)


def names_asked(
    behind: Iterable[AnsweredPage], page: Page, values: Mapping[Slot, Any]
) -> Iterator[tuple[str, Question[Any]]]:
    """Name a page's questions as their answers are kept. `behind` are the pages before it."""
    asked = Counter(question.slot for _, question, _ in _named_answers(behind))
    return ((_answer_name(question, asked[question.slot]), question) for question in page.asked(values))


def answer_as_before(play: EarlierPlay, behind: Iterable[AnsweredPage], page: Page, values: dict[Slot, Any]) -> None:
    """Fill in a page with those of the earlier answers that it still offers."""
    for name, question in names_asked(behind, page, values):
        if name in play.answers and (answer := answer_from(question, play.answers[name])) is not None:
            values[question.slot] = answer


def page_to_redo(play: EarlierPlay, behind: Iterable[AnsweredPage], page: Page) -> Page:
    """Let a page keep the answers that only a script could give. Those that have a prompt can now be corrected."""
    earlier = {question.slot: question.initial for question in page.questions}
    answer_as_before(play, behind, page, earlier)

    def restored(question: Question[Any]) -> Question[Any]:
        with_blanks = replace(page, questions=(question,)).asked(earlier) if question.hidden else ()
        if all(earlier.get(one.slot, one.initial) == one.initial for one in with_blanks):
            return question
        return (
            replace(question, hidden=False) if question.prompt else replace(question, suggested=earlier[question.slot])
        )

    return replace(page, questions=tuple(map(restored, page.questions)))


def slot_name(question: Question[Any]) -> str:
    return "{} {}".format(*question.slot)


def _option_name(value: object) -> str:
    """Name an option for the recording. An entry of a list is named by its id, since its place may change."""
    return f"#{entry}" if (entry := getattr(value, "entry_id", 0)) else str(value)


def plain_answer(question: Question[Any], value: Any) -> Any:
    if isinstance(question, PickMany):
        return [_option_name(one) for one in value or ()]
    return _option_name(value) if isinstance(question, Pick) and value is not None else value


def answer_from(question: Question[Any], plain: Any) -> Any:
    if not isinstance(question, Pick | PickMany):
        is_written = question.hidden or (isinstance(question, Number) and question.takes_dice)
        kind = str if isinstance(question, Write) else int | str if is_written else int
        return plain if isinstance(plain, kind) else question.initial
    options = {_option_name(option.value): option.value for option in question.options}
    if isinstance(question, PickMany):
        return tuple(options[name] for name in options if isinstance(plain, list) and name in plain)
    return options.get(str(plain)) if plain is not None else None


def plain_value(value: int | str) -> int | str:
    """Turn an option's value, which is a subclass of int or str, into a plain one for JSON."""
    return int(value) if isinstance(value, int) else str(value)


def saved_intent(intent: Intent) -> SavedIntent:
    return SavedIntent(
        intent.action.id, intent.arguments, intent.secret, intent.entry_ids, intent.rulings, intent.earlier
    )


def intent_from(saved: SavedIntent) -> Intent:
    action = ACTIONS[saved.action]
    signature = inspect.signature(action.rule)
    # It raises a TypeError if the action has come to take other arguments.
    signature.bind(None, **saved.arguments)
    parameters = signature.parameters
    arguments = {
        name: msgspec.convert(value, _without_limits(parameters[name].annotation)) if name in parameters else value
        for name, value in saved.arguments.items()
    }
    return Intent(
        action, arguments, secret=saved.secret, entry_ids=saved.entry_ids, rulings=saved.rulings, earlier=saved.earlier
    )


def _without_limits(annotation: Any) -> Any:
    """Strip the limits from an argument's type. They are for scripts, and the window may go past them."""
    return annotation.__origin__ if hasattr(annotation, "__metadata__") else annotation
