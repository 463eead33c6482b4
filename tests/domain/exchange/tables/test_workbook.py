import zipfile
from datetime import datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.domain.exchange.bringing import read, refusal, rows, warnings, workbook


def test_a_sheet_reads_like_a_csv_file():
    book = workbook(Sheet1=[["Погода"], [], [None, "Бросок", "Итог"], [None, "1-3", "Ветер"], [None, 4.0, "Туман"]])
    assert rows(book) == [(1, 3, "Ветер"), (4, 4, "Туман")]
    assert read(book).tables[0].name == "Погода"


def test_date_cells_become_ranges_again():
    book = workbook(Storms=[[datetime(2026, 3, 1), "a"], [datetime(2026, 4, 10), "b"], [datetime(1940, 11, 1), "c"]])
    assert [row[:2] for row in rows(book)] == [(1, 3), (4, 10), (11, 40)]
    assert "cell A1" in warnings(book)


def test_a_date_that_fits_nowhere_is_named_by_its_cell():
    book = workbook(Storms=[["Result", "Roll"], ["a", "1-6"], ["b", datetime(2026, 2, 5)]])
    assert "Sheet “Storms”, cell B3" in refusal(book)


def test_each_sheet_is_a_table_and_a_sheet_of_notes_is_named():
    book = workbook(About=[["Made for our game"]], Day=[[1, "Sun"]], Night=[[1, "Moon"]])
    assert [table.name for table in read(book).tables] == ["Day", "Night"]
    assert "About" in warnings(book)


def test_one_column_is_read_as_text():
    assert rows(workbook(Sheet=[["1-3 Wind"], ["4 Sun"]])) == [(1, 3, "Wind"), (4, 4, "Sun")]


def test_a_cut_off_workbook_is_called_damaged():
    assert "damaged" in refusal(workbook(Day=[[1, "Sun"]])[:900])


def edited(lines, edit):
    book = load_workbook(BytesIO(workbook(Sheet=lines)))
    edit(book.active)
    book.save(buffer := BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.125, "0.0%", "12.5%"),
        (0.07, "0%", "7%"),
        (1500, '#,##0 "gp"', "1,500 gp"),
        (2.5, "0.00\\ [$€-407];[Red]0", "2.50 €"),
        (7, "000", "007"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "# ?/?", "1/4"),
        ("<b>*x*</b>", "@", "<b>*x*</b>"),
    ],
)
def test_a_cell_reads_as_its_format_shows_it(value, number_format, shown):
    book = edited([["d1", "Find"], [1, value]], lambda sheet: setattr(sheet["B2"], "number_format", number_format))
    assert rows(book) == [(1, 1, shown)]


def test_merged_titles_and_ranges_are_not_repeated():
    def merge(sheet):
        for cells in ("A1:C1", "A3:A4", "B5:C5"):
            sheet.merge_cells(cells)

    book = edited([["Sky"], ["d2", "Day", "Night"], [1, "Sun"], [None, None, "Moon"], [2, "Fog"]], merge)
    assert rows(book) == [(1, 1, "Day: Sun Night: Moon"), (2, 2, "Day: Fog — Night: Fog")]
    assert read(book).tables[0].name == "Sky"


def test_hidden_rows_and_groups_of_columns_are_named():
    def hide(sheet):
        sheet.column_dimensions.group("C", "D", hidden=True)
        sheet.row_dimensions[3].hidden = True

    book = edited([[face, "Sun", "secret", "secret"] for face in (1, 2, 3)], hide)
    assert rows(book) == [(1, 1, "Sun"), (2, 2, "Sun")]
    assert "left out: C, D, 3." in warnings(book)


def archive(name, content):
    with zipfile.ZipFile(buffer := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(name, content)
    return buffer.getvalue()


def test_the_size_limit_holds_unpacked():
    assert "50 MB" in refusal(archive("xl/sharedStrings.xml", bytes(51 * 2**20)))


def test_another_archive_is_not_called_a_damaged_workbook():
    assert "not an xlsx" in refusal(archive("content.xml", "<x/>"))
