"""Markdown's structure: what in a note is not content, its headings, its tables and its lists."""

import re
from collections.abc import Iterator, Mapping, Sequence

from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.exchange.import_result import ImportResult, listed
from wyrdbook.domain.exchange.markup import plain
from wyrdbook.domain.exchange.tables.columns import Line, is_range
from wyrdbook.domain.exchange.tables.grid import line_of

LONGEST_TITLE = 60
_FRONT_MATTER = re.compile(r"---\n(?:#.*+\n|\n)*+(?:[^\W\d][\w .-]*+:.*+\n(?:(?:[ \t#]|- ).*+\n|\n)*+)++---(?=\n)")
_COMMENT = re.compile(r"^(?:%%[^%]*+%%|<!--[^<>]*+>)", re.MULTILINE)
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))(?=[^\W\d][^\n|;\t]*+\n={3,}+ *+\n)")
_TABLE_RULE = re.compile(r"[>\s]*+\|?(?: *+:?-++:? *+\|)++(?: *+:?-++:?)? *+")
_HEADING = re.compile(r"#{1,6} ++(?=[^|,;\t])")
_CAPTION = re.compile(r"\*\*([^*|]++)\*\*:?|> *+\[!\w++\][-+]? ++([^|]++)")
_LIST_ITEM = re.compile(r"([ \t]*+)[-*+•] ")


def simplified(text: str) -> str:
    """Blank out front matter and comments, and put `#` before an underlined title. Lines keep their numbers."""
    if " \n" in text:
        text = "\n".join(line.rstrip(" ") for line in text.split("\n"))
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    if "%%" in text or "<!--" in text:
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return _UNDERLINED.sub("# ", text) if "\n===" in text else text


def name_in_front_matter(text: str) -> str:
    front = _FRONT_MATTER.match(text)
    named = front and re.search(r"^(?:name|title): *(.+)", front[0], re.MULTILINE | re.IGNORECASE)
    return plain(named[1].strip(" \"'")) if named else ""


def heading_in(number: int, text: str) -> Line | None:
    mark = _HEADING.match(text)
    return Line(number, (plain(text[mark.end() :].rstrip("# ")),), heading=True) if mark else None


def is_table_rule(line: str) -> bool:
    return "-" in line and "|" in line and _TABLE_RULE.fullmatch(line.rstrip()) is not None


def warn_of_prose(result: ImportResult, lines: Sequence[Text]) -> None:
    if lines:
        result.warnings.append(msg("Lines outside the table were left out: {lines}.", lines=listed(lines)))


def pipe_tables(result: ImportResult, source: Sequence[str], name: str) -> Iterator[tuple[str, list[Line]]]:
    """Yield each pipe table with its name: the first heading for a lone table, and otherwise the nearest."""
    several = sum(map(is_table_rule, source)) > 1
    filled = [(number, text) for number, text in enumerate(source, 1) if text]
    rules = {index for index, (_, text) in enumerate(filled) if is_table_rule(text)}
    headings, table, prose = list[Line](), list[Line](), list[str]()
    started = False
    for index, (number, text) in enumerate(filled):
        if index in rules:
            continue
        cells = re.split(r"(?<!\\)\|(?![^\[\]|]{0,200}+\]\])", text.strip().lstrip("> ").removeprefix("|"))
        gap = not source[number - 2] or prose[-1:] == [str(number - 1)]
        if index + 1 in rules:
            if table:
                yield name, table
            first = line_of(number, cells)
            table = [*(headings[-1:] if several else headings), first._replace(header=not is_range(first.cell(0)))]
            table, headings = [line for line in table if line.filled], []
            started = True
        elif heading := heading_in(number, text):
            headings.append(heading)
        elif index + 2 in rules and not headings and (caption := _CAPTION.fullmatch(text.strip())):
            headings.append(Line(number, (plain(caption[1] or caption[2]),), heading=True))
        elif started and not headings and (text.lstrip("> ").startswith("|") or (len(cells) > 1 and not gap)):
            table += [line] if (line := line_of(number, cells)).filled else []
        else:
            prose.append(str(number))
    yield name, table
    warn_of_prose(result, prose)


def is_list(source: Sequence[str], texts: Mapping[int, str]) -> bool:
    """Whether the lines are a Markdown list. `texts` has their words, by line number."""
    return 2 * sum(_LIST_ITEM.match(source[number - 1]) is not None for number in texts) > max(len(texts), 2)


def list_items(result: ImportResult, source: Sequence[str], texts: Mapping[int, str]) -> Iterator[Line]:
    """One line for each outer bullet, with what is nested or wrapped under it, and a heading for each title."""
    depths = {number: len(item[1].expandtabs(4)) for number in texts if (item := _LIST_ITEM.match(source[number - 1]))}
    outer = min(depths.values())
    items: dict[int, list[str]] = {}
    joined, prose, last = list[str](), list[str](), 0
    for number, text in texts.items():
        above_list = number + 1 in depths or (number + 2 in depths and not source[number])
        if number in depths and (depths[number] <= outer + 1 or not items):
            items[number], last = [text], number
        elif items and (number in depths or (number == last + 1 and not text.endswith(":"))):
            items[next(reversed(items))].append(text)
            joined.append(str(last := number))
        elif above_list and len(text) <= LONGEST_TITLE and not text.endswith("."):
            yield Line(number, (text,), heading=True)
        else:
            prose.append(str(number))
    yield from (Line(number, (" ".join(parts),)) for number, parts in items.items())
    if joined:
        result.warnings.append(msg("Lines with no range were joined to the row above: {lines}.", lines=listed(joined)))
    warn_of_prose(result, prose)
