import configparser
import xml.etree.ElementTree as ET

import deb
import pytest
from PySide6.QtGui import QImage

from wyrdbook import __version__
from wyrdbook.domain.core.locations import SUFFIX
from wyrdbook.gui.system.identity import APP_ID

LANG = "{http://www.w3.org/XML/1998/namespace}lang"


@pytest.fixture
def share(tmp_path):
    deb.write_desktop_files(tmp_path)
    return tmp_path


def desktop_entry(share):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(share / "applications" / f"{APP_ID}.desktop", encoding="utf-8")
    return parser["Desktop Entry"]


def test_a_campaign_file_leads_to_the_app_and_its_icon(share):
    entry = desktop_entry(share)
    kind = ET.parse(share / deb.SHARED["mime.xml"]).find("{*}mime-type")
    component = ET.parse(share / deb.SHARED["metainfo.xml"])
    assert kind.find("{*}glob").get("pattern") == f"*{SUFFIX}"
    assert kind.get("type") == entry["MimeType"].rstrip(";") == component.findtext("provides/mediatype")
    assert entry["Exec"] == "wyrdbook %f"
    assert (share / "applications" / component.findtext("launchable")).exists()
    assert component.find("releases/release").get("version") == __version__
    icon = QImage(str(share / "icons" / "hicolor" / "128x128" / "apps" / f"{entry['Icon']}.png"))
    assert (icon.pixelColor(36, 12).name(), icon.pixelColor(0, 0).alpha()) == ("#8b2c22", 0)


def test_the_desktop_describes_the_app_in_both_languages(share):
    entry = desktop_entry(share)
    assert all(entry[key] != entry[f"{key}[ru]"] for key in ("GenericName", "Comment", "Keywords"))
    component = ET.parse(share / deb.SHARED["metainfo.xml"])
    for tag in ("summary", "p", "li"):
        languages = [element.get(LANG, "en") for element in component.iter(tag)]
        assert languages.count("en") == languages.count("ru") > 0
