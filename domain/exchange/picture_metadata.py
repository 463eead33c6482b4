"""Takes comments, EXIF and other metadata out of a picture. The pixels are not encoded again, so nothing is lost."""

import re
from collections.abc import Iterator

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"IDAT", b"IEND")
_WEBP_PIXELS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF")
_WEBP_METADATA_FLAGS = 0b0010_1100
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JPEG_END, _JPEG_SCAN, _JPEG_COMMENT = 0xD9, 0xDA, 0xFE
_JPEG_COLOUR_HEADERS = ((0xE0, 16), (0xEE, 14))
"""The markers and lengths of the JFIF and Adobe headers, which say how the colours are stored."""


def without_metadata(picture: bytes) -> bytes:
    """Clean a PNG, JPEG, WebP or GIF picture. A BMP has no metadata, and is given back as it is."""
    if picture.startswith(_PNG):
        return b"".join(_png_parts(picture))
    if picture.startswith(b"\xff\xd8"):
        return b"".join(_jpeg_parts(picture))
    if picture.startswith(b"GIF8") and len(picture) > 13:
        return b"".join(_gif_parts(picture))
    if picture.startswith(b"RIFF") and picture[8:12] == b"WEBP":
        body = b"WEBP" + b"".join(_webp_parts(picture))
        return b"RIFF" + len(body).to_bytes(4, "little") + body
    return picture


def _png_parts(picture: bytes) -> Iterator[bytes]:
    yield _PNG
    at, kind = len(_PNG), b""
    while at < len(picture) and kind != b"IEND":
        end, kind = at + 12 + int.from_bytes(picture[at : at + 4]), picture[at + 4 : at + 8]
        if kind in _PNG_PIXELS:
            yield picture[at:end]
        at = end


def _jpeg_parts(picture: bytes) -> Iterator[bytes]:
    yield picture[:2]
    at, marker = 2, 0
    while marker != _JPEG_END:
        found = _JPEG_MARKER.search(picture, at)
        if marker == _JPEG_SCAN:
            yield picture[at : found.start() if found else None]
        if not found:
            return
        marker = found[0][1]
        length = 0 if marker == _JPEG_END else int.from_bytes(picture[found.end() : found.end() + 2])
        at = found.end() + length
        if (marker, length) in _JPEG_COLOUR_HEADERS or not (0xE0 <= marker <= 0xEF or marker == _JPEG_COMMENT):
            yield picture[found.start() : at]


def _webp_parts(picture: bytes) -> Iterator[bytes]:
    at = 12
    while at + 8 < len(picture):
        kind, length = picture[at : at + 4], int.from_bytes(picture[at + 4 : at + 8], "little")
        chunk = bytearray(picture[at : at + 8 + length + length % 2])
        if kind == b"VP8X" and length:
            chunk[8] &= ~_WEBP_METADATA_FLAGS
        if kind in _WEBP_PIXELS:
            yield bytes(chunk)
        at += len(chunk)


def _gif_parts(picture: bytes) -> Iterator[bytes]:
    def palette(flags: int) -> int:
        return 3 << ((flags & 7) + 1) if flags & 0x80 else 0

    yield picture[: (at := 13 + palette(picture[10]))]
    while picture[at : at + 1] in (b"!", b",") and at + 10 < len(picture):
        start, is_image = at, picture[at : at + 1] == b","
        at += 11 + palette(picture[at + 9]) if is_image else 2
        while at < len(picture) and picture[at]:
            at += picture[at] + 1
        at += 1
        # Of the extensions, only the one that says which colour is transparent is kept.
        if is_image or picture[start + 1] == 0xF9:
            yield picture[start:at]
    yield b";"
