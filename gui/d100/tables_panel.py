"""Roll tables: Phenomena, Perils and the group's own."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.d100.magic.table_rolls import roll_table
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES, own_table
from wyrdbook.gui.panels.card_panel import CardPanel
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.prose import label


class TablesPanel(CardPanel):
    def subject(self) -> object:
        campaign = self.controller.campaign
        return campaign.tables, self.controller.secrets_shown, self.who, [(c.id, c.alive) for c in campaign.cast]

    def fill(self, layout: QVBoxLayout) -> None:
        campaign = self.controller.campaign
        if not self.controller.secrets_shown:
            layout.addWidget(label(tr("The tables are the GM's. Press F9 to see them."), ink=Ink.MUTED))
            return
        tables = campaign.tables
        for key, name in MAGIC_TABLES.items() if campaign.plays("d100") else ():
            own = own_table(campaign, key)
            card = self.card(layout, name, own.name if own else tr("Wyrdbook's own results"))
            edit = partial(self._edit, tables.index(own) if own else None, "" if own else key)
            card.addLayout(
                flow(
                    self.move_button(tr("Roll", hint="button"), roll_table(self.who, key), "dices"),
                    button(tr("Edit…"), edit),
                )
            )
        for index, table in enumerate(tables):
            if not (table.serves_as in MAGIC_TABLES and campaign.plays("d100")):
                card = self.card(layout, table.name, dotted(table.formula, tr("%n row(s)", n=len(table.rows))))
                roll = self.move_button(tr("Roll", hint="button"), roll_table(NOBODY, table.name), "dices")
                card.addLayout(flow(roll, button(tr("Edit…"), partial(self._edit, index))))
        layout.addLayout(flow(button(tr("New table"), partial(self._edit, None), icon="plus")))

    def _edit(self, index: int | None, copy_of: str = "") -> None:
        from wyrdbook.gui.d100.table_editor import edit_table

        edit_table(self.window(), self.controller, index, copy_of)
