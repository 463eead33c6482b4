"""Editing a d100 sheet by hand."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.character import STATUS_NAMES, Status, Who
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.limits import MAX_TALLY, Amount, clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import (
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
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill, Trait
from wyrdbook.domain.d100.catalog import MOVES
from wyrdbook.domain.d100.events import SkillTrained
from wyrdbook.domain.d100.moves.creation import STEP_OPTIONS, characteristic_questions, check_fate
from wyrdbook.domain.d100.sayings import SKILL_SAYINGS, SKILL_SET
from wyrdbook.domain.d100.terms import REROLL_NAMES, ROLE_NAMES, SKILLS, Characteristic
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.entry_forms import ask_entry, entry_to_edit, removal_offer, save_entry
from wyrdbook.domain.shared.party import NAME, free_name

OWN = "own"


@MOVES.rule()
def edit_adventurer(draft: Draft, who: Who) -> Move:
    """Set any value by hand. No rule follows from it."""
    one = of_kind(draft.anyone(who), Adventurer)
    rare = msg("Unnatural ratings")
    statuses = {status: STATUS_NAMES[status] for status in (Status.UP, Status.UNCONSCIOUS, Status.DEAD)}
    questions: tuple[Question[Any], ...] = (
        replace(NAME, default=one.name),
        Write("concept", msg("Concept"), one.concept, optional=True),
        Pick("role", msg("Role"), one.role, options=options_of(ROLE_NAMES)),
        *characteristic_questions(one.characteristics),
        Number("wounds", msg("Wounds"), one.wounds, low=-MAX_TALLY),
        Number("max_wounds", msg("Maximum Wounds"), one.max_wounds, low=1),
        Number("armor", msg("Armor"), one.armor, low=0),
        Number("fatigue", msg("Fatigue"), one.fatigue, low=0, high=MAX_TALLY),
        Number("threshold_bonus", msg("Fatigue threshold bonus"), one.threshold_bonus),
        Number("fate", msg("Fate Points"), one.fate, low=0, high=MAX_TALLY),
        Number("max_fate", msg("Fate pool"), one.max_fate, low=0, high=MAX_TALLY),
        Pick("status", msg("Status"), one.status, options=options_of(statuses)),
        *(
            Number(f"unnatural_{c}", TERMS[f"unnatural.{c}"].name, one.unnatural[c], low=0, fold=rare)
            for c in Characteristic
        ),
    )
    fields = (yield from ask(Page(msg("Edit the sheet"), questions, button=msg("Save")))).fields
    check_fate(fields["role"], fields["max_fate"])
    fields["name"] = free_name(draft, fields["name"], who)
    fields["wounds"] = min(fields["wounds"], fields["max_wounds"])
    fields["fate"] = min(fields["fate"], fields["max_fate"])
    for key, value in fields.items():
        path = f"characteristics.{key}" if key in tuple(Characteristic) else key.replace("unnatural_", "unnatural.")
        draft.change(who, path, value)


@MOVES.rule(lists={"index": "skills"})
def edit_skill(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Train a Skill, rename it, give it a speciality, or add one of your own."""
    one = draft.adventurer(who)
    old = entry_to_edit(draft, who, "skills", index, Skill(characteristic=Characteristic.I))
    kinds = options_of({OWN: msg("A Skill of your own"), **{key: title for key, (_, title) in SKILLS.items()}})
    usual = (Option("", msg("The usual one")), *(Option(c.value, c.upper()) for c in Characteristic))
    questions: tuple[Question[Any], ...] = (
        Pick("skill", msg("Skill"), old.id or OWN, options=kinds, look=Look.LIST),
        Write("name", msg("Own name"), old.name, optional=True),
        Write("speciality", msg("Speciality"), old.speciality, optional=True),
        Pick("characteristic", msg("Characteristic"), "" if index is None else old.characteristic.value, options=usual),
        Pick("step", msg("Training"), old.step, options=STEP_OPTIONS),
    )
    remove = removal_offer(who, "skills", index)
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
    term = "" if skill.name else SKILL_SAYINGS[key]
    if index is not None and (was := one.skills[index - 1]).key == skill.key and was.step != skill.step:
        draft.record(SkillTrained(who=who, skill=skill, before=was.step))
    else:
        draft.tell(SKILL_SET, who, text=skill.name, term=term, number=skill.step, tone=Tone.MUTED)


def _edit_trait(draft: Draft, who: int, path: str, index: int | None, title: Text) -> Move:
    one, old = draft.adventurer(who), entry_to_edit(draft, who, path, index, Trait(name=""))
    subjects = {key: Option(key, key) for key in old.applies_to}
    subjects |= {c.value: Option(c.value, c.upper()) for c in Characteristic}
    subjects |= {skill.key: Option(skill.key, skill.title, sorted=True) for skill in one.all_skills}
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
    save_entry(draft, who, path, index, (yield from ask_entry(title, old, questions, removal_offer(who, path, index))))


@MOVES.rule(lists={"index": "effects"})
def edit_effect(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    yield from _edit_trait(draft, who, "effects", index, msg("Effect"))


@MOVES.rule(lists={"index": "talents"})
def edit_talent(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    yield from _edit_trait(draft, who, "talents", index, msg("Talent"))


@MOVES.rule(lists={"index": "weapons"})
def edit_arm(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    draft.adventurer(who)
    old = entry_to_edit(draft, who, "weapons", index, Arm(name="", damage="1d10+S.b"))
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Write("damage", msg("Damage"), old.damage),
        Number("penetration", msg("Penetration"), old.penetration, low=0),
        Write("tags", msg("Tags"), old.tags, optional=True),
    )
    arm = yield from ask_entry(msg("Weapon"), old, questions, removal_offer(who, "weapons", index))
    parse(arm.damage, dice_names(draft.campaign, who))
    save_entry(draft, who, "weapons", index, arm)
