import pytest

from tests.gui.campaigns import ASH, RAT, do
from tests.gui.notebook.reading import TOWN, write_notebook
from wyrdbook.gui.cli.arguments import main

THREAT = do("edit_threat", name="Salt King", goal="Own [[Saltmere]]", developments="Tolls\nBrine")


@pytest.fixture
def campaign(tmp_path):
    return write_notebook(tmp_path / "a.wyrd", ASH, RAT, THREAT, TOWN, do("save_page", title="Rat", gm_text="Bites"))


def export(campaign, folder, *options):
    status = main(["notebook", str(campaign), str(folder), "--lang", "en", *options])
    return status, {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.md")}


def test_the_export_is_the_players_unless_secrets_are_asked_for(campaign, tmp_path):
    assert export(campaign, tmp_path / "out") == (0, {"Places/Saltmere.md": "# Saltmere\n\nA ferry town.\n"})
    status, files = export(campaign, tmp_path / "whole", "--secrets")
    assert (status, {*files}) == (0, {"Places/Saltmere.md", "People and foes/Rat.md", "Threats/Salt King.md"})
    assert "Bites\n\n## Stat block\n\nHP 6" in files["People and foes/Rat.md"]
    assert "- [ ] Tolls" in files["Threats/Salt King.md"]


def test_a_second_export_overwrites_nothing(campaign, tmp_path, capsys):
    _, first = export(campaign, tmp_path / "out")
    assert export(campaign, tmp_path / "out", "--secrets") == (1, first)
    assert "new or empty folder" in capsys.readouterr().err
