import subprocess
import sys
from random import Random

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Action, action
from wyrdbook.domain.core.events import Told, event_types, saying
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Message
from wyrdbook.domain.core.questions import Page, YesNo, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.open_moves.wizard_state import WizardState


def test_a_second_action_saying_or_term_with_one_id_fails_at_once():
    def end_scene(draft): ...

    for register in (
        lambda: action("Again")(end_scene),
        lambda: saying("quote", Message("again")),
        lambda: TERMS.update(hp=Term("again")),
    ):
        with pytest.raises(ValueError, match="is taken"):
            register()


def test_a_second_event_with_one_tag_fails_as_the_events_are_gathered():
    code = (
        "import wyrdbook.domain.core.events as e\nclass Again(e.Event, tag='told'): pass\nimport wyrdbook.domain.games"
    )
    assert "'told' is taken" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr


def test_subclassing_an_event_leaves_it_readable():
    class Whispered(Told, frozen=True):
        pass

    assert Told in event_types() and Whispered not in event_types()


def test_a_rules_own_mistake_does_not_pass_for_a_stale_answer():
    def faulty(draft):
        yield from ask(Page("First", (YesNo("sure", "Sure?", False),)))
        yield from ask(Page({1: "Second"}[draft.campaign.scene]))

    wizard_state = WizardState(Campaign(), Action(faulty, action("Faulty"))(), Random(0))
    wizard_state.advance()
    with pytest.raises(KeyError):
        wizard_state.rebase(Campaign(scene=2))


@pytest.mark.parametrize("name", ["\u200b", "\u2060 \u200d", "\u3164", "\u202e"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(Refusal):
        clean_name(name)


def test_a_name_never_reverses_the_words_around_it():
    assert clean_name("Ash\u202e") == "Ash"
    assert tr("{name} is dead.", name="Ash\u202e") == "Ash is dead."
