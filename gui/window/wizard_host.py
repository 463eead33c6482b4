"""Shows the controller's open Move as a wizard: docked, in a dialog, or in place of the main pane."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.open_moves.live_move import is_for_gm
from wyrdbook.domain.open_moves.screened_page import drop_hidden_suggestions
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.caret import caret_in
from wyrdbook.gui.widgets.layouts import boxed, column, discard, finish_layouts, polish_new_widgets, show_if
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.surfaces import tint

if TYPE_CHECKING:
    from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
    from wyrdbook.gui.wizards.dialog import WizardDialog
    from wyrdbook.gui.wizards.wizard import Wizard


class WizardHost(QObject):
    rules_wanted = Signal(str)
    escaped = Signal(object)
    pane_changed = Signal()

    def __init__(self, workspace: QWidget, sheet: QWidget, controller: CampaignController, settings: Settings) -> None:
        super().__init__(workspace)
        self._workspace, self._sheet, self._controller, self._settings = workspace, sheet, controller, settings
        self.wizard: Wizard | None = None
        self.dialog: WizardDialog | None = None
        self._came_from: QWidget | None = None
        self._put_away: RecordedWizard | None = None
        self._slot = column()
        self.pane = tint(boxed(self._slot), Ink.PAPER)

    @property
    def docked(self) -> bool:
        """Whether a wizard stands in `pane`, and not in a dialog."""
        return self.wizard is not None and not self.wizard.floating

    @property
    def fills_main_pane(self) -> bool:
        return self.wizard is not None and self.wizard.wizard_state.run.draft.fills_main_pane

    def _toggle_dock(self) -> None:
        if wizard_state := self._controller.wizard_state:
            if wizard_state.run.draft.spotlight:
                self._settings.dock_big_moves = not self.docked
            else:
                self._settings.dock_other_moves = not self.docked
            self._settings.save()
            self.show_wizard_state()
            self.take_focus()

    def follow_secrecy(self) -> None:
        """Redraws the open wizard as the GM's material is hidden or shown. One of the GM's own waits out of sight."""
        state = self._controller.wizard_state
        self._put_away = state if state and self._settings.hide_secrets and is_for_gm(state.run) else None
        self.show_wizard_state()

    def show_wizard_state(self) -> None:
        """Replaces the wizard with one for the open Move's current page, or removes it if no Move is open."""
        wizard_state, old = self._controller.wizard_state, self.wizard
        if wizard_state is self._put_away:
            wizard_state = None
        focused = QApplication.focusWidget() or self._workspace.window().focusWidget()
        turned = old is None or old.wizard_state is not wizard_state or old.page_index != len(old.wizard_state.trail)
        # A wizard that is only redrawn, as the sheet changed beside it, must not snatch the focus from there.
        takes_focus = turned or focused is None or (old is not None and old.isAncestorOf(focused))
        caret = caret_in(old, focused) if old and not turned else None
        scrolled = old.scroller.verticalScrollBar().value() if old and not turned else 0
        if old is None:
            self._came_from = focused
        self.wizard = self._make(wizard_state, old) if wizard_state else None
        if old:
            self._remove(old, release_focus=takes_focus)
        if self.dialog and (self.docked or not wizard_state):
            self.dialog.dismiss()
        if self.wizard:
            polish_new_widgets()
            show_if(self.wizard, True)
        self.pane_changed.emit()
        self.present()
        finish_layouts()
        if self.wizard and wizard_state:
            if scrolled:
                self.wizard.scroller.verticalScrollBar().setValue(scrolled)
            came_back = old and old.wizard_state is not wizard_state and wizard_state.has_rolled
            if came_back or (old and not turned and not old.waited.isHidden()):
                self.wizard.waited.show()
            if came_back or (takes_focus and not (caret and caret.put_in(self.wizard))):
                self.take_focus()
                if came_back:
                    # An Enter that was meant for the Move that has just ended must not answer this one.
                    self.wizard.setFocus()
                announce(self.wizard, self.wizard.spoken)

    def _remove(self, old: "Wizard", *, release_focus: bool) -> None:
        if release_focus and self.docked:
            # Hiding the page that has the focus would have Qt search the whole window for the next control.
            self.pane.setFocus()
        elif release_focus and not (self.wizard and old.floating):
            self._return_focus(activate=old.floating)
        if (holder := old.parentWidget()) and (layout := holder.layout()):
            layout.removeWidget(old)
        discard(old, after_paint=True)

    def _make(self, wizard_state: "RecordedWizard", old: "Wizard | None") -> "Wizard":
        from wyrdbook.gui.wizards.dialog import WizardDialog
        from wyrdbook.gui.wizards.placement import placement_of
        from wyrdbook.gui.wizards.wizard import Wizard

        settings = self._settings
        if settings.hide_secrets and isinstance(page := wizard_state.run.prompt, Page):
            drop_hidden_suggestions(page, wizard_state.values, self._controller.campaign)
        wizard = Wizard(self._controller, wizard_state, settings, placement_of(wizard_state.run.draft, settings))
        wizard.rules_wanted.connect(self.rules_wanted)
        wizard.escaped.connect(self.escaped)
        wizard.dock_toggled.connect(self._toggle_dock)
        if old and old.wizard_state is wizard_state and not (self._controller.dice_were_typed or settings.still_dice):
            wizard.so_far.tumble(old.so_far.roll_count)
        if wizard.floating:
            self.dialog = self.dialog or WizardDialog(self._workspace)
            self.dialog.slot.addWidget(wizard)
        else:
            self._slot.addWidget(wizard)
        return wizard

    def present(self) -> None:
        """Shows a floating wizard's dialog, once the window is visible."""
        if self.dialog and self.wizard and self.wizard.floating and self._workspace.isVisible():
            self.dialog.present(self.wizard, QRect(self._sheet.mapToGlobal(QPoint()), self._sheet.size()))

    def take_focus(self) -> None:
        if self.wizard:
            if self.dialog and self.wizard.isVisible() and self.wizard.window() is not QApplication.activeWindow():
                self.wizard.window().activateWindow()
            self.wizard.take_focus()

    def _return_focus(self, *, activate: bool) -> None:
        origin = self._came_from
        usable = origin is not None and isValid(origin) and origin.isEnabled() and origin.isVisible()
        if activate:
            self._workspace.activateWindow()
        (origin if origin and usable else self._sheet).setFocus()
