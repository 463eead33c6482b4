"""A d100 character."""

import re
from collections.abc import Mapping
from enum import StrEnum
from math import ceil

from msgspec import field

from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.messages import Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.records import ListEntry, Record
from wyrdbook.domain.d100.fights.qualities import Qualities, read_qualities
from wyrdbook.domain.d100.fights.terms import (
    DAMAGE_LETTERS,
    PARRY_BY_BALANCE,
    RELIABILITY_NAMES,
    DamageType,
    Location,
    State,
    WeaponClass,
    read_profile,
)
from wyrdbook.domain.d100.terms import (
    CHARACTERISTIC_NAMES,
    OPTIONAL_CHARACTERISTICS,
    REROLL_NAMES,
    SKILLS,
    UNTRAINED,
    USUAL_CHARACTERISTIC,
    Characteristic,
    Nature,
    Reroll,
    Role,
)
from wyrdbook.domain.dice.formula import Formula, dice
from wyrdbook.domain.dice.notation import parse


class Skill(ListEntry, frozen=True, kw_only=True):
    characteristic: Characteristic
    step: int = 0
    id: str = ""
    """The Skill's key in SKILLS, or empty for a player's own Skill."""
    name: str = ""
    """The name that the player gave it. It is empty for a built-in Skill that kept its name."""
    speciality: str = ""

    @property
    def key(self) -> str:
        """What scripts and standing modifiers call it: `dodge`, `Juggling`, `trade:smith`."""
        return (self.id or self.name) + (f":{self.speciality}" if self.speciality else "")

    @property
    def title(self) -> Text:
        name = self.name or SKILLS[self.id][1]
        return join([name, f"({self.speciality})"], " ") if self.speciality else name


class Trait(ListEntry, frozen=True, kw_only=True):
    """An effect or a talent, which may carry a standing modifier."""

    name: str
    text: str = ""
    lethal: bool = False
    bonus: int = 0
    reroll: Reroll = Reroll.NONE
    applies_to: tuple[str, ...] = ()
    """Characteristics and Skill keys; none means every test."""
    situation: str = ""
    """When it counts, such as "against daemons". Such a trait is off in each test until the player ticks it."""
    for_scene: bool = False
    """Whether it is an effect that ends with the Scene."""

    @property
    def standing(self) -> bool:
        return bool(self.bonus) or self.reroll is not Reroll.NONE

    @property
    def modifier(self) -> Text:
        reroll = None if self.reroll is Reroll.NONE else REROLL_NAMES[self.reroll]
        return join([signed(self.bonus) if self.bonus else None, reroll])

    @property
    def summary(self) -> Text:
        scope = join(subject_name(key) for key in self.applies_to) if self.standing else None
        lethal, ends = msg("potentially lethal"), msg("until the Scene ends")
        return dotted(
            lethal if self.lethal else None, self.modifier, scope, self.situation, ends if self.for_scene else None
        )


def subject_name(key: str) -> Text:
    if key in tuple(Characteristic):
        return CHARACTERISTIC_NAMES[Characteristic(key)]
    name, _, speciality = key.partition(":")
    return join([SKILLS[name][1], speciality and f"({speciality})"], " ") if name in SKILLS else key


def names_strength(damage: str) -> bool:
    return bool(re.search(r"\bs\.?b\b", damage, re.IGNORECASE))


class Arm(ListEntry, frozen=True, kw_only=True):
    """A weapon."""

    name: str
    damage: str = "1d10"
    penetration: int = 0
    tags: str = ""
    weapon_class: WeaponClass | None = None
    """Melee or ranged. A weapon of format version 1 has no class, and may be used either way."""
    damage_type: DamageType = DamageType.IMPACT
    rof: str = ""
    magazine: int = 0
    """How many rounds it holds, or 0 if its rounds aren't counted."""
    ammo: int = 0
    jammed: bool = False
    reliability: int = 0
    balance: int = 0
    tearing: bool = False
    proven: int = 0
    subtype: str = ""
    """What the profile has in brackets after the damage type, such as "(Cr)"."""
    range: str = ""
    """How far it shoots, as the sheet words it. The table judges which band a target is in."""

    @property
    def qualities(self) -> Qualities:
        """The qualities that were set in the form, together with those that `tags` names."""
        named = read_qualities(self.tags)
        return named._replace(
            tearing=self.tearing or named.tearing,
            proven=max(self.proven, named.proven),
            reliability=named.reliability or self.reliability,
            balance=named.balance or self.balance,
        )

    @property
    def lacks_strength(self) -> bool:
        """Whether this is a melee weapon whose damage doesn't name S.b, which the books leave out of a profile."""
        return self.weapon_class is WeaponClass.MELEE and not names_strength(self.damage)

    @property
    def profile(self) -> str:
        plain = self.weapon_class is None and self.damage_type is DamageType.IMPACT
        return self.damage if plain else f"{self.damage} {DAMAGE_LETTERS[self.damage_type]}{self.subtype}"

    @property
    def quality_names(self) -> tuple[Text | None, ...]:
        qualities = self.qualities
        return (
            spaced(msg("balance"), signed(qualities.balance)) if qualities.balance else None,
            msg("Tearing") if qualities.tearing else None,
            msg("Proven {number}", number=qualities.proven) if qualities.proven else None,
            RELIABILITY_NAMES[qualities.reliability] if qualities.reliability else None,
            *qualities.others,
        )

    @property
    def summary(self) -> Text:
        return join(
            [
                self.range,
                self.rof,
                msg("penetration {number}", number=self.penetration) if self.penetration else None,
                *self.quality_names,
            ]
        )


