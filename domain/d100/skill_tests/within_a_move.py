"""A test that is part of a longer Move, which goes on from it. Its one reroll is offered before the Move goes on."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.questions import Answers, Asking, Page, Question, ask, throw, wrong_type
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.rolls import RerollOffer
from wyrdbook.domain.d100.adventurer import Adventurer, Attempt
from wyrdbook.domain.d100.events import PlannedTest
from wyrdbook.domain.d100.sayings import REROLLED
from wyrdbook.domain.d100.skill_tests.judging import chance_of, reroll_price
from wyrdbook.domain.d100.skill_tests.single import obey_forced_reroll, record_test
from wyrdbook.domain.dice.odds import percent
from wyrdbook.domain.fate.pool import price, ready_points, spend_fate

ALWAYS = "always"
REROLL_FIELDS = {"reroll": bool | str, "roll_again": bool, "cancel_forced": bool | dict}


class _RerollWish(Question[bool | str], frozen=True):
    """A script's wish for a reroll, given before the roll: true rerolls a failure, and "always" a success too."""

    def accept(self, value: Any) -> bool | str:
        if not isinstance(value, bool) and value != ALWAYS:
            raise wrong_type(self)
        return value if isinstance(value, bool) else ALWAYS


def _dice_key(prefix: str) -> str:
    """The script's field with a test's dice. Numbered tests, such as "defence_2_", take theirs in turn from one."""
    return re.sub(r"\d+_$", "", prefix) + "dice"


def throw_test(draft: Draft, title: Text, plan: PlannedTest, key: str = "dice", note: Text = "") -> Asking[Attempt]:
    plan = replace(plan, attempt=replace(plan.attempt, settled=True))
    roll = plan.roll()
    (faces,) = yield from throw(title, replace(roll, explanation=dotted(roll.explanation, note)), name=key, key=key)
    first = record_test(draft, plan, faces, names_step=False)
    return (yield from obey_forced_reroll(draft, plan.who, first, names_step=False, key=key))


def offer_reroll(
    draft: Draft, title: Text, who: int, first: Attempt, *more: Question[Any], prefix: str = "", warning: Text = ""
) -> Asking[tuple[Attempt, Answers]]:
    """Offer a reroll, and return the test that stands with the answers to the `more` questions on its page.

    The `warning` says what else the first roll will bring if it stands.
    """
    one, cost = draft.campaign.characters.get(who), reroll_price(first)
    is_open = isinstance(one, Adventurer) and not first.rerolled and ready_points(draft.campaign, one) >= cost
    label = dotted(msg("Reroll"), price(cost), msg("{percent}% chance", percent=percent(chance_of(first))))
    tick = RerollOffer(f"{prefix}roll_again", label, False, hidden=not is_open, declared_before=_dice_key(prefix))
    wish = _RerollWish(f"{prefix}reroll", "", False, hidden=True)
    shown = is_open or any(not question.hidden for question in more)
    answers = yield from ask(Page(title, (tick, wish, *more), warning=warning if shown else "", sets_up_roll=shown))
    if first.rerolled or not (answers[tick] or answers[wish] == ALWAYS or (answers[wish] and not first.success)):
        return first, answers
    if one is None:
        raise Refusal(msg("{name} has no Fate pool.", name=draft.campaign.name_of(who)), Code.NO_FATE)
    spend_fate(draft, who, cost)
    draft.tell(REROLLED, who, tone=Tone.MUTED)
    plan = PlannedTest(who, replace(first, rerolled=True))
    return (yield from throw_test(draft, msg("Reroll"), plan, _dice_key(prefix))), answers


def keep_reroll_open(draft: Draft, who: int, attempt: Attempt) -> None:
    """Let a failure be rerolled after its Move has ended, for as long as it is the character's latest test."""
    one = draft.campaign.characters.get(who)
    latest = one.last_test if isinstance(one, Adventurer) else None
    if (
        latest
        and (latest.serial, latest.roll) == (attempt.serial, attempt.roll)
        and not (latest.success or latest.rerolled)
    ):
        draft.change(who, "last_test", replace(attempt, settled=False), quiet=True)


def whole_test(
    draft: Draft,
    title: Text,
    plan: PlannedTest,
    prefix: str = "",
    note: Text = "",
    warn: Callable[[Attempt], Text] = lambda attempt: "",
) -> Asking[Attempt]:
    first = yield from throw_test(draft, title, plan, _dice_key(prefix), note)
    return (yield from offer_reroll(draft, title, plan.who, first, prefix=prefix, warning=warn(first)))[0]
