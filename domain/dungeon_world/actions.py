"""Imports every module of the game that defines an action, which registers them all."""

# ruff: noqa: F401
from wyrdbook.domain.dungeon_world.campaign_moves import (
    enjoy_downtime,
    forge_a_bond,
    relationships_and_bonds,
    reveal_your_struggle,
    shopping,
)
from wyrdbook.domain.dungeon_world.class_moves import editing
from wyrdbook.domain.dungeon_world.core_moves import aid_and_comfort, cast_a_spell, rolled_moves, trade_blows
from wyrdbook.domain.dungeon_world.extra_moves import (
    face_death,
    level_up,
    make_camp,
    perform_a_ritual,
    perilous_journey,
)
from wyrdbook.domain.dungeon_world.gm import threats
from wyrdbook.domain.dungeon_world.own_moves import keeping_and_playing, own_rules
from wyrdbook.domain.dungeon_world.rolls import roll_page
from wyrdbook.domain.dungeon_world.sheet import conditions, corrections, creation, from_paper