class Power(ListEntry, frozen=True, kw_only=True):
    name: str
    characteristic: Characteristic = Characteristic.W
    modifier: int = 0
    dice: str = ""
    text: str = ""
    sustained: bool = False
    penetration: int = 0

    def formula(self, names: Mapping[str, int], rating: int) -> Formula:
        """The power's dice at an effective rating. They may name PR, also as their count, as in "PRd10"."""
        written = re.sub(r"\bPR\s*(?=[dкд]\d)", str(rating), read_profile(self.dice).dice, flags=re.IGNORECASE)
        return parse(written, {**names, "pr": rating})


class Purchase(StrEnum):
    """What kind of thing an advance is."""

    LISTED = "listed"
    """A Characteristic, a Skill or a talent, for which the rules have prices."""
    POWER = "power"
    PSY_RATING = "psy_rating"
    OTHER = "other"


class Advance(ListEntry, frozen=True, kw_only=True):
    """Something that experience bought."""

    subject: str
    """A Characteristic, a Skill's key, `psy_rating`, or the name of anything else."""
    cost: int
    kind: Purchase = Purchase.LISTED

    @property
    def title(self) -> Text:
        if self.kind is Purchase.PSY_RATING:
            return msg("Psy Rating")
        return subject_name(self.subject) if self.kind is Purchase.LISTED else self.subject


class LastAttack(Record, frozen=True, kw_only=True):
    """The choices of a character's last attack, from which the wizard starts next time."""

    mode: str
    range: str
    target: int = NOBODY


class Rival(Record, frozen=True, kw_only=True):
    """The other side of an opposed test."""

    target: int
    figure: int
    success: bool = False
    who: int = NOBODY
    unnatural: bool = False


class Shot(Record, frozen=True, kw_only=True):
    """What was declared for an attack, and decides what its test leads to."""

    weapon: int
    """The weapon's entry id."""
    mode: str
    rounds: int = 0
    target: int = NOBODY
    others: tuple[int, ...] = ()
    called_shot: str = ""
    cover: int = 0
    use_degrees: bool = False


class Treatment(Record, frozen=True, kw_only=True):
    """Whom first aid is given to, and how many Wounds it heals on a success."""

    patient: int
    healed: int


class Casting(Record, frozen=True, kw_only=True):
    """What was declared for a power, and decides what its test leads to."""

    power: int
    """The power's entry id, or 0 for one that is not on the sheet."""
    mode: str
    rating: int
    target: int = NOBODY
    cover: int = 0
    use_degrees: bool = False


class Attempt(Record, frozen=True, kw_only=True):
    """A test as it was rolled: all that a reroll needs."""

    characteristic: Characteristic
    skill: Skill | None = None
    target: int
    unnatural: int = 0
    edge: int = 0
    """1 for advantage, −1 for disadvantage."""
    reroll: Reroll = Reroll.NONE
    roll: int = 0
    success: bool = False
    degrees: int = 0
    critical: bool = False
    rerolled: bool = False
    rival: Rival | None = None
    serial: int = 0
    """A running number, which tells it from an earlier test of the session that came out just the same."""
    assistants: int = 0
    settled: bool = False
    """Whether it is too late to reroll, because the Move that it was part of has gone on from it."""
    missed: Shot | None = None
    """The attack that this test failed, which a reroll may still land."""
    treatment: Treatment | None = None
    """The first aid that this test failed, which a reroll may still give."""
    casting: Casting | None = None
    """The casting that this test failed, which a reroll may still bring off."""
    optional: str = ""
    """Infamy or Corruption, if that was tested in place of the Characteristic."""

    @property
    def title(self) -> Text:
        if self.optional in OPTIONAL_CHARACTERISTICS:
            return OPTIONAL_CHARACTERISTICS[self.optional][1]
        return self.skill.title if self.skill else CHARACTERISTIC_NAMES[self.characteristic]

    @property
    def figure(self) -> int:
        return self.degrees if self.success else -self.degrees


