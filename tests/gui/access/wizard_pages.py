"""Finds the pages of every registered action by seeded walks through it, so that a new Move joins the tour unasked."""

import inspect
from contextlib import suppress
from itertools import product
from random import Random

from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.questions import Number, Page, Pick, PickMany, Write, YesNo
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.d100.magic.table_rolls import roll_table
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import own_move
from wyrdbook.domain.dungeon_world.terms import Condition, Stat
from wyrdbook.domain.shared.bringing_in import people_to_bring_in

WALKS = 4
LONGEST_WALK = 14


def intents(campaign, action):
    """The ways to begin it that open a wizard, at most one for each character."""
    people = [character.id for character in campaign.party]
    class_moves = [kind.move.id for kind in library_of(campaign).classes.values()]
    own_moves = [move.name for character in campaign.party for move in getattr(character, "moves", ())][::-1]
    guesses = {
        "who": people,
        "partner": people,
        "toward": people,
        "foe": [foe.id for foe in campaign.foes],
        "person": list(people_to_bring_in(campaign)),
        "move": own_moves if action is own_move else class_moves if action.id in ("use_move", "fill_in_move") else (),
        "stat": [Stat.DEX],
        "characteristic": [Characteristic.A],
        "condition": list(Condition),
        "amount": [5],
        "status": ["bleeding"],
        "subject": ["infamy"],
        "table": [PHENOMENA] if action is roll_table else (),
        "skill": ["dodge"],
        **{name: [1] for name in ("index", "ritual", "requirement", "step", "session", "xp", "depth")},
    }
    parameters = list(inspect.signature(action.rule).parameters.values())[1:]
    needed = [each.name for each in parameters if each.default is each.empty or each.name in ("who", "table", "skill")]
    found = {}
    for values in product(*(guesses.get(name, ()) for name in needed)):
        intent = Intent(action, dict(zip(needed, values, strict=True)))
        with suppress(Refusal):
            if MoveRun(campaign, intent).prompt:
                found.setdefault(intent.arguments.get("who"), intent)
    return list(found.values())


def fill_in(wizard_state, dice):
    page, values = wizard_state.run.prompt, wizard_state.values
    for question in page.asked(values) if isinstance(page, Page) else ():
        value = values.get(question.slot, question.initial)
        if isinstance(question, Pick) and question.options and (value is None or dice.random() < 0.6):
            value = dice.choice(question.options).value
        elif isinstance(question, PickMany) and not value:
            value = tuple(option.value for option in question.options[: min(max(question.least, 1), question.most)])
        elif isinstance(question, Write) and not value and not question.optional:
            value = "2d6"
        elif isinstance(question, Number) and not value and question.key == "amount":
            value = min(dice.choice((3, 40)), question.high)
        elif isinstance(question, YesNo) and value is None:
            value = dice.random() < 0.5
        values[question.slot] = value


def kind_of(wizard_state):
    """Pages that differ only in whom they ask are of one kind."""
    prompt = wizard_state.run.prompt
    if isinstance(prompt, Page):
        keys = "+".join(dict.fromkeys(question.key for question in prompt.questions if not question.hidden))
        return f"{getattr(prompt.title, 'source', wizard_state.intent.action.id)}: {keys}"
    return f"{wizard_state.intent.action.id}: {prompt.name if prompt else 'result'}"


def wizard_pages(table, seen, *, filled=True):
    """Shows each action and kind of page that is not yet in `seen`, `filled` in or as it opens, and yields its name."""
    for action in list(ACTIONS.values()):
        dice, ways = Random(action.id), intents(table.campaign, action)
        for turn in range(max(WALKS, len(ways)) if ways else 0):
            wizard_state = RecordedWizard(table.campaign, ways[turn % len(ways)], dice, None, table.mark)
            while len(wizard_state.trail) < LONGEST_WALK and (action.traits.review or not wizard_state.finished):
                if filled:
                    fill_in(wizard_state, dice)
                if (kind := kind_of(wizard_state)) not in seen or action.id not in seen:
                    seen.update((kind, action.id))
                    _show(table, wizard_state)
                    yield f"wizard {action.id} / {kind}"
                if not filled:
                    fill_in(wizard_state, dice)
                if wizard_state.finished or wizard_state.lookahead().refusal:
                    break
                throw = wizard_state.lookahead().throw
                try:
                    wizard_state.advance([dice.randint(1, sides) for sides in throw.sides] if throw else None)
                except Refusal:
                    break
    _show(table)


def _show(table, *wizard_states):
    """Only new pages are built, which is several times faster than clicking through to each."""
    table._wizard_states = list(wizard_states)
    table.wizard_changed.emit()
