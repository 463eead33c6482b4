from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QListView, QPushButton


def press(dialog, text):
    (found,) = (
        b for b in dialog.findChildren(QPushButton) if b.text() == text and b.window() is dialog and b.isVisible()
    )
    QTest.mouseClick(found, Qt.MouseButton.LeftButton)


def opened_over(dialog):
    return next((child for child in dialog.findChildren(QDialog) if child.isVisible()), None)


def name_file(chooser, path):
    """Qt prefers a selected file to the typed name, and drops the selection only when the field has the focus."""
    chooser.findChild(QListView, "listView").clearSelection()
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def paste(field, text):
    QApplication.clipboard().setText(text)
    field.selectAll()
    field.paste()
