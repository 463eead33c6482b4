"""The party, with each character's state at a glance."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import join
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.shared.party import set_retired
from wyrdbook.gui.games import summary_of
from wyrdbook.gui.sheets.summary import CharacterSummary
from wyrdbook.gui.theme import Ink, Type, em, font, gap
from wyrdbook.gui.widgets.buttons import Button, Painted, Style
from wyrdbook.gui.widgets.layouts import STRETCH, WidgetPool, column
from wyrdbook.gui.widgets.move_button import offer_moves
from wyrdbook.gui.widgets.prose import Prose, label, small, span, tooltip
from wyrdbook.gui.widgets.shapes import draw_bar, draw_frame, draw_icon, draw_pips, icon_size

LONG_NAME = 30
BAR_HEIGHT = 1.3


class CharacterCard(Painted, QRadioButton):
    def __init__(self) -> None:
        QRadioButton.__init__(self)
        self.set_up_button()
        self.who = NOBODY
        self._shown: tuple[str, CharacterSummary] | None = None
        self._hidden = False
        self._head = self._remark = self._figure = Prose(())

    def bind(self, character: Character, summary: CharacterSummary) -> None:
        self.who = character.id
        if ((character.name, summary), character.hidden) == (self._shown, self._hidden):
            return
        self._shown, self._hidden = (character.name, summary), character.hidden
        kind = Type.NAME if len(character.name) <= LONG_NAME else Type.STRONG
        name = span(character.name, kind, Ink.TEXT if character.at_the_table else Ink.MUTED)
        self._head = Prose([name, small(summary.rank)])
        self._remark = Prose([span(summary.remark, Type.SMALL, Ink.ACCENT)])
        self._figure = Prose([span(summary.figure, Type.STRONG)])
        state = words(
            join([summary.rank, summary.health, summary.spoken, summary.remark, audience_mark(character.shown_to)])
        )
        self.setAccessibleDescription(state)
        self.setToolTip(tooltip(state))
        self.reword(character.name)

    def sizeHint(self) -> QSize:
        return QSize(em(10), self.heightForWidth(em(10)))

    def _head_room(self, room: int) -> int:
        return room - (icon_size() if self._hidden else 0)

    def _head_height(self, room: int) -> int:
        """Measures the name and rank. Unlike the name's typeface, a rank that wraps leaves no room under itself."""
        height = self._head.height(self._head_room(room))
        return height + (em(0.2) if height > self._head.size().height() else 0)

    def heightForWidth(self, width: int) -> int:
        pips = em(1.35) if self._shown and self._shown[1].pips else 0
        # A remark has one line, always, so that no card moves as remarks come and go.
        remark = em(1.2) + gap(0.25)
        return self._head_height(width - 2 * gap(0.7)) + em(BAR_HEIGHT) + pips + remark + gap(0.7)

    def paint(self, painter: QPainter) -> None:
        picked = self.isChecked()
        edge = Ink.TEXT if picked else Ink.EDGE if self.highlighted else Ink.LINE
        draw_frame(painter, self.rect(), Ink.PICKED if picked else Ink.CARD, edge, 2 if picked else 1)
        if not self._shown:
            return
        summary, x, y = self._shown[1], gap(0.7), gap(0.4)
        room = self.width() - 2 * x
        self._head.draw(painter, x, y, self._head_room(room))
        if self._hidden:
            draw_icon(painter, "eye-off", Ink.GM_ONLY, x + self._head_room(room), y + em(0.2))
        y += self._head_height(room)
        figure = max(self._figure.size().width(), em(2.9)) if self._figure.spans else 0
        middle = y + (em(BAR_HEIGHT) - em(0.75)) / 2
        draw_bar(painter, QRectF(x, middle, room - figure - bool(figure) * em(0.3), em(0.45)), summary.share)
        self._figure.draw(painter, x + room - self._figure.size().width(), y - em(0.15), figure)
        y += em(BAR_HEIGHT)
        draw_pips(painter, (*summary.pips, *summary.diamonds), x, y, em(1.05), room)
        remark = self._remark
        if remark.size().width() > room:
            short = _shortened(remark.plain, room - 2)
            remark = Prose([span(short, Type.SMALL, Ink.ACCENT)])
        remark.draw(painter, x, y + (em(1.2) if summary.pips else 0), room)


def _shortened(remark: str, room: int) -> str:
    """Fit a remark into its line. Of several parts, those that have no room are counted and not cut."""
    metrics, parts = QFontMetrics(font(Type.SMALL)), remark.split(" · ")
    for kept in range(len(parts) - 1, 0, -1):
        short = tr("{text} and {number} more", text=" · ".join(parts[:kept]), number=len(parts) - kept)
        if metrics.horizontalAdvance(short) <= room:
            return short
    return metrics.elidedText(remark, Qt.TextElideMode.ElideRight, room)


class PartyPanel(QWidget):
    chosen = Signal(int)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.setAccessibleName(tr("Party"))
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._toggled)
        self._binding = False
        self._cards = WidgetPool(column(spacing=0.5), self._make_card)
        self._add = Button(tr("Add character"), Style.FLAT, "plus")
        self._add.clicked.connect(self._offer_games)
        self._retired = Button(style=Style.FLAT)
        self._retired.clicked.connect(self._offer_retired)
        caption = label(tr("Party"), Type.CAPS, Ink.MUTED)
        column(caption, self._cards.layout, self._add, self._retired, STRETCH, spacing=0.5, margin=0.7, on=self)

    def _make_card(self) -> CharacterCard:
        self._group.addButton(card := CharacterCard())
        return card

    def _toggled(self, card: CharacterCard, on: bool) -> None:
        if on and not self._binding:
            self.chosen.emit(card.who)

    def bind(self, current: int) -> None:
        campaign = self._controller.on_show
        party = campaign.party
        self._binding = True
        # While the main pane shows no sheet, no card is picked.
        self._group.setExclusive(current != NOBODY)
        for card, character in zip(self._cards.take(len(party)), party, strict=True):
            card.bind(character, summary_of(campaign, character))
            card.setChecked(character.id == current)
        self._binding = False
        retired = sum(one.retired for one in campaign.characters.values())
        self._retired.setText(tr("Retired: {number}", number=retired))
        self._retired.setVisible(retired > 0)

    def _offer_games(self) -> None:
        offer_moves(self._controller, self._add, (Offer(game.name, game.create) for game in GAMES.values()))

    def _offer_retired(self) -> None:
        retired = (one for one in self._controller.on_show.characters.values() if one.retired)
        offers = (Offer(tr("Bring back: {name}", name=one.name), set_retired(one.id, False)) for one in retired)
        offer_moves(self._controller, self._retired, offers)
