"""Surge and Healing: a Fate Point removes Fatigue, or restores Wounds."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Asking, Move, Page, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.d100.adventurer import Adventurer, healing_formula, surge_formula
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.fights.fighters import unfit_warning
from wyrdbook.domain.d100.sayings import RELIEF
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import ease_fatigue, regain_wounds
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.fate.pool import spend_fate
from wyrdbook.domain.shared.harm import HEALING


def _buy(draft: Draft, adventurer: Adventurer, title: Text, formula: Formula, purpose: str) -> Asking[int]:
    spend_fate(draft, adventurer.id, 1)
    intro = msg("It costs one Fate Point.")
    yield from ask(Page(title, intro=intro, warning=unfit_warning(draft, adventurer), sets_up_roll=True))
    draft.result["amount"] = amount = yield from roll_amount(
        draft, title, formula, Factor(saying=purpose), adventurer.id
    )
    return amount


@action(msg("Surge"), in_session=True)
def surge(draft: Draft, who: Who) -> Move:
    """Spend a Fate Point to remove Fatigue. Ruling: it is refused with no Fatigue, so that no point is wasted."""
    adventurer = get_adventurer(draft, who)
    if not adventurer.fatigue:
        raise Refusal(msg("There is no Fatigue to remove."))
    ease_fatigue(draft, who, (yield from _buy(draft, adventurer, msg("Surge"), surge_formula(adventurer), RELIEF)))


@action(msg("Healing", hint="Fate ability"), in_session=True)
def fate_healing(draft: Draft, who: Who) -> Move:
    """Spend a Fate Point to regain Wounds. Ruling: it is refused at full Wounds, so that no point is wasted."""
    adventurer = get_adventurer(draft, who)
    if adventurer.wounds >= adventurer.max_wounds:
        raise Refusal(msg("Wounds are at their maximum."))
    title = msg("Healing", hint="Fate ability")
    regain_wounds(draft, who, (yield from _buy(draft, adventurer, title, healing_formula(adventurer), HEALING)))
