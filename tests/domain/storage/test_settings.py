import subprocess
import sys
from pathlib import Path

import pytest

from wyrdbook.domain.storage.settings import load_settings


def test_two_windows_keep_each_others_settings_and_recent_files():
    first, second = load_settings()[0], load_settings()[0]
    first.theme, first.geometry["main"] = "dark", b"1"
    first.remember(Path("monday.wyrd"))
    first.save()
    second.text_size, second.geometry["table_view"] = 150, b"2"
    second.remember(Path("friday.wyrd"))
    second.save()
    first.save()
    saved = load_settings()[0]
    assert (saved.theme, saved.text_size, saved.geometry) == ("dark", 150, {"main": b"1", "table_view": b"2"})
    assert (saved.recent, saved.reopen) == (["friday.wyrd", "monday.wyrd"], "friday.wyrd")


def test_a_path_that_is_not_utf_8_is_remembered_with_the_rest():
    settings = load_settings()[0]
    settings.theme = "dark"
    settings.remember(Path("caf\udce9.wyrd"))
    settings.save()
    saved, set_aside = load_settings()
    assert (saved.theme, saved.recent, set_aside) == ("dark", ["caf\udce9.wyrd"], None)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_title_gives_a_file_name_under_a_locale_that_lacks_its_letters(tmp_path, ascii_locale):
    code = """if True:
        import sys
        from pathlib import Path
        from wyrdbook.domain.exchange.file_names import file_stem
        from wyrdbook.domain.storage import campaign_file, problems
        title = "\\u041f\\u043e\\u0445\\u043e\\u0434"
        print(campaign_file.CampaignFile.create(Path(sys.argv[1], file_stem(title))).path.name)
        try:
            campaign_file.CampaignFile.create(Path(sys.argv[1], title))
        except problems.Unspellable:
            print("refused")"""
    run = subprocess.run([sys.executable, "-c", code, tmp_path], env=ascii_locale, capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["Wyrdbook", "refused"], "")
