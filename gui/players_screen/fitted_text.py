"""The base of the two parts of the players' screen, which nobody can scroll."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

LEAST_PIXELS = 13
MOST_BLOCKS = 120
"""No screen holds more, so no more are measured."""
SHRINKING = 0.9


class FittedText(QLabel):
    """Takes whatever room it is given, and sets its text as large as fits there, up to a full scale."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._full_scale = 1.0

    def set_full_scale(self, scale: float) -> None:
        self._full_scale = scale
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        raise NotImplementedError
