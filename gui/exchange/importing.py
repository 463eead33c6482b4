"""Importing in the window. `table` is None on the welcome page, where only a whole campaign can come in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.locations import SUFFIX, campaigns_folder
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.exchange.file_names import file_stem
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.gui.choosers import OpenChooser
from wyrdbook.gui.exchange.portraits_and_files import create_imported_campaign, read_path, read_text
from wyrdbook.gui.exchange.preview import CampaignPreview, ImportPreview
from wyrdbook.gui.safety.destination import OpenCampaign, ask_for_path, suggested_path
from wyrdbook.gui.widgets.background import in_background, show_message

TITLE = msg("Import", hint="step")
PATTERNS = "*.json *.yaml *.yml *.db *.csv *.tsv *.xlsx *.md *.txt *.pdf"


def choose_and_import(parent: QWidget, table: CampaignController | None, open_campaign: OpenCampaign) -> QFileDialog:
    filters = f"{tr('Tables, characters and campaigns')} ({PATTERNS});;{tr('All files')} (*)"
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
    chooser = OpenChooser(parent, tr("Import", hint="step"), folder if Path(folder).is_dir() else "", filters)
    chooser.accepted.connect(lambda: import_path(parent, table, chooser.path, open_campaign))
    chooser.open()
    return chooser


def import_path(parent: QWidget, table: CampaignController | None, path: Path, open_campaign: OpenCampaign) -> None:
    in_background(parent, TITLE, partial(read_path, Path(path)), partial(_preview, parent, table, open_campaign))


def import_text(parent: QWidget, table: CampaignController | None, text: str, open_campaign: OpenCampaign) -> None:
    in_background(parent, TITLE, partial(read_text, text), partial(_preview, parent, table, open_campaign))


def _preview(
    parent: QWidget, table: CampaignController | None, open_campaign: OpenCampaign, haul: ImportResult
) -> None:
    if haul.campaign:
        ways: list[tuple[Text, Callable[[], object]]] = []
        if table and (haul.characters or haul.tables):
            ways.append((msg("Add to this campaign…"), lambda: ImportPreview(parent, table, haul).open()))
        ways.append((msg("Create a new campaign…"), partial(_ask_where, parent, haul, open_campaign)))
        CampaignPreview(parent, haul, ways).open()
    elif table:
        ImportPreview(parent, table, haul).open()
    else:
        show_message(parent, TITLE, msg("Characters and tables need a campaign to join. Create or open one first."))


def _ask_where(parent: QWidget, haul: ImportResult, open_campaign: OpenCampaign) -> None:
    assert haul.campaign

    def create(path: Path) -> None:
        in_background(
            parent, TITLE, partial(create_imported_campaign, path, haul), lambda file: open_campaign(file.path)
        )

    namesake = campaigns_folder() / (file_stem(haul.campaign.latest.title or tr("Campaign")) + SUFFIX)
    ask_for_path(parent, msg("Import a campaign"), suggested_path(namesake, tr("imported")), create)
