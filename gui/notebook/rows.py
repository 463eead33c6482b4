"""Makes the rows of the Notebook's list, for all its contents or for a search."""

from collections.abc import Mapping, Sequence

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.notebook.contents import Contents, Subject
from wyrdbook.domain.notebook.search import FoundEntry, Searcher, folded
from wyrdbook.domain.notebook.stat_lines import stat_lines
from wyrdbook.gui.notebook.found import session_of
from wyrdbook.gui.notebook.subject_list import Row

Chosen = Subject | FoundEntry | Character
"""What a row can stand for. A character stands for the notes on their sheet."""
_LONGEST_DETAIL = 120


def key_of(chosen: Chosen) -> object:
    if isinstance(chosen, Subject):
        return chosen.keys[0]
    return ("step", chosen.step) if isinstance(chosen, FoundEntry) else ("notes", chosen.id)


class RowMaker:
    def __init__(self, searcher: Searcher, audience: Audience) -> None:
        self.rows: list[Row] = []
        self.listed: dict[object, Chosen] = {}
        """What each row stands for, by its key."""
        self._searcher, self._for_gm = searcher, audience is Audience.GM
        self._section: Text = ""
        self._pinned, self._shown = ("pin", tr("Pinned to the Scene")), ("eye", tr("Shown to the players"))

    def _add(self, section: Text, name: str, chosen: Chosen, detail: str = "") -> None:
        if section != self._section:
            self._section = section
            self.rows.append(Row(words(section)))
        marks = []
        if self._for_gm and isinstance(chosen, Subject) and (page := chosen.page) and not page.deleted:
            marks = [mark for mark, holds in ((self._pinned, page.pinned), (self._shown, page.shown)) if holds]
        self.listed[key := key_of(chosen)] = chosen
        self.rows.append(Row(name, key, detail, tuple(marks)))

    def add_all(self, contents: Contents) -> None:
        for subject in (*contents.subjects, *contents.deleted):
            self._add(subject.section, subject.name, subject)

    def add_found(
        self,
        query: str,
        contents: Contents,
        people: Mapping[str, Foe],
        campaign: Campaign,
        entries: Sequence[FoundEntry],
    ) -> None:
        """Adds what matches the query. All the arguments are as the audience may see them."""
        for subject in contents.subjects:
            stats = [f"{title}: {text}" for title, text in stat_lines(people[subject.person])] if subject.person else []
            if (excerpt := self._searcher.match(query, " ".join(subject.names), (*subject.texts, *stats))) is not None:
                self._add(subject.section, subject.name, subject, excerpt)
        for character in campaign.characters.values():
            if character.notes and (excerpt := self._searcher.match(query, "", [character.notes])) is not None:
                self._add(msg("Notes on sheets"), character.name, character, excerpt)
        for found in entries:
            excerpt = self._searcher.excerpt(max(folded(query).split(), key=len), [found.story, found.text])
            name = words(dotted(found.entry.title, found.entry.actor, session_of(found)))
            self._add(msg("Journal"), name, found, excerpt or found.story[:_LONGEST_DETAIL])
        if not self.rows:
            self.rows.append(Row(tr("Nothing found")))
