"""What must hold of a campaign after any step."""

from msgspec.structs import astuple

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.terms import LONERS_DEPTH, XP_PER_LEVEL, Condition


def check_invariants(campaign):
    names = [character.name for character in campaign.characters.values()]
    assert len(set(names)) == len(names)
    assert set(campaign.initiative) <= {*campaign.characters, *(foe.id for foe in campaign.foes)}
    holders = (campaign.dw2, campaign.d100, *campaign.characters.values())
    lists = (value for holder in holders for value in astuple(holder) if isinstance(value, tuple))
    entry_ids = [entry.entry_id for entries in lists for entry in entries if isinstance(entry, ListEntry)]
    assert len(set(entry_ids)) == len(entry_ids) and all(0 < key < campaign.next_entry_id for key in entry_ids)
    for foe in campaign.foes:
        assert foe.hp <= foe.max_hp and (foe.hp >= 0 or foe.game == "d100")
    for one in campaign.characters.values():
        assert 0 <= one.fate <= one.max_fate
        assert all(0 <= item.uses <= item.max_uses for item in one.items)
        if isinstance(one, Adventurer):
            assert one.wounds <= one.max_wounds and one.fatigue >= 0
            assert one.status in (Status.UP, Status.UNCONSCIOUS, Status.DEAD)
            continue
        assert 0 <= one.hp <= one.max_hp and 0 <= one.xp < XP_PER_LEVEL
        assert one.status is not Status.HELPLESS or one.hp == 0
        assert one.advancements_owed >= 0 and one.treasure >= 0
        hero_rules = HeroRules(campaign, one)
        assert all(
            hero_rules.bounds(key)[0] <= hero_rules.count(key) <= hero_rules.bounds(key)[1]
            for key in hero_rules.counters
        )
        assert all(0 <= ally.hp <= ally.max_hp for ally in one.allies)
        assert (Condition.SIXTH in one.conditions) == bool(one.sixth)
        assert all(0 <= tie.depth <= LONERS_DEPTH for tie in one.relationships)
        for ties in (one.relationships, one.bonds):
            others = [tie.toward for tie in ties if tie.toward]
            assert len(set(others)) == len(others) and one.id not in others
