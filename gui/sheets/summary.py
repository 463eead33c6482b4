"""A character in brief, as the party list and the player screen show them."""

from typing import Protocol

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import STATUS_NAMES, Character, Status
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.gui.pips import Pip


class HasCampaign(Protocol):
    """The window's controller, or the players' view."""

    @property
    def campaign(self) -> Campaign: ...


class CharacterSummary(Struct, frozen=True):
    """A character as the party list and the table view show them."""

    rank: Text
    health: Text
    share: float
    pips: tuple[Pip, ...]
    remark: Text
    spoken: Text
    """The pips, in words."""


def standing(character: Character) -> Text:
    status = None if character.status is Status.UP else STATUS_NAMES[character.status]
    return dotted(status, None if character.present else tr("Absent"))


def fate_caption(character: Character) -> str:
    return tr("Fate Points · {ready} of {pool}", ready=character.fate, pool=character.max_fate)
