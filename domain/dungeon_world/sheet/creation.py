"""Making a character, and changing class."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import Amount, Count, Whole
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
from wyrdbook.domain.dungeon_world.classes import STAT_ARRAYS, best_stats
from wyrdbook.domain.dungeon_world.hero import ClassMoves, Hero, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sheet.gear import SHIELD, equipped, gear, ready_item_options, ready_weapon_options
from wyrdbook.domain.dungeon_world.terms import DESCRIPTIONS, MAX_ARMOR, STAT_NAMES, Stat
from wyrdbook.domain.shared.party import NAME, add_to_party, free_name

_OWN_ARRAY = 0
_ITEM_KITS = 2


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
    lines = [best_stats(kind), msg("{number} HP", number=kind.base_hp), library.rules[kind.move.id].title]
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
    """Ask for a starting array, deal it out in the order of the class's own, and let the player change any value."""

    def spelled(values: Iterable[int]) -> str:
        return "   ".join(signed(value) if value else "0" for value in values)

    own = Option(_OWN_ARRAY, spelled(sorted(kind.stats.values(), reverse=True)), aside=msg("the class's own"))
    others = (Option(number, spelled(array)) for number, array in enumerate(STAT_ARRAYS, 1))
    arrays = (own, *(replace(option, hidden=option.label == own.label) for option in others))
    pick = Pick("array", "", _OWN_ARRAY, options=arrays, look=Look.CARDS)
    array = yield from ask_one(msg("Starting array"), pick, msg("Next you can change any value."))
    dealt = {stat: kind.stats.get(stat, 0) for stat in Stat}
    if array != _OWN_ARRAY:
        dealt = dict(zip(sorted(Stat, key=lambda stat: -dealt[stat]), STAT_ARRAYS[array - 1], strict=True))
    numbers = {stat: Number(stat.value, name, dealt[stat], low=-5, high=5) for stat, name in STAT_NAMES.items()}
    intro = msg("They are dealt out to suit the class. Move them around as you like.")
    answers = yield from ask(Page(msg("Stats"), tuple(numbers.values()), intro))
    return {stat: answers[number] for stat, number in numbers.items()}


def armor_question(armor: int) -> Number:
    return Number("armor", msg("Armor"), armor, low=0, high=MAX_ARMOR, help=msg("The suit's own"))


class _Gear(NamedTuple):
    """The gear that a script gives. None stands for a sort that it leaves to the class."""

    weapons: tuple[str, ...] | None
    items: tuple[str, ...] | None
    armor: int | None
    shield: bool | None

    def replaces(self, key: str) -> bool:
        if key == SHIELD or key in gear().suits:
            return (self.shield if key == SHIELD else self.armor) is not None
        return (self.weapons if key in gear().weapons else self.items) is not None

    def kits_left(self, kits: Iterable[Kit]) -> tuple[str, ...]:
        return tuple(kit.id for kit in kits if not any(map(self.replaces, kit.gear)))


def _ask_equipment(draft: Draft, kind: ClassRules, hero: Hero, given: _Gear) -> Asking[Hero]:
    """Ask for the class's kits and any other gear, and return the character with all of it."""
    starting_move, fold = library_of(draft.campaign).rules[kind.move.id], msg("Other gear")

    def cards(kits: Iterable[Kit]) -> tuple[Option[str], ...]:
        return tuple(Option(kit.id, starting_move.say(kit.text)) for kit in kits)

    weapon_cards = (*cards(kind.weapons), Option("", msg("Something else")))
    usual_weapon = next(iter(given.kits_left(kind.weapons)), "") if given.weapons is None else ""
    weapon_kit = Pick("weapon_kit", msg("Weapon"), usual_weapon, options=weapon_cards, look=Look.CARDS)
    usual_items = given.kits_left(kind.items[:_ITEM_KITS])
    item_kits = PickMany("item_kits", msg("Two items"), usual_items, options=cards(kind.items), most=_ITEM_KITS)
    weapons = PickMany("weapons", msg("Weapons"), given.weapons or (), fold=fold, options=ready_weapon_options())
    items = PickMany("items", msg("Gear"), given.items or (), fold=fold, options=ready_item_options(draft.campaign))
    armor = replace(armor_question(given.armor or 0), fold=fold)
    shield = YesNo("shield", msg("Shield"), bool(given.shield), fold=fold)
    is_last_page = not (kind.move.blanks or any(tick_list.filled for tick_list in kind.move.lists))
    questions = (weapon_kit, item_kits, weapons, items, armor, shield)
    answers = yield from ask(Page(msg("Equipment"), questions, button=msg("Create") if is_last_page else ""))

    from_kits = [key for kit in kind.weapons if kit.id == answers[weapon_kit] for key in kit.gear]
    from_kits += [key for kit in kind.items if kit.id in answers[item_kits] for key in kit.gear]
    if sum(key in gear().suits for key in from_kits) > 1:
        raise Refusal(msg("Take one suit of armor, not two."), Code.BAD_ANSWER)
    hero = replace(hero, armor=answers[armor], shield=Shield.READY if answers[shield] else Shield.NONE)
    for key in (*from_kits, *answers[weapons], *answers[items]):
        hero = equipped(hero, key, draft.campaign)
    return hero


@action(msg("New character"))
def create_hero(
    draft: Draft,
    weapons: tuple[str, ...] | None = None,
    items: tuple[str, ...] | None = None,
    armor: Count | None = None,
    shield: bool | None = None,
) -> Move:
    """Make a character. Gear that a script gives takes the place of the class's kits of that sort."""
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
    draft.actor = add_to_party(
        draft, (yield from _ask_equipment(draft, kind, hero, _Gear(weapons, items, armor, shield)))
    )
    yield from welcome_moves(draft, draft.actor, ())


def take_new_class(draft: Draft, who: int) -> Move:
    """Change class in place of one Advancement. Ruling: those taken so far are owed again, and own Moves stay."""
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
