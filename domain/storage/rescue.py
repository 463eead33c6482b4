"""Saving a campaign whose file is lost or damaged, from memory, from what can still be read, and from backups."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.field_events import as_stored
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.storage import backups, database, history, new_file, page_rescue, problems, schema, snapshots
from wyrdbook.domain.storage.encoding import decode_plain, decode_state, encode, unpack
from wyrdbook.domain.storage.page_tables import NO_PAGES, StoredPages
from wyrdbook.domain.storage.problems import CampaignProblem, CorruptData
from wyrdbook.domain.storage.recent_steps import RecentSteps
from wyrdbook.domain.storage.upgrade import step_upgrader, upgrade_record


class Journal(NamedTuple):
    """All that a new campaign file is made from."""

    base: Campaign
    steps: list[Step]
    pictures: Mapping[str, bytes]
    whole: bool
    """False if the older steps are missing, and `base` is the state that they led to."""
    pages: StoredPages = NO_PAGES

    def write(self, path: Path, progress: Progress = ignore_progress) -> None:
        with new_file.building(path) as db:
            new_file.fill_campaign(db, self.base, self.steps, self.pictures, self.pages, progress)


class _Readable(NamedTuple):
    """What can be read of one file."""

    base: Campaign | None
    steps: dict[int, Step | None]
    """The live steps, with None for each that is damaged."""
    snapshots: dict[int, Campaign | None]
    pictures: dict[str, bytes]
    times: dict[int, object]
    """When each step was made. A copy that went another way has other steps under the same ids."""


def journal_from_memory(
    original: Path, identity: str, recent: RecentSteps, pictures: Mapping[str, bytes], progress: Progress
) -> Journal:
    """Rebuild a journal from the steps in memory, and from the older ones if the file or a backup has them."""
    for readable in _readings(original, backups.backups_of(identity), progress) if recent.start_id else ():
        older = [step for key, step in readable.steps.items() if key <= recent.start_id]
        if readable.base and recent.start_id in readable.steps and _played(readable.base, older) == recent.start:
            return Journal(
                readable.base, [*filter(None, older), *recent.steps], {**readable.pictures, **pictures}, True
            )
    return Journal(recent.start, list(recent.steps), pictures, not recent.start_id)


def salvage(path: Path, progress: Progress = ignore_progress) -> Journal | None:
    """Recover what is left of a file that won't open, using a backup, or else a snapshot past the damage."""
    if (journal := _salvaged_journal(path, progress)) is None:
        return None
    return journal._replace(pages=page_rescue.recovered(path, [backup.path for backup in backups.backups_for(path)]))


def _salvaged_journal(path: Path, progress: Progress) -> Journal | None:
    if (own := _read(path, progress)) is None:
        return None
    for readable in _mended(own, backups.backups_for(path), progress):
        if readable.base and _played(readable.base, readable.steps.values()):
            return Journal(readable.base, list(filter(None, readable.steps.values())), readable.pictures, True)
    for start, state in own.snapshots.items():
        later = [step for key, step in own.steps.items() if key > start]
        if state and start in own.steps and _played(state, later):
            return Journal(state, list(filter(None, later)), own.pictures, False)
    return None


def _readings(original: Path, kept: list[backups.Backup], progress: Progress) -> Iterator[_Readable]:
    if own := _read(original, progress):
        yield from _mended(own, kept, progress)
    yield from filter(None, (_read(backup.path, progress) for backup in kept))


def _mended(own: _Readable, kept: list[backups.Backup], progress: Progress) -> Iterator[_Readable]:
    """The file as it is, and then with its damaged steps taken from each backup in turn."""
    yield own
    if own.base is None or None in own.steps.values():
        for other in filter(None, (_read(backup.path, progress) for backup in kept)):
            same = {key: step for key, step in other.steps.items() if step and step.time == own.times.get(key)}
            steps = {key: step or same.get(key) for key, step in own.steps.items()}
            yield own._replace(base=own.base or other.base, steps=steps)


def _played(state: Campaign, steps: Iterable[Step | None]) -> Campaign | None:
    with suppress(CorruptData):
        for step in steps:
            if step is None:
                return None
            state = snapshots.applied(step, state)
        return state
    return None


def _read(path: Path, progress: Progress) -> _Readable | None:
    with suppress(CampaignProblem):
        if not 1 <= (version := database.recognise(path)) <= schema.format_version():
            raise problems.Newer(path)
        with database.transaction(path) as db:
            # A damaged byte may leave a text that is not UTF-8.
            db.text_factory = lambda data: data.decode(errors="replace")
            states = db.execute("SELECT step, state FROM snapshots ORDER BY step").fetchall()
            base = _base(db, version)
            return _Readable(
                base,
                dict(_live_steps(db, step_upgrader(as_stored(base), version), progress)),
                {step: unpack(state, version) for step, state in states},
                dict(db.execute("SELECT key, data FROM pictures")),
                dict(db.execute("SELECT id, time FROM steps")),
            )
    return None


def _base(db: Connection, version: int) -> Campaign | None:
    with suppress(CorruptData, TypeError):
        upgrade_record(base := decode_plain(*db.execute("SELECT base, checksum FROM campaign").fetchone()), version)
        return decode_state(*encode(base))
    return None


def _live_steps(
    db: Connection, upgrade_step: Callable[[Any], None], progress: Progress
) -> Iterator[tuple[int, Step | None]]:
    rows = db.execute("SELECT * FROM steps WHERE standing = 'live' ORDER BY id")
    for row in rows:
        progress(0, 0)
        fields: dict[str, Any] = {column[0]: value for column, value in zip(rows.description, row, strict=True)}
        try:
            fields["events"] = decode_plain(fields["events"], fields["checksum"])
            upgrade_step(fields)
            fields["events"], fields["checksum"] = encode(fields["events"])
            yield fields["id"], history.step_from([fields.get(column, 0) for column in history.COLUMNS.split(", ")])
        except CorruptData:
            yield fields["id"], None
