"""Sets the public side of a page of the Notebook for the players' screen."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wyrdbook.domain.notebook.markdown import portions
from wyrdbook.domain.notebook.pages import NotebookPage
from wyrdbook.gui.players_screen.board import Block, block
from wyrdbook.gui.players_screen.slides import Slide
from wyrdbook.gui.theme import Type
from wyrdbook.gui.widgets.prose import span

if TYPE_CHECKING:
    from markdown_it.token import Token


def page_slide(page: NotebookPage) -> Slide:
    """Sets the page's first portion, which is more than any screen holds."""
    first = next(portions(page.text), None)
    return Slide((block(span(page.title, Type.TITLE)),), tuple(_blocks(first.tokens if first else [], page.text)))


def _blocks(tokens: "list[Token]", text: str) -> Iterator[Block]:
    """Makes a block of each heading, paragraph, list item and row of a table."""
    marker, cells = "", list[str]()
    for before, token in zip([None, *tokens], tokens, strict=False):
        opened = before.type if before else ""
        if token.type == "list_item_open":
            marker = _marker(token, text)
        elif token.type in ("fence", "code_block"):
            yield block(span(token.content.strip()))
        elif token.type == "tr_close":
            yield block(span(" · ".join(filter(None, cells))))
            cells.clear()
        elif opened in ("th_open", "td_open"):
            cells.append(_words(token))
        elif opened == "heading_open":
            yield block(span(_words(token), Type.NAME), heads=True)
        elif token.type == "inline":
            yield block(span(marker + _words(token)))
            marker = ""


def _marker(item: "Token", text: str) -> str:
    if "box" in item.meta:
        return "○ " if text[item.meta["box"]] == " " else "✓ "
    return f"{item.info}. " if item.info else "• "


def _words(inline: "Token") -> str:
    """Gives the words without their markup. Those that are struck out are left out, as the screen can't strike them."""
    parts, struck = [], 0
    for child in inline.children or ():
        struck += child.nesting if child.tag == "s" else 0
        if not struck:
            parts.append("\n" if child.type in ("softbreak", "hardbreak") else child.content)
    return "".join(parts)
