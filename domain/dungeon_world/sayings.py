"""The lines that Dungeon World writes in the journal, and its names for the fields that change.

They always load, so that any journal can be read. A key is stored, and never changes; its wording may.
"""

from collections.abc import Iterator

from wyrdbook.domain.core.events import deed, saying
from wyrdbook.domain.core.field_events import TERMS, Term, tally
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, EdgeKind
from wyrdbook.domain.dungeon_world.move_text import EFFECT_NAMES, MoveText
from wyrdbook.domain.dungeon_world.party import THREATS
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, DESCRIPTIONS, MARK_NAMES, STAT_NAMES, Tier

# The rolled Core Moves.
EQUAL_MAG = saying("cast_a_spell.equal_mag", msg("mag equals the stat"))
ASKED_BACK = saying("sense_motive.asked_back", msg("They ask you one question instead."))
APPROACHES = {
    "deceit": saying("pull_strings.deceit", msg("By deceit")),
    "honesty": saying("pull_strings.honesty", msg("By honesty")),
    "threat": saying("pull_strings.threat", msg("By threat")),
}

# Moves that are data. In each of these, {text} is a Move or a part of one.
RULE_LINE = saying("rule.line", Message("{text}"))
GAINS_MOVE = deed("rule.gained", msg("gains the Move “{text}”"))
FORGOTTEN = deed("rule.forgotten", msg("loses the Move “{text}”"))
HOLDS = deed("rule.held", msg("keeps for later: {text}"))
STANCE_ON = saying("rule.on", msg("“{text}” begins"))
STANCE_OFF = saying("rule.off", msg("“{text}” ends"))
TICKED = saying("rule.ticked", msg("✓ {text}"))
UNTICKED = saying("rule.unticked", msg("Crossed off: {text}"))
WROTE = deed("rule.wrote", msg("writes down “{text}”"))
USED_TIMES = saying("rule.used", msg("{text}: used %n time(s)"))
DOUBLES_DAMAGE = saying("rule.doubles_damage", msg("{text}: the damage is doubled"))
ADDS_DAMAGE = saying("rule.damage", msg("{text}: {signed} to your damage"))
SOFTENED = saying("rule.softened", msg("{text} stops {number}"))
SHIFTED = {
    Tier.MISS: saying("rule.to_miss", msg("{text} makes it a miss.")),
    Tier.PARTIAL: saying("rule.to_partial", msg("{text} makes it a partial success.")),
    Tier.FULL: saying("rule.to_full", msg("{text} makes it a full success.")),
}
BENDS = deed("limit.bends", msg("reaches the limit, and does not break"))
FIGHT_BEGINS = saying("fight.begins", msg("A fight begins."))
OWN_RULES = saying("rules.set", msg("The group's own rules now have %n Move(s)."))
SOLD = deed("shop.sold", msg("sells “{text}”"), names_gear=True)
TERMS.update(allies=Term(msg("Allies")), armor_bonus=Term(msg("Armor bonus")))

# Creation.
TERMS.update(hero_class=Term(msg("Class"), values_in=lambda campaign: library_with(campaign.dw2.book).class_titles))

# Enjoy Downtime.
PASTIME_NAMES = {
    "carouse_clear": msg("Carouse: clear a locked Condition"),
    "carouse_depth": msg("Carouse: gain 1 Depth"),
    "resupply": msg("Resupply"),
    "shop": msg("Shop"),
    "train": msg("Train: 1 XP"),
}
PASTIMES = {
    "carouse_clear": deed("downtime.carouse_clear", msg("carouses")),
    "carouse_depth": deed("downtime.carouse_depth", msg("carouses")),
    "resupply": deed("downtime.resupply", msg("resupplies")),
    "shop": deed("downtime.shop", msg("goes shopping")),
    "train": deed("downtime.train", msg("trains")),
}

# Corrections.
TERMS.update({key: Term(name) for key, name in DESCRIPTIONS.items()})
TERMS.update(base_hp=Term(msg("Base HP")), counters=Term(msg("Counters")))
COUNTED = saying("counter.now", msg("{text}: {number}"))
SIXTH = saying("sixth.set", msg("Sixth Condition: {text}"))
SIXTH_GONE = saying("sixth.removed", msg("The sixth Condition is removed."))

# End the Session.
YESES = {
    "depth": saying("session.depth", msg("Someone gained Depth.")),
    "feat": saying("session.feat", msg("The party did something worth telling of.")),
    "lore": saying("session.lore", msg("The party learned something important.")),
}

