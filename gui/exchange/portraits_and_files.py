"""The part of an import that needs pictures or a campaign file, shared by the window and the command line."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.import_result import ImportResult, at
from wyrdbook.domain.exchange.native.reading import with_portrait
from wyrdbook.domain.exchange.picture_metadata import without_metadata
from wyrdbook.domain.exchange.reading import read_file, read_pasted
from wyrdbook.domain.storage.campaign_file import CampaignFile


def read_path(path: Path, progress: Progress = ignore_progress) -> ImportResult:
    return _with_sound_portraits(read_file(path, progress), progress)


def read_text(text: str, progress: Progress = ignore_progress) -> ImportResult:
    return _with_sound_portraits(read_pasted(text, progress), progress)


def _with_sound_portraits(result: ImportResult, progress: Progress) -> ImportResult:
    """Drops the portraits that can't be shown, each with a warning. Their characters are still imported."""
    pictures: dict[str, bytes] = {}
    for key, data in result.pictures.items():
        progress(len(pictures), len(result.pictures))
        try:
            pictures[key] = _fit_to_store(data)
        except Refusal as refusal:
            owner = next((character.name for character in result.characters if character.portrait == key), key)
            result.warnings.append(at(owner, msg("The portrait was left out. {cause}", cause=refusal.reason)))
    # A campaign knows a picture by its digest. The journal of a whole campaign still names the keys of the file.
    keys = {key: sha256(data).hexdigest() for key, data in pictures.items()}
    characters = [with_portrait(one, keys.get(one.portrait, "")) for one in result.characters]
    stored = {keys[key]: data for key, data in pictures.items()}
    return replace(result, pictures=(stored | pictures) if result.campaign else stored, characters=characters)


def _fit_to_store(data: bytes) -> bytes:
    """Prepares a portrait for storing. A small one keeps its pixels, so that a JPEG loses nothing on each trip."""
    from PySide6.QtGui import QImage

    from wyrdbook.gui.portraits import LONGEST_SIDE, scaled_portrait

    scaled = scaled_portrait(data)
    if len(data) > 4 * LONGEST_SIDE**2:
        return scaled
    bare = without_metadata(data)
    return bare if QImage.fromData(bare).size() == QImage.fromData(scaled).size() else scaled


def store_portraits(file: CampaignFile, result: ImportResult, characters: Iterable[AnyCharacter]) -> None:
    for key in {one.portrait for one in characters} & result.pictures.keys():
        if file.picture(key) is None:
            file.put_picture(result.pictures[key])


def create_imported_campaign(path: Path, result: ImportResult, progress: Progress = ignore_progress) -> CampaignFile:
    assert result.campaign
    whole = result.campaign
    return CampaignFile.create_from(path, whole.base, whole.steps, result.pictures, progress, whole.pages)
