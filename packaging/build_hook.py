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
        system = runpy.run_path(str(root / "gui" / "system" / "packages.py"))
        if lacking := system["missing"](system["CORE"] | system["TOOLS"]):
            raise SystemExit(system["advice_in_english"](lacking))
        runpy.run_path(str(root / "packaging" / "catalogs.py"))["compile_all"]()
        if version == "editable":
            link_package(root)


def link_package(root: Path) -> None:
    package = root / ".editable" / "wyrdbook"
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir(parents=True)
    own_files = [path for path in (root / "packaging" / "package").iterdir() if path.is_file()]
    try:
        for path in own_files:
            (package / path.name).symlink_to(Path("..", "..", path.relative_to(root)))
        for folder in FOLDERS:
            (package / folder).symlink_to(Path("..", "..", folder), target_is_directory=True)
    except OSError:
        # Windows allows links only in Developer Mode. Python can do without them, though mypy can't.
        for path in own_files:
            shutil.copy(path, package)
        with (package / "__init__.py").open("a", encoding="utf-8") as source:
            source.write(f"__path__.append({str(root)!r})\n")
