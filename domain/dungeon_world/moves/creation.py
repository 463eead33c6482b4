"""Making a character, and changing class."""

from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Item, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import Amount, Whole
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import Message, Text, join, msg, signed
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Write,
    YesNo,
    ask,
    ask_one,
)
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.classes import CLASSES, STAT_ARRAYS, HeroClass
from wyrdbook.domain.dungeon_world.hero import Hero, Shield, Weapon
from wyrdbook.domain.dungeon_world.terms import DESCRIPTIONS, MAX_ARMOR, STAT_NAMES, Stat
from wyrdbook.domain.shared.party import NAME, add_to_party, free_name

# After the class's best, the stats that keep a newcomer alive come first.
STAT_PRIORITY = (Stat.STR, Stat.DEX, Stat.WIS, Stat.CHA, Stat.INT)


class Gear(Struct, frozen=True):
    weapons: dict[str, Weapon]
    items: dict[str, Item]


@cache
def gear() -> Gear:
    return msgspec.json.decode((RESOURCES / "data/gear.json").read_bytes(), type=Gear)


def ready_weapon(key: str) -> Weapon:
    """Ready-made gear becomes the player's own text, in the language of the moment."""
    weapon = gear().weapons[key]
    return replace(
        weapon, name=as_user_text(Message(weapon.name)), tags=weapon.tags and as_user_text(Message(weapon.tags))
    )


def ready_weapon_options() -> tuple[Option[str], ...]:
    return tuple(Option(key, Message(weapon.name), aside=weapon.damage) for key, weapon in gear().weapons.items())


def ready_item(key: str) -> Item:
    return replace(gear().items[key], name=as_user_text(Message(gear().items[key].name)))


class ScriptedHero(Struct, forbid_unknown_fields=True):
    base_hp: Amount
    stats: dict[Stat, Whole] = {}
    armor: Annotated[int, Meta(ge=0, le=MAX_ARMOR)] = 0


def from_script(campaign: Campaign, name: str, fields: dict[str, Any]) -> Hero:
    given, pool = msgspec.convert(fields, ScriptedHero), campaign.dw2.fate_pool
    stats = {stat: given.stats.get(stat, 0) for stat in Stat}
    return Hero(
        name=name, stats=stats, base_hp=given.base_hp, hp=given.base_hp, armor=given.armor, fate=pool, max_fate=pool
    )


def _class_card(kind: HeroClass) -> Option[str]:
    best = join((STAT_NAMES[stat] for stat in kind.best), " / ")
    return Option(kind.id, kind.title, join([best, msg("{number} HP", number=kind.base_hp), kind.move.title], "\n"))


def _ask_class(title: Text, other_than: str = "") -> Asking[HeroClass]:
    cards = tuple(_class_card(kind) for kind in CLASSES.values() if kind.id != other_than)
    return CLASSES[(yield from ask_one(title, Pick("class", msg("Class"), options=cards, look=Look.COLUMNS)))]


def _ask_stats(kind: HeroClass) -> Asking[dict[Stat, int]]:
    arrays = tuple(Option(n, "   ".join(signed(v) if v else "0" for v in a)) for n, a in enumerate(STAT_ARRAYS, 1))
    pick = Pick("array", msg("Starting array"), 1, options=arrays, look=Look.CARDS)
    array = STAT_ARRAYS[(yield from ask_one(msg("Starting array"), pick, msg("Next you can change any value."))) - 1]
    order = dict.fromkeys((*kind.best, *STAT_PRIORITY))
    dealt = dict(zip(order, array, strict=True))
    numbers = {stat: Number(stat.value, name, dealt[stat], low=-5, high=5) for stat, name in STAT_NAMES.items()}
    intro = msg("They are dealt out to suit the class. Move them around as you like.")
    answers = yield from ask(Page(msg("Stats"), tuple(numbers.values()), intro))
    return {stat: answers[number] for stat, number in numbers.items()}


def armor_question(armor: int) -> Number:
    return Number("armor", msg("Armor"), armor, low=0, high=MAX_ARMOR, help=msg("It works if STR is at least as high"))


@MOVES.rule()
def create_hero(draft: Draft) -> Move:
    kind = yield from _ask_class(msg("New character"))
    described = tuple(Write(key, prompt, optional=True) for key, prompt in DESCRIPTIONS.items())
    intro = msg("Only the name is needed now.")
    person = (yield from ask(Page(msg("Who are they?"), (NAME, *described), intro))).fields
    person["name"] = free_name(draft, person["name"])
    stats = yield from _ask_stats(kind)

    arms = ready_weapon_options()
    things = tuple(Option(key, Message(item.name)) for key, item in gear().items.items())
    weapons = PickMany("weapons", msg("Weapons"), tuple(k for k in kind.kit if k in gear().weapons), options=arms)
    items = PickMany("items", msg("Gear"), tuple(k for k in kind.kit if k in gear().items), options=things)
    armor = armor_question(max(min(kind.armor, stats[Stat.STR]), 0))
    shield = YesNo("shield", msg("Shield"), kind.shield)
    answers = yield from ask(Page(msg("Equipment"), (weapons, items, armor, shield), button=msg("Create")))
    # Trade Blows starts from the first weapon, so the class's own lead.
    carried = [key for key in dict.fromkeys((*kind.kit, *answers[weapons])) if key in answers[weapons]]
    hero = Hero(
        hero_class=kind.id,
        stats=stats,
        base_hp=kind.base_hp,
        hp=kind.base_hp,
        armor=answers[armor],
        shield=Shield.READY if answers[shield] else Shield.NONE,
        weapons=tuple(map(ready_weapon, carried)),
        items=tuple(map(ready_item, answers[items])),
        fate=draft.campaign.dw2.fate_pool,
        max_fate=draft.campaign.dw2.fate_pool,
        **person,
    )
    draft.actor = add_to_party(draft, hero)


def take_new_class(draft: Draft, who: int) -> Move:
    """In place of one Advancement. Ruling: the Advancements taken so far are owed again; own Moves stay."""
    hero = draft.hero(who)
    kind = yield from _ask_class(msg("Change class"), hero.hero_class)
    stats = yield from _ask_stats(kind)
    draft.change(who, "hero_class", kind.id)
    for stat, value in stats.items():
        draft.change(who, f"stats.{stat}", value)
    draft.change(who, "base_hp", kind.base_hp)
    # Ruling: a change of class heals nobody who is at 0 HP, or doomed.
    shifted = max(hero.hp + kind.base_hp - hero.base_hp, 1)
    draft.change(who, "hp", shifted if hero.hp and hero.status is not Status.DOOMED else min(hero.hp, shifted))
    draft.change(who, "advancements", (), quiet=True)
    draft.change(who, "advancements_owed", hero.advancements_owed - 1 + len(hero.advancements))
