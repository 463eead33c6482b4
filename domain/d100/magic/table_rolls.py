"""Rolling on Phenomena, Perils and a group's own tables, and Tame Magic."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Character, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import Filled
from wyrdbook.domain.core.messages import msg, signed
from wyrdbook.domain.core.questions import Band, Move, Number, Page, Roll, ask, throw
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA, RollTable, Row
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.adventurer import Adventurer, MagicRoll
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import TableRolled
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.d100.public_state import phenomena_matter
from wyrdbook.domain.d100.table_rows.keeping import effects_in_text
from wyrdbook.domain.d100.table_rows.open_rows import open_row
from wyrdbook.domain.d100.table_rows.reminders import on_phenomena, spend
from wyrdbook.domain.dice.formula import Formula, faces_of
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES, own_table

LOOKUP_BUDGET = 100_000
"""The most rows times totals for which the risk of Perils is counted. A larger table shows its dice's odds."""


def _leads_to_perils(table: RollTable, row: Row | None) -> bool:
    return row is not None and row.low >= table.perils_from


@lru_cache(maxsize=8)
def _risk_of_perils(table: RollTable, formula: Formula) -> Fraction:
    """It is remembered, since Tame Magic is tried after every step for as long as the journal offers it."""
    return distribution(formula).chance(lambda total: _leads_to_perils(table, table.row_for(total)))


def roll_on_table(draft: Draft, who: int, key: str, modifier: int, *, rerolled: bool = False) -> Move:
    own = own_table(draft.campaign, key)
    table = own or built_in_tables()[key]
    formula = parse(table.formula).plus(modifier)

    odds: tuple[Band, ...] = ()
    if key == PHENOMENA and len(table.rows) * (formula.maximum - formula.minimum) <= LOOKUP_BUDGET:
        risk = _risk_of_perils(table, formula)
        odds = (
            Band(PHENOMENA, MAGIC_TABLES[PHENOMENA], 1 - risk, Tone.MIXED),
            Band(PERILS, MAGIC_TABLES[PERILS], risk, Tone.BAD),
        )
    (faces,) = yield from throw(MAGIC_TABLES.get(key, key), Roll(formula, odds=odds))
    total = formula.total(faces)
    row, magic = table.row_for(total), None
    leads_on = key == PHENOMENA and _leads_to_perils(table, row)
    if key in MAGIC_TABLES:
        earlier = get_adventurer(draft, who).last_magic
        serial = earlier.serial + 1 if earlier else 1
        magic = MagicRoll(table=key, modifier=modifier, leads_on=leads_on, rerolled=rerolled, serial=serial)
    text = (row.text if row else "") if own else None
    weights = tuple(formula.weights(faces))
    draft.record(
        TableRolled(
            who=who,
            faces=faces_of(faces),
            weights=weights,
            sides=formula.sides if weights else (),
            table=key,
            total=total,
            text=text,
            magic=magic,
        )
    )
    if row and (effects := row.effects or (effects_in_text(row.text) if own else None)):
        suffers = who if isinstance(draft.campaign.characters.get(who), Adventurer) else NOBODY
        open_row(draft, suffers, key, total, effects, ours=not own, magic=magic.serial if magic else 0)
    draft.result.update({"total": total, "from": row and row.low, "to": row and row.high, "text": row and row.text})
    draft.result["leads_to"] = PERILS if leads_on else None


@action(msg("Table roll"), in_session=True, urgent=True)
def roll_table(draft: Draft, who: Who = NOBODY, table: Filled = "") -> Move:
    """Roll on a table. Phenomena and Perils are rolled by a caster; a group's own table by anyone, or nobody."""
    if table not in MAGIC_TABLES and own_table(draft.campaign, table) is None:
        raise bad_input(msg("There is no table “{name}”.", name=table))
    if table in MAGIC_TABLES and not who:
        raise bad_input(msg("Choose the d100 character who rolls."))
    if who:
        draft.character_of(who, Adventurer if table in MAGIC_TABLES else Character)
    modifier = Number("modifier", msg("Modifier"), 0, step=5 if table in MAGIC_TABLES else 1)
    if table == PHENOMENA:
        modifier = replace(modifier, suggested=get_adventurer(draft, who).phenomena_due)
        if get_adventurer(draft, who).phenomena_due is not None:
            follow(draft, phenomena_matter(who))
    if table == PERILS and (latest := get_adventurer(draft, who).last_magic) and latest.leads_on:
        follow(draft, f"last_magic {who}")
    ours = table in MAGIC_TABLES and own_table(draft.campaign, table) is None
    intro = msg("These results are Wyrdbook's own. You can edit them, or import your book's.") if ours else ""
    in_force = on_phenomena(draft.campaign, who) if table == PHENOMENA else ()
    if added := sum(one.bonus for one in in_force):
        modifier = replace(modifier, help=msg("What is in force in the Scene adds {signed}.", signed=signed(added)))
    answers = yield from ask(Page(MAGIC_TABLES.get(table, table), (modifier,), intro, sets_up_roll=True))
    spend(draft, who, in_force)
    yield from roll_on_table(draft, who, table, answers[modifier] + added)
