"""Finds the fields of a Move's parts that can do nothing where they stand."""

from collections.abc import Container, Iterator

from msgspec import Struct

from wyrdbook.domain.dungeon_world.class_moves.vocabulary import (
    AllyKind,
    Choice,
    Moment,
    Rider,
    Stage,
    TickList,
    Use,
    Whose,
)

_ROLL = ("advantage", "bonus", "stat", "dice", "ignores", "mag")
_DEALT = ("damage", "steps", "pierces", "damage_advantage", "deals_maximum")
_BLOW = (*_DEALT, "foe_advantage", "foe_minimum", "no_foe_maximum")
_DEFENCE = (
    "armor",
    "no_worn_armor",
    "no_gear",
    "armor_stops_piercing",
    "halves",
    "doubles",
    "reduces",
    "absorbs",
    "cancels",
)
_DIE = ("swaps_die", "rerolls_die")
_PASSIVE = ("sets", "no_font", "slow_to_bond")
_CHANGES = (*_ROLL, *_BLOW, *_DEFENCE, *_DIE, *_PASSIVE, "shift", "picks", "doubles_healing", "lends_damage")
_TOO_LATE_OR_EARLY = {
    Stage.ALWAYS: _DIE,
    Stage.ROLL: (*_DIE, "no_font"),
    Stage.TIER: (*_DIE, "no_font"),
    Stage.DICE: (*_ROLL, "no_font"),
    Stage.PICK: (*_ROLL, *_DIE, "no_font", "shift", "picks"),
    Stage.DAMAGE: tuple({*_CHANGES} - {*_DEFENCE, "damage", "pierces", "deals_maximum"}),
    Stage.HIT: tuple({*_CHANGES} - {*_DEFENCE}),
}
"""The fields that nothing reads at each stage."""
_ONLY_ON = {
    **dict.fromkeys((*_BLOW, *_DEFENCE), ("trade_blows", "damage")),
    **dict.fromkeys(_DEALT, ("trade_blows", "dealing")),
    "lends_damage": ("aid",),
    "halves": ("trade_blows", "damage", "make_camp"),
    "mag": ("cast_a_spell",),
    "doubles_healing": ("healing",),
}
"""The only Moves that read these fields."""
_BEFORE_THE_DICE = (Stage.ALWAYS, Stage.ROLL, Stage.TIER)
_UNROLLED = {"aid", "comfort_or_support", "make_camp", "dealing", "damage", "healing"}


def dead_fields(part: Struct, called: Container[str]) -> Iterator[tuple[str, str]]:
    """Lists each dead field with the field that makes it so. `called` holds the ids that the Move's effects name."""
    pairs: dict[tuple[str, str], object] = {}
    if isinstance(part, Use | Rider):
        pairs["times", "limit"] = part.times != "1" and not part.limit
    match part:
        case Rider():
            yield from _dead_changes(part)
            pairs["lasts", "held"] = part.lasts and not part.held
            pairs["one_of", "ask"] = part.one_of and not (part.ask and part.at in _BEFORE_THE_DICE)
            pairs["slow_to_bond", "at"] = part.slow_to_bond and part.at is not Stage.ALWAYS
            pairs["ends", "held"] = part.ends and not part.held
            pairs["ends", "lasts"] = part.ends and part.lasts
            pairs["until", "held"] = part.until and not part.held
            pairs["with_held", "hold"] = part.with_held and part.with_held not in called
            pairs["held", "hold"] = part.held and part.id not in called
        case Use():
            pairs |= _use_pairs(part, called)
        case Choice():
            pairs["each_once", "repeats"] = part.each_once and not part.repeats
        case TickList():
            pairs["effects", "entries"] = any(entry.effects for entry in part.entries)
            pairs["split", "shared"] = part.split and part.shared
            pairs["cost", "entries"] = any(entry.cost for entry in part.entries)
        case AllyKind():
            pairs[part.id, "summon"] = part.id not in called
    yield from (pair for pair, is_dead in pairs.items() if is_dead)


def _use_pairs(use: Use, called: Container[str]) -> dict[tuple[str, str], object]:
    has_no_moment = use.at in (Moment.SHEET, Moment.CALLED, Moment.GAINED)
    results = (use.roll.full, use.roll.partial, use.roll.miss) if use.roll else ()
    return {
        ("called", "do"): use.at is Moment.CALLED and use.id not in called,
        ("ask", "at"): use.ask and has_no_moment,
        ("whose", "at"): use.whose is not Whose.OWN and has_no_moment,
        ("shared", "at"): use.shared and use.at is not Moment.SESSION_ENDS,
        ("unless", "options"): any(option.unless for holder in (use, *results) for option in holder.options),
        ("required", "at"): use.required and use.at is not Moment.MARKING,
        ("weapon", "at"): use.weapon and use.at is not Moment.SHEET,
        ("otherwise", "ask"): use.otherwise and not use.ask,
        ("picks", "options"): (use.picks != "1" and not use.options)
        or any(result.picks != "0" and not (result.options or use.options) for result in results),
        ("fewer", "options"): use.fewer and not (use.options or any(result.options for result in results)),
    }


def _dead_changes(rider: Rider) -> Iterator[tuple[str, str]]:
    for field in (field for field in _CHANGES if getattr(rider, field)):
        if field == "advantage" and rider.at is Stage.PICK and "aid" in rider.on:
            continue  # It marks a way to Aid that gives something else in place of advantage.
        # A rider on the dice that nobody is asked about is in force from before the throw.
        is_in_force = rider.at is Stage.DICE and not rider.ask and field in _ROLL
        if field in _TOO_LATE_OR_EARLY[rider.at] and not is_in_force:
            yield field, "at"
        elif not _reaches_a_move(rider, field):
            yield field, "on"


def _reaches_a_move(rider: Rider, field: str) -> bool:
    """Says whether a rider is on any Move that reads this field of it."""
    if field in _PASSIVE:
        return not rider.on
    if not rider.on:
        passing = (*_BLOW, *_DEFENCE, "ignores") if rider.at is Stage.ALWAYS else _CHANGES
        return field in passing and field not in ("doubles_healing", "lends_damage")
    if field == "rerolls_die" and {"dealing", "damage"} & set(rider.on):
        return True
    if field in _ONLY_ON:
        return any(move in _ONLY_ON[field] for move in rider.on)
    return not _UNROLLED.issuperset(rider.on) or (field == "picks" and "comfort_or_support" in rider.on)
