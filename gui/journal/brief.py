"""A journal entry in one line, for the places that tell of a step while the journal is out of sight."""

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import dotted, join, number
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.gui.journal.wording import MOST_SENTENCES


def story_in_brief(entry: Entry) -> str:
    """The entry's own sentences, without the table's words."""
    told = [one.worded for one in entry.story.sentences if not one.quoted]
    return " ".join(told[:MOST_SENTENCES] + ["…"] * (len(told) > MOST_SENTENCES))


def result_in_brief(entry: Entry) -> str:
    """The verdict of the entry's roll, or its total if it has no verdict."""
    if not (result := entry.story.result):
        return ""
    return words(result.verdict or ("" if result.total is None else number(result.total)))


def entry_in_brief(entry: Entry) -> str:
    """Who made which Move and how it came out, and under that its story."""
    return words(join([dotted(entry.title, entry.actor, result_in_brief(entry)), story_in_brief(entry)], "\n"))
