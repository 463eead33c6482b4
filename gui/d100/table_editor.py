"""The editor for one of a group's roll tables."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.entry_ids import place_of
from wyrdbook.domain.core.game import table_roles
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.limits import MAX_TABLE_ROWS, MAX_TALLY, unused_name
from wyrdbook.domain.core.messages import Message, Text, join, msg, spaced
from wyrdbook.domain.core.roll_table import PHENOMENA, RollTable, Row
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.d100.table_rows.wording import effects_in_brief
from wyrdbook.domain.dice.notation import NotationError, parse
from wyrdbook.domain.drafts.work import Words
from wyrdbook.domain.exchange.import_result import ImportResult, listed
from wyrdbook.domain.exchange.tables.coverage import ReadRow, add_table
from wyrdbook.domain.exchange.tables.ranges import Span
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES, own_table, remove_table, save_table
from wyrdbook.gui.d100.row_effects_dialog import RowEffectsDialog
from wyrdbook.gui.editors.editor import Editor, confirm
from wyrdbook.gui.editors.fields import Selector, captioned, side_by_side
from wyrdbook.gui.editors.row_model import EFFECTS, HIGH, LOW, ROLES, TEXT, RowModelWithEffects
from wyrdbook.gui.editors.row_view import RowView
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.stepper import Stepper

CHECK_DELAY_MS = 120


def _copy_of_ours(campaign: Campaign, role: str) -> RollTable:
    ours = built_in_tables()[role]
    name = unused_name(words(MAGIC_TABLES[role]), {table.name for table in campaign.tables})
    return replace(ours, name=name, rows=tuple(map(_translated, ours.rows)), serves_as=role)


def _translated(row: Row) -> Row:
    if row.effects and (old := row.effects.effect):
        effect = replace(old, name=words(Message(old.name)), situation=old.situation and words(Message(old.situation)))
        row = replace(row, effects=replace(row.effects, effect=effect))
    if row.effects and (kept := row.effects.reminder):
        row = replace(row, effects=replace(row.effects, reminder=replace(kept, name=words(Message(kept.name)))))
    return replace(row, text=words(Message(row.text)))


def _range_warnings(table: RollTable) -> list[Text]:
    try:
        formula = parse(table.formula)
    except NotationError as error:
        return [join([msg("What is rolled"), error.reason], ": ")]
    if not formula.dice:
        return [msg("There are no dice in it.")]
    if backward := [row.span for row in table.rows if row.low > row.high]:
        return [msg("A range must not end before it starts: {ranges}.", ranges=listed(backward))]
    result = ImportResult()
    if table.rows:
        # Only the ranges are checked: a row still waiting for its text is no fault yet.
        add_table(result, "", table.formula, [ReadRow("", Span(row.low, row.high), "…") for row in table.rows])
    return result.warnings


class _TypedTable(msgspec.Struct, frozen=True):
    table: RollTable
    original: int
    """The id of the table that is being edited; 0 for a new one."""


class TableEditor(Editor):
    draft_kind = "table"

    def __init__(
        self,
        parent: QWidget | None,
        controller: CampaignController,
        index: int | None,
        copy_of: str,
        resumed: RollTable | None = None,
    ) -> None:
        self._original = None if index is None else controller.campaign.tables[index]
        title = tr("Edit the table") if self._original or copy_of else tr("New table")
        super().__init__(parent, controller, title, removable=self._original.name if self._original else None)
        blank = RollTable(name="", formula="1d6", rows=tuple(Row(low=n, high=n, text="") for n in range(1, 7)))
        start = resumed or self._original or (_copy_of_ours(controller.campaign, copy_of) if copy_of else blank)
        self.name = line_edit("", start.name)
        self.formula = line_edit("", start.formula)
        self.role = Selector("", (ROLES | table_roles()).items(), start.serves_as)
        self.perils_from = Stepper(tr("Perils from"), start.perils_from, -MAX_TALLY, MAX_TALLY)
        self.model = RowModelWithEffects(start.rows, self, effects_in_brief)
        self.view = RowView(self.model)
        self.add = button(tr("Add a row"), self._add_row, icon="plus")
        self.drop = button(tr("Remove rows"), self._ask_to_drop_rows)
        self.effects = button(tr("The row's effects…"), self._edit_effects)
        self.view.effects_wanted.connect(self._edit_effects)
        self.warnings = label(ink=Ink.MIXED)
        self._lay_out()
        self._checking = QTimer(self, singleShot=True, interval=CHECK_DELAY_MS)
        self._checking.timeout.connect(self._check)
        self.model.dataChanged.connect(self._cell_changed)
        for signal in (
            self.formula.textChanged,
            self.role.currentIndexChanged,
            self.model.rowsInserted,
            self.model.modelReset,
        ):
            signal.connect(self._check_soon)
        self.view.selectionModel().selectionChanged.connect(self._enable_tools)
        self._check()
        self.begin(self.view if start.name else self.name, resumed=resumed is not None)

    def typed(self) -> _TypedTable:
        return _TypedTable(self._roll_table(), self._original.entry_id if self._original else 0)

    def written(self) -> list[Words]:
        rows = "\n".join(f"{row.span} {row.text}" for row in self.model.rows if row.text)
        fields = (Words(field.accessibleName(), field.text()) for field in (self.name, self.formula))
        return [*fields, Words(tr("Rows"), rows)]

    def _roll_table(self) -> RollTable:
        return RollTable(
            name=self.name.text(),
            formula=self.formula.text().strip(),
            rows=tuple(self.model.rows),
            serves_as=self.role.currentData(),
            perils_from=self.perils_from.value(),
        )

    def saving(self) -> Intent:
        if not self.name.text().strip():
            self.point_at(self.name)
        elif (backward := next((n for n, row in enumerate(self.model.rows) if row.low > row.high), None)) is not None:
            self.view.setCurrentIndex(self.model.index(backward, HIGH))
            self.point_at(self.view)
        return save_table(self._roll_table(), self._number())

    def removing(self) -> Intent | None:
        number = self._number()
        return remove_table(number) if number else None

    def _number(self) -> int | None:
        return place_of(self._original, self.controller.campaign.tables)

    def _lay_out(self) -> None:
        self._threshold = captioned(tr("Perils from"), self.perils_from)
        name, formula = (
            captioned(tr("Name", hint="of a thing"), self.name),
            captioned(tr("What is rolled"), self.formula),
        )
        self.body.addLayout(side_by_side(name, formula))
        self.body.addLayout(side_by_side(captioned(tr("How it is used"), self.role), self._threshold))
        self.body.addLayout(flow(self.add, self.drop, self.effects))
        self.body.addWidget(self.view, 1)
        self.notices.insertWidget(0, self.warnings)

    def _cell_changed(self, cell: QModelIndex) -> None:
        if cell.column() in (LOW, HIGH):
            self._check_soon()

    def _check_soon(self) -> None:
        self._checking.start()

    def _check(self) -> None:
        typed = self._roll_table()
        warnings = _range_warnings(typed)
        rival = own_table(self.controller.campaign, typed.serves_as) if typed.serves_as else None
        if rival and not (self._original and rival.name == self._original.name):
            warnings.append(msg("“{name}” has this role now, and will become a table of its own.", name=rival.name))
        self.warnings.say(spaced(*warnings))
        self._threshold.setVisible(typed.serves_as == PHENOMENA)
        self._enable_tools()

    def _enable_tools(self) -> None:
        self.add.setEnabled(len(self.model.rows) < MAX_TABLE_ROWS)
        self.drop.setEnabled(self.view.selectionModel().hasSelection())
        self.effects.setEnabled(len(self.view.selected_rows()) == 1)

    def _edit_effects(self) -> None:
        cell = self.view.currentIndex().siblingAtColumn(EFFECTS)
        if cell.isValid():
            RowEffectsDialog(self, self.model.rows[cell.row()], partial(self.model.setData, cell)).open()

    def _add_row(self) -> None:
        cell = self.model.add_after(max(self.view.selected_rows(), default=len(self.model.rows) - 1))
        self.view.setCurrentIndex(cell)
        self.point_at(self.view)
        self.view.edit(cell)

    def _ask_to_drop_rows(self) -> None:
        rows = self.view.selected_rows()
        drop = partial(self._drop_rows, rows)
        if any(self.model.rows[row].text for row in rows):
            question = tr("Remove %n row(s) with the text?", n=len(rows))
            confirm(self, question, {tr("Remove"): drop})
        else:
            drop()

    def _drop_rows(self, rows: set[int]) -> None:
        self.model.remove(rows)
        self.view.setCurrentIndex(self.model.index(min(*rows, len(self.model.rows) - 1), TEXT))


def edit_table(
    parent: QWidget | None, controller: CampaignController, index: int | None = None, copy_of: str = ""
) -> TableEditor:
    """Opens the editor on the table at `index` (from 0), or else on a new table, which `copy_of` may start from."""
    editor = TableEditor(parent, controller, index, copy_of)
    editor.open()
    return editor


def reopen_table(controller: CampaignController, form: dict[str, Any]) -> Callable[[QWidget], None]:
    """Returns a function that opens the editor on a draft. A table that was removed meanwhile becomes a new one."""
    typed = msgspec.convert(form, _TypedTable)
    index = next((at for at, one in enumerate(controller.campaign.tables) if one.entry_id == typed.original), None)
    return lambda window: TableEditor(window, controller, index, "", typed.table).open()
