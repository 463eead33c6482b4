"""The small expressions of Moves that are data, such as `max(DEX, 1)` or `angry and adds.STR`. Nothing is executed."""

import ast
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import bad_input

_LONGEST = 300
_LARGEST = 10**6
_DICE = re.compile(r"(?<![a-z_])d[\d{]")
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda a, b: a // b if b else 0,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS = {"max": max, "min": min}


@lru_cache(maxsize=4096)
def _tree(expression: str) -> ast.expr:
    try:
        return ast.parse(expression if len(expression) <= _LONGEST else "", mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        raise bad_input(msg("“{text}” is not an expression.", text=expression[:60])) from None


def _value(node: ast.expr, look_up: Callable[[str], int]) -> int:
    """Evaluates a node. It never short-circuits, so that one pass finds every name and every fault."""
    match node:
        case ast.Constant(value=int() as number):
            return number
        case ast.Name(id=name):
            return look_up(name)
        case ast.Attribute(value=ast.Name(id=group), attr=name):
            return look_up(f"{group}.{name}")
        case ast.UnaryOp(op=ast.Not() | ast.USub() as op, operand=operand):
            return int(not _value(operand, look_up)) if isinstance(op, ast.Not) else -_value(operand, look_up)
        case ast.BoolOp(op=op, values=values):
            return int((all if isinstance(op, ast.And) else any)([_value(value, look_up) for value in values]))
        case ast.BinOp(left=left, op=op, right=right) | ast.Compare(left=left, ops=[op], comparators=[right]) if (
            type(op) in _OPERATORS
        ):
            return max(
                min(int(_OPERATORS[type(op)](_value(left, look_up), _value(right, look_up))), _LARGEST), -_LARGEST
            )
        case ast.Call(func=ast.Name(id=name), args=[_, _, *_] as arguments, keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument, look_up) for argument in arguments)
    raise bad_input(msg("“{text}” is not an expression.", text=ast.unparse(node)[:60]))


def evaluate(expression: str, look_up: Callable[[str], int]) -> int:
    """Works an expression out, and keeps the result within the numbers that a sheet can hold."""
    return max(min(exact_value(expression, look_up), MAX_NUMBER), -MAX_NUMBER)


def exact_value(expression: str, look_up: Callable[[str], int]) -> int:
    return _value(_tree(expression), look_up)


def is_dice(amount: str) -> bool:
    return _DICE.search(amount) is not None


def dice_text(amount: str, look_up: Callable[[str], int]) -> str:
    """An amount as dice notation. Dice take expressions in braces: `{x}d6`."""
    if not is_dice(amount):
        return str(evaluate(amount, look_up))
    return re.sub(r"\{(.*?)\}", lambda found: str(evaluate(found[1], look_up)), amount)


@lru_cache(maxsize=4096)
def names_in(expression: str) -> frozenset[str]:
    """The names that an expression or dice read. Raises a Refusal if the text is neither."""
    names: list[str] = []

    def note(name: str) -> int:
        names.append(name)
        return 1

    if expression:
        dice_text(expression, note)
    return frozenset(names)
