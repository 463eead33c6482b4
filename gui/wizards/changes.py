"""What a Move is about to do: the bars and pips that it will change, and its lines in the journal."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, repeat
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.events import Event, Line, Told, Tone
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, join, number, spaced
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.public_state import hidden_people
from wyrdbook.domain.core.questions import Touched
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.entries import Narrator, lines_of
from wyrdbook.domain.journal.retellings import retelling_of
from wyrdbook.domain.open_moves.health_outlook import HealthAhead
from wyrdbook.gui.games import UIS
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.sheets.summary import Gauge
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, row, show_if
from wyrdbook.gui.widgets.prose import Label, Prose, Span, label, line_spans, small, span
from wyrdbook.gui.widgets.shapes import draw_bar, draw_pips, smooth
from wyrdbook.gui.widgets.surfaces import Card
from wyrdbook.gui.wizards.ruling_box import Overrule, RulingBox, explanation

MOST_LINES = 40
_MOST_GAUGES = 18
_MOST_PINNED = 2


class GaugeChange(NamedTuple):
    who: int
    name: str
    before: Gauge
    after: Gauge
    health: tuple[HealthAhead, ...] = ()
    """The loss and the healing behind it, which the table may type over."""
    gained: int = 0
    """What was added to a track that then filled up and began again."""

    @property
    def is_real(self) -> bool:
        """Whether there is a difference to show. A remark that merely goes is none."""
        return self.before != (self.after if self.after.remark else replace(self.after, remark=self.before.remark))

    @property
    def is_drawn(self) -> bool:
        """Whether it has pips or a bar. An empty bar that stays empty is left out."""
        return bool(self.before.pips or self.after.pips or self.before.value or self.after.value)


def _gauges(campaign: Campaign, secrets: bool) -> dict[int, Sequence[Gauge]]:
    return {
        one.id: [Gauge("foe", GAMES[one.game].foes.health, one.hp, one.max_hp)]
        if isinstance(one, Foe)
        else UIS[one.game].gauges(one)
        for one in campaign.people
        if secrets or not one.hidden
    }


def gauge_changes(before: Campaign, after: Campaign, touched: Touched | None, secrets: bool) -> Iterator[GaugeChange]:
    """Lists the gauges that differ between two states, and before them those that the page asks for."""
    old, asked = _gauges(before, secrets), touched.gauges if touched else ()
    for who, gauges in _gauges(after, secrets).items():
        if touched and touched.whole_move and who not in touched.people:
            continue
        for was, now in sorted(zip(old.get(who, ()), gauges, strict=False), key=lambda two: two[1].key not in asked):
            change = GaugeChange(who, after.name_of(who), was, now)
            if change.is_real or (touched and who in touched.people and now.key in asked):
                yield change


def with_gain(change: GaugeChange, events: Iterable[Event]) -> GaugeChange:
    """Notes what the events add to a track that wraps round, since its two values alone would read as a loss."""
    own = (event for event in events if event.who == change.who)
    gained = sum(game.count_for_recap(event).get(change.after.key, 0) for event in own for game in GAMES.values())
    return change._replace(gained=gained) if 0 < gained != change.after.value - change.before.value else change


def with_health(
    gauges: Iterable[GaugeChange], ahead: Sequence[HealthAhead], before: Campaign, secrets: bool
) -> list[GaugeChange]:
    """Joins each loss and healing to its gauge of HP or Wounds, and adds that gauge where it is missing."""
    old = _gauges(before, secrets) if ahead else {}
    changes = {(change.who, change.after.key): change for change in gauges}
    added: dict[tuple[int, str], GaugeChange] = {}
    for who in (who for who in old if any(one.who == who for one in ahead)):
        own, was = tuple(one for one in ahead if one.who == who), old[who][0]
        if (change := changes.get((who, was.key))) and change.is_real:
            changes[who, was.key] = change._replace(health=own)
        else:
            after = all(one.after for one in own) and own[0].after
            now = _gauges(after, secrets).get(who, [was])[0] if after else was
            changes.pop((who, was.key), None)
            added[who, was.key] = GaugeChange(who, before.name_of(who), was, now, own)
    order = {one.id: place for place, one in enumerate(before.people)}
    return sorted((added | changes).values(), key=lambda change: order.get(change.who, len(order)))


def _remarks(was: Gauge, now: Gauge) -> Iterator[Span]:
    """Words what is new on a gauge: its remark, the pips that are emptied, and those that are filled."""
    yield span(now.remark if now.remark != was.remark else "", Type.SMALL, Ink.GOOD if now.glad else Ink.ACCENT)
    pips = zip(chain(was.pips, repeat(Pip.EMPTY)), now.pips, now.pip_names, strict=False)
    changed = [(new, name) for old, new, name in pips if old is not new]
    if emptied := join(name for pip, name in changed if pip is Pip.EMPTY):
        yield span(tr("cleared: {names}.", names=emptied), Type.SMALL, Ink.GOOD)
    yield span(join(name for pip, name in changed if pip is not Pip.EMPTY), Type.SMALL, Ink.ACCENT)


class _GaugeView(QLabel):
    """A name and its figures, over a bar that shows both values or over the pips before and after."""

    def __init__(self) -> None:
        super().__init__()
        self._change: GaugeChange | None = None
        self._head = Prose(())

    def set(self, change: GaugeChange, named: bool) -> None:
        _, name, was, now, _, gained = self._change = change
        figures = dict.fromkeys(number(gauge.value) for gauge in (was, now) if gauge.maximum or was.maximum)
        if was.value == now.value and 0 < was.maximum != now.maximum:
            figures = dict.fromkeys(f"{number(gauge.value)} / {gauge.maximum}" for gauge in (was, now))
        if gained:
            figures = {f"{was.value} + {gained} = {was.value + gained}": None}
        grown = tr("maximum {before} → {after}", before=was.maximum, after=now.maximum)
        both_change = was.value != now.value and was.maximum != now.maximum
        values = dotted(spaced(now.name, " → ".join(figures)), grown if both_change else None)
        spans = [span(name, Type.STRONG), small(values), *_remarks(was, now)]
        self._head = Prose(spans[not named :])
        self.setAccessibleName(Prose(spans).plain)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(12), self.heightForWidth(em(12)))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._head.height(width) + (em(1.3) if self._change and self._change.is_drawn else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._change:
            return
        was, now, width = self._change.before, self._change.after, self.width()
        top = self._head.height(width) + em(0.15)
        with smooth(self) as painter:
            self._head.draw(painter, 0, 0, width)
            if was.pips or now.pips:
                room = min(em(1.25) * max(len(was.pips), len(now.pips)), (width - em(1.4)) // 2)
                draw_pips(painter, was.pips, 0, top, em(1), room)
                if was != now:
                    Prose([small("→")]).draw(painter, room + em(0.15), top - em(0.1), em(1.2))
                    draw_pips(painter, now.pips, room + em(1.4), top, em(1), room)
            elif self._change.is_drawn:
                low, high = sorted(gauge.value / max(gauge.maximum, 1) for gauge in (was, now))
                is_good = now.value < was.value if now.burden else now.value > was.value
                draw_bar(painter, QRectF(0, top + em(0.2), width, em(0.55)), low, high, is_good)


class _Track(QWidget):
    """A gauge. HP and Wounds have the table's boxes beside them, and below them how their number came about."""

    def __init__(self, overrule: Overrule) -> None:
        super().__init__()
        self._view, self._how = _GaugeView(), label("", Type.SMALL, Ink.MUTED)
        self._boxes = WidgetPool(line := row(self._view, grow=0), partial(RulingBox, overrule))
        column(line, self._how, STRETCH, spacing=0, on=self)

    def set(self, change: GaugeChange, named: bool) -> str:
        """Shows a gauge, and returns it in words."""
        self._view.set(change, named)
        for box, ahead in zip(self._boxes.take(len(change.health)), change.health, strict=True):
            box.set(ahead, change.name)
        self._how.say(dotted(*map(explanation, change.health)))
        return self._view.accessibleName()


