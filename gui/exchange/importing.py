"""Importing in the window. `table` is None on the welcome page, where only a whole campaign can come in."""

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
from wyrdbook.gui.widgets.background import in_background, show_message

TITLE = msg("Import", hint="step")
PATTERNS = "*.json *.yaml *.yml *.db *.csv *.tsv *.xlsx *.md *.txt *.pdf"


_Reading: TypeAlias = tuple[ImportResult, dict[int, ReturningSheet]]


def _choose(parent: QWidget, caption: str, filters: str, chosen: Callable[[Path], object]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
    filters = f"{filters};;{tr('All files')} (*)"
    chooser = OpenChooser(parent, caption, folder if Path(folder).is_dir() else "", filters)
    chooser.accepted.connect(lambda: chosen(chooser.path))
    chooser.open()
    return chooser


def choose_and_import(parent: QWidget, table: CampaignController | None, open_campaign: OpenCampaign) -> QFileDialog:
    filters = f"{tr('Tables, characters and campaigns')} ({PATTERNS})"
    return _choose(parent, words(TITLE), filters, lambda path: import_path(parent, table, path, open_campaign))


def import_path(parent: QWidget, table: CampaignController | None, path: Path, open_campaign: OpenCampaign) -> None:
    _read(parent, table, partial(read_path, Path(path)), partial(_preview, parent, table, open_campaign))


def import_text(parent: QWidget, table: CampaignController | None, text: str, open_campaign: OpenCampaign) -> None:
    _read(parent, table, partial(read_text, text), partial(_preview, parent, table, open_campaign))


def take_sheet_back(parent: QWidget, table: CampaignController, who: int) -> QFileDialog:
    """Ask for a file, and merge the sheet in it. Of several that are here, it takes that of the character `who`."""

    def show(reading: _Reading) -> None:
        haul, here = reading
        wanted = [sheet for sheet in here.values() if sheet.character.id == who] or list(here.values())
        if len(wanted) == 1:
            _merge(parent, table, haul, wanted[0], from_the_gm=True)
            return
        if not here:
            haul.warnings.insert(0, msg("The file holds no sheet of a character in this campaign."))
        if haul.characters or haul.tables:
            ImportPreview(parent, table, haul, here).open()
        else:
            show_message(parent, TITLE, haul.warnings[0])

    filters = f"{tr('Character sheets')} (*.json *.pdf)"
    return _choose(
        parent, tr("Take a sheet back"), filters, lambda path: _read(parent, table, partial(read_path, path), show)
    )


def _read(
    parent: QWidget,
    table: CampaignController | None,
    read: Callable[[Progress], ImportResult],
    done: Callable[[_Reading], object],
) -> None:
    """Read a file and compare its characters with those here, both in the background."""
    if table:
        table.about_to_act.emit()
    history = SheetHistory(table.file) if table else None

    def work(progress: Progress) -> _Reading:
        haul = read(progress)
        return haul, returning_sheets(history, haul.characters, progress) if history and haul.characters else {}

    in_background(parent, TITLE, work, done)


def _preview(parent: QWidget, table: CampaignController | None, open_campaign: OpenCampaign, reading: _Reading) -> None:
    haul, here = reading
    if haul.campaign:
        ways: list[tuple[Text, Callable[[], object]]] = []
        if table and (haul.characters or haul.tables):
            ways.append((msg("Add to this campaign…"), lambda: ImportPreview(parent, table, haul, here).open()))
        ways.append((msg("Create a new campaign…"), partial(_ask_where, parent, haul, open_campaign)))
        CampaignPreview(parent, haul, ways).open()
    elif table and len(haul.characters) == len(here) == 1 and not haul.tables:
        _merge(parent, table, haul, here[0], from_the_gm=False)
    elif table:
        ImportPreview(parent, table, haul, here).open()
    else:
        show_message(parent, TITLE, msg("Characters and tables need a campaign to join. Create or open one first."))


def _merge(
    parent: QWidget, table: CampaignController, haul: ImportResult, sheet: ReturningSheet, *, from_the_gm: bool
) -> None:
    def take(update: SheetUpdate) -> None:
        store_portraits(table.file, haul, [update.after])
        table.perform(bring_in(updates=[update]))

    def copy() -> None:
        store_portraits(table.file, haul, [sheet.incoming])
        table.perform(bring_in([sheet.incoming]))

    MergeDialog(parent, table, sheet, take, copy, from_the_gm=from_the_gm, below=warning_card(haul)).open()


def _ask_where(parent: QWidget, haul: ImportResult, open_campaign: OpenCampaign) -> None:
    assert haul.campaign

    def create(path: Path) -> None:
        in_background(
            parent, TITLE, partial(create_imported_campaign, path, haul), lambda file: open_campaign(file.path)
        )

    namesake = campaigns_folder() / (file_stem(haul.campaign.latest.title or tr("Campaign")) + SUFFIX)
    ask_for_path(parent, msg("Import a campaign"), suggested_path(namesake, tr("imported")), create)
