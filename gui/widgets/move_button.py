"""Buttons that begin a Move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.shared.hiding import set_audience
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.prose import tooltip


def why_not(controller: CampaignController, intent: Intent) -> Text:
    """Why a Move's control should be disabled. One that has a way out stays enabled, so as to offer it."""
    refusal = refusal_of(controller.campaign, intent)
    return refusal.reason if refusal and not refusal.way_out else ""


class MoveButton(Button):
    def __init__(
        self,
        controller: CampaignController,
        text: Text = "",
        style: Style = Style.PLAIN,
        icon: str = "",
        *,
        bare: bool = False,
    ) -> None:
        super().__init__(text, style, icon, bare=bare)
        self.controller = controller
        self.intent: Intent | None = None
        self._followed: tuple[Intent, Text] | None = None
        self._checked_for: Campaign | None = None
        self.clicked.connect(self.begin)

    def aim(self, intent: Intent, hint: Text = "", *, blocked: Text | None = None) -> Text:
        """Sets the button's Move, and returns why it is disabled, if it is. Pass `blocked` if that is known."""
        self._followed = None
        return self._show(intent, hint, why_not(self.controller, intent) if blocked is None else blocked)

    def follow(self, intent: Intent, hint: Text = "") -> None:
        """Sets the button's Move like `aim`, and checks it again whenever the campaign changes."""
        if self._checked_for is None:
            self.controller.changed.connect(self._check_again)
        self.aim(intent, hint)
        self._followed, self._checked_for = (intent, hint), self.controller.campaign

    def _check_again(self) -> None:
        if self._followed and self._checked_for is not self.controller.campaign and self.isVisible():
            self.follow(*self._followed)

    def showEvent(self, event: QShowEvent) -> None:
        self._check_again()

    def _show(self, intent: Intent, hint: Text, blocked: Text) -> Text:
        self.intent = intent
        self.setEnabled(not blocked)
        self.explain(blocked or hint or (self.text().replace("&&", "&") if self._bare else ""))
        return blocked

    def begin(self) -> None:
        if self.intent:
            self.controller.begin(self.intent)


def add_move(menu: QMenu, controller: CampaignController, text: Text, intent: Intent) -> None:
    action = menu.addAction(words(text).replace("&", "&&"), lambda: controller.begin(intent))
    if blocked := why_not(controller, intent):
        action.setEnabled(False)
        action.setToolTip(tooltip(blocked))


def menu_under(widget: QWidget) -> QMenu:
    """An empty menu that opens below a control once `show_under` is called, and deletes itself."""
    menu = QMenu(widget)
    menu.setToolTipsVisible(True)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def show_under(menu: QMenu, widget: QWidget) -> None:
    menu.popup(widget.mapToGlobal(widget.rect().bottomLeft()))


class EyeButton(MoveButton):
    """Shows whether something is hidden from the players, and turns that over with a click."""

    def __init__(self, controller: CampaignController, hide: str, reveal: str) -> None:
        super().__init__(controller, hide, Style.FLAT, "eye", bare=True)
        self.names = hide, reveal
        self.hidden = False

    def show_audience(self, hidden: bool, set_to: Callable[[Audience], Intent], blocked: Text = "") -> None:
        self.hidden, self.icon_ink = hidden, Ink.ACCENT if hidden else None
        self.set_icon("eye-off" if hidden else "eye")
        self.setText(self.names[hidden])
        self.aim(set_to(Audience.EVERYONE if hidden else Audience.GM), blocked=blocked)


class PersonEyeButton(Button):
    """Shows how much the players know of a character or a foe, and offers the three choices in a menu."""

    def __init__(self, controller: CampaignController, style: Style = Style.FLAT) -> None:
        super().__init__("", style, "eye", bare=True)
        self._controller, self._who, self._audience = controller, NOBODY, Audience.EVERYONE
        self.clicked.connect(self._offer)

    def show_person(self, person: Character | Foe) -> None:
        self._who, self._audience = person.id, person.shown_to
        self.icon_ink = Ink.ACCENT if person.hidden else None
        self.set_icon("eye-off" if person.shown_to is Audience.GM else "eye")
        self.setText(tr("What the players see: {name}", name=person.name))

    def _offer(self) -> None:
        menu = menu_under(self)
        choices = {
            Audience.GM: tr("Hidden from the players"),
            Audience.NAME: tr("Known by name only"),
            Audience.EVERYONE: tr("Shown to the players"),
        }
        for audience, name in choices.items():
            choice = menu.addAction(name, partial(self._controller.begin, set_audience(self._who, audience)))
            choice.setCheckable(True)
            choice.setChecked(audience is self._audience)
        show_under(menu, self)
