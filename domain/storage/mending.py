"""Mends the damaged steps of a file of an older format, so that it can be upgraded.

The release that wrote such a file plays on from a snapshot past the damage, but an upgrade drops the snapshots. So the
journal is made to lead to that snapshot by itself. It is all written in the old format's words, before the upgrade.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from sqlite3 import Connection
from typing import Any

import msgspec

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.field_events import as_stored
from wyrdbook.domain.core.records import Record
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.damaged_steps import DAMAGED
from wyrdbook.domain.storage import backups, database, revisions, snapshots
from wyrdbook.domain.storage.encoding import decode_events, decode_plain, decode_state, encode, unpack
from wyrdbook.domain.storage.problems import CampaignProblem, CorruptData
from wyrdbook.domain.storage.upgrade import upgrade_record

_SECRET = {"event": "kept_secret"}
_MARK = {"event": "told", "saying": DAMAGED}


def mend(db: Connection) -> int:
    """Mend the steps within the caller's transaction, and give the number of those that became the GM's.

    A damaged step may have hidden someone, so nothing from it up to the next snapshot is left for the players.
    It raises CorruptData if no snapshot lies past a damaged live step.
    """
    rows = db.execute("SELECT id, CAST(events AS BLOB), checksum FROM steps")
    damaged = {step: events for step, events, checksum in rows if zlib.crc32(events or b"") != checksum}
    _take_from_backups(db, damaged)
    try:
        changes = _Mender(db, damaged).changes()
    except CorruptData:
        # What could still be read of a step has led astray.
        changes = _Mender(db, dict.fromkeys(damaged, b"")).changes()
    for step, events in changes.items():
        db.execute("UPDATE steps SET events = ?, checksum = ? WHERE id = ?", (*encode([*events, _SECRET]), step))
    for step in damaged:
        # Redo would pass over whatever the step did.
        db.execute(
            """UPDATE steps SET standing = 'dropped', dropped_by = 0 WHERE standing = 'undone' AND id >= ?1
            AND (SELECT standing FROM steps WHERE id = ?1) = 'undone'""",
            (step,),
        )
    return len(changes)


def _take_from_backups(db: Connection, damaged: dict[int, bytes]) -> None:
    """Put back each step that a backup holds sound, and strike it from `damaged`."""
    query = "SELECT CAST(events AS BLOB), checksum FROM steps WHERE id = ?"
    for backup in backups.backups_of(revisions.identity(db)):
        found = {}
        with suppress(CampaignProblem), database.peeking(backup.path) as kept:
            found = {step: kept.execute(query, (step,)).fetchone() for step in damaged}
        for step, row in found.items():
            ours = db.execute(query, (step,)).fetchone()
            if row and zlib.crc32(row[0] or b"") == row[1] and (row[0] == ours[0] or row[1] == ours[1]):
                db.execute("UPDATE steps SET events = CAST(? AS TEXT), checksum = ? WHERE id = ?", (*row, step))
                del damaged[step]


class _Mender:
    def __init__(self, db: Connection, damaged: dict[int, bytes]) -> None:
        self._db, self._damaged = db, damaged
        self._version = database.pragma(db, "user_version")

    def changes(self) -> dict[int, list[Any]]:
        """The new events of each step that the damage casts doubt on."""
        base = decode_plain(*self._db.execute("SELECT base, checksum FROM campaign").fetchone())
        upgrade_record(base, self._version)
        state = decode_state(*encode(base))
        last_sound: Campaign | None = None
        changes: dict[int, list[Any]] = {}
        columns = "id, parent, standing = 'live', aside, CAST(events AS BLOB), checksum"
        doubted = set[int]()
        for step, parent, live, aside, *stored in self._db.execute(f"SELECT {columns} FROM steps ORDER BY id"):
            is_damaged = step in self._damaged
            events = _salvaged(self._damaged[step]) if is_damaged else decode_plain(*stored)
            if aside or not live:
                if is_damaged or parent in doubted:
                    changes[step] = [_MARK] if is_damaged else events
                    doubted.add(step)
                continue
            if not (is_damaged or last_sound):
                state = self._applied(events, state)
                continue
            last_sound = last_sound or state
            changes[step] = [_MARK] if is_damaged else []
            for event in events:
                with suppress(CorruptData):
                    state = self._applied([event], state)
                    changes[step].append(event)
            if is_damaged:
                arrivals = self._arrivals(step, state)
                state = self._applied(arrivals, state)
                changes[step] += arrivals
            if snapshot := self._snapshot_after(step):
                corrections = list(_corrections(state, last_sound, *snapshot))
                state, last_sound = self._applied(corrections, state), None
                if state.characters.keys() != snapshot[0].characters.keys():
                    raise CorruptData
                changes[step] += corrections
            else:
                doubted.add(step)
        if last_sound:
            raise CorruptData
        return changes

    def _applied(self, events: list[Any], state: Campaign) -> Campaign:
        """Apply events as their own release did, without the marks of secrecy that upgrading a whole journal adds.

        The snapshot lacks those marks too. With them, the corrections would take back what the upgrade hides.
        """
        upgrade_record(events := deepcopy(events), self._version)
        return snapshots.applied(Step(action="", events=decode_events(*encode(events))), state)

    def _arrivals(self, step: int, state: Campaign) -> list[Any]:
        """Events that add the characters whom a damaged step brought in, as the next snapshot has them."""
        later = self._db.execute("SELECT min(step) FROM snapshots WHERE step >= ?", (step,)).fetchone()[0]
        sheets = snapshot[1].get("characters", {}) if (snapshot := self._snapshot_after(later)) else {}
        involved = self._db.execute("SELECT who FROM appearances WHERE step = ? ORDER BY who", (step,))
        return [
            _added(who, sheets[str(who)]) for (who,) in involved if who not in state.characters and str(who) in sheets
        ]

    def _snapshot_after(self, step: int) -> tuple[Campaign, Any] | None:
        """The state after the step, both as it is read today and as it was stored."""
        row = self._db.execute("SELECT state FROM snapshots WHERE step = ?", (step,)).fetchone()
        if row and (state := unpack(row[0], self._version)):
            return state, msgspec.json.decode(zlib.decompress(row[0]))
        return None


def _salvaged(events: bytes | None) -> list[Any]:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode((events or b"").decode(errors="replace"), type=list[dict[str, Any]])
    return []


def _corrections(state: Campaign, last_sound: Campaign, right: Campaign, stored: Any) -> Iterator[Any]:
    """The events that lead from `state` to the `right` one. Notes written since `last_sound` become the GM's."""
    for who, character in right.characters.items():
        sheet = stored["characters"][str(who)]
        if who not in state.characters:
            yield _added(who, sheet)
        elif type(character) is not type(state.characters[who]):
            raise CorruptData
        else:
            yield from _changed_fields(who, state.characters[who], character, sheet)
        if character.notes != (last_sound.characters[who].notes if who in last_sound.characters else ""):
            yield _changed(who, "notes_audience", "gm")
    yield from _changed_fields(0, state, right, stored)


def _changed_fields(who: int, wrong: Record, right: Record, stored: Any, prefix: str = "") -> Iterator[Any]:
    for name in right.__struct_fields__:
        if not who and prefix + name in ("characters", "next_entry_id", "causes"):
            continue
        old, new = getattr(wrong, name), getattr(right, name)
        if isinstance(new, Record) and type(old) is type(new):
            yield from _changed_fields(who, old, new, stored.get(name, {}), f"{prefix}{name}.")
        elif without_entry_ids(as_stored(old)) != without_entry_ids(as_stored(new)):
            yield _changed(who, prefix + name, stored.get(name, as_stored(new)))


def _added(who: int, sheet: Any) -> Any:
    return {"event": "character_added", "who": who, "character": sheet}


def _changed(who: int, path: str, value: object) -> Any:
    return {"event": "changed", "who": who, "path": path, "after": value, "quiet": True}
