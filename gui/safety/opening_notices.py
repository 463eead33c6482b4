"""What the window says about a campaign's file as it opens."""

from collections.abc import Callable
from functools import partial

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.storage import missing_steps, problems
from wyrdbook.domain.storage.backups import Backup
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.widgets.notice import Notice


def show_opening_notices(
    notice: Notice, file: CampaignFile, save_a_copy: Callable[[], object], restore: Callable[[Backup], object]
) -> None:
    """Tell of damage, and offer each backup that holds steps which the file lacks. The newest ends up in front."""
    if file.damage:
        notice.tell(file.damage.reason, msg("Save a Copy…"), save_a_copy, lambda: None)
    if file.withheld:
        notice.tell(problems.mended(file.withheld), dismissed=lambda: None)
    for missing in reversed(missing_steps.to_offer(file)):
        from wyrdbook.gui.safety.summaries import moment

        notice.tell(
            missing.explained(moment(missing.backup.time)),
            msg("Restore as a new file…"),
            partial(restore, missing.backup),
            partial(missing_steps.dismiss, file.path, missing.backup),
        )
