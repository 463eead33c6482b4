"""The roles in which an imported d100 character can arrive."""

from msgspec.structs import replace

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.terms import Role
from wyrdbook.domain.exchange.game_exchange import RoleChoice

_TITLES = {
    Role.PC: msg("In the party: a player's character"),
    Role.IMPORTANT_NPC: msg("In the Notebook: an important NPC, with Fate Points"),
    Role.NPC: msg("In the Notebook: an NPC or a foe"),
}


def _in_role(one: Adventurer, role: Role) -> Adventurer:
    if role is one.role:
        return one
    if role is Role.NPC:
        return replace(one, role=role, fate=0, max_fate=0)
    # An NPC who is out of the Scene would otherwise join the party as an absent player.
    return replace(one, role=role, present=one.present or one.is_npc)


def roles(one: Adventurer) -> dict[str, RoleChoice]:
    return {role.value: RoleChoice(title, _in_role(one, role)) for role, title in _TITLES.items()}
