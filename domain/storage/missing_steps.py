"""Finds the backups that hold steps or pages which a campaign lacks, as after a sync client restored an older file."""

from bisect import bisect_left
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.storage import backups, database, history, page_tables, revisions
from wyrdbook.domain.storage.backups import Backup, Occasion
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.problems import CampaignProblem

_DISMISSED = "dismissed.txt"


class MissingSteps(Struct, frozen=True):
    """Live steps, and writing on pages, that a backup holds and the campaign doesn't."""

    backup: Backup
    count: int
    """How many steps are missing. It is 0 for a rescue that holds a state without its journal."""
    session: int
    """The session of the latest missing step."""
    all_undone: bool = False
    """The user took back every one of the steps, so nothing is lost."""
    from_other_path: bool = False
    pages: int = 0
    """How many pages of the Notebook hold writing that the campaign lacks."""

    def explained(self, when: str) -> Text:
        """What is missing and why, for the user. `when` is the backup's time, in words."""
        if self.backup.occasion is Occasion.RESCUE:
            why = msg("Some work never reached this file. It was kept among the backups.")
        elif self.from_other_path:
            why = msg("Another copy of this campaign was played further, and can't be found now.")
        else:
            why = msg("This file was replaced by an older or different copy, perhaps by a sync client.")
        what = msg(
            "The backup of {when} holds %n step(s) that this file lacks, up to session {number}.",
            when=when,
            n=self.count,
            number=self.session,
        )
        pages = msg("The backup of {when} holds writing on %n page(s) that this file lacks.", when=when, n=self.pages)
        return spaced(why, *([what] if self.count else []), *([pages] if self.pages else []))


def to_offer(file: CampaignFile) -> list[MissingSteps]:
    """List the backups to offer as the campaign opens, newest first. Only a few rows of each are read."""
    own, here = backups.folder_for(file.path, file.identity), backups.folders_made_for(file.path)
    # A file that is new at its path may have been moved there. Once it has backups, it is a copy in its own right.
    elsewhere = [] if own in here else backups.folders_of_absent_copies(file.identity)
    dismissed, found = _dismissed_in(own), []
    for folder in here + elsewhere:
        ours = folder == own or folder in elsewhere
        lacking: list[Backup] = []
        for backup in backups.backups_in(folder):
            if (ours or backup.occasion is Occasion.RESCUE) and (missing := _compared(file.path, backup, lacking)):
                lacking.append(backup)
                if not missing.all_undone and _name_of(backup) not in dismissed:
                    found.append(replace(missing, from_other_path=folder in elsewhere))
    return sorted(found, key=lambda missing: missing.backup.time, reverse=True)


def count_missing(path: Path, backup: Backup) -> int:
    """How many of the backup's live steps the campaign at `path` lacks; 0 if either can't be read."""
    missing = _compared(path, backup, [])
    return missing.count if missing else 0


def dismiss(path: Path, backup: Backup) -> None:
    """Stop offering a backup to the campaign at `path`. The backup itself is kept."""
    with suppress(OSError, CampaignProblem):
        folder = backups.folder_for(path, database.peek(path.absolute(), revisions.identity))
        backups.claim(folder, path)
        with (folder / _DISMISSED).open("a", encoding="utf-8") as names:
            print(_name_of(backup), file=names)


def _name_of(backup: Backup) -> str:
    return f"{backup.path.parent.name}/{backup.path.name}"


def _dismissed_in(folder: Path) -> set[str]:
    with suppress(OSError):
        return set((folder / _DISMISSED).read_text("utf-8", "replace").splitlines())
    return set()


def _compared(path: Path, backup: Backup, newer: list[Backup]) -> MissingSteps | None:
    """What the campaign lacks of a backup; None if the campaign or one of the `newer` backups holds all of it."""
    with suppress(CampaignProblem), database.peeking(backup.path) as kept, database.peeking(path.absolute()) as db:
        pages = page_tables.count_missing(db, kept)
        if backup.occasion is Occasion.RESCUE and not pages and not kept.execute("SELECT 1 FROM steps").fetchone():
            return MissingSteps(backup, 0, 0) if backup.time + 1 >= (history.last_time(db) or 0) else None
        if revisions.holds_all_of(db, kept):
            return None
        for other in newer:
            with database.peeking(other.path) as later:
                if revisions.holds_all_of(later, kept):
                    return None
        if revisions.holds_steps_of(db, kept):
            return MissingSteps(backup, 0, 0, pages=pages)
        # Joined typing counts only if nothing else is missing. Version 1 has none.
        entry = "NOT joined" if database.pragma(kept, "user_version") > 1 else "1"
        count, session = kept.execute(
            f"SELECT max(total({entry}), count(*) > 0), max(session) FROM steps WHERE standing = 'live' AND id >= ?",
            (_first_missing(db, kept),),
        ).fetchone()
        return MissingSteps(backup, int(count), session or 0, all_undone=not (count or pages), pages=pages)
    return None


def _first_missing(db: Connection, kept: Connection) -> int:
    """Find the id of the first step of `kept` that `db` lacks. The two share all their steps before it."""

    def is_missing(start: int) -> bool:
        step = kept.execute("SELECT id, time FROM steps WHERE id >= ? ORDER BY id LIMIT 1", (start,)).fetchone()
        return not revisions.has_step(db, *step)

    return bisect_left(range(database.integer(kept, "SELECT max(id) FROM steps")), True, key=is_missing)
