"""An open campaign: the party, the sheet, and the side panel or a wizard."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.journal_entries import entry_of
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, join
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.party import write_notes
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.games import UIS
from wyrdbook.gui.panels.party import PartyPanel
from wyrdbook.gui.panels.side import FOES, JOURNAL, SidePanel
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, discard, finish_layouts, flow
from wyrdbook.gui.widgets.notice import Notice, announce
from wyrdbook.gui.widgets.prose import Prose, label, line_spans
from wyrdbook.gui.widgets.surfaces import Scroller, rule, tint
from wyrdbook.gui.window.header import Header
from wyrdbook.gui.window.sheet_stack import SheetStack
from wyrdbook.gui.window.wizard_host import WizardHost

if TYPE_CHECKING:
    from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
    from wyrdbook.gui.wizards.wizard import Wizard

PARTY, SIDE = "party", "side"
USUAL_WIDTHS = {PARTY: 14.0, SIDE: 30.0}
MOST_SHARES = {PARTY: 0.22, SIDE: 0.33}
DRAGGED_SHARE = 0.38
WIZARD_WIDTH, WIZARD_SHARE = 30, 0.62
LEAST_SHEET_WIDTH = 30


class Workspace(QWidget):
    rules_wanted = Signal(str)

    def __init__(self, controller: CampaignController, settings: Settings, who: int = NOBODY) -> None:
        super().__init__()
        self.controller, self._settings = controller, settings
        self.who = who

        self.stack = SheetStack(controller)
        self.header, self.notice = Header(controller), Notice()
        self.party, self.side = PartyPanel(controller), SidePanel(controller)
        self.show_secrets(not settings.hide_secrets)
        self._party_pane = Scroller(self.party, Ink.PANEL)
        self._invitation: QWidget | None = None
        self._sheet_pane = Scroller(self.stack)
        self._sheet_pane.keep_room_for_bar()
        self.wizards = WizardHost(self, self._sheet_pane, controller, settings)
        self._splitter = tint(QSplitter(), Ink.LINE)
        self._splitter.setHandleWidth(1)
        self._splitter.setChildrenCollapsible(False)
        for pane in self.panes:
            self._splitter.addWidget(pane)
        self._column = column(self.header, rule(), self._splitter, spacing=0, on=self)
        self._column.setStretch(2, 1)
        self._strip: QWidget | None = None
        self.notice.setParent(self)

        self._splitter.splitterMoved.connect(self._remember_widths)
        self.party.chosen.connect(self.turn_to)
        controller.about_to_act.connect(self.notice.hide)
        controller.changed.connect(self._campaign_changed)
        controller.step_made.connect(self._step_made)
        controller.wizard_changed.connect(self.wizards.show_wizard_state)
        self.wizards.rules_wanted.connect(self.rules_wanted)
        self.wizards.escaped.connect(self._offer_to_resume)
        self.wizards.pane_changed.connect(self._arrange)
        controller.step_undone.connect(self._step_undone)
        controller.step_redone.connect(self._step_redone)
        controller.journal_changed.connect(self._finish_layouts)
        controller.refused.connect(self._refused)
        self.show_character(who)
        self.wizards.show_wizard_state()

    @property
    def wizard(self) -> "Wizard | None":
        return self.wizards.wizard

    @property
    def panes(self) -> tuple[QWidget, ...]:
        return self._party_pane, self._sheet_pane, self.side, self.wizards.pane

    @property
    def sheet(self) -> Sheet[Any] | None:
        return self.stack.current

    def show_character(self, who: int) -> None:
        party = {character.id: character for character in self.controller.campaign.party}
        self.who = who = who if who in party else next(iter(party), NOBODY)
        self.stack.show_sheet(party.get(who))
        if not who and self._invitation is None:
            self.stack.pages.addWidget(invitation := self._invite())
            self._invitation = invitation
        if self._invitation:
            self._invitation.setVisible(not who)
        self.party.bind(who)
        self.header.bind(who)
        self.side.bind(who)

    def show_strip(self, strip: QWidget | None) -> None:
        """Show a strip under the header, in place of any earlier one."""
        if self._strip:
            discard(self._strip)
        self._strip = strip
        if strip:
            self._column.insertWidget(2, strip)
            strip.show()

    def show_secrets(self, shown: bool) -> None:
        self._settings.hide_secrets = not shown
        self.side.journal.show_secrets(shown)
        self.header.show_secrets(shown)

    def turn_to(self, who: int) -> None:
        self.show_character(who)
        finish_layouts()

    def turn(self, direction: int) -> None:
        if ids := [character.id for character in self.controller.campaign.party]:
            self.turn_to(ids[(ids.index(self.who) + direction) % len(ids)])

    def _invite(self) -> QWidget:
        games = (
            button(game.edition or game.name, partial(self.controller.begin, game.create), primary=True)
            for game in GAMES.values()
        )
        hint = label(tr("Make a character of either game, or drop a file of one on this window."), ink=Ink.MUTED)
        return boxed(
            column(
                STRETCH,
                label(tr("Your character") if self.controller.campaign.solo else tr("Gather the party"), Type.DISPLAY),
                hint,
                flow(*games),
                STRETCH,
                STRETCH,
                spacing=1,
                margin=3,
            )
        )

    def _campaign_changed(self, before: Campaign, after: Campaign) -> None:
        self.notice.hide()
        if after.solo and len(before.characters) != len(after.characters):
            self._arrange()
        known = {character.id for character in before.party}
        self.show_character(next((character.id for character in after.party if character.id not in known), self.who))

    def _finish_layouts(self) -> None:
        if not self.wizard:
            finish_layouts()

    def _step_made(self, step: Step) -> None:
        if step.action == write_notes.id:
            return
        rolled = any(isinstance(event, RollEvent) for event in step.events) and not step.aside
        if tab := self.side.tab_after(ACTIONS[step.action]):
            self.open_tab(tab)
        elif rolled and not (self.side.current == FOES and ACTIONS[step.action].traits.review):
            self.open_tab(JOURNAL)
            self.side.journal.show_latest()
        new_turn = self._turn_to_whoever_acts(step, rolled)
        if rolled and not (self._settings.typed_dice or self._settings.still_dice):
            self.side.journal.tumble(step)
        self._announce_step(step, rolled, new_turn)

    def _announce_step(self, step: Step, rolled: bool, new_turn: bool) -> None:
        entry = entry_of(step, self.controller.campaign, not self._settings.hide_secrets)
        told = join([entry.title, entry.actor, *(Prose(line_spans(line)).plain for line in entry.lines)], ". ")
        if rolled and self.controller.wizard_state:
            # A wizard that was waiting is about to cover the journal.
            outcomes = (line.verdict[1] if line.verdict else line.text for line in entry.lines if line.dice)
            self.notice.tell(dotted(entry.title, entry.actor, *outcomes))
        elif new_turn and self.controller.wizard_state:
            self.notice.tell(dotted(*(line.text for line in entry.lines)) or entry.title)
        else:
            announce(self, words(told))

    def _turn_to_whoever_acts(self, step: Step, rolled: bool) -> bool:
        """Shows whoever's turn the step began, and returns whether it began one. Foes don't cover a fresh roll."""
        campaign = self.controller.campaign
        games = (ui for ui in UIS.values() if ACTIONS[step.action] in (ui.next_turn, *ui.fight_moves))
        acting = next((ui.turn(campaign)[1] for ui in games), NOBODY)
        if any(one.id == acting and not (one.hidden and self._settings.hide_secrets) for one in campaign.party):
            self.turn_to(acting)
        elif any(foe.id == acting for foe in campaign.foes) and not (rolled or self._settings.hide_secrets):
            self.open_tab(FOES)
        return acting != NOBODY

    def _step_undone(self, step: Step) -> None:
        announce(self, words(join([tr("Undo"), entry_of(step, self.controller.campaign).title], ": ")))

    def _step_redone(self, step: Step) -> None:
        announce(self, words(join([tr("Redo"), entry_of(step, self.controller.campaign).title], ": ")))

    def _refused(self, refusal: Refusal, intent: Intent | None) -> None:
        if way_out := refusal.way_out:
            then = intent if way_out.resumes else None
            self.notice.tell(refusal.reason, way_out.label, partial(self.controller.begin, way_out.intent, then))
        else:
            self.notice.tell(refusal.reason)

    def _offer_to_resume(self, wizard_state: "RecordedWizard") -> None:
        told = tr("Cancelled: {move}.", move=wizard_state.intent.action.title)
        self.notice.tell(told, tr("Go back to it"), partial(self.controller.resume, wizard_state))

    def take_focus(self) -> None:
        if self.wizard:
            self.wizards.take_focus()
        else:
            self._sheet_pane.setFocus()

    def open_tab(self, key: str) -> None:
        self.fold(SIDE, False)
        self.side.open_tab(key)

    def fold(self, panel: str, folded: bool) -> None:
        if folded != (panel in self._settings.folded):
            self._settings.folded ^= {panel}
            self._arrange()

    def focus_next_pane(self) -> None:
        panes = filter(None, (self.header, self._strip, *self.panes, self.notice, self.wizards.dialog))
        stops = [(pane, first) for pane in panes if (first := next(reading_order(pane), None))]
        focused = QApplication.focusWidget() or self.window().focusWidget()
        here = next((i for i, (pane, _) in enumerate(stops) if focused and pane.isAncestorOf(focused)), -1)
        control = stops[(here + 1) % len(stops)][1]
        control.activateWindow()
        control.setFocus(Qt.FocusReason.ShortcutFocusReason)

    @property
    def floating_controls(self) -> list[QWidget]:
        return list(reading_order(self.notice))

    def showEvent(self, event: QShowEvent) -> None:
        if self.wizard and self.wizard.floating and not event.spontaneous():
            QTimer.singleShot(0, self, self.wizards.present)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.notice.place()

    def _width_of(self, panel: str) -> int:
        if panel in self._settings.folded or (panel == PARTY and self.controller.campaign.alone):
            return 0
        if panel in self._settings.panel_widths:
            return max(em(min(self._settings.panel_widths[panel], self.width() * DRAGGED_SHARE / em(1))), em(6))
        return min(em(USUAL_WIDTHS[panel]), int(self.width() * MOST_SHARES[panel]))

    def _arrange(self) -> None:
        whole = self.width()
        self.wizards.sheet_head_height = self.sheet.banner.y() if self.sheet else 0
        party, side = self._width_of(PARTY), self._width_of(SIDE)
        # Where it can, a wizard takes just the side panel's place, so that nothing on the sheet moves.
        wizard = max(side, min(em(WIZARD_WIDTH), int(whole * WIZARD_SHARE))) if self.wizards.docked else 0
        if wizard:
            side, party = 0, party if whole - wizard - party >= em(LEAST_SHEET_WIDTH) else 0
        handles = self._splitter.handleWidth() * sum(map(bool, (party, side, wizard)))
        widths = [party, max(whole - party - side - wizard - handles, 1), side, wizard]
        for pane, width in zip(self.panes, widths, strict=True):
            pane.setVisible(width > 0)
        self._splitter.setSizes(widths)

    def _remember_widths(self) -> None:
        party, _, side, _ = self._splitter.sizes()
        self._settings.panel_widths |= {key: width / em(1) for key, width in ((PARTY, party), (SIDE, side)) if width}
