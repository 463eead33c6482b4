"""Measures Wyrdbook's speed and memory, and prints a Markdown table. docs/performance.md gives the method."""

import argparse
import os
import platform
import shutil
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tests.benchmarks.bench import ROOT, Bench, Screen
from tests.benchmarks.measures import BENCHMARKS, HEADING


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}; by default, all")
    parser.add_argument("--runs", type=int, default=15, help="of each process that is timed whole")
    parser.add_argument("--makesheets", default="makesheets", metavar="PATH", help="the command of dungeonsheets")
    parser.add_argument("--bare-python", default=sys.executable, metavar="PATH", help="the Python of the bare window")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work there, and reuse its campaigns next time")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        parser.error("the benchmarks need Linux and Xvfb")
    if not (python := shutil.which(arguments.bare_python)):
        parser.error(f"there is no program {arguments.bare_python}")
    makesheets = shutil.which(arguments.makesheets)
    programs = Path(python).absolute(), makesheets and Path(makesheets).absolute()

    # The system's temporary folder is often in memory, where saving costs nothing.
    folder = (arguments.keep or ROOT / "build").absolute()
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch, TemporaryDirectory() as pixels, closing(Screen(pixels)) as screen:
        kept = folder if arguments.keep else Path(scratch, "kept")
        kept.mkdir(exist_ok=True)
        bench = Bench(kept, Path(scratch), screen, arguments.runs, *programs)
        print(
            f"Python {platform.python_version()}, PySide6 {version('PySide6-Essentials')}, {os.cpu_count()} cores, "
            f"load average {os.getloadavg()[0]:.1f} at the start.\n\n{HEADING}"
        )
        missed = False
        for name in arguments.names or BENCHMARKS:
            for row in BENCHMARKS[name](bench):
                print(row, flush=True)
                missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
