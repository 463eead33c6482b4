from random import Random

import pytest

from wyrdbook.domain.exchange.merging.texts import differing_words, merged_text

pytestmark = pytest.mark.usefixtures("unhurried_differences")


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged"),
    [
        ("a\nb\nc\nd\ne", "A\nb\nc\nd\nE", "a\nb\nC\nd\ne", "A\nb\nC\nd\nE"),
        ("Rope", "Rope\nOil", "Rope\nChalk", "Rope\nOil\nChalk"),
        ("Rope", "Rope\nOil", "Rope\nOil\nChalk", "Rope\nOil\nChalk"),
        ("Rope", "Rope\nOil", "Rope, 50 feet", "Rope, 50 feet\nOil"),
        ("Owes Bo 3 coins today", "Owes Jo 3 coins today", "Owes Bo 3 coins tomorrow", "Owes Jo 3 coins tomorrow"),
        ("Owes 3", "Owes 4", "Owes 5", "Owes 4\nOwes 5"),
        ("a\nb\nc", "a\nc", "a\nb too\nc", "a\nb too\nc"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"),
        ("", "Is the traitor", "Buy rope", "Is the traitor\n\nBuy rope"),
        ("", "Buy rope\nSecret", "Buy rope\nBuy oil", "Buy rope\nSecret\nBuy oil"),
    ],
)
def test_both_edits_are_kept_and_nothing_is_doubled(base, ours, theirs, merged):
    assert merged_text(base, ours, theirs) == merged


def test_no_word_that_either_side_added_is_lost():
    random = Random(0)

    def edited(words, mark):
        words = list(words)
        for number in range(random.randint(1, 4)):
            at = random.randint(0, len(words))
            words[at : at + random.randint(0, 2)] = [f"{mark}{number}" + random.choice(" \n")] * random.randint(0, 1)
        return "".join(words)

    for _ in range(2000):
        base = [f"w{number}" + random.choice("  \n") for number in range(random.randint(0, 8))]
        ours, theirs = edited(base, "here"), edited(base, "there")
        added = {word for word in (*ours.split(), *theirs.split()) if word[0] != "w"}
        untouched = set(ours.split()) & set(theirs.split())
        assert added | untouched <= set(merged_text("".join(base), ours, theirs).split()), (base, ours, theirs)


def test_a_long_text_is_quoted_where_it_differs():
    quoted = differing_words("old " * 100 + "dragon " + "old " * 100, "old " * 200)
    assert "dragon" in quoted and len(quoted) < 60
