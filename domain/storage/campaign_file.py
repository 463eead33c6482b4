"""A campaign on disk. Every change is saved before it shows in memory."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from time import sleep, time
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.notebook.pages import Notebook, NotebookPage
from wyrdbook.domain.storage import (
    checking,
    database,
    history,
    new_file,
    page_rescue,
    page_tables,
    problems,
    revisions,
    schema,
    search_index,
    snapshots,
)
from wyrdbook.domain.storage.encoding import decode_events, decode_state, encode
from wyrdbook.domain.storage.history import Branch
from wyrdbook.domain.storage.kept_connection import KeptConnection
from wyrdbook.domain.storage.page_tables import NO_PAGES, Stamp, StoredPages
from wyrdbook.domain.storage.recent_steps import RecentSteps
from wyrdbook.domain.storage.revisions import Revision

if TYPE_CHECKING:
    from wyrdbook.domain.storage.backups import Backup

CHECKED_WHOLE = 4 * 2**20
"""A file of up to this size has all its pages checked as it opens. A larger one is checked when it is backed up."""
TYPING_PAUSE_SECONDS = 30
"""Typing after a longer pause is an undo of its own."""
_BATCH = 500
_BLANK = Campaign()
_UNWRITABLE = (problems.ReadOnly, problems.DiskFull, problems.WriteFailed)
_NOT_UPGRADABLE = (*_UNWRITABLE, problems.NotUpgraded, problems.NameTooLong, problems.Unusable, problems.Busy)


class _Loaded(Struct, frozen=True):
    """What was last seen on disk. It is swapped whole, so that another thread never sees half of a step."""

    revision: Revision
    campaign: Campaign
    head: Step | None
    redo_step: Step | None
    last_played: float | None
    recent: RecentSteps
    page_saves: Mapping[int, int]


class CampaignFile:
    """An open campaign file. Change it from one thread, and read it from any. Failures raise a FileProblem."""

    def __init__(self, path: Path, memory_copy: database.InMemory | None = None, withheld: int = 0) -> None:
        """`memory_copy` is an up-to-date copy to read in place of an older file that could not be upgraded."""
        self.path = path
        self.connection = KeptConnection()
        self._memory_copy = memory_copy
        self.withheld = withheld
        """How many steps the upgrade has just made the GM's, because one of them was damaged."""
        self._pictures: dict[str, bytes] = {}
        self._pages: StoredPages | None = None
        """The Notebook's pages, once they have been asked for."""
        self._writer = int.from_bytes(os.urandom(6)) + 1
        self._own_head = 0
        """The id of the head step if this object committed it last, and otherwise 0."""
        self.damage: problems.DamagedJournal | None = None
        """Set if opening found an old step that can't be read. Play can go on from the snapshots."""
        with self._connected() as db:
            if not memory_copy and database.check_length(db, path) <= CHECKED_WHOLE:
                database.check_pages(db)
                self.damage = None if checking.checksums_hold(db) else problems.DamagedJournal(path)
            revision = revisions.current(db)
            self.base = decode_state(*db.execute("SELECT base, checksum FROM campaign").fetchone())
            replay = snapshots.replay(db, self.base, history.head_id(db))
            self._loaded = self._load(db, revision, replay.campaign, replay.recent)
        if replay.length > 2 * snapshots.INTERVAL:
            with suppress(problems.CampaignProblem), self._transaction(write=True) as db:
                snapshots.replay(db, self.base, history.head_id(db), store=True)

    @classmethod
    def open(cls, path: Path | str) -> Self:
        path = Path(path).absolute()
        _set_aside_stray_journal(path)
        version = database.recognise(path)
        if version > schema.format_version():
            raise problems.Newer(path)
        if version < 1:
            raise problems.Damaged(path)
        if version == schema.format_version():
            return cls(path)

        from wyrdbook.domain.storage.migration import back_up_and_migrate, copy_to_memory

        try:
            withheld = back_up_and_migrate(path)
        except _NOT_UPGRADABLE:
            return cls(path, *copy_to_memory(path))
        return cls(path, withheld=withheld)

    @classmethod
    def create(cls, path: Path | str, campaign: Campaign = _BLANK) -> Self:
        return cls.create_from(path, campaign, (), {})

    @classmethod
    def open_or_create(cls, path: Path | str) -> Self:
        if not os.path.lexists(path):
            with suppress(problems.AlreadyExists):
                return cls.create(path)
        return cls.open(path)

    @classmethod
    def create_from(
        cls,
        path: Path | str,
        campaign: Campaign,
        steps: Iterable[Step],
        pictures: Mapping[str, bytes],
        progress: Progress = ignore_progress,
        pages: Iterable[NotebookPage] = (),
    ) -> Self:
        """Create a file from a starting state and its steps. They keep their ids and times, or are given new ones."""
        path = Path(path).absolute()
        with new_file.building(path) as db:
            new_file.fill_campaign(db, campaign, steps, pictures, page_tables.as_first_saved(pages), progress)
        return cls(path)

    @property
    def identity(self) -> str:
        """The campaign's random id, which stays the same when its file is renamed or moved."""
        return self._loaded.revision.identity

    @property
    def revision(self) -> Revision:
        return self._loaded.revision

    @property
    def is_upgraded(self) -> bool:
        """Whether the file is in today's format. An older one that could not be upgraded is only read."""
        return self._memory_copy is None

    @property
    def campaign(self) -> Campaign:
        return self._loaded.campaign

    @property
    def head(self) -> Step | None:
        """The step that undo would take back."""
        return self._loaded.head

    @property
    def redo_step(self) -> Step | None:
        return self._loaded.redo_step

    @property
    def last_played(self) -> float | None:
        return self._loaded.last_played

    @property
    def page_saves(self) -> Mapping[int, int]:
        """How many times each writer has saved a page. It changes with the pages, and needs none of them read."""
        return self._loaded.page_saves

    @property
    def notebook(self) -> Notebook:
        """The pages, which are read when they are first asked for."""
        return self._stored_pages().notebook

    @property
    def damaged_pages(self) -> frozenset[int]:
        return self._stored_pages().damaged

    def all_pages(self) -> list[NotebookPage]:
        """The Notebook's pages, the deleted ones too."""
        return list(self.notebook.by_id.values())

    def _stored_pages(self) -> StoredPages:
        if self._pages is None and not self.page_saves:
            self._pages = NO_PAGES
        if self._pages is None:
            try:
                with self._transaction() as db:
                    stored = page_tables.read(db)
            except (problems.Lost, problems.Damaged, problems.Foreign):
                stored = self._recovered_pages()
            self._pages = self._mended(stored)
        return self._pages

    def _backup_paths(self) -> list[Path]:
        from wyrdbook.domain.storage.backups import backups_of

        return [backup.path for backup in backups_of(self.identity)]

    def _recovered_pages(self) -> StoredPages:
        return page_rescue.recovered(self.path, self._backup_paths(), self.page_saves)

    def _mended(self, stored: StoredPages) -> StoredPages:
        return page_rescue.mended(stored, self._backup_paths()) if stored.damaged else stored

    def save_page(self, page: NotebookPage) -> None:
        """Save a new or changed page, or refuse one that breaks a limit. It makes no step."""
        stored = self._stored_pages()
        if stored.notebook.by_id.get(page.id) == page and page.id not in stored.damaged:
            return
        stored.notebook.check_fits(page)
        self._change_pages(lambda db, stamp: page_tables.write(db, page, stamp))
        self._pages = stored.plus(page, Stamp(self._writer, self.page_saves[self._writer]))

    def erase_page(self, page_id: int) -> None:
        """Remove a page from the file for good."""
        stored = self._stored_pages()
        self._change_pages(lambda db, stamp: page_tables.erase(db, page_id, stamp))
        self._pages = stored.minus(page_id)._replace(writers=self.page_saves)

    def _change_pages(self, change: Callable[[Connection, Stamp], None]) -> None:
        with self._change() as db:
            page_tables.create(db)
            change(db, Stamp(self._writer, self.page_saves.get(self._writer, 0) + 1))
            loaded = replace(self._loaded, revision=revisions.advance(db), page_saves=page_tables.writers(db))
        self._loaded = loaded

    def commit(self, step: Step, *, merge: bool = False) -> Step:
        """Save a step, and give it back with its id and time. With `merge` it may join the head step's undo."""
        # What is applied is what a later opening will read.
        step = replace(step, events=decode_events(*encode(step.events)))
        with self._change() as db:
            step = replace(step, id=history.take_id(db), time=time())
            step = replace(step, joined=merge and self._continues_head(step))
            campaign = step.apply(self.campaign)
            parent = history.head_id(db)
            depth = history.place_of(db, parent)[1] + (not step.aside)
            history.insert(db, step, parent, depth)
            if not step.aside:
                history.drop_redo(db, by=step.id)
                history.move_head(db, step.id)
                snapshots.keep(db, step.id, depth, campaign, depth)
            search_index.add(db, [step], campaign)
            loaded = self._load(db, revisions.advance(db), campaign, self._loaded.recent.plus(step), step)
        self._loaded, self._own_head = loaded, step.id
        return step

    def undo(self) -> Step:
        """Undo the latest step, together with the typing that it continues."""
        with self._change() as db:
            if not (steps := history.undo_group(db)):
                raise Refusal(msg("There is nothing to undo."))
            parent = history.place_of(db, steps[0].id)[0]
            replay = snapshots.replay(db, self.base, parent, store=True)
            for step in steps:
                history.set_undone(db, step, True)
                search_index.remove(db, step)
            history.move_head(db, parent)
            snapshots.forget_after(db, parent)
            recent = self._loaded.recent.minus(*steps) or replay.recent
            loaded = self._load(db, revisions.advance(db), replay.campaign, recent)
        self._loaded, self._own_head = loaded, 0
        return steps[-1]

    def redo(self) -> Step:
        with self._change() as db:
            if not (steps := history.redo_group(db)):
                raise Refusal(msg("There is nothing to redo."))
            campaign, recent = self.campaign, self._loaded.recent
            head_depth = history.place_of(db, steps[-1].id)[1]
            for depth, step in enumerate(steps, head_depth - len(steps) + 1):
                campaign, recent = snapshots.applied(step, campaign), recent.plus(step)
                history.set_undone(db, step, False)
                snapshots.keep(db, step.id, depth, campaign, head_depth)
            history.move_head(db, steps[-1].id)
            search_index.add(db, steps, campaign)
            loaded = self._load(db, revisions.advance(db), campaign, recent, steps[-1])
        self._loaded = loaded
        return steps[-1]

    def reload(self) -> bool:
        """Pick up what another process wrote; True if there was any. A removed or replaced file raises Lost."""
        with suppress(problems.CampaignProblem):
            if self._memory_copy and database.recognise(self.path) == schema.format_version():
                self._memory_copy = None
        with self._transaction() as db:
            if changed := (revision := revisions.current(db)) != self._loaded.revision:
                replay = snapshots.replay(db, self.base, history.head_id(db))
                self._loaded, self._own_head = self._load(db, revision, replay.campaign, replay.recent), 0
            if self._pages is not None and self._pages.writers != self.page_saves:
                self._pages = self._mended(page_tables.read(db))
        return changed

    def journal(self, before: int | None = None, limit: int = 50, who: int = NOBODY) -> list[Step]:
        """Live steps and asides, newest first, with ids below `before`. Joined typing is given by its first step."""
        with self._transaction() as db:
            return history.newest(db, before, limit, who)

    def steps(self, session: int | None = None, *, after: int = 0) -> Iterator[Step]:
        """Live steps and asides with ids above `after`, oldest first. No lock is held while the caller works."""
        while True:
            with self._transaction() as db:
                batch = history.oldest(db, after, _BATCH, session)
            yield from batch
            if len(batch) < _BATCH:
                return
            after = batch[-1].id

    def step(self, step_id: int) -> Step | None:
        with self._transaction() as db:
            return history.by_id(db, step_id)

    def steps_of_action(self, action: str) -> list[Step]:
        with self._transaction() as db:
            return history.steps_of_action(db, action)

    def state_after(self, step_id: int) -> Campaign:
        """The state after a step, live or undone. Step 0 gives the state that the campaign began with."""
        with self._transaction() as db:
            return snapshots.state_after(db, self.base, step_id)

    def undone_up_to(self, step_id: int) -> list[Step]:
        """The steps that led to a step, itself included, and have been undone since. The oldest comes first."""
        with self._transaction() as db:
            return snapshots.undone_up_to(db, step_id)[1]

    def existed_at(self, who: int, step_id: int) -> bool:
        """Whether the person who has this id now had it at that step. An undo frees an id for someone else."""
        with self._transaction() as db:
            return who < snapshots.state_after(db, self.base, history.last_live_up_to(db, step_id)).next_id

    def state_before(self, step_id: int) -> Campaign:
        with self._transaction() as db:
            return snapshots.state_after(db, self.base, history.place_of(db, step_id)[0])

    def first_appearance(self, who: int) -> int:
        with self._transaction() as db:
            return history.first_appearance(db, who)

    def step_count(self) -> int:
        with self._transaction() as db:
            return history.count(db)

    def search(
        self, query: str, *, who: int = NOBODY, before: int | None = None, limit: int = 50, secrets: bool = False
    ) -> list[Step]:
        """Steps whose entries hold every word of the query, in either language, newest first.

        Without `secrets`, only what the players may read is searched.
        """
        from wyrdbook.domain.storage.search import find

        if not (words := search_index.plain_words(query.encode(errors="replace").decode())):
            return self.journal(before, limit, who)
        if not self.search_is_ready():
            self.prepare_search()
        with self._transaction() as db:
            if not search_index.is_complete(db):
                # Temporary tables hide those of a file that can't be written, so they must go with this transaction.
                self.connection.release()
                schema.create_search_tables(db, "temp")
                campaign = self._state_on_disk(db)
                while not search_index.extend(db, campaign):
                    pass
            return find(db, self.campaign, words, who, before, limit, secrets)

    def search_is_ready(self) -> bool:
        """Whether the search index is complete. After an update, a search or `prepare_search` rebuilds it."""
        with self._transaction() as db:
            return search_index.is_complete(db)

    def prepare_search(self, progress: Progress = ignore_progress) -> None:
        total, done = self.step_count(), 0
        with suppress(*_UNWRITABLE):
            while True:
                progress(min(done, total), total)
                with self._transaction(write=True) as db:
                    if search_index.extend(db, self._state_on_disk(db)):
                        return
                done += search_index.BATCH
                # SQLite's locks have no queue: without a pause, a waiting step might never get its turn.
                sleep(0.01)

    def put_picture(self, data: bytes) -> str:
        from hashlib import sha256

        key = sha256(data).hexdigest()
        self._upgrade()
        with self._transaction(write=True) as db:
            db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", (key, data))
        return key

    def picture(self, key: str) -> bytes | None:
        if (data := self._pictures.get(key)) is not None or not key:
            return data
        with self._transaction() as db:
            return _read_picture(db, key)

    def dropped_branches(self) -> list[Branch]:
        with self._transaction() as db:
            return history.branches(db)

    def save_branch(self, branch: Branch, path: Path | str, progress: Progress = ignore_progress) -> None:
        """Save a copy of the campaign as it stood at the end of a dropped branch."""
        with self._copy(Path(path).absolute(), progress) as db:
            history.switch_to(db, branch.last.id)
            snapshots.forget_after(db, 0)
            snapshots.replay(db, self.base, branch.last.id, store=True)
            search_index.discard(db)

    def save_copy(
        self,
        path: Path | str,
        progress: Progress = ignore_progress,
        unsaved: Sequence[Step] = (),
        pages: Sequence[NotebookPage] = (),
    ) -> bool:
        """Copy the campaign to a new file, from memory and backups if its own is lost or damaged.

        The copy always has the whole state, the `unsaved` steps after it, and the unsaved `pages` that are within the
        limits. False if it lacks the older journal or some pages.
        """
        path, whole = Path(path).absolute(), True
        try:
            with self._copy(path, progress) as db:
                # Unsaved steps fit only the state that this object knows.
                if unsaved and history.head_id(db) != (self.head.id if self.head else 0):
                    raise problems.ChangedElsewhere(self.path)
        except problems.CampaignProblem as problem:
            if problem.path != self.path:
                raise
            with new_file.building(path) as db:
                whole = self._rescue_into(db, progress)
        if unsaved or pages:
            copy = CampaignFile(path)
            for step in unsaved:
                copy.commit(step)
            for page in pages:
                with suppress(Refusal):
                    copy.save_page(page)
        return whole

    def back_up_from_memory(self) -> "Backup":
        """Make a backup from what this object holds in memory, for when the file is lost."""
        from wyrdbook.domain.storage.backups import Occasion, folder_for, store

        folder = folder_for(self.path, self.identity)
        return store(self.path, folder, Occasion.RESCUE, lambda db, _: self._rescue_into(db))

    def _rescue_into(self, target: Connection, progress: Progress = ignore_progress) -> bool:
        """Fill an empty database with what is known, trusting nothing on disk. False if it lacks the older journal."""
        from wyrdbook.domain.storage.rescue import journal_from_memory

        journal = journal_from_memory(self.path, self.identity, self._loaded.recent, self._pictures, progress)
        pages = self._pages or self._recovered_pages()
        new_file.fill_campaign(target, journal.base, journal.steps, journal.pictures, pages, progress)
        return journal.whole and page_tables.includes(pages.writers, self.page_saves)

    def copy_into(self, target: Connection, target_path: Path, progress: Progress, *, replay: bool = True) -> None:
        """Fill an empty database with the file's pages, and check them and every step's checksum.

        With `replay` the whole journal is also played from the base state, which takes several times as long.
        """
        with self._transaction() as db:
            if self.is_upgraded:
                database.check_length(db, self.path)
            new_file.copy_pages(db, target, target_path, progress)
        with database.diagnosing(self.path):
            database.check_pages(target)
            try:
                if replay:
                    checking.read_back(target, progress)
                elif not checking.checksums_hold(target):
                    raise problems.CorruptData
            except problems.CorruptData as error:
                raise problems.DamagedJournal(self.path) from error
            if not page_tables.checksums_hold(target):
                page_rescue.mend_in_place(target, self._backup_paths())

    @contextmanager
    def _copy(self, path: Path, progress: Progress) -> Iterator[Connection]:
        """Copy the file for the caller to change. The copy gets a new identity, and so its own folder of backups."""
        with new_file.building(path) as db:
            self.copy_into(db, path, progress)
            db.execute("BEGIN")
            db.execute("UPDATE campaign SET identity = ?", (revisions.new_identity(),))
            try:
                yield db
            except problems.CorruptData as error:
                raise problems.Damaged(self.path) from error
            db.execute("COMMIT")

    def _upgrade(self) -> None:
        """Before a change, try again to upgrade a file that is only being read. The cause of a failure is raised."""
        if self._memory_copy:
            from wyrdbook.domain.storage.migration import back_up_and_migrate

            _set_aside_stray_journal(self.path)
            if database.peek(self.path, revisions.identity) != self.identity:
                raise problems.Replaced(self.path)
            back_up_and_migrate(self.path)
            self._memory_copy = None

    def _connected(self, *, write: bool = False) -> AbstractContextManager[Connection]:
        if memory_copy := self._memory_copy:
            return memory_copy.transaction(write=write)
        _set_aside_stray_journal(self.path)
        return database.transaction(self.path, write=write, through=self.connection.lend)

    @contextmanager
    def _transaction(self, *, write: bool = False) -> Iterator[Connection]:
        try:
            with self._connected(write=write) as db:
                revisions.check_continues(db, self.path, self._loaded.revision)
                yield db
        except problems.Missing as error:
            raise problems.Removed(self.path) from error

    @contextmanager
    def _change(self) -> Iterator[Connection]:
        self._upgrade()
        with self._transaction(write=True) as db:
            if revisions.current(db) != self._loaded.revision:
                raise problems.ChangedElsewhere(self.path)
            database.check_length(db, self.path)
            yield db

    def _state_on_disk(self, db: Connection) -> Campaign:
        return snapshots.replay(db, self.base, history.head_id(db)).campaign

    def _continues_head(self, step: Step) -> bool:
        """Whether a step continues the head's typing: the same field, with no pause, undo or other writer between."""
        head = self.head
        if not head or head.id != self._own_head or step.aside:
            return False
        return _subject(head) == _subject(step) and 0 <= step.time - head.time < TYPING_PAUSE_SECONDS

    def _load(
        self, db: Connection, revision: Revision, campaign: Campaign, recent: RecentSteps, latest: Step | None = None
    ) -> _Loaded:
        """Gather what is kept in memory. That includes the portraits, which a copy needs if the file is lost."""
        head = latest if latest and not latest.aside else history.by_id(db, history.head_id(db))
        for key in {character.portrait for character in campaign.characters.values()} - self._pictures.keys():
            if key and (data := _read_picture(db, key)) is not None:
                self._pictures[key] = data
        return _Loaded(
            revision, campaign, head, history.next_redo(db), history.last_time(db), recent, page_tables.writers(db)
        )


def _set_aside_stray_journal(path: Path) -> None:
    """Keep SQLite from rolling another file's journal back into this one."""
    if os.path.lexists(f"{path}-journal"):
        from wyrdbook.domain.storage.stray_journal import set_aside_if_stray

        set_aside_if_stray(path)


def _subject(step: Step) -> object:
    return step.action, step.who, next((getattr(event, "path", None) for event in step.events), None)


def _read_picture(db: Connection, key: str) -> bytes | None:
    row = db.execute("SELECT data FROM pictures WHERE key = ?", (key,)).fetchone()
    return row[0] if row and isinstance(row[0], bytes) else None
