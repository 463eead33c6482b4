"""The one path by which damage is dealt, whoever deals it and whatever Move it comes from.

Ruling on the order: the die's size and added dice, the roll or its minimum or maximum, flat bonuses, and then the
target's defences (taking.py).
"""

from collections.abc import Sequence
from copy import copy
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit, dice_names
from wyrdbook.domain.core.messages import Text, dotted, join, msg, number, spaced
from wyrdbook.domain.core.overruling import Dealt
from wyrdbook.domain.core.questions import Asking, Move, Page, Roll, ask, throw
from wyrdbook.domain.core.rolls import DiceRolled, Factor, labels, record_roll, sign_of, total_of
from wyrdbook.domain.dice.formula import Formula, Thrown, Total
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.after_the_dice import change_dice, late_maximum
from wyrdbook.domain.dungeon_world.class_moves.changes import Blow
from wyrdbook.domain.dungeon_world.class_moves.riders import DEALING_DAMAGE, TAKING_DAMAGE, Riders
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.damage.taking import Cause, take_hit
from wyrdbook.domain.dungeon_world.hero import Hero, Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.sayings import ADDS_DAMAGE, DEALS, ON_PAPER
from wyrdbook.domain.dungeon_world.terms import stepped
from wyrdbook.domain.shared.foes import find_foe, hurt_foe, is_foe
from wyrdbook.domain.shared.harm import DAMAGE, can_be_harmed

_COUNTS: dict[int, Text] = {0: "", 1: msg("the higher counts"), -1: msg("the lower counts")}


class Damage(Struct, frozen=True, kw_only=True):
    """Damage that is about to be rolled. One roll serves for all of its targets."""

    source: int = NOBODY
    """The character or foe who deals it, if the campaign knows them."""
    from_foe: bool = False
    targets: tuple[int, ...]
    """NOBODY stands for someone who is not in the campaign."""
    weapons: tuple[Weapon, ...] = ()
    """One weapon, or two light ones, of which the higher counts."""
    dice: tuple[str, ...] = ()
    """Dice or numbers. They are added to the weapon's damage, if there is a weapon."""
    piercing: bool = False
    edge: int = 0
    """Sources of advantage less sources of disadvantage."""
    set_to: Literal["minimum", "maximum", ""] = ""
    cause: Cause = Cause.ATTACK
    purpose: Factor = Factor(saying=DAMAGE)


def weapon_facts(hero: Hero, weapon: Weapon) -> tuple[str, ...]:
    """Lists the words that follow `weapon.` in an expression and are true of this weapon."""
    return ("any", weapon.kind, *weapon.traits, *(["ordinary"] if weapon in hero.weapons else []))


def deal_damage(
    draft: Draft, *damages: Damage, title: Text, key: str = "dice", move: Riders | None = None
) -> Asking[list[int]]:
    """Rolls damage and applies it, and returns what each came to before armor.

    Several damages, such as the two sides of Trade Blows, are thrown together and land in order. `move` holds the
    riders of the Move that they come from, if its player has already chosen among them. Scripts give the dice as `key`.
    """
    rolls = [_DamageRoll(draft, damage) for damage in damages]
    for roll in rolls:
        yield from roll.prepare(move)
    yield from _throw(draft, rolls, title, key, move)
    for roll in rolls:
        yield from roll.add_up()
        draft.health.dealt += roll.dealt()
    draft.last_button = msg("Apply the damage")
    for roll in rolls:
        yield from roll.land()
    for roll in rolls:
        yield from roll.follow_up()
    return [max(roll.amounts.values(), default=0) for roll in rolls]


def _is_hero(draft: Draft, who: int) -> bool:
    return isinstance(hero := draft.campaign.characters.get(who), Hero) and hero.alive


def _sources(amount: int, bonuses: Sequence[tuple[Text, int]]) -> Text:
    """Words an amount as its dice and its bonuses, if it has any."""
    added = (spaced("−" if by < 0 else "+", number(abs(by)), join(["(", name, ")"], "")) for name, by in bonuses)
    return spaced(number(amount - sum(by for _, by in bonuses)), *added) if bonuses else ""


