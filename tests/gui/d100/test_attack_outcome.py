"""An attack ends in one line of outcome, with its hits folded under it."""

from tests.gui.campaigns import VERA, do
from wyrdbook.domain.core.language import words
from wyrdbook.domain.journal.entries import entry_of

RIFLE = do("edit_arm", "Vera", name="Rifle", damage="1d10+3", rof="S/3/10", magazine=30)
OGRE = do("add_foes", kind="d100", name="Ogre", max_hp=30)
BURST = {"mode": "short_burst", "modifier": 60, "dice": [21], "damage_dice": [7, 8, 9]}


def unfolded(p, secrets=True):
    return [words(line.text) for line in entry_of(p.steps[-1], p.campaign, secrets).lines if not line.folded]


def test_the_last_page_gives_the_outcome_and_unfolds_each_hit(player):
    p = player(VERA, RIFLE, OGRE)
    p.click("Rifle", "Short burst")
    p.roll("1")
    p.roll("7", "8")
    assert "Ogre takes 2 hits and loses 15 Wounds." in p.page and "A hit" not in p.page
    p.click("Show each hit")
    assert p.page.index("Ogre takes") < p.page.index("A hit, head: 10 damage") < p.page.index("A hit, head: 11 damage")
    p.click("Apply")
    assert p.campaign.foes[0].hp == 15


def test_the_outcome_tells_of_a_foe_who_goes_down_and_leaves_the_critical_row_in_sight(player):
    p = player(
        VERA, RIFLE, do("add_foes", kind="d100", name="Rat", max_hp=20), do("attack", "Vera", target="Rat", **BURST)
    )
    outcome, critical = unfolded(p)[3:5]
    assert outcome == "Rat takes 3 hits and loses 24 Wounds. Rat is out of the fight."
    assert critical.endswith("row 4")


def test_an_attack_on_nobody_lists_its_hits_in_the_line(player):
    p = player(VERA, RIFLE, do("attack", "Vera", **BURST))
    assert "3 hits: 10 damage (right arm), 11 damage (right arm), 12 damage (torso)." in unfolded(p)


def test_the_players_read_no_wounds_of_a_hidden_foe(player):
    hide = do("set_audience", "Ogre", audience="name")
    p = player(VERA, RIFLE, OGRE, hide, do("attack", "Vera", target="Ogre", **BURST))
    assert "Ogre takes 3 hits." in unfolded(p, secrets=False)
