"""A player who tries any action, and answers whatever it asks from the question alone."""

import inspect
from enum import Enum
from functools import cache
from typing import get_args

from msgspec.structs import replace

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS, Intent
from wyrdbook.domain.core.character import Target, Who
from wyrdbook.domain.core.layout_questions import Group
from wyrdbook.domain.core.move_run import MoveRun, perform
from wyrdbook.domain.core.questions import Number, Page, Pick, PickMany, YesNo
from wyrdbook.domain.core.roll_table import RollTable, Row, RowEffects
from wyrdbook.domain.core.typed_rows import Rows
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Power
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book
from wyrdbook.domain.dungeon_world.hero import Held, Hero, Relationship
from wyrdbook.domain.dungeon_world.move_text import Bonus, Effect, EffectKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.terms import Stat, Tier
from wyrdbook.domain.shared.people import people_to_bring_in

WORDS = ("Ash", "Вера", "Ёж", "{name} %n", "<b>&</b>", "Rat", "a\nb\nc", "d6", "2к6+1", "3", "1d5+T.b", "d4-2")
DICE_KEYS = ("damage", "foe_damage", "amount", "expression")
NEW_SHEETS = (
    {"game": "dw2", "base_hp": 8, "armor": 1, "stats": {"str": 1, "int": 2, "cha": -1}},
    {"game": "d100", "wounds": 10, "fate": 3, "skills": {"dodge": 10}, "unnatural": {"t": 2}},
)


def mixed_party():
    """Three of Dungeon World, two of whom are ready to Forge a Bond, and two of the d100 game."""
    campaign = Campaign()
    for name, sheet in zip(("Ash", "Вера", "Bo", "Олег", "Mira"), NEW_SHEETS * 3, strict=False):
        campaign = perform(campaign, ACTIONS["add_character"](name=name, **sheet)).apply(campaign)
    # Identities are random, and every call should give the same party.
    fixed = {who: replace(one, identity=f"party-{who}") for who, one in campaign.characters.items()}
    campaign = replace(campaign, characters=fixed)
    entry = campaign.next_entry_id
    lucky = replace(
        campaign.characters[5],
        holds=(Held(entry_id=entry, move="sacred_truth", part="exposed"),),
        relationships=(Relationship(entry_id=entry + 1, outsider="Jo"),),
    )
    powers = (Power(entry_id=entry + 2, name="Veil"),)
    weapons = (Arm(entry_id=entry + 3, name="Gun", damage="1d10", magazine=30, ammo=9),)
    psyker = replace(campaign.characters[2], psy_rating=3, experience=900, powers=powers, weapons=weapons)
    campaign = replace(campaign, characters=campaign.characters | {5: lucky, 2: psyker}, next_entry_id=entry + 4)
    for who, toward in ((1, 3), (3, 1)):
        campaign = perform(campaign, ACTIONS["add_depth"](who, toward, 3)).apply(campaign)
    return campaign


@cache
def _parameters(action):
    _, *parameters = inspect.signature(action.rule).parameters.values()
    return [parameter for parameter in parameters if parameter.kind is not parameter.VAR_KEYWORD]


def _parts_of_moves(campaign, action):
    """The arguments that name some character's own pools, limits and Uses."""
    if action.id not in ("use_move", "set_used", "set_pool", "fill_in_move"):
        return []
    found = []
    for hero in campaign.everyone(Hero):
        for key, known in known_moves(campaign, hero).items():
            rule, who = known.rule, {"who": hero.id}
            found += {
                "use_move": [{**who, "move": key, "part": use.id} for use in rule.uses if use.at == "sheet"],
                "set_used": [
                    {**who, "move": key, "part": one.id, "times": 0} for one in (*rule.uses, *rule.riders) if one.limit
                ],
                "set_pool": [{**who, "pool": one.id, "value": 1} for one in (*rule.pools, *rule.stances)],
                "fill_in_move": [{**who, "move": key}],
            }[action.id]
    return found


