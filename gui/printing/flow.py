"""Pours measured pieces into the room that a page has.

Nothing is put at a position of its own choosing. A piece starts where the last one ended, and the only thing that is
never divided, a Strip, goes on a page whole or not at all. So lines can't be cut, and sections can't overlap.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.gui.printing.marks import Group, Marks

Backdrop: TypeAlias = Callable[[float], Marks]
"""Draws something to suit a height that is known only once the page is filled."""
ROUNDING = 1e-6
BALANCE = 1.0


class Cut(NamedTuple):
    """The part of a piece that fits, and what is left of it."""

    marks: Marks
    height: float
    rest: "Piece | None" = None


class Strip(Struct, frozen=True):
    """One line of text, or one row of shapes."""

    height: float
    marks: Marks = ()
    keep: bool = False
    """It goes to the next page rather than be parted from what follows."""

    def cut(self, room: float, fresh: bool) -> Cut | None:
        return Cut(self.marks, self.height) if self.height <= room + ROUNDING else None


class Gap(Struct, frozen=True):
    """Space between pieces, which a page break swallows."""

    height: float


class Filler(Struct, frozen=True):
    """Ends a flow, and takes whatever height is left over."""

    draw: Backdrop


class Column(NamedTuple):
    x: float
    flow: "Flow"
    sink: float = 0
    """The share of any spare height that goes above it."""


class SideBySide(Struct, frozen=True):
    """Flows side by side, each of which goes on in its own place on the next page."""

    columns: tuple[Column, ...]
    padding: float = 0
    backdrop: Backdrop | None = None
    hold: float = 0
    """The least room in which it may be divided. With less, it moves to the next page whole."""
    keep: bool = False
    spills: bool = False
    """Whether the last column to go on takes the width of them all on the next page."""

    def cut(self, room: float, fresh: bool) -> Cut | None:
        parts = [pour(column.flow, room - 2 * self.padding, fresh) for column in self.columns]
        divided = any(part.rest for part in parts)
        if any(part.stuck for part in parts) or (divided and not fresh and room < self.hold):
            return None
        inner = max(part.height for part in parts)
        height = inner + 2 * self.padding
        if height > room + ROUNDING:
            return None
        pairs = list(zip(self.columns, parts, strict=True))
        groups = (
            Group(column.x, self.padding + column.sink * (inner - part.height) / 2, part.filled_to(inner))
            for column, part in pairs
        )
        rest = tuple(column._replace(flow=part.rest) for column, part in pairs)
        behind = self.backdrop(height) if self.backdrop else ()
        going_on = [column.flow for column in rest if column.flow]
        if self.spills and len(going_on) == 1:
            return Cut((*behind, *groups), height, Newspaper(going_on[0], tuple(column.x for column in rest)))
        return Cut((*behind, *groups), height, replace(self, columns=rest) if divided else None)


class Newspaper(Struct, frozen=True):
    """One flow that runs down each column in turn, and ends with them level."""

    flow: "Flow"
    lefts: tuple[float, ...]
    keep: bool = False

    def cut(self, room: float, fresh: bool) -> Cut | None:
        best = self._run_down(room, fresh)
        if best is None or best.rest:
            return best
        low, high = 0.0, best.height
        while high - low > BALANCE:
            trial = self._run_down((low + high) / 2, fresh=False)
            if trial and not trial.rest:
                best, high = trial, trial.height
            else:
                low = (low + high) / 2
        return best

    def _run_down(self, room: float, fresh: bool) -> Cut | None:
        flow, parts = self.flow, []
        for _ in self.lefts:
            parts.append(pour(flow, room, fresh))
            flow = parts[-1].rest
        if parts[0].stuck:
            return None
        groups = tuple(Group(left, 0, part.marks) for left, part in zip(self.lefts, parts, strict=True))
        return Cut(groups, max(part.height for part in parts), replace(self, flow=flow) if flow else None)


class Headed(Struct, frozen=True):
    """A list whose heading is printed again wherever it goes on."""

    head: tuple["Piece", ...]
    flow: "Flow"
    keep: bool = False

    def cut(self, room: float, fresh: bool) -> Cut | None:
        part = pour(flow_of(self.head, self.flow), room, fresh)
        if part.stuck:
            return None
        # A heading that had no room for anything under it is not tried again.
        alone = part.height <= pour(flow_of(self.head), room, fresh).height
        return Cut(part.marks, part.height, Headed(() if alone else self.head, part.rest) if part.rest else None)


Piece: TypeAlias = Strip | Gap | Filler | SideBySide | Newspaper | Headed


class Link(Struct, frozen=True):
    """One node of a flow. Flows are linked lists, so that trying a break never copies what comes after it."""

    piece: Piece
    after: "Flow"


Flow: TypeAlias = Link | None


def flow_of(pieces: Sequence[Piece], flow: Flow = None) -> Flow:
    """Links the pieces, with `flow` after them."""
    for piece in reversed(pieces):
        flow = Link(piece, flow)
    return flow


class Poured(NamedTuple):
    marks: Marks
    height: float
    rest: Flow
    filler: Filler | None = None

    @property
    def stuck(self) -> bool:
        return self.rest is not None and not self.marks

    def filled_to(self, height: float) -> Marks:
        if self.filler is None:
            return self.marks
        return (*self.marks, Group(0, self.height, self.filler.draw(height - self.height)))


def pour(flow: Flow, room: float, fresh: bool) -> Poured:
    """Takes as many pieces as fit. At the top of a page (`fresh`), those that are kept together part if they must."""
    groups: list[Group] = []
    height = gap = 0.0
    filler = None
    settled, settled_height, unsettled = 0, 0.0, flow
    while flow:
        piece = flow.piece
        if isinstance(piece, Gap):
            gap = max(gap, piece.height) if groups else 0
        elif isinstance(piece, Filler):
            filler = piece
        else:
            first = fresh and not settled
            cut = piece.cut(room - height - gap, first)
            if cut is None:
                if first:
                    return Poured(tuple(groups), height, flow)
                return Poured(tuple(groups[:settled]), settled_height, unsettled)
            groups.append(Group(0, height + gap, cut.marks))
            height, gap, filler = height + gap + cut.height, 0, None
            if cut.rest:
                return Poured(tuple(groups), height, Link(cut.rest, flow.after))
            if not piece.keep:
                settled, settled_height, unsettled = len(groups), height, flow.after
        flow = flow.after
    return Poured(tuple(groups), height, None, filler)
