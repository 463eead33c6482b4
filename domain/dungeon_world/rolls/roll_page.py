"""The one path that every tiered roll takes: its set-up page, its odds, its dice and its record."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import (
    Answers,
    Asking,
    Band,
    Move,
    Number,
    Option,
    Page,
    PickMany,
    Question,
    Roll,
    Throw,
    Touched,
    YesNo,
    ask,
    places,
    throw,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import (
    ADVANTAGE,
    BOOST,
    CIRCUMSTANCES,
    DISADVANTAGE,
    MODIFIER,
    Factor,
    sign_of,
    total_of,
)
from wyrdbook.domain.dice.formula import Dice, Formula, dice
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.dungeon_world.class_moves.after_the_dice import after_the_dice
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of
from wyrdbook.domain.dungeon_world.events import TIER_TONES, MoveRolled, explain
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero, why_no_roll
from wyrdbook.domain.dungeon_world.own_moves.owners import waiting_edges
from wyrdbook.domain.dungeon_world.rolls.announced import announced_total, announcement_questions
from wyrdbook.domain.dungeon_world.sayings import CONDITION_SAYINGS, DISMISSED, EDGE_SAYINGS, REROLLED, STAT_SAYINGS
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Condition, Stat, Tier
from wyrdbook.domain.fate.pool import boost_question, ready_points, spend_fate
from wyrdbook.domain.shared.companions import ANNOUNCED

TWO_DICE = dice(2, 6)
ROLL_FIELDS = {"reroll": bool, "total": int}
BOOST_PROMPT = msg("Fate, +1 each")


class Check(Struct, frozen=True):
    """A roll before it is thrown."""

    base: Formula = TWO_DICE
    factors: tuple[Factor, ...] = ()
    helps: tuple[Factor, ...] = ()
    hinders: tuple[Factor, ...] = ()
    edge: int = 0
    """Sources of advantage less sources of disadvantage."""
    mixed: bool = False
    """A rider changed the dice."""

    @property
    def formula(self) -> Formula:
        """Ruling: with other dice, advantage adds one more of the first kind and drops the worst of that kind."""
        groups = list(self.base.dice)
        if self.edge and self.mixed:
            # Ruling: a class's dice take one more d6, and the best or the worst two are kept.
            return Formula((*groups, Dice(1, 6)), self.base.constant + total_of(self.factors), sign_of(self.edge))
        if self.edge and groups:
            first = groups[0]
            groups[0] = Dice(first.count + 1, first.sides, sign_of(self.edge) * first.kept_count, first.sign)
        return Formula(tuple(groups), self.base.constant + total_of(self.factors))

    @property
    def roll(self) -> Roll:
        return Roll(
            self.formula, explanation=explain(self.factors, self.helps, self.hinders), odds=tier_odds(self.formula)
        )


def tier_odds(formula: Formula) -> tuple[Band, ...]:
    spread = distribution(formula)

    def band(tier: Tier) -> Band:
        return Band(tier.value, tier.span, spread.chance(lambda total: Tier.of(total) is tier), TIER_TONES[tier])

    return tuple(map(band, Tier))


def able_to_roll(draft: Draft, who: int) -> Hero:
    hero = get_hero(draft, who)
    if reason := why_no_roll(hero):
        raise Refusal(reason)
    return hero


def drop_edge(draft: Draft, who: int, index: int) -> None:
    own = len(get_hero(draft, who).edges)
    if index < own:
        draft.remove_entry(who, "edges", index)
    else:
        draft.remove_entry(NOBODY, "dw2.insights", index - own)


class RollPage:
    """The page on which a character sets up a roll, after the Move's own questions."""

    def __init__(
        self, draft: Draft, who: int, *, sneaking: bool = False, move: str = "", helpless: bool = False, **roll: int
    ) -> None:
        """`move` is the id under which riders know it, and `roll` what they may know of it."""
        self.draft = draft
        self.hero = get_hero(draft, who) if helpless else able_to_roll(draft, who)
        self.riders = Riders(draft, who, move, rolled=bool(move), **roll)
        self.hero = replace(self.hero, stats=hero_rules_of(draft, who).stats)
        self.waiting = {
            number: edge
            for number, edge in places(waiting_edges(draft.campaign, self.hero))
            if sneaking or edge.kind is not EdgeKind.SUSPICION
        }
        options = tuple(Option(number, edge.name) for number, edge in self.waiting.items())
        self.edges = PickMany("edges", "", (), options=options, suggested=tuple(self.waiting), hidden=not options)
        self.modifier = Number("modifier", msg("Modifier"), 0)
        self.boost = boost_question(draft.campaign, self.hero, BOOST_PROMPT)

    def ask(
        self, title: Text, *own: Question[Any], intro: Text = "", touched: Touched | None = None, fold: bool = False
    ) -> Asking[Answers]:
        """With `fold`, or after the Move's own folded questions, the modifiers wait behind a button too."""
        name = msg("Other changes") if fold else next((q.fold for q in own if q.fold == msg("Other changes")), "")
        usual = (replace(question, fold=name) for question in (self.modifier, ADVANTAGE, DISADVANTAGE))
        shown, folded = (
            [question for question in own if (question.fold == name != "") == late] for late in (False, True)
        )
        questions = (
            *shown,
            self.riders.applies,
            self.riders.use,
            self.edges,
            *folded,
            *usual,
            self.boost,
            *announcement_questions(self.draft.campaign),
        )
        doomed = self.hero.status is Status.DOOMED
        warning = msg("{name} is doomed, and dies as the Scene ends.", name=self.hero.name) if doomed else ""
        self.answers = yield from ask(Page(title, questions, intro, warning, sets_up_roll=True, touched=touched))
        self.riders.choose(self.answers)
        return self.answers

    def throw(
        self, stat: Stat | None, *factors: Factor, hinders: Sequence[Factor] = (), base: Formula = TWO_DICE
    ) -> Asking[Tier]:
        draft, hero, answers = self.draft, self.hero, self.answers
        riders = self.riders
        stat, adds = self._stat(stat)
        riders.roll |= {f"adds.{each.name}": each is stat for each in Stat}
        riders.roll["aided"] = any(self.waiting[number].kind is EdgeKind.AID for number in answers[self.edges])
        # What was true as the Move began decides the roll, whatever paying for it marks.
        ignored = {condition for _, conditions in riders.having("ignores") for condition in conditions}
        hindered = [self._condition(c) for c in (hero.conditions_on(stat) if stat else ()) if c not in ignored]
        riders.roll["sixth_ignored"] = Condition.SIXTH in ignored
        edges = riders.having("advantage")
        adds += [*factors, *(one.factor(amount) for one, amount in riders.amounts("bonus") if amount)]
        if stat and len(hindered) < len(hero.conditions_on(stat)):
            adds += [one.factor() for one, _ in riders.having("ignores")[:1]]
        other_dice = [(parse(text), one) for one, text in riders.having("dice")]
        if other_dice:
            base, best = max(other_dice, key=lambda pair: pair[0].maximum)
            adds.append(best.factor())
        spend_house_fate(draft, hero.id, answers[self.boost])
        extras = {MODIFIER: answers[self.modifier], BOOST: answers[self.boost]}
        adds += (Factor(saying=key, amount=amount) for key, amount in extras.items() if amount)
        helping = [one.factor() for one, sign in edges if sign > 0]
        hindering = [*hinders, *hindered, *(one.factor() for one, sign in edges if sign < 0)]
        for number in reversed(answers[self.edges]):
            edge = self.waiting[number]
            if edge.bonus:
                adds.append(Factor(text=edge.source, amount=edge.bonus))
                drop_edge(draft, hero.id, number - 1)
                continue
            (helping if edge.helps else hindering).append(
                Factor(saying=EDGE_SAYINGS.get(edge.kind, ""), text=edge.source)
            )
            if not edge.lasts:
                drop_edge(draft, hero.id, number - 1)
        balance = len(helping) + answers[ADVANTAGE] - len(hindering) - answers[DISADVANTAGE]
        for sources, question in ((helping, ADVANTAGE), (hindering, DISADVANTAGE)):
            sources += [Factor(saying=CIRCUMSTANCES)] if answers[question] else []
        yield from riders.pay_costs()
        if (total := announced_total(answers)) is not None:
            return (yield from _take_announced(draft, hero.id, total, riders))
        check = Check(base, tuple(adds), tuple(helping), tuple(hindering), balance, bool(other_dice))
        return (yield from make_check(draft, hero.id, check, riders))

    def _stat(self, stat: Stat | None) -> tuple[Stat | None, list[Factor]]:
        """Ruling: with another stat, it is that one's Condition that gives disadvantage."""
        self.riders.roll |= {f"adds.{each.name}": each is stat for each in Stat}
        for one, other in self.riders.having("stat")[-1:]:
            if other not in Stat.__members__:
                return None, [one.factor(self.riders.number(one, other))]
            stat = Stat[other]
        return stat, [Factor(saying=STAT_SAYINGS[stat], amount=self.hero.stats[stat])] if stat else []

    def _condition(self, condition: Condition) -> Factor:
        if self.hero.sixth and condition is Condition.SIXTH:
            return Factor(text=self.hero.sixth.name)
        return Factor(saying=CONDITION_SAYINGS[condition])


