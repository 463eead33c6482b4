from random import Random

import pytest

from tests.gui.campaigns import ASH, do, marked, played
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.wizard_state import WizardState
from wyrdbook.domain.dungeon_world.campaign_moves.enjoy_downtime import enjoy_downtime
from wyrdbook.domain.dungeon_world.core_moves.rolled_moves import sense_motive
from wyrdbook.domain.dungeon_world.extra_moves.perilous_journey import journey
from wyrdbook.domain.dungeon_world.sheet.corrections import edit_hero


def walk_of(intent, *script, seed=1):
    return WizardState(played(ASH, *script)[0], intent, Random(seed))


def answer(walk, faces=None, **fields):
    slots = {key: (key, who) for key, who in walk.values}
    walk.values.update({slots[key]: value for key, value in fields.items()})
    walk.advance(faces)


def test_looking_ahead_names_what_is_missing_and_moves_nothing():
    walk = walk_of(journey())
    assert walk.outlook().refusal.code is Code.NEEDS_ANSWER
    assert (walk.trail, walk.holds_work) == ([], False)


def test_back_finds_the_page_as_it_was_left():
    walk = walk_of(journey())
    answer(walk, destination="Oakford")
    walk.back()
    assert walk.values["destination", 0] == "Oakford"
    assert walk.holds_work


@pytest.mark.parametrize("seed", range(5))
def test_the_apps_dice_are_thrown_once_whatever_is_changed(seed):
    walk = walk_of(sense_motive(1), seed=seed)
    walk.advance()
    (first,) = walk.thrown_away().events
    walk.back()
    answer(walk, advantage=1)
    walk.back()
    answer(walk, advantage=0, modifier=3)
    (last,) = walk.thrown_away().events
    assert (last.faces, last.total) == (first.faces, first.total + 3)


def test_a_roll_that_is_kept_leaves_no_aside():
    walk = walk_of(sense_motive(1))
    assert walk.thrown_away() is None
    walk.advance([6, 6])
    assert walk.finished
    assert walk.thrown_away().aside
    assert walk.thrown_away(walk.run.step()) is None


def test_a_page_that_comes_round_again_starts_afresh():
    walk = walk_of(enjoy_downtime())
    answer(walk, pastimes="train")
    assert walk.values["pastimes", 1] == "nothing"
    walk.back()
    assert walk.values["pastimes", 1] == "train"


def test_a_changed_campaign_refills_only_what_was_not_touched():
    walk = walk_of(edit_hero(1))
    walk.values["look", 0] = "Tall"
    walk.rebase(played(ASH, do("damage", "Ash", amount=3))[0])
    assert (walk.values["look", 0], walk.values["hp", 0]) == ("Tall", 7)


def test_a_changed_campaign_goes_back_to_the_first_answer_that_no_longer_fits():
    walk = walk_of(journey())
    answer(walk, destination="Oakford")
    answer(walk, pace="regular")
    answer(walk, marks="angry")
    walk.rebase(played(ASH, *marked("Ash", "angry"))[0])
    assert (len(walk.trail), walk.values) == (2, {("marks", 1): None})


def test_a_move_that_has_closed_is_refused():
    walk = walk_of(sense_motive(1))
    with pytest.raises(Refusal):
        walk.rebase(played(ASH, do("die", "Ash"))[0])
