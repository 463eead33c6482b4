"""Reads a Markdown note's tables, or else its lists and lines, with markdown-it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import MAX_COLUMNS, ImportResult, Unreadable, check_column_count
from wyrdbook.domain.exchange.markup import html_words, one_line
from wyrdbook.domain.exchange.tables.grid import Line
from wyrdbook.domain.exchange.tables.ranges import is_range
from wyrdbook.domain.exchange.tables.rows import warn_of_lines

MAX_CELLS = 200_000
PORTION = 10_000
"""How many letters of one cell are rendered at a time. On unclosed markup, markdown-it's time grows as their square."""
LONGEST_TITLE = 60
_FRONT_MATTER = re.compile(r"\n*+---\n(?>#.*+\n|\n)*+(?>[^\W\d][\w .-]*+:.*+\n(?>(?:[ \t#]|- ).*+\n|\n)*+)++---(?=\n)")
_COMMENT = re.compile(r"^(?:%%[^%]*+%%|<!--[^<>]*+>|\^[\w-]++$)", re.MULTILINE)
TABLE_RULE = re.compile(r"(?=.*\|)[>\s]*+\|?\s*+:?-++:?\s*+(?>\|\s*+:?-++:?\s*+)*+\|?\s*+")
MARKS = re.compile(r"^(?:#{1,6} | *+[-*+] |={3,}$|-{3,}$)|\*\*\w|~~\w|\[\[|\]\(|`dice")
_CAPTION = re.compile(r"\*\*([^*|]++)\*\*:?|\[!\w++\][-+]? ++([^|]++)")
_WIKI_BAR = re.compile(r"(\[\[[^\[\]|\\]{1,200}+)\|(?=[^\[\]|]{0,200}+\]\])")
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|bmp|avif)$", re.IGNORECASE)
_OBSIDIAN = re.compile(
    r"`dice(?:-\w++)?: *+(?P<roll>(?>\[\[[^\[\]]*+\]\]|[^`|\[]|\[(?!\[))*+)[^`]*+`"
    r"|(?:!?\[\[(?P<page>[^\[\]|]++)(?:\|(?P<label>[^\[\]]*+))?\]\]|(?<!!)\[\]\((?P<target>[^()]++)\))"
    r"|(?<![\w=])==(?P<marked>\w[^=]*+)==|%%[^%]*+%%|\[\^[\w-]++\]"
    r"|(?P<kept>`[^`]++`|\\.)|(?P<literal>(?<=\d)\*(?=\d)|\[(?![^\[\]]*+\]\([^()]*+[()]))"
)

# With these rules on, an indented line, one of HTML or one such as “[1]: Rat” would be no text at all.
_PARSER = MarkdownIt().enable(["table", "strikethrough"]).disable(["code", "html_block", "reference", "fence"])
_Kind = Literal["heading", "header", "row", "bullet", "under bullet", "prose"]


def without_front_matter(text: str) -> tuple[str, str]:
    """Blank out front matter and comments, so that lines keep their numbers. Also give the name in the front matter."""
    front = found[0] if (found := _FRONT_MATTER.match(text)) else ""
    named = re.search(r"^(?:name|title): *(.+)", front, re.MULTILINE | re.IGNORECASE)
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), "\n" * front.count("\n") + text[len(front) :])
    return text, one_line(named[1].strip(" \"'")) if named else ""


def tables(result: ImportResult, source: Sequence[str]) -> list[list[Line]]:
    """The lines of each table, under its title: the first heading for a lone table, and otherwise the nearest."""
    found, headings, prose = list[list[Line]](), list[Line](), list[int]()
    blocks = list(_blocks(source))
    several = sum(kind == "header" for _, kind, _ in blocks) > 1
    for (number, kind, cells), (_, below, _) in pairwise([*blocks, *blocks[:1]]):
        if kind == "prose" and below == "header" and not headings and (caption := _CAPTION.fullmatch(cells[0])):
            kind, cells = "heading", [caption[1] or caption[2]]
        if kind == "heading":
            above = [line for line in headings if line.number > max(prose[-1:], default=0)]
            headings = [*above[:9], Line(number, (_words(cells[0]),), heading=True)]
        elif kind in ("header", "row"):
            check_column_count(number, cells)
            line = Line(number, tuple(map(_words, cells[:MAX_COLUMNS])))
            if kind == "header" or not found:
                # One of several untitled tables is named after its only column of results.
                named = [Line(number, line.cells[1:], heading=True)] if len(line.filled) == 2 else []
                found.append(headings[-1:] or named if several else headings)
                headings = []
            found[-1].append(line._replace(header=kind == "header" and not is_range(line.cell(0))))
        else:
            prose.append(number)
    warn_of_lines(result, prose)
    return found


