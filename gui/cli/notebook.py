"""`wyrdbook notebook`: the Notebook as a folder of Markdown files."""

from argparse import Namespace

from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.notebook.markdown_folder import markdown_files, write_folder
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.cli.opening import with_warnings_printed
from wyrdbook.gui.notebook.sources import gather


def export_notebook(arguments: Namespace) -> int:
    file = with_warnings_printed(CampaignFile.open(arguments.campaign))
    audience = Audience.GM if arguments.secrets else Audience.EVERYONE
    sources, people = gather(file.campaign, file.notebook, audience)
    write_folder(arguments.folder, markdown_files(sources.contents(file), people, audience))
    return 0
