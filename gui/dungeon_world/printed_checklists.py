"""An open ritual or a Threat as a short checklist, for the overview and for a sheet."""

from collections.abc import Sequence

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.gui.printing.blocks import Block, rich, row, space, text, together
from wyrdbook.gui.printing.figures import pips
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.styles import ASIDE, SMALL, STRONG


def checklist_rows(name: Text, about: Text, steps: Sequence[tuple[Text, bool | None]]) -> Block:
    rows = (
        row(pips([Fill.TICKED if done else Fill.EMPTY], Outline.SQUARE, line=SMALL.leading), text(step, SMALL))
        for step, done in steps
    )
    return together(space(4), rich((name, STRONG), (about, ASIDE), separator="  "), *rows)


def ritual_rows(campaign: Campaign, ritual: Ritual, fill: SheetFill) -> Block:
    about = dotted(campaign.name_of(ritual.caster), msg("mag {number}", number=ritual.mag), ritual.font)
    steps = [(each.wording, fill.live(bool(each.met_in))) for each in ritual.requirements]
    return checklist_rows(ritual.effect, about, steps)
