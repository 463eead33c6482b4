"""Files as players really have them."""

from fractions import Fraction
from pathlib import Path

import pytest

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import fold
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.dungeon_world.exchange.move_paste import read_pasted_move
from wyrdbook.domain.exchange.markup import plain
from wyrdbook.domain.exchange.reading import read_bytes, read_file

INPUTS = Path(__file__).parent / "inputs"


def odds(table):
    spread, found = distribution(parse(table.formula)), {}
    for row in table.rows:
        found[row.text] = found.get(row.text, 0) + spread.chance(lambda total, row=row: row.low <= total <= row.high)
    return found


def shares(*parts):
    return [Fraction(part, sum(parts)) for part in parts]


@pytest.mark.parametrize(
    ("name", "first", "chances", "warning"),
    [
        ("weights.csv", "Drizzle", shares(3, 1, 2), "Weight"),
        ("header-as-row.csv", "Tavern — Speciality", shares(1, 1, 1, 1, 1), "header"),
        ("unknown-die.md", "Dry flats", shares(1, 2, 3, 2, 1), ""),
        ("link-only-row.json", "[…]", shares(1), "1, 2"),
        ("column-labels.md", "Copper: 4d6", shares(3, 2, 1), ""),
        ("d66.txt", "A bent spoon", shares(1, 1, 1), ""),
        ("zero-based.txt", "Oak", shares(*[1] * 10), ""),
        ("secret-block.json", "A silver bell.", shares(1, 1), "secret"),
        ("roll-label.json", "It holds 2d4 eggs.", shares(1, 1), ""),
        ("roller-flag.md", "2d4 pilgrims", shares(1, 1), ""),
        ("split-faces.md", "Onshore", shares(1, 1), ""),
    ],
)
def test_a_table_keeps_its_words_and_its_odds(name, first, chances, warning):
    result = read_file(INPUTS / name)
    (table,), said = result.tables, " ".join(map(words, result.warnings))
    assert (table.rows[0].text, list(odds(table).values())) == (first, chances)
    assert warning in said and bool(said) == bool(warning)


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("Weather;Chance\nRain;50%\nSun;30%\nFog;20%", shares(5, 3, 2)),
        ("| 1d4×100 | Coins |\n|-|-|\n| 100 | A |\n| 200 | B |\n| 300 | C |\n| 400 | D |", shares(1, 1, 1, 1)),
        ("| 1d6;1d6 | Find |\n|-|-|\n| 11-36 | A |\n| 41-66 | B |", shares(1, 1)),
        ("d100 Omens\n00-49 Crows\n50-99 Doves", shares(1, 1)),
    ],
)
def test_other_ways_to_give_the_odds(text, chances):
    assert list(odds(read_bytes(text.encode()).tables[0]).values()) == chances


def test_tables_take_their_names_from_headers_and_front_matter():
    assert [table.name for table in read_file(INPUTS / "table-names.md").tables] == ["Boats", "Cargo"]
    assert read_bytes(b"---\nname: Tides\n---\n1 Ebb\n2 Flood\n", "file").tables[0].name == "Tides"


def test_an_odd_rank_costs_only_a_warning():
    result = read_file(INPUTS / "actor-odd-rank.json")
    assert result.characters[0].name == "Marsh Hound" and "master" in " ".join(map(words, result.warnings))


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d8 + -2", [5], 3),
        ("3d4*10", [1, 2, 3], 60),
        ("2*(d6+1)-(1-3)", [4], 12),
        ("4d6dl1", [1, 2, 3, 4], 9),
        ("2d6dh1", [2, 5], 2),
    ],
)
def test_dice_as_other_programs_write_them(text, faces, total):
    formula = parse(text)
    assert formula.total(faces) == total and parse(str(formula)) == formula
    assert distribution(formula).chance(lambda each: each == total) > 0


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        ("10<sup>2</sup>", "10^2"),
        ("If a<b flee, if c>d stay", "If a<b flee, if c>d stay"),
    ],
)
def test_a_cell_keeps_its_meaning(cell, read):
    assert plain(cell) == read


def test_search_ignores_accents_and_stress_marks():
    assert [fold(word) for word in ("Séverine", "за\u0301мок", "Йод")] == ["severine", "замок", "йод"]


def test_a_pasted_move_takes_only_what_is_sure():
    def pasted(name):
        return read_pasted_move((INPUTS / name).read_text(encoding="utf-8")).move

    assert pasted("move-stat-after-list.txt").stats == ("wis",)
    assert pasted("move-conditional-effect.txt").always.effects == ()
    assert "built in" in words(read_pasted_move("☑ Red Nails\nWhen you bleed, rejoice.").doubts[0])
