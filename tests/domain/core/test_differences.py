import copy
import json
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.gui.campaigns import ASH, do
from wyrdbook.domain.core.differences import Difference, both_edits, differences, patched
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile

pytestmark = pytest.mark.usefixtures("unhurried_differences")

TEXTS = st.text("ab 🎲\n", max_size=60)
PLAIN = st.recursive(
    TEXTS | st.integers(2, 5) | st.none(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=12,
)


@given(PLAIN, PLAIN)
def test_differences_lead_from_any_value_to_any_other_through_a_file(before, after):
    stored = msgspec.json.decode(msgspec.json.encode(list(differences(before, after))), type=list[Difference])
    assert patched(copy.deepcopy(before), stored) == after


def test_two_writers_edits_are_both_kept():
    assert both_edits("The bell", "Oh! The bell", "The bell rings") == "Oh! The bell rings"
    assert both_edits("The bell", "The well", "The tell") == "The well\n\nThe tell"


def prose(letters):
    chance = Random(1)
    return "".join(chance.choice("abcdefghijklmnopqrstuvwxyz     ") for _ in range(letters - 1)) + "."


def play(file, *script):
    for fields in script:
        assert run_line(file, json.dumps(fields).encode(), Random(0))[0]["ok"]


WRITERS = {
    "notes": lambda text: do("write_notes", "Ash", text=text),
    "a pinned note": lambda text: do("note_step", step=1, text=text),
    "a journal note": lambda text: do("edit_note", step=2, text=text),
    "a field": lambda text: do("edit_hero", "Ash", look=text),
    "a Move": lambda text: do("save_move", "Ash", index=1, move={"name": "Whistle", "trigger": text}),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_40_one_letter_edits_of_a_110_kb_text_store_under_15_kb_each(tmp_path, write):
    file, text, chance = CampaignFile.create(tmp_path / "a.wyrd"), "x" + prose(110_000), Random(2)
    play(file, ASH, do("note", text="Rain"), do("save_move", "Ash", move={"name": "Whistle"}), write(text))
    size, first = file.path.stat().st_size, file.campaign
    for _ in range(40):
        at = chance.randrange(1, len(text))
        play(file, write(text := text[:at] + "!" + text[at:]))
    assert (file.path.stat().st_size - size) / 40 < 15_000
    assert text.encode() in msgspec.json.encode(CampaignFile.open(file.path).campaign)
    for _ in range(40):
        file.undo()
    assert file.campaign == first


def test_edits_at_both_ends_of_a_repetitive_text_are_small():
    before = "word " * 20_000
    assert len(msgspec.json.encode(list(differences(before, f"A {before}Z")))) < 200


def test_renaming_a_long_table_or_changing_a_few_rows_stores_only_that(tmp_path):
    rows = [{"from": n, "to": n, "text": f"Row {n}"} for n in range(1, 10_001)]
    file = CampaignFile.create(tmp_path / "a.wyrd")
    play(file, do("save_table", table={"name": "Loot", "rows": rows}))
    rows[5]["text"] = "A ring"
    del rows[9000]
    play(file, do("save_table", index=1, table={"name": "Hoard", "rows": rows}))
    assert len(msgspec.json.encode(file.head.events)) < 400
    (table,) = CampaignFile.open(file.path).campaign.d100.tables
    assert (table.name, msgspec.to_builtins(table.rows)) == ("Hoard", tuple(rows))
