"""A reroll stays on offer until a later roll has followed from the test."""

from PySide6.QtWidgets import QCheckBox

from tests.gui.campaigns import VERA, YAN, do
from tests.gui.waiting import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.gui.d100.fate_uses import fate_uses
from wyrdbook.gui.journal.wording import headline
from wyrdbook.gui.widgets.prose import Label

SWORD = do("edit_arm", "Vera", name="Sword", damage="1d10", **{"class": "melee"})


def struck(scope):
    shown = (label for label in scope.findChildren(Label) if label.isVisible())
    return [span.text for label in shown for span in label.prose.spans if span.struck]


def test_a_missed_attack_is_rerolled_from_the_journal_and_goes_on_to_its_damage(player):
    p = player(VERA, YAN, SWORD, do("attack", "Vera", target="Yan", dice=[90]))
    p.click("Vera · Reroll · 1 Fate Point")
    p.roll("35")
    p.roll("9")
    p.finish()
    assert (p["Vera"].fate, p["Yan"].wounds) == (2, 12 - (9 - 4))
    assert p.latest_entry.index("90") < p.latest_entry.rindex("35")


def test_a_failed_dodge_offers_its_reroll_in_sight_and_the_first_roll_is_struck_out(player):
    p = player(VERA, YAN, SWORD, size=(1366, 730))
    p.click("Sword", "Yan")
    p.roll("35")
    p.click("Dodge")
    p.roll("98")
    offer = p.find("Reroll · 1 Fate Point · 52% chance")
    assert offer.visibleRegion().boundingRect() == offer.rect()
    assert "Critical failure, 5 degrees of failure" in p.page
    p.press(offer)
    p.roll("80")
    assert struck(p.wizard) == ["against 52 · Critical failure, 5 degrees of failure"]


def test_the_journal_strikes_out_a_result_that_a_later_step_has_rerolled(player):
    p = player(VERA)
    who = p["Vera"].id
    for intent, face in (
        (ACTIONS["test"](who, skill="dodge"), 70),
        (ACTIONS["roll_table"](who, "perils"), 20),
        (ACTIONS["tame_magic"](who), 50),
        (ACTIONS["reroll"](who), 10),
    ):
        p.controller.begin(intent)
        settle()
        p.roll(face)

    def struck_dice():
        spans = (span for row in p.journal_list.model().rows[1:5] for span in headline(row.entry))
        return [span.die.value for span in spans if span.die and not span.die.kept]

    assert struck_dice() == [20, 70]
    p.click("Undo")
    assert struck_dice() == [20]


def test_a_failed_casting_is_rerolled_from_the_fate_box_and_one_that_has_had_its_result_is_not(player):
    smite = do("edit_power", "Vera", name="Smite", psy_rating=2)
    p = player(VERA, smite, do("cast", "Vera", index=1, dice=[99]), do("cast", "Vera", index=1, dice=[90]))
    p.click("Vera · Reroll · 1 Fate Point")
    p.roll("12")
    assert (p["Vera"].fate, p["Vera"].last_test.success) == (2, True)
    p.click("Undo", "Undo")
    assert "too late for your last test" in [use.detail for use in fate_uses(p.campaign, p["Vera"])]


def test_a_defence_can_be_boosted_only_once_it_is_picked(player):
    p = player(VERA, YAN, SWORD)
    p.click("Sword", "Yan")
    p.roll("35")
    boost = next(box for box in p.wizard.findChildren(QCheckBox) if box.accessibleName() == "Boost · Yan +10")
    assert not boost.isEnabled()
    p.click("Dodge")
    p.press(boost)
    p.click("Take the blow")
    assert not (boost.isEnabled() or boost.isChecked())
    p.roll("9")
    p.finish()
    assert p["Yan"].fate == p["Yan"].max_fate


def test_the_box_tells_nothing_of_a_secret_test_while_the_gms_material_is_hidden(player):
    p = player(VERA, YAN, do("test", "Vera", skill="dodge", dice=[90], secret=True))
    assert "% chance" in p.sheet
    p.key("F9")
    assert "% chance" not in p.sheet and "after your next test" in p.sheet
