"""Seeded random play with every class, Path, Bond, Struggle and item."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer
from tests.domain.test_random_play import take_turn
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.dungeon_world.class_moves.cards import held_things, move_cards
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import Bond
from wyrdbook.domain.dungeon_world.sheet.gear import gear
from wyrdbook.domain.storage.campaign_file import CampaignFile

PLAYED = (
    *CORE_MOVES,
    *["use_move"] * 10,
    "trade_blows",
    "damage",
    "heal",
    "aid",
    "comfort_or_support",
    "face_death",
    "mark_condition",
)
PLAYED += (
    "begin_fight",
    "end_fight",
    "end_scene",
    "make_camp",
    "end_session",
    "start_session",
    "enjoy_downtime",
    "journey",
    "fill_in_move",
    "add_foes",
)


def party_of(path, random):
    table = Table(
        path.moves[-1].id,
        also=" ".join(rule.id for rule in path.moves),
        gear=" ".join(random.sample(list(gear().items), 5)),
        stats={"wis": 2, "cha": 2},
    )
    table.do(
        "edit_struggle", text="x", kind=LIBRARY.struggles[list(LIBRARY.paths).index(path.id) % len(LIBRARY.struggles)]
    )
    moves = tuple(rule.id for rule in random.choice(list(LIBRARY.bonds.values())).moves)
    pair = {
        who: replace(one, bonds=(Bond(entry_id=900 + who, name="x", toward=3 - who, moves=moves),))
        for who, one in table.campaign.characters.items()
    }
    return replace(table.campaign, characters=pair, next_entry_id=1000)


@pytest.mark.parametrize("path", LIBRARY.paths.values(), ids=LIBRARY.paths)
def test_random_play_with_a_path_stays_sound(path, tmp_path):
    random = Random(path.id)
    player, file = RandomPlayer(random), CampaignFile.create(tmp_path / "random.wyrd", party_of(path, random))
    for _ in range(120):
        before = file.campaign
        if before.characters[1].status is Status.DEAD:
            break
        if (
            not (step := take_turn(player, before, player.intent(before, ACTIONS[random.choice(PLAYED)])))
            or not step.events
        ):
            continue
        file.commit(step)
        check_invariants(after := file.campaign)
        hero_rules = HeroRules(after, after.characters[1])
        assert len(move_cards(hero_rules)) >= 5 and len(held_things(hero_rules)) == len(hero_rules.hero.holds)
        if random.random() < 0.1:
            file.undo()
            assert file.campaign == before
            file.redo()
            assert file.campaign == after
    assert CampaignFile.open(file.path).campaign == file.campaign
