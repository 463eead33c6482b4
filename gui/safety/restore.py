"""The Restore dialog: backups, and steps dropped from redo. Either comes back as a new file."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PySide6.QtWidgets import QButtonGroup, QFileDialog, QVBoxLayout, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage import backups, missing_steps, restoring
from wyrdbook.domain.storage.backups import Backup
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.safety import summaries
from wyrdbook.gui.safety.destination import OpenCampaign, ask_for_path, suggested_path
from wyrdbook.gui.safety.summaries import Summary
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.background import Job, in_background
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.prose import label

TITLE = msg("Restore", hint="title")
CARDS_AT_ONCE = 6
Restorer: TypeAlias = Callable[[Path, Progress], object]


class RestorePoint(NamedTuple):
    """A moment that the campaign can go back to, unless there is no `restore`."""

    summary: Summary
    restore: Restorer | None


def show_restore(parent: QWidget, path: Path, open_campaign: OpenCampaign, *, secrets: bool = False) -> Job:
    """Checks the backups, and then opens the Restore dialog. It words secret steps only with `secrets`."""

    def show(found: tuple[list[RestorePoint], list[RestorePoint]]) -> None:
        RestoreDialog(parent, *found, lambda restore: restore_as_new(parent, path, restore, open_campaign)).open()

    return in_background(
        parent, TITLE, lambda progress: (_backups(path, progress), _branches(path, secrets=secrets)), show
    )


def restore_as_new(parent: QWidget, original: Path, restore: Restorer, open_campaign: OpenCampaign) -> QFileDialog:
    def save(path: Path) -> None:
        in_background(parent, TITLE, partial(restore, path), lambda _: open_campaign(path))

    return ask_for_path(parent, TITLE, suggested_path(original, tr("restored", hint="in a file name")), save)


def restorer_of(backup: Backup, original: Path) -> Restorer:
    """Restores the backup, after which the campaign at `original` no longer offers it."""

    def restore(path: Path, progress: Progress) -> None:
        restoring.restore(backup, path, progress)
        if missing_steps.count_missing(original, backup) or backup.occasion is backups.Occasion.RESCUE:
            missing_steps.dismiss(original, backup)

    return restore


def _backups(path: Path, progress: Progress) -> list[RestorePoint]:
    found, listed = [], backups.backups_for(path)
    for done, backup in enumerate(listed):
        progress(done, len(listed))
        try:
            summary = summaries.of_backup(
                backup, restoring.contents_of(backup), missing_steps.count_missing(path, backup)
            )
            found.append(RestorePoint(summary, restorer_of(backup, path)))
        except FileProblem as problem:
            found.append(RestorePoint(summaries.of_bad_backup(backup, problem.reason), None))
    return found


def _branches(path: Path, *, secrets: bool) -> list[RestorePoint]:
    with suppress(FileProblem):
        file = CampaignFile.open(path)
        return [
            RestorePoint(summaries.of_branch(branch, file.campaign, secrets=secrets), partial(file.save_branch, branch))
            for branch in file.dropped_branches()
        ]
    return []


class RestoreDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        saved: list[RestorePoint],
        dropped: list[RestorePoint],
        chosen: Callable[[Restorer], object],
    ) -> None:
        super().__init__(parent, TITLE, width=44)
        self._cards = QButtonGroup(self)
        self._restorers: list[Restorer] = []
        self.body.addWidget(label(msg("What you pick opens as a new file. The current one stays as it is.")))
        none_yet = msg("None yet. One is made as each session starts and ends, and as the campaign is closed.")
        self._add_section(msg("Backups"), saved, "" if saved else none_yet)
        if dropped:
            how = msg("Steps that were undone, and then replaced by new ones. Each card shows the last of its run.")
            self._add_section(msg("Undone steps"), dropped, how)
        self.body.addStretch(1)
        self.add_button(msg("Cancel"), self.reject)
        self.add_button(msg("Restore as a new file…"), self.accept, primary=True).setEnabled(bool(self._restorers))
        self.accepted.connect(lambda: chosen(self._restorers[self._cards.checkedId()]))

    def _add_section(self, title: Text, points: list[RestorePoint], remark: Text) -> None:
        self.body.addWidget(label(title, Type.CAPS, Ink.MUTED))
        if remark:
            self.body.addWidget(label(remark, Type.SMALL, Ink.MUTED))
        cards, older = column(), button(msg("Show older"))
        self.body.addLayout(cards)
        self.body.addWidget(older)
        older.clicked.connect(lambda: self._add_cards(cards, points, older))
        self._add_cards(cards, points, older)

    def _add_cards(self, cards: QVBoxLayout, points: list[RestorePoint], older: Button) -> None:
        fresh = []
        for point in points[cards.count() : cards.count() + CARDS_AT_ONCE]:
            card = OneOf()
            card.fill(*point.summary, card=True)
            cards.addWidget(card)
            card.setEnabled(point.restore is not None)
            self.setTabOrder(older.previousInFocusChain() or older, card)
            if point.restore:
                self._cards.addButton(card, len(self._restorers))
                card.setChecked(not self._restorers)
                self._restorers.append(point.restore)
                fresh.append(card)
        if fresh and older.hasFocus():
            fresh[0].setFocus()
        older.setHidden(cards.count() == len(points))
