"""The few mechanics that the editor offers: a limit, a pool, and a change to another Move. The rest are kept."""

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.dungeon_world.class_moves.own_mechanics import Simple, simple_part, with_simple_part
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Mechanics, Period
from wyrdbook.domain.dungeon_world.class_moves.wording import LIMIT_NAMES
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES, worded
from wyrdbook.gui.editors.fields import Selector, captioned, side_by_side
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.stepper import Stepper


class MechanicsForm(QWidget):
    def __init__(self, mechanics: Mechanics | None) -> None:
        super().__init__()
        self._mechanics, old = mechanics, simple_part(mechanics)
        self.limit = Selector("", (("", tr("no limit")), *LIMIT_NAMES.items()), old.limit or "")
        self.pool, self.cap = line_edit("", old.pool), Stepper("", old.cap, 1, 99)
        moves = ((key, worded(move, move.name)) for key, move in CORE_MOVES.items())
        self.changes = Selector("", (("", "—"), *moves), old.changes)
        gifts = ((0, tr("Advantage")), *((bonus, f"+{bonus}") for bonus in (1, 2, 3)))
        self.bonus = Selector("", gifts, old.bonus)
        column(
            captioned(tr("How often"), self.limit),
            side_by_side(captioned(tr("A pool that it keeps"), self.pool), captioned(tr("Its boxes"), self.cap)),
            side_by_side(captioned(tr("It can help with"), self.changes), captioned(tr("By giving"), self.bonus)),
            spacing=0.7,
            on=self,
        )

    @property
    def value(self) -> Mechanics | None:
        limit, changes = self.limit.currentData(), self.changes.currentData()
        pool = self.pool.text().strip()
        simple = Simple(Period(limit) if limit else None, pool, self.cap.value(), changes, self.bonus.currentData())
        return with_simple_part(self._mechanics, simple)
