"""Rolling on Phenomena, Perils and a group's own tables, and Tame Magic."""

from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Offer, action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Line, Tone, saying, with_character
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.limits import MAX_TABLE_ROWS, Amount, Filled, clean_name
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import Message, Text, dotted, msg
from wyrdbook.domain.core.questions import Band, Move, Number, Page, Roll, ask, throw
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA, RollTable, Row
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.d100.adventurer import Adventurer, MagicRoll
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.shared.fate_points import price, spend_fate

TABLES = "d100.tables"
TERMS[TABLES] = Term(msg("Tables"))
MAGIC_TABLES = {PHENOMENA: msg("Phenomena"), PERILS: msg("Perils")}
LOOKUP_BUDGET = 100_000
"""Rows times totals. A larger Phenomena table shows its dice's distribution instead of the risk of Perils."""
TAMED = saying("table.tamed", msg("Tame Magic: the second result stands."))


@cache
def built_in_tables() -> dict[str, RollTable]:
    """Our own results, whose English texts are the sources of their translations."""
    return msgspec.json.decode((RESOURCES / "data/tables.json").read_bytes(), type=dict[str, RollTable])


def own_table(campaign: Campaign, key: str) -> RollTable | None:
    """The group's table that serves as Phenomena or Perils, or that has this name."""
    tables = campaign.d100.tables
    return next((t for t in tables if (t.serves_as if key in MAGIC_TABLES else t.name) == key), None)


class TableRolled(RollEvent, frozen=True, kw_only=True, tag="table_rolled"):
    table: str
    total: int
    text: str | None = None
    """The row of a group's own table; None if the row is ours, and is found by `total`."""
    magic: MagicRoll | None = None

    def apply(self, campaign: Campaign) -> Campaign:
        return with_character(campaign, self.who, last_magic=self.magic) if self.magic else campaign

    def heading(self) -> Text:
        return MAGIC_TABLES.get(self.table, self.table)

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        text: Text = self.text or msg("No row covers this result.")
        if self.text is None and (row := built_in_tables()[self.table].row_for(self.total)):
            text = Message(row.text)
        yield Line(dotted(self.sum_to(self.total), text), self.who, self.dice)

    def offers(self, campaign: Campaign) -> Iterable[Offer]:
        caster = campaign.characters.get(self.who)
        if self.magic and isinstance(caster, Adventurer) and caster.last_magic == self.magic:
            yield Offer(dotted(msg("Tame Magic"), price(1)), tame_magic(self.who))
            if self.magic.leads_on:
                yield Offer(msg("Go on to Perils"), roll_table(self.who, PERILS))


def _roll(draft: Draft, who: int, key: str, modifier: int, *, rerolled: bool = False) -> Move:
    own = own_table(draft.campaign, key)
    table = own or built_in_tables()[key]
    formula = parse(table.formula).plus(modifier)

    def leads_on(row: Row | None) -> bool:
        return key == PHENOMENA and row is not None and row.low >= table.perils_from

    odds: tuple[Band, ...] = ()
    if key == PHENOMENA and len(table.rows) * (formula.maximum - formula.minimum) <= LOOKUP_BUDGET:
        risk = distribution(formula).chance(lambda total: leads_on(table.row_for(total)))
        odds = (
            Band(PHENOMENA, MAGIC_TABLES[PHENOMENA], 1 - risk, Tone.MIXED),
            Band(PERILS, MAGIC_TABLES[PERILS], risk, Tone.BAD),
        )
    (faces,) = yield from throw(MAGIC_TABLES.get(key, key), Roll(formula, odds=odds))
    total = formula.total(faces)
    row, magic = table.row_for(total), None
    if key in MAGIC_TABLES:
        earlier = draft.adventurer(who).last_magic
        serial = earlier.serial + 1 if earlier else 1
        magic = MagicRoll(table=key, modifier=modifier, leads_on=leads_on(row), rerolled=rerolled, serial=serial)
    text = (row.text if row else "") if own else None
    weights = tuple(formula.weights(faces))
    draft.record(TableRolled(who=who, faces=faces, weights=weights, table=key, total=total, text=text, magic=magic))
    draft.result.update({"total": total, "from": row and row.low, "to": row and row.high, "text": row and row.text})
    draft.result["leads_to"] = PERILS if leads_on(row) else None


@action(msg("Table roll"), in_session=True)
def roll_table(draft: Draft, who: Who = NOBODY, table: Filled = "") -> Move:
    """Phenomena and Perils are rolled by a caster; a group's own table by anyone, or nobody."""
    if table not in MAGIC_TABLES and own_table(draft.campaign, table) is None:
        raise bad_input(msg("There is no table “{name}”.", name=table))
    if table in MAGIC_TABLES and not who:
        raise bad_input(msg("Choose the d100 character who rolls."))
    if who:
        (draft.adventurer if table in MAGIC_TABLES else draft.character)(who)
    modifier = Number("modifier", msg("Modifier"), 0, step=5 if table in MAGIC_TABLES else 1)
    ours = table in MAGIC_TABLES and own_table(draft.campaign, table) is None
    intro = msg("These results are Wyrdbook's own. You can edit them, or import your book's.") if ours else ""
    answers = yield from ask(Page(MAGIC_TABLES.get(table, table), (modifier,), intro, sets_up_roll=True))
    yield from _roll(draft, who, table, answers[modifier])


@action(msg("Tame Magic"), in_session=True)
def tame_magic(draft: Draft, who: Who) -> Move:
    """Roll the session's latest Phenomena or Perils again, with the same modifier."""
    first = draft.adventurer(who).last_magic
    if first is None:
        raise Refusal(msg("There is no Phenomena or Perils roll of this session to tame."))
    if first.rerolled:
        raise Refusal(msg("A roll is rerolled once at most."), Code.ALREADY_REROLLED)
    spend_fate(draft, who, 1)
    draft.tell(TAMED, who, tone=Tone.MUTED)
    yield from _roll(draft, who, first.table, first.modifier, rerolled=True)


@action(msg("Tables"), lists={"index": TABLES})
def save_table(draft: Draft, table: RollTable, index: Amount | None = None) -> None:
    """Add a table or replace one. Taking the role of Phenomena or Perils relieves whichever table had it."""
    table = replace(table, name=clean_name(table.name), rows=tuple(sorted(table.rows, key=lambda row: row.low)))
    if not parse(table.formula).dice:
        raise bad_input(msg("There are no dice in it."))
    if not 1 <= len(table.rows) <= MAX_TABLE_ROWS:
        raise bad_input(msg("A table has from 1 to {limit} rows.", limit=MAX_TABLE_ROWS))
    if backward := next((row for row in table.rows if row.low > row.high), None):
        raise bad_input(msg("The range {span} runs backward.", span=backward.span))
    if table.serves_as not in ("", *MAGIC_TABLES):
        raise bad_input(msg("There is no table “{name}”.", name=table.serves_as))
    for number, other in enumerate(draft.campaign.d100.tables, 1):
        if number != index and other.name == table.name:
            raise Refusal(msg("The name “{name}” is taken.", name=table.name))
        if number != index and table.serves_as and other.serves_as == table.serves_as:
            draft.put_entry(NOBODY, TABLES, number - 1, replace(other, serves_as=""))
    draft.put_entry(NOBODY, TABLES, None if index is None else index - 1, table, table.name)


@action(msg("Tables"), lists={"index": TABLES})
def remove_table(draft: Draft, index: Amount) -> None:
    draft.remove_entry(NOBODY, TABLES, index - 1, draft.entry(NOBODY, TABLES, index - 1).name)
