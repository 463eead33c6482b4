"""A Dungeon World character."""

from enum import StrEnum

from msgspec import field

from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.messages import Text, msg, signed, spaced
from wyrdbook.domain.core.records import ListEntry, Record
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book, Period
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, MAX_HP_BONUS, Condition, ConditionRule, Mark, Stat


class Shield(StrEnum):
    NONE = "none"
    READY = "ready"
    SPENT = "spent"


SHIELD_NAMES = {
    Shield.NONE: msg("none", hint="shield"),
    Shield.READY: msg("ready", hint="shield"),
    Shield.SPENT: msg("used", hint="shield"),
}


class SixthCondition(Record, frozen=True, kw_only=True):
    name: str
    stat: Stat | None = None
    outburst: str = ""
    has_outburst: bool = True


class Relationship(ListEntry, frozen=True, kw_only=True):
    toward: int = NOBODY
    outsider: str = ""
    """The name of someone who has no sheet in this campaign."""
    text: str = ""
    depth: int = 0
    deity: bool = False


class Bond(ListEntry, frozen=True, kw_only=True):
    name: str
    toward: int = NOBODY
    outsider: str = ""
    advanced: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    """The ids of its Moves, the Starting Move first, if it is one that the rules know."""


class Struggle(Record, frozen=True, kw_only=True):
    text: str
    benefit: str = ""
    drawback: str = ""
    kind: str = ""
    """The id of its Move, if it is one that the rules know."""


class Advancement(ListEntry, frozen=True, kw_only=True):
    box: str
    stat: Stat | None = None
    path: str = ""
    text: str = ""
    move: str = ""


class ClassMoves(StrEnum):
    """Whether the Moves of a character's class and Paths apply themselves."""

    OFFERED = "offered"
    ON = "on"
    OFF = "off"


class Held(ListEntry, frozen=True, kw_only=True):
    """A rider of somebody's Move that waits for its use."""

    move: str
    part: str
    about: str = ""
    """Whom or what it is attached to."""
    unseen: bool = False
    """Whether only the GM may read `about`, because a hidden character wrote it, or it names a hidden foe."""
    foe: int = NOBODY
    """The foe that it is held against, if that is one of the Scene's."""
    giver: int = NOBODY
    """The other character whose Move gave it."""


class Ally(ListEntry, frozen=True, kw_only=True):
    name: str
    move: str = ""
    hp: int = 0
    max_hp: int = 0
    damage: str = ""
    piercing: bool = False
    ends: Period | None = None
    """When the ally leaves."""


class WeaponTrait(StrEnum):
    RANGED = "ranged"
    PRECISE = "precise"
    LIGHT = "light"
    PIERCING = "piercing"
    HOLY = "holy"
    PAIRED = "paired"
    VICIOUS = "vicious"
    BROKEN = "broken"


WEAPON_TRAIT_NAMES = {
    WeaponTrait.RANGED: msg("ranged"),
    WeaponTrait.PRECISE: msg("precise"),
    WeaponTrait.LIGHT: msg("light", hint="weapon"),
    WeaponTrait.PIERCING: msg("piercing"),
    WeaponTrait.HOLY: msg("holy"),
    WeaponTrait.PAIRED: msg("a pair"),
    WeaponTrait.VICIOUS: msg("vicious"),
    WeaponTrait.BROKEN: msg("broken", hint="weapon"),
}


class Weapon(ListEntry, frozen=True, kw_only=True):
    name: str
    damage: str = "d6"
    traits: tuple[WeaponTrait, ...] = ()
    tags: str = ""
    kind: str = ""
    """Its id among the ready-made weapons."""

    @property
    def stat(self) -> Stat:
        return Stat.DEX if {WeaponTrait.RANGED, WeaponTrait.PRECISE} & set(self.traits) else Stat.STR


class Counter(ListEntry, frozen=True, kw_only=True):
    name: str
    value: int = 0
    maximum: int = 3


class EdgeKind(StrEnum):
    AID = "aid"
    SUSPICION = "suspicion"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    INSIGHT = "insight"


class Edge(ListEntry, frozen=True, kw_only=True):
    """Advantage or disadvantage that a Move promised for later."""

    kind: EdgeKind
    source: str = ""
    """The name that the character or own Move that gave it had at the time. `waiting_edges` gives the present one."""
    helper: int = NOBODY
    """Whoever gave it. A sheet that comes from another campaign knows them only by `source`."""
    bonus: int = 0
    """What it adds, if it gives that in place of advantage."""
    unseen: bool = False
    """Whether its giver was hidden from the players at the time."""
    shares: bool = False
    """The helper shares the consequences of a Move that uses this Aid."""
    damage: str = ""
    """What this Aid adds to the damage of the next Trade Blows, in place of advantage."""

    @property
    def helps(self) -> bool:
        return self.kind not in (EdgeKind.SUSPICION, EdgeKind.DISADVANTAGE)

    @property
    def lasts(self) -> bool:
        return self.kind in (EdgeKind.AID, EdgeKind.SUSPICION)

    @property
    def name(self) -> Text:
        if self.bonus:
            return spaced(self.source, signed(self.bonus))
        if self.damage:
            return msg("Aid ({source}): +{damage} damage", source=self.source, damage=self.damage)
        return {
            EdgeKind.AID: msg("Advantage: aid ({source})", source=self.source),
            EdgeKind.INSIGHT: msg("Advantage: lore ({source})", source=self.source),
            EdgeKind.SUSPICION: msg("Disadvantage to sneak: suspicion"),
            EdgeKind.ADVANTAGE: msg("Advantage: {sources}", sources=self.source),
            EdgeKind.DISADVANTAGE: msg("Disadvantage: {sources}", sources=self.source),
        }[self.kind]


