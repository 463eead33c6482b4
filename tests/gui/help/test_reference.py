import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import set_language, words
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.party import Party
from wyrdbook.domain.reference.topics import topics
from wyrdbook.gui.help.reference import show_reference


@pytest.fixture
def window(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    return window


def highlighted(reference):
    return {mark.cursor.selectedText() for mark in reference.page.extraSelections()}


def test_it_opens_on_the_actions_rule_with_its_rulings_and_blocks_nothing(window):
    reference = show_reference(window, action_id="pitch_camp")
    assert reference.contents.currentItem().text() == "Make Camp"
    assert "The GM can allow another." in reference.page.toPlainText()
    assert not reference.isModal()


def test_asking_again_turns_the_page_of_the_same_window(window):
    reference = show_reference(window)
    reference.search.setText("shield")
    assert show_reference(window, action_id="surge") is reference
    assert (reference.topic.id, reference.search.text()) == ("fate", "")


def test_the_arrows_walk_every_page(window, language, qtbot):
    reference = show_reference(window)
    for topic in topics():
        assert words(topic.title) in reference.page.toPlainText()
        assert reference.topic == topic
        qtbot.keyClick(reference.search, Qt.Key.Key_Down)


def test_search_prefers_a_title_and_marks_what_it_found(window):
    set_language("ru")
    reference = show_reference(window)
    reference.search.setText("УЧЕНЫЕ")
    assert (reference.topic.id, highlighted(reference)) == ("characteristics", {"Учёные"})
    reference.search.setText("смерти")
    assert reference.topic.id == "face_death"
    reference.search.setText("(дракон")
    assert reference.contents.count() == 0
    assert "«(дракон»" in reference.page.toPlainText()


def test_an_own_move_stays_text(window):
    move = MoveText(name="<b>Toast</b>", trigger="🍷 <img src='x'> & raise\na cup", dice="")
    reference = show_reference(window, Campaign(dw2=Party(moves=(move,))), f"own:{move.name}")
    assert move.name in reference.page.toPlainText()
    assert move.trigger in reference.page.toPlainText()
    reference.search.setText("raise cup")
    assert highlighted(reference) == {"raise", "cup"}


def test_it_follows_a_change_of_language(window):
    reference = show_reference(window, action_id="face_death")
    set_language("ru")
    QApplication.sendEvent(reference, QEvent(QEvent.Type.LanguageChange))
    assert reference.contents.currentItem().text() == "Взглянуть в лицо смерти"
