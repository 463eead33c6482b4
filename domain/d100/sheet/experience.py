"""Awarding experience, and buying advances with it or getting it back for them."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import PagePart
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY, Amount, clean_name
from wyrdbook.domain.core.messages import fold, msg, signed, spaced
from wyrdbook.domain.core.offers import Offer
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
    Slot,
    Write,
    ask,
    options_of,
    places,
)
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.d100.adventurer import Advance, Adventurer, Power, Purchase, Skill, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import SkillTrained
from wyrdbook.domain.d100.sheet.bought_entries import BOUGHT_LISTS, bought_places, stepped_subjects, steps_bought
from wyrdbook.domain.d100.skill_tests.group import present
from wyrdbook.domain.d100.skill_tests.single import find_skill
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, STEPS, UNTRAINED, Characteristic, Role
from wyrdbook.domain.shared.entry_forms import character_options

_APTITUDES = {"allied": msg("allied"), "neutral": msg("neutral"), "hostile": msg("hostile")}
CHARACTERISTIC_PRICES = ((100, 250, 500, 750, 1000), (250, 500, 750, 1000, 1500), (500, 750, 1000, 1500, 2500))
CHARACTERISTIC_GAIN = 5
SKILL_PRICES = ((100, 200, 350, 550), (200, 350, 500, 750), (300, 500, 700, 900))
_TALENT_PRICES = ((150, 300, 400), (250, 500, 750), (400, 750, 1000))


def _players(draft: Draft) -> list[Adventurer]:
    return [one for one in draft.campaign.everyone(Adventurer) if one.role is Role.PC]


def _award(draft: Draft, whom: Iterable[int], amount: int) -> None:
    for who in whom:
        draft.change(who, "experience", min(get_adventurer(draft, who).experience + amount, MAX_TALLY))


def session_award(draft: Draft) -> PagePart:
    mixed, hidden = any(not isinstance(one, Adventurer) for one in draft.campaign.party), not _players(draft)
    prompt = msg("Experience for each character of the d100 game") if mixed else msg("Experience for each character")
    amount = Number(
        "experience", prompt, 0, low=0, high=MAX_TALLY, step=100, help=msg("Usually 100 to 1,000"), hidden=hidden
    )
    return PagePart(
        questions=(amount,), apply=lambda answers: _award(draft, (one.id for one in _players(draft)), answers[amount])
    )


@action(msg("Experience"))
def award_experience(draft: Draft) -> Move:
    """Give experience to characters. Ruling: by default it goes to the players' characters."""
    everyone = character_options(present(draft))
    amount = Number("amount", msg("Experience"), low=1, high=MAX_TALLY)
    usual = tuple(one.id for one in _players(draft)) or tuple(option.value for option in everyone)
    whom = PickMany("characters", msg("Who?"), usual, options=everyone, least=1, of_characters=True)
    answers = yield from ask(Page(award_experience.title, (amount, whom), button=msg("Award it")))
    _award(draft, answers[whom], answers[amount])


def _pay(draft: Draft, who: int, advance: Advance) -> None:
    unspent = get_adventurer(draft, who).experience
    if advance.cost > unspent:
        raise Refusal(msg("It costs {cost} experience; unspent: {number}.", cost=advance.cost, number=unspent))
    draft.change(who, "experience", unspent - advance.cost)
    draft.add_entry(who, "advances", advance)
    draft.result["cost"] = advance.cost
    draft.last_button = msg("Buy for {cost} XP", cost=advance.cost)


def _price(prices: tuple[tuple[int, ...], ...], aptitude: str, step: int) -> int:
    own = prices[list(_APTITUDES).index(aptitude)]
    if step >= len(own):
        raise Refusal(msg("It has no further step."))
    return own[step]


def _price_list(prices: tuple[tuple[int, ...], ...], step: int) -> str:
    """The price of a step for each aptitude, or nothing if there is no such step."""
    return " / ".join(str(own[step]) for own in prices if step < len(own))


def _paid_for(advances: Iterable[Advance], subject: str) -> list[int]:
    return [bought.cost for bought in advances if bought.subject == subject and bought.kind is Purchase.LISTED]


