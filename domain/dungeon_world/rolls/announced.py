"""The fields in which a script gives a total or a tier in place of dice. The window has boxes for that."""

import re
from typing import Any

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, OptionalNumber, Write, wrong_type
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dice.formula import Total
from wyrdbook.domain.dungeon_world.terms import Tier

NEAREST_TOTALS = {Tier.FULL: 10, Tier.PARTIAL: 7, Tier.MISS: 6}
"""The total that a tier counts as, when the table names nothing more."""


class _Total(OptionalNumber, frozen=True):
    def accept(self, value: Any) -> Any:
        if value is not None and (type(value) is not int or abs(value) > MAX_NUMBER):
            raise wrong_type(self)
        return value


_PROMPT = msg("Total with all bonuses")
SCRIPT_TOTALS = Write("announced", _PROMPT, "", optional=True, hidden=True), _Total("total", _PROMPT, hidden=True)


def announced_total(answers: Answers) -> Total | None:
    typed = re.sub(r" *([-+]) *", r"\1", re.sub("[–—−]", "-", answers.fields["announced"]))
    if not typed:
        return None if answers.fields["total"] is None else Total(answers.fields["total"])
    if typed in tuple(Tier):
        return Total(NEAREST_TOTALS[Tier(typed)], tier_only=True)
    if not re.fullmatch(r"-?[0-9]{1,3}", typed):
        raise bad_input(msg("Type a total, or 10+, 7-9 or 6-."))
    return Total(int(typed))