def lines(result: ImportResult, source: Sequence[str]) -> list[Line]:
    """The lines of a note with no table. A bullet is one line, with all that is under it."""
    blocks = list(_blocks(source))
    listing = 2 * sum(kind in ("bullet", "under bullet") for _, kind, _ in blocks) > len(blocks) - 2
    found, joined, prose = list[Line](), list[int](), list[int]()
    for (number, kind, cells), (_, below, _) in pairwise([*blocks, *blocks[:1]]):
        text = _words(" ".join(cells))
        titles = below == "bullet" and len(text) <= LONGEST_TITLE and not text.endswith(".")
        if kind == "heading" or (
            titles
            and ((listing and kind == "prose" and not text[:1].isdigit()) or (kind != "bullet" and text[-1:] == ":"))
        ):
            found.append(Line(number, (text,), heading=True))
        elif kind == "under bullet" and found:
            found[-1] = found[-1]._replace(cells=(*found[-1].cells, text))
            joined.append(number)
        elif not text or (listing and kind == "prose" and not text[0].isdigit()):
            prose.append(number)
        else:
            found.append(Line(number, (text,)))
    warn_of_lines(result, prose, joined)
    return found


def _blocks(source: Sequence[str]) -> Iterator[tuple[int, _Kind, list[str]]]:
    """Yield each heading, table row and line of text: its number, its kind, and its cells, still in Markdown."""
    text = _WIKI_BAR.sub(r"\1\\|", "\n".join(source))
    if text.count("|") > MAX_CELLS:
        raise Unreadable(msg("It has more cells than the limit of 200,000."))
    tokens, source, lists = list[Token](), text.split("\n"), list[str]()
    _PARSER.block.parse(text, _PARSER, {}, tokens)
    for index, token in enumerate(tokens):
        number = token.map[0] + 1 if token.map else 0
        if token.type.endswith(("_list_open", "_list_close")):
            lists = [*lists, token.tag] if token.nesting > 0 else lists[:-1]
        elif token.type == "tr_open":
            # The row is split again, because its tokens lack the cells that run past the header.
            cells = escapedSplit(source[number - 1].strip().lstrip("> ").removeprefix("|"))
            yield number, "header" if tokens[index + 1].tag == "th" else "row", cells
        elif token.type == "heading_open" and "\n" not in tokens[index + 1].content:
            yield number, "heading", [tokens[index + 1].content]
        elif token.type in ("heading_open", "paragraph_open"):
            item = tokens[index - 1] if index and tokens[index - 1].type == "list_item_open" else None
            for place, line in enumerate(map(str.strip, tokens[index + 1].content.split("\n")), number):
                first = item if place == number else None
                if line.startswith("|") and not TABLE_RULE.fullmatch(line):
                    yield place, "row", escapedSplit(line[1:])
                elif lists[:1] == ["ul"]:
                    yield place, "bullet" if first and len(lists) == 1 else "under bullet", [line]
                elif not TABLE_RULE.fullmatch(line):
                    yield place, "prose", [f"{first.info}{first.markup} {line}" if first and len(lists) == 1 else line]


def _words(text: str) -> str:
    """The words that Markdown shows, without pictures and struck words."""
    if not re.search(r"[<&\[*_~`=\\%]", text):
        return one_line(text)
    text = _OBSIDIAN.sub(_as_markdown, text)
    portions = (_PARSER.renderInline(text[start : start + PORTION]) for start in range(0, len(text), PORTION))
    return one_line(html_words("".join(portions)))


def _as_markdown(found: re.Match[str]) -> str:
    """Rewrite Obsidian's dice, links, highlights and comments. Escape a lone “[”, and the star of “2d6*10”."""
    if found["roll"]:
        return _OBSIDIAN.sub(_as_markdown, found["roll"])
    if page := found["page"] or unquote(found["target"] or ""):
        name = re.sub(r"(?:\.md)?(?:#\^?|\^)", " > ", page.rstrip("\\").removesuffix(".md")).removeprefix(" > ")
        return "" if _PICTURE.search(name) and found[0][0] == "!" else found["label"] or name
    return f"\\{found[0]}" if found["literal"] else found["kept"] or found["marked"] or ""
