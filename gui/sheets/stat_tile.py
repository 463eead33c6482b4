"""A stat with its Condition: a click rolls the one, or marks the other."""

from wyrdbook.domain.dungeon_world.conditions import clear_condition, lock_condition, mark_condition
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.rolling import roll_stat
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, MARK_NAMES, STAT_NAMES, Condition, Mark, Stat
from wyrdbook.domain.language import tr, words
from wyrdbook.domain.messages import Text
from wyrdbook.domain.table import Table
from wyrdbook.gui.sheets.parts import ScoreButton
from wyrdbook.gui.theme import Type
from wyrdbook.gui.widgets.buttons import Style
from wyrdbook.gui.widgets.layouts import Card, column
from wyrdbook.gui.widgets.move_button import MoveButton, add_move, menu_under, show_under
from wyrdbook.gui.widgets.prose import span
from wyrdbook.gui.widgets.shapes import MARK_PIPS

CONDITION_OF = {rule.stat: condition for condition, rule in CONDITIONS.items()}


class ConditionButton(MoveButton):
    def __init__(self, table: Table, condition: Condition) -> None:
        super().__init__(table, style=Style.QUIET)
        self._condition = condition
        self._who, self._mark = 0, Mark.CLEAR

    def bind(self, hero: Hero, blocked: Text) -> None:
        self._who, self._mark = hero.id, hero.conditions[self._condition]
        name = hero.rule_of(self._condition).name
        self.set(span(name, Type.SMALL), pip=MARK_PIPS[self._mark])
        self.setAccessibleName(f"{words(name)}: {words(MARK_NAMES[self._mark])}")
        hint = tr("Click to mark it") if self._mark is Mark.CLEAR else MARK_NAMES[self._mark]
        self.aim(mark_condition(hero.id, self._condition), hint, blocked=blocked)

    def begin(self) -> None:
        if self._mark is Mark.CLEAR:
            super().begin()
            return
        menu = menu_under(self)
        add_move(menu, self.table, tr("Clear it"), clear_condition(self._who, self._condition))
        add_move(menu, self.table, tr("Lock it"), lock_condition(self._who, self._condition))
        add_move(menu, self.table, tr("Mark another…"), mark_condition(self._who))
        show_under(menu, self)


class StatTile(Card):
    def __init__(self, table: Table, stat: Stat) -> None:
        super().__init__()
        self._stat = stat
        self._score = ScoreButton(table, framed=False)
        self._condition = ConditionButton(table, CONDITION_OF[stat])
        column(self._score, self._condition, spacing=0, margin=0.2, on=self).setStretch(0, 1)

    def bind(self, hero: Hero, blocked: Text, cannot_roll: Text) -> None:
        stat, name = self._stat, words(STAT_NAMES[self._stat])
        hindered = tr("disadvantage") if hero.conditions_on(stat) else ""
        self._score.set(name, hero.stat_text(stat), hindered, name, roll_stat(hero.id, stat), cannot_roll)
        self._condition.bind(hero, blocked)
