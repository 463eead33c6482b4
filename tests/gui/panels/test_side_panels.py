from tests.gui.campaigns import ASH, VERA, do

THREAT = do("edit_threat", name="Salt King", goal="Own the roads", developments="Tolls\nBrine")
WEATHER = {"name": "Weather", "formula": "1d6", "rows": [{"from": 1, "to": 3, "text": "Rain"}]}


def test_camp_offers_threats_to_the_gm_alone(player):
    p = player(ASH, THREAT, do("pitch_camp"), hide_secrets=True)
    p.click("Finish camp")
    assert "Salt King" not in p.read()
    assert "advance Threats" not in p.read()
    p.key("F9")
    p.click("For the GM: advance Threats", "Salt King")
    p.next()
    assert p.campaign.dw2.threats[0].reached == 1


def test_several_foes_are_added_in_one_phrase(player):
    p = player(VERA, do("add_foes", kind="d100", name="Cultist", count=3))
    assert "Foes: added “Cultist 1”, “Cultist 2”, “Cultist 3”" in p.latest_entry


def test_an_own_table_is_rolled_from_its_card(player):
    p = player(ASH, do("save_table", table=WEATHER))
    p.click("Tables", "Roll")
    p.roll("2")
    assert "Rain" in p.latest_entry


def test_a_first_table_can_be_written_in_any_game(player):
    p = player(ASH)
    p.menu("New table")
    assert p.find("Save").window() is p.dialog
