"""Answers a Move's questions from an action's fields, as a player would in its wizard."""

from collections import Counter
from random import Random
from typing import Any

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import DICE_FIELDS, Action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import (
    OptionalNumber,
    Page,
    Pick,
    PickMany,
    Question,
    Slot,
    Throw,
    Write,
    wrong_dice_count,
    wrong_type,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.scripts.fields import checked, common_fields, id_of, missing_field, unknown_field

_MISSING = object()


class Answerer:
    """Answers questions from fields. Each holds one answer, a list to use in order, or those by character name."""

    def __init__(self, campaign: Campaign, action: Action[...], fields: dict[str, Any], generator: Random) -> None:
        self._campaign = campaign
        self._generator = generator
        self._conditional = {**common_fields(), **action.traits.asks}
        self._fields = dict(fields)
        self._used: Counter[Slot] = Counter()
        self._rolled: dict[str, list[int]] = {}
        self._read: set[str] = set(self._conditional)
        if "total" in fields and "dice" in fields:
            raise bad_input(msg("Give a total or dice, and not both."))
        for key, value in fields.items():
            if key in self._conditional:
                checked(key, value, self._conditional[key])
                if isinstance(value, dict) and key not in common_fields():
                    self._answer_of(key, value, NOBODY)

    def _answer_of(self, key: str, by_name: dict[str, Any], who: int) -> Any:
        """Return one character's answer from a field keyed by name. A wrong name is refused if it may matter."""
        entries, misnamed = {}, None
        for name, value in by_name.items():
            try:
                entries[id_of(self._campaign, key, name)] = value
            except Refusal as refusal:
                misnamed = misnamed or refusal
        if misnamed and (key not in common_fields() or who not in entries):
            raise misnamed
        return entries.get(who, _MISSING)

    @property
    def app_dice(self) -> dict[str, list[int]]:
        """What the app has rolled, by the field in which it can be sent again."""
        return {key: faces for key, faces in self._rolled.items() if key not in self._fields}

    def answer(self, page: Page) -> dict[Slot, Any]:
        values: dict[Slot, Any] = {}
        for question in page.asked(values):
            values[question.slot] = self._accept(question, self._given(question))
        return values

    def _given(self, question: Question[Any]) -> Any:
        key = question.key
        value = self._fields.get(key, _MISSING)
        if question.who and isinstance(value, dict):
            value = self._answer_of(key, value, question.who)
        self._read.add(key)
        if isinstance(value, list) and key in self._conditional and not isinstance(question, PickMany):
            position = self._used[question.slot]
            if isinstance(question, Pick) and any(one in question.passes for one in value[position : position + 1]):
                return _MISSING
            self._used[question.slot] += 1
            return value[position] if position < len(value) else _MISSING
        if key in self._conditional and isinstance(question, Pick) and key != "choice":
            self._used[question.slot] += 1
            return value if self._used[question.slot] == 1 else _MISSING
        return value

    def _accept(self, question: Question[Any], value: Any) -> Any:
        conditional = question.key in self._conditional
        if value is _MISSING:
            only = question.options[0].value if isinstance(question, Pick) and len(question.options) == 1 else None
            value = question.default
            if value is None and (conditional or question.hidden):
                value = only
            optional = isinstance(question, OptionalNumber) or (isinstance(question, Write) and question.optional)
            if value is None and not conditional and not optional:
                raise missing_field(question.key)
        elif value is None:
            raise wrong_type(question)
        elif question.of_characters:
            return self._accept_characters(question, value)
        try:
            return question.accept(value)
        except Refusal as refusal:
            raise refusal if conditional else bad_input(refusal.reason) from None

    def _accept_characters(self, question: Question[Any], value: Any) -> Any:
        several = isinstance(question, PickMany)
        names = checked(question.key, value, list[str]) if several else [value]
        ids = [id_of(self._campaign, question.key, name, foes=True) for name in names]
        assert isinstance(question, Pick | PickMany)
        for name, who in zip(names, ids, strict=True):
            if all(option.value != who for option in question.options):
                raise Refusal(msg("{name} can't be chosen now: {question}", name=name, question=question.prompt))
        return question.accept(ids if several else ids[0])

    def faces(self, throw: Throw) -> list[int]:
        thrown = self._rolled.setdefault(throw.key, [])
        if throw.key in self._fields:
            faces: list[int] = self._fields[throw.key][len(thrown) : len(thrown) + len(throw.sides)]
        else:
            faces = [self._generator.randint(1, sides) for sides in throw.sides]
        thrown += faces
        return faces

    def check_nothing_is_left(self, arguments: dict[str, Any]) -> None:
        if unknown := sorted(self._fields.keys() - self._read - arguments.keys()):
            raise unknown_field(unknown[0])
        for key in DICE_FIELDS:
            if len(self._fields.get(key, ())) > (count := len(self._rolled.get(key, ()))):
                raise wrong_dice_count(count)
