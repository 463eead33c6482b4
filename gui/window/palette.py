"""The command palette: every Move, Skill, character and menu item by a few letters of its name.

A Move that can't be made now is listed too, with the reason.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice, tee

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from wyrdbook.domain.core.game import game_of, pending_moves
from wyrdbook.domain.core.language import LANGUAGES, tr, using_language, words
from wyrdbook.domain.core.messages import Text, dotted, fold, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.shared.scenes import end_scene
from wyrdbook.domain.shared.sessions import end_session, start_session
from wyrdbook.gui.games import UIS
from wyrdbook.gui.theme import Ink, color
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.move_button import why_not
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.window.workspace import Workspace

MOST_SHOWN = 60


class Command:
    def __init__(self, text: Text, run: Callable[[], object], why_closed: Callable[[], Text] = str) -> None:
        self.text, self.run, self._why_closed = text, run, why_closed

    @cached_property
    def closed(self) -> str:
        """Why it can't be done now. It is worked out only for the commands that come to be shown."""
        return words(self._why_closed())

    @cached_property
    def _names(self) -> str:
        names = ""
        for language in LANGUAGES:
            with using_language(language):
                names += fold(words(self.text)) + " "
        return names

    def matches(self, wanted: list[str]) -> bool:
        return all(word in self._names for word in wanted)


def commands(workspace: Workspace, actions: list[tuple[Text, QAction]]) -> Iterator[Command]:
    """Lists the commands: the other characters, the shown character's Moves, the menus, and the others' Moves."""
    controller = workspace.controller
    party = sorted(controller.on_show.cast, key=lambda character: character.id != workspace.who)

    def make(who: int, offer: Offer) -> None:
        workspace.show_character(who)
        controller.begin(offer.intent)

    def why_closed(offer: Offer) -> Text:
        return offer.closed or why_not(controller, offer.intent)

    def moves(among: slice) -> Iterator[Command]:
        for one in party[among]:
            due = list(pending_moves(controller.on_show, one.id))
            named = [(offer.label, offer.intent) for offer in due]
            usual = [*UIS[one.game].sheet_class().moves(controller, one)]
            if catch_up := game_of(one).catch_up:
                usual.append(Offer(msg("Catch up from paper…"), catch_up(who=one.id)))
            for offer in (*due, *(offer for offer in usual if (offer.label, offer.intent) not in named)):
                yield Command(dotted(offer.label, one.name), partial(make, one.id, offer), partial(why_closed, offer))

    def menu_entries() -> Iterator[Command]:
        menu_moves = (end_scene, end_session, start_session, *(move for ui in UIS.values() for move in ui.play_menu))
        checks = {move.title: partial(why_not, controller, move()) for move in menu_moves}
        for text, action in actions:
            if action.isVisible() and action.isEnabled():
                yield Command(text, action.trigger, checks.get(text, str))
        for one in party[:1]:
            for offer in UIS[one.game].sheet_class().party_moves(controller, one.id):
                if offer.intent.action not in menu_moves:
                    yield Command(offer.label, partial(controller.begin, offer.intent), partial(why_closed, offer))

    yield from (Command(one.name, partial(workspace.turn_to, one.id)) for one in party[0 if workspace.pane else 1 :])
    yield from moves(slice(1))
    yield from menu_entries()
    yield from moves(slice(1, None))


class Palette(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, actions: list[tuple[Text, QAction]]) -> None:
        super().__init__(parent, tr("Go to"), width=36, height=30)
        self.heading.hide()
        self._commands = commands(workspace, actions)
        self._shown: list[Command] = []
        self.query = line_edit(tr("Go to"), placeholder=tr("A Move, a Skill, a character…"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Matches"))
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.addWidget(self.query)
        self.body.addWidget(self.list, 1)
        self.add_button(tr("Cancel"), self.reject)
        self._go = self.add_button(tr("Go"), self._run, primary=True)
        self.query.installEventFilter(self)
        self.query.textChanged.connect(self._filter)
        self.list.itemClicked.connect(self._run)
        self.list.currentRowChanged.connect(self._show_whether_open)
        self._filter("")
        self.query.setFocus()

    def _matching(self, wanted: list[str]) -> Iterator[Command]:
        """Finds the commands with all of these words. Those that were listed for an earlier query are used again."""
        self._commands, commands = tee(self._commands)
        return (command for command in commands if command.matches(wanted))

    def _filter(self, query: str) -> None:
        """Lists the matches. With nothing typed, it leaves out what can't be done now."""
        wanted = fold(query).split()
        found = islice((command for command in self._matching(wanted) if wanted or not command.closed), MOST_SHOWN)
        start = " ".join(wanted[:1])
        self._shown = sorted(found, key=lambda one: (not fold(words(one.text)).startswith(start), bool(one.closed)))
        self.list.clear()
        for command in self._shown:
            item = QListWidgetItem("\n".join(filter(None, (words(command.text), command.closed))), self.list)
            if command.closed:
                item.setForeground(color(Ink.MUTED))
        self.list.setCurrentRow(0)
        self._show_whether_open()

    def _show_whether_open(self) -> None:
        row = self.list.currentRow()
        self._go.setEnabled(0 <= row < len(self._shown) and not self._shown[row].closed)

    def _run(self) -> None:
        if not self._shown:
            return
        command = self._shown[self.list.currentRow()]
        if command.closed:
            announce(self.query, command.closed)
        else:
            self.accept()
            command.run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down move through the matches while the typing goes on."""
        pressed = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        step = (pressed == Qt.Key.Key_Down) - (pressed == Qt.Key.Key_Up)
        if step and self._shown:
            self.list.setCurrentRow((self.list.currentRow() + step) % len(self._shown))
            announce(self.query, self.list.currentItem().text())
        return bool(step)
