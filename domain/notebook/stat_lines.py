"""Words a person's stat block, for the Notebook's page, its search and its export."""

from wyrdbook.domain.campaign import Foe, FoeAttack
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted, msg, number, spaced
from wyrdbook.domain.shared.foe_form import FOE_STORY


def numbers_of(foe: Foe) -> Text:
    rules = GAMES[foe.game].foes
    health = number(foe.hp) if foe.hp == foe.max_hp else f"{number(foe.hp)} / {foe.max_hp}"
    return dotted(spaced(rules.health, health), spaced(msg("Armor"), str(foe.armor)), *rules.numbers(foe))


def _attack(foe: Foe, attack: FoeAttack) -> Text:
    piercing = msg("piercing") if attack.piercing else None
    return dotted(attack.damage, piercing, *GAMES[foe.game].foes.attack_numbers(attack))


def stat_lines(foe: Foe) -> list[tuple[str, str]]:
    """All of a stat block but its first line of numbers, as labels with their texts."""
    lines: list[tuple[Text, Text]] = [
        *((attack.name or msg("Attack"), _attack(foe, attack)) for attack in foe.attacks),
        (msg("Skills"), GAMES[foe.game].foes.skills(foe)),
        *((title, getattr(foe, key)) for key, title in FOE_STORY.items()),
        *((one.condition, dotted(one.text, msg("marked") if one.marked else None) or "—") for one in foe.escalations),
    ]
    return [(words(title), worded) for title, text in lines if (worded := words(text))]


def stat_block_markdown(foe: Foe) -> str:
    return "\n".join([words(numbers_of(foe)), "", *(f"- **{title}:** {text}" for title, text in stat_lines(foe))])
