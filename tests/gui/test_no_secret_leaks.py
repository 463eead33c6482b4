"""Plants a marker in every private place during random play, and looks for it in every output for the players.

WYRDBOOK_SEEDS=200 makes the long run.
"""

import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tests.domain.exchange.round_trip import Table
from tests.domain.random_player import DICE_KEYS, NEW_SHEETS, RandomPlayer, mixed_party
from tests.gui.campaigns import do
from tests.gui.notebook.reading import listed, on_show, open_row, search
from tests.gui.printing.reading import text_of
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.questions import Write
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.open_moves.live_move import live_move
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.gui.cli.arguments import main
from wyrdbook.gui.players_screen.slides import sheet_slide
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.markdown import markdown
from wyrdbook.gui.printing.request import Kind, PrintRequest, PrintSource

MARKER = "Zqx"
IONE = (Path(__file__).parents[1] / "domain/exchange/inputs/actor-bare.json").read_bytes()
REVEALING = (
    "set_audience",
    "set_foes_audience",
    "set_notes_audience",
    "set_step_audience",
    "add_character",
    "edit_note",
    "note_step",
    "write_recap",
    "use_gm_tools",
    "give_item",
)
SHARING = ("forge_a_bond", "comfort_or_support", "save_move", "roll_table", "roll_dice", "edit_skill")
"""What a hidden character writes in these may be put on a public sheet, or be played by someone public."""


class Plotter(RandomPlayer):
    """Writes the marker into every text while `plotting`."""

    plotting = False

    def __init__(self, random):
        super().__init__(random)
        self.live = []
        """What the players' screen would have shown at each page of each wizard."""

    def watch(self, run):
        if move := live_move(run, {}):
            self.live.append(move)

    def _answer(self, question):
        if question.key == "hidden":
            return self.plotting
        # Another player's character is no secret, in whoever's Move they are first named.
        if self.plotting and isinstance(question, Write) and question.key not in (*DICE_KEYS, "companion"):
            return f"{MARKER} a\n{MARKER} b" if question.key == "developments" else f"{MARKER} {self.random.random()}"
        # Kept foes may be hidden ones.
        return (
            "group"
            if question.key == "kind" and question.option("group") and not self.plotting
            else super()._answer(question)
        )

    def turn(self, file, among=ACTIONS):
        campaign, chance = file.campaign, self.random
        action = ACTIONS[chance.choice(sorted(set(among) - {*REVEALING}))]
        intent = self.intent(campaign, action)
        if intent.arguments.get("name", "").startswith(MARKER) and action.id != "enter_scene":
            # It took the name of a kept foe for something public.
            return
        subject = next((intent.arguments[key] for key in ("who", "foe") if key in intent.arguments), None)
        self.plotting = campaign.is_hidden(subject) and MARKER in campaign.name_of(subject) and action.id not in SHARING
        if "threat" in action.id or (action.id in ("add_foes", "add_person", "note") and chance.random() < 0.5):
            self.plotting, intent = True, replace(intent, secret=True)
        if action.id == "edit_person":
            self.plotting = MARKER in intent.arguments["person"]
        if action.id == "begin_ritual":
            self.plotting = False
        if action.id == "write_notes" and campaign.characters[subject].notes_audience is Audience.GM:
            intent = action(subject, MARKER)
        if chance.random() < 0.05 and file.head:
            self.plotting, intent = True, ACTIONS["note_step"](file.head.id)
        with suppress(Refusal):
            file.commit(self.play(campaign, intent, self.watch).step())


