"""A character's class, Path, Bond and Struggle Moves, as cards on the sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.dungeon_world.class_moves.cards import Boxes, MoveCard
from wyrdbook.domain.dungeon_world.class_moves.editing import fill_in_move, set_pool, set_used, use_move
from wyrdbook.gui.sheets.parts import Entry, EntryRow, Pencil, Track
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.folding_text import FoldingText
from wyrdbook.gui.widgets.layouts import FlowLayout, WidgetPool, column, row, show_if
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, small, span
from wyrdbook.gui.widgets.surfaces import Card


def _set_boxes(who: int, move: str, boxes: Boxes, value: int) -> Intent:
    if boxes.limit:
        return set_used(who=who, move=move, part=boxes.id, times=max(boxes.maximum - value, 0))
    return set_pool(who=who, pool=boxes.id, value=value)


def _entries(who: int, card: MoveCard) -> Iterator[Entry]:
    for name, value in card.lines:
        yield Entry((small(name), span(value or "—", Type.SMALL)), fill_in_move(who=who, move=card.id))
    for boxes in card.boxes:
        set_to = partial(_set_boxes, who, card.id, boxes)
        track = Track(words(boxes.name or card.title), boxes.value, boxes.maximum, set_to, boxes.least)
        spans = (span(boxes.name, Type.SMALL if boxes.limit else Type.STRONG), small(boxes.limit))
        yield Entry(spans, set_to(boxes.value - 1 if boxes.value > 0 else min(1, boxes.maximum)), track=track)


class _MoveCardView(Card):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._shown: object = None
        self._title, self._text = Label(), FoldingText(Type.SMALL, Ink.TEXT)
        self._edit = Pencil(controller, self)
        rows, buttons = column(spacing=0), FlowLayout(spacing=gap(0.3))
        self._rows = WidgetPool(rows, partial(EntryRow, controller))
        self._buttons = WidgetPool(buttons, partial(MoveButton, controller))
        column(row(self._title, self._edit, grow=0), self._text, rows, buttons, spacing=0.2, margin=0.65, on=self)

    def set(self, who: int, card: MoveCard, blocked: Text) -> None:
        if (who, card, blocked) == self._shown:
            return
        self._shown = who, card, blocked
        self.setAccessibleName(words(card.title))
        self._title.set(span(card.title, Type.NAME), small(card.origin))
        self._text.set(card.title, card.text)
        show_if(self._text, bool(card.text))
        self._edit.setVisible(card.editable)
        self._edit.setText(tr("Edit: {name}", name=card.title))
        self._edit.aim(fill_in_move(who=who, move=card.id), blocked=blocked)
        entries = list(_entries(who, card))
        for widget, entry in zip(self._rows.take(len(entries)), entries, strict=True):
            widget.ruled = entry is not entries[-1]
            widget.set(entry, blocked)
        for button, use in zip(self._buttons.take(len(card.uses)), card.uses, strict=True):
            button.set(span(use.label or card.title, Type.SMALL), small(use.cost))
            button.aim(use_move(who=who, move=card.id, part=use.id), blocked=blocked or use.closed)


class MoveCards(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        layout = column(on=self)
        self._cards = WidgetPool(layout, partial(_MoveCardView, controller))

    def set(self, who: int, cards: Sequence[MoveCard], blocked: Text) -> None:
        for view, card in zip(self._cards.take(len(cards)), cards, strict=True):
            view.set(who, card, blocked)
        show_if(self, bool(cards))
