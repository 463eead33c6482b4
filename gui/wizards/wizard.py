"""One page of a Move in progress. It is the same page in a dialog, docked, and in the main pane."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import join
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Page, Pick
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.open_moves.live_move import is_for_gm, why_unseen
from wyrdbook.domain.open_moves.screened_page import screened_page
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.folding_text import FoldingText
from wyrdbook.gui.widgets.keys import is_digit
from wyrdbook.gui.widgets.layouts import STRETCH, Part, boxed, column, discard, flow, show_if
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.wizards.arrangement import arrange
from wyrdbook.gui.wizards.changes import EventLines
from wyrdbook.gui.wizards.damage_dealt import DamageDealt
from wyrdbook.gui.wizards.footer import Footer
from wyrdbook.gui.wizards.form import Form
from wyrdbook.gui.wizards.head import Head
from wyrdbook.gui.wizards.keys import focus_first_control, show_digits, take_digit
from wyrdbook.gui.wizards.outlook import events_on_top, sequels, show_changes
from wyrdbook.gui.wizards.placement import Placement
from wyrdbook.gui.wizards.roll_panel import RollPanel
from wyrdbook.gui.wizards.roll_result import RollResult
from wyrdbook.gui.wizards.stages import StageList

_LONGEST_NEXT = {Placement.DOCKED: 16, Placement.DIALOG: 32, Placement.MAIN_PANE: 32}
"""The main button names the next page if its title has at most this many letters."""


class Wizard(QWidget):
    rules_wanted = Signal(str)
    escaped = Signal(RecordedWizard)
    """A wizard that held answers was closed, and can be taken up again."""
    dock_toggled = Signal()
    retitled = Signal()

    def __init__(
        self, controller: CampaignController, wizard_state: RecordedWizard, settings: Settings, placement: Placement
    ) -> None:
        super().__init__()
        self._controller, self.wizard_state, self._settings = controller, wizard_state, settings
        self.placement, self.page_index = placement, len(wizard_state.trail)
        self._way_out: Offer | None = None
        self._last_good = wizard_state.run
        """Where the answers last led. While one is half typed, its secrecy stays on show, so nothing shifts."""
        prompt = wizard_state.run.prompt
        page = prompt if isinstance(prompt, Page) else Page(prompt.title if prompt else tr("Result"))
        self.page = page = screened_page(page, controller.campaign) if settings.hide_secrets else page
        self.title = words(page.title)
        self._rule = page.rule or ("" if wizard_state.trail or not prompt else wizard_state.run.draft.rule)
        self.setAccessibleName(self.title)

        self.so_far = RollResult(wizard_state.run, events_on_top(wizard_state), secrets=not settings.hide_secrets)
        self.changes = EventLines(tr("What will change"), controller.overrule, secrets=not settings.hide_secrets)
        self.dealt = DamageDealt()
        self.form = Form(page, wizard_state.values, wizard_state.fixed)
        self.lookahead = wizard_state.lookahead()
        self.roll = RollPanel(wizard_state, settings)
        self.waited = label(tr("You left this Move unfinished. Finish it or cancel it."), Type.SMALL, Ink.MIXED)
        self.waited.hide()
        self._offered: list[Offer] = []
        self._sequel_slot = column(spacing=0.55)
        self._sequels = boxed(self._sequel_slot)
        self.head = Head(controller, wizard_state, page, placement)
        self.secrecy = label("", Type.SMALL, Ink.GM_ONLY)
        self.footer = footer = Footer(placement, can_go_back=bool(wizard_state.trail))
        self.primary, self.back, self.cancel = footer.primary, footer.back, footer.cancel
        self.problem, self.dock = footer.problem, self.head.dock
        self.scroller = arrange(
            self,
            placement,
            self.head,
            self._parts(),
            self.roll.pinned,
            self.changes.pinned,
            footer,
            page.stages,
            page.stage,
        )
        show_if(self.form, self.form.has_content)
        self.head.rules.clicked.connect(self._ask_for_rules)
        self.dock.clicked.connect(self.dock_toggled)
        self.primary.clicked.connect(self._advance)
        self.back.clicked.connect(lambda: controller.back())
        self.cancel.clicked.connect(self.escape_pressed)
        footer.way_out.clicked.connect(self._take_way_out)
        self.form.answering.changed.connect(self._update_lookahead)
        self.form.answering.changed.connect(controller.players_screen_changed)
        self.form.answering.nudged.connect(self.roll.resume_typing)
        self.form.answering.confirmed.connect(self._advance)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._show_digits)
        self.roll.changed.connect(self._validate)
        self.roll.changed.connect(self._show_changes)
        self.roll.confirmed.connect(self._advance)
        QShortcut(
            QKeySequence("Alt+Left"), self, controller.back, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self._show_lookahead()

    @property
    def floating(self) -> bool:
        return self.placement is Placement.DIALOG

    @property
    def _is_result(self) -> bool:
        """Whether the page's title says no more than the dice and the head do."""
        return self.title in (tr("Result"), self._move)

    @property
    def _leads_with_dice(self) -> bool:
        """Whether the result of the roll stands at the top, in place of a large title."""
        return self.wizard_state.has_rolled and (self._is_result or self.placement is Placement.DOCKED)

    @property
    def _head_is_title(self) -> bool:
        """Whether the head stands for the large title. It lists the main pane's steps, and names a docked roll."""
        page = self.page
        if self.placement is Placement.MAIN_PANE:
            return len(page.stages) > 1 and words(page.stages[page.stage].title) == self.title
        is_roll = page.sets_up_roll and page.rule and self.title == self._move
        return bool(is_roll) and self.placement is Placement.DOCKED

    def _parts(self) -> list[Part]:
        """Lists what the page shows, from top to bottom."""
        page, is_dealt = self.page, self._leads_with_dice and self.wizard_state.run.draft.health.dealt
        parts: list[Part] = [] if self._head_is_title else [label(page.title, Type.TITLE)]
        if self._leads_with_dice:
            parts = [self.so_far, *([self.dealt] if is_dealt else [])]
            parts += [] if self._is_result else [label(page.title, Type.NAME)]
        if self._rule:
            parts.append(rule := FoldingText(Type.SMALL if page.sets_up_roll else Type.BODY, Ink.MUTED))
            rule.set(page.title, self._rule)
        intro = "" if words(page.intro) == self._move else page.intro
        parts += [label(text, ink=ink) for text, ink in ((intro, Ink.MUTED), (page.warning, Ink.ACCENT)) if text]
        parts += [self.secrecy] if self._leads_with_dice else [self.secrecy, self.so_far]
        parts += self.form, self._sequels, self.roll, *([] if is_dealt else [self.dealt]), self.changes
        if page.links:
            parts.append(flow(*(button(link.label, partial(self._follow, link)) for link in page.links)))
        return [*self._waiting_moves(), self.waited, *parts, STRETCH]

    def _waiting_moves(self) -> list[Part]:
        """Names the unfinished Moves that wait under this one."""
        others = (one for one in self._controller.wizard_states if one is not self.wizard_state)
        shown = (one.run for one in others if not (self._settings.hide_secrets and is_for_gm(one.run)))
        names = join(run.draft.spotlight or run.intent.action.title for run in shown)
        waiting = tr("Unfinished, and waiting until you are done here: {moves}", moves=names)
        return [label(waiting, Type.SMALL, Ink.MIXED)] if words(names) else []

    def _show_sequels(self) -> None:
        offers = sequels(self.wizard_state, self.lookahead)
        if offers != self._offered:
            self._offered = offers
            for old in self._sequels.findChildren(Button):
                discard(old)
            for offer in offers:
                self._sequel_slot.addWidget(button(offer.label, partial(self._apply_and_follow, offer)))
        show_if(self._sequels, bool(offers))

    @property
    def _actor(self) -> str:
        """Whose Move it will be, as the page is filled in now."""
        draft = (self.lookahead.ahead or self.wizard_state.run).draft
        is_unseen = self._settings.hide_secrets and draft.campaign.is_hidden(self.page.who)
        picked = self.page.who if self.page.who and not is_unseen else self.wizard_state.values.get(("who", 0))
        return draft.campaign.name_of(picked if isinstance(picked, int) else draft.actor)

    @property
    def _move(self) -> str:
        return words(self.wizard_state.run.draft.spotlight or self.wizard_state.intent.action.title)

    @property
    def caption(self) -> str:
        return words(join([self._move, self._actor], " — ")).replace("[*]", "[*][*]")

    def _update_lookahead(self) -> None:
        self.lookahead = self.wizard_state.lookahead()
        self._show_lookahead()
        self.retitled.emit()

    def _show_digits(self) -> None:
        show_digits(self)

    def _show_lookahead(self) -> None:
        lookahead, page, wizard_state = self.lookahead, self.page, self.wizard_state
        titled = self._move == self.title and not self._leads_with_dice
        self.head.say(self._actor, self._move, titled=titled, as_title=self._head_is_title)
        self._last_good = lookahead.ahead or self._last_good
        self.head.show_secrecy(self._last_good.secret)
        self.secrecy.say("" if self._settings.hide_secrets else why_unseen(self._last_good))
        self.roll.show_lookahead(lookahead)
        self._show_sequels()
        if page.restage and (rail := self.findChild(StageList)):
            rail.show_answers(page.restage(wizard_state.values))
        self._show_changes()
        self._validate()
        self._show_digits()

    def _show_changes(self) -> None:
        dice, secrets = None, not self._settings.hide_secrets
        with suppress(Refusal):
            dice = self.roll.faces()
        show_changes(self.changes, self.dealt, self.wizard_state, self.page, self.lookahead, dice, secrets=secrets)

    def _validate(self) -> None:
        lookahead, refusal = self.lookahead, self.lookahead.refusal
        if lookahead.throw:
            try:
                self.roll.faces()
            except Refusal as wrong_faces:
                refusal = wrong_faces
        if refusal and refusal.code is Code.NEEDS_ANSWER and lookahead.refusal and (hint := self.form.hint):
            refusal = Refusal(hint, Code.NEEDS_ANSWER)
        self._way_out = refusal.way_out if refusal else None
        self.footer.show_refusal(refusal)
        self.primary.setText(self._primary_text())
        if not refusal:
            self.primary.setAccessibleDescription(" ".join(self.roll.spoken))

    def _primary_text(self) -> str:
        if self.lookahead.throw:
            return self.roll.button_text
        picked = (q.option(self.wizard_state.values.get(q.slot)) for q in self.page.questions if isinstance(q, Pick))
        if text := next((option.button for option in picked if option and option.button), self.page.button):
            return words(text)
        if self.page.sets_up_roll and self.lookahead.refusal:
            return tr("Roll", hint="button")
        if self.page.last_button and self.lookahead.refusal:
            return words(self.page.last_button)
        if ending := self.lookahead.ending:
            usual = tr("Apply the result") if self.wizard_state.has_rolled else tr("Apply the changes")
            return words(self.page.last_button or ending.draft.last_button) or usual
        following = self.lookahead.ahead and self.lookahead.ahead.prompt
        title = words(following.title) if following else ""
        named = 0 < len(title) <= _LONGEST_NEXT[self.placement] and title != self.title and title[-1] != "?"
        return tr("Next: {page}", page=title) if named else tr("Next")

    @property
    def _is_current(self) -> bool:
        return self._controller.wizard_state is self.wizard_state and not self.isHidden()

    def _advance(self) -> None:
        if self.primary.isEnabled() and self._is_current:
            self._controller.advance(self.roll.faces() if self.lookahead.throw else None)
            return
        if self.lookahead.throw:
            self.roll.step_on()
        elif at_fault := self.form.control_at_fault(self.lookahead.refusal):
            at_fault.setFocus()
        announce(self, self.problem.text())

    def _take_way_out(self) -> None:
        if self._way_out:
            self._follow(self._way_out)

    def _follow(self, offer: Offer) -> None:
        if offer.resumes:
            self._controller.begin(offer.intent)
        elif offer.saves_first and self.wizard_state.holds_work:
            self._apply_and_follow(offer)
        else:
            self._controller.switch_to(replace(offer.intent, secret=self.wizard_state.run.secret or None))

    def _apply_and_follow(self, offer: Offer) -> None:
        controller, wizard_state = self._controller, self.wizard_state
        self._advance()
        if wizard_state not in controller.wizard_states:
            controller.begin(offer.intent)

    def _ask_for_rules(self) -> None:
        self.rules_wanted.emit(self.wizard_state.run.draft.topic or self.wizard_state.intent.action.id)

    @property
    def spoken(self) -> str:
        """What a screen reader says as the page opens: all that Tab doesn't stop at."""
        odds = self.roll.spoken
        rule = words(self._rule).partition("\n")[0]
        outcome = self.dealt.text, self.changes.text
        parts = (self.title, rule, self.page.intro, self.page.warning, self.so_far.text, *odds, *outcome)
        return ". ".join(words(part).rstrip(".") for part in parts if part)

    def take_focus(self) -> None:
        focus_first_control(self)

    def close_requested(self) -> None:
        """Closes like Esc, but keeps typed words as a draft, since the system asks for this as it logs out."""
        if self.wizard_state.words:
            self.wizard_state.rolls_noted = True
            self._controller.work_left.emit(self.wizard_state.work())
            self._controller.cancel()
        else:
            self.escape_pressed()

    def escape_pressed(self) -> None:
        """Cancels the Move at once, and offers to take it up again if anything was answered."""
        self._controller.cancel()
        if self.wizard_state.holds_work:
            self.escaped.emit(self.wizard_state)

    def _step_on(self) -> bool:
        """Moves the focus on for Enter. After a text or a number, a table that types its dice is taken to their box."""
        focused = self.focusWidget()
        wrote = isinstance(focused, QLineEdit | QAbstractSpinBox) and self.form.isAncestorOf(focused)
        return self.roll.step_on() or (wrote and self._controller.dice_were_typed and self.roll.enter_empty_box())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not (event.isAutoRepeat() or (self.primary.isEnabled() and self._step_on())):
                self.take_focus() if self.hasFocus() else self._advance()
        elif event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self.escape_pressed()
        elif is_digit(event):
            take_digit(self, event.text())
        elif not self.scroller.turn_page(event):
            super().keyPressEvent(event)
