"""Gathers the riders that touch one Move, from the character and from their allies, and asks which are used."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.entry_ids import place_of
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, dotted, fold, join, msg
from wyrdbook.domain.core.questions import Answers, Look, Move, Option, PickMany
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.dungeon_world.class_moves.expressions import names_in
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, held_rider
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import (
    EffectContext,
    absent_holders,
    count_use,
    factor_of,
    hero_rules_of,
    holders,
    tell_part,
)
from wyrdbook.domain.dungeon_world.class_moves.uses import carry_out
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Rider, Stage, Whose
from wyrdbook.domain.dungeon_world.class_moves.wording import cost_text
from wyrdbook.domain.dungeon_world.hero import Held, Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero

DEALING_DAMAGE, TAKING_DAMAGE = _SIDES = "dealing", "damage"
"""What a rider is `on` if it changes all the damage that a character deals, or takes, in Trade Blows or not."""
_BEFORE_DAMAGE = (Stage.ALWAYS, Stage.ROLL)
_LATE_FACTS = {"tier", "total", "maximum", "piercing", "damage", "took_maximum"}


class Offered(NamedTuple):
    holder: Hero
    move: KnownMove
    rider: Rider
    held: Held | None = None
    twin: bool = False
    """The same rider is on offer already, so this one's key ends in the id of its holder, or of what is held."""

    @property
    def key(self) -> str:
        """The name by which a script picks it. A Move's automatic riders share one, and are turned off together."""
        whole = not (self.rider.ask or self.held or self.rider.at is Stage.PICK)
        key = self.move.rule.id if whole else f"{self.move.rule.id}.{self.rider.id}"
        return f"{key}.{self.held.entry_id if self.held else self.holder.id}" if self.twin else key

    def factor(self, amount: int | None = None) -> Factor:
        return factor_of(self.move.library_move, amount)


def _strikes(rider: Rider) -> bool:
    return bool(rider.damage or rider.steps or rider.pierces or rider.damage_advantage or rider.deals_maximum)


def _defends(rider: Rider) -> bool:
    armored = rider.armor or rider.no_worn_armor or rider.no_gear or rider.armor_stops_piercing
    return bool(armored or rider.halves or rider.doubles or rider.reduces or rider.absorbs)


def _needs_dice(rider: Rider) -> bool:
    """Says whether all that a rider does is to change damage dice, so that it is wasted on a plain number."""
    on_dice = rider.steps or rider.damage_advantage or rider.deals_maximum or rider.foe_advantage or rider.foe_minimum
    return bool(on_dice) and not (rider.damage or rider.pierces or _defends(rider))


def _touches(rider: Rider, move: str, rolled: bool) -> bool:
    moves = {move, *_SIDES} if move == "trade_blows" else {move}
    if rider.on:
        return not moves.isdisjoint(rider.on)
    if rider.at is Stage.HIT:
        return TAKING_DAMAGE in moves
    if rider.at is not Stage.ALWAYS:
        # Anyone's reroll can change damage that the character rolls, but only their own a roll against them.
        rerolls = move == DEALING_DAMAGE or (move == TAKING_DAMAGE and rider.whose is not Whose.ALLY)
        return rolled or (rider.rerolls_die and rerolls)
    against = _defends(rider) or rider.foe_advantage or rider.foe_minimum or rider.no_foe_maximum
    on_damage = (TAKING_DAMAGE in moves and against) or (DEALING_DAMAGE in moves and _strikes(rider))
    return bool(on_damage or (rolled and rider.ignores))


def _is_free(offer: Offered) -> bool:
    rider = offer.rider
    return not (rider.cost or rider.effects or rider.limit or rider.ask or offer.held)


