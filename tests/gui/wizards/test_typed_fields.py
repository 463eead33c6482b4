"""A typed number or text is kept as it was typed, or else refused."""

from contextlib import suppress

import pytest

from tests.gui.campaigns import ASH, RAT, VERA, do
from tests.gui.player import name_of
from tests.gui.wizards.test_in_sight import begin
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.shared.foes import edit_foe
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.journal import note_step
from wyrdbook.gui.widgets.buttons import Button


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


def forms_of(one):
    """The forms that edit a sheet, and one entry of each of its lists."""
    game = game_of(one)
    yield from (game.edit(who=one.id), game.catch_up(who=one.id))
    for action in ACTIONS.values():
        listed = action.traits.lists.get("index")
        if action.id.startswith("edit_") and isinstance(listed, str) and getattr(one, listed, ()):
            with suppress(TypeError):
                yield action(who=one.id, index=1)


def test_a_form_that_is_saved_untouched_changes_nothing(player):
    large = (
        do("edit_adventurer", "Vera", experience=54321, infamy=99, corruption=99, max_wounds=1000, wounds=-2000),
        do("edit_hero", "Ash", treasure=54321, level=2000),
        do("edit_item", "Ash", name="Rope", max_uses=1000),
        do("edit_weapon", "Ash", name="Axe", damage="d8+1"),
        do("edit_counter", "Ash", name="Debt", value=1000),
        do("edit_arm", "Vera", name="Gun", damage="1d10+3 E", magazine=1000, rof="S/3/10"),
        do("edit_power", "Vera", name="Bolt", dice_rolled="1d10+PR E", psy_rating=9),
        do("edit_talent", "Vera", name="Keen", bonus=10),
    )
    p = player(ASH, VERA, *large)
    before = campaign_state(p.campaign)
    forms = [form for one in p.campaign.party for form in forms_of(one) if not refusal_of(p.campaign, form)]
    assert len(forms) >= 10
    for form in forms:
        begin(p, form)
        while folds := [
            one for one in p.wizard.form.findChildren(Button) if one.isVisible() and name_of(one)[-1:] == "…"
        ]:
            p.press(folds[0])
        p.finish()
        assert campaign_state(p.campaign) == before, form.action.id


def test_a_foes_edits_are_saved_before_it_is_taken_out_of_the_scene(player):
    p = player(ASH, RAT)
    begin(p, edit_foe(p.campaign.foes[0].id))
    p.write("Name", "Rat King")
    p.click("Take out of the Scene")
    assert not p.campaign.foes and "Rat King" in p.latest_entry
