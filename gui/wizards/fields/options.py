"""The fields whose options are picked or ticked."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QButtonGroup, QLayout, QLineEdit, QVBoxLayout, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, fold
from wyrdbook.domain.core.questions import Look, Option, Pick, PickMany, Write, YesNo
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.choices import AnyOf, OneOf, Tick
from wyrdbook.gui.widgets.inputs import Dropdown
from wyrdbook.gui.widgets.layouts import FlowLayout, discard, row, show_if
from wyrdbook.gui.widgets.prose import Label, small, span
from wyrdbook.gui.wizards.fields.field import Field, widest_word
from wyrdbook.gui.wizards.fields.tiles import Tile


def in_reading_order(options: Iterable[Option[Any]]) -> list[Option[Any]]:
    runs = groupby((option for option in options if not option.hidden), lambda option: option.sorted)
    return [
        option
        for alphabetical, run in runs
        for option in (sorted(run, key=lambda option: fold(words(option.label))) if alphabetical else run)
    ]


def least_option_width(question: Pick[Any] | PickMany[Any]) -> int:
    """Returns the column width at which no word of an option's heading breaks, or 0 if they are not in columns."""
    usual = {Look.COLUMNS: em(13), Look.TILES: em(11)}.get(question.look, 0)
    return usual and max(usual, widest_word((option.label for option in question.options), Type.NAME) + em(4.1))


def _holder(layout: QVBoxLayout, question: Pick[Any] | PickMany[Any]) -> QLayout:
    """Makes the layout in which a question's options stand."""
    look, count = question.look, len(question.options)
    if look is Look.TICKS:
        return layout
    if look is Look.CARDS:
        layout.setSpacing(gap(0.4))
        return layout
    width = least_option_width(question)
    most = 6 if look is Look.TILES else 4 if count == 4 else 3
    holder = FlowLayout(spacing=gap(0.4), column_width=width, most_columns=min(count, most))
    layout.addLayout(holder)
    return holder


class YesNoField(Field[YesNo]):
    shows_prompt = False

    def build(self) -> None:
        tick = Tick(self.question.prompt, self.question.help, bool(self.value))
        tick.toggled.connect(self.answer)
        self.add_option(tick)
        self.body.addWidget(tick)


class YesNoCard(YesNoField):
    """A yes or no as a card, for a page that is all about such questions."""

    def build(self) -> None:
        self.add_option(card := AnyOf())
        card.fill(self.question.prompt, self.question.help, card=True, quiet=True)
        card.setChecked(bool(self.value))
        card.toggled.connect(self.answer)
        self.body.addWidget(card)


class SeveralField(Field[PickMany[Any]]):
    def build(self) -> None:
        holder, look = _holder(self.body, self.question), self.question.look
        for option in in_reading_order(self.question.options):
            self.add_option(box := Tick("") if look is Look.TICKS else AnyOf())
            box.fill(option.label, option.detail, option.aside, card=look is Look.CARDS, quiet=True)
            box.setChecked(option.value in (self.value or ()))
            box.toggled.connect(partial(self._toggle, option))
            holder.addWidget(box)
            self._show_blank(option, box.isChecked())

    @property
    def hint(self) -> str:
        return tr("Pick at least %n option(s) to go on.", n=self.question.least)

    def _show_blank(self, option: Option[Any], ticked: bool) -> None:
        """Asks an option's blank below the options, for as long as it is ticked."""
        if option.blank and ticked:
            self.blanks.append(field := self.answering.field_for(option.blank))
            self.body.addWidget(field)
        elif old := next((field for field in self.blanks if field.question is option.blank), None):
            self.blanks.remove(old)
            discard(old)

    def _toggle(self, option: Option[Any], on: bool) -> None:
        self._show_blank(option, on)
        others = tuple(other for other in self.value or () if other != option.value)
        self.answer((*others, option.value) if on else others)


class PickField(Field[Pick[Any]]):
    """The base of the fields that pick one option, and show that option's blank."""

    @property
    def hint(self) -> str:
        return tr("Pick one to go on.")

    def pick(self, option: Option[Any], under: QWidget | None = None) -> None:
        values = self.answering.values
        if self.blanks:
            discard(shown := self.blanks.pop())
            if not (isinstance(shown.question, Write) and isinstance(option.blank, Write)):
                values.pop(shown.question.slot, None)
        if option.blank and not isinstance(option.blank, Write):
            values.pop(option.blank.slot, None)
        self.show_blank(option, under)
        self.answer(option.value)

    def show_blank(self, option: Option[Any], under: QWidget | None = None) -> None:
        if option.blank:
            self.blanks.append(field := self.answering.field_for(option.blank))
            field.setContentsMargins(gap(2) if under else 0, gap(0.15), 0, gap(0.3))
            self.body.insertWidget(self.body.indexOf(under) + 1 if under else -1, field)

    def focus_blank(self) -> None:
        for field in self.blanks:
            show_if(field, True)
            if control := field.first_control():
                control.setFocus()

    def pick_by_digit(self, index: int) -> None:
        super().pick_by_digit(index)
        self.focus_blank()


