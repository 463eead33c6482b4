"""The frequent jobs of a fight, each played from the Scene within its count of clicks, keys and typed values."""

from tests.gui.campaigns import do
from tests.gui.counting import Counting
from tests.gui.scene.fights import D100_FIGHT, DW_FIGHT, rows


def at_the_scene(player, *script):
    p = player(*script, size=(1366, 738))
    p.key("F2")
    return p, Counting(p)


def finish(job):
    """Presses Enter until the wizard has closed."""
    while job.player.wizard:
        assert job.inputs < 15, job.player.page
        job.enter()
    return job.inputs


def hp(p):
    return {foe.name: foe.hp for foe in p.campaign.foes}


def test_trade_blows_on_a_7_to_9_with_real_dice_takes_at_most_ten_inputs(player):
    p, job = at_the_scene(player, *DW_FIGHT)
    job.click("Greataxe d8: Бренна", rows(p)["Угорь на отмели"]).type("3 3").enter()
    job.type("2").enter().type("5")
    assert finish(job) <= 10
    assert hp(p)["Угорь на отмели"] == 1 and p["Бренна"].hp < p["Бренна"].max_hp
    assert p.window.workspace.shown == "scene"


def test_a_foe_hits_a_character_in_at_most_four_inputs(player):
    p, job = at_the_scene(player, *DW_FIGHT)
    job.click("Attack d8: Староста Одо", rows(p)["Бренна"])
    assert finish(job) <= 4
    assert p["Бренна"].hp < p["Бренна"].max_hp


def test_just_dealing_damage_takes_at_most_five_inputs_and_one_more_for_each_further_foe(player):
    p, job = at_the_scene(player, *DW_FIGHT)
    job.click("Damage: Эш", rows(p)["Староста Одо"], within=p.window.workspace.pane)
    alone = finish(job)
    assert alone <= 5 and hp(p)["Староста Одо"] < 12
    wights, before = rows(p)["Соляной упырь ×6"], hp(p)
    job = Counting(p).click("Damage: Эш", wights.chips[0], wights.chips[3], wights.name, within=p.window.workspace.pane)
    assert finish(job) <= alone + 2
    assert [name[-1] for name, left in hp(p).items() if left < before[name]] == ["1", "2", "4"]


def test_a_d100_burst_with_a_dodge_takes_at_most_eight_inputs(player):
    p, job = at_the_scene(player, *D100_FIGHT, do("edit_adventurer", "Вера", bs=95))
    job.click("Автоган 30/30: Вера", rows(p)["Магистр"], "Long burst").enter().click("Dodge")
    assert finish(job) <= 8
    assert hp(p)["Магистр"] < 30 and p["Вера"].weapons[0].ammo == 20
    assert "Reaction used" in p.read(rows(p)["Магистр"])


def test_five_of_a_kind_are_brought_in_with_at_most_four_inputs(player):
    kinds = (do("add_person", kind="horde", name=name, several=True) for name in ("Bat", "Rat"))
    p, job = at_the_scene(player, *DW_FIGHT, *kinds)
    job.click("Bring in…", "Rat").type("5")
    assert finish(job) <= 4
    assert len(rows(p)["Rat ×5"].chips) == 5


def test_five_of_a_kind_take_no_more_inputs_from_a_long_list(player):
    kinds = (do("add_person", kind="horde", name=f"Kind {letter}", several=True) for letter in "ABCDEFGHIJKL")
    p, job = at_the_scene(player, *DW_FIGHT, *kinds)
    job.click("Bring in…", "Kind K").type("5")
    assert finish(job) <= 4
    assert len(rows(p)["Kind K ×5"].chips) == 5


def test_next_turn_is_one_key(player):
    p, job = at_the_scene(player, *D100_FIGHT)
    assert finish(job.key("F5")) == 1
    assert [name for name, row in rows(p).items() if row.acting] == ["Ян"]
    assert p.window.workspace.shown == "scene"


def test_a_d100_foe_hits_a_character_in_at_most_four_inputs(player):
    p, job = at_the_scene(player, *D100_FIGHT, do("edit_foe", foe="Магистр", attack_skill=85, damage="1d5+9"))
    job.click("Меч", rows(p)["Кассия"])
    assert finish(job) <= 4
    assert p["Кассия"].wounds < 12


def test_a_d100_character_just_deals_damage_in_at_most_five_inputs(player):
    p, job = at_the_scene(player, *D100_FIGHT, do("edit_arm", "Ян", name="Нож", damage="1d5+9"))
    job.click("Actions: Ян").choose("Damage · Нож").click(rows(p)["Магистр"])
    assert finish(job) <= 5
    assert hp(p)["Магистр"] < 30
