"""Gathers the riders that touch one Move, from the character and from their allies, and asks which are used."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.entry_ids import place_of
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.questions import Answers, Look, Move, Option, PickMany
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.dungeon_world.class_moves.expressions import names_in
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, held_rider
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import (
    EffectContext,
    count_use,
    factor_of,
    hero_rules_of,
    holders,
    tell_part,
)
from wyrdbook.domain.dungeon_world.class_moves.uses import carry_out
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Rider, Stage
from wyrdbook.domain.dungeon_world.class_moves.wording import cost_text
from wyrdbook.domain.dungeon_world.hero import Held, Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero

TAKING_DAMAGE = "damage"
"""Stands for the Move when a hit comes from outside Trade Blows."""
_LATE_FACTS = {"tier", "total", "maximum", "piercing", "damage"}


class Offered(NamedTuple):
    holder: Hero
    known: KnownMove
    rider: Rider
    held: Held | None = None
    twin: bool = False
    """Another ally offers the same rider, so this one's key ends in its holder's id."""

    @property
    def key(self) -> str:
        """The name by which a script picks it. A Move's automatic riders share one, and are turned off together."""
        whole = not (self.rider.ask or self.held or self.rider.at is Stage.PICK)
        key = self.known.rule.id if whole else f"{self.known.rule.id}.{self.rider.id}"
        return f"{key}.{self.holder.id}" if self.twin else key

    def factor(self, amount: int | None = None) -> Factor:
        return factor_of(self.known.library_move, amount)


def _touches(rider: Rider, move: str, rolled: bool) -> bool:
    if rider.on:
        return move in rider.on
    hit = move in ("trade_blows", TAKING_DAMAGE)
    if rider.at is not Stage.ALWAYS:
        return hit if rider.at is Stage.HIT else rolled
    armored = rider.armor or rider.no_worn_armor or rider.no_gear or rider.armor_stops_piercing
    defends = armored or rider.halves or rider.reduces or rider.absorbs
    strikes = rider.damage or rider.steps or rider.pierces or rider.damage_advantage or rider.deals_maximum
    in_a_blow = strikes or rider.foe_advantage or rider.foe_minimum
    return bool((hit and defends) or (move == "trade_blows" and in_a_blow) or (rolled and rider.ignores))


