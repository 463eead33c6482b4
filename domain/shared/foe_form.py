"""The form in which the GM writes a foe's stat block."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Escalation, Foe, FoeAttack
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Number, Page, Question, Write, YesNo, ask
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dice.notation import parse

MOST_ATTACKS = 8
_ATTACK_NAME = msg("Name of the attack")
_PIERCING = msg("Piercing: ignores armor and shields")
FOE_STORY = {
    "description": msg("Description"),
    "drive": msg("Drive"),
    "resources": msg("Resources"),
    "resists": msg("Resists"),
}


_NUMBERS: dict[str, Text] = {"penetration": msg("Penetration"), "toughness_bonus": "T.b", "agility_bonus": "A.b"}


def _attack_questions(foe: Foe) -> Iterator[Question[Any]]:
    """Ask for the attacks after the first, as `damage_2` and so on. The window offers two more than the foe has."""
    rules = GAMES[foe.game].foes
    for place in range(2, MOST_ATTACKS + 1):
        blank = FoeAttack(damage="", attack_skill=foe.attack_skill)
        old = foe.attacks[place - 1] if place <= len(foe.attacks) else blank
        own: tuple[Question[Any], ...] = (
            Write("attack_name", _ATTACK_NAME, old.name, optional=True),
            Write("damage", msg("Damage"), old.damage, optional=True, example=msg("Empty if there is no such attack")),
            YesNo("piercing", _PIERCING, old.piercing, hidden="piercing" not in rules.fields),
            Number("penetration", msg("Penetration"), old.penetration, low=0, hidden="penetration" not in rules.fields),
            *rules.attack_questions(old),
        )
        fold = dotted(msg("Attack {number}", number=place), old.name or old.damage or None)
        spare = place > len(foe.attacks) + 2
        yield from (replace(one, key=f"{one.key}_{place}", fold=fold, hidden=one.hidden or spare) for one in own)


def _take_attacks(old: Foe, fields: dict[str, Any]) -> Iterator[FoeAttack]:
    """Take the answers about the further attacks out of `fields`. An attack with no name and no damage is none."""
    for place in range(2, MOST_ATTACKS + 1):
        own = {key.removesuffix(f"_{place}"): fields.pop(key) for key in list(fields) if key.endswith(f"_{place}")}
        name = own.pop("attack_name")
        if name and not own["damage"]:
            raise bad_input(msg("The attack “{name}” needs its damage.", name=name))
        if own["damage"]:
            jammed = place <= len(old.attacks) and old.attacks[place - 1].jammed
            yield FoeAttack(name=name and clean_name(name), jammed=jammed, **own)


def ask_foe(old: Foe, *more: Question[Any], links: tuple[Offer, ...] = ()) -> Asking[tuple[Foe, dict[str, Any]]]:
    """Ask for a stat block that starts from `old`, and return it with the answers to the `more` questions."""
    rules = GAMES[old.game].foes
    more_about, plain = msg("Drive, Conditions and more"), "story" not in rules.fields
    pairs = "\n".join(f"{one.condition}: {one.text}".removesuffix(": ") for one in old.escalations)
    own = rules.questions(old)
    questions: tuple[Question[Any], ...] = (
        Write("name", msg("Name", hint="of a character"), old.name),
        Write("damage", msg("Damage"), old.damage),
        Write("attack_name", _ATTACK_NAME, old.attack_name, optional=True),
        YesNo("piercing", _PIERCING, old.piercing, hidden="piercing" not in rules.fields),
        Number("max_hp", rules.max_health, old.max_hp, low=1),
        Number("armor", msg("Armor"), old.armor, low=0),
        *(
            Number(key, prompt, getattr(old, key), low=0, hidden=key not in rules.fields)
            for key, prompt in _NUMBERS.items()
        ),
        *(question for question in own if not question.fold),
        YesNo("hidden", msg("Hidden from the players"), old.hidden),
    )
    story = (
        *(
            Write(key, name, getattr(old, key), optional=True, fold=more_about, hidden=plain)
            for key, name in FOE_STORY.items()
        ),
        Write(
            "escalations",
            msg("One a line, as “Condition: Escalation”"),
            pairs,
            optional=True,
            long=True,
            fold=more_about,
            hidden=plain,
        ),
    )
    fields = (
        yield from ask(
            Page(
                msg("Foe"),
                (*questions, *more, *(question for question in own if question.fold), *story, *_attack_questions(old)),
                button=msg("Save"),
                links=links,
            )
        )
    ).fields
    extra = {question.key: fields.pop(question.key) for question in more}
    if (hidden := fields.pop("hidden")) != old.hidden:
        fields["audience"] = Audience.GM if hidden else Audience.EVERYONE
    marked = {one.condition for one in old.escalations if one.marked}
    lines = (line.partition(":") for line in fields["escalations"].splitlines() if line.strip())
    fields["escalations"] = tuple(
        Escalation(condition=a.strip(), text=b.strip(), marked=a.strip() in marked) for a, _, b in lines
    )
    attacks = tuple(_take_attacks(old, fields))
    fields |= {key: clean_name(fields[key]) for key in ("name", "attack_name") if fields[key]}
    foe = rules.tidy(replace(old, more_attacks=attacks, **rules.read(fields)))
    for attack in foe.attacks:
        parse(attack.damage)
    rules.check(foe)
    return foe, extra
