"""Decides, as a step is made, what in it is the GM's. The decision is stored with the step, so no reveal undoes it."""

from collections.abc import Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import CharacterAdded, Concealed, Event, Follows, KeptSecret, Surplus
from wyrdbook.domain.core.field_events import Changed, FieldEvent
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step


def follow(draft: Draft, matter: str) -> None:
    """Say that this Move goes on from an earlier step, whose secrecy it then shares. See `Event.opens`."""
    if cause := draft.campaign.causes.get(matter):
        draft.record(Follows(steps=(cause.step, *cause.follows)))
        if draft.campaign.keeps_secret(cause):
            draft.record(KeptSecret())


def is_secret(intent: Intent, draft: Draft) -> bool:
    """Whether the Move's step will be the GM's. The table's own choice comes before the rules."""
    if intent.secret is not None:
        return intent.secret
    is_prep = _is_for_next_session(intent, draft.campaign) and not draft.campaign.solo
    return is_prep or any(isinstance(event, KeptSecret) for event in draft.events)


def _is_for_next_session(intent: Intent, campaign: Campaign) -> bool:
    return intent.action.traits.looks_ahead and not campaign.in_session


def step_of(intent: Intent, draft: Draft, events: tuple[Event, ...]) -> Step:
    """Make a step of a Move's events, with the marks that say who may read it."""
    campaign = draft.campaign
    session = campaign.session + _is_for_next_session(intent, campaign)
    deeds = tuple(event for event in events if not isinstance(event, KeptSecret | Follows))
    step = Step(action=intent.action.id, events=deeds, who=draft.actor, session=session)
    if all(isinstance(event, Surplus) for event in deeds):
        return replace(step, events=())
    marks: list[Event] = [*_hide_new_notes(step, campaign)]
    if concealed := {who: campaign.audience_of(who) for who in sorted(step.people) if campaign.is_hidden(who)}:
        marks.append(Concealed(audiences=concealed))
    if intent.secret is not False:
        marks += (event for event in draft.events if isinstance(event, Follows))
    if is_secret(intent, draft):
        marks += (*_hide_sheets_that_would_tell(step, campaign), KeptSecret())
    return replace(step, events=(*deeds, *marks))


def _hide_new_notes(step: Step, after: Campaign) -> Iterator[Event]:
    """Keep for the GM any notes written on someone hidden, so that revealing the person doesn't reveal them."""
    written = {
        event.who: None
        for event in step.events
        if isinstance(event, CharacterAdded) or (isinstance(event, FieldEvent) and event.path == "notes")
    }
    for one in map(after.characters.get, written):
        if one and one.hidden and one.notes and one.notes_audience is Audience.EVERYONE:
            yield Changed(who=one.id, path="notes_audience", after=Audience.GM.value, quiet=True)


def _hide_sheets_that_would_tell(step: Step, after: Campaign) -> Iterator[Event]:
    """Hide the sheet of a shown NPC who dies or cheats death in secret, as it would tell of that."""
    for who in sorted({event.who for event in step.events if isinstance(event, Changed) and event.path == "status"}):
        if not (one := after.characters[who]).hidden and one.is_npc:
            yield Changed(who=who, path="audience", after=Audience.NAME.value, quiet=True)
