"""Turns a file's bytes into text, whatever saved it."""

import codecs
import re

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable

SAMPLE = 2**16
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
COMMON_RUSSIAN = frozenset("оеаинтсрвл")
_WORD = re.compile(rb"[A-Za-z\xc0-\xff]+")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def decode(content: bytes, haul: ImportResult) -> str:
    charset = next((name for mark, name in MARKS if content.startswith(mark)), None) or _unmarked(content)
    try:
        text = content.decode(charset)
    except UnicodeDecodeError as error:
        _check_is_text(content[:SAMPLE].decode(charset, "replace"))
        line = content[: error.start].decode(charset, "replace").count("\n") + 1
        cause = msg("Line {line} is damaged: it is not {charset} text.", line=line, charset=charset.upper())
        raise Unreadable(cause) from None
    _check_is_text(text[:SAMPLE])
    if not charset.startswith("utf") and charset != "cp1251":
        haul.warnings.append(
            msg("The encoding was taken to be {charset}. If letters look wrong, save as UTF-8.", charset=charset)
        )
    return text


def _check_is_text(sample: str) -> None:
    if len(_CONTROL.findall(sample.rstrip("\0") or sample)) > max(2, len(sample) // 25):
        raise Unreadable(msg("It is not a roll table, a character or a campaign in any form that Wyrdbook reads."))


def _unmarked(content: bytes) -> str:
    sample = content[:SAMPLE]
    # In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4.
    even, odd = (half.count(0) + half.count(4) for half in (sample[::2], sample[1::2]))
    if max(even, odd) > len(sample) / 3 and min(even, odd) < len(sample) / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    lenient = content.decode("utf-8", "replace")
    broken = lenient.count("\ufffd") - content.count("\ufffd".encode())
    if len(lenient) - len(lenient.encode("ascii", "ignore")) >= 3 * broken:
        return "utf-8"
    words = [word for word in _WORD.findall(sample) if not word.isascii()]
    wholly_foreign = sum(len(word) for word in words if min(word) > 127)
    mixed = sum(len(word) for word in words if min(word) <= 127)
    return _cyrillic(sample) if wholly_foreign >= mixed else _latin(sample)


def _cyrillic(sample: bytes) -> str:
    """Statistical detectors misjudge a short table, so Windows-1251 stands unless another is plainly better."""

    def likeness(charset: str) -> float:
        common = sum(letter in COMMON_RUSSIAN for letter in sample.decode(charset, "replace").lower())
        return common * 1.3 + 5 if charset == "cp1251" else common

    return max(("cp1251", "koi8-r", "cp866"), key=likeness)


def _latin(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=["cp1252", "cp1250"])
    best = matches.best()
    western = next((match for match in matches if "cp1252" in match.could_be_from_charset), None)
    return best.encoding if best and (western is None or best.chaos < western.chaos) else "cp1252"
