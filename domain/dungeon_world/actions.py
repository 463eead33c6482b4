"""Imports every module of the game that defines an action, which registers them all."""

# ruff: noqa: F401
import wyrdbook.domain.dungeon_world.moves.cast_a_spell
import wyrdbook.domain.dungeon_world.moves.class_editing
import wyrdbook.domain.dungeon_world.moves.class_uses
import wyrdbook.domain.dungeon_world.moves.conditions
import wyrdbook.domain.dungeon_world.moves.core_moves
import wyrdbook.domain.dungeon_world.moves.creation
import wyrdbook.domain.dungeon_world.moves.downtime
import wyrdbook.domain.dungeon_world.moves.editing
import wyrdbook.domain.dungeon_world.moves.face_death
import wyrdbook.domain.dungeon_world.moves.from_paper
import wyrdbook.domain.dungeon_world.moves.helping
import wyrdbook.domain.dungeon_world.moves.level_up
import wyrdbook.domain.dungeon_world.moves.make_camp
import wyrdbook.domain.dungeon_world.moves.own_book
import wyrdbook.domain.dungeon_world.moves.own_moves
import wyrdbook.domain.dungeon_world.moves.perilous_journey
import wyrdbook.domain.dungeon_world.moves.relationships
import wyrdbook.domain.dungeon_world.moves.ritual
import wyrdbook.domain.dungeon_world.moves.rolling
import wyrdbook.domain.dungeon_world.moves.shopping
import wyrdbook.domain.dungeon_world.moves.struggle
import wyrdbook.domain.dungeon_world.moves.threats
import wyrdbook.domain.dungeon_world.moves.trade_blows
