"""A recap as headed sections, and as the plain text in which the GM edits it, where # starts a heading."""

from msgspec import Struct


class Section(Struct, frozen=True):
    title: str = ""
    paragraphs: tuple[str, ...] = ()


class Recap(Struct, frozen=True):
    attendance: str = ""
    story: tuple[Section, ...] = ()
    awards: Section = Section()
    edited: bool = False
    """Whether the GM wrote it. All of it is then `story`."""

    @property
    def sections(self) -> list[Section]:
        opening = Section("", (self.attendance,) if self.attendance else ())
        return [*[opening] * bool(opening.paragraphs), *self.story, *[self.awards] * bool(self.awards.paragraphs)]

    def ending(self, most: int) -> str:
        """The story's last paragraphs, as many as fit in so many letters, or else the start of the very last."""
        kept: list[str] = []
        for section in reversed(self.story):
            for paragraph in reversed(section.paragraphs):
                if len(" ".join([paragraph, *kept])) > most:
                    return " ".join(kept) or paragraph[:most] + "…"
                kept.insert(0, paragraph)
        return " ".join(kept)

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
