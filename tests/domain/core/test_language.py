import sys

import pytest

from wyrdbook.domain.core.language import system_language


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep the language elsewhere")
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ru_UA"}, "ru"),
        ({"LANG": "be_BY.UTF-8", "LANGUAGE": "be:ru:en"}, "ru"),
        ({"LANG": "rue_UA"}, "en"),
        ({}, "en"),
    ],
)
def test_the_default_language_is_the_first_of_the_systems_that_we_have(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language
