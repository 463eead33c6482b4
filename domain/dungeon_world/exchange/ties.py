"""Relationships and Bonds on their way between campaigns, where they go by name."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.audience import SOMEONE, hidden_people
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.dungeon_world.hero import Bond, Hero, Relationship
from wyrdbook.domain.exchange.checks import expected
from wyrdbook.domain.exchange.node import Node

_TIES = ("relationships", "bonds")
_BY_NAME = -1
"""In a tie's `toward`: link it to whoever has the name in `outsider`, if anybody has."""


def write_ties(campaign: Campaign, sheet: dict[str, Any]) -> None:
    """The character's open rituals go with them too."""
    caster = campaign.named(sheet["name"])
    own = (ritual for ritual in campaign.dw2.rituals if ritual.under_way and caster and ritual.caster == caster.id)
    sheet["rituals"] = without_entry_ids(msgspec.to_builtins([replace(ritual, caster=NOBODY) for ritual in own]))
    for tie in (tie for kind in _TIES for tie in sheet[kind]):
        if name := campaign.name_of(tie.pop("toward", NOBODY)):
            tie["toward"] = name


def read_ties(sheet: Node) -> None:
    for tie in (tie for kind in _TIES for tie in sheet[kind].entries()):
        if isinstance(tie.value, dict) and tie.has("toward"):
            if not isinstance(name := tie["toward"].value, str):
                raise tie["toward"].fault(expected("str"))
            tie.value.update(toward=_BY_NAME, outsider=name)


def _with_ties(hero: Hero, change: Callable[[Any], Any]) -> Hero:
    return replace(hero, **{kind: tuple(map(change, getattr(hero, kind))) for kind in _TIES})


def tied_by_name(hero: Hero, campaign: Campaign) -> Hero:
    return _with_ties(
        hero, lambda tie: replace(tie, toward=_BY_NAME, outsider=campaign.other_side(tie)) if tie.toward else tie
    )


def with_hidden_ties(campaign: Campaign, old: Hero, fresh: Hero) -> Hero:
    """A player's copy calls whoever is hidden "someone". Such ties find their people again, in the sheet's order."""
    hidden, unnamed = hidden_people(campaign), {template(language, SOMEONE.source) for language in LANGUAGES}
    for kind in _TIES:
        found = {tie.toward for tie in getattr(fresh, kind)}
        lost = iter([tie.toward for tie in getattr(old, kind) if tie.toward in hidden and tie.toward not in found])
        ties = tuple(
            replace(tie, toward=who, outsider="") if tie.outsider in unnamed and (who := next(lost, NOBODY)) else tie
            for tie in getattr(fresh, kind)
        )
        fresh = replace(fresh, **{kind: ties})
    return fresh


def tied_by_id(hero: Hero, ids: Mapping[str, int]) -> Hero:
    def linked(tie: Relationship | Bond) -> Relationship | Bond:
        if tie.toward != _BY_NAME:
            return tie
        return (
            replace(tie, toward=ids[tie.outsider], outsider="") if tie.outsider in ids else replace(tie, toward=NOBODY)
        )

    return _with_ties(hero, linked)
