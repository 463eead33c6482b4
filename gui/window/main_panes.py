"""What the main pane can show in place of a character's sheet."""

from collections.abc import Callable

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.gui.window.pane import Pane, PaneHost

SHEET, SCENE, NOTEBOOK = "sheet", "scene", "notebook"


class MainPane(Struct, frozen=True, kw_only=True):
    key: str
    title: Text
    shortcut: str
    build: Callable[[PaneHost], Pane]
    """Imports and builds the widget, when the pane is first shown."""
    subtitle: Callable[[Campaign], Text] = lambda campaign: ""
    """What the pane's button says after the title."""


def _notebook(host: PaneHost) -> Pane:
    from wyrdbook.gui.notebook.pane import NotebookPane

    return NotebookPane(host)


def _scene(host: PaneHost) -> Pane:
    from wyrdbook.gui.scene.pane import ScenePane

    return ScenePane(host)


MAIN_PANES: tuple[MainPane, ...] = (
    MainPane(key=SCENE, title=msg("Scene"), shortcut="F2", build=_scene, subtitle=lambda campaign: campaign.scene_name),
    MainPane(key=NOTEBOOK, title=msg("Notebook"), shortcut="F3", build=_notebook),
)
"""The panes in the order of their buttons, above the party."""
