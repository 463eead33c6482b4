import pytest

from wyrdbook.domain.notebook.markdown import PORTION, portions, with_box_turned


def tokens(text):
    return [each for portion in portions(text) for token in portion.tokens for each in (token, *(token.children or ()))]


def boxes(text):
    return [token.meta["box"] for token in tokens(text) if "box" in token.meta]


def test_a_tick_changes_one_letter_of_the_text():
    text = "- [ ] a\r\n  1. [X] b\r\n> * [ ] c\n\n```\n- [ ] code\n```\n- not [ ] this\n- [ ]nor this\n"
    assert [with_box_turned(text, place) for place in boxes(text)] == [
        text.replace("[ ] a", "[x] a"),
        text.replace("[X] b", "[ ] b"),
        text.replace("[ ] c\n", "[x] c\n"),
    ]


def test_every_box_of_a_long_page_is_found_in_its_place():
    line = "- [ ] rope\n"
    count = 3 * PORTION // len(line)
    assert boxes(line * count) == [3 + len(line) * number for number in range(count)]


def test_links_are_read_outside_code():
    found = [
        (one.info, one.content) for one in tokens("[[Odo]] **[[A b|c]]** `[[no]]` [[ ]]") if one.type == "page_link"
    ]
    assert found == [("Odo", "Odo"), ("A b", "c")]


@pytest.mark.parametrize(
    "text", ["<b>x</b>", "![a](b.png)", "[a](file:///b)", "<file:///b>", "[a]: b.png", "<img src=b>"]
)
def test_html_images_and_addresses_stay_as_typed(text):
    assert [(one.type, one.content) for one in tokens(text)[2:-1]] == [("text", text)]


@pytest.mark.parametrize("unit", ["x", "[", "[[a", "*a ", "> ", "`"])
def test_a_megabyte_is_parsed_a_portion_at_a_time(unit):
    assert PORTION // 2 <= next(portions(unit * (2**20 // len(unit)))).end <= PORTION
