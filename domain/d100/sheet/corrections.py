"""Editing a d100 sheet by hand."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import STATUS_NAMES, Status, Who
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.limits import MAX_TALLY, Amount, Count, clean_name
from wyrdbook.domain.core.messages import Text, dotted, msg, spaced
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
    places,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Skill, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import SkillTrained
from wyrdbook.domain.d100.fights.hits import damage_type_question
from wyrdbook.domain.d100.fights.terms import (
    CLASS_NAMES,
    LOCATION_NAMES,
    RELIABILITY_NAMES,
    WEAPON_RANGE,
    Location,
    WeaponClass,
    rates_of,
    read_profile,
)
from wyrdbook.domain.d100.magic.sustaining import let_powers_go
from wyrdbook.domain.d100.sayings import ARMOR_PLACED, SKILL_SAYINGS, SKILL_SET
from wyrdbook.domain.d100.sheet.bought_entries import before_renaming, before_renaming_skill
from wyrdbook.domain.d100.sheet.creation import STEP_OPTIONS, check_fate
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import faint_if_exhausted
from wyrdbook.domain.d100.table_rows.open_rows import settle_deadly_rows
from wyrdbook.domain.d100.terms import (
    CHARACTERISTIC_NAMES,
    NATURE_NAMES,
    OPTIONAL_CHARACTERISTICS,
    REROLL_NAMES,
    ROLE_NAMES,
    SKILLS,
    Characteristic,
    Role,
)
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.catching_up import catch_up_page
from wyrdbook.domain.shared.entry_forms import ask_entry, entry_to_edit, removal_offer, save_entry
from wyrdbook.domain.shared.paper_lines import split_name, written_lines
from wyrdbook.domain.shared.party import NAME, free_name

OWN = "own"
_QUALITIES_HELP = msg(
    "Tearing, Proven (3), Balance 1, Reliable and Unreliable are applied for you. The attack reminds you of the others."
)


def _main_questions(one: Adventurer) -> Iterator[Question[Any]]:
    statuses = {status: STATUS_NAMES[status] for status in (Status.UP, Status.UNCONSCIOUS, Status.DEAD)}
    yield replace(NAME, default=one.name)
    yield Write("concept", msg("Concept"), one.concept, optional=True)
    yield Pick("role", msg("Role"), one.role, options=options_of(ROLE_NAMES))
    for on, name in CHARACTERISTIC_NAMES.items():
        yield Number(on.value, spaced(on.upper(), name), one.characteristics[on], low=0)
    yield Number("wounds", msg("Wounds"), one.wounds, low=-MAX_TALLY)
    yield Number("max_wounds", msg("Maximum Wounds"), one.max_wounds, low=1)
    yield Number("armor", msg("Armor"), one.armor, low=0)
    yield Number("fatigue", msg("Fatigue"), one.fatigue, low=0, high=MAX_TALLY)
    yield Number("threshold_bonus", msg("Fatigue threshold bonus"), one.threshold_bonus)
    yield Number("fate", msg("Fate Points"), one.fate, low=0, high=MAX_TALLY)
    yield Number("max_fate", msg("Fate pool"), one.max_fate, low=0, high=MAX_TALLY)
    yield Pick("status", msg("Status"), one.status, options=options_of(statuses))


def _folded_questions(one: Adventurer, focus: str) -> Iterator[Question[Any]]:
    placed = "" if focus.startswith("armor") else msg("Armor by location")
    for place, name in LOCATION_NAMES.items():
        yield Number(f"armor_{place}", dotted(msg("Armor"), name), one.armor_on(place), low=0, fold=placed)
    more = msg("Magic, experience and Infamy")
    yield Number("psy_rating", msg("Psy Rating"), one.psy_rating, low=0, fold=more)
    yield Pick("nature", msg("Nature"), one.nature, options=options_of(NATURE_NAMES), fold=more)
    yield Number("experience", msg("Experience"), one.experience, low=0, high=MAX_TALLY, step=50, fold=more)
    for key, (_, title) in OPTIONAL_CHARACTERISTICS.items():
        yield Number(key, title, getattr(one, key), low=0, fold=more)
    for table, fold in (("unnatural", msg("Unnatural ratings")), ("damaged", msg("Damage to a Characteristic"))):
        for on in Characteristic:
            yield Number(f"{table}_{on}", TERMS[f"{table}.{on}"].name, getattr(one, table)[on], low=0, fold=fold)


@action(msg("Correction"), correction=True)
def edit_adventurer(draft: Draft, who: Who, armor_at: dict[Location, Count] | None = None, focus: str = "") -> Move:
    """Set any value by hand. No rule follows from it. The window opens at the field named by `focus`."""
    one = of_kind(draft.anyone(who), Adventurer)
    questions = *_main_questions(one), *_folded_questions(one, focus)
    fields = (yield from ask(Page(msg("Edit the sheet"), questions, button=msg("Save"), focus=focus))).fields
    check_fate(fields["role"], fields["max_fate"])
    if one.is_npc and fields["role"] is Role.PC:
        # An NPC who was only out of the Scene doesn't join the party as an absent player.
        draft.change(who, "present", True, quiet=True)
    if one.hidden and fields["role"] is Role.PC:
        # A role may hide someone, but only the GM reveals them.
        draft.change(who, "audience", one.shown_to, quiet=True)
    fields["name"] = free_name(draft, fields["name"], who)
    fields["wounds"] = min(fields["wounds"], fields["max_wounds"])
    fields["fate"] = min(fields["fate"], fields["max_fate"])
    # A location that was left alone goes on following `armor`, if it did.
    changed = {key: value for key in Location if (value := fields.pop(f"armor_{key}")) != one.armor_on(key)}
    located = (one.armor_at if armor_at is None else armor_at) | changed
    if located != one.armor_at:
        draft.change(who, "armor_at", located, quiet=True)
        draft.tell(ARMOR_PLACED, who, tone=Tone.MUTED)
    for key, value in fields.items():
        table, _, on = key.rpartition("_")
        draft.change(who, f"{table or 'characteristics'}.{on}" if on in tuple(Characteristic) else key, value)
    if fields["status"] is not one.status:
        draft.change(who, "fainted", False, quiet=True)
        if fields["status"] is not Status.UP:
            let_powers_go(draft, who)
        if fields["status"] is Status.DEAD:
            settle_deadly_rows(draft, who)
    _note_new_injury(draft, one)


def _note_new_injury(draft: Draft, before: Adventurer) -> None:
    """Allow first aid again if Wounds were lowered by hand."""
    if of_kind(draft.anyone(before.id), Adventurer).wounds < before.wounds:
        draft.change(before.id, "treated", False, quiet=True)


@action(msg("Catch up from paper"))
def catch_up_adventurer(draft: Draft, who: Who) -> Move:
    one = get_adventurer(draft, who)
    vitals = (
        Number("wounds", msg("Wounds"), one.wounds, low=-MAX_TALLY, high=one.max_wounds),
        Number("fatigue", msg("Fatigue"), one.fatigue, low=0, high=MAX_TALLY),
    )
    growth = (
        *(
            Number(key, name, getattr(one, key), low=0, hidden=not getattr(one, key))
            for key, (_, name) in OPTIONAL_CHARACTERISTICS.items()
        ),
        Number("experience", msg("Experience"), one.experience, low=0, high=MAX_TALLY, step=50),
    )
    loaded = {
        index: Number(
            f"ammo_{index + 1}",
            dotted(arm.name, msg("Loaded")),
            arm.ammo,
            low=0,
            high=arm.magazine,
            entry_id=arm.entry_id,
        )
        for index, arm in enumerate(one.weapons)
        if arm.magazine
    }
    how = msg("One a line, with any description after a colon. A bonus to tests is set on the sheet.")
    traits = (
        Write("talents", msg("New talents"), "", optional=True, long=True, help=how),
        Write("effects", msg("New effects"), "", optional=True, long=True, help=how),
    )
    suffered = tuple(Option(place, one.effects[place - 1].name) for place, _ in places(one.effects))
    ended = PickMany("ended", msg("Effects that are crossed out"), (), options=suffered, hidden=not suffered)
    answers = yield from catch_up_page(draft, who, vitals, (*growth, *traits, ended, *loaded.values()))
    # A later session has ended some effects by itself, so the places have moved.
    crossed_out = {one.effects[place - 1].entry_id for place in answers[ended]}
    for index, effect in reversed([*enumerate(get_adventurer(draft, who).effects)]):
        if effect.entry_id in crossed_out:
            draft.remove_entry(who, "effects", index, effect.name)
    for written in traits:
        for name, said in map(split_name, written_lines(answers[written])):
            save_entry(draft, who, written.key, None, Trait(name=clean_name(name), text=said))
    for question in (*vitals, *growth):
        if answers[question] != question.default:
            draft.change(who, question.key, answers[question])
    _note_new_injury(draft, one)
    if answers.fields["fatigue"] > one.fatigue:
        faint_if_exhausted(draft, who)
    for index, question in loaded.items():
        draft.put_entry(
            who, "weapons", index, replace(one.weapons[index], ammo=answers[question]), one.weapons[index].name
        )


@action(msg("Sheet edit"), lists={"index": "skills"})
def edit_skill(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Train a Skill, rename it, give it a speciality, or add one of your own."""
    one = get_adventurer(draft, who)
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
    if index is not None:
        before_renaming_skill(draft, who, old.key, skill.key)
    draft.put_entry(who, "skills", None if index is None else index - 1, skill)
    term = "" if skill.name else SKILL_SAYINGS[key]
    if index is not None and (was := one.skills[index - 1]).key == skill.key and was.step != skill.step:
        draft.record(SkillTrained(who=who, skill=skill, before=was.step))
    else:
        draft.tell(SKILL_SET, who, text=skill.name, term=term, number=skill.step, tone=Tone.MUTED)


