"""Compiles the translations and, for an editable install, gathers the top-level folders into one package."""

import runpy
import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FOLDERS = ("domain", "gui", "resources", "translations")


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        runpy.run_path(str(root / "packaging" / "catalogs.py"))["compile_all"]()
        if version == "editable":
            link_package(root)


def link_package(root: Path) -> None:
    package = root / ".editable" / "wyrdbook"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(root / "packaging" / "package", package)
    for folder in FOLDERS:
        (package / folder).symlink_to(Path("..", "..", folder), target_is_directory=True)
