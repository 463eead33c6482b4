"""The table in which the player sees what a returning sheet changes, and picks between the two sides."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, abridged, join, msg
from wyrdbook.domain.exchange.merging.decisions import Row, RowKey, Side
from wyrdbook.domain.exchange.merging.returning import ReturningSheet
from wyrdbook.domain.shared.updating import SheetUpdate
from wyrdbook.gui.editors.editor import CampaignDialog
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column, row
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import Label, label, small, span

MOST_ROWS = 200
"""How many changes that only one side made are shown. Those that need a choice are all shown."""
_LONGEST_CELL = 300
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_COLUMNS = {Side.HERE: msg("Here"), Side.FILE: msg("In the file")}


class _Cell(OneOf):
    """One side's value. It is drawn with a round mark, which a chip lacks."""

    arrow_pressed = Signal(int, int)
    """An arrow key was pressed. It carries the step across and the step down."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            self.arrow_pressed.emit(*step)
        else:
            super().keyPressEvent(event)

    @property
    def _is_chip(self) -> bool:
        return False


def _shortened(text: Text) -> str:
    return abridged(" ".join(words(text).split()), _LONGEST_CELL)


def _line(head: QLayout, left: QWidget, right: QWidget, below: QWidget | None = None) -> QWidget:
    """Lay out one line of the table. The widths don't depend on the texts, so the columns line up."""
    pair = FlowLayout(column_width=em(3), most_columns=2)
    pair.addWidget(left)
    pair.addWidget(right)
    parts = boxed(head), boxed(column(pair, *([below] if below else []), spacing=0.4))
    line = row(*parts)
    for place, (part, share) in enumerate(zip(parts, (3, 7), strict=True)):
        policy = part.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        part.setSizePolicy(policy)
        line.setStretch(place, share)
    return boxed(line)