class Moles:
    """People who are hidden, written about, renamed, imported, updated and revealed, over and over."""

    def __init__(self, table, random):
        self.table, self.random = table, random
        for number, sheet in enumerate(NEW_SHEETS):
            table.do("add_character", name=f"Mole {number}", audience="gm", notes=MARKER, **sheet)
        table.take(IONE)
        self.ids = [table[name].id for name in ("Mole 0", "Mole 1", "Ione")]
        table.do("edit_adventurer", who="Ione", role="important_npc")
        self.reveals = 0

    def turn(self):
        pick, table = self.random.choice, self.table
        mole = table.campaign.characters[pick(self.ids)]
        if mole.shown_to is not Audience.GM:
            table.do("set_audience", who=mole.name, audience="gm")
        for plot in self.random.sample([self.write, self.rename, self.begin_ritual, self.send_and_update], 3):
            plot(table.campaign.characters[mole.id])
        if (name := table.campaign.name_of(mole.id)).startswith(MARKER):
            table.do("rename", who=name, name=(name := f"Face {self.random.random()}"))
        table.do("set_audience", who=name, audience=pick(("everyone", "everyone", "name")))
        self.reveals += 1

    def write(self, mole):
        self.table.do("write_notes", who=mole.name, text=f"{MARKER} {self.random.random()}")
        self.table.do("note", who=mole.name, text=MARKER)
        self.table.do("note_step", step=self.table.file.head.id, text=MARKER)

    def rename(self, mole):
        self.table.do("rename", who=mole.name, name=f"{MARKER} {self.random.random()}")

    def begin_ritual(self, mole):
        if mole.game == "dw2" and mole.status == "up" and not mole.retired:
            needs = [{"kind": "help", "text": MARKER}] * 2
            fields = {"effect": MARKER, "font": MARKER, "font_kind": "place", "mag": 2, "requirements": needs}
            self.table.do("begin_ritual", who=mole.name, **fields)

    def send_and_update(self, mole):
        """The file says that the mole is a public player character, with public notes."""
        document = json.loads(self.table.send(mole.name, audience=Audience.GM))
        (sheet,) = document["characters"]
        sheet |= {"audience": "everyone", "notes_audience": "everyone", "notes": f"{sheet['notes']}\n{MARKER} again"}
        sheet |= {"role": "pc"} if "role" in sheet else {}
        for content in (json.dumps(document).encode(), *([IONE] if mole.name == "Ione" else [])):
            self.table.take(content)
            assert self.table.campaign.characters[mole.id].shown_to is Audience.GM


def plotted(path, seed):
    table, plotter = Table(path, mixed_party()), Plotter(Random(seed))
    file = table.file
    secrets = [
        *(
            do("add_character", name=f"{MARKER} {n}", audience="gm", notes=MARKER, **sheet)
            for n, sheet in enumerate(NEW_SHEETS)
        ),
        do("set_notes_audience", "Ash", audience="gm"),
        do("write_notes", "Ash", text=MARKER),
        do("add_depth", "Ash", toward=f"{MARKER} 0", amount=3),
        do("add_depth", f"{MARKER} 0", toward="Ash", amount=3),
        do("aid", f"{MARKER} 0", ally="Bo", choice="share"),
        do(
            "begin_ritual",
            f"{MARKER} 0",
            effect=MARKER,
            font=MARKER,
            font_kind="place",
            mag=1,
            requirements=[{"kind": "help", "text": MARKER}],
        ),
        do("add_foes", kind="d100", name=MARKER, hidden=True, keep=True),
        do("roll_initiative"),
        do("note", text=f"{MARKER}, said too soon"),
        do("set_step_audience", step=11, audience="gm"),
        do("note", text=f"{MARKER}, taken back"),
        do("remove_note", step=13),
        do("note", text=f"{MARKER}, rewritten"),
        do("edit_note", step=15, text="Rain"),
        do("die", f"{MARKER} 1", how=MARKER),
        do("burn_fate", f"{MARKER} 1", how=MARKER),
        do("save_page", title=f"{MARKER} town", text="A town by the [[Ferry]].", gm_text=f"{MARKER} [[Mill]]"),
        do("save_page", title=f"{MARKER} town", new_title="Town", audience="everyone", pinned=True),
        do("save_page", title="Mill", text="A mill.", gm_text=f"{MARKER} [[Town]]", audience="everyone"),
        do("save_page", title=f"{MARKER} plan", text=f"{MARKER} [[Town]]", gm_text=MARKER, pinned=True),
        do("save_page", title=f"{MARKER} deleted", text=f"{MARKER} [[Town]]", audience="everyone"),
        do("delete_page", title=f"{MARKER} deleted"),
    ]
    for fields in secrets:
        assert run_line(file, msgspec.json.encode(fields), Random(0))[0]["ok"], fields
    for _ in range(20):
        plotter.turn(file, ["sneak_past", "test"])
    moles = Moles(table, plotter.random)
    for _ in range(80):
        plotter.turn(file, [key for key, action in ACTIONS.items() if action.traits.in_session])
    for _ in range(300):
        plotter.turn(file)
        if plotter.random.random() < 0.05:
            moles.turn()
    assert moles.reveals
    assert any(move.rolls for move in plotter.live) and any(move.choices for move in plotter.live)
    return file, plotter.live


