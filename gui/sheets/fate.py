"""The Fate Points box of a sheet: the points as diamonds, and a button for each thing that a point buys."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QSize, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.fate.burning import burn_fate
from wyrdbook.domain.fate.pool import ask_and_award_fate
from wyrdbook.domain.fate.spending import spend_fate
from wyrdbook.domain.shared.harm import die
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.sheets.summary import diamonds_of, fate_caption
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.layouts import FlowLayout, WidgetPool, column, flow
from wyrdbook.gui.widgets.move_button import add_move, menu_under, offer_moves, show_under
from wyrdbook.gui.widgets.prose import Prose, label, small, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_pips, smooth

BOOST = msg("Boost")


class FateUse(NamedTuple):
    """Something that a Fate Point buys. A click begins `intent`, or else opens a menu of rolls to Boost."""

    name: Text
    detail: Text
    """What it does, or when it will be possible."""
    intent: Intent | None = None
    choices: Callable[[], Iterable[Offer]] | None = None
    closed: Text = ""
    """Why it is not possible now, where its Move doesn't say so."""
    due: bool = False
    """It answers what has just happened, so it stands out."""


def boost_use(character: Character, detail: Text, rolls: Callable[[], Iterable[Offer]]) -> FateUse:
    """Makes the Boost, which leads to one of `rolls` or to a roll that the app doesn't see."""

    def choices() -> list[Offer]:
        return [*rolls(), Offer(tr("A roll made at the table…"), spend_fate(character.id))]

    return FateUse(BOOST, detail, choices=choices, closed="" if character.fate else tr("No Fate Point is ready."))


def burning_use(character: Character) -> FateUse:
    """Makes Burning. While the character lives, it leads to declaring their death, which is when a point burns."""
    if not character.max_fate:
        reason = tr("There is no Fate Point left to burn, so death stands.")
        return FateUse(burn_fate.title, tr("no point is left to burn"), burn_fate(character.id), closed=reason)
    if character.alive:
        return FateUse(burn_fate.title, tr("at death: lose a point, and live"), die(character.id))
    return FateUse(burn_fate.title, tr("lose a point for good, and live"), burn_fate(character.id), due=True)


def _tally(character: Character) -> Text:
    spent = character.max_fate - character.fate
    return dotted(
        tr("%n ready", n=character.fate) if character.fate else tr("none ready"),
        tr("%n return(s) next session", n=spent) if spent > 0 else None,
        tr("%n burnt", n=character.burnt_fate) if character.burnt_fate else None,
    )


class _Diamonds(PaintedButton):
    """The pool. A click offers what is seldom done with it."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._who = controller, NOBODY
        self._pips: Sequence[Pip] = ()
        self.explain(tr("Spend a point on a roll made at the table, or award one"))
        self.clicked.connect(self._open)

    def bind(self, character: Character) -> None:
        self._who, pips, caption = character.id, diamonds_of(character), fate_caption(character)
        self.setVisible(bool(pips))
        if (pips, caption) != (self._pips, self.accessibleName()):
            self._pips = pips
            self.reword(caption)

    def _open(self) -> None:
        at_the_table = Offer(tr("Boost or reroll a roll made at the table…"), spend_fate(self._who))
        award = Offer(tr("Award a point for an epic deed"), ask_and_award_fate(self._who))
        offer_moves(self._controller, self, (at_the_table, award))

    def sizeHint(self) -> QSize:
        return QSize(round(em(1.7) * 1.25 * len(self._pips)) + em(0.2), em(2))

    def heightForWidth(self, width: int) -> int:
        return em(2)

    def paint(self, painter: QPainter) -> None:
        if self.highlighted:
            draw_frame(painter, self.rect(), Ink.CARD, Ink.EDGE)
        draw_pips(painter, self._pips, em(0.25), (self.height() - em(1.7)) / 2, em(1.7), self.width() - em(0.5))


class _UseButton(PaintedButton):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._use = FateUse("", "")
        self._name = self._detail = Prose(())
        self.clicked.connect(self._begin)

    def set(self, use: FateUse, blocked: Text) -> None:
        if use.due != self._use.due:
            self.update()
        self._use = use
        closed = use.closed or (self._why_not(use.intent) if use.intent else "")
        closed = (blocked or closed) if closed or not use.intent else ""
        self.setEnabled(not closed)
        self.explain(closed or join([use.name, use.detail], ": "))
        name, detail = span(use.name, Type.STRONG, Ink.MUTED if closed else Ink.TEXT), small(use.detail)
        if ((name,), (detail,)) != (self._name.spans, self._detail.spans):
            self._name, self._detail = Prose([name]), Prose([detail])
            self.reword(f"{name.text} {detail.text}")

    def _why_not(self, intent: Intent) -> Text:
        """Between sessions every roll is refused with an offer to start the next, which would hide any other reason."""
        refusal = refusal_of(replace(self._controller.campaign, in_session=True), intent)
        return refusal.reason if refusal and not refusal.way_out else ""

    @Slot()
    def _begin(self) -> None:
        if self._use.intent:
            self._controller.begin(self._use.intent)
        elif self._use.choices:
            menu = menu_under(self)
            menu.addAction(tr("Which roll do you Boost?")).setEnabled(False)
            menu.addSeparator()
            for offer in self._use.choices():
                add_move(menu, self._controller, offer.label, offer.intent)
            show_under(menu, self)

    def sizeHint(self) -> QSize:
        return QSize(em(14), self.heightForWidth(em(14)))

    def heightForWidth(self, width: int) -> int:
        room = width - gap(1)
        return self._name.height(room) + self._detail.height(room) + gap(0.6)

    def paint(self, painter: QPainter) -> None:
        if not self.isEnabled():
            fill, edge = Ink.PANEL, Ink.LINE
        elif self.highlighted:
            fill, edge = Ink.HOVER, Ink.EDGE
        elif self._use.due:
            fill, edge = Ink.WARNING_TINT, Ink.GOLD
        else:
            fill, edge = Ink.CARD, Ink.LINE
        draw_frame(painter, self.rect(), fill, edge, 2 if edge is Ink.GOLD else 1)
        room = self.width() - gap(1)
        self._name.draw(painter, gap(0.65), gap(0.3), room)
        self._detail.draw(painter, gap(0.65), gap(0.3) + self._name.height(room), room)


class FateBox(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setAccessibleName(tr("Fate Points"))
        self._diamonds, self._tally = _Diamonds(controller), label("", Type.SMALL, Ink.MUTED)
        grid = FlowLayout(column_width=em(12.5), spacing=gap(0.4), most_columns=3)
        self._uses = WidgetPool(grid, partial(_UseButton, controller))
        head = flow(label(tr("Fate Points"), Type.NAME), self._diamonds, self._tally)
        column(head, grid, spacing=0.3, on=self).setContentsMargins(gap(0.7), gap(0.4), gap(0.7), gap(0.6))

    def bind(self, character: Character, uses: Sequence[FateUse], blocked: Text, remark: Text = "") -> None:
        self._diamonds.bind(character)
        self._tally.setText(words(dotted(_tally(character), remark)))
        for button, use in zip(self._uses.take(len(uses)), uses, strict=True):
            button.set(use, blocked)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), Ink.FATE_TINT, Ink.WARNING_LINE)