class MergeDialog(CampaignDialog):
    """Shows what a returning sheet changes. `take` applies the update, and `copy` adds the sheet as a new character."""

    def __init__(
        self,
        parent: QWidget,
        controller: CampaignController,
        sheet: ReturningSheet,
        take: Callable[[SheetUpdate], object],
        copy: Callable[[], object] | None = None,
        *,
        taken_back: bool = False,
        below: Sequence[QWidget] = (),
    ) -> None:
        name = sheet.character.name
        title = msg("Take a sheet back") if taken_back else msg("Import", hint="step")
        super().__init__(parent, controller, join([title, name], " — "), width=58, height=0)
        if not taken_back:
            self.heading.say(msg("{name} is here already", name=name))
        elif controller.campaign.solo:
            self.heading.say(msg("{name} is back from the GM", name=name))
        else:
            self.heading.say(msg("{name} is back from the player", name=name))
        self._sheet, self._take = sheet, take
        self._picks: dict[RowKey, Side] = {}
        self._cells: dict[RowKey, list[_Cell]] = {}
        self._open = [one for one in sheet.rows if one.suggested is None]
        self.body.addWidget(label(self._introduction(), ink=Ink.MUTED))
        self._add_table()
        for part in (*(label(remark, Type.SMALL, Ink.MUTED) for remark in sheet.remarks), *below):
            self.body.addWidget(part)
        self.body.addStretch()
        self.add_button(tr("Cancel"), self.reject)
        if copy:
            self.add_button(tr("Add as a copy"), partial(self._finish, copy))
        self._button = self.add_button(tr("Update the sheet"), self._update, primary=True)
        self._misfits = label(kind=Type.STRONG, ink=Ink.ACCENT)
        self.notices.insertWidget(0, self._misfits)
        self._show_misfits()
        (self._cells[self._open[0].key][0] if self._open else self._button).setFocus()

    def _show_misfits(self) -> None:
        text = words(join(self._sheet.misfits(self._picks), " "))
        if text and text != self._misfits.text():
            announce(self, text)
        self._misfits.say(text)
        self._misfits.setVisible(bool(text))
        self._button.setText(tr("Update anyway") if text else tr("Update the sheet"))

    def _introduction(self) -> Text:
        if not self._sheet.rows:
            return "" if self._sheet.remarks else msg("Nothing differs.")
        choose = msg("%n value(s) changed on both sides, so choose.", n=len(self._open)) if self._open else None
        if self._sheet.exact:
            return join([msg("Whatever changed on one side is kept."), choose], " ")
        choose = msg("%n value(s) changed here too, so choose.", n=len(self._open)) if self._open else None
        return join([msg("The file doesn't say which version of the sheet it began from."), choose], " ")

    def _add_table(self) -> None:
        disputed = [one for one in self._sheet.rows if one.both_changed]
        settled = [one for one in self._sheet.rows if not one.both_changed]
        lines = column(spacing=0.4)
        if self._sheet.rows:
            here, there = (label(text, Type.CAPS, Ink.MUTED) for text in _COLUMNS.values())
            lines.addWidget(_line(column(), here, there))
        for one in (*disputed, *settled[:MOST_ROWS]):
            lines.addWidget(self._row(one))
        if more := len(settled[MOST_ROWS:]):
            lines.addWidget(label(msg("and {count} more", count=more), Type.SMALL, Ink.MUTED))
        self.body.addLayout(lines)

    def _row(self, one: Row) -> QWidget:
        was = small(msg("was {value}", value=_shortened(one.was))) if one.was else small("")
        head = column(Label(span(_shortened(one.label), Type.STRONG), was), spacing=0)
        head.setContentsMargins(0, em(0.1 if one.both_changed else 0.35), 0, 0)
        warning = msg("changed on both sides") if self._sheet.exact else msg("changed here")
        warning = warning if one.suggested is None else msg("the same change on both sides")
        if one.both_changed:
            head.addWidget(label(warning, Type.SMALL, Ink.ACCENT if one.suggested is None else Ink.MUTED))
        head.addStretch()
        group, cells = QButtonGroup(self), dict[Side, _Cell]()
        for side, text in one.cells.items():
            cell = cells[side] = _Cell()
            cell.fill(shown := _shortened(msg("Both changes: {value}", value=text) if side is Side.BOTH else text))
            cell.setAccessibleName(words(join([one.label, _COLUMNS.get(side), shown], ": ")))
            cell.setAccessibleDescription(words(join([warning, was.text])) if one.both_changed else "")
            group.addButton(cell)
            cell.setChecked(side is one.suggested)
            cell.toggled.connect(partial(self._pick, one.key, side))
            cell.arrow_pressed.connect(partial(self._move, one.key, cell))
        self._cells[one.key] = list(cells.values())
        return _line(head, cells[Side.HERE], cells[Side.FILE], cells.get(Side.BOTH))

    def _move(self, key: RowKey, cell: _Cell, across: int, down: int) -> None:
        """Left and Right pick a cell of the row. Up and Down go to another row, and pick nothing."""
        keys = list(self._cells)
        cells = self._cells[keys[min(max(keys.index(key) + down, 0), len(keys) - 1)]]
        if across:
            cells[min(max(cells.index(cell) + across, 0), len(cells) - 1)].setChecked(True)
        self._focus(next((one for one in cells if one.isChecked()), cells[0]))

    def _focus(self, cell: _Cell) -> None:
        cell.setFocus()
        self.scroller.ensureWidgetVisible(cell)

    def _pick(self, key: RowKey, side: Side, picked: bool) -> None:
        if picked:
            self._picks[key] = side
            self.say("")
            self._show_misfits()

    def _update(self) -> None:
        if waiting := next((one for one in self._open if one.key not in self._picks), None):
            self.say(msg("Choose which to keep: {what}", what=_shortened(waiting.label)), Ink.ACCENT)
            self._focus(self._cells[waiting.key][0])
        else:
            self._finish(lambda: self._take(self._sheet.update(self._picks)))

    def _finish(self, callback: Callable[[], object]) -> None:
        with self.reporting():
            callback()
            self.accept()
