"""Buttons that begin a Move."""

from collections.abc import Iterable

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.offers import Offer
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.prose import tooltip, without_mnemonic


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
        if self._followed == (intent, hint) and self._checked_for is self.controller.campaign:
            return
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

    @Slot()
    def begin(self) -> None:
        if self.intent:
            self.controller.begin(self.intent)


def add_move(menu: QMenu, controller: CampaignController, text: Text, intent: Intent) -> None:
    action = menu.addAction(without_mnemonic(text), lambda: controller.begin(intent))
    if blocked := why_not(controller, intent):
        action.setEnabled(False)
        action.setToolTip(tooltip(blocked))


def offer_moves(controller: CampaignController, widget: QWidget, offers: Iterable[Offer]) -> None:
    """Opens a menu of Moves below a control."""
    menu = menu_under(widget)
    for offer in offers:
        add_move(menu, controller, offer.label, offer.intent)
    show_under(menu, widget)


def menu_under(widget: QWidget) -> QMenu:
    """An empty menu that opens below a control once `show_under` is called, and deletes itself."""
    menu = QMenu(widget)
    menu.setToolTipsVisible(True)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def show_under(menu: QMenu, widget: QWidget) -> None:
    menu.popup(widget.mapToGlobal(widget.rect().bottomLeft()))
