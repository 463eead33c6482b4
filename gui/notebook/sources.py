"""Gathers what the Notebook shows to an audience. It needs no widgets, so the command line uses it too."""

from typing import NamedTuple

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.notebook.contents import Contents, Topic
from wyrdbook.domain.notebook.pages import Notebook
from wyrdbook.domain.shared.people import known_people
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.games import UIS


class Sources(NamedTuple):
    """All that the contents depend on. It is quick to gather and to compare, however many pages there are."""

    notebook: Notebook
    people: dict[str, int]
    topics: list[Topic]

    def contents(self, file: CampaignFile) -> Contents:
        return Contents(self.notebook, self.people, self.topics, file.existed_at)


def gather(campaign: Campaign, notebook: Notebook, audience: Audience) -> tuple[Sources, dict[str, Foe]]:
    """The sources and the stat blocks by name. The players get the shown pages and nothing else."""
    if audience is not Audience.GM:
        return Sources(notebook.seen_by(audience), {}, []), {}
    people = known_people(campaign)
    topics = [topic for ui in UIS.values() if ui.topics for topic in ui.topics.listed(campaign)]
    return Sources(notebook, {name: foe.id for name, foe in people.items()}, topics), people
