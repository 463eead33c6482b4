"""Ready-made weapons, armor and items, with their costs, from resources/data/gear.json."""

from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import Message, Text
from wyrdbook.domain.core.questions import Option
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.hero import Hero, Shield, Weapon, WeaponTrait

UNARMED = Weapon(name="", damage="d4-1", kind="unarmed")
SHIELD = "shield"


class Suit(Struct, frozen=True):
    name: str
    armor: int
    needs: int | None = None


class Gear(Struct, frozen=True):
    weapons: dict[str, Weapon]
    items: dict[str, Item]
    rolled_uses: dict[str, str] = {}
    """The dice for the uses of those items whose number of uses is rolled when they are found."""
    suits: dict[str, Suit] = {}
    costs: dict[str, int] = {}
    """The Wealth tier of whatever is for sale."""
    unlisted: frozenset[str] = frozenset()
    """Scripts and class kits may name these, but the window's lists leave them out."""


@cache
def gear() -> Gear:
    return msgspec.json.decode((RESOURCES / "data/gear.json").read_bytes(), type=Gear)


def ready_weapon(key: str) -> Weapon:
    """Makes a ready-made weapon. Its name is stored in the present language, and `shown_name` translates it."""
    weapon = gear().weapons[key]
    tags = ", ".join(as_user_text(Message(tag, hint="tag")) for tag in weapon.tags.split(", ") if tag)
    return replace(weapon, name=as_user_text(Message(weapon.name)), tags=tags, kind=weapon.kind or key)


def ready_weapon_options() -> tuple[Option[str], ...]:
    return tuple(
        Option(key, Message(weapon.name), aside=weapon.damage, sorted=True, hidden=key in gear().unlisted)
        for key, weapon in gear().weapons.items()
    )


def ready_item(key: str, campaign: Campaign | None = None) -> Item:

    own = library_of(campaign).rules.get(key) if campaign else None
    if own and not own.built_in:
        uses = max(own.rule.item_uses, 0)
        return Item(name=own.rule.name, uses=uses, max_uses=uses, mundane=not own.rule.magic, kind=key)
    item = gear().items.get(key, Item(name=key))
    return replace(item, name=as_user_text(Message(item.name)), uses=item.max_uses, kind=item.kind or key)


def is_magic(library: Library, key: str) -> bool:
    """Whether one of the library's items is a magic one."""
    if not library.rules[key].built_in:
        return library.rules[key].rule.magic
    if item := gear().items.get(key):
        return not item.mundane
    return key not in gear().costs and key not in tuple(WeaponTrait)


def ready_item_options(campaign: Campaign) -> tuple[Option[str], ...]:
    library = library_of(campaign)
    names: dict[str, Text] = {key: Message(item.name) for key, item in gear().items.items()}
    names |= {key: library.rules[key].title for key in library.items if not library.rules[key].built_in}
    return tuple(Option(key, name, sorted=True, hidden=key in gear().unlisted) for key, name in names.items())


def equipped(hero: Hero, key: str, campaign: Campaign) -> Hero:
    """Returns the character with one more weapon, item, suit or shield. A new suit replaces the old one."""
    if key == SHIELD:
        return replace(hero, shield=Shield.READY)
    if suit := gear().suits.get(key):
        return replace(hero, armor=suit.armor, armor_needs=suit.needs)
    if key in gear().weapons:
        return replace(hero, weapons=(*hero.weapons, ready_weapon(key)))
    return replace(hero, items=(*hero.items, ready_item(key, campaign)))
