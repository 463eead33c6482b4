"""What the menus open. Each dialog's module is imported when it is first wanted, to keep start-up short."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.exhibits import Exhibit, ExhibitKind
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.locations import SUFFIX, campaigns_folder
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.gui.window.app_window import AppWindow
from wyrdbook.gui.window.main_panes import NOTEBOOK

if TYPE_CHECKING:
    from wyrdbook.domain.storage.backups import Backup


class WindowCommands:
    def __init__(self, window: AppWindow) -> None:
        self._window = window

    @property
    def _controller(self) -> CampaignController:
        assert self._window.controller
        return self._window.controller

    def new_campaign(self) -> None:
        from wyrdbook.gui.window.campaigns import NewCampaign

        if self._window.may_leave():
            NewCampaign(self._window, self._window.settings, self._window.open_campaign).open()

    def browse(self) -> None:
        from wyrdbook.gui.window.campaigns import choose_campaign

        choose_campaign(self._window, self._window.open_campaign)

    def sample(self, *games: str) -> None:
        """Opens a new copy of a game's sample with its things to try, or one that mixes all games if none is named."""
        from wyrdbook.domain.sample import SAMPLES, create_sample
        from wyrdbook.gui.window.campaigns import unused_path

        if not self._window.may_leave():
            return
        title, settings = words(SAMPLES[next(iter(games or SAMPLES))].title), self._window.settings
        try:
            path = create_sample(unused_path(campaigns_folder(), title), *games).path
        except FileProblem as problem:
            self.message(tr("Play the sample"), problem.reason)
            return
        if len(games) == 1:
            still_recent = (other for other in settings.samples_with_tips if other in settings.recent)
            settings.samples_with_tips = [*still_recent, str(path)]
        self._window.open_campaign(path)

    def new_character(self, game: str) -> None:
        """Begins making a character who gets a campaign of their own."""
        from wyrdbook.gui.window.unnamed import UnnamedCampaign

        if self._window.may_leave():
            try:
                UnnamedCampaign.begin(self._window, GAMES[game].create)
            except FileProblem as problem:
                self.message(tr("New character"), problem.reason)

    def message(self, title: Text, text: Text) -> None:
        from wyrdbook.gui.widgets.dialog import show_message

        show_message(self._window, title, text)

    def save_a_copy(self) -> None:
        from wyrdbook.gui.safety.copy import save_a_copy

        controller = self._controller
        controller.about_to_act.emit()
        save_a_copy(self._window, controller.file, self._window.play_on_in, controller.unsaved_typing)

    def open_backup(self, backup: "Backup") -> None:
        from wyrdbook.gui.safety.restore import restore_as_new, restorer_of

        path = self._controller.file.path
        restore_as_new(self._window, path, restorer_of(backup, path), self._window.open_campaign)

    def restore(self) -> None:
        from wyrdbook.gui.safety.restore import show_restore

        controller = self._controller
        show_restore(self._window, controller.file.path, self._window.open_campaign, secrets=controller.secrets_shown)

    def cannot_open(self, path: Path, problem: FileProblem) -> None:
        from wyrdbook.gui.safety.problems import show_open_problem

        show_open_problem(self._window, path, problem, self._window.open_campaign)

    def cannot_save(self, problem: FileProblem) -> None:
        from wyrdbook.gui.safety.problems import show_write_problem

        reopen = partial(self._window.open_campaign, self._controller.file.path)
        kept = self._controller.rescue.backup is not None
        show_write_problem(self._window, problem, reopen, self.save_a_copy, kept=kept)

    def back_up(self) -> None:
        from wyrdbook.domain.storage.restoring import back_up
        from wyrdbook.gui.widgets.background import in_background

        in_background(
            self._window, tr("Backing up"), partial(back_up, self._controller.file), lambda _: None, self.cannot_save
        )

    def back_up_now_and_then(self) -> None:
        """Back up a campaign that has been open for long, in case the app is never closed properly."""
        from wyrdbook.domain.storage.restoring import BACKUP_INTERVAL_SECONDS, back_up_changes
        from wyrdbook.gui.widgets.background import in_background

        def failed(problem: FileProblem) -> None:
            if self._window.workspace:
                self._window.workspace.notice.tell(problem.reason)

        if controller := self._window.controller:
            work = partial(back_up_changes, controller.file, unless_within=BACKUP_INTERVAL_SECONDS)
            in_background(self._window, tr("Backing up"), lambda _: work(), lambda _: None, failed, quiet=True)

    def choose_import(self) -> None:
        from wyrdbook.gui.exchange.importing import choose_and_import

        choose_and_import(self._window, self._window.controller, self._window.open_campaign)

    def send_sheet(self) -> None:
        from wyrdbook.gui.exchange.exporting import export_character

        if self._window.workspace and self._window.workspace.who:
            export_character(self._window, self._controller, self._window.workspace.who, to_send=True)

    def take_sheet_back(self) -> None:
        from wyrdbook.gui.exchange.importing import take_sheet_back

        assert self._window.workspace
        take_sheet_back(self._window, self._controller, self._window.workspace.who)

    def take_file(self, path: Path) -> None:
        """Do what suits a file that was dropped or pasted."""
        from wyrdbook.gui.exchange.importing import import_path
        from wyrdbook.gui.portraits import FORMATS
        from wyrdbook.gui.sheets.portrait import use_portrait

        window, suffix = self._window, path.suffix.lower()
        if suffix == SUFFIX:
            window.open_campaign(path)
        elif suffix[1:] in FORMATS and window.workspace and window.workspace.who:
            use_portrait(window, self._controller, window.workspace.who, path)
        else:
            import_path(window, window.controller, path, window.open_campaign)

    def take(self, data: QMimeData) -> None:
        from wyrdbook.gui.exchange.importing import import_text

        if files := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            for path in files:
                self.take_file(path)
        else:
            import_text(self._window, self._window.controller, data.text(), self._window.open_campaign)

    def paste(self) -> None:
        """Imports the clipboard, unless it holds words that have merely missed their text field."""
        data, workspace = QApplication.clipboard().mimeData() or QMimeData(), self._window.workspace
        text, wizard_state = data.text().strip(), self._window.controller and self._window.controller.wizard_state
        is_words = text and not text.startswith(("{", "[")) and not any(url.isLocalFile() for url in data.urls())
        if not is_words or ("\n" in text and not (wizard_state and wizard_state.run.draft.fills_main_pane)):
            self.take(data)
        elif workspace:
            workspace.notice.tell(tr("To paste text, click a text field first."))

    def open_page(self, name: str) -> None:
        """Follows a link to a page or a person of the Notebook."""
        from wyrdbook.gui.notebook.pane import NotebookPane

        if workspace := self._window.workspace:
            workspace.show_pane(NOTEBOOK)
            assert isinstance(workspace.pane, NotebookPane)
            workspace.pane.follow_link(name)

    def export_notebook(self) -> None:
        from wyrdbook.gui.notebook.exporting import export_notebook

        export_notebook(self._window, self._controller)

    def export_campaign(self) -> None:
        from wyrdbook.gui.exchange.exporting import export_campaign

        export_campaign(self._window, self._controller)

    def print(self) -> None:
        from wyrdbook.gui.printing.dialog import show_print

        assert self._window.workspace
        show_print(self._window, self._controller, who=self._window.workspace.who, settings=self._window.settings)

    def print_ritual(self, index: int) -> None:
        from wyrdbook.gui.printing.dialog import show_print
        from wyrdbook.gui.printing.request import Kind

        show_print(self._window, self._controller, kind=Kind.RITUAL, ritual=index, settings=self._window.settings)

    def recap(self, session: int | None = None) -> None:
        from wyrdbook.gui.window.recap import show_recap

        show_recap(self._window, self._controller, session or self._controller.campaign.session, self._window.settings)

    def reference(self, action_id: str | None = None) -> None:
        from wyrdbook.gui.help.reference import show_reference

        window = self._window

        def campaign() -> Campaign | None:
            return window.controller.campaign if window.controller else None

        def show_players(topic_id: str) -> None:
            if window.controller:
                window.controller.show_players(Exhibit(ExhibitKind.MOVE, topic_id))

        reference = show_reference(window, campaign(), action_id)
        reference.current_campaign = campaign
        reference.offer_to_show(show_players if window.controller and not window.controller.campaign.solo else None)

    def palette(self) -> None:
        from wyrdbook.gui.window.palette import Palette

        assert self._window.workspace
        Palette(self._window, self._window.workspace, self._window.menu_commands).open()

    def players_screen(self) -> None:
        from wyrdbook.gui.players_screen.window import PlayersScreen

        view = self._window.players_screen or PlayersScreen(self._window, self._controller, self._window.settings)
        view.show()
        view.raise_()

    def manual(self) -> None:
        from wyrdbook.gui.help.manual import show_manual

        show_manual(self._window)

    def open_screen_for_exhibit(self) -> None:
        if self._controller.exhibit and not self._window.players_screen:
            self.players_screen()

    def preferences(self) -> None:
        from wyrdbook.gui.window.preferences import Preferences

        Preferences(self._window).open()

    def about(self) -> None:
        from wyrdbook.gui.window.about import About

        About(self._window).open()
