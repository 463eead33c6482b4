from random import Random

import pytest

from tests.gui.campaigns import ASH, do, marked, played
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.campaign_moves.enjoy_downtime import enjoy_downtime
from wyrdbook.domain.dungeon_world.core_moves.rolled_moves import sense_motive
from wyrdbook.domain.dungeon_world.extra_moves.perilous_journey import journey
from wyrdbook.domain.dungeon_world.sheet.corrections import edit_hero
from wyrdbook.domain.open_moves.wizard_state import WizardState


def walk_of(intent, *script, seed=1):
    return WizardState(played(ASH, *script)[0], intent, Random(seed))


def answer(wizard_state, faces=None, **fields):
    slots = {key: (key, who) for key, who in wizard_state.values}
    wizard_state.values.update({slots[key]: value for key, value in fields.items()})
    wizard_state.advance(faces)


def test_looking_ahead_names_what_is_missing_and_moves_nothing():
    wizard_state = walk_of(journey())
    assert wizard_state.lookahead().refusal.code is Code.NEEDS_ANSWER
    assert (wizard_state.trail, wizard_state.holds_work) == ([], False)


def test_back_finds_the_page_as_it_was_left():
    wizard_state = walk_of(journey())
    answer(wizard_state, destination="Oakford")
    wizard_state.back()
    assert wizard_state.values["destination", 0] == "Oakford"
    assert wizard_state.holds_work


@pytest.mark.parametrize("seed", range(5))
def test_the_apps_dice_are_thrown_once_whatever_is_changed(seed):
    wizard_state = walk_of(sense_motive(1), seed=seed)
    wizard_state.advance()
    (first,) = wizard_state.thrown_away().events
    wizard_state.back()
    answer(wizard_state, advantage=1)
    wizard_state.back()
    answer(wizard_state, advantage=0, modifier=3)
    (last,) = wizard_state.thrown_away().events
    assert (last.faces, last.total) == (first.faces, first.total + 3)


def test_a_roll_that_is_kept_leaves_no_aside():
    wizard_state = walk_of(sense_motive(1))
    assert wizard_state.thrown_away() is None
    wizard_state.advance([6, 6])
    assert wizard_state.finished
    assert wizard_state.thrown_away().aside
    assert wizard_state.thrown_away(wizard_state.run.step()) is None


def test_a_page_that_comes_round_again_starts_afresh():
    wizard_state = walk_of(enjoy_downtime())
    answer(wizard_state, pastimes="train")
    assert wizard_state.values["pastimes", 1] == "nothing"
    wizard_state.back()
    assert wizard_state.values["pastimes", 1] == "train"


def test_a_changed_campaign_refills_only_what_was_not_touched():
    wizard_state = walk_of(edit_hero(1))
    wizard_state.values["look", 0] = "Tall"
    wizard_state.rebase(played(ASH, do("damage", "Ash", amount=3))[0])
    assert (wizard_state.values["look", 0], wizard_state.values["hp", 0]) == ("Tall", 7)


def test_a_changed_campaign_goes_back_to_the_first_answer_that_no_longer_fits():
    wizard_state = walk_of(journey())
    answer(wizard_state, destination="Oakford")
    answer(wizard_state, pace="regular")
    answer(wizard_state, marks="angry")
    wizard_state.rebase(played(ASH, *marked("Ash", "angry"))[0])
    assert (len(wizard_state.trail), wizard_state.values) == (2, {("marks", 1): None})


def test_a_move_that_has_closed_is_refused():
    wizard_state = walk_of(sense_motive(1))
    with pytest.raises(Refusal):
        wizard_state.rebase(played(ASH, do("die", "Ash"))[0])
