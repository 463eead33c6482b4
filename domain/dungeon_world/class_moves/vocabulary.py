"""The mechanisms from which a Move is built.

A field called `when`, `only`, `cap` or the like holds an expression (expressions.py). `cost` and `effects` hold
instructions (instructions.py). Every `text` and `name` is shown to the players.
"""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from wyrdbook.domain.dungeon_world.terms import Condition, Stat


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Period(StrEnum):
    """How long something lasts, or how often it may be used."""

    FIGHT = "fight"
    SCENE = "scene"
    CAMP = "camp"
    SESSION = "session"
    EVER = "ever"


class Moment(StrEnum):
    """When a Use is offered, or happens by itself."""

    SHEET = "sheet"
    CALLED = "called"
    GAINED = "gained"
    FIGHT_BEGINS = "fight_begins"
    DAMAGED = "damaged"
    DEALT = "dealt"
    LOST_HP = "lost_hp"

    BLOODIED = "bloodied"
    APPROACH = "approach"
    MARKING = "marking"
    MARKED = "marked"
    CLEARED = "cleared"
    DEPTH_GAINED = "depth_gained"
    LIMIT = "limit"
    OUTBURST = "outburst"
    FACE_DEATH = "face_death"
    SCENE_ENDS = "scene_ends"
    CAMP = "camp"
    CAMP_WHILE_DEAD = "camp_while_dead"
    DOWNTIME = "downtime"
    AFTER_DOWNTIME = "after_downtime"
    SESSION_BEGINS = "session_begins"
    SESSION_ENDS = "session_ends"


class Stage(StrEnum):
    """Where in another Move a Rider comes in."""

    ALWAYS = "always"
    ROLL = "roll"
    DICE = "dice"
    TIER = "tier"
    PICK = "pick"
    DAMAGE = "damage"
    HIT = "hit"


class Whose(StrEnum):
    OWN = "own"
    ALLY = "ally"
    ANYONE = "anyone"


class Pool(_Part, frozen=True, kw_only=True):
    """A counter. One with no name is not shown."""

    id: str
    name: str = ""
    cap: str = "3"
    least: int = 0
    start: str = "0"
    resets: Period | None = None
    when: str = ""


class Stance(_Part, frozen=True, kw_only=True):
    id: str
    name: str = ""
    ends: Period | None = None
    until: str = ""
    """It ends as soon as this holds."""
    when: str = ""


class Blank(_Part, frozen=True, kw_only=True):
    id: str
    name: str
    when: str = ""
    asked: bool = True
    """The player is asked to fill it in when the Move is gained."""
    shared: bool = False
    """Both partners of a Bond have the same words in it."""
    ends: Period | None = None
    until: str = ""
    """It ends as soon as this holds."""


class Choice(_Part, frozen=True, kw_only=True):
    """An entry of a list, or an option of a Use."""

    id: str
    text: str
    when: str = ""
    unless: str = ""
    """While this holds, the entry can't be ticked. Unlike `when`, it may read other lists, even on the same page."""
    free: str = ""
    """While this holds, ticking it doesn't count toward its list's number."""
    repeats: bool = False
    each_once: bool = False
    """It is repeated only for someone else."""
    cost: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()


class TickList(_Part, frozen=True, kw_only=True):
    id: str
    name: str
    entries: tuple[Choice, ...]
    count: str = "1"
    filled: bool = True
    """It starts with its first entries ticked, and is asked about when the Move is gained."""
    at_camp: str = "0"
    """While this holds, it is picked again at camp."""
    ends: Period | None = None
    until: str = ""
    """It ends as soon as this holds."""
    shared: bool = False
    """Both partners of a Bond have the same ticks."""
    split: bool = False
    """The partner in a Bond has the entries that this character doesn't tick."""
    when: str = ""


class Result(_Part, frozen=True, kw_only=True):
    text: str = ""
    effects: tuple[str, ...] = ()
    picks: str = "0"
    options: tuple[Choice, ...] = ()
    """The options to pick from. If there are none, those of the Use are offered."""
    miss: bool = False