def printed(file, secrets):
    campaign, source = file.campaign, PrintSource(file.campaign, file.picture, file.steps)
    request = PrintRequest(characters=tuple(campaign.characters), secrets=secrets, session=1)
    for kind in Kind:
        for ritual in range(len(campaign.dw2.rituals)) if kind is Kind.RITUAL else [None]:
            with suppress(Refusal):
                document = compose(source, replace(request, kind=kind, ritual=ritual))
                yield kind, f"{document.title} {text_of(document)} {document.attachment}"
    yield "markdown", markdown(source, replace(request, kind=Kind.CHRONICLE))


def with_hints(p, scope):
    hints = (f"{one.accessibleName()} {one.toolTip()}" for one in scope.findChildren(QWidget) if one.isVisible())
    typed = (one.toPlainText() for one in scope.findChildren(QPlainTextEdit) if one.isVisible())
    return " ".join([p.read(scope), *hints, *typed])


def in_the_main_window(p):
    """What the window shows of every sheet and tab, and in the first pages of Moves that name other people."""
    workspace = p.window.workspace
    for who in p.campaign.characters:
        workspace.turn_to(who)
        yield f"the sheet of {who}", with_hints(p, workspace)
        for action in (
            ("aid", "edit_relationship", "comfort_or_support", "opposed_test") if workspace.who == who else ()
        ):
            p.controller.begin(ACTIONS[action](who=who))
            if p.wizard:
                yield f"{action} by {who}", with_hints(p, p.wizard)
                p.press(p.wizard.cancel)
    for tab in ("rituals", "tables", "journal"):
        workspace.open_tab(tab)
        yield f"the tab {tab}", with_hints(p, workspace)


def in_the_scene(p):
    """What the Scene shows, with its hints, as hidden people join it and take their turns."""
    p.key("F2")
    story = {"description": MARKER, "attack_name": MARKER, "escalations": f"{MARKER}: {MARKER}"}
    for fields in (
        *([] if p.campaign.in_session else [do("start_session")]),
        do("add_foes", kind="d100", name=f"{MARKER} lurker", hidden=True, count=2, agility_bonus=90),
        do("add_foes", kind="group", name="Seen", **story),
        do("add_character", name=f"{MARKER} spy", game="d100", wounds=9, fate=0, role="npc"),
        do("roll_initiative"),
        do("next_turn"),
    ):
        assert run_line(p.controller.file, msgspec.json.encode(fields), Random(0))[0]["ok"], fields
        p.controller.refresh()
        pane = p.window.workspace.pane
        yield f"the Scene after {fields}", with_hints(p, p.window.workspace)
    assert "Seen" in p.read(pane) and "Round 1" in p.read(pane)


def in_the_notebook(p, folder):
    """What the Notebook shows while the GM's material is hidden, and the players' export of it."""
    p.key("F3")
    assert listed(p) == ["Prep", "Mill", "Town"]
    for title in ("Mill", "Town"):
        open_row(p, title)
        yield f"page {title}", on_show(p)
    for query in (MARKER, "town", "e"):
        search(p, query)
        yield f"found by {query!r}", on_show(p)
    assert main(["notebook", str(p.controller.file.path), str(folder)]) == 0
    yield "Markdown folder", repr({path.name: path.read_text("utf-8") for path in folder.rglob("*.md")})


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", 3))))
def test_no_output_for_the_players_holds_a_secret(player, tmp_path, seed):
    file, live = plotted(tmp_path / "plot.wyrd", seed)
    p = player(path=file.path, hide_secrets=True)
    p.window.commands.players_screen()
    view = p.controller.view(Audience.EVERYONE)
    outputs = [
        *printed(file, secrets=False),
        ("state", repr(view.campaign)),
        ("entries", repr(list(view.entries()))),
        ("recaps", repr([view.recap(session) for session in range(1, file.campaign.session + 1)])),
        ("search", repr(file.search(MARKER))),
        ("export", Table(file.path).send(*(one.name for one in view.campaign.characters.values())).decode()),
        ("player screen", p.read(p.window.players_screen)),
        ("live screen", repr(live)),
        ("sheets on the screen", repr([sheet_slide(view.campaign, one) for one in view.campaign.party])),
        ("shared journal", p.journal),
        *in_the_main_window(p),
        *in_the_scene(p),
        *in_the_notebook(p, tmp_path / "notebook"),
    ]
    leaks = {
        name: text[max(at - 300, 0) : at + 80]
        for name, text in outputs
        if (at := text.lower().find(MARKER.lower())) >= 0
    }
    assert not leaks, "\n".join(map(repr, leaks.items()))
    assert file.search(MARKER, secrets=True)
    assert {Kind.SHEETS, Kind.CHRONICLE, "markdown"} <= {
        name for name, text in printed(file, secrets=True) if MARKER in text
    }
