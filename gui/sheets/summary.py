"""A character in brief, as the party list and the player screen show them."""

from msgspec import Struct

from wyrdbook.domain.core.character import STATUS_NAMES, Character, Status
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.gui.pips import Pip, fate_pips


class CharacterSummary(Struct, frozen=True):
    """A character as the party list and the players' screen show them."""

    rank: Text
    health: Text
    share: float
    pips: tuple[Pip, ...]
    remark: Text
    spoken: Text
    """The pips, in words."""
    figure: str = ""
    """The bar, in numbers."""
    diamonds: tuple[Pip, ...] = ()
    """Fate Points, in a game whose `pips` are something else."""
    lasting: Text = ""
    """What else is upon them, such as an injury. Only the players' screen has room for it."""


def standing(character: Character) -> Text:
    status = None if character.status is Status.UP else STATUS_NAMES[character.status]
    return dotted(status, None if character.present else tr("Absent"))


def diamonds_of(character: Character) -> tuple[Pip, ...]:
    return tuple(fate_pips(character.fate, character.max_fate, character.burnt_fate))


def fate_caption(character: Character) -> str:
    pool = tr("Fate Points · {ready} of {pool}", ready=character.fate, pool=character.max_fate)
    return words(dotted(pool, tr("%n burnt", n=character.burnt_fate) if character.burnt_fate else None))


class Gauge(Struct, frozen=True):
    """One of a character's tracks, as a wizard shows it before and after: a row of `pips`, or else a bar."""

    key: str
    """The path of its field."""
    name: Text
    value: int = 0
    maximum: int = 0
    pips: tuple[Pip, ...] = ()
    remark: Text = ""
    glad: bool = False
    """Whether a change to this remark is good news."""
    pip_names: tuple[Text, ...] = ()
    """What each pip stands for as it is now, if they differ. Those that change are named in place of a remark."""
    burden: bool = False
    """Whether more of it is bad news."""


def fate_gauge(character: Character) -> Gauge:
    return Gauge("fate", tr("Fate Points"), character.fate, character.max_fate, diamonds_of(character))
