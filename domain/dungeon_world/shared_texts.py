"""The whole text of each shared Move that is not data. Wizards, sheets and the reference all show these."""

from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Tier


def _text(*paragraphs: Text) -> Text:
    return join(paragraphs, "\n")


SESSION_QUESTIONS = {
    "depth": msg("Someone deepened a Relationship"),
    "feat": msg("We beat a real danger, reached a new place or found a treasure to remember"),
    "lore": msg("We learned an important new thing about the world or its people"),
}
END_SESSION_RULE = msg("Answer as a group: each yes gives everyone 1 XP. If you can’t agree, the GM decides.")
END_SESSION_TEXT = _text(END_SESSION_RULE, *map(bullet, SESSION_QUESTIONS.values()))

GAMBLE_TIERS = {
    Tier.FULL: msg("You are back with half your maximum HP (round down, 1 at the least). Lock a Condition, and act."),
    Tier.PARTIAL: msg(
        "Death wants a part of you, and the GM says which. Pay, and you have 1 HP and lock a Condition. "
        "Refuse, and you act but are doomed."
    ),
    Tier.MISS: msg("You cannot act, and are doomed. Choose your moment in this Scene, and your last words."),
}
FACE_DEATH_TEXT = _text(
    msg(
        "When you fall to 0 HP you are Helpless. Another hit kills you. Any healing gets you up, at the "
        "price of a locked Condition. Or you can lie still until the Scene is over."
    ),
    msg(
        "If you do, you get up with 0 HP and lock nothing. Until then you can’t even heal yourself: using any Move or "
        "item is acting, and you have only two ways to act."
    ),
    entry(msg("Go Out in a Blaze of Glory"), msg("do one final thing without rolling, and die.")),
    entry(msg("Gamble with Death"), msg("roll 2d6 and add nothing. No result gives XP.")),
    *(entry(tier.span, text) for tier, text in GAMBLE_TIERS.items()),
    msg("The doomed can’t be healed. They die on any damage, when their player says so, or as the Scene ends."),
)

LEVEL_UP_TEXT = _text(
    msg(
        "Five XP make a level. Empty the XP track, add 1 to your HP and to its maximum (up to level 11), "
        "and take an Advancement, now or later. Spare XP carries over."
    ),
    msg("Or change your class instead: set your stats and Advancements anew, and swap your Starting Move."),
)

MAKE_CAMP_TEXT = _text(
    msg(
        "Once per session the party can rest. Everyone heals completely, readies their shield and clears "
        "one marked Condition. Meanwhile the world gets worse, and the GM may advance a Threat."
    ),
    msg(
        "Making camp ends the Scene. You get all this only when the camp is finished; before that anything can "
        "happen, from a quiet talk to a night attack."
    ),
)

RITUAL_TEXT = _text(
    msg(
        "Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, "
        "person or place is your font of power."
    ),
    msg(
        "If the font will do, the GM gives the effect a mag and sets at least one requirement, but no "
        "more than the mag (one at mag 0)."
    ),
    msg(
        "A requirement is one of these, with its details filled in: a task to do first; days, weeks or "
        "months of work; a thing to obtain; an unreliable or limited effect; a danger to the party; "
        "someone's help; a thing to destroy."
    ),
    msg(
        "Tick them off in whatever order you can, however many sessions it takes. The magic happens with the last tick."
    ),
    entry(
        msg("Mag, with its usual damage or healing"),
        msg("0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10)."),
    ),
    msg("From mag 1 up, that damage is piercing."),
)

REACH_YOUR_LIMIT_TEXT = _text(
    msg(
        "When you have no clear Condition left, you snap. Clear every marked Condition. Then choose one "
        "that isn’t locked, act out one of its two outbursts, and lock it."
    ),
    msg(
        "Locked Conditions stay locked; if all are, act out any outburst. If the outburst costs you nothing, the GM "
        "can ask for a real one."
    ),
    *(entry(rule.name, join(rule.outbursts, " / ")) for rule in CONDITIONS.values()),
)

