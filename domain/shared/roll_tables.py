"""Keeping a group's own roll tables."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.game import table_roles
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TABLE_ROWS, Amount, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA, RollTable, RowEffects
from wyrdbook.domain.dice.notation import parse

TABLES = "d100.tables"
TERMS[TABLES] = Term(msg("Tables"), secret=True)
MAGIC_TABLES = {PHENOMENA: msg("Phenomena"), PERILS: msg("Perils")}


def own_table(campaign: Campaign, key: str) -> RollTable | None:
    """The group's table that serves as Phenomena or Perils, or that has this name."""
    tables = campaign.tables
    return next((t for t in tables if (t.serves_as if key in (*MAGIC_TABLES, *table_roles()) else t.name) == key), None)


def check_effects(effects: RowEffects) -> None:
    """Refuse a row's effects if they could not be applied."""
    for amount in effects.amounts.values():
        if not 1 <= parse(amount).maximum <= MAX_NUMBER:
            raise bad_input(msg("“{amount}” must come to between 1 and {limit}.", amount=amount, limit=MAX_NUMBER))
    if effects.rounds and not effects.status:
        raise bad_input(msg("Pick the status that lasts for those rounds."))
    if bool(effects.damage) != bool(effects.characteristics):
        raise bad_input(msg("Give both the Characteristics and the damage that they take, or neither."))
    for named in (effects.effect, effects.reminder):
        if named is None:
            continue
        if not named.name.strip():
            raise bad_input(msg("Give the effect a name."))
        clean_name(named.name)
        if abs(named.bonus) > MAX_NUMBER:
            raise bad_input(
                msg(
                    "{question}: from {low} to {high}.",
                    question=msg("Bonus to tests"),
                    low=-MAX_NUMBER,
                    high=MAX_NUMBER,
                )
            )


@action(msg("Tables"), secret=True, lists={"index": TABLES})
def save_table(draft: Draft, table: RollTable, index: Amount | None = None) -> None:
    """Add a table or replace one. Taking the role of Phenomena or Perils relieves whichever table had it."""
    table = replace(table, name=clean_name(table.name), rows=tuple(sorted(table.rows, key=lambda row: row.low)))
    if not parse(table.formula).dice:
        raise bad_input(msg("There are no dice in it."))
    if not 1 <= len(table.rows) <= MAX_TABLE_ROWS:
        raise bad_input(msg("A table has from 1 to {limit} rows.", limit=MAX_TABLE_ROWS))
    if backward := next((row for row in table.rows if row.low > row.high), None):
        raise bad_input(msg("The range {span} runs backward.", span=backward.span))
    for effects in filter(None, (row.effects for row in table.rows)):
        check_effects(effects)
    if table.serves_as not in ("", *MAGIC_TABLES, *table_roles()):
        raise bad_input(msg("There is no table “{name}”.", name=table.serves_as))
    for number, other in enumerate(draft.campaign.tables, 1):
        if number != index and other.name == table.name:
            raise Refusal(msg("The name “{name}” is taken.", name=table.name))
        if number != index and table.serves_as and other.serves_as == table.serves_as:
            draft.put_entry(NOBODY, TABLES, number - 1, replace(other, serves_as=""))
    draft.put_entry(NOBODY, TABLES, None if index is None else index - 1, table, table.name)


@action(msg("Tables"), secret=True, lists={"index": TABLES})
def remove_table(draft: Draft, index: Amount) -> None:
    draft.remove_entry(NOBODY, TABLES, index - 1, draft.entry(NOBODY, TABLES, index - 1).name)
