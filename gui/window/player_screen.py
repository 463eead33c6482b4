"""The table view, for a second screen: the party, open rituals and the latest roll. Nothing of the GM's is on it."""

from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.games import open_checklists, summary_of
from wyrdbook.gui.panels.entry_card import EntryText
from wyrdbook.gui.panels.party import CharacterCard
from wyrdbook.gui.panels.tracker import fight_round, turns
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, discard, row
from wyrdbook.gui.widgets.prose import Label, small, span
from wyrdbook.gui.widgets.surfaces import Card, Scroller
from wyrdbook.gui.window.header import session_name

GEOMETRY = "table_view"
LEAST_PIXELS = 13


class PlayerScreen(QWidget):
    def __init__(self, parent: QWidget, controller: CampaignController, settings: Settings) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Table view (F11 for full screen)"))
        self.setObjectName(GEOMETRY)
        self._controller, self._settings = controller, settings
        self._scale = 0.0
        self._content: QWidget | None = None
        self._layout = column(on=self)
        self.resize(self.screen().availableSize().boundedTo(parent.size()))
        self.restoreGeometry(settings.geometry.get(GEOMETRY, b""))
        controller.journal_changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scales the type to this screen, whatever the main window's text size."""
        self._build(round(min(self.width() / 16, self.height() / 9) / 3.1 / em(1), 1))

    def _build(self, scale: float) -> None:
        self._scale = scale = max(scale, LEAST_PIXELS / em(1))
        self._title, self._roll, self._roll_card = Label(scale=scale), EntryText(scale * 1.1), Card(Ink.ACCENT)
        column(self._roll, margin=1, on=self._roll_card)
        self._cards = WidgetPool(FlowLayout(column_width=em(12.5 * scale), spacing=gap(1)), self._make_card)
        self._rituals = WidgetPool(column(spacing=0.3), lambda: Label(scale=scale))
        halves = row(
            column(self._cards.layout, STRETCH),
            column(self._roll_card, self._rituals.layout, STRETCH, spacing=1),
            spacing=1.5,
        )
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        if self._content:
            discard(self._content)
        self._page = column(self._title, halves, STRETCH, spacing=1, margin=1.5)
        self._content = Scroller(boxed(self._page), Ink.PANEL)
        self._layout.addWidget(self._content)
        self._content.show()
        self._refresh()

    def _make_card(self) -> CharacterCard:
        card = CharacterCard(self._scale, spelled_out=True)
        card.setEnabled(False)
        return card

    def _refresh(self) -> None:
        if self._content is None:
            return
        view, roll = self._controller.view(Audience.EVERYONE), None
        campaign = view.campaign
        self._title.set(span(campaign.title, Type.TITLE), small(session_name(campaign)))
        party = [one for one in campaign.party if one.present]
        for card, character in zip(self._cards.take(len(party)), party, strict=True):
            card.bind(character, summary_of(view, character))
        with suppress(FileProblem):
            roll = view.latest_roll()
        self._roll_card.setVisible(roll is not None)
        if roll:
            self._roll.set(replace(roll, note=""))
        lines = []
        if order := list(turns(campaign)):
            count, _ = fight_round(campaign)
            lines.append([span(tr("Round {number}", number=count) if count else tr("Initiative"), Type.NAME)])
            lines += (list(turn.spans) for turn in order)
        for checklist in open_checklists(campaign):
            lines.append([span(checklist.title, Type.NAME)])
            lines += ([span("●" if met else "○", ink=Ink.ACCENT), span(step)] for step, met in checklist.steps)
        for widget, spans in zip(self._rituals.take(len(lines)), lines, strict=True):
            widget.set(*spans)
        # Nobody can scroll this screen, so the content has to fit it.
        self._page.activate()
        if self._page.heightForWidth(self.width()) > self.height() and self._scale > LEAST_PIXELS / em(1):
            self._build(self._scale * 0.92)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()
        elif isinstance(self._content, Scroller):
            self._content.turn_page(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.geometry[GEOMETRY] = bytes(self.saveGeometry().data())
