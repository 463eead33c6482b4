"""Names several foes of one kind within a sentence, as "three Salt wights" or «трое Культистов»."""

import re

from wyrdbook.domain.core.language import current_language
from wyrdbook.domain.core.messages import Text, msg

_NUMERALS = (
    msg("one", hint="foe"),
    msg("two", hint="foes"),
    msg("three", hint="foes"),
    msg("four", hint="foes"),
    msg("five", hint="foes"),
    msg("six", hint="foes"),
    msg("seven", hint="foes"),
)
_MOST_COUNTED = 20
"""Above it, a Russian noun's ending depends on the number's last digit."""
_PLURALS = {
    "en": (
        (r"(.*(?:\b|s|wo|\wrd|ar|ch))man", r"\1men"),
        (r"(.*(?:wol|\bel|dwar|thie))f", r"\1ves"),
        (r"(.*(?:folk|kin|dead|spawn|fish|sheep|deer|men|[^siu]s))", r"\1"),
        (r"(.*(?:ss|x|ch|sh))", r"\1es"),
        (r"(.*[^aeiou])y", r"\1ies"),
        (r"(?!.*(?:ed|[ml]ouse|goose|child)$)(.*(?:[a-eg-np-rtw]|[aeou]y))", r"\1s"),
    ),
    "ru": ((r"([а-яё]*(?:ист|[чщн]ик|[ае]нт|[еёои]р|ит|[аи]к|лин|он|орк|елет|ьф))", r"\1ов"),),
}
"""The endings whose plural is certain. A name with any other ending stays as it was typed."""


def head_count(kind: str, count: int) -> Text:
    numeral = _NUMERALS[count - 1] if count <= len(_NUMERALS) else str(count)
    if count <= _MOST_COUNTED and (plural := _plural(kind)):
        return msg("{number} {foes}", number=numeral, foes=plural if count > 1 else kind)
    return msg("{foe} ({number} of them)", foe=kind, number=numeral) if count > 1 else kind


def _plural(kind: str) -> str:
    head, link, rest = kind.partition(" of ")
    for ending, plural in _PLURALS.get(current_language(), ()):
        if match := re.fullmatch(ending, head, re.IGNORECASE):
            return match.expand(plural) + link + rest
    return ""
