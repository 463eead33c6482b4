import pytest

from wyrdbook.domain.notebook.search import Searcher


@pytest.mark.parametrize("text", ["[[The traitor|a friend]] bell", "A bell " + "o" * 105 + " [[The traitor|a friend]]"])
def test_an_excerpt_gives_a_links_label_wherever_it_is_cut(text):
    excerpt = Searcher().excerpt("bell", [text])
    assert "friend" in excerpt and "The" not in excerpt and "traitor" not in excerpt
