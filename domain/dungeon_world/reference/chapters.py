"""Puts Dungeon World's pages in order, and says which explains each action."""

from collections.abc import Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, own_key
from wyrdbook.domain.dungeon_world.move_wording import move_paragraphs
from wyrdbook.domain.dungeon_world.own_moves.owners import move_owners
from wyrdbook.domain.dungeon_world.reference.ground_rules import GROUND_RULES, HOUSE_RULE
from wyrdbook.domain.dungeon_world.reference.library_pages import library_pages
from wyrdbook.domain.dungeon_world.reference.moves import ABOUT_EXTRA_MOVES, CAMPAIGN_MOVES, CORE_MOVES, EXTRA_MOVES
from wyrdbook.domain.dungeon_world.terms import EDITION
from wyrdbook.domain.reference.topic import GameReference, Topic

_ACTIONS_BY_TOPIC = {
    "rolls": "roll_stat dismiss_edge",
    "conditions": "mark_condition lock_condition clear_condition edit_sixth_condition remove_sixth_condition",
    "hp": "damage heal harm foe_damage roll_damage",
    "tags": "edit_weapon",
    "relationships": "add_depth set_depth edit_relationship",
    "classes": "create_hero edit_hero catch_up_hero",
    "aid": "take_help",
    "class_moves": "use_move set_pool set_used fill_in_move drop_held edit_ally adopt_class_moves decline_class_moves "
    "edit_extra_moves begin_fight end_fight set_own_rules",
    "npcs": "mark_foe_condition",
    "advancements": "advance untick_advancement",
    "treasure": "add_treasure shop sell",
    "own_moves": "own_move save_move add_moves remove_move",
    "threats": "advance_threat edit_threat remove_threat set_development tick_threat",
    "house_fate": "set_option",
    "comfort": "comfort_or_support",
    "face_death": "die",
    "level_up": "mark_xp set_xp",
    "make_camp": "pitch_camp strike_camp",
    "ritual": "begin_ritual edit_ritual meet_requirement abandon_ritual",
    "forge_bond": "forge_a_bond edit_bond",
    "downtime": "enjoy_downtime",
    "struggle": "reveal_struggle decline_struggle edit_struggle resolve_struggle",
}


def _own_moves(campaign: Campaign) -> Iterator[tuple[str, Topic]]:
    for who, owner, moves in move_owners(campaign):
        for move in moves:
            paragraphs = (dotted(MOVE_KIND_NAMES[move.kind], owner), *move_paragraphs(move))
            yield (
                own_key(move.name),
                Topic(f"own/{who}/{move.name}", "dw2", move.name, paragraphs, chapter=msg("Own Moves")),
            )


def reference() -> GameReference:
    return GameReference(
        chapters=(
            (EDITION, (*GROUND_RULES, replace(HOUSE_RULE, house_rule=True))),
            (msg("Core Moves"), CORE_MOVES),
            (msg("Extra Moves"), (ABOUT_EXTRA_MOVES, *EXTRA_MOVES)),
            (msg("Campaign Moves"), CAMPAIGN_MOVES),
        ),
        actions=_ACTIONS_BY_TOPIC,
        own_topics=lambda campaign: (*library_pages(library_of(campaign)), *_own_moves(campaign)),
        first_topic="rolls",
    )
