"""Importing, as one step."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import fields, replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import as_stored
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.limits import clean_name, unused_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.shared.party import add_to_party
from wyrdbook.domain.shared.roll_tables import save_table
from wyrdbook.domain.shared.updating import (
    ListWriter,
    SheetReceived,
    SheetUpdate,
    check_unchanged,
    entry_lists,
    most_hidden,
    update_sheet,
    with_travelling_ids,
)


def free_names(wanted: Iterable[str], taken: Collection[str]) -> list[str]:
    """Give each wanted name, with a number after it if it is taken."""
    used, given = set(taken), []
    for name in wanted:
        given.append(free := unused_name(clean_name(name), used))
        used.add(free)
    return given


@action(msg("Import", hint="step"), scripted=False)
def bring_in(
    draft: Draft,
    characters: Sequence[AnyCharacter] = (),
    tables: Sequence[RollTable] = (),
    updates: Sequence[SheetUpdate] = (),
) -> None:
    """Add characters and roll tables, and update characters who are here already.

    A table that serves as Phenomena or Perils takes the role from the one that had it.
    """
    for update in updates:
        check_unchanged(draft, update)
    _bring_characters(draft, characters)
    for update in updates:
        update_sheet(draft, update)
    names = free_names((table.name for table in tables), [table.name for table in draft.campaign.tables])
    for table, name in zip(tables, names, strict=True):
        save_table.rule(draft, replace(table, name=name))


def _bring_characters(draft: Draft, characters: Sequence[AnyCharacter]) -> None:
    here = list(draft.campaign.characters.values())
    names = free_names((one.name for one in characters), [one.name for one in here])
    arrivals = []
    for sheet, name in zip(map(with_travelling_ids, characters), names, strict=True):
        is_copy = bool(sheet.identity) and any(
            one.identity == sheet.identity for one in draft.campaign.characters.values()
        )
        # A copy is somebody else from now on, and must not tell the players what the original hides.
        originals = (one for one in here if one.identity == sheet.identity != "" or _is_namesake(one, sheet))
        shown_to = most_hidden(sheet.shown_to, *(one.shown_to for one in originals))
        audience = sheet.audience if shown_to is sheet.shown_to else shown_to
        bare = replace(sheet, origin=None, as_imported={}, **_defaults(sheet, game_of(sheet).unpacked))
        # An imported NPC waits in the Notebook until the GM brings them in.
        bare = replace(bare, present=False) if sheet.is_npc else bare
        who = add_to_party(
            draft, replace(bare, name=name, audience=audience, identity="" if is_copy else sheet.identity)
        )
        arrivals.append((who, bare, sheet, is_copy))
    # Those who come together know each other, even if a namesake is already here.
    together = {sheet.name: who for who, _, sheet, _ in arrivals}
    for who, bare, sheet, is_copy in arrivals:
        lists, stored = ListWriter(draft, together), entry_lists(draft.campaign.characters[who])
        for field, entries in entry_lists(bare).items():
            lists.ids |= {own.entry_id: one.entry_id for own, one in zip(stored[field], entries, strict=True)}
        game_of(sheet).unpack(draft, who, bare, sheet, lists)
        if sheet.origin and not is_copy:
            draft.record(SheetReceived(who=who, sheet=as_stored(sheet), ids=lists.ids))


def _is_namesake(one: AnyCharacter, sheet: AnyCharacter) -> bool:
    return one.name == sheet.name and not (one.identity and sheet.identity)


def _defaults(sheet: AnyCharacter, names: Collection[str]) -> dict[str, object]:
    return {field.name: field.default for field in fields(sheet) if field.name in names}
