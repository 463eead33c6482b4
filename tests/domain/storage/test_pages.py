import json
import shutil

import pytest
from msgspec.structs import replace

from tests.domain.exchange.bringing import read, refusal
from tests.domain.storage.scribe import PAIR, scene, sql
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.exchange.native.writing import dump_campaign
from wyrdbook.domain.notebook.pages import MAX_PAGES, PageKind, new_page
from wyrdbook.domain.storage import backups, missing_steps, problems
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.rescue import salvage
from wyrdbook.domain.storage.restoring import back_up, back_up_changes, restore

TOWN = replace(
    new_page("Солемор", PageKind.PLACE), text=" A ferry\r\n\0town ", gm_text="[[Odo]]", audience=Audience.EVERYONE
).renamed("Saltmere")


def pages_in(path):
    return CampaignFile.open(path).notebook.pages


def test_a_page_is_stored_as_typed_and_is_no_step(file):
    file.commit(scene(2))
    file.save_page(TOWN)
    file.undo()
    file.save_page(other := new_page("Tonight"))
    assert {*pages_in(file.path)} == {TOWN, other}
    assert file.redo() and file.step_count() == 1


def test_a_file_without_the_tables_opens_and_takes_pages(file):
    for table in ("pages", "page_writers"):
        sql(file.path, f"DROP TABLE {table}")
    bare = CampaignFile.open(file.path)
    assert bare.notebook.pages == [] and back_up(bare)
    bare.save_page(TOWN)
    assert pages_in(file.path) == [TOWN]


def test_a_megabyte_fits_and_one_letter_more_is_refused(file):
    file.save_page(full := replace(TOWN, text="я" * 2**18, gm_text="x" * 2**19))
    with pytest.raises(Refusal) as refused:
        file.save_page(replace(full, gm_text=full.gm_text + "x"))
    assert "1 MB" in words(refused.value.reason) and pages_in(file.path) == [full]


def test_a_full_notebook_takes_changes_but_no_new_page_until_one_is_deleted(path):
    pages = [new_page(f"Page {number}") for number in range(MAX_PAGES)]
    file = CampaignFile.create_from(path, PAIR, (), {}, pages=pages)
    file.save_page(pages[0].renamed("First"))
    with pytest.raises(Refusal) as refused:
        file.save_page(TOWN)
    assert "2,000 pages" in words(refused.value.reason)
    file.save_page(replace(pages[1], deleted=True))
    file.save_page(TOWN)
    with pytest.raises(Refusal):
        file.save_page(pages[1])


def test_pages_that_another_writer_saved_are_read_before_any_is_written(file):
    assert file.notebook.pages == []
    CampaignFile.open(file.path).save_page(TOWN)
    with pytest.raises(problems.ChangedElsewhere):
        file.save_page(new_page("Saltmere"))
    assert file.reload() and file.notebook.pages == [TOWN]


def test_a_day_of_pages_alone_gets_its_backup(path, tmp_path):
    file = CampaignFile.create(path)
    file.save_page(TOWN)
    assert back_up_changes(file) and not back_up_changes(file)
    file.save_page(later := replace(TOWN, text="Burnt"))
    assert restore(back_up_changes(file), tmp_path / "restored.wyrd").notebook.pages == [later]


def test_a_backup_with_pages_that_the_file_lacks_is_offered_and_never_rotated_away(file, tmp_path):
    file.commit(scene(2))
    file.save_page(TOWN)
    older = shutil.copy(file.path, tmp_path / "older.wyrd")
    file.save_page(replace(TOWN, text="An evening's work"))
    kept = back_up_changes(file)
    assert missing_steps.to_offer(file) == []
    shutil.copy(older, file.path)
    file = CampaignFile.open(file.path)
    for text in "abc":
        file.save_page(replace(TOWN, text=text))
        newest = back_up_changes(file)
    assert backups.backups_for(file.path) == [newest, kept]
    (missing,) = missing_steps.to_offer(file)
    assert (missing.backup, missing.count, missing.pages) == (kept, 0, 1)
    assert "writing on 1 page that this file lacks" in words(missing.explained("today"))


@pytest.mark.parametrize("lost", [False, True])
def test_a_copy_has_the_pages_and_the_unsaved_ones(file, tmp_path, lost):
    file.save_page(TOWN)
    if lost:
        file.path.unlink()
    assert file.save_copy(tmp_path / "copy.wyrd", pages=[typed := new_page("Tonight")])
    assert {*pages_in(tmp_path / "copy.wyrd")} == {TOWN, typed}


@pytest.mark.parametrize("backed_up", [False, True])
def test_pages_that_were_never_read_are_rescued_from_a_backup_or_said_to_be_missing(file, tmp_path, backed_up):
    file.save_page(TOWN)
    if backed_up:
        back_up_changes(file)
    file = CampaignFile.open(file.path)
    file.path.unlink()
    assert file.save_copy(tmp_path / "copy.wyrd") is backed_up
    assert pages_in(tmp_path / "copy.wyrd") == [TOWN] * backed_up


def test_a_rescue_of_pages_alone_is_offered(file, tmp_path):
    file.commit(scene(2))
    older = shutil.copy(file.path, tmp_path / "older.wyrd")
    file.save_page(TOWN)
    shutil.copy(older, file.path)
    rescue = file.back_up_from_memory()
    assert [(one.backup, one.pages) for one in missing_steps.to_offer(CampaignFile.open(file.path))] == [(rescue, 1)]
    assert pages_in(rescue.path) == [TOWN]


def test_mending_a_journal_keeps_the_pages(file, tmp_path):
    file.commit(scene(2))
    back_up(file)
    file.save_page(TOWN)
    sql(file.path, "UPDATE steps SET events = 'x'")
    salvage(file.path).write(tmp_path / "mended.wyrd")
    assert pages_in(tmp_path / "mended.wyrd") == [TOWN]


def test_a_damaged_page_is_put_back_from_a_backup(file, tmp_path):
    file.save_page(TOWN)
    back_up(file)
    sql(file.path, "UPDATE pages SET text = CAST(x'ff' AS TEXT)")
    assert pages_in(file.path) == [TOWN]
    file.save_copy(tmp_path / "copy.wyrd")
    assert pages_in(tmp_path / "copy.wyrd") == [TOWN]


def test_a_damaged_page_becomes_the_gms_and_pushes_out_no_backup(file):
    file.save_page(TOWN)
    good = back_up_changes(file)
    file.save_page(replace(TOWN, text="Later"))
    sql(file.path, "UPDATE pages SET details = '{'")
    file = CampaignFile.open(file.path)
    assert [(page.text, page.shown) for page in file.notebook.pages] == [("Later", False)]
    assert file.damaged_pages == {TOWN.id} and back_up_changes(file) and good.path.exists()


def exported(*pages):
    return dump_campaign(PAIR, [], lambda key: None, pages=pages)


def test_the_json_export_brings_back_every_page():
    pages = TOWN, replace(new_page("Saltmere"), deleted=True)
    result = read(exported(*pages))
    assert (result.campaign.pages, result.warnings) == (pages, [])


@pytest.mark.parametrize(
    "change",
    [{"id": TOWN.id}, {"id": 2**70}, {"title": "saltmere"}, {"title": ""}, {"kind": "x"}, {"audience": "name"}],
)
def test_a_bad_page_in_json_is_refused_with_its_place(change):
    document = json.loads(exported(TOWN, new_page("Tonight")))
    document["pages"][1] |= change
    assert "pages[1]" in refusal(json.dumps(document).encode())
