"""A Move's button in the sheet's grid."""

from PySide6.QtGui import QPainter

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Prose, small, span

_ARROW = "\u202f↓"


class MoveTile(MoveButton):
    """Shows a Move's name and modifier. It keeps room for the arrow of disadvantage, so a mark moves nothing."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._shown: object = None
        self._caption = self._largest = Prose(())

    def show_move(self, name: Text, modifier: str, hindered: bool) -> None:
        if (name, modifier, hindered) == self._shown:
            return
        title = span(name, Type.SMALL)
        with_arrow = Prose([title, small(modifier and modifier + _ARROW)], centred=True)
        if with_arrow.spans != self._largest.spans:
            self._largest = with_arrow
            self.updateGeometry()
        self._caption = self._largest if hindered or not modifier else Prose([title, small(modifier)], centred=True)
        self._shown = name, modifier, hindered
        self.set(*self._caption.spans)

    def heightForWidth(self, width: int) -> int:
        return max(self._largest.height(width - gap(0.4)) + gap(0.4), em(2.55) + gap(0.4))

    def paint(self, painter: QPainter) -> None:
        room = self.width() - gap(0.4)
        painter.setOpacity(1 if self.isEnabled() else 0.5)
        self.draw_card(painter)
        self._caption.draw(painter, gap(0.2), (self.height() - self._caption.height(room)) // 2, room)
