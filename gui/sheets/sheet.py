"""What every game's sheet has: a head, a banner of what is due, gear and notes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.exhibits import Exhibit, ExhibitKind
from wyrdbook.domain.core.game import game_of, pending_moves
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.fate.pool import ask_and_award_fate
from wyrdbook.domain.shared.harm import die
from wyrdbook.domain.shared.hiding import set_notes_audience
from wyrdbook.domain.shared.party import edit_item, rename, set_portrait, set_present, set_retired, set_uses
from wyrdbook.gui.sheets.banner import Banner, Reminder
from wyrdbook.gui.sheets.notes import Notes
from wyrdbook.gui.sheets.parts import Entry, Section, Track
from wyrdbook.gui.sheets.portrait import Portrait
from wyrdbook.gui.sheets.shown_records import ShownRecords
from wyrdbook.gui.sheets.split_layout import SplitLayout
from wyrdbook.gui.sheets.summary import standing
from wyrdbook.gui.theme import BASE_PIXELS, Type, em
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.eye_buttons import EyeButton, PersonEyeButton
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, row, show_if
from wyrdbook.gui.widgets.move_button import MoveButton, add_move, menu_under, show_under, why_not
from wyrdbook.gui.widgets.prose import label, span

C = TypeVar("C", bound=Character)


def _name_type(name: str) -> Type:
    """Chooses the type for a name. A long one is smaller, so that it neither fills the sheet nor breaks in a word."""
    letters = max(len(name) // 3, *map(len, name.split()), 0) * em(1) / BASE_PIXELS
    return Type.DISPLAY if letters <= 16 else Type.TITLE if letters <= 22 else Type.NAME


class Sheet(QWidget, Generic[C]):
    """The base of each game's sheet, which adds its own sections to `body` and fills them in `show_own`."""

    take_back_wanted = Signal()
    tab_wanted = Signal(str)
    """Sent with the key of a side tab that the sheet wants opened."""
    alternating_labels: tuple[Text, ...] = ()
    """The labels that take turns on one button above the sheet. It is as wide as the longest, so nothing shifts."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.controller = controller
        self.who = NOBODY
        self._shown = ShownRecords()
        self._portrait = Portrait(controller)
        self._name = label("", Type.DISPLAY)
        self._edit = MoveButton(controller, tr("Edit the sheet"), Style.FLAT, "pencil", bare=True)
        self._more = Button(tr("More about this character"), Style.FLAT, "ellipsis", bare=True)
        self._more.clicked.connect(self._open_menu)
        self._eye = PersonEyeButton(controller)
        self._notes_eye = EyeButton(
            controller, tr("Keep the notes from the players"), tr("Reveal the notes to the players")
        )
        tools = row(self._name, self._edit, self._eye, self._more, STRETCH, spacing=0.1)
        self.vitals = row(spacing=1)
        top = SplitLayout(boxed(tools), boxed(self.vitals), share=0.58, least=em(21), most=em(30))
        self.banner = Banner(controller)
        head = row(column(self._portrait, STRETCH), column(top, self.banner, spacing=0), spacing=0.9, grow=1)
        self.notes = Notes(controller)
        self.body = column(spacing=0.5)
        self._notes_section = Section(tr("Notes"), column(self.notes), self._notes_eye)
        column(head, self.body, self._notes_section, STRETCH, spacing=0.5, margin=1, on=self)

    @staticmethod
    def moves(controller: CampaignController, character: C) -> Iterator[Offer]:
        """All that the character can roll or do, open or not, for the command palette.

        A Move that no click begins has no intent, and says in `closed` how it is played.
        """
        return iter(())

    @staticmethod
    def party_moves(controller: CampaignController, who: int) -> Iterator[Offer]:
        """The game's buttons above the sheet. `who` is the character on show, if of this game."""
        return iter(())

    def byline(self, character: C) -> Text:
        raise NotImplementedError

    def status(self, character: C) -> Text:
        """What is said in red under the name, such as that the character is unconscious."""
        return standing(character)

    def show_own(self, character: C, blocked: Text) -> None:
        """Fills the game's own sections. `blocked` says why nothing can be edited, if so."""
        raise NotImplementedError

    def reminders(self, character: C) -> Sequence[Reminder]:
        """What the character carries into their next roll."""
        return ()

    def add_own_actions(self, menu: QMenu) -> None:
        pass

    def stale(self, blocked: Text, section: str, *records: object) -> bool:
        """Whether a section must be bound again. `records` are all that it shows."""
        return self._shown.stale((self.who, blocked), section, *records)

    def bind(self, character: C) -> None:
        """Shows a character of `controller.on_show`. The notes are edited, so they are always the stored ones."""
        self.who, stored = character.id, self.controller.campaign.characters[character.id]
        byline = dotted(self.byline(character), audience_mark(character.shown_to))
        if self.stale("", "head", character.name, byline, stored.notes_audience, self.controller.campaign.solo):
            self._show_head(stored, byline)
        self._portrait.bind(character)
        offers = pending_moves(self.controller.on_show, character.id)
        campaign = self.controller.campaign
        if campaign.solo and not (character.alive or any(one.alive for one in campaign.party)):
            offers.append(Offer(tr("Make your next character"), game_of(character).create, quiet=bool(offers)))
        self.banner.set(self.status(character), offers, self.reminders(character))
        self.notes.bind(stored)
        show_if(self._notes_section, self.controller.secrets_shown or stored.notes_audience is Audience.EVERYONE)
        self.show_own(character, "" if character.alive else why_not(self.controller, die(character.id)))

    def _show_head(self, character: Character, byline: Text) -> None:
        self.setAccessibleName(character.name)
        self._name.set(span(character.name, _name_type(character.name)))
        self.banner.byline.setText(words(byline))
        self._eye.show_person(character)
        self._notes_eye.show_audience(character.notes_audience is Audience.GM, partial(set_notes_audience, self.who))
        watched = not self.controller.campaign.solo
        self._eye.setVisible(watched or character.hidden)
        self._notes_eye.setVisible((watched or self._notes_eye.hidden) and not character.hidden)
        self._edit.aim(game_of(character).edit(who=character.id), blocked="")

    def gear(self, character: C) -> Sequence[Entry]:
        return [
            Entry(
                (span(shown_name(character, item.name)),),
                edit_item(self.who, index),
                track=Track(
                    words(shown_name(character, item.name)),
                    item.uses,
                    item.max_uses,
                    partial(set_uses, self.who, index),
                )
                if item.max_uses
                else None,
                hint=item.description,
            )
            for index, item in enumerate(character.items, 1)
        ]

    def _open_menu(self) -> None:
        menu, controller, who = menu_under(self._more), self.controller, self.who
        character = controller.campaign.characters[who]
        add_move(menu, controller, tr("Rename…"), rename(who))
        presence = tr("Mark absent") if character.present else tr("Mark present")
        add_move(menu, controller, presence, set_present(who, not character.present))
        if character.portrait:
            add_move(menu, controller, tr("Remove the portrait"), set_portrait(who, ""))
        if game_of(character).has_fate(controller.campaign, character):
            add_move(menu, controller, tr("Award a point for an epic deed"), ask_and_award_fate(who))
        if catch_up := game_of(character).catch_up:
            add_move(menu, controller, tr("Catch up from paper…"), catch_up(who=who))
        self.add_own_actions(menu)
        menu.addSeparator()
        if not (controller.campaign.solo or character.hidden):
            exhibit = Exhibit(ExhibitKind.SHEET, who)
            menu.addAction(tr("Put on the players' screen"), partial(controller.show_players, exhibit))
        send = tr("Send to the GM…") if controller.campaign.solo else tr("Send to the player…")
        menu.addAction(send, partial(self._export, None, to_send=True))
        menu.addAction(tr("Take a sheet back…"), self.take_back_wanted.emit)
        menu.addAction(tr("Export as JSON…"), partial(self._export, None))
        if character.notes:
            menu.addAction(tr("Export without the notes…"), partial(self._export, None, notes=False))
        if character.notes_audience is Audience.GM and not character.hidden:
            menu.addAction(tr("Export with the hidden notes…"), partial(self._export, Audience.GM))
        menu.addSeparator()
        add_move(menu, controller, tr("Declare death…"), die(who))
        add_move(menu, controller, tr("Retire"), set_retired(who, True))
        show_under(menu, self._more)

    def _export(self, audience: Audience | None, *, notes: bool = True, to_send: bool = False) -> None:
        from wyrdbook.gui.exchange.exporting import export_character

        export_character(self.window(), self.controller, self.who, audience, notes, to_send=to_send)
