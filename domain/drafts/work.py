"""What a draft holds."""

from typing import Any

from msgspec import Struct

WIZARD, NOTES, PAGE = "wizard", "notes", "page"
"""Three of the kinds of work. The others are the keys of the games' editors."""


class Words(Struct, frozen=True):
    """The text of one field, with the field's name."""

    label: str
    text: str


class Work(Struct, frozen=True, kw_only=True):
    """Something unfinished. Its words can always be read, even when its form can't be opened again."""

    title: str
    words: tuple[Words, ...] = ()
    kind: str = ""
    """What can open the form. It is empty if there are only words."""
    form: dict[str, Any] = {}
    """Plain data, which only its kind reads."""

    @property
    def text(self) -> str:
        """All the words, with the names of the fields if there are several."""
        if len(self.words) == 1:
            return self.words[0].text
        return "\n\n".join(f"{one.label}:\n{one.text}" if one.label else one.text for one in self.words)


class Mark(Struct, frozen=True, array_like=True):
    """Names a state of a campaign by its latest step. The time tells apart copies that were played separately."""

    step: int = 0
    time: float = 0
