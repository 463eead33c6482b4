"""No effect outlives its end, by whichever route that end comes, and none ends before it."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from tests.domain.random_player import RandomPlayer
from tests.domain.test_random_play import take_turn
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.hero import Bond
from wyrdbook.domain.scripts.running import run_action

ENDS = {
    "fight": "held_back hour prep aim charge retaliate charging hammer",
    "scene": """raged open_cards pain shaken both_lights creature slowed away covered held_poisoned blessed form heroic
        borrowed reaction hasted sword_dances dusted pinch_ready comprehending invisible snake claws_bared winged
        resisted green_form aid borrowed_move""",
    "camp": "lawless resting huge tiny wand_drained charges cloak",
    "session": "hunting quarry quest_done upper_hand gloated",
    "fall": "heroic",
    "target": "hammer pain held_poisoned retaliate",
    "aid": "aid covered",
}
"""What the rules end at each point. It is written out here, so that the data is checked along with the code."""
ENDS = {end: set(names.split()) for end, names in ENDS.items()}
LASTING = {"payback", "debt", "fooled", "cowed", "fated", "regret", "hybrid", "readied", "twin", "body", "soul", "nest"}
"""Effects that no period ends."""
SCENE = ("fight", "scene")
ROUTES = [
    (("fight",), {"do": "end_fight"}),
    (SCENE, {"do": "end_scene"}),
    (SCENE, {"do": "pitch_camp"}),
    ((*SCENE, "camp"), {"do": "make_camp"}),
    ((*SCENE, "session"), {"do": "end_session"}),
    (("session",), {"do": "end_session", "scene_continues": True}),
    ((*SCENE, "session"), {"do": "catch_up_hero", "who": "Bo", "session": 9}),
    (("fall",), {"do": "damage", "who": "Ash", "amount": 99, "surroundings": True}),
    (("fall",), {"do": "edit_hero", "who": "Ash", "hp": 0, "status": "helpless"}),
    (("fall",), {"do": "edit_hero", "who": "Ash", "hp": 0}),
    (("fall",), {"do": "catch_up_hero", "who": "Ash", "hp": 0}),
    (("target",), {"do": "damage", "who": "Orc", "amount": 999}),
    (("target",), {"do": "edit_foe", "foe": "Orc", "hp": 0}),
    (("target",), {"do": "remove_foe", "foe": "Orc"}),
    (("aid",), {"do": "dismiss_edge", "who": "Bo", "index": 1}),
    (("aid",), {"do": "die", "who": "Ash"}),
]


def effects(campaign, end=""):
    """Names all that is in effect. For the loss of a target, only what is held against a foe counts."""
    found = set()
    for hero in campaign.characters.values():
        rules = HeroRules(campaign, hero)
        holds = (held.part for held in hero.holds if held.foe or end != "target")
        found |= {"held_poisoned" if part == "poisoned" else part for part in holds}
        found |= {key for key in rules.counters if rules.count(key)} | {key for key in rules.lists if rules.ticked(key)}
        found |= {*hero.writings, *(edge.kind.value for edge in hero.edges), *(["borrowed_move"] * len(hero.borrowed))}
        for ally in hero.allies:
            kinds = LIBRARY.rules[ally.move].rule.allies
            # A wild creature that was asked to stay has no end.
            found |= {kinds[0].id} if ally.ends or ally.move != "call_of_the_wild" else set()
    return found


def play(campaign, player, intent):
    step = take_turn(player, campaign, intent)
    return step.apply(campaign) if step else campaign


def busy_party(path, random):
    """Makes a pair with a whole Path, a Bond and some items, who have begun a fight and used Moves at random."""
    timed = [key for key in LIBRARY.items if LIBRARY.rules[key].rule.stances or LIBRARY.rules[key].rule.allies]
    table = Table(
        path.moves[-1].id,
        also=" ".join(rule.id for rule in path.moves),
        gear=" ".join(["longbow", *random.sample(timed, 4)]),
        base_hp=60,
        hp=60,
        foe={"hp": 200, "max_hp": 200},
    )
    table.do("begin_fight", **({"charge": "Bo"} if "silent_protector" in [rule.id for rule in path.moves] else {}))
    free = {"choice": "death_from_afar.suppress" if path.moves[0].id == "death_from_afar" else "share"}
    assert table.do("aid", ally="Bo", **free)["ok"]
    moves = tuple(
        rule.id for rule in list(LIBRARY.bonds.values())[list(LIBRARY.paths).index(path.id) % len(LIBRARY.bonds)].moves
    )
    pair = {
        who: replace(one, bonds=(Bond(entry_id=900 + who, name="x", toward=3 - who, moves=moves),))
        for who, one in table.campaign.characters.items()
    }
    campaign, player = replace(table.campaign, characters=pair, next_entry_id=1000), RandomPlayer(random)
    known = HeroRules(campaign, campaign.characters[1]).moves
    uses = [(key, use.id) for key, move in known.items() for use in move.rule.uses if use.at is Moment.SHEET] * 3
    for move, part in random.sample(uses, len(uses)):
        after = play(campaign, player, ACTIONS["use_move"](who=1, move=move, part=part))
        if all(one.status == "up" for one in after.characters.values()):
            campaign = after
    return campaign, player


def by_route(campaign, player, line):
    """Plays a script's line, and answers at random where a question has no default."""
    reply, step = run_action(campaign, line, Random(0))
    if step:
        return step.apply(campaign)
    assert reply["error"] == "needs_answer", reply
    arguments = {key: campaign.named(value).id if key == "who" else value for key, value in line.items()}
    intent = ACTIONS[arguments.pop("do")](**arguments)
    return next(after for _ in range(50) if (after := play(campaign, player, intent)) != campaign)


@pytest.mark.parametrize("path", LIBRARY.paths.values(), ids=LIBRARY.paths)
def test_no_effect_outlives_its_end_and_none_ends_early(path):
    campaign, player = busy_party(path, Random(path.id))
    before = effects(campaign)
    assert before & ENDS["scene"] - {"aid"} or before & ENDS["camp"]
    for ends, line in ROUTES:
        after = by_route(campaign, player, line)
        for end in ends:
            assert not effects(after, end) & ENDS[end], (line, end)
        if line["do"] != "die":
            over = set().union(*(ENDS[end] for end in ends))
            assert before & (LASTING | set().union(*ENDS.values())) - over <= effects(after), line
