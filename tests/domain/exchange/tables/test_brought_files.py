"""Each kind of table that players bring, as a file and in other spellings."""

from pathlib import Path

import pytest

from tests.domain.exchange.bringing import read, refusal, rows, warnings
from wyrdbook.domain.core.language import words
from wyrdbook.domain.exchange.tables.grid import Column
from wyrdbook.domain.exchange.tables.rows import read_grid

INPUTS = Path(__file__).parents[1] / "inputs"
DOORS_AND_MOOD = "1d4: 1–2 Oak / 3–4 Iron // 2d6: 2 Cold / 3–5 Sour / 6–8 Even / 9–11 Warm / 12 Glad"
D66 = (
    "1d6×10+1d6: 11–16 Tar / 21–26 Tar / 31–36 Tar / 41–43 Mint / 44–46 Smoke / 51–53 Mint / 54–56 Smoke"
    " / 61–63 Mint / 64–66 Smoke"
)


def brief(result):
    return " // ".join(f"{t.formula}: " + " / ".join(f"{r.span} {r.text}" for r in t.rows) for t in result.tables)


def check(content, tables, warning):
    said = warnings(content)
    assert brief(read(content)) == tables
    assert warning in said if warning else not said


FILES = {
    "list-word-as-header.txt": ("1d6: 1 Trap / 2 Encounter / 3 Treasure / 4 Empty room / 5 Clue / 6 Stairs", ""),
    "list-starts-with-no.txt": (
        "1d4: 1 No, and it gets worse / 2 No, but you learn why / 3 Yes, at a price / 4 Yes, and more",
        "",
    ),
    "decimal-comma.csv": ("1d8: 1–5 Дождь / 6–7 Солнце / 8 Туман", "Шанс"),
    "angle-brackets.csv": ("1d2: 1 Meet <Name> the <Title> at dawn / 2 Nobody", ""),
    "sideways-table.md": (DOORS_AND_MOOD, "Doors, Mood"),
    "upper-bounds.csv": ("1d100: 1–20 Nothing / 21–55 Coins / 56–90 A tool / 91–100 A gem", "highest roll"),
    "formula-with-stat.json": ("2d6: 2–6 Steady / 7–10 Shaken / 11–14 Fleeing / 15–999 Collapse", "@stress.value"),
    "column-per-season.md": (
        "1d4: 1 Spring: Mild — Summer: Hot — Winter: Cold / 2 Spring: Wet — Summer: Dry — Winter: Snow"
        " / 3 Spring: Fog — Summer: Hot — Winter: Ice / 4 Spring: Wind — Summer: Storm — Winter: Gale",
        "",
    ),
    "link-only-row.md": ("1d6: 1–4 Inn > guests / 5–6 Inn > ghosts", ""),
    "d66-ranges.md": (D66, ""),
    "split-faces.csv": ("1d8: 1–2 Грязь / 3–7 Сухо / 8 Грязь", ""),
    "percent.xlsx": ("1d100: 1–50 Rain / 51–80 Fog / 81–100 Sun", "Chance"),
    "merged.xlsx": (
        "1d4: 1 Place: Cave — Find: Bones / 2 Place: Cave — Find: Coins"
        " / 3 Place: Road — Find: Cart / 4 Place: Road — Find: Boot",
        "",
    ),
    "escape.xlsx": ("1d2: 1 Rain and wind / 2 Sun", ""),
    "hidden-column.xlsx": ("1d2: 1 Rat / 2 Wolf", "left out: C."),
    "date-in-result.xlsx": (
        "1d2: 1 Number: 2026-01-04 — Foe: Rats / 2 Number: 2026-02-05 — Foe: Wolves",
        "cell B2: “2026-01-04” is a date",
    ),
    "no-saved-value.xlsx": ("1d3: 1 Rain / 2 Fog / 3 Sun", "cell A3: A formula has no saved value"),
    "escapes.md": ("1d2: 1 Rat / 2 Wolf & cub <3 ~ !", "left out: 10"),
    "embed.md": ("1d4: 1–2 Rat / 3–4 Bestiary > Wolf", ""),
    "struck-out.md": ("1d2: 1 Mouse / 2 Wolf", ""),
    "mac-cyrillic.csv": ("1d3: 1 Крыса у яслей / 2 Волк в яме / 3 Медведь и пчёлы", "mac-cyrillic"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_gives_its_table(name):
    check((INPUTS / name).read_bytes(), *FILES[name])


@pytest.mark.parametrize(
    ("text", "tables", "warning"),
    [
        ("Encounter\nOmen\nTrail", "1d3: 1 Encounter / 2 Omen / 3 Trail", ""),
        ("Name\nFace\nVoice", "1d3: 1 Name / 2 Face / 3 Voice", "“Name” was read as a row"),
        ("Result\nA crow\nAn owl", "1d2: 1 A crow / 2 An owl", "“Result” was read as the header"),
        ("Sky\n\nSun\nRain", "1d2: 1 Sun / 2 Rain", "“Sky” was read as the header"),
        ("| Trap |\n|-|\n| Clue |\n| Stairs |", "1d2: 1 Clue / 2 Stairs", "“Trap” was read as the header"),
        ("10 gold\n20 gold\n100 gold", "1d3: 1 10 gold / 2 20 gold / 3 100 gold", "do not follow on"),
        ("No\nYes\nMaybe", "1d3: 1 No / 2 Yes / 3 Maybe", ""),
        ("d6 wolves\nA bear\nd4 bandits", "1d3: 1 d6 wolves / 2 A bear / 3 d4 bandits", ""),
        ("He says:\nGo\nStay", "1d2: 1 Go / 2 Stay", "“He says:” was read as the header"),
        ("d2 | Result\n1 | Rat\n2 | Wolf", "1d2: 1 Rat / 2 Wolf", ""),
        ("Result\tNote\nRat\tsmall\nWolf\tbig", "1d2: 1 Rat — small / 2 Wolf — big", ""),
        ("one;Rat\n2;Wolf\n3;Bear", "1d3: 2 Wolf / 3 Bear", "“one Rat” was read as the header"),
        ("Rats;d6\nWolves;d4", "1d2: 1 Rats — d6 / 2 Wolves — d4", "“Rats d6” was read as a row"),
        ("Нет, и хуже\nНет, но\nДа, и", "1d3: 1 Нет, и хуже / 2 Нет, но / 3 Да, и", ""),
        ("Rain; then sun\nFog; then ice", "1d2: 1 Rain; then sun / 2 Fog; then ice", ""),
        ("Wolves, 3\nCrows, 4", "1d2: 1 Wolves, 3 / 2 Crows, 4", ""),
        ("1,000 coins\nA gem\nA map", "1d3: 1 1,000 coins / 2 A gem / 3 A map", ""),
        ("No, and\nNo\nYes\nYes, and", "1d4: 1 No, and / 2 No / 3 Yes / 4 Yes, and", ""),
        ("Name, rank\nA number\nA lie", "1d3: 1 Name, rank / 2 A number / 3 A lie", ""),
    ],
)
def test_a_line_that_could_be_a_result_is_a_row_or_is_named(text, tables, warning):
    check(text, tables, warning)


@pytest.mark.parametrize(
    ("text", "tables", "warning"),
    [
        ("Rain;62,5 %\nSun;37,5 %", "1d8: 1–5 Rain / 6–8 Sun", "odds"),
        ('Chance,Sky\n"0,75",Rain\n"0,25",Sun', "1d4: 1–3 Rain / 4 Sun", "odds"),
        ("Вес;Небо\n1,5;Дождь\n0,5;Зной", "1d4: 1–3 Дождь / 4 Зной", "odds"),
        ("Sky\tODDS\nRain\t1/6\nSun\t5 in 6", "1d6: 1 Rain / 2–6 Sun", "odds"),
        ("Sky;Weight\nRain;2\nIce;0\nSun;1\nTotal;3", "1d3: 1–2 Rain / 3 Sun", "left out: 3, 5"),
        ("Sky;%\nRain;60%\nSun;30%", "1d90: 1–60 Rain / 61–90 Sun", "add up to 90"),
        ("Sky;%\nRain;66.67\nSun;33.33", "1d999: 1–666 Rain / 667–999 Sun", "rounded"),
        ("2d6;Sky\n6;Rain\n9;Fog\n12;Sun", "2d6: 2–6 Rain / 7–9 Fog / 10–12 Sun", "highest roll"),
        ("Up to;Sky\n3;Rain\n4;Sun", "1d4: 1–3 Rain / 4 Sun", "highest roll"),
        ("20 Rain\n55 Fog\n00 Sun", "1d100: 1–20 Rain / 21–55 Fog / 56–100 Sun", "highest roll"),
        ("d20;Sky\n1;Rain\n9;Fog\n16;Sun", "1d20: 1–8 Rain / 9–15 Fog / 16–20 Sun", "lowest roll"),
        ("d4;Sky\n1;Rain\n2;Fog\n4;Sun", "1d4: 1 Rain / 2 Fog / 4 Sun", "No row covers 3"),
        ("1,3,4 Mud\n2,5,6 Dry", "1d6: 1 Mud / 2 Dry / 3–4 Mud / 5–6 Dry", ""),
        ("d2,Result\n1,No, and\n2,Yes, but, oh", "1d2: 1 No, and / 2 Yes, but, oh", ""),
        ("1-2, 8 Mud\n3-7 Dry", "1d8: 1–2 Mud / 3–7 Dry / 8 Mud", ""),
        ('d4,Sky\n"1,4",Rain\n2 or 3,Sun', "1d4: 1 Rain / 2–3 Sun / 4 Rain", ""),
        ("d6,d6,Smell\n1-3,1-6,Tar\n4-6,1-3,Mint\n4-6,4-6,Smoke", D66, ""),
        ("d66,Smell\n1-3;1-6,Tar\n4-6;1-3,Mint\n4-6;4-6,Smoke", D66, ""),
        ("2d6+WIS;Sky\n6-;Rain\n7+;Sun", "2d6: 2–6 Rain / 7–12 Sun", "modifier"),
        ("2,3-5,6-8,9-11,12\nCold,Sour,Even,Warm,Glad", DOORS_AND_MOOD.split(" // ")[1], ""),
        ("Sky,,\n1-2, 3, 4\nSun, Fog, Ice", "1d4: 1–2 Sun / 3 Fog / 4 Ice", ""),
        ("|Sun|Fog|Ice|\n|-|-|-|\n|1-2|3|4|", "1d4: 1–2 Sun / 3 Fog / 4 Ice", ""),
        ("Result,To,From\nSun,2,1\nFog,4,3", "1d4: 1–2 Sun / 3–4 Fog", ""),
        ("#1;Sun\n#2;\n#3;", "1d3: 1 Sun / 2  / 3 ", "no text: 2, 3"),
        ("d4;1-2;3-4\nDoor;Oak;Iron", "1d4: 1–2 Oak / 3–4 Iron", ""),
        ("|d3|1|2|3|\n|-|-|-|-|\n|Gold|10|20|50|", "1d3: 1 10 / 2 20 / 3 50", ""),
        ("d2;1;2\n1;a;b\n2;c;d", "1d2: 1 1: a — 2: b / 2 1: c — 2: d", ""),
        (
            "Doors\nd4,Door\n1-2,Oak\n3-4,Iron\n\nMood\n2,3-5,6-8,9-11,12\nCold,Sour,Even,Warm,Glad",
            DOORS_AND_MOOD,
            "Mood",
        ),
        ("d4,Door\n1-2,Oak\n3-4,Iron\n\n2,3-5,6-8,9-11,12\nCold,Sour,Even,Warm,Glad", DOORS_AND_MOOD, "several"),
        ("# Common\n1 Rat\n2 Cat\n# Rare\n3 Elk", "1d3: 1 Rat / 2 Cat / 3 Elk", "left out: 4"),
    ],
)
def test_odds_in_other_spellings(text, tables, warning):
    check(text, tables, warning)


@pytest.mark.parametrize("cell", ["<b>Rat</b> &amp; *cub*", "[[Rat]] ~~cub~~ a_b_c", "=1+1 \\< `x`"])
def test_a_cell_of_csv_is_plain_text(cell):
    assert rows(f"d2,Result\n1,{cell}\n2,x")[0][2] == cell


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ("`dice: 2d6` ==old== coins %%a comment%%", "2d6 old coins"),
        ("**Bold**, _slanted_, `*code*` and ![a map](map.png)", "Bold, slanted, *code* and"),
        ("Meet <Name><br>at <s>dusk</s> dawn", "Meet <Name> at dawn"),
        ("2d6*10 or 1d4*5 or `1*2 [x]` [sic]", "2d6*10 or 1d4*5 or 1*2 [x] [sic]"),
        ("`dice: [[Old Inn^guests]]`", "Old Inn > guests"),
        ("![[Wolf]] and [](Old%20Inn.md) \\[\\[x\\]\\]", "Wolf and Old Inn [[x]]"),
        ("Rat | one cell too many", "Rat — one cell too many"),
    ],
)
def test_a_cell_of_markdown_is_read_as_it_is_shown(cell, shown):
    assert rows(f"| d2 | Result |\n|-|-|\n| 1 | {cell} |\n\n| 2 | x |")[0][2].removeprefix("Result: ") == shown


def test_a_header_alone_is_no_table():
    assert "no rows" in refusal("d100,Find")


def test_a_note_with_too_many_cells_is_refused():
    assert "200,000" in refusal("|a|b|\n|-|-|\n" + ("|x" * 50 + "\n") * 4001)


@pytest.mark.parametrize("text", ["1" + ";x" * 100, "|1" + "|x" * 100 + "\n" + "|-" * 101])
def test_a_hundred_columns_are_the_limit(text):
    assert "100 columns" in refusal(text)


def test_a_corrected_layout_gives_another_table():
    grid = read("Foe;Kin\nRat;3\nWolf;1").grids[0]
    corrected = read_grid(grid._replace(header=True, columns=(Column.TEXT, Column.WEIGHT)))
    assert brief(corrected) == "1d4: 1–3 Rat / 4 Wolf"
    assert "“Kin”" in words(corrected.warnings[-1])
