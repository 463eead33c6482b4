"""Keeps translations/*.ts in step with the code, and compiles them.

    python packaging/catalogs.py

lupdate's own Python reader skips calls inside f-strings and knows nothing of data files, so the texts are collected
here and handed to it as a .ts file to merge.
"""

import ast
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "translations"
LANGUAGES = ("en", "ru")
CONTEXT = "Wyrdbook"
MARKERS = ("msg", "tr")
WORDED_KEYS = ("name", "trigger", "text", "situation")
RULE_FILES = ("bonds", "struggles", "items")
RULE_KEYS = ("move", "moves", "struggles", "items")
FOLDERS = ("domain", "gui", "packaging/wyrdbook", "resources/data")


class Phrase(NamedTuple):
    source: str
    hint: str = ""


def phrases_in_code(path: Path) -> Iterator[Phrase]:
    calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in MARKERS:
            if not isinstance(call.args[0], ast.Constant):
                raise ValueError(f"{path}:{call.lineno}: {call.func.id}() takes a literal text")
            hints = [ast.literal_eval(word.value) for word in call.keywords if word.arg == "hint"]
            yield Phrase(str(call.args[0].value), *hints)


def phrases_in_data(value: object, key: str = "", hint: str = "", *, by_move: bool = False) -> Iterator[Phrase]:
    """List the texts in a data file. With `by_move`, each Move's texts have its id as their hint."""
    if isinstance(value, dict):
        own = value["id"] if by_move and key in RULE_KEYS and not hint else hint
        for name, part in value.items():
            # A class's kits are worded with its Starting Move.
            kit = value["move"]["id"] if by_move and "move" in value and name in ("weapons", "items") else ""
            yield from phrases_in_data(part, name, kit or own, by_move=by_move)
    elif isinstance(value, list):
        for part in value:
            yield from phrases_in_data(part, key, hint, by_move=by_move)
    elif isinstance(value, str) and value and key == "tags":
        yield from (Phrase(tag, "tag") for tag in value.split(", "))
    elif isinstance(value, str) and value and key in WORDED_KEYS:
        yield Phrase(value, hint)


def phrases() -> list[Phrase]:
    found: list[Phrase] = []
    for path in (path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*"))):
        if path.suffix == ".py":
            found += phrases_in_code(path)
        elif path.suffix == ".json":
            by_move = path.parent.name == "classes" or path.stem in RULE_FILES
            content = json.loads(path.read_text(encoding="utf-8"))
            found += phrases_in_data(content, by_move=by_move)
            if path.parent.name == "classes":
                found.append(Phrase(content["name"], "feminine"))
    return list(dict.fromkeys(found))


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    import PySide6

    tool = Path(PySide6.__file__).parent / (f"{name}.exe" if sys.platform == "win32" else name)
    done = subprocess.run([tool, "-silent", *arguments], capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise RuntimeError(f"{name} failed: {done.stderr.strip()}")


def write_template(path: Path) -> None:
    root = ET.Element("TS", version="2.1")
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for phrase in phrases():
        message = ET.SubElement(context, "message", {"numerus": "yes"} if "%n" in phrase.source else {})
        ET.SubElement(message, "source").text = phrase.source
        if phrase.hint:
            ET.SubElement(message, "comment").text = phrase.hint
        ET.SubElement(message, "translation", type="unfinished")
    ET.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def copy_sources(path: Path) -> None:
    """English needs a translator only for its plural forms."""
    tree = ET.parse(path)
    for message in tree.iter("message"):
        translation = message.find("translation")
        if translation is not None and not message.get("numerus"):
            translation.text = message.findtext("source")
            translation.attrib.clear()
    tree.write(path, encoding="utf-8", xml_declaration=True)


def update() -> None:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "template.ts")
        write_template(template)
        for language in LANGUAGES:
            path = TRANSLATIONS / f"wyrdbook_{language}.ts"
            merge = (template, "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext", "-ts", path)
            run_qt_tool("lupdate", "-target-language", language, *merge)
            if language == "en":
                copy_sources(path)
                run_qt_tool("lupdate", *merge)


def compile_all() -> None:
    for language in LANGUAGES:
        if sources := sorted(TRANSLATIONS.glob(f"*_{language}.ts")):
            # A running app maps the old file, so the new one replaces it whole.
            fresh = TRANSLATIONS / f"{os.getpid()}.qm"
            # Of English, only the plural forms differ from the source.
            options = ["-removeidentical"] * (language == "en")
            # On English Windows it can't open a path with Cyrillic letters, so it is given none.
            with contextlib.chdir(TRANSLATIONS):
                run_qt_tool("lrelease", *options, *(source.name for source in sources), "-qm", fresh.name)
            fresh.replace(TRANSLATIONS / f"wyrdbook_{language}.qm")


if __name__ == "__main__":
    update()
    compile_all()
