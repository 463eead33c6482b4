import pytest

from tests.domain.exchange.bringing import read, refusal, rows, warnings
from wyrdbook.domain.core.language import words

WEATHER = [(1, 3, "Ветер"), (4, 5, "Rain, heavy"), (6, 6, "Туман")]
CLEAN = 'Roll,Result\n1-3,Ветер\n4-5,"Rain, heavy"\n6,Туман\n'
FORMS = {
    "comma": CLEAN,
    "unquoted comma": "1-3,Ветер\n4-5,Rain, heavy\n6,Туман",
    "semicolon": "Бросок;Результат\n1-3;Ветер\n4-5;Rain, heavy\n6;Туман\n",
    "tab": "d6\tПогода\n1-3\tВетер\n4-5\tRain, heavy\n6\tТуман",
    "pipe": "01-03|Ветер\n04-05|Rain, heavy\n06|Туман",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "title": "Weather,\n,\n" + CLEAN,
    "export details": "Exported,by Olga\nVersion,final\n\n" + CLEAN,
    "separator line": "sep=,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,\n"),
    "out of order": '6,Туман\n1-3,Ветер\n4-5,"Rain, heavy"',
    "all quoted": '"Roll", "Result"\n"1-3", "Ветер"\n"4-5", "Rain, heavy"\n"6", "Туман"',
    "text first": 'Result,Roll\nВетер,1-3\n"Rain, heavy",4-5\nТуман,6',
    "empty first column": ";1-3;Ветер\n;4-5;Rain, heavy\n;6;Туман",
    "two columns": "От;До;Текст\n1;3;Ветер\n4;5;Rain, heavy\n6;;Туман",
    "two columns, no header": "1;3;Ветер\n4;5;Rain, heavy\n6;6;Туман",
    "two columns with points": "1.0;3.0;Ветер\n4.0;5.0;Rain, heavy\n6.0;6.0;Туман",
    "side by side": "d6;Result;d6;Result\n1-3;Ветер;6;Туман\n4-5;Rain, heavy;;",
    "across the page": "1-3;Ветер;4-5;Rain, heavy\n6;Туман;;",
    "repeated header": "Roll;Result\n1-3;Ветер\nRoll;Result\n4-5;Rain, heavy\n6;Туман",
    "line break in a cell": '1-3,Ветер\n4-5,"Rain,\nheavy"\n6,Туман',
    "code fence": f"```csv\n{CLEAN}```",
    "markdown": "---\ntags: [x]\n---\n# Weather\n\n| d6 | What |\n|:-:|--|\n| 1-3 | **Ветер** |\n"
    "| 4-5 | [Rain](rain.md), heavy |\n| 6 | [[Fog|Туман]] |",
    "markdown without edges": "Roll | What\n--- | ---\n1-3 | Ветер\n4-5 | Rain, heavy\n6 | Туман",
    "empty header": "# Weather\n| | |\n|-|-|\n|**d6**|**What**|\n|1-3|Ветер|\n|4-5|Rain, heavy|\n|6|Туман|",
    "markdown under a bold title": "**Weather**\n\n|d6|What|\n|-|-|\n|1-3|Ветер|\n|4-5|Rain, heavy|\n|6|Туман|",
    "callout": "> [!tip]- Weather\n> |d6|What|\n> |-|-|\n> |1-3|Ветер|\n> |4-5|Rain, heavy|\n> |6|Туман|",
    "free front matter": "---\nmade on: Monday\nметки:\n\t- x\n---\n%% a\nnote %%\n1-3 Ветер\n4-5 Rain, heavy\n6 Туман",
    "drawn grid": "+--+--+\n|d6|Result|\n+==+==+\n|1-3|Ветер|\n+--+--+\n|4-5|Rain, heavy|\n|6|Туман|\n+--+--+",
    "listed faces": "1,2,3;Ветер\n4 or 5;Rain, heavy\n6*;Туман",
    "percent signs": "1%-3%;Ветер\n4%-5%;Rain, heavy\n6%;Туман",
    "text": "d6 Weather\n1-3 Ветер\n4-5 Rain, heavy\n6 Туман",
    "title with a number": "6 Kinds of Weather\n1-3 Ветер\n4-5 Rain, heavy\n6 Туман",
    "text with a header": "Weather (d6)\nRoll Result\n1-3 Ветер\n4-5 Rain, heavy\n6 Туман",
    "text with a die for a header": "d6 Result\n1-3—Ветер\n4-5—Rain, heavy\n6—Туман",
    "text with marks": "1–3. Ветер\n4 - 5: Rain, heavy\n6) Туман",
    "text with dashes": "1..3 — Ветер\n4..5 — Rain, heavy\n6 - Туман",
    "bullets": "- **1-3** Ветер\n- **4-5** Rain, heavy\n- **6** Туман",
    "no-break spaces": "#\xa0Weather\n\x1b[1m1-3\xa0Ветер\n4-5\xa0Rain,\xa0heavy\n6\xa0Туман",
    "ranges on their own lines": "1-3\nВетер\n4-5\nRain, heavy\n6\nТуман",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_the_same_however_it_was_saved(form):
    assert rows(FORMS[form]) == WEATHER
    assert warnings(FORMS[form]) == ""


