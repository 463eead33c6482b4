"""Crowded fights of both games, for the Scene's tests."""

from tests.gui.campaigns import adventurer, do

DW_FIGHT = (
    do("create_hero", name="Бренна", **{"class": "barbarian"}),
    do("create_hero", name="Эш", **{"class": "ranger"}),
    do("create_hero", name="Мира", **{"class": "wizard"}),
    do("create_hero", name="Ростислав", **{"class": "fighter"}),
    do("name_scene", name="Брод"),
    do("add_foes", kind="solitary", name="Староста Одо", armor=1, escalations="Загнан: зовёт угря\nСкорбит: сдаётся"),
    do("add_foes", kind="horde", name="Соляной упырь", count=6),
    do("add_foes", kind="group", name="Угорь на отмели", hidden=True),
    do("damage", "Соляной упырь 3", amount=2),
    do("damage", "Соляной упырь 6", amount=3),
    do("mark_condition", "Мира", named="angry"),
    do("edit_threat", name="Хор из глубин", goal="Утопить", developments="Вода солонеет\nКолокол", reactions="Поёт"),
)
_SQUAD = ("Вера", "Ян", "Кассия", "Ростислав")
D100_FIGHT = (
    *(adventurer(name, armor=4) for name in _SQUAD),
    *(do("edit_arm", name, name="Автоган", damage="1d10+3", rof="S/3/10", magazine=30) for name in _SQUAD),
    do(
        "add_foes", kind="d100", name="Магистр", max_hp=30, attack_name="Меч", attack_name_2="Болтер", damage_2="1d10+5"
    ),
    do("add_foes", kind="d100", name="Культист", count=6),
    do("add_foes", kind="d100", name="Снайпер", hidden=True),
    do("roll_initiative", together=True, dice=[9, 7, 3, 2, 6, 5, 1]),
    do("add_status", "Ян", status="prone"),
    do("add_status", "Культист 2", status="stunned"),
)


def rows(p):
    """The Scene's rows by their titles, from the top."""
    return {row.accessibleName(): row for row in p.window.workspace.pane.roster.rows}
