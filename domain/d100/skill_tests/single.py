"""Characteristic and Skill tests, with Boosts and rerolls."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    NamedPlace,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    YesNo,
    ask,
    throw,
)
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import (
    ADVANTAGE,
    BOOST,
    DISADVANTAGE,
    MODIFIER,
    Factor,
    sign_of,
    total_of,
)
from wyrdbook.domain.d100.adventurer import Adventurer, Attempt, Rival, Skill, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import PlannedTest, TestRolled
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT
from wyrdbook.domain.d100.fights.statuses import status_factors
from wyrdbook.domain.d100.fights.terms import PARRY_BY_BALANCE
from wyrdbook.domain.d100.sayings import ASSISTED, BALANCE, DRAW, FATIGUE, FORCED, KEPT, LOSES, SKILL, WINS
from wyrdbook.domain.d100.skill_tests.judging import (
    judge,
    lead_over,
    percentile,
)
from wyrdbook.domain.d100.terms import OPTIONAL_CHARACTERISTICS, Characteristic, OptionalCharacteristic, Reroll
from wyrdbook.domain.fate.pool import boost_question, spend_fate

DIFFICULTY = Number("modifier", msg("Difficulty"), 0, step=10, help=msg("Usually from +40 to −60"))
ASSISTANTS = Number("assistants", msg("Assistants"), 0, low=0, help=msg("+10 each, and a degree each on a success"))


def find_skill(adventurer: Adventurer, key: str) -> Skill:
    skill = next((skill for skill in adventurer.all_skills if skill.key == key), None)
    if skill is None:
        raise bad_input(msg("There is no Skill “{name}”.", name=key))
    return skill


def standing_traits(adventurer: Adventurer, on: Characteristic, skill: Skill | None) -> list[Trait]:
    subjects = {on.value, *((skill.key, skill.id) if skill else ())}
    traits = (*adventurer.effects, *adventurer.talents)
    return [trait for trait in traits if trait.standing and (not trait.applies_to or subjects & set(trait.applies_to))]


def _numbered_traits(adventurer: Adventurer) -> dict[str, Trait]:
    """List the standing effects and talents by name. Namesakes are told apart as "Injured #1" and "Injured #2"."""
    standing = [trait for trait in (*adventurer.effects, *adventurer.talents) if trait.standing]
    names, seen, numbered = Counter(trait.name for trait in standing), Counter[str](), dict[str, Trait]()
    for trait in standing:
        seen[trait.name] += 1
        name = f"{trait.name} #{seen[trait.name]}" if names[trait.name] > 1 else trait.name
        numbered[NamedPlace(name, trait.entry_id)] = trait
    return numbered


def traits_question(adventurer: Adventurer, on: Characteristic, skill: Skill | None) -> PickMany[str]:
    numbered, covering = _numbered_traits(adventurer), standing_traits(adventurer, on, skill)
    options = [Option(key, trait.name, aside=trait.modifier) for key, trait in numbered.items()]
    options += (
        Option(name, name, hidden=True) for name in sorted({t.name for t in numbered.values()} - numbered.keys())
    )
    ticked = tuple(key for key, trait in numbered.items() if trait in covering)
    return PickMany("traits", msg("Effects and talents"), ticked, options=tuple(options), hidden=not options)


def picked_traits(adventurer: Adventurer, on: Characteristic, skill: Skill | None, keys: Sequence[str]) -> list[Trait]:
    """Find the effects and talents that were ticked.

    A bare name that several share stands for those of them that cover the test, or else for all.
    """
    covering = standing_traits(adventurer, on, skill)
    covered = {trait.name for trait in covering}
    return [
        trait
        for key, trait in _numbered_traits(adventurer).items()
        if key in keys or (trait.name in keys and (trait in covering or trait.name not in covered))
    ]


def plan_test(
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
        *(Factor(text=trait.name, amount=trait.bonus or None) for trait in traits),
        *(Factor(saying=key, amount=amount) for key, amount in extras.items() if amount),
    )
    # Ruling: however many effects grant or force a reroll, any of the one kind cancels all of the other.
    in_force = {*rerolls, *(trait.reroll for trait in traits)} - {Reroll.NONE}
    attempt = Attempt(
        characteristic=on,
        skill=skill,
        target=adventurer.characteristics[on] + total_of(factors),
        unnatural=adventurer.unnatural[on],
        edge=sign_of(edge),
        assistants=assistants,
        reroll=in_force.pop() if len(in_force) == 1 else Reroll.NONE,
        serial=adventurer.last_test.serial + 1 if adventurer.last_test else 1,
    )
    return PlannedTest(adventurer.id, attempt, factors)


def record_test(draft: Draft, plan: PlannedTest, faces: Sequence[int], *, names_step: bool = True) -> Attempt:
    formula = percentile(plan.attempt.edge)
    attempt = judge(plan.attempt, formula.total(faces), draft.at_throw.d100.degrees)
    weights = tuple(formula.weights(faces))
    foe = NOBODY if plan.who in draft.campaign.characters else plan.who
    draft.record(
        TestRolled(
            who=NOBODY if foe else plan.who,
            foe=foe,
            faces=tuple(faces),
            weights=weights,
            sides=formula.sides,
            attempt=attempt,
            factors=plan.factors,
            names_step=names_step,
        )
    )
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
    keep = YesNo("cancel_forced", prompt, False, who, hidden=not adventurer.fate, declared_before=key)
    if (yield from ask(Page(msg("Forced reroll"), (keep,), sets_up_roll=True)))[keep]:
        spend_fate(draft, who, 1)
        draft.tell(KEPT, who)
        draft.change(who, "last_test", replace(attempt, reroll=Reroll.NONE), quiet=True)
        return replace(attempt, reroll=Reroll.NONE)
    draft.tell(FORCED, who)
    return (yield from roll_again(draft, who, attempt, names_step=names_step, key=key))


def outcome_of(attempt: Attempt) -> dict[str, object]:
    return {key: getattr(attempt, key) for key in ("target", "roll", "success", "degrees", "critical", "rerolled")}


def unconscious_warning(adventurer: Adventurer) -> Text:
    """Warn that a character is unconscious. Ruling: they may still spend and roll."""
    return msg("{name} is unconscious.", name=adventurer.name) if adventurer.status is Status.UNCONSCIOUS else ""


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
    values = tuple(Option(c, c.upper(), aside=str(value)) for c, value in adventurer.characteristics.items())
    on = Pick("characteristic", msg("Characteristic"), usual, options=values, look=Look.LIST, hidden=not known)
    traits = traits_question(adventurer, usual, known)
    boost = boost_question(draft.campaign, adventurer, BOOST_PROMPT)
    free = YesNo("free_reroll", msg("Free reroll of a failure"), False)
    forced = YesNo("forced_reroll", msg("Forced reroll of a success"), False)
    questions = (
        on,
        DIFFICULTY,
        boost,
        ADVANTAGE,
        DISADVANTAGE,
        traits,
        free,
        forced,
        replace(ASSISTANTS, fold=ASSISTANTS.prompt),
    )
    title = Attempt(characteristic=usual, skill=known, target=0).title
    clumsy = known and known.id == "parry" and adventurer.balance not in PARRY_BY_BALANCE
    warning = spaced(unconscious_warning(adventurer), msg("A weapon of balance −2 can't parry.") if clumsy else None)
    answers = yield from ask(Page(title, questions, warning=warning, sets_up_roll=True))

    plan = plan_test(
        adventurer,
        answers[on],
        known,
        picked_traits(adventurer, answers[on], known, answers[traits]),
        assistants=answers[ASSISTANTS],
        more=tuple(status_factors(draft.campaign, who, answers[on], known)),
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
    answers = yield from ask(Page(title, (DIFFICULTY, boost, ADVANTAGE, DISADVANTAGE), sets_up_roll=True))
    on, edge = Characteristic.W, answers[ADVANTAGE] - answers[DISADVANTAGE]
    stand_in = replace(one, characteristics={on: getattr(one, subject)}, unnatural={on: 0}, fatigue=0)
    traits = [trait for trait in standing_traits(one, on, None) if not trait.applies_to]
    plan = plan_test(stand_in, on, None, traits, modifier=answers[DIFFICULTY], boosts=answers[boost], edge=edge)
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
