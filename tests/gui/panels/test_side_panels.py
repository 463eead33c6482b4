from tests.gui.campaigns import ASH, VERA, do

THREAT = do("edit_threat", name="Salt King", goal="Own the roads", developments="Tolls\nBrine")
WEATHER = {"name": "Weather", "formula": "1d6", "rows": [{"from": 1, "to": 3, "text": "Rain"}]}


def test_camp_offers_threats_to_the_gm_alone(player):
    p = player(ASH, THREAT, do("pitch_camp"), hide_secrets=True)
    p.click("Finish camp")
    assert "Salt King" not in p.read()
    p.click("For the GM: advance Threats", "Salt King")
    p.next()
    assert p.campaign.dw2.threats[0].reached == 1
    assert "Salt King" not in p.read()


def test_foes_are_hurt_leave_with_the_scene_and_come_back_as_they_left(player):
    p = player(ASH)
    p.click("Foes", "Add foes", "Solitary")
    p.type("Troll")
    p.click("Save", "Damage: Troll")
    p.write("Amount", "5\n")
    assert "HP 7 / 12" in p.read()
    p.click("Roll its damage: Troll", "Ash")
    p.roll("3")
    assert p["Ash"].hp == 7
    p.click("End Scene", "Foes")
    assert "No foes are in this Scene." in p.read()
    p.click("Bring in…", "Bring in")
    assert "HP 7 / 12" in p.read()


def test_several_foes_are_added_in_one_phrase(player):
    p = player(VERA, do("add_foes", kind="d100", name="Cultist", count=3))
    assert "Foes: added “Cultist 1”, “Cultist 2”, “Cultist 3”" in p.latest_entry


def test_initiative_orders_the_party_and_its_foes(player):
    p = player(VERA, do("add_foes", kind="d100", name="Cultist"))
    p.click("Foes", "Initiative")
    p.roll("2", "0")
    assert "13 Cultist\n6 Vera" in p.read()


def test_an_own_table_is_rolled_from_its_card(player):
    p = player(ASH, do("save_table", table=WEATHER))
    p.click("Tables", "Roll")
    p.roll("2")
    assert "Rain" in p.latest_entry


def test_a_first_table_can_be_written_in_any_game(player):
    p = player(ASH)
    p.menu("New table")
    assert p.find("Save").window() is p.dialog
