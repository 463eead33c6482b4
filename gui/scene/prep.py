"""What the GM keeps at hand under the rows: pinned pages, the games' own cards, and the GM Moves."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import join
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.rule_text import bullet
from wyrdbook.domain.notebook.pages import NotebookPage, Side
from wyrdbook.gui.games import UIS
from wyrdbook.gui.notebook.page_text import PageText
from wyrdbook.gui.scene.game_scene import PrepCard
from wyrdbook.gui.scene.lineup import scene_of
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, boxed, column, flow, row, show_if
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Card


class _GameCard(Card):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._title, self._shown = Label(), PrepCard("", (), ())
        lines, buttons = column(spacing=0.15), flow()
        self._lines, self._buttons = WidgetPool(lines, Label), WidgetPool(buttons, partial(MoveButton, controller))
        head = row(self._title, label(GM_ONLY, Type.SMALL, Ink.GM_ONLY), grow=0)
        column(head, lines, buttons, STRETCH, spacing=0.25, margin=0.65, on=self)

    def show_card(self, card: PrepCard) -> None:
        if card == self._shown:
            return
        self._shown = card
        self._title.set(span(card.title, Type.NAME))
        for line, (caption, text) in zip(self._lines.take(len(card.lines)), card.lines, strict=True):
            line.set(small(caption), span(text, Type.SMALL))
        for button, offer in zip(self._buttons.take(len(card.offers)), card.offers, strict=True):
            button.set(span(offer.label, Type.SMALL))
            button.aim(offer.intent, blocked="")
            button.setAccessibleName(words(join([offer.label, card.title], ": ")))


class _PinnedPage(Card):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._title, self._mark = Button("", Style.ROW), label(GM_ONLY, Type.SMALL, Ink.GM_ONLY)
        self._gm_side = label(tr("For the GM"), Type.CAPS, Ink.GM_ONLY)
        self._sides = [PageText(controller, side) for side in Side]
        self._page_title = ""
        self._title.clicked.connect(lambda: controller.page_wanted.emit(self._page_title))
        public, own = self._sides
        column(
            row(self._title, self._mark, grow=0), public, self._gm_side, own, STRETCH, spacing=0.1, margin=0.5, on=self
        )

    def show_page(self, page: NotebookPage, exists: Callable[[str], bool | None]) -> None:
        self._page_title = page.title
        self._title.set(span(page.title, Type.NAME))
        self._mark.setVisible(not page.shown)
        has_public, has_own = (bool(page.side(side).strip()) for side in Side)
        self._gm_side.setVisible(has_own and (has_public or page.shown))
        for side in self._sides:
            side.show_page(page, exists)


class PrepCards(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        grid = FlowLayout(self, spacing=gap(0.5), column_width=em(21), most_columns=3)
        self._pages = WidgetPool(grid, partial(_PinnedPage, controller))
        self._cards = WidgetPool(grid, partial(_GameCard, controller))
        self._shown_pages: object = None

    def refresh(self, *, secrets: bool) -> None:
        campaign = self._controller.campaign
        notebook = self._controller.pages.notebook.seen_by(Audience.GM if secrets else Audience.EVERYONE)
        if notebook is not self._shown_pages:
            self._shown_pages = notebook
            for sheet, page in zip(self._pages.take(len(notebook.pinned)), notebook.pinned, strict=True):
                sheet.show_page(page, lambda title: secrets or notebook.linked(title) is not None or None)
        cards = [card for game in UIS for card in scene_of(game).prep(campaign)] if secrets else []
        for widget, card in zip(self._cards.take(len(cards)), cards, strict=True):
            widget.show_card(card)
        show_if(self, bool(cards or notebook.pinned))


def _ends_in_a_miss(events: Iterable[Event]) -> bool | None:
    """Whether the last roll among some events calls for a GM Move, or None if there is no roll."""
    verdicts = [verdict for event in events for game in UIS if (verdict := scene_of(game).is_miss(event)) is not None]
    return verdicts[-1] if verdicts else None


class GmMoves(QWidget):
    """A button that unfolds the GM Moves. After a miss it stands out, and says why."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.opener, self.prompt = Button(tr("GM Moves"), Style.FLAT, "chevron-down"), Label()
        self._list: QWidget | None = None
        self._layout = column(flow(self.opener, self.prompt), spacing=0.25, on=self)
        self.opener.clicked.connect(self._turn_over)

    def refresh(self, *, secrets: bool) -> None:
        controller = self._controller
        show_if(self, secrets and any(scene_of(game).gm_moves for game in UIS if controller.campaign.plays(game)))
        state, head = controller.wizard_state, controller.head
        missed = _ends_in_a_miss(state.run.draft.events) if state else head and _ends_in_a_miss(head.events)
        self.prompt.set(span(tr("A miss: the GM makes a Move.") if missed else "", Type.STRONG, Ink.ACCENT))
        self.prompt.setVisible(bool(missed))

    def _turn_over(self) -> None:
        if self._list is None:
            self._list, grid = Card(), FlowLayout(column_width=em(15), most_columns=3)
            for purpose, moves in (pair for game in UIS for pair in scene_of(game).gm_moves.items()):
                listed = label(join(map(bullet, moves), "\n"), Type.SMALL)
                grid.addWidget(boxed(column(label(purpose, Type.CAPS, Ink.MUTED), listed, STRETCH, spacing=0.15)))
            column(grid, margin=0.65, on=self._list)
            self._list.hide()
            self._layout.addWidget(self._list)
        self._list.setVisible(self._list.isHidden())
        self.opener.set_icon("chevron-down" if self._list.isHidden() else "chevron-up")