class _GaugeRow(QWidget):
    """One person's gauges."""

    def __init__(self, overrule: Overrule) -> None:
        super().__init__()
        self._grid = FlowLayout(self, column_width=em(14.5), spacing=gap(1), row_spacing=gap(0.2))
        self._views = WidgetPool(self._grid, partial(_Track, overrule))

    def set(self, changes: Sequence[GaugeChange], *, named: bool = True) -> list[str]:
        # A row of pips that stands alone has the whole width for their names.
        self._grid.limit_columns(1 if len(changes) == 1 and changes[0].after.pip_names else 2)
        views = self._views.take(len(changes))
        return [view.set(change, named and view is views[0]) for view, change in zip(views, changes, strict=True)]


class _PersonColumn(QWidget):
    """One of several people who stand side by side: a name over their gauges."""

    def __init__(self, overrule: Overrule) -> None:
        super().__init__()
        self._name, self._gauges = label("", Type.NAME), _GaugeRow(overrule)
        column(self._name, self._gauges, STRETCH, spacing=0.1, on=self)

    def set(self, changes: Sequence[GaugeChange]) -> list[str]:
        self._name.say(changes[0].name)
        return self._gauges.set(changes, named=False)


def _is_arithmetic(event: Event) -> bool:
    return isinstance(event, Told) and event.tone is Tone.MUTED and retelling_of(event.saying).detail


