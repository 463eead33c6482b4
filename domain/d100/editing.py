"""Making a d100 character, and editing the sheet by hand."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.actions import action
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.character import STATUS_NAMES, Status, Who
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill, Trait
from wyrdbook.domain.d100.terms import (
    CHARACTERISTIC_NAMES,
    REROLL_NAMES,
    ROLE_NAMES,
    SKILLS,
    STEPS,
    UNTRAINED,
    USUAL_CHARACTERISTIC,
    Characteristic,
    Role,
)
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.draft import Draft, of_kind
from wyrdbook.domain.events import TERMS, Term, Tone, saying
from wyrdbook.domain.game import dice_names
from wyrdbook.domain.limits import MAX_TALLY, Amount, Count, clean_name
from wyrdbook.domain.messages import Text, msg, signed, spaced
from wyrdbook.domain.moves.asking import ask_entry, existing, removal, save_entry
from wyrdbook.domain.moves.party import NAME, enrol, free_name
from wyrdbook.domain.questions import (
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Question,
    Write,
    YesNo,
    ask,
    options_of,
)
from wyrdbook.domain.refusals import Refusal, bad_input

TERMS.update(
    role=Term(msg("Role"), ROLE_NAMES),
    concept=Term(msg("Concept")),
    max_wounds=Term(msg("Maximum Wounds")),
    threshold_bonus=Term(msg("Fatigue threshold bonus")),
    skills=Term(msg("Skills")),
    talents=Term(msg("Talents")),
)
for _on in Characteristic:
    TERMS[f"characteristics.{_on}"] = Term(_on.upper())
    TERMS[f"unnatural.{_on}"] = Term(spaced(msg("Unnatural"), _on.upper()))
SKILL_SAYINGS = {key: saying(f"skill.{key}", name) for key, (_, name) in SKILLS.items()}
SKILL_SET = saying("skill.set", msg("{text}: step {number}"))
STEP_OPTIONS = tuple(Option(step, msg("untrained") if step == UNTRAINED else signed(step)) for step in STEPS)
OWN = "own"


class ScriptedAdventurer(Struct, forbid_unknown_fields=True):
    wounds: Amount
    fate: Count
    characteristics: dict[Characteristic, Count] = {}
    unnatural: dict[Characteristic, Count] = {}
    skills: dict[str, Literal[-20, 0, 10, 20, 30]] = {}
    role: Role = Role.PC
    armor: Count = 0


def _check_fate(role: Role, pool: int) -> None:
    if role is Role.NPC and pool:
        raise Refusal(msg("An NPC has Fate Points only if the GM flags it as important."))


def _skill(key: str, step: int) -> Skill:
    if key not in SKILLS:
        raise bad_input(msg("There is no Skill “{name}”.", name=key))
    return Skill(id=key, characteristic=SKILLS[key][0], step=step)


def _build(name: str, given: ScriptedAdventurer) -> Adventurer:
    _check_fate(given.role, given.fate)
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


def _characteristic_questions(values: dict[Characteristic, int]) -> list[Number]:
    return [Number(c.value, spaced(c.upper(), name), values[c], low=0) for c, name in CHARACTERISTIC_NAMES.items()]


@action(msg("New character"))
def create_adventurer(draft: Draft) -> Move:
    role = Pick("role", msg("Role"), Role.PC, options=options_of(ROLE_NAMES))
    concept = Write("concept", msg("Concept"), optional=True)
    person = yield from ask(Page(msg("Who are they?"), (NAME, concept, role), msg("Only the name is needed now.")))
    name = free_name(draft, person[NAME])

    numbers = _characteristic_questions(dict.fromkeys(Characteristic, USUAL_CHARACTERISTIC))
    ordinary = person[role] is Role.NPC
    pools = (
        Number("wounds", msg("Wounds"), 10, low=1),
        Number("fate", msg("Fate Points"), 0 if ordinary else 3, low=0, hidden=ordinary),
        Number("armor", msg("Armor"), 0, low=0),
    )
    values = (
        yield from ask(Page(msg("Characteristics"), (*numbers, *pools), msg("Usual values are 25 to 60.")))
    ).fields

    options = tuple(Option(key, title, aside=on.upper()) for key, (on, title) in SKILLS.items())
    trained = PickMany("skills", msg("Trained Skills"), (), options=options)
    keys = (yield from ask(Page(msg("Skills"), (trained,), msg("The rest are untrained, at −20."))))[trained]
    steps = [Pick(key, SKILLS[key][1], 0, options=STEP_OPTIONS[1:]) for key in keys]
    skills = (yield from ask(Page(msg("Training"), tuple(steps), button=msg("Create")))).fields if steps else {}
    characteristics = {c: values.pop(c.value) for c in Characteristic}
    given = ScriptedAdventurer(characteristics=characteristics, skills=skills, role=person[role], **values)
    draft.actor = enrol(draft, replace(_build(name, given), concept=person[concept]))


@action(msg("Correction"))
def edit_adventurer(draft: Draft, who: Who) -> Move:
    """Set any value by hand. No rule follows from it."""
    one = of_kind(draft.anyone(who), Adventurer)
    statuses = {status: STATUS_NAMES[status] for status in (Status.UP, Status.UNCONSCIOUS, Status.DEAD)}
    questions: tuple[Question[Any], ...] = (
        replace(NAME, default=one.name),
        Write("concept", msg("Concept"), one.concept, optional=True),
        Pick("role", msg("Role"), one.role, options=options_of(ROLE_NAMES)),
        *_characteristic_questions(one.characteristics),
        Number("wounds", msg("Wounds"), one.wounds, low=-MAX_TALLY),
        Number("max_wounds", msg("Maximum Wounds"), one.max_wounds, low=1),
        Number("armor", msg("Armor"), one.armor, low=0),
        Number("fatigue", msg("Fatigue"), one.fatigue, low=0, high=MAX_TALLY),
        Number("threshold_bonus", msg("Fatigue threshold bonus"), one.threshold_bonus),
        Number("fate", msg("Fate Points"), one.fate, low=0, high=MAX_TALLY),
        Number("max_fate", msg("Fate pool"), one.max_fate, low=0, high=MAX_TALLY),
        Pick("status", msg("Status"), one.status, options=options_of(statuses)),
        *(Number(f"unnatural_{c}", TERMS[f"unnatural.{c}"].name, one.unnatural[c], low=0) for c in Characteristic),
    )
    fields = (yield from ask(Page(msg("Edit the sheet"), questions, button=msg("Save")))).fields
    _check_fate(fields["role"], fields["max_fate"])
    fields["name"] = free_name(draft, fields["name"], who)
    fields["wounds"] = min(fields["wounds"], fields["max_wounds"])
    fields["fate"] = min(fields["fate"], fields["max_fate"])
    for key, value in fields.items():
        path = f"characteristics.{key}" if key in tuple(Characteristic) else key.replace("unnatural_", "unnatural.")
        draft.change(who, path, value)


@action(msg("Sheet edited"))
def edit_skill(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Train a Skill, rename it, give it a speciality, or add one of your own."""
    one = draft.adventurer(who)
    old = existing(draft, who, "skills", index, Skill(characteristic=Characteristic.I))
    kinds = options_of({OWN: msg("A Skill of your own"), **{key: title for key, (_, title) in SKILLS.items()}})
    usual = (Option("", msg("The usual one")), *(Option(c.value, c.upper()) for c in Characteristic))
    questions: tuple[Question[Any], ...] = (
        Pick("skill", msg("Skill"), old.id or OWN, options=kinds, look=Look.LIST),
        Write("name", msg("Own name"), old.name, optional=True),
        Write("speciality", msg("Speciality"), old.speciality, optional=True),
        Pick("characteristic", msg("Characteristic"), "" if index is None else old.characteristic.value, options=usual),
        Pick("step", msg("Training"), old.step, options=STEP_OPTIONS),
    )
    remove = removal(who, "skills", index)
    page = Page(msg("Skill"), questions, button=msg("Save"), links=(remove,) if remove else ())
    fields = (yield from ask(page)).fields
    key = "" if fields["skill"] == OWN else fields["skill"]
    if not key and not (fields["name"] and fields["characteristic"]):
        raise bad_input(msg("A Skill of your own needs a name and a Characteristic."))
    skill = Skill(
        id=key,
        name=fields["name"] and clean_name(fields["name"]),
        speciality=fields["speciality"] and clean_name(fields["speciality"]),
        characteristic=Characteristic(fields["characteristic"] or SKILLS[key][0]),
        step=fields["step"],
    )
    if any(other.key == skill.key and number != index for number, other in enumerate(one.skills, 1)):
        raise Refusal(msg("The sheet has that Skill already."))
    draft.put_entry(who, "skills", None if index is None else index - 1, skill)
    draft.tell(
        SKILL_SET,
        who,
        text=skill.name,
        term="" if skill.name else SKILL_SAYINGS[key],
        number=skill.step,
        tone=Tone.MUTED,
    )


