import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
FOLDERS = ("docs", "domain", "gui", "packaging", "resources", "tests", "translations")
PAGES = sorted([*ROOT.glob("*.md"), *(page for folder in FOLDERS for page in (ROOT / folder).rglob("*.md"))])
MANUALS = {"en": DOCS / "manual.md", "ru": DOCS / "ru" / "manual.md"}
FRONT_PAGES = {"en": ROOT / "README.md", "ru": DOCS / "ru" / "README.md"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """Each relative link and image, as its file and its anchor."""
    addresses = map(urlsplit, re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`\n]*`", "", prose(page))))
    return [
        ((page.parent / unquote(address.path)).resolve() if address.path else page, unquote(address.fragment))
        for address in addresses
        if not address.scheme
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def pictures_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.png")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_image_leads_somewhere(page):
    broken = [
        (path, anchor)
        for path, anchor in links(page)
        if not (path.is_relative_to(ROOT) and path.exists()) or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


@pytest.mark.parametrize("code", FRONT_PAGES)
def test_a_front_page_leads_to_every_page_of_the_docs(code):
    front = FRONT_PAGES[code]
    assert {page.name for page in DOCS.glob("*.md")} - {path.name for path, _ in links(front)} == set()


@pytest.mark.parametrize("code", MANUALS)
def test_what_a_manual_sets_in_bold_is_a_label_of_the_window(code):
    catalogs = (ET.parse(path) for path in (ROOT / "translations").glob(f"*_{code}.ts"))
    labels = {(text.text or "").replace("&", "") for catalog in catalogs for text in catalog.iter("translation")}
    bold = re.findall(r"\*\*([^*]+)\*\*", prose(MANUALS[code]) + prose(FRONT_PAGES[code]))
    assert bold
    assert {label for text in bold for label in " ".join(text.split()).split(" › ")} - labels == set()


def test_one_command_takes_just_the_pictures_that_the_docs_show(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging" / "screenshots.py", tmp_path / "taken"], check=True)
    shown = {path.relative_to(DOCS / "images") for page in PAGES for path, _ in links(page) if path.suffix == ".png"}
    assert pictures_in(tmp_path / "taken") == pictures_in(DOCS / "images") == shown
