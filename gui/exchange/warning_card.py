"""The warnings of an import, as its previews show them."""

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Card

MOST_WARNINGS = 100


def warning_card(haul: ImportResult) -> list[QWidget]:
    if not haul.warnings and not haul.remarks:
        return []
    lines = [label(warning) for warning in haul.warnings[:MOST_WARNINGS]]
    lines += [label(remark, Type.SMALL, Ink.MUTED) for remark in haul.remarks[:MOST_WARNINGS]]
    if more := len(haul.warnings) + len(haul.remarks) - len(lines):
        lines.append(label(msg("and {count} more", count=more), Type.SMALL, Ink.MUTED))
    if not haul.warnings:
        return list(lines)
    card = Card(Ink.GOLD)
    column(label(msg("Warnings"), Type.CAPS, Ink.MIXED), *lines, spacing=0.4, margin=0.8, on=card)
    return [card]
