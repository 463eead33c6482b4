"""Characteristics and Skills, with their names."""

from enum import StrEnum
from typing import Literal

from wyrdbook.domain.core.messages import Text, msg


class Characteristic(StrEnum):
    WS = "ws"
    BS = "bs"
    S = "s"
    T = "t"
    A = "a"
    I = "i"  # noqa: E741
    P = "p"
    W = "w"
    F = "f"


CHARACTERISTIC_NAMES = {
    Characteristic.WS: msg("Weapon Skill"),
    Characteristic.BS: msg("Ballistic Skill"),
    Characteristic.S: msg("Strength"),
    Characteristic.T: msg("Toughness"),
    Characteristic.A: msg("Agility"),
    Characteristic.I: msg("Intelligence"),
    Characteristic.P: msg("Perception"),
    Characteristic.W: msg("Willpower"),
    Characteristic.F: msg("Fellowship"),
}

USUAL_CHARACTERISTIC = 30
UNTRAINED = -20
STEPS = (UNTRAINED, 0, 10, 20, 30)

SKILLS = {
    "parry": (Characteristic.WS, msg("Parry")),
    "athletics": (Characteristic.S, msg("Athletics")),
    "acrobatics": (Characteristic.A, msg("Acrobatics")),
    "dodge": (Characteristic.A, msg("Dodge")),
    "operate": (Characteristic.A, msg("Operate")),
    "sleight_of_hand": (Characteristic.A, msg("Sleight of Hand")),
    "stealth": (Characteristic.A, msg("Stealth")),
    "commerce": (Characteristic.I, msg("Commerce")),
    "common_lore": (Characteristic.I, msg("Common Lore")),
    "forbidden_lore": (Characteristic.I, msg("Forbidden Lore")),
    "scholastic_lore": (Characteristic.I, msg("Scholastic Lore")),
    "linguistics": (Characteristic.I, msg("Linguistics")),
    "logic": (Characteristic.I, msg("Logic")),
    "medicae": (Characteristic.I, msg("Medicae")),
    "navigation": (Characteristic.I, msg("Navigation")),
    "security": (Characteristic.I, msg("Security")),
    "tech_use": (Characteristic.I, msg("Tech-Use")),
    "trade": (Characteristic.I, msg("Trade")),
    "awareness": (Characteristic.P, msg("Awareness")),
    "psyniscience": (Characteristic.P, msg("Psyniscience")),
    "scrutiny": (Characteristic.P, msg("Scrutiny")),
    "survival": (Characteristic.P, msg("Survival")),
    "interrogate": (Characteristic.W, msg("Interrogate")),
    "intimidate": (Characteristic.W, msg("Intimidate")),
    "charm": (Characteristic.F, msg("Charm")),
    "command": (Characteristic.F, msg("Command")),
    "deceive": (Characteristic.F, msg("Deceive")),
    "inquiry": (Characteristic.F, msg("Inquiry")),
}


class Role(StrEnum):
    PC = "pc"
    IMPORTANT_NPC = "important_npc"
    NPC = "npc"


ROLE_NAMES = {Role.PC: msg("player character"), Role.IMPORTANT_NPC: msg("important NPC"), Role.NPC: msg("NPC")}


class Degrees(StrEnum):
    """The ways in which sister games count degrees."""

    MARGIN = "margin"
    TENS = "tens"
    FROM_ZERO = "from_zero"


class Reroll(StrEnum):
    NONE = "none"
    FREE = "free"
    FORCED = "forced"


REROLL_NAMES = {
    Reroll.NONE: msg("no reroll"),
    Reroll.FREE: msg("free reroll of a failure"),
    Reroll.FORCED: msg("forced reroll of a success"),
}


class Nature(StrEnum):
    BOUND = "bound"
    UNBOUND = "unbound"
    DAEMONIC = "daemonic"


NATURE_NAMES = {Nature.BOUND: msg("bound"), Nature.UNBOUND: msg("unbound"), Nature.DAEMONIC: msg("daemonic")}
OptionalCharacteristic = Literal["infamy", "corruption"]
OPTIONAL_CHARACTERISTICS: dict[OptionalCharacteristic, tuple[str, Text]] = {
    "infamy": ("Inf", msg("Infamy")),
    "corruption": ("Cor", msg("Corruption")),
}
"""Infamy and Corruption, each with its short name and its full name."""
