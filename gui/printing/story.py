"""The journal as a story to read: what a recap or the chronicle holds, whatever its format."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QDateTime, QLocale

from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.events import Line
from wyrdbook.domain.core.language import current_language
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.journal.entries import NOTE, Entry
from wyrdbook.domain.journal.recap.text import Section
from wyrdbook.gui.printing.request import KIND_NAMES, Kind, PrintRequest, PrintSource

BOOKKEEPING = ("write_notes", "set_audience")
NOTHING_YET = msg("Nothing has happened yet.")


class SessionStory(NamedTuple):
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
    sessions: list[SessionStory]
    recap: Sequence[Section] = ()
    """A recap's text. Its one session then has no entries, and gives only the date."""

    @property
    def name(self) -> Text:
        return dotted(self.campaign, self.title)


def story_of(source: PrintSource, request: PrintRequest, progress: Progress) -> Story:
    view = source.view(request)
    campaign = view.campaign
    if request.kind is Kind.RECAP:
        number = request.session or campaign.session
        first = next((dated.time for dated in view.entries(number) if dated.action != NOTE), 0)
        session = SessionStory(number, first, [])
        return Story(request.kind, campaign.title, session.title, [session], view.recap(number).sections)
    sessions = []
    by_session = attrgetter("session")
    for number, entries in groupby(sorted(view.entries(None, progress), key=by_session), by_session):
        if told := [dated for dated in entries if dated.action not in BOOKKEEPING]:
            sessions.append(SessionStory(number, told[0].time, [dated.entry for dated in told]))
    return Story(request.kind, campaign.title, KIND_NAMES[Kind.CHRONICLE], sessions)


def marked_lines(entry: Entry) -> list[Line]:
    """Returns an entry's lines, with a mark on those that the players don't see in an entry that they do."""
    return [
        replace(line, text=dotted(line.text, GM_ONLY)) if line.secret and not entry.secret else line
        for line in entry.lines
    ]


def marked_note(entry: Entry) -> Text:
    note = entry.note.strip()
    return dotted(note, GM_ONLY) if note and entry.note_secret else note
