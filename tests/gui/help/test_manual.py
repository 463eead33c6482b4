import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from wyrdbook.domain.core.language import tr


def open_manual(player, language="en"):
    p = player(language=language)
    p.click(tr("Manual"))
    return p, p.dialog


def test_the_manual_opens_in_the_windows_language_with_its_pictures(player, language):
    _, manual = open_manual(player, language)
    assert manual.page.toPlainText().startswith("Руководство" if language == "ru" else "The player's manual")
    address = QUrl("../images/ru/window.png" if language == "ru" else "images/en/window.png")
    picture = manual.page.document().resource(QTextDocument.ResourceType.ImageResource, address)
    assert 300 < picture.width() <= manual.page.viewport().width()
    assert manual.page.document().size().width() <= manual.page.viewport().width()


def test_a_link_leads_to_a_section_of_another_page_and_a_button_leads_back(player):
    p, manual = open_manual(player)
    manual.follow(QUrl("installing.md#your-files"))
    assert manual.contents.currentItem().text() == "Your files" and manual.page.verticalScrollBar().value()
    p.click("Back to the manual")
    assert manual.page.path.name == "manual.md"


@pytest.mark.parametrize("address", ["../README.md", "no-such-page.md", "images/en/window.png"])
def test_a_link_that_is_no_page_of_the_docs_leads_nowhere(player, address):
    _, manual = open_manual(player)
    manual.follow(QUrl(address))
    assert manual.page.path.name == "manual.md"


def test_enter_finds_a_word_and_leaves_the_manual_open(player):
    p, manual = open_manual(player)
    p.write("Search the manual", "portrait\n")
    assert (p.dialog, manual.page.textCursor().selectedText().lower()) == (manual, "portrait")
