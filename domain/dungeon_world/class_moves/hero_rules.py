"""What a character's Moves make of their sheet: which Moves they have, and what each expression comes to."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.dungeon_world.class_moves.expressions import dice_text, evaluate, is_dice
from wyrdbook.domain.dungeon_world.class_moves.instructions import Instruction, Target, Verb, instruction
from wyrdbook.domain.dungeon_world.class_moves.library import Library, LibraryMove, library_with
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import NO_ROLL, RollFacts
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import (
    Choice,
    ClassMove,
    Moment,
    Pool,
    Rider,
    Stage,
    Stance,
    TickList,
    Use,
    Whose,
)
from wyrdbook.domain.dungeon_world.hero import ClassMoves, EdgeKind, Held, Hero, Shield, WeaponTrait
from wyrdbook.domain.dungeon_world.heroes import why_cannot_act
from wyrdbook.domain.dungeon_world.move_text import own_key
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH, Condition, Mark, Stat, is_aristocratic

DEITY_DEPTH = "depth"
"""Stands where a pool's id does, for the Depth toward a deity."""
TIERS = {"miss": 0, "partial": 1, "full": 2}
_TRAIT_MOVES = {WeaponTrait.HOLY: "holy", WeaponTrait.VICIOUS: "vicious_weapon"}
"""The Moves that come with a weapon's traits."""
_STATS = {stat.name: stat for stat in Stat}
_CONDITIONS = {condition.value: condition for condition in Condition}


class KnownMove(NamedTuple):
    """A Move as one character has it."""

    library_move: LibraryMove
    had: bool = False
    """They had the Move that it grants already."""
    partners: tuple[int, ...] = ()
    """Those with whom they have a Bond that gives it."""

    @property
    def rule(self) -> ClassMove:
        return self.library_move.rule

    @property
    def title(self) -> Text:
        return self.library_move.title

    def say(self, text: str) -> Text:
        return self.library_move.say(text)

    def partners_in(self, roll: RollFacts) -> tuple[int, ...]:
        """The partner whom the roll is about, or all the partners if it is about none of them."""
        return (roll.ally,) if roll.ally and roll.ally in self.partners else self.partners


def library_of(campaign: Campaign) -> Library:
    return library_with(campaign.dw2.book)


def _move_ids(library: Library, hero: Hero) -> Iterator[tuple[str, int]]:
    """The ids of a character's Moves in the order gained, each with the partner whose Bond gives it."""
    if hero.class_moves is ClassMoves.ON:
        if hero.hero_class in library.classes:
            yield library.classes[hero.hero_class].move.id, NOBODY
        for taken in hero.advancements:
            yield library.paths[taken.path].moves[0].id if taken.path in library.paths else taken.move, NOBODY
    yield from ((key, NOBODY) for key in (*hero.extra_moves, *hero.borrowed))
    yield from ((key, bond.toward) for bond in hero.bonds for key in bond.moves)
    things = (*(item.kind for item in hero.items), *(weapon.kind for weapon in hero.weapons))
    of_traits = (key for trait, key in _TRAIT_MOVES.items() if any(trait in arm.traits for arm in hero.weapons))
    yield from ((key, NOBODY) for key in (hero.struggle.kind if hero.struggle else "", *things, *of_traits))
    yield from ((key, NOBODY) for key in _still_at_work(library, hero))


def _still_at_work(library: Library, hero: Hero) -> Iterator[str]:
    """Lists the used-up items whose effect goes on, so that throwing away an empty flask doesn't end it."""
    for key, state in (*hero.counts.items(), *hero.ticks.items()):
        if state and (owner := library.owners_of_parts.get(key)) and owner.rule.id in library.consumables:
            is_pool = any(pool.id == key for pool in owner.rule.pools)
            if not is_pool or any(held.move == owner.rule.id for held in hero.holds):
                yield owner.rule.id


def known_moves(campaign: Campaign, hero: Hero) -> dict[str, KnownMove]:
    """All the Moves with mechanics that a character has, by id, in the order in which they were gained."""
    moves: dict[str, KnownMove] = {}
    library = library_of(campaign)
    for key, partner in _move_ids(library, hero):
        if key in library.rules and key not in moves:
            granted = library.rules[key].rule.grants
            had = granted in moves
            if granted in library.rules and not had:
                moves[granted] = KnownMove(library.rules[granted])
            moves[key] = KnownMove(library.rules[key], had)
        if partner and key in moves and partner not in moves[key].partners:
            moves[key] = moves[key]._replace(partners=(*moves[key].partners, partner))
    for move in moves_of(campaign, hero):
        if move.mechanics:
            rule = ClassMove(id=own_key(move.name), name=move.name, **asdict(move.mechanics))
            moves[rule.id] = KnownMove(LibraryMove(rule, built_in=False))
    return moves


