"""A printed recap says what each character earned, as the one on the screen does."""

import pytest

from tests.gui.campaigns import VERA, do, write_campaign
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.printing.markdown import markdown
from wyrdbook.gui.printing.request import Kind, PrintRequest, PrintSource


@pytest.mark.parametrize(("kind", "count"), [(Kind.RECAP, 1), (Kind.CHRONICLE, 0)])
def test_only_a_recap_has_the_totals(tmp_path, kind, count):
    file = CampaignFile.open(write_campaign(tmp_path / "a.wyrd", VERA, do("end_session", experience=300)))
    source = PrintSource(campaign=file.campaign, steps=file.steps, picture=file.picture)
    assert markdown(source, PrintRequest(kind=kind, language="en")).count("Vera earns 300 XP.") == count