@pytest.mark.parametrize("charset", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"])
def test_the_usual_encodings_need_no_warning(charset):
    assert rows(CLEAN.encode(charset)) == WEATHER
    assert warnings(CLEAN.encode(charset)) == ""


@pytest.mark.parametrize(
    ("charset", "text"),
    [("cp1252", "Café près du château"), ("koi8-r", "Ветер несёт листья по старой дороге, и она не кончается")],
)
def test_a_guessed_encoding_is_named(charset, text):
    content = f"1;{text}\n2;x".encode(charset)
    assert rows(content)[0] == (1, 1, text)
    assert charset in warnings(content)


def test_a_broken_byte_in_utf8_is_not_misread_in_silence():
    assert "save as UTF-8" in warnings("1;Ветер и буря\n2;Тум".encode() + b"\xff" + "ан".encode())


@pytest.mark.parametrize(
    ("cell", "span"),
    [("96-00", (96, 100)), ("00", (100, 100)), ("75+", (75, 100)), ("75 и выше", (75, 100)), ("'96-99", (96, 99))],
)
def test_percentile_ranges_end_at_a_hundred(cell, span):
    assert rows(f"01-74;Calm\n{cell};Storm")[1][:2] == span


def test_an_open_range_ends_where_the_named_die_does():
    assert [row[:2] for row in rows("2d6;Result\n6-;Miss\n7-9;Partial\n10+;Hit")] == [(2, 6), (7, 9), (10, 12)]
    assert "20" in warnings("1-14;Calm\n15+;Storm")


def test_the_die_follows_from_the_rows():
    assert read("2-6;a\n7-12;b").tables[0].formula == "2d6"
    assert read("0-4;a\n5-9;b").tables[0].formula == "1d10-1"


@pytest.mark.parametrize(
    "text",
    [
        "Rain, then sun\n3 goblins\n1d6 wolves",
        'Result\n"Rain, then sun"\n3 goblins\n1d6 wolves',
        "# Road\n* Rain, then sun\n* 3 goblins\n* 1d6 wolves",
        "d3 On the road\nRain, then sun\n\n3 goblins\n1d6 wolves",
        "On the road:\n1. Rain, then sun\n1. 3 goblins\n1. 1d6 wolves",
        "| Road |\n|---|\n| Rain, then sun |\n| 3 goblins |\n| 1d6 wolves |",
        "Road\n====\nRain, then sun\n3 goblins\n1d6 wolves",
        "Road\n\n- Rain, then sun\n- 3 goblins\n- 1d6 wolves",
        "# Road\nRoll at dawn.\n\n- Rain,\n  then sun\n- 3\n  - goblins\n- 1d6 wolves",
        "1 - Rain, then sun\n2 - 3 goblins\n3 - 1d6 wolves",
        "1- Rain, then sun\n2- 3 goblins\n3- 1d6 wolves",
    ],
)
def test_with_no_ranges_each_line_is_one_face(text):
    assert rows(text) == [(1, 1, "Rain, then sun"), (2, 2, "3 goblins"), (3, 3, "1d6 wolves")]


def test_amounts_are_not_taken_for_ranges():
    assert rows("30 coins\n3 gems\n12 arrows")[0] == (1, 1, "30 coins")
    assert rows("Name;Price\nRope;5\nLamp;40") == [(1, 1, "Rope — Price: 5"), (2, 2, "Lamp — Price: 40")]
    assert rows("1;10;Rope\n2;40;Lamp\n3;5;Oil")[1] == (2, 2, "40 — Lamp")


def test_a_column_of_weights_gives_the_odds():
    assert rows("Weight,Item\n2,Rope\n1,Lamp") == [(1, 2, "Rope"), (3, 3, "Lamp")]


def test_a_wrapped_line_may_begin_with_a_number():
    assert rows("1-3 Frost spreads,\n5 metres around\n4-6 Echo") == [
        (1, 3, "Frost spreads, 5 metres around"),
        (4, 6, "Echo"),
    ]


def test_a_header_may_name_two_dice():
    assert read("d4 + d6;Result\n2-5;a\n6-10;b").tables[0].formula == "1d4+1d6"


def test_numbers_after_commas_do_not_outweigh_those_in_front():
    assert rows("1. Wolves, 3\n2. Crows, 4")[0] == (1, 1, "Wolves, 3")


def test_further_columns_join_the_text():
    assert rows("Result,Note,Roll\nWind,cold,1\nSun,,2") == [(1, 1, "Wind — cold"), (2, 2, "Sun")]


def test_quotes_that_are_not_csv_stay_in_the_text():
    assert rows('1\t"Run!" she says\n2\t"Unclosed\n3\tEnd') == [
        (1, 1, '"Run!" she says'),
        (2, 2, '"Unclosed'),
        (3, 3, "End"),
    ]


@pytest.mark.parametrize(
    ("form", "name"),
    [
        ("title", "Weather"),
        ("markdown", "Weather"),
        ("empty header", "Weather"),
        ("markdown under a bold title", "Weather"),
        ("callout", "Weather"),
        ("text", "Weather"),
        ("comma", "file"),
        ("text with a die for a header", "file"),
    ],
)
def test_a_title_names_the_table_or_else_the_file_does(form, name):
    assert read(FORMS[form]).tables[0].name == name


def test_lines_above_the_table_are_not_dropped_in_silence():
    assert "Exported by Olga" in words(read(FORMS["export details"]).remarks[0])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1-3;a\n7-8;b", "No row covers 4–6."),
        ("1-5;a\n5-8;b", "More than one row covers 5;"),
        ("d10;x\n1-8;a", "1d10 can roll 9–10"),
        ("d6;x\n1-8;a", "1d6 can't roll 7–8"),
        ("1;a\n2;\n3;c", "Rows with no text: 2."),
        ("1-3 A long\nwrapped line\n4-6 b", "joined to the row above: 2."),
        ("1-3;a\n4-6;b\n\nFrom page nine", "left out: 4."),
        ("|d2|x|\n|-|-|\n|1|a|\n|2|b|\n\nSee [[Rules|the rules]], a | b", "left out: 6."),
        ("Some prose\n\n|d2|x|\n|-|-|\n|1|a|\n|2|b|", "outside the table were left out: 1."),
        ("---\ntags:\n  - a\n---\nsource: Olga\n\n|d2|x|\n|-|-|\n|1|a|\n|2|b|", "left out: 5."),
        ("Roll at dawn.\n- a\n- b\n- c\n\nBy Olga", "left out: 1, 6."),
    ],
)
def test_what_does_not_add_up_is_named(text, named):
    assert named in warnings(text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1-3;a\n9-4;b", "Line 2: The range 9–4 runs backwards."),
        ("Roll;Result\n1-3;a\nfour;b\n5;c", "Line 3: “four” is not a number"),
        ("Roll;Result\n#REF!;a\n4;b\n5;c", "Line 2: “#REF!”"),
        ("From;To;Result\n;3;a\n4;5;b\n6;6;c", "Line 2: This row has no range"),
        ("1O-15;a\n16;b\n17;c", "Line 1: “1O-15”"),
        ("1-9 a\n1O-15 b\n16-20 c", "Line 2: “1O-15”"),
        ("Weight;Result\n1;a\noften;b\n3;c", "Line 3: “often” is not a weight"),
        ("Roll,Result\n", "no rows"),
        (" \n", "empty"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(text, named):
    assert named in refusal(text)


@pytest.mark.parametrize(
    "date", ["3-Jan", "Jan-3", "03.янв", "01.мар", "01.03.2026", "1/3/26", "2026-01-03", "2026-03-01 00:00:00", "46025"]
)
def test_a_range_that_became_a_date_is_recovered(date):
    text = f"Roll;Result\n{date};a\n4-20;b"
    assert rows(text) == [(1, 3, "a"), (4, 20, "b")]
    assert "Line 2" in warnings(text)


def test_dates_settle_each_other():
    text = "05.янв;a\n10.июн;b\n01.11.2020;c\n21-00;d"
    assert [row[:2] for row in rows(text)] == [(1, 5), (6, 10), (11, 20), (21, 100)]


def test_a_date_that_fits_nowhere_is_named():
    assert "Line 2: “3-Jan” is a date" in refusal("1-5;a\n3-Jan;b\n6-10;c")
    assert "Line 1" in refusal("2026-01-01;a\n50-60;b")


def test_a_closing_zero_is_the_top_of_the_die():
    assert rows("1-99;a\n0;b")[1] == (100, 100, "b")


@pytest.mark.parametrize(
    "text",
    [
        "d2 Day\nSun\nRain\n\nd2 Night\nMoon\nDark",
        "The sky\n\nd2 Day\nSun\nRain\n\nd2 Night\nMoon\nDark",
        "Day\n- Sun\n- Rain\n\nNight\n- Moon\n- Dark",
        "Day\n1 Sun\n2 Rain\n\nNight\n1 Moon\n2 Dark",
        "# All\n## Day\n|d2|x|\n|-|-|\n|1|Sun|\n|2|Rain|\n## Night\n|d2|x|\n|-|-|\n|1|Moon|\n|2|Dark|",
    ],
)
def test_a_file_may_hold_several_tables(text):
    tables = {table.name: [row.text for row in table.rows] for table in read(text).tables}
    assert tables == {"Day": ["Sun", "Rain"], "Night": ["Moon", "Dark"]}
    assert "Day, Night" in warnings(text)


def test_spaces_at_the_ends_of_lines_change_nothing_in_a_note():
    note = "---\ntags:\n  - omens\n---\n\n# Omens\n\n| d2 | Omen |\n|---|---|\n| 1 | Crow |\n| 2 | Owl |\n"
    spaced = note.replace("\n", "  \n")
    assert (rows(spaced), warnings(spaced)) == ([(1, 1, "Crow"), (2, 2, "Owl")], "")
