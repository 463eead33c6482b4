"""The portrait at the head of a sheet."""

from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImageReader, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.language import tr
from wyrdbook.gui.theme import Ink, Type, color, font, gap
from wyrdbook.gui.widgets.buttons import PaintedButton
from wyrdbook.gui.widgets.shapes import draw_frame


def choose_portrait(parent: QWidget, controller: CampaignController, who: int) -> None:
    from wyrdbook.gui.choosers import OpenChooser
    from wyrdbook.gui.portraits import FORMATS

    patterns = " ".join(f"*.{suffix}" for suffix in FORMATS)
    dialog = OpenChooser(parent, tr("Choose a portrait"), "", f"{tr('Pictures')} ({patterns})")
    dialog.ask(partial(use_portrait, parent, controller, who))


def use_portrait(parent: QWidget, controller: CampaignController, who: int, path: Path) -> None:
    from wyrdbook.gui.portraits import read_portrait
    from wyrdbook.gui.widgets.background import in_background

    in_background(parent, tr("Portrait"), lambda _: read_portrait(path), partial(controller.set_portrait, who))


@lru_cache(maxsize=32)
def _thumbnail(stored: bytes, side: int) -> QPixmap:
    """Decodes a portrait at a small size, which for a JPEG is several times faster than scaling it afterwards."""
    source = QBuffer()
    source.setData(stored)
    # Given no format to try first, Qt loads the plugins of them all.
    reader = QImageReader(source, b"png" if stored.startswith(b"\x89PNG") else b"jpeg")
    reader.setScaledSize(reader.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    return QPixmap.fromImage(reader.read())


class Portrait(PaintedButton):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._who, self._key, self._initial = NOBODY, "", ""
        self._picture = QPixmap()
        self.setFixedSize(self.sizeHint())
        self.setAccessibleName(tr("Choose a portrait"))
        self.explain(tr("Choose a portrait"))
        self.clicked.connect(self._choose)

    def _choose(self) -> None:
        choose_portrait(self.window(), self._controller, self._who)

    def bind(self, character: Character) -> None:
        self._who, initial = character.id, character.name[0].upper()
        if (character.portrait, initial) != (self._key, self._initial):
            self._key, self._initial = character.portrait, initial
            stored = self._controller.picture(self._key) if self._key else None
            side = round(self.width() * max(self.devicePixelRatioF(), 2))
            self._picture = _thumbnail(stored, side) if stored else QPixmap()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(gap(4.6), gap(4.6))

    def heightForWidth(self, width: int) -> int:
        return width

    def paint(self, painter: QPainter) -> None:
        draw_frame(painter, self.rect(), Ink.PANEL, None)
        if self._picture.isNull():
            painter.setFont(font(Type.DISPLAY))
            painter.setPen(color(Ink.MUTED))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._initial)
        else:
            outline, side = QPainterPath(), min(self._picture.width(), self._picture.height())
            outline.addRoundedRect(QRectF(self.rect()), 6, 6)
            painter.setClipPath(outline)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # A face is most often in the upper part of a tall picture.
            source = QRectF((self._picture.width() - side) / 2, (self._picture.height() - side) / 5, side, side)
            painter.drawPixmap(QRectF(self.rect()), self._picture, source)
            painter.setClipping(False)
        draw_frame(painter, self.rect(), None, Ink.EDGE if self.highlighted else Ink.LINE)
