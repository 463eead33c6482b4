"""The editor for one of a group's own Moves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.entry_ids import place_of
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import msg, spaced
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.drafts.work import Words
from wyrdbook.domain.dungeon_world.exchange.move_file import OWN_KINDS
from wyrdbook.domain.dungeon_world.exchange.move_paste import read_pasted_move
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, MoveKind, MoveText
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import remove_move, save_move
from wyrdbook.domain.dungeon_world.own_moves.owners import move_owners, moves_held_by
from wyrdbook.gui.dungeon_world.move_editor.move_form import MoveForm
from wyrdbook.gui.dungeon_world.move_editor.outcome_form import DiceField
from wyrdbook.gui.editors.editor import Editor, confirm
from wyrdbook.gui.editors.fields import GrowingText, Selector, captioned, side_by_side
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import boxed, discard, row
from wyrdbook.gui.widgets.prose import label


def owner_choice(campaign: Campaign, who: int) -> Selector:
    owners = move_owners(campaign)
    able = (owner for owner in owners if owner.who in (NOBODY, who) or campaign.characters[owner.who].alive)
    return Selector("", ((owner.who, owner.name) for owner in able), who)


class _TypedMove(msgspec.Struct, frozen=True):
    move: MoveText
    who: int
    original: int
    """The id of the Move that is being edited, among those of `who`; 0 for a new one."""
    owner: int
    """Who is to have it once it is saved."""
    pasted: str


class MoveEditor(Editor):
    draft_kind = "move"

    def __init__(
        self,
        parent: QWidget | None,
        controller: CampaignController,
        who: int,
        index: int | None,
        resumed: _TypedMove | None = None,
    ) -> None:
        self._who = who
        self._original = None if index is None else moves_held_by(controller.campaign, who)[index]
        title = tr("Edit the Move") if self._original else tr("New Move")
        super().__init__(parent, controller, title, removable=self._original.name if self._original else None)
        move = self._original or MoveText(name="", kind=MoveKind.CLASS if who else MoveKind.HOUSE)
        move, pasted = (resumed.move, resumed.pasted) if resumed else (move, "")
        self.book = GrowingText("", pasted, placeholder=tr("Paste here, and the form fills itself"), most_lines=6)
        self.fill = button(tr("Fill in the form"), self._read_book)
        self.doubts = label(ink=Ink.MIXED)
        self.name = line_edit("", move.name)
        self.kind = Selector("", ((kind.value, MOVE_KIND_NAMES[kind]) for kind in OWN_KINDS), move.kind.value)
        self.owner = owner_choice(controller.on_show, who)
        self.owner.choose(resumed.owner if resumed else who)
        self.form = MoveForm(move)
        # What pasting may replace without asking: a form with no rule in it yet, or what the last paste gave.
        bare = MoveText(name=move.name, kind=move.kind, dice=move.dice)
        self._expendable, self._pasted_name = bare, ""
        self._lay_out()
        self.book.pasted.connect(self._read_book)
        self.book.textChanged.connect(self._show_fill)
        self._show_fill()
        self.begin(self.name if self.form.value != bare else self.book, resumed=resumed is not None)

    def typed(self) -> _TypedMove:
        original = self._original.entry_id if self._original else 0
        return _TypedMove(self._move(), self._who, original, self.owner.currentData(), self.book.value)

    def written(self) -> Iterator[Words]:
        yield Words(self.name.accessibleName(), self.name.text())
        for field in (*self.form.findChildren(GrowingText), self.book):
            yield Words(field.accessibleName(), field.value)

    def saving(self) -> Intent:
        if not self.name.text().strip():
            self.point_at(self.name)
        for field in self.form.findChildren(DiceField):
            if field.isVisibleTo(self) and (fault := field.fault):
                self.point_at(field)
                field.setCursorPosition(fault.position)
                raise bad_input(msg("“{dice}” can't be rolled. {cause}", dice=field.value[:40], cause=fault.reason))
        return save_move(self._move(), self._who, self._number(), self.owner.currentData())

    def removing(self) -> Intent | None:
        number = self._number()
        return remove_move(number, self._who) if number else None

    def _move(self) -> MoveText:
        return replace(self.form.value, name=self.name.text(), kind=MoveKind(self.kind.currentData()))

    def _number(self) -> int | None:
        """Finds the Move's place in its list, which may have changed while the editor was open."""
        return place_of(self._original, moves_held_by(self.controller.campaign, self._who))

    def _lay_out(self) -> None:
        self.body.addWidget(captioned(tr("The Move's text from your book, if you have it"), self.book))
        self._reading = boxed(row(self.doubts, self.fill, grow=0))
        self.body.addWidget(self._reading)
        self.body.addWidget(captioned(tr("Name", hint="of a thing"), self.name))
        self.body.addLayout(
            side_by_side(captioned(tr("Kind of Move"), self.kind), captioned(tr("Who has it"), self.owner))
        )
        self.body.addWidget(self.form)
        self.body.addStretch(1)

    def _show_fill(self) -> None:
        self._reading.setVisible(bool(self.book.value))

    def _read_book(self) -> None:
        try:
            move, doubts = read_pasted_move(self.book.value)
        except Refusal as refusal:
            self.doubts.setText(words(refusal.reason))
            return
        advice = words(spaced(msg("Check the form against the book."), *doubts))
        take = partial(self._take, move, advice)
        if self.form.value == self._expendable:
            take()
        else:
            question = tr("Replace what is in the form with the pasted Move?")
            confirm(self, question, {tr("Replace"): take})

    def _take(self, move: MoveText, advice: str) -> None:
        if move.name and self.name.text().strip() in ("", self._pasted_name):
            self.name.setText(move.name)
            self._pasted_name = move.name
        old, self.form = self.form, MoveForm(move)
        self.body.replaceWidget(old, self.form)
        discard(old)
        self._expendable = self.form.value
        self.doubts.setText(advice)


def edit_move(parent: QWidget | None, controller: CampaignController, who: int, index: int | None = None) -> MoveEditor:
    """Opens the editor on the Move at `index` (from 0) of `who`, or of the party for NOBODY. None starts a new one."""
    editor = MoveEditor(parent, controller, who, index)
    editor.open()
    return editor


def reopen_move(controller: CampaignController, form: dict[str, Any]) -> Callable[[QWidget], None]:
    """Returns a function that opens the editor on a draft. A Move that was removed meanwhile becomes a new one."""
    typed, campaign = msgspec.convert(form, _TypedMove), controller.campaign
    who = typed.who if any(owner.who == typed.who for owner in move_owners(campaign)) else NOBODY
    index = next((at for at, one in enumerate(moves_held_by(campaign, who)) if one.entry_id == typed.original), None)
    return lambda window: MoveEditor(window, controller, who, index, resumed=typed).open()
