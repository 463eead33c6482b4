"""What becomes of a roll whose wizard is left without its Apply, when the table goes on to another Move."""

from collections.abc import Sequence

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Page, Throw
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.open_moves.wizard_state import WizardState


def _is_called_for(one: WizardState) -> bool:
    """Whether a click on the sheet has led to a big Move, as the fifth XP does. The sheet doesn't show it yet."""
    return bool(one.intent.action.traits.clicked and one.run.draft.spotlight)


def rolls_that_stand(waiting: Sequence[WizardState], fresh: WizardState) -> list[WizardState]:
    """Find the waiting rolls to apply before `fresh` begins. One that still offers a reroll outlasts others' rolls."""
    action, prompt = fresh.intent.action, fresh.run.prompt
    if action.traits.passes_time:
        done = [one for one in waiting if one.lacks_only_apply]
        if left := [one for one in waiting if one.has_rolled and one not in done and one.intent.action is not action]:
            raise Refusal(
                msg("Finish or cancel “{move}” first: its dice are thrown.", move=left[0].intent.action.title)
            )
        if called := [one.run.draft.spotlight for one in waiting if _is_called_for(one) and one not in done]:
            raise Refusal(msg("Finish or cancel “{move}” first.", move=called[0]))
        return done
    rolls = isinstance(prompt, Throw) or (isinstance(prompt, Page) and prompt.sets_up_roll)
    ends_rolls, actor = rolls and not action.traits.leaves_rolls_waiting, fresh.run.draft.actor

    def stands(one: WizardState) -> bool:
        if one.stands_if_left:
            return not one.intent.same_move(fresh.intent)
        return ends_rolls and (one.finished or one.run.draft.actor == actor)

    return [one for one in waiting if stands(one) and one.lacks_only_apply]