# Face Death.
BLAZE = saying("death.blaze", msg("One last deed, in a blaze of glory."))
RISES = saying("death.rises", msg("Death loses. You get up, and may act."))
ACCEPTED = saying("death.accepted", msg("The loss is accepted."))
REFUSED = saying("death.refused", msg("The loss is refused: one action, and then death."))
FADING = saying("death.fading", msg("You can no longer act, and will die in this Scene."))
LAST_WORDS = saying("death.last_words", msg("Last words: {text}"))

# HP.
TERMS.update(
    hp=tally(msg("HP"), lambda n: msg("regains {number} HP", number=n), lambda n: msg("loses {number} HP", number=n)),
    shield=Term(msg("Shield"), SHIELD_NAMES),
)
HELPLESS = deed("hp.helpless", msg("falls Helpless, and must Face Death to act"))
BLOCKED = deed("hp.blocked", msg("stops the blow with a shield"))
TERMS.update({f"conditions.{key}": Term(rule.name, MARK_NAMES) for key, rule in CONDITIONS.items()})
ARMOR_TOOK = deed("hp.armor", msg("stops {number} with armor"))

# Aid and Comfort.
AIDED = saying("aid.given", msg("{other} has advantage for as long as the help lasts"))
SHARES = deed("aid.shares", msg("shares the consequences"))
COMFORTED = saying("comfort.given", msg("{other} is comforted"))

# Level Up.
TERMS["xp"] = tally(
    msg("XP"), lambda n: msg("marks {number} XP", number=n), lambda n: msg("erases {number} XP", number=n)
)
TERMS.update(level=Term(msg("Level")), advancements_owed=Term(msg("Advancements owed")))
TERMS.update({f"stats.{stat}": Term(name) for stat, name in STAT_NAMES.items()})
GAINED = deed("xp.gained", msg("marks {number} XP"))
LEVELLED = deed("level.up", msg("reaches level {number}"))

# Make Camp.
PITCHED = saying("camp.pitched", msg("Camp is pitched. The benefits come when it is finished."))
STRUCK = saying("camp.struck", msg("The party breaks camp without resting."))
WORSE = saying("camp.worse", msg("For the GM: the world gets worse."))

# Own Moves.
TERMS.update(dict.fromkeys(("moves", "dw2.moves"), Term(msg("Moves"))))

# Undertake a Perilous Journey.
PACE_SAYINGS = {
    "quick": saying("pace.quick", msg("Quick")),
    "regular": saying("pace.regular", msg("Regular")),
    "slow": saying("pace.slow", msg("Slow")),
}
ARRIVALS = {
    "early": saying("arrival.early", msg("You arrive early.")),
    "on_time": saying("arrival.on_time", msg("You arrive on time.")),
    "late": saying("arrival.late", msg("You arrive late.")),
}
TROUBLES = {
    "followed": saying("journey.followed", msg("Someone is on your trail, and you put up with it")),
    "shake_off": saying(
        "journey.shake_off", msg("Someone is on your trail; everyone marks a Condition to shake them off")
    ),
    "trouble_awaits": saying("journey.trouble_awaits", msg("Trouble waits at the destination")),
    "have_the_drop": saying("journey.have_the_drop", msg("You meet a danger on the road, and see it first")),
}
LEADS = deed("journey.leads", msg("leads the way"))
BOUND = saying("journey.bound", msg("Destination: {text}"))
BOON = saying("journey.boon", msg("The GM names a boon: a ruin worth a look, a friend, a lost treasure or the like."))
OFF_GUARD = saying("journey.off_guard", msg("The party is caught off guard."))

# Reach Your Limit.
LIMIT = deed("limit.reached", msg("reaches the limit, and clears all marked Conditions"))
OUTBURST = saying("limit.outburst", msg("{text}."))
FORMS = {
    (condition, form): saying(f"outburst.{condition}.{form}", text)
    for condition, rule in CONDITIONS.items()
    for form, text in enumerate(rule.outbursts, 1)
    if isinstance(text, Message)
}

# Relationships and Bonds.
TERMS.update(relationships=Term(msg("Relationships")), bonds=Term(msg("Bonds")))
DEPTH = saying("depth.now", msg("Depth with {other}: {number}"))
DEEPEST = deed("depth.deepest", msg("can gain no more Depth with {text}"))
DEPTH_OUTSIDE = saying("depth.outsider", msg("Depth with {text}: {number}"))
BONDED = saying("bond.new", msg("A new Bond with {other}: {text}"), names_gear=True)
DEEPENED = saying("bond.advanced", msg("An advanced Move of the Bond ({other}): {text}"), names_gear=True)
TALKED = saying("bond.talk", msg("An honest talk with {other}"))

