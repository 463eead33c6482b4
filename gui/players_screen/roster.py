"""The left part of the players' screen: the party, the foes in view, the order of turns and open rituals."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.gui.games import UIS, open_checklists, summary_of
from wyrdbook.gui.players_screen.fitted_text import LEAST_PIXELS, MOST_BLOCKS, SHRINKING, FittedText
from wyrdbook.gui.sheets.summary import CharacterSummary
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.prose import Prose, Span, small, span
from wyrdbook.gui.widgets.shapes import draw_bar, draw_frame, draw_pips, smooth
from wyrdbook.gui.window.header import session_name

_CARD_EMS = 13
"""The least width of a card. Where two fit, they stand side by side."""


class _Member(NamedTuple):
    name: str
    summary: CharacterSummary
    acting: bool


class _Card:
    """One character's name, bar, pips and remark, laid out at a place."""

    def __init__(self, member: _Member, scale: float, x: int, y: int, width: int) -> None:
        self._member, self._scale, summary = member, scale, member.summary
        self._name = Prose([span(member.name, Type.NAME)], scale=scale)
        self._figure = Prose([span(summary.figure, Type.STRONG)], scale=scale)
        lasting = small(("\n" if words(summary.remark) else "") + words(summary.lasting) if summary.lasting else "")
        self._remark = Prose([span(summary.remark, Type.SMALL, Ink.ACCENT), lasting], scale=scale)
        self._inner = inner = QRect(x + em(0.7 * scale), y + em(0.4 * scale), width - 2 * em(0.7 * scale), 0)
        self._name_room = inner.width() - self._figure.size().width()
        self._bar_top = inner.y() + self._name.height(self._name_room)
        self._pips_top = self._bar_top + em(0.8 * scale)
        self._remark_top = self._pips_top + (em(1.25 * scale) if summary.pips else 0)
        self.box = QRect(x, y, width, self._remark_top + self._remark.height(inner.width()) + em(0.4 * scale) - y)

    def paint(self, painter: QPainter) -> None:
        inner, scale, (_, summary, acting) = self._inner, self._scale, self._member
        draw_frame(painter, self.box, Ink.CARD, Ink.TEXT if acting else Ink.LINE, 2.5 if acting else 1)
        self._name.draw(painter, inner.x(), inner.y(), self._name_room)
        self._figure.draw(painter, inner.x() + self._name_room, inner.y() + em(0.1 * scale), inner.width())
        draw_bar(painter, QRectF(inner.x(), self._bar_top, inner.width(), em(0.45 * scale)), summary.share)
        draw_pips(painter, summary.pips, inner.x(), self._pips_top, em(1.05 * scale), inner.width())
        self._remark.draw(painter, inner.x(), self._remark_top, inner.width())


def _heading(text: str) -> tuple[Span, ...]:
    return (span(text, Type.CAPS, Ink.MUTED),)


def _turn(campaign: Campaign) -> tuple[int, int]:
    return max((ui.turn(campaign) for ui in UIS.values()), default=(0, NOBODY))


def _lines(view: CampaignView) -> Iterator[tuple[Span, ...]]:
    campaign = view.campaign
    # One heading serves friend and foe, so that it gives no villain away.
    if others := view.others_in_view():
        yield _heading(tr("Also here"))
        yield from ((span(name if count == 1 else f"{name} ×{count}"),) for name, count in others.items())
    if order := view.turn_order():
        count, acting = _turn(campaign)
        yield _heading(tr("Round {number}", number=count) if count else tr("Initiative"))
        names = [
            ("▸\u00a0" * (who == acting) + campaign.name_of(who).replace(" ", "\u00a0"), who == acting) for who in order
        ]
        yield tuple(
            span(name + "," * (place < len(names)), Type.STRONG if acts else Type.BODY)
            for place, (name, acts) in enumerate(names, 1)
        )
    for checklist in open_checklists(campaign):
        yield _heading(checklist.title)
        yield from ((span("✓" if met else "○"), span(step)) for step, met in checklist.steps)


class Roster(FittedText):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[tuple[Span, ...], Sequence[_Member], Sequence[tuple[Span, ...]]] = (), (), ()
        self._cards: list[_Card] = []
        self._texts: list[tuple[Prose, int]] = []
        self.bottom = 0
        """How far down the content reaches."""

    def show_view(self, view: CampaignView) -> None:
        campaign = view.campaign
        title = span(campaign.scene_name or campaign.title, Type.TITLE), small(session_name(campaign))
        _, acting = _turn(campaign)
        present = (one for one in campaign.party if one.present)
        members = [_Member(one.name, summary_of(campaign, one), one.id == acting) for one in present]
        shown = title, members, list(_lines(view))[:MOST_BLOCKS]
        if shown != self._shown:
            self._shown = shown
            people = (
                words(dotted(name, about.health, about.spoken, about.remark, about.lasting))
                for name, about, _ in members
            )
            self.setText("\n".join((Prose(title).plain, *people, *(Prose(line).plain for line in shown[2]))))
            self._fit()

    def _fit(self) -> None:
        scale, least = self._full_scale, LEAST_PIXELS / em(1)
        self._place(scale, 1)
        while self.bottom > self.height() and scale > least:
            scale = max(round(scale * SHRINKING, 2), least)
            self._place(scale, 1)
            if self.bottom > self.height():
                self._place(scale, max(self.width() // em(_CARD_EMS * scale), 1))
        self.update()

    def _place(self, scale: float, columns: int) -> None:
        title, members, lines = self._shown
        space, head = em(0.45 * scale), Prose(title, scale=scale)
        self._cards, self._texts = [], [(head, 0)]
        y, width = head.height(self.width()) + space, (self.width() + space) // columns
        for start in range(0, len(members), columns):
            in_row = enumerate(members[start : start + columns])
            cards = [_Card(member, scale, place * width, y, width - space) for place, member in in_row]
            self._cards += cards
            y = max(card.box.bottom() for card in cards) + space
        for line in lines:
            y += space if line[0].kind is Type.CAPS else 0
            self._texts.append((prose := Prose(line, scale=scale), y))
            y += prose.height(self.width())
        self.bottom = y

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            for card in self._cards:
                card.paint(painter)
            for prose, y in self._texts:
                prose.draw(painter, 0, y, self.width())
