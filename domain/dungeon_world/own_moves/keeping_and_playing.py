"""A group's own Moves: keeping them, and playing them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action, between_sessions
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled
from wyrdbook.domain.core.limits import Amount, Filled, clean_name, unused_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.checking import check_mechanics
from wyrdbook.domain.dungeon_world.class_moves.mistakes import check_new_moves
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, hero_rules_of
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use
from wyrdbook.domain.dungeon_world.class_moves.wording import why_closed
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.move_text import MEASURED_EFFECTS, PLAYING, MoveText, own_key
from wyrdbook.domain.dungeon_world.own_moves.owners import all_own_moves, moves_held_by, moves_of
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS
from wyrdbook.domain.dungeon_world.rolls.written_moves import play_move
from wyrdbook.domain.dungeon_world.terms import STAT_SPELLINGS


def _path(draft: Draft, who: int) -> str:
    return "moves" if who and get_hero(draft, who) else "dw2.moves"


def checked(move: MoveText) -> MoveText:
    """Returns the Move fit to be played, or raises a Refusal that says what is wrong with it."""
    any_hero = dict.fromkeys(STAT_SPELLINGS, 0)
    if move.dice and not parse(move.dice, any_hero).dice:
        raise bad_input(msg("There are no dice in it."))
    for outcome in (move.always, *move.tiers.values()):
        if outcome.picks < 1 or not all(option.text.strip() for option in outcome.options):
            raise bad_input(msg("An option needs a text, and at least one is picked."))
    for effect in move.effects():
        if effect.kind in MEASURED_EFFECTS:
            parse(effect.amount, any_hero)
    if move.mechanics:
        check_mechanics(move.mechanics)
    questions = tuple(replace(bonus, id="") for bonus in move.questions)
    return replace(move, id="", name=clean_name(move.name), stats=tuple(dict.fromkeys(move.stats)), questions=questions)


def _held_moves(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[MoveText]:
    return moves_held_by(campaign, arguments.get("who", NOBODY))


@action(msg("Own Moves"), lists={"index": _held_moves})
def save_move(
    draft: Draft, move: MoveText, who: Who = NOBODY, index: Amount | None = None, to: Who | None = None
) -> None:
    """Add a Move to a character or the party, or replace one; `to` hands it to another owner."""
    move = checked(move)
    check_new_moves([move], draft.campaign.dw2.book, all_own_moves(draft.campaign))
    if to is not None and to != who:
        if index is not None:
            remove_move.rule(draft, index, who)
        who, index = to, None
    path = _path(draft, who)
    if any(other.name == move.name and number != index for number, other in enumerate(draft.read(who, path), 1)):
        raise Refusal(msg("The name “{name}” is taken.", name=move.name))
    draft.put_entry(who, path, None if index is None else index - 1, move, move.name)


@action(msg("Own Moves"))
def add_moves(draft: Draft, moves: tuple[MoveText, ...], who: Who = NOBODY) -> None:
    """Adds several Moves at once. One whose name is taken gets a number."""
    moves, path = tuple(map(checked, moves)), _path(draft, who)
    check_new_moves(moves, draft.campaign.dw2.book, all_own_moves(draft.campaign))
    for move in moves:
        name = unused_name(move.name, {other.name for other in draft.read(who, path)})
        draft.put_entry(who, path, None, replace(move, name=name), name)


@action(msg("Own Moves"), lists={"index": _held_moves})
def remove_move(draft: Draft, index: Amount, who: Who = NOBODY) -> None:
    path = _path(draft, who)
    draft.remove_entry(who, path, index - 1, draft.entry(who, path, index - 1).name)


@action(msg("Own Move"), asks={**ROLL_FIELDS, "choices": list, "shield": bool}, review=True)
def own_move(draft: Draft, who: Who, move: Filled) -> Move:
    """Plays one of the group's own Moves. Ruling: a party's once-per-session Move is once for each character."""
    hero = acting_hero(draft, who)
    text = next((text for text in moves_of(draft.campaign, hero) if text.name == move), None)
    if text is None:
        raise bad_input(msg("{name} has no Move “{move}”.", name=hero.name, move=move))
    if text.dice and not draft.campaign.in_session:
        raise between_sessions()
    if text.once_per_session:
        if own_key(move) in hero.used:
            raise Refusal(msg("This Move is made once per session."))
        draft.add_entry(who, "used", own_key(move))
    known_move = hero_rules_of(draft, who).moves.get(own_key(move))
    limited = next((use for use in known_move.rule.uses if use.id == PLAYING), None) if known_move else None
    if known_move and limited:
        if reason := why_closed(hero_rules_of(draft, who), known_move, limited):
            raise Refusal(reason)
        yield from play_use(EffectContext(draft=draft, who=who, move=known_move), limited)
    draft.topic = own_key(move)
    draft.record(Titled(text=move))
    yield from play_move(draft, who, text)
