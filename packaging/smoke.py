"""Tries an installed Wyrdbook as a user would, from a folder outside the checkout.

    python packaging/smoke.py PROGRAM [--commands-only]

Needs openpyxl, poppler-utils, xvfb and x11-utils. --commands-only is for systems without X11: it opens no window, and
reads the exported pages only if Poppler is there.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import openpyxl

PATIENCE = 120
HERO, ADVENTURER = "Ash", "Вера"
EVENING = (
    {"do": "add_character", "name": HERO, "game": "dw2", "stats": {"str": 2}, "base_hp": 10},
    {"do": "add_character", "name": ADVENTURER, "game": "d100", "wounds": 12, "fate": 3},
    {"do": "defy_danger", "who": HERO, "stat": "str", "dice": [5, 4]},
    {"do": "damage", "who": ADVENTURER, "amount": 5},
)
ROWS = (("1-3", "Свечи гаснут, и в комнате становится холодно"), ("4-6", "За стеной кто-то тихо поёт старую песню"))


class Failure(Exception):
    pass


def expect(holds: object, claim: str, seen: object = "") -> None:
    if not holds:
        raise Failure(f"Not so: {claim}.\n{seen}")


class Installed:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        hidden = ("PYTHON", "QT_", "LC_", "LANG", "DISPLAY", "WAYLAND", "XDG_SESSION", "DBUS")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
        self.environment |= {"WYRDBOOK_HOME": str(folder / "home"), "LANG": "C.UTF-8", "XDG_RUNTIME_DIR": str(folder)}

    def run(self, *arguments: str, given: str = "") -> str:
        done = subprocess.run(
            [self.program, *arguments],
            input=given,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        expect(done.returncode == 0, f"wyrdbook {' '.join(arguments)} succeeds", done.stdout + done.stderr)
        return done.stdout


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=PATIENCE).stdout


def play(app: Installed) -> None:
    expect(app.run("--version").startswith("wyrdbook "), "it knows its version")
    results = app.run("play", "кампания.wyrd", given="\n".join(map(json.dumps, EVENING))).splitlines()
    expect(json.loads(results[2])["total"] == 11, "5 + 4 + STR 2 is 11", results)
    state = json.loads(app.run("show", "кампания.wyrd"))
    expect(state["characters"][ADVENTURER]["wounds"] == 7, "the damage is saved", state)


def export(app: Installed) -> None:
    for language, heading in (("en", "fate points"), ("ru", "очки судьбы")):
        app.run("export", "кампания.wyrd", "sheets.pdf", "--lang", language)
        if shutil.which("pdftotext"):
            text = output_of("pdftotext", "-enc", "UTF-8", app.folder / "sheets.pdf", "-")
            expect(HERO in text and ADVENTURER in text, "both sheets are printed", text)
            expect(heading.replace(" ", "") in "".join(text.lower().split()), f"the sheet is in {language}", text)
        if shutil.which("pdffonts"):
            fonts = output_of("pdffonts", app.folder / "sheets.pdf")
            expect(all(name in fonts for name in ("Inter", "Vollkorn", "PTSans")), "the bundled fonts are used", fonts)


def read_files(app: Installed) -> None:
    """Import one file for each library that the app loads only on first use."""
    characters = json.loads(app.run("inspect", "sheets.pdf"))["characters"]
    expect(set(characters) == {HERO, ADVENTURER}, "the PDF gives its characters back", characters)
    (app.folder / "table.csv").write_text("\n".join(map(";".join, ROWS)), encoding="cp1251")
    results = "".join(f"- range: [{faces.replace('-', ', ')}]\n  text: {text}\n" for faces, text in ROWS)
    (app.folder / "table.yml").write_text(f"name: Omens\nformula: 1d6\nresults:\n{results}", encoding="utf-8")
    book = openpyxl.Workbook()
    for row in ROWS:
        book.worksheets[0].append(row)
    book.save(app.folder / "table.xlsx")
    for name in ("table.csv", "table.yml", "table.xlsx"):
        rows = json.loads(app.run("inspect", name))["rows"]
        expect([(f"{row['from']}-{row['to']}", row["text"]) for row in rows] == list(ROWS), f"{name} is read", rows)
    app.run("import", "кампания.wyrd", "table.csv")


@contextmanager
def running(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    with process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def virtual_screen(folder: Path) -> Iterator[str]:
    """Start Xvfb, and yield the display's name. Its pixels are in the folder, as Xvfb_screen0."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    start = subprocess.Popen([*command, "-fbdir", str(folder)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    with running(start) as server:
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        expect(number, "Xvfb starts")
        yield f":{number}"


def open_window(app: Installed, *arguments: str) -> None:
    log = app.folder / "window.log"

    def wait_until(holds: Callable[[], object], claim: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            expect(process.poll() is None and time.monotonic() < deadline, claim, log.read_text(encoding="utf-8"))
            time.sleep(0.2)

    def windows() -> list[str]:
        return re.findall(
            r'(0x\w+) "[^\n]*Wyrdbook": \("', output_of("xwininfo", "-display", display, "-root", "-tree")
        )

    def has_icon(window: str) -> bool:
        return "Icon (" in output_of("xprop", "-display", display, "-id", window, "_NET_WM_ICON")

    def colours() -> int:
        return len(set(memoryview((app.folder / "Xvfb_screen0").read_bytes()[-1280 * 720 * 4 :]).cast("I")))

    with virtual_screen(app.folder) as display, log.open("wb") as errors:
        environment = app.environment | {"DISPLAY": display}
        start = subprocess.Popen([app.program, *arguments], cwd=app.folder, env=environment, stderr=errors)
        with running(start) as process:
            wait_until(windows, "the window opens")
            wait_until(lambda: any(map(has_icon, windows())), "the window has its icon")
            wait_until(lambda: colours() > 100, "the window is painted")
            time.sleep(1)
            expect(process.poll() is None, "the window stays open", log.read_text(encoding="utf-8"))
    logs = [log, *(app.folder / "home" / "logs").glob("*")]
    complaints = "".join(path.read_text(encoding="utf-8") for path in logs)
    expect(not re.search(r"Traceback|qt\.svg|Cannot open file", complaints), "nothing goes wrong", complaints)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--commands-only", action="store_true")
    arguments = parser.parse_args()
    tools = () if arguments.commands_only else ("pdftotext", "Xvfb", "xwininfo", "xprop")
    if not all(map(shutil.which, tools)):
        sys.exit("The smoke test needs: sudo apt-get install poppler-utils xvfb x11-utils")
    with tempfile.TemporaryDirectory() as folder:
        app = Installed(arguments.program.absolute(), Path(folder))
        try:
            play(app)
            export(app)
            read_files(app)
            if not arguments.commands_only:
                open_window(app, "--lang", "en")
                open_window(app, "кампания.wyrd", "--lang", "ru")
        except Failure as failure:
            sys.exit(str(failure))
    print(f"The smoke test of {arguments.program} found nothing wrong.")


if __name__ == "__main__":
    main()
