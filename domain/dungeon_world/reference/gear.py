"""The reference's pages on weapons, armor, tags and items in general."""

from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg, signed
from wyrdbook.domain.core.rule_text import entry
from wyrdbook.domain.dungeon_world.hero import WEAPON_TRAIT_NAMES, Weapon
from wyrdbook.domain.dungeon_world.sheet.gear import SHIELD, gear
from wyrdbook.domain.dungeon_world.sheet.tags import ARMOR_RULE, RANGES, SHIELD_RULE, TAGS
from wyrdbook.domain.dungeon_world.terms import WEALTH
from wyrdbook.domain.reference.topic import Topic


def price(key: str) -> Text:
    """Names the Wealth that a piece of gear costs, if it is for sale."""
    tier = gear().costs.get(key)
    return "" if tier is None else msg("Its cost is {wealth}.", wealth=sorted(WEALTH)[tier][1])


def _weapon_entry(key: str, weapon: Weapon) -> Text:
    tags = (Message(tag, hint="tag") for tag in weapon.tags.split(", ") if tag)
    traits = (WEAPON_TRAIT_NAMES[trait] for trait in weapon.traits)
    return entry(Message(weapon.name), dotted(weapon.damage, join([*traits, *tags]), price(key)))


def _suit_entry(key: str) -> Text:
    suit = gear().suits[key]
    numbers = msg("{armor} armor, needs STR {needs}", armor=suit.armor, needs=signed(suit.needs or suit.armor))
    return entry(Message(suit.name), dotted(numbers, price(key)))


GEAR_RULES = (
    Topic(
        "tags",
        "dw2",
        msg("Ranges and tags"),
        (
            msg("A weapon lists each range at which it works. From the nearest, they are:"),
            *(entry(*each) for each in RANGES.items()),
            msg("Its other tags say what it is like:"),
            *(entry(*each) for each in TAGS.items()),
        ),
        (
            msg("The list of tags is open. A tag that has no rule is only a label."),
            msg("With a precise weapon you may still add STR in melee."),
            msg(
                "Ranged weapons add DEX. So does a melee weapon that you throw, unless you use its thrown tag. A "
                "longspear reaches near range and still adds STR."
            ),
        ),
    ),
    Topic(
        "weapons",
        "dw2",
        msg("Weapons"),
        (
            msg(
                "These are samples, and the GM may change any price or detail. Bare hands deal d4−1 at hand "
                "range, and are precise if you like."
            ),
            *(_weapon_entry(key, weapon) for key, weapon in gear().weapons.items() if key in gear().costs),
        ),
        (msg("The damage of bare hands can come to 0, and armor doesn’t raise that to 1."),),
    ),
    Topic(
        "armor",
        "dw2",
        msg("Armor and shields"),
        (
            ARMOR_RULE,
            *map(_suit_entry, gear().suits),
            msg(
                "A gambeson, hides and studded leather are light. A chain shirt, half plate and a breastplate are "
                "medium. Chain mail and full plate are heavy."
            ),
            join([SHIELD_RULE, price(SHIELD)], " "),
        ),
        (
            msg(
                "Only one suit counts. Bonuses from Moves and items add to it and to each other, even if you wear "
                "no suit or one that is too heavy for you."
            ),
            msg("Scale mail is heavy armor."),
        ),
    ),
    Topic(
        "items",
        "dw2",
        msg("Items and their uses"),
        (
            msg("You can carry any amount. An item that has uses stops working when the last is spent."),
            msg(
                "Resupplying in Downtime refills all of one character’s mundane items for 1 Treasure. Camp "
                "restores only a shield, and the items that say so."
            ),
        ),
    ),
)

MAGIC_ITEMS = Topic(
    "magic_items",
    "dw2",
    msg("Finding and using magic items"),
    (
        msg(
            "Magic items are found, and hardly ever sold. If you take one as an Advancement, pick an example "
            "or design your own."
        ),
        msg(
            "The GM says when you learn an item’s rules: usually when it first works, or else on picking it "
            "up, at camp or from an expert. Resupplying never refills one."
        ),
        msg(
            "A cursed potion or dust poses as a helpful one. Cursed weapons and armor can’t be put aside "
            "until the curse is lifted."
        ),
    ),
    (
        msg("Magic weapons and armor have the numbers of the ordinary kind."),
        msg("If an item names a Condition that is already locked, the player marks another."),
        msg("When you count the Moves that you have of an Artifact, its starting power is one of them."),
    ),
)
