"""The dice that a page is about to throw: their odds, and the boxes in which the table may give them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, join, number
from wyrdbook.domain.core.questions import Given, Number, Page, Roll, Throw
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dice.formula import Thrown, Total
from wyrdbook.domain.fate.pool import price
from wyrdbook.domain.open_moves.wizard_state import Lookahead, WizardState
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Type, text_is_large
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.layouts import boxed, column, discard, row, show_if
from wyrdbook.gui.widgets.prose import Label, label, small
from wyrdbook.gui.wizards.dice_boxes import DiceBoxes, enter
from wyrdbook.gui.wizards.roll_odds import TierRow, odds_of, spoken_odds, summary


class RollPanel(QWidget):
    """Each roll whose boxes are left empty is rolled by the app."""

    changed = Signal()
    confirmed = Signal()
    """A tier was double-clicked."""

    def __init__(self, wizard_state: WizardState, settings: Settings) -> None:
        super().__init__()
        self._wizard_state, self._settings = wizard_state, settings
        self._throw: Throw | None = None
        self._fate_points = 0
        self.rolls: list[DiceBoxes] = []
        self.tiers: list[TierRow] = []
        self.pinned = QWidget()
        """Holds the boxes of a lone roll. The wizard keeps it in sight, however long the page is."""
        self._slots = column(on=self), column(on=self.pinned)
        self._parts: list[QWidget] = []

    def show_lookahead(self, lookahead: Lookahead) -> None:
        """Shows the throw that the page leads to. While a pick is still open, it shows only what the tiers do."""
        ahead = lookahead.ahead or self._wizard_state.run
        throw = lookahead.throw or (self._wizard_state.certain_throw() if lookahead.refusal else None)
        self._fate_points = sum(ahead.fate_spent.values())
        if throw != self._throw or not self._parts:
            self._throw, self.rolls, self.tiers = throw, [], []
            body, pinned = column(spacing=0.4), column(spacing=0.3)
            if throw:
                self._build(throw, body, body if text_is_large() or self._follows_a_number else pinned)
            elif likely := self._wizard_state.likely_throw():
                for band in (band for band in likely.rolls[0].odds if band.totals):
                    body.addWidget(tier := TierRow(band, with_chance=False))
                    tier.setEnabled(False)
            self._replace_parts(body, pinned)

    @property
    def _follows_a_number(self) -> bool:
        """Whether the page asks only for a number. Its boxes then stand right below that, and above the preview."""
        page = self._wizard_state.run.prompt
        return isinstance(page, Page) and [type(question) for question in page.questions] == [Number]

    def _replace_parts(self, *layouts: QVBoxLayout) -> None:
        for part in self._parts:
            discard(part)
        self._parts = [boxed(layout) for layout in layouts]
        for holder, slot, part, layout in zip((self, self.pinned), self._slots, self._parts, layouts, strict=True):
            slot.addWidget(part)
            show_if(part, True)
            show_if(holder, layout.count() > 0)

    def _build(self, throw: Throw, body: QVBoxLayout, pinned: QVBoxLayout) -> None:
        key, kept = self._wizard_state.throw_key(throw), self._wizard_state.kept(throw)
        places = [place for place, roll in enumerate(throw.rolls) if roll.formula.dice]
        alone = len(places) == 1
        self._wizard_state.dice_on_page.show(key, throw, self._wizard_state.typed)
        for index, place in enumerate(places):
            roll, typed = throw.rolls[place], self._wizard_state.typed.get((key, index), "")
            self.rolls.append(boxes := DiceBoxes(roll, typed, kept[place], alone=alone, last=place == places[-1]))
            boxes.d10_for_d5 = self._settings.d10_for_d5
            boxes.mark_wrong_box()
            boxes.changed.connect(partial(self._typed, (key, index), boxes))
            boxes.ran_over.connect(partial(self._run_on, index + 1))
            if alone:
                self._add_lone(roll, boxes, body, pinned)
            elif text_is_large() or len(boxes.faces) > 2:
                body.addLayout(column(Label(*summary(roll)), boxes, spacing=0.2))
            else:
                body.addLayout(row(Label(*summary(roll)), boxes, grow=0))
        foot = pinned if alone else body
        if 5 in throw.sides:
            foot.addWidget(halved := Tick(tr("I rolled a d10; halve it"), checked=self._settings.d10_for_d5))
            halved.toggled.connect(self._halve)
        if alone and not self.rolls[0].has_total and not text_is_large():
            self.rolls[0].add_beside(Label(small(self._hint())))
        else:
            body.addWidget(Label(small(self._hint())))

    def _add_lone(self, roll: Roll, boxes: DiceBoxes, body: QVBoxLayout, pinned: QVBoxLayout) -> None:
        # A die that comes up in mid-Move has no page to explain it, and what went before may fill the pane.
        unforeseen = isinstance(self._wizard_state.run.prompt, Throw) and len(roll.formula.sides) == 1 and not roll.odds
        for widget in odds_of(roll):
            (pinned if unforeseen or roll.target is not None else body).addWidget(widget)
        self.tiers = [TierRow(band) for band in roll.odds if band.totals]
        for tier in self.tiers:
            body.addWidget(tier)
            tier.clicked.connect(partial(self._pick_tier, tier))
            tier.confirmed.connect(self.confirmed)
        if roll.question:
            pinned.addWidget(label(roll.question, Type.NAME))
        pinned.addWidget(boxes)
        self._mark_tiers()

    def _hint(self) -> str:
        if all(boxes.stands for boxes in self.rolls):
            return tr("These dice have fallen, and they stand unless you type over them.")
        if len(self.rolls) > 1:
            return tr("Type the dice or the total of any roll. Wyrdbook rolls those that you leave empty.")
        if self.tiers:
            return tr("Type your dice or the total, or pick a row. Leave it all empty and Wyrdbook rolls.")
        if self.rolls[0].has_total:
            return tr("A total has every bonus in it. Leave the boxes empty and Wyrdbook rolls.")
        return tr("Leave it empty and Wyrdbook rolls.")

    def _pick_tier(self, tier: TierRow) -> None:
        self.rolls[0].pick_tier(tier.band if tier.isChecked() else None)

    def _mark_tiers(self) -> None:
        for tier in self.tiers:
            total = self.rolls[0].comes_to
            tier.setChecked(tier.band == self.rolls[0].tier)
            tier.show_reached(total is not None and total in (tier.band.totals or ()))

    def _typed(self, key: tuple[str, int], boxes: DiceBoxes) -> None:
        self._wizard_state.typed[key] = boxes.typed
        if boxes.typed and boxes.has_total and not (boxes.tier or boxes.roll.question):
            self._settings.totals_first = bool(boxes.total.text())
        self._mark_tiers()
        self.changed.emit()

    def _run_on(self, index: int, text: str) -> None:
        self.rolls[index].run_into(self.rolls[index].first_box(totals_first=False), text)

    def _halve(self, halved: bool) -> None:
        self._settings.d10_for_d5 = halved
        for boxes in self.rolls:
            boxes.d10_for_d5 = halved
            boxes.mark_wrong_box()
        self.changed.emit()

    def _unfinished_box(self) -> QLineEdit | None:
        return next(filter(None, (boxes.unfinished_box() for boxes in self.rolls)), None)

    def next_box(self) -> QLineEdit | None:
        """Finds where the next digits belong: in a roll that is half given, or else in the first empty one."""
        waiting = [boxes for boxes in self.rolls if not boxes.typed] or self.rolls
        return self._unfinished_box() or (waiting[0].first_box(self._settings.totals_first) if waiting else None)

    def resume_typing(self) -> None:
        """Returns the focus to the dice after a click elsewhere, so that the next digits are the dice."""
        if box := self.next_box():
            enter(box)

    def take_digit(self, digit: str) -> None:
        if box := self.next_box():
            enter(box)
            box.insert(digit)

    def step_on(self) -> bool:
        """Moves the focus on for Enter, and says whether it did. If it didn't, the dice are ready to be thrown.

        Enter goes to the next box of a half-filled roll, and from a filled box to an empty roll below it.
        """
        box, focused = self._unfinished_box(), self.window().focusWidget()
        here = next((at for at, boxes in enumerate(self.rolls) if boxes.typed and boxes.isAncestorOf(focused)), None)
        if box is None and here is not None:
            later = (boxes for boxes in self.rolls[here + 1 :] if not boxes.typed)
            box = next((boxes.first_box(self._settings.totals_first) for boxes in later), None)
        if box:
            enter(box)
        return box is not None

    def enter_empty_box(self) -> bool:
        """Moves the focus to the first roll that the app would otherwise make, and says whether there is one."""
        empty = next((boxes for boxes in self.rolls if not (boxes.typed or boxes.stands)), None)
        if empty:
            enter(empty.first_box(self._settings.totals_first))
        return empty is not None

    def _read(self, boxes: DiceBoxes) -> Thrown | None:
        """Reads one roll. Among several, a refusal says which row it is about."""
        try:
            return boxes.read()
        except Refusal as refusal:
            if len(self.rolls) == 1:
                raise
            place = dotted(tr("Row {number}", number=self.rolls.index(boxes) + 1), boxes.roll.label)
            raise Refusal(join([place, refusal.reason], ". "), refusal.code) from refusal

    def faces(self) -> list[Given] | None:
        """Returns what was given, or None if nothing was. Raises a Refusal if it is no roll of these dice."""
        given: list[Given] = []
        for thrown in map(self._read, self.rolls):
            given += [thrown] if thrown is None or isinstance(thrown, Total) else thrown
        return given if any(part is not None for part in given) else None

    @property
    def button_text(self) -> str:
        """What the main button will do, and what that costs."""
        open_rolls = [boxes for boxes in self.rolls if not (boxes.typed or boxes.stands)]
        if open_rolls:
            verb = tr("Roll", hint="button") if len(open_rolls) == len(self.rolls) else tr("Roll the rest")
        elif len(self.rolls) == 1 and (lone := self.rolls[0]).typed and lone.total.text() and lone.comes_to is not None:
            verb = tr("Use the total {total}", total=number(lone.comes_to))
        elif any(boxes.tier or (boxes.typed and boxes.total.text()) for boxes in self.rolls):
            verb = tr("Use this result")
        else:
            verb = tr("Use my dice") if any(boxes.typed for boxes in self.rolls) else tr("Keep the dice")
        return words(dotted(verb, price(self._fate_points) if self._fate_points else None))

    @property
    def spoken(self) -> list[str]:
        """The odds of each roll, for a screen reader."""
        return [spoken_odds(boxes.roll) for boxes in self.rolls]
