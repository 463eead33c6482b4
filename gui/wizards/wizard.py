"""One page of a Move in progress. It stands beside the sheet, which stays readable and live."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from wyrdbook import keep_released_names
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.journal_entries import lines_of
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, join
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.wizard_state import WizardState
from wyrdbook.domain.dice.notation import NotationError
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.theme import Ink, Type, gap, text_is_large
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import STRETCH, WidgetPool, boxed, column, flow, row
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.odds import odds_text
from wyrdbook.gui.widgets.prose import Label, label, line_spans, small, span
from wyrdbook.gui.widgets.surfaces import Card, Scroller
from wyrdbook.gui.wizards.form import Form
from wyrdbook.gui.wizards.roll_panel import RollPanel

MOST_LINES = 40


class EventLines(Card):
    """Lines of the journal that the Move has written, or is about to."""

    def __init__(self, caption: str = "", *, secrets: bool = True) -> None:
        super().__init__()
        self._secrets = secrets
        self.text = ""
        self._caption, self._heading = caption, label("", Type.CAPS, Ink.MUTED)
        self._lines = WidgetPool(column(self._heading, spacing=0.1, margin=0.7, on=self), Label)

    def show_events(self, run: MoveRun, events: list[Event]) -> None:
        lines = lines_of(events, run.draft.campaign, run.draft.actor, self._secrets)[:MOST_LINES]
        self._heading.say(self._caption and dotted(self._caption, run.draft.campaign.name_of(run.draft.actor)))
        labels = self._lines.take(len(lines))
        for widget, line in zip(labels, lines, strict=True):
            widget.set(*line_spans(line))
        self.text = ". ".join(widget.text() for widget in labels)
        self.setVisible(bool(lines))


class Wizard(QWidget):
    rules_wanted = Signal(str)
    escaped = Signal(WizardState)
    """One stray key cancelled a wizard that held answers."""

    def __init__(self, table: CampaignController, walk: WizardState, settings: Settings) -> None:
        super().__init__()
        self._table, self.walk, self._settings = table, walk, settings
        self._outlook = walk.outlook()
        self._way_out: Offer | None = None
        prompt, events = walk.run.prompt, walk.run.draft.events
        self._page = page = prompt if isinstance(prompt, Page) else Page(prompt.title if prompt else tr("Result"))
        self.title = words(page.title)
        self.setAccessibleName(self.title)

        first_roll = next((index for index, event in enumerate(events) if isinstance(event, RollEvent)), len(events))
        self._told = events[first_roll:] if prompt else []
        self.so_far, self.changes = (
            EventLines(caption, secrets=not settings.hide_secrets) for caption in ("", tr("What will change"))
        )
        self.form = Form(page, walk.values)
        self.roll = RollPanel(walk, settings)
        self._odds = label("", Type.SMALL)
        self.problem = label("", Type.SMALL, Ink.ACCENT)
        self.escape = button("", self._take_way_out)
        self._lay_out(page)
        self.so_far.show_events(walk.run, self._told)
        self.form.changed.connect(self._look_ahead)
        self.form.settled.connect(self._settle)
        self.roll.changed.connect(self._judge)
        QShortcut(QKeySequence("Alt+Left"), self, table.back, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self._show_outlook()

    def _lay_out(self, page: Page) -> None:
        walk, table = self.walk, self._table
        actor = walk.run.draft.campaign.name_of(walk.run.draft.actor)
        trail = dict.fromkeys(words(title) for title in (walk.intent.action.title, *walk.trail))
        trail.pop(self.title, None)
        rules = Button(tr("Rules"), Style.FLAT, "book-open")
        rules.clicked.connect(self._ask_for_rules)
        crumbs = Label(small(dotted(actor, join(trail, " › "))))
        secret = Tick(tr("In secret"), checked=walk.intent.secret)
        secret.explain(tr("Only the GM will see this step"))
        secret.toggled.connect(table.keep_secret)
        head = row(crumbs, *([secret] if walk.intent.action.concealable else []), rules, grow=0)
        body = column(head, label(page.title, Type.TITLE), spacing=0.55)
        body.setContentsMargins(gap(1.2), gap(0.6), gap(1.2), gap(0.3))
        for text, ink in ((page.intro, Ink.MUTED), (page.warning, Ink.ACCENT)):
            if text:
                body.addWidget(label(text, ink=ink))
        for widget in (self.so_far, self.form, self.changes):
            body.addWidget(widget)
        if page.links:
            body.addLayout(flow(*(button(link.label, partial(table.switch_to, link.intent)) for link in page.links)))
        body.addStretch(1)

        self.primary = button("", self._go_on, primary=True)
        self.back = button(tr("Back"), table.back)
        self.cancel = button(tr("Cancel"), table.cancel)
        footer = column(
            self.problem, flow(self.escape), row(self.cancel, STRETCH, self.back, self.primary), spacing=0.45
        )
        footer.setContentsMargins(gap(1.2), gap(0.4), gap(1.2), gap(0.9))
        self.scroller = Scroller(boxed(body))
        column(self.scroller, footer, spacing=0, on=self).setStretch(0, 1)
        self.back.setVisible(bool(walk.trail))
        # The odds stay in sight above the button, unless they would leave the page no room.
        throw = self._outlook.throw
        if text_is_large() or not page.questions or (throw and len(throw.rolls) > 2):
            body.insertWidget(body.indexOf(self.form) + 1, self.roll)
            if page.questions:
                footer.insertWidget(0, self._odds)
        else:
            footer.insertWidget(0, self.roll)

    def _look_ahead(self) -> None:
        self._outlook = self.walk.outlook()
        self._show_outlook()

    def _show_outlook(self) -> None:
        outlook = self._outlook
        self.roll.show_throw(outlook.throw)
        if self._odds.parent():
            rolls = outlook.throw.rolls if outlook.throw else ()
            self._odds.say(odds_text(rolls[0].odds) if len(rolls) == 1 else "")
        ending = outlook.ending
        told = {id(event) for event in self._told}
        start = next((i for i, event in enumerate(self.walk.run.draft.events) if id(event) in told), None)
        events = ending.draft.events if ending else []
        self.changes.show_events(
            ending or self.walk.run, events if start is None else events[:start] + events[start + len(told) :]
        )
        self._judge()

    def _judge(self) -> None:
        outlook, refusal = self._outlook, self._outlook.refusal
        if outlook.throw:
            try:
                self.roll.faces()
            except Refusal as wrong_faces:
                refusal = wrong_faces
        self._way_out = refusal.way_out if refusal else None
        self.escape.setText(words(self._way_out.label) if self._way_out else "")
        self.escape.setVisible(self._way_out is not None)
        waiting = refusal is not None and refusal.code is Code.NEEDS_ANSWER
        self.problem.set(span(refusal.reason if refusal else "", Type.SMALL, Ink.MUTED if waiting else Ink.ACCENT))
        if isinstance(refusal, NotationError):
            self._point_at(refusal)
        self.problem.setVisible(refusal is not None)
        self.primary.setText(self._primary_text())
        self.primary.setEnabled(refusal is None)
        self.primary.explain(refusal.reason if refusal else "")
        if not refusal:
            rolls = outlook.throw.rolls if outlook.throw else ()
            self.primary.setAccessibleDescription(" ".join(odds_text(roll.odds) for roll in rolls))

    def _point_at(self, error: NotationError) -> None:
        """Show the expression that is being typed, with a mark at the place where it goes wrong."""
        if isinstance(edit := self.focusWidget(), QLineEdit):
            text, place = edit.text().strip(), error.position
            good = span(text[max(place - 20, 0) : place], Type.STRONG)
            self.problem.set(
                *self.problem.prose.spans, good, span("►" + text[place : place + 20], Type.STRONG, Ink.ACCENT)
            )

    def _primary_text(self) -> str:
        throw = self._outlook.throw
        if throw and self._settings.typed_dice:
            return tr("Use my dice")
        if throw:
            kept = len(self.walk.kept_faces(throw)) == len(throw.sides)
            return tr("Keep the dice") if kept else tr("Roll", hint="button")
        if self._page.button:
            return words(self._page.button)
        if self._page.sets_up_roll and self._outlook.refusal:
            return tr("Roll", hint="button")
        return tr("Apply") if self._outlook.ending else tr("Next")

    def _go_on(self) -> None:
        if self.primary.isEnabled() and self._table.walk is self.walk and not self.isHidden():
            self._table.advance(self.roll.faces() if self._outlook.throw else None)
        elif self.problem.isVisible():
            announce(self, self.problem.text())

    def _settle(self) -> None:
        """The last page stays, as it shows what will change."""
        if self._page.quick and not self._outlook.ending:
            self._go_on()

    def _take_way_out(self) -> None:
        if self._way_out and self._way_out.resumes:
            self._table.begin(self._way_out.intent)
        elif self._way_out:
            self._table.switch_to(replace(self._way_out.intent, secret=self.walk.intent.secret))

    def _ask_for_rules(self) -> None:
        self.rules_wanted.emit(self.walk.run.draft.topic or self.walk.intent.action.id)

    @property
    def spoken(self) -> str:
        """What a screen reader says as the page opens: all that Tab doesn't stop at."""
        rolls = self._outlook.throw.rolls if self._outlook.throw else ()
        odds = (odds_text(roll.odds) for roll in rolls)
        parts = (self.title, self._page.intro, self._page.warning, self.so_far.text, *odds, self.changes.text)
        return ". ".join(words(part).rstrip(".") for part in parts if part)

    def take_focus(self) -> None:
        """The control that the player most likely wants: whatever is still needed, or else the way on."""
        controls = list(reading_order(self.form))
        first = next(iter(controls), None)
        if self._outlook.ending or self._page.focus:
            first = next((control for control in controls if isinstance(control, QLineEdit)), first)
        if self.roll.edits and not self._outlook.refusal and not isinstance(first, QLineEdit):
            first = self.roll.edits[0]
        elif self._outlook.throw and not isinstance(first, QLineEdit):
            first = None
        (first or (self.primary if self.primary.isEnabled() else self.cancel)).setFocus()
        if isinstance(first, QLineEdit):
            first.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._go_on()
        elif event.key() == Qt.Key.Key_Escape:
            self._table.cancel()
            if self.walk.holds_work and not self.walk.thrown_away():
                self.escaped.emit(self.walk)
        elif not self.scroller.turn_page(event):
            super().keyPressEvent(event)


keep_released_names(__name__)
