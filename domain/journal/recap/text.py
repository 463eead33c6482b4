"""A recap as headed sections, and as the plain text in which the GM edits it, where # starts a heading."""

from msgspec import Struct

_MOST_LINES = 4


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

    def ending(self, most: int) -> list[str]:
        """The story's last few paragraphs, as many as fit in so many letters, or else the start of the very last."""
        kept: list[str] = []
        for paragraph in reversed([each for section in self.story for each in section.paragraphs][-_MOST_LINES:]):
            if len(" ".join([paragraph, *kept])) > most:
                whole_sentences, stop, _ = paragraph[: most + 1].rpartition(". ")
                return kept or [whole_sentences + "." if stop else paragraph[:most] + "…"]
            kept.insert(0, paragraph)
        return kept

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
