"""What a session came to."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Audience
from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.journal_entries import Narrator
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.d100.moves.single_tests import TestRolled
from wyrdbook.domain.dungeon_world.moves.rolling import MoveRolled
from wyrdbook.domain.dungeon_world.terms import Tier

MILESTONES = ("journey", "begin_ritual", "face_death", "forge_a_bond", "burn_fate", "award_fate", "note", "die")
TURNS = ("level.up", "limit.reached", "harm.died", "ritual.complete", "struggle.now", "struggle.resolved")
CORRECTIONS = ("edit_hero", "edit_adventurer", "set_xp", "set_option")


class Recap(Struct, frozen=True):
    fortunes: dict[int, Text]
    """How it went for each character who did anything."""
    highlights: list[Step]


def recap_of(steps: Iterable[Step], campaign: Campaign, audience: Audience = Audience.EVERYONE) -> Recap:
    narrator = Narrator(campaign, audience)
    tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)
    highlights = []
    played = (step for step in steps if not step.aside and step.action not in CORRECTIONS)
    for step in filter(None, map(narrator.visible, played)):
        turning = any(isinstance(event, Told) and event.saying in TURNS for event in step.events)
        if turning or step.action in MILESTONES or narrator.pinned_note(step):
            highlights.append(step)
        counted = () if step.action == "burn_fate" else ("xp", "fate")
        for event in step.events:
            if isinstance(event, MoveRolled):
                tallies[event.who].update(rolls=1, successes=int(event.tier is not Tier.MISS))
            elif isinstance(event, TestRolled):
                tallies[event.who].update(rolls=1, successes=int(event.attempt.success))
            elif isinstance(event, Told) and event.saying == "xp.gained":
                tallies[event.who]["xp"] += event.number
            elif isinstance(event, Told) and event.saying == "level.up":
                tallies[event.who]["level"] += 1
            elif isinstance(event, Changed) and event.path in counted and event.before is not None:
                gain = event.after - event.before
                tallies[event.who][event.path] += min(gain, 0) if event.path == "fate" else gain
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
