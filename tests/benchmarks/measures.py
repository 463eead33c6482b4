"""The benchmarks. Each yields rows of the table."""

import json
import subprocess
import sys
import time
from collections import defaultdict
from math import ceil
from random import Random
from statistics import median
from typing import NamedTuple

from pypdf import PdfReader

from tests.benchmarks import campaigns
from tests.benchmarks.bench import BUNDLE, WYRDBOOK

FRAME = 1 / 60
SHORT, LONG = 1000, 100_000
PROCESSES = 3
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.show()
application.exec()
"""
DUNGEONSHEETS_CHARACTER = """
dungeonsheets_version = "0.9.4"
name = "Ash"
classes = ["Ranger"]
levels = [1]
race = "Lightfoot halfling"
background = "Outlander"
hp_max = 10
weapons = ["longbow", "dagger"]
"""


class Row(NamedTuple):
    what: str
    measured: float | None = None
    against: float | None = None
    limit: float | None = None
    cpu_ratio: float | None = None
    unit: str = "ms"

    @property
    def missed(self):
        return self.limit is not None and self.measured / self.against > self.limit

    def __str__(self):
        def figure(value):
            return "" if value is None else f"{value * (1000 if self.unit == 'ms' else 1):.1f} {self.unit}"

        def times(ratio):
            return "" if ratio is None else f"{ratio:.2f}×"

        ratio = times(self.against and self.measured / self.against) + (" **over**" if self.missed else "")
        cells = self.what, figure(self.measured), figure(self.against), ratio, times(self.limit), times(self.cpu_ratio)
        return f"| {' | '.join(cells)} |"


HEADING = "| What | Measured | Against | Ratio | At most | Ratio in CPU time |\n|---|--:|--:|--:|--:|--:|"


def percentile_95(values):
    ordered = sorted(values)
    return ordered[ceil(0.95 * len(ordered)) - 1]


def _compared(what, ours, theirs, limit):
    """Each run begins with its seconds and its CPU seconds."""
    (seconds, cpu), (other, other_cpu) = ([median(run[i] for run in runs) for i in (0, 1)] for runs in (ours, theirs))
    return Row(what, seconds, other, limit, cpu / other_cpu)


def _in_frames(what, laps, limit, summary=median):
    seconds, cpu = (summary([lap[i] for lap in laps]) for i in (1, 2))
    return Row(what, seconds, FRAME, limit, cpu / FRAME)


def _slowest_kind(laps):
    kinds = defaultdict(list)
    for lap in laps:
        kinds[lap[0]].append(lap)
    return max(kinds.items(), key=lambda kind: median(lap[1] for lap in kind[1]))


def _median_row(rows):
    """Of the rows that several processes gave, the middle one."""
    return sorted(rows, key=lambda row: row.measured)[len(rows) // 2]


def _in_processes(bench, scene, rows_of):
    """Plays a scene in several processes, and yields the median of each row that `rows_of` makes of its laps."""
    plays = [rows_of(bench.play(scene, bench.campaign())) for _ in range(PROCESSES)]
    return map(_median_row, zip(*plays, strict=True))


def _start_and_memory(bench, name, program):
    bare, own = ([python, "-c", BARE_WINDOW] for python in (bench.bare_python, sys.executable))
    english, russian = ([program, bench.campaign(), "--lang", language] for language in ("en", "ru"))
    bare_runs, own_runs, english_runs, russian_runs = bench.starts(bare, own, english, russian)
    yield _compared(f"{name}: start to a painted sheet, against the bare window", english_runs, bare_runs, 2.6)
    yield _compared("The same in Russian", russian_runs, bare_runs, 2.6)
    yield _compared("The same in English, against a bare window on the app's own Python", english_runs, own_runs, None)
    memory = max(map(bench.settled_memory, (english, russian)))
    yield Row(f"{name}: memory once it has settled", memory, bench.settled_memory(bare), 1.9, unit="MB")


def start(bench):
    return _start_and_memory(bench, "The installed command", WYRDBOOK)


def bundle(bench):
    if not BUNDLE.exists():
        return [Row("The bundle: skipped, as `python packaging/build.py bundle` has not been run")]
    return _start_and_memory(bench, "The bundle", BUNDLE)


def growth(bench):
    long, short = bench.starts(*([WYRDBOOK, bench.campaign(length)] for length in (LONG, SHORT)))
    yield _compared("100,000 steps against 1,000: process start to a painted sheet", long, short, 1.25)
    turns = [[bench.play("growth", bench.campaign(length)) for length in (LONG, SHORT)] for _ in range(PROCESSES)]
    sides = list(zip(*turns, strict=True))
    for key, what in (("open", "opening in a running window"), ("step", "a step"), ("undo", "an undo")):
        long, short = ([lap[1:] for run in side for lap in run[key]] for side in sides)
        yield _compared(f"The same: {what}", long, short, 1.25)
    yield Row("The same: peak memory", *(median(run["memory"] for run in side) for side in sides), 1.25, unit="MB")


def taking_back(bench):
    """Both journals end with the same 64 steps, so that the nearest snapshot is as far from them in each."""
    from wyrdbook.domain.scripts.running import run_line
    from wyrdbook.domain.storage.campaign_file import CampaignFile

    def play(file, **fields):
        began, cpu = time.perf_counter(), time.process_time()
        reply, _ = run_line(file, json.dumps(fields).encode(), Random(0))
        assert reply["ok"], reply
        return time.perf_counter() - began, time.process_time() - cpu

    files, laps = [CampaignFile.open(bench.campaign(length)) for length in (LONG, SHORT)], ([], [])
    for file in files:
        for action in ("damage", "heal") * 32:
            play(file, do=action, who=campaigns.HEROES[0], amount=1)
    for distance in range(64):
        for file, own in zip(files, laps, strict=True):
            own.append(play(file, do="take_back", step=file.head.id - distance))
            file.undo()
    yield _compared("100,000 steps against 1,000: taking back a step of this session", *laps, 1.25)


def click(bench):
    def rows(laps):
        yield _in_frames("Click to saved and painted, 95th percentile, against a frame", laps, 1, percentile_95)
        yield _in_frames("The same, median", laps, None)

    def early_row(laps):
        yield _in_frames("A click half a second after the start", laps, 2)

    yield from _in_processes(bench, "clicks", rows)
    yield from _in_processes(bench, "early_click", early_row)


def wizard(bench):
    def rows(laps):
        for floating, kind, limit in ((False, "docked wizard", 2), (True, "dialog", 3)):
            name, slowest = _slowest_kind(lap for lap in laps if lap[-1] == floating)
            yield _in_frames(f"Opening the slowest {kind} ({name}), against a frame", slowest, limit)
        yield _in_frames("The first wizard after starting", laps[:1], 3)

    return _in_processes(bench, "wizards", rows)


def switch(bench):
    def rows(laps):
        name, slowest = _slowest_kind(laps)
        yield _in_frames(f"Switching to the slowest sheet or pane ({name}), against a frame", slowest, 2)
        firsts = {lap[0]: lap for lap in reversed(laps)}
        yield _in_frames("Opening the Scene for the first time", [firsts.pop("Scene")], 5)
        yield _in_frames("Opening the slowest sheet for the first time", _slowest_kind(firsts.values())[1], 5)

    return _in_processes(bench, "switches", rows)


def _by_size(bench, scene, write, sizes):
    """For each kind of lap, those at the first size and those at the second. The sizes take turns."""
    turns = [
        [bench.play(scene, write(bench.scratch / f"{write.__name__} {size} {turn}.wyrd", size)) for size in sizes]
        for turn in range(2)
    ]
    return {kind: [[lap[1:] for turn in turns for lap in turn[i][kind]] for i in (0, 1)] for kind in turns[0][0]}


def sizes(bench):
    laps = _by_size(bench, "sheet_size", campaigns.write_veteran, (20, 1))
    yield _compared("20 class Moves against 1: a click", *laps["change"], 1.25)
    yield _compared("The same: showing the sheet", *laps["show"], 12)
    laps = _by_size(bench, "sheet_size", campaigns.write_hoard, (100, 10))
    yield _compared("100 items against 10: a click", *laps["change"], 2)
    yield _compared("The same: showing the sheet", *laps["show"], 12)
    laps = _by_size(bench, "rituals", campaigns.write_rituals, (20, 2))
    yield _compared("20 rituals against 2: a tick", *laps["change"], 2)
    yield _compared("The same: showing their tab", *laps["show"], 12)


def scene(bench):
    laps = _by_size(bench, "fight", campaigns.write_fight, (50, 5))
    yield _compared("50 foes against 5: Next Turn", *laps["turn"], 2)
    yield _compared("The same: a hit", *laps["hit"], 2)
    yield _compared("The same: showing the Scene", *laps["show"], 12)


def notebook(bench):
    laps = _by_size(bench, "clicks_after_notebook", campaigns.write_with_pages, (1000, 0))
    yield _compared("1,000 pages against none: a click", *laps["change"], 1.25)


def notes(bench):
    laps = bench.play("typing", campaigns.write_long_note(bench.scratch / "notes.wyrd", 1000))
    yield _in_frames("A key in a 1 MB note, 95th percentile, against a frame", laps["key"], 2, percentile_95)
    yield _in_frames("Saving that note, once a second while it is typed", laps["save"], None)


def long_word(bench):
    laps = _by_size(bench, "sheet_size", campaigns.write_long_word, (1_000_000, 100_000))
    yield _compared("One word of 1,000,000 letters in the notes against 100,000: showing the sheet", *laps["show"], 12)


def importing(bench):
    from wyrdbook.gui.exchange.portraits_and_files import create_imported_campaign, read_path

    files = [campaigns.write_crowded_export(bench.scratch / f"{scenes}.json", scenes) for scenes in (1000, 100)]
    laps = [], []
    for turn in range(bench.runs + 1):
        for file, own in zip(files, laps, strict=True):
            began, cpu = time.perf_counter(), time.process_time()
            create_imported_campaign(file.with_name(f"{file.stem} {turn}.wyrd"), read_path(file))
            own.append((time.perf_counter() - began, time.process_time() - cpu))
    yield _compared("A campaign's JSON of 7,000 steps against 700: importing it", *(own[1:] for own in laps), 12)


def search(bench):
    laps = bench.play("searches", bench.campaign(LONG))
    query, slowest = _slowest_kind(laps)
    yield _in_frames(f"Searching 100,000 steps, slowest query (“{query}”), against a frame", slowest, 6)
    yield _in_frames("The first search after starting, once", laps[:1], 6)


def export(bench):
    # Windows has no such module, and the tests import this one there too.
    import resource

    if not bench.makesheets:
        yield Row("Export: skipped, as dungeonsheets' `makesheets` was not found (see `--makesheets`)")
        return
    (bench.scratch / "ranger.py").write_text(DUNGEONSHEETS_CHARACTER)

    def run(command, pdfs):
        before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        subprocess.run(command, env=bench.environment, cwd=bench.scratch, check=True, capture_output=True)
        seconds, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
        made = list(bench.scratch.glob(pdfs))
        assert made, f"{command[0]} wrote no PDF"
        assert command[0] != WYRDBOOK or len(PdfReader(made[0]).pages) == 2
        for pdf in made:
            pdf.unlink()
        return seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    ours = [WYRDBOOK, "export", bench.campaign(), "vera.pdf", "--character", "Vera"]
    theirs = [bench.makesheets, "ranger.py"]
    turns = [(run(ours, "vera.pdf"), run(theirs, "ranger*.pdf")) for _ in range(bench.runs + 1)]
    yield _compared(
        "`wyrdbook export` of one sheet of two pages, against `makesheets`", *zip(*turns[1:], strict=True), 0.33
    )


def leaks(bench):
    early, late = bench.play("leaks", bench.campaign())
    yield Row("Memory after 1,000 wizards, against after 50", late, early, 1.1, unit="MB")


def idle(bench):
    on_button, in_text = bench.play("idle", bench.campaign())
    yield Row("CPU time in an idle second, window focused", on_button)
    yield Row("The same with a caret blinking in the notes", in_text)


BENCHMARKS = {
    each.__name__: each
    for each in (
        start,
        bundle,
        growth,
        taking_back,
        click,
        wizard,
        switch,
        sizes,
        scene,
        notebook,
        notes,
        long_word,
        importing,
        search,
        export,
        leaks,
        idle,
    )
}
