from tests.gui.campaigns import ASH


def test_a_wizard_left_by_escape_can_be_taken_up_with_its_text(player):
    play = player(ASH)
    play.click("Journey")
    play.write("Destination", "The Salt Gate")
    play.key("Escape")
    assert play.wizard is None
    play.click("Go back to it")
    assert play.controller.wizard_state.values["destination", 0] == "The Salt Gate"


def test_escape_from_an_untouched_wizard_offers_nothing(player):
    play = player(ASH)
    play.click("Journey")
    play.key("Escape")
    assert play.wizard is None
    assert not play.window.workspace.notice.isVisible()
