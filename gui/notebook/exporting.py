"""Asks whose version of the Notebook to export as Markdown and where to, and then writes it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.file_names import file_stem, free_path
from wyrdbook.domain.notebook.markdown_folder import markdown_files, write_folder
from wyrdbook.gui.choosers import FolderChooser, documents_folder
from wyrdbook.gui.notebook.sources import gather
from wyrdbook.gui.widgets.background import in_background
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.dialog import Dialog, show_message
from wyrdbook.gui.widgets.prose import label

TITLE = msg("Export the Notebook")


def export_notebook(parent: QWidget, controller: CampaignController) -> Dialog:
    dialog, public, whole = Dialog(parent, TITLE), OneOf(), OneOf()
    shown = len(controller.pages.notebook.seen_by(Audience.EVERYONE).pages)
    public.fill(
        tr("For the players"),
        msg("Only the players' side of the pages that are shown to them: {count}.", count=shown),
        card=True,
    )
    whole.fill(tr("For the GM"), tr("Both sides of every page, with the stat blocks and all your secrets."), card=True)
    dialog.body.addWidget(label(tr("The pages are saved as Markdown files in a new folder, which Obsidian can open.")))
    group = QButtonGroup(dialog)
    for choice in (public, whole):
        group.addButton(choice)
        dialog.body.addWidget(choice)
    public.setChecked(True)
    dialog.add_button(tr("Cancel"), dialog.reject)
    dialog.add_button(tr("Choose where…"), dialog.accept, primary=True)

    def ask_where() -> None:
        write = partial(_write, parent, controller, Audience.GM if whole.isChecked() else Audience.EVERYONE)
        FolderChooser(parent, tr("Choose where to make the new folder"), documents_folder()).ask(write)

    dialog.accepted.connect(ask_where)
    dialog.open()
    return dialog


def _write(parent: QWidget, controller: CampaignController, audience: Audience, place: Path) -> None:
    controller.save_notes()
    name = file_stem(
        f"{controller.title[:40]} ({tr('for the GM') if audience is Audience.GM else tr('for the players')})"
    )
    folder = free_path(lambda number: place / f"{name}{number}")
    sources, people = gather(controller.campaign, controller.pages.notebook, audience)

    def work(progress: Progress) -> None:
        write_folder(folder, markdown_files(sources.contents(controller.file), people, audience), progress)

    in_background(parent, TITLE, work, lambda _: show_message(parent, msg("The Notebook is exported"), str(folder)))