def _throw(draft: Draft, rolls: Sequence["_DamageRoll"], title: Text, key: str, move: Riders | None) -> Move:
    """Throws all the dice at once, and lets Moves reroll some of them."""
    handfuls = [(roll, request) for roll in rolls for request in roll.requests()]
    name = "damage" if move else f"damage {sum(isinstance(event, DiceRolled) for event in draft.events)}"
    thrown = yield from throw(title, *(request.roll for _, request in handfuls), name=name, key=key)
    for (roll, request), own in zip(handfuls, thrown, strict=True):
        roll.record(request.dice, own)
    known = [(request, own) for (_, request), own in zip(handfuls, thrown, strict=True) if not isinstance(own, Total)]
    sides = tuple(sides for request, _ in known for sides in request.dice.sides)
    faces = tuple(face for _, own in known for face in own)
    for riders in [move] if move else [riders for roll in rolls for riders in roll.involved]:
        faces = yield from change_dice(riders, sides, faces, swaps=False)
    left = iter(faces)
    for (roll, request), first in zip(handfuls, thrown, strict=True):
        if isinstance(first, Total):
            roll.faces.append(Total(first.value - request.bonus))
            continue
        roll.faces.append(fresh := tuple(next(left) for _ in first))
        if fresh != first:
            roll.record(request.dice, fresh)


class _Request(Struct, frozen=True):
    """One handful of damage dice, as the table is asked for it."""

    dice: Formula
    bonus: int
    """The flat bonuses that are added after the dice, and that a total therefore has in it already."""
    roll: Roll


