import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import sys

import pytest
from hypothesis import HealthCheck, settings

from wyrdbook.domain.core.language import set_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """Use every core, unless only files or single tests are named: those start sooner without workers."""
    cores = yield
    return 0 if all(argument.partition("::")[0].endswith(".py") for argument in config.args) else cores


def pytest_collection_modifyitems(items):
    """Start with the groups, which are the long tests, so that no core is left waiting for one at the end."""
    items.sort(key=lambda item: item.get_closest_marker("xdist_group") is None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own settings, campaigns and backups, and starts in English."""
    monkeypatch.setenv("WYRDBOOK_HOME", str(tmp_path / "home"))
    set_language("en")
    yield tmp_path / "home"
    if api := sys.modules.get("wyrdbook.api"):
        # Otherwise they would be backed up as pytest ends, into the real home.
        api._played.clear()


@pytest.fixture
def ascii_locale(home):
    """The environment of a system that knows no other letters."""
    if not sys.prefix.isascii():
        pytest.skip("under such a locale Python can't find a checkout whose path has other letters")
    return {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def unhurried_differences(monkeypatch):
    """Otherwise a slow machine would settle for a larger difference between two texts."""
    monkeypatch.setattr("wyrdbook.domain.core.differences.SEARCH_SECONDS", 3600)


@pytest.fixture(params=["en", "ru"])
def language(request, home):
    set_language(request.param)
    return request.param
