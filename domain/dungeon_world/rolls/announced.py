"""A result that the table announces, in place of dice."""

import re
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, OptionalNumber, Question, Write, wrong_type
from wyrdbook.domain.core.refusals import bad_input

_TIERS = {"10+": 10, "7-9": 7, "6-": 6}
"""A tier counts as its nearest total."""


class _Total(OptionalNumber, frozen=True):
    def accept(self, value: Any) -> Any:
        if value is not None and (type(value) is not int or abs(value) > MAX_NUMBER):
            raise wrong_type(self)
        return value


def announcement_questions(campaign: Campaign) -> tuple[Question[Any], ...]:
    """The two questions that take an announced result: one for the window and one for scripts."""
    prompt = msg("Announced at the table")
    typed = Write("announced", prompt, "", optional=True, example=msg("A total or a tier: 8, 10+"))
    return replace(typed, fold="" if campaign.solo else prompt), _Total("total", "", hidden=True)


def announced_total(answers: Answers) -> int | None:
    typed = re.sub("[–—−]", "-", answers.fields["announced"]).replace(" ", "")
    if not typed:
        total: int | None = answers.fields["total"]
        return total
    if typed not in _TIERS and not re.fullmatch(r"-?[0-9]{1,3}", typed):
        raise bad_input(msg("Type a total, or 10+, 7-9 or 6-."))
    return _TIERS.get(typed) or int(typed)
