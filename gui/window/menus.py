"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.language import LANGUAGES, current_language, tr, words
from wyrdbook.domain.core.messages import Text, from_system_text, msg
from wyrdbook.domain.shared.foes import add_foes
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.journal import note
from wyrdbook.domain.shared.options import set_option, use_gm_tools
from wyrdbook.domain.shared.party import rename_campaign
from wyrdbook.domain.shared.scenes import end_scene
from wyrdbook.domain.shared.sessions import end_session, start_session
from wyrdbook.domain.storage.settings import TEXT_SIZES
from wyrdbook.gui.game_ui import SideTab
from wyrdbook.gui.games import NEXT_TURN_KEY, UIS
from wyrdbook.gui.panels.side import JOURNAL, side_tabs
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.prose import without_mnemonic
from wyrdbook.gui.widgets.surfaces import tint
from wyrdbook.gui.window.app_window import AppWindow
from wyrdbook.gui.window.commands import WindowCommands
from wyrdbook.gui.window.header import dice_box, living
from wyrdbook.gui.window.main_panes import MAIN_PANES, SHEET
from wyrdbook.gui.window.workspace import PARTY, SIDE, Workspace

Key = QKeySequence.StandardKey
_SESSION_MOVES: tuple[Action[...], ...] = (end_scene, end_session, start_session)


