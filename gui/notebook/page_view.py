"""A subject of the Notebook beside the list: its stat block, the two sides of its page, and what mentions it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.exhibits import Exhibit, ExhibitKind
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.limits import MAX_NAME
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.notebook.contents import Subject
from wyrdbook.domain.notebook.pages import NotebookPage, PageKind, Side, new_page
from wyrdbook.domain.shared.bringing_in import add_person, forget_foe
from wyrdbook.domain.shared.people import is_in_scene
from wyrdbook.gui.games import UIS
from wyrdbook.gui.notebook.side_card import SideCard
from wyrdbook.gui.notebook.slot import Slot
from wyrdbook.gui.notebook.stat_card import StatCard
from wyrdbook.gui.notebook.title_dialog import TitleDialog
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import boxed, column, flow
from wyrdbook.gui.widgets.move_button import add_move, menu_under, show_under
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.window.pane import PaneHost


class PageView(QWidget):
    """Made for one subject and one audience. The players get only the title and the public side."""

    def __init__(self, host: PaneHost, audience: Audience, names: Callable[[], list[str]]) -> None:
        super().__init__()
        self._host, self._controller, self._for_gm = host, host.controller, audience is Audience.GM
        self._subject: Subject | None = None
        self._blank: NotebookPage | None = None
        self._title, self._problem = label("", Type.TITLE), label("", ink=Ink.ACCENT)
        self._buttons, self._own_part, self.mentions = Slot(), Slot(), Slot()
        sides = (Side.GM, Side.PLAYERS) if self._for_gm else (Side.PLAYERS,)
        self.sides = {side: SideCard(self._controller, side, names) for side in sides}
        parts = self._title, self._buttons, self._problem, self._own_part, *self.sides.values(), self.mentions
        column(*parts, spacing=0.7, on=self)
        self._controller.players_screen_changed.connect(self._show_buttons)

    @property
    def _page(self) -> NotebookPage:
        """The subject's page. A person who has none gets an empty one, which is saved when it is first changed."""
        assert self._subject
        if self._subject.page:
            return self._subject.page
        if not self._blank or self._blank.title != self._subject.name[:MAX_NAME].strip():
            page = new_page(self._subject.name[:MAX_NAME], PageKind.PERSON)
            self._blank = replace(page, person=self._subject.who, person_since=self._controller.mark().step)
        return self._blank

    def show_subject(self, subject: Subject, foe: Foe | None, exists: Callable[[str], bool | None]) -> None:
        if subject.page:
            self._blank = None
        self._subject = subject
        self._title.say(subject.name)
        self._show_own_part(subject, foe)
        page = None if subject.topic else self._page
        self._problem.say(self._trouble(page) if page and self._for_gm else "")
        self._show_buttons()
        for card in self.sides.values():
            card.setVisible(page is not None)
            if page:
                card.show_page(page, exists, self._for_gm and not page.deleted)

    @property
    def _is_on_screen(self) -> bool:
        return self._page.shown and self._controller.exhibit == Exhibit(ExhibitKind.PAGE, self._page.id)

    def _show_buttons(self) -> None:
        page = self._page if self._for_gm and self._subject and not self._subject.topic else None
        state = (page.shown, page.pinned, page.deleted, self._is_on_screen) if page else None
        self._buttons.fill(state, self._make_buttons)

    def _trouble(self, page: NotebookPage) -> Text:
        if failure := self._controller.pages.stuck.get(page.id):
            return tr("Not saved yet, but kept as a draft. {reason}", reason=failure.reason)
        if page.id in self._controller.file.damaged_pages:
            return tr("This page is damaged in the file. Check its text: an older version may be in a backup.")
        return ""

    def _show_own_part(self, subject: Subject, foe: Foe | None) -> None:
        """Shows the stat block, the offer to write one, or the game's page of a topic."""
        controller = self._controller
        if foe:
            in_scene = is_in_scene(controller.campaign, foe.id)
            card = partial(StatCard, self._host, subject.person, foe, in_scene)
            self._own_part.fill((subject.person, foe, in_scene), card)
        elif subject.topic and (topics := UIS[subject.topic.game].topics):
            self._own_part.fill(subject.topic, partial(topics.page, controller, subject.topic.id))
        elif self._for_gm and self._page.kind is PageKind.PERSON and not self._page.deleted:
            add = partial(controller.begin, add_person(subject.name))
            self._own_part.fill(
                subject.name, lambda: boxed(column(flow(button(tr("Add a stat block…"), add, icon="plus"))))
            )
        else:
            self._own_part.fill(None, QWidget)

    def _make_buttons(self) -> QWidget:
        page = self._page
        if page.deleted:
            back = button(tr("Bring it back"), partial(self._change, deleted=False), icon="undo-2")
            erase = button(tr("Delete for good…"), self._confirm_erasing)
            return boxed(column(label(tr("This page is deleted."), ink=Ink.MUTED), flow(back, erase)))
        eye = button(
            tr("Hide from the players") if page.shown else tr("Let the players read it"),
            partial(self._change, audience=Audience.GM) if page.shown else self._show,
            icon="eye-off" if page.shown else "eye",
        )
        on_screen = button(
            tr("Take off the players' screen") if self._is_on_screen else tr("Put on the players' screen"),
            partial(self._controller.show_players, None) if self._is_on_screen else self._put_on_screen,
        )
        pin = button(
            tr("Unpin") if page.pinned else tr("Pin to the Scene"),
            partial(self._change, pinned=not page.pinned),
            icon="pin",
        )
        more = Button(tr("More about this page"), icon="ellipsis", bare=True)
        more.clicked.connect(lambda: self._offer_more(more))
        return boxed(column(flow(on_screen, eye, pin, more)))

    def _change(self, **changes: object) -> bool:
        page = self._page
        return self._controller.change_page(page, replace(page, **changes))

    def _show(self) -> bool:
        return self._controller.change_page(self._page, self._page.shown_now(self._controller.mark().step))

    def _offer_more(self, under: QWidget) -> None:
        assert self._subject
        self._controller.save_notes()
        menu, person = menu_under(under), self._subject.person
        if not person:
            menu.addAction(tr("Rename…"), self._rename)
        menu.addAction(tr("Delete the page"), self._delete).setEnabled(self._subject.page is not None)
        if person:
            add_move(menu, self._controller, tr("Forget the stat block"), forget_foe(person))
        show_under(menu, under)

    def _put_on_screen(self) -> None:
        """Shows the page to the players, if it is hidden, and puts its public side on their screen."""
        self._controller.save_notes()
        page = self._page
        if self._show():
            self._controller.show_players(Exhibit(ExhibitKind.PAGE, page.id))

    def _rename(self) -> None:
        TitleDialog(self.window(), self._controller, lambda page: None, self._page).open()

    def _delete(self) -> None:
        controller, notice, page = self._controller, self._host.notice, self._page
        if self._change(deleted=True):
            back = partial(controller.change_page, replace(page, deleted=True), page)
            notice.tell(tr("The page has moved to “Deleted pages”, at the end of the list."), tr("Bring it back"), back)

    def _confirm_erasing(self) -> None:
        dialog = Dialog(self.window(), tr("Delete for good?"), width=30)
        dialog.body.addWidget(label(tr("“{title}” can't be brought back after this.", title=self._page.title)))
        dialog.add_button(tr("Cancel"), dialog.reject).setFocus()
        dialog.add_button(tr("Delete"), dialog.accept)
        dialog.accepted.connect(partial(self._controller.erase_page, self._page))
        dialog.open()
