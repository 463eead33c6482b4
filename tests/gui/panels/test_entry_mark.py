from tests.gui.campaigns import ASH, RAT, played
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.gui.journal.wording import grey_lines


def test_the_gms_mark_on_a_foes_entrance_is_said_of_the_entry():
    campaign, steps = played(ASH, RAT)
    (line,) = grey_lines(entry_of(steps[-1], campaign, secrets=True))
    assert line[-1].text.split() == ["GM's", "entry"]
