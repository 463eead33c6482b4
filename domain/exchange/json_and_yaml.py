"""Parses JSON and YAML into plain data, within the limits."""

import json
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.exchange.import_result import (
    MAX_FILE_BYTES,
    MAX_NESTING,
    Unreadable,
    check_row_count,
    too_deep,
    too_large,
)

NODE_BYTES = 32
"""What one YAML value counts for, besides its text, when aliases are unpacked."""
_GAP = re.compile(r"(?>\s++|//.*+)*+")
_ROWS = re.compile(r'"(?:results|rows|entries)"\s*+:\s*+\[')
_PLAIN_SCALARS = {
    "null": "~|null|Null|NULL|",
    "bool": "true|false",
    "int": "0|-?[1-9][0-9]*",
    "merge": "<<",
}
_JSON = re.compile(r"""\{\s*+(?:["'}/]|\w++:|$)|(?>\[\s*+)++(?:[{"\]]|-?\d++\s*+(?:,|\]\s*+(?:[\],]|\Z))|\Z)""")
_YAML_KEY = re.compile(r"""(?>\s*+(?:#.*+|---.*+|%YAML.*+)\n)*+\s*+(?:- )?["']?[a-z_]\w*+["']?:(?:\s|$)""")
_YAML_FENCE = re.compile(r"\n--- *+\n")
_YAML_STRUCTURE = re.compile(r"""^ *+(?:- )?["']?[a-z_]\w*+["']?:(?: *+\n *+(?:- |\w++:)| ++[\[{&!])""", re.MULTILINE)


def is_json(text: str) -> bool:
    return _JSON.match(text, _after_gap(text, 0)) is not None


def is_yaml(text: str) -> bool:
    """Whether a text looks like YAML. Markdown that only begins with YAML front matter does not count."""
    if not _YAML_KEY.match(text) or not _YAML_STRUCTURE.search(text):
        return False
    fence = _YAML_FENCE.search(text)
    rest = text[fence.end() :] if fence else ""
    return not rest.strip() or bool(_YAML_KEY.match(rest) and _YAML_STRUCTURE.search(rest))


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def check_json_rows(text: str) -> None:
    """Count the first table's rows up to the limit, so that a huge one is refused without being parsed whole."""
    position = _after_gap(text, 0)
    if text.startswith("[", position):
        position += 1
    elif rows := _ROWS.search(text):
        position = rows.end()
    else:
        return
    decoder = json.JSONDecoder(strict=False)
    with suppress(ValueError, RecursionError):
        for number in count(1):
            position = _after_gap(text, decoder.raw_decode(text, _after_gap(text, position))[1]) + 1
            check_row_count(number)
            if text[position - 1 : position] != ",":
                return


def json_documents(text: str) -> list[Any]:
    """Parse all the JSON documents in a text. Foundry's older packs hold one on each line."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_unambiguous)
    documents, position = [], _after_gap(text, 0)
    try:
        while position < len(text):
            document, position = decoder.raw_decode(text, position)
            documents.append(document)
            position = _after_gap(text, position)
    except RecursionError:
        raise too_deep() from None
    except json.JSONDecodeError as error:
        raise _broken_json(text, error) from None
    except ValueError:
        raise Unreadable(msg("It holds a number too long to read.")) from None
    if nests_deeper(documents, MAX_NESTING + 1):
        raise too_deep()
    return documents


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Unreadable(msg("The field “{name}” is given twice in one place.", name=excerpt(key)))
    return fields


def _broken_json(text: str, error: json.JSONDecodeError) -> Unreadable:
    line, column, before, rest = error.lineno, error.colno, text[: error.pos].rstrip(), text[error.pos :].strip()
    if before.count("[") + before.count("{") - before.count("]") - before.count("}") > MAX_NESTING:
        return too_deep()
    if not rest or error.msg.startswith("Unterminated"):
        return Unreadable(msg("The JSON is cut off at line {line}.", line=line))
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return Unreadable(msg("The JSON has a comma too many at the end of line {line}.", line=before.count("\n") + 1))
    near = excerpt(rest.partition("\n")[0])
    return Unreadable(
        msg("The JSON is broken at line {line}, column {column}, before “{text}”.", line=line, column=column, text=near)
    )


def nests_deeper(value: object, limit: int) -> bool:
    """Whether plain data has more than `limit` lists and objects inside one another."""
    level: list[Any] = [[value]]
    for _ in range(limit + 1):
        parts = (part for holder in level for part in (holder.values() if isinstance(holder, dict) else holder))
        level = [part for part in parts if isinstance(part, dict | list)]
    return bool(level)


@cache
def _loader() -> Any:
    """A safe loader that keeps `No`, `010`, `12:30` and dates as the text they are, which YAML 1.1 does not."""
    import yaml

    loader: Any = type("Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {"yaml_implicit_resolvers": {}})
    for tag, pattern in _PLAIN_SCALARS.items():
        loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(rf"(?:{pattern})\Z"), None)
    return loader


def yaml_documents(text: str, progress: Progress) -> list[Any]:
    import yaml

    try:
        _measure_yaml(text, progress)
        loaded = yaml.load_all(text, _loader())
        documents = [document for document in loaded if document is not None]
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError, OverflowError) as error:
        # The last five come from tagged values such as an impossible date, which PyYAML does not check.
        if "nesting depth" in str(error):
            raise too_deep() from None
        mark = getattr(error, "problem_mark", None)
        cause = msg("The YAML is broken at line {line}.", line=mark.line + 1) if mark else None
        raise Unreadable(cause or msg("The YAML holds a value that can't be read.")) from None
    if nests_deeper(documents, MAX_NESTING + 1):
        raise too_deep()
    return documents


def _measure_yaml(text: str, progress: Progress) -> None:
    """Find the depth and the size with every alias unpacked, before anything is built."""
    import yaml

    size = 0
    anchors: dict[str | None, int | None] = {}
    opened: list[tuple[str | None, int]] = []
    lengths: list[int | None] = []
    for event in yaml.parse(text, _loader()):
        if lengths and lengths[-1] is not None and isinstance(event, yaml.NodeEvent):
            lengths[-1] += 1
            check_row_count(lengths[-1])
        if isinstance(event, yaml.CollectionStartEvent):
            lengths.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
            progress(event.start_mark.index if event.start_mark else 0, len(text))
            opened.append((event.anchor, size))
            anchors[event.anchor] = None
            size += NODE_BYTES
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            lengths.pop()
            anchors[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = weight = NODE_BYTES + len(event.value)
            size += weight
        elif isinstance(event, yaml.AliasEvent):
            if (unpacked := anchors.get(event.anchor, 0)) is None:
                raise too_deep()
            size += unpacked
        if len(opened) > MAX_NESTING:
            raise too_deep()
        if size > MAX_FILE_BYTES:
            raise too_large()
