"""Where the app's own files and the user's files are. WYRDBOOK_HOME keeps all of the latter in one folder."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
RESOURCES = PACKAGE / "resources"
TRANSLATIONS = PACKAGE / "translations"
DOCS = PACKAGE / "docs"
SUFFIX = ".wyrd"


def _user_folder(kind: str) -> Path:
    if home := os.environ.get("WYRDBOOK_HOME"):
        return Path(home, kind)
    import platformdirs

    folders = platformdirs.PlatformDirs("wyrdbook", appauthor=False)
    if kind == "settings":
        return folders.user_config_path
    return folders.user_log_path if kind == "logs" else folders.user_data_path / kind


def campaigns_folder() -> Path:
    return _user_folder("campaigns")


def backups_folder() -> Path:
    return _user_folder("backups")


def drafts_folder() -> Path:
    return _user_folder("drafts")


def unnamed_folder() -> Path:
    return _user_folder("unnamed")


def is_unnamed(path: Path) -> bool:
    """Whether this is the file of a character who is still being made, and has no name to give it yet."""
    return path.parent == unnamed_folder().absolute()


def settings_folder() -> Path:
    return _user_folder("settings")


def logs_folder() -> Path:
    return _user_folder("logs")
