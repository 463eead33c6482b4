"""What a game tells the rest of the app about itself."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import Intent, Offer
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Hidden
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.unique_keys import UniqueKeys


class Hit(Struct, frozen=True):
    amount: int
    piercing: bool = False
    penetration: int | None = None
    """In the d100 game: None if the amount is final, else what the hit takes off the armor that reduces it."""

    def through(self, armor: int) -> int:
        """Dungeon World: armor reduces damage, but not below 1."""
        return self.amount if self.piercing else max(self.amount - armor, 1)

    def soaked(self, toughness_bonus: int, armor: int) -> int:
        """d100: a hit is reduced by T.b, and by armor less the penetration."""
        if self.penetration is None:
            return self.amount
        return max(self.amount - toughness_bonus - max(armor - self.penetration, 0), 0)


class Game(Struct, frozen=True, kw_only=True):
    id: str
    name: Text
    create: Intent
    edit: Callable[[int], Intent]
    from_script: Callable[[Campaign, str, dict[str, Any]], AnyCharacter]
    """A new character from a name and the game's own fields of `add_character`."""
    damage: Callable[[Draft, int, Hit], Move | None]
    heal: Callable[[Draft, int, int], Move | None]
    end_scene: Callable[[Draft], None]
    start_session: Callable[[Draft], None]
    revive: Callable[[Draft, int], None]
    """What burning a Fate Point does for a dead character."""
    has_fate: Callable[[Campaign, Any], bool]
    dues: Callable[[Campaign, Any], Iterable[Offer]]
    """Moves that a character's state calls for."""
    dice_names: Callable[[Any], dict[str, int]]
    """What dice expressions may name, in lower case."""
    show: Callable[[Campaign, Any], dict[str, object]]
    for_players: Callable[[Campaign, Hidden], Campaign] = lambda campaign, _: campaign
    """Takes the game's own secrets out of a state from which those who are hidden are gone already."""


GAMES = UniqueKeys[Game]()


def game_of(character: Character) -> Game:
    return GAMES[character.game]


def dice_names(campaign: Campaign, who: int) -> dict[str, int]:
    character = campaign.characters.get(who)
    return game_of(character).dice_names(character) if character else {}


def dues(campaign: Campaign, who: int) -> list[Offer]:
    character = campaign.characters[who]
    return [] if character.retired else list(game_of(character).dues(campaign, character))
