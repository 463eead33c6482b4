"""Tests that several take at once: the whole party's, and opposed ones."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.questions import (
    Answers,
    Asking,
    Look,
    Move,
    Number,
    Option,
    OptionalNumber,
    Page,
    Pick,
    PickMany,
    Question,
    ask,
    ask_one,
    throw,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import ADVANTAGE, DISADVANTAGE, RARE_MODIFIERS
from wyrdbook.domain.d100.adventurer import Adventurer, Attempt
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import OPPONENT, PlannedTest
from wyrdbook.domain.d100.sayings import DEGREES_TOLD
from wyrdbook.domain.d100.skill_tests.single import (
    ASSISTANTS,
    DIFFICULTY,
    obey_forced_reroll,
    outcome_of,
    pit_against,
    plan_test,
    record_test,
)
from wyrdbook.domain.d100.skill_tests.traits import (
    picked_traits,
    situations_question,
    traits_in_situation,
    traits_question,
)
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, UNTRAINED, Characteristic
from wyrdbook.domain.fate.pool import boost_question, spend_fate
from wyrdbook.domain.shared.companions import companion_options
from wyrdbook.domain.shared.entry_forms import character_options, pick_character


def present(draft: Draft) -> list[Adventurer]:
    if everyone := draft.campaign.everyone(Adventurer):
        return everyone
    raise Refusal(msg("No d100 character is at the table."))


def _subject_question(key: str, prompt: Text, among: Sequence[Adventurer]) -> Pick[str]:
    characteristics = (Option(c.value, name, aside=c.upper()) for c, name in CHARACTERISTIC_NAMES.items())
    skills = {skill.key: Option(skill.key, skill.title, sorted=True) for one in among for skill in one.all_skills}
    options = (*characteristics, *skills.values())
    return Pick(key, prompt, options=options, look=Look.LIST, suggested="awareness")


def _extras(among: Sequence[Adventurer], *, apart: bool) -> list[Question[Any]]:
    """Ask what seldom changes a test. With `apart` each side is asked; a party shares all but its effects."""
    questions: list[Question[Any]] = []
    for one in among if apart else among[:1]:
        for usual in (ADVANTAGE, DISADVANTAGE, ASSISTANTS):
            key = usual.key if one is among[0] else f"opponent_{usual.key}"
            questions.append(
                replace(usual, key=key, prompt=dotted(usual.prompt, one.name if apart else None), fold=RARE_MODIFIERS)
            )
    for one in among:
        situations = replace(situations_question(one), prompt=one.name, who=one.id)
        every = traits_question(one, Characteristic.W, None).options
        options = tuple(option for option in every if not option.hidden and option not in situations.options)
        questions.append(situations)
        prompt = msg("{name}: leave out", name=one.name)
        questions.append(
            PickMany("without", prompt, (), one.id, options=options, fold=RARE_MODIFIERS, hidden=not options)
        )
    return questions


def _plan(draft: Draft, one: Adventurer, subject: str, answers: Answers, side: str = "") -> PlannedTest:
    """Plan one character's part in the test.

    Ruling: whoever lacks a companion's own Skill or speciality takes it untrained.
    """
    skill = next((skill for skill in one.all_skills if skill.key == subject), None)
    if skill is None and subject not in tuple(Characteristic):
        known = (s for other in draft.campaign.cast if isinstance(other, Adventurer) for s in other.skills)
        skill = replace(next(s for s in known if s.key == subject), step=UNTRAINED)
    on = skill.characteristic if skill else Characteristic(subject)
    boosts, fields = answers.values["boost", one.id], answers.fields
    left_out = picked_traits(one, on, skill, answers.values["without", one.id])
    traits = traits_in_situation(one, on, skill, answers.values["situations", one.id])
    spend_fate(draft, one.id, boosts)
    return plan_test(
        draft.campaign,
        one,
        on,
        skill,
        [trait for trait in traits if trait not in left_out],
        modifier=fields[f"{side}modifier"],
        boosts=boosts,
        edge=fields[f"{side}advantage"] - fields[f"{side}disadvantage"],
        assistants=fields[f"{side}assistants"],
    )


def _boosts(draft: Draft, among: Sequence[Adventurer]) -> dict[int, Number]:
    return {
        one.id: replace(boost_question(draft.campaign, one, dotted(msg("Boost"), one.name)), who=one.id, help="")
        for one in among
    }


def _throw_all(draft: Draft, title: Text, plans: Sequence[PlannedTest]) -> Asking[list[Attempt]]:
    thrown = yield from throw(title, *(plan.roll(draft.campaign.name_of(plan.who) or OPPONENT) for plan in plans))
    firsts = [record_test(draft, plan, faces, names_step=False) for plan, faces in zip(plans, thrown, strict=True)]
    finals = []
    for plan, first in zip(plans, firsts, strict=True):
        finals.append((yield from obey_forced_reroll(draft, plan.who, first, names_step=False)))
    return finals


@action(msg("Party test"), asks={"cancel_forced": dict | bool}, in_session=True)
def party_test(draft: Draft) -> Move:
    everyone = present(draft)
    subject = _subject_question("subject", msg("Characteristic or Skill"), everyone)
    ids = tuple(one.id for one in everyone)
    takers = PickMany("characters", msg("Who?"), ids, options=character_options(everyone), least=1, of_characters=True)
    takers = replace(takers, suggested=tuple(one.id for one in everyone if not (one.is_npc and one.hidden)) or None)
    boosts = _boosts(draft, everyone)
    answers = yield from ask(
        Page(
            msg("Party test"),
            (subject, takers, DIFFICULTY, *boosts.values(), *_extras(everyone, apart=False)),
            sets_up_roll=True,
        )
    )
    plans = [_plan(draft, get_adventurer(draft, who), answers[subject], answers) for who in answers[takers]]
    attempts = yield from _throw_all(draft, msg("Party test"), plans)
    names = map(draft.campaign.name_of, answers[takers])
    draft.result["results"] = dict(zip(names, map(outcome_of, attempts), strict=True))


@action(msg("Opposed test"), asks={"cancel_forced": dict | bool}, in_session=True)
def opposed_test(draft: Draft, who: Who) -> Move:
    """Make an opposed test against another character, or against a bare target that the GM names."""
    one = get_adventurer(draft, who)
    others = character_options(o for o in draft.campaign.cast if isinstance(o, Adventurer) and o.alive and o.id != who)
    rivals = pick_character(
        "opponent",
        OPPONENT,
        (*others, *companion_options(draft.campaign, "d100"), Option(NOBODY, msg("Someone else"))),
    )
    opponent = yield from ask_one(msg("Opposed test"), replace(rivals, default=NOBODY))
    asked: Text = msg("Their degrees, if announced")
    if opponent in draft.campaign.companions:
        asked = msg("What did {name} get? Type the degrees.", name=draft.campaign.name_of(opponent))
    opponent = NOBODY if opponent in draft.campaign.companions else opponent
    other = get_adventurer(draft, opponent) if opponent else None
    subject = _subject_question("subject", one.name, [one])
    theirs = _subject_question("opponent_subject", other.name, [other]) if other else None
    their_modifier = replace(DIFFICULTY, key="opponent_modifier")
    target = OptionalNumber("opponent_target", msg("The opponent's target"))
    told = Number("opponent_degrees", asked, 0, help=msg("Below 0 for a failure"))
    boosts = _boosts(draft, [one, *([other] if other else [])])
    rest = (theirs, their_modifier, boosts[opponent]) if theirs else (target, told)
    answers = yield from ask(
        Page(
            msg("Opposed test"),
            (subject, DIFFICULTY, boosts[who], *rest, *_extras([one, *filter(None, [other])], apart=True)),
            sets_up_roll=True,
        )
    )

    plans = [_plan(draft, one, answers[subject], answers)]
    if not other and (degrees := answers[told]):
        (ours,) = yield from _throw_all(draft, msg("Opposed test"), plans)
        announced = Attempt(
            characteristic=ours.characteristic,
            target=max(answers[target] or 0, 0),
            success=degrees > 0,
            degrees=abs(degrees),
        )
        draft.tell(DEGREES_TOLD, number=degrees, tone=Tone.MUTED)
        draft.result.update(outcome_of(ours), opponent=outcome_of(announced))
        pit_against(draft, [(who, ours), (NOBODY, announced)])
        return
    if not other and answers.fields[target.key] is None:
        raise bad_input(msg("Give the opponent's target, or the degrees that they announced."))
    if other and theirs:
        plans.append(_plan(draft, other, answers[theirs], answers, "opponent_"))
    else:
        plans.append(
            PlannedTest(NOBODY, Attempt(characteristic=plans[0].attempt.characteristic, target=answers[target]))
        )
    ours, opposing = yield from _throw_all(draft, msg("Opposed test"), plans)
    draft.result.update(outcome_of(ours), opponent=outcome_of(opposing))
    pit_against(draft, [(who, ours), (opponent, opposing)])
