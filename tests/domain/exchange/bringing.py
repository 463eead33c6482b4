"""Files for the readers' tests, and short ways to read them."""

import json
from io import BytesIO
from pathlib import Path

import pytest

from wyrdbook.domain.core.language import words
from wyrdbook.domain.exchange.import_result import Unreadable
from wyrdbook.domain.exchange.reading import read_bytes

FILES = Path(__file__).parent / "files"


def read(content, name="file"):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    return read_bytes(content.encode() if isinstance(content, str) else content, name)


def rows(content):
    (table,) = read(content).tables
    return [(row.low, row.high, row.text) for row in table.rows]


def warnings(content):
    return "\n".join(map(words, read(content).warnings))


def refusal(content):
    with pytest.raises(Unreadable) as caught:
        read(content)
    return words(caught.value.cause)


def document(name):
    return json.loads((FILES / name).read_text(encoding="utf-8"))


def workbook(**sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def pdf(attachments):
    from pypdf import PdfWriter

    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    for name, content in attachments.items():
        writer.add_attachment(name, content)
    writer.write(buffer := BytesIO())
    return buffer.getvalue()