def limit_key(move: KnownMove, part: Use | Rider) -> str:
    return f"{move.rule.id}.{part.id}"


_CHOSEN_MOMENTS = (Moment.SHEET, Moment.APPROACH, Moment.MARKING, Moment.DOWNTIME)
_MOMENTS_OF_A_FIGHT = (Moment.FIGHT_BEGINS, Moment.DAMAGED, Moment.BLOODIED)


def is_an_act(part: Use | Rider) -> bool:
    """Says whether a part is something that a character chooses to do, which those who can't act may not.

    Ruling: a tick that costs nothing and only states a circumstance, such as the kind of damage, is a passive benefit.
    """
    if part.passive:
        return False
    priced = bool(part.cost or part.limit)
    if isinstance(part, Use):
        return (part.at in _CHOSEN_MOMENTS and not part.required) or (
            part.at in _MOMENTS_OF_A_FIGHT and part.ask and priced
        )
    return not part.held and (part.at is Stage.PICK or (part.ask and (priced or bool(part.effects) or part.cancels)))


class HeroRules:
    """Evaluates one character's Moves in one state of the campaign. `roll` is the Move being played."""

    def __init__(self, campaign: Campaign, hero: Hero) -> None:
        self.campaign, self.hero = campaign, hero
        self.moves = known_moves(campaign, hero)
        self._stats: dict[Stat, int] | None = None
        self._ticks: dict[str, tuple[str, ...]] = {}

    @cached_property
    def counters(self) -> dict[str, tuple[KnownMove, Pool | Stance]]:
        return {part.id: (move, part) for move in self.moves.values() for part in move.rule.counters}

    @cached_property
    def lists(self) -> dict[str, tuple[KnownMove, TickList]]:
        return {tick_list.id: (move, tick_list) for move in self.moves.values() for tick_list in move.rule.lists}

    @cached_property
    def passives(self) -> list[tuple[KnownMove, Rider]]:
        """The riders that are in force whatever the roll."""
        riders = ((move, rider) for move in self.moves.values() for rider in move.rule.riders)
        always = (pair for pair in riders if pair[1].at is Stage.ALWAYS and pair[1].whose is not Whose.ALLY)
        return [(k, r) for k, r in always if not (r.ask or r.held or r.only or r.on) and self.holds(r.when, k)]

    @property
    def stats(self) -> dict[Stat, int]:
        if self._stats is None:
            self._stats = dict(self.hero.stats)
            for move in self.moves.values():
                for rider in move.rule.riders:
                    if rider.sets and self.holds(rider.when, move):
                        self._stats |= rider.sets
                        self._ticks.clear()
        return self._stats

    def number(self, expression: str, move: KnownMove | None = None, roll: RollFacts = NO_ROLL) -> int:
        return evaluate(expression, lambda name: self.value(name, move, roll)) if expression else 0

    def holds(self, expression: str, move: KnownMove | None = None, roll: RollFacts = NO_ROLL) -> bool:
        return not expression or bool(self.number(expression, move, roll))

    def dice(self, amount: str, move: KnownMove | None = None, roll: RollFacts = NO_ROLL) -> str:
        return dice_text(amount, lambda name: self.value(name, move, roll))

    def value(self, name: str, move: KnownMove | None = None, roll: RollFacts = NO_ROLL) -> int:
        """What a name in an expression comes to. One that means nothing to this character comes to 0."""
        if (fact := roll.value(name)) is not None:
            return fact
        group, _, key = name.partition(".")
        if group == "names" and key:
            named = self.hero.writings.get(key, "").casefold()
            return int(bool(roll.ally) and named == self.campaign.name_of(roll.ally or NOBODY).casefold())
        if key:
            return int(self._member(group, key, move))
        if name in _STATS:
            return self.stats[_STATS[name]]
        if name in _CONDITIONS:
            return int(self.hero.conditions.get(_CONDITIONS[name], Mark.CLEAR) is not Mark.CLEAR)
        if name in self.counters or name == DEITY_DEPTH:
            return self.count(name)
        if name == "bond_depth":
            return max(map(self.hero.depth_toward, move.partners_in(roll) if move else ()), default=0)
        if name in ("partner_dead", "partner_lives"):
            lives = [self._is_alive(partner) for partner in (move.partners if move else ())]
            return int(not all(lives) if name == "partner_dead" else any(lives) or not lives)
        if name == "partner_aids":
            return int(any(who in (roll.helpers or ()) for who in (move.partners if move else ()) if who))
        if name == "partner":
            return int(move is not None and roll.ally in move.partners)
        return TIERS[name] if name in TIERS else int(SHEET_FACTS[name](self)) if name in SHEET_FACTS else 0

    def _is_alive(self, who: int) -> bool:
        return who not in self.campaign.characters or self.campaign.characters[who].alive

    def _member(self, group: str, key: str, move: KnownMove | None) -> int | bool:
        hero = self.hero
        match group:
            case "has":
                return key in self.moves
            case "had":
                return key in self.moves and self.moves[key].had
            case "plays":
                return hero.hero_class == key
            case "moves_of":
                return sum(move.library_move.family == key for move in self.moves.values())
            case "locked":
                return hero.conditions.get(_CONDITIONS.get(key, Condition.SIXTH)) is Mark.LOCKED
            case "count":
                return len(self.ticked(key))
            case "unticked":
                return len(self.entries(key)) - len(self.ticked(key)) if key in self.lists else 0
            case "counted":
                return self.counted(key, self.ticked(key))
            case "carries":
                return any(key in weapon.traits for weapon in hero.weapons)
            case "owns":
                return any(item.kind == key for item in hero.items)
            case "uses":
                return sum(item.uses for item in hero.items if item.kind == key)
            case "held":
                return sum(held.part == key for held in hero.holds)
            case "written":
                return bool(hero.writings.get(key))
            case "spent":
                return any(name in hero.spent for name in self.limit_keys(key, move))
        return key in self.ticked(group)

    def limit_keys(self, part_id: str, asking: KnownMove | None) -> list[str]:
        """Finds the limited parts with an id: that of the Move which asks, or else those of the character's others."""
        for moves in ([asking] if asking else [], self.moves.values()):
            if keys := [limit_key(m, part) for m in moves for part in m.rule.limited_parts if part.id == part_id]:
                return keys
        return []

    def bounds(self, key: str) -> tuple[int, int]:
        move, part = self.counters.get(key, (None, None))
        if isinstance(part, Pool):
            return part.least, max(self.number(part.cap, move), part.least)
        return 0, MAX_DEPTH if key == DEITY_DEPTH else int(part is not None)

    def count(self, key: str) -> int:
        """What a pool holds; 1 for a stance that is on."""
        if key == DEITY_DEPTH:
            return next((tie.depth for tie in self.hero.relationships if tie.deity), 0)
        move, part = self.counters.get(key, (None, None))
        stored = self.hero.counts.get(key)
        value = self.number(part.start, move) if stored is None and isinstance(part, Pool) else stored or 0
        least, most = self.bounds(key) if value else (0, 0)
        return min(max(value, least), most)

    def entries(self, key: str) -> list[Choice]:
        """The entries of a list that this character can tick."""
        move, tick_list = self.lists[key]
        entries = tick_list.entries if self.holds(tick_list.when, move) else ()
        return [entry for entry in entries if self.holds(entry.when, move)]

    def barred(self, key: str) -> set[str]:
        """The entries of a list that other ticks rule out now."""
        move = self.lists[key][0]
        return {entry.id for entry in self.entries(key) if entry.unless and self.holds(entry.unless, move)}

    def counted(self, key: str, ids: Iterable[str]) -> int:
        """How many of these entries count toward the list's number."""
        return len(set(ids) - self._free(self.entries(key) if key in self.lists else ()))

    def _free(self, entries: Iterable[Choice]) -> set[str]:
        return {entry.id for entry in entries if entry.free and self.holds(entry.free)}

    def room(self, key: str) -> int:
        move, tick_list = self.lists[key]
        return max(self.number(tick_list.count, move), 0)

    def topped_up(self, key: str, ids: Iterable[str], without: Container[str] = ()) -> tuple[str, ...]:
        """These ticks, with the list's first other entries added as far as it has room."""
        chosen, room = [one for one in ids if one not in without], self.room(key)
        entries = [entry for entry in self.entries(key) if entry.id not in without]
        free = self._free(entries)
        for entry in entries:
            if entry.id not in chosen and len({*chosen, entry.id} - free) <= room:
                chosen.append(entry.id)
        return tuple(chosen)

    def ticked(self, key: str) -> tuple[str, ...]:
        if key not in self._ticks:
            self._ticks[key] = self._work_out_ticks(key)
        return self._ticks[key]

    def _work_out_ticks(self, key: str) -> tuple[str, ...]:
        if (stored := self.hero.ticks.get(key)) is None:
            return self.topped_up(key, ()) if key in self.lists and self.lists[key][1].filled else ()
        return tuple(entry.id for entry in self.entries(key) if entry.id in stored) if key in self.lists else ()

    def uses_left(self, move: KnownMove, part: Use | Rider) -> int:
        return self.number(part.times, move) - self.hero.spent.get(limit_key(move, part), 0) if part.limit else 1

    def can_pay(self, move: KnownMove, cost: Iterable[str], roll: RollFacts = NO_ROLL) -> bool:
        """Whether a cost can be paid. Ruling: it is paid in full or not at all, and a Condition always can be."""
        own = (payment for payment in map(instruction, cost) if payment.target is Target.SELF)
        due = (payment for payment in own if not is_dice(payment.amount) and self.holds(payment.when, move, roll))
        return all(self.number(payment.amount, move, roll) <= self._most_payable(payment) for payment in due)

    def _most_payable(self, payment: Instruction) -> float:
        match payment.verb:
            case Verb.SPEND:
                return self.count(payment.key) - self.bounds(payment.key)[0]
            case Verb.GAIN:
                return self.bounds(payment.key)[1] - self.count(payment.key)
            case Verb.USE:
                return self.value(f"uses.{payment.key}")
            case Verb.UNTICK:
                return self.value(payment.key if "." in payment.key else f"count.{payment.key}")
            case Verb.PAY:
                return inf if is_aristocratic(self.hero.treasure) else self.hero.treasure
        return inf

    def why_barred(self, part: Use | Rider, roll: RollFacts = NO_ROLL) -> Text:
        """Says why the character is in no state to use a part. The Helpless may use anything on their Face Death."""
        faces_death = roll.move == ("face_death",) and roll.ally is None
        return why_cannot_act(self.hero) if is_an_act(part) and not faces_death else ""

    def is_open(self, move: KnownMove, part: Use | Rider, roll: RollFacts = NO_ROLL) -> bool:
        """Says whether a part can be used now: the character may act, it applies, is not used up and is affordable."""
        offered = self.holds(part.when, move, roll) and self.uses_left(move, part) > 0
        return offered and not self.why_barred(part, roll) and self.can_pay(move, part.cost, roll)

    def armor_with(self, added: Iterable[tuple[Rider, int]]) -> int:
        """Worn armor, the sheet's own bonus, and what each of these riders adds."""
        hero, riders = self.hero, list(added)
        idle = any(rider.no_worn_armor or rider.no_gear for rider, _ in riders)
        worn = 0 if idle or self.stats[Stat.STR] < hero.suit_needs else hero.armor
        return worn + hero.armor_bonus + sum(max(amount, 0) for _, amount in riders)

    @cached_property
    def armor(self) -> int:
        return self.armor_with((rider, self.number(rider.armor, move)) for move, rider in self.passives)

    @cached_property
    def shown_hero(self) -> Hero:
        """The character with the stats that their Moves set."""
        return self.hero if self.stats == self.hero.stats else replace(self.hero, stats=self.stats)

    @cached_property
    def ignored(self) -> set[Condition]:
        return {condition for _, rider in self.passives for condition in rider.ignores}

    def hindering(self, stat: Stat) -> list[Condition]:
        return [condition for condition in self.hero.conditions_on(stat) if condition not in self.ignored]

    def name_of(self, key: str) -> Text:
        move, part = self.counters[key]
        return move.say(part.name or move.rule.name)


