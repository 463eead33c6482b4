"""The box in which the table types over the HP or Wounds that someone is about to lose or regain."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, join, number
from wyrdbook.domain.open_moves.health_outlook import HealthAhead
from wyrdbook.gui.theme import Ink, Type, em, font
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import row
from wyrdbook.gui.widgets.prose import label

Overrule = Callable[[int, bool, int | None], None]
"""Takes whom a ruling is about, whether it heals, and the amount. That is None once the box is emptied."""


def by_the_rules(ahead: HealthAhead) -> Text:
    return join(map(number, dict.fromkeys((ahead.least, ahead.most))), "–")


def explanation(ahead: HealthAhead) -> Text:
    """Says how the rules came to their number, or else that the table has overruled it."""
    if ahead.ruling is None:
        return ahead.how
    return tr("The table's ruling. The rules say {number}.", number=by_the_rules(ahead))


class RulingBox(QWidget):
    """While it is empty, it shows the rules' number, and that number counts."""

    def __init__(self, overrule: Overrule) -> None:
        super().__init__()
        self._overrule, self._about = overrule, (0, False)
        self._sign = label("", Type.STRONG, Ink.MUTED)
        self.box = line_edit("")
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setFont(font(Type.STRONG))
        self.box.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), self))
        self.box.setToolTip(tr("Type a number to overrule the result"))
        self.box.textEdited.connect(self._tell)
        row(self._sign, self.box, spacing=0.25, on=self)

    def set(self, ahead: HealthAhead, name: str) -> None:
        self._about = ahead.who, ahead.heals
        self._sign.setText("+" if ahead.heals else "−")
        rules = words(by_the_rules(ahead))
        self.box.setFixedWidth(em(2.2 + 0.55 * max(len(rules), 2)))
        self.box.setPlaceholderText(rules)
        self.box.setAccessibleName(tr("{name} regains", name=name) if ahead.heals else tr("{name} loses", name=name))
        self.box.setAccessibleDescription(words(dotted(rules, explanation(ahead), self.box.toolTip())))
        self.box.setText("" if ahead.ruling is None else str(ahead.ruling))

    def _tell(self, text: str) -> None:
        self._overrule(*self._about, int(text) if text else None)
