"""The steps in the file. Live steps, in the order of their ids, are the chain from the base state to the head."""

from itertools import islice, takewhile
from sqlite3 import Connection
from typing import Any

from msgspec import Struct

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.storage.database import integer
from wyrdbook.domain.storage.encoding import decode_events, encode
from wyrdbook.domain.storage.problems import CorruptData

COLUMNS = "id, aside, time, session, action, who, events, checksum, joined"
BEYOND = 2**62
"""Greater than any step's id."""


class Branch(Struct, frozen=True):
    """Steps that were undone, and then dropped from redo by a new step."""

    last: Step
    length: int


def step_from(row: Any) -> Step:
    step_id, aside, time, session, action, who, events, checksum, joined = row
    if tuple(map(type, row[:6])) != (int, int, float, int, str, int):
        raise CorruptData
    return Step(
        id=step_id,
        aside=bool(aside),
        time=time,
        session=session,
        action=action,
        who=who,
        events=decode_events(events, checksum),
        joined=bool(joined),
    )


def _select(db: Connection, condition: str, *values: object) -> list[Step]:
    return [step_from(row) for row in db.execute(f"SELECT {COLUMNS} FROM steps WHERE {condition}", values)]


def by_id(db: Connection, step_id: int) -> Step | None:
    return next(iter(_select(db, "id = ?", step_id)), None)


def place_of(db: Connection, step_id: int) -> tuple[int, int]:
    """A step's parent, and how many steps lead to it, itself included. Step 0 is the base state."""
    row = db.execute("SELECT parent, depth FROM steps WHERE id = ?", (step_id,)).fetchone() if step_id else (0, 0)
    if not row or tuple(map(type, row)) != (int, int):
        raise CorruptData
    return row[0], row[1]


def next_redo(db: Connection) -> Step | None:
    return next(iter(redo_group(db)), None)


def _is_first_half(step: Step) -> bool:
    return any(event.awaits_correction for event in step.events)


def _is_second_half(step: Step) -> bool:
    return step.place != step.id


def undo_group(db: Connection) -> list[Step]:
    """List the steps that one undo takes back, oldest first.

    They are the head, with the typing that it continues or the take-back that made way for it.
    """
    first = "SELECT id FROM steps WHERE standing = 'live' AND NOT aside AND NOT joined ORDER BY id DESC LIMIT 1"
    steps = _select(db, f"standing = 'live' AND NOT aside AND id >= coalesce(({first}), 0) ORDER BY id")
    if steps and _is_second_half(steps[0]):
        steps[:0] = filter(_is_first_half, _select(db, "id = ?", place_of(db, steps[0].id)[0]))
    return steps


def redo_group(db: Connection) -> list[Step]:
    """List the steps that one redo brings back: the next one, and the typing or the corrected Move that follows.

    A correction that was cancelled is not brought back, as it would strike out its Move and put nothing in its place.
    """
    rows = db.execute(f"SELECT {COLUMNS} FROM steps WHERE standing = 'undone' ORDER BY id")
    steps = map(step_from, rows)
    group = [*islice(steps, 1)]
    if group and _is_first_half(group[0]):
        return [*group, *filter(_is_second_half, [second])] if (second := next(steps, None)) else []
    return [*group, *takewhile(lambda step: step.joined, steps)]


def newest(db: Connection, before: int | None, limit: int, who: int = NOBODY) -> list[Step]:
    """List the live steps with ids below `before`, newest first. Joined typing is given by its first step."""
    before = BEYOND if before is None else before
    if who == NOBODY:
        return _select(db, "standing = 'live' AND id < ? AND NOT joined ORDER BY id DESC LIMIT ?", before, limit)
    theirs = """SELECT step FROM appearances CROSS JOIN steps ON id = step
        WHERE appearances.who = ? AND step < ? AND standing = 'live' AND NOT joined ORDER BY step DESC LIMIT ?"""
    return _select(db, f"id IN ({theirs}) ORDER BY id DESC", who, before, limit)


