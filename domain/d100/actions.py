"""Imports every module of the game that defines an action, which registers them all."""

# ruff: noqa: F401
import wyrdbook.domain.d100.moves.attacking
import wyrdbook.domain.d100.moves.casting
import wyrdbook.domain.d100.moves.creation
import wyrdbook.domain.d100.moves.editing
import wyrdbook.domain.d100.moves.experience
import wyrdbook.domain.d100.moves.first_aid
import wyrdbook.domain.d100.moves.group_tests
import wyrdbook.domain.d100.moves.hits
import wyrdbook.domain.d100.moves.single_tests
import wyrdbook.domain.d100.moves.status_changes
import wyrdbook.domain.d100.moves.table_rolls
import wyrdbook.domain.d100.moves.turns
import wyrdbook.domain.d100.moves.wounds_and_fatigue
