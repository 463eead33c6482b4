"""Powers: casting them and writing them down."""

from functools import partial
from math import ceil
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled, Tone
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Move, Number, Option, Page, Pick, Question, Write, ask, options_of
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.d100.adventurer import Arm, Attempt, Casting, Power
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fate_abilities.boost import BOOST_PROMPT
from wyrdbook.domain.d100.fights.defence import DEFENCE_FIELDS, Defence
from wyrdbook.domain.d100.fights.fighters import target_question, unfit_warning
from wyrdbook.domain.d100.fights.hits import Landing, aim_questions, land_hits
from wyrdbook.domain.d100.fights.terms import DamageType, location_of, read_profile
from wyrdbook.domain.d100.sayings import (
    AIMED_AT,
    DAMAGE_TYPE_SAYINGS,
    PHENOMENA_DUE,
    POWER_AMOUNT,
    POWER_DAMAGE,
    PUSH,
    RATING,
)
from wyrdbook.domain.d100.sheet.bought_entries import before_renaming
from wyrdbook.domain.d100.skill_tests.judging import percentile, succeeds
from wyrdbook.domain.d100.skill_tests.single import DIFFICULTY, outcome_of, plan_test
from wyrdbook.domain.d100.skill_tests.traits import picked_traits, traits_question
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS, keep_reroll_open, whole_test
from wyrdbook.domain.d100.terms import NATURE_NAMES, Characteristic, Nature
from wyrdbook.domain.dice.formula import dice
from wyrdbook.domain.dice.odds import distribution, percent
from wyrdbook.domain.fate.pool import boost_question, spend_fate
from wyrdbook.domain.shared.entry_forms import entry_to_edit, removal_offer, save_entry
from wyrdbook.domain.shared.harm import HarmOffered

_MODES = (
    Option("safe", msg("Safe", hint="mode of casting")),
    Option("normal", msg("Normal", hint="mode of casting")),
    Option("push", msg("Push", hint="mode of casting")),
)
_MODES_HELP = msg(
    "Safe halves the rating and brings no Phenomena. Normal brings them on 99 and on a success with equal digits. "
    "Push raises the rating and always brings them."
)
_NATURE_HELP = msg("It decides how much a Push adds, and what is added to a roll on Phenomena.")
_BOUND_PUSH = 3
_PER_POINT = {Nature.UNBOUND: 5, Nature.DAEMONIC: 10}


def brings_phenomena(mode: str, target: int, roll: int) -> bool:
    """Whether a casting roll brings Phenomena. 100 is read as 00."""
    doubles = roll % 10 == roll // 10 % 10
    return mode == "push" or (mode == "normal" and (roll == 99 or (doubles and succeeds(target, roll))))


def _phenomena_warning(mode: str, attempt: Attempt) -> Text:
    if mode == "push":
        return msg("A pushed power brings Phenomena, even if you reroll.")
    brings = brings_phenomena(mode, attempt.target, attempt.roll)
    return msg("This roll brings Phenomena. If you reroll, only the second roll counts.") if brings else ""


def _aiming_questions(draft: Draft, who: int, power: Power) -> tuple[Question[Any], ...]:
    """Ask for a power's target. One whose dice name no damage type may heal, so it starts with no target."""
    target, no_dice = target_question(draft, who), not power.dice
    deals_damage = bool(read_profile(power.dice).kind or power.penetration)
    return (
        replace(
            target,
            prompt=msg("Deal its dice as damage to"),
            suggested=target.suggested if deals_damage else None,
            help="" if deals_damage else msg("Its dice name no damage type, so no target is picked for you."),
            hidden=no_dice,
        ),
        *aim_questions(hidden=no_dice),
    )


def _roll_effect(draft: Draft, who: int, power: Power, casting: Casting, attempt: Attempt) -> Move:
    """Roll a power's dice. Ruling: with a target they are one hit of a ranged attack, which can be dodged."""
    formula, profile = power.formula(dice_names(draft.campaign, who), casting.rating), read_profile(power.dice)
    if not (target := casting.target):
        amount = yield from roll_amount(draft, power.name, formula, Factor(text=power.name), who, key="effect_dice")
        if profile.kind:
            draft.tell(POWER_DAMAGE, who, term=DAMAGE_TYPE_SAYINGS[profile.kind], number=max(amount, 0))
        else:
            draft.tell(POWER_AMOUNT, who, number=amount)
        if not profile.kind or draft.campaign.foes or any(one.id != who for one in draft.campaign.cast):
            written = f"{amount}{power.dice.removeprefix(profile.dice)}"
            draft.record(HarmOffered(amount=written, scene=draft.campaign.scene))
        draft.result["amount"] = amount
        return
    draft.tell(AIMED_AT, other=target, tone=Tone.MUTED)
    hits = yield from Defence(target, ranged=True, critical=attempt.critical).hits_left(draft, 1)
    arm = Arm(
        name=power.name,
        damage=str(formula),
        penetration=power.penetration,
        damage_type=profile.kind or DamageType.IMPACT,
    )
    draft.result["amount"] = yield from land_hits(
        draft,
        get_adventurer(draft, who),
        arm,
        [Landing(target, location_of(attempt.roll))] * hits,
        cover=casting.cover,
        degrees=attempt.degrees if casting.use_degrees else 0,
    )


def _play_on(draft: Draft, who: int, power: Power, casting: Casting, attempt: Attempt) -> Move:
    draft.result.update(outcome_of(attempt), rating=casting.rating, phenomena=None)
    if attempt.success and power.dice:
        yield from _roll_effect(draft, who, power, casting, attempt)


