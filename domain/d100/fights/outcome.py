"""The one line in which an attack ends."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Event, Hidden, Line, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.core.rolls import DiceRolled
from wyrdbook.domain.d100.fights.terms import LOCATION_NAMES, Location
from wyrdbook.domain.d100.sayings import CRITICAL_ROW, ENDURED, FOE_WOUNDED, HIT, REPLACED, SOAKED
from wyrdbook.domain.shared.foes import DOWN
from wyrdbook.domain.shared.harm import DAMAGE


class HitsLanded(Event, frozen=True, kw_only=True, tag="hits_landed"):
    """Sums up the hits of an attack on one target. With no target, it lists their damage for the table to apply."""

    target: int = NOBODY
    hits: tuple[tuple[int, Location | None], ...]
    """The damage of each hit before T.b and armor, and where it lands."""
    lost: int | None = None
    """The Wounds that the target loses, unless the reader may not know that."""
    down: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        return (self.target,)

    def for_players(self, hidden: Hidden) -> Event | None:
        return replace(self, lost=None) if self.target in hidden else self

    def sums_up(self, other: Event) -> bool:
        if isinstance(other, DiceRolled):
            return other.purpose.saying in (DAMAGE, CRITICAL_ROW)
        if isinstance(other, Told):
            return other.saying in (HIT, REPLACED, SOAKED, ENDURED, FOE_WOUNDED, DOWN)
        return isinstance(other, Changed) and (other.who, other.path) == (self.target, "wounds")

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        name = campaign.name_of(self.target)
        down = msg("{text} is out of the fight", text=name) if self.down else None
        yield Line(spaced(self._sentence(name), down and join([down, "."], "")), outcome=True)

    @property
    def damage(self) -> Text:
        """The damage of each hit, and where it lands."""
        return join(
            msg("{number} damage ({place})", number=damage, place=LOCATION_NAMES[place])
            if place
            else msg("{number} damage", number=damage)
            for damage, place in self.hits
        )

    def _sentence(self, name: str) -> Text:
        hits = msg("%n hit(s)", n=len(self.hits))
        if not self.target:
            return msg("{hits}: {damage}.", hits=hits, damage=self.damage)
        if self.lost is None:
            return msg("{name} takes {hits}.", name=name, hits=hits)
        if not self.lost:
            return msg("{name} takes {hits}, but loses no Wounds.", name=name, hits=hits)
        return msg("{name} takes {hits} and loses %n Wound(s).", name=name, hits=hits, n=self.lost)
