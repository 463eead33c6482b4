"""The strip above the sheet: the campaign, the party's Moves, Undo and Print."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import abridged, dotted
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.shared.journal import roll_dice
from wyrdbook.domain.shared.scenes import end_scene
from wyrdbook.domain.shared.sessions import end_session, start_session
from wyrdbook.gui.games import UIS
from wyrdbook.gui.theme import Ink, Type, gap, text_is_large
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.layouts import STRETCH, WidgetPool, row
from wyrdbook.gui.widgets.move_button import MoveButton, offer_moves
from wyrdbook.gui.widgets.prose import Label, Prose, small, span
from wyrdbook.gui.widgets.surfaces import tint

LONGEST_TITLE = 24


def session_moves(controller: CampaignController) -> list[Offer]:
    if controller.campaign.in_session:
        return [Offer(end_scene.title, end_scene()), Offer(end_session.title, end_session())]
    return [Offer(end_scene.title, end_scene()), Offer(tr("Start the next session"), start_session())]


def session_name(campaign: Campaign) -> str:
    return tr("Session {number}", number=campaign.session) if campaign.in_session else tr("Between sessions")


def living(controller: CampaignController, who: int) -> int:
    return who if who and controller.campaign.characters[who].alive else NOBODY


def dice_box(controller: CampaignController, who: int) -> Offer:
    return Offer(roll_dice.title, roll_dice(living(controller, who)))


class Header(QWidget):
    print_wanted = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        tint(self, Ink.PANEL)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._controller = controller
        self._secrets = True
        self._offers: Sequence[Offer] = ()
        self._buttons: list[MoveButton] = []
        self._width_of = lru_cache(lambda *spans: Prose(spans).size().width())
        self._title = Label()
        self._moves = WidgetPool(row(spacing=0.4), self._new_button)
        self._endings = WidgetPool(endings := row(spacing=0.4), self._new_button)
        endings.setDirection(QBoxLayout.Direction.RightToLeft)
        self._more = Button(tr("More Moves"), icon="ellipsis", bare=True)
        self._more.clicked.connect(self._offer_hidden)
        self._dice = MoveButton(controller, roll_dice.title, icon="dices", bare=True)
        self._undo = Button(tr("Undo"), icon="undo-2", bare=text_is_large())
        self._redo = Button(tr("Redo"), icon="redo-2", bare=True)
        self._print = Button(tr("Print…"), icon="printer", bare=True)
        self._undo.repeats = self._redo.repeats = True
        self._undo.clicked.connect(controller.undo)
        self._redo.clicked.connect(controller.redo)
        self._print.clicked.connect(self.print_wanted)
        self._tools = (self._dice, self._undo, self._redo, self._print)
        # Each group grows from its edge towards the middle, so a button that comes or goes moves no other.
        groups = self._moves.layout, STRETCH, self._more, self._endings.layout
        self._layout = row(self._title, *groups, *self._tools, spacing=0.4, on=self)
        self._layout.setContentsMargins(gap(0.8), gap(0.45), gap(0.8), gap(0.45))
        controller.journal_changed.connect(self._show_history)
        self._show_history()

    def _new_button(self) -> MoveButton:
        # The focus would come back to a clicked button after its Move, when it may stand for the opposite one.
        button = MoveButton(self._controller)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Nor should Enter then press whatever had the focus before.
        button.pressed.connect(lambda: button.hasFocus() or self.setFocus())
        return button

    def bind(self, who: int, left_out: Collection[Action[...]] = ()) -> None:
        controller, campaign = self._controller, self._controller.campaign
        title = controller.title
        name = span(abridged(title, LONGEST_TITLE), Type.NAME)
        self._title.set(name, small(session_name(campaign)))
        sessions = session_name(campaign), tr("Between sessions")
        self._title.setFixedWidth(max(self._width_of(name, small(text)) for text in sessions) + gap(0.4))
        sheet = UIS[campaign.characters[who].game].sheet_class() if who else None
        offered = sheet.party_moves(controller, who) if sheet else ()
        own = [offer for offer in offered if offer.intent.action not in left_out]
        focused = [
            offer.intent.action for one, offer in zip(self._buttons, self._offers, strict=True) if one.hasFocus()
        ]
        self._offers = [*own, *session_moves(controller)]
        played_before = campaign.session > 1 or not campaign.in_session
        if who and campaign.alone and played_before and (catch_up := game_of(campaign.characters[who]).catch_up):
            self._offers.append(Offer(tr("Catch up from paper…"), catch_up(who=who)))
        self._buttons = [*self._moves.take(len(own)), *self._endings.take(len(self._offers) - len(own))]
        alternating = [words(text) for text in sheet.alternating_labels] if sheet else []
        for button, offer in zip(self._buttons, self._offers, strict=True):
            if button.hasFocus() and offer.intent.action not in focused:
                self.setFocus()
            button.set(span(offer.label))
            widths = [self._width_of(span(text)) for text in alternating if words(offer.label) in alternating]
            spare = max(widths) - self._width_of(span(offer.label)) if widths else 0
            button.setMinimumWidth(button.sizeHint().width() + spare)
            # A check would play out the end of a Scene after every click. A Move that is refused says why itself.
            button.aim(offer.intent, blocked="")
        self._dice.aim(dice_box(controller, who).intent, blocked="")
        self._fit()

    def show_secrets(self, shown: bool) -> None:
        if shown != self._secrets:
            self._secrets = shown
            self._show_history()

    def _show_history(self) -> None:
        controller = self._controller
        for button, step, idle in (
            (self._undo, controller.head, tr("Nothing to undo")),
            (self._redo, controller.redo_step, tr("Nothing to redo")),
        ):
            button.setEnabled(step is not None)
            button.explain(f"{button.text()}: {self._name_of(step)}" if step else idle)

    def _name_of(self, step: Step) -> str:
        entry = entry_of(step, self._controller.campaign, secrets=self._secrets)
        return words(dotted(entry.title, entry.actor))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        # Until then Qt gives a button that has just appeared no width, and so asks for a header several lines tall.
        self._layout.activate()

    def _fit(self) -> None:
        """Moves the buttons that have no room into a menu, starting from the last. Starting a session stays longest."""
        buttons = sorted(self._buttons, key=lambda button: button.intent != start_session())
        widths = [button.minimumWidth() + gap(0.4) for button in buttons]
        room = self.width() - gap(2.4) - self._title.minimumWidth()
        room -= sum(tool.sizeHint().width() + gap(0.4) for tool in self._tools)
        crowded = sum(widths) > room
        room -= self._more.sizeHint().width() + gap(0.4) if crowded else 0
        for index, button in enumerate(buttons):
            button.setVisible(sum(widths[: index + 1]) <= room)
        self._more.setVisible(crowded)

    def _offer_hidden(self) -> None:
        hidden = (offer for button, offer in zip(self._buttons, self._offers, strict=True) if button.isHidden())
        offer_moves(self._controller, self._more, hidden)
