"""A ritual's checklist, as printed."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, dotted, msg, number
from wyrdbook.domain.dungeon_world.rituals import FONT_KIND_NAMES, Requirement, Ritual
from wyrdbook.gui.printing.blocks import MIDDLE, Block, Cell, gap, stack, text, underlined
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import pips
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import fields, heading, masthead, notes
from wyrdbook.gui.printing.request import KIND_NAMES, Kind, PrintRequest
from wyrdbook.gui.printing.styles import ASIDE, LEAD

BLANK_REQUIREMENTS = 6
LONGEST_TITLE = 120


def ritual_progress(ritual: Ritual) -> Text:
    met = sum(bool(requirement.met_in) for requirement in ritual.requirements)
    tally = msg("{met} of {total} met", met=met, total=len(ritual.requirements))
    return dotted(tally, msg("abandoned") if ritual.abandoned else None)


def ritual_checklist(campaign: Campaign, request: PrintRequest) -> Chapter:
    kind = KIND_NAMES[Kind.RITUAL]
    captions = (msg("Caster"), msg("Font of power"), msg("Mag"), msg("Begun in session"))
    values: tuple[Text, ...] = ("",) * len(captions)
    effect, rows, tally = "", [_requirement(None, True)] * BLANK_REQUIREMENTS, dotted()
    if request.ritual is not None:
        ritual = campaign.dw2.rituals[request.ritual]
        font = dotted(ritual.font, FONT_KIND_NAMES[ritual.font_kind])
        values = (campaign.name_of(ritual.caster), font, number(ritual.mag), number(ritual.begun_in))
        effect, rows = ritual.effect, [_requirement(each, request.pencil) for each in ritual.requirements]
        tally = "" if request.pencil else ritual_progress(ritual)
    long = len(effect) > LONGEST_TITLE
    page = stack(
        masthead(kind, msg("Perform a Ritual") if long else effect, campaign.title, msg("Effect")),
        gap(10),
        fields((msg("Effect"), effect), style=LEAD) if long else None,
        fields(*zip(captions, values, strict=True), style=LEAD),
        gap(20),
        heading(msg("Requirements"), tally),
        *rows,
        gap(5),
        text(
            msg("Meet the requirements in any order, over any number of sessions. The magic happens when all are met."),
            ASIDE,
        ),
        notes(),
    )
    return Chapter(effect or kind, [page])


def _requirement(requirement: Requirement | None, pencil: bool) -> Block:
    met = requirement.met_in if requirement and not pencil else 0
    box = pips([Fill.TICKED if met else Fill.EMPTY], Outline.SQUARE, 14, line=LEAD.leading)
    when = Cell(text(msg("Session {number}", number=met or "____"), ASIDE, Align.RIGHT), 70, sink=MIDDLE)
    return underlined(box, text(requirement.wording if requirement else " ", LEAD), when, gutter=10, padding=10)
