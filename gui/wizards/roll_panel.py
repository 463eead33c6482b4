"""The odds of the dice that are about to be thrown, and the choice of who throws them."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.core.questions import Roll, Throw
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.wizard_state import WizardState
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.dice.typed_dice import read_faces
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Type
from wyrdbook.gui.widgets.choices import OneOf, Tick
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import boxed, column, discard, flow
from wyrdbook.gui.widgets.odds import Chart, OddsBar, odds_text, spread_text
from wyrdbook.gui.widgets.prose import Label, small, span
from wyrdbook.gui.widgets.surfaces import Card


def _dice_text(formula: Formula) -> str:
    """Words a formula for players: `3d6+1, the highest 2` rather than `3d6kh2+1`."""
    if formula.drop:
        kept = len(formula.sides) - 1
        if formula.drop > 0:
            return tr("{dice} (highest {number})", dice=str(formula), number=kept)
        return tr("{dice} (lowest {number})", dice=str(formula), number=kept)
    if len(formula.dice) != 1 or not (keep := formula.dice[0].keep):
        return str(formula)
    whole = str(Formula((replace(formula.dice[0], keep=0),), formula.constant))
    return (
        tr("{dice} (highest {number})", dice=whole, number=keep)
        if keep > 0
        else tr("{dice} (lowest {number})", dice=whole, number=-keep)
    )


class RollPanel(Card):
    changed = Signal()

    def __init__(self, wizard_state: WizardState, settings: Settings) -> None:
        super().__init__()
        self._wizard_state, self._settings = wizard_state, settings
        self._throw: Throw | None = None
        self._rolls = QWidget()
        self.edits: list[QLineEdit] = []
        group, self._own = QButtonGroup(self), OneOf()
        self._own.setObjectName("own_dice")
        app = OneOf()
        for choice, text in ((app, tr("The app's dice")), (self._own, tr("Enter my dice"))):
            choice.fill(text)
            group.addButton(choice)
        (self._own if settings.typed_dice else app).setChecked(True)
        self._own.toggled.connect(self._switch)
        self._own.pointed.connect(self._focus_entry)
        self._halved = Tick(tr("I rolled a d10; halve it"), checked=settings.d10_for_d5)
        self._halved.toggled.connect(self._halve)
        self._layout = column(self._rolls, self._halved, flow(app, self._own), spacing=0.45, margin=0.7, on=self)

    def show_throw(self, throw: Throw | None) -> None:
        self.setVisible(throw is not None)
        if throw and throw != self._throw:
            self._throw = throw
            self._build(throw)

    def _switch(self, typed: bool) -> None:
        self._settings.typed_dice = typed
        if self._throw:
            self._build(self._throw)
        self.changed.emit()

    def _halve(self, halved: bool) -> None:
        self._settings.d10_for_d5 = halved
        self.changed.emit()

    def _focus_entry(self) -> None:
        if edit := self.unfinished_edit() or next(iter(self.edits), None):
            edit.setFocus()

    def resume_typing(self) -> None:
        """Returns the focus to the dice fields after a click elsewhere, so that the next digits are the dice."""
        if self.isVisible():
            self._focus_entry()

    def _readings(self) -> Iterator[tuple[QLineEdit, Callable[[], list[int]]]]:
        rolls = (roll for roll in self._throw.rolls if roll.formula.dice) if self._throw and self.edits else ()
        for edit, roll in zip(self.edits, rolls, strict=True):
            yield edit, partial(read_faces, edit.text(), roll.formula.sides, d10_for_d5=self._halved.isChecked())

    def unfinished_edit(self) -> QLineEdit | None:
        """The first field that doesn't hold its roll yet."""
        for edit, read in self._readings():
            try:
                read()
            except Refusal:
                return edit
        return None

    def go_to_next_die(self) -> None:
        """Ends the face that was typed and moves on, for Enter while faces are missing."""
        if edit := self.unfinished_edit():
            if edit.hasFocus() and edit.text()[-1:].isdigit():
                edit.setText(edit.text() + " ")
            edit.setFocus()

    def _build(self, throw: Throw) -> None:
        self.edits = []
        layout = column(spacing=0.3)
        rolls = [roll for roll in throw.rolls if roll.formula.dice]
        for index, roll in enumerate(rolls):
            for widget in self._odds(roll, alone=len(rolls) == 1):
                layout.addWidget(widget)
            if self._settings.typed_dice:
                layout.addWidget(self._entry(throw, index, roll))
        discard(self._rolls)
        self._rolls = boxed(layout)
        self._layout.insertWidget(0, self._rolls)
        self._rolls.show()
        self._halved.setVisible(self._settings.typed_dice and 5 in throw.sides)

    @staticmethod
    def _odds(roll: Roll, *, alone: bool) -> list[QWidget]:
        name = words(roll.label)
        name = name[:1].upper() + name[1:] if not isinstance(roll.label, str) else name
        head = Label(
            span(dotted(*dict.fromkeys((name, _dice_text(roll.formula)))), Type.STRONG), small(roll.explanation)
        )
        if roll.odds:
            return [head, OddsBar(roll.odds), Label(small(odds_text(roll.odds, exact=True)))]
        spread = distribution(roll.formula)
        return [head, *([Chart(spread)] if alone else []), Label(small(spread_text(spread)))]

    def _entry(self, throw: Throw, index: int, roll: Roll) -> QLineEdit:
        sides, key = roll.formula.sides, (self._wizard_state.throw_key(throw), index)
        hint = tr("%n face(s), with spaces between", n=len(sides))
        hint = tr("47, or tens and units: 40 7") if sides == (100,) else hint
        edit = line_edit(words(dotted(tr("Faces rolled"), roll.label)), self._wizard_state.typed.get(key, ""), hint)
        edit.textChanged.connect(partial(self._typed, key))
        self.edits.append(edit)
        return edit

    def _typed(self, key: tuple[str, int], text: str) -> None:
        self._wizard_state.typed[key] = text
        self.changed.emit()

    def faces(self) -> list[int] | None:
        """What was typed, or None for the app to roll. Raises a Refusal if it isn't a roll of these dice."""
        if not (self._settings.typed_dice and self._throw):
            return None
        return [face for _, read in self._readings() for face in read()]
