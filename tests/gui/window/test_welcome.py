import re

import pytest

from tests.gui.campaigns import ASH, VERA
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.sample import SAMPLES


def test_the_sample_is_one_click_away_and_opens_each_extra_move_in_the_players_language(player, language):
    p = player(language=language)
    p.click(tr("Play the sample"))
    ways = {
        "journey": ("Ash", tr("Journey")),
        "begin_ritual": ("Ash", tr("Ritual")),
        "pitch_camp": ("Ash", tr("Make Camp")),
        "end_session": ("Ash", tr("End the Session")),
        "face_death": ("Bo", tr("Face Death")),
        "mark_condition": ("Mira", tr("Angry")),
    }
    for action, (who, control) in ways.items():
        p.click(tr(who), within=p.window.workspace.party)
        p.click(control)
        assert p.wizard.wizard_state.intent.action.id == action
        assert not re.search("[a-z]{3}" if language == "ru" else "[а-я]", p.read())
        p.click(tr("Cancel"))
    p.pip(tr("XP"), 5)
    assert p.wizard.caption.startswith(tr("Level Up"))


def test_the_welcome_page_offers_the_other_language(player):
    p = player()
    p.click("Русский")
    assert "Play the sample" not in p.read()
    p.click("English")
    assert "Play the sample" in p.read()


@pytest.mark.parametrize("game", SAMPLES)
def test_each_games_sample_has_three_things_to_try_that_open_with_a_click(player, game):
    p = player()
    p.click(f"Play the sample: {words(GAMES[game].name)}")
    assert {one.game for one in p.campaign.party} == {game} and len(SAMPLES[game].tips) == 3
    for tip in SAMPLES[game].tips:
        p.click(f"{words(tip.label)} \n{words(tip.detail)}", within=p.window)
        assert (p.wizard.wizard_state.intent.action.id, p.window.workspace.who) == (tip.action, tip.who)
        assert p.campaign.name_of(tip.who) in words(tip.detail)
        p.controller.cancel()


def test_the_things_to_try_stay_through_a_restart_until_they_are_dismissed(player):
    p = player()
    p.click("Play the sample")
    p.quit()
    p = player()
    p.click("Hide the things to try")
    assert "Try this" not in p.read()
    p.quit()
    assert "Try this" not in player().read()


def test_a_recent_campaign_is_a_card_with_its_game_and_only_those_whom_the_players_see(player):
    p = player(ASH, {**VERA, "audience": "gm"})
    p.menu("Close the campaign and go to the welcome page")
    assert "Campaign 1 Ash Dungeon World 2 · Session 1" in p.read() and "Vera" not in p.read()
    p.click("Campaign 1")
    assert p["Ash"]


def test_a_name_typed_in_new_campaign_waits_until_a_campaign_is_made(player):
    p = player()
    p.key("Ctrl+N")
    p.type("The Drowned Bell")
    p.key("Escape")
    p.quit()
    p = player()
    p.key("Ctrl+N", "Return")
    assert p.campaign.title == "The Drowned Bell"
    p.key("Ctrl+N", "Return")
    assert "can't be empty" in p.read()
