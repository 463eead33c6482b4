"""Campaign files that send each other sheets, as the window and `wyrdbook import --update` do."""

import json
from random import Random

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.merging.decisions import Side
from wyrdbook.domain.exchange.merging.history import SheetHistory
from wyrdbook.domain.exchange.merging.returning import returning_sheets
from wyrdbook.domain.exchange.native.writing import dump_characters
from wyrdbook.domain.exchange.reading import read_bytes
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage.campaign_file import CampaignFile


class Table:
    def __init__(self, path, *campaign):
        self.file = CampaignFile.open(path) if path.exists() else CampaignFile.create(path, *campaign)

    @property
    def campaign(self):
        return self.file.campaign

    def __getitem__(self, name):
        return self.campaign.named(name)

    def do(self, action, **fields):
        reply, _ = run_line(self.file, json.dumps({"do": action, **fields}).encode(), Random(0))
        assert reply["ok"], words(reply["message"])
        return reply

    def send(self, *names, audience=Audience.EVERYONE, notes=True):
        ids, history = [self[name].id for name in names], SheetHistory(self.file)
        return dump_characters(self.campaign, ids, self.file.picture, history, audience, notes=notes)

    def compare(self, content):
        (sheet,) = returning_sheets(SheetHistory(self.file), read_bytes(content).characters).values()
        return sheet

    def rows(self, content):
        """By label: the cells, and the side that is picked at first."""
        rows = self.compare(content).rows
        return {words(row.label): (*map(words, row.cells.values()), row.suggested) for row in rows}

    def take(self, content, picks={}):  # noqa: B006
        """Merge or add the file's characters. `picks` go by the rows' labels. Gives whether it made a step."""
        characters = read_bytes(content).characters
        here = returning_sheets(SheetHistory(self.file), characters)
        updates = [
            sheet.update({row.key: picks[words(row.label)] for row in sheet.rows if words(row.label) in picks})
            for sheet in here.values()
        ]
        added = [one for place, one in enumerate(characters) if place not in here]
        step = perform(self.campaign, bring_in(added, updates=updates))
        return bool(step.events and self.file.commit(step))


HERE, FILE, BOTH = Side.HERE, Side.FILE, Side.BOTH
