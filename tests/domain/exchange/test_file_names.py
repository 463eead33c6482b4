import pytest

from wyrdbook.domain.exchange.file_names import file_stem


@pytest.mark.parametrize(
    ("title", "stem"),
    [("Вера · Сессия 7", "Вера Сессия 7"), ("../a\\b:c?", "a b c"), ("NUL", "Wyrdbook NUL"), ("..", "Wyrdbook")],
)
def test_a_title_becomes_a_harmless_file_name(title, stem):
    assert file_stem(title) == stem
