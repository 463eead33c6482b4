"""Updating a character from a copy of their sheet that has been played elsewhere."""

from collections.abc import Sequence

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.events import deed
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import Text, msg, number, spaced
from wyrdbook.domain.core.records import Audience, ListEntry

UPDATED = deed("import.updated", msg("has their sheet updated"))
_STAYS = ("id", "present", "audience", "last_test", "last_magic")
"""These belong to the campaign that the sheet is in."""
_KEPT_IF_EMPTY = ("notes", "portrait", "identity")


def numbers_of(character: AnyCharacter) -> dict[str, int]:
    return {field: value for field, value in asdict(character).items() if type(value) is int and field in TERMS}


def matches(campaign: Campaign, incoming: Sequence[AnyCharacter]) -> dict[int, AnyCharacter]:
    """For each place in `incoming`, who that is here: by identity, or else by name."""
    here, found = campaign.characters.values(), dict[int, AnyCharacter]()
    by_identity, by_name = {one.identity: one for one in here if one.identity}, {one.name: one for one in here}
    for place, one in enumerate(incoming):
        old = by_identity.get(one.identity) or by_name.get(one.name)
        if old and old.game == one.game and old not in found.values():
            found[place] = old
    return found


def _with_notes(old: AnyCharacter, fresh: AnyCharacter) -> AnyCharacter:
    """A player's copy never held the GM's notes, so its own are added to them. Hidden notes stay hidden."""
    if not fresh.notes or fresh.notes_audience is old.notes_audience:
        return replace(fresh, notes_audience=old.notes_audience)
    if fresh.notes_audience is Audience.GM:
        return fresh
    notes = old.notes if fresh.notes in old.notes else "\n\n".join(filter(None, (old.notes, fresh.notes)))
    return replace(fresh, notes=notes, notes_audience=Audience.GM)


def _changes(campaign: Campaign, old: AnyCharacter, incoming: AnyCharacter) -> dict[str, object]:
    ids = {one.name: who for people in (campaign.companions, campaign.characters) for who, one in people.items()}
    fresh = replace(
        game_of(old).link(incoming, {name: who for name, who in ids.items() if who != old.id}), retired=False
    )
    fresh = _with_notes(old, game_of(old).restore_hidden(campaign, old, fresh))
    if ids.get(fresh.name, old.id) != old.id:
        fresh = replace(fresh, name=old.name)
    return {
        field: value
        for field, value in asdict(fresh).items()
        if field not in (*_STAYS, "as_imported") and (value or field not in _KEPT_IF_EMPTY)
        if without_entry_ids(to_builtins(value)) != without_entry_ids(to_builtins(getattr(old, field)))
    }


def differences_of(campaign: Campaign, old: AnyCharacter, incoming: AnyCharacter) -> list[Text]:
    """What an update would change, in words."""
    lines, base, unnamed = list[Text](), incoming.as_imported or old.as_imported, False
    for field, value in _changes(campaign, old, incoming).items():
        if field in numbers_of(old) and isinstance(value, int):
            both = field in base and base[field] not in (value, getattr(old, field))
            undone = field in base and base[field] == value
            note = msg("(changed on both sides)") if both else msg("(changed only here)") if undone else None
            lines.append(spaced(TERMS[field].name, number(getattr(old, field)), "→", number(value), note))
        elif field in TERMS:
            lines.append(TERMS[field].name)
        elif field == "notes":
            lines.append(msg("Notes"))
        else:
            unnamed |= field != "identity"
    return [*lines, *([msg("other details")] if unnamed else [])]


def update_sheet(draft: Draft, who: int, incoming: AnyCharacter) -> None:
    """The journal, and others' ties to them, stay."""
    old = draft.anyone(who)
    draft.tell(UPDATED, who)
    for field, value in _changes(draft.campaign, old, incoming).items():
        if isinstance(value, tuple) and any(isinstance(entry, ListEntry) for entry in (*value, *getattr(old, field))):
            for index in reversed(range(len(getattr(old, field)))):
                draft.remove_entry(who, field, index)
            for entry in value:
                draft.add_entry(who, field, entry)
        else:
            draft.change(who, field, value, quiet=field not in numbers_of(old))
    draft.change(who, "as_imported", numbers_of(incoming), quiet=True)
    game_of(old).welcome(draft, who)
