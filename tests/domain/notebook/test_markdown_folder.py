from pathlib import Path

import pytest
from msgspec.structs import replace

from wyrdbook.domain.core.progress import Cancelled
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.saving import Unwritable
from wyrdbook.domain.notebook.contents import Contents
from wyrdbook.domain.notebook.markdown_folder import markdown_files, write_folder
from wyrdbook.domain.notebook.pages import Notebook, new_page


def page(title, text="", **fields):
    return replace(new_page(title), text=text, **fields)


def files(*pages, audience=Audience.GM):
    written = markdown_files(Contents(Notebook(pages).seen_by(audience)), {}, audience)
    return {path.as_posix().removeprefix("Prep/"): text for path, text in written.items()}


def test_file_names_are_safe_and_never_alike():
    names = files(*map(page, ["../up", "a/b", "A:B", "CON", "x#1^[2]", ".hidden", "я" * 200]))
    assert {*names} == {"up.md", "a b.md", "A B 2.md", "Wyrdbook CON.md", "x 1 2.md", "hidden.md", "я" * 60 + ".md"}


def test_links_lead_to_the_files_and_keep_their_words():
    text = "[[Who?]] [[Old|there]] [[New#Inn]] [[Nobody]] `[[Old]]`\n```\n[[Old]]\n```\n| a [[Old]] |"
    written = files(page("Start", text), page("Who?"), page("Old").renamed("New"))
    expected = "[[Who|Who?]] [[New|there]] [[New#Inn]] [[Nobody]] `[[Old]]`\n```\n[[Old]]\n```\n| a [[New\\|Old]] |"
    assert written["Start.md"] == f"# Start\n\n{expected}\n"
    assert written["Who.md"] == '---\naliases: ["Who?"]\n---\n\n# Who?\n'


def test_the_players_get_the_public_side_of_shown_pages_and_no_link_to_the_rest():
    town = page("Town", "Ask [[Traitor|the reeve]].", gm_text="Secret", audience=Audience.EVERYONE)
    gone = replace(page("Gone", audience=Audience.EVERYONE), deleted=True)
    assert files(town, page("Traitor"), gone, audience=Audience.EVERYONE) == {"Town.md": "# Town\n\nAsk the reeve.\n"}


def test_a_folder_that_holds_anything_is_left_alone(tmp_path):
    (tmp_path / "mine.md").write_text("mine")
    with pytest.raises(Unwritable):
        write_folder(tmp_path, {Path("mine.md"): "theirs"})
    assert (tmp_path / "mine.md").read_text() == "mine"


def test_a_cancelled_export_leaves_nothing(tmp_path):
    def progress(done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        write_folder(tmp_path / "out", {Path("A/a.md"): "a", Path("B/b.md"): "b"}, progress)
    assert not (tmp_path / "out").exists()
