from tests.gui.campaigns import ASH


def test_typing_on_a_fresh_page_replaces_its_first_number(player):
    play = player(ASH)
    play.menu("New character: The d100")
    play.type("Vera")
    play.key("Return")
    play.type("45")
    assert play.controller.wizard_state.values["ws", 0] == 45
