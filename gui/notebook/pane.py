"""The Notebook in the main pane: one search and a list at the left, and the chosen page beside them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.notebook.contents import Contents, Subject
from wyrdbook.domain.notebook.pages import Notebook, NotebookPage, PageKind, Side, title_key
from wyrdbook.domain.notebook.search import FoundEntry, Searcher, search_journal
from wyrdbook.domain.shared.bringing_in import add_person
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.games import UIS
from wyrdbook.gui.notebook.found import entry_view, mentions_view, notes_view
from wyrdbook.gui.notebook.page_view import PageView
from wyrdbook.gui.notebook.rows import Chosen, RowMaker, key_of
from wyrdbook.gui.notebook.slot import Slot
from wyrdbook.gui.notebook.sources import Sources, gather
from wyrdbook.gui.notebook.subject_list import SubjectList
from wyrdbook.gui.notebook.title_dialog import KIND_NAMES, TitleDialog
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.background import in_background, is_working
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, flow, row
from wyrdbook.gui.widgets.move_button import menu_under, show_under
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Scroller, tint
from wyrdbook.gui.window.pane import Pane, PaneHost

SEARCH_AFTER_MILLISECONDS = 250
LIST_WIDTH, LEAST_WIDTH_SIDE_BY_SIDE = 16.5, 38


class NotebookPane(Pane):
    def __init__(self, host: PaneHost) -> None:
        super().__init__()
        tint(self, Ink.PAPER)
        self._host, self._controller = host, host.controller
        self._audience = Audience.EVERYONE
        self._sources: Sources | None = None
        self._contents = Contents(Notebook())
        self._people: dict[str, Foe] = {}
        self._searcher = Searcher()
        self._listed: dict[object, Chosen] = {}
        self.chosen: Chosen | None = None
        self._turns = 0
        """Counts the times that another subject was chosen. The page's widgets last from one to the next."""
        self._index_asked_for = self._searched = False

        self.search = line_edit(tr("Search the Notebook and the journal"), placeholder=tr("Search"))
        self.search.setToolTip(tr("Search the Notebook and the journal"))
        self._new = Button(tr("New page"), icon="plus", bare=True)
        self.list, self._shown = SubjectList(), Slot()
        self._left = boxed(
            column(row(self.search, self._new, spacing=0.35, grow=0), self.list, spacing=0.2, margin=0.7)
        )
        self._scroller = Scroller(boxed(column(self._shown, STRETCH, margin=0.7)))
        self._scroller.keep_room_for_bar()
        self._layout = row(self._left, self._scroller, spacing=0, on=self)
        self._later = QTimer(self, singleShot=True, interval=SEARCH_AFTER_MILLISECONDS)

        self._later.timeout.connect(self._search_again)
        self.search.textChanged.connect(self._search_soon)
        self.search.returnPressed.connect(self._open_first_found)
        self._new.clicked.connect(self._offer_new)
        self.list.chosen.connect(self._go_to)
        self._controller.pages_changed.connect(self._pages_changed)
        self._controller.journal_changed.connect(self._search_soon)

    @property
    def page_view(self) -> PageView | None:
        return self._shown.content if isinstance(self._shown.content, PageView) else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside = self.width() >= em(LEAST_WIDTH_SIDE_BY_SIDE)
        self._layout.setDirection(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom)
        self._left.setMaximumWidth(em(LIST_WIDTH) if beside else self.width())
        self._layout.setStretch(0, 2)
        self._layout.setStretch(1, 3)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), em(2))

    def _pages_changed(self) -> None:
        if self._host.pane is self:
            self.refresh()

    def refresh(self) -> None:
        audience = Audience.GM if self._host.controller.secrets_shown else Audience.EVERYONE
        if audience is not self._audience:
            # What was searched for or found may be a secret too.
            self._audience, self._sources, self._turns = audience, None, self._turns + 1
            self.search.clear()
            self._shown.fill(None, QWidget)
            self.list.show_rows([])
            self._contents, self._people = Contents(Notebook()), {}
            self.chosen = self.chosen if isinstance(self.chosen, Subject) else None
        self._new.setVisible(audience is Audience.GM)
        try:
            sources, self._people = gather(self._controller.campaign, self._controller.pages.notebook, audience)
            if sources != self._sources:
                self._take(sources)
        except FileProblem as problem:
            self._host.notice.tell(problem.reason)
            return
        self._show_chosen()
        self._search_soon()

    def _take(self, sources: Sources) -> None:
        """Lists new contents. A person or a topic that was just made is chosen."""
        before, self._sources, self._contents = self._sources, sources, sources.contents(self._controller.file)
        self._searcher.keep_only(self._contents)
        if isinstance(self.chosen, Subject):
            self.chosen = self._contents.again(self.chosen)
        if before:
            known = {*before.people, *((topic.game, topic.id) for topic in before.topics)}
            made = [
                one
                for one in self._contents.subjects
                if (name := (one.topic.game, one.topic.id) if one.topic else one.person) and name not in known
            ]
            if len(made) == 1 and self.isVisible() and not self._is_writing():
                self._turn_to(made[0])
            for page, who in ((one.page, one.who) for one in made if one.page and one.who):
                # The page had only their name, and must stay theirs if they are renamed.
                tied = replace(page, person=who, person_since=self._controller.mark().step)
                QTimer.singleShot(0, self, partial(self._controller.change_page, page, tied))
        if self.chosen is None:
            self._turn_to(next(iter(self._contents.subjects), None))
        self._list_rows()

    def _is_writing(self) -> bool:
        return bool(self.page_view and any(card.editor for card in self.page_view.sides.values()))

    def _list_rows(self) -> None:
        rows = RowMaker(self._searcher, self._audience)
        if query := self.search.text().strip():
            campaign = self._controller.view(self._audience).campaign
            rows.add_found(
                query, self._contents, self._people, campaign, self._journal(partial(search_journal, query=query))
            )
        else:
            rows.add_all(self._contents)
        self._listed = rows.listed
        self.list.show_rows(rows.rows)
        self.list.mark(key_of(self.chosen) if self.chosen else None)

    def _journal(self, find: Callable[[CampaignFile, Audience], list[FoundEntry]]) -> list[FoundEntry]:
        """Searches the journal. An index that is out of date is rebuilt on a thread first."""
        controller = self._controller
        try:
            if not self._index_asked_for and not controller.file.search_is_ready():
                self._index_asked_for = True
                in_background(
                    self, tr("Search"), controller.file.prepare_search, self._indexed, self._indexed, quiet=True
                )
            return [] if is_working(self) else find(controller.file, self._audience)
        except FileProblem:
            # The next change tells of the file's problem, and the pages can be read meanwhile.
            return []

    def _indexed(self, outcome: object) -> None:
        self._search_soon()

    def _search_soon(self) -> None:
        if self._host.pane is self:
            self._later.start()

    def _search_again(self) -> None:
        """Brings the search and the mentions up to date. It waits for a pause, so that a click costs nothing."""
        self._later.stop()
        if self.search.text().strip() or self._searched:
            self._list_rows()
        self._searched = bool(self.search.text().strip())
        if not isinstance(self.chosen, Subject | None):
            self.chosen = self._listed.get(key_of(self.chosen)) or next(iter(self._listed.values()), None)
            self.list.mark(key_of(self.chosen) if self.chosen else None)
            self._show_chosen()
        if not self._is_writing():
            self._show_mentions()

    def _open_first_found(self) -> None:
        self._search_again()
        if self._listed:
            self._go_to(next(iter(self._listed)))
            self.list.setFocus()

    def _go_to(self, key: object) -> None:
        self._choose(self._listed.get(key) or self._contents.keyed(key))

    def _turn_to(self, chosen: Chosen | None) -> None:
        if not (chosen and self.chosen and key_of(chosen) == key_of(self.chosen)):
            self._turns += 1
            self._scroller.verticalScrollBar().setValue(0)
        self.chosen = chosen

    def _choose(self, chosen: Chosen | None) -> None:
        if self._is_writing():
            self._controller.save_notes()
        self._turn_to(self._contents.again(chosen) if isinstance(chosen, Subject) else chosen)
        self.list.mark(key_of(self.chosen) if self.chosen else None)
        self._show_chosen()
        self._show_mentions()

    def _show_chosen(self) -> None:
        match chosen := self.chosen:
            case Subject():
                self._shown.fill(self._turns, partial(PageView, self._host, self._audience, self._names))
                if view := self.page_view:
                    view.show_subject(chosen, self._people.get(chosen.person), self._exists)
            case FoundEntry():
                self._shown.fill(("entry", chosen), partial(entry_view, chosen))
            case Character():
                self._shown.fill((chosen.name, chosen.notes), partial(notes_view, chosen, self._host.turn_to))
            case None:
                self._shown.fill(self._audience, self._invitation)

    def _show_mentions(self) -> None:
        if isinstance(subject := self.chosen, Subject) and (view := self.page_view):
            pages = [(one.name, key_of(one)) for one in self._searcher.pages_that_mention(self._contents, subject)]
            entries = self._journal(
                partial(self._searcher.entries_that_mention, contents=self._contents, subject=subject)
            )
            build = partial(mentions_view, pages, entries, self._go_to, partial(self.search.setText, subject.name))
            view.mentions.fill((pages, entries) if pages or entries else None, build)

    def _invitation(self) -> QWidget:
        if self._audience is not Audience.GM:
            hint = tr("No page is shown to the players. Press F9 to see the GM's material.")
            return boxed(column(label(tr("Notebook"), Type.TITLE), label(hint, ink=Ink.MUTED)))
        hint = tr(
            "Keep your people, places and prep here. Each page has a side for you and a side that you can show to the "
            "players, and a page that you pin is at hand in the Scene."
        )
        buttons = flow(*(button(text, make, icon="plus") for text, make in self._ways_to_add()))
        return boxed(column(label(tr("Notebook"), Type.TITLE), label(hint, ink=Ink.MUTED), buttons, spacing=0.8))

    def _ways_to_add(self) -> list[tuple[Text, Callable[[], object]]]:
        begin, campaign = self._controller.begin, self._controller.campaign
        topics = (ui.topics for game, ui in UIS.items() if ui.topics and campaign.shows(game))
        return [
            *((name, partial(self._ask_for_page, kind=kind)) for kind, name in KIND_NAMES.items()),
            (tr("Foe with a stat block"), partial(begin, add_person())),
            *((one.name, partial(begin, one.new)) for one in topics),
        ]

    def _offer_new(self) -> None:
        menu = menu_under(self._new)
        for text, make in self._ways_to_add():
            menu.addAction(words(text), make)
        show_under(menu, self._new)

    def _ask_for_page(self, *, kind: PageKind, title: str = "") -> None:
        TitleDialog(self, self._controller, self._begin_page, title=title, kind=kind).open()

    def _begin_page(self, page: NotebookPage) -> None:
        self.search.clear()
        self._search_again()
        self._choose(self._contents.of_page(page))
        if self.page_view:
            self.page_view.sides[Side.GM].start_writing()

    def _names(self) -> list[str]:
        return [one.name for one in self._contents.subjects] + [one.name for one in self._controller.campaign.party]

    def _character(self, name: str) -> Character | None:
        party = self._controller.campaign.party if self._audience is Audience.GM else ()
        return next((one for one in party if title_key(one.name) == title_key(name)), None)

    def _exists(self, target: str) -> bool | None:
        """Whether a link leads anywhere. To the players, one that doesn't is plain words."""
        if self._contents.linked(target) or self._character(target):
            return True
        return False if self._audience is Audience.GM else None

    def follow_link(self, target: str) -> None:
        """Shows the page or the sheet that a link names, or offers to make the page."""
        if subject := self._contents.linked(target):
            self._choose(subject)
        elif character := self._character(target):
            self._host.turn_to(character.id)
        elif self._audience is Audience.GM:
            self._ask_for_page(kind=PageKind.PERSON, title=target)
