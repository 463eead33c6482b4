"""Who holds a campaign's own Moves."""

from typing import NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.dungeon_world.edges import with_present_names
from wyrdbook.domain.dungeon_world.hero import Edge, Hero
from wyrdbook.domain.dungeon_world.move_text import MoveText


class Owner(NamedTuple):
    who: int
    name: Text
    moves: tuple[MoveText, ...]


def move_owners(campaign: Campaign) -> list[Owner]:
    """Lists those who can hold own Moves: the party, then each Dungeon World character who is not retired."""
    heroes = (Owner(hero.id, hero.name, hero.moves) for hero in campaign.party if isinstance(hero, Hero))
    return [Owner(NOBODY, msg("The whole party"), campaign.dw2.moves), *heroes]


def moves_held_by(campaign: Campaign, who: int) -> tuple[MoveText, ...]:
    return next((owner.moves for owner in move_owners(campaign) if owner.who == who), ())


def move_number(campaign: Campaign, who: int, name: str) -> int | None:
    """The place of a Move in its owner's list, from 1, as the actions take it."""
    return next((number for number, move in enumerate(moves_held_by(campaign, who), 1) if move.name == name), None)


def waiting_edges(campaign: Campaign, hero: Hero) -> tuple[Edge, ...]:
    """Lists the advantage and disadvantage that wait for a character's roll: their own, then the party's."""
    return with_present_names(campaign, (*hero.edges, *campaign.dw2.insights))


def moves_of(campaign: Campaign, hero: Hero) -> tuple[MoveText, ...]:
    """Lists a character's own Moves, then the party's. Their own hides a Move of the party's that has its name."""
    names = {move.name for move in hero.moves}
    return (*hero.moves, *(move for move in campaign.dw2.moves if move.name not in names))


def all_own_moves(campaign: Campaign, but_for: int = NOBODY) -> list[MoveText]:
    """Lists the party's own Moves and every character's, leaving out those of `but_for`."""
    heroes = (hero for hero in campaign.characters.values() if isinstance(hero, Hero) and hero.id != but_for)
    return [*campaign.dw2.moves, *(move for hero in heroes for move in hero.moves)]
