"""What a sheet that travels between campaigns says about where it comes from."""

from typing import Annotated

from msgspec import Meta

from wyrdbook.domain.core.records import Audience, Record

MOST_VERSIONS = 100
"""How many campaigns' versions a sheet names, at most."""


class SheetVersion(Record, frozen=True, kw_only=True):
    """The name of one export of a sheet. The campaign that wrote it can rebuild that sheet from its journal."""

    campaign: Annotated[str, Meta(max_length=64)]
    """The id of the campaign file that wrote it."""
    step: Annotated[int, Meta(ge=0, le=2**54)]
    """The id of that campaign's latest step, or 0 if it had none."""
    step_time: float
    """When that step was made. It tells the step from one with the same id in another copy of the campaign."""
    written: float
    """When the sheet was exported. It orders the versions that one campaign wrote."""
    audience: Audience
    notes: bool
    """Whether the notes were in the export."""


class SheetOrigin(Record, frozen=True, kw_only=True):
    version: SheetVersion | None = None
    """The version of this export, or None for a file of another program or of an earlier format."""
    seen: Annotated[tuple[SheetVersion, ...], Meta(max_length=MOST_VERSIONS)] = ()
    """The newest version from each other campaign that has been merged into this sheet."""
    lacks: tuple[str, ...] = ()
    """The fields about which the file says nothing."""
    withheld: tuple[int, ...] = ()
    """The ids of entries that are left out of the file, though nobody removed them."""
