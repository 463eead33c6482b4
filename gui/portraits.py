"""Portraits: checked, scaled down, and stored small and without metadata."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColorSpace, QImageReader, QImageWriter

from wyrdbook.domain.core.limits import MAX_PORTRAIT_BYTES, MAX_PORTRAIT_PIXELS
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import bad_input, why_unread
from wyrdbook.domain.exchange.picture_metadata import without_metadata

LONGEST_SIDE = 768
FORMATS = ("png", "jpeg", "jpg", "webp", "bmp", "gif")
_MOST_MEGABYTES = 8 * MAX_PORTRAIT_PIXELS // 2**20 + 1
"""What the largest portrait takes at 16 bits a channel. Qt's own limit is lower, and it reports only a failure."""


def scaled_portrait(data: bytes) -> bytes:
    if len(data) > MAX_PORTRAIT_BYTES:
        raise bad_input(msg("A portrait can be at most 20 MB."))
    source = QBuffer()
    source.setData(QByteArray(data))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    if bytes(reader.format().data()).decode() not in FORMATS:
        raise bad_input(msg("This is not a PNG, JPEG, WebP, BMP or GIF picture."))
    size = reader.size()
    if size.width() * size.height() > MAX_PORTRAIT_PIXELS:
        raise bad_input(msg("A portrait can have at most 50 megapixels."))
    if max(size.width(), size.height()) > LONGEST_SIDE:
        smaller = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise bad_input(msg("The picture is damaged."))
    if image.colorSpace().isValid():
        # The colour profile goes with the rest of the metadata, so the pixels must not need it.
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    target = QBuffer()
    QImageWriter(target, b"png" if image.hasAlphaChannel() else b"jpeg").write(image)
    return without_metadata(bytes(target.data().data()))


def read_portrait(path: Path) -> bytes:
    try:
        with path.open("rb") as picture:
            return scaled_portrait(picture.read(MAX_PORTRAIT_BYTES + 1))
    except OSError as error:
        raise bad_input(msg("{file} can't be read: {cause}", file=path.name, cause=why_unread(error))) from None
