"""The form in which the GM writes a foe's stat block."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Escalation, Foe, FoeAttack
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Number, Page, Question, Write, YesNo, ask
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dice.notation import parse

MOST_ATTACKS = 8
_PIERCING = msg("Piercing: ignores armor and shields")
FOE_STORY = {
    "description": msg("Description"),
    "drive": msg("Drive"),
    "resources": msg("Resources"),
    "resists": msg("Resists"),
}


_BONUSES = {"toughness_bonus": "T.b", "agility_bonus": "A.b"}


def _attack_questions(foe: Foe, attack: FoeAttack, suffix: str = "") -> Iterator[Question[Any]]:
    """Ask for one attack. The keys of those after the first end in a `suffix`, and their damage may be empty."""
    rules, example = GAMES[foe.game].foes, msg("Empty if there is no such attack") if suffix else ""
    own: tuple[Question[Any], ...] = (
        Write("damage", msg("Damage"), attack.damage, optional=bool(suffix), example=example),
        Write("attack_name", msg("Name of the attack"), attack.name, optional=True),
        YesNo("piercing", _PIERCING, attack.piercing, hidden="piercing" not in rules.fields),
        Number("penetration", msg("Penetration"), attack.penetration, low=0, hidden="penetration" not in rules.fields),
        *rules.attack_questions(attack, f"damage{suffix}"),
    )
    return (replace(one, key=one.key + suffix) for one in own)


def _further_attacks(foe: Foe) -> Iterator[Question[Any]]:
    """Ask for the attacks after the first, as `damage_2` and so on. The window offers two more than the foe has."""
    for place in range(2, MOST_ATTACKS + 1):
        blank = FoeAttack(damage="", attack_skill=foe.attack_skill)
        old = foe.attacks[place - 1] if place <= len(foe.attacks) else blank
        fold = dotted(msg("Attack {number}", number=place), old.name or old.damage or None)
        spare = place > len(foe.attacks) + 2
        for one in _attack_questions(foe, old, f"_{place}"):
            yield replace(one, fold=fold, hidden=one.hidden or spare)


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


def _basic_questions(foe: Foe) -> Iterator[Question[Any]]:
    rules = GAMES[foe.game].foes
    yield Write("name", msg("Name", hint="of a character"), foe.name)
    yield Number("max_hp", rules.max_health, foe.max_hp, low=1)
    yield Number("armor", msg("Armor"), foe.armor, low=0)
    for key, prompt in _BONUSES.items():
        yield Number(key, prompt, getattr(foe, key), low=0, hidden=key not in rules.fields)


def _story_questions(foe: Foe) -> Iterator[Question[Any]]:
    fold, hidden = msg("Drive, Conditions and more"), "story" not in GAMES[foe.game].foes.fields
    for key, name in FOE_STORY.items():
        yield Write(key, name, getattr(foe, key), optional=True, fold=fold, hidden=hidden)
    prompt = msg("One a line, as “Condition: Escalation”")
    pairs = "\n".join(f"{one.condition}: {one.text}".removesuffix(": ") for one in foe.escalations)
    yield Write("escalations", prompt, pairs, optional=True, long=True, fold=fold, hidden=hidden)


def _read_escalations(old: Foe, written: str) -> Iterator[Escalation]:
    """Read lines of "Condition: Escalation". A Condition that was marked stays so."""
    marked = {one.condition for one in old.escalations if one.marked}
    for line in filter(str.strip, written.splitlines()):
        condition, _, text = map(str.strip, line.partition(":"))
        yield Escalation(condition=condition, text=text, marked=condition in marked)


def _read_foe(old: Foe, fields: dict[str, Any]) -> Foe:
    """Make a stat block of the form's answers, or refuse them."""
    rules = GAMES[old.game].foes
    if (hidden := fields.pop("hidden")) != old.hidden:
        fields["audience"] = Audience.GM if hidden else Audience.EVERYONE
    fields["escalations"] = tuple(_read_escalations(old, fields["escalations"]))
    attacks = tuple(_take_attacks(old, fields))
    fields |= {key: clean_name(fields[key]) for key in ("name", "attack_name") if fields[key]}
    foe = rules.tidy(replace(old, more_attacks=attacks, **rules.read(fields)))
    for attack in foe.attacks:
        parse(attack.damage)
    rules.check(foe)
    return foe


def ask_foe(old: Foe, *more: Question[Any], links: tuple[Offer, ...] = ()) -> Asking[tuple[Foe, dict[str, Any]]]:
    """Ask for a stat block that starts from `old`, and return it with the answers to the `more` questions."""
    questions = (
        *_basic_questions(old),
        *more,
        YesNo("hidden", msg("Hidden from the players"), old.hidden),
        *_attack_questions(old, old.attacks[0]),
        *GAMES[old.game].foes.questions(old),
        *_story_questions(old),
        *_further_attacks(old),
    )
    fields = (yield from ask(Page(msg("Foe"), questions, button=msg("Save"), links=links))).fields
    extra = {question.key: fields.pop(question.key) for question in more}
    return _read_foe(old, fields), extra
