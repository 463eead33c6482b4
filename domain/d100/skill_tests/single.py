"""Characteristic and Skill tests, with Boosts and rerolls."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg, spaced
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Page, Pick, YesNo, ask, throw
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import (
    ADVANTAGE,
    BOOST,
    DISADVANTAGE,
    MODIFIER,
    RARE_MODIFIERS,
    Difficulty,
    Factor,
    RerollOffer,
    sign_of,
    total_of,
)
from wyrdbook.domain.d100.adventurer import Adventurer, Attempt, Rival, Skill, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import PlannedTest, TestRolled
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT
from wyrdbook.domain.d100.fights.fighters import unfit_warning
from wyrdbook.domain.d100.fights.statuses import status_factors
from wyrdbook.domain.d100.fights.terms import PARRY_BY_BALANCE, State
from wyrdbook.domain.d100.sayings import (
    ASSISTED,
    BALANCE,
    BY_SIGHT,
    DRAW,
    FATIGUE,
    FORCED,
    KEPT,
    LOSES,
    SKILL,
    STATE_SAYINGS,
    WINS,
)
from wyrdbook.domain.d100.skill_tests.judging import judge, lead_over, percentile
from wyrdbook.domain.d100.skill_tests.traits import (
    picked_traits,
    situations_question,
    standing_traits,
    traits_in_situation,
    traits_question,
)
from wyrdbook.domain.d100.table_rows.reminders import reminder_factors, spend_on_test
from wyrdbook.domain.d100.terms import OPTIONAL_CHARACTERISTICS, Characteristic, OptionalCharacteristic, Reroll
from wyrdbook.domain.dice.formula import Thrown, faces_of
from wyrdbook.domain.fate.pool import boost_question, spend_fate

DIFFICULTY = Difficulty("modifier", msg("Difficulty"), 0, step=10, help=msg("Usually from +40 to −60"))
ASSISTANTS = Number("assistants", msg("Assistants"), 0, low=0, help=msg("+10 each, and a degree each on a success"))


def find_skill(adventurer: Adventurer, key: str) -> Skill:
    skill = next((skill for skill in adventurer.all_skills if skill.key == key), None)
    if skill is None:
        raise bad_input(msg("There is no Skill “{name}”.", name=key))
    return skill


def plan_test(
    campaign: Campaign,
    adventurer: Adventurer,
    on: Characteristic,
    skill: Skill | None,
    traits: Sequence[Trait],
    *,
    modifier: int = 0,
    boosts: int = 0,
    edge: int = 0,
    rerolls: Iterable[Reroll] = (),
    assistants: int = 0,
    more: Iterable[Factor] = (),
) -> PlannedTest:
    """Work out a test's target. Every test is planned here, so that statuses and Fatigue count in them all."""
    extras = {
        ASSISTED: 10 * assistants,
        MODIFIER: modifier,
        BOOST: 10 * boosts,
        FATIGUE: adventurer.fatigue_penalty(on),
        BALANCE: adventurer.weapon_bonus(skill) if skill else 0,
    }
    factors = (
        *([Factor(saying=SKILL, amount=skill.step)] if skill else []),
        *more,
        *status_factors(campaign, adventurer.id, on, skill),
        *reminder_factors(campaign, adventurer.id, on, skill),
        *(Factor(text=trait.name, amount=trait.bonus or None) for trait in traits),
        *(Factor(saying=key, amount=amount) for key, amount in extras.items() if amount),
    )
    if on is Characteristic.BS and State.BLIND in campaign.d100.states_of(adventurer.id):
        factors = failing_blind(adventurer.value(on), factors)
    # Ruling: however many effects grant or force a reroll, any of the one kind cancels all of the other.
    in_force = {*rerolls, *(trait.reroll for trait in traits)} - {Reroll.NONE}
    attempt = Attempt(
        characteristic=on,
        skill=skill,
        target=adventurer.value(on) + total_of(factors),
        unnatural=adventurer.unnatural[on],
        edge=sign_of(edge),
        assistants=assistants,
        reroll=in_force.pop() if len(in_force) == 1 else Reroll.NONE,
        serial=adventurer.last_test.serial + 1 if adventurer.last_test else 1,
    )
    return PlannedTest(adventurer.id, attempt, factors)


def failing_blind(value: int, factors: tuple[Factor, ...]) -> tuple[Factor, ...]:
    """Add to the factors of a BS test the one that brings its target to 0, since the blind always fail it."""
    left = value + total_of(factors)
    return (*factors, Factor(saying=STATE_SAYINGS[State.BLIND], amount=-left)) if left > 0 else factors


