"""The user's preferences, in one JSON file."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.locations import settings_folder
from wyrdbook.domain.storage.part_files import part_file_beside

MOST_RECENT = 8
_MOST_NAMES = 8
TEXT_SIZES = (80, 90, 100, 110, 125, 150, 175, 200)


class Glimpse(Struct, frozen=True, array_like=True):
    """What the welcome page says of a recent campaign. It is kept here so that the page opens no files."""

    title: str = ""
    names: tuple[str, ...] = ()
    """The characters whom the players may see."""
    games: tuple[str, ...] = ()
    session: int = 0
    solo: bool = False


class Settings(Struct, dict=True):
    language: str = ""
    """The language's code, or empty to follow the system."""
    theme: Literal["system", "light", "dark"] = "system"
    text_size: Annotated[int, Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    totals_first: bool = False
    """Whether a roll was last given as a total, so that the focus starts in that box."""
    recent: list[str] = field(default_factory=list)
    glimpses: dict[str, Glimpse] = field(default_factory=dict)
    """By the paths in `recent`."""
    samples_with_tips: list[str] = field(default_factory=list)
    """The paths of the samples whose things to try have not been dismissed."""
    typed_campaign_name: str = ""
    """What was typed in New campaign when that was closed without making one."""
    reopen: str = ""
    geometry: dict[str, bytes] = field(default_factory=dict)
    panel_widths: dict[str, float] = field(default_factory=dict)
    """The panels' widths in ems, so that they follow the text size."""
    folded: set[str] = field(default_factory=set)
    paper: Literal["", "a4", "letter"] = ""
    """The paper size, or empty for the one that is usual in the region."""
    large_print: bool = False
    hide_secrets: bool = False
    """The main window shows only what the players may see."""
    dock_big_moves: bool = False
    """The Extra Moves and Burning stand beside the sheet, and not in a dialog."""
    dock_other_moves: bool = True
    still_dice: bool = False
    d10_for_d5: bool = False

    def __post_init__(self) -> None:
        self._saved = self._plain()

    def _plain(self) -> dict[str, Any]:
        return {**msgspec.to_builtins(self), "folded": sorted(self.folded)}

    def remember(self, campaign: Path) -> None:
        self.reopen = str(campaign)
        self.recent = [self.reopen, *(path for path in self.recent if path != self.reopen)][:MOST_RECENT]

    def note_glimpse(self, path: Path, campaign: Campaign) -> None:
        seen = [character for character in campaign.party if not character.hidden]
        names, games = tuple(one.name for one in seen), tuple(dict.fromkeys(one.game for one in seen))
        self.glimpses[str(path)] = Glimpse(campaign.title, names[:_MOST_NAMES], games, campaign.session, campaign.solo)

    def save(self) -> None:
        """Write what has changed here over what the file holds now, which another window may have changed too.

        Preferences that can't be saved are not worth stopping a game for.
        """
        ours = self._plain()
        try:
            theirs = _read()._plain()
        except (OSError, ValueError, RecursionError):
            theirs = ours
        merged = _changed_over(theirs, ours, self._saved)
        opened = (
            [self.reopen]
            if self.reopen in self.recent
            and (self.reopen, self.recent) != (self._saved["reopen"], self._saved["recent"])
            else []
        )
        fresh = [path for path in self.recent if path not in self._saved["recent"]]
        merged["recent"] = list(dict.fromkeys([*opened, *fresh, *theirs["recent"], *self.recent]))[:MOST_RECENT]
        merged["glimpses"] = {path: one for path, one in merged["glimpses"].items() if path in merged["recent"]}
        with suppress(OSError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            with part_file_beside(_path()) as part:
                # Escapes keep the paths that are not valid UTF-8.
                part.write_text(json.dumps(merged, indent=2), encoding="ascii")
                part.replace(_path())
            self.recent = merged["recent"]
            self._saved = self._plain()


def _changed_over(theirs: Any, ours: Any, before: Any) -> Any:
    if isinstance(ours, dict):
        return theirs | {key: _changed_over(theirs.get(key, part), part, before.get(key)) for key, part in ours.items()}
    return theirs if ours == before else ours


def _read() -> Settings:
    return msgspec.convert(json.loads(_path().read_bytes()), Settings)


def _path() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> tuple[Settings, Path | None]:
    """The settings, and where damaged ones were set aside if that was needed."""
    try:
        return _read(), None
    except OSError:
        return Settings(), None
    except (ValueError, RecursionError):
        with suppress(OSError):
            return Settings(), _path().rename(_path().with_name(f"settings-damaged-{time.time_ns()}.json"))
        return Settings(), None
