"""Fits what a file brings to the campaign that is to take it."""

from collections.abc import Collection

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.game_exchange import exchange_of
from wyrdbook.domain.exchange.import_result import ImportResult, at
from wyrdbook.domain.shared.importing import free_names


def resolve_conflicts(result: ImportResult, campaign: Campaign, updated: Collection[int] = ()) -> ImportResult:
    """Add warnings of what joining this campaign changes. No table loses its role unasked.

    `updated` holds the indexes of the characters who are merged, and not added.
    """
    warnings = list(result.warnings)
    if result.campaign:
        warnings.append(
            msg("This is a whole campaign. Only its characters and roll tables join one that already exists.")
        )
    if updated:
        # A file that updates its characters doesn't bring the same tables a second time.
        result = replace(result, tables=[table for table in result.tables if table not in campaign.tables])
    added = [one for index, one in enumerate(result.characters) if index not in updated]
    warnings += [at(one.name, text) for one in added for text in exchange_of(one.game).arrival_warnings(campaign, one)]
    for incoming, present in ((added, campaign.characters.values()), (result.tables, campaign.tables)):
        wanted = [newcomer.name for newcomer in incoming]
        for name, free in zip(wanted, free_names(wanted, [other.name for other in present]), strict=True):
            if name != free:
                warnings.append(msg("The name “{name}” is taken, and becomes “{free}”.", name=name, free=free))
    served = {table.serves_as for table in campaign.tables} - {""}
    tables = [replace(table, serves_as="") if table.serves_as in served else table for table in result.tables]
    warnings += [
        msg("“{name}” comes as a plain table: another already has its role.", name=table.name)
        for table in result.tables
        if table.serves_as in served
    ]
    return replace(result, tables=tables, warnings=warnings)