class OwnRoll(_Part, frozen=True, kw_only=True):
    adds: str
    """A stat, or else an expression."""
    full: Result = Result()
    partial: Result = Result()
    miss: Result = Result(miss=True)
    reversed: bool = False
    """A high total is bad, so that `full` is the worst result and `miss` the best."""


class Use(_Part, frozen=True, kw_only=True):
    """Something that the character does: a cost, effects, and then perhaps a roll or a pick."""

    id: str
    text: str = ""
    at: Moment = Moment.SHEET
    whose: Whose = Whose.OWN
    when: str = ""
    ask: bool = False
    """At its moment the player is asked, and `text` is the question."""
    shared: bool = False
    """As a session ends, the partners of a Bond are asked once for both."""
    limit: Period | None = None
    times: str = "1"
    cost: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    otherwise: tuple[str, ...] = ()
    """The effects of answering no."""
    most_allies: str = ""
    roll: OwnRoll | None = None
    options: tuple[Choice, ...] = ()
    picks: str = "1"
    fewer: bool = False
    """Fewer options may be picked, down to one."""
    required: bool = False
    """While it is open in place of a mark, an ordinary mark is not offered."""
    passive: bool = False
    """It works even for a character who can't act."""
    weapon: str = ""
    """The trait that a weapon needs for it. Only such weapons `strike`."""


class Rider(_Part, frozen=True, kw_only=True):
    """A change to other Moves. One that is ALWAYS in force is a passive, and one that is `held` is kept for later."""

    id: str
    text: str = ""
    at: Stage = Stage.ROLL
    on: tuple[str, ...] = ()
    """The ids of the Moves that it changes; with none, any Move's roll."""
    whose: Whose = Whose.OWN
    when: str = ""
    """Whether it is offered, judged from the sheet."""
    only: str = ""
    """Whether it counts, judged from the roll."""
    ask: bool = False
    one_of: str = ""
    """The name of a group of riders, of which only one may be chosen for a Move."""
    passive: bool = False
    """It works even for a character who can't act, and still reaches others when that character is dead or absent."""
    held: bool = False
    lasts: Period | None = None
    """How long a held one stays. Without it, one use spends it."""
    ends: Period | None = None
    """When a held one that one use would spend is lost unused."""
    until: str = ""
    """A held one ends as soon as this holds."""
    with_held: str = ""
    """The id of a held rider of the same Move. This one is offered to whoever holds that, and spends it."""
    limit: Period | None = None
    times: str = "1"
    cost: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()

    advantage: int = 0
    bonus: str = ""
    stat: str = ""
    dice: str = ""
    ignores: tuple[Condition, ...] = ()
    mag: int = 0
    swaps_die: str = ""
    """The pool that holds the face to swap in."""
    rerolls_die: bool = False
    shift: int = 0
    picks: str = ""

    damage: str = ""
    steps: int = 0
    pierces: bool = False
    damage_advantage: int = 0
    deals_maximum: bool = False
    foe_advantage: int = 0
    foe_minimum: bool = False
    no_foe_maximum: bool = False
    """Damage to the character that would be set to its maximum is rolled with advantage instead."""
    lends_damage: bool = False
    """As a way to Aid, it adds the damage of the helper's weapon to the ally's next Trade Blows."""

    armor: str = ""
    no_worn_armor: bool = False
    no_gear: bool = False
    armor_stops_piercing: bool = False
    halves: bool = False
    doubles: bool = False
    reduces: str = ""
    """Lowers the damage taken, but not below 1."""
    absorbs: str = ""
    """Lowers the damage taken, as far as 0."""
    cancels: bool = False

    sets: dict[Stat, int] = {}
    doubles_healing: bool = False

    no_font: bool = False
    slow_to_bond: bool = False
    """Forge a Bond needs 1 more Depth from both, and their Depth can rise that far."""


class Caster(_Part, frozen=True, kw_only=True):
    """A source of magic. Its stat is the number of yeses, if it has `questions`."""

    stat: Stat | None = None
    questions: tuple[Choice, ...] = ()
    when: str = ""
    most_mag: int | None = None
    price: Choice


