import re

from wyrdbook.domain.core.language import tr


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
