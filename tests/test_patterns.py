"""Debian 12's Python 3.11.2, which builds the releases, misreads `(?:…)*+`. It reads `(?>…)*+` rightly."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?>|\(|\)[*+?]\+|\)")


def has_plain_possessive_group(pattern):
    opened = []
    for token in _TOKEN.findall(pattern):
        if token.startswith("("):
            opened.append(token)
        elif token.startswith(")") and opened and opened.pop() == "(" and token != ")":
            return True
    return False


def test_every_group_that_repeats_possessively_is_atomic():
    assert has_plain_possessive_group(r"(?:ab?c)*+") and not has_plain_possessive_group(r"(?>a[(]?c)*+(?:d)*")
    trees = (ast.parse(path.read_bytes()) for folder in ("domain", "gui") for path in (ROOT / folder).rglob("*.py"))
    texts = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    assert [text for text in texts if isinstance(text, str) and has_plain_possessive_group(text)] == []
