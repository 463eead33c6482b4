"""A stat with its Condition: a click on the stat opens Defy Danger with it, and one on the Condition marks that."""

from collections.abc import Collection

from PySide6.QtCore import QSize, Slot
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.core_moves.rolled_moves import defy_danger
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_condition, lock_condition, mark_condition
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, CONDITIONS, MARK_NAMES, STAT_NAMES, Condition, Mark, Stat
from wyrdbook.gui.dungeon_world.summary import MARK_PIPS
from wyrdbook.gui.sheets.figures import ScoreButton
from wyrdbook.gui.theme import Ink, Type, em, font, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.move_button import offer_moves
from wyrdbook.gui.widgets.prose import Prose, small, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_pip, smooth

_TINTS = {
    Mark.CLEAR: (Ink.CARD, Ink.LINE),
    Mark.MARKED: (Ink.WARNING_TINT, Ink.WARNING_LINE),
    Mark.LOCKED: (Ink.HARM_TINT, Ink.HARM_LINE),
}
"""The fill and the outline of a tile."""


def widest_condition() -> int:
    metrics = QFontMetrics(font(Type.SMALL))
    return max(metrics.horizontalAdvance(words(rule.name)) for rule in CONDITIONS.values()) + 2


class ConditionButton(PaintedButton):
    """The button that marks a Condition. Its pip stands before the name, or above it in a narrow tile.

    Below them is a line for its effect, which keeps its room when it is blank, so that a mark moves nothing.
    """

    def __init__(self, controller: CampaignController, condition: Condition, widest: int = 0) -> None:
        """`widest` is the width of the longest name beside it, so that all stack at once."""
        super().__init__()
        self._controller, self._condition = controller, condition
        self._who, self._mark = NOBODY, Mark.CLEAR
        self._name = self._effect = Prose(())
        self._widest = widest
        self.clicked.connect(self._begin)

    def bind(self, hero: Hero, blocked: Text, hinders: bool) -> None:
        self._who, self._mark = hero.id, hero.conditions[self._condition]
        name = words(hero.rule_of(self._condition).name)
        self.setEnabled(not blocked)
        locked = MARK_NAMES[Mark.LOCKED] if self._mark is Mark.LOCKED else None
        effect = words(dotted(locked, tr("disadvantage") if hinders else None))
        # Joined into one word, the line is set smaller in a narrow tile instead of wrapping.
        self._effect = Prose([small(effect.replace(" ", "\u00a0"))], centred=True)
        self.update()
        self.explain(
            blocked or (tr("Click to mark it") if self._mark is Mark.CLEAR else effect or MARK_NAMES[self._mark])
        )
        if (spoken := f"{name}: {words(MARK_NAMES[self._mark])}") != self.accessibleName():
            self._name = Prose([span(name, Type.SMALL)], centred=True)
            self.reword(spoken)

    @Slot()
    def _begin(self) -> None:
        if self._mark is Mark.CLEAR:
            self._controller.begin(mark_condition(who=self._who, named=self._condition))
            return
        offers = (
            Offer(tr("Clear it"), clear_condition(who=self._who, condition=self._condition)),
            Offer(tr("Lock it"), lock_condition(who=self._who, condition=self._condition)),
            Offer(tr("Mark another…"), mark_condition(who=self._who)),
        )
        offer_moves(self._controller, self, offers)

    def _stacked(self, width: int) -> bool:
        return width < self._line_width

    @property
    def _line_width(self) -> int:
        return max(self._name.size().width(), self._widest) + em(1.3)

    def sizeHint(self) -> QSize:
        width = max(self._line_width, em(10))
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        return self._name.height(width) + (em(1.1) if self._stacked(width) else 0) + em(1.2) + gap(0.3)

    def paint(self, painter: QPainter) -> None:
        if self.highlighted:
            draw_frame(painter, self.rect(), Ink.HOVER, Ink.EDGE)
        elif self._condition is Condition.SIXTH:
            draw_frame(painter, self.rect(), *_TINTS[self._mark])
        pip, size, name, top = MARK_PIPS[self._mark], em(0.95), self._name.size(), gap(0.2)
        if self._stacked(self.width()):
            draw_pip(painter, pip, (self.width() - size) / 2, top, size)
            self._name.draw(painter, 0, top + em(1.1), self.width())
        else:
            left = (self.width() - name.width() - em(1.25)) // 2
            draw_pip(painter, pip, left, top + (name.height() - size) / 2, size)
            self._name.draw(painter, left + em(1.25), top, name.width())
        self._effect.draw(painter, 0, self.height() - em(1.2) - gap(0.1), self.width())


class StatTile(QWidget):
    def __init__(self, controller: CampaignController, stat: Stat, widest: int) -> None:
        super().__init__()
        self._stat, self._mark = stat, Mark.CLEAR
        self._shown: object = None
        self._score = ScoreButton(controller, framed=False)
        self._condition = ConditionButton(controller, CONDITION_OF[stat], widest)
        column(self._score, self._condition, spacing=0, margin=0.2, on=self).setStretch(0, 1)

    def bind(self, hero: Hero, blocked: Text, cannot_roll: Text, ignored: Collection[Condition] = ()) -> None:
        stat, self._mark = self._stat, hero.conditions[CONDITION_OF[self._stat]]
        figure, hinders = hero.stat_text(stat), bool(set(hero.conditions_on(stat)) - set(ignored))
        if (shown := (hero.id, figure, self._mark, hinders, blocked, cannot_roll)) == self._shown:
            return
        self._shown, name = shown, words(STAT_NAMES[stat])
        lines = (Prose([part], centred=True) for part in (span(name, Type.SMALL), span(figure, Type.FIGURE)))
        self._score.set(f"{name} {figure}", *lines)
        danger = defy_danger(hero.id).suggesting(stat=stat)
        self._score.aim(danger, dotted(defy_danger.title, name), cannot_roll)
        self._condition.bind(hero, blocked, hinders)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), *_TINTS[self._mark])