class Menus(QMenuBar):
    def __init__(self, window: AppWindow) -> None:
        super().__init__()
        tint(self, Ink.PANEL)
        self._window, self._commands = window, WindowCommands(window)
        self.commands: list[tuple[Text, QAction]] = []
        """What the command palette offers."""
        self._of_game: list[tuple[str, QAction]] = []
        self._of_sheet: list[QAction] = []
        self._of_gm: list[QAction] = []
        self._of_tab: list[tuple[SideTab, QAction]] = []
        self._file_menu(self.addMenu(tr("&File")))
        self._edit_menu(self.addMenu(tr("&Edit")), window.workspace)
        if window.workspace:
            self._play_menu(self.addMenu(tr("&Play")), window.workspace)
        self._view_menu(self.addMenu(tr("&View")), window.workspace)
        menu = self.addMenu(tr("&Help"))
        self._add(menu, msg("Manual"), self._commands.manual, "Shift+F1")
        self._add(menu, msg("Rules reference"), self._commands.reference, "F1")
        self._add(menu, msg("About Wyrdbook"), self._commands.about).setMenuRole(QAction.MenuRole.AboutRole)
        if window.controller:
            window.controller.changed.connect(self._show_what_is_used)
            self._show_what_is_used()

    def _show_what_is_used(self) -> None:
        """Hides the entries of a game that the campaign doesn't use, and the GM's in a campaign of one character."""
        if not (controller := self._window.controller):
            return
        campaign = controller.campaign
        for game, action in self._of_game:
            action.setVisible(campaign.shows(game))
        for tab, action in self._of_tab:
            action.setVisible(bool(tab.wanted(campaign)) or (tab.for_every_game and not campaign.solo))
        for action in self._of_gm:
            action.setVisible(not campaign.solo)
        self._to_the_gm.setVisible(campaign.solo)
        for action in self._of_sheet:
            action.setEnabled(bool(campaign.cast))
        # Hiding is a preference of the whole app, so it must be possible to turn it off in any campaign.
        self._secrets.setVisible(not campaign.solo or not controller.secrets_shown)
        self._secrets.setChecked(controller.secrets_shown)
        self._gm_tools.setVisible(campaign.solo or len(campaign.characters) <= 1)
        self._gm_tools.setChecked(not campaign.solo)

    def _add(self, menu: QMenu, text: Text, run: Callable[[], object], *keys: str | Key) -> QAction:
        action = menu.addAction(words(text), lambda: run())
        action.setMenuRole(QAction.MenuRole.NoRole)
        bindings = (QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys)
        action.setShortcuts(list({key.toString(): key for group in bindings for key in group}.values()))
        self.commands.append((text, action))
        return action

    def _file_menu(self, menu: QMenu) -> None:
        window, commands = self._window, self._commands
        for game in GAMES.values():
            alone = msg("New character in a new file: {game}", game=game.name)
            self._add(menu, alone, partial(commands.new_character, game.id))
        self._add(menu, msg("New campaign…"), commands.new_campaign, Key.New)
        self._add(menu, msg("Open…"), commands.browse, Key.Open)
        recent = menu.addMenu(tr("Recent campaigns"))
        recent.setEnabled(bool(window.settings.recent))
        for path in map(Path, window.settings.recent):
            recent.addAction(without_mnemonic(from_system_text(path.stem)), partial(window.open_campaign, path))
        for game in (game for game in GAMES.values() if game.has_sample):
            sample = self._add(menu, msg("Play the sample: {game}", game=game.name), partial(commands.sample, game.id))
            self._of_game.append((game.id, sample))
        menu.addSeparator()
        self._add(menu, msg("Import…"), commands.choose_import, "Ctrl+I")
        if window.controller:
            self._to_the_gm = self._add(menu, msg("Send to the GM…"), commands.send_sheet)
            self._of_gm.append(to_the_player := self._add(menu, msg("Send to the player…"), commands.send_sheet))
            take_back = self._add(menu, msg("Take a sheet back…"), commands.take_sheet_back)
            self._of_sheet = [self._to_the_gm, to_the_player, take_back]
            self._add(menu, msg("Export the campaign as JSON…"), commands.export_campaign)
            self._of_gm.append(self._add(menu, msg("Export the Notebook as Markdown…"), commands.export_notebook))
            self._add(menu, msg("Print or export PDF…"), commands.print, Key.Print)
            menu.addSeparator()
            self._add(menu, msg("Save a Copy…"), commands.save_a_copy, "Ctrl+Shift+S")
            self._add(menu, msg("Restore from a backup…"), commands.restore)
            self._add(menu, msg("Drafts…"), window.show_drafts)
            self._add(menu, msg("Close the campaign and go to the welcome page"), window.close_campaign, "Ctrl+W")
        menu.addSeparator()
        self._add(menu, msg("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit_menu(self, menu: QMenu, workspace: Workspace | None) -> None:
        commands = self._commands
        if workspace:
            controller = workspace.controller
            self._add(menu, msg("Undo"), controller.undo, Key.Undo)
            self._add(menu, msg("Redo"), controller.redo, "Ctrl+Shift+Z", "Ctrl+Y")
            menu.addSeparator()
            for game in GAMES.values():
                self._add(menu, msg("New character: {game}", game=game.name), partial(controller.begin, game.create))
            self._add(menu, msg("Edit the sheet"), partial(self._edit_sheet, workspace), "Ctrl+E")
            for key, tool in ((key, tool) for key, ui in UIS.items() for tool in ui.tools):
                action = self._add(menu, tool.title, partial(tool.open, self._window, controller))
                self._of_game += [] if tool.for_every_game else [(key, action)]
            self._add(menu, msg("Rename the campaign…"), partial(controller.begin, rename_campaign()))
            self._add(menu, set_option.title, partial(controller.begin, set_option()))
            menu.addSeparator()
            self._add(menu, msg("Search the journal"), partial(self._search, workspace), Key.Find)
        self._add(menu, msg("Import from the clipboard"), commands.paste, "Ctrl+V")
        menu.addSeparator()
        self._add(menu, msg("Preferences"), commands.preferences, "Ctrl+,").setMenuRole(
            QAction.MenuRole.PreferencesRole
        )

    def _play_menu(self, menu: QMenu, workspace: Workspace) -> None:
        controller, commands = workspace.controller, self._commands
        self._add(menu, msg("Go to…"), commands.palette, "Ctrl+K")
        self._add(menu, msg("Dice"), lambda: controller.begin(dice_box(controller, workspace.who).intent), "Ctrl+D")
        self._add(
            menu, harm.title, lambda: controller.begin(harm(living(controller, workspace.who) or None)), "Ctrl+Shift+D"
        )
        self._add(menu, msg("Write a note"), partial(controller.begin, note()), "Ctrl+J")
        self._of_gm.append(self._add(menu, msg("Add foes"), partial(controller.begin, add_foes())))
        for game, group in (*((game, ui.play_menu) for game, ui in UIS.items()), ("", _SESSION_MOVES)):
            menu.addSeparator()
            for move in group:
                keys = [NEXT_TURN_KEY] if game and move is UIS[game].next_turn else []
                action = self._add(menu, move.title, partial(controller.begin, move()), *keys)
                self._of_game += [(game, action)] if game else []
        self._add(menu, msg("Recap"), commands.recap)

    def _view_menu(self, menu: QMenu, workspace: Workspace | None) -> None:
        window = self._window
        if workspace:
            for pane in MAIN_PANES:
                self._of_gm.append(self._add(menu, pane.title, partial(workspace.show_pane, pane.key), pane.shortcut))
            self._of_gm.append(self._add(menu, msg("Character sheet"), partial(workspace.show_pane, SHEET), "F4"))
            menu.addSeparator()
            for panel, text, key in ((PARTY, msg("Party"), "F7"), (SIDE, msg("Side panel"), "F8")):
                action = self._add(menu, text, partial(self._toggle_fold, workspace, panel), key)
                action.setCheckable(True)
                menu.aboutToShow.connect(partial(self._show_fold, action, panel))
            for tab in side_tabs().values():
                self._of_tab.append((tab, self._add(menu, tab.title, partial(workspace.open_tab, tab.key))))
            menu.addSeparator()
            self._gm_tools = self._add(menu, msg("Use the GM's tools"), partial(self._toggle_gm_tools, workspace))
            self._gm_tools.setCheckable(True)
            self._secrets = self._add(
                menu, msg("Show the GM's material"), partial(self._toggle_secrets, workspace), "F9"
            )
            self._secrets.setCheckable(True)
            menu.aboutToShow.connect(self._show_what_is_used)
            self._of_gm.append(self._add(menu, msg("Players' screen"), self._commands.players_screen, "Ctrl+T"))
            to_play = partial(workspace.controller.show_players, None)
            self._of_gm.append(self._add(menu, msg("Return the players' screen to play"), to_play))
            menu.addSeparator()
            self._add(menu, msg("Next character"), partial(workspace.turn, 1), "Ctrl+PgDown")
            self._add(menu, msg("Previous character"), partial(workspace.turn, -1), "Ctrl+PgUp")
            self._add(menu, msg("Next pane"), workspace.focus_next_pane, "F6")
            menu.addSeparator()
        self._add(menu, msg("Larger text"), partial(self._zoom, 1), "Ctrl++", "Ctrl+=")
        self._add(menu, msg("Smaller text"), partial(self._zoom, -1), "Ctrl+-")
        self._add(menu, msg("Usual text size"), partial(window.prefer, "text_size", 100), "Ctrl+0")
        menu.addSeparator()
        for code, name in LANGUAGES.items():
            action = self._add(menu, name, partial(window.prefer, "language", code))
            action.setCheckable(True)
            action.setChecked(code == current_language())

    def _toggle_secrets(self, workspace: Workspace) -> None:
        workspace.show_secrets(not workspace.controller.secrets_shown)

    def _toggle_gm_tools(self, workspace: Workspace) -> None:
        workspace.show_pane(SHEET)
        workspace.controller.begin(use_gm_tools(workspace.controller.campaign.solo))
        self._show_what_is_used()

    def _toggle_fold(self, workspace: Workspace, panel: str) -> None:
        workspace.fold(panel, panel not in self._window.settings.folded)

    def _show_fold(self, action: QAction, panel: str) -> None:
        action.setChecked(panel not in self._window.settings.folded)

    def _zoom(self, direction: int) -> None:
        size = self._window.settings.text_size
        beyond = [other for other in TEXT_SIZES[::direction] if (other - size) * direction > 0]
        if beyond:
            self._window.prefer("text_size", beyond[0])

    @staticmethod
    def _edit_sheet(workspace: Workspace) -> None:
        if character := workspace.controller.campaign.characters.get(workspace.who):
            workspace.controller.begin(game_of(character).edit(who=character.id))

    @staticmethod
    def _search(workspace: Workspace) -> None:
        workspace.open_tab(JOURNAL)
        workspace.side.journal.search.setFocus()
        workspace.side.journal.search.selectAll()
