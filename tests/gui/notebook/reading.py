"""Campaigns with pages, and ways to read and click the Notebook."""

import json
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from tests.gui.campaigns import do
from tests.gui.waiting import settle
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.notebook.page_text import MarkdownText

TOWN = do(
    "save_page", title="Saltmere", kind="place", text="A ferry town.", gm_text="[[Odo]] sold it.", audience="everyone"
)


def write_notebook(path, *script):
    file = CampaignFile.open_or_create(path)
    for fields in script:
        reply, _ = run_line(file, json.dumps(fields).encode(), Random(0))
        assert reply["ok"], reply
    return path


def pane(p):
    return p.window.workspace.pane


def listed(p):
    return [row.name for row in pane(p).list.rows]


def texts(p):
    return [text for text in pane(p).findChildren(MarkdownText) if text.isVisible()]


def on_show(p):
    """All that the Notebook shows, with its list and its Markdown."""
    rows = (f"{row.name} {row.detail}" for row in pane(p).list.rows)
    return "\n".join([p.read(pane(p)), *rows, *(text.toPlainText() for text in texts(p))])


def open_row(p, name):
    view = pane(p).list
    view.scrollTo(index := view.model().index(listed(p).index(name)))
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())
    settle()


def click_words(p, words):
    text = next(text for text in texts(p) if words in text.toPlainText())
    cursor = QTextCursor(text.document())
    cursor.setPosition(text.toPlainText().index(words) + 1)
    QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=text.cursorRect(cursor).center())
    settle()


def search(p, query):
    p.write("Search the Notebook", query)
    p.pause()


def saved(p, title):
    return CampaignFile.open(p.controller.file.path).notebook.titled(title)
