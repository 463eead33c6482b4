"""The keys that Foundry's systems store for a weapon's qualities and a character's people, in words."""

from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.messages import msg

_TERMS = {
    "accurate": msg("Accurate"),
    "astartes": msg("Astartes"),
    "balanced": msg("Balanced"),
    "blast": msg("Blast"),
    "concussive": msg("Concussive"),
    "defensive": msg("Defensive"),
    "felling": msg("Felling"),
    "flame": msg("Flame"),
    "flexible": msg("Flexible"),
    "human": msg("Human"),
    "inaccurate": msg("Inaccurate"),
    "overheats": msg("Overheats"),
    "power field": msg("Power Field"),
    "primitive": msg("Primitive"),
    "proven": msg("Proven"),
    "razor sharp": msg("Razor Sharp"),
    "reliable": msg("Reliable"),
    "scatter": msg("Scatter"),
    "shocking": msg("Shocking"),
    "tearing": msg("Tearing"),
    "toxic": msg("Toxic"),
    "unbalanced": msg("Unbalanced"),
    "unreliable": msg("Unreliable"),
    "unwieldy": msg("Unwieldy"),
}


def worded_key(key: str) -> str:
    """Put one of Foundry's keys into words. An unknown key is only given a capital letter."""
    known = _TERMS.get(key.casefold())
    return as_user_text(known) if known else key[:1].upper() + key[1:]
