"""An open campaign: the rail, the main pane, and the journal or a wizard beside it."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import join
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Entry, entry_of
from wyrdbook.domain.shared.party import write_notes
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.games import UIS
from wyrdbook.gui.journal.brief import entry_in_brief, story_in_brief
from wyrdbook.gui.panels.side import JOURNAL, SidePanel
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.keys import is_digit
from wyrdbook.gui.widgets.layouts import (
    STRETCH,
    boxed,
    column,
    discard,
    finish_layouts,
    flow,
    polish_new_widgets,
    show_if,
)
from wyrdbook.gui.widgets.notice import Notice, announce
from wyrdbook.gui.widgets.prose import Prose, label, line_spans
from wyrdbook.gui.widgets.surfaces import Scroller, rule, tint
from wyrdbook.gui.window.deaths import DeathWatch, announce_deaths
from wyrdbook.gui.window.header import Header
from wyrdbook.gui.window.main_panes import MAIN_PANES, SCENE, SHEET
from wyrdbook.gui.window.pane import Pane
from wyrdbook.gui.window.rail import Rail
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
ROOMY_SHEET_WIDTH = 56
"""The journal keeps its column beside a wizard if that leaves the main pane this many ems."""


class Workspace(QWidget):
    rules_wanted = Signal(str)
    players_screen_wanted = Signal()

    def __init__(self, controller: CampaignController, settings: Settings, who: int = NOBODY) -> None:
        super().__init__()
        self.controller, self.settings = controller, settings
        self.who = who
        self.shown = SHEET
        """The key of what the main pane shows."""
        self._built_panes: dict[str, Pane] = {}

        self.stack = SheetStack(controller)
        self.header, self.notice = Header(controller), Notice()
        self.rail, self.side = Rail(controller), SidePanel(controller)
        self.party = self.rail.party
        self._pass_on_secrecy()
        self._party_pane = Scroller(self.rail, Ink.PANEL)
        self._invitation: QWidget | None = None
        self.sheet_pane = Scroller(self.stack)
        self.sheet_pane.keep_room_for_bar()
        self._main_layout = column(self.sheet_pane, spacing=0)
        self._main_layout.setStretch(0, 1)
        self.main_pane = boxed(self._main_layout)
        self.wizards = WizardHost(self, self.main_pane, controller, settings)
        self._splitter = tint(QSplitter(), Ink.LINE)
        self._splitter.setHandleWidth(1)
        self._splitter.setChildrenCollapsible(False)
        for pane in self.panes:
            self._splitter.addWidget(pane)
        column(self.header, rule(), self._splitter, spacing=0, on=self).setStretch(2, 1)
        self._strips: dict[str, QWidget] = {}
        self.notice.setParent(self)

        self._splitter.splitterMoved.connect(self._remember_widths)
        self.stack.tab_wanted.connect(self.open_tab)
        self.party.chosen.connect(self.turn_to)
        self.rail.pane_chosen.connect(self.show_pane)
        controller.about_to_act.connect(self.notice.hide)
        controller.changed.connect(self._campaign_changed)
        controller.step_made.connect(self._step_made)
        DeathWatch(self, controller)
        controller.wizard_changed.connect(self.wizards.show_wizard_state)
        self.wizards.rules_wanted.connect(self.rules_wanted)
        self.wizards.escaped.connect(self._offer_to_resume)
        self.wizards.pane_changed.connect(self._arrange)
        controller.step_undone.connect(self._step_undone)
        controller.step_redone.connect(self._step_redone)
        controller.journal_changed.connect(self._finish_layouts)
        controller.refused.connect(self._refused)
        self.show_character(who)
        self.wizards.follow_secrecy()

    @property
    def wizard(self) -> "Wizard | None":
        return self.wizards.wizard

    @property
    def panes(self) -> tuple[QWidget, ...]:
        return self._party_pane, self.main_pane, self.wizards.pane, self.side

    @property
    def sheet(self) -> Sheet[Any] | None:
        return self.stack.current

    @property
    def pane(self) -> Pane | None:
        """What the main pane shows, unless that is a sheet."""
        return self._built_panes.get(self.shown)

    def show_pane(self, key: str) -> None:
        """Shows the Scene, the Notebook or the present character's sheet in the main pane."""
        if key != self.shown:
            if key != SHEET and key not in self._built_panes:
                self._built_panes[key] = next(pane for pane in MAIN_PANES if pane.key == key).build(self)
                self._main_layout.addWidget(self._built_panes[key], 1)
            old, self.shown = self.pane or self.sheet_pane, key
            if (focused := self.window().focusWidget()) and old.isAncestorOf(focused):
                # Qt would search the whole window for the next control.
                self.main_pane.setFocus()
            old.hide()
        self.show_character(self.who)
        polish_new_widgets()
        show_if(self.pane or self.sheet_pane, True)
        finish_layouts()

    def show_character(self, who: int) -> None:
        """Makes a character the present one, and brings whatever is on show up to date."""
        campaign = self.controller.on_show
        cast = {character.id: character for character in campaign.cast}
        self.who = who = who if who in cast else next((one.id for one in campaign.party), NOBODY)
        if self.pane:
            self.pane.refresh()
        else:
            self._show_sheet(cast.get(who))
        self.rail.bind(self.shown, who)
        self.header.bind(who, self.pane.offered if self.pane else ())
        self.side.bind(who)

    def _show_sheet(self, character: Character | None) -> None:
        self.stack.show_sheet(character)
        if character is None and self._invitation is None:
            self.stack.pages.addWidget(invitation := self._invite())
            self._invitation = invitation
        if self._invitation:
            self._invitation.setVisible(character is None)

    def show_strip(self, strip: QWidget | None, kind: str) -> None:
        """Show a strip in place of any earlier one of its kind. It takes room only from the main pane."""
        if old := self._strips.pop(kind, None):
            if old.isAncestorOf(self.window().focusWidget()):
                self.take_focus()
            discard(old)
        if strip:
            self._strips[kind] = strip
            self._main_layout.insertWidget(0, strip)
            strip.show()

    def show_players_screen(self) -> None:
        self.players_screen_wanted.emit()

    def show_secrets(self, shown: bool) -> None:
        """Shows or hides the GM's material everywhere in the window."""
        self.settings.hide_secrets = not shown
        self._pass_on_secrecy()
        self.notice.hide()
        self.show_character(self.who)
        self.wizards.follow_secrecy()

    def _pass_on_secrecy(self) -> None:
        self.side.journal.show_secrets(self.controller.secrets_shown)
        self.header.show_secrets(self.controller.secrets_shown)

    def turn_to(self, who: int) -> None:
        """Shows a character's sheet."""
        self.who = who
        self.show_pane(SHEET)

    def turn(self, direction: int) -> None:
        if ids := [character.id for character in self.controller.on_show.party]:
            self.turn_to(ids[(ids.index(self.who) + direction) % len(ids) if self.who in ids else 0])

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
        if before.alone != after.alone:
            self._arrange()
        known = {character.id for character in before.cast}
        self.show_character(next((character.id for character in after.cast if character.id not in known), self.who))

    def _finish_layouts(self) -> None:
        if not self.wizard:
            finish_layouts()

    def _step_made(self, step: Step) -> None:
        if step.action == write_notes.id:
            return
        if self.pane and any(step.action == game.create.action.id for game in GAMES.values()):
            self.show_pane(SHEET)
        rolled = any(isinstance(event, RollEvent) for event in step.events) and not step.aside
        if tab := self.side.tab_after(ACTIONS[step.action]):
            self.open_tab(tab)
        elif rolled:
            self.open_tab(JOURNAL)
            self.side.journal.show_latest()
        new_turn = self._turn_to_whoever_acts(step)
        if rolled and not (self.controller.dice_were_typed or self.settings.still_dice):
            self.side.journal.tumble(step)
        self._announce_step(step, rolled, new_turn)

    def _entry_of(self, step: Step) -> Entry:
        return entry_of(step, self.controller.campaign, self.controller.secrets_shown)

    def _announce_step(self, step: Step, rolled: bool, new_turn: bool) -> None:
        entry = self._entry_of(step)
        told = join([entry.title, entry.actor, *(Prose(line_spans(line)).plain for line in entry.lines)], ". ")
        if self.controller.wizard_state and (deaths := announce_deaths(step, self.controller)):
            self.notice.tell(deaths)
        elif (rolled or new_turn) and self.controller.wizard_state:
            # A wizard that was waiting is about to cover the journal.
            self.notice.tell(entry_in_brief(entry) if rolled else story_in_brief(entry) or entry.title, calm=True)
        else:
            announce(self, words(told))

    def _turn_to_whoever_acts(self, step: Step) -> bool:
        """Shows the sheet of whoever's turn the step began, or offers the Scene. Returns whether it began one."""
        campaign, secrets = self.controller.campaign, self.controller.secrets_shown
        games = (ui for ui in UIS.values() if ACTIONS[step.action] in (ui.next_turn, *ui.fight_moves))
        acting = next((ui.turn(campaign)[1] for ui in games), NOBODY)
        if any(one.id == acting and (secrets or not one.hidden) for one in campaign.cast):
            self.show_character(acting)
            self._finish_layouts()
        elif acting and self.shown == SHEET and secrets and not campaign.solo:
            told = tr("{name} acts now", name=campaign.name_of(acting))
            self.notice.tell(told, tr("Show the Scene"), partial(self.show_pane, SCENE), calm=True)
        return acting != NOBODY

    def _step_undone(self, step: Step) -> None:
        announce(self, words(join([tr("Undo"), self._entry_of(step).title], ": ")))

    def _step_redone(self, step: Step) -> None:
        announce(self, words(join([tr("Redo"), self._entry_of(step).title], ": ")))

    def _refused(self, refusal: Refusal, intent: Intent | None) -> None:
        if way_out := refusal.way_out:
            then = intent if way_out.resumes else None
            self.notice.tell(refusal.reason, way_out.label, partial(self.controller.begin, way_out.intent, then))
        else:
            self.notice.tell(refusal.reason)

    def _offer_to_resume(self, wizard_state: "RecordedWizard") -> None:
        move = wizard_state.intent.action.title
        if wizard_state.redo and not self.controller.campaign.amendment(wizard_state.redo.corrects.step).taken_back:
            self.notice.tell(tr("“{move}” stays as it was.", move=move), calm=True)
            return
        told = tr("Cancelled: {move}.", move=move)
        if wizard_state.redo:
            told = tr("“{move}” stays taken back, as other steps were made while you corrected it.", move=move)
        self.notice.tell(told, tr("Go back to it"), partial(self.controller.resume, wizard_state), calm=True)

    def take_focus(self) -> None:
        if self.wizard:
            self.wizards.take_focus()
        else:
            (self.pane or self.sheet_pane).setFocus()

    def take_key(self, event: QKeyEvent) -> bool:
        """Takes an Esc or a digit that no control wanted, so that a click beside a docked wizard loses it no keys."""
        wizard, escapes = self.wizard if self.wizards.docked else None, event.key() == Qt.Key.Key_Escape
        if escapes and not (wizard and self.notice.isHidden()):
            self.notice.put_away()
        elif wizard and (escapes or is_digit(event)):
            wizard.take_focus()
            QApplication.sendEvent(wizard, event)
        else:
            return False
        return True

    def open_tab(self, key: str) -> None:
        self.fold(SIDE, False)
        self.side.open_tab(key)

    def fold(self, panel: str, folded: bool) -> None:
        if folded != (panel in self.settings.folded):
            self.settings.folded ^= {panel}
            self._arrange()

    def focus_next_pane(self) -> None:
        panes = filter(None, (self.header, *self.panes, self.notice, self.wizards.dialog))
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
        if panel in self.settings.folded or (panel == PARTY and self.controller.campaign.alone):
            return 0
        if panel in self.settings.panel_widths:
            return max(em(min(self.settings.panel_widths[panel], self.width() * DRAGGED_SHARE / em(1))), em(6))
        return min(em(USUAL_WIDTHS[panel]), int(self.width() * MOST_SHARES[panel]))

    def _arrange(self) -> None:
        whole = self.width()
        party, side = self._width_of(PARTY), self._width_of(SIDE)
        # Where it can, a wizard takes just the side panel's place, so that nothing on the sheet moves.
        wizard = max(side, min(em(WIZARD_WIDTH), int(whole * WIZARD_SHARE))) if self.wizards.docked else 0
        if wizard and whole - party - side - wizard < em(ROOMY_SHEET_WIDTH):
            side, party = 0, party if whole - wizard - party >= em(LEAST_SHEET_WIDTH) else 0
        handles = self._splitter.handleWidth() * sum(map(bool, (party, side, wizard)))
        widths = [party, max(whole - party - side - wizard - handles, 1), wizard, side]
        show_if(self.header, not self.wizards.fills_main_pane)
        if self.wizards.fills_main_pane:
            widths = [whole * (pane is self.wizards.pane) for pane in self.panes]
        for pane, width in zip(self.panes, widths, strict=True):
            if width and pane.isHidden():
                # The splitter leaves a hidden pane no width, and all its text would first be laid out for that.
                pane.resize(width, self._splitter.height())
            show_if(pane, width > 0)
        self._splitter.setSizes(widths)

    def _remember_widths(self) -> None:
        party, _, _, side = self._splitter.sizes()
        self.settings.panel_widths |= {key: width / em(1) for key, width in ((PARTY, party), (SIDE, side)) if width}
