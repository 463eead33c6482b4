"""Seeded random play in which the campaign changes while wizards wait."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import asdict, replace

from tests.domain.dungeon_world.class_moves.playing import LIBRARY
from tests.domain.dungeon_world.class_moves.test_random_classes import PLAYED, party_of
from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer, mixed_party
from tests.gui.campaigns import do
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.questions import Number, Page, Pick, PickMany
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.running import run_action

SEEDS = range(int(os.environ.get("WYRDBOOK_SEEDS", "6")))
ROLLS = sorted(name for name, action in ACTIONS.items() if action.traits.in_session or action.traits.review)
CHANGES = [
    "mark_condition",
    "add_fatigue",
    "damage",
    "heal",
    "edit_hero",
    "edit_adventurer",
    "aid",
    "remove_entry",
    "edit_weapon",
    "edit_arm",
    "edit_item",
    "spend_fate",
    "award_fate",
    "set_pool",
    "dismiss_edge",
    "remove_foe",
    "add_foes",
    "reload",
    "set_present",
    "edit_effect",
    "test",
    "use_move",
]


def fight():
    campaign = mixed_party()
    for line in (
        do("add_foes", kind="d100", name="Cultist", count=2),
        do("add_foes", kind="group", name="Rat"),
        do("edit_arm", "Олег", name="Axe", damage="1d10"),
        do("edit_arm", "Вера", name="Rifle", damage="1d10", rof="S/3/10", magazine=40),
        *(do("edit_effect", "Вера", name="Injured", bonus=bonus) for bonus in (-5, -20)),
        *(do("edit_weapon", "Ash", name=die, damage=die) for die in ("d4", "d12")),
        *(do("edit_item", name, name=f"Flask {uses}", max_uses=uses) for name in ("Ash", "Вера") for uses in (2, 5)),
        do("roll_initiative"),
        do("add_status", "Вера", status="on_fire"),
        do("add_status", "Вера", status="bleeding"),
    ):
        reply, step = run_action(campaign, line, Random(0))
        assert step, reply
        campaign = step.apply(campaign)
    return campaign


def tables(seed):
    """Campaigns of both games, each with a player and the Moves that are worth playing in it."""
    random = Random(seed)
    yield fight(), RandomPlayer(random), [*ROLLS, *["attack", "next_turn", "trade_blows"] * 3]
    for path in random.sample(list(LIBRARY.paths.values()), 3):
        yield party_of(path, random), RandomPlayer(random), PLAYED


def fill(player, wizard_state):
    if isinstance(page := wizard_state.run.prompt, Page):
        player.fill(page, wizard_state.values)


def begin(player, campaign, names):
    with suppress(Refusal):
        intent = player.intent(campaign, ACTIONS[player.random.choice(names)])
        if intent.action.id == "attack":
            # The window always says which weapon was clicked.
            intent.arguments.setdefault("index", 1)
        return WizardState(campaign, intent, player.random)


def go_on(player, wizard_state, until=lambda: False):
    """False if no answer was found that the Move takes."""
    for _ in range(40):
        if wizard_state.finished or until():
            return True
        fill(player, wizard_state)
        with suppress(Refusal):
            wizard_state.advance()
    return False


def changed(player, campaign):
    name = player.random.choice(CHANGES if player.random.random() < 0.8 else sorted(ACTIONS))
    with suppress(Refusal):
        return player.play(campaign, player.intent(campaign, ACTIONS[name])).draft.campaign
    return campaign


def rolls_of(events):
    return [event for event in events if isinstance(event, RollEvent)]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_change_of_the_campaign_alters_or_loses_dice_that_have_fallen(seed):
    stood = 0
    for campaign, player, names in tables(seed):
        for _ in range(40):
            wizard_state = begin(player, campaign, names)
            while wizard_state:
                made = len(wizard_state.run.throws)
                if not go_on(
                    player,
                    wizard_state,
                    lambda wizard_state=wizard_state, made=made: len(wizard_state.run.throws) > made,
                ):
                    break
                throws, rolls = wizard_state.run.throws, rolls_of(wizard_state.run.draft.events)
                if len(throws) > made:
                    campaign = changed(player, changed(player, changed(player, campaign)))
                    try:
                        wizard_state.rebase(campaign)
                    except Refusal:
                        assert rolls_of(wizard_state.thrown_away().events)[: len(rolls)] == rolls
                        break
                    assert wizard_state.run.throws == throws
                    assert rolls_of(wizard_state.run.draft.events)[: len(rolls)] == rolls
                    stood += 1
                    while wizard_state.trail and player.random.random() < 0.3:
                        wizard_state.back()
                if wizard_state.finished:
                    campaign = wizard_state.run.step().apply(campaign)
                    assert campaign == replace(wizard_state.run.draft.campaign, causes=campaign.causes)
                    check_invariants(campaign)
                    break
    assert stood > 10


def with_lists(campaign, change):
    """The campaign with `change` made to every list of entries on its sheets, and to the party's."""

    def anew(holder):
        lists = {name: value for name, value in asdict(holder).items() if isinstance(value, tuple)}
        entries = {name: value for name, value in lists.items() if value and isinstance(value[0], ListEntry)}
        return replace(holder, **{name: change(value) for name, value in entries.items() if name != "advancements"})

    characters = {who: anew(one) for who, one in campaign.characters.items()}
    return replace(campaign, characters=characters, dw2=anew(campaign.dw2))


