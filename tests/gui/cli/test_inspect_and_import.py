import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.domain.exchange.bringing import FILES
from wyrdbook.api import Campaign
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.shared.people import people_to_bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.cli.arguments import main

SAMPLES = Path(os.environ.get("WYRDBOOK_SAMPLES", FILES))
EXPECTED = json.loads(path.read_text(encoding="utf-8")) if (path := SAMPLES / "expected.json").exists() else {}


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([*map(str, arguments), "--lang", "en"])
        out, err = capsys.readouterr()
        return json.loads(out) if status == 0 else err

    return run


def holds(wanted, got):
    return all(holds(part, got[key]) for key, part in wanted.items()) if isinstance(wanted, dict) else wanted == got


@pytest.mark.skipif(not EXPECTED, reason="WYRDBOOK_SAMPLES names no folder of real files")
@pytest.mark.parametrize("name", list(EXPECTED) or ["none"])
def test_real_files_give_their_known_values(run, name):
    """The files are other people's, and stay outside the project. WYRDBOOK_SAMPLES names their folder."""
    wanted, report = dict(EXPECTED[name]), run("inspect", SAMPLES / name)
    assert wanted.pop("warns_of", "") in " ".join(report["warnings"])
    if rows := report.get("rows"):
        report = {"rows": len(rows), "first": rows[0], "last": rows[-1]}
    assert holds(wanted, report)


def test_inspect_prints_a_table(run, tmp_path):
    (tmp_path / "Знаки.csv").write_text("1-3;Ворон\n5-6;Тишина", encoding="cp1251")
    assert run("inspect", tmp_path / "Знаки.csv") == {
        "kind": "table",
        "name": "Знаки",
        "formula": "1d6",
        "rows": [{"from": 1, "to": 3, "text": "Ворон"}, {"from": 5, "to": 6, "text": "Тишина"}],
        "warnings": ["No row covers 4."],
    }


def test_an_import_is_one_step_and_a_taken_name_gets_a_number(run, tmp_path):
    path = tmp_path / "new.wyrd"
    assert run("import", path, FILES / "doom_bc.json")["characters"]["Брат Осип"]["wounds"] == 9
    assert list(run("import", path, FILES / "doom_bc.json")["characters"]) == ["Брат Осип 2"]
    file = CampaignFile.open(path)
    file.undo()
    assert [character.name for character in file.campaign.party] == ["Брат Осип"]


def test_a_refused_import_leaves_no_campaign_behind(run, tmp_path):
    (tmp_path / "bad.csv").write_text("1-3;a\n9-4;b")
    error = run("import", tmp_path / "new.wyrd", tmp_path / "bad.csv")
    assert error == "wyrdbook: Can't import “bad.csv”. Line 2: The range 9–4 runs backwards.\n"
    assert [path.name for path in tmp_path.iterdir()] == ["bad.csv"]


def test_a_campaign_is_recreated_or_else_joins_the_one_that_is_there(run, tmp_path):
    path = tmp_path / "new.wyrd"
    assert run("import", path, FILES / "campaign_v1.json")["kind"] == "campaign"
    assert (CampaignFile.open(path).step_count(), CampaignFile.open(path).campaign.title) == (13, "Дорога")
    report = run("import", path, FILES / "campaign_v1.json")
    assert list(report["characters"]) == ["Ash 2", "Bo 2", "Вера 2"]
    assert any("whole campaign" in warning for warning in report["warnings"])


def test_a_portrait_that_is_no_picture_is_left_out_aloud(run, tmp_path):
    (warning,) = run("import", tmp_path / "new.wyrd", FILES / "characters_v1.json")["warnings"]
    assert warning.startswith("Ash: The portrait was left out.")
    assert CampaignFile.open(tmp_path / "new.wyrd").campaign.named("Ash").portrait == ""


def test_heavy_libraries_load_only_when_a_file_needs_them():
    script = (
        "import sys; from wyrdbook.gui.cli.arguments import main; main(sys.argv[1:]);"
        "sys.exit(bool({'yaml', 'openpyxl', 'pypdf', 'charset_normalizer', 'PySide6.QtWidgets'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script, "inspect", FILES / "doom_bc.json"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_actor_arrives_in_the_notebook_unseen_and_can_be_brought_in_as_foes(run, tmp_path):
    path, stored = tmp_path / "a.wyrd", json.loads((FILES / "doom_bc.json").read_text(encoding="utf-8"))
    stored["items"].append({"name": "Ружьё", "type": "weapon", "system": {"weaponClass": "basic", "damage": "1d10+3"}})
    (tmp_path / "osip.json").write_text(json.dumps(stored))
    report = run("import", path, tmp_path / "osip.json", "--role", "npc")
    assert "Гордыня" in " ".join(report["warnings"])
    file = CampaignFile.open(path)
    assert (file.campaign.party, list(people_to_bring_in(file.campaign))) == ([], ["Брат Осип"])
    view = CampaignView(Audience.EVERYONE, file.campaign, lambda session: file.steps())
    seen = repr((view.campaign, list(view.entries())))
    assert not [word for word in ("Осип", "Гордыня", "Кираса", "charDamage") if word in seen]
    Campaign.open(path).run("enter_scene", name="Брат Осип", count=2)
    foe = CampaignFile.open(path).campaign.foes[1]
    assert [(one.name, one.damage, one.attack_skill) for one in foe.attacks] == [
        ("Молот", "1d10+8", 47),
        ("Ружьё", "1d10+3", 30),
    ]
    assert (foe.skills["dodge"], foe.skills["tech_use"], foe.hidden) == (33, 48, True)


def test_a_role_is_given_to_a_new_character_and_an_unknown_one_is_refused(run, tmp_path):
    path, actor = tmp_path / "a.wyrd", FILES / "dark_heresy.json"
    assert "“foe” is not one of: pc, important_npc, npc" in run("import", path, actor, "--role", "foe")
    assert not path.exists()
    run("import", path, FILES / "doom_bc.json")
    ilse = run("import", path, actor, "--role", "important_npc")["characters"]["Ilse Varn"]
    assert (ilse["role"], ilse["max_fate"], ilse["present"]) == ("important_npc", 3, False)
