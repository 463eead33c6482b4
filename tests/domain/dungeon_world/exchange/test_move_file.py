import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.dungeon_world.exchange import move_file
from wyrdbook.domain.dungeon_world.exchange.move_file import dump_moves, load_moves, read_moves_and_rules, write_moves
from wyrdbook.domain.dungeon_world.move_text import Bonus, Effect, EffectKind, MoveKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.terms import Stat, Tier
from wyrdbook.domain.exchange.import_result import Unreadable
from wyrdbook.domain.storage.campaign_file import CampaignFile

FROZEN = Path(__file__).with_name("moves_v1.json")
TEXT = FROZEN.read_text(encoding="utf-8")


def test_a_version_1_file_stays_readable():
    bell, toast = read_moves_and_rules(FROZEN)[0]
    assert (bell.kind, bell.dice, bell.stats) == (MoveKind.PATH, "d8+d6", (Stat.WIS, Stat.CHA))
    assert (bell.questions, bell.xp_on_miss, bell.once_per_session) == ((Bonus(text="Is it night?"),), False, True)
    assert bell.tiers[Tier.FULL].picks == 2
    assert bell.tiers[Tier.FULL].options[1].effects == (Effect(kind=EffectKind.HEAL, amount="1d8"),)
    assert (toast.name, toast.dice, toast.always.effects[1].amount) == ("Тост за ушедших", "", "-1")


@pytest.mark.parametrize("charset", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_on_windows_reads_the_same(charset):
    assert load_moves(TEXT.replace("\n", "\r\n").encode(charset)) == read_moves_and_rules(FROZEN)[0]


@pytest.mark.parametrize(("clean", "typed"), [('"7-9"', '"7–9"'), ('"wis"', '"WIS"'), ('"-1"', "-1"), (": 2", ': "2"')])
def test_a_file_edited_by_hand_reads_the_same(clean, typed):
    assert load_moves(TEXT.replace(clean, typed).encode()) == read_moves_and_rules(FROZEN)[0]


@pytest.mark.parametrize(
    ("clean", "broken", "said"),
    [
        ('"version": 1', '"version": 99', "newer Wyrdbook"),
        ("wyrdbook-moves", "other", "not a file of Moves"),
        ('"stats"', '"stat"', "moves[0].stat: There is no such field"),
        ('"cha"', '"con"', "moves[0].stats[1]: “con” is not one of: str, dex"),
        ('"7-9"', '"7-8"', "“7-8” is not one of: 10+"),
        ('"d8+d6"', '"d8+"', "moves[0]: Expected dice"),
        ('"Тост за ушедших"', '" "', "moves[1]: A name can't be empty"),
        ('["wis", "cha"]', '"wis"', "must be a list"),
        ("false", '"never"', "true or false"),
        ('"picks": 2', '"picks": 2,', "comma too many"),
        ('["wis", "cha"]', json.dumps(["wis"] * 51), "at most 50 entries"),
    ],
)
def test_a_fault_is_named_with_its_place(clean, broken, said, tmp_path):
    (tmp_path / "ours.json").write_text(TEXT.replace(clean, broken), encoding="utf-8")
    with pytest.raises(FileProblem) as problem:
        read_moves_and_rules(tmp_path / "ours.json")
    assert "“ours.json”" in words(problem.value.reason)
    assert said in words(problem.value.reason)


@pytest.mark.parametrize(
    "content",
    [b"", b" " * (move_file.MAX_BYTES + 1), b"[" * 100_000, dump_moves([]), dump_moves([MoveText(name="A")] * 501)],
    ids=["empty", "large", "deep", "no Moves", "many Moves"],
)
def test_the_limits_hold(content):
    with pytest.raises(Unreadable):
        load_moves(content)


def test_a_file_copied_from_a_chat_reads_the_same():
    assert load_moves(f"```json\n{TEXT}```\n".encode()) == read_moves_and_rules(FROZEN)[0]


def test_an_export_past_the_limits_leaves_the_old_file(tmp_path):
    write_moves(tmp_path / "moves.json", read_moves_and_rules(FROZEN)[0])
    with pytest.raises(FileProblem):
        write_moves(tmp_path / "moves.json", [MoveText(name="A")] * 501)
    assert read_moves_and_rules(tmp_path / "moves.json")[0] == read_moves_and_rules(FROZEN)[0]


def test_a_missing_file_or_folder_is_a_problem_with_a_name(tmp_path):
    with pytest.raises(FileProblem):
        read_moves_and_rules(tmp_path / "gone.json")
    with pytest.raises(FileProblem):
        write_moves(tmp_path / "gone" / "moves.json", read_moves_and_rules(FROZEN)[0])


def test_an_export_never_overwrites_a_campaign(tmp_path):
    path = CampaignFile.create(tmp_path / "game.wyrd").path
    before = path.read_bytes()
    with pytest.raises(FileProblem) as problem:
        write_moves(path, read_moves_and_rules(FROZEN)[0])
    assert words(problem.value.reason) == "The Moves were not written to “game.wyrd”: that would overwrite a campaign."
    assert path.read_bytes() == before


EFFECTS = st.lists(
    st.builds(Effect, kind=st.sampled_from(EffectKind), amount=st.sampled_from(["1", "d6+STR"])), max_size=2
).map(tuple)
OPTIONS = st.lists(st.builds(MoveOption, text=st.text().map("a{}".format), effects=EFFECTS), max_size=2).map(tuple)
OUTCOMES = st.builds(Outcome, text=st.text(), effects=EFFECTS, options=OPTIONS, picks=st.integers(1, 3))
MOVES = st.builds(
    MoveText,
    name=st.sampled_from(["Rage!", "Зов «болота»"]),
    kind=st.sampled_from(move_file.OWN_KINDS),
    trigger=st.text(),
    dice=st.sampled_from(["", "2d6", "d8+d6"]),
    stats=st.lists(st.sampled_from(Stat), unique=True).map(tuple),
    tiers=st.dictionaries(st.sampled_from(Tier), OUTCOMES),
    always=OUTCOMES,
    xp_on_miss=st.booleans(),
    once_per_session=st.booleans(),
)


@given(MOVES)
def test_a_move_comes_back_equal(move):
    assert load_moves(dump_moves([move])) == (move,)


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["text", "kind", "10+", "effects"]), inner, max_size=2)
    ),
    max_leaves=5,
)


@given(st.sampled_from(MoveText.__struct_fields__), ANYTHING)
def test_any_value_in_any_field_is_read_or_refused_with_its_place(field, value):
    document = json.loads(TEXT)
    document["moves"][0][field] = value
    try:
        assert len(load_moves(json.dumps(document).encode())) == 2
    except Unreadable as error:
        assert words(error.cause).startswith("moves[0]")


def test_the_example_in_the_manual_is_a_sound_file():
    manual = (Path(__file__).parents[4] / "docs/own-rules.md").read_text(encoding="utf-8")
    (move,) = load_moves(manual.partition("```json")[2].partition("```")[0].encode())
    assert [option.text for option in move.tiers[Tier.PARTIAL].options] == ["Rest", "Push on"]
