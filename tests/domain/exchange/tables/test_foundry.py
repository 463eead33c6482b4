import json

import pytest
import yaml

from tests.domain.exchange.bringing import read, refusal, rows, warnings
from wyrdbook.domain.core.language import words

OMENS = [(1, 4, "A crow calls Slow"), (5, 6, "Тишина")]
LINKED = "<p>A crow calls @UUID[Compendium.x.Item.abc]{Slow}</p>"
VERSIONS = {
    "0.7": [{"type": 0, "text": LINKED, "rangeL": 1, "rangeH": 4}, {"text": "Тишина", "rangeL": 5, "rangeH": 6}],
    "12": [{"type": "text", "text": "Тишина", "range": [5, 6]}, {"text": LINKED, "range": [1, 4]}],
    "13": [
        {"name": "", "description": LINKED, "range": [1, 4]},
        {"name": "Тишина", "description": "", "range": [5, 6]},
    ],
    "numbers as text": [{"text": LINKED, "range": ["1", "4"]}, {"text": "Тишина", "range": [5.0, 6.0]}],
    "an unfilled row": [
        {"text": LINKED, "range": [1, 4]},
        {"text": "Тишина", "range": [5, 6]},
        {"range": [None, None]},
    ],
    "other names": [{"result": LINKED, "min": 1, "max": 4}, {"content": "Тишина", "roll": "5-6"}],
    "weights": [{"text": LINKED, "weight": 4}, {"text": "Тишина", "weight": 2}],
}


def table(results, **fields):
    return {"name": "Omens", "formula": "1d6", "results": results, **fields}


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
@pytest.mark.parametrize("version", VERSIONS)
def test_every_version_gives_the_same_table(version, dump):
    text = dump(table(VERSIONS[version]))
    assert rows(text) == OMENS
    assert (read(text).tables[0].name, warnings(text)) == ("Omens", "")


def test_a_name_and_a_description_both_stay():
    assert rows(table([{"name": "Crow", "description": "<p>It calls</p>", "range": [1, 6]}])) == [
        (1, 6, "Crow — It calls")
    ]


def test_a_name_stays_though_the_description_begins_with_its_letters():
    assert rows(table([{"name": "Crow", "description": "Crowds gather"}]))[0][2] == "Crow — Crowds gather"


def test_yaml_keeps_texts_as_they_are_written():
    text = "results:\n- {text: No, range: [01, 08]}\n- {text: 12:30, range: [09, 010]}"
    assert rows(text) == [(1, 8, "No"), (9, 10, "12:30")]


def test_a_bare_list_of_rows_is_a_table():
    assert rows(VERSIONS["12"]) == OMENS


def test_a_table_is_found_in_a_notes_code_block():
    note = f"# Omens\n* By Olga\n\n```\n{json.dumps(table(VERSIONS['12']))}\n```\n"
    assert rows(note) == OMENS
    assert "around the JSON" in warnings(note)


def test_a_formula_that_does_not_match_is_named():
    assert "1d7 can roll 7" in warnings(table(VERSIONS["12"], formula="1d7"))
    assert "“1d6 + @luck”" in warnings(table(VERSIONS["12"], formula="1d6 + @luck"))


def test_the_description_is_not_dropped_in_silence():
    assert "For the road" in words(read(table(VERSIONS["12"], description="For the road")).remarks[0])


def test_a_pack_brings_every_table_and_names_what_it_cannot():
    pack = "\n".join(map(json.dumps, [table(VERSIONS["12"]), {"name": "A folder"}, table(VERSIONS["13"])]))
    assert len(read(pack).tables) == 2
    assert "Entry 2" in warnings(pack)
    assert warnings([table(VERSIONS["12"], name="Short", formula="1d7"), table(VERSIONS["12"])]).startswith(
        "Short: 1d7"
    )


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (table([{"text": "a", "range": [1, "many"]}]), "results[0].range[1]: “many”"),
        (table([{"text": "a", "range": [1, 2]}, {"text": "b"}]), "results[1]: This row has no range"),
        (table(["yqUDoxk4x0NWG5Bz"], _key="!tables!a"), "only the ids"),
        (table([]), "no rows"),
        ('{\n"results": [\n"a",\n]}', "comma too many at the end of line 3"),
        ('{\n"results": ["a"', "cut off at line 2"),
        ('{\n"name" "a"}', "line 2, column 8"),
        ('{"results": ["a"], "results": ["b"]}', "“results” is given twice"),
        ("name: a\nresults:\n  - text: b\n text: c", "YAML is broken at line 4"),
        ("name: a\nresults: !!python/object/apply:builtins.list [[a]]", "YAML is broken at line 2"),
    ],
)
def test_a_broken_table_is_refused_with_its_place(content, named):
    assert named in refusal(content)


def test_an_old_pack_brings_only_the_latest_version_of_what_was_not_deleted():
    log = [table(VERSIONS["12"], _id=key, name=name) for key, name in (("a", "Draft"), ("b", "Gone"), ("a", "Final"))]
    pack = "\n".join(map(json.dumps, [*log, {"$$deleted": True, "_id": "b"}]))
    assert [each.name for each in read(pack).tables] == ["Final"]
    assert not warnings(pack)
