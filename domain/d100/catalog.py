"""Every action of the d100 game: its id, its title, and the file in moves/ that holds its rule."""

from wyrdbook.domain.core.catalog import Catalog
from wyrdbook.domain.core.messages import msg

MOVES = Catalog("wyrdbook.domain.d100.moves")

MOVES.announce("creation", create_adventurer=msg("New character"))
MOVES.announce(
    "editing",
    edit_adventurer=msg("Correction"),
    catch_up_adventurer=msg("Catch up from paper"),
    edit_skill=msg("Sheet edit"),
    edit_effect=msg("Effects"),
    edit_talent=msg("Sheet edit"),
    edit_arm=msg("Sheet edit"),
)
MOVES.announce("group_tests", party_test=msg("Party test"), opposed_test=msg("Opposed test"))
MOVES.announce("single_tests", test=msg("Test"), reroll=msg("Reroll"), test_optional=msg("Test"))
MOVES.announce("attacking", attack=msg("Attack"), reload=msg("Reload"))
MOVES.announce("hits", critical_effect=msg("Critical damage"))
MOVES.announce("statuses", add_status=msg("Status"), remove_status=msg("Status"))
MOVES.announce("turns", roll_initiative=msg("Initiative"), next_turn=msg("Next Turn"), end_status=msg("Status"))
MOVES.announce("first_aid", first_aid=msg("First aid"))
MOVES.announce("casting", cast=msg("Cast a power"), edit_power=msg("Sheet edit"), sustain=msg("Powers"))
MOVES.announce("experience", award_experience=msg("Experience"), buy_advance=msg("Buy an advance"))
MOVES.announce("table_rolls", roll_table=msg("Table roll"), tame_magic=msg("Tame Magic"))
MOVES.announce(
    "wounds_and_fatigue",
    surge=msg("Surge"),
    fate_healing=msg("Healing", hint="Fate ability"),
    add_fatigue=msg("Fatigue"),
    remove_fatigue=msg("Fatigue"),
    rest=msg("Rest"),
    add_effect=msg("Effects"),
    weapon_damage=msg("Damage"),
)
