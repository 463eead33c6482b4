import os
import subprocess
import sys

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tests.gui.campaigns import VERA, adventurer, write_campaign
from tests.gui.printing.parties import MIRA, usual
from tests.gui.printing.reading import pdf_text
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.cli.arguments import main

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def campaign(tmp_path):
    party = usual("ru")
    party = replace(party, characters={**party.characters, MIRA: replace(party.characters[MIRA], retired=True)})
    return CampaignFile.create(tmp_path / "игра.wyrd", party).path


def export(*arguments):
    return main(["export", *map(str, arguments)])


def test_everyone_but_the_retired_is_exported(campaign, tmp_path):
    out = tmp_path / "all.pdf"
    assert export(campaign, out, "--lang", "ru", "--paper", "letter") == 0
    reader = PdfReader(out)
    assert [tuple(page.mediabox[2:]) for page in reader.pages] == [(612, 792)] * 4
    assert reader.attachments
    assert "Очки Судьбы" in pdf_text(out)


def test_a_named_character_is_exported_even_if_retired(campaign, tmp_path):
    out = tmp_path / "one.pdf"
    assert export(campaign, out, "--character", "Мира", "--no-data", "--no-back") == 0
    reader = PdfReader(out)
    assert (len(reader.pages), reader.metadata.title, dict(reader.attachments)) == (1, "Мира", {})


def test_an_unknown_name_is_refused_and_the_old_file_stays(campaign, tmp_path, capsys):
    (out := tmp_path / "old.pdf").write_bytes(b"old")
    assert export(campaign, out, "--character", "Bo", "--lang", "en") == 1
    assert capsys.readouterr().err == "wyrdbook: The campaign has no character named “Bo”.\n"
    assert out.read_bytes() == b"old"


def test_an_empty_campaign_is_refused(tmp_path, capsys):
    assert export(CampaignFile.create(tmp_path / "new.wyrd").path, tmp_path / "out.pdf", "--lang", "en") == 1
    assert "no characters" in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()


def test_the_campaign_itself_is_never_overwritten(campaign):
    before = campaign.read_bytes()
    assert export(campaign, campaign) == 1
    assert campaign.read_bytes() == before


def test_export_needs_no_display_and_no_widgets(campaign, tmp_path):
    program = (
        "import sys; from wyrdbook.gui.cli.arguments import main; print(main(), 'PySide6.QtWidgets' in sys.modules)"
    )
    desktop = {"QT_QPA_PLATFORM": "xcb", "QT_QPA_PLATFORMTHEME": "gtk3", "DISPLAY": "", "LC_ALL": "C"}
    command = [sys.executable, "-c", program, "export", campaign, tmp_path / "out.pdf"]
    done = subprocess.run(command, env={**os.environ, **desktop}, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("0 False\n", "")
    assert len(PdfReader(tmp_path / "out.pdf").pages) == 4


def test_a_pdf_too_large_to_import_is_written_with_a_warning(campaign, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("wyrdbook.gui.printing.output.MAX_FILE_BYTES", 1000)
    assert export(campaign, tmp_path / "all.pdf", "--lang", "en") == 0
    assert "can't be imported" in capsys.readouterr().err


@pytest.mark.parametrize(("options", "shown"), [([], False), (["--secrets"], True), (["--character", "The Spy"], True)])
def test_a_hidden_character_is_printed_only_when_asked_for(tmp_path, options, shown):
    path = write_campaign(tmp_path / "a.wyrd", VERA, adventurer("The Spy", role="npc", fate=0))
    assert export(path, tmp_path / "a.pdf", *options) == 0
    (data,) = PdfReader(tmp_path / "a.pdf").attachments["wyrdbook-characters.json"]
    assert ["The Spy" in pdf_text(tmp_path / "a.pdf"), b"The Spy" in data] == [shown, shown]
