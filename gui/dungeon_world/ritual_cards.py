"""A caster's open rituals, as cards on their sheet."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.prose import Prose, secret_mark, small, span


class RitualCard(PaintedButton):
    """Shows a ritual's effect, its progress and the next requirement."""

    def __init__(self) -> None:
        super().__init__()
        self._title = self._next = self._progress = Prose(())
        self.explain(tr("Open the ritual's checklist"))

    def set(self, ritual: Ritual, secret: bool) -> None:
        left = [requirement for requirement in ritual.requirements if not requirement.met_in]
        count = len(ritual.requirements)
        self._title = Prose([span(tr("Ritual: {effect}", effect=ritual.effect), Type.NAME), *secret_mark(secret)])
        self._next = Prose([small(left[0].wording)])
        self._progress = Prose([span(tr("{done} of {count}", done=count - len(left), count=count), Type.STRONG)])
        self.reword(f"{self._title.plain}. {self._progress.plain}. {self._next.plain}")

    def _room(self, width: int) -> int:
        return width - self._progress.size().width() - gap(2.1)

    def sizeHint(self) -> QSize:
        return QSize(em(18), self.heightForWidth(em(18)))

    def heightForWidth(self, width: int) -> int:
        return self._title.height(self._room(width)) + self._next.height(self._room(width)) + gap(1)

    def paint(self, painter: QPainter) -> None:
        room, progress = self._room(self.width()), self._progress.size()
        self.draw_card(painter)
        self._title.draw(painter, gap(0.7), gap(0.5), room)
        self._next.draw(painter, gap(0.7), gap(0.5) + self._title.height(room), room)
        self._progress.draw(painter, room + gap(1.4), (self.height() - progress.height()) // 2, progress.width())
