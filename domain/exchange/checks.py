"""The small checks that each game's validation is made of. Each yields what is wrong, if anything."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import compress, count
from operator import is_not
from typing import Any, TypeVar

import msgspec

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.limits import MAX_NUMBER, check_values, clean_name
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.exchange.import_result import Unreadable, at
from wyrdbook.domain.exchange.node import Node

Faults = Iterator[Text]
T = TypeVar("T")


def check_within(field: str, value: int, least: int, most: int = MAX_NUMBER) -> Faults:
    if not least <= value <= most:
        yield at(field, msg("{value} is not from {least} to {most}.", value=excerpt(value), least=least, most=most))


def check_known(field: str, value: object, choices: Collection[object]) -> Faults:
    if value not in choices:
        shown = ", ".join(str(choice) for choice in choices if choice != "")
        yield at(field, msg("“{text}” is not one of: {choices}.", text=excerpt(value), choices=shown))


def check_complete(field: str, keys: Collection[str], wanted: Iterable[str]) -> Faults:
    yield from (at(field, msg("The field “{name}” is missing.", name=str(key))) for key in wanted if key not in keys)


def check_passes(field: str, check: Callable[[T], object], value: T) -> Faults:
    """Apply one of the checks that the Moves make on what players type."""
    try:
        check(value)
    except Refusal as refusal:
        yield at(field, refusal.reason)


def check_name(field: str, name: str) -> Faults:
    return check_passes(field, clean_name, name)


def check_sizes(field: str, value: object) -> Faults:
    return check_passes(field, check_values, msgspec.to_builtins(value))


def check_dice(field: str, expression: str, names: Mapping[str, int] | None = None) -> Faults:
    return check_passes(f"{field} “{excerpt(expression)}”", lambda text: parse(text, names), expression)


def fresh_entries(entries: Collection[T], checked: Collection[T]) -> list[tuple[int, T]]:
    """List the entries, with their places, that an earlier version of the list doesn't have."""
    if entries is checked:
        return []
    new, old = list(entries), list(checked)
    # Most steps only add to a list, and comparing it whole is far quicker than looking up each entry.
    start = len(old) if new[: len(old)] == old else next(compress(count(), map(is_not, new, old)), len(new))
    known = set(map(id, old[start:]))
    return [(index, entry) for index, entry in enumerate(new[start:], start) if id(entry) not in known]


def fresh_parts(value: object, checked: object) -> Iterator[object]:
    """Yield the parts of a value that an earlier version of it doesn't share."""
    if value is checked:
        return
    if isinstance(value, msgspec.Struct) and type(value) is type(checked):
        for field in value.__struct_fields__:
            yield from fresh_parts(getattr(value, field), getattr(checked, field))
    elif isinstance(value, tuple) and isinstance(checked, tuple):
        yield from (entry for _, entry in fresh_entries(value, checked))
    elif isinstance(value, dict) and isinstance(checked, dict):
        yield from (entry for _, entry in fresh_entries(value.values(), checked.values()))
    else:
        yield value


def changed_characters(campaign: Campaign, checked: Campaign) -> Iterator[tuple[int, AnyCharacter]]:
    now = campaign.characters
    return compress(now.items(), map(is_not, now.values(), map(checked.characters.get, now)))


def check_weapons(character: Character, weapons: Iterable[tuple[int, Any]]) -> Faults:
    for index, weapon in weapons:
        yield from check_dice(f"weapons[{index}].damage", weapon.damage, game_of(character).dice_names(character))


def expected(kinds: str) -> Text:
    """Word the message that a value has the wrong type. `kinds` is as msgspec names types, such as `int | null`."""
    names = {
        "int": msg("a whole number"),
        "float": msg("a number"),
        "str": msg("a text in quotes"),
        "bool": msg("true or false"),
        "array": msg("a list in square brackets"),
        "object": msg("a set of fields in curly brackets"),
    }
    wanted = [names[kind] for kind in kinds.split(" | ") if kind in names]
    return msg("This must be {kind}.", kind=wanted[0]) if wanted else msg("This value can't be used.")


_FAULT = re.compile(r"(?P<cause>.*?)(?: - at (?:`key` in )?`\$(?P<path>.*)`)?", re.DOTALL)


def fault_in(node: Node, error: str) -> Unreadable:
    """Turn msgspec's error into one that names the place and the cause in the user's language."""
    fault = _FAULT.fullmatch(error)
    assert fault
    cause: Text = msg("This value can't be used.")
    if found := re.search(r"missing required field `(.*)`", fault["cause"]):
        cause = msg("The field “{name}” is missing.", name=found[1])
    elif found := re.match(r"Invalid (?:enum )?value '?(.*?)'?$", fault["cause"], re.DOTALL):
        cause = msg("“{text}” is not a value that this field can have.", text=excerpt(found[1]))
    elif found := re.search(r"unknown field `(.*)`", fault["cause"]):
        cause = msg("There is no field “{name}”.", name=excerpt(found[1]))
    elif found := re.match(r"Expected `(.*?)`", fault["cause"]):
        cause = expected(found[1])
    return Unreadable(at(node.path + (fault["path"] or "").replace("[...]", ".*"), cause))
