"""The part of the Move editor for one result: its text, its effects and its options."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.dice.notation import NotationError, parse
from wyrdbook.domain.dungeon_world.exchange.move_file import MAX_ENTRIES
from wyrdbook.domain.dungeon_world.move_text import (
    EFFECT_NAMES,
    MEASURED_EFFECTS,
    Effect,
    EffectKind,
    MoveOption,
    Outcome,
)
from wyrdbook.domain.dungeon_world.terms import STAT_SPELLINGS
from wyrdbook.gui.editors.fields import GrowingText, Selector
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, discard, row
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.stepper import Stepper
from wyrdbook.gui.widgets.surfaces import Card


class _Entry(QWidget):
    dropped = Signal()

    def drop_button(self, name: str) -> Button:
        drop = Button(name, Style.FLAT, "x", bare=True)
        drop.clicked.connect(self.dropped)
        return drop


E = TypeVar("E", bound=_Entry)


class _Entries(QWidget, Generic[E]):
    """A column of entries, with the button that adds one, which its owner places."""

    changed = Signal()

    def __init__(self, adding: str) -> None:
        super().__init__()
        self.adder = Button(adding, Style.FLAT, "plus")
        self.adder.setAccessibleName(tr("Add: {what}", what=adding))
        self.entries: list[E] = []
        self._column = column(spacing=0.3, on=self)
        self.hide()

    def add(self, entry: E) -> E:
        self.entries.append(entry)
        self._column.addWidget(entry)
        entry.dropped.connect(self._drop)
        self._settle()
        return entry

    def _drop(self) -> None:
        entry = next(entry for entry in self.entries if entry is self.sender())
        self.entries.remove(entry)
        self._column.removeWidget(entry)
        self._settle()
        self.adder.setFocus()
        discard(entry)

    def _settle(self) -> None:
        self.setVisible(bool(self.entries))
        self.adder.setEnabled(len(self.entries) < MAX_ENTRIES)
        self.changed.emit()


class EffectRow(_Entry):
    def __init__(self, effect: Effect) -> None:
        super().__init__()
        self.kind = Selector(
            tr("Effect"), ((kind.value, name) for kind, name in EFFECT_NAMES.items()), effect.kind.value
        )
        self.amount = DiceField(effect.amount)
        self.amount.setAccessibleName(tr("Amount: a number or dice"))
        self.amount.setToolTip(self.amount.accessibleName())
        self.amount.setFixedWidth(em(6))
        self.drop = self.drop_button(tr("Remove the effect"))
        row(self.kind, self.amount, self.drop, on=self, grow=0)
        self.kind.currentIndexChanged.connect(self._show_amount)
        self._show_amount()

    @property
    def value(self) -> Effect:
        kind = EffectKind(self.kind.currentData())
        return Effect(kind=kind, amount=self.amount.value) if kind in MEASURED_EFFECTS else Effect(kind=kind)

    def _show_amount(self) -> None:
        self.amount.setVisible(self.value.kind in MEASURED_EFFECTS)


class EffectList(_Entries[EffectRow]):
    def __init__(self, effects: Iterable[Effect]) -> None:
        super().__init__(tr("Effect"))
        self.adder.clicked.connect(self._add_blank)
        for effect in effects:
            self.add(EffectRow(effect))

    @property
    def value(self) -> tuple[Effect, ...]:
        return tuple(entry.value for entry in self.entries)

    def _add_blank(self) -> None:
        self.add(EffectRow(Effect(kind=EffectKind.MARK_CONDITION))).kind.setFocus()


class OptionRow(_Entry):
    def __init__(self, option: MoveOption) -> None:
        super().__init__()
        self._id = option.id
        self.text = GrowingText(tr("Option"), option.text, tr("Option"))
        self.effects = EffectList(option.effects)
        self.effects.setContentsMargins(em(2), 0, 0, em(0.3))
        self.drop = self.drop_button(tr("Remove the option"))
        column(row(label("•"), self.text, self.effects.adder, self.drop, grow=1), self.effects, spacing=0.3, on=self)

    @property
    def value(self) -> MoveOption:
        return MoveOption(text=self.text.value, id=self._id, effects=self.effects.value)


class OutcomeForm(Card):
    def __init__(self, heading: str, outcome: Outcome, ink: Ink = Ink.TEXT) -> None:
        super().__init__()
        self.heading = label(heading, Type.NAME, ink)
        self.text = GrowingText(heading, outcome.text, tr("What happens"))
        self.effects = EffectList(outcome.effects)
        self.options = _Entries[OptionRow](tr("Option"))
        self.options.adder.clicked.connect(self._add_blank_option)
        self.picks = Stepper(tr("Options to pick"), outcome.picks, 1, MAX_ENTRIES)
        self.picks.setFixedWidth(em(7.5))
        self._picking = boxed(row(label(tr("Options to pick"), Type.SMALL, Ink.MUTED), self.picks, STRETCH))
        head = row(self.heading, self.effects.adder, self.options.adder, grow=0)
        column(head, self.text, self.effects, self.options, self._picking, spacing=0.4, margin=0.8, on=self)
        for option in outcome.options:
            self.options.add(OptionRow(option))
        self.options.changed.connect(self._count_options)
        self._count_options()

    @property
    def value(self) -> Outcome:
        """The outcome as it is filled in, without the options that were left blank."""
        options = tuple(option for entry in self.options.entries if (option := entry.value).text or option.effects)
        picks = max(min(self.picks.value(), len(options)), 1)
        return Outcome(text=self.text.value, effects=self.effects.value, options=options, picks=picks)

    def _add_blank_option(self) -> None:
        self.options.add(OptionRow(MoveOption(text=""))).text.setFocus()

    def _count_options(self) -> None:
        count = len(self.options.entries)
        self.picks.setMaximum(max(count, 1))
        self._picking.setVisible(count > 1)


class DiceField(QLineEdit):
    @property
    def value(self) -> str:
        return self.text().strip()

    @property
    def fault(self) -> NotationError | None:
        try:
            parse(self.text(), dict.fromkeys(STAT_SPELLINGS, 0))
        except NotationError as error:
            return error
        return None
