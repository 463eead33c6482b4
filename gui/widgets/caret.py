"""Carries the place of typing over to a form that is built anew."""

from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from wyrdbook.gui.widgets.focus import reading_order


def _fields(form: QWidget, name: str) -> list[QLineEdit | QPlainTextEdit]:
    fields = (each for each in reading_order(form) if isinstance(each, QLineEdit | QPlainTextEdit))
    return [field for field in fields if field.accessibleName() == name]


class Caret(NamedTuple):
    field: str
    index_among_namesakes: int
    position: int

    def put_in(self, form: QWidget) -> bool:
        """Puts the caret back in its field. Returns False if the form no longer has that field."""
        fields = _fields(form, self.field)
        if len(fields) <= self.index_among_namesakes:
            return False
        field = fields[self.index_among_namesakes]
        field.setFocus()
        if isinstance(field, QLineEdit):
            field.setCursorPosition(self.position)
        else:
            cursor = field.textCursor()
            cursor.setPosition(min(self.position, field.document().characterCount() - 1))
            field.setTextCursor(cursor)
        return True


def caret_in(form: QWidget, focused: QWidget | None) -> Caret | None:
    for index, field in enumerate(_fields(form, focused.accessibleName()) if focused else ()):
        if field is focused:
            position = field.cursorPosition() if isinstance(field, QLineEdit) else field.textCursor().position()
            return Caret(field.accessibleName(), index, position)
    return None
