"""`wyrdbook inspect` and `wyrdbook import`."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

import msgspec

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.exchange.conflicts import resolve_conflicts
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.scripts.state import character_state
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.shared.updating import matches
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.scripted_backups import ScriptedBackups
from wyrdbook.gui.cli.console import print_error, print_json
from wyrdbook.gui.cli.opening import warned
from wyrdbook.gui.exchange.portraits_and_files import create_imported_campaign, read_path, with_stored_portraits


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
    haul, before = read_path(arguments.file), Campaign()
    if os.path.lexists(path):
        file = warned(CampaignFile.open(path))
        update = getattr(arguments, "update", False)
        before, haul = file.campaign, resolve_conflicts(haul, file.campaign, update=update)
        if haul.characters or haul.tables:
            file.commit(
                perform(before, bring_in(with_stored_portraits(file, haul, haul.characters), haul.tables, update))
            )
        haul.campaign = None
    elif haul.campaign:
        file = create_imported_campaign(path, haul)
    else:
        haul = resolve_conflicts(haul, before)
        step = perform(before, bring_in(haul.characters, haul.tables))
        file = CampaignFile.create_from(path, before, [step], haul.pictures)
    ScriptedBackups(file, print_error).close()
    _print_report(haul, before, file.campaign)
    return 0


def _print_report(haul: ImportResult, before: Campaign, after: Campaign) -> None:
    updated = {one.id for one in matches(before, haul.characters).values()}
    newcomers = [
        character
        for who, character in after.characters.items()
        if character is not before.characters.get(who) and (who not in before.characters or who in updated)
    ]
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
