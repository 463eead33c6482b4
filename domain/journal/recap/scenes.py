"""Gathers the beats of one Scene for the recap, and sets the start and the end of a fight among them."""

from collections.abc import Hashable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Message
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.recap.fights import Fight
from wyrdbook.domain.journal.recap.paragraphs import TOLD_ONCE
from wyrdbook.domain.journal.recap.prose import BLOWS_SUFFERED, Beat
from wyrdbook.domain.journal.recap.stage import Stage
from wyrdbook.domain.journal.sentences import Clause


def _gist(clause: Clause) -> Hashable:
    """What makes two clauses the same news. A saying about one thing is, however it is worded."""
    about = clause.text.arguments if isinstance(clause.text, Message) else ()
    return (clause.saying, about, clause.secret) if clause.saying and about else clause


class Scene(Struct):
    name: str = ""
    beats: list[Beat] = []
    fight: Fight | None = None
    foes_came_at: int | None = None
    """The number of beats that come before the foes were first seen, if no fight has been fought with them yet."""
    told: set[Hashable] = set()

    def add(self, clauses: Iterable[Clause], step: Step, foe: str) -> None:
        """Add what is told of a step. `foe` is the name of the foe whose step it is."""
        for clause in clauses:
            if clause.quoted or step.action not in TOLD_ONCE or _gist(clause) not in self.told:
                is_blow = clause.saying in BLOWS_SUFFERED and clause.who != step.actor
                self.beats.append(Beat(clause, step.id, foe if is_blow else ""))
                self.told.add(_gist(clause))
                foe = "" if is_blow else foe

    def start_of_fight(self) -> int:
        """Find where a fight begins. A rage or a spell before the foes, ahead of the first blow, is part of it."""
        place = len(self.beats)
        while self.foes_came_at is not None and place > self.foes_came_at and self.beats[place - 1].clause.deed:
            place -= 1
        return place

    def end_fight(self, campaign: Campaign, stage: Stage, *, is_over: bool = True) -> None:
        if (fight := self.fight) and (fight.foes or fight.has_blows):
            later = range(fight.ends_at, len(self.beats))
            if after := next((place for place in later if not self.beats[place].clause.quoted), None):
                self.beats[after] = replace(self.beats[after], opens=True)
            outcome, losses = fight.outcome(campaign, stage, is_over=is_over), fight.losses(campaign)
            for place, clause in ((fight.ends_at, outcome), (fight.thinned_at, losses)):
                if clause:
                    self.beats.insert(place, Beat(clause, self.beats[place - 1].step if place else 0))
            self.beats.insert(fight.begins_at, Beat(fight.opening(campaign), opens=True))
        self.fight, self.foes_came_at = None, None
