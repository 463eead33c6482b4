"""Which of a character's effects and talents count in a test."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.questions import NamedPlace, Option, PickMany
from wyrdbook.domain.d100.adventurer import Adventurer, Skill, Trait
from wyrdbook.domain.d100.terms import Characteristic


def _covers(trait: Trait, on: Characteristic, skill: Skill | None) -> bool:
    return not trait.applies_to or bool({on.value, *((skill.key, skill.id) if skill else ())} & set(trait.applies_to))


def standing_traits(adventurer: Adventurer, on: Characteristic, skill: Skill | None) -> list[Trait]:
    """List the effects and talents that count in a test whatever the situation."""
    traits = (*adventurer.effects, *adventurer.talents)
    return [trait for trait in traits if trait.standing and not trait.situation and _covers(trait, on, skill)]


def _numbered_traits(adventurer: Adventurer) -> dict[str, Trait]:
    """List the standing effects and talents by name. Namesakes are told apart as "Injured #1" and "Injured #2"."""
    standing = [trait for trait in (*adventurer.effects, *adventurer.talents) if trait.standing]
    names, seen, numbered = Counter(trait.name for trait in standing), Counter[str](), dict[str, Trait]()
    for trait in standing:
        seen[trait.name] += 1
        name = f"{trait.name} #{seen[trait.name]}" if names[trait.name] > 1 else trait.name
        numbered[NamedPlace(name, trait.entry_id)] = trait
    return numbered


def traits_question(adventurer: Adventurer, on: Characteristic, skill: Skill | None) -> PickMany[str]:
    numbered, covering = _numbered_traits(adventurer), standing_traits(adventurer, on, skill)
    options = [
        Option(key, trait.name, aside=dotted(trait.modifier, trait.situation)) for key, trait in numbered.items()
    ]
    options += (
        Option(name, name, hidden=True) for name in sorted({t.name for t in numbered.values()} - numbered.keys())
    )
    ticked = tuple(key for key, trait in numbered.items() if trait in covering)
    return PickMany("traits", msg("Effects and talents"), ticked, options=tuple(options), hidden=not options)


def picked_traits(adventurer: Adventurer, on: Characteristic, skill: Skill | None, keys: Sequence[str]) -> list[Trait]:
    """Find the effects and talents that were ticked.

    A bare name that several share stands for those of them that cover the test, or else for all.
    """
    covering = standing_traits(adventurer, on, skill)
    covered = {trait.name for trait in covering}
    return [
        trait
        for key, trait in _numbered_traits(adventurer).items()
        if key in keys or (trait.name in keys and (trait in covering or trait.name not in covered))
    ]


def situations_question(adventurer: Adventurer, key: str = "situations") -> PickMany[str]:
    """Ask which of the traits that depend on the situation count, on a page that doesn't list all the traits."""
    numbered, every = _numbered_traits(adventurer), traits_question(adventurer, Characteristic.W, None)
    options = tuple(option for option in every.options if not option.hidden and numbered[option.value].situation)
    return replace(every, key=key, default=(), options=options, hidden=not options)


def traits_in_situation(
    adventurer: Adventurer, on: Characteristic, skill: Skill | None, ticked: Sequence[str]
) -> list[Trait]:
    """List the traits that count in a test, given the answer to `situations_question`."""
    situational = picked_traits(adventurer, on, skill, ticked)
    return [*standing_traits(adventurer, on, skill), *(trait for trait in situational if _covers(trait, on, skill))]
