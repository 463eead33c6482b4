"""The d100 game and its Fate Points, in our own words."""

from collections.abc import Iterable

from wyrdbook.domain.core.messages import Text, join, msg, signed, spaced
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.d100.fights.terms import (
    CALLED_SHOTS,
    CIRCUMSTANCES,
    LOCATION_ENDS,
    LOCATION_NAMES,
    MODES,
    PART_NAMES,
    RANGES,
)
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, SKILLS, Degrees
from wyrdbook.domain.reference.topic import GameReference, Topic

_DEGREES = {
    Degrees.MARGIN: msg(
        "By margin: one degree, and another for every full 10 between roll and target. Rolling 28 against 51 gives 3."
    ),
    Degrees.TENS: msg("By tens: one degree, plus the difference of the tens digits. Rolling 28 against 51 gives 4."),
    Degrees.FROM_ZERO: msg("From zero: only the full tens between roll and target. Rolling 28 against 51 gives 2."),
}
_MIRACULOUS_ESCAPE = msg("Miraculous Escape is another rule, which Wyrdbook leaves to you.")
_OWN_TABLES = msg(
    "The results in both tables were written for Wyrdbook, and come from no book. You can edit a "
    "copy, import your book's, or add tables for anything else."
)
ABOUT_THE_APP = (_MIRACULOUS_ESCAPE, _OWN_TABLES)
"""The paragraphs that are of no use on a printed sheet."""


def degrees_rules(*ways: Degrees) -> tuple[Text, ...]:
    """Words the rules of degrees with these ways of counting them. A printed sheet has only its campaign's."""
    return (
        msg(
            "The roll alone says whether you passed; degrees say how well or how badly. If the Characteristic"
            " has an Unnatural rating, a success gains half of it in degrees, rounded down."
        ),
        *(
            [msg("Your campaign counts degrees in one of these ways, by margin unless it chose another:")]
            if len(ways) > 1
            else []
        ),
        *(bullet(_DEGREES[way]) if len(ways) > 1 else _DEGREES[way] for way in ways),
        msg(
            "When two sides oppose each other, both test, and degrees of failure are below zero. The better score wins "
            "by the gap between them. If they are level, the side with the higher target wins by 1."
        ),
        msg("If only the loser is Unnatural in what was tested, the scores count as level."),
    )


def _with_modifier(name: Text, modifier: int) -> Text:
    return join([name, signed(modifier)], "\u00a0")


def _modifiers(named: Iterable[tuple[Text, int]]) -> Text:
    return join(_with_modifier(name, modifier) for name, modifier in named if modifier)


def _locations() -> Text:
    starts = (1, *(end + 1 for end in LOCATION_ENDS.values()))
    spans = zip(starts, LOCATION_ENDS.items(), strict=False)
    return join(spaced(f"{start}–{end}", LOCATION_NAMES[place]) for start, (place, end) in spans)


