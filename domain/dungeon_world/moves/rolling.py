"""The one path that every tiered roll takes: its set-up page, its odds, its dice and its record."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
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
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.dues import why_no_roll
from wyrdbook.domain.dungeon_world.events import TIER_TONES, MoveRolled, explain
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.move_owners import waiting_edges
from wyrdbook.domain.dungeon_world.sayings import CONDITION_SAYINGS, DISMISSED, EDGE_SAYINGS, REROLLED, STAT_SAYINGS
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Condition, Stat, Tier
from wyrdbook.domain.shared.fate_points import boost_question, ready_points, spend_fate

TWO_DICE = dice(2, 6)
ROLL_FIELDS = {"reroll": bool}
BOOST_PROMPT = msg("Fate, +1 each")


class Check(Struct, frozen=True):
    """A roll before it is thrown."""

    base: Formula = TWO_DICE
    factors: tuple[Factor, ...] = ()
    helps: tuple[Factor, ...] = ()
    hinders: tuple[Factor, ...] = ()
    edge: int = 0
    """Sources of advantage less sources of disadvantage."""

    @property
    def formula(self) -> Formula:
        """Ruling: with other dice, advantage adds one more of the first kind and drops the worst of that kind."""
        groups = list(self.base.dice)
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
    hero = draft.hero(who)
    if reason := why_no_roll(hero):
        raise Refusal(reason)
    return hero


def drop_edge(draft: Draft, who: int, index: int) -> None:
    own = len(draft.hero(who).edges)
    if index < own:
        draft.remove_entry(who, "edges", index)
    else:
        draft.remove_entry(NOBODY, "dw2.insights", index - own)


class RollPage:
    """The page on which a character sets up a roll, after the Move's own questions."""

    def __init__(self, draft: Draft, who: int, *, sneaking: bool = False) -> None:
        self.draft = draft
        self.hero = able_to_roll(draft, who)
        self.waiting = {
            number: edge
            for number, edge in places(waiting_edges(draft.campaign, self.hero))
            if sneaking or edge.kind is not EdgeKind.SUSPICION
        }
        options = tuple(Option(number, edge.name) for number, edge in self.waiting.items())
        self.edges = PickMany("edges", "", (), options=options, suggested=tuple(self.waiting), hidden=not options)
        self.modifier = Number("modifier", msg("Modifier"), 0)
        self.boost = boost_question(draft.campaign, self.hero, BOOST_PROMPT)

    def ask(self, title: Text, *own: Question[Any], intro: Text = "") -> Asking[Answers]:
        questions = (*own, self.edges, self.modifier, ADVANTAGE, DISADVANTAGE, self.boost)
        doomed = self.hero.status is Status.DOOMED
        warning = msg("{name} is doomed, and dies as the Scene ends.", name=self.hero.name) if doomed else ""
        self.answers = yield from ask(Page(title, questions, intro, warning, sets_up_roll=True))
        return self.answers

    def throw(
        self, stat: Stat | None, *factors: Factor, hinders: Sequence[Factor] = (), base: Formula = TWO_DICE
    ) -> Asking[Tier]:
        draft, hero, answers = self.draft, self.hero, self.answers
        spend_house_fate(draft, hero.id, answers[self.boost])
        extras = {MODIFIER: answers[self.modifier], BOOST: answers[self.boost]}
        adds = [Factor(saying=STAT_SAYINGS[stat], amount=hero.stats[stat])] if stat else []
        adds += [*factors, *(Factor(saying=key, amount=amount) for key, amount in extras.items() if amount)]

        helping: list[Factor] = []
        hindering = [*hinders, *(self._condition(c) for c in (hero.conditions_on(stat) if stat else ()))]
        for number in reversed(answers[self.edges]):
            edge = self.waiting[number]
            (helping if edge.helps else hindering).append(
                Factor(saying=EDGE_SAYINGS.get(edge.kind, ""), text=edge.source)
            )
            if not edge.lasts:
                drop_edge(draft, hero.id, number - 1)
        balance = len(helping) + answers[ADVANTAGE] - len(hindering) - answers[DISADVANTAGE]
        for sources, question in ((helping, ADVANTAGE), (hindering, DISADVANTAGE)):
            sources += [Factor(saying=CIRCUMSTANCES)] if answers[question] else []
        return (
            yield from make_check(draft, hero.id, Check(base, tuple(adds), tuple(helping), tuple(hindering), balance))
        )

    def _condition(self, condition: Condition) -> Factor:
        if self.hero.sixth and condition is Condition.SIXTH:
            return Factor(text=self.hero.sixth.name)
        return Factor(saying=CONDITION_SAYINGS[condition])


def spend_house_fate(draft: Draft, who: int, points: int) -> None:
    if points and not draft.campaign.dw2.fate_pool:
        raise bad_input(msg("The house rule that gives Fate Points to Dungeon World characters is off."))
    spend_fate(draft, who, points)


def make_check(draft: Draft, who: int, check: Check) -> Asking[Tier]:
    """Throw it; under the house rule a Fate Point may then buy one reroll, which stands."""
    tier = yield from _throw(draft, who, check, "roll")
    ready = ready_points(draft.campaign, draft.hero(who))
    again = YesNo("reroll", msg("Spend a Fate Point to reroll (house rule)"), False, hidden=not ready)
    if (yield from ask(Page(msg("Keep the roll?"), (again,), sets_up_roll=bool(ready))))[again]:
        spend_house_fate(draft, who, 1)
        draft.tell(REROLLED, who)
        tier = yield from _throw(draft, who, check, "reroll")
    return tier


def _throw(draft: Draft, who: int, check: Check, name: str) -> Asking[Tier]:
    (faces,) = yield from throw(msg("Roll"), check.roll, name=name)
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
    return tier


@MOVES.rule(asks=ROLL_FIELDS, in_session=True)
def roll_stat(draft: Draft, who: Who, stat: Stat) -> Move:
    """A plain roll. XP on a 6- belongs to each Move, so this gives none."""
    page = RollPage(draft, who)
    yield from page.ask(msg("Roll +{stat}", stat=STAT_NAMES[stat]))
    yield from page.throw(stat)


def _edges_of(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[Edge]:
    hero = campaign.characters.get(arguments["who"])
    return waiting_edges(campaign, hero) if isinstance(hero, Hero) else ()


@MOVES.rule(lists={"index": _edges_of})
def dismiss_edge(draft: Draft, who: Who, index: Amount) -> None:
    drop_edge(draft, who, index - 1)
    draft.tell(DISMISSED, who, tone=Tone.MUTED)
