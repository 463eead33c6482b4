"""The Scene's foes, and the order of initiative."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, number
from wyrdbook.domain.shared.foes import FOE_STORY, add_foes, edit_foe, mark_foe_condition
from wyrdbook.domain.shared.harm import foe_damage, harm
from wyrdbook.domain.shared.hiding import set_audience
from wyrdbook.gui.games import UIS
from wyrdbook.gui.panels.card_panel import CardPanel
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Style
from wyrdbook.gui.widgets.layouts import flow, row
from wyrdbook.gui.widgets.meters import Meter
from wyrdbook.gui.widgets.move_button import EyeButton
from wyrdbook.gui.widgets.prose import Label, die_face, label, small, span


class FoesPanel(CardPanel):
    def subject(self) -> object:
        campaign = self.table.campaign
        return campaign.foes, campaign.initiative, [(c.name, c.at_the_table) for c in campaign.party]

    def fill(self, layout: QVBoxLayout) -> None:
        campaign = self.table.campaign
        order = [(name, total) for who, total in campaign.initiative.items() if (name := campaign.name_of(who))]
        if order:
            card = self.card(layout, tr("Initiative"))
            for name, total in order:
                card.addWidget(Label(die_face(number(total)), span(name)))
        for foe in campaign.foes:
            self._add_foe(layout, foe)
        if not campaign.foes:
            layout.addWidget(label(tr("No foes are in this Scene."), ink=Ink.MUTED))
        buttons = flow(self.move_button(tr("Add foes"), add_foes(), "plus"))
        for action in (action for game, ui in UIS.items() if campaign.plays(game) for action in ui.fight_moves):
            buttons.addWidget(self.move_button(action.title, action(), "dices"))
        layout.addLayout(buttons)

    def _add_foe(self, layout: QVBoxLayout, foe: Foe) -> None:
        armor = f"{tr('Armor')} {foe.armor}" if foe.armor else None
        rules = GAMES[foe.game].foes
        bonus = f"T.b {foe.toughness_bonus}" if "toughness_bonus" in rules.fields else None
        bloodied = tr("Bloodied") if "story" in rules.fields and foe.bloodied and foe.hp else None
        card = self.card(
            layout,
            foe.name,
            dotted(GM_ONLY if foe.hidden else None, bloodied, armor, bonus, tr("piercing") if foe.piercing else None),
        )
        health = f"{words(rules.health)} {number(foe.hp)} / {foe.max_hp}"
        hurt = self.move_button(tr("Damage: {name}", name=foe.name), harm(foe.id), "minus", bare=True)
        attack = self.move_button(foe.damage[:20], foe_damage(foe.id), "dices")
        attack.setAccessibleName(tr("Roll its damage: {name}", name=foe.name))
        edit = self.move_button(tr("Edit: {name}", name=foe.name), edit_foe(foe.id), "pencil", bare=True)
        eye = EyeButton(
            self.table,
            tr("Keep from the players: {name}", name=foe.name),
            tr("Reveal to the players: {name}", name=foe.name),
            Style.PLAIN,
        )
        eye.show_audience(foe.hidden, partial(set_audience, foe.id))
        meter = Meter()
        meter.set(health, foe.hp, foe.max_hp)
        card.addLayout(row(label(health, Type.STRONG), hurt, attack, eye, edit, spacing=0.3, grow=0))
        card.addWidget(meter)
        for key, name in FOE_STORY.items():
            if text := getattr(foe, key):
                card.addWidget(Label(small(name), span(text, Type.SMALL)))
        for index, one in enumerate(foe.escalations, 1):
            card.addWidget(
                self.tick(one.condition, one.text, one.marked, mark_foe_condition(foe.id, index, not one.marked))
            )
