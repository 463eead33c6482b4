"""Both sides play at random while a sheet is away. What either of them changed alone must be there after the merge."""

import os
from collections import Counter
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import asdict, replace

from tests.domain.exchange.round_trip import Table
from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer, mixed_party
from tests.domain.wording import check_wording
from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.records import Audience, ListEntry
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.d100.fights.terms import UNTIL_NEXT_TURN
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.shared.importing import bring_in

SEEDS = int(os.environ.get("WYRDBOOK_SEEDS", "5"))
OF_THE_TABLE = {"id", "name", "present", "retired", "audience", "notes_audience", "last_test", "last_magic"}
"""These are not compared. A name is among them because the other campaign may have given it to somebody else."""
NOT_PLAYED = (
    "set_audience",
    "set_notes_audience",
    "set_portrait",
    "set_retired",
    "bring_in",
    "die",
    "add_character",
)
FOLLOWS = {
    "hp": {"base_hp", "progress"},
    "status": {"hp", "base_hp"},
    "fate": {"max_fate", "role"},
    "max_fate": {"role"},
    "wounds": {"max_wounds"},
    "advancements_owed": {"progress", "advancements"},
    "experience": {"advances"},
    "conditions": {"sixth"},
    "counts": {"stats", "hero_class", "progress"},
    "uses": {"max_uses"},
    "ammo": {"magazine"},
    "value": {"maximum"},
}
"""A value may be adjusted to these, if the other side changed them."""


def play(table, who, random, turns=14):
    player = RandomPlayer(random)
    actions = [action for key, action in sorted(ACTIONS.items()) if key not in NOT_PLAYED]
    for _ in range(turns * 60):
        intent = player.intent(table.campaign, random.choice(actions))
        intent = Intent(intent.action, intent.arguments | ({"who": who} if "who" in intent.arguments else {}))
        try:
            run = player.play(table.campaign, intent)
        except Refusal:
            continue
        after = run.draft.campaign
        if not after.characters[who].alive or not after.in_session or facts(after, who) == facts(table.campaign, who):
            continue
        table.file.commit(run.step())
        if not (turns := turns - 1):
            return


def plain_entry(campaign, entry):
    fields = {key: to_builtins(value) for key, value in asdict(entry).items()}
    if "toward" in fields:
        fields["outsider"] = campaign.other_side(entry)
    if "requirements" in fields:
        fields["requirements"] = [(one.kind, one.text, bool(one.met_in)) for one in entry.requirements]
    return {
        key: value for key, value in fields.items() if key not in ("entry_id", "toward", "caster", "source", "helper")
    }


def facts(campaign, who):
    """A sheet as single values, and as entries by list and id. It shares no code with the merge."""
    fields = {key: value for key, value in asdict(campaign.characters[who]).items() if key not in OF_THE_TABLE}
    fields["rituals"] = tuple(one for one in campaign.dw2.rituals if one.caster == who)
    states = campaign.d100.states_of(who)
    fields["statuses"] = {state: one.level + 1 for state, one in states.items() if state not in UNTIL_NEXT_TURN}
    if "xp" in fields:
        at_first = HeroRules(campaign, replace(campaign.characters[who], counts={}))
        fields["counts"] = {key: (count,) for key, count in fields["counts"].items() if count != at_first.count(key)}
        fields["progress"] = fields.pop("level"), fields.pop("xp")
    values, entries = {}, {}
    for field, value in fields.items():
        if isinstance(value, dict):
            values |= {(field, key): part for key, part in value.items() if part or field in ("stats", "armor_at")}
        elif isinstance(value, tuple) and field != "progress":
            entries |= {
                (field, one.entry_id): plain_entry(campaign, one) for one in value if isinstance(one, ListEntry)
            }
            values |= Counter((field, one) for one in value if isinstance(one, str))
        else:
            values[field, None] = value
    return values, entries


def contents(entries):
    return Counter((field, repr(entry)) for (field, _), entry in entries.items())


def changed(before, after):
    return {key for key in before | after if before.get(key) != after.get(key)}


