"""The journal: newest first, by session and Scene, with search and a filter. It reads only as far as is scrolled."""

from functools import partial

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import abridged
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Narrator, is_listed, noted_step
from wyrdbook.domain.journal.repeats import run_repeats_together
from wyrdbook.domain.shared.journal import note, note_step
from wyrdbook.gui.journal.drawing import Control, Does
from wyrdbook.gui.journal.menu import fill_menu, reveal
from wyrdbook.gui.journal.rows import EntryRow, Heading, Row, RowMaker
from wyrdbook.gui.journal.view import JournalList
from wyrdbook.gui.theme import Ink, gap
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import column, row
from wyrdbook.gui.widgets.move_button import MoveButton, menu_under, show_under
from wyrdbook.gui.widgets.prose import label, without_mnemonic

PAGE = 16
"""How many entries are read at once. So many fill a window of the usual size."""
_SPARE = 3
"""How many entries stay loaded out of sight once the list is back at its top. Each is looked at after every step."""
_MOST_STEPS_PER_ENTRY = 20
"""The most steps that are read for each entry, however many of them repeat."""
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
        self._maker = RowMaker(controller)
        self.search = line_edit(tr("Search the journal"), placeholder=tr("Search"))
        self._debounce = QTimer(self, singleShot=True, interval=SEARCH_AFTER_MILLISECONDS)
        self._debounce.timeout.connect(self._search)
        self.search.textChanged.connect(self._debounce.start)
        self._filter = Button(tr("Everyone"))
        self._filter.explain(tr("Show one character's steps"))
        self._filter.clicked.connect(self._offer_filter)
        write = MoveButton(controller, tr("Write a note"), icon="plus", bare=True)
        write.intent = note()
        self._empty = label("", ink=Ink.MUTED)
        self.list = JournalList()
        self.list.journal.more_wanted.connect(self._load_more)
        self.list.used.connect(self._use)
        self.list.menu_wanted.connect(self._open_menu)
        self.list.fold_wanted.connect(self._fold)
        tools = column(row(self.search, self._filter, write, spacing=0.3, grow=0), self._empty)
        tools.setContentsMargins(gap(0.7), 0, gap(0.7), gap(0.2))
        column(tools, self.list, spacing=0, on=self).setStretch(1, 1)
        controller.journal_changed.connect(self.refresh)
        self.refresh()

    @property
    def entries(self) -> list[EntryRow]:
        return [each for each in self.list.journal.rows if isinstance(each, EntryRow)]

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
        if head and all(each.key != head.id for each in self.entries):
            self.search.clear()
            self._set_filter(NOBODY)
        self.list.verticalScrollBar().setValue(0)

    def tumble(self, step: Step) -> None:
        self.list.tumble(step.id)

    def _offer_filter(self) -> None:
        menu = menu_under(self._filter)
        menu.addAction(tr("Everyone"), partial(self._set_filter, NOBODY))
        for character in self._narrator().campaign.characters.values():
            menu.addAction(without_mnemonic(character.name), partial(self._set_filter, character.id))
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
        self.list.verticalScrollBar().setValue(0)
        self.refresh()

    def _fetch(self, count: int, before: int | None) -> list[Step]:
        query = self.search.text().strip()
        found: list[Step] = []
        self._exhausted, wanted = False, count + 1
        while len(self._runs(found)) <= count and len(found) < _MOST_STEPS_PER_ENTRY * count and not self._exhausted:
            batch = self._controller.journal(before, wanted, self._who, query, secrets=self._secrets)
            found += filter(partial(self._shows, self._narrator()), batch)
            self._exhausted, before = len(batch) < wanted, batch[-1].id if batch else None
            wanted = max(count, 4 * PAGE)
        return self._steps_of_first_entries(found, count)

    def _runs(self, steps: list[Step]) -> list[list[Step]]:
        return run_repeats_together(steps, self._controller.campaign)

    def _steps_of_first_entries(self, steps: list[Step], count: int) -> list[Step]:
        """Returns the steps that make the first `count` entries."""
        runs = self._runs(steps)
        self._exhausted &= len(runs) <= count
        return [step for run in runs[:count] for step in run]

    def refresh(self, added: Step | None = None) -> None:
        count = len(self.entries)
        if not self.list.verticalScrollBar().value():
            count = min(count, self.list.rows_in_sight() + _SPARE)
        count = max(count, PAGE)
        if added and added.joined:
            return
        if self._who and self._who not in self._narrator().campaign.characters:
            self._who, added = NOBODY, None
        name = self._controller.campaign.name_of(self._who) or tr("Everyone")
        self._filter.setText(abridged(name, 10))
        if (
            added
            and self._shows(self._narrator(), added)
            and self._secrets
            and not (self._who or self.search.text() or self._debounce.isActive())
        ):
            self._show(self._steps_of_first_entries([added, *self._steps], count), 0)
        else:
            self._show([], count)

    @staticmethod
    def _shows(narrator: Narrator, step: Step) -> bool:
        return is_listed(step) and narrator.visible(step) is not None

    def _load_more(self) -> None:
        # A list that is at its top only has a gap to fill, often in the middle of a click.
        self._show(self._steps, PAGE if self.list.verticalScrollBar().value() else _SPARE)

    def _show(self, kept: list[Step], more: int) -> None:
        try:
            self._steps = kept + (self._fetch(more, kept[-1].id if kept else None) if more else [])
        except FileProblem as problem:
            self.list.journal.has_more = False
            self._empty.say(problem.reason)
            if not self._secrets:
                # The rows on show may have been worded for the GM.
                self.list.show_rows([])
            return
        filtered = self._who or self.search.text().strip()
        self.list.journal.has_more = not self._exhausted
        self.list.show_rows(self._maker.rows(self._runs(self._steps), self._narrator(), by_scenes=not filtered))
        self._empty.say(
            "" if self._steps else tr("Nothing matches.") if filtered else tr("Every step of play is written here.")
        )
        self._filter.setVisible(len(self._controller.campaign.characters) > 1 or bool(self._who))

    def _fold(self, chosen: Row) -> None:
        if isinstance(chosen, EntryRow) and chosen.has_details:
            self._maker.unfolded ^= {chosen.key}
            self._show(self._steps, 0)

    def _open_menu(self, chosen: EntryRow, place: QPoint) -> None:
        fill_menu(menu := menu_under(self.list), self._controller, chosen, partial(self._fold, chosen))
        menu.popup(place)

    def _use(self, chosen: Row, control: Control) -> None:
        if isinstance(chosen, Heading):
            self.recap_wanted.emit(chosen.session)
        elif control.does is Does.REVEAL:
            reveal(self._controller, chosen)
        else:
            noted = noted_step(chosen.step, self._controller.campaign)
            self._controller.begin(control.offer.intent if control.offer else note_step(noted))
