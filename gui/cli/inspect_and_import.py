"""`wyrdbook inspect` and `wyrdbook import`."""

import os
from argparse import Namespace
from collections.abc import Container
from pathlib import Path
from typing import Any

import msgspec

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.exchange.conflicts import resolve_conflicts
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.merging.returning import returning_sheets
from wyrdbook.domain.scripts.state import character_state
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.scripted_backups import ScriptedBackups
from wyrdbook.gui.cli.console import print_error, print_json
from wyrdbook.gui.cli.opening import warned
from wyrdbook.gui.exchange.portraits_and_files import create_imported_campaign, read_path, store_portraits


def inspect(arguments: Namespace) -> int:
    haul, blank = read_path(arguments.file), Campaign()
    if haul.campaign:
        _print_report(haul, blank, haul.campaign.latest)
    else:
        haul = resolve_conflicts(haul, blank)
        _print_report(haul, blank, perform(blank, bring_in(haul.characters, haul.tables)).apply(blank))
    return 0


def import_file(arguments: Namespace) -> int:
    """Print what came in, as `inspect` does."""
    path: Path = arguments.campaign
    haul, before, updated = read_path(arguments.file), Campaign(), set[int]()
    if os.path.lexists(path):
        file = warned(CampaignFile.open(path))
        before = file.campaign
        haul, updated = _import_into(file, haul, update=getattr(arguments, "update", False))
        haul.campaign = None
    elif haul.campaign:
        file = create_imported_campaign(path, haul)
    else:
        haul = resolve_conflicts(haul, before)
        step = perform(before, bring_in(haul.characters, haul.tables))
        file = CampaignFile.create_from(path, before, [step], haul.pictures)
    ScriptedBackups(file, print_error).close()
    _print_report(haul, before, file.campaign, updated)
    return 0


def _import_into(file: CampaignFile, haul: ImportResult, *, update: bool) -> tuple[ImportResult, set[int]]:
    """Import as one step. Gives the result with its warnings, and the ids of the characters who were merged."""
    here = returning_sheets(SheetHistory(file), haul.characters) if update else {}
    haul = resolve_conflicts(haul, file.campaign, here)
    haul.warnings += [warning for sheet in here.values() for warning in sheet.warnings()]
    added = [one for place, one in enumerate(haul.characters) if place not in here]
    updates = [sheet.update() for sheet in here.values()]
    step = perform(file.campaign, bring_in(added, haul.tables, updates))
    if step.events:
        store_portraits(file, haul, [*added, *(one.after for one in updates)])
        file.commit(step)
    return haul, {sheet.character.id for sheet in here.values()}


def _print_report(haul: ImportResult, before: Campaign, after: Campaign, updated: Container[int] = ()) -> None:
    newcomers = [one for who, one in after.characters.items() if who not in before.characters or who in updated]
    characters = {character.name: character_state(after, character) for character in newcomers}
    tables = [_table(table) for table in after.tables[len(before.tables) :]]
    report: dict[str, Any]
    if haul.campaign:
        facts = {"title": after.title, "session": after.session, "steps": len(haul.campaign.steps)}
        report = {"kind": "campaign", **facts, "characters": characters, "tables": tables}
    elif tables and not characters:
        report = {"kind": "table", **tables[0], **({"more_tables": tables[1:]} if tables[1:] else {})}
    else:
        report = {"kind": "characters", "characters": characters, **({"tables": tables} if tables else {})}
    report["warnings"] = [words(warning) for warning in haul.warnings]
    if haul.remarks:
        report["remarks"] = [words(remark) for remark in haul.remarks]
    print_json(report)


def _table(table: RollTable) -> dict[str, Any]:
    return {"name": table.name, "formula": table.formula, "rows": msgspec.to_builtins(table.rows)}
