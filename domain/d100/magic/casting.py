"""Powers: casting, sustaining and writing them down."""

from math import ceil

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled, Tone
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Look, Move, Number, Option, Page, Pick, Write, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.d100.adventurer import Power
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT
from wyrdbook.domain.d100.fights.statuses import status_factors
from wyrdbook.domain.d100.fights.terms import read_profile
from wyrdbook.domain.d100.sayings import LETS_GO, PHENOMENA_DUE, PUSH, RATING, SUSTAINS
from wyrdbook.domain.d100.skill_tests.judging import percentile, succeeds
from wyrdbook.domain.d100.skill_tests.single import DIFFICULTY, outcome_of, picked_traits, plan_test, traits_question
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS, whole_test
from wyrdbook.domain.d100.terms import Characteristic, Nature
from wyrdbook.domain.dice.formula import dice
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dice.odds import distribution, percent
from wyrdbook.domain.fate.pool import boost_question, spend_fate
from wyrdbook.domain.shared.entry_forms import entry_to_edit, removal_offer, save_entry
from wyrdbook.domain.shared.harm import HarmOffered

_MODES = (
    Option("safe", msg("Safe"), msg("Half the rating, and never Phenomena.")),
    Option("normal", msg("Normal"), msg("Phenomena on a success with equal digits, and on 99.")),
    Option("push", msg("Push"), msg("A higher rating, and always Phenomena.")),
)
_BOUND_PUSH = 3
_PER_POINT = {Nature.UNBOUND: 5, Nature.DAEMONIC: 10}


def brings_phenomena(mode: str, target: int, roll: int) -> bool:
    """Whether a casting roll brings Phenomena. 100 is read as 00."""
    doubles = roll % 10 == roll // 10 % 10
    return mode == "push" or (mode == "normal" and (roll == 99 or (doubles and succeeds(target, roll))))


@action(msg("Cast a power"), asks=REROLL_FIELDS, in_session=True, lists={"index": "powers"})
def cast(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Cast a power. Ruling: Phenomena follow the roll that stands after any reroll."""
    one, power = get_adventurer(draft, who), entry_to_edit(draft, who, "powers", index, Power(name=""))
    if one.free_rating < 1:
        raise Refusal(msg("{name} has no Psy Rating to cast with.", name=one.name))
    title, on = power.name or cast.title, power.characteristic
    rating = Number("rating", msg("Psy Rating"), one.free_rating, low=1, affordable=one.free_rating)
    mode = Pick("mode", "", "normal", options=_MODES, look=Look.CARDS)
    boost, traits = boost_question(draft.campaign, one, BOOST_PROMPT), traits_question(one, on, None)
    answers = yield from ask(Page(title, (rating, mode, DIFFICULTY, boost, traits), power.text, sets_up_roll=True))
    if answers[rating] > one.free_rating:
        raise Refusal(msg("{question}: from {low} to {high}.", question=rating.prompt, low=1, high=one.free_rating))
    if power.name:
        draft.record(Titled(text=power.name))

    bound, pushed = one.nature is Nature.BOUND, 0
    if answers[mode] == "push":
        pushed = _BOUND_PUSH if bound else (yield from roll_amount(draft, title, dice(1, 5), Factor(saying=PUSH), who))
    spend_fate(draft, who, answers[boost])
    effective = ceil(answers[rating] / 2) if answers[mode] == "safe" else answers[rating] + pushed
    more = [Factor(saying=RATING, amount=5 * effective), *status_factors(draft.campaign, who, on, None)]
    more += [Factor(text=power.name, amount=power.modifier)] if power.modifier else []
    plan = plan_test(
        one,
        on,
        None,
        picked_traits(one, on, None, answers[traits]),
        modifier=answers[DIFFICULTY],
        boosts=answers[boost],
        more=more,
    )
    risk = distribution(percentile(0)).chance(lambda roll: brings_phenomena(answers[mode], plan.attempt.target, roll))
    attempt = yield from whole_test(draft, title, plan, note=msg("Phenomena {percent}%", percent=percent(risk)))

    draft.result.update(outcome_of(attempt), rating=effective, phenomena=None)
    if attempt.success and power.dice:
        written, _ = read_profile(power.dice)
        formula = parse(written, dice_names(draft.campaign, who) | {"pr": effective})
        draft.result["amount"] = yield from roll_amount(
            draft, title, formula, Factor(text=power.name), who, key="effect_dice"
        )
        letter = power.dice.removeprefix(written)
        draft.record(HarmOffered(amount=f"{draft.result['amount']}{letter}", scene=draft.campaign.scene))
    if brings_phenomena(answers[mode], attempt.target, attempt.roll):
        modifier = (10 if bound else _PER_POINT[one.nature] * pushed) if pushed else 0 if bound else 10
        draft.change(who, "phenomena_due", modifier, quiet=True)
        draft.tell(PHENOMENA_DUE, who, number=modifier, tone=Tone.BAD)
        draft.result["phenomena"] = modifier


@action(msg("Powers"), lists={"index": "powers"})
def sustain(draft: Draft, who: Who, index: Amount, sustained: bool = True) -> None:
    """Sustain a power or let it go. Each power that is sustained takes 1 from the Psy Rating."""
    one, power = get_adventurer(draft, who), entry_to_edit(draft, who, "powers", index, Power(name=""))
    if sustained and not power.sustained and one.free_rating < 1:
        raise Refusal(msg("{name} has no Psy Rating to cast with.", name=one.name))
    draft.put_entry(who, "powers", index - 1, replace(power, sustained=sustained))
    draft.tell(SUSTAINS if sustained else LETS_GO, who, text=power.name)


@action(msg("Sheet edit"), lists={"index": "powers"})
def edit_power(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    one = get_adventurer(draft, who)
    old = entry_to_edit(draft, who, "powers", index, Power(name=""))
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Pick(
            "characteristic",
            msg("Characteristic"),
            old.characteristic,
            options=tuple(Option(on, on.upper()) for on in Characteristic),
        ),
        Number("modifier", msg("Modifier"), old.modifier, step=5),
        Write("dice_rolled", msg("Dice"), old.dice, optional=True, example="1d10+PR"),
        Write("text", msg("Description"), old.text, optional=True, long=True),
        Number(
            "psy_rating",
            msg("Psy Rating"),
            one.psy_rating,
            low=0,
            suggested=one.psy_rating or 1,
            hidden=bool(one.psy_rating),
        ),
    )
    remove = removal_offer(who, "powers", index)
    fields = (
        yield from ask(Page(msg("Power"), questions, button=msg("Save"), links=(remove,) if remove else ()))
    ).fields
    draft.change(who, "psy_rating", fields.pop("psy_rating"))
    if rolled := fields.pop("dice_rolled"):
        parse(read_profile(rolled)[0], dice_names(draft.campaign, who))
    save_entry(
        draft, who, "powers", index, replace(old, **{**fields, "name": clean_name(fields["name"]), "dice": rolled})
    )
