"""Finds the pages of a campaign whose file is lost or damaged, in what can still be read and in its backups."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from wyrdbook.domain.storage import database, page_tables
from wyrdbook.domain.storage.page_tables import NO_PAGES, StoredPages
from wyrdbook.domain.storage.problems import CampaignProblem


def _readings(paths: Iterable[Path]) -> Iterator[StoredPages]:
    for path in paths:
        with suppress(CampaignProblem):
            yield database.peek(path, page_tables.read)


def mended(stored: StoredPages, backups: Iterable[Path]) -> StoredPages:
    """Put back each damaged page that a backup holds sound, as it was last saved."""
    readings = _readings(backups)
    while stored.damaged and (kept := next(readings, None)):
        for key in stored.damaged - kept.damaged:
            if kept.stamps.get(key) == stored.stamps[key]:
                stored = stored.plus(kept.notebook.by_id[key], kept.stamps[key])
    return stored


def mend_in_place(db: Connection, backups: Iterable[Path]) -> None:
    """Put back the damaged pages of a new copy. One that no backup holds keeps its wrong checksum."""
    stored = page_tables.read(db)
    better = mended(stored, backups)
    for key in stored.damaged - better.damaged:
        page_tables.write(db, better.notebook.by_id[key], better.stamps[key])


def recovered(original: Path, backups: list[Path], writers: Mapping[int, int] | None = None) -> StoredPages:
    """The pages of the campaign, from its file or from a backup.

    `writers` are the saves that the campaign is known to have had. The first source with just those is taken, or else
    the one that has the most of them. Without `writers`, the first source that can be read is taken.
    """
    best, most = NO_PAGES, 0
    for stored in _readings([original, *backups]):
        if writers is None or stored.writers == writers:
            return mended(stored, backups)
        if (shared := sum(min(saves, writers.get(writer, 0)) for writer, saves in stored.writers.items())) > most:
            best, most = stored, shared
    return mended(best, backups)
