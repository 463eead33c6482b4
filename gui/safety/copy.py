"""Save a Copy."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.notebook.pages import NotebookPage
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.safety.destination import OpenCampaign, ask_for_path, suggested_path
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.background import in_background
from wyrdbook.gui.widgets.dialog import Dialog, offer_way_out
from wyrdbook.gui.widgets.prose import label

TITLE = msg("Save a Copy")
Unsaved = tuple[Sequence[Step], Sequence[NotebookPage]]


def save_a_copy(
    parent: QWidget, file: CampaignFile, open_campaign: OpenCampaign, unsaved: Callable[[], Unsaved] = lambda: ((), ())
) -> QFileDialog:
    """Asks for a path and saves a copy there. It also holds the `unsaved` steps and pages."""

    def save(path: Path) -> None:
        steps, pages = unsaved()
        work = partial(file.save_copy, path, unsaved=steps, pages=pages)
        in_background(parent, TITLE, work, lambda whole: saved(path, whole), failed)

    def saved(path: Path, whole: bool) -> None:
        dialog = Dialog(parent, msg("The copy is saved"))
        dialog.body.addWidget(label(str(path), ink=Ink.MUTED))
        if not whole:
            shortfall = msg(
                "It holds the whole party and the latest steps. Older journal entries or some pages are missing: "
                "the original can't be read, and no backup reaches them."
            )
            dialog.body.addWidget(label(shortfall))
        dialog.add_button(msg("Close"), dialog.reject)
        dialog.add_button(msg("Play on in the copy"), dialog.accept, primary=True)
        dialog.accepted.connect(lambda: open_campaign(path))
        dialog.open()

    def failed(problem: FileProblem) -> None:
        again = partial(save_a_copy, parent, file, open_campaign, unsaved)
        offer_way_out(parent, msg("The copy was not saved"), problem.reason, msg("Choose another place…"), again)

    return ask_for_path(parent, TITLE, suggested_path(file.path, tr("copy", hint="in a file name")), save)
