from tests.gui.campaigns import ASH, do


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


def test_after_going_back_to_a_move_the_focus_returns_to_its_button(player):
    play = player(ASH)
    play.click("Sense Motive")
    play.roll("6 6")
    play.key("Escape", "Return")
    play.finish()
    assert play.focused is play.find("Sense Motive")


def test_a_camp_that_only_previews_its_healing_is_no_unfinished_work(player):
    play = player(ASH, do("damage", "Ash", amount=3), do("pitch_camp"))
    play.click("Finish camp")
    assert not play.controller.wizard_state.holds_work
