"""The Moves that every Dungeon World character can make, in our own words."""

from wyrdbook.domain.core.messages import Message, Text, join, msg
from wyrdbook.domain.dungeon_world.core_moves import texts
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.reference.move_wording import move_paragraphs
from wyrdbook.domain.dungeon_world.terms import CONDITIONS
from wyrdbook.domain.reference.topic import Topic, bullet, entry

EXTRA_MOVES = (
    Topic(
        "end_session",
        "dw2",
        msg("End the Session"),
        (
            msg("Look back on the evening together. Everyone marks 1 XP for each of these that is true:"),
            bullet(msg("At least one of you deepened a Relationship.")),
            bullet(
                msg(
                    "You did something worth a tale: beat a true danger, reached an unknown place or won a great "
                    "prize. Several such deeds still give 1 XP."
                )
            ),
            bullet(msg("You learned something new and important about the world or those who live in it.")),
            msg(
                "Wyrdbook suggests the first answer from who gained Depth since you last made this Move. If you "
                "disagree, the GM decides."
            ),
        ),
        (
            msg(
                "The order is: the Scene ends, XP is marked, the session closes. On a cliffhanger the group may "
                "keep the Scene going instead."
            ),
        ),
    ),
    Topic(
        "face_death",
        "dw2",
        msg("Face Death"),
        (
            msg(
                "When you fall to 0 HP you are Helpless. Another hit kills you. Any healing gets you up, at the "
                "price of a locked Condition. Or you can lie still until the Scene is over."
            ),
            msg("Until then you can roll no other Move, and have only two ways to act."),
            entry(msg("Go Out in a Blaze of Glory"), msg("do one final thing without rolling, and die.")),
            entry(msg("Gamble with Death"), msg("roll 2d6 and add nothing. No result gives XP.")),
            entry(
                "10+",
                msg("You are back with half your maximum HP (round down, 1 at the least). Lock a Condition, and act."),
            ),
            entry(
                "7–9",
                msg(
                    "Death wants a part of you, and the GM says which. Pay, and you have 1 HP and lock a Condition. "
                    "Refuse, and you act but are doomed."
                ),
            ),
            entry("6-", msg("You cannot act, and are doomed. Choose your moment in this Scene, and your last words.")),
        ),
        (
            msg(
                "Nothing heals the doomed; a new level raises only their maximum HP. They may still roll, with a "
                "warning."
            ),
            msg("The doomed die at the first of these: any damage, their player's word, the end of the Scene."),
            msg(
                "Whoever is still Helpless as the Scene ends gets up with 0 HP and locks nothing. The next damage "
                "makes them Helpless anew."
            ),
            msg("A dead character's sheet is kept, but no Move includes them."),
        ),
    ),
    Topic(
        "level_up",
        "dw2",
        msg("Level Up"),
        (
            msg(
                "Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), "
                "and take an Advancement. If you would rather choose it later, the sheet remembers that it is "
                "owed."
            ),
        ),
        (
            msg(
                "You gain the level and its HP the moment you mark the fifth XP. Any further XP goes on the fresh "
                "track."
            ),
            msg("Levels have no ceiling."),
            msg("The new HP is healing, so it gets a Helpless character up and locks a Condition."),
        ),
    ),
    Topic(
        "make_camp",
        "dw2",
        msg("Make Camp"),
        (
            msg(
                "Once per session the party can rest. Everyone heals completely, readies their shield and clears "
                "one marked Condition. Meanwhile the world gets worse, and the GM may advance a Threat."
            ),
            msg(
                "You get all this only when the camp is finished. Before that anything can happen, from a quiet "
                "talk to a night attack."
            ),
        ),
        (
            msg("It is one camp for the whole party, not one each. The GM can allow another."),
            msg("Making camp begins by ending the Scene."),
            msg(
                "Finishing camp ends the Scene as well. A camp that you leave without resting does not use up the "
                "session's one."
            ),
        ),
    ),
    Topic(
        "ritual",
        "dw2",
        msg("Perform a Ritual"),
        (
            msg(
                "Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, "
                "person or place is your font of power. The GM, if the font will do, gives the effect a mag and "
                "sets at least one requirement, but no more than the mag (one at mag 0)."
            ),
            msg(
                "A requirement is one of these, with its details filled in: a task to do first; days, weeks or "
                "months of work; a thing to obtain; an unreliable or limited effect; a danger to the party; "
                "someone's help; a thing to destroy."
            ),
            msg(
                "Tick them off in whatever order you can, however many sessions it takes. The magic happens with "
                "the last tick."
            ),
            entry(
                msg("Mag, with its usual damage or healing"),
                msg("0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10)."),
            ),
        ),
        (
            msg("The GM may set two requirements of the same kind."),
            msg("The party can work on several rituals at a time, and give any of them up."),
            msg("If the caster dies, the others can still finish the ritual."),
        ),
    ),
    Topic(
        "reach_your_limit",
        "dw2",
        msg("Reach Your Limit"),
        (
            msg(
                "With no clear Condition left, you snap. Clear every marked Condition, then choose one, play one "
                "of its outbursts, and lock it. Those locked earlier remain. If the outburst costs you nothing, "
                "the GM can ask for a real one."
            ),
            *(entry(rule.name, join(rule.outbursts, " / ")) for rule in CONDITIONS.values()),
        ),
        (
            msg(
                "You can't choose a Condition that is already locked, unless all are. Then any outburst will do, "
                "and the sheet stays as it is."
            ),
        ),
    ),
    Topic(
        "journey",
        "dw2",
        msg("Undertake a Perilous Journey"),
        (
            msg(
                "Use this when you head for a particular place through country that the GM deems hostile, not "
                "when you roam or explore. Choose who leads and how fast you go, and pay for the pace. The leader "
                "then rolls 2d6 plus the pace. No stat is added, so Conditions do not hinder the roll."
            ),
            bullet(msg("Quick, −1: everyone marks a Condition, and you come early.")),
            bullet(msg("Regular, +1: the leader marks a Condition, and you come on time.")),
            bullet(msg("Slow, +2: no one marks anything, and you come late.")),
            entry(
                "10+",
                msg(
                    "You get there, and the road brings some good of the GM's choosing: a friend, a find, a curious "
                    "place."
                ),
            ),
            entry("7–9", msg("You get there, with one trouble of your choosing:")),
            bullet(msg("You are followed. To lose the pursuer, everyone marks a Condition.")),
            bullet(msg("Something is wrong where you are going.")),
            bullet(msg("A danger lies in your way, but you spot it in time.")),
            entry("6-", msg("Danger finds you unready. Everyone marks 1 XP, and the GM makes a Move.")),
            msg("If a mark brings someone to their limit, play that out before their next mark."),
        ),
        (msg("Setting out ends the Scene. The leader has to be alive and present after that."),),
    ),
)