def _edit_trait(draft: Draft, who: int, path: str, index: int | None, title: Text) -> Move:
    one, old = get_adventurer(draft, who), entry_to_edit(draft, who, path, index, Trait(name=""))
    subjects = {key: Option(key, key) for key in old.applies_to}
    subjects |= {c.value: Option(c.value, c.upper()) for c in Characteristic}
    subjects |= {skill.key: Option(skill.key, skill.title, sorted=True) for skill in one.all_skills}
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Write("text", msg("Description"), old.text, optional=True, long=True),
        YesNo("lethal", msg("Potentially lethal: burning a Fate Point ends it"), old.lethal, hidden=path != "effects"),
        Number("bonus", msg("Bonus to tests"), old.bonus, step=5),
        Pick("reroll", msg("Reroll"), old.reroll, options=options_of(REROLL_NAMES)),
        Write(
            "situation",
            msg("Only in this situation"),
            old.situation,
            optional=True,
            help=msg("It is then off in each test until you tick it."),
        ),
        PickMany(
            "applies_to", msg("Only on these tests (none: on all)"), old.applies_to, options=tuple(subjects.values())
        ),
    )
    trait = yield from ask_entry(title, old, questions, removal_offer(who, path, index))
    before_renaming(draft, who, path, index, trait.name)
    save_entry(draft, who, path, index, trait)


