"""Turns a page's parsed Markdown into a Qt document. Text is only ever inserted as text, never as HTML."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
    QTextTable,
    QTextTableFormat,
)

from wyrdbook.gui.theme import Ink, Type, color, em, font

if TYPE_CHECKING:
    from markdown_it.token import Token

INDENT = 1.7
"""How far each level of a list or a quotation is indented, in ems."""
DEEPEST_INDENT = 6
_LONG_RUN = re.compile(r"\S{200}")
_HEADINGS = {"h1": (Type.NAME, 1.15), "h2": (Type.NAME, 1.0)}


class Box(NamedTuple):
    position: int
    """Where it is in the document."""
    place: int
    """Where its letter is in the page's text."""
    ticked: bool


class PageDocument:
    """Writes into a document. Its anchors are "more:0", and "box:N" and "link:N" for `boxes` and `links`."""

    def __init__(self, document: QTextDocument, text: str, exists: Callable[[str], bool | None]) -> None:
        """`exists` says whether a link's page is there, or gives None if the link is to be shown as plain words."""
        self.boxes: list[Box] = []
        self.links: list[str] = []
        self._text, self._exists = text, exists
        self._cursor = QTextCursor(document)
        self._block_is_empty = True
        self._numbers: list[int | None] = []
        """The next number of each open list, or None for one with bullets."""
        self._quotes = 0
        self._item: Token | None = None
        self._style = self._plain()
        self._table: QTextTable | None = None
        self._cells = 0

    def _plain(self, kind: Type = Type.BODY, scale: float = 1) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setFont(font(kind, scale))
        style.setForeground(color(Ink.MUTED if self._quotes else Ink.TEXT))
        return style

    def add(self, tokens: "list[Token]") -> None:
        for index, token in enumerate(tokens):
            match token.type:
                case "bullet_list_open":
                    self._numbers.append(None)
                case "ordered_list_open":
                    self._numbers.append(int(token.attrs.get("start", 1)))
                case "bullet_list_close" | "ordered_list_close":
                    self._numbers.pop()
                case "list_item_open":
                    self._item = token
                case "list_item_close":
                    self._item = None
                case "blockquote_open" | "blockquote_close":
                    self._quotes += token.nesting
                case "paragraph_open":
                    self._begin(self._plain(), 0.3 if token.hidden else 0.6)
                case "heading_open":
                    self._begin(self._plain(*_HEADINGS.get(token.tag, (Type.STRONG, 1))), 0.9)
                case "fence" | "code_block":
                    self._begin(self._plain(), 0.6)
                    self._insert(token.content.rstrip("\n"), self._as_code(self._style))
                case "hr":
                    self._begin(self._plain(), 0.6)
                    self._insert("*  *  *", self._style)
                case "table_open":
                    self._begin_table(tokens, index)
                case "th_open" | "td_open" if self._table:
                    self._cursor = self._table.cellAt(*divmod(self._cells, self._table.columns())).firstCursorPosition()
                    self._cells += 1
                    self._style = self._plain(Type.STRONG if token.tag == "th" else Type.BODY)
                case "table_close":
                    self._cursor.movePosition(QTextCursor.MoveOperation.End)
                    self._block_is_empty = True
                case "inline":
                    self._inline(token.children or [])

    def offer_more(self, label: str) -> None:
        self._begin(self._plain(), 0.9)
        self._insert(label, self._anchor(self._plain(Type.STRONG), "more:0", Ink.LINK))

    def _begin(self, style: QTextCharFormat, space_above: float) -> None:
        block, step = QTextBlockFormat(), em(INDENT)
        block.setLeftMargin(step * min(len(self._numbers) + self._quotes, DEEPEST_INDENT))
        block.setTopMargin(0 if self._cursor.atStart() else em(space_above))
        block.setLineHeight(112, 1)
        if self._item:
            block.setTextIndent(-step)
            block.setTabPositions([QTextOption.Tab(step, QTextOption.TabType.LeftTab)])
        if self._block_is_empty:
            self._cursor.setBlockFormat(block)
        else:
            self._cursor.insertBlock(block, style)
        self._block_is_empty, self._style = False, style
        if item := self._item:
            self._item = None
            self._mark_item(item)

    def _mark_item(self, item: "Token") -> None:
        if (number := self._numbers[-1]) is not None:
            self._numbers[-1] = number + 1
        if (place := item.meta.get("box")) is None:
            self._insert(" •\t" if number is None else f"{number}.\t", self._plain())
            return
        ticked = self._text[place] != " "
        # The box is painted over these letters, which screen readers and the clipboard get in its place.
        style = self._anchor(self._plain(), f"box:{len(self.boxes)}", Ink.TEXT)
        style.setForeground(Qt.GlobalColor.transparent)
        self.boxes.append(Box(self._cursor.position(), place, ticked))
        self._insert("[x]\t" if ticked else "[ ]\t", style)
        if ticked:
            self._style.setForeground(color(Ink.MUTED))

    def _begin_table(self, tokens: "list[Token]", start: int) -> None:
        rows = columns = 0
        for index in range(start, len(tokens)):
            if tokens[index].type == "table_close":
                break
            rows += tokens[index].type == "tr_open"
            columns += tokens[index].type == "th_open"
        look = QTextTableFormat()
        look.setBorder(1)
        look.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
        look.setBorderBrush(color(Ink.LINE))
        look.setBorderCollapse(True)
        look.setCellPadding(em(0.3))
        look.setTopMargin(em(0.6))
        self._table, self._cells = self._cursor.insertTable(rows, columns, look), 0

    def _inline(self, tokens: "list[Token]") -> None:
        styles = [self._style]
        for token in tokens:
            if token.nesting < 0:
                styles.pop()
            elif token.nesting:
                styles.append(style := QTextCharFormat(styles[-1]))
                if token.tag == "strong":
                    style.setFontWeight(QFont.Weight.DemiBold)
                style.setFontItalic(style.fontItalic() or token.tag == "em")
                style.setFontStrikeOut(style.fontStrikeOut() or token.tag == "s")
            elif token.type in ("softbreak", "hardbreak"):
                self._insert("\n", styles[-1])
            elif token.type == "page_link":
                self._link(token.info, token.content, styles[-1])
            else:
                self._insert(token.content, self._as_code(styles[-1]) if token.type == "code_inline" else styles[-1])

    def _link(self, target: str, words: str, style: QTextCharFormat) -> None:
        if (exists := self._exists(target)) is not None:
            style = self._anchor(style, f"link:{len(self.links)}", Ink.LINK if exists else Ink.MUTED)
            if not exists:
                style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DashUnderline)
            self.links.append(target)
        self._insert(words, style)

    @staticmethod
    def _anchor(style: QTextCharFormat, address: str, ink: Ink) -> QTextCharFormat:
        style = QTextCharFormat(style)
        style.setAnchor(True)
        style.setAnchorHref(address)
        style.setForeground(color(ink))
        return style

    @staticmethod
    def _as_code(style: QTextCharFormat) -> QTextCharFormat:
        style = QTextCharFormat(style)
        style.setFontFamilies([QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
        style.setBackground(color(Ink.HOVER))
        return style

    def _insert(self, text: str, style: QTextCharFormat) -> None:
        # Qt measures the rest of a word for each line that it breaks it into, so a long one gets places to break at.
        self._cursor.insertText(_LONG_RUN.sub("\\g<0>\u200b", text).replace("\n", "\u2028"), style)
