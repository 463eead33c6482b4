"""The field of a pick whose list stands at the left, with the picked option shown in full beside it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QPushButton, QScrollArea, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.layout_questions import Article, Branch, Catalogue, Showcase
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Option
from wyrdbook.gui.theme import Ink, Type, em, gap, text_is_large
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.choices import OneOf, draw_option_frame
from wyrdbook.gui.widgets.folding_text import FoldingText
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, boxed, column, discard, finish_layouts, row
from wyrdbook.gui.widgets.prose import Label, Prose, label, small, span
from wyrdbook.gui.widgets.surfaces import Card
from wyrdbook.gui.wizards.fields.options import PickField

_LIST_WIDTH = 20
"""In ems."""


def _figure(name: Text, value: str) -> QWidget:
    card = Card()
    lines = (row(STRETCH, line, STRETCH, spacing=0) for line in (Label(small(name)), label(value, Type.FIGURE)))
    column(*lines, spacing=0, margin=0.25, on=card)
    return card


def _article(article: Article) -> QWidget:
    card = Card()
    head = row(label(article.title, Type.NAME), Label(small(article.aside)), grow=0)
    text = FoldingText(Type.BODY, Ink.TEXT)
    column(head, text, spacing=0.3, margin=0.8, on=card)
    text.set(article.title, article.text)
    text.toggle.click()
    text.toggle.hide()
    return card


class _BranchCard(PaintedButton):
    """A branch's name and what it is about. It is checked while its articles are open."""

    repeats = True

    def __init__(self, branch: Branch) -> None:
        super().__init__()
        self.setCheckable(True)
        self._head = [Prose([span(branch.title, Type.NAME)]), Prose([small(branch.about)])]
        self._links = [Prose([span(text, Type.SMALL, Ink.LINK)]) for text in (branch.opener, tr("Hide them"))]
        self.reword(f"{self._head[0].plain}: {self._links[0].plain}")
        self.setAccessibleDescription(self._head[1].plain)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leaves Enter to the wizard, as an option does."""
        QPushButton.keyPressEvent(self, event)

    def sizeHint(self) -> QSize:
        return QSize(em(13), self.heightForWidth(em(13)))

    def heightForWidth(self, width: int) -> int:
        return sum(line.height(width - 2 * gap(0.8)) for line in (*self._head, self._links[0])) + 2 * gap(0.55)

    def paint(self, painter: QPainter) -> None:
        draw_option_frame(painter, self.rect(), picked=self.isChecked(), hovered=self.highlighted)
        top, room, link = gap(0.55), self.width() - 2 * gap(0.8), self._links[self.isChecked()]
        for line in self._head:
            line.draw(painter, gap(0.8), top, room)
            top += line.height(room)
        link.draw(painter, gap(0.8), self.height() - gap(0.55) - link.height(room), room)


class _ShowcaseView(QWidget):
    def __init__(self, title: Text, showcase: Showcase) -> None:
        super().__init__()
        figures = FlowLayout(column_width=em(3.8), most_columns=len(showcase.figures))
        for figure in showcase.figures:
            figures.addWidget(_figure(*figure))
        head = FlowLayout(column_width=em(4.4 * len(showcase.figures)), most_columns=2)
        head.addWidget(label(title, Type.DISPLAY))
        head.addWidget(boxed(figures))
        self._column = column(head, *map(_article, showcase.articles), spacing=0.6, on=self)
        self._cards = [_BranchCard(branch) for branch in showcase.branches]
        self._opened: QWidget | None = None
        if self._cards:
            cards = FlowLayout(column_width=em(13), most_columns=3)
            for card, branch in zip(self._cards, showcase.branches, strict=True):
                card.clicked.connect(partial(self._open, card, branch))
                cards.addWidget(card)
            self._column.addWidget(label(showcase.branches_title, Type.CAPS, Ink.MUTED))
            self._column.addLayout(cards)

    def _open(self, card: _BranchCard, branch: Branch) -> None:
        """Shows a branch's articles under the cards in place of another's, or hides them again."""
        if self._opened:
            discard(self._opened)
        for other in self._cards:
            other.setChecked(other is card and card.isChecked())
        self._opened = boxed(column(*map(_article, branch.articles))) if card.isChecked() else None
        if self._opened:
            self._column.addWidget(self._opened)
            self._opened.show()
            QTimer.singleShot(0, card, partial(self._scroll_to, card))

    def _scroll_to(self, card: QWidget) -> None:
        finish_layouts()
        area = next(parent for parent in self._ancestors() if isinstance(parent, QScrollArea))
        if content := area.widget():
            area.verticalScrollBar().setValue(card.mapTo(content, card.rect().topLeft()).y() - gap(0.6))

    def _ancestors(self) -> Iterator[QWidget]:
        parent: QWidget | None = self
        while parent and (parent := parent.parentWidget()):
            yield parent


class CatalogueField(PickField):
    question: Catalogue
    shows_prompt = False

    def build(self) -> None:
        group, narrow = QButtonGroup(self), text_is_large()
        listed = FlowLayout(column_width=em(12), spacing=gap(0.3), most_columns=100 if narrow else 1)
        self._view: QWidget = label(tr("Pick one to see all about it."), ink=Ink.MUTED)
        self._beside = column(self._view, STRETCH)
        for option in self.question.options:
            self.add_option(choice := OneOf())
            choice.fill(option.label, option.detail, option.aside, card=True, quiet=True)
            choice.setChecked(option.value == self.value)
            choice.toggled.connect(partial(self._toggled, option))
            choice.pointed.connect(self.focus_blank)
            group.addButton(choice)
            listed.addWidget(choice)
        if narrow:
            self.body.addLayout(column(listed, self._beside, spacing=1))
        else:
            left = boxed(column(listed, STRETCH))
            left.setMaximumWidth(em(_LIST_WIDTH))
            self.body.addLayout(both := row(left, self._beside, spacing=1.6))
            both.setStretch(0, 2)
            both.setStretch(1, 5)
        if picked := self.question.option(self.value):
            self._show(picked)

    def _toggled(self, option: Option[str], on: bool) -> None:
        if on:
            self._show(option)
            self.answer(option.value)

    def _show(self, option: Option[str]) -> None:
        discard(self._view)
        self._view = _ShowcaseView(option.label, self.question.showcase(option.value))
        self._beside.insertWidget(0, self._view)
        if self.blanks:
            discard(self.blanks.pop())
        if option.blank:
            self.blanks.append(self.answering.field_for(option.blank))
            self._beside.insertWidget(1, self.blanks[0])

    def first_control(self) -> QWidget | None:
        return next((choice for choice in self.options if choice.isChecked()), self.options[0])
