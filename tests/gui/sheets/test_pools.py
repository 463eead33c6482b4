from tests.gui.campaigns import ASH, do
from tests.gui.printing.reading import document_of, text_of


def printed(p):
    return text_of(document_of(p.campaign))


def test_a_pool_with_no_room_is_shown_and_printed(player):
    move = {"name": "Sage", "mechanics": {"pools": [{"id": "lore", "name": "Lore", "cap": "INT"}]}}
    p = player(ASH, do("save_move", "Ash", move=move))
    assert "Lore" in p.sheet
    assert not p.find("More: Lore").isEnabled()
    assert "Lore" in printed(p)


def test_a_pool_that_goes_below_zero_shows_its_figure(player):
    renowned = do("edit_struggle", "Ash", kind="struggle_renowned", text="Famous")
    p = player(ASH, renowned, do("set_pool", "Ash", pool="fame", value=0))
    p.click("Less: Fame")
    assert "−1 /" in p.sheet
    assert "−1" in printed(p).partition("Fame")[2][:400]
