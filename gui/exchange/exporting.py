"""Exporting a character or the whole campaign as JSON."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import abridged, from_system_text, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.native.writing import dump_campaign, dump_characters, save_export
from wyrdbook.domain.notebook.pages import Notebook
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.choosers import ExportChooser
from wyrdbook.gui.widgets.background import in_background
from wyrdbook.gui.widgets.notice import Notice

_Content: TypeAlias = Callable[[Progress], bytes]


def export_character(
    parent: QWidget,
    controller: CampaignController,
    who: int,
    audience: Audience | None = None,
    notes: bool = True,
    *,
    to_send: bool = False,
) -> QFileDialog:
    """Exports a character as JSON: by default as the players see them, unless the character is hidden."""
    shown = who in controller.view(Audience.EVERYONE).campaign.characters
    reader = audience or (Audience.EVERYONE if shown else Audience.GM)

    def prepare() -> _Content:
        history = SheetHistory(controller.file)
        return lambda _: dump_characters(history.campaign, [who], controller.picture, history, reader, notes=notes)

    noted = notes and controller.view(reader).campaign.characters[who].notes
    if to_send and not controller.campaign.solo:
        title = tr("Save a sheet for the player, with the notes") if noted else tr("Save a sheet for the player")
    elif to_send:
        title = tr("Save a sheet for the GM, with the notes") if noted else tr("Save a sheet for the GM")
    else:
        title = tr("Export a character, with the notes") if noted else tr("Export a character")
    return _export(parent, controller, title, controller.campaign.name_of(who), prepare)


def export_campaign(parent: QWidget, controller: CampaignController) -> QFileDialog:
    def prepare() -> _Content:
        return partial(_whole, controller.file, controller.file.notebook)

    return _export(parent, controller, tr("Export the campaign"), controller.title, prepare)


def _whole(file: CampaignFile, notebook: Notebook, progress: Progress) -> bytes:
    total, steps = file.step_count(), []
    for step in file.steps():
        steps.append(step)
        progress(len(steps), 2 * total)
    return dump_campaign(
        file.base, steps, file.picture, lambda done, _: progress(total + done, 2 * total), notebook.by_id.values()
    )


def _export(
    parent: QWidget, controller: CampaignController, title: str, name: str, prepare: Callable[[], _Content]
) -> QFileDialog:
    """Asks for a file, calls `prepare`, and then runs what that returns in the background and writes the result."""

    def write(path: Path, content: _Content, progress: Progress) -> None:
        data = content(progress)
        progress(1, 1)
        save_export(path, data)

    def confirm(path: Path) -> None:
        if notice := parent.findChild(Notice):
            notice.tell(msg("Saved as “{name}”.", name=abridged(from_system_text(path.name), 60)), calm=True)

    def start(path: Path) -> None:
        controller.about_to_act.emit()
        in_background(parent, title, partial(write, path, prepare()), lambda _: confirm(path))

    return ExportChooser(parent, title, name, "json").ask(start)
