"""Turns chapters into pages, with a repeated name and page numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.limits import MAX_NAME
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.gui.printing.blocks import MIDDLE, Block, Cell, fitted, row, rule, space, stack, text
from wyrdbook.gui.printing.flow import Poured, flow_of, pour
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Group, Marks
from wyrdbook.gui.printing.request import Paper
from wyrdbook.gui.printing.styles import ASIDE, BLACK, HEADING, advance

MARGIN = 34.0
"""12 mm, which every office printer can reach."""
LARGE_TYPE = 1.25
RUNNING_LINES = 4
"""The most lines of a running title, which is shortened rather than leave a page no room."""
ABOVE_FOOT = 6


class Chapter(NamedTuple):
    """Content that starts on a new page. Of its `drafts` the first is used, unless only a later one fits one page."""

    name: Text
    drafts: Sequence[Block]
    footer: Text = "Wyrdbook"


class Page(NamedTuple):
    name: str
    marks: Marks


class Document(Struct, frozen=True, kw_only=True):
    title: str
    paper: Paper
    zoom: float
    """The enlargement for large type, which is the same design set on a smaller page."""
    pages: tuple[Page, ...]
    attachment: tuple[str, bytes] | None = None
    warnings: tuple[Text, ...] = ()


def one_line(content: Text, most: int = MAX_NAME) -> str:
    """Shortens a text to one line, for a running title or a list."""
    line = " ".join(words(content).split())
    return line if len(line) <= most else line[: most - 1] + "…"


def paginate(chapter: Chapter, paper: Paper, zoom: float, progress: Progress = ignore_progress) -> list[Page]:
    margin = MARGIN / zoom
    width, height = (side / zoom - 2 * margin for side in paper.points)
    name = one_line(chapter.name)
    while advance(name, HEADING) > RUNNING_LINES * width:
        name = one_line(name, len(name) // 2)

    def whole(block: Block) -> Poured:
        return pour(flow_of(block(width)), height, fresh=True)

    foot_height = whole(_foot(chapter.footer, 1, 2)).height

    def bodies(draft: Block) -> list[Marks]:
        flow, head, made = flow_of(draft(width)), Poured((), 0, None), list[Marks]()
        while True:
            progress(0, 0)
            room = height - foot_height - ABOVE_FOOT - head.height
            body = pour(flow, room, fresh=True)
            if body.stuck:
                raise ValueError("a piece is higher than a page")
            made.append((*head.marks, Group(0, head.height, body.filled_to(room))))
            if not (flow := body.rest):
                return made
            head = whole(_running_head(name, len(made) + 1))

    chosen = bodies(chapter.drafts[0])
    if len(chosen) == 2:
        chosen = next((trial for trial in map(bodies, chapter.drafts[1:]) if len(trial) == 1), chosen)
    pages = []
    for index, body in enumerate(chosen, 1):
        foot = whole(_foot(chapter.footer, index, len(chosen)))
        pages.append(Page(name, (Group(margin, margin, (*body, Group(0, height - foot.height, foot.marks))),)))
    return pages


def _running_head(name: str, page: int) -> Block:
    folio = Cell(text(msg("page {number}", number=page), ASIDE, Align.RIGHT), 70, sink=MIDDLE)
    return stack(row(fitted(name, HEADING, least=9), folio), space(2), rule(0.8, BLACK), space(9))


def _foot(footer: Text, page: int, pages: int) -> Block:
    folio = Cell(text(f"{page} / {pages}" if pages > 1 else "", ASIDE, Align.RIGHT), 70)
    return row(text(footer, ASIDE), folio)
