import os
import re
import subprocess
import sys
import tomllib

import environment
import pytest
from environment import ROOT, Environment
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


class Checkout(Environment):
    """Notes the commands that would be run, and leaves the files that they would."""

    def __init__(self, root):
        super().__init__(root)
        self.commands = []
        self.failing = None

    def run(self, *command, quiet=False):
        verb = next((word for word in ("venv", "--requirement", "--editable", "-c") if word in command), None)
        if not verb or quiet:
            return self.python.exists()
        self.commands.append(verb)
        if verb == "venv":
            self.write(self.python)
        if verb in ("--editable", "-c"):
            self.write("translations/wyrdbook_ru.qm")
        return verb != self.failing

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def work(self):
        self.commands.clear()
        assert self.prepare() == self.python
        return self.commands


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path)
    for name in ("requirements.txt", "pyproject.toml", "translations/rules_ru.ts"):
        checkout.write(name)
    monkeypatch.setattr(environment, "succeeds", checkout.run)
    return checkout


def test_the_environment_is_prepared_once_and_says_so_on_standard_error(checkout, capsys):
    assert checkout.work() == ["venv", "--requirement", "--editable"]
    assert checkout.work() == []
    said = capsys.readouterr()
    assert (said.out, said.err.count("Preparing")) == ("", 1)


@pytest.mark.parametrize("name", ["requirements.txt", "pyproject.toml"])
def test_a_changed_list_is_installed_again(checkout, name):
    checkout.work()
    checkout.write(name, "changed")
    assert checkout.work() == ["--requirement", "--editable"]


def test_an_environment_whose_python_is_gone_is_made_anew(checkout):
    checkout.work()
    checkout.python.unlink()
    assert checkout.work()[0] == "venv"


def test_only_newer_translations_are_compiled(checkout):
    checkout.work()
    os.utime(checkout.root / "translations" / "wyrdbook_ru.qm", (0, 0))
    assert checkout.work() == ["-c"]
    assert checkout.work() == []


@pytest.mark.parametrize(
    ("failing", "advice"), [("venv", "python3-venv"), ("--requirement", "requirements.txt"), ("--editable", "pip")]
)
def test_a_failed_install_says_why_and_is_tried_again(checkout, failing, advice):
    checkout.failing = failing
    with pytest.raises(SystemExit, match=advice):
        checkout.work()
    checkout.failing = None
    assert checkout.work()[-2:] == ["--requirement", "--editable"]


@pytest.mark.parametrize("script", ["launch", "build"])
def test_the_scripts_start_on_the_standard_library_alone(script):
    command = [sys.executable, "-S", "-E", "-B", "-c", f"import {script}"]
    assert subprocess.run(command, cwd=ROOT / "packaging").returncode == 0


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    lines = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if not line.startswith("#")]
    pins = dict(re.fullmatch(r"([\w-]+)==([\w.]+)(?: ; .+)?", line).groups() for line in lines)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"] + project["dependency-groups"]["dev"]
    for requirement in map(Requirement, wanted + project["build-system"]["requires"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier
