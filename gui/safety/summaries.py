"""What a backup or a dropped branch holds, in a few words."""

from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import current_language
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.storage.backups import Backup, Occasion
from wyrdbook.domain.storage.history import Branch
from wyrdbook.domain.storage.restoring import Contents

NAMES_SHOWN = 8
LINES_SHOWN = 2


class Summary(NamedTuple):
    title: Text
    detail: Text
    when: str


def of_backup(backup: Backup, contents: Contents, missing: int = 0) -> Summary:
    """Sums up a backup. `missing` is how many of its steps the campaign lacks."""
    campaign = contents.campaign
    title = {
        Occasion.SESSION_START: msg("Start of session {number}", number=campaign.session),
        Occasion.SESSION_END: msg("End of session {number}", number=campaign.session),
        Occasion.CHANGES: msg("During session {number}", number=campaign.session)
        if campaign.in_session
        else msg("After session {number}", number=campaign.session),
        Occasion.MIGRATION: msg("Before an app update"),
        Occasion.RESCUE: msg("Kept when the file was lost, replaced or damaged"),
    }[backup.occasion]
    names: list[Text] = [character.name for character in campaign.cast if not character.hidden]
    if len(names) > NAMES_SHOWN:
        names[NAMES_SHOWN:] = [msg("and %n more", n=len(names) - NAMES_SHOWN)]
    pages = msg("%n page(s) in the Notebook", n=contents.page_count) if contents.page_count else ""
    facts = dotted(campaign.title, _steps(contents.step_count), pages)
    lacking = [msg("It holds %n step(s) that the current file lacks.", n=missing)] if missing else []
    return Summary(title, join((*lacking, facts, join(names)), "\n"), moment(backup.time))


def of_bad_backup(backup: Backup, reason: Text) -> Summary:
    return Summary(msg("Can't be restored"), reason, moment(backup.time))


def of_branch(branch: Branch, campaign: Campaign, *, secrets: bool) -> Summary:
    entry = entry_of(branch.last, campaign, secrets)
    facts = dotted(msg("Session {number}", number=branch.last.session), _steps(branch.length))
    detail = join((facts, *(line.text for line in entry.lines[:LINES_SHOWN])), "\n")
    return Summary(dotted(entry.actor, entry.title), detail, moment(branch.last.time))


def _steps(count: int) -> Text:
    return msg("%n step(s)", n=count)


def moment(time: float) -> str:
    return QLocale(current_language()).toString(QDateTime.fromSecsSinceEpoch(int(time)), "d MMM yyyy, HH:mm")
