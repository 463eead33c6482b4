"""Turns chapters into pages, with a repeated name and page numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.limits import MAX_NAME
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.gui.printing.blocks import MIDDLE, PITCH, Block, Cell, fitted, row, rule, space, stack, text
from wyrdbook.gui.printing.flow import Flow, Poured, flow_of, pour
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
FOLIO = 104.0
"""The width that the foot keeps for the page's number and what stands beside it."""
MOST_TIGHTENED = 6
"""A chapter of more pages is not set again to save one."""
MOST_EMPTY = 90.0
LEAST_PAGE = 120.0
"""The least height of what a last page holds, so that none is printed for a few stray lines."""


class Chapter(NamedTuple):
    """Content that starts on a new page."""

    name: Text
    drafts: Sequence[Block]
    """The same content from roomy to tight. The first is used, unless a later one saves a page."""
    footer: Text = "Wyrdbook"
    back: Sequence[Block] = ()
    """The drafts of the rules that are printed behind the first page."""
    ending: Block = stack()
    """What every draft ends with. Unless it is long, it is not left alone on the last page."""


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

    body_height = height - whole(_foot(chapter.footer, "99 / 99")).height - ABOVE_FOOT
    head = whole(_running_head(name, msg("continued")))
    ending = whole(chapter.ending).height
    least = max(LEAST_PAGE, ending + PITCH) if ending < body_height / 2 else LEAST_PAGE
    pages = _fewest_pages(chapter.drafts, width, body_height, body_height - head.height, progress, least)
    bodies = [pages[0], *(_under(head, page) for page in pages[1:])]
    beside_number: dict[int, Text] = {}
    if chapter.back:
        back = _fewest_pages(chapter.back, width, body_height, body_height, progress)
        # Only a back of one page can lie behind the front. A longer one would part the character's own pages.
        at = 1 if len(back) == 1 else len(bodies)
        if at < len(bodies):
            beside_number[1] = msg("more on page {number}", number=3)
        if advance(name, ASIDE) < FOLIO * 0.6:
            beside_number |= dict.fromkeys(range(at + 1, at + len(back) + 1), name)
        bodies[at:at] = back

    def finished(number: int, body: Marks) -> Page:
        folio = dotted(f"{number} / {len(bodies)}" if len(bodies) > 1 else "", beside_number.get(number))
        foot = whole(_foot(chapter.footer, folio))
        return Page(name, (Group(margin, margin, (*body, Group(0, height - foot.height, foot.marks))),))

    return [finished(number, body) for number, body in enumerate(bodies, 1)]


def _fewest_pages(
    drafts: Sequence[Block], width: float, first: float, later: float, progress: Progress, least: float = LEAST_PAGE
) -> list[Marks]:
    """Pours the roomiest draft that takes the fewest pages. The `first` page and `later` ones have these heights.

    A last page that holds less than `least` takes more from the page before.
    """

    def rooms(page: int) -> float:
        return later if page else first

    def poured(flow: Flow, shortened: tuple[int, float] = (0, 0)) -> list[Poured]:
        """Pours a flow into pages. `shortened` gives one page's index, and the height that it gives up."""
        made: list[Poured] = []
        while not made or (flow := made[-1].rest):
            progress(0, 0)
            made.append(pour(flow, rooms(len(made)) - (shortened[1] if len(made) == shortened[0] else 0), fresh=True))
            if made[-1].stuck:
                raise ValueError("a piece is higher than a page")
        return made

    def waste(pages: list[Poured]) -> tuple[int, bool]:
        """Counts the pages, and says whether much of the first was left empty for something that didn't fit."""
        return len(pages), len(pages) > 1 and first - pages[0].height > MOST_EMPTY

    flow = flow_of(drafts[0](width))
    pages = poured(flow)
    for draft in drafts[1:]:
        if not 1 < len(pages) <= MOST_TIGHTENED:
            break
        tighter = flow_of(draft(width))
        if waste(trial := poured(tighter)) < waste(pages):
            flow, pages = tighter, trial
    if len(pages) > 1 and pages[-1].height < least:
        before = len(pages) - 2
        empty = min(rooms(before) - pages[before].height + least - pages[-1].height, rooms(before) * 2 / 3)
        evened = poured(flow, (before, empty))
        if len(evened) == len(pages):
            pages = evened
    return [page.filled_to(rooms(index)) for index, page in enumerate(pages)]


def _under(head: Poured, body: Marks) -> Marks:
    return (*head.marks, Group(0, head.height, body))


def _running_head(name: str, aside: Text) -> Block:
    beside = Cell(text(aside, ASIDE, Align.RIGHT), 70, sink=MIDDLE)
    return stack(row(fitted(name, HEADING, least=9), beside), space(2), rule(0.8, BLACK), space(9))


def _foot(footer: Text, folio: Text) -> Block:
    return row(text(footer, ASIDE), Cell(text(folio, ASIDE, Align.RIGHT), FOLIO))
