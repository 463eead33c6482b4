"""The order of initiative: the round, whose turn it is, and how everyone stands."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted, number
from wyrdbook.gui.games import UIS
from wyrdbook.gui.sheets.summary import standing
from wyrdbook.gui.theme import Ink, Type, text_is_large
from wyrdbook.gui.widgets.buttons import Style
from wyrdbook.gui.widgets.layouts import WidgetPool, column, flow, row
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, Span, pill, small, span
from wyrdbook.gui.widgets.surfaces import Card


class Turn(NamedTuple):
    who: int
    game: str
    total: int
    name: str
    health: str
    remark: Text
    acting: bool

    @property
    def spans(self) -> tuple[Span, ...]:
        name = span(f"▸ {self.name}", Type.STRONG, Ink.ACCENT) if self.acting else span(self.name)
        return pill(number(self.total)), name, small(self.remark)


def fight_round(campaign: Campaign) -> tuple[int, int]:
    return max((ui.turn(campaign) for ui in UIS.values()), default=(0, NOBODY))


def turns(campaign: Campaign) -> Iterator[Turn]:
    """Lists everyone in the order of initiative. In the players' view a foe has only a name."""
    foes, (_, acting) = {foe.id: foe for foe in campaign.foes}, fight_round(campaign)
    for who, total in campaign.initiative.items():
        remark: Text = ""
        game = health = ""
        if one := campaign.characters.get(who):
            game, health = one.game, UIS[one.game].summary(campaign, one).figure
            fate = "◆" * min(one.fate, 9) if game_of(one).has_fate(campaign, one) else None
            remark = dotted(fate, standing(one), game_of(one).foes.remark(campaign, who))
        elif foe := foes.get(who):
            game, health = foe.game, f"{number(foe.hp)}/{foe.max_hp}"
            remark = GAMES[game].foes.remark(campaign, who)
        if name := foes[who].name if who in foes else campaign.name_of(who):
            yield Turn(
                who, game, total, name, health, dotted(audience_mark(campaign.audience_of(who)), remark), who == acting
            )


class _TurnRow(MoveButton):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller, style=Style.ROW)
        self._turn: Turn | None = None

    def show_turn(self, turn: Turn) -> None:
        if turn != self._turn:
            self._turn = turn
            self.set(*turn.spans, aside=span(turn.health, Type.STRONG))
            if action := UIS[turn.game].set_status if turn.game in UIS else None:
                self.aim(action(who=turn.who), action.title, blocked="")
            self.setAccessibleName(f"{number(turn.total)} {turn.name}")


class Tracker(Card):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller, self._title, self._round = controller, Label(), -1
        self._next = MoveButton(controller, tr("Next Turn"), Style.PRIMARY)
        rows = column(spacing=0)
        self._rows = WidgetPool(rows, partial(_TurnRow, controller))
        top = flow(self._title, self._next) if text_is_large() else row(self._title, self._next, grow=0)
        column(top, rows, spacing=0.3, margin=0.65, on=self)

    def refresh(self) -> None:
        campaign = self._controller.campaign
        order, (count, _) = list(turns(campaign)), fight_round(campaign)
        self.setVisible(bool(order))
        if count != self._round:
            self._round = count
            self._title.set(span(tr("Round {number}", number=count) if count else tr("Initiative"), Type.NAME))
        for action in filter(None, (ui.next_turn for ui in UIS.values())):
            self._next.aim(action(), blocked="")
        for widget, turn in zip(self._rows.take(len(order)), order, strict=True):
            widget.show_turn(turn)
