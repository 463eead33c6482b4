"""What the players may read of a step. Someone is left out if they were hidden when it was made, or are hidden now."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import (
    Concealed,
    Corrects,
    Event,
    FoeActed,
    Follows,
    Hidden,
    KeptSecret,
    Played,
    Titled,
    Told,
    saying,
)
from wyrdbook.domain.core.field_events import FieldEvent
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.public_state import is_public_path
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.steps import Step

GM_ONLY = msg("GM only")
NAME_ONLY = msg("known by name only")
_UNSEEN = saying("title.unseen", msg("Out of nowhere"))


def audience_mark(audience: Audience) -> Text:
    """The words that warn the GM of someone whom the players can't see."""
    return {Audience.GM: GM_ONLY, Audience.NAME: NAME_ONLY}.get(audience, "")


def hidden_in(step: Step, campaign: Campaign) -> Hidden:
    """Those of a step's people whom the players may not read about in it."""
    revealed = campaign.amendment(step.id).audience is Audience.EVERYONE
    then = {} if revealed else step.concealed
    hidden = {}
    for who in step.people:
        audiences = {campaign.audience_of(who), then.get(who, Audience.EVERYONE)}
        if audiences != {Audience.EVERYONE}:
            hidden[who] = Audience.GM if Audience.GM in audiences else Audience.NAME
    return hidden


def kept_secret(step: Step, campaign: Campaign) -> bool:
    """Whether the whole step is the GM's: it was made so, was hidden later, or goes on from a step that was."""
    return campaign.keeps_secret(step.as_cause)


def step_for_players(step: Step, campaign: Campaign, hidden: Hidden) -> Step | None:
    """What is left of a step without those who are hidden, or None if it is the GM's own business."""
    if traits_of(step.action).secret:
        return None
    events = [told for event in step.events if (told := event_for_players(event, step, campaign, hidden))]
    if hidden.get(step.actor) is Audience.GM:
        # Even the name of the Move would say what they did.
        events.insert(0, Titled(saying=_UNSEEN))
    return replace(step, events=tuple(events))


def event_for_players(event: Event, step: Step, campaign: Campaign, hidden: Hidden) -> Event | None:
    """As much of one event of a step as the players may be told: itself if that is all, and None if nothing."""
    if isinstance(event, Concealed | Corrects | Follows | KeptSecret | FoeActed):
        return event
    if isinstance(event, Played):
        return None
    if isinstance(event, FieldEvent) and not is_public_path(campaign, event.who, event.path):
        return None
    if not hidden:
        return event
    named = {*event.people} - {NOBODY}
    if isinstance(event, Told) and not event.text and named and all(hidden.get(who) is Audience.NAME for who in named):
        return event.without_numbers()
    if step.actor in hidden:
        # What happens to everyone else is theirs to read. The words in a line about nobody are the actor's.
        tells = bool(named - hidden.keys()) and not (isinstance(event, Told) and event.text and not event.who)
    elif named:
        # Only somebody's own Move may tell of a hidden person alone, as in "someone takes damage".
        tells = bool(step.actor or named - hidden.keys())
    else:
        tells = not (isinstance(event, RollEvent | Titled) and step.people <= hidden.keys())
    return event.for_players(hidden) if tells else None
