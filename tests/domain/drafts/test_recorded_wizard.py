"""A wizard that is kept as a draft opens again just as it was."""

import json
import re
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.domain.random_player import RandomPlayer, mixed_party
from tests.gui.access.wizard_pages import fill_in
from tests.gui.campaigns import ASH, do, played
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import CharacterAdded
from wyrdbook.domain.core.field_events import FieldEvent
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.drafts.work import Mark, Work


class NoDice(Random):
    def randint(self, a, b):
        raise AssertionError("a die was thrown again")


class Table:
    """A run of states, each named by its number."""

    def __init__(self, campaign):
        self.states = [campaign]

    def mark(self):
        return Mark(len(self.states) - 1)

    def begin(self, intent, seed=0):
        return RecordedWizard(self.states[-1], intent, Random(seed), None, self.mark)

    def play(self, intent):
        self.states.append(perform(self.states[-1], intent).apply(self.states[-1]))
        return self.states[-1]

    def reopened(self, wizard):
        work = msgspec.convert(json.loads(json.dumps(msgspec.to_builtins(wizard.work()))), Work)
        return RecordedWizard.reopen(work, NoDice(), lambda mark: self.states[mark.step], self.mark)


def all_of(wizard):
    page = wizard.run.prompt
    answers = [
        (one.slot, wizard.values.get(one.slot) or None) for one in getattr(page, "asked", lambda _: ())(wizard.values)
    ]
    # A new character gets a random identity each time that the Move is played.
    outcome = re.sub(r"identity='\w+'", "", repr(wizard.run.draft.campaign))
    events = [event for event in wizard.run.draft.events if not isinstance(event, CharacterAdded | FieldEvent)]
    return wizard.intent, wizard.trail, outcome, events, answers, wizard.words, wizard.thrown_away()


@pytest.mark.parametrize("seed", range(3))
def test_every_page_of_every_wizard_opens_again_with_its_answers_and_dice(seed):
    random, pages, campaign = Random(seed), 0, mixed_party()
    for action in random.sample(sorted(ACTIONS.values(), key=lambda one: one.id), len(ACTIONS)):
        table = Table(campaign)
        try:
            intent = replace(RandomPlayer(random).intent(campaign, action), secret=random.random() < 0.3)
            wizard = table.begin(intent, seed)
        except Refusal:
            continue
        for _ in range(0 if wizard.finished else 10):
            fill_in(wizard, random)
            assert all_of(table.reopened(wizard)) == all_of(wizard), action.id
            pages += 1
            with suppress(Refusal):
                if (luck := random.random()) < 0.15:
                    if wizard.follow(table.play(ACTIONS["add_treasure"](who=1, amount=1))):
                        break
                elif luck < 0.3 and wizard.trail:
                    wizard.back()
                elif not wizard.finished:
                    wizard.advance()
    assert pages > 200


def test_words_on_a_page_that_back_has_left_are_work_and_come_back():
    table = Table(played(ASH, do("damage", "Ash", amount=50))[0])
    wizard = table.begin(ACTIONS["face_death"](who=1))
    wizard.values["way", 0] = wizard.run.prompt.questions[0].options[0].value
    wizard.advance([4, 4])
    wizard.values["loss", 0] = "My left eye"
    wizard.back()
    again = table.reopened(wizard)
    again.advance()
    assert (again.values["loss", 0], [one.text for one in again.words]) == ("My left eye", ["My left eye"])


def test_words_in_the_blank_of_an_option_go_with_the_option():
    table = Table(played(ASH)[0])
    wizard = table.begin(ACTIONS["enjoy_downtime"]())
    wizard.values.update({("pastimes", 1): "shop", ("purchases", 1): "A mule"})
    assert [one.text for one in wizard.words] == ["A mule"]
    wizard.values["pastimes", 1] = "nothing"
    assert (wizard.words, table.reopened(wizard).values["pastimes", 1]) == ((), "nothing")


def test_an_answer_of_another_type_is_left_out():
    table = Table(played(ASH)[0])
    work = table.begin(ACTIONS["note"]()).work()
    work.form["turns"][0]["answers"]["text 0"] = 7
    assert RecordedWizard.reopen(work, NoDice(), lambda _: table.states[0], table.mark).words == ()


def test_numbers_and_dice_are_not_words():
    wizard = Table(played(ASH)[0]).begin(ACTIONS["harm"](target=1))
    wizard.values["amount", 0] = "2d6+1"
    assert (wizard.words, wizard.holds_work) == ((), True)


@pytest.mark.parametrize(
    "change",
    [
        {"turns": 3},
        {"intent": {"action": "gone", "arguments": {}, "secret": False, "entry_ids": {}}},
        {"intent": {"action": "note", "arguments": {"gone": 1}, "secret": False, "entry_ids": {}}},
    ],
)
def test_a_form_that_this_version_cannot_read_is_refused(change):
    table = Table(played(ASH)[0])
    work = table.begin(ACTIONS["note"]()).work()
    with pytest.raises(Refusal):
        RecordedWizard.reopen(replace(work, form=work.form | change), NoDice(), lambda _: table.states[0], table.mark)
