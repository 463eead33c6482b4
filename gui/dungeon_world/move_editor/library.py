"""All of a campaign's own Moves in one list, with import and export."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules, write_moves
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, MoveText
from wyrdbook.domain.dungeon_world.move_wording import roll_name
from wyrdbook.domain.dungeon_world.own_moves.books import differing_rules
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import add_moves, remove_move
from wyrdbook.domain.dungeon_world.own_moves.own_rules import set_own_rules
from wyrdbook.domain.dungeon_world.own_moves.owners import all_own_moves, move_number, move_owners, moves_held_by
from wyrdbook.domain.exchange.import_result import listed
from wyrdbook.gui.choosers import ExportChooser, OpenChooser, documents_folder
from wyrdbook.gui.dungeon_world.move_editor.editor import edit_move, owner_choice
from wyrdbook.gui.editors.editor import CampaignDialog, confirm_removal
from wyrdbook.gui.editors.fields import captioned
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.prose import label

MOVE_FILES = msg("Wyrdbook Moves (*.json)")


class OwnedMove(NamedTuple):
    who: int
    place: int
    move: MoveText


class MoveLibrary(CampaignDialog):
    def __init__(self, parent: QWidget | None, controller: CampaignController, who: int) -> None:
        super().__init__(parent, controller, tr("Own Moves"), width=44, height=42)
        self._shelf: list[OwnedMove] = []
        self.moves = QListWidget()
        self.moves.setAlternatingRowColors(True)
        self.moves.setAccessibleName(tr("Own Moves"))
        self.moves.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.moves.setWordWrap(True)
        self.moves.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.moves.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.empty = label(
            tr("There are no own Moves yet. Write one, paste one from your book, or import a file."), ink=Ink.MUTED
        )
        self.owner = owner_choice(controller.on_show, who)
        self.new = button(tr("New Move…"), self._new)
        self.edit = button(tr("Edit…"), self._edit)
        self.remove = button(tr("Remove"), self._ask_to_remove)
        self.bring = button(tr("Import…"), self._choose_source)
        self.send = button("", self._choose_destination)
        self.body.addLayout(flow(self.new, self.edit, self.remove, self.bring, self.send))
        self.body.addWidget(self.empty)
        self.body.addWidget(self.moves, 1)
        self.body.addWidget(captioned(tr("Who gets new and imported Moves"), self.owner))
        self.add_button(tr("Close"), self.reject)
        self.moves.itemSelectionChanged.connect(self._enable_tools)
        self.moves.activated.connect(self._edit)
        controller.changed.connect(self._list_moves)
        self._list_moves()

    def import_from(self, file: Path) -> None:
        with self.reporting():
            known = self.controller.campaign.dw2.book
            moves, rules = read_moves_and_rules(file, known, all_own_moves(self.controller.campaign))
            news = []
            if rules:
                self.controller.perform(set_own_rules(rules=rules))
                news.append(tr("The file's classes, Paths and items were added to the group's own rules."))
                if replaced := differing_rules(known, rules):
                    news.append(tr("These were replaced by the file's: {names}.", names=listed(replaced)))
            # Importing a file again doubles none of its Moves.
            held = moves_held_by(self.controller.campaign, self.owner.currentData())
            if moves:
                moves = tuple(move for move in moves if move not in held)
                self.controller.perform(add_moves(moves, self.owner.currentData()))
                news.append(tr("Added %n Move(s).", n=len(moves)))
            self.say(" ".join(news))

    def export_to(self, file: Path) -> None:
        moves = [shelved.move for shelved in self._selected() or self._shelf]
        with self.reporting():
            write_moves(file, moves)
            self.say(tr("Wrote %n Move(s) to “{file}”.", n=len(moves), file=file.name))

    def _selected(self) -> list[OwnedMove]:
        return [self._shelf[row] for row in sorted(index.row() for index in self.moves.selectedIndexes())]

    def _list_moves(self) -> None:
        """Fills the list, and selects the Move that was just written or changed."""
        before, kept = self._shelf, self._selected()
        self.moves.clear()
        self._shelf = []
        for who, name, moves in move_owners(self.controller.on_show):
            for place, move in enumerate(moves):
                self._shelf.append(OwnedMove(who, place, move))
                self.moves.addItem(f"{move.name}\n{words(dotted(name, MOVE_KIND_NAMES[move.kind], roll_name(move)))}")
        known = {(old.who, old.move.name) for old in before}
        fresh = {(new.who, new.move.name) for new in self._shelf} - known if before else set()
        wanted = fresh or {(old.who, old.move.name) for old in kept}
        for row, shelved in enumerate(self._shelf):
            if (shelved.who, shelved.move.name) in wanted:
                self.moves.item(row).setSelected(True)
                self.moves.scrollToItem(self.moves.item(row))
        self.empty.setVisible(not self._shelf)
        self._enable_tools()

    def _enable_tools(self) -> None:
        count = len(self.moves.selectedIndexes())
        self.edit.setEnabled(count == 1)
        self.remove.setEnabled(count == 1)
        self.send.setEnabled(bool(self._shelf))
        self.send.setText(tr("Export selected…") if count else tr("Export all…"))

    def _new(self) -> None:
        edit_move(self, self.controller, self.owner.currentData())

    def _edit(self) -> None:
        for who, place, _ in self._selected()[:1]:
            edit_move(self, self.controller, who, place)

    def _ask_to_remove(self) -> None:
        (shelved,) = self._selected()
        confirm_removal(self, shelved.move.name, partial(self._remove, shelved.who, shelved.move.name))

    def _remove(self, who: int, name: str) -> None:
        with self.reporting():
            if number := move_number(self.controller.campaign, who, name):
                self.controller.perform(remove_move(number, who))

    def _choose_source(self) -> None:
        OpenChooser(self, tr("Import Moves"), documents_folder(), words(MOVE_FILES)).ask(self.import_from)

    def _choose_destination(self) -> None:
        ExportChooser(self, tr("Export Moves"), tr("Own Moves"), "json").ask(self.export_to)


def show_moves(parent: QWidget | None, controller: CampaignController, who: int = NOBODY) -> MoveLibrary:
    """Opens the list of own Moves. `who` is the suggested owner of new and imported ones."""
    library = MoveLibrary(parent, controller, who)
    library.open()
    return library
