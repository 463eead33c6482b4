"""Drafts on disk: one JSON file each, in the user's data folder."""

import json
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.drafts.work import Mark, Work
from wyrdbook.domain.storage import revisions
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.part_files import replace_file


class SavedDraft(Struct, frozen=True, kw_only=True):
    campaign: str
    """The identity of the campaign in which it was written."""
    campaign_title: str
    campaign_path: str
    mark: Mark
    time: float
    work: Work

    def fits(self, file: CampaignFile) -> bool:
        """Whether it was written in this campaign, or in one that this was copied or restored from afterwards."""
        return self.campaign == file.identity or bool(self.mark.step and has_mark(file, self.mark))

    def campaign_is_gone(self) -> bool:
        return revisions.identity_at(Path(self.campaign_path)) != self.campaign


def has_mark(file: CampaignFile, mark: Mark) -> bool:
    """Whether the file has ever been in that state."""
    with suppress(FileProblem):
        return not mark.step or bool((step := file.step(mark.step)) and step.time == mark.time)
    return False


def write_draft(path: Path, draft: SavedDraft) -> None:
    """Replace the file whole, or leave it as it was and raise an OSError."""
    # Half of a surrogate pair can be pasted into a field, and msgspec would refuse to write it.
    data = json.dumps(msgspec.to_builtins(draft), ensure_ascii=False).encode(errors="surrogatepass")
    replace_file(path, data)


def read_draft(path: Path) -> SavedDraft | Path | None:
    """Read a draft. A damaged one is set aside and its new path returned, and an unreachable one gives None."""
    try:
        return msgspec.convert(json.loads(path.read_bytes()), SavedDraft)
    except (ValueError, RecursionError):
        with suppress(OSError):
            return path.replace(path.with_suffix(".damaged"))
    except OSError:
        pass
    return None
