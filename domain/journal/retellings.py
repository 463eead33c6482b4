"""The register of how the story tells each saying. One that is not in it is told just as its line reads."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Message, Text
from wyrdbook.domain.core.unique_keys import UniqueKeys


class Subject(Enum):
    """Whose name a wording follows."""

    NONE = auto()
    WHO = auto()
    OTHER = auto()
    ACTOR = auto()
    PARTY = auto()


class Retelling(Struct, frozen=True):
    wording: Message | None = None
    """It may use what the saying itself may."""
    subject: Subject = Subject.NONE
    tone: Tone | None = None
    """A step in which everything is muted is bookkeeping."""
    if_failed: Message | None = None
    """The wording for a step whose roll failed."""
    if_one: Message | None = None
    """The wording for the number 1."""
    if_muted: "Retelling | None" = None
    """Takes its place where the saying is only a muted reminder."""
    by_term: bool = False
    """Whether the saying that stands for its {text} is retold in its place."""
    inline: bool = False
    """Whether its {text} loses the capital of its article, as "The drowned bell" must within a sentence."""
    detail: bool = False
    """Whether it is folded away in a step that has more to tell."""
    adds_up: bool = False
    """Whether it is told once for each target, with the sum of its numbers."""
    adds_to: str = ""
    """The field whose change it tells, so that it is summed with that field's other changes."""
    counted: bool = False
    """Whether it is told once, with the number of times that it was said."""
    turning: bool = False
    """Whether the recap tells it, whatever step it is in."""
    fights: bool = False
    """Whether it shows that the foes in its step are being fought."""
    names_foe: bool = False
    """Whether its text is the name of a foe who is not in the campaign."""
    downs: bool = False
    """Whether it puts a foe out of the fight."""


RETELLINGS = UniqueKeys[Retelling]()
OPENINGS = UniqueKeys[Text]()
"""By action: what the party does, where its events say no such thing. It begins the story, and the recap tells it."""
RECOUNTED: set[str] = set()
"""The actions that are never mere bookkeeping, besides the memorable ones."""
TOLD_IN_FULL: set[str] = set()
"""The actions whose changes of plain values are told, however much else there is to tell."""
FOLDED_ROLLS: set[str] = set()
"""The purposes of the rolls for someone that are told only by what comes of them."""
TALLIES = UniqueKeys[Callable[[int], Text]]()
"""By "action path": how that action words a change of that number, in place of its term."""
DETAIL = Retelling(detail=True)
BOOKKEEPING = Retelling(tone=Tone.MUTED)
TURNING = Retelling(turning=True)
_AS_IT_READS = Retelling()


def retelling_of(saying: str) -> Retelling:
    return RETELLINGS.get(saying, _AS_IT_READS)


def is_recounted(action: str) -> bool:
    return action in RECOUNTED or traits_of(action).memorable


def retell(retelling: Retelling, *sayings: str) -> None:
    for saying in sayings:
        RETELLINGS[saying] = retelling