_ALSO: dict[str, Text] = {
    "trade_blows": msg(
        "Whatever the result, pick first and then roll both sides' damage. Advantage or disadvantage on "
        "damage means rolling it twice. With a light weapon in each hand, keep the better roll."
    ),
    "cast_a_spell": msg("For magic of a higher mag, Perform a Ritual."),
    "sense_motive": msg(
        "A miss against another player's character is different: they ask you a question, and you get no XP."
    ),
    "sneak_past": msg("As long as someone is suspicious, you sneak with disadvantage."),
}
_RULINGS: dict[str, tuple[Text, ...]] = {
    "trade_blows": (
        msg("Bare hands deal d4−1, which can come to 0."),
        msg("Advantage or disadvantage on the Move's roll does not carry over to its damage."),
    ),
}


def _rolled(move: MoveText) -> Topic:
    also = (_ALSO[move.id],) if move.id in _ALSO else ()
    return Topic(move.id, "dw2", Message(move.name), move_paragraphs(move) + also, _RULINGS.get(move.id, ()))


CORE_MOVES = (
    *map(_rolled, texts.CORE_MOVES.values()),
    Topic(
        "aid",
        "dw2",
        msg("Aid a PC"),
        (
            msg(
                "While you help another player's character, they roll with advantage. You roll nothing, but "
                "choose a price first:"
            ),
            bullet(msg("Whatever befalls them befalls you too")),
            bullet(msg("You mark a Condition")),
            bullet(msg("Your Relationship with them loses 1 Depth")),
        ),
        (
            msg("The Helpless can't give aid."),
            msg("Aid from one helper counts once, however often it is given."),
        ),
    ),
    Topic(
        "comfort",
        "dw2",
        msg("Comfort or Support"),
        (
            msg(
                "Each character can comfort someone once per session. Play the talk without rolling, then count "
                "how many of these happened:"
            ),
            bullet(msg("It touched on a Relationship or Bond, or began a new Relationship.")),
            bullet(msg("The other person let their guard down.")),
            bullet(msg("It showed a new side of a Struggle.")),
            msg(
                "That many times, the one you comforted chooses: they clear a Condition, you clear one, or they "
                "gain 1 Depth toward you. The same choice can be made again."
            ),
        ),
    ),
)

CAMPAIGN_MOVES = (
    Topic(
        "forge_bond",
        "dw2",
        msg("Forge a Bond"),
        (
            msg(
                "Two characters whose Relationships with each other are both at Depth 3 can erase them both, and "
                "choose one:"
            ),
            bullet(msg("Take a new Bond. If it replaces one, both mark 1 XP for every advanced Move of the old Bond.")),
            bullet(msg("Add an advanced Move to the Bond that they have, up to three.")),
            bullet(msg("Speak from the heart. Each then marks 1 XP or clears a locked Condition.")),
        ),
    ),
    Topic(
        "downtime",
        "dw2",
        msg("Enjoy Downtime"),
        (
            msg("With some days to spare somewhere safe, pay 1 Treasure for each thing that you do:"),
            bullet(msg("Carouse, to clear a locked Condition or gain 1 Depth.")),
            bullet(msg("Resupply, to restore all uses of your mundane items.")),
            bullet(msg("Shop for something new.")),
            bullet(msg("Train, to mark 1 XP. Each character can do this once in a Downtime.")),
        ),
        (msg("Downtime begins by ending the Scene."),),
    ),
    Topic(
        "struggle",
        "dw2",
        msg("Reveal Your Struggle"),
        (
            msg(
                "When you Level Up, or camp with a locked Condition, you may tell the others what weighs on you, "
                "or tell them more. Doing so clears a locked Condition, if you have one."
            ),
            msg(
                "You carry one Struggle at most, and it both helps and hinders you. Once it is resolved, erase "
                "it, free its Advancement box, and gain a level without spending your XP."
            ),
        ),
        (msg("Revealing takes no Advancement box. The chance lasts until you decline it or next End the Session."),),
    ),
)
