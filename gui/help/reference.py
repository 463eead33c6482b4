"""The rules reference: a searchable list of topics beside a page, in a window that can stay open during play."""

from collections.abc import Callable
from itertools import chain, groupby

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QTextBrowser, QTextEdit, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import fold
from wyrdbook.domain.reference.topic import Topic
from wyrdbook.domain.reference.topics import first_topic, topic_for, topics
from wyrdbook.gui.help.page import matches, page_html
from wyrdbook.gui.help.window import NEW_LOOKS, HelpWindow
from wyrdbook.gui.style_sheets import form_style
from wyrdbook.gui.theme import Ink, Type, color, font, gap
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import column, row

TOPIC_ID = Qt.ItemDataRole.UserRole
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _topics_of(campaign: Campaign | None, asked_for: str | None) -> dict[str, Topic]:
    """Lists the pages of the games that a campaign uses, and the page that was asked for, whatever its game."""
    games = {"", *(game for game in GAMES if campaign is None or campaign.shows(game))}
    return {topic.id: topic for topic in topics(campaign) if topic.game in games or topic.id == asked_for}


class ReferenceWindow(HelpWindow):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, width=66, height=48)
        self._topics: dict[str, Topic] = {}
        self._asked_for: str | None = None
        self.topic: Topic | None = None
        self.current_campaign: Callable[[], Campaign | None] | None = None
        """Gives the campaign whenever this window is activated, as its own Moves may have changed meanwhile."""
        self.search.setClearButtonEnabled(True)
        self.page = QTextBrowser(openLinks=False)
        self.page.setTabChangesFocus(True)

        self._show_players: Callable[[str], None] | None = None
        self._show_button = button("", self._put_on_screen, icon="eye")
        self._show_button.hide()

        panes = row(column(self.search, self.contents, self._show_button, margin=0.8), self.page, spacing=0, on=self)
        panes.setStretch(0, 1)
        panes.setStretch(1, 2)
        self.page.document().setDocumentMargin(gap(1.8))

        self.search.textChanged.connect(self._list_topics)
        self.search.returnPressed.connect(self.page.setFocus)
        self.search.installEventFilter(self)
        self.contents.currentRowChanged.connect(self._turn_page)
        self._reword()

    def open_at(self, campaign: Campaign | None, topic_id: str | None) -> None:
        self._topics = _topics_of(campaign, topic_id)
        self._asked_for = topic_id
        if topic_id:
            self.search.clear()
        elif self.topic:
            topic_id = self.topic.id
        elif campaign:
            topic_id = first_topic(campaign)
        self._fill(topic_id)

    def offer_to_show(self, show_players: Callable[[str], None] | None) -> None:
        """Offers to put the open topic on the players' screen, by passing its id to `show_players`."""
        self._show_players = show_players
        self._show_button.setVisible(show_players is not None)

    def _put_on_screen(self) -> None:
        if self._show_players and self.topic:
            self._show_players(self.topic.id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Lets the arrow keys move through the results without leaving the search field."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            QApplication.sendEvent(self.contents, event)
            return True
        return False

    def changeEvent(self, event: QEvent) -> None:
        if self.isVisible() and event.type() in NEW_LOOKS:
            self._reword()
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.current_campaign:
            campaign = self.current_campaign()
            if _topics_of(campaign, self._asked_for) != self._topics:
                self.open_at(campaign, None)
        super().changeEvent(event)

    def _reword(self) -> None:
        self.setWindowTitle(tr("Rules reference"))
        self.search.setStyleSheet(form_style())
        self.search.setPlaceholderText(tr("Search the rules"))
        self.search.setAccessibleName(tr("Search the rules"))
        self._show_button.setText(tr("Put on the players' screen"))
        self.restyle(self.page)
        self._fill(self.topic.id if self.topic else None)

    def _list_topics(self, query: str) -> None:
        """Lists the matching topics. One whose title is the query opens before one that only mentions it."""
        wanted = fold(query.strip())
        pages = self._topics.values() if wanted else ()
        titled = chain(
            (topic.id for topic in pages if wanted == fold(words(topic.title))),
            (topic.id for topic in pages if wanted in fold(f"{words(topic.title)} {topic.other_names}")),
        )
        self._fill(next(titled, self.topic.id if self.topic else None))

    def _fill(self, topic_id: str | None) -> None:
        self.contents.blockSignals(True)
        self.contents.clear()
        items: dict[str | None, QListWidgetItem] = {}
        found = (topic for topic in self._topics.values() if topic.mentions(self.search.text()))
        for chapter, pages in groupby(found, lambda topic: topic.chapter):
            self._add_heading(words(chapter))
            for topic in pages:
                items[topic.id] = item = QListWidgetItem(words(topic.title), self.contents)
                item.setData(TOPIC_ID, topic.id)
        if items:
            self.contents.setCurrentItem(items.get(topic_id) or next(iter(items.values())))
            self.contents.scrollToItem(self.contents.currentItem(), QListWidget.ScrollHint.PositionAtCenter)
        self.contents.blockSignals(False)
        self._turn_page()

    def _add_heading(self, name: str) -> None:
        item = QListWidgetItem(("\n" if self.contents.count() else "") + name.upper(), self.contents)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(font(Type.CAPS))
        item.setForeground(color(Ink.MUTED))

    def _turn_page(self) -> None:
        item = self.contents.currentItem()
        if item is None or item.data(TOPIC_ID) is None:
            self.page.setPlainText(
                tr("No rule mentions “{query}”. Try fewer or shorter words.", query=self.search.text().strip())
            )
            return
        self.topic = self._topics[item.data(TOPIC_ID)]
        self.page.setAccessibleName(words(self.topic.title))
        self.page.setHtml(page_html(self.topic))
        self._highlight()

    def _highlight(self) -> None:
        marks = []
        for cursor in matches(self.page.document(), self.search.text()):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(self.palette().highlight())
            mark.format.setForeground(self.palette().highlightedText())
            marks.append(mark)
        self.page.setExtraSelections(marks)
        if marks:
            first = QTextCursor(marks[0].cursor)
            first.clearSelection()
            self.page.setTextCursor(first)


def show_reference(parent: QWidget, campaign: Campaign | None = None, action_id: str | None = None) -> ReferenceWindow:
    """Opens the window's one rules reference. As the window's child, it stays usable beside a wizard."""
    owner = parent.window()
    opened = owner.findChildren(ReferenceWindow, options=Qt.FindChildOption.FindDirectChildrenOnly)
    window = next((window for window in opened if window.isVisible()), None) or ReferenceWindow(owner)
    topic = topic_for(action_id, campaign) if action_id else None
    window.open_at(campaign, topic.id if topic else None)
    window.show()
    window.raise_()
    window.activateWindow()
    return window
