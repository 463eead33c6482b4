"""How a hero's rituals are merged, and what the preview says of them."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.rituals import FONT_KIND_NAMES, Requirement, Ritual
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.entries import Entries
from wyrdbook.domain.exchange.merging.parts import Part, Sides, Value, merged_value, named_by


def _progress(ritual: Ritual) -> Text:
    if ritual.abandoned:
        return msg("abandoned", hint="ritual")
    if ritual.complete:
        return msg("complete", hint="ritual")
    met = sum(bool(one.met_in) for one in ritual.requirements)
    return msg("{met} of {count} met", met=met, count=len(ritual.requirements))


def _ticks(ritual: Ritual) -> list[bool]:
    return [bool(one.met_in) for one in ritual.requirements]


def _kinds(ritual: Ritual) -> list[str]:
    return [one.kind for one in ritual.requirements]


class _Requirements(Part, frozen=True):
    """Merges a ritual's requirements by position. The session in which one was met is not compared."""

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        base, ours, theirs = sides
        if _kinds(ours) != _kinds(theirs):
            return merged_value(
                decisions, place, sides.values(self.get), lambda entries: dotted(*(entry.wording for entry in entries))
            )
        sides = sides if base and _kinds(base) == _kinds(ours) else sides._replace(base=None)
        return tuple(
            replace(one, text=self._text(decisions, place, sides, at), met_in=met_in)
            for at, (one, met_in) in enumerate(zip(ours.requirements, self._met(decisions, place, sides), strict=True))
        )

    @staticmethod
    def _text(decisions: Decisions, place: Place, sides: Sides, at: int) -> Any:
        own: Requirement = sides.ours.requirements[at]
        texts = sides.values(lambda ritual: ritual.requirements[at].text)
        named = place.within(f"text {at}", msg("Requirement"))
        return merged_value(decisions, named, texts, lambda text: replace(own, text=text).wording)

    @staticmethod
    def _met(decisions: Decisions, place: Place, sides: Sides) -> list[int]:
        """Merges which requirements are met.

        The preview has one row if one side made progress, or else one for each.
        """
        base, ours, theirs = sides.values(_ticks)
        if sides.base is None:
            base = [False] * len(ours)
        if ours != theirs and base in (ours, theirs) and _progress(sides.ours) != _progress(sides.theirs):
            cells = {Side.HERE: _progress(sides.ours), Side.FILE: _progress(sides.theirs)}
            side = decisions.decide(place, cells, Side.FILE if ours == base else Side.HERE)
            ticks = theirs if side is Side.FILE else ours
        else:
            words = named_by({True: msg("met", hint="requirement"), False: msg("not met", hint="requirement")})
            ticks = [
                merged_value(decisions, place.within(at, one.wording), (base[at], ours[at], theirs[at]), words)
                for at, one in enumerate(sides.ours.requirements)
            ]
        pairs = zip(sides.ours.requirements, sides.theirs.requirements, ticks, strict=True)
        return [(own.met_in or other.met_in) if met else 0 for own, other, met in pairs]


def _move_names(ids: tuple[str, ...]) -> Text:
    rules = library_with(None).rules
    return join(rules[key].title if key in rules else key for key in ids)


RITUALS = Entries(
    "rituals",
    msg("Ritual"),
    (
        Value("effect", msg("The effect")),
        Value("font", msg("The font of power")),
        Value("font_kind", msg("The font of power"), named_by(FONT_KIND_NAMES)),
        Value("mag", msg("Mag")),
        _Requirements("requirements", ""),
        Value("outside", msg("Moves"), _move_names),
        Value("abandoned", msg("Abandoned", hint="ritual")),
    ),
    title=lambda ritual: ritual.effect,
    name=lambda ritual: ritual.effect,
    gist=_progress,
    lasts=lambda ritual: not ritual.under_way,
)
