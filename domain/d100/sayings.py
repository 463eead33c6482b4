"""The lines that the d100 game writes in the journal, and its names for the fields that change.

They always load, so that any journal can be read. A key is stored, and never changes; its wording may.
"""

from wyrdbook.domain.core.events import deed, followed_up, saying
from wyrdbook.domain.core.field_events import TERMS, Term, tally
from wyrdbook.domain.core.messages import Message, msg, spaced
from wyrdbook.domain.core.questions import Option
from wyrdbook.domain.d100.fights.terms import (
    CIRCUMSTANCES,
    DAMAGE_TYPE_NAMES,
    LOCATION_NAMES,
    MODES,
    RANGES,
    STATE_NAMES,
)
from wyrdbook.domain.d100.terms import NATURE_NAMES, ROLE_NAMES, SKILLS, Characteristic, Degrees

# Corrections.
TERMS.update(
    role=Term(msg("Role"), ROLE_NAMES),
    concept=Term(msg("Concept")),
    max_wounds=Term(msg("Maximum Wounds")),
    threshold_bonus=Term(msg("Fatigue threshold bonus")),
    skills=Term(msg("Skills")),
    talents=Term(msg("Talents")),
)
for _on in Characteristic:
    TERMS[f"characteristics.{_on}"] = Term(_on.upper())
    TERMS[f"unnatural.{_on}"] = Term(spaced(msg("Unnatural"), _on.upper()))
    TERMS[f"damaged.{_on}"] = Term(msg("Damage to {characteristic}", characteristic=_on.upper()))
SKILL_SAYINGS = {key: saying(f"skill.{key}", name) for key, (_, name) in SKILLS.items()}
SKILL_SET = saying("skill.set", msg("{text} {signed}"))

# Tests.
SKILL = saying("factor.skill", msg("Skill"))
DIFFICULTY_FACTOR = saying("factor.difficulty", msg("Difficulty"))
FATIGUE = saying("factor.fatigue", msg("Fatigue"))
KEPT = saying("test.kept", msg("A Fate Point cancels the forced reroll."))
FORCED = saying("test.forced", msg("The success must be rerolled."))
REROLLED = saying("test.rerolled", msg("The roll is made again, and the second result stands."))
WINS = saying("opposed.wins", msg("{other} wins by %n degree(s)"), msg("{other} wins"))
LOSES = saying("opposed.loses", msg("{other} loses by %n degree(s)"), msg("{other} loses"))
DRAW = saying("opposed.draw", msg("A draw."))

# Phenomena and Perils.
TAMED = saying("table.tamed", msg("The magic is tamed, and the second result stands."))

# The effects of a table's row.
ROW_AMOUNTS = {
    "wounds": saying("row.wounds", msg("Wounds")),
    "fatigue": saying("row.fatigue", msg("Fatigue")),
    "rounds": saying("row.rounds", msg("For how many rounds")),
    "damage": saying("row.damage", msg("Damage to a Characteristic")),
    "reminder": saying("row.reminder", msg("For how many rounds")),
}
REMINDER_KEPT = saying("reminder.kept", msg("“{text}” is in force."))
REMINDER_TIMED = saying("reminder.timed", msg("“{text}” is in force for %n round(s)."))
REMINDER_ENDS = saying("reminder.ends", msg("“{text}” is no longer in force."))
ROW_IGNORED = saying("row.ignored", msg("The row is not applied to anyone."))
PASSES_OUT = deed("row.passes_out", msg("passes out"))

# Wounds and Fatigue.
TERMS.update(
    wounds=tally(msg("Wounds"), lambda n: msg("regains %n Wound(s)", n=n), lambda n: msg("loses %n Wound(s)", n=n)),
    fatigue=tally(
        msg("Fatigue"),
        lambda n: msg("gains {number} Fatigue", number=n),
        lambda n: msg("sheds {number} Fatigue", number=n),
    ),
    effects=Term(msg("Effects")),
)
FOE_WOUNDED = saying("foe.wounded", msg("{text} loses %n Wound(s)"), msg("{text} takes damage"))
FOE_MENDED = saying("foe.mended", msg("{text} regains %n Wound(s)"), msg("{text} is healed"))
SOAKED = deed("wounds.soaked", msg("stops {number} with T.b and armor"))
ENDURED = deed("wounds.endured", msg("stops {number} with T.b"))
BACK_TO_ZERO = saying("wounds.back_to_zero", msg("Wounds rise to 0."))
FAINTS = deed("fatigue.faints", msg("passes out from Fatigue"))
RELIEF = saying("factor.relief", msg("Fatigue removed"))


# Counting degrees.
COUNTING = (
    Option(Degrees.MARGIN, msg("By margin"), msg("1, and 1 more for each full 10 between the roll and the target.")),
    Option(Degrees.TENS, msg("By tens"), msg("1, and the gap between the tens of the roll and of the target.")),
    Option(Degrees.FROM_ZERO, msg("From zero"), msg("1 for each full 10 between the roll and the target.")),
)
DEGREES = msg("Degrees in d100 tests")
TERMS["d100.degrees"] = Term(DEGREES, {option.value: option.label for option in COUNTING})


