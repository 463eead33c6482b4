import tempfile
from pathlib import Path
from random import Random

import msgspec
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from msgspec.structs import replace

from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer, mixed_party
from tests.domain.wording import check_wording
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import Follows, KeptSecret, offers_after
from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.exchange.native.writing import dump_campaign, dump_characters
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.storage.campaign_file import CampaignFile

MARKS = Follows | KeptSecret
SEEDS = st.integers(0, 2**32)


def check_prompt(prompt):
    check_wording(prompt)
    if isinstance(prompt, Page):
        for question in prompt.questions:
            if question.initial not in (None, "", ()):
                try:
                    question.accept(question.initial)
                except Refusal as refusal:
                    raise AssertionError(f"{question.key} starts from an answer that it refuses") from refusal
    else:
        assert all(sum(band.chance for band in roll.odds) == 1 for roll in prompt.rolls if roll.odds)


def take_turn(player, campaign, intent):
    """The step, or None after a refusal."""
    before = msgspec.json.encode(campaign)
    try:
        run = player.play(campaign, intent, lambda run: check_prompt(run.prompt))
    except Refusal as refusal:
        check_wording(refusal.reason)
        return None
    finally:
        assert msgspec.json.encode(campaign) == before, "a Move wrote to the state that it was given"
    step = run.step()
    after = step.apply(campaign)
    drafted = replace(step, events=step.events[: len([e for e in run.draft.events if not isinstance(e, MARKS)])])
    assert replace(drafted.apply(campaign), causes=run.draft.campaign.causes) == run.draft.campaign
    assert step.characters <= set(after.characters)
    check_wording(entry_of(step, after, secrets=True))
    check_wording([offer for event in step.events for offer in offers_after(event, after)])
    return step


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.file = CampaignFile.create(Path(self.folder.name, "random.wyrd"), mixed_party())
        self.past, self.future = [], []

    def teardown(self):
        exported = dump_campaign(self.file.base, list(self.file.steps()), lambda key: None)
        assert msgspec.json.encode(read_bytes(exported).campaign.latest) == msgspec.json.encode(self.file.campaign)
        assert CampaignFile.open(self.file.path).campaign == self.file.campaign
        self.folder.cleanup()

    def _play(self, player, intent):
        before, steps = self.file.campaign, self.file.step_count()
        if step := take_turn(player, before, intent):
            self.file.commit(step)
            self.past, self.future = [*self.past, before], []
        else:
            assert (self.file.campaign, self.file.step_count()) == (before, steps)
        return step

    @rule(names=st.lists(st.sampled_from(sorted(ACTIONS)), min_size=1, max_size=4), seed=SEEDS)
    def act(self, names, seed):
        player = RandomPlayer(Random(seed))
        for name in names:
            self._play(player, player.intent(self.file.campaign, ACTIONS[name]))

    @rule(seed=SEEDS, magic=st.booleans())
    def roll_and_reroll_twice(self, seed, magic):
        player = RandomPlayer(Random(seed))
        who = player.random.choice([c.id for c in self.file.campaign.characters.values() if isinstance(c, Adventurer)])
        first = ACTIONS["roll_table"](who, "perils") if magic else ACTIONS["test"](who, skill="dodge")
        again = ACTIONS["tame_magic" if magic else "reroll"](who)
        if self._play(player, first) and self._play(player, again):
            assert refusal_of(self.file.campaign, again).code is Code.ALREADY_REROLLED

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.future.append(self.file.campaign)
        self.file.undo()
        assert self.file.campaign == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(self.file.campaign)
        self.file.redo()
        assert self.file.campaign == self.future.pop()

    @rule()
    def reopen(self):
        live, self.file = self.file.campaign, CampaignFile.open(self.file.path)
        assert msgspec.json.encode(self.file.campaign) == msgspec.json.encode(live)

    @invariant()
    def the_state_is_sound(self):
        check_invariants(self.file.campaign)


TestRandomPlayKeepsTheInvariants = Table.TestCase
TestRandomPlayKeepsTheInvariants.settings = settings(max_examples=20, stateful_step_count=30, phases=[Phase.generate])


def wander(seed, unplayed):
    """Play a long campaign, favouring the actions that have not yet come off, and striking out those that do."""
    player, campaign, steps = RandomPlayer(Random(seed)), mixed_party(), []
    for _ in range(500):
        offers = [offer for who in campaign.characters for offer in pending_moves(campaign, who)]
        check_wording(offers)
        follow_ups = [offer for step in steps[-1:] for event in step.events for offer in offers_after(event, campaign)]
        roll = player.random.random()
        # A reminder can be changed only once a row has been rolled and applied.
        on_reminders = sorted(unplayed & {"edit_reminder", "end_reminder"})
        wanted = unplayed | ({"apply_row"} if on_reminders else set())
        if not campaign.in_session and roll < 0.2:
            intent = ACTIONS["start_session"]()
        elif on_reminders and campaign.d100.reminders and roll < 0.5:
            intent = ACTIONS[on_reminders[0]]()
        elif roll < 0.5 and (follow_ups := [offer for offer in follow_ups if offer.intent.action.id in wanted]):
            intent = follow_ups[0].intent
        elif roll < 0.1 and wanted & {"tame_magic", "apply_row", "ignore_row"} and campaign.everyone(Adventurer):
            intent = ACTIONS["roll_table"](campaign.everyone(Adventurer)[0].id, "perils")
        elif offers and roll > 0.95:
            intent = player.random.choice(offers).intent
        else:
            name = player.random.choice(sorted(unplayed if unplayed and roll < 0.4 else ACTIONS))
            intent = player.intent(campaign, ACTIONS[name])
        if step := take_turn(player, campaign, intent):
            step = replace(step, id=len(steps) + 1)
            campaign = step.apply(campaign)
            check_invariants(campaign)
            msgspec.json.encode(campaign_state(campaign))
            unplayed.discard(step.action)
            steps.append(step)
    # Whatever play accepts, export and import accept too.
    assert read_bytes(dump_campaign(mixed_party(), steps, lambda key: None)).campaign.latest == campaign
    assert len(read_bytes(dump_characters(campaign, campaign.characters, lambda key: None)).characters) == len(
        campaign.characters
    )


def test_long_random_play_comes_to_every_action_and_stays_sound():
    # Taking back needs a journal, and has a random test of its own.
    unplayed = ACTIONS.keys() - {"take_back", "take_back_to_redo"}
    # A new action changes what every seed plays, so more seeds are tried until the rarest actions have come up.
    for seed in range(40):
        if seed < 12 or unplayed:
            wander(seed, unplayed)
    assert not unplayed, sorted(unplayed)
