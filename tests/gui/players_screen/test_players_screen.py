import pytest

from tests.gui.campaigns import ASH, BO, VERA, adventurer, do
from tests.gui.waiting import settle

THREAT = do("edit_threat", name="Salt King", goal="Own the roads", developments="Tolls\nBrine")
RITUAL = do(
    "begin_ritual",
    "Ash",
    effect="Seal the rift",
    font="A bell",
    font_kind="object",
    mag=2,
    requirements=[{"kind": "help", "text": "the ferryman"}, {"kind": "time", "text": "days"}],
)


def on_the_screen(p):
    view = p.window.players_screen
    return p.read(view)


def test_the_players_screen_follows_rolls_rituals_and_undo(player):
    p = player(ASH, RITUAL)
    p.key("Ctrl+T")
    assert "○ Get help from: the ferryman" in on_the_screen(p)
    p.click("Rituals", "Get help from", "STR")
    p.roll("6 6")
    p.finish()
    assert "✓ Get help from: the ferryman" in on_the_screen(p)
    assert "14" in on_the_screen(p)
    p.click("Undo")
    assert "14" not in on_the_screen(p)


def test_the_players_screen_shows_nothing_that_is_the_gms(player):
    spy = adventurer("The Spy", role="npc", fate=0)
    secrets = THREAT, do("advance_threat", index=1), do("add_foes", kind="group", name="Wight", hidden=True)
    p = player(ASH, BO, spy, do("set_present", "Bo", present=False), do("write_notes", "Ash", text="Traitor"), *secrets)

    p.key("Ctrl+T")
    assert "Ash" in on_the_screen(p)
    assert not any(word in on_the_screen(p) for word in ("Salt King", "Tolls", "Wight", "Spy", "Bo", "Traitor"))


def test_the_players_screen_does_not_show_the_rolls_of_the_gms_characters(player):
    spy = adventurer("The Spy", role="npc", fate=0)
    p = player(VERA, spy, do("test", "Vera", skill="dodge", dice=[11]), do("test", "The Spy", skill="dodge", dice=[77]))
    p.key("Ctrl+T")
    assert "Dodge" in on_the_screen(p)
    assert "Spy" not in on_the_screen(p)


@pytest.mark.parametrize("roll", [do("roll_initiative", dice=[1, 9]), do("party_test", subject="dodge", dice=[11, 99])])
def test_a_hidden_character_is_left_out_of_everyones_roll_and_stays_out_of_it_when_revealed(player, roll):
    p = player(VERA, adventurer("The Spy", role="npc", fate=0), roll)
    p.key("Ctrl+T")
    assert "Vera" in on_the_screen(p)
    assert "Spy" not in on_the_screen(p) and "9" not in on_the_screen(p)
    p.window.workspace.turn_to(p["The Spy"].id)
    p.click("What the players see: The Spy")
    p.choose("Shown to the players")
    assert "The Spy" in on_the_screen(p)
    assert "Spy" not in p.read(p.window.players_screen.board)


def test_there_is_no_order_of_turns_when_all_in_it_have_fallen_or_are_hidden(player):
    spy, thug = adventurer("The Spy", role="npc", fate=0), do("add_foes", kind="d100", name="Thug")
    p = player(spy, thug, do("roll_initiative"), do("damage", "Thug", amount=500))
    p.key("Ctrl+T")
    assert p.campaign.initiative and "Session 1" in on_the_screen(p) and "Initiative" not in on_the_screen(p)


def test_a_blow_against_a_hidden_foe_names_nobody_and_gives_no_number(player):
    blow = do("trade_blows", "Ash", foe="Wight", dice=[6, 6], choice="deal_maximum", damage_dice=[1])
    p = player(ASH, do("add_foes", kind="group", name="Wight", hidden=True), blow)
    p.key("Ctrl+T")
    assert "someone takes damage" in on_the_screen(p).lower()


def test_the_screen_tells_the_latest_thing_in_the_scene_and_nothing_from_before_it(player):
    p = player(ASH, do("sneak_past", "Ash", dice=[6, 6]), do("damage", "Ash", amount=4))
    p.key("Ctrl+T")
    board = p.window.players_screen.board
    assert "Sneak Past" not in board.text() and "Ash" in board.text()
    p.click("End Scene")
    settle()
    assert board.text() == ""


@pytest.mark.parametrize("dice", [[9, 1, 5], [5, 1, 9]])
def test_a_hidden_foes_turn_looks_like_someone_elses(player, dice):
    foes = (do("add_foes", kind="d100", name=name, hidden=name == "Sniper") for name in ("Thug", "Sniper"))
    p = player(VERA, *foes, do("roll_initiative", dice=dice), *[do("next_turn")] * (dice[0] == 9))
    assert p.campaign.name_of(p.campaign.d100.turn) == "Sniper"
    p.key("Ctrl+T")
    assert "▸ Vera" in on_the_screen(p)


def test_the_turn_before_a_hidden_foes_lasts_through_it(player):
    foes = (do("add_foes", kind="d100", name=name, hidden=name == "Sniper") for name in ("Thug", "Sniper"))
    p = player(VERA, *foes, do("roll_initiative", dice=[10, 6, 1]), do("next_turn"), do("next_turn"))
    p.key("Ctrl+T")
    assert "▸ Thug" in on_the_screen(p)


@pytest.mark.parametrize("count", [1, 3])
def test_someone_can_be_brought_in_hidden(player, count):
    p = player(ASH, do("add_foes", kind="group", name="Vesna", count=count), do("end_scene"))
    p.key("Ctrl+T", "F2")
    p.click("Bring in…", "Bring them in hidden")
    p.next()
    assert p.campaign.foes and all(foe.hidden for foe in p.campaign.foes) and "Vesna" not in on_the_screen(p)


def test_the_players_screen_changes_language_and_closes_with_its_campaign(player):
    p = player(ASH)
    p.key("Ctrl+T")
    p.menu("Русский")
    assert "Session" not in on_the_screen(p)
    p.key("Ctrl+W")
    assert p.window.players_screen is None


@pytest.mark.parametrize(("wounds", "fights_on", "listed"), [(0, False, True), (-1, False, False), (-1, True, True)])
def test_a_d100_foe_is_listed_for_as_long_as_it_takes_turns(player, wounds, fights_on, listed):
    status = [do("add_status", "Ork", status="fights_on")] if fights_on else []
    ork = do("add_foes", kind="d100", name="Ork"), do("roll_initiative"), do("edit_foe", foe="Ork", hp=wounds)
    p = player(VERA, *ork, *status)
    p.key("Ctrl+T")
    assert p.window.players_screen.roster.text().count("Ork") == 2 * listed


def test_someone_hidden_is_said_to_come_in_hidden(player):
    p = player(ASH, do("add_foes", kind="solitary", name="Vesna", hidden=True), do("end_scene"))
    p.key("F2")
    p.click("Bring in…")
    assert "stays hidden" in p.page and "Bring them in hidden" not in p.page
