"""Looks into the past of a campaign, for merging a sheet that has been away."""

from sqlite3 import Connection

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.storage import history, snapshots
from wyrdbook.domain.storage.problems import CorruptData


def state_after(db: Connection, base: Campaign, step_id: int) -> Campaign:
    """Rebuild the state after a step, even one that was undone since. It starts from the nearest earlier snapshot."""
    undone: list[Step] = []
    while step_id and not db.execute("SELECT 1 FROM steps WHERE id = ? AND standing = 'live'", (step_id,)).fetchone():
        step, parent = history.by_id(db, step_id), history.place_of(db, step_id)[0]
        if step is None or parent >= step_id:
            raise CorruptData
        undone.append(step)
        step_id = parent
    state = snapshots.replay(db, base, step_id).campaign
    for step in reversed(undone):
        state = snapshots.applied(step, state)
    return state


def steps_of_action(db: Connection, action: str) -> list[Step]:
    """Read the live steps of one action, oldest first, without decoding any other step."""
    rows = f"SELECT {history.COLUMNS} FROM steps NOT INDEXED WHERE action = ? AND standing = 'live' ORDER BY id"
    return [history.step_from(row) for row in db.execute(rows, (action,))]


def first_appearance(db: Connection, who: int) -> int:
    """Find the id of the first live step that involves a character, or 0 if there is none."""
    first = """SELECT step FROM appearances CROSS JOIN steps ON id = step
        WHERE appearances.who = ? AND standing = 'live' AND NOT aside ORDER BY step LIMIT 1"""
    row = db.execute(first, (who,)).fetchone()
    return int(row[0]) if row else 0
