"""Making a character, and changing class."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import Amount, Whole
from wyrdbook.domain.core.messages import Text, join, msg, signed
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
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassRules, Kit
from wyrdbook.domain.dungeon_world.classes import CLASSES, STAT_ARRAYS
from wyrdbook.domain.dungeon_world.hero import ClassMoves, Hero, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sheet.gear import equipped, gear, ready_item_options, ready_weapon_options
from wyrdbook.domain.dungeon_world.terms import DESCRIPTIONS, MAX_ARMOR, STAT_NAMES, Stat
from wyrdbook.domain.shared.party import NAME, add_to_party, free_name

# After the class's best, the stats that keep a newcomer alive come first.
_OWN_ARRAY, _ITEMS = 0, 2
STAT_PRIORITY = (Stat.STR, Stat.DEX, Stat.WIS, Stat.CHA, Stat.INT)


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


def _class_card(library: Library, kind: ClassRules, taken: bool) -> Option[str]:
    best = join((STAT_NAMES[stat] for stat, value in kind.stats.items() if value == max(kind.stats.values())), " / ")
    lines = [best, msg("{number} HP", number=kind.base_hp), library.rules[kind.move.id].title]
    return Option(
        kind.id, library.titles[kind.id], join([*lines, msg("in the party already") if taken else None], "\n")
    )


def _ask_class(draft: Draft, title: Text, other_than: str = "") -> Asking[ClassRules]:
    library, taken = library_of(draft.campaign), {hero.hero_class for hero in draft.campaign.everyone(Hero)}
    cards = tuple(
        _class_card(library, kind, key in taken) for key, kind in library.classes.items() if key != other_than
    )
    return library.classes[(yield from ask_one(title, Pick("class", msg("Class"), options=cards, look=Look.COLUMNS)))]


def _ask_stats(kind: ClassRules) -> Asking[dict[Stat, int]]:
    """Scripts start from the first of the other arrays, and the window from the class's own."""

    def spelled(values: Iterable[int]) -> str:
        return "   ".join(signed(value) if value else "0" for value in values)

    own = Option(_OWN_ARRAY, spelled(sorted(kind.stats.values(), reverse=True)), aside=msg("the class's own"))
    others = (Option(number, spelled(array)) for number, array in enumerate(STAT_ARRAYS, 1))
    arrays = (own, *(replace(option, hidden=option.label == own.label) for option in others))
    pick = Pick("array", "", 1, suggested=_OWN_ARRAY, options=arrays, look=Look.CARDS)
    array = yield from ask_one(msg("Starting array"), pick, msg("Next you can change any value."))
    dealt = {stat: kind.stats.get(stat, 0) for stat in Stat}
    if array != _OWN_ARRAY:
        best = CLASSES[kind.id].best if kind.id in CLASSES else sorted(dealt, key=lambda stat: -dealt[stat])
        dealt = dict(zip(dict.fromkeys((*best, *STAT_PRIORITY)), STAT_ARRAYS[array - 1], strict=True))
    numbers = {stat: Number(stat.value, name, dealt[stat], low=-5, high=5) for stat, name in STAT_NAMES.items()}
    intro = msg("They are dealt out to suit the class. Move them around as you like.")
    answers = yield from ask(Page(msg("Stats"), tuple(numbers.values()), intro))
    return {stat: answers[number] for stat, number in numbers.items()}


def armor_question(armor: int) -> Number:
    return Number("armor", msg("Armor"), armor, low=0, high=MAX_ARMOR, help=msg("The suit's own"))


