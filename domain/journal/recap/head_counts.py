"""Names several foes of one kind within a sentence, as "three salt wights" or «трое культистов»."""

import re
from collections.abc import Iterable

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
    "ru": (
        (r"([а-яё]*(?:ист|[чщн]ик|[ае]нт|[еёоиу]р|ит|[аия]к|лин|он|орк|олк|елет|ьф|ат|аг|ун))", r"\1ов"),
        (r"([а-яё]*(?:ыр|тел|олл|ыцар))ь", r"\1ей"),
        (r"([а-яё]*(?:аж|ач))", r"\1ей"),
    ),
}
"""The endings whose plural is certain. A name with any other ending stays as it was typed."""
_RUSSIAN_ADJECTIVES = ((r"([а-яё]+[гкхжшчщ])[ио]й", r"\1их"), (r"([а-яё]+н)ий", r"\1их"), (r"([а-яё]+)[ыо]й", r"\1ых"))


def head_count(kind: str, count: int) -> Text:
    numeral = _NUMERALS[count - 1] if count <= len(_NUMERALS) else str(count)
    if count <= _MOST_COUNTED and (plural := _plural(kind)):
        noun = plural if count > 1 else kind
        is_common = kind[1:] == kind[1:].lower()
        return msg("{number} {foes}", number=numeral, foes=noun.lower() if is_common else noun)
    return msg("{foe} ({number} of them)", foe=kind, number=numeral) if count > 1 else msg("one {foe}", foe=kind)


def _plural(kind: str) -> str:
    head, link, rest = kind.partition(" of ")
    if current_language() != "ru":
        noun = _inflected(head, _PLURALS.get(current_language(), ()))
        return noun and noun + link + rest
    *adjectives, noun = kind.split()
    parts = [*(_inflected(word, _RUSSIAN_ADJECTIVES) for word in adjectives), _inflected(noun, _PLURALS["ru"])]
    return " ".join(parts) if all(parts) else ""


def _inflected(word: str, endings: Iterable[tuple[str, str]]) -> str:
    for ending, plural in endings:
        if match := re.fullmatch(ending, word, re.IGNORECASE):
            return match.expand(plural)
    return ""
