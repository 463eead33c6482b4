"""The tables in which the lists of a paper sheet are typed, and how their rows become a character's entries."""

from collections.abc import Iterator, Mapping
from functools import cache

from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.core.layout_questions import such_as
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Message, fold, msg
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.typed_rows import Column, Rows, whole_number
from wyrdbook.domain.d100.adventurer import Arm, Power, Skill, Trait
from wyrdbook.domain.d100.fights.terms import WEAPON_RANGE, DamageType, WeaponClass, rates_of, read_profile
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, SKILLS, STEPS, Characteristic
from wyrdbook.domain.dice.notation import parse

_LOWEST_MODIFIER = -1000
_IN_SISTER_GAMES = {"ag": "a", "int": "i", "per": "p", "wp": "w", "fel": "f"}


def _spellings(titles: Mapping[str, Message]) -> dict[str, str]:
    """Maps each key, and its title in every language, to that key."""
    named = {fold(template(code, title.source, title.hint)): key for key, title in titles.items() for code in LANGUAGES}
    return named | {key: key for key in titles}


@cache
def _skill_keys() -> dict[str, str]:
    return _spellings({key: title for key, (_, title) in SKILLS.items()})


def _characteristic(cell: str) -> Characteristic | None:
    if not cell:
        return None
    spellings = _spellings({on.value: name for on, name in CHARACTERISTIC_NAMES.items()}) | _IN_SISTER_GAMES
    if not (key := spellings.get(fold(cell))):
        raise bad_input(msg("Type one of {names}.", names=", ".join(on.upper() for on in Characteristic)))
    return Characteristic(key)


def _training(cell: str) -> int:
    for step in STEPS:
        if (cell or "0").replace("−", "-").removeprefix("+") == str(step):
            return step
    raise bad_input(msg("Type +0, +10, +20 or +30."))


def _damage(cell: str) -> str:
    if not cell:
        raise bad_input(msg("Type the weapon's dice, such as 1d10+4."))
    return cell


def _rate_of_fire(cell: str) -> str:
    rates_of(rate := cell if cell.strip("-–—") else "")
    return rate


_NAME = Column(msg("Name", hint="of a thing"), clean_name, 4)
_DESCRIPTION = Column(msg("Description"), width=8)
_SKILL = Column(msg("Skill"), clean_name, 4, completions=tuple(title for _, title in SKILLS.values()))
_ROLLED_WITH = Column(msg("Characteristic"), _characteristic, example=msg("the usual one"))
_DAMAGE = Column(msg("Damage"), _damage, 4, such_as("1d10+4+S.b R"))
_DICE = Column(msg("Dice"), width=3, example=such_as("PRd10 E"))

SKILL_ROWS = Rows(
    "skill_rows",
    msg("Skills"),
    help=msg(
        "Type the first letters of a Skill and press Tab. A Skill of your own needs a Characteristic. Those that you "
        "leave out are untrained."
    ),
    columns=(
        _SKILL,
        Column(msg("Training"), _training, example="+0"),
        Column(msg("Speciality"), lambda cell: cell and clean_name(cell), 4),
        _ROLLED_WITH,
    ),
)
WEAPON_ROWS = Rows(
    "weapon_rows",
    msg("Weapons"),
    help=msg("A weapon with a rate of fire or a magazine is ranged. A melee weapon adds S.b only if you write it."),
    columns=(
        _NAME,
        _DAMAGE,
        Column(msg("Penetration"), whole_number()),
        Column(msg("Rate of fire"), _rate_of_fire, 3, such_as("S/3/-")),
        Column(msg("Magazine"), whole_number()),
        Column(msg("Qualities"), width=4),
        Column(WEAPON_RANGE, lambda cell: cell.strip("-–—") and clean_name(cell)),
    ),
)
TALENT_ROWS = Rows("talent_rows", msg("Talents"), columns=(_NAME, _DESCRIPTION))
ITEM_ROWS = Rows("item_rows", msg("Gear"), columns=(_NAME, Column(msg("Uses"), whole_number()), _DESCRIPTION))
POWER_ROWS = Rows(
    "power_rows",
    msg("Powers"),
    columns=(
        _NAME,
        Column(msg("Characteristic"), _characteristic, example="W"),
        Column(msg("Modifier"), whole_number(_LOWEST_MODIFIER)),
        _DICE,
        Column(msg("Description"), width=5),
    ),
)


def skills_in(text: str) -> Iterator[Skill]:
    keys = set()
    for row, (name, step, speciality, on) in SKILL_ROWS.read(text):
        key = _skill_keys().get(fold(name), "")
        with SKILL_ROWS.blaming(row, _SKILL):
            if not (key or on):
                raise bad_input(
                    msg("There is no Skill “{name}”. If it is one of your own, give its Characteristic.", name=name)
                )
            on = on or SKILLS[key][0]
            skill = Skill(id=key, name="" if key else name, speciality=speciality, characteristic=on, step=step)
            if skill.key in keys:
                raise bad_input(msg("The sheet has that Skill already."))
        keys.add(skill.key)
        yield skill


def weapons_in(text: str, dice_names: Mapping[str, int]) -> Iterator[Arm]:
    for row, (name, written, penetration, rof, magazine, tags, reach) in WEAPON_ROWS.read(text):
        damage, damage_type, subtype = read_profile(written)
        with WEAPON_ROWS.blaming(row, _DAMAGE):
            parse(damage, dice_names)
        yield Arm(
            name=name,
            damage=damage,
            damage_type=damage_type or DamageType.IMPACT,
            subtype=subtype,
            penetration=penetration,
            weapon_class=WeaponClass.RANGED if rof or magazine else WeaponClass.MELEE,
            rof=rof,
            magazine=magazine,
            ammo=magazine,
            tags=tags,
            range=reach,
        )


def talents_in(text: str) -> Iterator[Trait]:
    return (Trait(name=name, text=description) for _, (name, description) in TALENT_ROWS.read(text))


def items_in(text: str) -> Iterator[Item]:
    for _, (name, uses, description) in ITEM_ROWS.read(text):
        yield Item(name=name, uses=uses, max_uses=uses, description=description)


def powers_in(text: str, dice_names: Mapping[str, int]) -> Iterator[Power]:
    for row, (name, on, modifier, dice, description) in POWER_ROWS.read(text):
        power = Power(name=name, characteristic=on or Characteristic.W, modifier=modifier, dice=dice, text=description)
        if dice:
            with POWER_ROWS.blaming(row, _DICE):
                power.formula(dice_names, 1)
        yield power
