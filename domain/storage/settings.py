"""The user's preferences, in one JSON file."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from wyrdbook.domain.locations import settings_folder

MOST_RECENT = 8
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


class Settings(Struct):
    language: str = ""
    """Empty to follow the system."""
    theme: Literal["system", "light", "dark"] = "system"
    text_size: Annotated[int, Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    typed_dice: bool = False
    recent: list[str] = field(default_factory=list)
    reopen: str = ""
    geometry: dict[str, bytes] = field(default_factory=dict)
    panel_widths: dict[str, float] = field(default_factory=dict)
    """In ems, so that they follow the text size."""
    folded: set[str] = field(default_factory=set)
    paper: Literal["", "a4", "letter"] = ""
    """Empty for that of the region."""
    large_print: bool = False

    def remember(self, campaign: Path) -> None:
        self.reopen = str(campaign)
        self.recent = [self.reopen, *(path for path in self.recent if path != self.reopen)][:MOST_RECENT]

    def save(self) -> None:
        """Preferences that can't be saved are not worth stopping a game for."""
        with suppress(OSError, UnicodeError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            fresh = _path().with_suffix(".new")
            fresh.write_bytes(msgspec.json.format(msgspec.json.encode(self)))
            fresh.replace(_path())


def _path() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> tuple[Settings, Path | None]:
    """The settings, and where damaged ones were set aside if that was needed."""
    try:
        return msgspec.json.decode(_path().read_bytes().removeprefix(b"\xef\xbb\xbf"), type=Settings), None
    except OSError:
        return Settings(), None
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        with suppress(OSError):
            return Settings(), _path().rename(_path().with_name(f"settings-damaged-{time.time_ns()}.json"))
        return Settings(), None
