import errno
import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.domain.storage.scribe import (
    ASH,
    PAIR,
    VERA,
    assert_true_to_disk,
    contents,
    ids,
    long_campaign,
    said,
    scene,
    sql,
    step,
    typed,
)
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.progress import Cancelled
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.storage import campaign_file, database, history, problems, snapshots
from wyrdbook.domain.storage.campaign_file import CampaignFile


def cancel(done, total):
    raise Cancelled


def test_between_steps_a_campaign_is_one_file(file):
    saved = file.commit(scene(2))
    assert (saved.id, file.head, file.last_played, file.campaign.scene) == (1, saved, saved.time, 2)
    assert list(file.path.parent.iterdir()) == [file.path]
    assert file.base == PAIR
    assert_true_to_disk(file)


@pytest.mark.parametrize("name", ["a#b%41&mode=ro.wyrd", "it's 🎲.wyrd", ":memory:", "я" * 110, "what?.wyrd"])
def test_a_file_name_is_only_a_name(tmp_path, monkeypatch, name):
    if os.name == "nt" and set(name) & set(":?"):
        pytest.skip("Windows has no such names")
    monkeypatch.chdir(tmp_path)
    CampaignFile.open_or_create(name).commit(scene(5))
    assert list(contents(tmp_path)) == [name]
    assert CampaignFile.open_or_create(name).campaign.scene == 5


@pytest.mark.parametrize("hard_links", [True, False])
def test_creating_never_overwrites_even_a_file_that_appears_meanwhile(path, monkeypatch, hard_links):
    def unsupported(*_):
        raise OSError(errno.EPERM, "no links")

    if not hard_links:
        monkeypatch.setattr(os, "link", unsupported)
    with pytest.raises(problems.AlreadyExists):
        CampaignFile.create_from(path, PAIR, [scene(2)], {}, lambda *_: path.write_bytes(b"mine"))
    assert contents(path.parent) == {path.name: b"mine"}
    assert CampaignFile.create(path.with_name("free.wyrd"), PAIR).campaign == PAIR


def test_a_missing_file_or_folder_is_named_and_not_made(path):
    with pytest.raises(problems.Missing):
        CampaignFile.open(path)
    with pytest.raises(problems.NoFolder):
        CampaignFile.open_or_create(path / "deeper.wyrd")
    assert not list(path.parent.iterdir())


def test_cancelled_work_leaves_no_file(file):
    with pytest.raises(Cancelled):
        CampaignFile.create_from(file.path.with_name("new.wyrd"), PAIR, [scene(2)], {}, cancel)
    with pytest.raises(Cancelled):
        file.save_copy(file.path.with_name("copy.wyrd"), cancel)
    assert list(file.path.parent.iterdir()) == [file.path]


def test_imported_steps_keep_their_ids_times_and_asides(path):
    steps = [scene(2, id=3, time=10.0), said("lost", id=7, time=20.0, aside=True), scene(3, id=8, time=30.0, session=2)]
    file = CampaignFile.create_from(path, PAIR, steps, {"key": b"png"})
    assert (list(file.steps()), list(file.steps(2)), file.picture("key")) == (steps, steps[2:], b"png")
    assert [file.undo(), file.undo(), file.campaign] == [steps[2], steps[0], PAIR]
    assert file.commit(scene(4)).id == 9


def test_imported_steps_must_be_in_order(path):
    with pytest.raises(Refusal):
        CampaignFile.create_from(path, PAIR, [scene(2, id=3), scene(3, id=3)], {})
    assert not list(path.parent.iterdir())


def test_nothing_to_undo_or_redo_is_not_allowed(file):
    for move in (file.undo, file.redo):
        with pytest.raises(Refusal) as refusal:
            move()
        assert refusal.value.code is Code.NOT_ALLOWED


def test_an_aside_shows_but_is_no_undo_and_drops_no_redo(file):
    first, second = file.commit(scene(2)), file.commit(scene(3))
    file.undo()
    aside = file.commit(scene(9, aside=True))
    assert (file.head, file.redo_step, file.campaign.scene, file.journal()) == (first, second, 2, [aside, first])
    assert_true_to_disk(file)