DULL_BOON = msg("A boon that seems dull now may still pay off later.")
_GOOD_ROAD = msg(
    "You get there, and the road brings some good of the GM's choosing: a friend, a find, a curious place."
)
_TROUBLED_ROAD = (
    msg("You get there, with one trouble of your choosing:"),
    bullet(msg("You are followed. To lose the pursuer, everyone marks a Condition.")),
    bullet(msg("Something is wrong where you are going.")),
    bullet(msg("A danger lies in your way, but you spot it in time.")),
)
_BAD_ROAD = msg("Danger finds you unready. Everyone marks 1 XP, and the GM makes a Move.")
JOURNEY_TIERS = {Tier.FULL: _GOOD_ROAD, Tier.PARTIAL: _text(*_TROUBLED_ROAD), Tier.MISS: _BAD_ROAD}
JOURNEY_TEXT = _text(
    msg(
        "When you cross hostile land to a place that you can name, choose a leader and a pace, and pay "
        "for the pace. Wandering or exploring is another Move, such as Unearth Secrets."
    ),
    bullet(msg("Quick, −1: everyone marks a Condition, and you come early.")),
    bullet(msg("Regular, +1: the leader marks a Condition, and you come on time.")),
    bullet(msg("Slow, +2: no one marks anything, and you come late.")),
    msg(
        "Setting out ends the Scene. The leader rolls 2d6 and adds the pace. No stat is added, so Conditions give no "
        "disadvantage."
    ),
    entry(Tier.FULL.span, spaced(_GOOD_ROAD, DULL_BOON)),
    entry(Tier.PARTIAL.span, _TROUBLED_ROAD[0]),
    *_TROUBLED_ROAD[1:],
    entry(Tier.MISS.span, _BAD_ROAD),
    msg("If a mark brings someone to their limit, play that out before their next mark."),
)

AID_TEXT = _text(
    msg(
        "While you help another player's character, they roll with advantage. You roll nothing, but "
        "choose a price first:"
    ),
    bullet(msg("Whatever befalls them befalls you too")),
    bullet(msg("You mark a Condition")),
    bullet(msg("Your Relationship with them loses 1 Depth")),
)

COMFORT_TEXT = _text(
    msg(
        "Each character can comfort someone once per session. Play the talk without rolling, then count "
        "how many of these happened:"
    ),
    bullet(msg("It touched on a Relationship or Bond, or began a new Relationship.")),
    bullet(msg("The other person let their guard down.")),
    bullet(msg("It showed a new side of a Struggle.")),
    msg(
        "For each, the one you comforted picks one comfort: they clear a Condition, you clear one, or they "
        "gain 1 Depth toward you. The same comfort can be picked again."
    ),
)

BOND_CHOICES = {
    "new_bond": msg("Take a new Bond. If it replaces one, both mark 1 XP for every advanced Move of the old Bond."),
    "advanced_move": msg("Add an advanced Move to the Bond that they have, up to three."),
    "honest_talk": msg("Speak from the heart. Each then marks 1 XP or clears a locked Condition."),
}
FORGE_BOND_TEXT = _text(
    msg("Two characters whose Relationships with each other are both at Depth 3 can erase them both, and choose one:"),
    *map(bullet, BOND_CHOICES.values()),
)

DOWNTIME_TEXT = _text(
    msg("With some days to spare somewhere safe, pay 1 Treasure for each thing that you do:"),
    bullet(msg("Carouse, to clear a locked Condition or gain 1 Depth.")),
    bullet(msg("Resupply, to restore all uses of your mundane items.")),
    bullet(msg("Shop. What you buy is priced by your Wealth, in place of the 1 Treasure.")),
    bullet(msg("Train, to mark 1 XP. Each character can do this once in a Downtime.")),
)

STRUGGLE_TEXT = _text(
    msg(
        "When you Level Up, or camp with a locked Condition, you may tell the others what weighs on you, "
        "or tell them more. Doing so clears a locked Condition, if you have one."
    ),
    msg(
        "You carry one Struggle at most, and it both helps and hinders you. Once it is resolved, erase "
        "it, free its Advancement box, and gain a level without spending your XP."
    ),
)
