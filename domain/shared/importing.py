"""Importing, as one step."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.limits import clean_name, unused_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.shared.party import add_to_party
from wyrdbook.domain.shared.roll_tables import save_table
from wyrdbook.domain.shared.updating import matches, numbers_of, update_sheet


def free_names(wanted: Iterable[str], taken: Collection[str]) -> list[str]:
    """A name that is taken gets a number after it."""
    used, given = set(taken), []
    for name in wanted:
        given.append(free := unused_name(clean_name(name), used))
        used.add(free)
    return given


@action(msg("Import", hint="step"), scripted=False)
def bring_in(
    draft: Draft, characters: Sequence[AnyCharacter] = (), tables: Sequence[RollTable] = (), update: bool = False
) -> None:
    """A table that serves as Phenomena or Perils takes the role from the one that had it.

    With `update`, a character who is here already is updated, and not added again.
    """
    here = matches(draft.campaign, characters) if update else {}
    _bring_characters(draft, [one for place, one in enumerate(characters) if place not in here])
    for place, old in here.items():
        update_sheet(draft, old.id, characters[place])
    names = free_names((table.name for table in tables), [table.name for table in draft.campaign.tables])
    for table, name in zip(tables, names, strict=True):
        save_table.rule(draft, replace(table, name=name))


def _bring_characters(draft: Draft, characters: Sequence[AnyCharacter]) -> None:
    present = {character.name: who for who, character in draft.campaign.characters.items()}
    names = free_names((character.name for character in characters), present)
    # Those who come together know each other, even if a namesake is already here.
    waiting = {(one.name, one.game): who for who, one in draft.campaign.companions.items()}
    fresh_ids = count(draft.campaign.next_id)
    ids = {name: who for (name, _), who in waiting.items()} | present
    ids |= {
        one.name: waiting.get((name, one.game)) or next(fresh_ids) for one, name in zip(characters, names, strict=True)
    }
    taken = {one.identity for one in draft.campaign.characters.values()}
    for character, name in zip(characters, names, strict=True):
        # A copy is somebody else from now on.
        identity = "" if character.identity in taken else character.identity
        linked = game_of(character).link(character, ids)
        add_to_party(
            draft, replace(linked, name=name, identity=identity, as_imported=numbers_of(character) if identity else {})
        )
