"""What the players may see of Dungeon World's state."""

from collections.abc import Mapping

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Hidden
from wyrdbook.domain.core.field_classes import WHOLLY_PUBLIC, FieldClasses
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.public_state import SOMEONE
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book
from wyrdbook.domain.dungeon_world.edges import helper_of, with_present_names
from wyrdbook.domain.dungeon_world.hero import (
    Advancement,
    Ally,
    Bond,
    Counter,
    Edge,
    Held,
    Hero,
    Relationship,
    SixthCondition,
    Struggle,
    Weapon,
)
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.party import Highlight, Party
from wyrdbook.domain.dungeon_world.rituals import Requirement, Ritual

FIELDS: Mapping[type, FieldClasses] = {
    Hero: FieldClasses(
        public="""pronouns hero_class look ancestry community background stats conditions sixth base_hp hp armor shield
        level xp advancements_owed advancements relationships bonds struggle may_reveal moves used weapons counters
        treasure edges armor_needs armor_bonus class_moves extra_moves borrowed
        counts ticks writings spent holds allies scars
        rituals rules"""
    ),
    SixthCondition: FieldClasses(public="name stat outburst has_outburst"),
    Relationship: FieldClasses(public="toward outsider text depth deity"),
    Bond: FieldClasses(public="name toward outsider advanced moves"),
    Struggle: FieldClasses(public="text benefit drawback kind"),
    Advancement: FieldClasses(public="box stat path text move"),
    Held: FieldClasses(public="move part about", gm="unseen foe giver"),
    Ally: FieldClasses(public="name move hp max_hp damage piercing ends"),
    Weapon: FieldClasses(public="name damage traits tags kind"),
    Counter: FieldClasses(public="name value maximum"),
    Edge: FieldClasses(public="kind source bonus shares damage", gm="unseen helper"),
    Party: FieldClasses(
        public="rituals moves insights gained_depth camp_pitched camped_in fate_pool fighting book",
        gm="threats highlights",
    ),
    Ritual: FieldClasses(
        public="caster effect font font_kind mag requirements begun_in abandoned outside", gm="secret"
    ),
    Highlight: FieldClasses(gm="kind text about"),
    Requirement: FieldClasses(public="kind text met_in number"),
    MoveText: WHOLLY_PUBLIC,
    Book: WHOLLY_PUBLIC,
}


def ritual_matter(ritual: Ritual) -> str:
    """Makes the key that links a ritual to the step that began it, so that later steps share that step's secrecy."""
    return f"dw2.rituals {ritual.entry_id}"


def is_secret_ritual(campaign: Campaign, ritual: Ritual) -> bool:
    """Says whether only the GM may see a ritual: its first journal entry is secret, or its caster is hidden."""
    return campaign.is_secret(ritual_matter(ritual)) or campaign.is_hidden(ritual.caster)


def for_players(campaign: Campaign, hidden: Hidden) -> Campaign:
    """Take out secret rituals, and the names and words of hidden helpers."""

    def is_unseen(edge: Edge) -> bool:
        return edge.unseen or hidden.get(helper_of(campaign, edge)) is Audience.GM

    def unsigned(hero: Hero) -> Hero:
        edges = tuple(
            replace(edge, source=as_user_text(SOMEONE), helper=NOBODY) if is_unseen(edge) else edge
            for edge in with_present_names(campaign, hero.edges)
        )
        holds = tuple(replace(held, about="") if held.unseen or held.foe in hidden else held for held in hero.holds)
        return replace(hero, edges=edges, holds=holds)

    characters = {who: unsigned(one) if isinstance(one, Hero) else one for who, one in campaign.characters.items()}
    rituals = (one for one in campaign.dw2.rituals if not is_secret_ritual(campaign, one))
    party = replace(
        campaign.dw2,
        rituals=tuple(rituals),
        insights=with_present_names(campaign, (edge for edge in campaign.dw2.insights if not is_unseen(edge))),
        gained_depth=tuple(who for who in campaign.dw2.gained_depth if who not in hidden),
    )
    return replace(campaign, characters=characters, dw2=party)
