import json
import re
from pathlib import Path

import msgspec
import pytest

from tests.domain.dungeon_world.class_moves.playing import Table, blow, step
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.dungeon_world.class_moves.own_mechanics import Simple, simple_part, with_simple_part
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Mechanics, Period, Stance
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules

PAGE = (Path(__file__).parents[4] / "docs/own-rules.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)[-1]


def read(tmp_path, text):
    (path := tmp_path / "rules.json").write_text(text, encoding="utf-8")
    return read_moves_and_rules(path)[1]


def test_the_manuals_example_is_read_and_played(tmp_path):
    rules = json.loads(msgspec.json.encode(read(tmp_path, EXAMPLE)))
    Table(plays="fighter").play(
        [
            step("set_own_rules", rules=rules),
            step("mark_xp", amount=5, advancement="path_1", advancement_path="duelist"),
            step("begin_fight", {"pools.beats": 2}),
            blow({"dealt": 5, "pools.beats": 1, "says": "Lunge"}, use=["tempo.lunge"]),
        ]
    )


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("max(DEX, 1)", "max(DXE, 1)", "DXE"),
        ("spend beats", "spend beets", "beets"),
        ("gain beats", "steal beats", "steal"),
        ('"resets"', '"reset"', "reset"),
        ('"cap": "3"', '"cap": "beats"', "beats"),
        ('"damage": "2"', '"damage": "__import__(1)"', "import"),
        ('"fighter"', '"figther"', "figther"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, old, new, named):
    with pytest.raises(FileProblem) as problem:
        read(tmp_path, EXAMPLE.replace(old, new))
    assert named in words(problem.value.reason)


def test_the_editors_part_plays_and_keeps_what_it_cannot_show():
    simple, rest = Simple(Period.SCENE, "Grit", 4, "sneak_past", 2), Mechanics(stances=(Stance(id="alert"),))
    mechanics = with_simple_part(rest, simple)
    assert (simple_part(mechanics), with_simple_part(mechanics, Simple())) == (simple, rest)
    table = Table()
    table.play(
        [
            step(
                "save_move", move={"name": "Hush", "dice": "", "mechanics": json.loads(msgspec.json.encode(mechanics))}
            ),
            step("own_move", move="Hush"),
            step("own_move", {"error": "not_allowed"}, move="Hush"),
            step("end_scene"),
            step("own_move", move="Hush"),
        ]
    )
    table.play([step("sneak_past", {"total": 10}, dice=[3, 3], use=[table.find("class_moves")[0] + ".help"])])
