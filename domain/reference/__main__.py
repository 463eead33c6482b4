"""Writes the manual's pages of rulings: `python -m wyrdbook.domain.reference docs`."""

import argparse
from pathlib import Path

from wyrdbook.domain.core.language import LANGUAGES, using_language
from wyrdbook.domain.reference.topics import rulings_markdown


def write_rulings(docs: Path) -> None:
    for language in LANGUAGES:
        folder = docs if language == "en" else docs / language
        folder.mkdir(parents=True, exist_ok=True)
        with using_language(language):
            (folder / "rulings.md").write_text(rulings_markdown(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("docs", type=Path)
    write_rulings(parser.parse_args().docs)
