"""What the measurements share: a private screen, a home folder, and processes that are watched from outside."""

import json
import mmap
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
WYRDBOOK = str(Path(sys.executable).with_name("wyrdbook"))
BUNDLE = ROOT / "dist" / "wyrdbook" / "wyrdbook"
PATIENCE = 60
SETTLED_SECONDS = 8
"""By then the app has done all that it puts off at the start, such as reading the Notebook."""
IMPORT_EVERYTHING = """
import pkgutil, wyrdbook
for module in pkgutil.walk_packages(wyrdbook.__path__, "wyrdbook."):
    if not module.name.endswith("__main__"):
        __import__(module.name)
"""


class Start(NamedTuple):
    seconds: float
    cpu: float


def cpu_seconds(pid="self"):
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def megabytes(field, pid="self"):
    """VmRSS is the memory in use now, and VmHWM its peak."""
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


class Screen:
    """An Xvfb whose pixels are a file, so that a window can be watched without its knowing."""

    def __init__(self, folder):
        options = ["-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-nocursor", "-noreset", "-br"]
        self._server = subprocess.Popen(
            ["Xvfb", *options, "-fbdir", folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.name = ":" + self._server.stdout.readline().strip()
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.blank = self.picture()

    def close(self):
        self._server.terminate()
        self._server.wait()

    def picture(self):
        return self._pixels[:]

    def wait_for(self, picture):
        deadline = time.monotonic() + PATIENCE
        while not picture.startswith(self._pixels):
            if time.monotonic() > deadline:
                raise TimeoutError("The screen never showed the expected picture.")
            time.sleep(0.001)

    def final_picture(self):
        """What is on show once nothing has changed for two seconds."""
        deadline, last = time.monotonic() + PATIENCE, self.blank
        while time.monotonic() < deadline:
            time.sleep(2)
            if self.blank != last == self.picture():
                return last
            last = self.picture()
        raise TimeoutError("No window came to rest on the screen.")


class Bench:
    def __init__(self, folder, scratch, screen, runs, bare_python, makesheets):
        """`folder` holds what may serve again: campaigns and bytecode."""
        self.folder, self.scratch, self.screen, self.runs = folder, scratch, screen, runs
        self.bare_python, self.makesheets = bare_python, makesheets
        unwanted = ("PYTHONDONTWRITEBYTECODE", "WYRDBOOK_HOME", "WAYLAND_DISPLAY", "LANGUAGE")
        self.environment = {name: value for name, value in os.environ.items() if name not in unwanted} | {
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "DISPLAY": screen.name,
            "QT_QPA_PLATFORM": "xcb",
            "LC_ALL": "C.UTF-8",
            # WYRDBOOK_HOME would spare the app the search for these.
            **{f"XDG_{kind}_HOME": str(scratch / kind.lower()) for kind in ("CONFIG", "DATA", "STATE")},
        }

    def campaign(self, length=1000):
        """A fresh copy, already on the disk so that no later step pays for writing it."""
        from tests.benchmarks.campaigns import write_campaign
        from wyrdbook.domain.storage.campaign_file import CampaignFile

        original = self.folder / f"{length}.wyrd"
        file = CampaignFile.open(original) if original.exists() else write_campaign(original, length)
        file.prepare_search()
        copy = shutil.copy(original, self.scratch)
        with Path(copy).open("rb+") as written:
            os.fsync(written.fileno())
        return copy

    @contextmanager
    def _running(self, command):
        self.screen.wait_for(self.screen.blank)
        began = time.perf_counter()
        with subprocess.Popen(command, env=self.environment, cwd=self.scratch) as process:
            try:
                yield process, began
            finally:
                process.kill()

    def starts(self, *commands):
        """For each command, its runs from launch until every pixel is as it will stay. The commands take turns."""
        pictures, runs = [], [[] for _ in commands]
        for command in commands:
            with self._running(command):
                pictures.append(self.screen.final_picture())
        for _ in range(self.runs):
            for command, picture, own in zip(commands, pictures, runs, strict=True):
                with self._running(command) as (process, began):
                    self.screen.wait_for(picture)
                    seconds = time.perf_counter() - began
                    own.append(Start(seconds, cpu_seconds(process.pid)))
        return runs

    def settled_memory(self, command):
        with self._running(command) as (process, _):
            self.screen.final_picture()
            time.sleep(SETTLED_SECONDS)
            return megabytes("VmRSS", process.pid)

    def _compile(self):
        """A module that is first needed in the middle of a scene must not be compiled there."""
        subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING], env=self.environment, cwd=self.scratch, check=True)

    def play(self, scene, campaign):
        """What a function of scenes.py returns, run inside the app. It uses the desktop's display if there is one."""
        desktop = {"DISPLAY": os.environ["DISPLAY"]} if os.environ.get("DISPLAY") else {}
        self._compile()
        command = [sys.executable, "-m", "tests.benchmarks.scenes", scene, campaign]
        printed = subprocess.check_output(command, env=self.environment | desktop, cwd=ROOT)
        shutil.rmtree(self.environment["XDG_CONFIG_HOME"])
        return json.loads(printed)