class Riders:
    """The riders of one Move as it is played. `roll` gathers its facts as they become known."""

    def __init__(self, draft: Draft, who: int, move: str, *, rolled: bool = True, ally: int | None = None) -> None:
        self.draft, self.who, self._move, self._rolled = draft, who, move, rolled
        self.roll = RollFacts(move=(move,), ally=ally)
        first = list(self.offered(Stage.ALWAYS, Stage.ROLL, Stage.TIER, Stage.DICE))
        self._automatic = [one for one in first if not one.rider.ask]
        self._optional = [one for one in first if one.rider.ask and one.rider.at is not Stage.DICE]
        self.taken = list(self._automatic)
        self.replaced: dict[str, Offered] = {}
        ticked = tuple(dict.fromkeys(one.key for one in self._automatic))
        options = self._options(self._automatic)
        self.applies = PickMany("applies", msg("From your Moves"), ticked, options=options, hidden=not options)
        self.use = self.question("use", self._optional, "" if options else msg("From your Moves"))

    def offered(self, *stages: Stage) -> Iterator[Offered]:
        found = set()
        for hero_rules, roll, excluded in holders(self.draft, self.who, self.roll):
            hero, own = hero_rules.hero, hero_rules.hero.id == self.who
            riders = (Offered(hero, k, r) for k in hero_rules.known.values() for r in k.rule.riders if not r.held)
            holds = (Offered(hero, *pair, held) for held in hero.holds if (pair := held_rider(hero_rules, held)))
            for one in (*riders, *holds) if own else riders:
                rider = one.rider
                if (
                    rider.at in stages
                    and (one.held or rider.whose is not excluded)
                    and _touches(rider, self._move, self._rolled)
                    and hero_rules.is_open(one.known, rider, roll)
                    and (own or rider.at is not Stage.HIT or self.counts(one))
                ):
                    # The same automatic rider doesn't stack, but each ally may be asked for theirs.
                    if (one.key, rider.id) not in found:
                        found.add((one.key, rider.id))
                        yield one
                    elif rider.ask and not own:
                        yield one._replace(twin=True)

    def option(self, one: Offered) -> Option[str]:
        title, whole = one.known.title, one.key == one.known.rule.id
        owner = None if one.holder.id == self.who else one.holder.name
        label = one.known.say(one.rider.text) or title
        price = cost_text(HeroRules(self.draft.campaign, one.holder), one.known, one.rider)
        detail = dotted(owner, None if label == title else title, one.held.about if one.held else None, price)
        return Option(one.key, title, "", owner or "") if whole else Option(one.key, label, detail)

    def _options(self, riders: Sequence[Offered]) -> tuple[Option[str], ...]:
        return tuple({one.key: self.option(one) for one in riders}.values())

    def question(self, key: str, riders: Sequence[Offered], prompt: Text = "", who: int = NOBODY) -> PickMany[str]:
        return PickMany(key, prompt, (), who, options=self._options(riders), look=Look.TICKS, hidden=not riders)

    def context(self, one: Offered) -> EffectContext:
        """The rider's Move, with the facts as its holder sees them."""
        roll = copy(self.roll) if one.holder.id == self.who else self.roll | RollFacts(ally=self.who)
        return EffectContext(draft=self.draft, who=one.holder.id, known=one.known, roll=roll)

    def counts(self, one: Offered) -> bool:
        return not one.rider.only or self.context(one).holds(one.rider.only)

    def choose(self, answers: Answers) -> None:
        """Takes the riders that were ticked on the page. Nothing is paid yet."""
        self.taken = [one for one in self._automatic if one.key in answers[self.applies]]
        self.taken += [one for one in self._optional if one.key in answers[self.use]]

    def pay_costs(self) -> Move:
        """Pay for the riders that were taken, now that the roll is known. One that was asked for in vain is refused."""
        for one in list(self.taken):
            if not names_in(one.rider.only) & _LATE_FACTS and not self.counts(one):
                if one.rider.ask:
                    name = self.option(one).label
                    raise Refusal(msg("“{name}” doesn't apply to this roll.", name=name), Code.BAD_ANSWER)
                if one.rider.at is not Stage.TIER:
                    self.taken.remove(one)
        for one in self.taken:
            if one.rider.at in (Stage.ALWAYS, Stage.ROLL):
                yield from self.spend(one)

    def spend(self, one: Offered) -> Move:
        """Pays a rider's cost, uses it up, and carries out its effects."""
        draft, who, rider = self.draft, one.holder.id, one.rider
        if not (rider.cost or rider.effects or rider.limit or rider.ask or one.held):
            return
        context, hero_rules = self.context(one), hero_rules_of(draft, who)
        if not hero_rules.can_pay(one.known, rider.cost, context.roll):
            raise Refusal(msg("“{name}” can't be paid for.", name=self.option(one).label), Code.BAD_ANSWER)
        if rider.ask and rider.at is not Stage.TIER:
            tell_part(draft, who, one.known.library_move, rider.id, tone=Tone.MUTED)
        count_use(draft, who, one.known, rider)
        if not rider.lasts and (place := place_of(one.held, hero_rules.hero.holds)):
            draft.remove_entry(who, "holds", place - 1)
        yield from carry_out(context, (*rider.cost, *rider.effects))

    def take(self, riders: Sequence[Offered], keys: Sequence[str]) -> Move:
        for one in riders:
            if one.key in keys:
                self.taken.append(one)
                yield from self.spend(one)

    def in_force(self) -> list[Offered]:
        """The riders that were taken and that count, as the facts stand now."""
        return [one for one in self.taken if self.counts(one)]

    def as_thrown(self) -> "Riders":
        """The same riders, reading the sheets as they were when the dice last fell."""
        riders = copy(self)
        riders.draft = Draft(self.draft.at_throw)
        return riders

    def amounts(self, offers: Sequence[Offered], field: Callable[[Rider], str]) -> list[tuple[Offered, int]]:
        """Works out one field of each rider, and leaves out those where it is empty or comes to 0."""
        amounts = ((one, self.context(one).number(text)) for one in offers if (text := field(one.rider)))
        return [(one, amount) for one, amount in amounts if amount]

    def on_the_tier(self) -> Move:
        """Applies the riders that wait for the roll's tier."""
        for one in self.taken:
            if one.rider.at is Stage.TIER and self.counts(one):
                if one.rider.text:
                    tell_part(self.draft, one.holder.id, one.known.library_move, one.rider.id)
                yield from self.spend(one)

    def replace_option(self, key: str, known: KnownMove, rider: Rider) -> None:
        """Puts a rider in place of one of the Move's own options, which is closed if it can't be paid for."""
        self.replaced[key] = Offered(get_hero(self.draft, self.who), known, rider)

    def extra_options(self) -> dict[str, Offered]:
        hero_rules = hero_rules_of(self.draft, self.who)
        own = {key: one for key, one in self.replaced.items() if hero_rules.is_open(one.known, one.rider)}
        return own | {one.key: one for one in self.offered(Stage.PICK) if self.counts(one)}

    def take_option(self, one: Offered) -> Move:
        self.taken.append(one)
        if not one.rider.ask:
            tell_part(self.draft, one.holder.id, one.known.library_move, one.rider.id)
        yield from self.spend(one)
