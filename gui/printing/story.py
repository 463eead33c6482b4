"""The journal as a story to read: what a recap or the chronicle holds, whatever its format."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from wyrdbook.domain.language import current_language
from wyrdbook.domain.messages import Text, dotted, msg
from wyrdbook.domain.progress import Progress
from wyrdbook.domain.steps import Entry, entry_of
from wyrdbook.gui.printing.order import KIND_NAMES, Kind, Order, Source

BOOKKEEPING = ("write_notes", "note_step")
NOTHING_YET = msg("Nothing has happened yet.")
GM_ONLY = msg("GM only")


class Sitting(NamedTuple):
    session: int
    began: float
    entries: list[Entry]

    @property
    def title(self) -> Text:
        return msg("Session {number}", number=self.session)

    @property
    def date(self) -> str:
        day = QDateTime.fromSecsSinceEpoch(int(self.began)).date()
        return QLocale(current_language()).toString(day, "d MMMM yyyy") if self.began else ""


class Story(NamedTuple):
    kind: Kind
    campaign: str
    title: Text
    sittings: list[Sitting]

    @property
    def name(self) -> Text:
        return dotted(self.campaign, self.title)


def story_of(source: Source, order: Order, progress: Progress) -> Story:
    campaign = source.campaign
    session = (order.session or campaign.session) if order.kind is Kind.RECAP else None
    sittings = []
    for number, steps in groupby(source.steps(session), lambda step: step.session):
        told = []
        for step in steps:
            progress(0, 0)
            if step.action not in BOOKKEEPING:
                entry = entry_of(step, campaign, order.secrets)
                if order.secrets or not entry.secret:
                    told.append((step.time, entry))
        if told:
            sittings.append(Sitting(number, told[0][0], [entry for _, entry in told]))
    title = msg("Session {number}", number=session) if session else KIND_NAMES[Kind.CHRONICLE]
    return Story(order.kind, campaign.title, title, sittings)
