"""The players' screen. It reads only the players' view of the campaign, follows the open wizard, and never scrolls."""

from contextlib import suppress

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.exhibits import Exhibit, ExhibitKind
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.open_moves.live_move import live_move
from wyrdbook.domain.reference.topics import topics
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.players_screen.board import Board
from wyrdbook.gui.players_screen.fitted_text import LEAST_PIXELS
from wyrdbook.gui.players_screen.page_slide import page_slide
from wyrdbook.gui.players_screen.roster import Roster
from wyrdbook.gui.players_screen.slides import Slide, entry_slide, live_slide, recap_slide, rule_slide, sheet_slide
from wyrdbook.gui.theme import Ink, em
from wyrdbook.gui.widgets.layouts import row
from wyrdbook.gui.widgets.surfaces import tint

GEOMETRY = "table_view"
"""The key of the window's place in the settings."""


class PlayersScreen(QWidget):
    def __init__(self, parent: QWidget, controller: CampaignController, settings: Settings) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Players' screen (double-click for full screen)"))
        self.setObjectName("players_screen")
        tint(self, Ink.PANEL)
        self._controller, self._settings = controller, settings
        self._play: Slide | None = None
        self._recap: tuple[object, Slide] = None, Slide()
        self.roster, self.board = Roster(), Board()
        halves = row(self.roster, self.board, spacing=1.3, margin=1.5, on=self)
        halves.setStretch(0, 3)
        halves.setStretch(1, 5)
        self.resize(self.screen().availableSize().boundedTo(parent.size()))
        self.restoreGeometry(settings.geometry.get(GEOMETRY, b""))
        # One click sends several of these signals, and the main window is painted first.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        of_play = controller.journal_changed, controller.wizard_changed
        for signal in (*of_play, controller.pages_changed, controller.players_screen_changed):
            signal.connect(self._refresh_soon)

    def _refresh_soon(self) -> None:
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scales the type to this screen, whatever the main window's text size."""
        pixels = max(min(self.width() / 16, self.height() / 9) / 2.9, LEAST_PIXELS)
        scale = round(pixels / em(1), 1)
        self.board.set_full_scale(scale)
        self.roster.set_full_scale(round(scale * 0.82, 2))
        self._refresh()

    def _refresh(self) -> None:
        view = self._controller.view(Audience.EVERYONE)
        self.roster.show_view(view)
        with suppress(FileProblem):
            self.board.set(*self._slide(view))

    def _slide(self, view: CampaignView) -> Slide:
        """Chooses what is newest: what the GM has put on the screen stays until play has something new to show."""
        controller, before = self._controller, self._play
        if (wizard := controller.wizard_state) and (move := live_move(wizard.run, wizard.values)):
            self._play = live_slide(move)
        else:
            self._play = entry_slide(entry) if (entry := view.latest_moment()) else Slide()
        if controller.exhibit and before not in (None, self._play):
            controller.show_players(None)
        return (controller.exhibit and self._exhibited(view, controller.exhibit)) or self._play

    def _exhibited(self, view: CampaignView, exhibit: Exhibit) -> Slide | None:
        campaign = view.campaign
        if exhibit.kind is ExhibitKind.SHEET:
            return next((sheet_slide(campaign, one) for one in campaign.cast if one.id == exhibit.key), None)
        if exhibit.kind is ExhibitKind.RECAP:
            return self._recap_slide(view, int(exhibit.key))
        if exhibit.kind is ExhibitKind.PAGE:
            shown = self._controller.pages.notebook.seen_by(Audience.EVERYONE).pages
            return next((page_slide(page) for page in shown if page.id == exhibit.key), None)
        return next((rule_slide(topic) for topic in topics(campaign) if topic.id == exhibit.key), None)

    def _recap_slide(self, view: CampaignView, session: int) -> Slide:
        """Tells the session again only after a step or a change of the pages, and not at each key typed in a wizard."""
        source = session, self._controller.campaign, self._controller.file.notebook
        if source != self._recap[0]:
            self._recap = source, recap_slide(view.recap(session), session)
        return self._recap[1]

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # macOS keeps F11 for itself, and has a key of its own for this.
        is_switch = event.key() == Qt.Key.Key_F11 or event.matches(QKeySequence.StandardKey.FullScreen)
        if is_switch or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()
        elif event.key() == Qt.Key.Key_Escape:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.geometry[GEOMETRY] = bytes(self.saveGeometry().data())
        self._controller.show_players(None)
