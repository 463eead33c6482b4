"""Works out what a page shows of the Move's past, and under "What will change"."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Told, Tone, offers_after
from wyrdbook.domain.core.game import pending_moves
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.overruling import RULED
from wyrdbook.domain.core.questions import Given, Page
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.journal.retellings import retelling_of
from wyrdbook.domain.journal.summing_up import summaries
from wyrdbook.domain.open_moves.health_outlook import dealt_ahead, extremes, health_ahead
from wyrdbook.domain.open_moves.wizard_state import Lookahead, WizardState
from wyrdbook.gui.wizards.changes import EventLines, gauge_changes, with_gain, with_health
from wyrdbook.gui.wizards.damage_dealt import DamageDealt


def events_so_far(wizard_state: WizardState) -> list[Event]:
    """Lists the events that stand above the questions: the first roll and what has followed it."""
    prompt, events = wizard_state.run.prompt, wizard_state.run.draft.events
    first_roll = next((index for index, event in enumerate(events) if isinstance(event, RollEvent)), len(events))
    last_roll = max((index for index, event in enumerate(events) if isinstance(event, RollEvent)), default=-1)
    return events[first_roll:] if prompt else events[first_roll : max([last_roll, *summaries(events)]) + 1]


def events_on_top(wizard_state: WizardState) -> list[Event]:
    """Lists those of the events so far that still matter. A tier's own words go once something has come of them."""
    events = _without_repeats(events_so_far(wizard_state), wizard_state.run.draft)
    tier = list(takewhile(lambda one: isinstance(one, Told) and retelling_of(one.saying).detail, events[1:]))
    return events[:1] + later if (later := events[1 + len(tier) :]) else events


def _without_repeats(events: Iterable[Event], draft: Draft) -> list[Event]:
    """Leaves out what the page says elsewhere: a ruling under its box, and the damage dealt in large type."""
    said = {*RULED.values(), *(saying for dealt in draft.health.dealt for saying in dealt.sums_up)}
    return [event for event in events if not (isinstance(event, Told) and event.saying in said)]


def sequels(wizard_state: WizardState, lookahead: Lookahead) -> list[Offer]:
    """Lists what a Move on its last page leaves to do at once, such as applying a row of critical damage."""
    draft = (lookahead.ending or wizard_state.run).draft
    events = draft.events if wizard_state.finished or (lookahead.ending and wizard_state.has_rolled) else ()
    offers = [offer for event in events for offer in offers_after(event, draft.campaign) if offer.at_once]
    if events and draft.actor in draft.campaign.characters and draft.actor in draft.at_throw.characters:
        known = [offer.intent for offer in (*offers, *pending_moves(draft.at_throw, draft.actor))]
        due = pending_moves(draft.campaign, draft.actor)
        offers += (offer for offer in due if offer.at_once and offer.intent not in known)
    return offers


def show_changes(
    changes: EventLines,
    dealt: DamageDealt,
    wizard_state: WizardState,
    page: Page,
    lookahead: Lookahead,
    dice: Sequence[Given] | None,
    *,
    secrets: bool,
) -> None:
    """Shows the damage dealt, the gauges and the journal lines that the present answers and `dice` lead to."""
    if not page.previews:
        changes.show_events(wizard_state.run, [])
        return
    so_far = events_so_far(wizard_state)
    after = lookahead.ending or (lookahead.ahead if page.touched else None) or wizard_state.run
    before = wizard_state.campaign if lookahead.ending and not page.touched else wizard_state.run.draft.campaign
    if page.touched and page.touched.whole_move:
        before, after = wizard_state.campaign, wizard_state.projection()
    gauges = list(gauge_changes(before, after.draft.campaign, page.touched, secrets))
    since = 0 if before is wizard_state.campaign else len(wizard_state.run.draft.events)
    gauges = [with_gain(change, after.draft.events[since:]) for change in gauges]
    if lookahead.ending or lookahead.throw or page.touched or not page.stages:
        ends = extremes(wizard_state, lookahead, dice)
        gauges = with_health(gauges, ahead := health_ahead(*ends), wizard_state.campaign, secrets)
        blows = [one for one in dealt_ahead(*ends) if lookahead.throw or not one.in_result]
        # Beside the table's ruling on a target, the number that the dice gave would only confuse.
        ruled = {one.who for one in ahead if one.ruling is not None and not one.heals}
        dealt.set([one for one in blows if not ruled - {one.who}], wizard_state.campaign, secrets=secrets)
    # A long Move lists its lines on its first stage only, so that the later ones don't repeat them.
    listed = not page.stage if page.touched else lookahead.ending and not page.stages
    events = after.draft.events if listed else []
    start = next((index for index, event in enumerate(events) if isinstance(event, RollEvent)), len(events))
    # What is only said on the way to a roll, such as the weapon's name, changes nothing.
    lead = [e for e in events[:start] if not (so_far and isinstance(e, Told) and e.tone is Tone.MUTED)]
    events = _without_repeats(lead + events[start + len(so_far) :], after.draft)
    if page.touched:
        # Events that the gauges already show are left out.
        gauged = {change.who for change in gauges}
        events = [event for event in events if not (event.who in gauged or isinstance(event, Told))]
    changes.show_events(after, events, gauges)
