"""The main window: it opens and closes campaigns, and rebuilds what it shows when the preferences change."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import current_language, tr
from wyrdbook.domain.core.locations import is_unnamed
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.sessions import end_session, start_session
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.drafts.keeper import DraftKeeper
from wyrdbook.gui.drafts.offer import DraftOffer
from wyrdbook.gui.theme import apply_theme
from wyrdbook.gui.translators import use_language
from wyrdbook.gui.widgets.focus import FocusTracker, by_keyboard, follow_focus, update_tab_order
from wyrdbook.gui.widgets.keys import retry_as_latin
from wyrdbook.gui.widgets.layouts import discard
from wyrdbook.gui.window.app_window import AppWindow
from wyrdbook.gui.window.closing import CampaignCloser
from wyrdbook.gui.window.commands import WindowCommands
from wyrdbook.gui.window.menus import Menus
from wyrdbook.gui.window.parting_backups import PartingBackups
from wyrdbook.gui.window.workspace import Workspace

if TYPE_CHECKING:
    from wyrdbook.gui.window.unnamed import UnnamedCampaign

USUAL_SIZE = QSize(1360, 860)
FRAME = QSize(4, 40)
"""Room for the title bar, whose size is not known until the window is shown."""
GEOMETRY = "main"
_STALE_SECONDS = 6 * 3600
_LOOK_EVERY_MILLISECONDS = 15 * 60 * 1000


class MainWindow(AppWindow):
    def __init__(self, settings: Settings, *, language: str = "", generator: Random | None = None) -> None:
        """`language` stands in for the preferred one, until the user chooses. Call `start` next."""
        super().__init__()
        self.settings, self._language, self._generator = settings, language, generator
        self.controller: CampaignController | None = None
        self.workspace: Workspace | None = None
        self.commands = WindowCommands(self)
        self._closer: CampaignCloser | None = None
        self._backups = PartingBackups(self)
        self._drafts: DraftOffer | None = None
        self._unnamed: UnnamedCampaign | None = None
        self._focus_tracker = FocusTracker(self)
        self._asked_about: float | None = None
        idle = QTimer(self, interval=_LOOK_EVERY_MILLISECONDS, timerType=Qt.TimerType.VeryCoarseTimer)
        idle.timeout.connect(self._look_for_stale_session)
        idle.timeout.connect(self.commands.back_up_now_and_then)
        idle.start()
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 420)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() - FRAME))
        # Qt moves a window that would be off every screen back onto one.
        self.restoreGeometry(settings.geometry.get(GEOMETRY, b""))
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)
            application.applicationStateChanged.connect(self._release_file)

    def start(self, path: Path | None = None) -> None:
        """Open a campaign, or the one that was open last, or the welcome page."""
        self._apply_preferences()
        if path := path or (Path(self.settings.reopen) if self.settings.reopen else None):
            self.open_campaign(path)
        if self.controller is None:
            self._build()

    def open_campaign(self, path: Path) -> None:
        file = self._open_file(path)
        if file is None or not self._leave_campaign():
            return
        # Leaving may have saved a last step to this very file.
        with suppress(FileProblem):
            file.reload()
        self.controller = CampaignController(file, self._generator, self, self.settings)
        keeper = DraftKeeper(self.controller)
        self._closer = CampaignCloser(self, self.controller, keeper, self._backups)
        self._drafts = DraftOffer(self, self.controller, keeper)
        self.controller.failed.connect(self.commands.cannot_save)
        self.controller.page_wanted.connect(self.commands.open_page)
        self.controller.step_made.connect(self._step_made)
        self.controller.players_screen_changed.connect(self.commands.open_screen_for_exhibit)
        self.controller.changed.connect(self._show_title)
        if is_unnamed(file.path):
            from wyrdbook.gui.window.unnamed import UnnamedCampaign

            self._unnamed = UnnamedCampaign(self, self.controller)
        self._remember(file)
        self._build()
        self._ask_about_stale_session(self.controller)
        QTimer.singleShot(0, self.controller, self._show_opening_notices)
        QTimer.singleShot(0, self.controller, self._drafts.look)

    def play_on_in(self, path: Path) -> None:
        """Switches the open campaign to a copy of its file. Whatever is open in the window stays open."""
        file = self._open_file(path)
        if file is not None and self.controller:
            self.controller.play_on_in(file)
            self.controller.save_notes()
            self._remember(file)
            self._build()

    def _open_file(self, path: Path) -> CampaignFile | None:
        try:
            return CampaignFile.open(path.absolute())
        except FileProblem as problem:
            self.commands.cannot_open(path, problem)
            return None

    def _remember(self, file: CampaignFile) -> None:
        if is_unnamed(file.path) and not file.head:
            self.settings.reopen = str(file.path)
        else:
            self.settings.remember(file.path)
            self.settings.note_glimpse(file.path, file.campaign)
        self.settings.save()

    def _show_opening_notices(self) -> None:
        from wyrdbook.gui.safety.opening_notices import show_opening_notices

        if self.controller and self.workspace:
            show_opening_notices(
                self.workspace.notice, self.controller.file, self.commands.save_a_copy, self.commands.open_backup
            )

    def show_drafts(self) -> None:
        if self._drafts:
            self._drafts.open_list()

    def close_campaign(self) -> None:
        if self._leave_campaign():
            self.settings.reopen = ""
            self._build()
            # The user may be about to move the file, or to unplug its drive.
            self._backups.start()

    def may_leave(self) -> bool:
        """Whether the campaign may close. If something can't be kept, it says so and refuses, once."""
        return not (self._closer and self.workspace) or self._closer.allowed(self.workspace.notice)

    def _may_quit(self) -> bool:
        if not (self.may_leave() and self._backups.finish()):
            return False
        return not (self._closer and self.workspace) or self._closer.is_backed_up(self.workspace.notice)

    def _save_before_leaving(self, *, quitting: bool) -> None:
        if self._closer and self.workspace:
            self._closer.leave(quitting=quitting)
            self.settings.note_glimpse(self.workspace.controller.file.path, self.workspace.controller.campaign)
        if self._unnamed:
            self._unnamed.leave()
        if view := self.players_screen:
            view.close()

    def shut_down(self) -> None:
        """Saves what it can and quits without asking, for when the system stops the app."""
        self._save_before_leaving(quitting=True)
        self._save_settings()
        self._backups.finish()
        QApplication.exit()

    def _leave_campaign(self) -> bool:
        if not self.may_leave():
            return False
        self._save_before_leaving(quitting=False)
        if self.controller:
            self.controller.deleteLater()
        self.controller = self.workspace = self._closer = self._drafts = self._unnamed = None
        return True

    def _ask_about_stale_session(self, controller: CampaignController) -> None:
        played = controller.file.last_played
        if self.workspace and controller.campaign.in_session and played and time.time() - played >= _STALE_SECONDS:
            self._asked_about = played
            question = tr(
                "Session {number} has been idle for hours. End it and start the next?",
                number=controller.campaign.session,
            )
            self.workspace.notice.tell(
                question,
                tr("End it and start the next"),
                partial(controller.begin, end_session(), start_session()),
                calm=True,
            )

    def _look_for_stale_session(self) -> None:
        """Offers to end a session that has been idle for hours: once for each pause, and never over a wizard."""
        if (
            self.controller
            and not self.controller.wizard_state
            and self.controller.file.last_played != self._asked_about
        ):
            self._ask_about_stale_session(self.controller)

    def _step_made(self, step: Step) -> None:
        if traits_of(step.action).backs_up:
            self.commands.back_up()
        if step.action == end_session.id:
            self.commands.recap(step.session)
        elif step.action == start_session.id and self.workspace:
            from wyrdbook.gui.window.previously import show_previously

            show_previously(self.workspace, self.commands.recap)

    def prefer(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.settings.save()
        if setting == "language":
            self._language = ""
        self._restyle()

    def _apply_preferences(self) -> None:
        use_language(self._language or self.settings.language)
        apply_theme(self.settings.theme, self.settings.text_size)

    def _restyle(self) -> None:
        told = self.workspace.notice if self.workspace and self.workspace.notice.isVisible() else None
        language = current_language()
        self._apply_preferences()
        self._build()
        if self.controller and self.workspace:
            if told and current_language() == language:
                self.workspace.notice.repeat(told)
            elif told:
                self._ask_about_stale_session(self.controller)
                self._show_opening_notices()
            self.controller.save_notes()
        if self.controller and (view := self.players_screen):
            exhibit = self.controller.exhibit
            view.close()
            self.commands.players_screen()
            self.controller.show_players(exhibit)

    def _build(self) -> None:
        """Builds all the widgets anew. That is safe at any time, as the state lives in the domain, a wizard's too."""
        old = self.takeCentralWidget()
        if old:
            old.setParent(self)
            discard(old)
        if self.controller:
            before = self.workspace
            self.workspace = workspace = Workspace(self.controller, self.settings, before.who if before else NOBODY)
            if before:
                workspace.side.open_tab(before.side.current)
                workspace.show_pane(before.shown)
            workspace.players_screen_wanted.connect(self.commands.players_screen)
            workspace.rules_wanted.connect(self.commands.reference)
            workspace.stack.take_back_wanted.connect(self.commands.take_sheet_back)
            workspace.header.print_wanted.connect(self.commands.print)
            workspace.side.ritual_print_wanted.connect(self.commands.print_ritual)
            workspace.side.journal.recap_wanted.connect(self.commands.recap)
            self.setCentralWidget(workspace)
            if self._drafts:
                self._drafts.show()
            self._show_tips(workspace)
            workspace.take_focus()
        else:
            self.setCentralWidget(self._welcome())
        self.menus = Menus(self)
        self.menu_commands = self.menus.commands
        self.setMenuBar(self.menus)
        self._show_title()

    def _show_tips(self, workspace: Workspace) -> None:
        """Shows a sample's things to try, until they are dismissed."""
        path, settings = str(workspace.controller.file.path), self.settings

        def dismiss() -> None:
            settings.samples_with_tips = [other for other in settings.samples_with_tips if other != path]
            settings.save()
            workspace.show_strip(None, "tips")

        if path in settings.samples_with_tips:
            from wyrdbook.gui.window.tips import SampleTips

            workspace.show_strip(tips := SampleTips(workspace), "tips")
            tips.dismissed.connect(dismiss)

    def _welcome(self) -> QWidget:
        from wyrdbook.gui.window.welcome import Welcome

        welcome = Welcome(self.settings)
        welcome.sample_wanted.connect(self.commands.sample)
        welcome.character_wanted.connect(self.commands.new_character)
        welcome.manual_wanted.connect(self.commands.manual)
        welcome.new_wanted.connect(self.commands.new_campaign)
        welcome.browse_wanted.connect(self.commands.browse)
        welcome.open_wanted.connect(self.open_campaign)
        welcome.language_wanted.connect(partial(self.prefer, "language"))
        return welcome

    def _show_title(self) -> None:
        title = self.controller.title if self.controller else ""
        # Qt reads [*] as the place for its mark of unsaved changes.
        self.setWindowTitle(f"{title.replace('[*]', '[*][*]')} — Wyrdbook" if title else "Wyrdbook")

    def focusNextPrevChild(self, forward: bool) -> bool:
        focused = self.focusWidget()
        # Qt also comes here when a click disables or hides the control that has the focus.
        if not focused or (focused.isEnabled() and focused.isVisible()) or by_keyboard(self):
            update_tab_order(self.centralWidget() or self)
        return super().focusNextPrevChild(forward)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        follow_focus(old, new)

    def _release_file(self) -> None:
        """Lets the file's drive be ejected while the user is in another program."""
        if self.controller:
            self.controller.file.connection.release()

    def showEvent(self, event: QShowEvent) -> None:
        self._focus_tracker.watch()
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and self.controller:
            self.controller.look_for_changes()
            self._look_for_stale_session()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not ((self.workspace and self.workspace.take_key(event)) or retry_as_latin(self, event)):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.commands.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_quit():
            self._save_before_leaving(quitting=True)
            self._save_settings()
        else:
            event.ignore()

    def _save_settings(self) -> None:
        self.settings.geometry[GEOMETRY] = bytes(self.saveGeometry().data())
        self.settings.save()