def usual_target(campaign: Campaign, adventurer: Adventurer, skill: Skill, more: Iterable[Factor] = ()) -> int:
    """The target that a Skill is rolled against if its page is left as it opens, which is what a button shows."""
    traits = standing_traits(adventurer, skill.characteristic, skill)
    return plan_test(campaign, adventurer, skill.characteristic, skill, traits, more=more).attempt.target


def passing_factors(campaign: Campaign, adventurer: Adventurer, skill: Skill) -> list[Factor]:
    """List what changes a Skill's usual target, besides its training, a weapon's balance and Fatigue."""
    traits = standing_traits(adventurer, skill.characteristic, skill)
    factors = plan_test(campaign, adventurer, skill.characteristic, skill, traits).factors
    return [factor for factor in factors if factor.amount and factor.saying not in (SKILL, BALANCE, FATIGUE)]


def record_test(draft: Draft, plan: PlannedTest, faces: Thrown, *, names_step: bool = True) -> Attempt:
    formula = percentile(plan.attempt.edge)
    attempt = judge(plan.attempt, formula.total(faces), draft.at_throw.d100.degrees)
    weights = tuple(formula.weights(faces))
    foe = NOBODY if plan.who in draft.campaign.characters else plan.who
    draft.record(
        TestRolled(
            who=NOBODY if foe else plan.who,
            foe=foe,
            faces=faces_of(faces),
            weights=weights,
            sides=formula.sides if weights else (),
            attempt=attempt,
            factors=plan.factors,
            names_step=names_step,
            instead_of=0 if any(isinstance(event, TestRolled) for event in draft.events) else plan.attempt.roll,
        )
    )
    spend_on_test(draft, plan.who, attempt)
    return attempt


def roll_again(
    draft: Draft, who: int, attempt: Attempt, *, names_step: bool = True, key: str = "dice"
) -> Asking[Attempt]:
    plan = PlannedTest(who, replace(attempt, rerolled=True))
    (faces,) = yield from throw(msg("Reroll"), plan.roll(), name=f"reroll {who}", key=key)
    return record_test(draft, plan, faces, names_step=names_step)


def obey_forced_reroll(
    draft: Draft, who: int, attempt: Attempt, *, names_step: bool = True, key: str = "dice"
) -> Asking[Attempt]:
    """Reroll a success if an effect forces that, unless a point cancels it. Ruling: it is spent after the roll."""
    if attempt.rerolled or not (attempt.success and attempt.reroll is Reroll.FORCED):
        return attempt
    adventurer = get_adventurer(draft, who)
    prompt = msg("{name}: spend a Fate Point to keep the success", name=adventurer.name)
    keep = RerollOffer("cancel_forced", prompt, False, who, hidden=not adventurer.fate, declared_before=key)
    if (yield from ask(Page(msg("Forced reroll"), (keep,), sets_up_roll=True)))[keep]:
        spend_fate(draft, who, 1)
        draft.tell(KEPT, who)
        draft.change(who, "last_test", replace(attempt, reroll=Reroll.NONE), quiet=True)
        return replace(attempt, reroll=Reroll.NONE)
    draft.tell(FORCED, who)
    return (yield from roll_again(draft, who, attempt, names_step=names_step, key=key))


def outcome_of(attempt: Attempt) -> dict[str, object]:
    return {key: getattr(attempt, key) for key in ("target", "roll", "success", "degrees", "critical", "rerolled")}


def tell_contest(draft: Draft, who: int, attempt: Attempt, rival: Rival) -> None:
    draft.result["lead"] = lead = lead_over(attempt, rival)
    tone = Tone.GOOD if lead > 0 else Tone.BAD if lead else Tone.MIXED
    draft.tell(WINS if lead > 0 else LOSES if lead else DRAW, other=who, number=abs(lead), against=rival.who, tone=tone)