def test_a_step_that_could_not_be_read_back_is_never_written(file):
    before = contents(file.path.parent)
    with pytest.raises(Refusal):
        file.commit(said("\ud800"))
    assert contents(file.path.parent) == before


def test_typing_is_one_undo_and_one_entry_though_every_step_is_kept(file):
    file.commit(scene(2))
    for text in ("a", "ab", "abc"):
        file.commit(typed(text), merge=True)
    assert (ids(file.journal(who=VERA)), ids(file.journal()), ids(file.steps())) == ([2], [2, 1], [1, 2, 3, 4])
    file.undo()
    assert (file.campaign.characters[VERA].notes, file.campaign.scene) == ("", 2)
    file.redo()
    assert CampaignFile.open(file.path).campaign.characters[VERA].notes == "abc"


@pytest.mark.parametrize("other", [typed("b", who=ASH), typed("Ника", path="name")])
def test_typing_elsewhere_never_swallows_the_earlier_text(file, other):
    file.commit(typed("a"), merge=True)
    file.commit(other, merge=True)
    assert len(file.journal()) == 2
    assert CampaignFile.open(file.path).campaign.characters[VERA].notes == "a"


@pytest.mark.parametrize("between", ["pause", "restart", "another writer"])
def test_typing_starts_a_new_undo_after(file, monkeypatch, between):
    file.commit(typed("a"), merge=True)
    if between == "pause":
        monkeypatch.setattr(campaign_file, "time", lambda: file.head.time + campaign_file.TYPING_PAUSE_SECONDS + 1)
    elif between == "restart":
        file = CampaignFile.open(file.path)
    else:
        CampaignFile.open(file.path).commit(typed("theirs"), merge=True)
        file.reload()
    kept = file.campaign
    file.commit(typed("x"), merge=True)
    file.undo()
    assert file.campaign == kept


def test_typing_after_an_undo_is_a_step_of_its_own(file):
    file.commit(typed("a"))
    file.commit(scene(2))
    file.undo()
    file.commit(typed("ab"), merge=True)
    assert ids(file.journal()) == [3, 1]


def test_the_journal_pages_and_filters_by_character(file):
    for who in (VERA, ASH, VERA, 0, VERA):
        file.commit(said("x", who))
    file.commit(step(Changed(who=ASH, path="fate", after=1), who=VERA))
    assert ids(file.journal(before=5, limit=2)) == [4, 3]
    assert ids(file.journal(who=ASH)) == [6, 2]
    file.undo()
    assert ids(file.journal(who=VERA, limit=2)) == [5, 3]
    assert (file.step(2).who, file.step(99)) == (ASH, None)


def test_steps_can_be_read_on_a_thread_while_play_goes_on(path):
    file = long_campaign(path, 1200)
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(lambda: ids(file.steps()))
        for number in range(10):
            file.commit(scene(number))
        assert reading.result()[:1200] == list(range(1, 1201))


@pytest.mark.parametrize("seed", range(2))
def test_random_play_matches_a_plain_list_across_restarts(file, seed, monkeypatch):
    monkeypatch.setattr(snapshots, "INTERVAL", 2)
    chance, done, undone, seen, last_move = random.Random(seed), [], [], set(), None
    for turn in range(100):
        move = chance.choice(["step", "step", "type", "type", "type", "aside", "undo", "undo", "redo", "restart"])
        if move == "undo" and done:
            undone.append(done.pop())
            assert file.undo() == undone[-1][-1]
        elif move == "redo" and undone:
            done.append(undone.pop())
            assert file.redo() == done[-1][-1]
        elif move == "restart":
            file = CampaignFile.open(file.path)
        elif move == "aside":
            seen.add(file.commit(scene(-1, aside=True)).id)
        else:
            saved = file.commit(typed(str(turn)) if move == "type" else scene(turn), merge=move == "type")
            group = done.pop() if move == last_move == "type" else []
            assert saved.id > max(seen, default=0)
            done, undone, seen = [*done, [*group, saved]], [], seen | {saved.id}
        state, last_move = PAIR, move
        for each in (each for group in done for each in group):
            state = each.apply(state)
        assert file.campaign == state
    journal = list(file.steps())
    assert [each for each in journal if not each.aside] == [each for group in done for each in group]
    assert_true_to_disk(file)
    file.path.unlink()
    file.save_copy(file.path)
    rescued = CampaignFile.open(file.path)
    assert rescued.campaign == file.campaign
    assert ids(rescued.steps()) == ids(journal)[len(journal) - rescued.step_count() :]


