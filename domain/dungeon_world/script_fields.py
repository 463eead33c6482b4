"""The answers that any script action may carry, since many of Dungeon World's Moves can come to ask for them."""

from typing import Any

_PICKS = dict[str, list[str]]
SCRIPT_FIELDS: dict[str, Any] = dict(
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
    **dict.fromkeys(("use_dealing", "use_taking"), _PICKS | list[str]),
    shared_with=list[str],
    **dict.fromkeys(("reactions", "second_reactions"), _PICKS | list[str] | str),
    confirm=dict[str, list[bool]] | list[bool] | bool,
    outburst_forms=dict[str, list[int]],
)
