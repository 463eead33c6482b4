"""A person's stat block on their page, with the buttons that bring them into the Scene."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.notebook.stat_lines import numbers_of, stat_lines
from wyrdbook.domain.shared.bringing_in import edit_person, enter_scene
from wyrdbook.domain.shared.foes import edit_foe, remove_foe
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import column, flow
from wyrdbook.gui.widgets.move_button import offer_moves
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Card
from wyrdbook.gui.window.pane import PaneHost

MOST_COPIES_OFFERED = 12


class StatCard(Card):
    def __init__(self, host: PaneHost, name: str, foe: Foe, in_scene: bool) -> None:
        """`name` is the one under which `known_people` has them."""
        super().__init__()
        self._controller, self._name = host.controller, name
        begin = host.controller.begin
        state = dotted(tr("Stat block"), tr("in the Scene") if in_scene else None, audience_mark(foe.audience))
        lines = (Label(small(title), span(text)) for title, text in stat_lines(foe))
        buttons: list[QWidget] = []
        if in_scene:
            buttons.append(button(tr("Take out of the Scene"), partial(begin, remove_foe(foe.id))))
        else:
            buttons.append(button(tr("Bring in"), partial(begin, enter_scene(name)), icon="plus"))
        self._copies = button(tr("Fresh copies"), self._offer_copies, icon="chevron-down")
        buttons.append(self._copies)
        if foe.id in host.controller.campaign.characters:
            buttons.append(button(tr("Open the sheet"), partial(host.turn_to, foe.id)))
        else:
            edit = button(tr("Edit…"), partial(begin, edit_foe(foe.id) if in_scene else edit_person(name)))
            buttons.append(edit)
        head = label(state, Type.CAPS, Ink.MUTED), label(numbers_of(foe), Type.STRONG)
        column(column(*head, *lines, spacing=0.25), flow(*buttons), spacing=0.6, margin=0.8, on=self)

    def _offer_copies(self) -> None:
        counts = range(1, MOST_COPIES_OFFERED + 1)
        offers = (Offer(msg("Bring in {count}", count=count), enter_scene(self._name, count)) for count in counts)
        offer_moves(self._controller, self._copies, offers)
