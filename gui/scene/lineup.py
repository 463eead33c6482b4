"""Sorts everyone in the Scene into rows and sections."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.gui.games import UIS
from wyrdbook.gui.scene.game_scene import GameScene

Person: TypeAlias = Character | Foe
Members: TypeAlias = tuple[Person, ...]
"""Those who share a row: one person, or several foes of a kind."""
PARTY, OTHERS = msg("Party"), msg("Foes and NPCs")
IN_ORDER, NOT_IN_ORDER = msg("Turn order"), msg("Not in the turn order")


class Section(NamedTuple):
    title: Text
    rows: list[Members]


@cache
def scene_of(game: str) -> GameScene:
    return (UIS[game].scene or GameScene)()


def _likeness(one: Person) -> object:
    """What those who share a row have in common."""
    if isinstance(one, Foe) and one.kind:
        return one.kind, one.game, one.audience, one.max_hp, one.armor, one.damage
    return one.id


def _rows(people: Iterable[Person]) -> list[Members]:
    rows: dict[object, list[Person]] = {}
    for one in people:
        rows.setdefault(_likeness(one), []).append(one)
    return [tuple(members) for members in rows.values()]


def _rows_in_order(campaign: Campaign, people: dict[int, Person]) -> Iterator[Members]:
    """Several of a kind share a row only if they act one after another, at the same initiative."""
    row: list[Person] = []
    for who, total in campaign.initiative.items():
        if one := people.get(who):
            if row and (_likeness(one), total) != (_likeness(row[0]), campaign.initiative[row[0].id]):
                yield tuple(row)
                row = []
            row.append(one)
    if row:
        yield tuple(row)


def lineup(campaign: Campaign, *, secrets: bool) -> list[Section]:
    """Lists the sections that have anyone in them. Without `secrets`, those who are wholly hidden are left out."""

    def seen(people: Iterable[Person]) -> list[Person]:
        return [one for one in people if secrets or one.shown_to is not Audience.GM]

    party = seen(one for one in campaign.party if one.present)
    others = seen(sorted((*campaign.npcs_in_scene, *campaign.foes), key=lambda one: one.id))
    sections = [Section(PARTY, _rows(party)), Section(OTHERS, _rows(others))]
    if campaign.initiative:
        people = {one.id: one for one in (*party, *others)}
        waiting = _rows(one for one in people.values() if one.id not in campaign.initiative)
        sections = [Section(IN_ORDER, list(_rows_in_order(campaign, people))), Section(NOT_IN_ORDER, waiting)]
    return [section for section in sections if section.rows]