def picks_of(wizard_state):
    """What the page's picks and its numbers about entries say to a reader."""
    found = {}
    for question in wizard_state.run.prompt.questions:
        value = wizard_state.values[question.slot]
        if isinstance(question, Pick | PickMany):
            wanted = value if isinstance(question, PickMany) else [value]
            found[question.key, question.who] = {(o.label, o.aside) for o in question.options if o.value in wanted}
        elif isinstance(question, Number):
            # Two entries may have one name, as a necromancer's skeletons do.
            found.setdefault((question.prompt, question.who), Counter())[value] += 1
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_picks_follow_their_entries_when_the_lists_are_turned_round(seed):
    checked = 0
    for campaign, player, names in tables(seed):
        for _ in range(80):
            if not (wizard_state := begin(player, campaign, [*names, "catch_up_hero", "catch_up_adventurer", "sell"])):
                continue
            while isinstance(page := wizard_state.run.prompt, Page) and not wizard_state.run.throws:
                fill(player, wizard_state)
                touched = {q.slot for q in page.questions if wizard_state.values[q.slot] != q.initial}
                names_touched = {(n, q.who) for q in page.questions if q.slot in touched for n in (q.key, q.prompt)}
                before = {name: value for name, value in picks_of(wizard_state).items() if name in names_touched}
                wizard_state.rebase(campaign := with_lists(campaign, lambda entries: entries[::-1]))
                assert before.items() <= picks_of(wizard_state).items(), wizard_state.intent.action.id
                checked += len(before)
                try:
                    wizard_state.advance()
                except Refusal:
                    break
            if go_on(player, wizard_state):
                campaign = wizard_state.run.step().apply(campaign)
    assert checked > 100


def gifts(campaign):
    """Changes that come to the same whether they are made before a roll is applied or after."""
    for who, one in campaign.characters.items():
        if one.alive and one.max_fate:
            campaign = perform(campaign, ACTIONS["award_fate"](who)).apply(campaign)
        if one.alive:
            campaign = run_action(campaign, do("edit_item", one.name, name="Gift"), Random(0))[1].apply(campaign)
    return campaign


def comparable(campaign):
    sheets = with_lists(
        campaign, lambda entries: tuple(sorted(entries, key=lambda one: repr(replace(one, entry_id=0))))
    )
    # The keys of `causes` and the serials of open rows come from the ids of entries too.
    fight = replace(sheets.d100, open_rows=tuple(replace(row, serial=0) for row in sheets.d100.open_rows))
    return without_entry_ids(msgspec.to_builtins(replace(sheets, causes={}, d100=fight)))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_finished_roll_and_a_change_beside_it_both_count_once(seed):
    compared = 0
    for campaign, player, names in tables(seed):
        for _ in range(30):
            wizard_state = begin(player, campaign, names)
            if not (wizard_state and go_on(player, wizard_state) and wizard_state.run.throws):
                continue
            first_the_roll = wizard_state.run.step().apply(campaign)
            wizard_state.rebase(beside := with_lists(gifts(campaign), lambda entries: entries[::-1]))
            if wizard_state.finished and all(one.alive for one in first_the_roll.characters.values()):
                assert comparable(wizard_state.run.step().apply(beside)) == comparable(gifts(first_the_roll))
                compared += 1
    assert compared > 15
