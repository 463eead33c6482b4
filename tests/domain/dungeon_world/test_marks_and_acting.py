"""Over random characters of every class: the route makes no difference to a mark, and the Helpless never act."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from tests.domain.random_player import RandomPlayer
from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.character import Item, Status
from wyrdbook.domain.core.move_run import MoveRun, refusal_of
from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves
from wyrdbook.domain.dungeon_world.hero import Bond, Struggle
from wyrdbook.domain.dungeon_world.heroes import why_cannot_act
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Condition, Mark

ASH, BO = 1, 2
HEX = {
    "id": "hex",
    "name": "Hex",
    "uses": [
        {"id": "any", "effects": ["ally: mark"]},
        *({"id": c, "effects": [f"ally: mark {c}"]} for c in CONDITIONS),
    ],
}
MEDDLERS = [
    key for key, move in LIBRARY.rules.items() if any(use.at in ("marking", "marked") for use in move.rule.uses)
]
UNROLLED_MOVES = ("aid", "comfort_or_support", "begin_ritual", "forge_a_bond", "reveal_struggle", "shop", "sell")


def table_of(kind):
    table = Table(plays=kind)
    assert table.do("set_own_rules", rules={"items": [HEX]})["ok"]
    return table.campaign


def with_heroes(campaign, ash, bo=None):
    heroes = campaign.characters
    return replace(campaign, characters={ASH: replace(heroes[ASH], **ash), BO: replace(heroes[BO], **bo or {})})


def random_pair(campaign, random):
    """Gives Ash random Conditions, and both of them random Moves, among them some that meddle with marks."""

    def sheet(partner):
        bond = random.choice(list(LIBRARY.bonds.values()))
        moves = (*(rule.id for rule in bond.moves), *random.sample(MEDDLERS, random.randint(0, 2)))
        return {
            "extra_moves": tuple(random.sample(LIBRARY.class_move_ids, 3)),
            "bonds": (Bond(name="x", toward=partner, moves=moves),),
            "struggle": Struggle(text="x", kind=random.choice(LIBRARY.struggles)),
        }

    conditions = {c: random.choice(list(Mark)) for c in CONDITIONS} | {random.choice(list(CONDITIONS)): Mark.CLEAR}
    hexer = {"items": (Item(name="Hex", kind="hex"),)}
    return with_heroes(campaign, sheet(BO) | {"conditions": conditions}, sheet(ASH) | hexer)


def sheets_after(campaign, intent, answer, seed):
    """Plays a mark with one answer to its first question, if it has one, and random answers to all that follow."""
    run, player = MoveRun(campaign, intent), RandomPlayer(Random(seed))
    if intent.action.id == "use_move":
        run.answer({run.prompt.questions[0].slot: ASH})
    if answer:
        run.answer({("marks", ASH): answer})
    while run.prompt is not None:
        if isinstance(run.prompt, Page):
            run.answer({question.slot: question.initial for question in run.prompt.questions} | picks(run, player))
        else:
            run.throw(player.random.randint(1, sides) for sides in run.prompt.sides)
    return run.draft.campaign.characters


def picks(run, player):
    """Answers at random those questions that have no answer to start from."""
    filled = player.fill(run.prompt, {})
    settled = {question.slot for question in run.prompt.questions if question.initial is not None}
    return {slot: value for slot, value in filled.items() if slot not in settled}


@pytest.mark.parametrize("kind", LIBRARY.classes)
def test_the_route_makes_no_difference_to_a_mark(kind):
    random, start, stood_in = Random(kind), table_of(kind), 0
    for seed in range(12):
        campaign = random_pair(start, random)
        picked = ACTIONS["mark_condition"](ASH)
        offered = [option.value for option in MoveRun(campaign, picked).prompt.questions[0].options]
        stand_ins = [value for value in offered if value not in tuple(Condition)]
        stood_in += bool(stand_ins)
        for answer in offered:
            named = campaign.characters[ASH].conditions_that_are(Mark.CLEAR)[0] if answer in stand_ins else answer
            wanted = sheets_after(campaign, picked, answer, seed)
            for intent, first_answer in (
                (ACTIONS["use_move"](BO, "hex", "any"), answer),
                (ACTIONS["mark_condition"](ASH, named), stand_ins and answer),
                (ACTIONS["use_move"](BO, "hex", named), stand_ins and answer),
            ):
                assert sheets_after(campaign, intent, first_answer, seed) == wanted, (seed, answer, intent.arguments)
            if answer not in stand_ins and wanted[ASH].alive:
                marks = set(wanted[ASH].conditions.values())
                assert Mark.CLEAR in marks or Mark.MARKED not in marks, "Reach Your Limit didn't follow"
    assert stood_in


@pytest.mark.parametrize("status", [Status.HELPLESS, Status.UNCONSCIOUS, Status.DEAD])
@pytest.mark.parametrize("kind", LIBRARY.classes)
def test_one_who_cannot_act_is_refused_every_move(kind, status):
    random = Random(kind)
    campaign = with_heroes(random_pair(table_of(kind), random), {"status": status, "hp": 0, "may_reveal": True})
    of_the_game = [action for action in ACTIONS.values() if ".dungeon_world." in action.rule.__module__]
    played = [one for one in of_the_game if one.traits.in_session or one.traits.review or one.id in UNROLLED_MOVES]
    own = [one for one in played if "who" in one.rule.__annotations__ and one.id not in ("face_death", "use_move")]
    assert len(own) > 15
    for action in own:
        arguments = RandomPlayer(random).intent(campaign, action).arguments | {"who": ASH}
        assert refusal_of(campaign, Intent(action, arguments)).reason == why_cannot_act(campaign.characters[ASH])


@pytest.mark.parametrize("status", [Status.HELPLESS, Status.UNCONSCIOUS])
def test_one_who_cannot_act_is_refused_every_button_of_every_move_and_item(status):
    start, tried = Table().campaign, 0
    for key in LIBRARY.rules:
        campaign = with_heroes(start, {"status": status, "hp": 0, "extra_moves": (key,)})
        for use in known_moves(campaign, campaign.characters[ASH])[key].rule.uses:
            if use.at == "sheet":
                tried += 1
                refusal = refusal_of(campaign, ACTIONS["use_move"](ASH, key, use.id))
                assert refusal.reason == why_cannot_act(campaign.characters[ASH]), (key, use.id)
    assert tried > 150
