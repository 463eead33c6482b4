"""A typed number or text is kept as it was typed, or else refused."""

import pytest

from tests.gui.campaigns import ASH, VERA, do
from tests.gui.wizards.test_in_sight import begin
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.journal import note_step


def catching_up(player, experience):
    p = player(VERA, do("edit_adventurer", "Vera", experience=experience))
    begin(p, game_of(p["Vera"]).catch_up(who=p["Vera"].id))
    return p


@pytest.mark.parametrize(("typed", "kept"), [("", 1400), ("1700", 1700)])
def test_a_running_total_may_pass_a_thousand(player, typed, kept):
    p = catching_up(player, 1400)
    if typed:
        p.write("Experience", typed)
    p.finish()
    assert p["Vera"].experience == kept


def test_a_number_past_its_limit_is_refused_and_loses_no_digit(player):
    p = catching_up(player, 0)
    p.write("Wounds", 15)
    assert not p.wizard.primary.isEnabled() and "to 12" in p.page


def test_enter_saves_a_line_about_what_happened(player):
    p = player(ASH, do("damage", "Ash", amount=1))
    begin(p, note_step(2))
    p.type("A crab")
    p.key("Shift+Return")
    p.type("bites\n")
    assert p.wizard is None and p.campaign.step_notes[2] == "A crab\nbites"


def test_a_spell_may_hurt_someone_who_is_not_listed(player):
    p = player(ASH)
    begin(p, harm(offered="d8", offered_by=p["Ash"].id))
    p.roll("5")
    p.finish()
    assert p["Ash"].hp == 10 and "deals 5 damage" in p.latest_entry
