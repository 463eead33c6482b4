"""The command palette: every Move, Skill, character and menu item by a few letters of its name."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from msgspec import Struct
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QListWidget, QWidget

from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.core.language import LANGUAGES, tr, using_language, words
from wyrdbook.domain.core.messages import Text, dotted, fold
from wyrdbook.domain.core.offers import Offer
from wyrdbook.gui.games import UIS
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.window.workspace import Workspace

MOST_SHOWN = 60


class Command(Struct, frozen=True):
    text: Text
    run: Callable[[], object]

    def matches(self, wanted: list[str]) -> bool:
        names = ""
        for language in LANGUAGES:
            with using_language(language):
                names += fold(words(self.text)) + " "
        return all(word in names for word in wanted)


def commands(workspace: Workspace, actions: list[tuple[Text, QAction]]) -> Iterator[Command]:
    """Lists the commands: the other characters, the shown character's Moves, the menus, and the others' Moves."""
    controller = workspace.controller
    party = sorted(controller.campaign.party, key=lambda character: character.id != workspace.who)

    def make(who: int, offer: Offer) -> None:
        workspace.show_character(who)
        controller.begin(offer.intent)

    def moves(among: slice) -> Iterator[Command]:
        for one in party[among]:
            for offer in (
                *pending_moves(controller.campaign, one.id),
                *(UIS[one.game].sheet_class().moves(controller, one) if one.alive else ()),
            ):
                yield Command(dotted(offer.label, one.name), partial(make, one.id, offer))

    yield from (Command(one.name, partial(workspace.show_character, one.id)) for one in party[1:])
    yield from moves(slice(1))
    yield from (Command(text, action.trigger) for text, action in actions if action.isVisible())
    yield from moves(slice(1, None))


class Palette(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, actions: list[tuple[Text, QAction]]) -> None:
        super().__init__(parent, tr("Go to"), width=36, height=30)
        self.heading.hide()
        self._commands = partial(commands, workspace, actions)
        self._shown: list[Command] = []
        self.query = line_edit(tr("Go to"), placeholder=tr("A Move, a Skill, a character…"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Matches"))
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.addWidget(self.query)
        self.body.addWidget(self.list, 1)
        self.add_button(tr("Cancel"), self.reject)
        self._go = self.add_button(tr("Go"), self._run, primary=True)
        self.query.installEventFilter(self)
        self.query.textChanged.connect(self._filter)
        self.list.itemClicked.connect(self._run)
        self._filter("")
        self.query.setFocus()

    def _filter(self, query: str) -> None:
        wanted = fold(query).split()
        found = list(islice((command for command in self._commands() if command.matches(wanted)), MOST_SHOWN))
        self._shown = sorted(found, key=lambda command: not fold(words(command.text)).startswith(" ".join(wanted[:1])))
        self.list.clear()
        self.list.addItems([words(command.text) for command in self._shown])
        self.list.setCurrentRow(0)
        self._go.setEnabled(bool(self._shown))

    def _run(self) -> None:
        if self._shown:
            self.accept()
            self._shown[self.list.currentRow()].run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down move through the matches while the typing goes on."""
        pressed = event.key() if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress else None
        step = (pressed == Qt.Key.Key_Down) - (pressed == Qt.Key.Key_Up)
        if step and self._shown:
            self.list.setCurrentRow((self.list.currentRow() + step) % len(self._shown))
            announce(self.query, self.list.currentItem().text())
        return bool(step)
