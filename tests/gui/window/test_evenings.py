"""A whole evening of each game, from the welcome page to the printed sheet."""

from tests.gui.campaigns import ASH
from tests.gui.printing.reading import pdf_text
from tests.gui.shortcuts import add, go_to


def found_a_campaign(p, title):
    p.click("A campaign for a whole party…")
    p.type(title + "\n")
    assert p.window.windowTitle() == f"{title} — Wyrdbook"
    assert "Gather the party" in p.read()


def restart(player, p):
    file = p.controller.file
    p.quit()
    p = player()
    assert (p.campaign, p.steps) == (file.campaign, list(file.steps()))
    return p


def export_sheet(p, path):
    p.key("Ctrl+P")
    p.click("Export PDF…")
    p.name_file(path)
    p.wait_for(lambda: "Saved as" in p.read())
    return " ".join(pdf_text(path).split())


def test_an_evening_of_dungeon_world(player, tmp_path):
    p = player()
    found_a_campaign(p, "The Drowned Bell")
    p.click("Dungeon World 2", "Fighter", "Next", "Next")
    p.type("Ясень\n")
    p.finish()
    p.click("Add character")
    p.choose("Dungeon World 2")
    p.click("Wizard", "Next", "Next")
    p.type("Mira\n")
    p.finish()
    add(p, "New Relationship")
    p.write("What is between you?", "owes me a life\n")
    p.pip("Depth: Ясень", 1)

    p.click("Journey")
    p.type("The Salt Gate")
    p.click("Mira", "Next", "Regular", "Set out", "Exhausted", "Mark Exhausted")
    p.roll("1 2")
    p.click("End the journey", "Ritual")
    p.write("The effect", "Seal the rift\n1\n")
    p.write("The font", "The bell\n")
    p.click(
        "It will take days, weeks",
        "days",
        "Begin the ritual",
        "Angry",
        "Frightened",
        "Insecure",
        "Distracted",
        "Angry",
        "Lock Angry",
    )
    assert "Angry: locked" in p.sheet
    p.click("Damage")
    p.write("Amount", "30\n")
    p.write("Notes", "The bell is cracked")

    p = restart(player, p)
    p.click("Undo", "Redo", "Mira", "Face Death", "Gamble")
    p.roll("6 6")
    p.click("Insecure", "Lock Insecure", "Make Camp", "Pitch and finish at once")
    p.next(2)
    assert p["Mira"].hp == p["Mira"].max_hp
    p.click("Rituals", "It will take days")
    p.pip("XP", 2)
    p.click("End the Session", "We beat", "We learned", "Next", "+1 to a stat", "CHA", "Take the Advancement")
    recap = p.read(p.wait_for(lambda: p.dialog))
    assert all(
        part in recap
        for part in ("Session 1: recap", "earns 5 XP", "reaches level 2", "Seal the rift", "The Salt Gate")
    )
    p.click("Close")
    assert (p["Mira"].level, p["Ясень"].xp, p.campaign.dw2.rituals[0].complete) == (2, 4, True)

    printed = export_sheet(p, tmp_path / "Mira.pdf")
    assert all(part in printed for part in ("Mira", "Ясень", "owes me a life", "The bell is cracked"))


def test_an_evening_of_d100(player, tmp_path):
    p = player()
    found_a_campaign(p, "Соляной тракт")
    p.click("The d100 game")
    p.type("Вера\n")
    p.write("T Toughness", 45)
    p.write("A Agility", 42)
    p.write("Skills, row 1: Skill", "Dodge")
    p.write("Skills, row 1: Training", "+10")
    p.click("I have no sheet yet", "Create")
    assert "Dodge A +10 52" in p.sheet

    p.click("Dodge", "Boost +10")
    p.roll("70 7")
    p.click("Reroll")
    p.roll("31")
    assert "4 degrees of success" in p.latest_entry
    p.click("Damage")
    p.write("Amount", "12\n")
    p.click("Add 1 Fatigue", "Surge")
    p.roll("1")
    assert (p["Вера"].wounds, p["Вера"].fatigue, p["Вера"].fate) == (2, 0, 0)
    assert not p.find("Healing restores").isEnabled()
    p.click("End the Session", "End the session")
    assert "3 Fate Points spent" in p.read(p.wait_for(lambda: p.dialog))
    p.click("Close")

    p = restart(player, p)
    p.click("Start the next session", "Healing restores")
    p.roll("5")
    go_to(p, "phenomena")
    p.roll("99")
    p.click("Tame Magic")
    p.roll("02")
    p.click("Burning")
    p.type("The bolt hit her amulet")
    p.click("Burn a Fate Point", "End Scene")
    assert "will be dropped when the Scene ends" in p.page
    p.next()
    add(p, "Add an item")
    p.type("Треснувший амулет\n")
    assert (p["Вера"].wounds, p["Вера"].fate, p["Вера"].max_fate, p["Вера"].status) == (9, 1, 2, "up")

    printed = export_sheet(p, tmp_path / "Вера.pdf")
    assert all(part in printed for part in ("Вера", "Dodge", "52", "Треснувший амулет"))


def test_a_preview_that_finishes_after_the_export_does_not_hide_the_news(player, tmp_path):
    p = player(ASH)
    export_sheet(p, tmp_path / "Ash.pdf")
    p.dialog._show_document(p.wait_for(lambda: p.dialog.document))
    assert "Saved as" in p.read()
