from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QStyleHints
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH
from tests.gui.player import settle
from wyrdbook.gui.theme import Ink, apply_theme, color

GROUNDS = (Ink.PANEL, Ink.PAPER, Ink.CARD, Ink.HOVER)
TINTS = (Ink.PICKED, Ink.WARNING_TINT, Ink.HARM_TINT, Ink.FATE_TINT, Ink.GM_TINT)
WORDS = (Ink.TEXT, Ink.MUTED, Ink.ACCENT, Ink.GOOD, Ink.MIXED, Ink.LINK, Ink.GM_ONLY)
TEXTS = [*product(WORDS, GROUNDS + TINTS), (Ink.ON_ACCENT, Ink.ACCENT)]
TRIM = {Ink.WARNING_LINE, Ink.HARM_LINE}
"""The outlines of tinted tiles, whose state is also given by a pip and in words."""
SHAPES = [*product((Ink.EDGE, Ink.FOCUS, Ink.GOLD), GROUNDS), (Ink.ACCENT, Ink.LINE)]
"""The frames of fields, the focus ring, Fate Points, and a bar against its track."""


def luminance(colour):
    channels = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3])
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture(params=["light", "dark"])
def theme(request, qapp):
    apply_theme(request.param, 100)
    yield
    apply_theme("system", 100)


def test_contrast_is_measured_as_wcag_does():
    assert contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert contrast(QColor("#767676"), QColor("white")) == pytest.approx(4.54, abs=0.005)


@pytest.mark.parametrize(("pairs", "least"), [(TEXTS, 4.5), (SHAPES, 3)], ids=["text", "shapes"])
def test_every_ink_meets_wcag_aa_on_every_ground(theme, pairs, least):
    ratios = {(ink.name, ground.name): contrast(color(ink), color(ground)) for ink, ground in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}


def test_no_ink_escapes_the_measuring():
    assert {ink for pair in TEXTS + SHAPES for ink in pair} == set(Ink) - TRIM


def test_qts_own_controls_meet_wcag_aa(theme):
    role, palette = QPalette.ColorRole, QApplication.palette()
    pairs = [
        *product((role.Text, role.PlaceholderText, role.Link), (role.Base, role.AlternateBase)),
        (role.WindowText, role.Window),
        (role.ButtonText, role.Button),
        (role.HighlightedText, role.Highlight),
        (role.ToolTipText, role.ToolTipBase),
    ]
    assert [pair for pair in pairs if contrast(*map(palette.color, pair)) < 4.5] == []


@pytest.mark.parametrize(
    ("preferred", "dark"), [("system", [True, False]), ("light", [False, False]), ("dark", [True, True])]
)
def test_the_theme_follows_the_system_unless_one_is_chosen(player, monkeypatch, preferred, dark):
    """The offscreen platform has no colour scheme to switch, so the test speaks for it."""
    window, seen = player(ASH, theme=preferred).window, []
    for scheme in (Qt.ColorScheme.Dark, Qt.ColorScheme.Light):
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _, scheme=scheme: scheme)
        QApplication.styleHints().colorSchemeChanged.emit(scheme)
        settle()
        seen.append(luminance(window.workspace.sheet.grab().toImage().pixelColor(2, 2)) < 0.5)
    assert seen == dark
