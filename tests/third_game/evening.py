"""An evening of Coin Toss. A game stays registered for good, so test_third_game.py runs this in its own process."""

import io

import pypdf
import pytest

import wyrdbook
from tests.gui.conftest import player  # noqa: F401
from tests.third_game.rules.game import GAME
from tests.third_game.window.ui import UI
from wyrdbook.domain.games import add_game
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.games import UIS
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.output import pdf_of
from wyrdbook.gui.printing.request import Kind, PrintRequest, PrintSource

add_game(GAME)
UIS[GAME.id] = UI


def text_of(pdf):
    return " ".join(word for page in pypdf.PdfReader(io.BytesIO(pdf)).pages for word in page.extract_text().split())


@pytest.fixture
def campaign(tmp_path, qapp):
    campaign = wyrdbook.Campaign.create(tmp_path / "coins.wyrd")
    campaign.run("add_character", name="Nell", game="coins", coins=1)
    campaign.run("add_character", name="Ash", game="dw2", base_hp=8)
    return campaign


def coins(campaign):
    return wyrdbook.Campaign.open(campaign.path).state["characters"]["Nell"]["coins"]


def test_it_is_played_saved_and_undone(campaign):
    campaign.run("wager", who="Nell", dice=[1])
    assert coins(campaign) == 0
    assert "loses a coin" in campaign.journal()[-1].lines[0]
    with pytest.raises(wyrdbook.Refused, match="no coin"):
        campaign.run("wager", who="Nell", dice=[2])
    campaign.undo()
    campaign.run("heal", who="Nell", amount=4)
    for action in ("end_scene", "end_session", "start_session"):
        campaign.run(action)
    assert coins(campaign) == 5


def test_it_is_created_and_played_in_the_window(player):  # noqa: F811
    p = player({"do": "add_character", "name": "Ash", "game": "dw2", "base_hp": 8})
    p.menu("New character: Coin Toss")
    p.write("Name", "Nell")
    p.next()
    p.click("Wager")
    p.roll("2")
    assert "Coins: 4" in p.sheet
    assert "wins a coin" in p.latest_entry
    p.key("Ctrl+Z")
    assert "Coins: 3" in p.sheet
    for command in ("Scene", "Players' screen", "Rules reference"):
        p.menu(command)


@pytest.mark.parametrize("kind", ["pdf", "json"])
def test_what_is_exported_comes_back(campaign, player, tmp_path, kind):  # noqa: F811
    getattr(campaign, f"export_{kind}")(exported := tmp_path / f"party.{kind}")
    p = player({"do": "add_character", "name": "Mira", "game": "dw2", "base_hp": 8})
    p.drop(exported)
    p.click(*(["Add to this campaign…"] if kind == "json" else []), "Import")
    assert p["Nell"].coins == 1


@pytest.mark.parametrize(
    ("kind", "shown"),
    [(Kind.SHEETS, "Coins"), (Kind.BLANK, "Coins"), (Kind.OVERVIEW, "Coins: 1"), (Kind.CHRONICLE, "Nell")],
)
def test_it_is_printed(campaign, kind, shown):
    file = CampaignFile.open(campaign.path)
    source = PrintSource(file.campaign, file.picture, file.steps)
    assert shown in text_of(pdf_of(compose(source, PrintRequest(kind=kind, characters=(1, 2)))))
