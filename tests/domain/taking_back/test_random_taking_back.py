"""Takes back random steps of random play. WYRDBOOK_SEEDS sets how many evenings are played."""

import os
from random import Random

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer, mixed_party
from tests.domain.test_random_play import take_turn
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.public_state import campaign_for_players
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.native.writing import dump_campaign
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.journal.entries import Narrator
from wyrdbook.domain.journal.recap.telling import recap_of
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.taking_back.action import take_back

SECRET = "Zzyzx"
SECRETS = (
    {"do": "add_character", "name": SECRET, "game": "d100", "wounds": 9, "fate": 0, "role": "npc", "notes": SECRET},
    {"do": "add_foes", "kind": "solitary", "name": f"{SECRET} the foe", "hidden": True},
    {"do": "note", "text": SECRET, "secret": True},
    {"do": "add_foes", "kind": "d100", "name": "Cultist", "count": 2},
)
REVEALING = "set_audience set_notes_audience set_step_audience edit_foe edit_person edit_adventurer note_step"
OFTEN = """damage heal harm trade_blows attack mark_xp mark_condition end_scene make_camp next_turn roll_initiative test
reroll edit_item give_item aid add_status start_session use_move create_hero buy_advance refund_advance
buy_at_price"""
SCRIPTED = {name for name, action in ACTIONS.items() if action.traits.scripted}
PLAYED = sorted(SCRIPTED - {*REVEALING.split(), "take_back"}) + OFTEN.split() * 4


def told_to_players(file):
    narrator = Narrator(file.campaign, Audience.EVERYONE)
    entries = filter(None, map(narrator.entry, file.journal(limit=60)))
    texts = (text for one in entries for text in (one.title, one.actor, *(line.text for line in one.lines)))
    return " ".join(map(words, texts)) + encode(campaign_for_players(file.campaign)).decode()


def take_back_and_check(file, player, old, before_it):
    now, is_latest = file.campaign, old.id == file.head.id
    step = take_turn(player, now, replace(take_back(old.id), journal=file))
    if step is None:
        assert not is_latest
        return False
    step = file.commit(step)
    check_invariants(after := file.campaign)
    assert after.amendment(old.id).taken_back and not recap_of(0, [old], after, Audience.GM).sections
    assert SECRET not in told_to_players(file)
    players = Narrator(after, Audience.EVERYONE)
    assert players.entry(step) is None or players.entry(old) is not None
    if is_latest:
        assert after.characters == before_it.characters
        assert campaign_state(after) == campaign_state(before_it)
    assert encode(CampaignFile.open(file.path).campaign) == encode(after)
    file.undo()
    assert encode(file.campaign) == encode(now)
    if player.random.random() < 0.6:
        file.redo()
    return True


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", "3"))))
def test_taking_back_any_step_leaves_a_sound_campaign_that_keeps_its_secrets(seed, tmp_path):
    player, file = RandomPlayer(random := Random(seed)), CampaignFile.create(tmp_path / "evening.wyrd", mixed_party())
    for fields in SECRETS:
        file.commit(run_action(file.campaign, fields, random)[1])
    taken = 0
    for _ in range(150):
        intent = player.intent(file.campaign, ACTIONS[random.choice(PLAYED)])
        if SECRET in str(intent.arguments.get("name")):
            # The player has picked a hidden name to write in the open.
            continue
        if step := take_turn(player, file.campaign, replace(intent, secret=random.random() < 0.1 or None)):
            file.commit(step)
            if random.random() < 0.4:
                recent = file.journal(limit=random.choice((1, 4, 60)))
                old = random.choice(recent)
                taken += take_back_and_check(file, player, old, file.state_before(old.id))
    assert taken > 5
    exported = dump_campaign(file.base, list(file.steps()), lambda key: None)
    assert read_bytes(exported).campaign.latest == file.campaign
