import pytest

from wyrdbook.domain.exchange.markup import plain, plain_paragraphs


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("You cast @UUID[Compendium.x.Item.yqUDoxk4x0NWG5Bz]{Slow}.", "You cast Slow."),
        ("@Compendium[world.spells.Sleep] or @UUID[Item.yqUDoxk4x0NWG5Bz]", "Sleep or […]"),
        ("Take [[1d6]], then [[/r 2d4 # heal]] and [[/r 1d8]]{a d8}", "Take 1d6, then 2d4 and a d8"),
        ("@Damage[2d6[fire]] and &amp;Reference[prone]", "2d6[fire] and prone"),
        ("[[/r 2d4#Crows]] crows, [[/save ability=wis dc=12 format=long]]", "2d4 crows, wis DC 12"),
        ("&Reference[Prone apply=false] in @UUID[JournalEntry.yqUDoxk4x0NWG5Bz#mud]", "Prone in […]"),
        ("<s>Rat</s> <del><b>Cat</b></del>Mouse", "Mouse"),
        ("<section class='x secret'><section>a</section>b</section>Open", "Open"),
        ("<p>One</p><p>t<b>w</b>o&nbsp;&amp; three</p>", "One two & three"),
        ('<img src="a.png" alt="a > b"><script>run()</script>Safe<style>p{}</style>', "Safe"),
        ("\x1b[31mRed\x1b[0m\0 e\u0301", "Red é"),
    ],
)
def test_markup_is_reduced_to_its_words(marked, words):
    assert plain(marked) == words


@pytest.mark.parametrize(
    "text", ["Roll <target> again", "2*3*4 and 1 < 2 > 0", "*stars* and _lines_", "D&D [sic] R&copy"]
)
def test_what_only_looks_like_markup_stays(text):
    assert plain(text) == text


def test_notes_keep_their_paragraphs():
    assert plain_paragraphs("<p>One</p><p>Two<br>Three</p>") == "One\nTwo\nThree"
