"""The lines above the rows that say what is in force in the Scene, and for how long."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import join
from wyrdbook.gui.games import UIS
from wyrdbook.gui.scene.game_scene import InForce
from wyrdbook.gui.scene.lineup import scene_of
from wyrdbook.gui.scene.row_parts import RowButton
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.layouts import WidgetPool, column, row, show_if
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Card


class _Line(Card):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._text, self._buttons = Label(), (RowButton(controller), RowButton(controller))
        row(self._text, *self._buttons, spacing=0.3, margin=0.35, grow=0, on=self)

    def show_one(self, one: InForce, *, secrets: bool) -> None:
        self._text.set(
            span(one.name, Type.STRONG),
            span(one.lasts, Type.SMALL, Ink.ACCENT),
            small(one.about),
            span(GM_ONLY if one.secret else "", Type.SMALL, Ink.GM_ONLY),
        )
        for button, offer in zip(self._buttons, one.offers, strict=True):
            button.setVisible(secrets)
            button.set(span(offer.label, Type.SMALL))
            button.aim(offer.intent, blocked="")
            button.setAccessibleName(words(join([offer.label, one.name], ": ")))


class InForceList(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._lines = WidgetPool(lines := column(spacing=0.25), partial(_Line, controller))
        column(label(tr("In force"), Type.CAPS, Ink.MUTED), lines, spacing=0.25, on=self)

    def refresh(self, *, secrets: bool) -> None:
        listed = [one for game in UIS for one in scene_of(game).in_force(self._controller.on_show)]
        for line, one in zip(self._lines.take(len(listed)), listed, strict=True):
            line.show_one(one, secrets=secrets)
        show_if(self, bool(listed))
