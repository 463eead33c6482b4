"""Counts the inputs that a job takes. An input is a click, a key or one typed value, such as the faces of a throw."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.waiting import settle


class Counting:
    """Plays through a Player with real clicks and keys, and counts them. It never moves the focus for free.

    Each method returns the counter, so a job reads `Counting(p).click("Dodge").type("47").enter().inputs`.
    """

    def __init__(self, player):
        self.player, self.inputs = player, 0

    def click(self, *names, **where):
        """Click each control, which is given by its name or as a widget."""
        for name in names:
            self.player.press(self.player.find(name, **where) if isinstance(name, str) else name)
            self.inputs += 1
        return self

    def double_click(self, name, **where):
        widget = self.player.find(name, **where)
        self.click(widget)
        QTest.mouseDClick(widget, Qt.MouseButton.LeftButton)
        settle()
        return self

    def choose(self, text):
        """Click an entry of the menu that is open."""
        self.player.choose(text)
        self.inputs += 1
        return self

    def type(self, value):
        """Type one value wherever the focus is."""
        assert "\n" not in str(value), "Enter is an input of its own."
        self.player.type(value)
        self.inputs += 1
        return self

    def key(self, *sequences):
        self.player.key(*sequences)
        self.inputs += len(sequences)
        return self

    def enter(self, times=1):
        return self.key(*["Return"] * times)
