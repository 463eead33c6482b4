"""Follows a fight for the recap, and tells who was in it, who was badly hurt and how it ended."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.messages import Text, fold, msg, spaced
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.recap.head_counts import head_count
from wyrdbook.domain.journal.recap.stage import Stage
from wyrdbook.domain.journal.retellings import retelling_of
from wyrdbook.domain.journal.sentences import Clause, listed

_NUMBERED = re.compile(r" \d+$")


def is_one_of_a_kind(name: str) -> bool:
    return bool(_NUMBERED.search(name))


def _full_health(campaign: Campaign, who: int) -> int:
    character = campaign.characters.get(who)
    return getattr(character, "max_hp", 0) or getattr(character, "max_wounds", 0)


class Fight(Struct):
    begins_at: int
    """The number of its Scene's beats that come before it."""
    thinned_at: int = 0
    """The number of them that come before the latest fall of a foe who has no name of their own."""
    ends_at: int = 0
    goes_on: bool = False
    """Whether it began in an earlier session."""
    has_blows: bool = False
    """Whether one of the party struck at somebody, who may have no name."""
    ours: set[int] = set()
    foes: set[int] = set()
    unlisted: dict[str, str] = {}
    """The names that a player typed for foes who are not in the campaign, each once whatever its case."""
    fallen: set[int] = set()
    gone: set[int] = set()
    """The foes who dropped out of sight before it was over."""
    lost: dict[int, int] = {}
    """The health that each has lost in it."""
    low: set[int] = set()
    """Those on either side who were brought below half their health, or lower still, and not healed above it."""
    laid_low: set[int] = set()
    """Those who died, fell Helpless or were gravely wounded. That is told in its place, and not again at the end."""

    @property
    def is_won(self) -> bool:
        return bool(self.foes) and self.foes <= self.fallen

    def note_names(self, step: Step) -> None:
        for event in step.events:
            if isinstance(event, Told) and retelling_of(event.saying).names_foe:
                self.unlisted.setdefault(fold(event.text), event.text)

    def note_harm(self, step: Step, campaign: Campaign) -> set[int]:
        """Note whom the step hurts badly, and return the characters whom it hurts at all."""
        harmed = set()
        for event in step.events:
            if isinstance(event, Told) and event.saying.startswith("foe.bloodied"):
                self.low.add(event.other)
            elif isinstance(event, Told) and (retelling := retelling_of(event.saying)).adds_up and retelling.fights:
                self.lost[event.other] = self.lost.get(event.other, 0) + event.number
            elif isinstance(event, Told) and event.saying == "harm.died":
                harmed.add(event.who)
                self.laid_low.add(event.who)
            elif isinstance(event, Changed) and event.path in ("hp", "wounds") and event.after < (event.before or 0):
                harmed.add(event.who)
                self.lost[event.who] = self.lost.get(event.who, 0) + (event.before or 0) - event.after
                if event.path == "hp" and not event.after:
                    self.laid_low.add(event.who)
                elif 2 * event.after < _full_health(campaign, event.who):
                    self.low.add(event.who)
            elif isinstance(event, Changed) and event.path in ("hp", "wounds"):
                self.low -= {event.who} if 2 * event.after >= _full_health(campaign, event.who) else set()
        return harmed

    def _badly_hurt(self, campaign: Campaign, stage: Stage) -> set[int]:
        """Those who were brought below half their health, and lost at least a third of it in this very fight."""
        full = {who: _full_health(campaign, who) or stage.full_health.get(who, 0) for who in self.low}
        return {who for who, most in full.items() if 0 < most <= 3 * self.lost.get(who, 0)}

    def opening(self, campaign: Campaign) -> Clause:
        ours = [campaign.name_of(who) for who in sorted(self.ours)]
        names, foes = listed(ours or [msg("the party")]), self._by_kind(self.foes, campaign, *self.unlisted.values())
        has_foes = self.foes or self.unlisted
        if self.goes_on and has_foes:
            text = msg("The fight goes on: {names} against {foes}.", names=names, foes=foes)
        elif len(ours) > 1:
            text = (
                msg("{names} fight {foes}.", names=names, foes=foes)
                if has_foes
                else msg("{names} get into a fight.", names=names)
            )
        elif has_foes:
            text = msg("{name} fights {foes}.", name=names, foes=foes)
        else:
            text = msg("{name} gets into a fight.", name=names)
        return Clause(text)

    def losses(self, campaign: Campaign) -> Clause | None:
        """Count the fallen who have no name of their own. Each of the others has fallen in a sentence already."""
        minions = {who for who in self.fallen if is_one_of_a_kind(campaign.name_of(who))}
        return Clause(self._saying(minions, msg("falls"), msg("fall"), campaign)) if minions else None

    def outcome(self, campaign: Campaign, stage: Stage, *, is_over: bool) -> Clause | None:
        """Tell how it stands after the last blow.

        It is not won until it or its Scene has ended, since a foe may be hidden. That holds even if none is, or the
        lack of a win would give them away.
        """
        hurt = (self._badly_hurt(campaign, stage) & (self.ours | self.foes)) - self.fallen - self.laid_low - self.gone
        # The journal doesn't say when an NPC with a sheet is out of a fight.
        standing = self.foes - self.fallen - self.gone - campaign.characters.keys()
        parts = (
            self._saying(hurt, msg("is badly hurt"), msg("are badly hurt"), campaign),
            self._saying(standing - hurt, msg("is still standing"), msg("are still standing"), campaign),
        )
        state = msg("{first}, and {second}", first=parts[0], second=parts[1]) if all(parts) else parts[0] or parts[1]
        if not is_over:
            return Clause(msg("The fight is not over: {state}.", state=state) if standing else state) if state else None
        if self.is_won and not stage.in_view:
            return Clause(msg("The fight is won, but {state}.", state=state) if state else msg("The fight is won."))
        return Clause(msg("By the end of the fight, {state}.", state=state)) if state else None

    def _saying(self, people: set[int], of_one: Text, of_several: Text, campaign: Campaign) -> Text:
        return spaced(self._by_kind(people, campaign), of_several if len(people) > 1 else of_one) if people else ""

    def _by_kind(self, people: Iterable[int], campaign: Campaign, *others: str) -> Text:
        """List people, and count those foes who differ only by their number."""

        def kind_of(who: int) -> str:
            return _NUMBERED.sub("", campaign.name_of(who)) if who in self.foes else campaign.name_of(who)

        in_all, kinds = Counter(map(kind_of, self.foes)), Counter(map(kind_of, sorted(people)))
        counted = {kind_of(who) for who in self.foes if is_one_of_a_kind(campaign.name_of(who))}
        counted |= {kind for kind, n in in_all.items() if n > 1}
        return listed([*(head_count(kind, n) if kind in counted else kind for kind, n in kinds.items()), *others])
