"""Kill a writer at random moments. WYRDBOOK_KILLS=1000 makes the long run; `-s` prints its tally."""

import json
import multiprocessing
import os
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from tests.domain.storage.scribe import ASH, PAIR, VERA, sql, step
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.storage.campaign_file import CampaignFile

KILLS = int(os.environ.get("WYRDBOOK_KILLS", 20))
KILLS_A_FILE = 50


def moves(seed, done, undone):
    """Endless random play: each move, with the marks of the live and the undone steps, by undo, once it is made."""
    chance, move = random.Random(seed), None
    for turn in range(10**9):
        typing, move = move in ("step", "merge"), chance.choice(["step", "step", "step", "merge", "undo", "redo"])
        if move == "undo" and done:
            done, undone = done[:-1], (*undone, done[-1])
        elif move == "redo" and undone:
            done, undone = (*done, undone[-1]), undone[:-1]
        elif move == "merge" and typing:
            done = (*done[:-1], (*done[-1], f"{seed}.{turn}"))
        else:
            move, done, undone = "step", (*done, (f"{seed}.{turn}",)), ()
        yield move, done, undone


def long_text(mark):
    return f"{mark} " * random.Random(mark).choice([1, 1, 10, 2000])


def play_until_killed(path, seed, done, undone, acknowledge):
    file = CampaignFile.open(path)
    acknowledge.send_bytes(b"open")
    for move, live, _ in moves(seed, done, undone):
        if move in ("undo", "redo"):
            getattr(file, move)()
        else:
            texts = (Changed(who=who, path="notes", after=long_text(live[-1][-1]), quiet=True) for who in (VERA, ASH))
            file.commit(step(Changed(path="title", after=live[-1][-1], quiet=True), *texts), merge=move == "merge")
        acknowledge.send_bytes(b"saved")


def marks(path, standing):
    groups = []
    for mark, joined in sql(
        path, "SELECT events ->> '$[0].after', joined FROM steps WHERE standing = ? ORDER BY id", standing
    ):
        groups.append((*(groups.pop() if joined else ()), mark))
    return tuple(groups)


def test_a_kill_loses_no_acknowledged_step_and_leaves_no_half_of_one(tmp_path):
    context = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    context.set_forkserver_preload(["pytest", "tests.domain.storage.scribe", __name__])
    chance, tally = random.Random(5), Counter()
    for seed in range(KILLS):
        path = tmp_path / f"{seed // KILLS_A_FILE}.wyrd"
        if not path.exists():
            CampaignFile.create(path, PAIR)
            state = (), ()
        acknowledgements, acknowledge = context.Pipe(duplex=False)
        writer = context.Process(target=play_until_killed, args=(path, seed, *state, acknowledge))
        writer.start()
        acknowledge.close()
        assert acknowledgements.recv_bytes() == b"open"
        if chance.random() < 0.9:
            acknowledgements.poll(None)
        # This only varies the moment of the kill. What follows holds for any moment.
        time.sleep(chance.uniform(0, 0.03))
        assert writer.is_alive()
        writer.kill()
        writer.join()
        expected = (after[1:] for after in moves(seed, *state))
        with acknowledgements, suppress(EOFError, OSError):
            while acknowledgements.recv_bytes():
                state = next(expected)
                tally["acknowledged"] += 1
        tally["kills inside a transaction"] += Path(f"{path}-journal").exists()

        file = CampaignFile.open(path)
        assert not Path(f"{path}-stray").exists()
        found = marks(path, "live"), marks(path, "undone")[::-1]
        assert found in (state, next(expected))
        tally["saved but not yet acknowledged"] += found != state
        state = found
        if live := found[0]:
            assert file.campaign.title == live[-1][-1]
            assert [character.notes for character in file.campaign.party] == [long_text(live[-1][-1])] * 2
        else:
            assert file.campaign == PAIR
    print(f"{KILLS} kills:", dict(tally))
    assert tally["acknowledged"]


def test_what_play_has_printed_survives_a_kill_and_no_lock_stays(tmp_path):
    path, script, chance = tmp_path / "a.wyrd", tmp_path / "script.jsonl", random.Random(5)
    script.write_text('{"do": "end_scene"}\n' * 5000)
    scene = 1
    for _ in range(max(2, KILLS // 50)):
        with subprocess.Popen([sys.executable, "-m", "wyrdbook", "play", path, script], stdout=subprocess.PIPE) as play:
            printed = [play.stdout.readline()]
            time.sleep(chance.uniform(0, 0.1))
            play.kill()
            printed += play.stdout.readlines()
        assert all(json.loads(line)["ok"] for line in printed)
        found = CampaignFile.open(path).campaign.scene
        assert found - scene - len(printed) in (0, 1)
        scene = found
