"""Records the events that take a draft to a reversed state, with the journal's lines about them."""

from typing import Any

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.differences import Difference, differences
from wyrdbook.domain.core.draft import LONG_VALUE_BYTES, Draft
from wyrdbook.domain.core.events import CharacterAdded, Told, Tone
from wyrdbook.domain.core.field_events import TERMS, as_stored
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.shared.entry_forms import entry_label
from wyrdbook.domain.taking_back.changes import has_entries
from wyrdbook.domain.taking_back.events import CharacterRemoved, Restored
from wyrdbook.domain.taking_back.sayings import ENTRY_BACK, ENTRY_CHANGED, ENTRY_GONE, FOE_BACK, FOE_GONE


def record_reversal(draft: Draft, target: Campaign, *, quiet: bool) -> None:
    """Record the way to `target`. If that is `quiet`, as before a correction, the journal tells of none of it."""
    now, start = draft.campaign, len(draft.events)
    for who in sorted(now.characters.keys() - target.characters.keys()):
        draft.record(CharacterRemoved(other=who))
    for who, sheet in target.characters.items():
        if who not in now.characters:
            draft.record(CharacterAdded(who=who, character=sheet))
        _record_fields(draft, who, "", draft.campaign.characters[who], sheet)
    shared = draft.campaign
    target = replace(target, characters=shared.characters, next_id=shared.next_id, next_entry_id=shared.next_entry_id)
    _record_fields(draft, NOBODY, "", shared, target)
    _tell_of_foes(draft, now, target)
    if quiet:
        events = (event for event in draft.events[start:] if not isinstance(event, Told))
        draft.events[start:] = [replace(one, before=None) if isinstance(one, Restored) else one for one in events]


def _record_fields(draft: Draft, who: int, prefix: str, old: Struct, new: Struct) -> None:
    for field, value in asdict(new).items():
        path, was = prefix + field, getattr(old, field)
        if was is value:
            continue
        if isinstance(value, Struct) and not (who or prefix):
            _record_fields(draft, who, f"{field}.", was, value)
        elif isinstance(value, dict) and path != "initiative":
            # Only the order of initiative is kept by the order of its keys.
            if gone := sorted(map(str, was.keys() - value.keys())):
                draft.record(Restored(who=who, path=path, differences=tuple(Difference(at=(key,)) for key in gone)))
            for key in (key for key, part in value.items() if key not in was or was[key] is not part):
                _record_value(draft, who, f"{path}.{key}", was.get(key), value[key])
        else:
            _record_value(draft, who, path, was, value)


def _record_value(draft: Draft, who: int, path: str, old: Any, new: Any) -> None:
    if (stored := encode(old)) == encode(new):
        return
    if len(stored) > LONG_VALUE_BYTES and not isinstance(old, dict):
        draft.record(Restored(who=who, path=path, differences=tuple(differences(as_stored(old), as_stored(new)))))
    else:
        told = isinstance(old, int | str) and isinstance(new, int | str)
        draft.record(Restored(who=who, path=path, before=as_stored(old) if told else None, after=as_stored(new)))
    if has_entries(old, new) and path in TERMS:
        _tell_of_entries(draft, who, old, new)


def _tell_of_entries(draft: Draft, who: int, old: tuple[Any, ...], new: tuple[Any, ...]) -> None:
    """Name the entries that go, return or change. Only the GM reads of the party's own lists, such as Threats."""
    before, after = ({entry.entry_id: entry for entry in entries} for entries in (old, new))
    for key, entry in (before | after).items():
        other = getattr(entry, "toward", NOBODY)
        label = "" if other else entry_label(draft, entry) or getattr(entry, "effect", "")
        if before.get(key) != after.get(key) and (label or other):
            said = ENTRY_GONE if key not in after else ENTRY_CHANGED if key in before else ENTRY_BACK
            draft.tell(said, who, text=label, other=other, tone=Tone.MUTED, secret=not who)


def _tell_of_foes(draft: Draft, now: Campaign, target: Campaign) -> None:
    before, after = ({foe.id: foe for foe in state.foes} for state in (now, target))
    for who, foe in (before | after).items():
        if who not in before or who not in after:
            draft.tell(FOE_BACK if who in after else FOE_GONE, other=who, tone=Tone.MUTED, secret=True)
        elif gain := foe.hp - before[who].hp:
            draft.tell(GAMES[foe.game].foes.sayings[gain > 0], other=who, number=abs(gain), tone=Tone.MUTED)
