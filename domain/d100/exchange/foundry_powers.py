"""A Foundry psychic power of either system."""

from collections.abc import Mapping

from msgspec.structs import replace

from wyrdbook.domain.core.messages import excerpt, msg, signed
from wyrdbook.domain.d100.adventurer import Power, Skill
from wyrdbook.domain.d100.exchange.foundry_caveats import Caveats
from wyrdbook.domain.d100.exchange.foundry_damage import ANY_NAMES, read_damage, read_penetration
from wyrdbook.domain.d100.exchange.foundry_terms import SHORT_NAMES, description, skill_id, worded_quality
from wyrdbook.domain.d100.fights.terms import DAMAGE_LETTERS
from wyrdbook.domain.d100.terms import SKILLS, UNTRAINED, Characteristic
from wyrdbook.domain.dice.notation import NotationError
from wyrdbook.domain.exchange.node import Node


def read_power(caveats: Caveats, item: Node, skills: Mapping[str, Skill]) -> Power:
    name, stats = item["name"].name, item.system
    damage, focus = stats["damage"], stats["focusPower"]
    # `dark-heresy` keeps a power's whole profile under `damage`.
    formula, kind, penetration = (
        (damage["formula"], damage["type"], damage["penetration"])
        if damage.fields()
        else (damage, stats["damageType"], stats["penetration"])
    )
    qualities = ", ".join(filter(None, (damage["special"].text, *map(worded_quality, stats["weaponProps"].entries()))))
    on, training = _test(caveats, name, stats, skills)
    power = Power(
        name=name,
        characteristic=on,
        modifier=((stats["testMod"] or focus["difficulty"]).maybe_number() or 0) + training,
        text="\n".join(filter(None, (description(stats), qualities))),
        sustained=stats["isSustained"].on,
    )
    if stats["profiles"] or stats["variants"]:
        caveats.leave_out_of(name, msg("its other profiles"))
    profile = read_damage(caveats, name, formula, kind, stats["damageSubtype"])
    if not profile.dice.strip("-–—"):
        return power
    dice = f"{profile.dice} {DAMAGE_LETTERS[profile.kind]}{profile.subtype}" if profile.kind else profile.dice
    try:
        replace(power, dice=dice).formula(ANY_NAMES, 1)
    except NotationError:
        caveats.warnings.append(
            msg("{name}: the damage “{text}” can't be rolled, and is only in its text.", name=name, text=excerpt(dice))
        )
        return replace(power, text=f"{formula.text}\n{power.text}".strip())
    return replace(power, dice=dice, penetration=read_penetration(caveats, name, penetration))


def _test(caveats: Caveats, name: str, stats: Node, skills: Mapping[str, Skill]) -> tuple[Characteristic, int]:
    """Find the Characteristic that a power tests. A test of a Skill also gives the training in it."""
    stored = stats["testChar"] or stats["focusPower"]["test"]
    key = stored.keyword.removeprefix("opposed").replace(" ", "")
    if stats["discipline"].keyword == "divination" and key in ("per", ""):
        key = "psyniscience"
    if (own := skill_id(key)) in SKILLS:
        skill = skills.get(own) or Skill(id=own, characteristic=SKILLS[own][0], step=UNTRAINED)
        caveats.warnings.append(
            msg(
                "{name} tests {skill}, so its modifier includes the present training, {step}.",
                name=name,
                skill=skill.title,
                step=signed(skill.step),
            )
        )
        return skill.characteristic, skill.step
    if key and key not in SHORT_NAMES:
        tested = msg("Corruption") if key == "cor" else excerpt(stored.raw)
        caveats.warnings.append(msg("{name} tests {tested} in Foundry, and Willpower here.", name=name, tested=tested))
    return SHORT_NAMES.get(key, Characteristic.W), 0
