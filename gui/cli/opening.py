"""What every command says on standard error as it opens a campaign."""

from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.scripted_backups import opening_warnings
from wyrdbook.gui.cli.console import print_error


def with_warnings_printed(file: CampaignFile) -> CampaignFile:
    """Prints the campaign's warnings, and returns the file."""
    for warning in opening_warnings(file):
        print_error(warning)
    return file