def _edit_trait(draft: Draft, who: int, path: str, index: int | None, title: Text) -> Move:
    one, old = draft.adventurer(who), existing(draft, who, path, index, Trait(name=""))
    subjects = {key: Option(key, key) for key in old.applies_to}
    subjects |= {c.value: Option(c.value, c.upper()) for c in Characteristic}
    subjects |= {skill.key: Option(skill.key, skill.title) for skill in one.all_skills}
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Write("text", msg("Description"), old.text, optional=True, long=True),
        YesNo("lethal", msg("Potentially lethal: burning a Fate Point ends it"), old.lethal, hidden=path != "effects"),
        Number("bonus", msg("Bonus to tests"), old.bonus, step=5),
        Pick("reroll", msg("Reroll"), old.reroll, options=options_of(REROLL_NAMES)),
        PickMany(
            "applies_to", msg("Only on these tests (none: on all)"), old.applies_to, options=tuple(subjects.values())
        ),
    )
    save_entry(draft, who, path, index, (yield from ask_entry(title, old, questions, removal(who, path, index))))


@action(msg("Effects"))
def edit_effect(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    yield from _edit_trait(draft, who, "effects", index, msg("Effect"))


@action(msg("Sheet edited"))
def edit_talent(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    yield from _edit_trait(draft, who, "talents", index, msg("Talent"))


@action(msg("Sheet edited"))
def edit_arm(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    draft.adventurer(who)
    old = existing(draft, who, "weapons", index, Arm(name="", damage="1d10+S.b"))
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Write("damage", msg("Damage"), old.damage),
        Number("penetration", msg("Penetration"), old.penetration, low=0),
        Write("tags", msg("Tags"), old.tags, optional=True),
    )
    arm = yield from ask_entry(msg("Weapon"), old, questions, removal(who, "weapons", index))
    parse(arm.damage, dice_names(draft.campaign, who))
    save_entry(draft, who, "weapons", index, arm)
