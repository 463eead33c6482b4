"""The keys that Foundry's systems store, in the terms and words of the sheet."""

import re

from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.exchange.node import Node

LONG_NAMES = (
    *("weaponSkill", "ballisticSkill", "strength", "toughness", "agility"),
    *("intelligence", "perception", "willpower", "fellowship"),
)
SHORT_NAMES = {
    **{characteristic.value: characteristic for characteristic in Characteristic},
    **dict(zip(map(str.lower, LONG_NAMES), Characteristic, strict=True)),
    "ag": Characteristic.A,
    "int": Characteristic.I,
    "per": Characteristic.P,
    "wp": Characteristic.W,
    "fel": Characteristic.F,
}
"""The Characteristics by every key that either system has for them, in lower case."""
_SKILL_IDS = {"interrogation": "interrogate", "navigate": "navigation"}
_TERMS = {
    "accurate": msg("Accurate"),
    "astartes": msg("Astartes"),
    "balanced": msg("Balanced"),
    "blast": msg("Blast"),
    "concussive": msg("Concussive"),
    "contained": msg("Contained"),
    "defensive": msg("Defensive"),
    "felling": msg("Felling"),
    "flame": msg("Flame"),
    "flexible": msg("Flexible"),
    "human": msg("Human"),
    "inaccurate": msg("Inaccurate"),
    "mighty": msg("Mighty"),
    "overheats": msg("Overheats"),
    "power field": msg("Power Field"),
    "primitive": msg("Primitive"),
    "proven": msg("Proven"),
    "razor sharp": msg("Razor Sharp"),
    "scatter": msg("Scatter"),
    "shocking": msg("Shocking"),
    "tearing": msg("Tearing"),
    "toxic": msg("Toxic"),
    "unbalanced": msg("Unbalanced"),
    "unwieldy": msg("Unwieldy"),
}


def worded_key(key: str) -> str:
    """Put one of Foundry's keys into words. An unknown key is only given a capital letter."""
    known = _TERMS.get(key.casefold())
    return as_user_text(known) if known else key[:1].upper() + key[1:]


def spaced(key: str) -> str:
    """Put spaces into a key, so that `powerField` reads “power field”."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower()


def skill_id(key: str) -> str:
    return _SKILL_IDS.get(key, spaced(key).replace(" ", "_"))


def worded_quality(quality: Node) -> str:
    ratings = (quality[field].name for field in ("rating", "value", "rating2"))
    rating = "/".join(rating for rating in ratings if rating not in ("", "0"))
    return f"{worded_key(spaced(quality['key'].name))} {rating}".strip()


def named_fields(holder: Node, *taken: str) -> list[tuple[Text, Node]]:
    """List the fields other than the `taken` ones, each under its key."""
    return [(f"{excerpt(key)}:", part) for key, part in holder.fields() if key not in taken]


def description(stats: Node) -> str:
    texts = (stats[field].paragraphs for field in ("benefit", "shortDescription", "effect", "description"))
    return "\n".join(dict.fromkeys(filter(None, texts)))
