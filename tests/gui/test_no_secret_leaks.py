"""Plants a marker in every private place during random play, and looks for it in every output for the players.

WYRDBOOK_SEEDS=200 makes the long run.
"""

import os
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.domain.random_player import DICE_KEYS, NEW_SHEETS, RandomPlayer, mixed_party
from tests.gui.campaigns import do
from tests.gui.printing.reading import text_of
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.audience import hidden_people
from wyrdbook.domain.core.questions import Write
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.native.writing import dump_characters
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.markdown import markdown
from wyrdbook.gui.printing.request import Kind, PrintRequest, PrintSource

MARKER = "Zqx"
REVEALING = ("set_audience", "set_notes_audience", "set_step_audience", "add_character", "edit_note", "note_step")
SHARING = ("forge_a_bond", "comfort_or_support", "save_move", "roll_table", "roll_dice", "edit_skill")
"""What a hidden character writes in these may be put on a public sheet, or be played by someone public."""


class Plotter(RandomPlayer):
    """Writes the marker into every text while `plotting`."""

    plotting = False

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

    def turn(self, file):
        campaign, chance = file.campaign, self.random
        action = ACTIONS[chance.choice(sorted(set(ACTIONS) - {*REVEALING}))]
        intent = self.intent(campaign, action)
        if intent.arguments.get("name", "").startswith(MARKER):
            # It took the name of a kept foe for something public.
            return
        subject = next((intent.arguments[key] for key in ("who", "foe") if key in intent.arguments), None)
        self.plotting = MARKER in hidden_people(campaign).get(subject, "") and action.id not in SHARING
        if "threat" in action.id or (action.id in ("add_foes", "note") and chance.random() < 0.5):
            self.plotting, intent = True, replace(intent, secret=True)
        if action.id == "begin_ritual":
            self.plotting = False
        if action.id == "write_notes" and campaign.characters[subject].notes_audience is Audience.GM:
            intent = action(subject, MARKER)
        if chance.random() < 0.05 and file.head:
            self.plotting, intent = True, ACTIONS["note_step"](file.head.id)
        with suppress(Refusal):
            file.commit(self.play(campaign, intent).step())


def plotted(path, seed):
    file, plotter = CampaignFile.create(path, mixed_party()), Plotter(Random(seed))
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
    ]
    for fields in secrets:
        assert run_line(file, msgspec.json.encode(fields), Random(0))[0]["ok"], fields
    for _ in range(350):
        plotter.turn(file)
    return file


def printed(file, secrets):
    campaign, source = file.campaign, PrintSource(file.campaign, file.picture, file.steps)
    order = PrintRequest(characters=tuple(campaign.characters), secrets=secrets, session=1)
    for kind in Kind:
        for ritual in range(len(campaign.dw2.rituals)) if kind is Kind.RITUAL else [None]:
            with suppress(Refusal):
                document = compose(source, replace(order, kind=kind, ritual=ritual))
                yield kind, f"{document.title} {text_of(document)} {document.attachment}"
    yield "markdown", markdown(source, replace(order, kind=Kind.CHRONICLE))


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", 3))))
def test_no_output_for_the_players_holds_a_secret(player, tmp_path, seed):
    file = plotted(tmp_path / "plot.wyrd", seed)
    p = player(path=file.path, hide_secrets=True)
    p.key("Ctrl+T")
    view = p.table.view(Audience.EVERYONE)
    outputs = [
        *printed(file, secrets=False),
        ("state", repr(view.campaign)),
        ("entries", repr(list(view.entries()))),
        ("recaps", repr([view.recap(session) for session in range(1, file.campaign.session + 1)])),
        ("search", repr(file.search(MARKER))),
        ("export", repr(dump_characters(view.campaign, view.campaign.characters, file.picture))),
        ("player screen", p.read(p.window.table_view)),
        ("shared journal", p.journal),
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
