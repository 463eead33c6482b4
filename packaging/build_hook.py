"""Compiles the translations before a wheel is built or the checkout is installed."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        system = runpy.run_path(str(root / "gui" / "system" / "packages.py"))
        if lacking := system["missing"](system["CORE"] | system["TOOLS"]):
            raise SystemExit(system["advice_in_english"](lacking))
        runpy.run_path(str(root / "packaging" / "catalogs.py"))["compile_all"]()
