"""A stat with its Condition: a click rolls the one, or marks the other."""

from collections.abc import Collection

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics, QPainter

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.rolls.roll_page import roll_stat
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_condition, lock_condition, mark_condition
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, CONDITIONS, MARK_NAMES, STAT_NAMES, Condition, Mark, Stat
from wyrdbook.gui.dungeon_world.summary import MARK_PIPS
from wyrdbook.gui.sheets.parts import ScoreButton
from wyrdbook.gui.theme import Ink, Type, em, font, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.move_button import add_move, menu_under, show_under
from wyrdbook.gui.widgets.prose import Prose, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_pip
from wyrdbook.gui.widgets.surfaces import Card


def widest_condition() -> int:
    metrics = QFontMetrics(font(Type.SMALL))
    return max(metrics.horizontalAdvance(words(rule.name)) for rule in CONDITIONS.values()) + 2


class ConditionButton(PaintedButton):
    """The button that marks a Condition. Its pip stands before the name, or above it in a narrow tile."""

    def __init__(self, controller: CampaignController, condition: Condition, widest: int = 0) -> None:
        """`widest` is the width of the longest name beside it, so that all stack at once."""
        super().__init__()
        self._controller, self._condition = controller, condition
        self._who, self._mark = NOBODY, Mark.CLEAR
        self._name = Prose(())
        self._widest = widest
        self.clicked.connect(self._begin)

    def bind(self, hero: Hero, blocked: Text) -> None:
        self._who, self._mark = hero.id, hero.conditions[self._condition]
        name = words(hero.rule_of(self._condition).name)
        self.setEnabled(not blocked)
        self.explain(blocked or (tr("Click to mark it") if self._mark is Mark.CLEAR else MARK_NAMES[self._mark]))
        if (spoken := f"{name}: {words(MARK_NAMES[self._mark])}") != self.accessibleName():
            self._name = Prose([span(name, Type.SMALL)], centred=True)
            self.reword(spoken)

    def _begin(self) -> None:
        if self._mark is Mark.CLEAR:
            self._controller.begin(mark_condition(who=self._who, named=self._condition))
            return
        menu = menu_under(self)
        add_move(menu, self._controller, tr("Clear it"), clear_condition(who=self._who, condition=self._condition))
        add_move(menu, self._controller, tr("Lock it"), lock_condition(who=self._who, condition=self._condition))
        add_move(menu, self._controller, tr("Mark another…"), mark_condition(who=self._who))
        show_under(menu, self)

    def _stacked(self, width: int) -> bool:
        return width < self.sizeHint().width()

    def sizeHint(self) -> QSize:
        name = self._name.size()
        return QSize(max(name.width(), self._widest) + em(1.5), name.height() + gap(0.7))

    def heightForWidth(self, width: int) -> int:
        return self._name.height(width) + (em(1.1) if self._stacked(width) else 0) + gap(0.7)

    def paint(self, painter: QPainter) -> None:
        if self.highlighted:
            draw_frame(painter, self.rect(), Ink.HOVER, None)
        pip, size, name = MARK_PIPS[self._mark], em(1.05), self._name.size()
        if self._stacked(self.width()):
            draw_pip(painter, pip, (self.width() - size) / 2, gap(0.3), size)
            self._name.draw(painter, 0, gap(0.35) + em(1.1), self.width())
        else:
            left = (self.width() - name.width() - em(1.45)) // 2
            draw_pip(painter, pip, left, (self.height() - size) / 2, size)
            self._name.draw(painter, left + em(1.45), (self.height() - name.height()) // 2, name.width())


class StatTile(Card):
    def __init__(self, controller: CampaignController, stat: Stat, widest: int) -> None:
        super().__init__()
        self._stat = stat
        self._score = ScoreButton(controller, framed=False)
        self._condition = ConditionButton(controller, CONDITION_OF[stat], widest)
        column(self._score, self._condition, spacing=0, margin=0.2, on=self).setStretch(0, 1)

    def bind(self, hero: Hero, blocked: Text, cannot_roll: Text, ignored: Collection[Condition] = ()) -> None:
        stat, name = self._stat, words(STAT_NAMES[self._stat])
        # The line keeps its place when it is blank, so that marking a Condition moves nothing on the sheet.
        hindered = tr("disadvantage") if set(hero.conditions_on(stat)) - set(ignored) else "\u00a0"
        self._score.set(name, hero.stat_text(stat), hindered, name, roll_stat(who=hero.id, stat=stat), cannot_roll)
        self._condition.bind(hero, blocked)
