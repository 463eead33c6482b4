"""What the rules tell the window, and a script never sees: warnings, offers and the journal's lines."""

from random import Random

import pytest

from tests.domain.random_player import mixed_party
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import offers_after
from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.move_run import MoveRun, refusal_of
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.terms import wealth_name
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.scripts.running import run_action

ASH, VERA, BO = 1, 2, 3


class Evening:
    def __init__(self):
        self.campaign = mixed_party()

    def do(self, action, **fields):
        reply, step = run_action(self.campaign, {"do": action, **fields}, Random(0))
        assert reply["ok"], reply
        self.campaign = step.apply(self.campaign)
        return step

    def page(self, action, *arguments, **named):
        return MoveRun(self.campaign, ACTIONS[action](*arguments, **named)).prompt

    def due(self, who):
        return [offer.intent.action.id for offer in pending_moves(self.campaign, who)]

    def offers(self, step):
        return [words(offer.label) for event in step.events for offer in offers_after(event, self.campaign)]

    def journal(self, step, secrets=False):
        return [words(line.text) for line in entry_of(step, self.campaign, secrets).lines]


@pytest.fixture
def evening():
    return Evening()


@pytest.mark.parametrize("action", ["end_scene", "make_camp", "journey", "enjoy_downtime"])
def test_a_scenes_end_first_names_the_doomed(evening, action):
    evening.do("damage", who="Bo", amount=20)
    evening.do("face_death", who="Bo", way="gamble", dice=[1, 1])
    assert words(evening.page(action).warning) == "When the Scene ends, the doomed die: Bo."


def test_the_unconscious_roll_with_a_warning(evening):
    evening.do("add_fatigue", who="Вера", amount=20)
    assert words(evening.page("surge", VERA).warning) == "Вера is unconscious."


def test_moves_are_offered_when_they_fall_due(evening):
    assert (evening.due(ASH), evening.due(VERA)) == (["forge_a_bond"], [])
    evening.do("mark_xp", who="Ash", amount=5)
    evening.do("damage", who="Ash", amount=20)
    evening.do("die", who="Вера")
    assert evening.due(ASH) == ["face_death", "advance", "forge_a_bond"]
    assert evening.due(VERA) == ["burn_fate"]


@pytest.mark.parametrize(
    ("effect", "price"),
    [({}, "1 Fate Point"), ({"free_reroll": True}, "free"), ({"forced_reroll": True}, "2 Fate Points")],
)
def test_only_the_latest_test_offers_a_reroll_with_its_price(evening, effect, price):
    first, second = (evening.do("test", who="Вера", characteristic="a", dice=[90], **effect) for _ in range(2))
    assert (evening.offers(first), evening.offers(second)) == ([], [f"Reroll · {price} · 30% chance"])


def test_phenomena_from_75_offer_both_taming_and_perils(evening):
    assert evening.offers(evening.do("roll_table", who="Вера", table="phenomena", dice=[74])) == [
        "Tame Magic · 1 Fate Point",
        "Keep in the Scene: The red seam",
        "Don't apply it",
    ]
    step = evening.do("roll_table", who="Вера", table="phenomena", dice=[75])
    assert evening.offers(step) == ["Tame Magic · 1 Fate Point", "Go on to Perils"]


def test_a_spell_beyond_its_caster_leads_into_a_ritual(evening):
    run = MoveRun(evening.campaign, ACTIONS["cast_a_spell"](ASH))
    answers = {question.slot: question.initial for question in run.prompt.questions}
    with pytest.raises(Refusal) as refused:
        run.answer({**answers, ("mag", 0): 3, ("spell", 0): "Rain"})
    ritual = MoveRun(evening.campaign, refused.value.way_out.intent).prompt
    filled = {question.key: question.initial for question in ritual.questions}
    assert (filled["who"], filled["effect"], filled["mag"]) == (ASH, "Rain", 3)


def test_aid_waits_ticked_on_the_allys_rolls(evening):
    evening.do("aid", who="Ash", ally="Bo", choice="share")
    edges = next(question for question in evening.page("sneak_past", BO).questions if question.key == "edges")
    assert ([words(option.label) for option in edges.options], edges.initial) == (["Advantage: aid (Ash)"], (1,))


def test_a_roll_between_sessions_offers_to_start_the_next(evening):
    evening.do("end_session")
    assert refusal_of(evening.campaign, ACTIONS["sneak_past"](ASH)).way_out.intent.action.id == "start_session"


def test_a_move_that_names_what_is_not_there_is_closed_before_it_asks(evening):
    evening.do("die", who="Bo")
    assert words(refusal_of(evening.campaign, ACTIONS["harm"](BO)).reason) == "Bo is dead."
    assert (
        words(refusal_of(evening.campaign, ACTIONS["trade_blows"](ASH, 2)).reason) == "The list has no entry number 2."
    )


def test_the_journal_shows_xp_that_fills_the_track_as_a_gain(evening):
    evening.do("mark_xp", who="Ash", amount=4)
    told = ["Ash marks 3 XP", "Ash reaches level 2", "Ash regains 1 HP (8\u00a0→\u00a09)"]
    assert evening.journal(evening.do("mark_xp", who="Ash", amount=3)) == told


def test_a_russian_journal_line_needs_no_gender_or_case_of_a_name(evening):
    step = evening.do(
        "journey",
        destination="Тверь",
        leader="Ash",
        pace="quick",
        dice=[6, 6],
        marks={name: ["frightened"] for name in ("Ash", "Bo", "Mira")},
    )
    with using_language("ru"):
        assert "Mira отмечает состояние «Страх»" in evening.journal(step)


def test_a_threat_that_advances_at_camp_is_for_the_gm_alone(evening):
    evening.do("edit_threat", name="Plague", goal="Spread", developments="A cough\nQuarantine")
    step = evening.do("make_camp", threats=[1])
    assert set(evening.journal(step, True)) - set(evening.journal(step)) == {"A Threat advances: Plague — A cough"}


@pytest.mark.parametrize(("damage", "bloodied"), [(4, False), (5, True)])
def test_bloodied_is_below_half(evening, damage, bloodied):
    evening.do("damage", who="Ash", amount=damage, piercing=True)
    assert evening.campaign.named("Ash").bloodied is bloodied


def test_treasure_is_a_track():
    names = [words(wealth_name(treasure)) for treasure in (3, 4, 9, 10, 18, 28, 39, 40)]
    assert names == ["Broke", "Poor", "Poor", "Modest", "Comfortable", "Rich", "Rich", "Aristocratic"]
