"""Saving a campaign whose file is lost: the steps in memory, joined on to a backup if one reaches them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.progress import Progress
from wyrdbook.domain.steps import Step
from wyrdbook.domain.storage import backups, database, new_file
from wyrdbook.domain.storage.problems import CampaignProblem
from wyrdbook.domain.storage.trail import Trail


def rescue(path: Path, identity: str, trail: Trail, pictures: Mapping[str, bytes], progress: Progress) -> bool:
    """True if the journal could be saved from its very beginning."""
    past = _past(identity, trail, progress) if trail.start_id else (trail.start, [], {})
    base, older, older_pictures = past or (trail.start, [], {})
    new_file.write_campaign(path, base, (*older, *trail.steps), {**older_pictures, **pictures}, progress)
    return past is not None


def _past(identity: str, trail: Trail, progress: Progress) -> tuple[Campaign, list[Step], dict[str, bytes]] | None:
    """The base state, the steps up to the start of the trail, and the pictures."""
    for backup in backups.backups_of(identity):
        with suppress(CampaignProblem), backups.opened(backup, progress) as file:
            state, steps = file.base, []
            for step in file.steps():
                if step.id > trail.start_id:
                    break
                progress(step.id, trail.start_id)
                state = step.apply(state)
                steps.append(step)
            if steps and steps[-1].id == trail.start_id and state == trail.start:
                with database.transaction(file.path) as db:
                    return file.base, steps, dict(db.execute("SELECT key, data FROM pictures"))
    return None