def _aptitude_so_far(one: Adventurer, values: Mapping[Slot, Any]) -> str | None:
    """Tell the aptitude for what is picked from the latest of its steps that was bought at a usual price."""
    fields = Answers(values).fields
    prices: tuple[tuple[int, ...], ...]
    if subject := fields["characteristic"]:
        prices, steps = CHARACTERISTIC_PRICES, steps_bought(one, subject)
    elif subject := fields["skill"]:
        prices, steps = SKILL_PRICES, STEPS.index(find_skill(one, subject).step)
    else:
        return None
    for step, cost in zip(reversed(range(steps)), reversed(_paid_for(one.advances, subject)), strict=False):
        for aptitude, own in zip(_APTITUDES, prices, strict=True):
            if step < len(own) and own[step] == cost:
                return aptitude
    return None


def _shop(one: Adventurer) -> Page:
    who, nothing = one.id, Option("", "—")
    scores = (
        Option(
            on.value,
            spaced(name, str(one.characteristics[on])),
            aside=_price_list(CHARACTERISTIC_PRICES, steps_bought(one, on)),
        )
        for on, name in CHARACTERISTIC_NAMES.items()
    )
    score = Pick("characteristic", msg("Characteristic"), "", options=(nothing, *scores), look=Look.LIST)
    skills = (
        Option(
            each.key,
            spaced(each.title, signed(each.step)),
            aside=_price_list(SKILL_PRICES, STEPS.index(each.step)),
            sorted=True,
        )
        for each in one.all_skills
    )
    skill = Pick("skill", msg("Skill"), "", options=(nothing, *skills), look=Look.LIST)
    talent, tier = (
        Write("talent", msg("Talent"), optional=True),
        Number("tier", msg("The talent's tier"), 1, low=1, high=3),
    )
    aptitude = Pick(
        "aptitude",
        msg("Aptitude"),
        options=options_of(_APTITUDES),
        suggested="neutral",
        follows=partial(_aptitude_so_far, one),
    )
    intro = msg("Unspent: {number}", number=one.experience)
    why = msg("Leave it empty for the usual price, which counts only the advances on this sheet's list.")
    own_price = OptionalNumber(
        "cost", msg("Another price"), low=0, high=MAX_TALLY, step=50, help=why, fold=msg("Another price")
    )
    links = (
        Offer(msg("Buy a power, Psy Rating or something else…"), buy_at_price(who)),
        *([Offer(msg("Refund an advance…"), refund_advance(who))] if one.advances else []),
    )
    questions = aptitude, score, skill, talent, tier, own_price
    return Page(buy_advance.title, questions, intro, links=links, focus=score.key)


@action(msg("Buy an advance"), review=True)
def buy_advance(draft: Draft, who: Who) -> Move:
    one = get_adventurer(draft, who)
    fields = (yield from ask(_shop(one))).fields
    wanted = [fields[key] for key in ("characteristic", "skill", "talent") if fields[key]]
    if len(wanted) != 1:
        code = Code.BAD_INPUT if wanted else Code.NEEDS_ANSWER
        raise Refusal(msg("Choose one Characteristic, Skill or talent."), code)
    if on := fields["characteristic"]:
        cost = _price(CHARACTERISTIC_PRICES, fields["aptitude"], steps_bought(one, on))
        draft.change(
            who,
            f"characteristics.{on}",
            min(one.characteristics[Characteristic(on)] + CHARACTERISTIC_GAIN, MAX_NUMBER),
        )
    elif fields["skill"]:
        old = find_skill(one, fields["skill"])
        cost = _price(SKILL_PRICES, fields["aptitude"], STEPS.index(old.step))
        trained = replace(old, step=STEPS[STEPS.index(old.step) + 1])
        draft.put_entry(who, "skills", one.skills.index(old) if old in one.skills else None, trained)
        draft.record(SkillTrained(who=who, skill=trained, before=old.step))
    else:
        cost = _price(_TALENT_PRICES, fields["aptitude"], fields["tier"] - 1)
        draft.add_entry(who, "talents", Trait(name=clean_name(fields["talent"])), fields["talent"])
    _pay(draft, who, Advance(subject=wanted[0], cost=cost if fields["cost"] is None else fields["cost"]))


