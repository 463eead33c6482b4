"""Exporting a character or the whole campaign as JSON."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.events import with_character
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.exchange.import_result import MAX_FILE_BYTES
from wyrdbook.domain.exchange.native.writing import dump_campaign, dump_characters
from wyrdbook.domain.exchange.saving import save
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.choosers import ExportChooser
from wyrdbook.gui.widgets.background import in_background


def export_character(
    parent: QWidget, table: CampaignController, who: int, audience: Audience | None = None, notes: bool = True
) -> QFileDialog:
    """By default it is for the players, unless the character is hidden from them."""
    reader = audience or (Audience.GM if table.campaign.characters[who].hidden else Audience.EVERYONE)

    def content(progress: Progress) -> bytes:
        campaign = table.view(reader).campaign
        return dump_characters(campaign if notes else with_character(campaign, who, notes=""), [who], table.picture)

    noted = notes and table.view(reader).campaign.characters[who].notes
    return _export(
        parent,
        table,
        tr("Export a character, with the notes") if noted else tr("Export a character"),
        table.campaign.name_of(who),
        content,
    )


def export_campaign(parent: QWidget, table: CampaignController) -> QFileDialog:
    return _export(parent, table, tr("Export the campaign"), table.title, lambda progress: _whole(table.file, progress))


def _whole(file: CampaignFile, progress: Progress) -> bytes:
    total, steps = file.step_count(), []
    for step in file.steps():
        steps.append(step)
        progress(len(steps), 2 * total)
    return dump_campaign(file.base, steps, file.picture, lambda done, _: progress(total + done, 2 * total))


def _export(
    parent: QWidget, table: CampaignController, title: str, name: str, content: Callable[[Progress], bytes]
) -> QFileDialog:
    def write(path: Path, progress: Progress) -> None:
        if len(data := content(progress)) > MAX_FILE_BYTES:
            raise FileProblem(msg("The export would pass 50 MB and could not be read back. Save a copy instead."))
        progress(1, 1)
        save(path, data)

    def start(path: Path) -> None:
        table.about_to_act.emit()
        in_background(parent, title, partial(write, path), lambda _: None)

    chooser = ExportChooser(parent, title, name, "json", start)
    chooser.open()
    return chooser