def check_one_side(base, side, other, merged):
    """`base`, `side` and `other` have the ids of the campaign that made the merge, or new ones. Gives a count."""
    moved_there = {key[0] for part in (0, 1) for key in changed(base[part], other[part])}
    alone = changed(base[0], side[0]) - changed(base[0], other[0])
    for key in alone:
        if not FOLLOWS.get(key[0], set()) & moved_there:
            assert merged[0].get(key) == side[0].get(key), key
    for key in (edited := changed(base[1], side[1])):
        old, new, rival = base[1].get(key), side[1].get(key), other[1].get(key)
        renewed = {field for field, id in changed(base[1], other[1]) if (field, id) not in base[1]}
        if old is None and key[0] not in moved_there:
            assert contents(merged[1])[key[0], repr(new)], key
        elif old is None:
            names = ("name", "effect", "outsider") if key[0] not in ("bonds", "skills") else ("outsider", "id")
            kin = [entry for (field, _), entry in merged[1].items() if field == key[0]]
            rewritten = any(field == key[0] and (field, id) in base[1] for field, id in changed(base[1], other[1]))
            assert rewritten or any(all(one.get(name) == new.get(name) for name in names) for one in kin), key
        elif new is None and rival == old and key[0] not in renewed:
            assert contents(merged[1])[key[0], repr(old)] <= contents(side[1])[key[0], repr(old)], key
        elif new and rival and contents(base[1])[key[0], repr(old)] == 1:
            # Of two equal entries, `in_ids_of` can only guess which one was edited.
            for field in changed(old, new) - changed(old, rival):
                if not FOLLOWS.get(field, set()) & changed(old, rival):
                    assert merged[1][key][field] == new[field], (key, field)
    return len(alone) + len(edited)


def in_ids_of(theirs, their_base, our_base):
    """Give the GM's entries the ids of the player's equal ones, and ids of their own if they are new."""
    free, ids = dict(our_base[1]), {}
    for key, entry in their_base[1].items():
        ids[key] = next(own for own, mine in free.items() if own[0] == key[0] and mine == entry)
        del free[ids[key]]
    return theirs[0], {ids.get(key, (key[0], -key[1])): entry for key, entry in theirs[1].items()}


def sent(table, who):
    one = table.campaign.characters[who]
    secret = one.hidden or one.notes_audience is Audience.GM
    return table.send(one.name, audience=Audience.GM if secret else Audience.EVERYONE)


@pytest.mark.parametrize("who", [1, 5, 2], ids=["dw2", "dw2 with holds", "d100"])
@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_change_that_one_side_made_survives_three_trips(tmp_path, seed, who):
    random, found = Random(seed * 10 + who), 0
    gm, player = Table(tmp_path / "gm.wyrd", mixed_party()), Table(tmp_path / "player.wyrd")
    player.take(sent(gm, who))
    for _ in range(3):
        base, gms_base = facts(player.campaign, 1), facts(gm.campaign, who)
        assert {key: (base[0].get(key), gms_base[0].get(key)) for key in changed(base[0], gms_base[0])} == {}
        assert contents(base[1]) == contents(gms_base[1])
        play(player, 1, random)
        play(gm, who, random)
        gm, player = Table(gm.file.path), Table(player.file.path)
        ours, theirs = facts(player.campaign, 1), in_ids_of(facts(gm.campaign, who), gms_base, base)
        sheet = player.compare(content := sent(gm, who))
        check_wording([(row.label, row.was, *row.cells.values()) for row in sheet.rows])
        picks = {row.key: random.choice(list(row.cells)) for row in sheet.rows if row.suggested is None}
        player.file.commit(perform(player.campaign, bring_in(updates=[sheet.update(picks)])))
        check_invariants(player.campaign)
        merged = facts(player.campaign, 1)
        found += check_one_side(base, ours, theirs, merged) + check_one_side(base, theirs, ours, merged)
        assert not player.take(content)

        content = sent(player, 1)
        assert not any(row.both_changed for row in gm.compare(content).rows)
        gm.take(content)
        check_invariants(gm.campaign)
    assert found > 15
