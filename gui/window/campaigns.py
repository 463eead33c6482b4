"""Starting a campaign, and choosing one to open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.locations import SUFFIX, campaigns_folder
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.exchange.file_names import file_stem, free_path
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.problems import Unspellable, from_system
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.choosers import FolderChooser, OpenChooser
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.prose import label


def unused_path(folder: Path, title: str) -> Path:
    """A file name for a new campaign, in a folder that is made if need be."""
    path = free_path(lambda number: folder / f"{file_stem(title)}{number}{SUFFIX}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise from_system(path, error) from None
    except UnicodeEncodeError:
        raise Unspellable(path) from None
    return path


def _start_in(folder: Path) -> str:
    return str(folder if folder.is_dir() else Path.home())


def choose_campaign(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    filters = f"{tr('Wyrdbook campaigns')} (*{SUFFIX});;{tr('All files')} (*)"
    OpenChooser(parent, tr("Open a campaign"), _start_in(campaigns_folder()), filters).ask(chosen)


class NewCampaign(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, created: Callable[[Path], object]) -> None:
        super().__init__(parent, tr("New campaign"), width=32)
        self._settings = settings
        self._created, self._folder = created, campaigns_folder()
        self._title = line_edit(
            tr("Name", hint="of a thing"), settings.typed_campaign_name, tr("What is the campaign called?")
        )
        self._title.selectAll()
        self._title.textChanged.connect(self._keep_name)
        self._where, self._problem = label("", Type.SMALL, Ink.MUTED), label(ink=Ink.ACCENT)
        self.body.addWidget(self._title)
        self.body.addWidget(self._where)
        self.body.addLayout(flow(button(tr("Another folder…"), self._browse)))
        self.body.addWidget(self._problem)
        self.body.addStretch()
        self.add_button(tr("Cancel"), self.reject)
        self.add_button(tr("Create"), self._create, primary=True)
        self._move_to(self._folder)
        self._title.setFocus()

    def _keep_name(self, name: str) -> None:
        """Keeps the name for the next time that this dialog opens, in this run of the app or a later one."""
        self._settings.typed_campaign_name = name

    def _browse(self) -> None:
        FolderChooser(self, tr("Another folder…"), _start_in(self._folder)).ask(self._move_to)

    def _move_to(self, folder: Path) -> None:
        self._folder = folder
        self._where.say(tr("It is kept in {folder}", folder=str(folder)))

    def _create(self) -> None:
        try:
            title = clean_name(self._title.text())
            file = CampaignFile.create(unused_path(self._folder, title), Campaign(title=title))
        except (Refusal, FileProblem) as problem:
            self._problem.say(problem.reason)
            self._title.setFocus()
            return
        self._keep_name("")
        self.accept()
        self._created(file.path)
