"""The result of the dice that a Move has thrown, as it stands at the top of a wizard's page."""

from PySide6.QtGui import QPaintEvent

from wyrdbook.gui.wizards.changes import EventLines


class RollResult(EventLines):
    """The lines of the roll and of what has followed it, with no frame around them."""

    def __init__(self, *, secrets: bool) -> None:
        super().__init__(secrets=secrets)
        if layout := self.layout():
            layout.setContentsMargins(0, 0, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints nothing, in place of a card's frame."""
