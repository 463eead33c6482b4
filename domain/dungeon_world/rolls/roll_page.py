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
from wyrdbook.domain.core.limits import MAX_NUMBER, Amount
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.offers import Offer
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
    ask,
    places,
    throw,
)
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import (
    ADVANTAGE,
    ANNOUNCED,
    BOOST,
    CIRCUMSTANCES,
    DISADVANTAGE,
    MODIFIER,
    RARE_MODIFIERS,
    Factor,
    RerollOffer,
    sign_of,
    total_of,
)
from wyrdbook.domain.dice.formula import Dice, Formula, Thrown, Total, dice, faces_of
from wyrdbook.domain.dice.odds import distribution, percent
from wyrdbook.domain.dungeon_world.class_moves.after_the_dice import after_the_dice
from wyrdbook.domain.dungeon_world.class_moves.changes import RollChanges
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES, worded
from wyrdbook.domain.dungeon_world.damage.sharing import share_consequences, sharing_helpers
from wyrdbook.domain.dungeon_world.edges import aiding
from wyrdbook.domain.dungeon_world.events import TIER_NAMED, MoveRolled, explain, verdict_of
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.move_wording import tier_texts
from wyrdbook.domain.dungeon_world.own_moves.owners import waiting_edges
from wyrdbook.domain.dungeon_world.rolls.announced import NEAREST_TOTALS, SCRIPT_TOTALS, announced_total
from wyrdbook.domain.dungeon_world.sayings import CONDITION_SAYINGS, DISMISSED, EDGE_SAYINGS, REROLLED, STAT_SAYINGS
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Condition, Stat, Tier
from wyrdbook.domain.fate.pool import boost_question, price, ready_points, spend_fate

TWO_DICE = dice(2, 6)
ROLL_FIELDS = {"reroll": bool, "total": int}
_TOTALS = {Tier.FULL: range(10, MAX_NUMBER), Tier.PARTIAL: range(7, 10), Tier.MISS: range(-MAX_NUMBER, 7)}
_PAPER_BONUS = 6
"""How far the bonuses on a paper sheet, which the app can't see, may take a total beyond its dice."""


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
    tiers: Mapping[Tier, Text] = {}
    """What the Move does on each tier."""
    reversed: bool = False
    """A high total is bad."""

    def plus(self, *factors: Factor, helps: Sequence[Factor] = (), hinders: Sequence[Factor] = ()) -> "Check":
        """The same roll with more modifiers, and more sources of advantage and disadvantage."""
        sources = (*self.factors, *factors), (*self.helps, *helps), (*self.hinders, *hinders)
        return Check(self.base, *sources, self.edge + len(helps) - len(hinders), self.mixed, self.tiers, self.reversed)

    @property
    def formula(self) -> Formula:
        """The dice to throw. Ruling: advantage adds one more of the first kind and drops the worst of that kind."""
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
        odds = tier_odds(self.formula, self.tiers, self.reversed)
        return Roll(self.formula, explanation=explain(self.factors, self.helps, self.hinders), odds=odds)


def tier_odds(
    formula: Formula, texts: Mapping[Tier, Text] | None = None, is_reversed: bool = False
) -> tuple[Band, ...]:
    spread = distribution(formula)

    def band(tier: Tier) -> Band:
        name, tone = verdict_of(tier, is_reversed)
        chance, text = spread.chance(lambda total: Tier.of(total) is tier), (texts or {}).get(tier) or name
        return Band(tier.value, tier.span, chance, tone, text, _TOTALS[tier], NEAREST_TOTALS[tier])

    return tuple(map(band, Tier))


def drop_edge(draft: Draft, who: int, index: int) -> None:
    if index < (own := len(get_hero(draft, who).edges)):
        draft.remove_entry(who, "edges", index)
    else:
        draft.remove_entry(NOBODY, "dw2.insights", index - own)


