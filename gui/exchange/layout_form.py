"""The controls with which a player corrects how an imported table was read."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import abridged, msg
from wyrdbook.domain.exchange.tables.grid import Column, Grid
from wyrdbook.gui.editors.fields import Selector, captioned
from wyrdbook.gui.theme import em
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.layouts import FlowLayout, column

KINDS = {
    Column.RANGE: msg("Roll or range"),
    Column.TEXT: msg("Result"),
    Column.WEIGHT: msg("Weight or chance"),
    Column.LOW: msg("Lowest roll"),
    Column.HIGH: msg("Highest roll"),
    Column.SECOND_DIE: msg("Second die of d66"),
    Column.UNUSED: msg("Leave out", hint="a column"),
}
CAPTION_LETTERS = 18


class LayoutForm(QWidget):
    corrected = Signal(object)
    """Gives the grid with its new layout."""

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self._grid = grid
        self.header = Tick(msg("The first row is a header"), abridged(grid.lines[0].text, 60), grid.header)
        self.header.toggled.connect(self._correct)
        self.columns: dict[int, Selector] = {}
        selectors = FlowLayout(column_width=em(11), most_columns=4)
        for index, kind in enumerate(grid.columns):
            if sample := next((line.cell(index) for line in grid.lines if line.cell(index)), ""):
                self.columns[index] = selector = Selector("", ((each.value, KINDS[each]) for each in KINDS), kind.value)
                selector.currentIndexChanged.connect(partial(self._pick, selector))
                selectors.addWidget(captioned(tr("Column “{name}”", name=abridged(sample, CAPTION_LETTERS)), selector))
        column(self.header, selectors, on=self)

    def _pick(self, picked: Selector, _index: int) -> None:
        """Weights and ranges can't both give the odds, so picking one turns the other into a result."""
        odds = {Column.RANGE, Column.LOW, Column.HIGH, Column.SECOND_DIE, Column.WEIGHT}
        for other in self.columns.values():
            both = {picked.currentData(), other.currentData()}
            if other is not picked and both <= odds and Column.WEIGHT in both:
                other.choose(Column.TEXT.value)
        self._correct()

    def _correct(self) -> None:
        kinds = (
            Column(self.columns[index].currentData()) if index in self.columns else Column.UNUSED
            for index in range(len(self._grid.columns))
        )
        self.corrected.emit(self._grid._replace(header=self.header.isChecked(), columns=tuple(kinds), sure=True))