class RandomPlayer:
    def __init__(self, random):
        self.random = random

    def intent(self, campaign, action):
        if action.id == "add_character":
            return action(name=self.random.choice(WORDS), **self.random.choice(NEW_SHEETS))
        if parts := _parts_of_moves(campaign, action):
            return Intent(action, self.random.choice(parts))
        wanted = (p for p in _parameters(action) if p.default is p.empty or self.random.random() < 0.5)
        return Intent(action, {p.name: self._argument(campaign, action, p) for p in wanted})

    def _argument(self, campaign, action, parameter):
        pick, kinds = self.random.choice, (parameter.annotation, *get_args(parameter.annotation))
        if parameter.name == "also":
            return pick([(), (1, 2)])
        if Who in kinds or Target in kinds:
            return pick([*campaign.characters, *(foe.id for foe in campaign.foes if Target in kinds)])
        if enums := [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Enum)]:
            return pick(list(enums[0]))
        if bool in kinds:
            return self.random.random() < (0.2 if parameter.name == "retired" else 0.7)
        effects = RowEffects(wounds="1d5", fatigue="1", status="stunned", rounds="2")
        table = RollTable(name=pick(WORDS), formula="d6", rows=(Row(low=2, high=4, text=pick(WORDS), effects=effects),))
        special = {
            "move": lambda: self._move() if MoveText in kinds else pick(WORDS[:3]),
            "rules": Book,
            "game": lambda: pick(("dw2", "d100")),
            "armor_at": lambda: {"head": 2},
            "subject": lambda: "infamy",
            "moves": lambda: (self._move(), self._move()),
            "table": lambda: table if RollTable in kinds else pick(("phenomena", "perils", *WORDS[:2])),
            "tables": lambda: (table,),
            "characters": lambda: (
                pick((Hero(name="Ash", base_hp=6, hp=6), Adventurer(name="Ёж", wounds=9, max_wounds=9))),
            ),
            "requirements": lambda: None,
            "updates": tuple,
            "add": tuple,
            "remove": lambda: pick([(), (1,)]),
            "foes": lambda: tuple(foe.id for foe in campaign.foes[:2]) or (1,),
            "person": lambda: pick([*people_to_bring_in(campaign), pick(WORDS)]),
            "weapons": lambda: ("sword",),
            "items": tuple,
            "skill": lambda: pick(("dodge", "logic")),
            "list": lambda: pick(
                ("items", "weapons", "effects", "relationships", "bonds", "moves", "skills", "assets", "assets")
            ),
            "name": lambda: pick([*people_to_bring_in(campaign), pick(WORDS)]),
        }
        if parameter.name in special:
            return special[parameter.name]()
        if str in kinds:
            return pick(WORDS)
        return pick((1, 3, 5, 12)) if parameter.name == "amount" else pick((1, 1, 1, 2))

    def _move(self):
        pick = self.random.choice

        def effects():
            return tuple(
                Effect(kind=pick(list(EffectKind)), amount=pick(("2", "d8", "-1"))) for _ in range(pick((0, 2)))
            )

        def outcome():
            options = tuple(MoveOption(text=pick(WORDS), effects=effects()) for _ in range(pick((0, 1, 3))))
            return Outcome(text=pick(WORDS), effects=effects(), options=options, picks=pick((1, 2)))

        return MoveText(
            name=pick(WORDS[:3]),
            dice=pick(("2d6", "d8+d6", "")),
            stats=pick(((), (Stat.STR,), (Stat.DEX, Stat.WIS))),
            questions=pick(((), (Bonus(text=pick(WORDS)),))),
            tiers={tier: outcome() for tier in Tier},
            always=outcome(),
            once_per_session=pick((False, True)),
        )

    def play(self, campaign, intent, watch=lambda run: None):
        """The finished run, or a Refusal."""
        run = MoveRun(campaign, intent)
        while run.prompt is not None:
            watch(run)
            if isinstance(run.prompt, Page):
                run.answer(self.fill(run.prompt, {}))
            else:
                run.throw(self.random.randint(1, sides) for sides in run.prompt.sides)
        return run

    def fill(self, page, values):
        for question in page.asked(values):
            values[question.slot] = self._answer(question)
        return values

    def _answer(self, question):
        random = self.random
        if question.key.endswith(("reroll", "total")) and question.hidden:
            return question.initial
        if question.initial not in (None, "") and (question.hidden or random.random() < 0.5):
            return question.initial
        if isinstance(question, Group | Rows):
            return "Dodge" if question.key in ("skill_rows", "talent_rows") and random.random() < 0.5 else ""
        if isinstance(question, YesNo):
            return random.random() < 0.5
        if isinstance(question, Number):
            return max(min((question.initial or 0) + random.randint(-2, 2), question.high), question.low)
        if isinstance(question, Pick):
            return random.choice(question.options).value
        if isinstance(question, PickMany):
            count = random.randint(question.least, min(question.most, len(question.options), question.least + 3))
            return [option.value for option in random.sample(question.options, count)]
        if question.key == "announced":
            return random.choice(("", "", "8", "10+"))
        if question.key in ("rof", "dice_rolled"):
            return random.choice(("", "S/3/10" if question.key == "rof" else "1d10+PR"))
        if question.key == "skills":
            return random.choice(("", "Dodge 45, Juggling 20"))
        if question.key.startswith(("damage_", "rof_", "attack_name_")):
            return question.initial or ("1d10" if question.key in ("damage_2", "damage_3") else "")
        if question.key == "talent":
            return random.choice(("", "", "Quick"))
        if question.key in ("developments", "assets", "escalations"):
            return "a\nb\nc"
        return random.choice(WORDS[-5:] if question.key in DICE_KEYS else WORDS)