class RollPage:
    """The page on which a character sets up a roll, after the Move's own questions."""

    def __init__(
        self, draft: Draft, who: int, *, sneaking: bool = False, move: str = "", helpless: bool = False
    ) -> None:
        """Prepares the page's questions. `move` is the id by which riders know the Move."""
        self.draft, self._move = draft, move
        self.hero = get_hero(draft, who) if helpless else acting_hero(draft, who)
        self.riders = Riders(draft, who, move, rolled=bool(move))
        self.hero = replace(self.hero, stats=hero_rules_of(draft, who).stats)
        self.waiting = {
            number: edge
            for number, edge in places(waiting_edges(draft.campaign, self.hero))
            if (sneaking or edge.kind is not EdgeKind.SUSPICION) and not edge.damage
        }
        options = tuple(Option(number, edge.name) for number, edge in self.waiting.items())
        self.edges = PickMany("edges", "", (), options=options, suggested=tuple(self.waiting), hidden=not options)
        self.modifier = Number("modifier", msg("Modifier"), 0)
        self.boost = boost_question(draft.campaign, self.hero, msg("Boost"), worth=1)
        self.tiers: Mapping[Tier, Text] = tier_texts(CORE_MOVES[move]) if move in CORE_MOVES else {}
        """What each tier will do, as the page shows it. Any Move but a Core one sets it before the throw."""

    def ask(
        self,
        title: Text,
        *own: Question[Any],
        intro: Text = "",
        rule: Text = "",
        touched: Touched | None = None,
        links: tuple[Offer, ...] = (),
    ) -> Asking[Answers]:
        """Shows the page, with the modifiers folded away."""
        if core := CORE_MOVES.get(self._move):
            # The rest of a Core Move's text stands in the rows of its tiers.
            rule = worded(core, core.trigger)
        usual = (replace(question, fold=RARE_MODIFIERS) for question in (self.modifier, ADVANTAGE, DISADVANTAGE))
        folded = [question for question in own if question.fold == RARE_MODIFIERS]
        shown = [question for question in own if question.fold != RARE_MODIFIERS]
        # What always applies is seldom left out, and the formula names it if it changes the roll.
        use, applies = replace(self.riders.use, prompt=""), replace(self.riders.applies, fold=RARE_MODIFIERS)
        questions = (*shown, use, self.edges, self.boost, applies, *folded, *usual, *SCRIPT_TOTALS)
        doomed = self.hero.status is Status.DOOMED
        warning = msg("{name} is doomed, and dies as the Scene ends.", name=self.hero.name) if doomed else ""
        page = Page(title, questions, intro, warning, sets_up_roll=True, touched=touched, rule=rule, links=links)
        self.answers = yield from ask(replace(page, who=self.hero.id))
        self.riders.choose(self.answers)
        return self.answers

    def throw(
        self,
        stat: Stat | None,
        *factors: Factor,
        hinders: Sequence[Factor] = (),
        base: Formula = TWO_DICE,
        is_reversed: bool = False,
    ) -> Asking[Tier]:
        """Makes the roll that the page set up, or takes the total that was announced, and returns its tier."""
        answers = self.answers
        # What was true as the Move began decides the roll, whatever paying for it marks.
        check = self._with_riders(
            Check(base, tiers=self.tiers, reversed=is_reversed).plus(hinders=hinders), stat, factors
        )
        spend_house_fate(self.draft, self.hero.id, answers[self.boost])
        check = self._with_answers(check)
        yield from self.riders.pay_costs()
        used = (self.waiting[number] for number in answers[self.edges])
        share_consequences(self.draft, self.hero.id, sharing_helpers(self.draft.campaign, used))
        if (total := announced_total(answers)) is not None:
            return (yield from _take_announced(self.draft, self.hero.id, check, total, self.riders))
        return (yield from make_check(self.draft, self.hero.id, check, self.riders))

    def _with_riders(self, check: Check, stat: Stat | None, factors: Sequence[Factor]) -> Check:
        """Adds the stat, the Move's own factors, the Conditions that hinder, and all that riders change."""
        roll = self.riders.roll
        stat, added = self._stat(stat)
        roll.adds = (stat.name,) if stat else ()
        ticked = (self.waiting[number] for number in self.answers[self.edges])
        roll.helpers = aiding(self.draft.campaign, ticked)
        roll.aided = bool(roll.helpers)
        ignored, conditions = RollChanges(self.riders).ignored, self.hero.conditions_on(stat) if stat else ()
        roll.sixth_ignored = Condition.SIXTH in ignored
        hindered = [self._condition(condition) for condition in conditions if condition not in ignored]
        changes = RollChanges(self.riders)
        added += [*factors, *changes.bonuses, *(changes.ignored_by[:1] if len(hindered) < len(conditions) else ())]
        check = check.plus(*added, helps=changes.helps, hinders=[*hindered, *changes.hinders])
        if not changes.other_dice:
            return check
        base, source = max(changes.other_dice, key=lambda pair: pair[0].maximum)
        return replace(check.plus(source), base=base, mixed=True)

    def _with_answers(self, check: Check) -> Check:
        """Adds what the player entered on the page, and uses up the waiting edges that were ticked."""
        answers = self.answers
        extras = {MODIFIER: answers[self.modifier], BOOST: answers[self.boost]}
        check = check.plus(*(Factor(saying=key, amount=amount) for key, amount in extras.items() if amount))
        for number in reversed(answers[self.edges]):
            edge = self.waiting[number]
            source = [Factor(saying=EDGE_SAYINGS.get(edge.kind, ""), text=edge.source)]
            if edge.bonus:
                check = check.plus(Factor(text=edge.source, amount=edge.bonus))
            else:
                check = check.plus(helps=source) if edge.helps else check.plus(hinders=source)
            if edge.bonus or not edge.lasts:
                drop_edge(self.draft, self.hero.id, number - 1)
        helps, hinders = ([Factor(saying=CIRCUMSTANCES)] if answers[side] else [] for side in (ADVANTAGE, DISADVANTAGE))
        balance = check.edge + answers[ADVANTAGE] - answers[DISADVANTAGE]
        return replace(check.plus(helps=helps, hinders=hinders), edge=balance)

    def _stat(self, stat: Stat | None) -> tuple[Stat | None, list[Factor]]:
        """The stat that is added in the end. Ruling: if a rider names another, that one's Condition hinders."""
        self.riders.roll.adds = (stat.name,) if stat else ()
        if offer := RollChanges(self.riders).other_stat:
            if offer.rider.stat not in Stat.__members__:
                return None, [offer.factor(self.riders.context(offer).number(offer.rider.stat))]
            stat = Stat[offer.rider.stat]
        return stat, [Factor(saying=STAT_SAYINGS[stat], amount=self.hero.stats[stat])] if stat else []

    def _condition(self, condition: Condition) -> Factor:
        if self.hero.sixth and condition is Condition.SIXTH:
            return Factor(text=self.hero.sixth.name)
        return Factor(saying=CONDITION_SAYINGS[condition])


