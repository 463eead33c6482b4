"""Creates a campaign file, either whole or not at all, and never over another file."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from time import time

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.entry_ids import with_entry_ids
from wyrdbook.domain.core.locations import campaigns_folder
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.storage import database, history, page_tables, problems, revisions, schema, search_index, snapshots
from wyrdbook.domain.storage.encoding import encode
from wyrdbook.domain.storage.part_files import flush_to_disk, part_file_beside

_BATCH = 500
_PAGES_AT_ONCE = 1024


@contextmanager
def building(path: Path) -> Iterator[Connection]:
    """Yield an empty database, which is saved as `path` if the block ends without an error."""
    try:
        if database.name_is_too_long(path):
            raise problems.NameTooLong(path)
        if os.path.lexists(path):
            raise problems.AlreadyExists(path)
        if not path.parent.exists() and path.parent == campaigns_folder():
            path.parent.mkdir(parents=True, exist_ok=True)
        with part_file_beside(path) as part:
            # Nobody else opens it, so it needs no locks.
            with closing(database.connect(part, "mode=rw&nolock=1")) as db:
                db.execute("PRAGMA journal_mode = MEMORY")
                db.execute("PRAGMA synchronous = OFF")
                yield db
            with part.open("rb+") as file:
                flush_to_disk(file.fileno())
            _publish(part, path)
    except UnicodeEncodeError as error:
        raise problems.Unspellable(path) from error
    except OSError as error:
        raise problems.from_system(path, error) from error
    except sqlite3.OperationalError as error:
        raise problems.from_sqlite(path, error) from error


def copy_pages(source: Connection, target: Connection, target_path: Path, progress: Progress) -> None:
    try:
        source.backup(target, pages=_PAGES_AT_ONCE, progress=lambda _, left, total: progress(total - left, total))
    except sqlite3.OperationalError as error:
        # A failure to read is left for the source's transaction to name.
        if isinstance(problem := problems.from_sqlite(target_path, error), problems.DiskFull | problems.WriteFailed):
            raise problem from error
        raise


def fill_campaign(
    db: Connection,
    base: Campaign,
    steps: Iterable[Step],
    pictures: Mapping[str, bytes],
    pages: page_tables.StoredPages,
    progress: Progress,
) -> None:
    stamped, base = list(_stamped(steps)), with_entry_ids(base)
    head_depth = sum(not step.aside for step in stamped)
    db.execute("BEGIN")
    schema.create_tables(db)
    state, head, depth = base, 0, 0
    for done, step in enumerate(stamped):
        if done % _BATCH == 0:
            progress(done, 2 * len(stamped))
        history.insert(db, step, head, depth + (not step.aside))
        if not step.aside:
            state, head, depth = step.apply(state), step.id, depth + 1
            snapshots.keep(db, head, depth, state, head_depth)
    # A note or an amendment may outlive its step, whose id must still never return.
    last = max([0, *state.step_notes, *state.amendments, *(step.id for step in stamped[-1:])])
    db.execute("INSERT INTO campaign VALUES (?, ?, ?, ?, ?)", (revisions.new_identity(), *encode(base), head, last))
    db.executemany("INSERT INTO pictures VALUES (?, ?)", pictures.items())
    page_tables.fill(db, pages)
    revisions.advance(db)
    search_index.restart(db, floor=0)
    for done in range(0, len(stamped), _BATCH):
        progress(len(stamped) + done, 2 * len(stamped))
        search_index.add(db, stamped[done : done + _BATCH], state)
    db.execute("COMMIT")


def _stamped(steps: Iterable[Step]) -> Iterator[Step]:
    last = 0
    for step in steps:
        if not step.id:
            step = replace(step, id=last + 1, time=step.time or time())
        if not last < step.id < history.BEYOND // 2:
            raise bad_input(msg("Step {number} is out of order.", number=step.id))
        last = step.id
        yield step


def _publish(part: Path, path: Path) -> None:
    # SQLite would roll the journal of a deleted file back into the new one.
    journal = Path(f"{path}-journal")
    if os.path.lexists(journal) and not os.path.lexists(path):
        journal.unlink(missing_ok=True)
    try:
        os.link(part, path)
    except OSError:
        # FAT and exFAT, as on most USB sticks, have no hard links.
        if os.path.lexists(path):
            raise problems.AlreadyExists(path) from None
        part.rename(path)
    # Windows can't open a folder, and needs no such flush.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            flush_to_disk(folder)
        finally:
            os.close(folder)
