"""Making a d100 character."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import Amount, Count
from wyrdbook.domain.core.messages import msg, signed, spaced
from wyrdbook.domain.core.questions import Move, Number, Option, Page, Pick, PickMany, Write, ask, options_of
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.d100.adventurer import Adventurer, Skill
from wyrdbook.domain.d100.terms import (
    CHARACTERISTIC_NAMES,
    ROLE_NAMES,
    SKILLS,
    STEPS,
    UNTRAINED,
    USUAL_CHARACTERISTIC,
    Characteristic,
    Role,
)
from wyrdbook.domain.shared.party import NAME, add_to_party, free_name

STEP_OPTIONS = tuple(Option(step, msg("untrained") if step == UNTRAINED else signed(step)) for step in STEPS)


class ScriptedAdventurer(Struct, forbid_unknown_fields=True):
    wounds: Amount
    fate: Count
    characteristics: dict[Characteristic, Count] = {}
    unnatural: dict[Characteristic, Count] = {}
    skills: dict[str, Literal[-20, 0, 10, 20, 30]] = {}
    role: Role = Role.PC
    armor: Count = 0


def check_fate(role: Role, pool: int) -> None:
    if role is Role.NPC and pool:
        raise Refusal(msg("An NPC has Fate Points only if the GM flags it as important."))


def _skill(key: str, step: int) -> Skill:
    if key not in SKILLS:
        raise bad_input(msg("There is no Skill “{name}”.", name=key))
    return Skill(id=key, characteristic=SKILLS[key][0], step=step)


def _build(name: str, given: ScriptedAdventurer) -> Adventurer:
    check_fate(given.role, given.fate)
    return Adventurer(
        name=name,
        role=given.role,
        characteristics={c: given.characteristics.get(c, USUAL_CHARACTERISTIC) for c in Characteristic},
        unnatural={c: given.unnatural.get(c, 0) for c in Characteristic},
        skills=tuple(_skill(key, step) for key, step in given.skills.items()),
        wounds=given.wounds,
        max_wounds=given.wounds,
        armor=given.armor,
        fate=given.fate,
        max_fate=given.fate,
    )


def from_script(campaign: Campaign, name: str, fields: dict[str, Any]) -> Adventurer:
    return _build(name, msgspec.convert(fields, ScriptedAdventurer))


def characteristic_questions(values: dict[Characteristic, int]) -> list[Number]:
    return [Number(c.value, spaced(c.upper(), name), values[c], low=0) for c, name in CHARACTERISTIC_NAMES.items()]


@action(msg("New character"))
def create_adventurer(draft: Draft) -> Move:
    role = Pick("role", msg("Role"), Role.PC, options=options_of(ROLE_NAMES))
    concept = Write("concept", msg("Concept"), optional=True)
    person = yield from ask(Page(msg("Who are they?"), (NAME, concept, role), msg("Only the name is needed now.")))
    name = free_name(draft, person[NAME])

    numbers = characteristic_questions(dict.fromkeys(Characteristic, USUAL_CHARACTERISTIC))
    ordinary = person[role] is Role.NPC
    pools = (
        Number("wounds", msg("Wounds"), 10, low=1),
        Number("fate", msg("Fate Points"), 0 if ordinary else 3, low=0, hidden=ordinary),
        Number("armor", msg("Armor"), 0, low=0),
    )
    values = (
        yield from ask(Page(msg("Characteristics"), (*numbers, *pools), msg("Usual values are 25 to 60.")))
    ).fields

    options = tuple(Option(key, title, aside=on.upper(), sorted=True) for key, (on, title) in SKILLS.items())
    trained = PickMany("skills", msg("Trained Skills"), (), options=options)
    keys = (yield from ask(Page(msg("Skills"), (trained,), msg("The rest are untrained, at −20."))))[trained]
    steps = [Pick(key, SKILLS[key][1], 0, options=STEP_OPTIONS[1:]) for key in keys]
    skills = (yield from ask(Page(msg("Training"), tuple(steps), button=msg("Create")))).fields if steps else {}
    characteristics = {c: values.pop(c.value) for c in Characteristic}
    given = ScriptedAdventurer(characteristics=characteristics, skills=skills, role=person[role], **values)
    draft.actor = add_to_party(draft, replace(_build(name, given), concept=person[concept]))
