import dataclasses

import pytest

from tests.domain.storage.scribe import ASH, PAIR, VERA, ids, said, sql, step, typed
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import SAYINGS, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.language import using_language, words
from wyrdbook.domain.core.messages import Message
from wyrdbook.domain.storage import search_index
from wyrdbook.domain.storage.campaign_file import CampaignFile


@pytest.mark.parametrize("query", ["ЁЖИК", "ежик", "жик туман", "  ТУМАНЕ   ёж ", "е\u0308жик", "100%", "o'k", "-3"])
def test_every_word_is_found_in_any_case_and_with_or_without_dots(file, query):
    file.commit(said("Ёжик в тумане, 100% o'k −3"))
    file.commit(said("Лошадь"))
    assert ids(file.search(query)) == [1]


@pytest.mark.parametrize("query", ["ёжик лошадь", "%", "_", "'; DROP TABLE steps; --", "{text}", "\ud800", "я" * 10**5])
def test_a_query_is_only_text(file, query):
    file.commit(said("Ёжик"))
    file.commit(said("Лошадь"))
    assert file.search(query) == []


def test_a_pasted_paragraph_must_match_to_its_last_word(file):
    paragraph = " ".join(f"слово{number}я" for number in range(1500))
    file.commit(said(f"{paragraph} ю"))
    file.commit(said(paragraph))
    assert (ids(file.search(paragraph, limit=1)), ids(file.search(f"{paragraph} ю", limit=1))) == ([2], [1])


def test_the_apps_own_words_are_found_in_either_language(file, language):
    file.commit(step(action="end_session"))
    file.commit(step())
    titles = set()
    for other in ("en", "ru"):
        with using_language(other):
            titles.add(words(ACTIONS["end_session"].title).upper())
    assert [ids(file.search(title)) for title in titles] == [[1], [1]]


def test_a_character_is_found_by_the_name_it_has_now(file):
    file.commit(said("кричит", VERA))
    file.commit(step(Changed(who=VERA, path="name", after="Надежда", quiet=True)))
    assert (ids(file.search("надежда кричит")), file.search("вера")) == ([1], [])


def test_a_note_on_a_step_is_found(file):
    file.commit(said("прыжок"))
    file.commit(step(Changed(path="step_notes.1", after="Лучший момент", quiet=True)))
    assert ids(file.search("лучший прыжок")) == [1]


def test_secrets_are_found_only_by_the_gm(file, monkeypatch):
    file.commit(step(Told(saying="quote", text="деревня"), Told(saying="quote", text="дракон", secret=True)))
    start = ACTIONS["start_session"]
    monkeypatch.setattr(start, "traits", dataclasses.replace(start.traits, secret=True))
    file.commit(said("дракон", action="start_session"))
    file.commit(step(Changed(path="step_notes.2", after="логово", quiet=True)))
    assert [ids(file.search(word)) for word in ("дракон", "логово", "деревня")] == [[], [], [1]]
    assert [ids(file.search(word, secrets=True)) for word in ("дракон", "логово", "деревня")] == [[2, 1], [2], [1]]


def test_search_pages_filters_and_follows_undo(file):
    for who in (VERA, ASH, VERA, VERA):
        file.commit(said("тень", who))
    assert ids(file.search("тень", who=VERA, before=4, limit=1)) == [3]
    assert ids(file.search(" ", who=ASH)) == [2]
    file.undo()
    assert ids(file.search("тень")) == [3, 2, 1]
    file.redo()
    assert ids(file.search("тень")) == [4, 3, 2, 1]


def test_text_that_the_journal_does_not_show_is_not_found(file):
    file.commit(typed("тайник"))
    assert file.search("тайник", secrets=True) == []


def test_the_index_is_rebuilt_when_the_wording_changes(path, monkeypatch):
    monkeypatch.setitem(SAYINGS, "omen", Message("A raven lands"))
    monkeypatch.setattr(search_index, "BATCH", 4)
    file = CampaignFile.create_from(path, PAIR, [step(Told(saying="omen"))] * 8, {})
    assert file.search_is_ready()
    del SAYINGS["omen"]
    monkeypatch.setitem(SAYINGS, "omen", Message("A crow lands"))
    monkeypatch.setattr(search_index, "wording", lambda: "reworded")
    file.commit(step(Told(saying="omen")))
    assert not file.search_is_ready()
    assert (len(file.search("crow")), file.search("raven"), file.search_is_ready()) == (9, [], True)
    assert len(sql(path, "SELECT * FROM search_entries")) == 9
