"""Searches the Notebook's subjects and the journal, and finds what mentions a subject."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.entries import Entry, Narrator
from wyrdbook.domain.notebook.contents import Contents, Subject
from wyrdbook.domain.notebook.markdown import LINK
from wyrdbook.domain.storage.campaign_file import CampaignFile

MOST_ENTRIES = 50
"""How many of the latest journal entries a search gives."""
_BEFORE, _AFTER = 12, 120
_MARKS = re.compile(r"\[[ xX]\]|[\[\]*#`]")


class FoundEntry(NamedTuple):
    step: int
    session: int
    entry: Entry

    @property
    def text(self) -> str:
        return " ".join([*(words(line.text) for line in self.entry.lines), self.entry.note]).strip()

    @property
    def story(self) -> str:
        """The entry as the journal tells it, without its arithmetic."""
        return " ".join([*(one.worded for one in self.entry.story.sentences), self.entry.note]).strip()


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold().replace("ё", "е")


def _around_links(text: str, start: int, end: int) -> tuple[int, int]:
    """Widen a span so that it cuts no link in two, which would show the target in place of the label."""
    for link in LINK.finditer(text, text.rfind("\n", 0, start) + 1):
        if link.start() >= end:
            break
        if link.end() > start:
            start, end = min(start, link.start()), max(end, link.end())
    return start, end


class Searcher:
    """Matches texts without regard to case. It folds each text once, for as long as the text stays in the Notebook."""

    def __init__(self) -> None:
        self._folded: dict[str, str] = {}
        self._mentioned: tuple[Subject, list[Subject]] | None = None

    def _fold(self, text: str) -> str:
        if text not in self._folded:
            self._folded[text] = folded(text)
        return self._folded[text]

    def keep_only(self, contents: Contents) -> None:
        """Forget all that was worked out for earlier contents, except the texts that these still have."""
        self._mentioned = None
        texts = (text for subject in contents.subjects for text in subject.texts)
        self._folded = {text: self._folded[text] for text in texts if text in self._folded}

    def match(self, query: str, name: str, texts: Sequence[str]) -> str | None:
        """If the name and the texts hold every word of the query, give an excerpt, which is empty if the name does."""
        wanted = [word for word in set(folded(query).split()) if word not in folded(name)]
        if not all(any(word in self._fold(text) for text in texts) for word in wanted):
            return None
        return self.excerpt(max(wanted, key=len), texts) if wanted else ""

    def excerpt(self, word: str, texts: Iterable[str]) -> str:
        """A line's worth of text around the first place that holds a folded word."""
        for text in texts:
            if (place := self._fold(text).find(word)) >= 0:
                start = max(text.rfind(" ", 0, max(place - _BEFORE, 0)) + 1, text.rfind("\n", 0, place) + 1)
                start, end = _around_links(text, max(start, place - 3 * _BEFORE), place + _AFTER)
                lead = "…" if start and text[start - 1 : start] != "\n" else ""
                shown = LINK.sub(lambda link: link[2] or link[1], text[start:end])
                return lead + " ".join(_MARKS.sub("", shown).split()).lstrip("- ")
        return ""

    def pages_that_mention(self, contents: Contents, subject: Subject) -> list[Subject]:
        """The other subjects that link to this one, or that spell out its name."""
        if not self._mentioned or self._mentioned[0] is not subject:
            others = (other for other in contents.subjects if other is not subject)
            found = [one for one in others if any(self._mentions(contents, subject, text) for text in one.texts)]
            self._mentioned = subject, found
        return self._mentioned[1]

    def _mentions(self, contents: Contents, subject: Subject, text: str) -> bool:
        plain = self._fold(text)
        if any(_holds_name(plain, self._fold(name)) for name in subject.names):
            return True
        former = subject.page.former_titles if subject.page else ()
        return any(self._fold(title) in plain for title in former) and contents.links_to(subject, text)

    def entries_that_mention(
        self, file: CampaignFile, audience: Audience, contents: Contents, subject: Subject
    ) -> list[FoundEntry]:
        """The latest journal entries that name a subject or link to it, newest first."""
        former = subject.page.former_titles if subject.page else ()
        queries = (*subject.names, *(f"[[{title}" for title in former))
        found = {one.step: one for query in queries for one in search_journal(file, audience, query)}
        return [
            one
            for _, one in sorted(found.items(), reverse=True)
            if self._mentions(contents, subject, f"{words(one.entry.title)} {one.entry.actor} {one.text}")
        ]


def _holds_name(text: str, name: str) -> bool:
    """Whether a word of the text begins with the name. An ending may follow a long name, as Russian ones do."""
    ending = r"\w{0,2}" if len(name) > 3 and name[-1].isalpha() else ""
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}{ending}(?!\w)", text))


def search_journal(file: CampaignFile, audience: Audience, query: str) -> list[FoundEntry]:
    narrator = Narrator(file.campaign, audience)
    steps = file.search(query, limit=MOST_ENTRIES, secrets=audience is Audience.GM)
    return [FoundEntry(step.id, step.session, entry) for step in steps if (entry := narrator.entry(step))]
