"""A weapon's qualities as people write them, in English or Russian."""

import re
from functools import lru_cache
from typing import NamedTuple

_TEARING = re.compile(r"tearing|рвущ\w+|разрывн\w+")
_PROVEN = re.compile(r"(?:proven|проверенн\w+)\W*(\d{1,2})\W*")
_RELIABLE = re.compile(r"(un|не)?(?:reliable|над[её]жн\w+)")
_BALANCE = re.compile(r"(?:balance|баланс)[\s:(]*([-−–+]?)([0-2])\)?")
_ONE_QUALITY = re.compile(r"(?:\([^()]*\)|[^,;/\n])+")


class Qualities(NamedTuple):
    """What the app applies of a weapon's qualities, and the others, of which it only reminds the table."""

    tearing: bool = False
    proven: int = 0
    reliability: int = 0
    others: tuple[str, ...] = ()
    balance: int = 0


@lru_cache(maxsize=256)
def read_qualities(written: str) -> Qualities:
    """Read a list such as "Tearing, Proven (3), Felling (4)"."""
    found, others = Qualities(), []
    for quality in filter(None, map(str.strip, _ONE_QUALITY.findall(written))):
        word = quality.casefold().rstrip(".")
        if _TEARING.fullmatch(word):
            found = found._replace(tearing=True)
        elif proven := _PROVEN.fullmatch(word):
            found = found._replace(proven=int(proven[1]))
        elif reliable := _RELIABLE.fullmatch(word):
            found = found._replace(reliability=-1 if reliable[1] else 1)
        elif balance := _BALANCE.fullmatch(word):
            found = found._replace(balance=int(balance[2]) * (1 if balance[1] in ("", "+") else -1))
        else:
            others.append(quality)
    return found._replace(others=tuple(others))
