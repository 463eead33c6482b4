"""A campaign that can't be opened, or can't be saved: what happened, and the way out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.file_rescue import is_loss
from wyrdbook.domain.storage import problems, restoring
from wyrdbook.domain.storage.backups import Backup
from wyrdbook.domain.storage.rescue import Journal, salvage
from wyrdbook.domain.storage.restoring import Contents
from wyrdbook.gui.safety import summaries
from wyrdbook.gui.safety.destination import OpenCampaign
from wyrdbook.gui.safety.restore import restore_as_new, show_restore
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.background import Job, in_background
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Card

_WRITE_PROBLEM = "write_problem"
KEPT = msg("Every step that this window shows has been kept among the backups. To play on from here, save a copy.")


def show_open_problem(parent: QWidget, path: Path, problem: FileProblem, open_campaign: OpenCampaign) -> Job:
    """Looks for the newest good backup, and then says why the campaign can't be opened and what can be done."""

    def look(progress: Progress) -> tuple[tuple[Backup, Contents] | None, Journal | None]:
        damaged = isinstance(problem, problems.Damaged)
        return restoring.newest_good(path, progress), salvage(path, progress) if damaged else None

    def show(ways: tuple[tuple[Backup, Contents] | None, Journal | None]) -> None:
        found, left = ways
        dialog = Dialog(parent, msg("The campaign can't be opened"), width=40)
        dialog.body.addWidget(label(problem.reason))
        dialog.body.addWidget(label(str(path), Type.SMALL, Ink.MUTED))
        dialog.add_button(msg("Close"), dialog.reject, primary=not (found or left))
        if left:
            whole = msg("It can be mended: a new file will hold the whole campaign.")
            partly = msg("The party and the latest steps can be saved to a new file, without the older journal.")
            dialog.body.addWidget(label(whole if left.whole else partly))
            mend = dialog.add_button(msg("Save what is left…"), dialog.reject, primary=not found)
            mend.clicked.connect(lambda: restore_as_new(parent, path, left.write, open_campaign))
        if found:
            title, detail, when = summaries.of_backup(*found)
            card = Card()
            column(label(dotted(title, when), Type.STRONG), label(detail), spacing=0.2, margin=0.8, on=card)
            dialog.body.addWidget(label(msg("The newest good backup can be opened as a new file:")))
            dialog.body.addWidget(card)
            others = dialog.add_button(msg("All backups…"), dialog.reject)
            others.clicked.connect(lambda: show_restore(parent, path, open_campaign))
            dialog.add_button(msg("Restore as a new file…"), dialog.accept, primary=True).setFocus()
            restore = partial(restoring.restore, found[0])
            dialog.accepted.connect(lambda: restore_as_new(parent, path, restore, open_campaign))
        elif isinstance(problem, problems.Damaged):
            dialog.body.addWidget(label(msg("There is no good backup of it on this computer.")))
        dialog.open()

    return in_background(parent, msg("Looking for a backup"), look, show)


def show_write_problem(
    parent: QWidget,
    problem: FileProblem,
    open_other_version: Callable[[], object],
    save_copy: Callable[[], object],
    *,
    kept: bool = False,
) -> Dialog:
    """Says why the campaign can't be saved. `kept` means that what the window holds is among the backups.

    Only one such dialog is open at a time, since text that is being typed tries to save itself again and again.
    """
    if shown := next((each for each in parent.findChildren(Dialog, _WRITE_PROBLEM) if each.isVisible()), None):
        return shown
    failed_backup = isinstance(problem, problems.BackupFailed)
    title = msg("No backup was made") if failed_backup else msg("The campaign can't be saved")
    dialog = Dialog(parent, title, width=40)
    dialog.setObjectName(_WRITE_PROBLEM)
    dialog.body.addWidget(label(problem.reason))
    dialog.body.addWidget(label(KEPT if kept else _advice(problem)))
    dialog.add_button(msg("Close"), dialog.reject)
    if isinstance(problem, problems.Replaced):
        other = dialog.add_button(msg("Open the other version"), dialog.reject)
        other.clicked.connect(lambda: open_other_version())
    dialog.add_button(msg("Save a Copy…"), dialog.accept, primary=True)
    dialog.accepted.connect(save_copy)
    dialog.open()
    return dialog


def _advice(problem: FileProblem) -> Text:
    if isinstance(problem, problems.BackupFailed):
        return msg("The earlier backups are intact. To be safe, save a copy of the campaign somewhere else.")
    if isinstance(problem, problems.Replaced):
        return msg("What this window shows may now exist nowhere else. Save a copy before you open the other version.")
    if is_loss(problem):
        return msg("What this window shows may now exist nowhere else. Bring the file back, or save a copy.")
    return msg("The window shows the campaign as it was last saved. Put this right and try again, or save a copy.")
