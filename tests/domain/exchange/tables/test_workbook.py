import zipfile
from datetime import datetime
from io import BytesIO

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


def archive(name, content):
    with zipfile.ZipFile(buffer := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(name, content)
    return buffer.getvalue()


def test_the_size_limit_holds_unpacked():
    assert "50 MB" in refusal(archive("xl/sharedStrings.xml", bytes(51 * 2**20)))


def test_another_archive_is_not_called_a_damaged_workbook():
    assert "not an xlsx" in refusal(archive("content.xml", "<x/>"))
