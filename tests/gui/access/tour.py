"""Opens every screen on a 1280×720 display, inspects it, and prints what it found as JSON.

    python -m tests.gui.access.tour ru 200 --theme dark --legs dialogs --pictures FOLDER

It needs a process of its own, as Qt's offscreen platform takes the size of its screen only at the start.
"""

import json
import os
import re
import time
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from tests.gui.access import inspection
from tests.gui.access.wizard_pages import wizard_pages
from tests.gui.campaigns import ASH, BO, RAT, VERA, do, played
from tests.gui.player import Player, settle
from tests.gui.printing import parties
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.domain.core.roll_table import PHENOMENA, Row
from wyrdbook.domain.d100.fights.terms import State
from wyrdbook.domain.d100.party import Affliction, Reminder
from wyrdbook.domain.drafts.work import Words, Work
from wyrdbook.domain.dungeon_world.extra_moves.make_camp import pitch_camp
from wyrdbook.domain.dungeon_world.hero import Relationship
from wyrdbook.domain.shared.journal import note
from wyrdbook.domain.shared.sessions import end_session
from wyrdbook.domain.storage import problems, restoring
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.taking_back.action import take_back, take_back_to_redo
from wyrdbook.gui.d100.row_effects_dialog import RowEffectsDialog
from wyrdbook.gui.d100.table_editor import edit_table
from wyrdbook.gui.dungeon_world.move_editor.editor import edit_move
from wyrdbook.gui.exchange.importing import import_path, import_text
from wyrdbook.gui.games import UIS
from wyrdbook.gui.notebook.exporting import export_notebook
from wyrdbook.gui.notebook.title_dialog import TitleDialog
from wyrdbook.gui.panels.side import JOURNAL, side_tabs
from wyrdbook.gui.printing.request import Kind
from wyrdbook.gui.safety.crash_report import CrashDialog
from wyrdbook.gui.widgets.background import finish_jobs, in_background
from wyrdbook.gui.window.main_panes import NOTEBOOK, SCENE, SHEET
from wyrdbook.gui.window.previously import show_previously

ROOT = Path(__file__).parents[3]
WINDOW = (1280, 680)
"""What a title bar leaves of the screen."""
NAMES = {"en": ("Ash", "Bo", "Vera"), "ru": ("Эш", "Бо", "Вера")}


