"""One page of a Move in progress. It is the same page in a dialog and docked beside the sheet."""

from functools import partial
from string import digits
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QVBoxLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, join
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Look, Page, Pick
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink, Type, em, gap, text_is_large
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.folding_text import FoldingText
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, flow, row
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.odds import odds_text
from wyrdbook.gui.widgets.prose import label, span
from wyrdbook.gui.widgets.surfaces import Scroller, tint
from wyrdbook.gui.wizards.changes import EventLines
from wyrdbook.gui.wizards.fields.options import least_option_width
from wyrdbook.gui.wizards.footer import Footer
from wyrdbook.gui.wizards.form import Form
from wyrdbook.gui.wizards.head import Head
from wyrdbook.gui.wizards.keys import focus_first_control, take_digit
from wyrdbook.gui.wizards.outlook import events_so_far, show_changes
from wyrdbook.gui.wizards.roll_panel import RollPanel
from wyrdbook.gui.wizards.stages import SketchCard, StageList

# These widths are in ems.
_USUAL_WIDTH, _STAGED_WIDTH, _STAGES_WIDTH, _SKETCH_WIDTH = 36, 66, 14, 18
_OPTION_WIDTHS = {Look.TILES: (12.6, 6), Look.COLUMNS: (17.5, 3)}
"""For options that stand side by side: the width of each, and how many are in a row."""


def _row_width(question: Pick[Any]) -> int:
    usual, most = _OPTION_WIDTHS[question.look]
    each = max(em(usual), least_option_width(question) + gap(0.4))
    # The margins, and room for a scroll bar.
    return round(each * min(max(len(question.options), 2.6), most)) + em(2.4) + em(1)


