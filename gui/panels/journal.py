"""The journal: newest first, by session, with search and a filter."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.core.journal_entries import Narrator, is_listed
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.core.repeats import as_one_step, run_repeats_together
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.journal import note
from wyrdbook.gui.panels.entry_card import EntryCard
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.dice_faces import Tumble
from wyrdbook.gui.widgets.focus import by_keyboard
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, discard, row
from wyrdbook.gui.widgets.move_button import MoveButton, menu_under, show_under
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Scroller

PAGE = 8
_MOST_STEPS_PER_CARD = 20
"""The most steps that are read for each card, however many of them repeat."""
SEARCH_AFTER_MILLISECONDS = 200


class JournalPanel(QWidget):
    recap_wanted = Signal(int)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._who = NOBODY
        self._secrets = True
        self._steps: list[Step] = []
        self._exhausted = False
        self._widgets: dict[int, QWidget] = {}
        """Cards by step id, and sessions' headings by negative number."""
        self._worded_for: object = None
        self.search = line_edit(tr("Search the journal"), placeholder=tr("Search"))
        self._debounce = QTimer(self, singleShot=True, interval=SEARCH_AFTER_MILLISECONDS)
        self._debounce.timeout.connect(self._search)
        self.search.textChanged.connect(self._debounce.start)
        self._filter = Button(tr("Everyone"))
        self._filter.explain(tr("Show one character's steps"))
        self._filter.clicked.connect(self._offer_filter)
        write = MoveButton(controller, tr("Write a note"), icon="plus", bare=True)
        write.intent = note()
        self._list = column(spacing=0.5)
        self._empty = label("", ink=Ink.MUTED)
        self._earlier = Button(tr("Earlier…"), Style.FLAT)
        self._earlier.clicked.connect(self._load_more)
        content = boxed(column(self._list, self._empty, self._earlier, STRETCH, margin=0.7))
        self._scroller = Scroller(content, Ink.PANEL)
        self._scroller.verticalScrollBar().valueChanged.connect(self._scrolled)
        tools = row(self.search, self._filter, write, spacing=0.3, grow=0)
        tools.setContentsMargins(gap(0.7), 0, gap(0.7), 0)
        column(tools, self._scroller, spacing=0, on=self).setStretch(1, 1)
        controller.journal_changed.connect(self.refresh)
        self.refresh()

    @property
    def cards(self) -> list[EntryCard]:
        return [widget for widget in self._widgets.values() if isinstance(widget, EntryCard)]

    def show_secrets(self, shown: bool) -> None:
        """Shows or hides the GM's entries, which are hidden when the players share the screen."""
        if shown != self._secrets:
            self._secrets = shown
            self.refresh()

    def _narrator(self) -> Narrator:
        return Narrator(self._controller.campaign, Audience.GM if self._secrets else Audience.EVERYONE)

    def show_latest(self) -> None:
        """Drop the search and the filter if they hide the latest step."""
        head = self._controller.head
        if head and head.id not in self._widgets:
            self.search.clear()
            self._set_filter(NOBODY)
        self._scroller.verticalScrollBar().setValue(0)

    def tumble(self, step: Step) -> None:
        """Spins the dice of a step, and stops those of earlier steps."""
        for older in self.cards:
            if older.text.tumble:
                older.text.tumble.setCurrentTime(older.text.tumble.duration())
        if isinstance(card := self._widgets.get(step.id), EntryCard):
            card.text.tumble = Tumble(card.text)

    def _offer_filter(self) -> None:
        menu = menu_under(self._filter)
        menu.addAction(tr("Everyone"), partial(self._set_filter, NOBODY))
        for character in self._narrator().campaign.characters.values():
            menu.addAction(character.name.replace("&", "&&"), partial(self._set_filter, character.id))
        show_under(menu, self._filter)

    def _set_filter(self, who: int) -> None:
        self._who = who
        self._restart()

    def _search(self) -> None:
        try:
            ready = self._controller.search_is_ready()
        except FileProblem:
            # Reading will fail too, and say why.
            ready = True
        if ready:
            self._restart()
        else:
            from wyrdbook.gui.widgets.background import in_background

            in_background(self, tr("Search the journal"), self._controller.prepare_search, lambda _: self._restart())

    def _restart(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)
        self.refresh()

    def _fetch(self, count: int, before: int | None) -> list[Step]:
        query = self.search.text().strip()
        found: list[Step] = []
        self._exhausted = False
        while len(self._runs(found)) <= count and len(found) < _MOST_STEPS_PER_CARD * count and not self._exhausted:
            wanted = count + 1 if before is None else max(count, 4 * PAGE)
            batch = self._controller.journal(before, wanted, self._who, query, secrets=self._secrets)
            found += filter(partial(self._shows, self._narrator()), batch)
            self._exhausted, before = len(batch) < wanted, batch[-1].id if batch else None
        return self._steps_of_first_cards(found, count)

    def _runs(self, steps: list[Step]) -> list[list[Step]]:
        return run_repeats_together(steps, self._controller.campaign)

    def _steps_of_first_cards(self, steps: list[Step], count: int) -> list[Step]:
        """Returns the steps that make the first `count` cards."""
        runs = self._runs(steps)
        self._exhausted &= len(runs) <= count
        return [step for run in runs[:count] for step in run]

    def refresh(self, added: Step | None = None) -> None:
        count = max(len(self.cards), PAGE) if self._scroller.verticalScrollBar().value() else PAGE
        if added and added.joined:
            return
        if self._who and self._who not in self._narrator().campaign.characters:
            self._who, added = NOBODY, None
        name = self._controller.campaign.name_of(self._who) or tr("Everyone")
        self._filter.setText(name if len(name) <= 10 else name[:9] + "…")
        if (
            added
            and self._shows(self._narrator(), added)
            and self._secrets
            and not (self._who or self.search.text() or self._debounce.isActive())
        ):
            self._show(self._steps_of_first_cards([added, *self._steps], count), 0)
        else:
            self._show([], count)

    @staticmethod
    def _shows(narrator: Narrator, step: Step) -> bool:
        return is_listed(step) and narrator.visible(step) is not None

    def _load_more(self) -> None:
        self._show(self._steps, 2 * PAGE)

    def _scrolled(self, position: int) -> None:
        """Loads more at the bottom, unless Tab brought it there: Tab would then never leave a long journal."""
        if by_keyboard(self) and (focused := self.window().focusWidget()) and self._scroller.isAncestorOf(focused):
            return
        if position and position == self._scroller.verticalScrollBar().maximum() and not self._exhausted:
            self._load_more()

    def _show(self, kept: list[Step], more: int) -> None:
        try:
            self._steps = kept + (self._fetch(more, kept[-1].id if kept else None) if more else [])
        except FileProblem as problem:
            self._empty.say(problem.reason)
            return
        self._update_cards()
        filtered = self._who or self.search.text().strip()
        self._empty.say(
            "" if self._steps else tr("Nothing matches.") if filtered else tr("Every step of play is written here.")
        )
        self._earlier.setVisible(not self._exhausted)
        self._filter.setVisible(len(self._controller.campaign.characters) > 1 or bool(self._who))

    def _update_cards(self) -> None:
        """Makes the cards and headings match the steps, and reuses those that are there already."""
        campaign = self._controller.campaign
        narrator, people = self._narrator(), campaign.people
        wording = [(one.name, one.shown_to) for one in people], campaign.step_notes, campaign.amendments, self._secrets
        stale, self._worded_for = wording != self._worded_for, wording
        old, self._widgets = self._widgets, {}
        # A note for the next session may be older than a correction of the last one.
        for run in sorted(self._runs(self._steps), key=lambda run: -run[0].session):
            step, repeats = as_one_step(run), tuple(each.id for each in run[1:])
            if -step.session not in self._widgets:
                self._widgets[-step.session] = (
                    old.pop(-step.session) if -step.session in old else self._heading(step.session)
                )
            card, reword = old.get(step.id), stale
            if isinstance(card, EntryCard) and (card.step, card.repeats) == (step, repeats):
                del old[step.id]
            else:
                card, reword = EntryCard(self._controller, step, repeats), True
            if reword and (entry := narrator.entry(step)):
                card.show_entry(entry, revealable=narrator.can_be_revealed(step), secrets=self._secrets)
            card.show_offers(list(self._offers(step, narrator)))
            self._widgets[step.id] = card
        for widget in old.values():
            self._list.removeWidget(widget)
            discard(widget)
        for index, widget in enumerate(self._widgets.values()):
            if self._list.indexOf(widget) != index:
                self._list.insertWidget(index, widget)
                widget.show()

    def _heading(self, session: int) -> QWidget:
        recap = Button(tr("Recap"), Style.FLAT)
        recap.clicked.connect(partial(self._ask_for_recap, session))
        return boxed(row(label(tr("Session {number}", number=session), Type.CAPS, Ink.MUTED), recap, grow=0))

    def _ask_for_recap(self, session: int) -> None:
        self.recap_wanted.emit(session)

    def _offers(self, step: Step, narrator: Narrator) -> Iterator[Offer]:
        campaign, seen, head = self._controller.campaign, narrator.campaign, self._controller.head
        if step.aside or step.session != campaign.session:
            return
        yield from narrator.offers(step)
        for who in sorted(step.characters & seen.characters.keys()) if head and head.id == step.id else ():
            name = None if who == step.who else campaign.name_of(who)
            yield from (
                Offer(dotted(name, d.label), d.intent)
                for d in pending_moves(seen, who)
                if d.intent.action.traits.urgent
            )
