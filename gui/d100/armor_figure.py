"""Armor by location, as a small figure who faces the reader."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import join, msg, spaced
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.terms import LOCATION_NAMES, Location
from wyrdbook.domain.d100.sheet.corrections import edit_adventurer
from wyrdbook.gui.theme import Ink, color, em
from wyrdbook.gui.widgets.buttons import PaintedButton

# Left, top, width and height, in ems.
_PLACES = {
    Location.HEAD: (2.1, 0.1, 1.8, 1.6),
    Location.RIGHT_ARM: (0.1, 1.9, 1.5, 2.0),
    Location.TORSO: (1.8, 1.9, 2.4, 2.0),
    Location.LEFT_ARM: (4.4, 1.9, 1.5, 2.0),
    Location.RIGHT_LEG: (1.4, 4.1, 1.5, 1.8),
    Location.LEFT_LEG: (3.1, 4.1, 1.5, 1.8),
}


class ArmorFigure(PaintedButton):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._who = 0
        self._armor: dict[Location, int] = {}
        self.clicked.connect(lambda: controller.begin(edit_adventurer(who=self._who, focus="armor_head")))

    def bind(self, one: Adventurer) -> None:
        self._who, self._armor = one.id, {location: one.armor_on(location) for location in Location}
        spoken = join((spaced(LOCATION_NAMES[location], str(armor)) for location, armor in self._armor.items()))
        self.reword(words(join([msg("Armor"), spoken], ": ")))
        self.explain(spoken)

    def sizeHint(self) -> QSize:
        return QSize(em(6), em(6))

    def heightForWidth(self, width: int) -> int:
        return em(6)

    def paint(self, painter: QPainter) -> None:
        for location, armor in self._armor.items():
            box = QRectF(*(em(size) for size in _PLACES[location]))
            painter.setPen(color(Ink.TEXT if armor else Ink.LINE))
            painter.setBrush(color(Ink.HOVER if self.highlighted else Ink.CARD))
            painter.drawRoundedRect(box, em(0.5), em(0.5))
            painter.setPen(color(Ink.TEXT))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(armor))
