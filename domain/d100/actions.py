"""Imports every module of the game that defines an action, which registers them all."""

# ruff: noqa: F401
from wyrdbook.domain.d100.fate_abilities import reroll, surge_and_healing, tame_magic
from wyrdbook.domain.d100.fights import attacking, first_aid, foe_tests, hits, status_changes, turns
from wyrdbook.domain.d100.magic import casting, sustaining, table_rolls
from wyrdbook.domain.d100.sheet import corrections, creation, experience, wounds_and_fatigue
from wyrdbook.domain.d100.skill_tests import group, single
from wyrdbook.domain.d100.table_rows import applying, keeping