class OneOfField(PickField):
    """Chips, cards or columns."""

    def build(self) -> None:
        question = self.question
        holder, group = _holder(self.body, question), QButtonGroup(self)
        card, serif = question.look is not Look.CHIPS, any(option.detail for option in question.options)
        for option in in_reading_order(question.options):
            self.add_option(choice := OneOf())
            choice.fill(
                option.label,
                option.detail,
                option.aside,
                option.odds,
                card=card,
                serif=serif,
                quiet=question.look is Look.CARDS,
            )
            group.addButton(choice)
            holder.addWidget(choice)
            under = choice if question.look is Look.CARDS else None
            if option is question.option(self.value):
                choice.setChecked(True)
                self.show_blank(option, under)
            choice.toggled.connect(partial(self._toggled, option, under))
            choice.pointed.connect(self.focus_blank)
        if question.follows:
            self._followed = self._suggestion()
            self.answering.changed.connect(self._follow)

    def _suggestion(self) -> Any:
        assert self.question.follows
        return self.question.follows(self.answering.values) or self.question.initial

    def _follow(self) -> None:
        before, self._followed = self._followed, self._suggestion()
        if self.value == before != self._followed:
            shown = [option.value for option in in_reading_order(self.question.options)]
            self.options[shown.index(self._followed)].setChecked(True)

    def _toggled(self, option: Option[Any], under: QWidget | None, on: bool) -> None:
        if on:
            self.pick(option, under)


class SoleOptionField(PickField):
    """States the only possible answer in place of asking for it, and asks its blank."""

    shows_prompt = False

    def build(self) -> None:
        question = self.question
        if option := question.option(self.value):
            self.body.addWidget(Label(small(question.prompt), span(option.label, Type.STRONG), small(option.aside)))
            if option.detail:
                self.body.addWidget(Label(small(option.detail)))
            self.show_blank(option)


class ListField(PickField):
    def build(self) -> None:
        dropdown, options = Dropdown(self.name), in_reading_order(self.question.options)
        dropdown.addItems([words(dotted(option.label, option.aside)) for option in options])
        current = self.question.option(self.value)
        dropdown.setCurrentIndex(options.index(current) if current and current in options else -1)
        dropdown.currentIndexChanged.connect(lambda index: self.pick(options[index]))
        if self.shows_prompt:
            self.body.addWidget(dropdown)
        else:
            self.body.addLayout(line := row(prompt := Label(small(self.name)), dropdown, grow=1))
            line.setAlignment(prompt, Qt.AlignmentFlag.AlignVCenter)
        self._dropdown, self._listed = dropdown, options
        if current:
            self.show_blank(current)
        if self.question.settled_by:
            self.answering.changed.connect(self._show_settled)
            self._show_settled()

    def _show_settled(self) -> None:
        """Shows the answer that others decide. The one that was picked comes back when they no longer do."""
        assert self.question.settled_by
        settled = self.question.settled_by(self.answering.values)
        shown = self.question.option(self.value if settled is None else settled)
        with QSignalBlocker(self._dropdown):
            self._dropdown.setCurrentIndex(self._listed.index(shown) if shown and shown in self._listed else -1)
        self._dropdown.setEnabled(settled is None)


class LineField(ListField):
    shows_prompt = False


class TilesField(Field[Pick[Any]]):
    def build(self) -> None:
        holder, group = _holder(self.body, self.question), QButtonGroup(self)
        self._tiles = [Tile(option, group) for option in self.question.options]
        for tile, option in zip(self._tiles, self.question.options, strict=True):
            self.add_option(tile.head)
            holder.addWidget(tile)
            if option is self.question.option(self.value):
                tile.choose(self.answering.values.get(option.blank.slot) if option.blank else None)
            tile.picked.connect(partial(self._picked, option))
            tile.pointed.connect(self._focus_writing)

    @property
    def hint(self) -> str:
        return tr("Pick one to go on.")

    def _picked(self, option: Option[Any], answer: object) -> None:
        if option.blank:
            self.answering.values[option.blank.slot] = answer
        self.answer(option.value)

    def _focus_writing(self) -> None:
        if (form := self.parentWidget()) and (edit := form.findChild(QLineEdit)):
            edit.setFocus()

    def pick_by_digit(self, index: int) -> None:
        self._tiles[index].choose_next()
        self._tiles[index].head.setFocus()
