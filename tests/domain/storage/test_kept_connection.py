"""The connection that the window keeps. test_lost_file.py also swaps and removes the file under it."""

import shutil
import sys

import pytest

from tests.domain.storage.scribe import scene
from wyrdbook.domain.storage import database, kept_connection, problems
from wyrdbook.domain.storage.campaign_file import CampaignFile

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="No connection is kept on Windows.")


@pytest.fixture
def opened(file, monkeypatch):
    """The connections that are made from here on."""
    made, connect = [], database.connect
    monkeypatch.setattr(database, "connect", lambda *arguments: made.append(connect(*arguments)) or made[-1])
    file.connection.keep(True)
    yield made
    file.connection.keep(False)


def test_steps_share_a_fully_synced_connection_until_it_is_released(file, opened):
    file.commit(scene(2)), file.reload(), file.undo(), file.journal()
    (db,) = opened
    assert database.pragma(db, "synchronous") == 3
    file.connection.release()
    with pytest.raises(Exception, match="closed database"):
        db.execute("SELECT 1")
    assert file.redo().id == 1 and len(opened) == 2


def test_a_query_that_was_not_read_to_its_end_keeps_no_lock(file, opened, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with database.transaction(file.path, through=file.connection.lend) as db:
        unfinished = db.execute("SELECT name FROM sqlite_schema")
        assert unfinished.fetchone()
    assert CampaignFile.open(file.path).commit(scene(2)).id == 1


def test_a_copy_written_over_the_file_is_noticed_even_if_its_size_and_times_are_the_same(
    file, opened, tmp_path, monkeypatch
):
    status = kept_connection._status_of(file.path)
    monkeypatch.setattr(kept_connection, "_status_of", lambda _: status)
    laptop = CampaignFile.open(shutil.copy(file.path, tmp_path / "laptop.wyrd"))
    laptop.commit(scene(7)), file.commit(scene(2)), file.reload()
    file.path.write_bytes(theirs := laptop.path.read_bytes())
    with pytest.raises(problems.Diverged):
        file.commit(scene(3))
    assert file.path.read_bytes() == theirs
