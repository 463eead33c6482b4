"""What the menus and their dialogs may ask of the main window, which is built on them."""

from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.window.workspace import Workspace


class AppWindow(QMainWindow):
    settings: Settings
    controller: CampaignController | None
    workspace: Workspace | None
    menu_commands: list[tuple[Text, QAction]]

    @property
    def players_screen(self) -> QWidget | None:
        return next((child for child in self.findChildren(QWidget, "players_screen") if child.isVisible()), None)

    def may_leave(self) -> bool:
        raise NotImplementedError

    def open_campaign(self, path: Path) -> None:
        raise NotImplementedError

    def play_on_in(self, path: Path) -> None:
        raise NotImplementedError

    def show_drafts(self) -> None:
        raise NotImplementedError

    def close_campaign(self) -> None:
        raise NotImplementedError

    def prefer(self, setting: str, value: object) -> None:
        raise NotImplementedError
