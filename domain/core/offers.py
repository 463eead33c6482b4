"""An action that the window may put on a button."""

from typing import Any

from msgspec import Struct

from wyrdbook.domain.core.messages import Text


class Offer(Struct, frozen=True):
    label: Text
    intent: Any
    """An Intent. It can't be typed here, since intents are built on the events, pages and refusals that offer them."""
    resumes: bool = False
    """Whether the open Move goes on after it. Otherwise it takes that Move's place."""
    saves_first: bool = False
    """Whether what was changed on the page that links to it is applied before it begins."""
    hint: Text = ""
    quiet: bool = False
    """Whether it is seldom wanted, so that its button doesn't stand out."""
    at_once: bool = False
    """Whether the last page of the Move that it follows from offers it too."""
    closed: Text = ""
    """Says in short why it is not open, if that is known."""
