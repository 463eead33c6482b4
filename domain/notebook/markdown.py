"""Reads the Markdown of a page. It has no HTML, no images and no addresses: those stay as they were typed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

LINK = re.compile(r"\[\[([^\[\]|\n]{1,400}?)(?:\\?\|([^\[\]\n]{1,400}))?\]\]")
"""A [[link]] or a [[link|with other words]]. In a table, the bar has a backslash before it."""
PORTION = 12_000
"""About how many letters are parsed and laid out at a time, which keeps a very long page quick."""
_BOX = re.compile(r"\[([ xX])\](?:[ \t]+|$)", re.MULTILINE)
_LINE_END = re.compile(r"\r\n?|\n")


class Portion(NamedTuple):
    tokens: "list[Token]"
    """The tokens of markdown-it. A `page_link` has its target in `info`, and a list item with a tick box has the
    place of the box's letter in the page's text as `meta["box"]`."""
    end: int


def _link(state: "StateInline", silent: bool) -> bool:
    if not (found := LINK.match(state.src, state.pos, state.posMax)) or not found[1].strip():
        return False
    if not silent:
        token = state.push("page_link", "", 0)
        token.info, token.content = found[1].strip(), (found[2] or found[1]).strip()
    state.pos = found.end()
    return True


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "page_link", _link)
    return parser.disable(["link", "image", "autolink", "reference", "html_inline", "html_block"])


def portions(text: str) -> Iterator[Portion]:
    """Parse a text a portion at a time. A portion ends at a blank line, or else at a line's end, if there is one."""
    start = 0
    while start < len(text):
        end = min(start + PORTION, len(text))
        if end < len(text):
            breaks = (text.rfind(mark, start + PORTION // 2, end) for mark in ("\n\n", "\n", " "))
            end = next((place + 1 for place in breaks if place >= 0), end)
        tokens = _parser().parse(text[start:end])
        _find_boxes(tokens, text, start, end)
        yield Portion(tokens, end)
        start = end


def _find_boxes(tokens: "list[Token]", text: str, start: int, end: int) -> None:
    lines = [start, *(found.end() for found in _LINE_END.finditer(text, start, end))]
    for item, paragraph, inline in zip(tokens, tokens[1:], tokens[2:], strict=False):
        opens_item = (item.type, paragraph.type) == ("list_item_open", "paragraph_open")
        if opens_item and inline.map and inline.children and _BOX.match(inline.content):
            item.meta["box"] = text.index("[", lines[inline.map[0]]) + 1
            inline.children[0].content = inline.children[0].content[3:].lstrip()


def with_box_turned(text: str, place: int) -> str:
    """Tick or clear the box whose letter is at `place`, and leave the rest of the text as it is."""
    return text[:place] + ("x" if text[place] == " " else " ") + text[place + 1 :]
