"""Follows which foes stand in the Scene in the players' sight. Those steps are the GM's, but the screen isn't."""

from collections.abc import Callable, Iterable
from functools import singledispatch

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.events import Event, Told
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.retellings import retelling_of
from wyrdbook.domain.journal.scene_marks import scene_ended_by


@singledispatch
def comings_and_goings(event: Event) -> dict[int, bool]:
    """The foes whom an event brings into the Scene or takes out of it, with whether each is then in view."""
    return {}


@singledispatch
def foe_written(event: Event) -> tuple[int, int, bool] | None:
    """If an event writes a foe's whole stat block: their id, their full health, and whether they are beaten."""
    return None


def steps_that_count(steps: Iterable[Step], campaign: Campaign) -> list[Step]:
    """List the steps that stand, with each correction in the place of the step that it corrects."""
    standing = (step for step in steps if not (step.aside or campaign.amendment(step.id).taken_back))
    return sorted(standing, key=lambda step: step.place)


def scene_so_far(session: int, steps_of: Callable[[int], Iterable[Step]], campaign: Campaign) -> list[Step]:
    """Find the steps that came before a session in the Scene with which it opens, as after a cliffhanger."""
    found: list[Step] = []
    for earlier in range(session - 1, 0, -1):
        for step in reversed(steps_that_count(steps_of(earlier), campaign)):
            if scene_ended_by(step) is not None:
                return found[::-1]
            found.append(step)
    return found[::-1]


class Stage:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._here: set[int] = set()
        self._seen: set[int] = set()
        self._down: set[int] = set()
        persons = (one.foe for one in campaign.offstage.values() if one.foe)
        self.full_health = {foe.id: foe.max_hp for foe in (*persons, *campaign.foes)}

    @property
    def in_view(self) -> set[int]:
        return self._seen - self._down

    @property
    def down(self) -> set[int]:
        return set(self._down)

    def follow(self, step: Step) -> set[int]:
        """Take note of a step, and return those who walk out of the Scene in it before the players' eyes."""
        campaign, before = self._campaign, self.in_view
        is_correction = traits_of(step.action).correction
        for event in step.events:
            moved = {} if is_correction else comings_and_goings(event)
            self._here ^= moved.keys()
            if written := foe_written(event):
                who, most, is_beaten = written
                self.full_health[who] = most
                self._down = self._down | {who} if is_beaten else self._down - {who}
            elif isinstance(event, Told) and retelling_of(event.saying).downs:
                self._down.add(event.other)
            elif isinstance(event, Told) and event.saying.startswith("audience.") and event.other in self._here:
                moved = {event.other: event.saying != "audience.gm"}
            for who, seen in moved.items():
                then = None if isinstance(event, Told) else step.concealed.get(who)
                if seen and Audience.GM not in (campaign.audience_of(who), then) and not kept_secret(step, campaign):
                    self._seen.add(who)
                else:
                    self._seen.discard(who)
        if scene_ended_by(step) is not None:
            self._here, self._seen = set(), set()
            return set()
        return set() if kept_secret(step, campaign) else before - self._here - self._down
