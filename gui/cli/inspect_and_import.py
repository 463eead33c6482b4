"""`wyrdbook inspect` and `wyrdbook import`."""

import os
from argparse import Namespace
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

import msgspec

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.exchange.conflicts import resolve_conflicts
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import ImportResult, at
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.merging.returning import returning_sheets
from wyrdbook.domain.scripts.state import character_state
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.scripted_backups import ScriptedBackups
from wyrdbook.gui.cli.console import print_error, print_json
from wyrdbook.gui.cli.opening import with_warnings_printed
from wyrdbook.gui.exchange.portraits_and_files import create_imported_campaign, read_path, store_portraits


def inspect(arguments: Namespace) -> int:
    result, blank = read_path(arguments.file), Campaign()
    if result.campaign:
        _print_report(result, blank, result.campaign.latest)
    else:
        result = resolve_conflicts(result, blank)
        _print_report(result, blank, perform(blank, bring_in(result.characters, result.tables)).apply(blank))
    return 0


def import_file(arguments: Namespace) -> int:
    """Imports a file into a campaign, and prints what came in, as `inspect` does."""
    path: Path = arguments.campaign
    result, before, updated = read_path(arguments.file), Campaign(), set[int]()
    if arguments.role and result.campaign and not os.path.lexists(path):
        raise bad_input(msg("A whole campaign comes as it is, so its characters can't be given a role."))
    if os.path.lexists(path):
        file = with_warnings_printed(CampaignFile.open(path))
        before = file.campaign
        result, updated = _import_into(file, result, arguments.role, update=arguments.update)
        result.campaign = None
    elif result.campaign:
        file = create_imported_campaign(path, result)
    else:
        result = resolve_conflicts(result, before)
        step = perform(before, bring_in(_in_role(result.characters, arguments.role), result.tables))
        file = CampaignFile.create_from(path, before, [step], result.pictures)
    ScriptedBackups(file, print_error).close()
    _print_report(result, before, file.campaign, updated)
    return 0


def _in_role(characters: Iterable[AnyCharacter], role: str | None) -> list[AnyCharacter]:
    cast = []
    for one in characters:
        choices = exchange_of(one.game).roles(one)
        if role and role not in choices:
            cause = msg("“{text}” is not one of: {choices}.", text=excerpt(role), choices=", ".join(choices))
            raise bad_input(at(one.name, cause if choices else msg("A character of this game has no role to choose.")))
        cast.append(choices[role].character if role else one)
    return cast


def _import_into(
    file: CampaignFile, result: ImportResult, role: str | None, *, update: bool
) -> tuple[ImportResult, set[int]]:
    """Import as one step. Gives the result with its warnings, and the ids of the characters who were merged."""
    here = returning_sheets(SheetHistory(file), result.characters) if update else {}
    result = resolve_conflicts(result, file.campaign, here)
    result.warnings += [warning for sheet in here.values() for warning in sheet.warnings()]
    added = _in_role((one for place, one in enumerate(result.characters) if place not in here), role)
    updates = [sheet.update() for sheet in here.values()]
    step = perform(file.campaign, bring_in(added, result.tables, updates))
    if step.events:
        store_portraits(file, result, [*added, *(one.after for one in updates)])
        file.commit(step)
    return result, {sheet.character.id for sheet in here.values()}


def _print_report(result: ImportResult, before: Campaign, after: Campaign, updated: Container[int] = ()) -> None:
    newcomers = [one for who, one in after.characters.items() if who not in before.characters or who in updated]
    characters = {character.name: character_state(after, character) for character in newcomers}
    tables = [_table(table) for table in after.tables[len(before.tables) :]]
    report: dict[str, Any]
    if result.campaign:
        facts = {"title": after.title, "session": after.session, "steps": len(result.campaign.steps)}
        report = {"kind": "campaign", **facts, "characters": characters, "tables": tables}
    elif tables and not characters:
        report = {"kind": "table", **tables[0], **({"more_tables": tables[1:]} if tables[1:] else {})}
    else:
        report = {"kind": "characters", "characters": characters, **({"tables": tables} if tables else {})}
    report["warnings"] = [words(warning) for warning in result.warnings]
    if result.remarks:
        report["remarks"] = [words(remark) for remark in result.remarks]
    print_json(report)


def _table(table: RollTable) -> dict[str, Any]:
    return {"name": table.name, "formula": table.formula, "rows": msgspec.to_builtins(table.rows)}
