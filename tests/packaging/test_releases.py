"""What a release needs in order to build, and to run on the oldest systems that the docs name."""

import re
import tomllib

import yaml
from environment import ROOT
from packaging.requirements import Requirement


def test_the_version_of_pyside_that_aborts_on_python_3_11_cannot_be_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = map(Requirement, [*project["build-system"]["requires"], *project["project"]["dependencies"]])
    allowed = [one.specifier for one in wanted if one.name == "PySide6-Essentials"]
    assert [("6.12.0" in one, "6.12.1" in one) for one in allowed] == [(False, True)] * 2


def test_the_installers_paths_are_split_only_at_backslashes():
    script = (ROOT / "packaging" / "windows" / "wyrdbook.nsi").read_text(encoding="utf-8")
    paths = re.findall(r'"\$[^"]*"', script)
    assert '"${Bundle}\\*"' in paths
    assert not [path for path in paths if "/" in path]


def test_linux_releases_are_built_on_the_oldest_debian_that_is_promised():
    workflow = yaml.safe_load((ROOT / ".github" / "workflows" / "release.yml").read_text(encoding="utf-8"))
    oldest = re.search(r"Debian (\d+) or a newer", (ROOT / "docs" / "installing.md").read_text(encoding="utf-8"))[1]
    assert workflow["jobs"]["linux"]["container"] == f"debian:{oldest}"