def oldest(db: Connection, after: int, limit: int, session: int | None = None) -> list[Step]:
    if session is None:
        return _select(db, "standing = 'live' AND id > ? ORDER BY id LIMIT ?", after, limit)
    return _select(db, "session = ? AND standing = 'live' AND id > ? ORDER BY id LIMIT ?", session, after, limit)


def steps_of_action(db: Connection, action: str) -> list[Step]:
    """Read the live steps of one action, oldest first, without decoding any other step."""
    rows = f"SELECT {COLUMNS} FROM steps NOT INDEXED WHERE action = ? AND standing = 'live' ORDER BY id"
    return [step_from(row) for row in db.execute(rows, (action,))]


def first_appearance(db: Connection, who: int) -> int:
    """Find the id of the first live step that involves a character, or 0 if there is none."""
    first = """SELECT step FROM appearances CROSS JOIN steps ON id = step
        WHERE appearances.who = ? AND standing = 'live' AND NOT aside ORDER BY step LIMIT 1"""
    row = db.execute(first, (who,)).fetchone()
    return int(row[0]) if row else 0


def last_live_up_to(db: Connection, step_id: int) -> int:
    """Find the id of the latest live step that is no later than this one, or 0 if there is none."""
    return integer(
        db, "SELECT coalesce(max(id), 0) FROM steps WHERE standing = 'live' AND NOT aside AND id <= ?", step_id
    )


def count(db: Connection) -> int:
    return integer(db, "SELECT count(*) FROM steps WHERE standing = 'live'")


def insert(db: Connection, step: Step, parent: int, depth: int) -> None:
    facts = step.id, step.aside, step.time, step.session, step.action, step.who
    db.execute(
        f"INSERT INTO steps (parent, depth, standing, {COLUMNS}) VALUES (?, ?, 'live', ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (parent, depth, *facts, *encode(step.events), step.joined),
    )
    db.executemany("INSERT INTO appearances VALUES (?, ?)", [(who, step.id) for who in step.characters])


def take_id(db: Connection) -> int:
    db.execute("UPDATE campaign SET last_step = last_step + 1")
    return integer(db, "SELECT last_step FROM campaign")


def head_id(db: Connection) -> int:
    """Return the head's id. It must be the last live step: a file in which the two differ is damaged."""
    last = "SELECT id FROM steps WHERE standing = 'live' AND NOT aside ORDER BY id DESC LIMIT 1"
    return integer(db, f"SELECT head FROM campaign WHERE head = coalesce(({last}), 0)")


def move_head(db: Connection, step_id: int) -> None:
    db.execute("UPDATE campaign SET head = ?", (step_id,))


def set_undone(db: Connection, step: Step, undone: bool) -> None:
    db.execute("UPDATE steps SET standing = ? WHERE id = ?", ("undone" if undone else "live", step.id))


def drop_redo(db: Connection, by: int) -> None:
    db.execute("UPDATE steps SET standing = 'dropped', dropped_by = ? WHERE standing = 'undone'", (by,))


def branches(db: Connection) -> list[Branch]:
    """List the dropped branches, newest first."""
    groups = "SELECT max(id), count(*) FROM steps WHERE standing = 'dropped' GROUP BY dropped_by ORDER BY 1 DESC"
    return [Branch(_select(db, "id = ?", last)[0], length) for last, length in db.execute(groups).fetchall()]


def switch_to(db: Connection, last: int) -> None:
    """Make the chain that ends at `last` the live one. What was live beyond the fork becomes a dropped branch."""
    by = take_id(db)
    db.execute("UPDATE steps SET standing = 'dropped', dropped_by = ? WHERE standing != 'dropped' AND NOT aside", (by,))
    db.execute(
        """WITH RECURSIVE chain (id) AS (VALUES (?) UNION SELECT parent FROM steps JOIN chain USING (id))
        UPDATE steps SET standing = 'live', dropped_by = NULL WHERE id IN chain""",
        (last,),
    )
    move_head(db, last)


def last_time(db: Connection) -> float | None:
    row = db.execute("SELECT time FROM steps WHERE standing = 'live' ORDER BY id DESC LIMIT 1").fetchone()
    return row[0] if row else None