class EventLines(Card):
    """The gauges that the Move will change, and the lines that it will write in the journal."""

    def __init__(self, caption: str, overrule: Overrule, *, secrets: bool) -> None:
        super().__init__()
        self._secrets = secrets
        self.text = ""
        self._caption, self._heading = caption, label("", Type.CAPS, Ink.MUTED)
        self._gauges = WidgetPool(column(spacing=0.2), partial(_GaugeRow, overrule))
        side_by_side = FlowLayout(column_width=em(14.5), spacing=gap(1), row_spacing=gap(0.5), most_columns=4)
        self._party = WidgetPool(side_by_side, partial(_PersonColumn, overrule))
        self._lines = WidgetPool(column(spacing=0.1), Label)
        self._grave = WidgetPool(grave := column(spacing=0.1), Label)
        self.pinned = boxed(grave)
        """The grave lines, which the wizard places outside its scrolling page."""
        self.pinned.hide()
        column(self._heading, self._gauges.layout, side_by_side, self._lines.layout, spacing=0.3, margin=0.7, on=self)

    def show_events(self, run: MoveRun, events: list[Event], gauges: Sequence[GaugeChange] = ()) -> None:
        """Shows the gauges, and the lines of the events that no gauge shows."""
        gauges = [change for place, change in enumerate(gauges) if place < _MOST_GAUGES or change.health]
        drawn = {(change.who, change.after.key) for change in gauges}
        events = [event for event in events if not (isinstance(event, Changed) and (event.who, event.path) in drawn)]
        explained = {change.who for change in gauges if any(words(one.how) for one in change.health)}
        events = [event for event in events if not (event.who in explained and _is_arithmetic(event))]
        lines = self._lines_of(run, events)[:MOST_LINES]
        grave = [line for line in lines if line.grave][:_MOST_PINNED]
        lines = [line for line in lines if not any(line is one for one in grave)]
        show_if(self.pinned, bool(grave))
        self._heading.say(self._caption)
        people = [list(own) for _, own in groupby(gauges, lambda change: change.who)]
        several = len(people) > 1
        rows: list[_GaugeRow | _PersonColumn] = [*self._gauges.take(0 if several else len(people))]
        rows += self._party.take(len(people) if several else 0)
        labels = [*self._lines.take(len(lines)), *self._grave.take(len(grave))]
        spoken = [text for person, own in zip(rows, people, strict=True) for text in person.set(own)]
        for widget, line in zip(labels, [*lines, *grave], strict=True):
            widget.set(*line_spans(line))
        self.text = ". ".join([*spoken, *(widget.text() for widget in labels)])
        show_if(self, bool(lines) or any(change.is_real or change.health for change in gauges))

    def _lines_of(self, run: MoveRun, events: list[Event]) -> Sequence[Line]:
        campaign = run.draft.campaign
        if not self._secrets and events and hidden_people(campaign):
            narrator = Narrator(campaign, Audience.EVERYONE)
            told = narrator.public_part(replace(run.step(), events=tuple(events)))
            events, campaign = list(told.events) if told else [], narrator.campaign
        return lines_of(events, campaign, run.draft.actor, self._secrets)
