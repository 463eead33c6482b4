"""Giving and ending a status by hand, and the tests that put out a fire or stop bleeding."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Page, Pick, ask, ask_one
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.fighters import fighter
from wyrdbook.domain.d100.fights.statuses import ROUNDS, end_statuses, give_status, mark_foes_step, status_options
from wyrdbook.domain.d100.fights.terms import LETHAL, STATE_NAMES, State
from wyrdbook.domain.d100.fights.turns import passes_status_test
from wyrdbook.domain.d100.skill_tests.within_a_move import REROLL_FIELDS
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import is_foe


@action(msg("Status"))
def add_status(draft: Draft, who: Target) -> Move:
    name, state = (
        fighter(draft, who).name,
        Pick("status", msg("Status"), options=status_options(of_foe=is_foe(draft, who))),
    )
    own = draft.campaign.d100.states_of(who)
    ends = [Offer(msg("End: {status}", status=STATE_NAMES[one]), remove_status(who=who, status=one)) for one in own]
    ends += (
        Offer(msg("Try to end: {status}", status=STATE_NAMES[one]), end_status(who=who, status=one))
        for one in own
        if one in LETHAL
    )
    answers = yield from ask(Page(name, (state, ROUNDS), links=tuple(ends)))
    mark_foes_step(draft, who)
    give_status(draft, who, answers[state], answers[ROUNDS], shortens=True)


@action(msg("Status"))
def remove_status(draft: Draft, who: Target, status: State) -> None:
    if status not in draft.campaign.d100.states_of(who):
        raise Refusal(msg("It doesn't apply now."))
    mark_foes_step(draft, who)
    end_statuses(draft, who, lambda one: one.state is status)


@action(msg("Status"), asks={**REROLL_FIELDS, "boost": int | dict}, in_session=True)
def end_status(draft: Draft, who: Target, status: State) -> Move:
    """Try to put out a fire, or to stop bleeding."""
    one = fighter(draft, who)
    if status not in LETHAL or status not in draft.campaign.d100.states_of(who):
        raise Refusal(msg("It doesn't apply now."))
    if status is State.ON_FIRE:
        mark_foes_step(draft, who)
        ended = yield from passes_status_test(draft, who, status, Characteristic.A, modifier=-20)
    else:
        medics = character_options({each.id: each for each in (one, *draft.campaign.everyone(Adventurer))}.values())
        medic = yield from ask_one(STATE_NAMES[status], pick_character("medic", msg("Who?"), medics, who))
        ended = yield from passes_status_test(draft, medic, status, Characteristic.I, "medicae", -10)
    draft.result["success"] = ended
    end_statuses(draft, who, lambda each: ended and each.state is status)
