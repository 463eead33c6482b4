"""Statuses in a fight, and what the players are told of them."""

from random import Random

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.d100.fights.defence import Defence
from wyrdbook.domain.d100.fights.statuses import give_status
from wyrdbook.domain.d100.fights.terms import State
from wyrdbook.domain.journal.entries import Narrator, entry_of
from wyrdbook.domain.scripts.running import run_action

VERA = 1


class Fight:
    def __init__(self):
        self.campaign = Campaign()
        self.do(
            "add_character",
            name="Vera",
            game="d100",
            wounds=12,
            fate=3,
            characteristics={"i": 40},
            skills={"medicae": 0},
        )
        self.do("add_foes", kind="d100", name="Ork")

    def do(self, action, **fields):
        reply, self.step = run_action(self.campaign, {"do": action, **fields}, Random(0))
        assert reply["ok"], reply
        self.campaign = self.step.apply(self.campaign)
        self.said = "\n".join(words(line.text) for line in entry_of(self.step, self.campaign, secrets=True).lines)
        return reply


@pytest.fixture
def fight():
    fight = Fight()
    fight.do("roll_initiative", dice=[10, 1])
    return fight


def test_a_new_initiative_leaves_a_status_the_rounds_that_it_had(fight):
    for _ in range(6):
        fight.do("next_turn")
    fight.do("add_status", who="Vera", status="prone", rounds=1)
    fight.do("roll_initiative", dice=[10, 1])
    assert fight.campaign.d100.states_of(VERA)[State.PRONE].last_round == 2


def test_the_first_turn_of_a_fight_is_lost_to_a_stun_as_any_other(fight):
    fight.do("add_status", who="Vera", status="stunned")
    fight.do("roll_initiative", dice=[10, 1])
    assert "loses" in fight.said


@pytest.mark.parametrize(("first", "second", "last_round"), [(0, 1, 0), (3, 1, 4), (1, 3, 4), (1, 0, 0)])
def test_of_two_ends_of_one_status_the_later_holds(fight, first, second, last_round):
    draft = Draft(fight.campaign)
    give_status(draft, VERA, State.STUNNED, first)
    give_status(draft, VERA, State.STUNNED, second)
    assert draft.campaign.d100.states_of(VERA)[State.STUNNED].last_round == last_round


def test_the_status_of_a_foe_who_has_left_ends_in_silence(fight):
    fight.do("add_status", who="Ork", status="prone", rounds=1)
    fight.do("remove_foe", foe="Ork")
    for _ in range(3):
        fight.do("next_turn")
        assert "Ork" not in fight.said


@pytest.mark.parametrize("action", ["add_status", "remove_status"])
def test_a_hidden_foes_status_is_hidden(fight, action):
    fight.do("add_foes", kind="d100", name="Lurker", hidden=True)
    fight.do("add_status", who="Lurker", status="prone")
    fight.do(action, who="Lurker", status="prone")
    assert Narrator(fight.campaign, Audience.EVERYONE).entry(fight.step) is None


@pytest.mark.parametrize("by_hand", ["edit_adventurer", "catch_up_adventurer"])
def test_wounds_lowered_by_hand_are_untreated(fight, by_hand):
    fight.do("damage", who="Vera", amount=5)
    fight.do("first_aid", who="Vera", dice=[99])
    assert fight.campaign.characters[VERA].treated
    fight.do(by_hand, who="Vera", wounds=2)
    assert not fight.campaign.characters[VERA].treated


def test_an_effect_on_all_tests_counts_for_infamy(fight):
    fight.do("edit_adventurer", who="Vera", infamy=30)
    fight.do("edit_effect", who="Vera", name="Cursed", bonus=-10)
    assert fight.do("test_optional", who="Vera", subject="infamy", dice=[50])["target"] == 20


def test_a_defence_button_shows_the_target_that_is_rolled(fight):
    fight.do("edit_talent", who="Vera", name="Fencer", bonus=40, applies_to=["parry"])
    fight.do("add_status", who="Vera", status="prone")
    shown = Defence(VERA, ranged=False, critical=False).questions(Draft(fight.campaign))[0].option("parry").aside
    reply = fight.do("attack", who="Ork", target="Vera", dice=[20], defence="parry")
    assert int(shown) == reply["defence"]["target"] == 30 - 20 + 40 - 20
