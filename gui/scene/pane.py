"""The Scene as the main pane shows it: its name and fight, everyone in it, and the GM's prep."""

from functools import partial

from PySide6.QtCore import QTimer

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.shared.bringing_in import enter_scene
from wyrdbook.domain.shared.foes import add_foes
from wyrdbook.domain.shared.people import people_to_bring_in
from wyrdbook.domain.shared.scenes import end_fight, name_scene
from wyrdbook.gui.games import NEXT_TURN_KEY, UIS, fight_round
from wyrdbook.gui.scene.in_force import InForceList
from wyrdbook.gui.scene.just_now import JustNow
from wyrdbook.gui.scene.lineup import scene_of
from wyrdbook.gui.scene.prep import GmMoves, PrepCards
from wyrdbook.gui.scene.roster import Roster
from wyrdbook.gui.theme import Ink, Type, gap, text_is_large
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, flow, row, show_if
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import label, small, span
from wyrdbook.gui.widgets.surfaces import Scroller, tint
from wyrdbook.gui.window.pane import Pane, PaneHost


def _in_fight(campaign: Campaign) -> bool:
    return any(game.in_fight(campaign) for game in GAMES.values())


class ScenePane(Pane):
    def __init__(self, host: PaneHost) -> None:
        super().__init__()
        tint(self, Ink.PAPER)
        self._host, self._controller = host, host.controller
        controller, self._acting = host.controller, 0
        self._watched: object = None
        self.title = MoveButton(controller, style=Style.ROW, icon="pencil")
        self.title.aim(name_scene(), tr("Name the Scene"), blocked="")
        self.next_turn = MoveButton(controller, style=Style.PRIMARY)
        self.next_turn.set(span(tr("Next Turn")), aside=span(NEXT_TURN_KEY, Type.SMALL, Ink.ON_ACCENT))
        self.bring_in: Button = button(tr("Bring in…"), self._bring_in, icon="plus")
        buttons = FlowLayout(spacing=gap(0.4), to_the_right=not text_is_large())
        buttons.addWidget(self.next_turn)
        buttons.addWidget(self.bring_in)
        self._offers = WidgetPool(buttons, partial(MoveButton, controller))
        # It is a button of its own, so that the key which begins a fight can't end it too.
        self._end = MoveButton(controller, end_fight.title)
        self._end.aim(end_fight(), blocked="")
        buttons.addWidget(self._end)
        self.status = label("", Type.STRONG, Ink.ACCENT)
        self.roster, self.prep = Roster(host), PrepCards(controller)
        self.gm_moves, self.just_now = GmMoves(controller), JustNow(host)
        self.in_force = InForceList(controller)
        self._cover = Button(tr("Hide the GM's material (F9)"), Style.FLAT, "eye-off")
        self._cover.clicked.connect(lambda: host.show_secrets(False))
        screen = Button(tr("Players' screen"), Style.FLAT, "square-arrow-out-up-right")
        screen.clicked.connect(host.show_players_screen)
        self._hint = label("", Type.SMALL, Ink.MUTED)
        head = (
            column(self.title, buttons)
            if text_is_large()
            else row(self.title, column(STRETCH, buttons, STRETCH, spacing=0))
        )
        body = column(
            self.in_force, self.roster, self._hint, self.gm_moves, self.prep, self.just_now, STRETCH, spacing=0.4
        )
        self._for_the_table = boxed(flow(screen, self._cover))
        body.addWidget(self._for_the_table)
        body.setContentsMargins(gap(1.2), gap(0.2), gap(1.2), gap(0.5))
        top = column(head, row(self.status, margin=0.2), spacing=0)
        top.setContentsMargins(gap(1), gap(0.6), gap(1.2), gap(0.2))
        # Next Turn stays in sight above a long list, unless large text leaves no room for that.
        if text_is_large():
            top.setContentsMargins(0, 0, 0, 0)
            body.insertLayout(0, top)
        self.scroller = Scroller(boxed(body))
        self.scroller.keep_room_for_bar()
        column(*([] if text_is_large() else [top]), spacing=0, on=self).addWidget(self.scroller, 1)
        host.wizards.pane_changed.connect(self._follow_wizard)
        controller.journal_changed.connect(self._follow_journal)
        controller.pages_changed.connect(self._follow_pages)

    @property
    def _secrets(self) -> bool:
        return self._host.controller.secrets_shown

    def refresh(self) -> None:
        campaign, secrets = self._controller.campaign, self._secrets
        (count, acting), fighting = fight_round(self._controller.on_show), _in_fight(campaign)
        name = campaign.scene_name or tr("Scene {number}", number=campaign.scene)
        self.title.set(span(name, Type.TITLE), small(tr("a fight is on") if fighting and not count else ""))
        self.status.say(self._turn_in_words(count, acting))
        turns = [ui.next_turn for ui in UIS.values() if ui.next_turn and campaign.initiative]
        self.next_turn.setVisible(bool(turns))
        if turns:
            self.next_turn.aim(turns[0](), blocked="")
        offers = [offer for game in filter(campaign.plays, GAMES) for offer in scene_of(game).fight_offers(campaign)]
        self.offered = [*turns, end_fight, *(offer.intent.action for offer in offers)]
        if fighting != self._end.isVisibleTo(self) and (focused := self.focusWidget()) and focused.hasFocus():
            # The button that began or ended the fight goes, and Qt would hand its focus to a row.
            self.setFocus()
        for control, offer in zip(self._offers.take(len(offers)), offers, strict=True):
            control.set(span(offer.label))
            control.aim(offer.intent, blocked="")
        self._end.setVisible(fighting)
        self.bring_in.setVisible(secrets)
        self._cover.setVisible(secrets)
        self.in_force.refresh(secrets=secrets)
        self.roster.refresh(acting)
        self._hint.say(self._hint_for(campaign))
        self.prep.refresh(secrets=secrets)
        self.just_now.refresh(secrets=secrets)
        self._watch_wizard()
        if acting != self._acting:
            self._acting = acting
            QTimer.singleShot(0, self, self._show_whoever_acts)

    def _turn_in_words(self, count: int, acting: int) -> Text:
        campaign = self._controller.campaign
        if not count:
            return ""
        turn = tr("{name} acts now", name=campaign.name_of(acting)) if acting else None
        return dotted(tr("Round {number}", number=count), turn)

    def _hint_for(self, campaign: Campaign) -> Text:
        if not self._secrets:
            return tr("The GM's material is hidden. F9 shows it again.")
        alone = not (campaign.foes or campaign.npcs_in_scene)
        return tr("Nobody else is here. “Bring in…” adds foes and NPCs.") if alone else ""

    def _show_whoever_acts(self) -> None:
        for each in self.roster.rows:
            if each.acting:
                self.scroller.ensureWidgetVisible(each, 0, gap(1))

    def _bring_in(self) -> None:
        self._controller.begin(enter_scene() if people_to_bring_in(self._controller.campaign) else add_foes())

    def _watch_wizard(self) -> None:
        self.gm_moves.refresh(secrets=self._secrets)
        if (wizard := self._host.wizards.wizard) and wizard is not self._watched:
            wizard.form.answering.changed.connect(self.roster.show_marks)
        self._watched = wizard
        is_busy = wizard or self._controller.wizard_state
        show_if(self._for_the_table, not (is_busy or self._controller.campaign.solo))

    def _follow_wizard(self) -> None:
        if self._host.pane is self:
            self.roster.show_marks()
            self.just_now.refresh(secrets=self._secrets)
            self._watch_wizard()

    def _follow_pages(self) -> None:
        if self._host.pane is self:
            self.prep.refresh(secrets=self._secrets)

    def _follow_journal(self) -> None:
        if self._host.pane is self:
            self.just_now.refresh(secrets=self._secrets)
            self.gm_moves.refresh(secrets=self._secrets)
