"""The HP and Wounds that an open Move is about to take and give, which the table may overrule."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.overruling import Dealt
from wyrdbook.domain.core.questions import Given, Page, Roll, Throw
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dice.formula import Thrown, Total
from wyrdbook.domain.open_moves.wizard_state import Lookahead, WizardState

_MOST_PROMPTS = 60
"""How far a Move is played ahead. A page that comes back until its answer changes would never end."""


class HealthAhead(Struct, frozen=True):
    """All that one person is about to lose, or to regain."""

    who: int
    heals: bool
    least: int
    most: int
    """What the rules make of it. The two differ while dice are still to be thrown."""
    ruling: int | None
    how: Text = ""
    after: Campaign | None = None
    """The state that it leads to, if no dice can change the amount any more."""


def extremes(
    wizard_state: WizardState, lookahead: Lookahead, given: Sequence[Given] | None = None
) -> tuple[MoveRun, MoveRun]:
    """Play the page as it is filled in, with the lowest and the highest dice. `given` is what was typed for them."""
    low = high = lookahead.ahead or wizard_state.run
    if (throw := lookahead.throw) and _is_for_amounts(throw):
        low, high = (_played_out(wizard_state, throw, given, highest) or low for highest in (False, True))
    return low, high


def dealt_ahead(low: MoveRun, high: MoveRun) -> list[Dealt]:
    """List the damage that characters deal, as far as no die can change it any more."""
    return [one for one, other in zip(low.draft.health.dealt, high.draft.health.dealt, strict=False) if one == other]


def health_ahead(low: MoveRun, high: MoveRun) -> list[HealthAhead]:
    """List the losses and the healing that lie between the two `extremes`."""
    ahead = []
    for (who, heals), one in (low.draft.health.changes | high.draft.health.changes).items():
        ends = [run.draft.health.changes.get((who, heals)) for run in (low, high)]
        least, most = sorted(end.by_rules if end else 0 for end in ends)
        is_settled = len({end.amount if end else 0 for end in ends}) == 1
        ruling, how = high.draft.health.ruling(who, heals=heals), one.how if ends[0] == ends[1] else ""
        if most or not heals or ruling is not None:
            ahead.append(HealthAhead(who, heals, least, most, ruling, how, low.draft.campaign if is_settled else None))
    return ahead


def _is_for_amounts(throw: Throw) -> bool:
    """Whether the dice give only numbers, such as damage, and decide no success or failure."""
    return not any(roll.odds or roll.target is not None for roll in throw.rolls)


def _extreme(roll: Roll, highest: bool) -> tuple[int, ...]:
    return tuple(sides if highest else 1 for sides in roll.formula.sides)


def _played_out(
    wizard_state: WizardState, throw: Throw, given: Sequence[Given] | None, highest: bool
) -> MoveRun | None:
    """Play on with every unknown die at its lowest or highest face, and later pages left as they start."""
    typed: Sequence[Thrown | None] = throw.by_roll(given) if given else [None] * len(throw.rolls)
    faces: list[Given] = []
    for roll, own, kept in zip(throw.rolls, typed, wizard_state.kept(throw), strict=True):
        known = own or kept
        faces += [known] if isinstance(known, Total) else (*known, *_extreme(roll, highest)[len(known) :])
    if not (run := wizard_state.ahead_with(throw, faces)):
        return None
    with suppress(Refusal):
        for _ in range(_MOST_PROMPTS):
            if isinstance(prompt := run.prompt, Page):
                run.answer({question.slot: question.initial for question in prompt.questions})
            elif prompt and _is_for_amounts(prompt):
                run.throw([face for roll in prompt.rolls for face in _extreme(roll, highest)])
            else:
                break
    return run
