"""A recap or the chronicle as Markdown."""

import re
from collections.abc import Iterator

from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.events import Line
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.gui.printing.request import Kind, PrintRequest, PrintSource
from wyrdbook.gui.printing.story import NOTHING_YET, marked_lines, marked_note, story_of

MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(source: PrintSource, request: PrintRequest, progress: Progress = ignore_progress) -> str:
    with using_language(request.language):
        story = story_of(source, request, progress)
        parts = [f"# {_plain(story.name)}"]
        for done, session in enumerate(story.sessions):
            progress(done, len(story.sessions))
            if story.kind is Kind.CHRONICLE:
                parts.append(f"## {_plain(session.title)}")
            if session.date:
                parts.append(f"*{session.date}*")
            parts += (part for entry in session.entries for part in _entry(entry))
        for section in story.recap:
            parts += [f"## {_plain(section.title)}"] if section.title else []
            parts += (_plain(paragraph, "  \n") for paragraph in section.paragraphs)
        if not (story.recap or any(session.entries for session in story.sessions)):
            parts.append(words(NOTHING_YET))
    return "\n\n".join(parts) + "\n"


def _plain(content: Text, between: str = " ") -> str:
    """Text that every Markdown reader shows as it was typed, its lines joined by `between`."""
    lines = (MARKUP.sub(r"\\\g<0>", line.strip()) for line in words(content).splitlines())
    return between.join(NUMBERED.sub(r"\1\\\2", line) for line in lines if line)


def _entry(entry: Entry) -> Iterator[str]:
    yield words(dotted(f"**{_plain(entry.title)}**", _plain(entry.actor), GM_ONLY if entry.secret else None))
    if entry.lines:
        yield "\n".join(map(_line, marked_lines(entry)))
    if entry.note.strip():
        yield "> " + _plain(marked_note(entry), "  \n> ")


def _line(line: Line) -> str:
    dice = (f"`{face.value}`" if face.kept else f"~~`{face.value}`~~" for face in line.dice)
    return " ".join(["-", *([_plain(line.lead, " ")] if line.lead else []), *dice, _plain(line.text, "  \n  ")])
