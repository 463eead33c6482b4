"""Checks that data of the right types also makes sense, so that an edited file can't break a sheet."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import msgspec

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.limits import (
    MAX_CHARACTERS,
    MAX_NUMBER,
    MAX_STEP_ID,
    MAX_TABLE_ROWS,
    MAX_TALLY,
    check_values,
    clean_name,
)
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA, RollTable
from wyrdbook.domain.d100.adventurer import Adventurer, Skill
from wyrdbook.domain.d100.terms import SKILLS, STEPS, Characteristic, Role
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.classes import BOXES, CLASSES, PATHS
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.moves.own_moves import checked as playable
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, MAX_ARMOR, MAX_DEPTH, XP_PER_LEVEL, Condition, Stat
from wyrdbook.domain.exchange.import_result import Unreadable, at, excerpt

Faults = Iterator[Text]
T = TypeVar("T")


def check_character(character: AnyCharacter, place: Text) -> None:
    _refuse(place, _character(character))


def check_campaign(campaign: Campaign, place: Text, checked: Campaign | None = None) -> None:
    """Parts that are shared with `checked`, an earlier state, are not looked at again."""
    _refuse(place, _campaign(campaign, checked or Campaign()))


def _refuse(place: Text, faults: Faults) -> None:
    if fault := next(faults, None):
        raise Unreadable(at(place, fault))


def _within(field: str, value: int, least: int, most: int = MAX_NUMBER) -> Faults:
    if not least <= value <= most:
        yield at(field, msg("{value} is not from {least} to {most}.", value=excerpt(value), least=least, most=most))


def _known(field: str, value: object, choices: Collection[object]) -> Faults:
    if value not in choices:
        shown = ", ".join(str(choice) for choice in choices if choice != "")
        yield at(field, msg("“{text}” is not one of: {choices}.", text=excerpt(value), choices=shown))


def _complete(field: str, keys: Collection[str], wanted: Iterable[str]) -> Faults:
    yield from (at(field, msg("The field “{name}” is missing.", name=str(key))) for key in wanted if key not in keys)


def _passes(field: str, check: Callable[[T], object], value: T) -> Faults:
    """Apply one of the checks that the Moves make on what players type."""
    try:
        check(value)
    except Refusal as refusal:
        yield at(field, refusal.reason)


def _name(field: str, name: str) -> Faults:
    return _passes(field, clean_name, name)


def _sizes(field: str, value: object) -> Faults:
    return _passes(field, check_values, msgspec.to_builtins(value))


def _dice(field: str, expression: str, names: Mapping[str, int] | None = None) -> Faults:
    return _passes(f"{field} “{excerpt(expression)}”", lambda text: parse(text, names), expression)


def _fresh_entries(entries: Iterable[T], checked: Iterable[T]) -> list[tuple[int, T]]:
    known = set(map(id, checked))
    return [(index, entry) for index, entry in enumerate(entries) if id(entry) not in known]


def _character(character: AnyCharacter, checked: AnyCharacter | None = None) -> Faults:
    fields = msgspec.structs.asdict(character)
    changed = {field: value for field, value in fields.items() if value is not getattr(checked, field, None)}

    def fresh(field: str) -> list[tuple[int, Any]]:
        return _fresh_entries(changed.get(field, ()), getattr(checked, field, ()))

    for field, value in changed.items():
        yield from _sizes(field, [entry for _, entry in fresh(field)] if isinstance(value, tuple) else value)
    yield from _name("name", character.name) if "name" in changed else ()
    yield from _within("max_fate", character.max_fate, 0, MAX_TALLY)
    yield from _within("fate", character.fate, 0, character.max_fate)
    for index, item in fresh("items"):
        yield from _within(f"items[{index}].max_uses", item.max_uses, 0)
        yield from _within(f"items[{index}].uses", item.uses, 0, item.max_uses)
    yield from _hero(character) if isinstance(character, Hero) else _adventurer(character)
    for index, skill in fresh("skills"):
        yield from _skill(f"skills[{index}]", skill)
    for index, weapon in fresh("weapons"):
        yield from _dice(f"weapons[{index}].damage", weapon.damage, game_of(character).dice_names(character))
    yield from _moves("moves", fresh("moves"))


def _hero(hero: Hero) -> Faults:
    yield from _complete("stats", hero.stats, Stat)
    yield from _complete("conditions", hero.conditions, [*CONDITIONS, *([Condition.SIXTH] if hero.sixth else [])])
    yield from _known("hero_class", hero.hero_class, ("", *CLASSES))
    for stat, value in hero.stats.items():
        yield from _within(f"stats.{stat}", value, -MAX_NUMBER)
    yield from _within("level", hero.level, 1, MAX_TALLY)
    yield from _within("base_hp", hero.base_hp, 1)
    yield from _within("hp", hero.hp, 0, hero.max_hp)
    yield from _within("armor", hero.armor, 0, MAX_ARMOR)
    yield from _within("xp", hero.xp, 0, XP_PER_LEVEL - 1)
    for field in ("advancements_owed", "treasure"):
        yield from _within(field, getattr(hero, field), 0, MAX_TALLY)
    for index, taken in enumerate(hero.advancements):
        yield from _known(f"advancements[{index}].box", taken.box, BOXES)
        yield from _known(f"advancements[{index}].path", taken.path, ("", *PATHS))
    for index, tie in enumerate(hero.relationships):
        yield from _within(f"relationships[{index}].depth", tie.depth, 0, MAX_DEPTH)
    for index, counter in enumerate(hero.counters):
        yield from _within(f"counters[{index}].maximum", counter.maximum, 0)
        yield from _within(f"counters[{index}].value", counter.value, 0, counter.maximum)


def _moves(field: str, moves: Iterable[tuple[int, MoveText]]) -> Faults:
    for index, move in moves:
        yield from _passes(f"{field}[{index}]", playable, move)


def _adventurer(adventurer: Adventurer) -> Faults:
    yield from _known("status", adventurer.status, (Status.UP, Status.UNCONSCIOUS, Status.DEAD))
    for field in ("characteristics", "unnatural"):
        values: dict[str, int] = getattr(adventurer, field)
        yield from _complete(field, values, Characteristic)
        for characteristic, value in values.items():
            yield from _within(f"{field}.{characteristic}", value, 0)
    yield from _within("max_wounds", adventurer.max_wounds, 1)
    yield from _within("wounds", adventurer.wounds, -MAX_TALLY, adventurer.max_wounds)
    yield from _within("fatigue", adventurer.fatigue, 0, MAX_TALLY)
    yield from _within("armor", adventurer.armor, 0)
    if adventurer.role is Role.NPC and adventurer.max_fate:
        yield at("max_fate", msg("An NPC has Fate Points only if the GM flags it as important."))
    if (test := adventurer.last_test) and test.skill:
        yield from _skill("last_test.skill", test.skill)
    if test:
        yield from _within("last_test.edge", test.edge, -1, 1)
    if magic := adventurer.last_magic:
        yield from _known("last_magic.table", magic.table, (PHENOMENA, PERILS))


def _skill(field: str, skill: Skill) -> Faults:
    yield from _known(f"{field}.id", skill.id, SKILLS) if skill.id else _name(f"{field}.name", skill.name)
    yield from _known(f"{field}.step", skill.step, STEPS)


def _table(field: str, table: RollTable) -> Faults:
    yield from _name(f"{field}.name", table.name)
    yield from _dice(f"{field}.formula", table.formula)
    if not parse(table.formula).dice:
        yield at(f"{field}.formula", msg("There are no dice in it."))
    yield from _known(f"{field}.serves_as", table.serves_as, ("", PHENOMENA, PERILS))
    if not 1 <= len(table.rows) <= MAX_TABLE_ROWS:
        yield at(field, msg("A table has from 1 to {limit} rows.", limit=MAX_TABLE_ROWS))
    for index, row in enumerate(table.rows):
        yield from _within(f"{field}.rows[{index}].to", row.high, row.low, MAX_TALLY)
    yield from _sizes(field, table)


def _campaign(campaign: Campaign, checked: Campaign) -> Faults:
    yield from _within("session", campaign.session, 1, MAX_TALLY)
    yield from _within("scene", campaign.scene, 1, 10**9)
    if campaign.title is not checked.title:
        yield from _sizes("title", campaign.title)
    for field in ("step_notes", "amendments", "offstage"):
        if (kept := getattr(campaign, field)) is not getattr(checked, field):
            yield from _sizes(
                field, [entry for _, entry in _fresh_entries(kept.values(), getattr(checked, field).values())]
            )
            yield from _within(field, max(map(abs, kept), default=0), 0, MAX_STEP_ID)
    ids = [*campaign.characters, *(foe.id for foe in campaign.foes)]
    yield from _within("next_id", campaign.next_id, max(ids, default=0) + 1, 10**9)
    if campaign.characters is not checked.characters:
        yield from _party(campaign, checked)
    for field in ("foes", "bestiary"):
        foes = getattr(campaign, field)
        for index, foe in enumerate(() if foes is getattr(checked, field) else foes):
            yield from _known(f"{field}[{index}].game", foe.game, ("dw2", "d100"))
            yield from _dice(f"{field}[{index}].damage", foe.damage)
            yield from _within(f"{field}[{index}].max_hp", foe.max_hp, 1)
            yield from _sizes(f"{field}[{index}]", foe)
    if campaign.dw2 is not checked.dw2:
        yield from _dungeon_world(campaign)
    for index, table in _fresh_entries(campaign.d100.tables, checked.d100.tables):
        yield from _table(f"d100.tables[{index}]", table)


def _party(campaign: Campaign, checked: Campaign) -> Faults:
    if len(campaign.characters) > MAX_CHARACTERS:
        yield msg("It has more characters than the limit of {limit}.", limit=MAX_CHARACTERS)
    names: set[str] = set()
    for who, character in campaign.characters.items():
        place = f"characters.{who}"
        if character.name in names:
            yield at(place, msg("The name “{name}” is used twice.", name=excerpt(character.name)))
        names.add(character.name)
        if character is checked.characters.get(who):
            continue
        yield from _within(f"{place}.id", character.id, max(who, 1), who)
        yield from (at(place, fault) for fault in _character(character, checked.characters.get(who)))
        if isinstance(character, Hero):
            for toward in [tie.toward for tie in character.relationships] + [tie.toward for tie in character.bonds]:
                yield from _known(f"{place}.toward", toward, (NOBODY, *campaign.characters))


def _dungeon_world(campaign: Campaign) -> Faults:
    party = campaign.dw2
    yield from _sizes("dw2", party)
    yield from _within("dw2.fate_pool", party.fate_pool, 0)
    yield from _moves("dw2.moves", enumerate(party.moves))
    for who in party.gained_depth:
        yield from _known("dw2.gained_depth", who, campaign.characters)
    for index, ritual in enumerate(party.rituals):
        yield from _known(f"dw2.rituals[{index}].caster", ritual.caster, campaign.characters)
    for index, threat in enumerate(party.threats):
        yield from _within(f"dw2.threats[{index}].reached", threat.reached, 0, len(threat.developments))
