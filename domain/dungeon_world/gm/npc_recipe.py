"""Builds an NPC from how they fight, their size, their defense and their traits."""

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Look, Option, Page, Pick, PickMany, ask
from wyrdbook.domain.dungeon_world.terms import stepped

_FIGHTS = {
    "horde": (msg("in a horde"), "d4", 3),
    "group": (msg("in a small group"), "d6", 6),
    "alone": (msg("alone"), "d8", 12),
}
# Each with its damage steps and HP.
_SIZES = {
    "tiny": (msg("smaller than a cat"), -1, 0),
    "human": (msg("halfling to human"), 0, 0),
    "large": (msg("as big as a cart"), 1, 4),
    "huge": (msg("far bigger than a cart"), 2, 8),
    "vast": (msg("could swallow a house"), 3, 12),
}
_DEFENSES = (
    msg("skin or clothes"),
    msg("leather or hide"),
    msg("scales or mail"),
    msg("bone or plate"),
    msg("lasting magic"),
)
# Each with its damage steps and armor.
_TRAITS = {
    "frail": (msg("frail, or hates violence"), -1, 0),
    "deadly": (msg("very deadly"), 1, 0),
    "blocks": (msg("blocks with a shield or the like"), 0, 1),
}


def build_npc(draft: Draft) -> Asking[tuple[Foe, bool]]:
    """Asks for an NPC's features, and works out their numbers.

    Ruling: the steps are added up before they are applied.
    """
    fights = Pick("fights", msg("They fight"), "group", options=tuple(Option(k, v[0]) for k, v in _FIGHTS.items()))
    size = Pick("size", msg("Size"), "human", options=tuple(Option(k, v[0]) for k, v in _SIZES.items()))
    defense = Pick("defense", msg("Best defense"), 0, options=tuple(Option(*pair) for pair in enumerate(_DEFENSES)))
    traits = PickMany("traits", "", (), options=tuple(Option(k, v[0]) for k, v in _TRAITS.items()), look=Look.TICKS)
    answers = yield from ask(Page(msg("Build an NPC"), (fights, size, defense, traits)))
    (_, damage, hp), (_, steps, more_hp) = _FIGHTS[answers[fights]], _SIZES[answers[size]]
    steps += sum(_TRAITS[key][1] for key in answers[traits])
    armor = answers[defense] + sum(_TRAITS[key][2] for key in answers[traits])
    foe = Foe(name="", game="dw2", hp=hp + more_hp, max_hp=hp + more_hp, damage=stepped(damage, steps), armor=armor)
    return foe, answers[fights] != "alone"
