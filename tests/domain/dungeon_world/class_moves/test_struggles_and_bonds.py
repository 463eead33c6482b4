"""The numbers and limits of the ready-made Struggles and Bonds."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, REFUSED, Table, mark, step, use


def struggle(kind, wanted=None, **fields):
    return step("edit_struggle", wanted, text="x", kind=f"struggle_{kind}", **fields)


def pool(key, value):
    return step("set_pool", pool=key, value=value)


def bond(first, *advanced):
    """Ash and Bo forge a Bond, and then unlock these Moves."""
    for move in (first, *advanced):
        yield step("add_depth", toward="Bo", amount=3)
        yield step("add_depth", who="Bo", toward="Ash", amount=3)
        yield step(
            "forge_a_bond", partner="Bo", choice="new_bond" if move == first else "advanced_move", bond_move=move
        )


RULES = {
    "the fifth Memory resolves Amnesia": (
        {"marked": "angry distracted exhausted insecure"},
        struggle("amnesia"),
        pool("memories", 4),
        step("mark_condition", {"says": "fifth Memory", "xp": 1}, marks=mark("struggle_amnesia.flashback")),
    ),
    "the Caretaker turns a no only with the dependent present": (
        {},
        struggle("caretaker"),
        step("comfort_or_support", {"Bo.marked": "angry"}, ally="Bo"),
        step(
            "comfort_or_support",
            {"depth.Bo": 1},
            who="Bo",
            ally="Ash",
            use=["struggle_caretaker.kind"],
            comforts=["gain_depth"],
        ),
    ),
    "the Loner's question counts for the comforted too": (
        {},
        struggle("loner"),
        step(
            "comfort_or_support",
            {"depth.Bo": 1},
            who="Bo",
            ally="Ash",
            use=["struggle_loner.question"],
            comforts=["gain_depth"],
        ),
    ),
    "a session that begins at 5 Doom says so": (
        {},
        struggle("doomed"),
        pool("doom", 4),
        step("end_session", {"pools.doom": 5}, marks=mark("angry")),
        step("start_session", {"says": "takes you"}),
    ),
    "the Emotionally Scarred pick a reaction once per Scene": (
        {},
        struggle("emotionally_scarred"),
        use("struggle_emotionally_scarred.against", REFUSED),
        use("struggle_emotionally_scarred.react", {"ticks.reaction": ["flee"]}, reaction="flee"),
        use("struggle_emotionally_scarred.react", REFUSED),
        use("struggle_emotionally_scarred.against", {"marked": "angry"}, marks=mark("angry")),
        step("end_scene", {"ticks.reaction": []}),
    ),
    "the Indebted pay 1 Debt per tier, and a 7-9 costs a favor or a Condition": (
        {},
        struggle("indebted"),
        use("struggle_indebted.splurge", {"pools.owing": 2, "treasure": 4}, x=2),
        step("enjoy_downtime", {"marked": "angry"}, total=8, pick="mark", marks=mark("angry")),
    ),
    "the Innocent pick among all three comforts": (
        {"marked": "angry"},
        struggle("innocent"),
        use(
            "struggle_innocent.share",
            {"marked": "", "depth.Bo": 1, "Bo.marked": ""},
            x=3,
            pick=["clear", "depth", "other"],
        ),
    ),
    "the Reformed mark Conditions up to their Guilt": (
        {"marked": "angry"},
        struggle("reformed", {"marked": "angry insecure"}, marks=mark("insecure")),
        use("struggle_reformed.weigh", REFUSED),
        step(
            "roll_stat",
            {"pools.guilt": 3, "marked": "angry frightened insecure"},
            stat="str",
            dice=[1, 2, 3],
            use=["struggle_reformed.selfish"],
            marks=mark("frightened"),
        ),
    ),
    "real help clears a Condition even with no Guilt": (
        {"marked": "angry insecure"},
        struggle("reformed"),
        pool("guilt", 0),
        use("struggle_reformed.amends", {"marked": "insecure"}, clears=mark("angry")),
    ),
    "each box of a Secret Identity names a resource": (
        {},
        struggle("secret_identity"),
        use("struggle_secret_identity.unmask", REFUSED),
        use("struggle_secret_identity.draw", {"ticks.drawn_on": ["magic"]}, entry="magic"),
        use("struggle_secret_identity.draw", REFUSED),
        use("struggle_secret_identity.unmask", {"ticks.drawn_on": []}),
    ),
    "the fifth Lead tells where the treasure is": (
        {},
        struggle("treasure_obsession"),
        pool("leads", 4),
        use("struggle_treasure_obsession", {"says": "where the treasure is"}),
    ),
    "a rival gloats once each time they gain the Upper Hand": (
        {},
        *bond("always_a_competition", "try_to_keep_up", "i_can_do_that"),
        use("always_a_competition", pick="agreed"),
        use("try_to_keep_up"),
        use("always_a_competition", pick="agreed"),
        use("try_to_keep_up", REFUSED),
        use("always_a_competition", who="Bo", pick="agreed"),
        use("i_can_do_that", {"pools.upper_hand": 1, "Bo.pools.upper_hand": 0}),
        use("try_to_keep_up"),
    ),
    "a Paired Project is finished once for both": (
        {},
        *bond("joy_of_discovery", "paired_project"),
        step("enjoy_downtime", pastimes=mark("paired_project.begin"), project="A map"),
        use("paired_project.finish", {"depth.Bo": 1, "Bo.depth.Ash": 1}),
        use("paired_project.finish", REFUSED, who="Bo"),
    ),
    "every find can be shared later": (
        {},
        *bond("joy_of_discovery"),
        use("joy_of_discovery.find"),
        step("end_session"),
        step("start_session"),
        use("joy_of_discovery.find"),
        use("joy_of_discovery.share", pick="depth"),
        use("joy_of_discovery.share", {"depth.Bo": 2}, pick="depth"),
        use("joy_of_discovery.share", REFUSED),
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_struggle_or_bond_keeps_its_rule(rule):
    sheet, *steps = RULES[rule]
    Table(**sheet).play(steps)


def test_all_of_the_struggles_and_bonds_are_there():
    assert (len(LIBRARY.struggles), [len(one.moves) for one in LIBRARY.bonds.values()]) == (22, [4] * 7)