# The fight, magic and experience.
TERMS.update(
    armor_at=Term(msg("Armor by location")),
    psy_rating=Term(msg("Psy Rating")),
    nature=Term(msg("Nature"), NATURE_NAMES),
    powers=Term(msg("Powers")),
    phenomena_due=Term(msg("Phenomena"), followed_up=True),
    infamy=Term(msg("Infamy")),
    corruption=Term(msg("Corruption")),
    experience=tally(
        msg("Experience"),
        lambda n: msg("gains {number} experience", number=n),
        lambda n: msg("spends {number} experience", number=n),
    ),
)
MODE_SAYINGS = {key: saying(f"mode.{key}", mode.name) for key, mode in MODES.items() if isinstance(mode.name, Message)}
RANGE_SAYINGS = {key: saying(f"range.{key}", name) for key, (name, _) in RANGES.items()}
CIRCUMSTANCE_SAYINGS = {key: saying(f"circumstance.{key}", name) for key, (name, _, _) in CIRCUMSTANCES.items()}
LOCATION_SAYINGS = {key: saying(f"location.{key}", name) for key, name in LOCATION_NAMES.items()}
STATE_SAYINGS = {key: saying(f"state.{key}", name) for key, name in STATE_NAMES.items() if isinstance(name, Message)}
ASSISTED = saying("factor.assistants", msg("assistants"))
BY_SIGHT = saying("factor.by_sight", msg("a test of sight"))
CALLED = saying("factor.called_shot", msg("called shot"))
BALANCE = saying("factor.balance", msg("balance"))
CRITICAL_ROLL = saying("factor.critical_roll", msg("a critical roll"))
CRITICAL_ROW = saying("factor.critical_row", msg("Critical damage"))
LIGHT_INJURY = saying("factor.light_injury", msg("light Wounds"))
CRITICAL_INJURY = saying("factor.critical_injury", msg("critical Wounds"))
RATING = saying("factor.rating", msg("Psy Rating"))
PUSH = saying("factor.push", msg("Push"))
ATTACKS = saying("attack.with", msg("{text} → {other}"))
AIMED_AT = saying("attack.at", msg("The target is {other}."))
REMINDER = saying("attack.reminder", msg("Qualities for the table to apply: {text}"))
HIT = saying("attack.hit", msg("A hit, {text}: {number} damage"))
DAMAGE_TYPE_SAYINGS = {key: saying(f"damage_type.{key}", name) for key, name in DAMAGE_TYPE_NAMES.items()}
DAMAGE_KIND = saying("attack.kind", msg("Damage type: {text}; penetration {number}"))
FURIOUS = saying("attack.furious", msg("A die shows its maximum: critical damage by a d5."))
CANCELLED = saying("attack.cancelled", msg("%n hit(s) turned aside"))
REPLACED = saying("attack.replaced", msg("The degrees take the place of a die: {number}"))
JAMS = saying("attack.jams", msg("{text} jams."))
ROUNDS_LEFT = saying("attack.rounds", msg("{text}: %n round(s) left"))
RELOADS = deed("attack.reloads", msg("makes {text} ready"))
STATE_ON = saying("state.on", msg("{other}: {text}"))
STATE_OFF = saying("state.off", msg("{other}: “{text}” ends"))
BLEEDS_TO_DEATH = deed("status.bleeds_to_death", msg("bleeds to death"))
BLOOD_LOSS = saying("state.blood_loss", msg("{other}: blood loss {number}"), msg("{text} is bleeding"))
BLEEDING_HOLDS = saying("state.bleeding_holds", msg("{other} bleeds, but it gets no worse."))
BURNS = saying("factor.fire", msg("damage from fire"))
INITIATIVE = saying("factor.initiative", msg("Initiative"))
ROUND = saying("turn.round", msg("Round {number}"))
TURN = saying("turn.begins", msg("{other} acts."))
TURN_LOST = saying("turn.lost", msg("{other} loses the turn."))
NO_TURN = saying("turn.none", msg("{other} takes no turn."))
POWER_DAMAGE = saying("cast.damage", msg("The power deals {number} damage ({text})."))
POWER_AMOUNT = saying("cast.amount", msg("The power's dice come to {number}."))
PHENOMENA_DUE = saying("cast.phenomena", msg("Phenomena follow, at {signed}."))


SUSTAINS = followed_up(deed("cast.sustains", msg("sustains “{text}”")))
LETS_GO = deed("cast.lets_go", msg("lets “{text}” go"))


ARMOR_PLACED = saying("armor.placed", msg("Armor by location"))


DEGREES_TOLD = saying("opposed.announced", msg("The other side's degrees are announced: {signed}."))