class MagicRoll(Record, frozen=True, kw_only=True):
    """The latest roll on Phenomena or Perils."""

    table: str
    modifier: int = 0
    leads_on: bool = False
    rerolled: bool = False
    serial: int = 0
    applied: bool = False
    """Whether its row's effects were applied, after which it is too late for Tame Magic."""


class CarriedStatus(Record, frozen=True, kw_only=True):
    """A status such as Bleeding, on a sheet that travels between campaigns."""

    state: State
    level: int = 0
    """The level of blood loss, if the status is Bleeding."""
    rounds: int = 0
    """How many rounds are left, or 0 if it lasts until it is ended."""


class Adventurer(Character, frozen=True, kw_only=True, tag="d100"):
    role: Role = Role.PC
    concept: str = ""
    characteristics: dict[Characteristic, int] = field(
        default_factory=lambda: dict.fromkeys(Characteristic, USUAL_CHARACTERISTIC)
    )
    unnatural: dict[Characteristic, int] = field(default_factory=lambda: dict.fromkeys(Characteristic, 0))
    damaged: dict[Characteristic, int] = field(default_factory=lambda: dict.fromkeys(Characteristic, 0))
    """The damage to each Characteristic, which is kept apart from its value so that it can heal."""
    skills: tuple[Skill, ...] = ()
    wounds: int
    max_wounds: int
    armor: int = 0
    fatigue: int = 0
    fainted: bool = False
    """Whether Fatigue is why the character is unconscious. They then wake when the GM says."""
    threshold_bonus: int = 0
    effects: tuple[Trait, ...] = ()
    talents: tuple[Trait, ...] = ()
    weapons: tuple[Arm, ...] = ()
    last_test: Attempt | None = None
    last_magic: MagicRoll | None = None
    armor_at: dict[Location, int] = field(default_factory=dict)
    """The armor of each location where it differs from `armor`."""
    treated: bool = False
    """First aid has been tried since the last injury."""
    psy_rating: int = 0
    nature: Nature = Nature.BOUND
    powers: tuple[Power, ...] = ()
    phenomena_due: int | None = None
    """The modifier of a roll on Phenomena that is still to be made."""
    experience: int = 0
    """The experience that is not spent yet."""
    advances: tuple[Advance, ...] = ()
    infamy: int = 0
    corruption: int = 0
    statuses: tuple[CarriedStatus, ...] = ()
    """The statuses, but only on a sheet that travels. A campaign keeps them with those of its foes."""

    def armor_on(self, location: Location) -> int:
        return self.armor_at.get(location, self.armor)

    @property
    def free_rating(self) -> int:
        return self.psy_rating - sum(power.sustained for power in self.powers)

    @property
    def is_npc(self) -> bool:
        return self.role is not Role.PC

    def value(self, characteristic: Characteristic) -> int:
        """A Characteristic as it stands after damage."""
        return max(self.characteristics[characteristic] - self.damaged[characteristic], 0)

    @property
    def values(self) -> dict[Characteristic, int]:
        return {on: self.value(on) for on in self.characteristics}

    def bonus(self, characteristic: Characteristic) -> int:
        return self.value(characteristic) // 10 + self.unnatural[characteristic]

    @property
    def fatigue_threshold(self) -> int:
        return self.bonus(Characteristic.T) + self.bonus(Characteristic.W) + self.threshold_bonus

    @property
    def all_skills(self) -> tuple[Skill, ...]:
        """The sheet's Skills, then the built-in ones that it lacks, untrained."""
        known = {skill.key for skill in self.skills}
        rest = (Skill(id=key, characteristic=on, step=UNTRAINED) for key, (on, _) in SKILLS.items() if key not in known)
        return (*self.skills, *rest)

    def fatigue_penalty(self, characteristic: Characteristic) -> int:
        return -10 if self.fatigue and characteristic is not Characteristic.T else 0

    @property
    def balance(self) -> int:
        """The balance that counts for a Parry. Ruling: it is that of the best melee weapon, or 0 without any."""
        return max(
            (arm.qualities.balance for arm in self.weapons if arm.weapon_class is not WeaponClass.RANGED), default=0
        )

    def weapon_bonus(self, skill: Skill) -> int:
        return PARRY_BY_BALANCE.get(self.balance, 0) if skill.id == "parry" else 0

    def rested_target(self, skill: Skill) -> int:
        """A Skill's target without Fatigue, as the printed sheet shows it."""
        return self.value(skill.characteristic) + skill.step + self.weapon_bonus(skill)


def surge_formula(adventurer: Adventurer) -> Formula:
    return dice(1, 5, ceil((adventurer.bonus(Characteristic.T) + adventurer.bonus(Characteristic.W)) / 3))


def healing_formula(adventurer: Adventurer) -> Formula:
    return dice(1, 5, ceil(adventurer.bonus(Characteristic.T) / 3))
