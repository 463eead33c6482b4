"""Every action of Dungeon World: its id, its title, and the file in moves/ that holds its rule."""

from wyrdbook.domain.core.actions import COMMON_FIELDS
from wyrdbook.domain.core.catalog import Catalog
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.dungeon_world.built_in_moves import CORE_MOVES

MOVES = Catalog("wyrdbook.domain.dungeon_world.moves")

MOVES.announce(
    "conditions",
    mark_condition=msg("Mark a Condition"),
    lock_condition=msg("Lock a Condition"),
    clear_condition=msg("Clear a Condition"),
)
MOVES.announce(
    "core_moves",
    defy_danger=Message(CORE_MOVES["defy_danger"].name),
    sneak_past=Message(CORE_MOVES["sneak_past"].name),
    spout_lore=Message(CORE_MOVES["spout_lore"].name),
    unearth_secrets=Message(CORE_MOVES["unearth_secrets"].name),
    pull_strings=Message(CORE_MOVES["pull_strings"].name),
    sense_motive=Message(CORE_MOVES["sense_motive"].name),
)
MOVES.announce("cast_a_spell", cast_a_spell=Message(CORE_MOVES["cast_a_spell"].name))
MOVES.announce("class_uses", use_move=msg("Move"))
MOVES.announce(
    "class_editing",
    set_pool=msg("Counters"),
    set_used=msg("Correction"),
    fill_in_move=msg("Sheet edit"),
    drop_held=msg("Sheet edit"),
    edit_ally=msg("Sheet edit"),
    adopt_class_moves=msg("Class Moves"),
    decline_class_moves=msg("Class Moves"),
    edit_extra_moves=msg("Moves from elsewhere"),
    begin_fight=msg("Fight"),
    end_fight=msg("Fight"),
)
MOVES.announce("from_paper", catch_up_hero=msg("Catch up from paper"))
MOVES.announce("helping", take_help=msg("Help from another player"))
MOVES.announce("relationships", make_companion=msg("New character"))
MOVES.announce("ritual", edit_ritual=msg("Ritual"))
MOVES.announce("own_book", set_own_rules=msg("Own rules"))
MOVES.announce("shopping", shop=msg("Shop"), sell=msg("Sell"))
MOVES.announce("creation", create_hero=msg("New character"))
MOVES.announce("downtime", enjoy_downtime=msg("Enjoy Downtime"))
MOVES.announce(
    "editing",
    edit_hero=msg("Correction"),
    set_xp=msg("Correction"),
    add_treasure=msg("Treasure"),
    edit_weapon=msg("Sheet edit"),
    edit_counter=msg("Sheet edit"),
    set_counter=msg("Counters"),
    edit_sixth_condition=msg("Sheet edit"),
    remove_sixth_condition=msg("Sheet edit"),
)
MOVES.announce("face_death", face_death=msg("Face Death"))
MOVES.announce("helping", aid=msg("Aid a PC"), comfort_or_support=msg("Comfort or Support"))
MOVES.announce("level_up", mark_xp=msg("XP"), advance=msg("Level Up"), untick_advancement=msg("Correction"))
MOVES.announce("make_camp", pitch_camp=msg("Make Camp"), strike_camp=msg("Make Camp"), make_camp=msg("Make Camp"))
MOVES.announce(
    "own_moves",
    save_move=msg("Own Moves"),
    add_moves=msg("Own Moves"),
    remove_move=msg("Own Moves"),
    own_move=msg("Own Move"),
)
MOVES.announce("perilous_journey", journey=msg("Undertake a Perilous Journey"))
MOVES.announce(
    "relationships",
    add_depth=msg("Depth"),
    set_depth=msg("Depth"),
    edit_relationship=msg("Sheet edit"),
    edit_bond=msg("Sheet edit"),
    forge_a_bond=msg("Forge a Bond"),
)
MOVES.announce(
    "ritual", begin_ritual=msg("Perform a Ritual"), meet_requirement=msg("Ritual"), abandon_ritual=msg("Ritual")
)
MOVES.announce("rolling", roll_stat=msg("Stat roll"), dismiss_edge=msg("Sheet edit"))
MOVES.announce(
    "struggle",
    reveal_struggle=msg("Reveal Your Struggle"),
    decline_struggle=msg("The Struggle stays unspoken"),
    edit_struggle=msg("Sheet edit"),
    resolve_struggle=msg("Struggle resolved"),
)
MOVES.announce(
    "threats",
    secret=True,
    advance_threat=msg("Threats"),
    edit_threat=msg("Threats"),
    remove_threat=msg("Threats"),
    set_development=msg("Threats"),
    tick_threat=msg("Threats"),
)
MOVES.announce("trade_blows", trade_blows=Message(CORE_MOVES["trade_blows"].name))


_PICKS = dict[str, list[str]]
COMMON_FIELDS.update(
    dict.fromkeys(("marks", "locks", "clears", "outbursts", "outburst_texts"), _PICKS),
    **dict.fromkeys(
        ("advancement", "advancement_stat", "advancement_path", "advancement_text", "advancement_move"), _PICKS | str
    ),
    # What Moves that are data may ask within any other.
    **dict.fromkeys(("use", "applies", "use_after", "use_on_damage", "change_dice", "change_damage"), list[str]),
    **dict.fromkeys(("picks", "whom_all"), list[str]),
    **dict.fromkeys(("pick", "whom", "about"), list[str] | str),
    **dict.fromkeys(("x", "die"), list[int] | int),
    entry=list[str | int] | str | int,
    reactions=_PICKS | list[str] | str,
    confirm=dict[str, list[bool]] | list[bool] | bool,
    outburst_forms=dict[str, list[int]],
)
