"""The Scene's foes, and the order of initiative."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, number
from wyrdbook.domain.shared.bringing_in import enter_scene
from wyrdbook.domain.shared.foe_form import FOE_STORY
from wyrdbook.domain.shared.foes import add_foes, edit_foe, is_beaten, mark_foe_condition, remove_foe
from wyrdbook.domain.shared.harm import foe_damage, harm
from wyrdbook.gui.games import UIS
from wyrdbook.gui.panels.card_panel import CardPanel, SavedTick
from wyrdbook.gui.panels.tracker import Tracker
from wyrdbook.gui.theme import Ink, Type, text_is_large
from wyrdbook.gui.widgets.buttons import Style
from wyrdbook.gui.widgets.eye_buttons import PersonEyeButton
from wyrdbook.gui.widgets.layouts import WidgetPool, column, flow, row
from wyrdbook.gui.widgets.meters import Meter
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Card


class _FoeCard(Card):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._shown: object = None
        self._name, self._about, self._health, self._meter = Label(), Label(), label("", Type.STRONG), Meter()
        self._hurt, self._edit = (MoveButton(controller, icon=icon, bare=True) for icon in ("minus", "pencil"))
        self._attack = MoveButton(controller, icon="dices")
        self._eye = PersonEyeButton(controller, Style.PLAIN)
        story, ticks = column(spacing=0.25), column(spacing=0.25)
        self._story, self._ticks = WidgetPool(story, Label), WidgetPool(ticks, partial(SavedTick, controller))
        self._remove = MoveButton(controller, icon="x", bare=True)
        parts = self._health, self._remove, self._hurt, self._attack, self._eye, self._edit
        buttons = flow(*parts) if text_is_large() else row(*parts, spacing=0.3, grow=0)
        column(self._name, self._about, buttons, self._meter, story, ticks, spacing=0.25, margin=0.65, on=self)

    def show_foe(self, foe: Foe) -> None:
        rules, campaign, name = GAMES[foe.game].foes, self._controller.campaign, foe.name
        remark = "" if foe.id in campaign.initiative else rules.remark(campaign, foe.id)
        if (foe, remark) == self._shown:
            return
        self._shown = foe, remark
        about = dotted(
            audience_mark(foe.audience),
            tr("Bloodied") if "story" in rules.fields and foe.bloodied and foe.hp else None,
            f"{tr('Armor')} {foe.armor}" if foe.armor else None,
            f"T.b {foe.toughness_bonus}" if "toughness_bonus" in rules.fields else None,
            tr("piercing") if foe.piercing else None,
            remark,
        )
        self._name.set(span(name, Type.NAME, Ink.MUTED if is_beaten(foe) else Ink.TEXT))
        self._about.set(small(about))
        self._about.setVisible(bool(words(about)))
        self._health.setText(health := f"{words(rules.health)} {number(foe.hp)} / {foe.max_hp}")
        self._meter.set(health, foe.hp, foe.max_hp)
        self._hurt.setText(tr("Damage: {name}", name=name))
        self._hurt.aim(harm(foe.id), blocked="")
        self._attack.setText(foe.damage[:20])
        self._attack.setAccessibleName(
            tr("Attack: {name}", name=name) if rules.attack else tr("Roll its damage: {name}", name=name)
        )
        self._attack.aim((rules.attack or foe_damage)(foe.id, 1), blocked="")
        self._remove.setText(tr("Take out of the Scene: {name}", name=name))
        self._remove.aim(remove_foe(foe.id), blocked="")
        self._remove.setVisible(is_beaten(foe))
        self._edit.setText(tr("Edit: {name}", name=name))
        self._edit.aim(edit_foe(foe.id), blocked="")
        self._eye.show_person(foe)
        story = [(title, text) for key, title in FOE_STORY.items() if (text := getattr(foe, key))]
        for line, (title, text) in zip(self._story.take(len(story)), story, strict=True):
            line.set(small(title), span(text, Type.SMALL))
        for index, (tick, one) in enumerate(
            zip(self._ticks.take(len(foe.escalations)), foe.escalations, strict=True), 1
        ):
            tick.show_saved(one.condition, one.text, one.marked, mark_foe_condition(foe.id, index, not one.marked))


class FoesPanel(CardPanel):
    """The Foes tab. Its cards are updated one by one, so that a hit on one foe touches no other's."""

    def subject(self) -> object:
        return [self.controller.campaign.plays(game) for game in UIS]

    def fill(self, layout: QVBoxLayout) -> None:
        self._tracker, cards = Tracker(self.controller), column()
        self._cards = WidgetPool(cards, partial(_FoeCard, self.controller))
        self._empty = label(tr("No foes are in this Scene."), ink=Ink.MUTED)
        buttons = flow(self.move_button(tr("Add foes"), add_foes(), "plus"))
        self._bring_in = MoveButton(self.controller, tr("Bring in…"))
        self._bring_in.intent = enter_scene()
        buttons.addWidget(self._bring_in)
        for action in (
            action for game, ui in UIS.items() if self.controller.campaign.plays(game) for action in ui.fight_moves
        ):
            buttons.addWidget(self.move_button(action.title, action(), "dices"))
        layout.addLayout(column(self._tracker, cards, self._empty, buttons))

    def refresh(self) -> None:
        super().refresh()
        foes = self.controller.campaign.foes
        self._tracker.refresh()
        for card, foe in zip(self._cards.take(len(foes)), foes, strict=True):
            card.show_foe(foe)
        self._empty.setVisible(not foes)
        campaign = self.controller.campaign
        self._bring_in.setVisible(bool(campaign.bestiary) or any(one.foe for one in campaign.offstage.values()))