def test_opening_and_undoing_read_few_steps_and_snapshots_stay_few(path, monkeypatch):
    long_campaign(path, 3000)
    read, step_from = [], history.step_from
    monkeypatch.setattr(history, "step_from", lambda row: read.append(row) or step_from(row))
    file = CampaignFile.open(path)
    assert len(read) <= snapshots.INTERVAL + 1
    for scene_left in range(2999, 2930, -1):
        read.clear()
        file.undo()
        assert file.campaign.scene == scene_left
        assert len(read) <= 4 * snapshots.INTERVAL
    assert len(sql(path, "SELECT step FROM snapshots")) <= 8


@pytest.mark.parametrize("spoil", ["version = 'other'", "state = x'00'", "step = step + 1"])
def test_snapshots_are_only_a_cache(path, spoil):
    long_campaign(path, 200)
    good = sql(path, "SELECT * FROM snapshots")
    sql(path, f"UPDATE snapshots SET {spoil}")
    assert CampaignFile.open(path).campaign.scene == 200
    assert set(sql(path, "SELECT * FROM snapshots")) >= set(good)


def test_a_picture_is_kept_once_by_its_content(file):
    key = file.put_picture(b"png")
    assert file.put_picture(b"png") == key != file.put_picture(b"jpg")
    assert [CampaignFile.open(file.path).picture(each) for each in (key, "none", "")] == [b"png", None, None]


def test_a_copy_has_the_whole_history_and_a_life_of_its_own(file):
    file.commit(scene(2))
    file.commit(scene(3))
    file.undo()
    target = file.path.with_name("copy.wyrd")
    assert file.save_copy(target)
    copy = CampaignFile.open(target)
    assert (copy.redo().id, copy.campaign.scene, file.reload()) == (2, 3, False)
    assert copy.identity != file.identity
    for taken in (target, file.path):
        with pytest.raises(problems.AlreadyExists):
            file.save_copy(taken)


def test_steps_dropped_from_redo_come_back_as_a_copy(file):
    for text in ("one", "two", "three"):
        file.commit(said(text))
    file.undo()
    file.commit(said("four"))
    file.undo()
    file.undo()
    file.commit(scene(5))
    assert [(branch.last.id, branch.length) for branch in file.dropped_branches()] == [(4, 2), (3, 1)]
    file.save_branch(file.dropped_branches()[1], target := file.path.with_name("branch.wyrd"))
    copy = CampaignFile.open(target)
    assert (ids(copy.steps()), copy.campaign.scene, ids(copy.search("three"))) == ([1, 2, 3], 1, [3])
    assert {branch.last.id for branch in copy.dropped_branches()} == {4, 5}
    assert (copy.undo().id, ids(file.steps())) == (3, [1, 5])


def test_every_write_waits_for_the_disk(file):
    with database.transaction(file.path, write=True) as db:
        assert (database.pragma(db, "synchronous"), db.execute("PRAGMA journal_mode").fetchone()) == (3, ("delete",))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems count a name's letters, not its bytes")
def test_a_name_too_long_to_save_under_is_refused_for_that_cause(file):
    long = file.path.with_name("я" * 122 + "a.wyrd")
    with pytest.raises(problems.NameTooLong):
        CampaignFile.create(long)
    with pytest.raises(problems.NameTooLong):
        CampaignFile.open(file.path.rename(long)).commit(scene(2))
