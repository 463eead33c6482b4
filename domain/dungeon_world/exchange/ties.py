"""Relationships and Bonds on their way between campaigns, where they go by name."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.core.public_state import SOMEONE
from wyrdbook.domain.dungeon_world.hero import Bond, Hero, Relationship
from wyrdbook.domain.exchange.checks import expected
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.shared.updating import ListWriter

_TIES = ("relationships", "bonds")
_BY_NAME = -1
"""In a tie's `toward`: link it to whoever has the name in `outsider`, if anybody has."""


def write_ties(sheet: dict[str, Any]) -> None:
    for tie in (tie for kind in _TIES for tie in sheet[kind]):
        if tie.pop("toward", NOBODY) and tie.get("outsider"):
            tie["toward"] = tie.pop("outsider")


def read_ties(sheet: Node) -> None:
    for tie in (tie for kind in _TIES for tie in sheet[kind].entries()):
        if isinstance(tie.value, dict) and tie.has("toward"):
            if not isinstance(name := tie["toward"].value, str):
                raise tie["toward"].fault(expected("str"))
            tie.value.update(toward=_BY_NAME, outsider=name)


def tied_by_name(hero: Hero, campaign: Campaign, hidden: Collection[int]) -> Hero:
    """Name the other side of each tie, and leave out the ties to those who are hidden."""

    def named(ties: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(
            replace(tie, toward=_BY_NAME, outsider=campaign.other_side(tie)) if tie.toward else tie
            for tie in ties
            if tie.toward not in hidden
        )

    return replace(hero, relationships=named(hero.relationships), bonds=named(hero.bonds))


def with_hidden_ties(campaign: Campaign, old: Hero, fresh: Hero) -> Hero:
    """Name the people whom a file of format 2 calls "someone", in the order of the campaign's own sheet."""
    unnamed = {template(language, SOMEONE.source) for language in LANGUAGES}
    for kind in _TIES:
        found = {tie.outsider for tie in getattr(fresh, kind)}
        names = (campaign.other_side(tie) for tie in getattr(old, kind) if campaign.is_hidden(tie.toward))
        lost = (name for name in names if name not in found)
        ties = tuple(
            replace(tie, outsider=next(lost, tie.outsider)) if tie.outsider in unnamed else tie
            for tie in getattr(fresh, kind)
        )
        fresh = replace(fresh, **{kind: ties})
    return fresh


def unpack_ties(draft: Draft, who: int, before: Hero, after: Hero, lists: ListWriter) -> None:
    """Write a hero's ties, and link each new one to whoever has its name here."""
    campaign = draft.campaign
    ids = {one.name: key for key, one in (campaign.companions | campaign.characters).items()} | dict(lists.newcomers)

    def linked(tie: Relationship | Bond, old: Relationship | Bond | None) -> Relationship | Bond:
        if old and campaign.other_side(old) == tie.outsider:
            return replace(tie, toward=old.toward, outsider=old.outsider)
        # A new character's outsiders stay so. On a returning sheet, they are people whom the other campaign lacks.
        stays_outside = getattr(tie, "deity", False) or (bool(lists.newcomers) and not tie.toward)
        toward = NOBODY if stays_outside else ids.get(tie.outsider, NOBODY)
        others = draft.read(who, "bonds" if isinstance(tie, Bond) else "relationships")
        if toward in (NOBODY, who) or any(other.toward == toward and other is not old for other in others):
            return replace(tie, toward=NOBODY)
        return replace(tie, toward=toward, outsider="")

    for kind in _TIES:
        lists.write(who, kind, getattr(before, kind), getattr(after, kind), linked)
