import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import wyrdbook

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.fixture
def campaign(tmp_path):
    campaign = wyrdbook.Campaign.create(tmp_path / "a.wyrd", dice=Random(1))
    campaign.run("add_character", name="Ash", game="dw2", base_hp=8)
    return campaign


def test_the_examples_run_with_no_display(tmp_path):
    program = "\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("QT_")}
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=bare, check=True)
    assert (tmp_path / "Ash.pdf").read_bytes().startswith(b"%PDF")
    assert "The Salt Road" in (tmp_path / "salt road.json").read_text(encoding="utf-8")


def test_the_page_names_all_that_is_offered():
    offered = [*wyrdbook.__all__, *(name for name in vars(wyrdbook.Campaign) if not name.startswith("_"))]
    assert [name for name in offered if not re.search(rf"`(Campaign\.)?{name}\b", PAGE)] == []


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda campaign: campaign.run("fly"), "bad_input"),
        (lambda campaign: campaign.run("mark_xp", who={"Ash"}, amount=1), "bad_input"),
        (lambda campaign: campaign.run("roll_stat", who="Ash", stat="str", dice=[7, 1]), "bad_dice"),
        (lambda campaign: campaign.redo(), "not_allowed"),
        (lambda campaign: campaign.journal(language="fr"), "bad_input"),
        (lambda campaign: campaign.export_pdf(campaign.path.with_suffix(".pdf"), paper="a9"), "bad_input"),
        (lambda campaign: campaign.export_pdf(campaign.path.with_suffix(".pdf"), "Bo"), "unknown_character"),
    ],
)
def test_a_refusal_carries_the_scripts_code_and_changes_nothing(campaign, call, code):
    before = campaign.state
    with pytest.raises(wyrdbook.Refused) as refused:
        call(campaign)
    assert (refused.value.code, campaign.state) == (code, before)
    assert refused.value.message in str(refused.value)


def test_a_file_is_neither_replaced_nor_made_by_opening(campaign, tmp_path):
    with pytest.raises(wyrdbook.FileError):
        wyrdbook.Campaign.create(campaign.path)
    with pytest.raises(wyrdbook.FileError):
        wyrdbook.Campaign.open(tmp_path / "none.wyrd")
    with pytest.raises(wyrdbook.FileError):
        campaign.export_json(campaign.path)
    assert list(campaign.state["characters"]) == ["Ash"]


def test_two_handles_see_each_others_steps(campaign):
    wyrdbook.Campaign.open(campaign.path).run("mark_xp", who="Ash", amount=2)
    assert campaign.state["characters"]["Ash"]["xp"] == 2


def test_the_journal_keeps_secrets_unless_asked(campaign):
    campaign.run("note", text="The abbot lies", secret=True)
    assert "abbot" not in str(campaign.journal())
    assert "abbot" in str(campaign.journal(secrets=True, language="ru")[-1].lines)


def test_a_text_is_measured_in_utf_8(campaign):
    campaign.run("write_notes", who="Ash", text="я" * 180_000)
    assert campaign.state["characters"]["Ash"]["notes"] == "я" * 180_000
    for text in ("я" * 530_000, "\ud800"):
        with pytest.raises(wyrdbook.Refused):
            campaign.run("write_notes", who="Ash", text=text)


def test_a_note_is_pinned_only_to_a_step_that_exists(campaign):
    with pytest.raises(wyrdbook.Refused, match="The journal has no step 2"):
        campaign.run("note_step", step=2, text="Too soon")
    campaign.run("note_step", step=1, text="In time")


def test_two_items_of_one_name_are_both_shown(campaign):
    for uses in (2, 5):
        campaign.run("edit_item", who="Ash", name="Torch", max_uses=uses)
    assert campaign.state["characters"]["Ash"]["items"] == {"Torch": 2, "Torch 2": 5}
