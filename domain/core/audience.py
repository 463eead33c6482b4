"""The one rule for what the players may know. It is applied when reading, so hiding someone hides their past too."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Offstage
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import FoeActed, Hidden, KeptSecret
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.steps import Step

SOMEONE = msg("someone")
GM_ONLY = msg("GM only")
REROLLING_ACTIONS: set[str] = set()
"""Actions that throw an earlier roll again. At the table they are as secret as that roll was."""


def hidden_people(campaign: Campaign) -> Hidden:
    hidden = {one.id: one.name for one in campaign.people if one.hidden}
    return hidden | {who: one.name for who, one in campaign.offstage.items() if one.audience is Audience.GM}


def campaign_for_players(campaign: Campaign, hidden: Hidden) -> Campaign:
    """Foes are only names in it, and whoever is hidden is only "someone"."""
    characters = {
        who: one
        if one.notes_audience is Audience.EVERYONE
        else replace(one, notes="", notes_audience=Audience.EVERYONE)
        for who, one in campaign.characters.items()
        if who not in hidden
    }
    names = campaign.offstage | {foe.id: Offstage(name=foe.name) for foe in campaign.foes}
    names |= {who: Offstage(name=as_user_text(SOMEONE)) for who in hidden}
    seen = replace(
        campaign,
        characters=characters,
        foes=(),
        bestiary=(),
        offstage=names,
        initiative={who: total for who, total in campaign.initiative.items() if who not in hidden},
        # A pinned note is told only with its step.
        step_notes={},
        amendments={},
    )
    for game in GAMES.values():
        seen = game.for_players(seen, hidden)
    return seen


def actor_of(step: Step) -> int:
    """The character or foe whose step it is."""
    return step.who or next((event.foe for event in step.events if isinstance(event, FoeActed)), NOBODY)


def kept_secret(step: Step, campaign: Campaign) -> bool:
    """Whether the GM hid this very step, as it was made or afterwards."""
    if audience := campaign.amendment(step.id).audience:
        return audience is Audience.GM
    return any(isinstance(event, KeptSecret) for event in step.events)


def step_for_players(step: Step, hidden: Hidden) -> Step | None:
    """What is left of a step without those who are hidden; None if it was all theirs, or the GM's own business."""
    action = ACTIONS.get(step.action)
    if (action and action.secret) or actor_of(step) in hidden:
        return None
    events = tuple(told for event in step.events if (told := event.for_players(hidden)))
    people = {step.who, *(who for event in step.events for who in event.people)} - {NOBODY}
    if people and all(who in hidden for who in people) and any(isinstance(event, RollEvent) for event in step.events):
        return None
    return replace(step, events=events)
