"""A recap as headed sections, and as the plain text in which the GM edits it, where # starts a heading."""

from msgspec import Struct

_MOST_PARAGRAPHS = 4


class Section(Struct, frozen=True):
    title: str = ""
    paragraphs: tuple[str, ...] = ()


class Recap(Struct, frozen=True):
    attendance: str = ""
    story: tuple[Section, ...] = ()
    awards: Section = Section()
    edited: bool = False
    """Whether the GM wrote it. All of it is then `story`."""
    withheld: bool = False
    """Whether it stands in for the GM's own text, which may tell of something that has been hidden since."""
    tallies: tuple[str, ...] = ()
    """How each character's dice fell. It is no part of the text."""

    @property
    def sections(self) -> list[Section]:
        opening = Section("", (self.attendance,) if self.attendance else ())
        return [*[opening] * bool(opening.paragraphs), *self.story, *[self.awards] * bool(self.awards.paragraphs)]

    def last_part(self, most: int) -> list[Section]:
        """The story's last paragraphs, as many as fit in so many letters.

        A sentence may lean on the one before it, so a paragraph is cut only if half of the room would stay empty.
        """
        kept: list[Section] = []
        half = most // 2
        for section in reversed(self.story):
            fitting: list[str] = []
            for paragraph in reversed(section.paragraphs):
                if len(paragraph) <= most:
                    fitting.insert(0, paragraph)
                elif most > half:
                    sentences = paragraph[-most - 2 :].partition(". ")[2]
                    fitting[:0] = [sentences] if sentences else [] if kept or fitting else ["…" + paragraph[-most:]]
                most -= len(paragraph)
            kept[:0] = [Section(section.title, tuple(fitting))] if fitting else []
        return kept

    def ending(self, most: int) -> list[str]:
        return [paragraph for section in self.last_part(most) for paragraph in section.paragraphs][-_MOST_PARAGRAPHS:]

    def as_text(self, mark: str = "# ") -> str:
        """Write it out with `mark` before each heading."""
        blocks = ([mark + each.title] * bool(each.title) + [*each.paragraphs] for each in self.sections)
        return "\n\n".join("\n".join(lines) for lines in blocks)


def read_recap(text: str) -> Recap:
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("#"):
            sections.append((line.lstrip("# "), []))
        else:
            sections[-1][1].append(line)
    return Recap(story=tuple(Section(title, tuple(lines)) for title, lines in sections if title or lines), edited=True)
