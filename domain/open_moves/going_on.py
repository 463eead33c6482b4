"""Decides where a wizard stops: on which page a redo opens, which pages it passes, and when a Move is applied."""

from collections.abc import Sequence
from typing import Any

from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.played import names_asked
from wyrdbook.domain.core.questions import Given, Page, Question
from wyrdbook.domain.dice.formula import Total
from wyrdbook.domain.open_moves.health_outlook import extremes
from wyrdbook.domain.open_moves.wizard_state import Lookahead, WizardState


def go_on(wizard: WizardState, lookahead: Lookahead, faces: Sequence[Given] | None) -> bool:
    """Answer the page as its main button does, and say whether the Move is now to be applied.

    It waits on its result if the last dice brought damage that the page could not show, so that the table can
    type over it. A redo passes the pages that ask nothing new, and waits on the last.
    """
    if wizard.finished:
        return True
    foreseen = [_losses(run) for run in extremes(wizard, lookahead, faces)] if lookahead.throw else []
    wizard.advance(faces)
    answered = len(wizard.trail)
    while _is_as_before(wizard) and not wizard.lookahead().ending:
        wizard.advance()
    if not wizard.finished or len(wizard.trail) > answered:
        return False
    losses = _losses(wizard.run)
    reviews = wizard.intent.action.traits.review and not wizard.run.draft.skips_review
    return not (lookahead.throw and (reviews or (losses and any(one != losses for one in foreseen))))


def _losses(run: MoveRun) -> dict[int, int]:
    return {who: change.amount for (who, heals), change in run.draft.health.changes.items() if not heals}


def open_at_the_mistake(wizard: WizardState) -> None:
    """Take a redo to the page that is to be corrected."""
    while wizard.redo and len(wizard.trail) < wizard.redo.opens_at and _is_as_before(wizard):
        wizard.advance()


def _is_as_before(wizard: WizardState) -> bool:
    return wizard.redo is not None and questions_shown(wizard).keys() <= wizard.redo.asked and is_filled_in(wizard)


def is_filled_in(wizard: WizardState) -> bool:
    """Whether the page can go on as it is, with no new dice."""
    if wizard.finished or (lookahead := wizard.lookahead()).refusal or not (lookahead.ahead or lookahead.throw):
        return False
    rolls = zip(lookahead.throw.rolls, wizard.kept(lookahead.throw), strict=True) if lookahead.throw else ()
    return all(isinstance(kept, Total) or len(kept) == len(roll.formula.sides) for roll, kept in rolls)


def questions_shown(wizard: WizardState) -> dict[str, Question[Any]]:
    """List the page's questions by the names under which a step keeps their answers."""
    page = wizard.run.prompt
    named = names_asked(wizard.run.pages, page, wizard.values) if isinstance(page, Page) else ()
    return {name: question for name, question in named if not question.hidden}
