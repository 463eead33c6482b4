"""A small table for trying one Move: Ash has it, Bo is a hurt and Angry friend, and an Orc stands against them.

An example is a list of steps. A step is an action with its fields, and what must follow: a key of the reply, of
Ash's state, or a path such as `Bo.hp`, `Orc.hp` or `pools.aim`. `says` is a part of the journal's entry.
"""

from random import Random

from msgspec.structs import replace

from tests.domain.invariants import check_invariants
from tests.domain.wording import check_wording
from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sheet.gear import equipped
from wyrdbook.domain.dungeon_world.terms import Condition, Mark, Stat
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.scripts.running import refused, run_action
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.shared.importing import bring_in

LIBRARY = library_with(None)
STATS = {"str": 1, "dex": 2, "int": 3, "wis": 4, "cha": 5}
"""All different, so that a total shows which was added."""
_FOR_EVERYONE = ("end_scene", "make_camp", "begin_fight", "end_fight", "end_session", "start_session", "journey")
_FOR_EVERYONE += ("enjoy_downtime", "add_foes", "set_own_rules")


def _conditions(marked):
    return {c: Mark.MARKED if c in marked.split() else Mark.CLEAR for c in Condition if c is not Condition.SIXTH}


class Table:
    def __init__(self, move="", *, plays=None, marked="", gear="longsword", stats=None, also="", foe=None, **sheet):
        family = LIBRARY.rules[move].family if move else ""
        kind = LIBRARY.class_of_path.get(family, family) if plays is None else plays
        ash = Hero(
            name="Ash",
            hero_class=kind,
            stats={Stat(key): value for key, value in {**STATS, **(stats or {})}.items()},
            conditions=_conditions(marked),
            **{"base_hp": 12, "hp": 12, **sheet},
        )
        for key in gear.split():
            ash = equipped(ash, key, Campaign())
        bo = Hero(name="Bo", base_hp=10, hp=4, conditions=_conditions("angry"))
        orc = Foe(**{"id": 3, "name": "Orc", "game": "dw2", "hp": 20, "max_hp": 20, "damage": "d6", **(foe or {})})
        campaign = perform(Campaign(), bring_in((ash, bo))).apply(Campaign())
        self.campaign = replace(campaign, foes=(orc,), next_id=4)
        if kind:
            self.do("adopt_class_moves")
        first = [LIBRARY.paths[family].moves[0].id] if family in LIBRARY.paths else []
        for key in dict.fromkeys((*first, *also.split(), *([move] if first else []))):
            self.do("edit_extra_moves", add=key)

    def do(self, action, **fields):
        who = {} if action in _FOR_EVERYONE else {"who": "Ash"}
        return self.reply_of({"do": action, **who, **fields})

    def reply_of(self, line):
        try:
            self.reply, step = run_action(self.campaign, line, Random(0))
        except Refusal as refusal:
            self.reply, step = refused(refusal), None
        self.said = ""
        if step:
            self.campaign = step.apply(self.campaign)
            check_invariants(self.campaign)
            entry = entry_of(step, self.campaign, secrets=True)
            check_wording(entry)
            self.said = "\n".join(words(line.text) for line in entry.lines)
        return self.reply

    def find(self, path):
        state = campaign_state(self.campaign)
        keys = path.split(".")
        people = {**state["characters"], **state["foes"]}
        found = people[keys.pop(0)] if keys[0] in people else {**state, **people["Ash"], **self.reply_fields()}
        for key in keys:
            if key in ("marked", "locked"):
                return " ".join(name for name, mark in found["conditions"].items() if mark == key)
            found = found[int(key)] if isinstance(found, list) else found[key]
        return list(found) if isinstance(found, tuple) else found

    def reply_fields(self):
        return getattr(self, "reply", {})

    def play(self, steps):
        for action, fields, wanted in steps:
            reply = self.do(action, **fields)
            assert reply["ok"] or "error" in wanted, (action, fields, reply)
            assert wanted.get("says", "") in self.said, self.said
            got = {path: self.find(path) for path in wanted if path != "says"}
            assert got == {path: value for path, value in wanted.items() if path != "says"}, (action, fields, self.said)


def step(action, wanted=None, **fields):
    return action, fields, wanted or {}


def use(name, wanted=None, **fields):
    move, _, part = name.partition(".")
    return step("use_move", wanted, move=move, part=part, **fields)


def blow(wanted, dice=(4, 3), damage=(3, 2), choice="foe_opening", **fields):
    """Trade Blows with the Orc. With STR it is a 7-9, unless the dice are given."""
    return step("trade_blows", wanted, foe="Orc", dice=list(dice), damage_dice=list(damage), choice=choice, **fields)


def mark(*conditions):
    return {"Ash": list(conditions)}


REFUSED = {"error": "not_allowed"}
BAD = {"error": "bad_answer"}
