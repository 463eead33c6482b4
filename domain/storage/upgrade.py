"""Brings plain records of an older format up to date, a version at a time.

It serves campaign files, JSON exports and the data in PDFs alike. It runs before anything is checked, so it passes over
whatever hasn't the shape that it expects. It knows only stored words, never today's classes.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from wyrdbook.domain.core.limits import is_invisible
from wyrdbook.domain.storage.secrets_upgrade import SecretsUpgrade, is_hidden


class _Upgrade(NamedTuple):
    """The functions that take records from one format version to the next, in place."""

    record: Callable[[Any], None]
    """Upgrades a state, a character, a Move or a step."""
    journal: Callable[[Any], Callable[[Any], None]]
    """Takes the state before the first step, and gives the function that upgrades each step in turn."""


def _spell_out(holder: dict[str, Any], key: str) -> None:
    name = holder.get(key)
    if isinstance(name, str) and name.strip() and is_invisible(name):
        holder[key] = " ".join(f"U+{ord(letter):04X}" for letter in name[:20])


def _spell_out_invisible_names(record: Any) -> None:
    """Spell out names that show nothing, such as a zero-width space, which version 1 accepted."""
    if isinstance(record, dict):
        _spell_out(record, "after" if record.get("path") == "name" else "name")
    if isinstance(record, dict | list):
        for part in record.values() if isinstance(record, dict) else record:
            _spell_out_invisible_names(part)


def _name_people_by_id(step: Any) -> None:
    """Add the ids of the people whom a step is about. Version 1 left some out, and hiding them needs the ids."""
    match step:
        case {"action": "roll_initiative", "events": [*rolls, {"path": "initiative", "after": dict(order)}]}:
            for roll, who in zip(rolls, order, strict=False):
                if isinstance(roll, dict) and str(who).isdecimal():
                    roll["other"] = int(who)
        case {"action": "meet_requirement" | "abandon_ritual", "events": [{"entry": {"caster": int(caster)}}, *_]}:
            step["who"] = caster
        case {"action": "opposed_test" | "reroll", "events": list(events)}:
            rival = None
            for event in events:
                match event:
                    case {"after": {"rival": dict(found)}} | {"attempt": {"rival": dict(found)}} if rival is None:
                        rival = found
                    case {"saying": "opposed.wins" | "opposed.loses"} if rival and "who" in rival:
                        event["against"] = rival["who"]


def _hide_notes_of_the_hidden(record: Any) -> None:
    """Mark a hidden character's notes as the GM's. Version 2 left them public, to be revealed with the character."""
    if isinstance(record, dict) and "game" in record and record.get("notes") and is_hidden(record):
        record["notes_audience"] = "gm"
    elif isinstance(record, dict | list):
        for part in record.values() if isinstance(record, dict) else record:
            _hide_notes_of_the_hidden(part)


def _count_burnt_points(step: Any) -> None:
    """Add the event that counts a burnt Fate Point on the sheet. Version 2 only made the pool smaller."""
    match step:
        case {"action": "burn_fate", "who": int(who), "events": list(events)}:
            events.append({"event": "fate_burnt", "who": who})


def _version_2_journal(base: Any) -> Callable[[Any], None]:
    secrets = SecretsUpgrade(base)

    def upgrade_step(step: Any) -> None:
        _count_burnt_points(step)
        secrets.step(step)

    return upgrade_step


_UPGRADES = (
    _Upgrade(_spell_out_invisible_names, lambda base: _name_people_by_id),
    _Upgrade(_hide_notes_of_the_hidden, _version_2_journal),
)
"""The first takes version 1 to version 2, and so on."""
VERSION = len(_UPGRADES) + 1


def upgrade_record(record: Any, version: int) -> None:
    """Upgrade, in place, a state, a character or a Move that was written in `version`."""
    for upgrade in _UPGRADES[version - 1 :]:
        upgrade.record(record)


def step_upgrader(base: Any, version: int) -> Callable[[Any], None]:
    """Gives a function that upgrades the steps of a journal which begins at `base`. They must come oldest first."""
    passes = [each for upgrade in _UPGRADES[version - 1 :] for each in (upgrade.record, upgrade.journal(base))]

    def upgrade_step(step: Any) -> None:
        for each in passes:
            each(step)

    return upgrade_step
