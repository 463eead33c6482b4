"""Checks that an imported d100 character makes sense."""

from functools import partial

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA
from wyrdbook.domain.d100.adventurer import Adventurer, Skill
from wyrdbook.domain.d100.fights.terms import rates_of
from wyrdbook.domain.d100.terms import SKILLS, STEPS, Characteristic, Role
from wyrdbook.domain.exchange.checks import (
    Faults,
    check_complete,
    check_known,
    check_name,
    check_passes,
    check_weapons,
    check_within,
)
from wyrdbook.domain.exchange.game_exchange import FreshEntries
from wyrdbook.domain.exchange.import_result import at


def check_adventurer(adventurer: Adventurer, fresh: FreshEntries) -> Faults:
    yield from check_known("status", adventurer.status, (Status.UP, Status.UNCONSCIOUS, Status.DEAD))
    for field in ("characteristics", "unnatural", "damaged"):
        values: dict[str, int] = getattr(adventurer, field)
        yield from check_complete(field, values, Characteristic)
        for characteristic, value in values.items():
            yield from check_within(f"{field}.{characteristic}", value, 0)
    yield from check_within("max_wounds", adventurer.max_wounds, 1)
    yield from check_within("wounds", adventurer.wounds, -MAX_TALLY, adventurer.max_wounds)
    yield from check_within("fatigue", adventurer.fatigue, 0, MAX_TALLY)
    yield from check_within("armor", adventurer.armor, 0)
    if adventurer.role is Role.NPC and adventurer.max_fate:
        yield at("max_fate", msg("An NPC has Fate Points only if the GM flags it as important."))
    if (test := adventurer.last_test) and test.skill:
        yield from _skill("last_test.skill", test.skill)
    if test:
        yield from check_within("last_test.edge", test.edge, -1, 1)
    if magic := adventurer.last_magic:
        yield from check_known("last_magic.table", magic.table, (PHENOMENA, PERILS))
    for index, skill in fresh("skills"):
        yield from _skill(f"skills[{index}]", skill)
    yield from check_weapons(adventurer, fresh("weapons"))
    for index, arm in fresh("weapons"):
        yield from check_passes(f"weapons[{index}].rof", rates_of, arm.rof)
        for field, least, most in (("ammo", 0, arm.magazine), ("balance", -2, 2), ("reliability", -1, 1)):
            yield from check_within(f"weapons[{index}].{field}", getattr(arm, field), least, most)
    names = GAMES["d100"].dice_names(adventurer)
    for index, power in fresh("powers"):
        yield from check_name(f"powers[{index}].name", power.name)
        if power.dice:
            yield from check_passes(
                f"powers[{index}].dice", partial(power.formula, names), max(adventurer.psy_rating, 1)
            )
    for index, status in fresh("statuses"):
        for field in ("level", "rounds"):
            yield from check_within(f"statuses[{index}].{field}", getattr(status, field), 0)
    for location, armor in adventurer.armor_at.items():
        yield from check_within(f"armor_at.{location}", armor, 0)
    for field in ("psy_rating", "infamy", "corruption"):
        yield from check_within(field, getattr(adventurer, field), 0)
    yield from check_within("experience", adventurer.experience, 0, MAX_TALLY)


def _skill(field: str, skill: Skill) -> Faults:
    yield from check_known(f"{field}.id", skill.id, SKILLS) if skill.id else check_name(f"{field}.name", skill.name)
    yield from check_known(f"{field}.step", skill.step, STEPS)
