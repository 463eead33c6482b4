"""What the Scene and the Notebook are to the workspace, and what the workspace is to them."""

from collections.abc import Collection
from typing import Protocol

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Action
from wyrdbook.gui.panels.side import SidePanel
from wyrdbook.gui.widgets.notice import Notice
from wyrdbook.gui.window.wizard_host import WizardHost


class Pane(QWidget):
    """What the main pane shows in place of a sheet. It scrolls by itself if it needs to."""

    offered: Collection[Action[...]] = ()
    """The Moves that it has buttons for, which the header then leaves out."""

    def refresh(self) -> None:
        """Shows the campaign as it is now.

        The workspace calls it as the pane comes on show, and then whenever the campaign changes or the GM's material
        is hidden or shown. A pane that is out of sight costs nothing.
        """
        raise NotImplementedError


class PaneHost(Protocol):
    """The part of the workspace that a pane may use."""

    controller: CampaignController
    wizards: WizardHost
    notice: Notice
    side: SidePanel

    @property
    def pane(self) -> Pane | None: ...

    def show_pane(self, key: str) -> None: ...

    def show_secrets(self, shown: bool) -> None: ...

    def show_players_screen(self) -> None: ...

    def turn_to(self, who: int) -> None: ...

    def open_tab(self, key: str) -> None: ...