def _take_announced(draft: Draft, who: int, total: int, riders: Riders | None) -> Asking[Tier]:
    """Every modifier is in it already."""
    check = Check(Formula(constant=total), (Factor(saying=ANNOUNCED),))
    yield Throw(msg("Roll"), (Roll(check.formula),))
    _record(draft, who, check, ())
    tier = (yield from after_the_dice(riders, check.formula, (), lambda faces: None)) if riders else Tier.of(total)
    draft.result["tier"] = tier.value
    return tier


def companions_roll(draft: Draft, title: Text, factor: Factor) -> Asking[Tier]:
    """The roll of someone with no sheet here."""
    typed, total = announcement_questions(draft.campaign)
    modifier = Number("modifier", msg("Modifier"), 0)
    answers = yield from ask(
        Page(title, (replace(typed, fold=""), total, modifier, ADVANTAGE, DISADVANTAGE), sets_up_roll=True)
    )
    if (told := announced_total(answers)) is not None:
        return (yield from _take_announced(draft, NOBODY, told, None))
    factors = (factor, *([Factor(saying=MODIFIER, amount=answers[modifier])] if answers[modifier] else []))
    check = Check(factors=factors, edge=answers[ADVANTAGE] - answers[DISADVANTAGE])
    return Tier.of(check.formula.total((yield from _throw(draft, NOBODY, check, "roll"))))


