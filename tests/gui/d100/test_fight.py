"""A fight in the window, in Russian."""

from tests.gui.campaigns import do
from wyrdbook.domain.core.character import Status

NAMES = ("Вера", "Олег", "Лада", "Глеб")
SHEET = {
    "game": "d100",
    "wounds": 10,
    "fate": 4,
    "characteristics": {"bs": 45, "a": 40, "w": 50},
    "skills": {"dodge": 0},
}
PARTY = [
    *(do("add_character", name=name, **SHEET) for name in NAMES),
    do("edit_arm", "Вера", name="Автомат", damage="1d10+3", rof="S/3/10", magazine=30),
    do("edit_adventurer", "Лада", psy_rating=3),
    do("add_foes", kind="d100", name="Культист", count=6, agility_bonus=2),
    do("roll_initiative", dice=[9, 8, 7, 6, 1, 1, 1, 1, 1, 1]),
]


def turns(p, count):
    for _ in range(count):
        p.click("Следующий ход")


def test_three_rounds_with_every_use_of_fate(player):
    p = player(*PARTY, language="ru")
    p.click("Автомат", "Длинная очередь")
    p.roll("80")
    p.click("Переброс", within=p.wizard)
    p.roll("21")
    p.roll("5", "6")
    p.finish()
    assert (p.campaign.foes[0].hp, p["Вера"].fate, p["Вера"].weapons[0].ammo) == (-1, 3, 20)
    assert all(part in p.latest_entry for part in ("правая рука", "Критический урон", "Очко Судьбы"))

    turns(p, 2)
    p.click("Лада", "Применить силу", "Усиленный")
    p.roll("47")
    p.finish()
    p.click("Бросить на Феномены")
    p.roll("70")
    p.click("Перейти к Прорывам")
    p.roll("99")
    p.click("Усмирение Магии")
    p.roll("5")
    assert (p["Лада"].fate, p["Лада"].last_magic.table, p["Лада"].phenomena_due) == (3, "perils", None)

    turns(p, 2)
    p.click("Показать сцену", "Атака")
    p.select("Цель", "Олег")
    p.roll("30")
    p.click("Уклонение", within=p.wizard)
    p.click("Усиление · Олег +10")
    p.roll("50")
    p.finish()
    assert (p["Олег"].wounds, p["Олег"].fate, p.campaign.d100.reacted) == (10, 3, (2,))

    path = p.controller.file.path
    p.quit()
    p = player(path=path, language="ru")
    assert p.campaign.name_of(p.campaign.d100.turn) == "Культист 2"
    turns(p, 5)
    assert p.campaign.d100.round == 2
    p.click("Глеб", "Сжигание")
    p.finish()
    assert (p["Глеб"].status, p["Глеб"].max_fate) == (Status.UNCONSCIOUS, 3)
    turns(p, 8)
    assert (p.campaign.d100.round, p.campaign.d100.turn, p.campaign.d100.reacted) == (3, 1, ())
