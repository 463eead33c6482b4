"""The absent are left out of "everyone" for one session, and keep the use of their own things."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from tests.gui.campaigns import ASH, BO, VERA, adventurer, do, played
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves
from wyrdbook.domain.dungeon_world.sheet.gear import gear

AWAY = [do("set_present", name, present=False) for name in ("Ash", "Bo")]


def outcome(table, present, **use):
    before = table.campaign
    table.do("set_present", present=present)
    reply = table.do("use_move", **use)
    hp, table.campaign = table.campaign.named("Ash").hp, before
    return reply["ok"], hp


def test_every_item_and_class_move_works_for_its_absent_owner_as_if_they_were_present():
    tables = [Table(gear=" ".join(gear().items), hp=3)]
    tables += [
        Table(path.moves[-1].id, also=" ".join(m.id for m in path.moves), hp=3) for path in LIBRARY.paths.values()
    ]
    healed = 0
    for table in tables:
        for key, known in known_moves(table.campaign, table.campaign.named("Ash")).items():
            for use in (use for use in known.rule.uses if use.at == "sheet"):
                absent, present = (outcome(table, here, move=key, part=use.id) for here in (False, True))
                assert absent == present, key
                healed += absent[1] > 3
    assert healed


def test_an_absent_character_can_give_themselves_first_aid():
    script = VERA, do("damage", "Vera", amount=3), do("set_present", "Vera", present=False)
    assert played(*script, do("first_aid", "Vera", dice=[1]))[0].named("Vera").wounds == 12


@pytest.mark.parametrize(("fields", "present"), [({}, [True, True]), ({"absent": ["Bo"]}, [True, False])])
def test_a_new_session_brings_back_all_who_are_not_said_to_be_absent_again(fields, present):
    campaign, _ = played(ASH, BO, *AWAY, do("end_session"), do("start_session", **fields))
    assert [one.present for one in campaign.party] == present


def test_a_new_session_does_not_bring_in_an_npc():
    script = adventurer("Spy", role="npc", fate=0), do("set_present", "Spy", present=False), do("end_session")
    assert not played(*script, do("start_session"))[0].named("Spy").present
