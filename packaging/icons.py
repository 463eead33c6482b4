"""Renders the application's icon for systems that want pixels."""

import struct
from itertools import accumulate
from pathlib import Path

from environment import ROOT
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICON = ROOT / "resources" / "icons" / "wyrdbook.svg"
ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 128, 256)


def _render_ico(path: Path, sizes: list[int]) -> None:
    """Write a Windows icon of several sizes, as a directory of PNG files. Qt itself writes only one size."""
    pictures = []
    for size in sizes:
        render(picture := path.with_suffix(".tmp.png"), size)
        pictures.append(picture.read_bytes())
        picture.unlink()
    starts = accumulate(map(len, pictures), initial=6 + 16 * len(sizes))
    entries = (
        struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(data), start)
        for size, data, start in zip(sizes, pictures, starts, strict=False)
    )
    path.write_bytes(b"".join([struct.pack("<3H", 0, 1, len(sizes)), *entries, *pictures]))


def render(path: Path, size: int) -> None:
    """Render the icon in the format that the suffix names. A Windows icon holds every usual size up to this one."""
    if path.suffix == ".ico":
        _render_ico(path, [each for each in ICO_SIZES if each <= size])
        return
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"{path} could not be written")
