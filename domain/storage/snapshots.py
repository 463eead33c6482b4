"""Cached states, dense near the head and ever sparser behind it, so that they are few and a replay is short."""

from sqlite3 import Connection

from msgspec import Struct

from wyrdbook import __version__
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.storage import history
from wyrdbook.domain.storage.encoding import pack, unpack
from wyrdbook.domain.storage.problems import CorruptData
from wyrdbook.domain.storage.recent_steps import RecentSteps

INTERVAL = 32
STATE_VERSION = __version__
"""Marks a snapshot with its release. Other releases ignore it, as the shape of the state may differ."""


class Replay(Struct, frozen=True):
    """The state at the head, and the last steps that led to it."""

    campaign: Campaign
    recent: RecentSteps
    length: int
    """How many steps had to be applied."""


def wanted(depth: int, head_depth: int) -> bool:
    """Whether to keep a snapshot at this depth. Each doubling of the distance from the head keeps half as many."""
    return depth % INTERVAL == 0 and 0 <= head_depth - depth < 2 * (depth & -depth)


def keep(db: Connection, step_id: int, depth: int, state: Campaign, head_depth: int) -> None:
    """Store the state after a step, if it is one to keep, and thin out the others."""
    if wanted(depth, head_depth):
        db.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", (step_id, depth, STATE_VERSION, pack(state)))
        kept = db.execute("SELECT step, CAST(depth AS INTEGER), version FROM snapshots").fetchall()
        stale = [(step,) for step, at, version in kept if version != STATE_VERSION or not wanted(at, head_depth)]
        db.executemany("DELETE FROM snapshots WHERE step = ?", stale)


def forget_after(db: Connection, step_id: int) -> None:
    db.execute("DELETE FROM snapshots WHERE step > ?", (step_id,))


def applied(step: Step, state: Campaign) -> Campaign:
    """Apply a stored step, or raise CorruptData if it doesn't fit the state."""
    try:
        return step.apply(state)
    except (LookupError, AttributeError, TypeError, ValueError, AssertionError) as error:
        raise CorruptData from error


def replay(db: Connection, base: Campaign, head: int, *, store: bool = False) -> Replay:
    """The state after the live step `head`. With `store`, it leaves snapshots on its way."""
    start_id, state = _nearest(db, base, head)
    start, steps = state, list[Step]()
    first_depth = depth = history.place_of(db, start_id)[1]
    head_depth = history.place_of(db, head)[1]
    rows = f"SELECT {history.COLUMNS} FROM steps WHERE standing = 'live' AND id > ? AND id <= ? ORDER BY id"
    for step in map(history.step_from, db.execute(rows, (start_id, head))):
        steps.append(step)
        if step.aside:
            continue
        state, depth = applied(step, state), depth + 1
        if depth % INTERVAL == 0:
            start_id, start, steps = step.id, state, []
            if store:
                keep(db, step.id, depth, state, head_depth)
    if depth != head_depth:
        raise CorruptData
    return Replay(state, RecentSteps(start, start_id, tuple(steps)), depth - first_depth)


def undone_up_to(db: Connection, step_id: int) -> tuple[int, list[Step]]:
    """Find the last live step that leads to a step, and the undone ones from there to it, oldest first."""
    undone: list[Step] = []
    while step_id and not db.execute("SELECT 1 FROM steps WHERE id = ? AND standing = 'live'", (step_id,)).fetchone():
        step, parent = history.by_id(db, step_id), history.place_of(db, step_id)[0]
        if step is None or parent >= step_id:
            raise CorruptData
        undone.append(step)
        step_id = parent
    return step_id, undone[::-1]


def state_after(db: Connection, base: Campaign, step_id: int) -> Campaign:
    """Rebuild the state after a step, even one that was undone since. It starts from the nearest earlier snapshot."""
    live, undone = undone_up_to(db, step_id)
    state = replay(db, base, live).campaign
    for step in undone:
        state = applied(step, state)
    return state


def _nearest(db: Connection, base: Campaign, head: int) -> tuple[int, Campaign]:
    rows = """SELECT step, state FROM snapshots CROSS JOIN steps ON id = step AND steps.depth = snapshots.depth
        WHERE step <= ? AND version = ? ORDER BY step DESC"""
    for step_id, packed in db.execute(rows, (head, STATE_VERSION)):
        if (state := unpack(packed)) is not None:
            return step_id, state
    return 0, base
