import re

from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.sample import create_sample
from wyrdbook.domain.storage.campaign_file import CampaignFile


def test_the_sample_is_in_the_users_language(tmp_path, language):
    campaign = create_sample(tmp_path / "sample.wyrd").campaign
    ash = campaign.party[0]
    texts = [campaign.title, *(one.name for one in campaign.party), ash.notes, ash.look, ash.weapons[0].name]
    texts += [campaign.dw2.rituals[0].effect, *campaign.dw2.threats[0].developments, campaign.foes[0].name]
    assert not re.search("[a-z]" if language == "ru" else "[а-я]", " ".join(texts))


def test_the_sample_has_the_rarer_wizards_close_at_hand(tmp_path, language):
    campaign = create_sample(tmp_path / "sample.wyrd").campaign
    _, mira, bo, vera, _ = campaign.party
    assert (mira.xp, len(mira.conditions_that_are("clear"))) == (4, 1)
    assert [offer.intent.action.id for offer in pending_moves(campaign, bo.id)] == ["face_death"]
    assert vera.fate and vera.fatigue and vera.last_test and vera.last_magic
    assert campaign.dw2.rituals[0].under_way
    assert (campaign.d100.round, campaign.d100.turn, len(campaign.initiative)) == (1, vera.id, 4)
    assert CampaignFile.open(tmp_path / "sample.wyrd").campaign == campaign
