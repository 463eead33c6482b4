"""The d100 game's own events. They always load, so that any journal can be read."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Event, Face, Line, Tone, with_character
from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.questions import Band, Roll
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.core.rolls import MODIFIER, Factor, RollEvent, labels, total_of
from wyrdbook.domain.d100.adventurer import Attempt, MagicRoll, Skill
from wyrdbook.domain.d100.fights.terms import CRITICAL_TABLES, DamageType, critical_role
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.d100.party import row_matter
from wyrdbook.domain.d100.sayings import DIFFICULTY_FACTOR
from wyrdbook.domain.d100.skill_tests.judging import chance_to_stand, percentile
from wyrdbook.domain.d100.terms import OPTIONAL_CHARACTERISTICS
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES

OPPONENT = msg("Opponent")
"""Stands for the other side of an opposed test, if that is only a target number."""


class PlannedTest(Struct, frozen=True):
    """A test before it is thrown."""

    who: int
    attempt: Attempt
    factors: tuple[Factor, ...] = ()

    @property
    def breakdown(self) -> Text:
        attempt = self.attempt
        short = attempt.characteristic.upper()
        if attempt.optional in OPTIONAL_CHARACTERISTICS:
            short, _ = OPTIONAL_CHARACTERISTICS[attempt.optional]
        base = f"{short} {attempt.target - total_of(self.factors)}" if self.factors else None
        edge = {1: msg("Advantage"), -1: msg("Disadvantage")}.get(attempt.edge)
        factors = (replace(one, saying=DIFFICULTY_FACTOR) if one.saying == MODIFIER else one for one in self.factors)
        return join([base, labels(factors), edge])

    def roll(self, name: Text = "") -> Roll:
        chance = chance_to_stand(self.attempt)
        odds = (Band("success", msg("success"), chance, Tone.GOOD), Band("", msg("failure"), 1 - chance, Tone.BAD))
        return Roll(percentile(self.attempt.edge), name, self.breakdown, odds, self.attempt.target)


class TestRolled(RollEvent, frozen=True, kw_only=True, tag="test_rolled"):
    attempt: Attempt
    factors: tuple[Factor, ...] = ()
    names_step: bool = True
    foe: int = NOBODY
    """The foe who made it, if no character did."""
    instead_of: int = 0
    """For a reroll in a step of its own, the number that was rolled first."""

    @property
    def people(self) -> tuple[int, ...]:
        return self.who, self.foe

    def apply(self, campaign: Campaign) -> Campaign:
        return with_character(campaign, self.who, last_test=self.attempt) if self.who else campaign

    def opens(self, campaign: Campaign) -> str:
        return f"last_test {self.who}" if self.who else ""

    @property
    def is_reroll(self) -> bool:
        return self.attempt.rerolled

    def heading(self) -> Text | None:
        return self.attempt.title if self.names_step else None

    @property
    def verdict(self) -> Text:
        attempt, n = self.attempt, self.attempt.degrees
        degrees = msg("%n degree(s) of success", n=n) if attempt.success else msg("%n degree(s) of failure", n=n)
        if not n:
            degrees = msg("success") if attempt.success else msg("failure")
        critical = msg("Critical success") if attempt.success else msg("Critical failure")
        return join([critical, degrees if n else None], ", ") if attempt.critical else degrees

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        attempt, verdict = self.attempt, self.verdict
        against: Text = msg("against {number}", number=attempt.target)
        if not self.faces:
            against = spaced(str(attempt.roll), against)
        first = (Face(self.instead_of, False, 100),) if self.instead_of else ()
        tone = Tone.GOOD if attempt.success else Tone.BAD
        # Within a longer Move, a foe's roll or a Skill's test says what it is before its dice.
        lead = join([campaign.name_of(self.foe), attempt.title], " · ") if self.foe and not self.names_step else ""
        lead = attempt.title if self.who and attempt.skill and not self.names_step else lead
        lead = lead if self.who or self.foe else OPPONENT
        dice = (*first, *self.dice)
        yield Line(dotted(against, verdict), self.who, dice, tone, lead=lead, verdict=(against, verdict))
        subject = attempt.title if self.who and not (self.names_step or lead) else None
        if why := join([subject, PlannedTest(self.who, attempt, self.factors).breakdown]):
            yield Line(why, self.who, tone=Tone.MUTED)


class SkillTrained(Event, frozen=True, kw_only=True, tag="skill_trained"):
    skill: Skill
    before: int

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(
            spaced(self.skill.title, signed(self.before), "→", signed(self.skill.step)), self.who, tone=Tone.MUTED
        )


class CriticalHit(Event, frozen=True, kw_only=True, tag="critical_hit"):
    target: int
    type: DamageType
    part: str
    level: int
    text: str = ""
    """The row of the group's own table."""
    scene: int = 0
    """The Scene of the hit, which only files of version 2 record."""

    @property
    def people(self) -> tuple[int, ...]:
        return (self.target,)

    def opens(self, campaign: Campaign) -> str:
        return f"critical {self.target}"

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        table = CRITICAL_TABLES.get(critical_role(self.type, self.part), self.part)
        yield Line(
            dotted(campaign.name_of(self.target), table, msg("row {number}", number=self.level)),
            tone=Tone.BAD,
            grave=True,
        )
        yield from [Line(self.text)] if self.text else []


class RowOpened(Event, frozen=True, kw_only=True, tag="row_opened"):
    """Ties its step to the open row with this `serial`, so that the step offers the row's effects."""

    target: int = NOBODY
    serial: int

    @property
    def people(self) -> tuple[int, ...]:
        return (self.target,)

    def opens(self, campaign: Campaign) -> str:
        return row_matter(self.serial)

    def still_open(self, campaign: Campaign) -> set[str]:
        return {row.matter for row in campaign.d100.open_rows} | {one.matter for one in campaign.d100.reminders}


class TableRolled(RollEvent, frozen=True, kw_only=True, tag="table_rolled"):
    table: str
    total: int
    text: str | None = None
    """The row of a group's own table; None if the row is ours, and is found by `total`."""
    magic: MagicRoll | None = None

    @property
    def is_reroll(self) -> bool:
        return bool(self.magic and self.magic.rerolled)

    def apply(self, campaign: Campaign) -> Campaign:
        if self.magic and self.table == PHENOMENA:
            campaign = with_character(campaign, self.who, phenomena_due=None)
        return with_character(campaign, self.who, last_magic=self.magic) if self.magic else campaign

    def opens(self, campaign: Campaign) -> str:
        return f"last_magic {self.who}" if self.magic else ""

    def heading(self) -> Text:
        return MAGIC_TABLES.get(self.table, self.table)

    @property
    def row_text(self) -> Text:
        if self.text is None and (row := built_in_tables()[self.table].row_for(self.total)):
            return Message(row.text)
        return self.text or msg("No row covers this result.")

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(dotted(self.sum_to(self.total), self.row_text), self.who, self.dice)
