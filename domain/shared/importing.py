"""Importing, as one step."""

from collections.abc import Collection, Iterable, Sequence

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


def free_names(wanted: Iterable[str], taken: Collection[str]) -> list[str]:
    """A name that is taken gets a number after it."""
    used, given = set(taken), []
    for name in wanted:
        given.append(free := unused_name(clean_name(name), used))
        used.add(free)
    return given


@action(msg("Import", hint="step"), scripted=False)
def bring_in(draft: Draft, characters: Sequence[AnyCharacter] = (), tables: Sequence[RollTable] = ()) -> None:
    """A table that serves as Phenomena or Perils takes the role from the one that had it."""
    _bring_characters(draft, characters)
    names = free_names((table.name for table in tables), [table.name for table in draft.campaign.tables])
    for table, name in zip(tables, names, strict=True):
        save_table.rule(draft, replace(table, name=name))


def _bring_characters(draft: Draft, characters: Sequence[AnyCharacter]) -> None:
    present = {character.name: who for who, character in draft.campaign.characters.items()}
    names = free_names((character.name for character in characters), present)
    # Those who come together know each other, even if a namesake is already here.
    ids = present | {character.name: who for who, character in enumerate(characters, draft.campaign.next_id)}
    for character, name in zip(characters, names, strict=True):
        add_to_party(draft, replace(game_of(character).link(character, ids), name=name))
