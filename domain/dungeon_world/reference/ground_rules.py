"""The ground rules of Dungeon World 2, in our own words."""

from wyrdbook.domain.core.messages import Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassRules
from wyrdbook.domain.dungeon_world.classes import BOXES, STAT_ARRAYS, best_stats
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, DAMAGE_LADDER, STAT_NAMES, WEALTH
from wyrdbook.domain.reference.topic import Topic, bullet, entry


def _boxes(level: int) -> Text:
    names = (spaced(box.name, f"×{box.times}" if box.times > 1 else "") for box in BOXES.values() if box.level == level)
    return entry(msg("From level {number}", number=level), join(names, "; "))


def _class_entry(kind: ClassRules) -> Text:
    library = library_with(None)
    paths = msg("Paths: {paths}", paths=join(library.titles[path.id] for path in kind.paths))
    hp, move = msg("{number} HP", number=kind.base_hp), library.rules[kind.move.id].title
    return entry(library.titles[kind.id], dotted(hp, best_stats(kind), move, paths))


GROUND_RULES = (
    Topic(
        "rolls",
        "dw2",
        msg("Rolls"),
        (
            msg(
                "Throw 2d6 and add what the Move tells you to, most often STR, DEX, INT, WIS or CHA. A total of "
                "10 or more is a full success, 7 to 9 a partial one, and 6 or less a miss."
            ),
            msg(
                "With advantage, throw a third die and drop the lowest; with disadvantage, drop the highest. Pair "
                "off the reasons for each: only the side with reasons to spare applies, and it never adds more "
                "than one die."
            ),
            msg("Most Moves pay the roller 1 XP for a miss and hand the GM a Move. Each Move says whether it does."),
            msg(
                "Where a Move says “everyone”, it means the Dungeon World characters who are alive and marked present."
            ),
        ),
        (msg("A plain stat roll is not a Move, and gives no XP on a miss."),),
    ),
    Topic(
        "conditions",
        "dw2",
        msg("Conditions"),
        (
            msg("Every stat has a Condition. While it is marked or locked, rolls with that stat have disadvantage."),
            *(bullet(dotted(rule.name, STAT_NAMES[rule.stat])) for rule in CONDITIONS.values() if rule.stat),
            entry(
                msg("Mark a Condition"),
                msg(
                    "choose one that is clear. If that was the last, you Reach Your Limit there and then, whatever "
                    "made you mark it."
                ),
            ),
            entry(
                msg("Lock a Condition"),
                msg(
                    "choose one that is clear or marked. From then on only an effect that mentions locked Conditions "
                    "can lift it, and it lifts it completely."
                ),
            ),
            msg(
                "When an effect names the Condition, that one gets a step worse: clear to marked, marked to "
                "locked. If it can get no worse, mark another."
            ),
            msg("One Path gives a sixth Condition. It counts toward the limit like the rest."),
        ),
        (
            msg(
                "A locked Condition is not a clear one. If you must mark and none is clear, you go straight to "
                "Reach Your Limit."
            ),
            msg("Locking never makes you Reach Your Limit. If all are locked already, it does nothing."),
        ),
    ),
    Topic(
        "hp",
        "dw2",
        msg("HP, damage and armor"),
        (
            msg(
                "Your class sets your starting HP, and each new level adds 1, ten times at most. With less than "
                "half left you are Bloodied. HP never goes below 0, and at 0 you Face Death."
            ),
            msg(
                "Armor of 1, 2 or 3 takes that much off a hit, though 1 damage always gets through. It is no help "
                "against piercing damage, or to a wearer whose STR is lower than the armor."
            ),
            msg(
                "After any attack's damage is rolled, a shield can stop all of it, unless it is piercing. The "
                "shield is then out of use until you camp."
            ),
            entry(msg("Damage dice, weakest first"), ", ".join(DAMAGE_LADDER)),
        ),
        (
            msg("The Helpless and the doomed can still use a shield."),
            msg("One suit of armor counts. Bonuses from Moves and items add to it, and need no STR."),
        ),
    ),
    Topic(
        "relationships",
        "dw2",
        msg("Relationships"),
        (
            msg(
                "A Relationship is one line about what somebody is to you, with a Depth from 0 to 3. They need "
                "not feel the same."
            ),
            msg(
                "Past adventures together are worth 1 starting Depth, and growing up together another 1. At 3 it "
                "can rise no further, so nothing counts as gained."
            ),
        ),
        (msg("Starting Depth does not count as gained when you End the Session."),),
    ),
    Topic(
        "classes",
        "dw2",
        msg("Classes"),
        (
            *map(_class_entry, library_with(None).classes.values()),
            entry(
                msg("The book's three starting arrays"),
                "; ".join(" ".join(map(signed, array)) for array in STAT_ARRAYS),
            ),
        ),
    ),
    Topic(
        "class_moves",
        "dw2",
        msg("Class Moves"),
        (
            msg("You begin with your class's Starting Move. A Path gives its own, and opens four advanced Moves."),
            msg("What always applies is ticked in each roll that it touches. Untick it to leave it out, this once."),
        ),
        (
            msg(
                "Gains beyond a pool's cap are lost. A cost is paid in full or not at all; a Condition can always be"
                " paid."
            ),
            msg("After a roll, dice are changed first and then tiers are shifted. A 6- that is raised gives no XP."),
            msg("A fight begins and ends when the table says so, and ends with the Scene at the latest."),
            msg("Damage is rolled, given its bonuses, halved, and then reduced by armor and Moves, in that order."),
        ),
    ),
    Topic(
        "npcs",
        "dw2",
        msg("NPCs"),
        (
            msg(
                "An NPC's HP and damage come from how they fight and their size, and their armor from their best "
                "defense."
            ),
            msg(
                "When the GM marks an NPC's Condition, its Escalation happens. At 0 HP, or with all marked, they are"
                " defeated."
            ),
        ),
        (msg("An NPC with no Conditions is defeated only by damage."),),
    ),
    Topic(
        "advancements",
        "dw2",
        msg("Advancements"),
        (
            msg("Each new level lets you tick one free box that your level has opened."),
            *map(_boxes, sorted({box.level for box in BOXES.values()})),
            msg(
                "Or change class instead: set your stats anew, choose as many Advancements as you had, and take "
                "the new Starting Move. You keep your level, XP and Treasure. Your HP moves as far as its maximum "
                "does, leaving you at least 1."
            ),
        ),
        (
            msg("After a change of class, all your Advancements are owed again. Your own Moves stay on the sheet."),
            msg("A change of class gives no HP to a character who is at 0 HP or doomed."),
        ),
    ),
    Topic(
        "treasure",
        "dw2",
        msg("Treasure"),
        (
            msg("Coins are not counted. One number says how well you live, and it starts at 4."),
            *(entry(f"{least}+", name) for least, name in reversed(WEALTH) if least),
            msg(
                "What costs less than your Wealth is free, what costs the same takes 1 Treasure, and dearer things "
                "are out of reach."
            ),
        ),
    ),
    Topic(
        "own_moves",
        "dw2",
        msg("Own Moves"),
        (
            msg(
                "Your group can write down any class, Path, Bond or house Move, for one character or for the "
                "party. It is then rolled like a built-in one, and its effects happen to whoever makes it."
            ),
        ),
        (
            msg("If a party's Move is once per session, each character gets one use."),
            msg(
                "When a Move rolls other dice than 2d6, advantage adds a die of the first kind listed and drops "
                "the worst of that kind; disadvantage drops the best."
            ),
        ),
    ),
    Topic(
        "threats",
        "dw2",
        msg("Threats"),
        (
            msg(
                "A Threat is trouble that the GM grows behind the scenes. It has a name, something that it wants, "
                "and developments on the way there, any of which may be skipped."
            ),
            msg(
                "Whenever the world gets worse, as it does at every camp, the GM may move a Threat on to its next "
                "development."
            ),
        ),
    ),
)

HOUSE_RULE = Topic(
    "house_fate",
    "dw2",
    msg("Fate Points: our house rule"),
    (
        msg(
            "This rule is Wyrdbook's own, and is in neither game's book. It is off until your group turns it "
            "on. It gives Dungeon World characters a pool of Fate Points."
        ),
        bullet(msg("Before a roll, spend any number of points for +1 each.")),
        bullet(msg("After a roll, spend one to roll again. You may do so once, and the new result stands.")),
        bullet(msg("Instead of dying, burn a point for good. You have 1 HP, and are out until the Scene ends.")),
        msg("Spent points come back when a session starts."),
    ),
    (
        msg(
            "If the group changes the size of the pool, each character's changes by as much, so awarded and "
            "burned points still count."
        ),
        msg("Points can raise or reroll a Gamble with Death like any other roll."),
    ),
)
