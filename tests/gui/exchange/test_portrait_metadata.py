"""No picture is stored or sent with its comments, EXIF or other metadata."""

import struct
import zlib
from argparse import Namespace
from base64 import b64decode, b64encode
from json import loads

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from tests.domain.exchange.round_trip import Table
from wyrdbook.api import Campaign
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.exchange.native.pdf_attachment import attached_data
from wyrdbook.domain.exchange.picture_metadata import without_metadata
from wyrdbook.domain.shared.party import set_portrait
from wyrdbook.gui.cli.inspect_and_import import import_file
from wyrdbook.gui.portraits import scaled_portrait

SECRET = b"is the traitor"
GIF = b64decode("R0lGODlhAQABAIAAAP8AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==")


def commented(kind):
    if kind == "gif":
        return GIF[:19] + b"!\xfe" + bytes([len(SECRET)]) + SECRET + b"\0" + GIF[19:]
    image = QImage(40, 30, QImage.Format.Format_ARGB32 if kind == "png" else QImage.Format.Format_RGB32)
    image.fill(QColor(200, 30, 30, 200))
    image.setPixelColor(3, 3, QColor("blue"))
    image.setText("Comment", SECRET.decode())
    image.save(buffer := QBuffer(), kind)
    data = bytes(buffer.data().data())
    if kind == "webp":
        body = data[8:] + b"XMP " + len(SECRET).to_bytes(4, "little") + SECRET
        return b"RIFF" + len(body).to_bytes(4, "little") + body
    exif = b"\xff\xe1" + (len(SECRET) + 8).to_bytes(2) + b"Exif\0\0" + SECRET
    return (data[:2] + exif + data[2:] if kind == "jpeg" else data) + SECRET


def pixels(data):
    image = QImage.fromData(data).convertToFormat(QImage.Format.Format_ARGB32)
    assert not image.isNull()
    return bytes(image.constBits())


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "gif"])
def test_the_metadata_goes_and_the_pixels_stay(qapp, kind):
    picture = commented(kind)
    bare = without_metadata(picture)
    assert SECRET in picture and SECRET not in bare and SECRET not in scaled_portrait(picture)
    assert pixels(bare) == pixels(picture) and without_metadata(bare) == bare
    assert all(SECRET not in without_metadata(picture[:length]) for length in range(14, len(picture), 7))


def test_a_portrait_that_was_stored_with_comments_leaves_without_them_and_comes_back_the_same(qapp, tmp_path):
    table = Table(tmp_path / "old.wyrd")
    table.do("add_character", name="Mira", game="dw2", base_hp=9)
    table.file.commit(perform(table.campaign, set_portrait(1, table.file.put_picture(commented("png")))))
    campaign = Campaign.open(table.file.path)
    campaign.export_json(tmp_path / "all.json")
    campaign.export_pdf(pdf := tmp_path / "Mira.pdf")
    assert SECRET not in pdf.read_bytes()
    for content in (table.send("Mira"), (tmp_path / "all.json").read_bytes(), attached_data(pdf.read_bytes())):
        assert list(loads(content)["pictures"].values()) == [b64encode(without_metadata(commented("png"))).decode()]
    import_file(Namespace(role=None, campaign=tmp_path / "gm.wyrd", file=pdf))
    assert table.rows(Table(tmp_path / "gm.wyrd").send("Mira")) == {}


def test_a_sound_picture_of_36_megapixels_and_16_bits_is_scaled_down():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    side, packer = 6000, zlib.compressobj(1)
    row = bytes(1 + 4 * side)
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    # Grey with alpha, which Qt unpacks to four channels.
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 16, 4, 0, 0, 0))
    png = b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    assert QImage.fromData(scaled_portrait(png)).width() == 768