class Tour:
    """Each leg is a generator that yields a screen's name once the screen is on show."""

    def __init__(self, language, folder, **preferences):
        self.language, self.folder = language, folder
        self.player = Player(language, size=WINDOW, **preferences)
        self.window, self.commands = self.player.window, self.player.window.commands
        self._pages = set()

    def open(self, name, campaign, steps=()):
        path = self.folder / f"{name}.wyrd"
        CampaignFile.create_from(path, campaign, list(steps), {})
        self.window.open_campaign(path)

    def windows(self):
        yield "welcome"
        self.open("1", Campaign())
        yield "empty campaign"
        self.window.close_campaign()
        yield "welcome with a recent campaign"
        self.commands.sample("d100")
        yield "a sample's things to try"
        self.commands.sample()
        yield from self._campaign("sample")
        yield from self._notebook()
        self.open("2", parties.overfull(self.language))
        yield from self._campaign("overfull")

    def _campaign(self, name):
        workspace, party = self.window.workspace, self.player.campaign.party
        for game, who in {character.game: character.id for character in reversed(party)}.items():
            workspace.show_character(who)
            yield f"{name}: {game} sheet"
            self.player.controller.begin(note())
            yield f"{name}: {game} sheet beside a wizard"
            self.player.controller.cancel()
        for tab in side_tabs():
            workspace.open_tab(tab)
            yield f"{name}: {tab} tab"
        workspace.open_tab(JOURNAL)
        workspace.show_pane(SCENE)
        yield f"{name}: the Scene"
        self.player.controller.begin(note())
        yield f"{name}: the Scene beside a wizard"
        self.player.controller.cancel()
        workspace.show_pane(SHEET)
        workspace.notice.tell(party[0].name, tr("End it and start the next"), lambda: None)
        yield f"{name}: notice"
        workspace.notice.hide()
        self.commands.players_screen()
        yield f"{name}: table view"
        self.window.players_screen.close()

    def _notebook(self):
        workspace = self.window.workspace
        workspace.show_pane(NOTEBOOK)
        pane = workspace.pane
        for key in [row.key for row in pane.list.rows if row.key]:
            pane.list.chosen.emit(key)
            if (name := f"the Notebook: {pane.chosen.section.source}") not in self._pages:
                self._pages.add(name)
                yield name
        pane.follow_link(self.player.controller.pages.notebook.pinned[0].title)
        for side in pane.page_view.sides.values():
            side.start_writing()
        yield "the Notebook: writing"
        workspace.show_pane(SHEET)
        show_previously(workspace, print)
        finish_jobs()
        yield "previously"

    def wizards(self):
        self.commands.sample()
        yield from wizard_pages(self.player.controller, self._pages)
        yield from self.rarer_wizards(self._pages)
        self.open("7", Campaign(solo=True))
        yield from wizard_pages(self.player.controller, self._pages)

    def rarer_wizards(self, seen, *, filled=True):
        """The pages that the sample doesn't lead to."""
        # Taking back reads the journal, which the walks don't have.
        ash, bo, vera = (
            {**line, "name": name} for line, name in zip((ASH, BO, VERA), NAMES[self.language], strict=True)
        )
        self.open("11", Campaign(), played(ash, do("harm", targets=[ash["name"]], amount="3"), bo)[1])
        for action in (take_back, take_back_to_redo):
            self.player.controller.begin(action(step=2))
            assert self.player.wizard
            yield f"wizard {action.id} / preview"
            self.player.controller.cancel()
        over = do("end_session", depth=False, feat=False, lore=False)
        between_sessions, _ = played(
            ash, bo, {**RAT, "name": vera["name"]}, over, do("set_present", bo["name"], present=False)
        )
        advances = (do("buy_advance", vera["name"], aptitude="allied", characteristic=one) for one in ("ws", "bs"))
        hit = do("harm", targets=[vera["name"]], amount="18", location="head")
        veteran, _ = played(vera, do("award_experience", amount=900), *advances, hit)
        for number, campaign in enumerate((self.eventful(), self.grave(), between_sessions, veteran), 12):
            self.open(str(number), campaign)
            yield from wizard_pages(self.player.controller, seen, filled=filled)

    def eventful(self):
        """What the sample lacks: own Moves, a Struggle, the house rule, owed Advancements and the longest names."""
        campaign = parties.usual(self.language)
        ash, vera, mira = (campaign.characters[who] for who in (parties.ASH, parties.VERA, parties.MIRA))
        long = parties.overfull().characters[parties.ASH].name if self.language == "ru" else "W" * 200
        characters = (
            replace(
                ash, name=long, advancements_owed=1, fate=2, max_fate=2, may_reveal=True, extra_moves=("shapeshift",)
            ),
            replace(
                vera,
                name=long[::-1],
                wounds=-20,
                psy_rating=2,
                infamy=20,
                experience=500,
                damaged=dict.fromkeys(vera.damaged, 7),
            ),
            replace(mira, hp=0, status=Status.HELPLESS, fate=1, max_fate=1),
        )
        burning = (Affliction(state=State.BLEEDING), Affliction(state=State.ON_FIRE))
        ash_falls = (Reminder(name=long, bonus=-20, applies_to=("bs",), last_round=3),)
        fight = replace(campaign.d100, round=1, turn=vera.id, afflictions={vera.id: burning}, reminders=ash_falls)
        campaign = replace(campaign, d100=fight, initiative={vera.id: 9})
        return replace(campaign, characters={c.id: c for c in characters}, dw2=replace(campaign.dw2, fate_pool=2))

    def grave(self):
        """One is dead, one is doomed, and two are ready for a Bond."""
        campaign = parties.usual(self.language)
        ash, vera, mira = (campaign.characters[who] for who in (parties.ASH, parties.VERA, parties.MIRA))
        characters = (
            replace(ash, relationships=(Relationship(toward=mira.id, text=ash.look, depth=3),)),
            replace(vera, status=Status.DEAD),
            replace(mira, relationships=(Relationship(toward=ash.id, text=ash.look, depth=3),)),
            replace(mira, id=5, name=ash.ancestry, hp=0, status=Status.DOOMED),
        )
        return replace(campaign, characters={c.id: c for c in characters}, next_id=6)

    def dialogs(self):
        campaign = parties.usual(self.language)
        self.open("4", campaign, parties.journal(campaign, campaign.title))
        window, commands, controller = self.window, self.commands, self.player.controller
        restoring.back_up(controller.file)
        path, files = controller.file.path, ROOT / "tests" / "domain" / "exchange" / "files"
        rows = "\n".join(f"{n * 2}-{n * 2 + 1} {campaign.title}" for n in range(1, 9))
        hero = campaign.characters[parties.ASH]
        sheet = {"game": "dw2", "name": hero.name, "base_hp": 30, "hp": 29, "treasure": 40, "look": campaign.title}
        returning = json.dumps({"format": "wyrdbook-characters", "version": 3, "characters": [sheet]})
        for name, show in {
            "new campaign": commands.new_campaign,
            "preferences": commands.preferences,
            "about": commands.about,
            "manual (foreign text)": commands.manual,
            "long message": lambda: commands.message(campaign.title, f"{campaign.title}\n" * 60),
            "palette": commands.palette,
            "recap": lambda: commands.recap(campaign.session),
            "reference": lambda: commands.reference(pitch_camp.id),
            "own moves": lambda: UIS["dw2"].tools[0].open(window, controller),
            "new move": lambda: edit_move(window, controller, parties.ASH),
            "move": lambda: edit_move(window, controller, parties.ASH, 1),
            "table": lambda: edit_table(window, controller, copy_of=PHENOMENA),
            "a row's effects": lambda: RowEffectsDialog(window, Row(low=1, high=2, text=campaign.title), print).open(),
            "import a table": lambda: import_text(window, controller, rows, print),
            "import a character (foreign text)": lambda: import_path(window, controller, files / "doom_bc.json", print),
            "import a campaign (foreign text)": lambda: import_path(
                window, controller, files / "campaign_v1.json", print
            ),
            "merge a sheet": lambda: import_text(window, controller, returning, print),
            "import refused": lambda: import_text(window, controller, "", print),
            "new page": lambda: TitleDialog(window, controller, print, title=campaign.title).open(),
            "export the Notebook": lambda: export_notebook(window, controller),
            "restore": commands.restore,
            "cannot open": lambda: commands.cannot_open(path, problems.CutOff(path)),
            "cannot save": lambda: commands.cannot_save(problems.Replaced(path)),
            "crash": lambda: CrashDialog("0" * 300, path).open(),
        }.items():
            show()
            yield from self._dialog(name)
        editor = edit_move(window, controller, parties.ASH, 1)
        editor.name.setText("")
        editor.reject()
        yield from self._dialog("unsaved changes")
        editor.done(0)
        controller.begin(note())
        controller.wizard_state.values["text", 0] = rows
        controller.switch_to(note())
        controller.cancel()
        controller.work_left.emit(Work(title=campaign.title, words=(Words(campaign.title, rows),) * 2))
        settle()
        yield "the offer of drafts"
        for name, hidden in (("covered drafts", True), ("drafts", False)):
            window.settings.hide_secrets = hidden
            window.show_drafts()
            yield from self._dialog(name)
        rmtree(drafts_folder())
        window.workspace.show_strip(None, "drafts")
        for name in ("copy saved", "copy not saved"):
            commands.save_a_copy()
            self.player.name_file(self.folder / "5.wyrd")
            yield from self._dialog(name)
        yield from self._printing()
        job = in_background(window, end_session.title, self._work_until_cancelled, print)
        self.player.wait_for(lambda: self.player.dialog)
        yield "dialog progress"
        self.player.dialog.reject()
        job.wait()

    def _printing(self):
        self.commands.print()
        dialog = self.player.dialog
        for kind in (Kind.SHEETS, Kind.RITUAL, Kind.REFERENCE, Kind.RECAP):
            dialog.form.kind.setCurrentIndex(dialog.form.kind.findData(kind))
            self.player.wait_for(lambda: dialog.document)
            yield f"dialog print {kind}"
        dialog._offer_pdf()
        yield from self._dialog("no printer")
        dialog.reject()

    @staticmethod
    def _work_until_cancelled(progress):
        while True:
            progress(1, 3)
            time.sleep(0.01)

    def _dialog(self, name):
        finish_jobs()
        settle()
        dialog = self.player.wait_for(lambda: self.player.dialog)
        yield f"dialog {name}"
        dialog.done(0)
        settle()

    @property
    def on_top(self):
        wizard = self.player.wizard
        return self.player.dialog or self.window.players_screen or (wizard.window() if wizard else self.window)

    def news_on(self, screen):
        """The part that no other screen has shown."""
        if screen.startswith("wizard"):
            return self.player.wizard
        if screen.endswith("notice"):
            return self.window.workspace.notice
        return self.window.workspace.side if screen.endswith("tab") else self.on_top


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("text_size", type=int)
    parser.add_argument("--theme", default="light")
    parser.add_argument("--legs", nargs="+", default=["windows", "wizards", "dialogs"])
    parser.add_argument("--checks", nargs="*", default=list(inspection.CHECKS))
    parser.add_argument("--pictures", type=Path)
    arguments = parser.parse_args()
    # A colon would end the file's name, so it can't be a whole Windows path.
    with chdir(Path(__file__).parent):
        _application = QApplication(["tour", "-platform", "offscreen:configfile=screen.json"])
    report = {"screens": {}, "faults": {check: [] for check in arguments.checks}}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["WYRDBOOK_HOME"] = folder
        tour = Tour(arguments.language, Path(folder), text_size=arguments.text_size, theme=arguments.theme)
        for name in (name for leg in arguments.legs for name in getattr(tour, leg)()):
            # A change of height climbs through the layouts one turn of the event loop at a time.
            for _ in range(3):
                settle()
            top = tour.on_top
            report["screens"][name] = [kind.__name__ for kind in type(top).__mro__]
            if arguments.pictures:
                arguments.pictures.mkdir(parents=True, exist_ok=True)
                top.grab().save(str(arguments.pictures / (re.sub(r"\W+", "-", name)[:70] + ".png")))
            screen = inspection.Screen(name, top, tour.news_on(name))
            for check in arguments.checks:
                report["faults"][check] += [f"{name}: {fault}" for fault in inspection.CHECKS[check](screen)]
        tour.player.quit()
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
