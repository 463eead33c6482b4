"""One row of the Scene: a character, a foe, or several foes of a kind."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.game import GAMES, pending_moves
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, join, number, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.shared.foe_form import FOE_STORY
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.shared.people import known_people
from wyrdbook.gui.games import UIS
from wyrdbook.gui.scene.game_scene import Standing, Tag
from wyrdbook.gui.scene.lineup import Members, Person, scene_of
from wyrdbook.gui.scene.menus import fill_kind_menu, fill_person_menu, foe_attacks
from wyrdbook.gui.scene.row_parts import Chip, HealthButton, RowButton, RowLayout, TagButton
from wyrdbook.gui.sheets.summary import standing
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import FlowLayout, WidgetPool, boxed, column, row, show_if
from wyrdbook.gui.widgets.move_button import menu_under, show_under
from wyrdbook.gui.widgets.prose import small, span
from wyrdbook.gui.widgets.shapes import draw_frame, smooth
from wyrdbook.gui.window.pane import PaneHost

_MOST_BUTTONS = 2


class _Member(NamedTuple):
    one: Person
    reads: object
    standing: Standing
    tags: list[Tag]


def _member(controller: CampaignController, one: Person, reads: object) -> _Member:
    campaign, scene = controller.campaign, scene_of(one.game)
    if isinstance(one, Foe):
        found = scene.foe(campaign, one)
        return _Member(one, reads, found, list(found.tags))
    if one.id in controller.on_show.characters:
        campaign = controller.on_show
    found = scene.character(campaign, campaign.characters[one.id])
    offers = (offer for place, offer in enumerate(pending_moves(campaign, one.id)) if not (place and offer.quiet))
    due = [Tag(offer.label, Ink.MIXED, offer.intent) for offer in offers]
    return _Member(one, reads, found, [*([Tag(status)] if words(status := standing(one)) else []), *found.tags, *due])


def _page_title(campaign: Campaign, foe: Foe) -> str:
    """The name under which the Notebook has a foe, which tells namesakes apart."""
    return next((name for name, one in known_people(campaign).items() if one.id == foe.id), foe.kind)


def _own_number(foe: Person) -> str:
    """What tells one of several alike from the others: the 3 of "Rat 3"."""
    return foe.name.rpartition(" ")[2][-3:]


class PersonRow(QWidget):
    double_clicked = Signal()

    def __init__(self, host: PaneHost, pick: Callable[[Sequence[int]], bool]) -> None:
        """`pick` offers people to the open wizard as its target, and returns whether it took one."""
        super().__init__()
        self._host, self._controller, self._pick = host, host.controller, pick
        self._members: dict[int, _Member] = {}
        self._shown: object = None
        self._chips_shown: list[object] = []
        self._secrets = True
        self._marks: tuple[Collection[int], bool] = (), False
        self.involved = self.acting = False

        self.initiative, self.name, self.health = Chip(), Button("", Style.ROW), HealthButton()
        chips, tags, attacks = (
            FlowLayout(spacing=gap(0.25)),
            FlowLayout(spacing=gap(0.25)),
            FlowLayout(spacing=gap(0.3)),
        )
        chips.addWidget(self.health)
        self._chips, self._tags = WidgetPool(chips, self._new_chip), WidgetPool(tags, self._new_tag)
        self._attacks = WidgetPool(attacks, partial(RowButton, self._controller))
        self.chips: list[Chip] = []
        self.moves = RowButton(self._controller, "chevron-down")
        self.moves.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.more = Button("", Style.FLAT, "ellipsis", bare=True)
        self._health_box, self._tag_box = boxed(chips), boxed(tags)
        parts = (
            boxed(row(self.initiative, self.name, spacing=0.3, grow=1)),
            self._health_box,
            self._tag_box,
            boxed(row(attacks, self.moves, self.more, spacing=0.3)),
        )
        self._columns = RowLayout(inner := QWidget(), *parts)
        self._frame = column(inner, on=self)
        self.name.installEventFilter(self)
        self.health.installEventFilter(self)
        self.initiative.clicked.connect(self._edit_initiative)
        self.name.clicked.connect(partial(self._pick_or, self._open))
        self.health.clicked.connect(partial(self._pick_or, self._harm))
        self.moves.clicked.connect(lambda: self._open_menu(self.moves))
        self.more.clicked.connect(lambda: self._open_menu(self.more))

    def _new_chip(self) -> Chip:
        chip = Chip()
        chip.installEventFilter(self)
        chip.clicked.connect(lambda: self._use_chip(chip))
        return chip

    def _use_chip(self, chip: Chip) -> None:
        if not self._pick([chip.who]):
            self._open_menu(chip, chip.who)

    def _new_tag(self) -> TagButton:
        button = TagButton()
        button.clicked.connect(lambda: self._use_tag(button))
        return button

    @property
    def members(self) -> Members:
        return tuple(member.one for member in self._members.values())

    @property
    def fallen(self) -> bool:
        return all(member.standing.fallen for member in self._members.values())

    def show_people(self, members: Members, acting: int, *, secrets: bool) -> None:
        """Shows the row's people as they are now. Whatever has not changed is left alone."""
        campaign, scene = self._controller.campaign, scene_of(members[0].game)
        reads = [(scene.reads(campaign, one.id), self._controller.secrets_shown) for one in members]
        acting = acting if any(one.id == acting for one in members) else 0
        total = campaign.initiative.get(members[0].id)
        if (shown := (members, reads, acting, total, secrets)) == self._shown:
            return
        old, self._shown, self._secrets = self._members, shown, secrets
        self._members = {
            one.id: old[one.id]
            if one.id in old and old[one.id][:2] == (one, read)
            else _member(self._controller, one, read)
            for one, read in zip(members, reads, strict=True)
        }
        up = (member for member in self._members.values() if not member.standing.fallen)
        lead = self._members.get(acting) or next(up, self._members[members[0].id])
        numbers = secrets or not (isinstance(lead.one, Foe) or lead.one.hidden)
        title = f"{lead.one.kind} ×{len(members)}" if isinstance(lead.one, Foe) and len(members) > 1 else lead.one.name
        self.setAccessibleName(title)
        self._show_name(title, lead, numbers=numbers)
        self._show_initiative(title, total, acting=bool(acting))
        self._show_health(lead.one, acting, numbers=numbers)
        self._show_tags(title)
        self._show_buttons(title, lead, numbers=numbers)
        tall = 0.05 if self.fallen else 0.3
        self._frame.setContentsMargins(gap(0.5), gap(tall), gap(0.4), gap(tall))
        self.update()

    def _show_name(self, title: str, lead: _Member, *, numbers: bool) -> None:
        one, about = lead.one, words(lead.standing.about).replace(" ", "\u00a0")
        is_gms = isinstance(one, Foe) or one.is_npc
        if self.fallen:
            self.name.set(span(title, Type.SMALL, Ink.MUTED))
        else:
            self.name.set(
                span(title, Type.STRONG, Ink.LINK if numbers and is_gms else Ink.TEXT), small(about if numbers else "")
            )
        story = FOE_STORY.items() if isinstance(one, Foe) and numbers else ()
        self.name.explain(join((join([name, text], ": ") for key, name in story if (text := getattr(one, key))), "\n"))

    def _show_initiative(self, title: str, total: int | None, *, acting: bool) -> None:
        self.acting = self.initiative.acting = acting
        # Showing the chip lays the row out, and that plan is kept, so the name's share must be set first.
        self._columns.name_share = RowLayout.name_share + (0 if total is None else 0.05)
        self.initiative.setVisible(total is not None)
        if total is not None:
            said = dotted(tr("Initiative {number}: {name}", number=total, name=title), tr("acts now") if acting else "")
            self.initiative.set_figure(number(total), words(said))
            self.initiative.explain(tr("Click to change the initiative."))

    def _show_health(self, one: Person, acting: int, *, numbers: bool) -> None:
        several = list(self._members.values()) if len(self._members) > 1 else []
        self.health.setVisible(numbers and not several)
        show_if(self._health_box, numbers or bool(several))
        self.chips = self._chips.take(len(several))
        shown: list[object] = [(member, member.one.id == acting, numbers) for member in several]
        for place, (chip, member) in enumerate(zip(self.chips, several, strict=True)):
            if shown[place : place + 1] != self._chips_shown[place : place + 1]:
                foe, own = member.one, _own_number(member.one)
                chip.who, chip.fallen, chip.acting = foe.id, member.standing.fallen, foe.id == acting
                chip.corner = own if numbers else ""
                figure, said, _ = self._health_of(foe) if numbers else (tr("#{number}", number=own), "", 0)
                chip.set_figure(figure.partition("/")[0], name := words(dotted(foe.name, said)))
                chip.explain(name)
        self._chips_shown = shown
        if numbers and not several:
            figure, said, self.health.share = self._health_of(one)
            self.health.set_figure(figure, words(dotted(tr("Damage: {name}", name=one.name), said)))
            self.health.explain(tr("Click to deal damage or to heal."))
        elif not numbers:
            self.health.set_figure("", "")

    def _health_of(self, one: Person) -> tuple[str, Text, float]:
        """Someone's health as a figure, in words, and as a share of the whole."""
        if isinstance(one, Foe):
            figure = f"{number(one.hp)}/{one.max_hp}"
            return figure, spaced(GAMES[one.game].foes.health, figure), one.hp / one.max_hp
        summary = UIS[one.game].summary(self._controller.campaign, one)
        return summary.figure, summary.health, summary.share

    def _all_tags(self) -> Iterator[Tag]:
        first, several = self.members[0], len(self._members) > 1
        if self._secrets and first.hidden:
            yield Tag(audience_mark(first.shown_to), Ink.GM_ONLY)
        for member in self._members.values() if self._secrets or not first.hidden else ():
            for tag in member.tags:
                if tag.secret and not self._secrets:
                    continue
                if not several:
                    yield tag
                elif tag.due or not (member.standing.fallen or tag.ink is Ink.MUTED):
                    yield tag._replace(text=join([_own_number(member.one), tag.text], ": "))

    def _show_tags(self, title: str) -> None:
        tags = list(self._all_tags())
        show_if(self._tag_box, bool(tags))
        for button, tag in zip(self._tags.take(len(tags)), tags, strict=True):
            if tag != button.tag or title not in button.accessibleName():
                button.show_tag(tag, dotted(tag.text, title))

    def _show_buttons(self, title: str, lead: _Member, *, numbers: bool) -> None:
        one, offers = lead.one, list[Offer]()
        if not self.fallen and isinstance(one, Foe):
            offers = list(foe_attacks(one, secrets=numbers))
        elif numbers and not isinstance(one, Foe) and one.status in (Status.UP, Status.DOOMED):
            offers = list(lead.standing.attacks)
        for button, offer in zip(self._attacks.take(len(offers[:_MOST_BUTTONS])), offers, strict=False):
            button.set(span(offer.label, Type.SMALL))
            button.aim(offer.intent, offer.hint, blocked="")
            button.setAccessibleName(words(join([offer.label, title], ": ")))
        has_moves = not (isinstance(one, Foe) or self.fallen)
        self.moves.setVisible(has_moves)
        self.moves.set(span(moves_title := scene_of(one.game).moves_title, Type.SMALL))
        self.moves.setAccessibleName(words(join([moves_title, title], ": ")))
        self.more.setVisible(not has_moves)
        self.more.setText(tr("More: {name}", name=title))

    def show_marks(self, involved: Collection[int], candidates: Collection[int]) -> None:
        """Marks those whom the open Move is about, and shows by the pointer whether a click would pick the row."""
        mine = [who for who in self._members if who in involved]
        can_be_picked = any(who in candidates for who in self._members)
        if (mine, can_be_picked) != self._marks or bool(mine) != self.involved:
            self._marks, self.involved = (mine, can_be_picked), bool(mine)
            self.setCursor(Qt.CursorShape.PointingHandCursor if can_be_picked else Qt.CursorShape.ArrowCursor)
            self.update()
        for chip in self.chips:
            if chip.involved != (chip.who in mine):
                chip.involved = not chip.involved
                chip.update()

    def _standing_first(self) -> list[int]:
        return [who for who, member in self._members.items() if self.fallen or not member.standing.fallen]

    def _pick_or(self, otherwise: Callable[[], object]) -> None:
        if not self._pick(self._standing_first()):
            otherwise()

    def _open(self) -> None:
        """Opens a character's sheet, or a foe's page in the Notebook."""
        one = self.members[0]
        if not self._secrets and (isinstance(one, Foe) or one.hidden):
            self._open_menu(self.name)
        elif isinstance(one, Foe):
            self._controller.page_wanted.emit(_page_title(self._controller.campaign, one))
        else:
            self._host.turn_to(one.id)

    def _harm(self) -> None:
        self._controller.begin(harm(self.members[0].id))

    def _use_tag(self, button: TagButton) -> None:
        if button.tag.intent:
            self._controller.begin(button.tag.intent)
        else:
            self._pick_or(partial(self._open_menu, button))

    def _edit_initiative(self) -> None:
        if edit := scene_of(self.members[0].game).set_initiative:
            self._controller.begin(edit(self.members[0].id, len(self._members) > 1))

    def _open_menu(self, under: QWidget, who: int = 0) -> None:
        menu = menu_under(under)
        if who or len(self._members) == 1:
            fill_person_menu(menu, self._host, self._members[who].one if who else self.members[0])
        else:
            fallen = (each for each, member in self._members.items() if member.standing.fallen)
            fill_kind_menu(menu, self._host, self.members, fallen)
        show_under(menu, under)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pick(self._standing_first())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.double_clicked.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick and isinstance(event, QMouseEvent):
            self.mouseDoubleClickEvent(event)
        return False

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_menu(self.name)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = Ink.PICKED if self.involved else Ink.PAPER if self.fallen else Ink.CARD
        edge = Ink.ACCENT if self.acting else Ink.TEXT if self.involved else Ink.LINE
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), fill, edge, 1 if edge is Ink.LINE else 2)