@action(msg("Test"), asks={"cancel_forced": bool}, in_session=True)
def test(draft: Draft, who: Who, characteristic: Characteristic | None = None, skill: str | None = None) -> Move:
    adventurer = get_adventurer(draft, who)
    known = None if skill is None else find_skill(adventurer, skill)
    usual = characteristic or (known.characteristic if known else None)
    if usual is None:
        raise bad_input(msg("A test needs a Characteristic or a Skill."))
    values = tuple(Option(c, c.upper(), aside=str(value)) for c, value in adventurer.values.items())
    on = Pick("characteristic", msg("Characteristic"), usual, options=values, look=Look.LIST, hidden=not known)
    traits = traits_question(adventurer, usual, known)
    boost = boost_question(draft.campaign, adventurer, BOOST_PROMPT)
    free = YesNo("free_reroll", msg("Free reroll of a failure"), False)
    forced = YesNo("forced_reroll", msg("Forced reroll of a success"), False)
    blind = State.BLIND in draft.campaign.d100.states_of(who) and usual not in (Characteristic.WS, Characteristic.BS)
    sight = YesNo(
        "by_sight",
        msg("It depends on sight: −30 while blind"),
        False,
        suggested=blind and usual is Characteristic.P,
        hidden=not blind,
    )
    more = msg("Assistants, Advantage and other changes")
    rare = (replace(question, fold=more) for question in (on, ASSISTANTS, ADVANTAGE, DISADVANTAGE, free, forced))
    questions = (
        DIFFICULTY,
        sight,
        boost,
        replace(traits, fold=more if situations_question(adventurer).hidden else ""),
        *rare,
    )
    title = Attempt(characteristic=usual, skill=known, target=0).title
    clumsy = known and known.id == "parry" and adventurer.balance not in PARRY_BY_BALANCE
    warning = spaced(unfit_warning(draft, adventurer), msg("A weapon of balance −2 can't parry.") if clumsy else None)
    answers = yield from ask(Page(title, questions, warning=warning, sets_up_roll=True))

    plan = plan_test(
        draft.campaign,
        adventurer,
        answers[on],
        known,
        picked_traits(adventurer, answers[on], known, answers[traits]),
        assistants=answers[ASSISTANTS],
        more=[Factor(saying=BY_SIGHT, amount=-30)] if blind and answers[sight] else [],
        modifier=answers[DIFFICULTY],
        boosts=answers[boost],
        edge=answers[ADVANTAGE] - answers[DISADVANTAGE],
        rerolls=[kind for kind, asked in ((Reroll.FREE, free), (Reroll.FORCED, forced)) if answers[asked]],
    )
    spend_fate(draft, who, answers[boost])
    (faces,) = yield from throw(title, plan.roll())
    draft.result.update(outcome_of((yield from obey_forced_reroll(draft, who, record_test(draft, plan, faces)))))


@action(msg("Test"), in_session=True)
def test_optional(draft: Draft, who: Who, subject: OptionalCharacteristic) -> Move:
    """Test Infamy or Corruption. Fatigue doesn't lower them, but an effect on all tests counts."""
    one, title = get_adventurer(draft, who), OPTIONAL_CHARACTERISTICS[subject][1]
    boost = boost_question(draft.campaign, one, BOOST_PROMPT)
    situations = situations_question(one)
    rare = (replace(question, fold=RARE_MODIFIERS) for question in (ADVANTAGE, DISADVANTAGE))
    answers = yield from ask(Page(title, (DIFFICULTY, boost, situations, *rare), sets_up_roll=True))
    on, edge = Characteristic.W, answers[ADVANTAGE] - answers[DISADVANTAGE]
    stand_in = replace(one, characteristics={on: getattr(one, subject)}, unnatural={on: 0}, damaged={on: 0}, fatigue=0)
    traits = [trait for trait in traits_in_situation(one, on, None, answers[situations]) if not trait.applies_to]
    plan = plan_test(
        draft.campaign, stand_in, on, None, traits, modifier=answers[DIFFICULTY], boosts=answers[boost], edge=edge
    )
    plan = replace(plan, attempt=replace(plan.attempt, optional=subject))
    spend_fate(draft, who, answers[boost])
    (faces,) = yield from throw(title, plan.roll())
    draft.result.update(outcome_of(record_test(draft, plan, faces)))


def as_rival(who: int, attempt: Attempt) -> Rival:
    return Rival(
        target=attempt.target,
        figure=attempt.figure,
        success=attempt.success,
        who=who,
        unnatural=bool(attempt.unnatural),
    )


def pit_against(draft: Draft, sides: Sequence[tuple[int, Attempt]]) -> None:
    """Remember each side's rival, so that a reroll judges the contest anew."""
    for (who, attempt), (other, theirs) in (sides, sides[::-1]):
        if who:
            draft.change(who, "last_test", replace(attempt, rival=as_rival(other, theirs)), quiet=True)
    tell_contest(draft, *sides[0], as_rival(*sides[1]))
