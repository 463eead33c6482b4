"""Fate Points on a sheet: diamonds that show ready and spent, and open what they can buy."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.fate.pool import ask_and_award_fate
from wyrdbook.domain.fate.spending import spend_fate
from wyrdbook.gui.pips import Pip, fate_pips
from wyrdbook.gui.sheets.summary import fate_caption
from wyrdbook.gui.theme import Ink, em
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.move_button import add_move, menu_under, show_under
from wyrdbook.gui.widgets.shapes import draw_frame, draw_pips


class FateDiamonds(PaintedButton):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._pips: list[Pip] = []
        self._offers: Sequence[Offer] = ()
        self.clicked.connect(self._open)

    def bind(self, character: Character, offers: Sequence[Offer] = ()) -> None:
        self._pips = fate_pips(character.fate, character.max_fate)
        self._offers = (
            *offers,
            Offer(tr("Boost or reroll a roll made at the table…"), spend_fate(character.id)),
            Offer(tr("Award a point for an epic deed"), ask_and_award_fate(character.id)),
        )
        self.setVisible(bool(self._pips))
        self.reword(fate_caption(character))

    def _open(self) -> None:
        menu = menu_under(self)
        for offer in self._offers:
            add_move(menu, self._controller, offer.label, offer.intent)
        show_under(menu, self)

    def sizeHint(self) -> QSize:
        return QSize(round(em(1.8) * 1.25 * len(self._pips)) + em(0.2), em(2.3))

    def heightForWidth(self, width: int) -> int:
        return em(2.3)

    def paint(self, painter: QPainter) -> None:
        if self.highlighted:
            draw_frame(painter, self.rect(), Ink.HOVER, None)
        draw_pips(painter, self._pips, em(0.25), (self.height() - em(1.8)) / 2, em(1.8), self.width() - em(0.5))
