"""The warnings of an import, as its previews show them."""

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Card

MOST_WARNINGS = 100


def warning_card(result: ImportResult) -> list[QWidget]:
    if not result.warnings and not result.remarks:
        return []
    lines = [label(warning) for warning in result.warnings[:MOST_WARNINGS]]
    lines += [label(remark, Type.SMALL, Ink.MUTED) for remark in result.remarks[:MOST_WARNINGS]]
    if more := len(result.warnings) + len(result.remarks) - len(lines):
        lines.append(label(msg("and {count} more", count=more), Type.SMALL, Ink.MUTED))
    if not result.warnings:
        return list(lines)
    card = Card(Ink.GOLD)
    column(label(msg("Warnings"), Type.CAPS, Ink.MIXED), *lines, spacing=0.4, margin=0.8, on=card)
    return [card]