@action(msg("Buy a power, Psy Rating or something else"), review=True)
def buy_at_price(draft: Draft, who: Who) -> Move:
    """Buy something for which the rules list no price. A power that the sheet has already is only paid for."""
    one = get_adventurer(draft, who)
    power = Write("power", msg("Name", hint="of a thing"), help=msg("You can give it its dice on the sheet."))
    other = Write("name", msg("Name", hint="of a thing"))
    options = (
        Option(Purchase.POWER, msg("Power"), blank=power),
        Option(Purchase.PSY_RATING, msg("Psy Rating"), aside=signed(1)),
        Option(Purchase.OTHER, msg("Something else"), blank=other),
    )
    what = Pick("kind", "", options=options, look=Look.CARDS)
    cost = Number("cost", msg("Price in experience"), low=0, high=MAX_TALLY, step=50, starts_empty=True)
    intro = msg("Unspent: {number}", number=one.experience)
    answers = yield from ask(Page(buy_advance.title, (what, cost), intro))
    if (kind := answers[what]) is Purchase.PSY_RATING:
        subject = kind.value
        draft.change(who, "psy_rating", min(one.psy_rating + 1, MAX_NUMBER))
    else:
        subject = clean_name(answers[power if kind is Purchase.POWER else other])
    if kind is Purchase.POWER and all(fold(known.name) != fold(subject) for known in one.powers):
        draft.add_entry(who, "powers", Power(name=subject), subject)
    _pay(draft, who, Advance(subject=subject, cost=answers[cost], kind=kind))


@action(msg("Refund an advance"), lists={"index": "advances"})
def refund_advance(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Take away what an advance gave, if the sheet still has it, and give back the experience that it cost."""
    index = index or (yield from _ask_which_advance(get_adventurer(draft, who)))
    one, bought = get_adventurer(draft, who), draft.entry(who, "advances", index - 1)
    path = BOUGHT_LISTS.get(bought.kind, "")
    if (place := bought_places(one, path).get(index - 1)) is not None:
        draft.remove_entry(who, path, place, draft.entry(who, path, place).name)
    elif bought.kind is Purchase.LISTED:
        _take_step_away(draft, one, bought)
    elif bought.kind is Purchase.PSY_RATING:
        draft.change(who, "psy_rating", max(one.psy_rating - 1, 0))
    draft.remove_entry(who, "advances", index - 1)
    _award(draft, [who], bought.cost)
    draft.result["cost"] = bought.cost


def _take_step_away(draft: Draft, one: Adventurer, bought: Advance) -> None:
    skill = next((each for each in one.skills if each.key == bought.subject and each.step > UNTRAINED), None)
    if bought.subject in tuple(Characteristic):
        on = Characteristic(bought.subject)
        draft.change(one.id, f"characteristics.{on}", max(one.characteristics[on] - CHARACTERISTIC_GAIN, 0))
    elif skill:
        _train_down(draft, one, skill)


def _ask_which_advance(one: Adventurer) -> Asking[int]:
    if not one.advances:
        raise Refusal(msg("{name} has bought no advances.", name=one.name))
    # A price goes by the number of steps before it, so only the latest step is offered.
    stepped = stepped_subjects(one)
    options = tuple(
        Option(at, each.title, aside=str(each.cost))
        for at, each in places(one.advances)
        if not (each.kind is Purchase.LISTED and each.subject in stepped and _paid_for(one.advances[at:], each.subject))
    )
    pick = Pick("index", "", options=options, look=Look.CARDS)
    warning = msg("The character loses what the advance gave, and gets its experience back.")
    return (yield from ask(Page(refund_advance.title, (pick,), warning=warning, button=msg("Refund"))))[pick]


def _train_down(draft: Draft, one: Adventurer, skill: Skill) -> None:
    """Lower a Skill by a step. A built-in one that is then untrained leaves the sheet, as it was before."""
    lower = replace(skill, step=STEPS[STEPS.index(skill.step) - 1])
    if lower in replace(one, skills=()).all_skills:
        draft.remove_entry(one.id, "skills", one.skills.index(skill))
    else:
        draft.put_entry(one.id, "skills", one.skills.index(skill), lower)
    draft.record(SkillTrained(who=one.id, skill=lower, before=skill.step))
