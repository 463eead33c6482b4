"""The damage that a character deals, in large type, for their player to tell the GM."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted, join, msg
from wyrdbook.domain.core.overruling import Dealt
from wyrdbook.domain.core.public_state import hidden_people
from wyrdbook.gui.theme import Type
from wyrdbook.gui.widgets.layouts import WidgetPool, column, show_if
from wyrdbook.gui.widgets.prose import Label, small, span


class DamageDealt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._lines = WidgetPool(column(spacing=0.1, on=self), Label)
        self.hide()

    def set(self, dealt: Sequence[Dealt], campaign: Campaign, *, secrets: bool) -> None:
        unseen = () if secrets or not dealt else hidden_people(campaign)
        dealt = [one for one in dealt if not any(who in unseen for who in (one.who, *one.targets))]
        lines = self._lines.take(len(dealt))
        for line, one in zip(lines, dealt, strict=True):
            headline = tr("{name} deals {number} damage", name=campaign.name_of(one.who), number=one.amount)
            piercing = msg("ignores armor") if one.piercing else ""
            details = dotted(one.how, piercing, join(map(campaign.name_of, one.targets)))
            line.set(span(headline, Type.NAME), small(details))
        self.text = ". ".join(line.text() for line in lines)
        show_if(self, bool(dealt))
