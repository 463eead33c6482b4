"""Checks that data of the right types also makes sense, so that an edited file can't break a sheet."""

from operator import attrgetter
from typing import Any

import msgspec

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.game import GAMES, table_roles
from wyrdbook.domain.core.limits import MAX_CHARACTERS, MAX_STEP_ID, MAX_TABLE_ROWS, MAX_TALLY
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA, RollTable
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.exchange.checks import (
    Faults,
    changed_characters,
    check_dice,
    check_known,
    check_name,
    check_passes,
    check_sizes,
    check_within,
    fresh_entries,
    fresh_parts,
)
from wyrdbook.domain.exchange.game_exchange import every_exchange, exchange_of
from wyrdbook.domain.exchange.import_result import Unreadable, at
from wyrdbook.domain.shared.roll_tables import check_effects


def check_character(character: AnyCharacter, place: Text) -> None:
    _refuse(place, _character(character))


def check_campaign(campaign: Campaign, place: Text, checked: Campaign | None = None) -> None:
    """Raise Unreadable at a campaign's first fault. What it shares with `checked`, an earlier state, is skipped."""
    _refuse(place, _campaign(campaign, checked or Campaign()))


def _refuse(place: Text, faults: Faults) -> None:
    if fault := next(faults, None):
        raise Unreadable(at(place, fault))


def _character(character: AnyCharacter, checked: AnyCharacter | None = None) -> Faults:
    fields = msgspec.structs.asdict(character)
    # Its ids are larger than any number on a sheet, and its type limits its size.
    del fields["origin"]
    changed = {field: value for field, value in fields.items() if value is not getattr(checked, field, None)}

    def fresh(field: str) -> list[tuple[int, Any]]:
        return fresh_entries(changed.get(field, ()), getattr(checked, field, ()))

    for field, value in changed.items():
        yield from check_sizes(field, [entry for _, entry in fresh(field)] if isinstance(value, tuple) else value)
    yield from check_name("name", character.name) if "name" in changed else ()
    yield from check_within("max_fate", character.max_fate, 0, MAX_TALLY)
    yield from check_within("fate", character.fate, 0, character.max_fate)
    yield from check_within("burnt_fate", character.burnt_fate, 0, MAX_TALLY)
    for index, item in fresh("items"):
        yield from check_within(f"items[{index}].max_uses", item.max_uses, 0)
        yield from check_within(f"items[{index}].uses", item.uses, 0, item.max_uses)
    yield from exchange_of(character.game).check_character(character, fresh)


def _table(field: str, table: RollTable) -> Faults:
    yield from check_name(f"{field}.name", table.name)
    yield from check_dice(f"{field}.formula", table.formula)
    if not parse(table.formula).dice:
        yield at(f"{field}.formula", msg("There are no dice in it."))
    yield from check_known(f"{field}.serves_as", table.serves_as, ("", PHENOMENA, PERILS, *table_roles()))
    if not 1 <= len(table.rows) <= MAX_TABLE_ROWS:
        yield at(field, msg("A table has from 1 to {limit} rows.", limit=MAX_TABLE_ROWS))
    for index, row in enumerate(table.rows):
        yield from check_within(f"{field}.rows[{index}].to", row.high, row.low, MAX_TALLY)
        if row.effects:
            yield from check_passes(f"{field}.rows[{index}].effects", check_effects, row.effects)
    yield from check_sizes(field, table)


def _campaign(campaign: Campaign, checked: Campaign) -> Faults:
    yield from check_within("session", campaign.session, 1, MAX_TALLY)
    yield from check_within("scene", campaign.scene, 1, 10**9)
    if campaign.title is not checked.title:
        yield from check_sizes("title", campaign.title)
    for field in ("step_notes", "amendments", "offstage", "recaps"):
        if (kept := getattr(campaign, field)) is not getattr(checked, field):
            yield from check_sizes(field, list(fresh_parts(kept, getattr(checked, field))))
            added = fresh_entries(kept, getattr(checked, field))
            yield from check_within(field, max((abs(key) for _, key in added), default=0), 0, MAX_STEP_ID)
    for who, companion in campaign.companions.items() if campaign.companions is not checked.companions else ():
        yield from check_name(f"companions.{who}.name", companion.name)
        yield from check_known(f"companions.{who}.game", companion.game, GAMES)
    ids = [*campaign.characters, *campaign.companions, *(foe.id for foe in campaign.foes)]
    yield from check_within("next_id", campaign.next_id, max(ids, default=0) + 1, 10**9)
    if campaign.characters is not checked.characters:
        yield from _party(campaign, checked)
    for field in ("foes", "bestiary"):
        for index, foe in fresh_entries(getattr(campaign, field), getattr(checked, field)):
            yield from () if foe.name else check_name(f"{field}[{index}].name", foe.name)
            yield from check_known(f"{field}[{index}].game", foe.game, GAMES)
            yield from check_dice(f"{field}[{index}].damage", foe.damage)
            for place, attack in enumerate(foe.more_attacks):
                yield from check_dice(f"{field}[{index}].more_attacks[{place}].damage", attack.damage)
            yield from check_within(f"{field}[{index}].max_hp", foe.max_hp, 1)
            yield from check_sizes(f"{field}[{index}]", foe)
            if foe.game in GAMES:
                yield from check_passes(f"{field}[{index}]", GAMES[foe.game].foes.check, foe)
    for exchange in every_exchange():
        yield from exchange.check_campaign(campaign, checked)
    for index, table in fresh_entries(campaign.tables, checked.tables):
        yield from _table(f"d100.tables[{index}]", table)


def _party(campaign: Campaign, checked: Campaign) -> Faults:
    if len(campaign.characters) > MAX_CHARACTERS:
        yield msg("It has more characters than the limit of {limit}.", limit=MAX_CHARACTERS)
    if len(set(names := list(map(attrgetter("name"), campaign.characters.values())))) < len(names):
        who, twin = next(
            (who, one) for place, (who, one) in enumerate(campaign.characters.items()) if one.name in names[:place]
        )
        yield at(f"characters.{who}", msg("The name “{name}” is used twice.", name=excerpt(twin.name)))
    for who, character in changed_characters(campaign, checked):
        place = f"characters.{who}"
        yield from check_within(f"{place}.id", character.id, max(who, 1), who)
        yield from (at(place, fault) for fault in _character(character, checked.characters.get(who)))
