"""Exports the Notebook as a folder of Markdown files, with links that Obsidian resolves."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.file_names import file_stem
from wyrdbook.domain.exchange.saving import CAUSES, Unwritable
from wyrdbook.domain.notebook.contents import Contents
from wyrdbook.domain.notebook.markdown import LINK
from wyrdbook.domain.notebook.pages import title_key
from wyrdbook.domain.notebook.stat_lines import stat_block_markdown

_CODE_OR_LINK = re.compile(rf"{LINK.pattern}|^(?P<fence>```|~~~)(?s:.*?)(?:^(?P=fence)|\Z)|`[^`\n]+`", re.MULTILINE)
_LONGEST_ROW = 2000
_BREAKS_LINKS = re.compile(r"[#^\[\]%]")


def markdown_files(contents: Contents, people: Mapping[str, Foe], audience: Audience) -> dict[Path, str]:
    """The text of each file, by its path within the folder. `contents` and `people` are what the audience may see."""
    if not contents.subjects:
        nothing_shown = msg("No page is shown to the players, so their version of the Notebook is empty.")
        raise Refusal(msg("The Notebook is empty.") if audience is Audience.GM else nothing_shown)
    stems = _stems(contents)

    def relinked(text: str) -> str:
        return _relinked(text, contents, stems, audience)

    files = {}
    for subject in contents.subjects:
        stem, page = stems[id(subject)], subject.page
        parts = [f"---\naliases: [{json.dumps(subject.name, ensure_ascii=False)}]\n---"] if stem != subject.name else []
        parts.append(f"# {subject.name}")
        if page:
            parts.append(relinked(page.text))
        if page and page.gm_text.strip():
            parts += f"## {tr('For the GM')}", relinked(page.gm_text)
        if subject.topic:
            parts.append(relinked(subject.topic.text))
        if subject.person:
            parts += f"## {tr('Stat block')}", relinked(stat_block_markdown(people[subject.person]))
        text = "\n\n".join(part.rstrip("\n") for part in parts if part.strip())
        files[Path(file_stem(words(subject.section)), f"{stem}.md")] = text + "\n"
    return files


def _stems(contents: Contents) -> dict[int, str]:
    """A file name for each subject, by its `id()`. Links name no folder, so no two are alike, even in their case."""
    stems = {}
    numbers: dict[str, Iterator[int]] = {}
    taken = set[str]()
    for subject in contents.subjects:
        stem = wanted = file_stem(_BREAKS_LINKS.sub(" ", subject.name))
        while title_key(stem) in taken:
            stem = f"{wanted} {next(numbers.setdefault(title_key(wanted), count(2)))}"
        taken.add(title_key(stem))
        stems[id(subject)] = stem
    return stems


def _relinked(text: str, contents: Contents, stems: Mapping[int, str], audience: Audience) -> str:
    """Point each link at its file, and keep its words. A link to what the players may not see becomes plain words."""

    def rewritten(found: re.Match[str]) -> str:
        if not found[1] or not (target := found[1].strip()):
            return found[0]
        shown = (found[2] or target).strip()
        subject = contents.linked(target)
        if not subject:
            return found[0] if audience is Audience.GM else shown
        name, mark, heading = target.partition("#")
        address = stems[id(subject)] + (mark + heading if contents.linked(name) is subject else "")
        if address == target:
            return found[0]
        in_table = "\\|" in found[0] or _is_in_table(text, found.start())
        return f"[[{address}\\|{shown}]]" if in_table else f"[[{address}|{shown}]]"

    return _CODE_OR_LINK.sub(rewritten, text)


def _is_in_table(text: str, place: int) -> bool:
    start = max(place - _LONGEST_ROW, 0)
    return text[max(text.rfind("\n", start, place) + 1, start) : place].lstrip().startswith("|")


def write_folder(folder: Path, files: Mapping[Path, str], progress: Progress = ignore_progress) -> None:
    """Write the files into a new or empty folder. If that fails or is cancelled, what was written is removed."""
    made: list[Path] = []
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Unwritable(folder, msg("the Notebook is exported only into a new or empty folder."))
        for done, (name, text) in enumerate(files.items()):
            progress(done, len(files))
            for parent in (folder, folder / name.parent):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with (folder / name).open("xb") as file:
                made.append(folder / name)
                file.write(text.encode())
        made.clear()
    except OSError as error:
        raise Unwritable(folder, CAUSES.get(error.errno or 0) or error.strerror or str(error)) from error
    finally:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
