"""Runs Wyrdbook from a checkout, on a machine with nothing but Python.

python packaging/launch.py [ARGUMENT ...]         open the app, or run one of its commands
python packaging/launch.py test [ARGUMENT ...]    run pytest in the checkout
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Wyrdbook needs Python 3.11 or newer, and this is Python {sys.version.split()[0]}.")

import os
import shutil

from environment import ROOT, Environment, hand_over, require_libraries, say


def main(arguments: list[str]) -> None:
    testing = arguments[:1] == ["test"]
    if testing:
        require_libraries("CORE", "TOOLS", "PAINTING")
        if not shutil.which("pdftotext"):
            say("The tests that read printed pages need pdftotext, from the package poppler-utils (or poppler).")
    python = Environment(ROOT).prepare()
    if testing:
        os.chdir(ROOT)
        hand_over(python, "-P", "-m", "pytest", *arguments[1:])
    hand_over(python, "-P", "-m", "wyrdbook", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(1)
