"""Making a d100 character."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.layout_questions import Group, flat
from wyrdbook.domain.core.limits import MAX_TALLY, Amount, Count
from wyrdbook.domain.core.messages import msg, signed, spaced
from wyrdbook.domain.core.questions import (
    Answers,
    Move,
    Option,
    OptionalNumber,
    Page,
    Pick,
    PickMany,
    Write,
    YesNo,
    ask,
    options_of,
)
from wyrdbook.domain.core.refusals import Code, Refusal, RefusedAnswer, bad_input
from wyrdbook.domain.d100.adventurer import Adventurer, Skill
from wyrdbook.domain.d100.fights.terms import LOCATION_NAMES
from wyrdbook.domain.d100.sheet.typed_lists import (
    ITEM_ROWS,
    POWER_ROWS,
    SKILL_ROWS,
    TALENT_ROWS,
    WEAPON_ROWS,
    items_in,
    powers_in,
    skills_in,
    talents_in,
    weapons_in,
)
from wyrdbook.domain.d100.terms import (
    CHARACTERISTIC_NAMES,
    NATURE_NAMES,
    ROLE_NAMES,
    SKILLS,
    STEPS,
    UNTRAINED,
    USUAL_CHARACTERISTIC,
    Characteristic,
    Nature,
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


_USUAL: dict[str, int] = {**dict.fromkeys(Characteristic, USUAL_CHARACTERISTIC), "wounds": 10, "fate": 3}
_CONCEPT = Write("concept", msg("Concept"), optional=True)
_ROLE = Pick("role", msg("Role"), Role.PC, options=options_of(ROLE_NAMES))
_CHARACTERISTICS = tuple(
    OptionalNumber(on.value, spaced(on.upper(), name), low=0) for on, name in CHARACTERISTIC_NAMES.items()
)
_POOLS = (
    OptionalNumber("wounds", msg("Wounds"), low=1),
    OptionalNumber("fate", msg("Fate Points"), low=0),
    OptionalNumber("armor", msg("Armor"), 0, low=0),
)
_EXPERIENCE = OptionalNumber("experience", msg("Unspent experience"), 0, low=0, high=MAX_TALLY)
_ARMOR_AT = {place: OptionalNumber(f"armor_{place}", name, low=0) for place, name in LOCATION_NAMES.items()}
_TAKE_USUAL = YesNo(
    "usual_numbers",
    msg("I have no sheet yet: use ordinary numbers wherever I left one empty"),
    True,
    help=msg("That is 30 in a Characteristic, 10 Wounds and 3 Fate Points."),
    suggested=False,
)
_PSY_RATING = OptionalNumber("psy_rating", msg("Psy Rating"), 0, low=0)
_NATURE = Pick("nature", msg("The caster's nature"), Nature.BOUND, options=options_of(NATURE_NAMES))
_SCRIPTED_SKILLS = PickMany(
    "skills", msg("Skills"), (), hidden=True, options=options_of({key: title for key, (_, title) in SKILLS.items()})
)


def _paper_sheet(*, solo: bool) -> Page:
    """Makes the page. A lone player is not asked whether their character is an NPC."""
    return Page(
        msg("Copy your sheet"),
        flat(
            Group("person", "", parts=(NAME, _CONCEPT, replace(_ROLE, hidden=solo)), column_width=18),
            Group("numbers", msg("Characteristics"), parts=_CHARACTERISTICS, column_width=7),
            Group("pools", "", parts=(*_POOLS, _EXPERIENCE), column_width=7, most_columns=len(_CHARACTERISTICS)),
            _TAKE_USUAL,
            SKILL_ROWS,
            WEAPON_ROWS,
            Group(
                "places",
                msg("Armor by location"),
                help=msg("Fill in only the places that differ from your Armor above."),
                parts=tuple(_ARMOR_AT.values()),
                column_width=7,
                most_columns=len(_CHARACTERISTICS),
            ),
            TALENT_ROWS,
            ITEM_ROWS,
            Group(
                "magic",
                msg("Magic"),
                help=msg("Only a caster needs these."),
                parts=(_PSY_RATING, _NATURE),
                column_width=18,
                most_columns=3,
            ),
            POWER_ROWS,
            _SCRIPTED_SKILLS,
        ),
        msg("Tab goes to the next box. Only the name and the numbers are needed now; you can add the rest later."),
        button=msg("Create"),
        focus=NAME.key,
    )


def _numbers(answers: Answers) -> dict[str, int]:
    """Reads the numbers. An empty one gets its usual value only if that was asked for, as a script always does."""
    usual = (_USUAL if answers[_TAKE_USUAL] else {}) | ({"fate": 0} if answers[_ROLE] is Role.NPC else {})
    numbers = {}
    for question in (*_CHARACTERISTICS, *_POOLS):
        given: int | None = answers[question]
        if given is None and question.key not in usual:
            name = (
                CHARACTERISTIC_NAMES[Characteristic(question.key)] if question in _CHARACTERISTICS else question.prompt
            )
            raise RefusedAnswer(replace(question, prompt=name).unanswered().reason, Code.NEEDS_ANSWER, question.key)
        numbers[question.key] = usual[question.key] if given is None else given
    return numbers


@action(msg("New character"))
def create_adventurer(draft: Draft) -> Move:
    """Makes a character from one page, which is laid out for copying a paper sheet."""
    draft.fills_main_pane = True
    answers = yield from ask(_paper_sheet(solo=draft.campaign.solo))
    name, numbers = free_name(draft, answers[NAME]), _numbers(answers)
    steps = tuple(Pick(key, SKILLS[key][1], 0, options=STEP_OPTIONS[1:]) for key in answers[_SCRIPTED_SKILLS])
    skills = (yield from ask(Page(msg("Training"), steps))).fields if steps else {}
    given = ScriptedAdventurer(
        characteristics={on: numbers[on] for on in Characteristic},
        skills=skills,
        role=answers[_ROLE],
        wounds=numbers["wounds"],
        fate=numbers["fate"],
        armor=numbers["armor"],
    )
    located = {place: answers[question] for place, question in _ARMOR_AT.items()}
    one = replace(
        _build(name, given),
        concept=answers[_CONCEPT],
        experience=answers[_EXPERIENCE],
        armor_at={place: armor for place, armor in located.items() if armor not in (None, given.armor)},
        psy_rating=answers[_PSY_RATING],
        nature=answers[_NATURE],
    )
    dice_names = game_of(one).dice_names(one)
    one = replace(
        one,
        skills=(*one.skills, *(skill for skill in skills_in(answers[SKILL_ROWS]) if skill.key not in skills)),
        weapons=tuple(weapons_in(answers[WEAPON_ROWS], dice_names)),
        talents=tuple(talents_in(answers[TALENT_ROWS])),
        items=tuple(items_in(answers[ITEM_ROWS])),
        powers=tuple(powers_in(answers[POWER_ROWS], dice_names)),
    )
    if one.powers and not one.psy_rating:
        reason = msg("A character with powers needs a Psy Rating of at least 1.")
        raise RefusedAnswer(reason, Code.NEEDS_ANSWER, _PSY_RATING.key)
    draft.actor = add_to_party(draft, one)
