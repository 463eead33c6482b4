"""Buttons that show and change what the players may see."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.shared.hiding import set_audience
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.move_button import MoveButton, menu_under, show_under

_AUDIENCES = {
    Audience.GM: msg("Hidden from the players"),
    Audience.NAME: msg("Known by name only"),
    Audience.EVERYONE: msg("Shown to the players"),
}


def add_audiences(
    menu: QMenu, controller: CampaignController, now: Audience, set_to: Callable[[Audience], Intent]
) -> None:
    """Adds the three choices of how much the players know of someone, with a tick on the present one."""
    for audience, name in _AUDIENCES.items():
        choice = menu.addAction(words(name), partial(controller.begin, set_to(audience)))
        choice.setCheckable(True)
        choice.setChecked(audience is now)


class EyeButton(MoveButton):
    """Shows whether something is hidden from the players, and turns that over with a click."""

    def __init__(self, controller: CampaignController, hide: str, reveal: str) -> None:
        super().__init__(controller, hide, Style.FLAT, "eye", bare=True)
        self.names = hide, reveal
        self.hidden = False

    def show_audience(self, hidden: bool, set_to: Callable[[Audience], Intent]) -> None:
        self.hidden, self.icon_ink = hidden, Ink.ACCENT if hidden else None
        self.set_icon("eye-off" if hidden else "eye")
        self.setText(self.names[hidden])
        self.aim(set_to(Audience.EVERYONE if hidden else Audience.GM), blocked="")


class PersonEyeButton(Button):
    """Shows how much the players know of a character, and offers the three choices in a menu."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__("", Style.FLAT, "eye", bare=True)
        self._controller, self._who, self._audience = controller, NOBODY, Audience.EVERYONE
        self.clicked.connect(self._offer)

    def show_person(self, person: Character) -> None:
        self._who, self._audience = person.id, person.shown_to
        self.icon_ink = Ink.ACCENT if person.hidden else None
        self.set_icon("eye-off" if person.shown_to is Audience.GM else "eye")
        self.setText(tr("What the players see: {name}", name=person.name))

    def _offer(self) -> None:
        menu = menu_under(self)
        add_audiences(menu, self._controller, self._audience, partial(set_audience, self._who))
        show_under(menu, self)