def _ask_equipment(draft: Draft, kind: ClassRules, hero: Hero) -> Asking[Hero]:
    """The window starts from the book's kits. A script that says nothing gets the first release's gear."""
    library_move, first = library_of(draft.campaign).rules[kind.move.id], CLASSES.get(kind.id)
    usual = first.kit if first else ()

    def cards(kits: Iterable[Kit]) -> tuple[Option[str], ...]:
        return tuple(Option(kit.id, library_move.say(kit.text)) for kit in kits)

    arms = (*cards(kind.weapons), Option("", msg("Something else")))
    arm = Pick("weapon_kit", msg("Weapon"), "", suggested=arms[0].value, options=arms, look=Look.CARDS)
    two = tuple(kit.id for kit in kind.items[:_ITEMS])
    things = PickMany("item_kits", msg("Two items"), (), suggested=two, options=cards(kind.items), most=_ITEMS)
    more = msg("Other gear")
    weapons = PickMany(
        "weapons",
        msg("Weapons"),
        tuple(k for k in usual if k in gear().weapons),
        suggested=(),
        fold=more,
        options=ready_weapon_options(),
    )
    items = PickMany(
        "items",
        msg("Gear"),
        tuple(k for k in usual if k in gear().items),
        suggested=(),
        fold=more,
        options=ready_item_options(draft.campaign),
    )
    armor = replace(
        armor_question(max(min(first.armor, hero.stats[Stat.STR]), 0) if first else 0), suggested=0, fold=more
    )
    shield = YesNo("shield", msg("Shield"), bool(first and first.shield), suggested=False, fold=more)
    last = not (kind.move.blanks or any(one.filled for one in kind.move.lists))
    page = Page(msg("Equipment"), (arm, things, weapons, items, armor, shield), button=msg("Create") if last else "")
    answers = yield from ask(page)
    chosen = [kit for kit in kind.weapons if kit.id == answers[arm]] + [
        kit for kit in kind.items if kit.id in answers[things]
    ]
    if sum(key in gear().suits for kit in chosen for key in kit.gear) > 1:
        raise Refusal(msg("Take one suit of armor, not two."), Code.BAD_ANSWER)
    # Trade Blows starts from the first weapon, so the class's own lead.
    carried = [key for key in dict.fromkeys((*usual, *answers[weapons])) if key in answers[weapons]]
    hero = replace(hero, armor=answers[armor], shield=Shield.READY if answers[shield] else Shield.NONE)
    for key in (*(key for kit in chosen for key in kit.gear), *carried, *answers[items]):
        hero = equipped(hero, key, draft.campaign)
    return hero


@action(msg("New character"))
def create_hero(draft: Draft) -> Move:
    kind = yield from _ask_class(draft, msg("New character"))
    described = tuple(Write(key, prompt, optional=True) for key, prompt in DESCRIPTIONS.items())
    intro = msg("Only the name is needed now.")
    person = (yield from ask(Page(msg("Who are they?"), (NAME, *described), intro))).fields
    person["name"] = free_name(draft, person["name"])
    stats = yield from _ask_stats(kind)

    hero = Hero(
        hero_class=kind.id,
        stats=stats,
        base_hp=kind.base_hp,
        hp=kind.base_hp,
        class_moves=ClassMoves.ON,
        fate=draft.campaign.dw2.fate_pool,
        max_fate=draft.campaign.dw2.fate_pool,
        **person,
    )
    draft.actor = add_to_party(draft, (yield from _ask_equipment(draft, kind, hero)))
    yield from welcome_moves(draft, draft.actor, ())


def take_new_class(draft: Draft, who: int) -> Move:
    """In place of one Advancement. Ruling: the Advancements taken so far are owed again; own Moves stay."""
    hero = get_hero(draft, who)
    kind = yield from _ask_class(draft, msg("Change class"), hero.hero_class)
    stats, before = (yield from _ask_stats(kind)), known_moves(draft.campaign, hero)
    draft.change(who, "hero_class", kind.id)
    for stat, value in stats.items():
        draft.change(who, f"stats.{stat}", value)
    draft.change(who, "base_hp", kind.base_hp)
    # Ruling: a change of class heals nobody who is at 0 HP, or doomed.
    shifted = max(hero.hp + kind.base_hp - hero.base_hp, 1)
    draft.change(who, "hp", shifted if hero.hp and hero.status is not Status.DOOMED else min(hero.hp, shifted))
    draft.change(who, "advancements", (), quiet=True)
    draft.change(who, "advancements_owed", hero.advancements_owed - 1 + len(hero.advancements))
    yield from welcome_moves(draft, who, before)
