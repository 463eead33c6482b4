"""Compares two states value by value. An entry of a list is found by its id, and a foe by theirs."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import Amendment, Campaign, Foe, Offstage
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.courses import Spot
from wyrdbook.domain.core.limits import unused_name
from wyrdbook.domain.core.records import Audience, ListEntry

MISSING: Any = UNSET
"""Stands for a key or an entry that is not there."""
Path: TypeAlias = tuple[Any, ...]
"""The names of fields, the keys of dictionaries and the EntryKeys that lead to a value."""
Outline: TypeAlias = dict[str, Any]
"""A campaign's fields by name, arranged for comparing. See `Outliner`."""


class EntryKey(NamedTuple):
    entry_id: int


class Change(Struct, frozen=True):
    path: Path
    before: Any
    after: Any
    place: int = 0
    """Where an entry that was removed stood in its list."""

    @property
    def is_number(self) -> bool:
        """Whether it changes a number of a character or a foe."""
        return self.path[0] in ("characters", "people") and int in (type(self.before), type(self.after))

    @property
    def field(self) -> str:
        """The name of the changed field. For a value in a dictionary of the campaign, that dictionary's name."""
        return next(key for key in reversed(self.path) if isinstance(key, str))


class Person(Struct, frozen=True):
    """A foe, or anyone else without a sheet, in the Scene or out of it."""

    name: str
    audience: Audience
    foe: Foe | None
    in_scene: bool


class Outliner:
    """Arranges states so that the people and the amendments which one step changed can be followed by their ids."""

    def __init__(self, before: Campaign, after: Campaign) -> None:
        self._order = [foe.id for foe in before.foes]
        self._people = {*self._order, *(foe.id for foe in after.foes), *_differing(before.offstage, after.offstage)}
        self._amended = _differing(before.amendments, after.amendments)

    def outline(self, campaign: Campaign) -> Outline:
        fields = asdict(campaign)
        # No id is ever given out twice, so the next free ones never go back.
        del fields["next_id"], fields["next_entry_id"], fields["foes"], fields["offstage"]
        away = ((who, campaign.offstage[who]) for who in sorted(self._people) if who in campaign.offstage)
        people = {who: Person(one.name, one.audience, one.foe, False) for who, one in away}
        people |= {foe.id: Person(foe.name, foe.audience, foe, True) for foe in campaign.foes}
        return fields | {"people": people, "amendments": {step: campaign.amendment(step) for step in self._amended}}

    def campaign(self, outline: Outline, now: Campaign) -> Campaign:
        """Turn a changed outline of `now` back into a state. Whoever is gone from it leaves a name for the journal."""
        fields = dict(outline)
        people: dict[int, Person] = fields.pop("people")
        fields["amendments"] = now.amendments | fields["amendments"]
        known = {*people, *fields["characters"], *fields["companions"]}
        gone = {*self.outline(now)["people"], *now.characters, *now.companions} - known
        offstage = now.offstage | {who: Offstage(name=now.name_of(who), audience=now.audience_of(who)) for who in gone}
        in_scene = {who: one.foe for who, one in people.items() if one.in_scene and one.foe}
        for who, one in people.items():
            named = one.foe or one
            offstage[who] = Offstage(
                name=named.name, audience=named.audience, foe=one.foe if one.foe and not one.foe.kind else None
            )
        for who in (*in_scene, *fields["characters"], *fields["companions"]):
            offstage.pop(who, None)
        foes = self._in_order(in_scene, now, (one.name for one in fields["characters"].values()))
        return replace(now, **fields, foes=foes, offstage=offstage)

    def _in_order(self, in_scene: dict[int, Foe], now: Campaign, names: Iterable[str]) -> tuple[Foe, ...]:
        """Put those who come back where they stood, and number anyone whose old name has been taken since."""
        order = [foe.id for foe in now.foes if foe.id in in_scene]
        for place, who in enumerate(dict.fromkeys((*self._order, *in_scene))):
            if who in in_scene and who not in order:
                order.insert(place, who)
        same = {foe.id for foe in now.foes if foe.id in in_scene and in_scene[foe.id].name == foe.name}
        taken = {*names, *(in_scene[who].name for who in same)}
        for who in (who for who in order if who not in same):
            taken.add(name := unused_name(in_scene[who].name, taken))
            in_scene[who] = replace(in_scene[who], name=name)
        return tuple(in_scene[who] for who in order)


def _differing(before: dict[int, Any], after: dict[int, Any]) -> list[int]:
    return [] if before is after else [key for key in before | after if before.get(key) != after.get(key)]


def has_entries(*lists: Any) -> bool:
    return all(isinstance(one, tuple) for one in lists) and any(one and isinstance(one[0], ListEntry) for one in lists)


def changes_between(before: Any, after: Any, path: Path = ()) -> Iterator[Change]:
    """List the values that differ. A small record, such as a character's last test, counts as one value."""
    if before is after:
        return
    has_parts = len(path) == 1 or isinstance(before, Character | ListEntry | Foe | Person | Amendment)
    if isinstance(before, Struct) and has_parts and type(before) is type(after):
        before, after = asdict(before), asdict(after)
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from changes_between(before.get(key, MISSING), after.get(key, MISSING), (*path, key))
    elif has_entries(before, after):
        old, new = ({EntryKey(entry.entry_id): entry for entry in entries} for entries in (before, after))
        for place, key in enumerate(old | new):
            if key in new:
                yield from changes_between(old.get(key, MISSING), new[key], (*path, key))
            else:
                yield Change((*path, key), old[key], MISSING, place)
    elif before != after:
        yield Change(path, before, after)


def value_in(holder: Any, path: Path) -> Any:
    for key in path:
        if isinstance(holder, dict):
            holder = holder.get(key, MISSING)
        elif isinstance(holder, tuple):
            holder = next((entry for entry in holder if entry.entry_id == key.entry_id), MISSING)
        else:
            holder = getattr(holder, key, MISSING) if isinstance(holder, Struct) else MISSING
    return holder


def path_of(campaign: Campaign, spot: Spot) -> Path:
    """The path of a limited number in an outline."""
    if spot.who not in campaign.characters:
        return "people", spot.who, "foe", spot.field
    holder = (spot.entries, EntryKey(spot.entry_id)) if spot.entries else (spot.pools,) if spot.pools else ()
    return "characters", spot.who, *holder, spot.field


def with_value(holder: Any, path: Path, value: Any, place: int = 0) -> Any:
    """Copy `holder` with another value at a path. MISSING removes it, and a new entry goes to `place` in its list."""
    if not path:
        return value
    key, old = path[0], value_in(holder, path[:1])
    fresh = with_value(old, path[1:], value, place)
    if isinstance(holder, dict):
        return {name: part for name, part in (holder | {key: fresh}).items() if part is not MISSING}
    if isinstance(holder, tuple):
        entries = (*holder[:place], MISSING, *holder[place:]) if old is MISSING else holder
        return tuple(kept for entry in entries if (kept := fresh if entry is old else entry) is not MISSING)
    return replace(holder, **{key: fresh})