D100_RULES = (
    Topic(
        "characteristics",
        "d100",
        msg("Characteristics and Skills"),
        (
            msg(
                "Most Characteristics lie between 25 and 60. A bonus, written like T.b, is the Characteristic's "
                "whole tens plus any Unnatural rating: T 38 with Unnatural 2 has T.b 5."
            ),
            msg(
                "Training in a Skill adds +0, +10, +20 or +30 to its Characteristic; without training you are at "
                "−20. The GM can call for another Characteristic than the usual one, and you can add Skills and "
                "specialities of your own."
            ),
            *(
                join([spaced(key.upper(), name), join(skill for on, skill in SKILLS.values() if on is key)], ": ")
                for key, name in CHARACTERISTIC_NAMES.items()
            ),
        ),
    ),
    Topic(
        "tests",
        "d100",
        msg("Tests"),
        (
            msg(
                "Your target starts as the Characteristic plus your training, which is the number beside a Skill."
                " Add the difficulty (commonly +40 to −60), talents and other modifiers, +10 for each Boost, and "
                "−10 if you have Fatigue. The sum has no cap. You pass if a d100 does not exceed it."
            ),
            msg(
                "A roll of 1–5 always passes and 96–100 always fails; both are critical. The exception is a "
                "target of 0 or below, which nothing passes."
            ),
            msg(
                "With advantage, take the lower of two rolls; with disadvantage, the higher. Pair off the reasons "
                "for each, and apply what is left just once. A reroll is made the same way."
            ),
            msg("On real dice, 00 with 0 reads as 100, and 00 with 7 as 7. For a d5, halve a d10 and round up."),
        ),
        (
            msg("Against a target of 0 or below, a roll of 1–5 is a plain failure, not a critical of either kind."),
            msg("When the whole party tests one character's own Skill or speciality, those who lack it are untrained."),
        ),
    ),
    Topic(
        "degrees",
        "d100",
        msg("Degrees and opposed tests"),
        degrees_rules(*Degrees),
        (
            msg(
                "A critical that overturns what the target would have given has one degree (none when counting "
                "from zero)."
            ),
            msg("An opposed test with level scores and equal targets is a draw."),
            msg(
                "When counting from zero, a success of 0 degrees beats a failure of 0 degrees by 1, whatever the "
                "targets."
            ),
        ),
    ),
    Topic(
        "fate",
        "d100",
        msg("Fate Points"),
        (
            msg(
                "Player characters have a pool of Fate Points, and so do NPCs whom the GM calls important. It is "
                "set at creation, and grows only when the GM rewards an epic deed. What you spend comes back at "
                "the start of the next session, not at the end of this one."
            ),
            entry(msg("Surge"), msg("lose 1d5 + (T.b + W.b) / 3 Fatigue, rounded up.")),
            entry(
                msg("Healing", hint="Fate ability"),
                msg("get back 1d5 + T.b / 3 Wounds, rounded up, to your maximum at most."),
            ),
            entry(msg("Boost"), msg("add +10 to a test that you have not rolled yet.")),
            entry(msg("Reroll"), msg("roll a test again, with all its modifiers and Boosts.")),
            entry(msg("Tame Magic"), msg("roll on Phenomena or Perils again.")),
            msg(
                "Each use costs one point, and you may spend even while unconscious. You can Boost one test "
                "several times and then Reroll it without paying for the Boosts again."
            ),
        ),
        (
            msg("A point that the GM awards can be spent straight away."),
            msg(
                "Surge can't take Fatigue below 0, nor Healing take Wounds above their maximum. If there is "
                "nothing to restore, the point is not spent."
            ),
            msg("Being unconscious does not stop you from spending points or rolling; you only get a warning."),
        ),
    ),
    Topic(
        "rerolls",
        "d100",
        msg("Rerolls"),
        (
            msg(
                "No roll gets a third try, whatever paid for the second, and you keep the second even if you "
                "liked the first better. It is made against the original target, even if your sheet has changed."
            ),
            entry(msg("Ordinarily"), msg("a success or a failure can be rerolled for 1 point.")),
            entry(msg("With a free reroll"), msg("a failure costs nothing to reroll; a success still costs 1 point.")),
            entry(
                msg("Under a forced reroll"),
                msg(
                    "a success must be rolled again, unless you pay 1 point to keep it (after which another point "
                    "could reroll it as usual). Rerolling a failure costs 2 points, since the first only lifts the "
                    "effect."
                ),
            ),
            msg("Free and forced rerolls come from talents and effects. If you have both, you have neither."),
        ),
        (
            msg("You see the dice before deciding whether to pay off a forced reroll."),
            msg(
                "Only your most recent test and your most recent table roll can be rerolled, and only in the same "
                "session."
            ),
            msg(
                "Free and forced rerolls are not counted against each other: one of either kind cancels any "
                "number of the other."
            ),
        ),
    ),
    Topic(
        "burning",
        "d100",
        msg("Burning a Fate Point"),
        (
            msg(
                "When you would die, of anything at all, you can shrink your Fate pool by one forever, and live. "
                "A spent point burns first. Death stands only if your pool was 0 already."
            ),
            bullet(msg("Bleeding, fire, poison and all other potentially lethal effects stop. The rest go on.")),
            bullet(msg("Negative Wounds become 0. Burning heals no further.")),
            bullet(msg("You lie unconscious for the rest of the Scene or fight.")),
            msg("The GM tells how you survived, and mere luck is reason enough."),
            _MIRACULOUS_ESCAPE,
        ),
        (
            msg("If you have a spent point, that is the one that burns: 2 ready of 4 becomes 2 of 3."),
            msg(
                "A death settles each waiting row that kills, so it costs one point. If there is none, it settles the "
                "highest critical row that waits to be looked up in your book."
            ),
        ),
    ),
    Topic(
        "wounds",
        "d100",
        msg("Wounds and Fatigue"),
        (
            msg(
                "Lower your armor by the weapon's penetration, to 0 at the least. Take that armor and your T.b "
                "off the damage, and the rest off your Wounds. They can go below 0, but no number of Wounds "
                "kills: the GM declares death."
            ),
            msg(
                "Lasting harm is written down as a named effect. Those that could kill you are flagged as "
                "potentially lethal."
            ),
            msg(
                "From the first point of Fatigue, all tests but Toughness ones are at −10. If new Fatigue brings "
                "you to your threshold or past it, you pass out. The threshold is T.b + W.b, unless a trait "
                "changes it."
            ),
            msg("You wake after 10 − T.b minutes, at least 1, with Fatigue one below the threshold."),
            msg(
                "Damage to a Characteristic lowers it and its bonus until it heals, so note it apart from the "
                "full value."
            ),
        ),
        (
            msg(
                "If you passed out from Fatigue, the GM says when your minutes are over. You wake as the Scene ends "
                "at the latest."
            ),
            msg("A rest removes as much Fatigue as the GM says, and wakes no one."),
        ),
    ),
    Topic(
        "attacks",
        "d100",
        msg("Attacks"),
        (
            msg(
                "An attack tests WS in melee, and BS at range. Its one reroll comes before the defence and the damage."
            ),
            entry(msg("Mode"), join(_with_modifier(mode.name, mode.modifier) for mode in MODES.values())),
            msg(
                "A charge takes the whole turn. Until your next turn, going all out leaves you no Dodge or Parry, and "
                "a careful attack gives them +10."
            ),
            entry(msg("In melee"), _modifiers((name, melee) for name, melee, _ in CIRCUMSTANCES.values())),
            entry(
                msg("At range"),
                _modifiers([*RANGES.values(), *((name, ranged) for name, _, ranged in CIRCUMSTANCES.values())]),
            ),
            entry(msg("Called shot"), _modifiers((PART_NAMES[part], each) for part, each in CALLED_SHOTS.items())),
            msg(
                "A short burst hits once for every two degrees, rounded up, and a long one once for each. Neither"
                " hits more often than its number in the rate of fire: 3 and 10 in S/3/10."
            ),
            msg(
                "A shot that rolls 96 or more jams: 91 if the weapon is Unreliable, and 100 if it is Reliable. A "
                "jammed weapon can't fire until it is reloaded."
            ),
            msg(
                "Swap the digits of the attack roll, so that 17 is 71. The first two hits both land there, and "
                "the rest on the torso:"
            ),
            bullet(_locations()),
            msg(
                "For a Reaction the target tests Dodge, or in melee Parry, and each degree turns one hit aside. "
                "Against a critical roll it is at −30."
            ),
            msg("Roll damage for each hit. On one of them you may put your degrees in place of one die."),
            msg(
                "Tearing rolls one more damage die and drops the lowest. Proven (3) counts a die below 3 as 3. "
                "The GM rules on any other quality."
            ),
            msg(
                "If a hit leaves Wounds below 0, look up how far below (10 at most) in your book’s critical table"
                " for that damage type and location. If a damage die shows its maximum, look up a d5 there too, "
                "and the hit deals at least 1. Minor NPCs don’t get that d5."
            ),
        ),
        (
            msg("A defence turns aside the last hits."),
            msg("The GM may give any hit of a burst but the first to another target, who can Dodge too."),
            msg("Reactions are counted, and never forbidden."),
            msg("A Parry is made with your best balanced melee weapon."),
            msg("A foe's Toughness and Agility are ten times their bonuses, and it knows Dodge and Parry at +0."),
        ),
    ),
    Topic(
        "turns",
        "d100",
        msg("Turns and statuses"),
        (
            msg(
                "Initiative is 1d10 + A.b, and a tie goes to the higher Agility. A newcomer joins as the next round "
                "starts."
            ),
            msg("A turn brings two half actions or a full one, with one attack at most, and one Reaction."),
            msg(
                "An effect of N rounds ends N rounds later, at the end of the turn in which it began. If whoever had "
                "that turn has gone, it ends at their place in the order."
            ),
            entry(msg("Prone"), msg("−20 to WS and Dodge, and +20 to Stealth.")),
            entry(msg("Stunned"), msg("no actions and no Reactions.")),
            entry(msg("Blind"), msg("every BS test fails, and WS and tests of sight are at −30.")),
            entry(msg("Pinned"), msg("−20 to BS. Passing a W test at the end of your turn ends it.")),
            entry(
                msg("Bleeding"),
                msg("as your turn ends, roll d10 less your blood loss. 1–5 adds a level, and 0 or less is death."),
            ),
            entry(
                msg("On fire"), msg("pass a W test or lose the turn. As it ends, take 1d10 past armor, and 1 Fatigue.")
            ),
            entry(
                msg("First aid"),
                msg(
                    "once for each injury, test Medicae. Light harm (up to 2 × T.b lost) is at +10 and heals I.b "
                    "Wounds; heavier is at +0 and heals 2; below 0 it is at −10 and heals 1."
                ),
            ),
        ),
        (
            msg(
                "A fight ends when the GM says, and with the Scene at the latest. Whoever burned a point then wakes, "
                "and whatever was counted in rounds ends."
            ),
            msg("The unconscious take no turn, but what is due on it, such as bleeding, still happens."),
            msg("A foe below 0 Wounds is down and takes no turn, unless the GM says that it fights on."),
            msg("Of the statuses, only blindness, bleeding and fire outlast the Scene."),
        ),
    ),
    Topic(
        "powers",
        "d100",
        msg("Powers and experience"),
        (
            msg(
                "Casting tests W, with +5 for each point of the rating that you use. Each sustained power takes 1"
                " from your Psy Rating. A caster is bound, unbound or daemonic by nature, and casts in one of "
                "three modes:"
            ),
            entry(msg("Safe", hint="mode of casting"), msg("half the rating, rounded up, and never Phenomena.")),
            entry(
                msg("Normal", hint="mode of casting"),
                msg("Phenomena on a success with equal digits, and on 99, at +10 unless you are bound."),
            ),
            entry(
                msg("Push"),
                msg(
                    "always Phenomena. The bound add 3 to the rating and +10 to the table. Others add 1d5, and for "
                    "each point of it +5 to the table, or +10 if daemonic."
                ),
            ),
            msg("An advance costs more with each step, and by your aptitude for it."),
        ),
        (
            msg("Phenomena follow the roll that stands after any reroll."),
            msg(
                "A power that deals damage to a target is one hit of a ranged attack. The casting roll gives its "
                "location, and the target can Dodge."
            ),
            msg("Sustained powers end when their caster dies or falls unconscious."),
        ),
    ),
    Topic(
        "tables",
        "d100",
        msg("Phenomena, Perils and other tables"),
        (
            msg(
                "When magic goes astray, look up d100 plus any modifier in the Phenomena table. From 75 up it "
                "leads to a roll for Perils, where 100 is the end of the caster."
            ),
            msg(
                "A total too low or too high for a table reads as its first or last row. Tame Magic replaces the "
                "dice and leaves the modifier."
            ),
            _OWN_TABLES,
        ),
        (
            msg(
                "Phenomena and the Perils that follow are separate rolls, and each can be tamed once. So at 75 or "
                "more you choose between Tame Magic and going on."
            ),
        ),
    ),
)


_ACTIONS_BY_TOPIC = {
    "characteristics": "create_adventurer edit_adventurer edit_skill",
    "tests": "test test_optional foe_test party_test edit_talent",
    "degrees": "opposed_test",
    "fate": "award_fate ask_and_award_fate spend_fate surge fate_healing",
    "rerolls": "reroll",
    "burning": "burn_fate",
    "wounds": "add_fatigue remove_fatigue rest wake heal_characteristic add_effect edit_effect weapon_damage edit_arm",
    "tables": "roll_table tame_magic save_table remove_table",
    "attacks": "attack reload critical_effect apply_row ignore_row",
    "turns": "roll_initiative next_turn add_status remove_status end_status first_aid",
    "powers": "cast sustain edit_power award_experience buy_advance buy_at_price",
}


def reference() -> GameReference:
    return GameReference(chapters=((msg("The d100 game"), D100_RULES),), actions=_ACTIONS_BY_TOPIC, first_topic="tests")
