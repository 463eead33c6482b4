"""One page of a Move in progress. It is the same page in a dialog and docked beside the sheet."""

from functools import partial
from string import digits
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QAbstractSpinBox, QLayout, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.events import Told, Tone
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, join
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Look, Page, Pick
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.dice.notation import NotationError
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink, Type, em, gap, text_is_large
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.focus import reading_order, reveal
from wyrdbook.gui.widgets.folding_text import FoldingText
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, flow, row
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.odds import odds_text
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Scroller, tint
from wyrdbook.gui.wizards.changes import EventLines, gauge_changes
from wyrdbook.gui.wizards.form import Form, least_option_width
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
        prompt, events = wizard_state.run.prompt, wizard_state.run.draft.events
        self._page = page = prompt if isinstance(prompt, Page) else Page(prompt.title if prompt else tr("Result"))
        self.title = words(page.title)
        self._rule = page.rule or ("" if wizard_state.trail or not prompt else wizard_state.run.draft.rule)
        self.setAccessibleName(self.title)

        first_roll = next((index for index, event in enumerate(events) if isinstance(event, RollEvent)), len(events))
        last_roll = max((index for index, event in enumerate(events) if isinstance(event, RollEvent)), default=-1)
        self._events_so_far = events[first_roll:] if prompt else events[first_roll : last_roll + 1]
        self.so_far, self.changes = (
            EventLines(caption, secrets=not settings.hide_secrets) for caption in ("", tr("What will change"))
        )
        self.form = Form(
            page, wizard_state.values, wizard_state.fixed, numbered=not (page.sets_up_roll and settings.typed_dice)
        )
        self._lookahead = wizard_state.lookahead()
        self.roll = RollPanel(wizard_state, settings)
        self._sketch = SketchCard() if page.sketch else None
        self._breadcrumbs, self._odds = Label(), label("", Type.SMALL)
        self.problem = label("", Type.SMALL, Ink.ACCENT)
        self.problem.setMinimumHeight(em(1.25))
        self._way_out_button = button("", self._take_way_out)
        self._lay_out(page)
        self.so_far.show_events(wizard_state.run, self._events_so_far)
        self.form.changed.connect(self._update_lookahead)
        self.form.settled.connect(self._advance_if_quick)
        self.form.nudged.connect(self.roll.resume_typing)
        self.roll.changed.connect(self._validate)
        QShortcut(
            QKeySequence("Alt+Left"), self, controller.back, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self._show_lookahead()

    def _head(self) -> QLayout:
        rules = Button(tr("Rules"), Style.FLAT, "book-open", bare=not self.floating)
        rules.clicked.connect(self._ask_for_rules)
        self.dock = (
            Button(tr("Dock"), Style.FLAT, "panel-right")
            if self.floating
            else Button(tr("Undock"), Style.FLAT, "square-arrow-out-up-right", bare=True)
        )
        self.dock.clicked.connect(self.dock_toggled)
        secret = Tick(tr("In secret"), checked=self.wizard_state.run.secret)
        secret.explain(tr("Only the GM will see this step"))
        secret.toggled.connect(self._controller.keep_secret)
        traits = self.wizard_state.intent.action.traits
        concealable = (traits.concealable or traits.in_session or traits.review) and (
            self.wizard_state.run.secret or not self._controller.campaign.alone
        )
        return row(self._breadcrumbs, *([secret] if concealable else []), rules, self.dock, grow=0)

    def _lay_out(self, page: Page) -> None:
        body = column(label(page.title, Type.TITLE), spacing=0.55)
        self._content = self._build_content(page, body)
        self._footer = footer = self._build_footer(page)
        self._content.installEventFilter(self)
        self.scroller = Scroller(self._content)
        layout = column(self.scroller, footer, spacing=0, on=self)
        layout.addStretch(0 if self.floating else 1)
        layout.setStretch(0, 10_000)
        self.form.setVisible(any(not question.hidden for question in page.questions))
        self.back.setVisible(bool(self.wizard_state.trail))
        self.other.setVisible(page.other_way is not None)
        # The odds stay in sight above the button, unless they would leave the page no room.
        throw = self._lookahead.throw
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
        main = column(self._head(), row(body, *([column(beside, STRETCH)] if beside else []), spacing=1.2, grow=0))
        main.setStretch(1, 1)
        main.setContentsMargins(gap(1.2), gap(0.6), gap(1.2), gap(0.3))
        content = row(main, spacing=0, grow=0)
        if page.stages and wide:
            content.insertWidget(0, stages := tint(StageList(page.stages, page.stage, beside=True), Ink.PANEL))
            stages.setFixedWidth(em(_STAGES_WIDTH))
        elif page.stages:
            body.insertWidget(0, StageList(page.stages, page.stage, beside=False))
        return boxed(content)

    def _build_footer(self, page: Page) -> QVBoxLayout:
        self.primary = button("", self._advance, primary=True)
        self.back = button(tr("Back"), self._controller.back)
        self.cancel = button(tr("Cancel"), self._cancel)
        self.other = button(page.other_way.prompt if page.other_way else "", self._go_the_other_way)
        buttons = row(self.cancel, STRETCH, self.back, self.other, self.primary)
        footer = column(self.problem, flow(self._way_out_button), buttons, spacing=0.45)
        footer.setContentsMargins(gap(1.2), gap(0.4), gap(1.2), gap(0.9))
        return footer

    @property
    def natural_width(self) -> int:
        picks = (q for q in self._page.questions if isinstance(q, Pick) and q.look in _OPTION_WIDTHS)
        party = self._page.touched is not None and len(self._page.touched.people) > 1
        return max([em(_STAGED_WIDTH if self._page.stages else _USUAL_WIDTH + 14 * party), *map(_row_width, picks)])

    def natural_height(self, width: int) -> int:
        return self._content.heightForWidth(width) + self._footer.heightForWidth(width) + 2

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
        draft = (self._lookahead.ahead or self.wizard_state.run).draft
        picked = self.wizard_state.values.get(("who", 0))
        return draft.campaign.name_of(picked if isinstance(picked, int) else draft.actor)

    @property
    def _move(self) -> str:
        return words(self.wizard_state.run.draft.spotlight or self.wizard_state.intent.action.title)

    @property
    def caption(self) -> str:
        return words(join([self._move, self._actor], " — ")).replace("[*]", "[*][*]")

    def _update_lookahead(self) -> None:
        self._lookahead, self._confirming_cancel = self.wizard_state.lookahead(), False
        self._show_lookahead()

    def _show_lookahead(self) -> None:
        lookahead, page, wizard_state = self._lookahead, self._page, self.wizard_state
        self._breadcrumbs.set(small(dotted(self._actor, None if self._move == self.title else self._move)))
        self.roll.show_throw(lookahead.throw)
        if self._odds.parent():
            odds = self._odds_texts()
            self._odds.say(odds[0] if len(odds) == 1 else "")
        if self._sketch and page.sketch:
            self._sketch.show_sketch(page.sketch(wizard_state.values))
        self._show_changes()
        self._validate()

    def _show_changes(self) -> None:
        """Fills "What will change" with the gauges and the journal lines that the present answers lead to."""
        lookahead, page, wizard_state = self._lookahead, self._page, self.wizard_state
        after = lookahead.ending or (lookahead.ahead if page.touched else None) or wizard_state.run
        before = wizard_state.campaign if lookahead.ending and not page.touched else wizard_state.run.draft.campaign
        if page.touched and page.touched.whole_move:
            before, after = wizard_state.campaign, wizard_state.projection()
        gauges = list(gauge_changes(before, after.draft.campaign, page.touched, not self._settings.hide_secrets))
        events = after.draft.events if (lookahead.ending or page.touched) and not page.stages else []
        start = next((index for index, event in enumerate(events) if isinstance(event, RollEvent)), len(events))
        # What is only said on the way to a roll, such as the weapon's name, changes nothing.
        lead = [e for e in events[:start] if not (self._events_so_far and isinstance(e, Told) and e.tone is Tone.MUTED)]
        events = lead + events[start + len(self._events_so_far) :]
        if page.touched:
            # Events that the gauges already show are left out.
            gauged = {change.who for change in gauges}
            events = [event for event in events if not (event.who in gauged or isinstance(event, Told))]
        self.changes.show_events(after, events, gauges)

    def _validate(self) -> None:
        lookahead, refusal = self._lookahead, self._lookahead.refusal
        if lookahead.throw:
            try:
                self.roll.faces()
            except Refusal as wrong_faces:
                refusal = wrong_faces
        self._way_out = refusal.way_out if refusal else None
        self._way_out_button.setText(words(self._way_out.label) if self._way_out else "")
        self._way_out_button.setVisible(self._way_out is not None)
        waiting = refusal is not None and refusal.code is Code.NEEDS_ANSWER
        self.problem.set(span(refusal.reason if refusal else "", Type.SMALL, Ink.MUTED if waiting else Ink.ACCENT))
        if isinstance(refusal, NotationError):
            self._point_at(refusal)
        self.primary.setText(self._primary_text())
        self.primary.setEnabled(refusal is None)
        self.other.setEnabled(refusal is None)
        self.primary.explain(refusal.reason if refusal else "")
        if not refusal:
            self.primary.setAccessibleDescription(" ".join(self._odds_texts()))

    def _odds_texts(self) -> list[str]:
        throw = self._lookahead.throw
        return [odds_text(roll.odds) for roll in throw.rolls] if throw else []

    def _point_at(self, error: NotationError) -> None:
        """Show the expression, with a mark at the place where it goes wrong."""
        text, place = error.text, error.position
        good = span(text[max(place - 20, 0) : place], Type.STRONG)
        self.problem.set(*self.problem.prose.spans, good, span("►" + text[place : place + 20], Type.STRONG, Ink.ACCENT))

    def _primary_text(self) -> str:
        throw = self._lookahead.throw
        if throw and self._settings.typed_dice:
            return tr("Use my dice")
        if throw:
            kept = len(self.wizard_state.kept_faces(throw)) == len(throw.sides)
            return tr("Keep the dice") if kept else tr("Roll", hint="button")
        picked = (q.option(self.wizard_state.values.get(q.slot)) for q in self._page.questions if isinstance(q, Pick))
        if text := next((option.button for option in picked if option and option.button), self._page.button):
            return words(text)
        if self._page.sets_up_roll and self._lookahead.refusal:
            return tr("Roll", hint="button")
        return tr("Apply") if self._lookahead.ending else tr("Next")

    @property
    def _is_current(self) -> bool:
        return self._controller.wizard_state is self.wizard_state and not self.isHidden()

    def _advance(self) -> None:
        if self.primary.isEnabled() and self._is_current:
            self._controller.advance(self.roll.faces() if self._lookahead.throw else None)
            return
        if self._lookahead.throw:
            self.roll.go_to_next_die()
        elif unanswered := self.form.first_unanswered():
            unanswered.setFocus()
        announce(self, self.problem.text())

    def _go_the_other_way(self) -> None:
        if self._page.other_way and self._is_current:
            values, slot = self.wizard_state.values, self._page.other_way.slot
            values[slot] = True
            self._controller.advance()
            values[slot] = False

    def _advance_if_quick(self) -> None:
        """Advances a quick page once it is answered. The last page stays, as it shows what will change."""
        if self._page.quick and not self._lookahead.ending:
            self._advance()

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
        parts = (self.title, rule, self._page.intro, self._page.warning, self.so_far.text, *odds, self.changes.text)
        return ". ".join(words(part).rstrip(".") for part in parts if part)

    def take_focus(self) -> None:
        """Focuses the control that the player most likely wants: an unanswered one, or else the primary button."""
        controls = list(reading_order(self.form))
        writing = next((control for control in controls if isinstance(control, QLineEdit | QPlainTextEdit)), None)
        first = self.form.control_for(self._page.focus) or self.form.first_unanswered()
        if first is None and self._lookahead.throw:
            # An option's blank is a side matter, even where it is all that is left of its question.
            asked = (self.form.control_for(question.key) for question in self._page.questions)
            typed_first = writing if controls and writing is controls[0] and writing in asked else None
            first = typed_first or next(iter(self.roll.edits), None)
        elif first is None:
            first = writing or next(iter(controls), None)
        (first or (self.primary if self.primary.isEnabled() else self.cancel)).setFocus()
        # The next key adds to the words that were typed before, and replaces only a number or a suggestion.
        if isinstance(first, QPlainTextEdit):
            first.moveCursor(QTextCursor.MoveOperation.End)
        elif isinstance(first, QLineEdit) and any(one.text == first.text() for one in self.wizard_state.words):
            first.end(False)
        elif isinstance(first, QLineEdit | QAbstractSpinBox):
            first.selectAll()
        if first and self._page.focus:
            # The page has not been laid out yet.
            QTimer.singleShot(0, first, partial(reveal, first))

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
            self._way_out_button.setText(tr("Throw it away"))
            self._way_out_button.show()
            announce(self, self.problem.text())
            return
        self._controller.cancel()
        if self.wizard_state.holds_work and not self.wizard_state.thrown_away():
            self.escaped.emit(self.wizard_state)

    def _digit_pressed(self, digit: str) -> None:
        if self._lookahead.throw and self.roll.edits:
            self.roll.resume_typing()
            (self.roll.unfinished_edit() or self.roll.edits[0]).insert(digit)
        else:
            self.form.pick_by_digit(int(digit))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.take_focus() if self.hasFocus() else self._advance()
        elif event.key() == Qt.Key.Key_Escape:
            if not event.isAutoRepeat():
                self.escape_pressed()
        elif event.text() in set(digits) and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._digit_pressed(event.text())
        elif not self.scroller.turn_page(event):
            super().keyPressEvent(event)
