"""The ground rules of Dungeon World 2, in our own words."""

from wyrdbook.domain.core.messages import Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassRules
from wyrdbook.domain.dungeon_world.classes import BOXES, STAT_ARRAYS, best_stats
from wyrdbook.domain.dungeon_world.sheet.tags import ARMOR_RULE, SHIELD_RULE
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, DAMAGE_LADDER, STAT_NAMES, WEALTH
from wyrdbook.domain.reference.topic import Topic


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
            ARMOR_RULE,
            SHIELD_RULE,
            msg(
                "Whoever deals damage rolls it. With advantage, roll it twice and keep the higher; with "
                "disadvantage, the lower. Minimum or maximum damage sets every die to its lowest or highest face."
            ),
            msg(
                "To Resist something makes it all but useless against you. Nothing is subtracted: the GM says "
                "whether it is rolled at all."
            ),
            entry(msg("Damage dice, weakest first"), ", ".join(DAMAGE_LADDER)),
        ),
        (
            msg("Damage of several dice is rolled whole, twice, when it has advantage or disadvantage."),
            msg("Steps up or down the ladder of damage dice stop at either end."),
            msg(
                "Damage is worked out in this order: the dice, bonuses, halving (rounded down) or doubling, armor "
                "and other reductions that stop at 1, and reductions that may reach 0. A shield or a Move that "
                "cancels the damage comes last."
            ),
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
        (
            msg(
                "A class’s own line of stats comes before the general arrays. Where it offers a choice of two "
                "stats, the first is the default."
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
                "A pool starts at 0 unless its Move says otherwise, and gains beyond its cap are lost. You can’t "
                "choose a cost that you can’t pay in full, but you can always pay with a Condition."
            ),
            msg(
                "After a roll, dice are changed first, and then the tier is shifted. Free shifts read the tier as "
                "rolled; paid ones come after them and add up. A 6- that is raised gives no XP, and a shift "
                "never makes a 12+."
            ),
            msg("A fight begins and ends when the table says so, and ends with the Scene at the latest."),
            msg("A count that equals a stat is never below 0. It is at least 1 only where the Move says so."),
            msg(
                "A Condition that you mark as a cost can make you Reach Your Limit. That is resolved first, and "
                "the Move still goes ahead."
            ),
            msg(
                "When you add another stat, it is that stat’s Condition that gives disadvantage. A roll that adds "
                "no stat gets none from the five usual Conditions."
            ),
            msg("Damage counts as maximum whether you picked that or every die showed its top face."),
            msg(
                "A Move about damage that you deal or take works on all such damage, unless it names a Move. A "
                "weapon’s bonus applies wherever its damage is rolled. No bonus of yours raises damage to "
                "yourself."
            ),
            msg("Whatever you hold against a target works against that target alone."),
            msg(
                "Armor from a Move or a focus needs no STR, and adds to worn armor unless the Move says "
                "otherwise. Halves round down."
            ),
            msg(
                "Where a Path gives more to those who have a class’s Starting Move, you must have it from your "
                "class or an earlier Path. This is checked again after a change of class."
            ),
            msg("An extra option of Face Death is offered when you drop to 0 HP, and for as long as you are Helpless."),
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
        (
            msg(
                "When you build an NPC, add up the steps of damage before applying them. The numbers are for one "
                "creature, and you may edit any of them."
            ),
            msg("An NPC’s Conditions are marked in any order. They are never locked, and give no disadvantage."),
            msg("An NPC’s armor works as a character’s does, but needs no STR."),
            msg("An NPC with no Conditions is defeated only by damage."),
        ),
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
            msg("After a change of class, the Moves that you wrote yourself stay on the sheet."),
            msg("A change of class gives no HP to a character who is at 0 HP or doomed."),
        ),
    ),
    Topic(
        "treasure",
        "dw2",
        msg("Treasure"),
        (
            msg("Coins are not counted. One number says how well you live, and it starts at 4."),
            *(entry(f"{least}+", name) for least, name in reversed(WEALTH)),
            msg(
                "What costs less than your Wealth is free, what costs the same takes 1 Treasure, and dearer things "
                "are out of reach."
            ),
        ),
        (
            msg(
                "A thing that costs the same as your Wealth takes 1 Treasure. Selling brings 1 Treasure only if "
                "the thing costs more than your Wealth."
            ),
            msg(
                "Wealth is always read from your Treasure, so spending can lower it. Each purchase is judged by "
                "your Wealth just before it."
            ),
            msg("With 0 Treasure you can’t pay for anything, and Treasure past 40 is lost."),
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
        (
            msg("Each development is waiting, under way, done or skipped."),
            msg(
                "To advance a Threat is to complete one development of the GM’s choice, by default the first that "
                "is neither done nor skipped."
            ),
            msg("A Threat’s Reaction can be used again."),
        ),
    ),
)

HOUSE_FATE_RULES = (
    bullet(msg("Before any roll of yours, spend any number of points for +1 each.")),
    bullet(msg("After a roll, spend one to roll again. You may do so once, and the new result stands.")),
    bullet(
        msg(
            "Instead of any death, burn a point for good, even a spent one. You have 1 HP, and are out until "
            "the Scene ends."
        )
    ),
    msg("Spent points come back when a session starts."),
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
        *HOUSE_FATE_RULES,
    ),
    (
        msg(
            "If the group changes the size of the pool, each character's changes by as much, so awarded and "
            "burned points still count."
        ),
        msg("Points can raise or reroll a Gamble with Death like any other roll."),
    ),
)
