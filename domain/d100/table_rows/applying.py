"""Applies what a row gives, and offers to do so."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Target
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled, Tone, offers_after
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Roll,
    Write,
    YesNo,
    ask,
    throw,
)
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.roll_table import LastingEffect, RowEffects
from wyrdbook.domain.core.rolls import Factor, record_roll
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.adventurer import Adventurer, Trait
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.events import RowOpened
from wyrdbook.domain.d100.fights.fighters import combatants, fighter
from wyrdbook.domain.d100.fights.hits import fall
from wyrdbook.domain.d100.fights.statuses import ROUNDS, give_status, status_options
from wyrdbook.domain.d100.fights.terms import CRITICAL_TABLES, State
from wyrdbook.domain.d100.party import OpenRow
from wyrdbook.domain.d100.sayings import CRITICAL_ROW, ROW_AMOUNTS, ROW_IGNORED, STATE_SAYINGS
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import add_fatigue, pass_out
from wyrdbook.domain.d100.skill_tests.group import party_test
from wyrdbook.domain.d100.skill_tests.single import test
from wyrdbook.domain.d100.table_rows.keeping import keep_injury, keep_reminder
from wyrdbook.domain.d100.table_rows.open_rows import close_row, end_taming, on_a_foe, rows_of
from wyrdbook.domain.d100.table_rows.wording import effects_in_brief
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.entry_forms import character_options
from wyrdbook.domain.shared.foes import is_foe
from wyrdbook.domain.shared.harm import apply_damage, can_be_harmed
from wyrdbook.domain.shared.roll_tables import MAGIC_TABLES, own_table


class _NumberOrDice(Number, frozen=True):
    """An amount as the book gives it. Its field starts empty, and may stay so if the amount may be 0."""

    takes_dice: ClassVar[bool] = True

    starts_empty: bool = True

    def accept(self, value: Any) -> Any:
        if isinstance(value, str):
            super().accept(parse(value).maximum)
            return value
        return 0 if value is None and not self.low else super().accept(value)


def _own_rows(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[OpenRow]:
    return rows_of(campaign, arguments.get("who", NOBODY))


def _take_row(draft: Draft, who: int, index: int) -> OpenRow:
    rows = rows_of(draft.campaign, who)
    if index > len(rows):
        raise Refusal(msg("No such row is waiting. A row is applied once, in the Scene in which it comes up."))
    row = rows[index - 1]
    follow(draft, row.matter)
    close_row(draft, lambda one: one is row)
    return row


@action(msg("Effects from a table"), lists={"index": _own_rows})
def apply_row(draft: Draft, who: Target = NOBODY, index: Amount = 1) -> Move:
    """Apply one of the rows that wait for someone. Ruling: Tame Magic comes before the effects, or not at all."""
    if who:
        fighter(draft, who)
    row = _take_row(draft, who, index)
    if row.table in CRITICAL_TABLES:
        draft.record(Titled(saying=CRITICAL_ROW))
    if row.effects is None:
        yield from _ask_what_it_gives(draft, who, row.table, row.number, row.serial)
        return
    end_taming(draft, row)
    asks = (row.effects.asks_whom or not who) and not row.effects.strikes_nobody
    targets = (yield from _ask_whom(draft, row)) if asks else (who,) if who else ()
    reminder = row.effects.reminder
    if not (targets or (reminder and reminder.everyone)):
        draft.tell(ROW_IGNORED, tone=Tone.MUTED)
        return
    only_foes = all(is_foe(draft, target) for target in targets)
    effects = on_a_foe(row.effects) if only_foes else row.effects
    amounts = yield from _roll_amounts(draft, _title(row.table), effects)
    if reminder and amounts.get("reminder") != 0:
        keep_reminder(draft, row, reminder, targets, amounts.get("reminder", 0))
    for target in targets:
        if can_be_harmed(draft, target):
            yield from _suffer(draft, target, effects, amounts, ours=row.ours)


@action(msg("Effects from a table"), lists={"index": _own_rows})
def ignore_row(draft: Draft, who: Target = NOBODY, index: Amount = 1) -> None:
    """Stop offering a row, which the table has waived or has applied by hand."""
    _take_row(draft, who, index)
    draft.tell(ROW_IGNORED, tone=Tone.MUTED)


def _title(table: str) -> Text:
    return MAGIC_TABLES.get(table) or CRITICAL_TABLES.get(table) or table


def _ask_whom(draft: Draft, row: OpenRow) -> Asking[tuple[int, ...]]:
    assert row.effects
    around = {one.id: one for one in combatants(draft.campaign)}
    if row.who and row.who not in around:
        around[row.who] = get_adventurer(draft, row.who)
    targets = PickMany(
        "targets",
        msg("Who suffers it?"),
        (row.who,) if row.who else (),
        options=character_options(around.values()),
        help=msg("Leave out anyone who is out of reach, or who passes the test that the row allows."),
        of_characters=True,
    )
    links = [Offer(party_test.title, party_test(), resumes=True)] if draft.campaign.everyone(Adventurer) else []
    brief = effects_in_brief(row.effects, ours=row.ours)
    page = Page(_title(row.table), (targets,), brief, sets_up_roll=bool(row.effects.amounts), links=tuple(links))
    return (yield from ask(page))[targets]


def _roll_amounts(draft: Draft, title: Text, effects: RowEffects) -> Asking[dict[str, int]]:
    """Roll all of a row's dice at once. Each Characteristic has its own, and several targets share them."""
    wanted = {name: (parse(dice), Factor(saying=ROW_AMOUNTS[name])) for name, dice in effects.amounts.items()}
    if damage := wanted.pop("damage", None):
        wanted |= {on: (damage[0], Factor(text=on.upper())) for on in effects.characteristics}
    return (yield from _roll_together(draft, title, wanted))


