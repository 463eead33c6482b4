"""The boxes in which the table gives one roll: one for each face, and one for the total."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, number
from wyrdbook.domain.core.questions import Band, Roll
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.formula import Thrown, Total, faces_of
from wyrdbook.domain.dice.typed_dice import read_face, read_total, split_face
from wyrdbook.gui.theme import Ink, Type, em, font
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import STRETCH, column, flow, row
from wyrdbook.gui.widgets.prose import label, span

MOST_FACE_BOXES = 20
"""A larger handful is given by its total."""
_TOTAL, _TIER = "=", "@"
"""What `DiceBoxes.typed` begins with, unless it holds faces."""


def _box(name: str, ems: float) -> QLineEdit:
    box = line_edit(name)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setFont(font(Type.STRONG))
    box.setFixedWidth(em(ems))
    return box


def enter(box: QLineEdit) -> None:
    """Moves the focus to a box, so that the next key replaces what it holds."""
    box.setFocus()
    box.selectAll()


class DiceBoxes(QWidget):
    """Holds one of three things: the faces, the total or a tier. Giving one of them clears the others."""

    changed = Signal()
    ran_over = Signal(str)
    """The last face is complete. The text is whatever was typed after it."""

    def __init__(self, roll: Roll, typed: str, kept: Thrown, *, alone: bool, last: bool) -> None:
        """`kept` has fallen before, and stands unless it is typed over. A roll that is `alone` has captions."""
        super().__init__()
        self.roll, self._kept, self._alone, self._last = roll, kept, alone, last
        self.d10_for_d5 = False
        self.tier: Band | None = None
        self._ran_into: QLineEdit | None = None
        """The box to which the focus has moved by itself, until a key is pressed there."""
        sides = roll.formula.sides
        self._sides = sides if len(sides) <= MOST_FACE_BOXES else ()
        self.faces = [self._face_box(place) for place in range(len(self._sides))]
        self.total = _box(words(dotted(tr("Total"), roll.label)), 6 if alone else 4.6)
        self.has_total = len(sides) > 1 or roll.formula.total([1]) != 1
        """Whether a total can differ from a face. A lone die with no bonus has one box."""
        self._total_caption = label("", Type.CAPS, Ink.MUTED)
        self._lay_out(alone)
        self._fallen: dict[QLineEdit, int] = {}
        """The boxes that show what has fallen before and have not been typed over, with their numbers."""
        self._restore(typed)
        for place, box in enumerate(self.faces):
            box.textEdited.connect(partial(self._face_typed, place))
        self.total.textEdited.connect(self._total_typed)
        for box in (*self.faces, self.total):
            box.installEventFilter(self)

    def _face_box(self, place: int) -> QLineEdit:
        die, many = f"d{self._sides[place]}", len(self._sides) > 1
        name = dotted(tr("Die {number}", number=place + 1) if many else tr("Die"), die, self.roll.label)
        box = _box(words(name), 2.9 if self._sides[place] < 100 else 4.6)
        kept = faces_of(self._kept)
        box.setPlaceholderText(str(kept[place]) if place < len(kept) else die)
        return box

    def _lay_out(self, alone: bool) -> None:
        faces, total = column(spacing=0.25), column(spacing=0.25)
        if alone and self.faces:
            mine = tr("Your d{sides}", sides=self._sides[0]) if len(self.faces) == 1 else tr("Your dice")
            faces.addWidget(label(tr("The dice") if self.roll.question else mine, Type.CAPS, Ink.MUTED))
        if alone and self.has_total:
            total.addWidget(self._total_caption)
        faces.addLayout(flow(*self.faces) if len(self.faces) > 4 else row(*self.faces, STRETCH, spacing=0.35))
        faces.addStretch()
        total.addWidget(self.total, alignment=Qt.AlignmentFlag.AlignLeft)
        total.addStretch()
        grow = 0 if len(self.faces) > 4 else 1 if alone and self.has_total else None
        self._line = row(faces, total, spacing=1.2 if alone else 0.4, on=self, grow=grow)
        self._line.addStretch(alone and grow is None)
        self.total.setVisible(self.has_total)

    def add_beside(self, note: QWidget) -> None:
        self._line.insertWidget(2, note, 100, Qt.AlignmentFlag.AlignBottom)

    @property
    def typed(self) -> str:
        """All that was given, as one text that a draft can keep."""
        if self.tier:
            return _TIER + self.tier.id
        if self._is_untouched:
            return ""
        if self.total.text().strip():
            return _TOTAL + self.total.text()
        return ",".join(box.text().replace(",", " ").strip() for box in self.faces).rstrip(",")

    @property
    def _is_untouched(self) -> bool:
        return self.total in self._fallen or 0 < len(self._fallen) == len(self.faces)

    def _restore(self, typed: str) -> None:
        if not typed and self.stands:
            self._show_fallen()
        elif typed.startswith(_TIER):
            self.tier = next((band for band in self.roll.odds if band.totals and band.id == typed[1:]), None)
        elif typed.startswith(_TOTAL):
            self.total.setText(typed[1:])
            self.total.show()
        else:
            for box, text in zip(self.faces, typed.split(","), strict=False):
                box.setText(text)
        self._update_total_box()

    def _show_fallen(self) -> None:
        """Fills in what has fallen, so that one die can be typed over and the others stay."""
        if not isinstance(self._kept, Total):
            self._fallen = dict(zip(self.faces, self._kept, strict=False))
        elif self.has_total and not self._kept.tier_only:
            self._fallen = {self.total: self._kept.value}
        for box, value in self._fallen.items():
            box.setText(str(value))

    def _die(self, place: int) -> int:
        return 10 if self._sides[place] == 5 and self.d10_for_d5 else self._sides[place]

    def _face_typed(self, place: int, text: str) -> None:
        box, at_end = self.faces[place], place == len(self.faces) - 1
        self.tier = None
        self.total.clear()
        self._fallen = {other: face for other, face in self._fallen.items() if other not in (box, self.total)}
        if self._is_a_total(text):
            enter(self.total)
            self.total.insert(text)
            return
        face, rest = split_face(text, self._die(place))
        if rest is None or (at_end and self._last):
            if not text.strip(" ,;+"):
                box.clear()
            self._tell()
            return
        box.setText(face)
        self._tell()
        if at_end:
            self.ran_over.emit(rest)
        else:
            self.run_into(self.faces[place + 1], rest)

    def run_into(self, box: QLineEdit, text: str) -> None:
        """Goes on in a box because the die before it is complete. `text` is what was typed after that die."""
        enter(box)
        self._ran_into = None if text else box
        if text:
            box.insert(text)

    def _is_a_total(self, text: str) -> bool:
        """Whether all that was typed is one digit that no die shows, as in "I got a 9". For a d5 it may be a d10."""
        typed = [box.text() for box in self.faces if box not in self._fallen]
        lone = ",".join(typed).rstrip(",") == text and text in set("789")
        return lone and self.has_total and 5 not in self._sides and int(text) > max(self._sides)

    def _total_typed(self) -> None:
        self.tier, self._fallen = None, {}
        for box in self.faces:
            box.clear()
        self._tell()

    def pick_tier(self, tier: Band | None) -> None:
        for box in (*self.faces, self.total):
            box.clear()
        self.tier, self._fallen = tier, {}
        self._tell()

    def _tell(self) -> None:
        self._update_total_box()
        self.mark_wrong_box()
        self.changed.emit()

    def _update_total_box(self) -> None:
        """Shows what the faces come to. Once a face is given, Tab passes over the total, on to the next die."""
        by_faces = not self._last and any(box.text() for box in self.faces)
        self.total.setFocusPolicy(Qt.FocusPolicy.ClickFocus if by_faces else Qt.FocusPolicy.StrongFocus)
        total = self.comes_to
        unknown = "" if self._alone else tr("total")
        self.total.setPlaceholderText(unknown if total is None or self.tier else f"= {number(total)}")
        usual = tr("Or the total with all bonuses") if self.faces else tr("Total with all bonuses")
        doubt = self._doubt()
        self._total_caption.set(span(doubt or usual, Type.CAPS, Ink.ACCENT if doubt else Ink.MUTED))

    def _doubt(self) -> str:
        """Says how a total is read if its digits could be the two dice, typed in the wrong box."""
        text = self.total.text().strip()
        if len(text) == len(self._sides) == 2 and self.comes_to is not None and text.isdigit():
            first, second = map(int, text)
            if 0 < first <= self._sides[0] and 0 < second <= self._sides[1]:
                return tr("Total {total}, not dice {first} and {second}", total=text, first=first, second=second)
        return ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drops a Tab whose move was made already, and lets Backspace in an empty box go back to the face before."""
        if event.type() == QEvent.Type.FocusOut:
            self._ran_into = None
        elif event.type() == QEvent.Type.KeyPress and isinstance(watched, QLineEdit):
            assert isinstance(event, QKeyEvent)
            ran_into, self._ran_into = self._ran_into, None
            if event.key() == Qt.Key.Key_Tab and watched is ran_into:
                return True
            if event.key() == Qt.Key.Key_Backspace and not watched.text() and watched in self.faces[1:]:
                place = self.faces.index(watched)
                enter(self.faces[place - 1])
                self.faces[place - 1].backspace()
                return True
        return False

    def read(self) -> Thrown | None:
        """Returns what was given, or None for the app to roll. Raises a Refusal if it is no roll of these dice."""
        if self.tier:
            return Total(self.tier.stands_for, tier_only=True)
        if self._is_untouched:
            return None
        if self.total.text().strip():
            return self.roll.accept(read_total(self.total.text()))
        given = ((box, sides) for box, sides in zip(self.faces, self._sides, strict=True) if box.text().strip())
        faces = tuple(
            self._fallen.get(box) or read_face(box.text(), sides, d10_for_d5=self.d10_for_d5) for box, sides in given
        )
        if 0 < len(faces) < len(self.faces):
            raise Refusal(tr("Type the other dice too."), Code.NEEDS_ANSWER)
        return faces or None

    @property
    def stands(self) -> bool:
        """Whether the whole roll has fallen before."""
        return isinstance(self._kept, Total) or len(self._kept) == len(self.roll.formula.sides)

    @property
    def comes_to(self) -> int | None:
        """The roll's total as things stand, if it is known."""
        try:
            thrown = self.read() or (self._kept if self.stands else None)
        except Refusal:
            return None
        return None if thrown is None else self.roll.formula.total(thrown)

    def unfinished_box(self) -> QLineEdit | None:
        """Finds the box that keeps the roll from being read: one that is wrong, or else the next empty one."""
        try:
            self.read()
        except Refusal:
            for box, sides in zip(self.faces, self._sides, strict=True) if not self.total.text().strip() else ():
                try:
                    read_face(box.text(), sides, d10_for_d5=self.d10_for_d5)
                except Refusal:
                    return box
            return self.total
        return None

    def mark_wrong_box(self) -> None:
        """Tints the box that holds what no roll can be, and no other."""
        wrong = self.unfinished_box()
        for box in (*self.faces, self.total):
            if (marked := box is wrong and bool(box.text().strip())) != bool(box.property("wrong")):
                box.setProperty("wrong", marked)
                box.update()

    def first_box(self, totals_first: bool) -> QLineEdit:
        """Finds the box at which typing starts: of the kind that holds something, or else of the kind preferred."""
        if self.total.text() or not self.faces:
            return self.total
        prefers_total = self.has_total and (totals_first or bool(self.roll.question))
        return self.total if prefers_total and not any(box.text() for box in self.faces) else self.faces[0]
