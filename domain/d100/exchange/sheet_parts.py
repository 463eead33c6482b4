"""How each field of a d100 character is merged, and what the preview calls it."""

from msgspec.structs import replace

from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY
from wyrdbook.domain.core.messages import Text, join, msg, number, signed, spaced
from wyrdbook.domain.d100.adventurer import Adventurer, Purchase, subject_name
from wyrdbook.domain.d100.fights.terms import (
    CLASS_NAMES,
    DAMAGE_TYPE_NAMES,
    LOCATION_NAMES,
    RELIABILITY_NAMES,
    STATE_NAMES,
    WEAPON_RANGE,
)
from wyrdbook.domain.d100.sheet.bought_entries import steps_bought
from wyrdbook.domain.d100.sheet.experience import CHARACTERISTIC_GAIN
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, NATURE_NAMES, REROLL_NAMES, ROLE_NAMES, Role
from wyrdbook.domain.exchange.merging.entries import Entries
from wyrdbook.domain.exchange.merging.growth import Scores, Unspent
from wyrdbook.domain.exchange.merging.parts import Keyed, Prose, Value, named_by, up_to
from wyrdbook.domain.exchange.merging.sheets import NAME

_CHARACTERISTIC = Value("characteristic", msg("Characteristic"), named_by(CHARACTERISTIC_NAMES))
_DESCRIPTION = Prose("text", msg("Description"))
_TRAIT = (
    NAME,
    _DESCRIPTION,
    Value("lethal", msg("potentially lethal")),
    Value("bonus", msg("Bonus to tests"), signed),
    Value("reroll", msg("Reroll"), named_by(REROLL_NAMES)),
    Value("applies_to", msg("Applies to"), lambda keys: join(map(subject_name, keys)) or msg("all tests")),
    Value("situation", msg("Only in this situation")),
    Value("for_scene", msg("Until the Scene ends")),
)
_PURCHASE = Value(
    "kind",
    msg("What was bought"),
    named_by(
        {
            Purchase.LISTED: msg("A Characteristic, a Skill or a talent"),
            Purchase.POWER: msg("Power"),
            Purchase.PSY_RATING: msg("Psy Rating"),
            Purchase.OTHER: msg("Something else"),
        }
    ),
)
_WEAPON = (
    NAME,
    Value("damage", msg("Damage")),
    Value("damage_type", msg("Damage type"), named_by(DAMAGE_TYPE_NAMES)),
    Value("subtype", msg("Damage subtype")),
    Value("weapon_class", msg("Kind", hint="of weapon"), named_by({**CLASS_NAMES, None: msg("either")})),
    Value("penetration", msg("Penetration")),
    Value("tags", msg("Qualities")),
    Value("rof", msg("Rate of fire")),
    Value("magazine", msg("Magazine")),
    Value("ammo", msg("Loaded"), bounds=up_to("magazine")),
    Value("jammed", msg("jammed")),
    Value("range", WEAPON_RANGE),
    Value("reliability", msg("Reliability"), named_by(RELIABILITY_NAMES)),
    Value("balance", msg("Balance"), signed),
    Value("tearing", msg("Tearing")),
    Value("proven", msg("Proven")),
)
_SKILL = (
    Value("id", msg("Skill"), subject_name),
    Value("name", msg("Own name")),
    Value("speciality", msg("Speciality")),
    _CHARACTERISTIC,
    Value("step", msg("Training"), signed),
)
_POWER = (
    NAME,
    _CHARACTERISTIC,
    Value("modifier", msg("Modifier"), signed),
    Value("dice", msg("Dice")),
    Value("penetration", msg("Penetration")),
    _DESCRIPTION,
    Value("sustained", msg("Sustained")),
)


def _owed_roll(modifier: int | None) -> Text:
    return msg("no") if modifier is None else join([msg("yes"), signed(modifier) if modifier else None])


ADVENTURER_PARTS = (
    Value("role", msg("Role"), named_by(ROLE_NAMES)),
    Value("concept", msg("Concept")),
    Value("max_wounds", msg("Maximum Wounds"), bounds=up_to(MAX_NUMBER, least=1)),
    Value("wounds", msg("Wounds"), bounds=up_to("max_wounds", least=-MAX_TALLY)),
    Value("treated", msg("First aid has been tried")),
    Value("fatigue", msg("Fatigue"), bounds=up_to()),
    Value("fainted", msg("Fainted from Fatigue")),
    Value("threshold_bonus", msg("Fatigue threshold bonus")),
    Entries(
        "statuses",
        "",
        (Value("level", msg("Blood loss"), bounds=up_to(MAX_NUMBER)),),
        title=lambda status: STATE_NAMES[status.state],
        name=lambda status: status.state,
    ),
    Entries(
        "advances",
        msg("Bought with experience"),
        (Value("subject", NAME.label, subject_name), Value("cost", msg("Cost")), _PURCHASE),
        title=lambda advance: advance.title,
        name=lambda advance: advance.subject,
        gist=lambda advance: number(advance.cost),
    ),
    Unspent(
        "experience",
        msg("Experience"),
        lambda one: sum(advance.cost for advance in one.advances),
        adds_up=True,
        shortfall=lambda points: msg(
            "The purchases cost {number} more experience than was earned. Take that off whatever you refund later.",
            number=points,
        ),
    ),
    Scores(
        "characteristics",
        "",
        CHARACTERISTIC_NAMES.__getitem__,
        bounds=lambda key: (0, MAX_NUMBER),
        bought=lambda one, key: CHARACTERISTIC_GAIN * steps_bought(one, key),
        least=0,
    ),
    Keyed("unnatural", "", lambda key: spaced(msg("Unnatural"), key.upper())),
    Keyed("damaged", "", lambda key: TERMS[f"damaged.{key}"].name, bounds=lambda key: (0, MAX_NUMBER)),
    Value("armor", msg("Armor")),
    Keyed(
        "armor_at",
        msg("Armor"),
        LOCATION_NAMES.__getitem__,
        lambda key, points: msg("as on the torso") if points is None else number(points),
    ),
    Value("infamy", msg("Infamy"), bounds=up_to(MAX_NUMBER)),
    Value("corruption", msg("Corruption"), bounds=up_to(MAX_NUMBER)),
    Value("psy_rating", msg("Psy Rating")),
    Value("nature", msg("Nature"), named_by(NATURE_NAMES)),
    Value("phenomena_due", msg("A roll on Phenomena is due"), _owed_roll),
    Entries("powers", msg("Power"), _POWER, gist=lambda power: power.dice),
    Entries(
        "skills",
        msg("Skill"),
        _SKILL,
        title=lambda skill: skill.title,
        name=lambda skill: skill.key,
        gist=lambda skill: signed(skill.step),
    ),
    Entries("talents", msg("Talent"), _TRAIT, gist=lambda trait: trait.summary),
    Entries("effects", msg("Effect"), _TRAIT, gist=lambda trait: trait.summary),
    Entries("weapons", msg("Weapon"), _WEAPON, gist=lambda arm: arm.profile),
)


def within_limits(merged: Adventurer, ours: Adventurer, theirs: Adventurer) -> Adventurer:
    if merged.role is Role.NPC:
        merged = replace(merged, fate=0, max_fate=0)
    weapons = tuple(replace(arm, ammo=min(arm.ammo, arm.magazine)) for arm in merged.weapons)
    return replace(merged, wounds=min(merged.wounds, merged.max_wounds), weapons=weapons)
