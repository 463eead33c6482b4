"""Qt takes time by the square of a word's length to break lines between words, so an endless one breaks anywhere."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QTextOption

from wyrdbook.gui.widgets.inputs import LONGEST_WORD, TextArea

ENDLESS = "я" * (LONGEST_WORD + 1)


def breaks_anywhere(area):
    return area.wordWrapMode() is QTextOption.WrapMode.WrapAnywhere


def test_lines_break_anywhere_only_for_a_text_with_an_endless_word(qapp):
    area = TextArea("Notes", ENDLESS)
    assert breaks_anywhere(area)
    area.setPlainText("a few words\n" * LONGEST_WORD)
    assert not breaks_anywhere(area)
    area.setPlainText("")
    (pasted := QMimeData()).setText(ENDLESS)
    area.insertFromMimeData(pasted)
    assert (breaks_anywhere(area), area.text) == (True, ENDLESS)
