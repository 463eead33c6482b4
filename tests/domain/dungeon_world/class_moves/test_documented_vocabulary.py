"""The page on own rules names every word that a file of rules may hold."""

import re
from enum import StrEnum
from pathlib import Path

import pytest
from msgspec import Struct

from wyrdbook.domain.dungeon_world.class_moves import vocabulary
from wyrdbook.domain.dungeon_world.class_moves.checking import ROLL_FACTS
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import SHEET_FACTS
from wyrdbook.domain.dungeon_world.class_moves.instructions import Special, Target, Verb
from wyrdbook.domain.dungeon_world.hero import WeaponTrait
from wyrdbook.domain.dungeon_world.move_text import EffectKind, MoveOption, MoveText, Outcome

PAGE = (Path(__file__).parents[4] / "docs/own-rules.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`(\w+)[`.]", PAGE))
OF_CLASS_MOVES = [
    kind
    for kind in vars(vocabulary).values()
    if isinstance(kind, type) and issubclass(kind, Struct | StrEnum) and kind.__module__ == vocabulary.__name__
]


@pytest.mark.parametrize(
    "kind", [*OF_CLASS_MOVES, Target, Verb, Special, WeaponTrait, MoveText, Outcome, MoveOption, EffectKind]
)
def test_every_field_and_value_is_named(kind):
    words = kind.__struct_fields__ if issubclass(kind, Struct) else kind
    assert set(words) - {"entry_id"} - NAMED == set()


def test_every_fact_that_an_expression_can_read_is_named():
    assert {*ROLL_FACTS, *SHEET_FACTS} - NAMED == set()
