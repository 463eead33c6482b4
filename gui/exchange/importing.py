"""Importing in the window. `controller` is None on the welcome page, where only a whole campaign can come in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.locations import SUFFIX, campaigns_folder
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.exchange.file_names import file_stem
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.merging.returning import ReturningSheet, returning_sheets
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.shared.updating import SheetUpdate
from wyrdbook.gui.choosers import OpenChooser
from wyrdbook.gui.exchange.merge_table import MergeDialog
from wyrdbook.gui.exchange.portraits_and_files import create_imported_campaign, read_path, read_text, store_portraits
from wyrdbook.gui.exchange.preview import CampaignPreview, ImportPreview
from wyrdbook.gui.exchange.warning_card import warning_card
from wyrdbook.gui.safety.destination import OpenCampaign, ask_for_path, suggested_path
from wyrdbook.gui.widgets.background import in_background
from wyrdbook.gui.widgets.dialog import show_message

TITLE = msg("Import", hint="step")
PATTERNS = "*.json *.yaml *.yml *.db *.csv *.tsv *.xlsx *.md *.txt *.pdf"


_Reading: TypeAlias = tuple[ImportResult, dict[int, ReturningSheet]]


def _choose(parent: QWidget, caption: str, filters: str, chosen: Callable[[Path], object]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
    filters = f"{filters};;{tr('All files')} (*)"
    return OpenChooser(parent, caption, folder if Path(folder).is_dir() else "", filters).ask(chosen)


def choose_and_import(
    parent: QWidget, controller: CampaignController | None, open_campaign: OpenCampaign
) -> QFileDialog:
    filters = f"{tr('Tables, characters and campaigns')} ({PATTERNS})"
    return _choose(parent, words(TITLE), filters, lambda path: import_path(parent, controller, path, open_campaign))


def import_path(
    parent: QWidget, controller: CampaignController | None, path: Path, open_campaign: OpenCampaign
) -> None:
    _read(parent, controller, partial(read_path, Path(path)), partial(_preview, parent, controller, open_campaign))


def import_text(parent: QWidget, controller: CampaignController | None, text: str, open_campaign: OpenCampaign) -> None:
    _read(parent, controller, partial(read_text, text), partial(_preview, parent, controller, open_campaign))


def take_sheet_back(parent: QWidget, controller: CampaignController, who: int) -> QFileDialog:
    """Ask for a file, and merge the sheet in it. Of several that are here, it takes that of the character `who`."""

    def show(reading: _Reading) -> None:
        result, here = reading
        wanted = [sheet for sheet in here.values() if sheet.character.id == who] or list(here.values())
        if len(wanted) == 1:
            _merge(parent, controller, result, wanted[0], taken_back=True)
            return
        if not here:
            result.warnings.insert(0, msg("The file holds no sheet of a character in this campaign."))
        if result.characters or result.tables:
            ImportPreview(parent, controller, result, here).open()
        else:
            show_message(parent, TITLE, result.warnings[0])

    filters = f"{tr('Character sheets')} (*.json *.pdf)"
    return _choose(
        parent, tr("Take a sheet back"), filters, lambda path: _read(parent, controller, partial(read_path, path), show)
    )


def _read(
    parent: QWidget,
    controller: CampaignController | None,
    read: Callable[[Progress], ImportResult],
    done: Callable[[_Reading], object],
) -> None:
    """Read a file and compare its characters with those here, both in the background."""
    if controller:
        controller.about_to_act.emit()
    history = SheetHistory(controller.file) if controller else None

    def work(progress: Progress) -> _Reading:
        result = read(progress)
        return result, returning_sheets(history, result.characters, progress) if history and result.characters else {}

    in_background(parent, TITLE, work, done)


def _preview(
    parent: QWidget, controller: CampaignController | None, open_campaign: OpenCampaign, reading: _Reading
) -> None:
    result, here = reading
    if result.campaign:
        buttons: list[tuple[Text, Callable[[], object]]] = []
        if controller and (result.characters or result.tables):
            buttons.append(
                (msg("Add to this campaign…"), lambda: ImportPreview(parent, controller, result, here).open())
            )
        buttons.append((msg("Create a new campaign…"), partial(_ask_where, parent, result, open_campaign)))
        CampaignPreview(parent, result, buttons).open()
    elif controller and len(result.characters) == len(here) == 1 and not result.tables:
        _merge(parent, controller, result, here[0], taken_back=False)
    elif controller:
        ImportPreview(parent, controller, result, here).open()
    else:
        show_message(parent, TITLE, msg("Characters and tables need a campaign to join. Create or open one first."))


def _merge(
    parent: QWidget, controller: CampaignController, result: ImportResult, sheet: ReturningSheet, *, taken_back: bool
) -> None:
    def take(update: SheetUpdate) -> None:
        store_portraits(controller.file, result, [update.after])
        controller.perform(bring_in(updates=[update]))

    def copy() -> None:
        store_portraits(controller.file, result, [sheet.incoming])
        controller.perform(bring_in([sheet.incoming]))

    MergeDialog(parent, controller, sheet, take, copy, taken_back=taken_back, below=warning_card(result)).open()


def _ask_where(parent: QWidget, result: ImportResult, open_campaign: OpenCampaign) -> None:
    assert result.campaign

    def create(path: Path) -> None:
        in_background(
            parent, TITLE, partial(create_imported_campaign, path, result), lambda file: open_campaign(file.path)
        )

    namesake = campaigns_folder() / (file_stem(result.campaign.latest.title or tr("Campaign")) + SUFFIX)
    ask_for_path(parent, msg("Import a campaign"), suggested_path(namesake, tr("imported")), create)
