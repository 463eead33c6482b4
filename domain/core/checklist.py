"""Questions that are ticked off like a list: statements, and rows that each have a blank of their own."""

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import PickMany, YesNo


class Statement(YesNo, frozen=True):
    """A yes or no that the page is about, which the window shows as a card whatever else is asked."""


class Checklist(PickMany[str], frozen=True):
    """Several rows to tick. Each option has a blank, which is asked while it is ticked.

    Neighbouring options with one label are of one kind. The window shows their hidden ones on request.
    """

    hint: Text = ""
    """Says what to do while nothing is ticked."""