def spend_house_fate(draft: Draft, who: int, points: int) -> None:
    if points and not draft.campaign.dw2.fate_pool:
        raise bad_input(msg("The house rule that gives Fate Points to Dungeon World characters is off."))
    spend_fate(draft, who, points)


def make_check(draft: Draft, who: int, check: Check, riders: Riders | None = None) -> Asking[Tier]:
    """Throw it; under the house rule a Fate Point may then buy one reroll, which stands."""
    faces = yield from _throw(draft, who, check, "roll")
    ready = ready_points(draft.campaign, get_hero(draft, who))
    again = YesNo(
        "reroll", msg("Spend a Fate Point to reroll (house rule)"), False, hidden=not ready, declared_before="dice"
    )
    if (yield from ask(Page(msg("Keep the roll?"), (again,), sets_up_roll=bool(ready))))[again]:
        spend_house_fate(draft, who, 1)
        draft.tell(REROLLED, who)
        faces = yield from _throw(draft, who, check, "reroll")
    if riders is None:
        return Tier.of(check.formula.total(faces))
    tier = yield from after_the_dice(riders, check.formula, faces, partial(_record, draft, who, check))
    draft.result["tier"] = tier.value
    return tier


def _throw(draft: Draft, who: int, check: Check, name: str) -> Asking[tuple[int, ...]]:
    (faces,) = yield from throw(msg("Roll"), check.roll, name=name)
    _record(draft, who, check, faces)
    return faces


def _record(draft: Draft, who: int, check: Check, faces: tuple[int, ...]) -> None:
    formula = check.formula
    total = formula.total(faces)
    tier = Tier.of(total)
    draft.record(
        MoveRolled(
            who=who,
            faces=faces,
            weights=tuple(formula.weights(faces)),
            sides=formula.sides,
            total=total,
            tier=tier,
            factors=check.factors,
            helps=check.helps,
            hinders=check.hinders,
        )
    )
    draft.result.update(total=total, tier=tier.value)


@action(msg("Stat roll"), asks=ROLL_FIELDS, in_session=True)
def roll_stat(draft: Draft, who: Who, stat: Stat) -> Move:
    """A plain roll. XP on a 6- belongs to each Move, so this gives none."""
    page = RollPage(draft, who, move="roll_stat")
    yield from page.ask(msg("Roll +{stat}", stat=STAT_NAMES[stat]))
    yield from page.throw(stat)


def _edges_of(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[Edge]:
    hero = campaign.characters.get(arguments["who"])
    return waiting_edges(campaign, hero) if isinstance(hero, Hero) else ()


@action(msg("Sheet edit"), lists={"index": _edges_of})
def dismiss_edge(draft: Draft, who: Who, index: Amount) -> None:
    drop_edge(draft, who, index - 1)
    draft.tell(DISMISSED, who, tone=Tone.MUTED)