def _roll_together(draft: Draft, title: Text, wanted: Mapping[str, tuple[Formula, Factor]]) -> Asking[dict[str, int]]:
    thrown = yield from throw(title, *(Roll(formula, purpose.label) for formula, purpose in wanted.values()))
    return {
        name: max(record_roll(draft, NOBODY, formula, faces, purpose), 0)
        for (name, (formula, purpose)), faces in zip(wanted.items(), thrown, strict=True)
    }


def _suffer(draft: Draft, who: int, effects: RowEffects, amounts: Mapping[str, int], *, ours: bool = False) -> Move:
    effects = on_a_foe(effects) if is_foe(draft, who) else effects
    if wounds := amounts.get("wounds"):
        yield from apply_damage(draft, who, Hit(wounds))
    if effects.status and amounts.get("rounds") != 0:
        give_status(draft, who, State(effects.status), amounts.get("rounds", 0), for_scene=effects.for_scene)
    if effects.fatigue and amounts["fatigue"]:
        add_fatigue.rule(draft, who, amounts["fatigue"])
    for on in dict.fromkeys(map(Characteristic, effects.characteristics)):
        one = get_adventurer(draft, who)
        if effects.for_good:
            draft.change(who, f"characteristics.{on}", max(one.characteristics[on] - amounts.get(on, 0), 0))
        else:
            draft.change(who, f"damaged.{on}", one.damaged[on] + min(amounts.get(on, 0), one.value(on)))
    if effects.effect:
        trait = replace(_as_trait(effects.effect, ours=ours), for_scene=effects.for_scene)
        draft.add_entry(who, "effects", trait, trait.name)
    if effects.passes_out:
        pass_out(draft, who)
    if effects.dies:
        fall(draft, who)


def _as_trait(effect: LastingEffect, *, ours: bool) -> Trait:
    name, situation = (words(Message(text)) if ours and text else text for text in (effect.name, effect.situation))
    return Trait(
        name=clean_name(name),
        lethal=effect.lethal,
        bonus=effect.bonus,
        applies_to=effect.applies_to,
        situation=situation,
    )


@action(msg("Critical damage"))
def critical_effect(draft: Draft, who: Target, role: str = "", row: Amount | None = None) -> Move:
    """Apply what the book gives for critical damage. The table's `role` and the `row` say which open row that is."""
    fighter(draft, who)
    closed = close_row(draft, lambda one: one.who == who and one.table in CRITICAL_TABLES and _is_named(one, role, row))
    follow(draft, closed.matter if closed else f"critical {who}")
    yield from _ask_what_it_gives(draft, who, role, row, closed.serial if closed else 0)


def _is_named(one: OpenRow, role: str, number: int | None) -> bool:
    return role in ("", one.table) and number in (None, one.number)


def _where_to_read(campaign: Campaign, role: str, number: int | None) -> Text:
    """Name the row, and quote the group's own table for it, or else send the reader to their book."""
    table = own_table(campaign, role)
    row = table.row_for(number) if table and number else None
    place = dotted(CRITICAL_TABLES.get(role), msg("row {number}", number=number) if number else None)
    look_up = msg("Find the row in your rulebook, and mark what it gives. An amount may be dice, such as 1d5.")
    return join([place, row.text if row and row.text else look_up], "\n")


