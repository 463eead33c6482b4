"""Tests that several take at once: the whole party's, opposed ones, and initiative."""

from collections.abc import Sequence

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Roll,
    ask,
    ask_one,
    throw,
)
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor, record_roll
from wyrdbook.domain.d100.adventurer import Adventurer, Attempt
from wyrdbook.domain.d100.catalog import MOVES
from wyrdbook.domain.d100.events import PlannedTest
from wyrdbook.domain.d100.moves.single_tests import (
    DIFFICULTY,
    obey_forced_reroll,
    outcome_of,
    pit_against,
    plan_test,
    record_test,
    standing_traits,
)
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, UNTRAINED, Characteristic
from wyrdbook.domain.dice.formula import dice
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.fate_points import boost_question, spend_fate


def present(draft: Draft) -> list[Adventurer]:
    if everyone := draft.campaign.everyone(Adventurer):
        return everyone
    raise Refusal(msg("No d100 character is at the table."))


def _subject_question(key: str, prompt: Text, among: Sequence[Adventurer]) -> Pick[str]:
    characteristics = (Option(c.value, name, aside=c.upper()) for c, name in CHARACTERISTIC_NAMES.items())
    skills = {skill.key: Option(skill.key, skill.title, sorted=True) for one in among for skill in one.all_skills}
    options = (*characteristics, *skills.values())
    return Pick(key, prompt, options=options, look=Look.LIST, suggested="awareness")


def _plan(draft: Draft, one: Adventurer, subject: str, modifier: int, boosts: int) -> PlannedTest:
    """Ruling: whoever lacks a companion's own Skill or speciality takes it untrained."""
    skill = next((skill for skill in one.all_skills if skill.key == subject), None)
    if skill is None and subject not in tuple(Characteristic):
        known = (s for other in draft.campaign.party if isinstance(other, Adventurer) for s in other.skills)
        skill = replace(next(s for s in known if s.key == subject), step=UNTRAINED)
    on = skill.characteristic if skill else Characteristic(subject)
    spend_fate(draft, one.id, boosts)
    return plan_test(one, on, skill, standing_traits(one, on, skill), modifier=modifier, boosts=boosts)


def _boosts(draft: Draft, among: Sequence[Adventurer]) -> dict[int, Number]:
    return {
        one.id: replace(boost_question(draft.campaign, one, dotted(msg("Boost"), one.name)), who=one.id, help="")
        for one in among
    }


def _throw_all(draft: Draft, title: Text, plans: Sequence[PlannedTest]) -> Asking[list[Attempt]]:
    thrown = yield from throw(title, *(plan.roll(draft.campaign.name_of(plan.who)) for plan in plans))
    firsts = [record_test(draft, plan, faces, names_step=False) for plan, faces in zip(plans, thrown, strict=True)]
    finals = []
    for plan, first in zip(plans, firsts, strict=True):
        finals.append((yield from obey_forced_reroll(draft, plan.who, first, names_step=False)))
    return finals


@MOVES.rule(asks={"cancel_forced": dict | bool}, in_session=True)
def party_test(draft: Draft) -> Move:
    everyone = present(draft)
    subject = _subject_question("subject", msg("Characteristic or Skill"), everyone)
    ids = tuple(one.id for one in everyone)
    takers = PickMany("characters", msg("Who?"), ids, options=character_options(everyone), least=1, of_characters=True)
    boosts = _boosts(draft, everyone)
    answers = yield from ask(
        Page(msg("Party test"), (subject, takers, DIFFICULTY, *boosts.values()), sets_up_roll=True)
    )
    plans = [
        _plan(draft, draft.adventurer(who), answers[subject], answers[DIFFICULTY], answers[boosts[who]])
        for who in answers[takers]
    ]
    attempts = yield from _throw_all(draft, msg("Party test"), plans)
    names = map(draft.campaign.name_of, answers[takers])
    draft.result["results"] = dict(zip(names, map(outcome_of, attempts), strict=True))


@MOVES.rule(asks={"cancel_forced": dict | bool}, in_session=True)
def opposed_test(draft: Draft, who: Who) -> Move:
    """Against another character, or against a bare target that the GM names."""
    one = draft.adventurer(who)
    others = character_options(o for o in draft.campaign.party if isinstance(o, Adventurer) and o.alive and o.id != who)
    rivals = pick_character("opponent", msg("Opponent"), (*others, Option(NOBODY, msg("Someone else"))))
    opponent = yield from ask_one(msg("Opposed test"), replace(rivals, default=NOBODY))
    other = draft.adventurer(opponent) if opponent else None
    subject = _subject_question("subject", one.name, [one])
    theirs = _subject_question("opponent_subject", other.name, [other]) if other else None
    their_modifier = replace(DIFFICULTY, key="opponent_modifier")
    target = Number("opponent_target", msg("The opponent's target"), suggested=35, step=5)
    boosts = _boosts(draft, [one, *([other] if other else [])])
    rest = (theirs, their_modifier, boosts[opponent]) if theirs else (target,)
    answers = yield from ask(Page(msg("Opposed test"), (subject, DIFFICULTY, boosts[who], *rest), sets_up_roll=True))

    plans = [_plan(draft, one, answers[subject], answers[DIFFICULTY], answers[boosts[who]])]
    if other and theirs:
        plans.append(_plan(draft, other, answers[theirs], answers[their_modifier], answers[boosts[opponent]]))
    else:
        plans.append(
            PlannedTest(NOBODY, Attempt(characteristic=plans[0].attempt.characteristic, target=answers[target]))
        )
    ours, opposing = yield from _throw_all(draft, msg("Opposed test"), plans)
    draft.result.update(outcome_of(ours), opponent=outcome_of(opposing))
    pit_against(draft, [(who, ours), (opponent, opposing)])


@MOVES.rule(in_session=True)
def roll_initiative(draft: Draft) -> Move:
    """Ruling: initiative is 1d10 + A.b, and a tie goes to the higher A.b."""
    bonuses = {one.id: one.bonus(Characteristic.A) for one in present(draft)}
    bonuses |= {foe.id: foe.agility_bonus for foe in draft.campaign.foes if foe.game == "d100"}
    rolls = {who: Roll(dice(1, 10, bonus), draft.campaign.name_of(who)) for who, bonus in bonuses.items()}
    thrown = dict(zip(rolls, (yield from throw(msg("Initiative"), *rolls.values())), strict=True))
    order = sorted(rolls, key=lambda who: (-rolls[who].formula.total(thrown[who]), -bonuses[who]))
    totals = {who: record_roll(draft, NOBODY, rolls[who].formula, thrown[who], Factor(), who) for who in order}
    draft.overwrite(NOBODY, "initiative", totals)
    draft.result["order"] = [draft.campaign.name_of(who) for who in order]
