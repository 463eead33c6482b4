"""The steps that were bought decide what the window offers for the next one."""

from tests.gui.campaigns import VERA, do
from tests.gui.waiting import settle
from wyrdbook.domain.d100.sheet.experience import refund_advance
from wyrdbook.gui.widgets.inputs import Dropdown

RICH = VERA, do("award_experience", amount=5000)


def bought(aptitude, **what):
    return do("buy_advance", "Vera", aptitude=aptitude, **what)


def test_only_the_latest_step_of_each_thing_is_offered_for_a_refund(player):
    steps = bought("allied", characteristic="w"), bought("allied", skill="awareness"), bought("allied", talent="Hardy")
    p = player(*RICH, *steps, *steps)
    p.controller.begin(refund_advance(p["Vera"].id))
    settle()
    (question,) = p.wizard.wizard_state.run.prompt.questions
    assert [option.value for option in question.options] == [3, 4, 5, 6]


def test_the_aptitude_follows_the_earlier_steps_until_it_is_picked_by_hand(player):
    own_price = bought("allied", characteristic="w", cost=70)
    p = player(*RICH, bought("allied", characteristic="w"), own_price, bought("hostile", skill="dodge"))
    p.click("Spend experience…")
    scores, skills = p.wizard.findChildren(Dropdown)

    def aptitude_after(dropdown, text):
        dropdown.setCurrentIndex(next(at for at in range(dropdown.count()) if dropdown.itemText(at).startswith(text)))
        return p.wizard.wizard_state.values["aptitude", 0]

    assert [aptitude_after(scores, text) for text in ("Willpower", "Agility", "—")] == ["allied", "neutral", "neutral"]
    assert aptitude_after(skills, "Dodge") == "hostile"
    p.click("allied")
    assert aptitude_after(skills, "Awareness") == "allied"
