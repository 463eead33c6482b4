"""The whole text of each shared Move that is not data. Wizards, sheets and the reference all show these."""

from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Tier


def _text(*paragraphs: Text) -> Text:
    return join(paragraphs, "\n")


SESSION_QUESTIONS = {
    "depth": msg("Someone gained Depth in a Relationship"),
    "feat": msg("We beat a real danger, reached a new place or found a treasure to remember"),
    "lore": msg("We learned an important new thing about the world or its people"),
}
END_SESSION_RULE = msg("Answer as a group: each yes gives everyone 1 XP. If you can’t agree, the GM decides.")
END_SESSION_TEXT = _text(END_SESSION_RULE, *map(bullet, SESSION_QUESTIONS.values()))

GAMBLE_TIERS = {
    Tier.FULL: msg("You are back with half your maximum HP (round down, 1 at the least). Lock a Condition, and act."),
    Tier.PARTIAL: msg(
        "Death wants a part of you, and the GM says which. Pay, and you are up with 1 HP and lock a "
        "Condition. Refuse, and you act but are doomed."
    ),
    Tier.MISS: msg("You cannot act, and are doomed. Choose your moment in this Scene, and your last words."),
}
FACE_DEATH_TEXT = _text(
    msg(
        "At 0 HP you are Helpless: any more damage kills you. If someone heals you, get up and lock a Condition. If "
        "you lie still until the Scene ends, get up with 0 HP and lock nothing; new damage makes you Helpless again."
    ),
    msg("While Helpless you can’t use a Move or an item, even to heal yourself. You have only two ways to act:"),
    entry(msg("Go Out in a Blaze of Glory"), msg("do one final thing without rolling, and die.")),
    entry(msg("Gamble with Death"), msg("roll 2d6 with no stat. You mark no XP, even on a 6-.")),
    *(entry(tier.span, text) for tier, text in GAMBLE_TIERS.items()),
    msg(
        "Doomed is worse than Helpless: you can’t be healed, and you die on any damage, when you say so, "
        "or as the Scene ends."
    ),
)

LEVEL_UP_TEXT = _text(
    msg(
        "At your fifth XP, empty the track and gain a level; spare XP carries over. Add 1 to your HP and its maximum "
        "(no more after level 11). Take an Advancement, now or later. A Path gives one Move, and opens four more."
    ),
    msg(
        "In place of the Advancement you may change class: choose your stats and as many Advancements "
        "anew, and swap your Starting Move. Your HP shifts with its new maximum."
    ),
)

MAKE_CAMP_TEXT = _text(
    msg(
        "Once per session the party can rest, at no cost. Everyone regains all HP, readies their shield and clears "
        "one marked Condition. Meanwhile the world gets worse: the GM may advance a Threat, a trouble that grows "
        "offstage."
    ),
    msg(
        "Making camp ends the Scene. The benefits come only when you finish it. A talk or even a fight "
        "may come first, and doesn’t cancel them."
    ),
)

_MAGS = (
    ("0", msg("minor", hint="mag"), "(d4)"),
    ("1", msg("standard", hint="mag"), "(d8)"),
    ("2", msg("major", hint="mag"), "(d12)"),
    ("3", msg("high", hint="mag"), "(d12+d6)"),
    ("4+", msg("mythical", hint="mag"), "(d12+d10)"),
)
RITUAL_TEXT = _text(
    msg(
        "Anyone can work a ritual, and nothing is rolled. Say what you want to happen, and which object, "
        "person or place is your font of power."
    ),
    msg(
        "If the GM allows the font, they set the effect’s mag (magnitude), and from one requirement up to"
        " as many as the mag (one at mag 0)."
    ),
    msg(
        "The GM picks each from this list, and gives its details: a task to do first; days, weeks or "
        "months of work; a thing to obtain; an unreliable or limited effect; a danger to the party; "
        "someone's help; a thing to destroy."
    ),
    msg(
        "Meet them in any order, over any number of sessions. The magic happens when the GM agrees that "
        "the last is met."
    ),
    entry(msg("Mag, with its usual damage or healing"), join(join(mag, "\u00a0") for mag in _MAGS)),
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
_BAD_ROAD = msg("Danger finds you unready. Everyone marks 1 XP. The GM makes a Move, and says whether you get there.")
JOURNEY_TIERS = {Tier.FULL: _GOOD_ROAD, Tier.PARTIAL: _text(*_TROUBLED_ROAD), Tier.MISS: _BAD_ROAD}
JOURNEY_TEXT = _text(
    msg(
        "When you cross hostile land to a place that you can name, the Scene ends. (Wandering or "
        "exploring is another Move, such as Unearth Secrets.) Choose a leader and a pace."
    ),
    bullet(msg("Quick, −1: everyone marks a Condition, and you come early.")),
    bullet(msg("Regular, +1: the leader marks a Condition, and you come on time.")),
    bullet(msg("Slow, +2: no one marks anything, and you come late.")),
    msg("Pay for the pace. Then the leader rolls 2d6 with no stat, so Conditions give no disadvantage."),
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
    msg("With some days to spare somewhere safe, pay 1 Treasure for each thing that you do."),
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
