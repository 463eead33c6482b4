"""Summarises a session for the recap."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import GAMES, RecapRules
from wyrdbook.domain.core.journal_entries import Narrator
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step

_SHARED = RecapRules(turns=("harm.died",))


class Recap(Struct, frozen=True):
    fortunes: dict[int, Text]
    """How it went for each character who did anything."""
    highlights: list[Step]


def recap_of(steps: Iterable[Step], campaign: Campaign, audience: Audience = Audience.EVERYONE) -> Recap:
    narrator = Narrator(campaign, audience)
    tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)
    highlights = []
    rules = [_SHARED, *(game.recap for game in GAMES.values())]
    played = (
        s for s in steps if not (s.aside or traits_of(s.action).correction or campaign.amendment(s.id).taken_back)
    )
    for step in filter(None, map(narrator.visible, played)):
        said = {event.saying for event in step.events if isinstance(event, Told)}
        if (
            narrator.pinned_note(step)
            or traits_of(step.action).memorable
            or any(said & {*each.turns} for each in rules)
        ):
            highlights.append(step)
        for event in step.events:
            for each in rules:
                tallies[event.who].update(each.count(event))
            if isinstance(event, Changed) and event.path == "fate" and event.before and step.action != "burn_fate":
                tallies[event.who]["fate"] += min(event.after - event.before, 0)
    fortunes = {who: text for who, tally in tallies.items() if who in campaign.characters and (text := _fortune(tally))}
    return Recap(fortunes, highlights)


def _fortune(tally: Counter[str]) -> Text:
    return dotted(
        msg("%n roll(s), {successes} successful", n=tally["rolls"], successes=tally["successes"])
        if tally["rolls"]
        else None,
        msg("+{number} XP", number=tally["xp"]) if tally["xp"] > 0 else None,
        msg("%n new level(s)", n=tally["level"]) if tally["level"] else None,
        msg("%n Fate Point(s) spent", n=-tally["fate"]) if tally["fate"] else None,
    )
