"""How a campaign counts the degrees of a test."""

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import PagePart
from wyrdbook.domain.core.questions import Look, Pick
from wyrdbook.domain.d100.sayings import COUNTING, DEGREES


def degrees_option(draft: Draft) -> PagePart:
    degrees = Pick("degrees", DEGREES, draft.campaign.d100.degrees, options=COUNTING, look=Look.CARDS)
    return PagePart(questions=(degrees,), apply=lambda answers: draft.change(NOBODY, "d100.degrees", answers[degrees]))
