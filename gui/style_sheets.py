"""Styles Qt's own controls to match the painted ones. A style sheet slows all under it, so each is used sparingly."""

from wyrdbook.gui.theme import Ink, color, em, gap


def form_style() -> str:
    card, line, edge, accent, focus, hover, on_accent = (
        color(ink).name() for ink in (Ink.CARD, Ink.LINE, Ink.EDGE, Ink.ACCENT, Ink.FOCUS, Ink.HOVER, Ink.ON_ACCENT)
    )
    return f"""
        .QLineEdit, QPlainTextEdit {{
            background: {card}; border: 1px solid {edge}; border-radius: 6px;
            padding: {gap(0.35)}px;
        }}
        .QLineEdit:focus, QPlainTextEdit:focus {{ border: 2px solid {focus}; padding: {gap(0.35) - 1}px; }}
        _Line {{ background: transparent; border: none; }}
        QAbstractSpinBox QLineEdit, QAbstractSpinBox QLineEdit:focus {{ border: none; padding: 0; }}
        QAbstractItemView QLineEdit, QAbstractItemView QLineEdit:focus {{ border-radius: 0; padding: 0; }}
        .QPushButton {{
            background: {card}; border: 1px solid {line}; border-radius: 6px;
            padding: {gap(0.45)}px {gap(0.9)}px;
        }}
        .QPushButton:hover {{ background: {hover}; }}
        .QPushButton:default:enabled {{ background: {accent}; color: {on_accent}; }}
        .QPushButton:focus {{ border: 2px solid {focus}; }}
    """


def scroll_style(background: Ink) -> str:
    return f"""
        QScrollBar {{ background: {color(background).name()}; }}
        QScrollBar:vertical {{ width: 11px; }}
        QScrollBar:horizontal {{ height: 11px; }}
        QScrollBar::handle {{ background: {color(Ink.EDGE).name()}; border-radius: 2px; margin: 3px; }}
        QScrollBar::handle:vertical {{ min-height: 32px; }}
        QScrollBar::handle:hover {{ background: {color(Ink.MUTED).name()}; }}
        QScrollBar::handle:disabled {{ background: none; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """


def dropdown_style() -> str:
    """Styles a dropdown, with room for an arrow that it paints itself, as Qt's doesn't grow with the text."""
    card, edge, focus = (color(ink).name() for ink in (Ink.CARD, Ink.EDGE, Ink.FOCUS))
    return f"""
        QComboBox {{
            background: {card}; border: 1px solid {edge}; border-radius: 6px;
            padding-left: {gap(0.5)}px; combobox-popup: 0;
        }}
        QComboBox:focus {{ border: 2px solid {focus}; padding-left: {gap(0.5) - 1}px; }}
        QComboBox::drop-down {{ border: none; width: {em(1.6)}px; }}
        QComboBox QAbstractItemView {{ background: {card}; border: 1px solid {edge}; border-radius: 0; padding: 0; }}
    """


def dialog_style() -> str:
    """The form style, with lists and grids."""
    card, line, edge, focus, muted, accent, on_accent = (
        color(ink).name() for ink in (Ink.CARD, Ink.LINE, Ink.EDGE, Ink.FOCUS, Ink.MUTED, Ink.ACCENT, Ink.ON_ACCENT)
    )
    return f"""
        {form_style()} {scroll_style(Ink.CARD)}
        QListWidget, QTableView {{ background: {card}; border: 1px solid {edge}; border-radius: 6px; padding: 3px; }}
        QListWidget:focus, QTableView:focus {{ border: 2px solid {focus}; padding: 2px; }}
        QListWidget, QTableView {{ alternate-background-color: {color(Ink.PAPER).name()}; }}
        QListWidget::item {{ padding: {gap(0.3)}px; border-radius: 4px; }}
        QListWidget::item:selected {{ background: {accent}; color: {on_accent}; }}
        QHeaderView::section {{
            background: {card}; color: {muted}; border: none; border-bottom: 1px solid {line}; padding: 3px;
        }}
        QProgressBar {{ background: {line}; border: none; border-radius: 3px; max-height: {em(0.5)}px; }}
        QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
    """
