"""Reads printed pages back, through poppler."""

import shutil
import subprocess

import pytest

from tests.gui.printing.parties import source
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.marks import Run, placed
from wyrdbook.gui.printing.request import PrintRequest


def poppler(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"needs {tool}, from poppler")
    return subprocess.run([tool, *map(str, arguments)], check=True, capture_output=True, encoding="utf-8").stdout


def pdf_text(path):
    return poppler("pdftotext", "-enc", "UTF-8", path, "-")


def document_of(campaign, steps=(), **options):
    return compose(source(campaign, steps), PrintRequest(**{"characters": tuple(campaign.characters), **options}))


def marks_of(pages, kind):
    return [mark for page in pages for _, _, mark in placed(page.marks) if isinstance(mark, kind)]


def text_of(document):
    return " ".join(" ".join(run.text for run in marks_of(document.pages, Run)).split())