class Hero(Character, frozen=True, kw_only=True, tag="dw2"):
    pronouns: str = ""
    hero_class: str = ""
    look: str = ""
    ancestry: str = ""
    community: str = ""
    background: str = ""
    stats: dict[Stat, int] = field(default_factory=lambda: dict.fromkeys(Stat, 0))
    conditions: dict[Condition, Mark] = field(default_factory=lambda: dict.fromkeys(CONDITIONS, Mark.CLEAR))
    sixth: SixthCondition | None = None
    base_hp: int
    hp: int
    armor: int = 0
    shield: Shield = Shield.NONE
    level: int = 1
    xp: int = 0
    advancements_owed: int = 0
    advancements: tuple[Advancement, ...] = ()
    relationships: tuple[Relationship, ...] = ()
    bonds: tuple[Bond, ...] = ()
    struggle: Struggle | None = None
    may_reveal: bool = False
    """Reveal Your Struggle is on offer."""
    moves: tuple[MoveText, ...] = ()
    used: tuple[str, ...] = ()
    """Once-per-session Moves made in this session."""
    weapons: tuple[Weapon, ...] = ()
    counters: tuple[Counter, ...] = ()
    treasure: int = 4
    edges: tuple[Edge, ...] = ()
    armor_needs: int | None = None
    """The STR that the suit needs, if that is not its armor."""
    armor_bonus: int = 0
    class_moves: ClassMoves = ClassMoves.OFFERED
    extra_moves: tuple[str, ...] = ()
    """The ids of Moves that came by neither class nor Advancement."""
    borrowed: tuple[str, ...] = ()
    """The ids of Moves that the character has until the Scene ends."""
    counts: dict[str, int] = field(default_factory=dict)
    """The values of pools and stances, by id. One that is missing has its starting value."""
    ticks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    writings: dict[str, str] = field(default_factory=dict)
    spent: dict[str, int] = field(default_factory=dict)
    """How often each limited part of a Move has been used."""
    holds: tuple[Held, ...] = ()
    allies: tuple[Ally, ...] = ()
    scars: tuple[str, ...] = ()
    """What Face Death has taken."""
    rituals: tuple[Ritual, ...] = ()
    """Only on a sheet that travels between campaigns: the rituals that they began."""
    rules: Book | None = None
    """Only on a sheet that travels between campaigns: the group's own rules that it needs."""

    @property
    def max_hp(self) -> int:
        return self.base_hp + min(self.level - 1, MAX_HP_BONUS)

    @property
    def bloodied(self) -> bool:
        return 2 * self.hp < self.max_hp

    @property
    def working_armor(self) -> int:
        """Returns the armor that the worn suit gives. `HeroRules.armor` adds the bonuses."""
        return self.armor if self.stats[Stat.STR] >= self.suit_needs else 0

    @property
    def suit_needs(self) -> int:
        return self.armor if self.armor_needs is None else self.armor_needs

    def stat_text(self, stat: Stat) -> str:
        return signed(self.stats[stat]) if self.stats[stat] else "0"

    def rule_of(self, condition: Condition) -> ConditionRule:
        if condition is not Condition.SIXTH:
            return CONDITIONS[condition]
        if self.sixth is None:
            return ConditionRule(msg("Sixth Condition"), None)
        return ConditionRule(self.sixth.name, self.sixth.stat, (self.sixth.outburst,) if self.sixth.outburst else ())

    def conditions_that_are(self, *marks: Mark) -> list[Condition]:
        return [condition for condition, mark in self.conditions.items() if mark in marks]

    def conditions_on(self, stat: Stat) -> list[Condition]:
        """The Conditions that give disadvantage on this stat now."""
        return [c for c in self.conditions_that_are(Mark.MARKED, Mark.LOCKED) if self.rule_of(c).stat is stat]

    def relationship_index(self, toward: int) -> int | None:
        return next((index for index, tie in enumerate(self.relationships) if tie.toward == toward), None)

    def depth_toward(self, toward: int) -> int:
        index = self.relationship_index(toward)
        return 0 if index is None else self.relationships[index].depth