class Wizard(QWidget):
    rules_wanted = Signal(str)
    escaped = Signal(RecordedWizard)
    """One stray key cancelled a wizard that held answers."""
    dock_toggled = Signal()
    grew = Signal()

    def __init__(
        self, controller: CampaignController, wizard_state: RecordedWizard, settings: Settings, *, floating: bool
    ) -> None:
        super().__init__()
        self._controller, self.wizard_state, self._settings = controller, wizard_state, settings
        self.floating, self.page_index = floating, len(wizard_state.trail)
        self._way_out: Offer | None = None
        self._confirming_cancel = False
        self._tallest = 0
        prompt = wizard_state.run.prompt
        self.page = page = prompt if isinstance(prompt, Page) else Page(prompt.title if prompt else tr("Result"))
        self.title = words(page.title)
        self._rule = page.rule or ("" if wizard_state.trail or not prompt else wizard_state.run.draft.rule)
        self.setAccessibleName(self.title)

        self.so_far, self.changes = (
            EventLines(caption, secrets=not settings.hide_secrets) for caption in ("", tr("What will change"))
        )
        self.form = Form(page, wizard_state.values, wizard_state.fixed)
        if not (page.sets_up_roll and settings.typed_dice):
            self.form.number_options()
        self.lookahead = wizard_state.lookahead()
        self.roll = RollPanel(wizard_state, settings)
        self._sketch = SketchCard() if page.sketch else None
        self._odds = label("", Type.SMALL)
        self.head = Head(controller, wizard_state, floating=floating)
        self.footer = footer = Footer(page, can_go_back=bool(wizard_state.trail))
        self.primary, self.back, self.cancel, self.other = footer.primary, footer.back, footer.cancel, footer.other
        self.problem, self.dock = footer.problem, self.head.dock
        self._lay_out(page)
        self.so_far.show_events(wizard_state.run, events_so_far(wizard_state))
        self.head.rules.clicked.connect(self._ask_for_rules)
        self.dock.clicked.connect(self.dock_toggled)
        self.primary.clicked.connect(self._advance)
        self.back.clicked.connect(lambda: controller.back())
        self.cancel.clicked.connect(self._cancel)
        self.other.clicked.connect(self._go_the_other_way)
        footer.way_out.clicked.connect(self._take_way_out)
        self.form.answering.changed.connect(self._update_lookahead)
        self.form.answering.nudged.connect(self.roll.resume_typing)
        self.roll.changed.connect(self._validate)
        QShortcut(
            QKeySequence("Alt+Left"), self, controller.back, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self._show_lookahead()

    def _lay_out(self, page: Page) -> None:
        body = column(label(page.title, Type.TITLE), spacing=0.55)
        self._content = self._build_content(page, body)
        footer = self.footer.lines
        self._content.installEventFilter(self)
        self.scroller = Scroller(self._content)
        layout = column(self.scroller, self.footer, spacing=0, on=self)
        layout.addStretch(0 if self.floating else 1)
        layout.setStretch(0, 10_000)
        self.form.setVisible(any(not question.hidden for question in page.questions))
        # The odds stay in sight above the button, unless they would leave the page no room.
        throw = self.lookahead.throw
        if text_is_large() or not page.questions or (throw and len(throw.rolls) > 2):
            body.insertWidget(body.indexOf(self.form) + 1, self.roll)
            if page.questions:
                footer.insertWidget(0, self._odds)
        else:
            footer.insertWidget(0, self.roll)

    def _build_content(self, page: Page, body: QVBoxLayout) -> QWidget:
        """Fills `body` with the page, and puts the stages and the sketch beside it if there is room."""
        wide = self.floating and not text_is_large()
        if self._rule:
            body.addWidget(rule := FoldingText(Type.BODY, Ink.MUTED))
            rule.set(page.title, self._rule)
        for text, ink in ((page.intro, Ink.MUTED), (page.warning, Ink.ACCENT)):
            if text:
                body.addWidget(label(text, ink=ink))
        beside = self._sketch if wide and page.questions else None
        for widget in filter(None, (self.so_far, self.form, None if beside else self._sketch, self.changes)):
            body.addWidget(widget)

        if page.links:
            body.addLayout(flow(*(button(link.label, partial(self._follow, link)) for link in page.links)))
        body.addStretch(1)
        if beside:
            beside.setFixedWidth(em(_SKETCH_WIDTH))
        main = column(self.head, row(body, *([column(beside, STRETCH)] if beside else []), spacing=1.2, grow=0))
        main.setStretch(1, 1)
        main.setContentsMargins(gap(1.2), gap(0.6), gap(1.2), gap(0.3))
        content = row(main, spacing=0, grow=0)
        if page.stages and wide:
            content.insertWidget(0, stages := tint(StageList(page.stages, page.stage, beside=True), Ink.PANEL))
            stages.setFixedWidth(em(_STAGES_WIDTH))
        elif page.stages:
            body.insertWidget(0, StageList(page.stages, page.stage, beside=False))
        return boxed(content)

    @property
    def natural_width(self) -> int:
        picks = (q for q in self.page.questions if isinstance(q, Pick) and q.look in _OPTION_WIDTHS)
        party = self.page.touched is not None and len(self.page.touched.people) > 1
        return max([em(_STAGED_WIDTH if self.page.stages else _USUAL_WIDTH + 14 * party), *map(_row_width, picks)])

    def natural_height(self, width: int) -> int:
        return self._content.heightForWidth(width) + self.footer.heightForWidth(width) + 2

    def _fit(self) -> None:
        """Fits the page to its content. It never shrinks while the page lasts, so that the buttons stay put."""
        if self.floating:
            self.grew.emit()
        elif self.isVisible():
            self._tallest = max(self._tallest, self._content.heightForWidth(self.width()) + 2)
            self.scroller.setMaximumHeight(self._tallest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.floating:
            self._tallest = self._content.heightForWidth(self.width()) + 2
            self.scroller.setMaximumHeight(self._tallest)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.floating:
            self.grew.emit()
        return super().event(event)

    @property
    def _actor(self) -> str:
        """Whose Move it will be, as the page is filled in now."""
        draft = (self.lookahead.ahead or self.wizard_state.run).draft
        picked = self.wizard_state.values.get(("who", 0))
        return draft.campaign.name_of(picked if isinstance(picked, int) else draft.actor)

    @property
    def _move(self) -> str:
        return words(self.wizard_state.run.draft.spotlight or self.wizard_state.intent.action.title)

    @property
    def caption(self) -> str:
        return words(join([self._move, self._actor], " — ")).replace("[*]", "[*][*]")

    def _update_lookahead(self) -> None:
        self.lookahead, self._confirming_cancel = self.wizard_state.lookahead(), False
        self._show_lookahead()

    def _show_lookahead(self) -> None:
        lookahead, page, wizard_state = self.lookahead, self.page, self.wizard_state
        self.head.say(dotted(self._actor, None if self._move == self.title else self._move))
        self.roll.show_throw(lookahead.throw)
        if self._odds.parent():
            odds = self._odds_texts()
            self._odds.say(odds[0] if len(odds) == 1 else "")
        if self._sketch and page.sketch:
            self._sketch.show_sketch(page.sketch(wizard_state.values))
        show_changes(self.changes, wizard_state, page, lookahead, secrets=not self._settings.hide_secrets)
        self._validate()

    def _validate(self) -> None:
        lookahead, refusal = self.lookahead, self.lookahead.refusal
        if lookahead.throw:
            try:
                self.roll.faces()
            except Refusal as wrong_faces:
                refusal = wrong_faces
        self._way_out = refusal.way_out if refusal else None
        self.footer.show_refusal(refusal)
        self.primary.setText(self._primary_text())
        if not refusal:
            self.primary.setAccessibleDescription(" ".join(self._odds_texts()))

    def _odds_texts(self) -> list[str]:
        throw = self.lookahead.throw
        return [odds_text(roll.odds) for roll in throw.rolls] if throw else []

    def _primary_text(self) -> str:
        throw = self.lookahead.throw
        if throw and self._settings.typed_dice:
            return tr("Use my dice")
        if throw:
            kept = len(self.wizard_state.kept_faces(throw)) == len(throw.sides)
            return tr("Keep the dice") if kept else tr("Roll", hint="button")
        picked = (q.option(self.wizard_state.values.get(q.slot)) for q in self.page.questions if isinstance(q, Pick))
        if text := next((option.button for option in picked if option and option.button), self.page.button):
            return words(text)
        if self.page.sets_up_roll and self.lookahead.refusal:
            return tr("Roll", hint="button")
        return tr("Apply") if self.lookahead.ending else tr("Next")

    @property
    def _is_current(self) -> bool:
        return self._controller.wizard_state is self.wizard_state and not self.isHidden()

    def _advance(self) -> None:
        if self.primary.isEnabled() and self._is_current:
            self._controller.advance(self.roll.faces() if self.lookahead.throw else None)
            return
        if self.lookahead.throw:
            self.roll.go_to_next_die()
        elif unanswered := self.form.first_unanswered():
            unanswered.setFocus()
        announce(self, self.problem.text())

    def _go_the_other_way(self) -> None:
        if self.page.other_way and self._is_current:
            values, slot = self.wizard_state.values, self.page.other_way.slot
            values[slot] = True
            self._controller.advance()
            values[slot] = False

    def _take_way_out(self) -> None:
        if self._confirming_cancel:
            self.escape_pressed()
        elif self._way_out:
            self._follow(self._way_out)

    def _follow(self, offer: Offer) -> None:
        if offer.resumes:
            self._controller.begin(offer.intent)
        else:
            self._controller.switch_to(replace(offer.intent, secret=self.wizard_state.run.secret or None))

    def _ask_for_rules(self) -> None:
        self.rules_wanted.emit(self.wizard_state.run.draft.topic or self.wizard_state.intent.action.id)

    @property
    def spoken(self) -> str:
        """What a screen reader says as the page opens: all that Tab doesn't stop at."""
        odds = self._odds_texts()
        rule = words(self._rule).partition("\n")[0]
        parts = (self.title, rule, self.page.intro, self.page.warning, self.so_far.text, *odds, self.changes.text)
        return ". ".join(words(part).rstrip(".") for part in parts if part)

    def take_focus(self) -> None:
        focus_first_control(self)

    def _cancel(self) -> None:
        if self.wizard_state.words:
            self.escape_pressed()
        else:
            self._controller.cancel()

    def close_requested(self) -> None:
        """Acts like Esc, but a second request doesn't confirm the first: the system sends them as it logs out."""
        self._confirming_cancel = False
        self.escape_pressed()

    def escape_pressed(self) -> None:
        """Cancel the Move, asking first if words were typed."""
        if self.wizard_state.words and not self._confirming_cancel:
            self._confirming_cancel = True
            self.problem.set(span(tr("Throw away what you wrote? Press Esc again, or go on."), Type.STRONG, Ink.ACCENT))
            self.footer.way_out.setText(tr("Throw it away"))
            self.footer.way_out.show()
            announce(self, self.problem.text())
            return
        self._controller.cancel()
        if self.wizard_state.holds_work and not self.wizard_state.thrown_away():
            self.escaped.emit(self.wizard_state)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.take_focus() if self.hasFocus() else self._advance()
        elif event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self.escape_pressed()
        elif event.text() in set(digits) and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            take_digit(self, event.text())
        elif not self.scroller.turn_page(event):
            super().keyPressEvent(event)
