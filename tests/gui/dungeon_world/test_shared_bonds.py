"""What the partners of a Bond have in common."""

from random import Random

from tests.gui.campaigns import ASH, BO, do, hero
from wyrdbook.domain.scripts.running import run_action

DEEP = do("add_depth", "Ash", toward="Bo", amount=3), do("add_depth", "Bo", toward="Ash", amount=3)


def champions(player):
    p = player(ASH, BO, *DEEP)
    p.click("Forge a Bond", "A new Bond", "Next", "Champions", "Next")
    p.write("Cause", "Free the river")
    p.next()
    assert not p.wizard
    return p


def test_champions_write_one_cause_and_answer_one_question(player):
    p = champions(player)
    assert p["Ash"].writings["cause"] == p["Bo"].writings["cause"] == "Free the river"
    p.click("End the Session")
    assert p.page.count("Was the Cause well served?") == 1
    p.click("Was the Cause well served?")
    p.finish()
    # The other is for the Depth that they gained.
    assert (p["Ash"].xp, p["Bo"].xp) == (2, 2)


def test_depth_starts_again_on_the_bonds_own_line(player):
    p = champions(player)
    p.pip("Depth: Bo", 1)
    assert p["Ash"].depth_toward(p["Bo"].id) == 1


def test_depth_past_three_is_not_told_as_a_gain(player):
    p = player(ASH, BO, *DEEP, do("add_depth", "Ash", toward="Bo", amount=1))
    assert "can gain no more Depth with Bo" in p.latest_entry


def test_a_second_bond_leaves_the_first_cause_alone(player):
    p = champions(player)
    depths = do("add_depth", "Ash", toward="Cy", amount=3), do("add_depth", "Cy", toward="Ash", amount=3)
    for line in (hero("Cy"), *depths):
        p.controller.file.commit(run_action(p.campaign, line, Random(0))[1])
    p.controller.refresh()
    p.click("Forge a Bond", "A new Bond", "Next", "Champions", "Next")
    p.write("Cause", "Hold the pass")
    p.next()
    assert [p[name].writings["cause"] for name in ("Ash", "Cy")] == ["Free the river", "Hold the pass"]


def test_the_xp_of_a_bonds_question_counts_toward_who_levels_up(player):
    p = champions(player)
    p.pip("XP", 3)
    p.click("End the Session")
    assert "nobody yet" in p.page
    p.click("Was the Cause well served?")
    assert "nobody yet" not in p.page