# Perform a Ritual.
BEGUN = saying("ritual.begun", msg("{text} · mag {number}"))
FONT = saying("ritual.font", msg("Font of power: {text}"))
SET_OFF = saying("ritual.complete", msg("The ritual is complete: {text}"))
ABANDONED = saying("ritual.abandoned", msg("The ritual is abandoned: {text}"))

# Rolls.
STAT_SAYINGS = {stat: saying(f"stat.{stat}", name) for stat, name in STAT_NAMES.items()}
CONDITION_SAYINGS = {
    condition: saying(f"condition.{condition}", rule.name)
    for condition, rule in CONDITIONS.items()
    if isinstance(rule.name, Message)
}
EDGE_SAYINGS = {
    EdgeKind.AID: saying("factor.aid", msg("aid")),
    EdgeKind.INSIGHT: saying("factor.insight", msg("lore")),
    EdgeKind.SUSPICION: saying("factor.suspicion", msg("suspicion")),
}
REROLLED = saying("roll.rerolled", msg("Reroll (house rule)"))
DISMISSED = deed("edge.dismissed", msg("crosses off an advantage or disadvantage"))

# Reveal Your Struggle.
STRUGGLE = saying("struggle.now", msg("Struggle: {text}"))
RESOLVED = saying("struggle.resolved", msg("The Struggle is resolved: {text}"))

# Threats.
TERMS["dw2.rituals"] = Term(msg("Rituals"), followed_up=True)
TERMS[THREATS] = Term(msg("Threats"), secret=True)
ADVANCED = saying("threat.advanced", msg("A Threat advances: {text}"))

# Trade Blows.
DEALT = saying("trade_blows.dealt", msg("damage dealt"))
TAKEN = saying("trade_blows.taken", msg("the foe's damage"))
AGAINST = deed("trade_blows.against", msg("fights {text}"))
DEALS = deed("trade_blows.deals", msg("deals {number} damage"))

# Results of Moves that are data.
TERMS["treasure"] = tally(
    msg("Treasure"), lambda n: msg("gains %n Treasure", n=n), lambda n: msg("spends %n Treasure", n=n)
)
MISSED = saying("move.missed", msg("The GM makes a Move."))
EFFECT_SAYINGS = {kind: saying(f"effect.{kind}", name) for kind, name in EFFECT_NAMES.items()}


def _sayings(move: MoveText) -> Iterator[tuple[str, str]]:
    for bonus in move.questions:
        yield f"{move.id}.{bonus.id}", bonus.text
    for tier, outcome in move.tiers.items():
        yield f"{move.id}.{tier}", outcome.text
        yield from ((f"{move.id}.{option.id}", option.text) for option in outcome.options)


for _move in CORE_MOVES.values():
    for _key, _text in _sayings(_move):
        saying(_key, Message(_text))


# The house rule of Fate Points.
HOUSE_FATE = msg("Fate Points in Dungeon World")
TERMS["dw2.fate_pool"] = Term(HOUSE_FATE)


# What someone whose sheet is on paper should do.
ON_PAPER = {
    "mark": saying("paper.mark", msg("{other} marks a Condition.")),
    "clear": saying("paper.clear", msg("{other} clears a Condition.")),
    "xp": saying("paper.xp", msg("{other} marks {number} XP.")),
    "heal": saying("paper.heal", msg("{other} regains HP.")),
    "damage": saying("paper.damage", msg("{other} takes {number} damage.")),
    "pierce": saying("paper.pierce", msg("{other} takes {number} piercing damage.")),
    "their_depth": saying("paper.depth", msg("{other} gains 1 Depth.")),
}
NOTES_IT = saying("paper.notes", msg("{other} notes it on their own sheet."))
PAPER_LEADS = saying("paper.leads", msg("{other} leads the way."))
IS_AIDED = deed("aid.received", msg("has advantage while the help lasts"))
PAPER_AIDS = saying("paper.aids", msg("{other} helps, and pays for it on their own sheet."))
PAPER_COMFORTS = saying("paper.comforts", msg("{other} offers comfort."))
PAPER_PICKS = saying("paper.picks", msg("{other} takes %n comfort(s)."))
GIVEN_EDGE = deed("paper.edge", msg("is helped by “{text}”"))
RITUAL_EDITED = saying("ritual.edited", msg("The ritual is amended: {text}"))
TERMS.update(scars=Term(msg("Taken by Death")))
MAG = saying("spell.mag", msg("Mag {number}"))