def _owe_phenomena(draft: Draft, who: int, nature: Nature, pushed: int = 0) -> None:
    bound = nature is Nature.BOUND
    modifier = (10 if bound else _PER_POINT[nature] * pushed) if pushed else 0 if bound else 10
    draft.change(who, "phenomena_due", modifier, quiet=True)
    draft.tell(PHENOMENA_DUE, who, number=modifier, tone=Tone.BAD)
    draft.result["phenomena"] = modifier


def power_of(draft: Draft, who: int, casting: Casting) -> Power:
    if not casting.power:
        return Power(name="")
    if power := next((one for one in get_adventurer(draft, who).powers if one.entry_id == casting.power), None):
        return power
    raise Refusal(msg("That power is no longer on the sheet, so the casting can't be rerolled."))


def cast_again(draft: Draft, who: int, power: Power, casting: Casting, second: Attempt) -> Move:
    """Play a failed casting on from its reroll. A Push has brought its Phenomena already."""
    yield from _play_on(draft, who, power, casting, second)
    if casting.mode != "push" and brings_phenomena(casting.mode, second.target, second.roll):
        _owe_phenomena(draft, who, get_adventurer(draft, who).nature)


@action(
    msg("Cast a power"),
    asks={**REROLL_FIELDS, **DEFENCE_FIELDS},
    in_session=True,
    review=True,
    lists={"index": "powers"},
)
def cast(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Cast a power. Ruling: Phenomena follow the roll that stands after any reroll."""
    one, power = get_adventurer(draft, who), entry_to_edit(draft, who, "powers", index, Power(name=""))
    if one.free_rating < 1:
        raise Refusal(msg("{name} has no Psy Rating to cast with.", name=one.name))
    title, on = power.name or cast.title, power.characteristic
    rating = Number(
        "rating", msg("Psy Rating"), one.free_rating, low=1, help=NATURE_NAMES[one.nature], affordable=one.free_rating
    )
    mode = Pick("mode", "", "normal", options=_MODES, help=_MODES_HELP)
    boost, traits = boost_question(draft.campaign, one, BOOST_PROMPT), traits_question(one, on, None)
    target, *circumstances = _aiming_questions(draft, who, power)
    questions = (target, rating, mode, DIFFICULTY, boost, traits, *circumstances)
    answers = yield from ask(Page(title, questions, power.text, unfit_warning(draft, one), sets_up_roll=True))
    if answers[rating] > one.free_rating:
        raise Refusal(msg("{question}: from {low} to {high}.", question=rating.prompt, low=1, high=one.free_rating))
    if power.name:
        draft.record(Titled(who=who, text=power.name))

    bound, pushed = one.nature is Nature.BOUND, 0
    if answers[mode] == "push":
        pushed = _BOUND_PUSH if bound else (yield from roll_amount(draft, title, dice(1, 5), Factor(saying=PUSH), who))
    spend_fate(draft, who, answers[boost])
    effective = ceil(answers[rating] / 2) if answers[mode] == "safe" else answers[rating] + pushed
    more = [Factor(saying=RATING, amount=5 * effective)]
    more += [Factor(text=power.name, amount=power.modifier)] if power.modifier else []
    plan = plan_test(
        draft.campaign,
        one,
        on,
        None,
        picked_traits(one, on, None, answers[traits]),
        modifier=answers[DIFFICULTY],
        boosts=answers[boost],
        more=more,
    )
    risk = distribution(percentile(0)).chance(lambda roll: brings_phenomena(answers[mode], plan.attempt.target, roll))
    note, warn = msg("Phenomena {percent}%", percent=percent(risk)), partial(_phenomena_warning, answers[mode])
    attempt = yield from whole_test(draft, title, plan, note=note, warn=warn)

    casting = Casting(
        power=power.entry_id,
        mode=answers[mode],
        rating=effective,
        target=answers[target],
        cover=answers.fields["cover"],
        use_degrees=answers.fields["use_degrees"],
    )
    yield from _play_on(draft, who, power, casting, attempt)
    if brings := brings_phenomena(casting.mode, attempt.target, attempt.roll):
        _owe_phenomena(draft, who, one.nature, pushed)
    # The Move has gone on from a roll that brought Phenomena. A Push brings them whatever is rolled.
    if pushed or not brings:
        keep_reroll_open(draft, who, replace(attempt, casting=casting))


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
        Write("dice_rolled", msg("Dice"), old.dice, optional=True, example="PRd10 E"),
        Number("penetration", msg("Penetration"), old.penetration, low=0),
        Write("text", msg("Description"), old.text, optional=True, long=True),
        Number(
            "psy_rating",
            msg("Psy Rating"),
            one.psy_rating,
            low=0,
            suggested=one.psy_rating or 1,
            hidden=bool(one.psy_rating),
        ),
        Pick(
            "nature",
            msg("The caster's nature"),
            one.nature,
            options=options_of(NATURE_NAMES),
            help=_NATURE_HELP,
            hidden=bool(one.powers and one.psy_rating),
        ),
    )
    remove = removal_offer(who, "powers", index)
    fields = (
        yield from ask(Page(msg("Power"), questions, button=msg("Save"), links=(remove,) if remove else ()))
    ).fields
    draft.change(who, "psy_rating", fields.pop("psy_rating"))
    draft.change(who, "nature", fields.pop("nature"))
    power = replace(old, name=clean_name(fields.pop("name")), dice=fields.pop("dice_rolled"), **fields)
    if power.dice:
        power.formula(dice_names(draft.campaign, who), max(get_adventurer(draft, who).psy_rating, 1))
    before_renaming(draft, who, "powers", index, power.name)
    save_entry(draft, who, "powers", index, power)