SHEET_FACTS: dict[str, "Callable[[HeroRules], int | bool]"] = {
    "hp": lambda rules: rules.hero.hp,
    "max_hp": lambda rules: rules.hero.max_hp,
    "level": lambda rules: rules.hero.level,
    "treasure": lambda rules: rules.hero.treasure,
    "bloodied": lambda rules: rules.hero.bloodied,
    "helpless": lambda rules: rules.hero.status is Status.HELPLESS,
    "worn_armor": lambda rules: rules.hero.armor,
    "shield_spent": lambda rules: rules.hero.shield is Shield.SPENT,
    "marked": lambda rules: len(rules.hero.conditions_that_are(Mark.MARKED)),
    "unmarked": lambda rules: len(rules.hero.conditions_that_are(Mark.CLEAR)),
    "helped": lambda rules: any(edge.kind is EdgeKind.AID and not edge.damage for edge in rules.hero.edges),
    "allies": lambda rules: len(rules.hero.allies),
    "fighting": lambda rules: rules.campaign.dw2.fighting,
    "rituals": lambda rules: sum(r.under_way and r.caster == rules.hero.id for r in rules.campaign.dw2.rituals),
}


def held_rider(hero_rules: HeroRules, held: Held) -> tuple[KnownMove, Rider] | None:
    """Finds the rider behind something that is held, or None if its Move no longer exists."""
    library_move = library_of(hero_rules.campaign).rules.get(held.move)
    move = hero_rules.moves.get(held.move) or (library_move and KnownMove(library_move))
    return next(((move, rider) for rider in move.rule.riders if rider.id == held.part), None) if move else None