def _held_offers(hero_rules: HeroRules) -> Iterator[Offered]:
    """Lists the riders that a character holds, and those that come with them."""
    # Of two alike, the first has the plain key, so their order must not depend on their places in the list.
    for held in sorted(hero_rules.hero.holds, key=lambda held: held.entry_id):
        if found := held_rider(hero_rules, held):
            move, rider = found
            beside = (other for other in move.rule.riders if other.with_held == rider.id)
            yield from (Offered(hero_rules.hero, move, each, held) for each in (rider, *beside))


class Riders:
    """The riders of one Move as it is played. `roll` gathers its facts as they become known."""

    def __init__(self, draft: Draft, who: int, move: str, *, rolled: bool = True, ally: int | None = None) -> None:
        self.draft, self.who, self._move, self._rolled = draft, who, move, rolled
        self.roll = RollFacts(move=(move,), ally=ally)
        first = list(self.offered(Stage.ALWAYS, Stage.ROLL, Stage.TIER, Stage.DICE))
        self._automatic = [offer for offer in first if not offer.rider.ask]
        self._optional = [offer for offer in first if offer.rider.ask and offer.rider.at is not Stage.DICE]
        self.taken = list(self._automatic)
        self._declined: set[str] = set()
        self.replaced: dict[str, Offered] = {}
        ticked = tuple(dict.fromkeys(offer.key for offer in self._automatic))
        options = self._options(self._automatic)
        self.applies = PickMany("applies", msg("From your Moves"), ticked, options=options, hidden=not options)
        self.use = self.question("use", self._optional, "" if options else msg("From your Moves"))

    def offered(self, *stages: Stage) -> Iterator[Offered]:
        found: dict[tuple[str, str], set[str]] = {}
        present = list(holders(self.draft, self.who, self.roll))
        present_ids = {hero_rules.hero.id for hero_rules, _, _ in present}
        for hero_rules, roll, excluded in (*present, *absent_holders(self.draft, self.who, self.roll)):
            hero, own = hero_rules.hero, hero_rules.hero.id == self.who
            riders = (Offered(hero, k, r) for k in hero_rules.moves.values() for r in k.rule.riders if not r.held)
            for offer in (*riders, *_held_offers(hero_rules)) if own else riders:
                rider = offer.rider
                if (
                    rider.at in stages
                    and (offer.held or (rider.whose is not excluded and not rider.with_held))
                    and (hero.id in present_ids or rider.passive)
                    and _touches(rider, self._move, self._rolled)
                    and hero_rules.is_open(offer.move, rider, roll)
                    and (own or rider.at is not Stage.HIT or self.counts(offer))
                ):
                    # The same automatic rider doesn't stack, but each ally may be asked for theirs.
                    # One that is held against another target is offered beside it.
                    target = offer.held.about if offer.held else ""
                    targets = found.setdefault((offer.key, rider.id), set())
                    if not targets:
                        yield offer
                    elif target not in targets or (rider.ask and not own):
                        yield offer._replace(twin=True)
                    targets.add(target)

    def option(self, offer: Offered) -> Option[str]:
        title, whole = offer.move.title, offer.key == offer.move.rule.id
        owner = None if offer.holder.id == self.who else offer.holder.name
        label = offer.move.say(offer.rider.text) or title
        price = cost_text(HeroRules(self.draft.campaign, offer.holder), offer.move, offer.rider)
        detail = dotted(owner, None if label == title else title, offer.held.about if offer.held else None, price)
        return Option(offer.key, title, "", owner or "") if whole else Option(offer.key, label, aside=detail)

    def _options(self, riders: Sequence[Offered]) -> tuple[Option[str], ...]:
        return tuple({offer.key: self.option(offer) for offer in riders}.values())

    def question(self, key: str, riders: Sequence[Offered], prompt: Text = "", who: int = NOBODY) -> PickMany[str]:
        return PickMany(key, prompt, (), who, options=self._options(riders), look=Look.TICKS, hidden=not riders)

    def context(self, offer: Offered) -> EffectContext:
        """The rider's Move, with the facts as its holder sees them."""
        roll = copy(self.roll) if offer.holder.id == self.who else self.roll | RollFacts(ally=self.who)
        return EffectContext(draft=self.draft, who=offer.holder.id, move=offer.move, roll=roll)

    def counts(self, offer: Offered) -> bool:
        return self._is_on_target(offer) and (not offer.rider.only or self.context(offer).holds(offer.rider.only))

    def _is_on_target(self, offer: Offered) -> bool:
        """Says whether a rider that is held against a foe meets that foe. If the Move names none, it does."""
        held, foe = offer.held, self.roll.foe
        if not (held and held.about) or foe is None:
            return True
        if not foe:
            return offer.rider.ask or not held.foe
        # A foe who has left and come back may have a new id. A player who is asked judges a written name.
        is_named = fold(self.draft.campaign.name_of(foe)) == fold(held.about)
        return foe == held.foe or is_named or (offer.rider.ask and not held.foe)

    def aim_at(self, foe: int) -> None:
        """Names the foe that the Move is against. What is held against that foe then applies without a tick."""
        self.roll.foe = foe
        bound = (offer for offer in self._optional if foe and offer.held and offer.held.foe and not offer.rider.cost)
        self.taken += [offer for offer in bound if offer not in self.taken and self._is_on_target(offer)]

    def choose(self, answers: Answers) -> None:
        """Takes the riders that were ticked on the page. Nothing is paid yet."""
        self.taken = [offer for offer in self._automatic if offer.key in answers[self.applies]]
        self.taken += [offer for offer in self._optional if offer.key in answers[self.use]]
        self._declined = {offer.key for offer in self._automatic} - set(answers[self.applies])
        for group in dict.fromkeys(offer.rider.one_of for offer in self.taken if offer.rider.one_of):
            labels = [self.option(offer).label for offer in self.taken if offer.rider.one_of == group]
            if len(labels) > 1:
                raise Refusal(msg("Tick only one of these: {names}.", names=join(labels, "; ")), Code.BAD_ANSWER)

    def pay_costs(self) -> Move:
        """Pay for the riders that were taken, now that the roll is known. One that was asked for in vain is refused."""
        for offer in list(self.taken):
            if not names_in(offer.rider.only) & _LATE_FACTS and not self.counts(offer):
                if offer.rider.ask:
                    name = self.option(offer).label
                    raise Refusal(msg("“{name}” doesn't apply to this roll.", name=name), Code.BAD_ANSWER)
                if offer.rider.at is not Stage.TIER:
                    self.taken.remove(offer)
        for offer in self.taken:
            if offer.rider.at in _BEFORE_DAMAGE and not self._waits_for_damage(offer):
                yield from self.spend(offer)

    def _waits_for_damage(self, offer: Offered) -> bool:
        """Says whether a rider applies itself to damage as such, and so is paid for only when damage comes."""
        rider = offer.rider
        as_such = rider.on and (self._move in _SIDES or self._move not in rider.on)
        return bool(as_such) and rider.at in _BEFORE_DAMAGE and not rider.ask

    def for_damage(self, facts: RollFacts) -> "Riders":
        """Copies the riders for one side of the damage. Ruling: damage follows the sheet as it stands by then."""
        riders = copy(self)
        riders.roll = self.roll | facts

        def follows_sheet(offer: Offered) -> bool:
            return offer.rider.at in _BEFORE_DAMAGE and (_is_free(offer) or self._waits_for_damage(offer))

        riders.taken = [offer for offer in self.taken if not follows_sheet(offer)]
        riders.taken += (o for o in riders.offered(*_BEFORE_DAMAGE) if follows_sheet(o) and o.key not in self._declined)
        return riders

    def optional_for_damage(self, has_dice: bool) -> list[Offered]:
        """Lists the riders that the player may choose for damage which comes with no Trade Blows."""
        left = (offer for offer in self._optional if offer not in self.taken and self.counts(offer))
        return [offer for offer in left if has_dice or not _needs_dice(offer.rider)]

    def pay_for_damage(self, side: str, has_dice: bool, *, free_only: bool = False) -> Move:
        """Pays for the riders that waited for this side of the damage, and drops those that would be wasted."""
        for offer in [offer for offer in self.taken if self._waits_for_damage(offer) and not _is_free(offer)]:
            counts = names_in(offer.rider.only) & {"maximum", "damage", "took_maximum"} or self.counts(offer)
            useful = side in offer.rider.on and counts and (has_dice or not _needs_dice(offer.rider))
            payable = hero_rules_of(self.draft, offer.holder.id).can_pay(offer.move, offer.rider.cost, self.roll)
            if useful and payable and not free_only:
                yield from self.spend(offer)
            else:
                self.taken.remove(offer)

    def spend(self, offer: Offered) -> Move:
        """Pays a rider's cost, uses it up, and carries out its effects."""
        draft, who, rider = self.draft, offer.holder.id, offer.rider
        if _is_free(offer):
            return
        context, hero_rules = self.context(offer), hero_rules_of(draft, who)
        if not hero_rules.can_pay(offer.move, rider.cost, context.roll):
            raise Refusal(msg("“{name}” can't be paid for.", name=self.option(offer).label), Code.BAD_ANSWER)
        if rider.ask and rider.at is not Stage.TIER:
            tell_part(draft, who, offer.move.library_move, rider.id, tone=Tone.MUTED)
        count_use(draft, who, offer.move, rider)
        if not rider.lasts and (place := place_of(offer.held, hero_rules.hero.holds)):
            draft.remove_entry(who, "holds", place - 1)
        yield from carry_out(context, (*rider.cost, *rider.effects))

    def take(self, riders: Sequence[Offered], keys: Sequence[str]) -> Move:
        for offer in riders:
            if offer.key in keys:
                self.taken.append(offer)
                yield from self.spend(offer)

    def in_force(self) -> list[Offered]:
        """The riders that were taken and that count, as the facts stand now."""
        return [offer for offer in self.taken if self.counts(offer)]

    def as_thrown(self) -> "Riders":
        """The same riders, reading the sheets as they were when the dice last fell."""
        riders = copy(self)
        riders.draft = Draft(self.draft.at_throw)
        return riders

    def amounts(self, offers: Sequence[Offered], field: Callable[[Rider], str]) -> list[tuple[Offered, int]]:
        """Works out one field of each rider, and leaves out those where it is empty or comes to 0."""
        amounts = ((offer, self.context(offer).number(text)) for offer in offers if (text := field(offer.rider)))
        return [(offer, amount) for offer, amount in amounts if amount]

    def on_the_tier(self) -> Move:
        """Applies the riders that wait for the roll's tier."""
        for offer in self.taken:
            if offer.rider.at is Stage.TIER and self.counts(offer):
                if offer.rider.text:
                    tell_part(self.draft, offer.holder.id, offer.move.library_move, offer.rider.id)
                yield from self.spend(offer)

    def replace_option(self, key: str, move: KnownMove, rider: Rider) -> None:
        """Puts a rider in place of one of the Move's own options, which is closed if it can't be paid for."""
        self.replaced[key] = Offered(get_hero(self.draft, self.who), move, rider)

    def extra_options(self) -> dict[str, Offered]:
        hero_rules = hero_rules_of(self.draft, self.who)
        own = {key: offer for key, offer in self.replaced.items() if hero_rules.is_open(offer.move, offer.rider)}
        return own | {offer.key: offer for offer in self.offered(Stage.PICK) if self.counts(offer)}

    def take_option(self, offer: Offered) -> Move:
        self.taken.append(offer)
        if not offer.rider.ask:
            tell_part(self.draft, offer.holder.id, offer.move.library_move, offer.rider.id)
        yield from self.spend(offer)