@action(msg("Effects"), lists={"index": "effects"})
def edit_effect(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    yield from _edit_trait(draft, who, "effects", index, msg("Effect"))


@action(msg("Sheet edit"), lists={"index": "talents"})
def edit_talent(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    yield from _edit_trait(draft, who, "talents", index, msg("Talent"))


@action(msg("Sheet edit"), lists={"index": "weapons"})
def edit_arm(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    get_adventurer(draft, who)
    old = entry_to_edit(draft, who, "weapons", index, Arm(name="", damage="1d10+S.b"))
    shots, more = msg("Shooting"), msg("Balance, Tearing and Proven")
    questions: tuple[Question[Any], ...] = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Write(
            "damage",
            msg("Damage"),
            old.damage,
            help=msg("A melee weapon adds S.b only if you write it, as in 1d10+4+S.b R."),
        ),
        Number("penetration", msg("Penetration"), old.penetration, low=0),
        Pick(
            "class",
            msg("Kind", hint="of weapon"),
            old.weapon_class or "",
            options=(
                *options_of(CLASS_NAMES),
                Option("", msg("either"), hidden=index is None or bool(old.weapon_class)),
            ),
            suggested=WeaponClass.MELEE if index is None else None,
        ),
        damage_type_question(old.damage_type, "damage"),
        Write("tags", msg("Qualities"), old.tags, optional=True, help=_QUALITIES_HELP),
        Write("rof", msg("Rate of fire"), old.rof, optional=True, example="S/3/10", fold=shots),
        Write("range", WEAPON_RANGE, old.range, optional=True, example=msg("100 m"), fold=shots),
        Number("magazine", msg("Magazine"), old.magazine, low=0, help=msg("0 if rounds aren't counted"), fold=shots),
        Number("ammo", msg("Loaded"), old.ammo, low=0, fold=shots, hidden=not old.magazine),
        Pick("reliability", "", old.reliability, options=options_of(RELIABILITY_NAMES), fold=shots),
        Number("balance", msg("Balance"), old.balance, low=-2, high=2, fold=more),
        YesNo("tearing", msg("Tearing"), old.tearing, fold=more),
        Number("proven", msg("Proven"), old.proven, low=0, fold=more),
    )
    remove = removal_offer(who, "weapons", index)
    fields = (
        yield from ask(Page(msg("Weapon"), questions, button=msg("Save"), links=(remove,) if remove else ()))
    ).fields
    fields["damage"], written, subtype = read_profile(fields["damage"])
    fields["damage_type"] = written or fields["damage_type"]
    fields["subtype"] = subtype if written or fields["damage_type"] is not old.damage_type else old.subtype
    parse(fields["damage"], dice_names(draft.campaign, who))
    rates_of(fields["rof"])
    kind = fields.pop("class") or (WeaponClass.RANGED if fields["magazine"] else None)
    kind = WeaponClass.RANGED if fields["rof"] else kind
    refilled = fields["magazine"] != old.magazine and fields["ammo"] == old.ammo
    fields |= {
        "name": clean_name(fields["name"]),
        "range": fields["range"] and clean_name(fields["range"]),
        "ammo": fields["magazine"] if refilled else min(fields["ammo"], fields["magazine"]),
    }
    save_entry(draft, who, "weapons", index, replace(old, weapon_class=kind, **fields))