def _ask_what_it_gives(draft: Draft, who: int, role: str, row: int | None, serial: int) -> Move:
    """Ask what the book gives. `serial` is that of the open row, whose secrecy a timed injury shares."""
    foe = is_foe(draft, who)
    fatigue = _NumberOrDice("fatigue", msg("Fatigue"), 0, low=0, hidden=foe)
    states = status_options(of_foe=False)
    lasts = msg("Leave it empty if the status lasts until something ends it.")
    rounds = {
        one.value: _NumberOrDice(f"rounds_{one.value}", dotted(one.label, ROUNDS.prompt), 0, low=0, help=lasts)
        for one in states
    }
    ticks = tuple(replace(one, blank=rounds[one.value], hidden=one.value is State.SURPRISED) for one in states)
    several = PickMany("statuses", msg("Statuses"), (), options=ticks)
    singles = (Option(str(one.value), one.label, blank=ROUNDS) for one in states)
    status = Pick("status", msg("Status"), "", options=(Option("", "—"), *singles), hidden=True)
    lost = _NumberOrDice("amount", msg("Damage"), 1, low=1)
    scores = (Option(on.value, on.upper(), blank=lost) for on in Characteristic)
    score = Pick(
        "characteristic",
        msg("Damage to a Characteristic"),
        "",
        options=(Option("", "—"), *scores),
        look=Look.LIST,
        hidden=foe,
    )
    dies = YesNo("dies", msg("Death, if the row says so"), False)
    links = () if foe else (Offer(msg("Test Toughness"), test(who=who, characteristic=Characteristic.T), resumes=True),)
    title = dotted(msg("Critical damage"), draft.campaign.name_of(who))
    intro = _where_to_read(draft.campaign, role, row)
    lasting = Write("effect", msg("Any other injury"), "", optional=True, example=msg("Right arm useless"))
    timed = _NumberOrDice("effect_rounds", msg("The injury's rounds"), 0, low=0)
    questions = dies, several, status, lasting, timed, fatigue, score
    answers = yield from ask(Page(title, questions, intro, button=msg("Apply"), links=links))
    asked: dict[str, tuple[Number, Factor]] = {
        state: (rounds[state], Factor(saying=STATE_SAYINGS[state])) for state in answers[several]
    }
    asked |= {"injury": (timed, Factor(saying=ROW_AMOUNTS["rounds"]))} if answers[lasting] else {}
    asked |= {"fatigue": (fatigue, Factor(saying=ROW_AMOUNTS["fatigue"]))}
    asked |= {answers[score]: (lost, Factor(text=answers[score].upper()))} if answers[score] else {}
    given: dict[str, int | str] = {name: answers[question] for name, (question, _) in asked.items()}
    amounts = {name: amount for name, amount in given.items() if isinstance(amount, int)}
    if dice := {name: (parse(text), asked[name][1]) for name, text in given.items() if isinstance(text, str)}:
        amounts |= yield from _roll_together(draft, title, dice)
    for state in answers[several]:
        if amounts[state] or not given[state]:
            give_status(draft, who, state, amounts[state])
    amounts |= {"rounds": answers[ROUNDS]} if answers[status] and answers[ROUNDS] else {}
    chosen = {"status": answers[status], "characteristics": (answers[score],) if answers[score] else ()}
    effects = replace(RowEffects(fatigue=str(answers[fatigue] or ""), dies=answers[dies]), **chosen)
    if answers[lasting] and (foe or answers[timed]):
        if amounts["injury"] or not answers[timed]:
            keep_injury(draft, who, answers[lasting], amounts["injury"], serial)
    elif answers[lasting]:
        effects = replace(effects, effect=LastingEffect(name=answers[lasting]))
    yield from _suffer(draft, who, effects, amounts)


def _offer(campaign: Campaign, row: OpenRow) -> Offer | None:
    """Offer to apply a row, unless whom it befell is dead or gone, or can't take any of it."""
    draft = Draft(campaign)
    if row.who and not can_be_harmed(draft, row.who):
        return None
    intent = apply_row(row.who, rows_of(campaign, row.who).index(row) + 1)
    if row.effects is None:
        look_up = msg("Critical damage: look up row {number}…", number=row.number)
        return Offer(look_up, intent, quiet=is_foe(draft, row.who), at_once=True)
    alone = (row.who and not row.effects.asks_whom) or row.effects.strikes_nobody
    brief = effects_in_brief(on_a_foe(row.effects) if alone and is_foe(draft, row.who) else row.effects, ours=row.ours)
    label = (
        msg("Apply row {number}: {effects}", number=row.number, effects=brief)
        if row.table in CRITICAL_TABLES
        else msg("Keep in the Scene: {effects}", effects=brief)
        if row.effects == RowEffects(reminder=row.effects.reminder, asks_whom=row.effects.asks_whom)
        else msg("Apply: {effects}", effects=brief)
    )
    return Offer(label if alone else join([label, "…"], ""), intent, at_once=True) if brief else None


def pending_rows(campaign: Campaign, who: int, *, secret: bool = False) -> Iterator[Offer]:
    """Offer the rows that wait for someone: those that the players know of, or else the `secret` ones."""
    for row in rows_of(campaign, who):
        if campaign.is_secret(row.matter) == secret and (offer := _offer(campaign, row)):
            yield offer


def rows_left_waiting(campaign: Campaign) -> Iterator[Text]:
    """Name the rows that still wait for the players' characters. Secret ones are only counted."""
    party = [one for one in campaign.party if not one.hidden]
    for one in party:
        yield from (dotted(one.name, offer.label) for offer in pending_rows(campaign, one.id))
    if secret := sum(1 for one in party for _ in pending_rows(campaign, one.id, secret=True)):
        yield msg("%n secret row(s) in the journal", n=secret)


@offers_after.register
def _offer_row(event: RowOpened, campaign: Campaign) -> Iterable[Offer]:
    for index, row in enumerate(rows_of(campaign, event.target), 1):
        if row.serial == event.serial and (offer := _offer(campaign, row)):
            name = campaign.name_of(row.who) if row.table in CRITICAL_TABLES else None
            yield replace(offer, label=dotted(name, offer.label))
            if row.effects:
                yield Offer(msg("Don't apply it"), ignore_row(row.who, index), quiet=True)