class _DamageRoll:
    """One Damage as it is worked out. Ruling: no bonus of a character's raises damage to that character."""

    def __init__(self, draft: Draft, damage: Damage) -> None:
        self.draft, self.damage = draft, damage
        self.others = [target for target in damage.targets if target != damage.source or not target]
        self.dealer: Riders | None = None
        self.takers: dict[int, Riders] = {}
        self.plain = self.formulas = self._formulas(0, ())
        self.edges: dict[int, int] = {}
        self.fixed: dict[int, int] = {}
        """What the dice count as, for each target for whom they are set to their minimum or maximum."""
        self.faces: list[Thrown] = []
        """How each handful fell. A total is kept less the flat bonuses that were in it."""
        self.told: set[int] = set()
        """The targets whose damage the table gave as a total."""
        self.amounts: dict[int, int] = {}
        self.bonuses: dict[int, list[tuple[Text, int]]] = {}
        """The flat bonuses in each target's amount, with their Moves' names. A total that the table gave has none."""
        self.landed: dict[int, int] = {}
        """What reached each target: the amount, or the table's number if it overruled that."""
        self.at_maximum: dict[int, bool] = {}

    def _formulas(self, steps: int, added: Sequence[str]) -> list[Formula]:
        damage, names = self.damage, dice_names(self.draft.campaign, self.damage.source)
        sums = [(weapon.damage, *damage.dice) for weapon in damage.weapons] or [damage.dice]
        texts = ("+".join((stepped(first, steps), *rest, *added)) for first, *rest in sums)
        return [parse(text.replace("+-", "-"), names) for text in texts]

    @property
    def involved(self) -> list[Riders]:
        return [*filter(None, [self.dealer]), *self.takers.values()]

    def _ready(self, who: int, side: str, facts: RollFacts, move: Riders | None) -> Asking[Riders]:
        """Gathers one character's riders for this damage, asks about the optional ones, and pays for them."""
        chosen = move if move and move.who == who else None
        riders = (chosen or Riders(self.draft, who, side, rolled=False)).for_damage(facts)
        own_harm = side == TAKING_DAMAGE and who == self.damage.source
        free_only = own_harm or (side == DEALING_DAMAGE and self.damage.cause is Cause.ANSWER)
        has_dice = any(formula.sides for formula in self.formulas)
        if not chosen and facts.foe:
            before = len(riders.taken)
            riders.aim_at(facts.foe)
            for offer in riders.taken[before:]:
                yield from riders.spend(offer)
        if not (chosen or free_only) and (offers := riders.optional_for_damage(has_dice)):
            key = "use_dealing" if side == DEALING_DAMAGE else "use_taking"
            question = riders.question(key, offers, msg("From your Moves"), who)
            page = Page(dotted(msg("Damage"), self.draft.campaign.name_of(who)), (question,), sets_up_roll=has_dice)
            yield from riders.take(offers, (yield from ask(page))[question])
        yield from riders.pay_for_damage(side, has_dice, free_only=free_only)
        return riders

    def _target_facts(self, target: int) -> RollFacts:
        foe = find_foe(self.draft, target)[1] if is_foe(self.draft, target) else None
        return RollFacts(foe=foe.id if foe else NOBODY, foe_bloodied=bool(foe and foe.bloodied))

    def _pierces(self, target: int) -> bool:
        damage = self.damage
        if self.dealer and target in self.others:
            self.dealer.roll |= self._target_facts(target)
            if Blow(self.dealer).pierces:
                return True
        return damage.piercing or any(WeaponTrait.PIERCING in weapon.traits for weapon in damage.weapons[:1])

    def prepare(self, move: Riders | None) -> Move:
        """Works out the dice, with all that the Moves of the source and of each target do to them."""
        draft, damage, blow = self.draft, self.damage, None
        if self.others and _is_hero(draft, damage.source):
            facts, hero = self._target_facts(self.others[0]), draft.campaign.characters[damage.source]
            if damage.weapons and isinstance(hero, Hero):
                facts.weapon = weapon_facts(hero, damage.weapons[0])
                facts.weapon_entry = damage.weapons[0].entry_id
            self.dealer = yield from self._ready(damage.source, DEALING_DAMAGE, facts, move)
            blow = Blow(self.dealer)
            self.formulas = self._formulas(blow.steps, blow.added_dice)
        paired = any(WeaponTrait.PAIRED in weapon.traits for weapon in damage.weapons)
        for target in damage.targets:
            own_blow = blow if target in self.others else None
            edge = damage.edge + paired + (own_blow.edge if own_blow else 0)
            set_to = "maximum" if own_blow and own_blow.deals_maximum else damage.set_to
            if _is_hero(draft, target):
                self.takers[target] = yield from self._ready(target, TAKING_DAMAGE, self._source_facts(target), move)
                against = Blow(self.takers[target])
                edge, set_to = edge + against.foe_edge, "minimum" if against.foe_minimum else set_to
                if set_to == "maximum" and against.no_foe_maximum:
                    edge, set_to = edge + 1, ""
            if set_to:
                formulas = self.formulas if target in self.others else self.plain
                self.fixed[target] = max(getattr(formula, set_to) for formula in formulas)
                self.at_maximum[target] = set_to == "maximum"
            else:
                self.edges[target] = sign_of(edge)

    def _source_facts(self, target: int) -> RollFacts:
        damage = self.damage
        foe = damage.source if is_foe(self.draft, damage.source) else None
        return RollFacts(foe=foe, from_foe=damage.from_foe, piercing=self._pierces(target))

    @property
    def _throws_plain(self) -> bool:
        """Whether the source is hit too, and needs dice of their own because a Move changed the die's size."""
        own = self.plain[0].sides
        return any(t not in self.others for t in self.edges) and self.formulas[0].sides[: len(own)] != own

    def _bonuses_ahead(self, *, maximum: bool) -> list[Factor]:
        """Lists the flat bonuses that the dice will get against their first target."""
        target = next((target for target in self.others if target in self.edges), None)
        if not self.dealer or target is None:
            return []
        dealer = copy(self.dealer)
        dealer.roll = dealer.roll | self._target_facts(target) | RollFacts(maximum=maximum)
        return [offer.factor(bonus) for offer, bonus in Blow(dealer).bonuses]

    def requests(self) -> list[_Request]:
        """Lists the dice to throw. Ruling: with advantage or disadvantage the whole damage is rolled twice."""
        times = 1 + any(self.edges.values()) if self.edges else 0
        bonuses, at_most = self._bonuses_ahead(maximum=False), total_of(self._bonuses_ahead(maximum=True))
        label = dotted(self.damage.purpose.label, self.draft.campaign.name_of(self.damage.source))

        def request(dice: Formula, added: Sequence[Factor], most: int) -> _Request:
            bonus = total_of(added)
            totals = range(dice.minimum + bonus, max(dice.maximum + max(bonus, most), 0) + 1)
            explanation = dotted(labels(added), self.which_counts)
            return _Request(dice, bonus, Roll(dice.plus(bonus), label, explanation, totals=totals))

        own = [request(dice, (), 0) for dice in self.plain * times] if self._throws_plain else []
        return [*(request(dice, bonuses, at_most) for dice in self.formulas * times), *own]

    @property
    def which_counts(self) -> Text:
        edges = set(self.edges.values())
        return _COUNTS[edges.pop() or int(len(self.formulas) > 1)] if len(edges) == 1 else ""

    def record(self, formula: Formula, faces: Thrown) -> None:
        roller = self.damage.source if _is_hero(self.draft, self.damage.source) else self.draft.actor
        record_roll(self.draft, roller, formula, faces, self.damage.purpose)

    def _rolled(self, target: int) -> int:
        formulas, faces = self.formulas if target in self.others else self.plain, self.faces
        if self._throws_plain:
            faces = faces[: len(faces) // 2] if target in self.others else faces[len(faces) // 2 :]

        def read(formula: Formula, thrown: Thrown) -> tuple[int, bool]:
            if not isinstance(thrown, Total):
                return formula.total(thrown[: len(formula.sides)]), False
            return thrown.value if target in self.others else min(thrown.value, formula.maximum), True

        swings = [
            max(read(formula, faces[start + n]) for n, formula in enumerate(formulas))
            for start in range(0, len(faces), len(formulas))
        ]
        total, told = {-1: min(swings), 0: swings[0], 1: max(swings)}[self.edges[target]]
        self.told |= {target} if told else set()
        # A plain number has no top face, so it is the maximum only when it is set to that.
        self.at_maximum[target] = any(faces) and total >= max(formula.maximum for formula in formulas)
        return total

    def add_up(self) -> Move:
        """Reads the dice for each target, and adds the source's flat bonuses."""
        self.amounts = self.fixed | {target: self._rolled(target) for target in self.edges}
        if not (dealer := self.dealer):
            return
        most = max(formula.maximum for formula in self.formulas)
        if any(self.amounts[target] < most for target in self.others) and (yield from late_maximum(dealer)):
            self.amounts |= dict.fromkeys(self.others, most)
            self.at_maximum |= dict.fromkeys(self.others, True)
            self.told.clear()
        told = set()
        for target in self.others:
            # A total is final, so a bonus for the maximum is in it already.
            maximum = self.at_maximum[target] and target not in self.told
            dealer.roll |= self._target_facts(target) | RollFacts(maximum=maximum)
            for offer, bonus in Blow(dealer.as_thrown() if any(self.faces) else dealer).bonuses:
                self.amounts[target] += bonus
                if target not in self.told:
                    self.bonuses.setdefault(target, []).append((offer.move.title, bonus))
                if (offer.key, offer.rider.id) not in told and target not in self.told:
                    told.add((offer.key, offer.rider.id))
                    tell_part(self.draft, dealer.who, offer.move.library_move, "", ADDS_DAMAGE, bonus, Tone.MUTED)
            dealer.roll |= RollFacts(maximum=self.at_maximum[target])

    def dealt(self) -> list[Dealt]:
        """Sums up what a character deals to others, once for all the targets who get the same."""
        alike: dict[tuple[int, Text, bool], list[int]] = {}
        for target in self.others if self.dealer else ():
            amount, bonuses = self.amounts[target], self.bonuses.get(target, [])
            alike.setdefault((max(amount, 0), _sources(amount, bonuses), self._pierces(target)), []).append(target)
        return [
            Dealt(self.damage.source, *blow, tuple(targets) if len(alike) > 1 else (), sums_up=(ADDS_DAMAGE, DEALS))
            for blow, targets in alike.items()
        ]

    def land(self) -> Move:
        """Applies the damage to each target, and to the helpers who share a target's consequences."""
        draft, damage, hit_already = self.draft, self.damage, set(self.damage.targets)
        self.amounts = {target: max(amount, 0) for target, amount in self.amounts.items()}
        for target in damage.targets:
            hit = Hit(self.amounts[target], self._pierces(target))
            if target in draft.campaign.companions:
                draft.tell(ON_PAPER["pierce" if hit.piercing else "damage"], other=target, number=hit.amount)
            elif is_foe(draft, target):
                self._hit_foe(target, hit)
            elif target in self.takers and can_be_harmed(draft, target):
                hit = yield from self._hit_hero(self.takers[target], hit, target, damage.cause)
                sharing = draft.sharing.get(target, ()) if damage.cause is Cause.ATTACK else ()
                for helper in (who for who in sharing if who not in hit_already and _is_hero(draft, who)):
                    hit_already.add(helper)
                    riders = Riders(draft, helper, TAKING_DAMAGE, rolled=False).for_damage(self._source_facts(target))
                    yield from riders.pay_for_damage(TAKING_DAMAGE, has_dice=False) if hit.amount else ()
                    yield from self._hit_hero(riders, hit, target, Cause.SHARED)
            elif target not in self.takers:
                draft.tell(DEALS, damage.source if self.dealer else draft.actor, number=hit.amount)

    def follow_up(self) -> Move:
        """Plays the Moves of the source that wait for them to deal damage."""
        draft, damage = self.draft, self.damage
        dealt = max((self.landed.get(target, self.amounts[target]) for target in self.others), default=0)
        if self.dealer and dealt and damage.cause is Cause.ATTACK and _is_hero(draft, damage.source):
            yield from trigger_moment(draft, damage.source, Moment.DEALT, replace(self.dealer.roll, damage=dealt))

    def _hit_hero(self, riders: Riders, hit: Hit, target: int, cause: Cause) -> Asking[Hit]:
        riders.roll.took_maximum = self.at_maximum[target]
        hit = yield from take_hit(riders, hit, cause)
        if cause is not Cause.SHARED:
            self.landed[target] = hit.amount
        return hit

    def _hit_foe(self, target: int, hit: Hit) -> None:
        hurt_foe(self.draft, target, hit)
        change = self.draft.health.changes[target, False]
        self.landed[target] = hit.amount if change.amount == change.by_rules else change.amount
