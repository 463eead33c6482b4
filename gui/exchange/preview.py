"""What an import will bring, shown before it changes anything."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView, QWidget

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import Text, dotted, msg, spaced
from wyrdbook.domain.core.roll_table import PHENOMENA, RollTable
from wyrdbook.domain.exchange.conflicts import resolve_conflicts
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, listed
from wyrdbook.domain.exchange.merging.returning import ReturningSheet
from wyrdbook.domain.exchange.tables.grid import Grid
from wyrdbook.domain.exchange.tables.rows import read_grid
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.shared.roll_tables import own_table
from wyrdbook.domain.shared.updating import SheetUpdate
from wyrdbook.gui.editors.editor import CampaignDialog
from wyrdbook.gui.editors.fields import Selector, captioned, side_by_side
from wyrdbook.gui.editors.row_model import ROLES, Index, RowModel
from wyrdbook.gui.editors.row_view import RowView
from wyrdbook.gui.exchange.layout_form import LayoutForm
from wyrdbook.gui.exchange.merge_table import MergeDialog
from wyrdbook.gui.exchange.portraits_and_files import store_portraits
from wyrdbook.gui.exchange.warning_card import warning_card
from wyrdbook.gui.games import UIS
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import column, discard
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.stepper import Stepper


def _import_line(character: AnyCharacter) -> Text:
    return UIS[character.game].import_line(character) or game_of(character).name


def _update_note(sheet: ReturningSheet) -> Text:
    changes = msg("%n difference(s) to look over.", n=len(sheet.rows)) if sheet.rows else msg("Nothing differs.")
    return spaced(msg("Here already, as {name}.", name=sheet.character.name), changes)


def _size(table: RollTable) -> Text:
    return dotted(table.formula, msg("%n row(s)", n=len(table.rows)))


class _ShownRows(RowModel):
    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) & ~Qt.ItemFlag.ItemIsEditable

    def show(self, table: RollTable) -> None:
        self.beginResetModel()
        self.rows = list(table.rows)
        self.endResetModel()


class _ShownRowView(RowView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leaves Enter to the dialog, as there is nothing to edit."""
        QTableView.keyPressEvent(self, event)