def _take_announced(draft: Draft, who: int, check: Check, total: Total, riders: Riders | None) -> Asking[Tier]:
    """Records a total that a script announced, which has every modifier in it already."""
    yield Throw(msg("Roll"), (Roll(Formula(constant=total.value)),))
    _record(draft, who, check, total)
    tier = (yield from after_the_dice(riders, TWO_DICE, total, lambda faces: None)) if riders else Tier.of(total.value)
    draft.result["tier"] = tier.value
    return tier


def companions_roll(
    draft: Draft, title: Text, factor: Factor, who: int = NOBODY, tiers: Mapping[Tier, Text] | None = None
) -> Asking[Tier]:
    """Asks what a player whose sheet is on paper has rolled, or rolls for them."""
    modifier = Number("modifier", msg("Modifier"), 0)
    usual = (replace(question, fold=RARE_MODIFIERS) for question in (modifier, ADVANTAGE, DISADVANTAGE))
    answers = yield from ask(Page(title, (*usual, *SCRIPT_TOTALS), sets_up_roll=True))
    if (told := announced_total(answers)) is not None:
        return (yield from _take_announced(draft, NOBODY, Check(), told, None))
    factors = (factor, *([Factor(saying=MODIFIER, amount=answers[modifier])] if answers[modifier] else []))
    check = Check(factors=factors, edge=answers[ADVANTAGE] - answers[DISADVANTAGE], tiers=tiers or {})
    totals = range(check.formula.minimum - _PAPER_BONUS, check.formula.maximum + _PAPER_BONUS + 1)
    question = msg("What did {name} get?", name=draft.campaign.name_of(who))
    (thrown,) = yield from throw(msg("Roll"), replace(check.roll, totals=totals, question=question))
    _record(draft, NOBODY, check, thrown)
    return Tier.of(check.formula.total(thrown))


def spend_house_fate(draft: Draft, who: int, points: int) -> None:
    if points and not draft.campaign.dw2.fate_pool:
        raise bad_input(msg("The house rule that gives Fate Points to Dungeon World characters is off."))
    spend_fate(draft, who, points)


def make_check(draft: Draft, who: int, check: Check, riders: Riders) -> Asking[Tier]:
    """Throws a roll and returns its tier. Under the house rule a Fate Point may buy one reroll, which stands."""
    faces = yield from _throw(draft, who, check, "roll")
    ready = ready_points(draft.campaign, get_hero(draft, who))
    hit = percent(distribution(check.formula).chance(lambda total: Tier.of(total) is not Tier.MISS))
    prompt = dotted(msg("Reroll"), price(1), msg("{percent}% chance of 7 or more", percent=hit))
    again = RerollOffer("reroll", prompt, False, hidden=not ready, declared_before="dice")
    if (yield from ask(Page(msg("Keep the roll?"), (again,), sets_up_roll=bool(ready))))[again]:
        spend_house_fate(draft, who, 1)
        draft.tell(REROLLED, who)
        faces = yield from _throw(draft, who, check, "reroll")
    tier = yield from after_the_dice(riders, check.formula, faces, partial(_record, draft, who, check, again=True))
    draft.result["tier"] = tier.value
    return tier


def _throw(draft: Draft, who: int, check: Check, name: str) -> Asking[Thrown]:
    (faces,) = yield from throw(msg("Roll"), check.roll, name=name)
    _record(draft, who, check, faces, again=name == "reroll")
    return faces


def _record(draft: Draft, who: int, check: Check, faces: Thrown, *, again: bool = False) -> None:
    formula = check.formula
    total = formula.total(faces)
    if isinstance(faces, Total):
        told = Factor(saying=TIER_NAMED if faces.tier_only else ANNOUNCED)
        formula, check = Formula(), Check(factors=(told,), reversed=check.reversed)
    tier = Tier.of(total)
    draft.record(
        MoveRolled(
            who=who,
            faces=faces_of(faces),
            weights=tuple(formula.weights(faces)),
            sides=formula.sides,
            total=total,
            tier=tier,
            factors=check.factors,
            helps=check.helps,
            hinders=check.hinders,
            again=again,
            reversed=check.reversed,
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
    edges = waiting_edges(draft.campaign, get_hero(draft, who))
    drop_edge(draft, who, index - 1)
    kind = edges[index - 1].kind
    draft.tell(DISMISSED, who, term=EDGE_SAYINGS.get(kind, f"effect.{kind}"), tone=Tone.MUTED)
