"""The part of an import that needs pictures or a campaign file, shared by the window and the command line."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.import_result import ImportResult, at
from wyrdbook.domain.exchange.reading import read_file, read_pasted
from wyrdbook.domain.storage.campaign_file import CampaignFile


def read_path(path: Path, progress: Progress = ignore_progress) -> ImportResult:
    return _with_sound_portraits(read_file(path, progress), progress)


def read_text(text: str, progress: Progress = ignore_progress) -> ImportResult:
    return _with_sound_portraits(read_pasted(text, progress), progress)


def _with_sound_portraits(haul: ImportResult, progress: Progress) -> ImportResult:
    """A picture that can't be shown is left out with a warning. The character still comes."""
    pictures: dict[str, bytes] = {}
    for key, data in haul.pictures.items():
        progress(len(pictures), len(haul.pictures))
        try:
            pictures[key] = _fit_to_store(data)
        except Refusal as refusal:
            owner = next((character.name for character in haul.characters if character.portrait == key), key)
            haul.warnings.append(at(owner, msg("The portrait was left out. {cause}", cause=refusal.reason)))
    characters = [c if c.portrait in pictures else replace(c, portrait="") for c in haul.characters]
    return replace(haul, pictures=pictures, characters=characters)


def _fit_to_store(data: bytes) -> bytes:
    """One that is small already keeps its bytes, so that a JPEG loses nothing on each trip."""
    from PySide6.QtGui import QImage

    from wyrdbook.gui.portraits import LONGEST_SIDE, scaled_portrait

    scaled = scaled_portrait(data)
    if len(data) > 4 * LONGEST_SIDE**2:
        return scaled
    return data if QImage.fromData(data).size() == QImage.fromData(scaled).size() else scaled


def with_stored_portraits(
    file: CampaignFile, haul: ImportResult, characters: Iterable[AnyCharacter]
) -> list[AnyCharacter]:
    return [replace(c, portrait=file.put_picture(haul.pictures[c.portrait])) if c.portrait else c for c in characters]


def create_imported_campaign(path: Path, haul: ImportResult, progress: Progress = ignore_progress) -> CampaignFile:
    assert haul.campaign
    return CampaignFile.create_from(path, haul.campaign.base, haul.campaign.steps, haul.pictures, progress)
