"""Reads a file or a pasted text, telling its format from its content."""

import re
import stat
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.limits import MAX_CHARACTERS
from wyrdbook.domain.core.messages import from_system_text, msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import FileProblem, why_unread
from wyrdbook.domain.exchange import json_and_yaml
from wyrdbook.domain.exchange.charsets import decode
from wyrdbook.domain.exchange.foundry import latest_versions, read_document
from wyrdbook.domain.exchange.import_result import (
    MAX_FILE_BYTES,
    MAX_TABLES,
    ImportResult,
    Unreadable,
    at,
    listed,
    too_large,
    too_many_tables,
)
from wyrdbook.domain.exchange.markup import SECRET_BLOCK, short_name
from wyrdbook.domain.exchange.native.pdf_attachment import attached_data
from wyrdbook.domain.exchange.native.reading import is_native, read_native
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.tables.foundry import is_row
from wyrdbook.domain.storage.held_files import comes_free

HELD_SECONDS = 2
OTHER_FORMATS = {
    b"SQLite format 3\0": msg("It is a campaign file or another database. Open a campaign instead of importing it."),
    b"\xd0\xcf\x11\xe0": msg("It is an old or password-locked Office file. Save it as xlsx or CSV."),
    b"{\\rtf": msg("It is an RTF document. Save it as plain text."),
}
_FENCE = re.compile(r"^ {0,3}(?:```|~~~)[\w-]*+ *+$", re.MULTILINE)
_WEB_PAGE = re.compile(r"\s*+<(?:\?xml|!doctype|html|table|svg)", re.IGNORECASE)


def read_file(path: Path, progress: Progress = ignore_progress) -> ImportResult:
    try:
        return read_bytes(_content(path), from_system_text(path.stem), progress)
    except Unreadable as problem:
        raise FileProblem(msg("Can't import “{name}”. {cause}", name=path.name, cause=problem.cause)) from None


def read_pasted(text: str, progress: Progress = ignore_progress) -> ImportResult:
    try:
        return read_bytes(text.encode(errors="replace"), "", progress)
    except Unreadable as problem:
        raise FileProblem(msg("Can't import the pasted text. {cause}", cause=problem.cause)) from None


def _content(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Unreadable(msg("It is a folder."))
        if status.st_size > MAX_FILE_BYTES:
            raise too_large()
        if not comes_free(path, HELD_SECONDS):
            raise Unreadable(msg("Another program is holding it. Close it there, and try again."))
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(why_unread(error)) from None


def read_bytes(content: bytes, name: str = "", progress: Progress = ignore_progress) -> ImportResult:
    """Read a file's content. `name` is given to a table or a character that has none of its own."""
    result, name = ImportResult(), short_name(name) or tr("Imported table")
    if len(content) > MAX_FILE_BYTES:
        raise too_large()
    if cause := next((cause for mark, cause in OTHER_FORMATS.items() if content.startswith(mark)), None):
        raise Unreadable(cause)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from wyrdbook.domain.exchange.tables.workbook import read_workbook

        read_workbook(result, content, name, progress)
    else:
        content = attached_data(content) if content[:1024].lstrip().startswith(b"%PDF-") else content
        _read_text(result, text := decode(content, result), name, progress)
        if "secret" in text and '"wyrdbook-' not in text[:200] and SECRET_BLOCK.search(text):
            result.warnings.append(msg("Blocks that are marked as the GM's secret were left out."))
    if not (result.tables or result.characters or result.campaign):
        raise Unreadable(msg("There is nothing in it to import."))
    if len(result.characters) > MAX_CHARACTERS:
        raise Unreadable(msg("It has more characters than the limit of {limit}.", limit=MAX_CHARACTERS))
    if len(result.tables) > 1 and not result.campaign:
        result.warnings.append(msg("It holds several tables: {names}.", names=listed([t.name for t in result.tables])))
    return result


def _read_text(result: ImportResult, text: str, name: str, progress: Progress) -> None:
    parts = _FENCE.split(text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n"))
    text = _fenced_tables(result, parts) or "".join(parts)
    if not text.strip():
        raise Unreadable(msg("It is empty."))
    if _WEB_PAGE.match(text):
        raise Unreadable(msg("It is a web page or XML. Copy the table from a browser and paste it instead."))
    if json_and_yaml.is_json(text):
        json_and_yaml.check_json_rows(text)
        _read_documents(result, json_and_yaml.json_documents(text), name, progress)
    elif json_and_yaml.is_yaml(text):
        _read_documents(result, json_and_yaml.yaml_documents(text, progress), name, progress)
    else:
        from wyrdbook.domain.exchange.tables.plain_text import read_text_tables

        read_text_tables(result, text, name, progress)


def _fenced_tables(result: ImportResult, parts: Sequence[str]) -> str:
    """Extract Foundry's tables from a note's code blocks, which are the parts with odd indexes."""
    tables = {n for n in range(1, len(parts), 2) if '"results"' in parts[n] and json_and_yaml.is_json(parts[n])}
    if not tables:
        return ""
    if any(part.strip() for n, part in enumerate(parts) if n not in tables):
        result.warnings.append(msg("The text around the JSON was left out."))
    return "".join(part if n in tables else "\n" * part.count("\n") for n, part in enumerate(parts))


def _unpacked(found: Sequence[Any]) -> Iterator[Node]:
    for document in latest_versions(found):
        if isinstance(document, list) and document and all(map(is_row, document)):
            yield Node({"results": document})
        else:
            yield from map(Node, document if isinstance(document, list) else [document])


def _read_documents(result: ImportResult, found: Sequence[Any], name: str, progress: Progress) -> None:
    """Read JSON or YAML documents. If there are several, one that can't be used only causes a warning."""
    nodes = list(islice(_unpacked(found), MAX_CHARACTERS + 1))
    if len(nodes) > MAX_CHARACTERS:
        raise Unreadable(msg("It has more entries than the limit of {limit}.", limit=MAX_CHARACTERS))
    if len(nodes) == 1 and is_native(nodes[0]):
        read_native(result, nodes[0], progress)
        return
    problems = []
    for number, node in enumerate(nodes, 1):
        progress(number, len(nodes))
        earlier = len(result.warnings)
        try:
            read_document(result, node, name)
            if len(nodes) > 1:
                result.warnings[earlier:] = [at(node["name"].name or name, text) for text in result.warnings[earlier:]]
        except Unreadable as problem:
            problems.append(problem)
            result.warnings.append(at(msg("Entry {number} was left out", number=number), problem.cause))
        if len(result.tables) > MAX_TABLES:
            raise too_many_tables()
    if problems and len(problems) == len(nodes):
        raise problems[0]
