from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton


def press(dialog, text):
    (found,) = (
        b for b in dialog.findChildren(QPushButton) if b.text() == text and b.window() is dialog and b.isVisible()
    )
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)


def opened_over(dialog):
    return next((child for child in dialog.findChildren(QDialog) if child.isVisible()), None)


def paste(field, text):
    QApplication.clipboard().setText(text)
    field.selectAll()
    field.paste()