class ImportPreview(CampaignDialog):
    def __init__(
        self, parent: QWidget, controller: CampaignController, result: ImportResult, here: Mapping[int, ReturningSheet]
    ) -> None:
        """`here` holds the characters whom the campaign has already, by their places in the file."""
        super().__init__(parent, controller, msg("Import", hint="step"), width=46, height=48 if result.tables else 0)
        self.imported = result = resolve_conflicts(result, controller.campaign, here)
        self.characters, self.tables = list(result.characters), list(result.tables)
        self.character_ticks = [
            Tick(
                one.name,
                _update_note(here[place]) if place in here else _import_line(one),
                checked=True,
            )
            for place, one in enumerate(result.characters)
        ]
        self.table_ticks = [Tick(one.name, _size(one), checked=True) for one in result.tables]
        for place, tick in enumerate((*self.character_ticks, *self.table_ticks)):
            self.body.addWidget(tick)
            tick.toggled.connect(self._enable_import)
            if place < len(self.characters) and place not in here:
                self._offer_roles(place)
        self._cards = warning_card(result)
        self._warnings = column(*self._cards)
        self._unreadable: dict[int, Text] = {}
        """Why a table can't be read with the layout that the player gave it, by the table's index."""
        if self.tables:
            self._add_table_form()
        else:
            self.body.addLayout(self._warnings)
            self.body.addStretch()
        self.add_button(tr("Cancel"), self.reject)
        if here:
            self.add_button(tr("Add as a copy"), lambda: self._import({}))
        usual = tr("Update") if here else tr("Import", hint="button")
        self.import_button = self.add_button(usual, lambda: self._import(here), primary=True)
        self._enable_import()
        self.import_button.setFocus()

    def _offer_roles(self, place: int) -> None:
        one = self.characters[place]
        if roles := exchange_of(one.game).roles(one).values():
            names, cast = zip(*roles, strict=True)
            role = Selector(tr("Role: {name}", name=one.name), enumerate(names), cast.index(one))
            role.currentIndexChanged.connect(partial(self._take_role, place, cast))
            self.body.addWidget(role)

    def _take_role(self, place: int, cast: Sequence[AnyCharacter], index: int) -> None:
        self.characters[place] = one = cast[index]
        self.character_ticks[place].fill(one.name, _import_line(one))
        self.character_ticks[place].reword(one.name)

    def _add_table_form(self) -> None:
        self.shown = Selector("", enumerate(one.name for one in self.tables), 0)
        self.name = line_edit("")
        self.role = Selector("", ROLES.items(), "")
        self.perils_from = Stepper(tr("Perils from"), 0, -MAX_TALLY, MAX_TALLY)
        self._threshold = captioned(tr("Perils from"), self.perils_from)
        self._displaced = label(kind=Type.SMALL, ink=Ink.MIXED)
        self._rows = _ShownRows((), self)
        chooser = captioned(tr("Table to look at"), self.shown)
        self.body.addWidget(chooser)
        chooser.setVisible(len(self.tables) > 1)
        fields = captioned(tr("Name", hint="of a thing"), self.name), captioned(tr("How it is used"), self.role)
        self.body.addLayout(side_by_side(*fields))
        self.body.addWidget(self._threshold)
        self.body.addWidget(self._displaced)
        self.layout_forms: dict[int, LayoutForm] = {}
        self._readings: dict[int, ImportResult] = {}
        self._layouts = column()
        self.body.addLayout(self._layouts)
        self.body.addLayout(self._warnings)
        self.body.addWidget(_ShownRowView(self._rows), 1)
        self._show_table()
        self.shown.currentIndexChanged.connect(self._show_table)
        for signal in (self.name.textChanged, self.role.currentIndexChanged, self.perils_from.valueChanged):
            signal.connect(self._keep_table)

    def _show_table(self) -> None:
        table = self.tables[index := self.shown.currentIndex()]
        if index in self.imported.grids and index not in self.layout_forms:
            self.layout_forms[index] = form = LayoutForm(self.imported.grids[index])
            form.corrected.connect(partial(self._read_again, index))
            self._layouts.addWidget(form)
        for place, form in self.layout_forms.items():
            form.setVisible(place == index)
        self.name.setText(table.name)
        self.name.setCursorPosition(0)
        self.role.choose(table.serves_as)
        self.perils_from.setValue(table.perils_from)
        self._rows.show(replace(table, rows=()) if index in self._unreadable else table)
        self._keep_table()

    def _read_again(self, index: int, grid: Grid) -> None:
        """Replace a table and its warnings with those of a corrected layout. A name that was typed stays."""
        before = self._readings.get(index) or read_grid(self.imported.grids[index])
        try:
            self._readings[index] = after = read_grid(grid)
        except Unreadable as problem:
            self._unreadable[index] = problem.cause
        else:
            self._unreadable.pop(index, None)
            others = Counter(self.imported.warnings) - Counter(before.warnings)
            self.imported.warnings = [*after.warnings, *others.elements()]
            old, (new,) = self.tables[index], after.tables
            name = new.name if old.name == before.tables[0].name else old.name
            self.tables[index] = replace(old, name=name, formula=new.formula, rows=new.rows)
            self.table_ticks[index].fill(name, _size(new))
            self.table_ticks[index].reword(name)
        for card in self._cards:
            discard(card)
        shown = replace(self.imported, warnings=[*self._unreadable.values(), *self.imported.warnings])
        self._cards = warning_card(shown)
        for card in self._cards:
            self._warnings.addWidget(card)
            card.show()
        self._show_table()
        self._enable_import()

    def _keep_table(self) -> None:
        index, role = self.shown.currentIndex(), self.role.currentData()
        self.tables[index] = replace(
            self.tables[index], name=self.name.text(), serves_as=role, perils_from=self.perils_from.value()
        )
        self._threshold.setVisible(role == PHENOMENA)
        if rival := own_table(self.controller.campaign, role) if role else None:
            self._displaced.say(msg("“{name}” has this role now, and will become a table of its own.", name=rival.name))
        self._displaced.setVisible(rival is not None)

    def _enable_import(self) -> None:
        ticked = any(tick.isChecked() for tick in (*self.character_ticks, *self.table_ticks))
        faulty = any(self.table_ticks[index].isChecked() for index in self._unreadable)
        self.import_button.setEnabled(ticked and not faulty)

    def _import(self, here: Mapping[int, ReturningSheet]) -> None:
        ticked = [place for place, tick in enumerate(self.character_ticks) if tick.isChecked()]
        added = [self.characters[place] for place in ticked if place not in here]
        with self.reporting():
            self._review(added, [here[place] for place in ticked if place in here], [])

    def _review(self, added: list[AnyCharacter], waiting: list[ReturningSheet], updates: list[SheetUpdate]) -> None:
        """Show the table of each sheet that differs, one after another, and then import all as one step."""
        differing = [sheet for sheet in waiting if sheet.rows or sheet.remarks]
        updates = [*updates, *(sheet.update() for sheet in waiting if sheet not in differing)]
        if differing:
            first, *rest = differing
            MergeDialog(
                self, self.controller, first, lambda update: self._review(added, rest, [*updates, update])
            ).open()
            return
        tables = [table for table, tick in zip(self.tables, self.table_ticks, strict=True) if tick.isChecked()]
        store_portraits(self.controller.file, self.imported, [*added, *(update.after for update in updates)])
        self.controller.perform(bring_in(added, tables, updates))
        self.accept()


class CampaignPreview(Dialog):
    """Previews a whole campaign. `buttons` are texts with their callbacks, the primary one last."""

    def __init__(
        self, parent: QWidget, result: ImportResult, buttons: Sequence[tuple[Text, Callable[[], object]]]
    ) -> None:
        super().__init__(parent, msg("Import a campaign"), width=42)
        assert result.campaign
        campaign = result.campaign.latest
        facts = dotted(
            msg("Session {number}", number=campaign.session),
            msg("%n step(s) in the journal", n=len(result.campaign.steps)),
            msg("%n roll table(s)", n=len(result.tables)) if result.tables else None,
        )
        party = listed([character.name for character in campaign.cast])
        for line in (label(campaign.title, Type.NAME), label(party), label(facts, ink=Ink.MUTED)):
            if line.text():
                self.body.addWidget(line)
        for part in warning_card(result):
            self.body.addWidget(part)
        self.body.addStretch()
        self.add_button(tr("Cancel"), self.reject)
        for number, (text, callback) in enumerate(buttons, 1):
            made = self.add_button(text, self.accept, primary=number == len(buttons))
            made.clicked.connect(lambda _=False, callback=callback: callback())
            made.setFocus()