class Attack(_Part, frozen=True, kw_only=True):
    """A weapon that a Move gives."""

    id: str
    name: str
    damage: str
    when: str = ""
    traits: dict[str, str] = {}
    """The weapon's traits, each with the expression that turns it on."""
    tags: str = ""
    called: str = ""
    """The blank that holds its own name."""

    @property
    def kind(self) -> str:
        """The name by which riders know it. The variants of one weapon share the part of their id before `__`."""
        return self.id.partition("__")[0]


class AllyKind(_Part, frozen=True, kw_only=True):
    id: str
    name: str
    hp: int = 0
    damage: str = ""
    piercing: bool = False
    ends: Period | None = None


class Mechanics(_Part, frozen=True, kw_only=True):
    pools: tuple[Pool, ...] = ()
    stances: tuple[Stance, ...] = ()
    lists: tuple[TickList, ...] = ()
    blanks: tuple[Blank, ...] = ()
    uses: tuple[Use, ...] = ()
    riders: tuple[Rider, ...] = ()
    attacks: tuple[Attack, ...] = ()
    allies: tuple[AllyKind, ...] = ()
    caster: Caster | None = None
    grants: str = ""
    """Another Move, which comes with this one to those who lack it."""

    @property
    def has_mechanics(self) -> bool:
        return any(getattr(self, field) for field in Mechanics.__struct_fields__)

    @property
    def counters(self) -> tuple[Pool | Stance, ...]:
        return (*self.pools, *self.stances)

    @property
    def limited_parts(self) -> list[Use | Rider]:
        parts: tuple[Use | Rider, ...] = (*self.uses, *self.riders)
        return [part for part in parts if part.limit]


class ClassMove(Mechanics, frozen=True, kw_only=True):
    id: str
    name: str
    text: str = ""
    item_uses: int = 0
    """How many uses a group's own item has. `magic` is for such items too."""
    magic: bool = False

    def choices(self) -> Iterator[tuple[str, Choice]]:
        """Every option and list entry of the Move, each with the id of the part that it belongs to."""
        yield from ((tick_list.id, entry) for tick_list in self.lists for entry in tick_list.entries)
        for use in self.uses:
            tiers = (use.roll.full, use.roll.partial, use.roll.miss) if use.roll else ()
            yield from ((use.id, option) for holder in (use, *tiers) for option in holder.options)
        if self.caster:
            yield from (("caster", choice) for choice in (*self.caster.questions, self.caster.price))

    def wordings(self) -> dict[str, str]:
        """Every text that the journal can name, by a key that is stored."""
        named: list[Pool | Stance | TickList | Blank | Attack | AllyKind] = [*self.pools, *self.stances, *self.lists]
        named += [*self.blanks, *self.attacks, *self.allies]
        told: list[Use | Rider] = [*self.uses, *self.riders]
        results = {
            f"{use.id}.{tier}": getattr(use.roll, tier).text
            for use in self.uses
            for tier in ("full", "partial", "miss")
            if use.roll
        }
        return {
            "": self.name,
            **{part.id: part.text or self.name for part in told},
            **{part.id: part.name or self.name for part in named},
            **{f"{holder}.{choice.id}": choice.text for holder, choice in self.choices()},
            **results,
        }


class Path(_Part, frozen=True, kw_only=True):
    """A Path or a Bond. Its first Move is its Starting Move."""

    id: str
    name: str
    moves: tuple[ClassMove, ...]


class Kit(_Part, frozen=True, kw_only=True):
    """One choice of starting gear: the ids of weapons, items, suits of armor and `shield`."""

    id: str
    text: str
    gear: tuple[str, ...]


class ClassRules(_Part, frozen=True, kw_only=True):
    id: str
    name: str
    base_hp: int
    stats: dict[Stat, int]
    move: ClassMove
    paths: tuple[Path, ...] = ()
    weapons: tuple[Kit, ...] = ()
    items: tuple[Kit, ...] = ()


class Book(_Part, frozen=True, kw_only=True):
    """Classes and the other Moves that are data. A group's own replace the built-in ones of the same id."""

    classes: tuple[ClassRules, ...] = ()
    paths: dict[str, tuple[Path, ...]] = {}
    """More Paths, by class."""
    bonds: tuple[Path, ...] = ()
    struggles: tuple[ClassMove, ...] = ()
    items: tuple[ClassMove, ...] = ()
