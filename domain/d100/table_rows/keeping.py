"""Keeping what a row does as a reminder in the Scene, and changing or ending it by hand."""

import re
from collections.abc import Sequence
from textwrap import shorten

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.questions import Move, Number, Option, Page, PickMany, Write, YesNo, ask
from wyrdbook.domain.core.roll_table import RowEffects, RowReminder
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.d100.fights.fighters import combatants
from wyrdbook.domain.d100.party import OpenRow, Reminder
from wyrdbook.domain.d100.public_state import is_secret_reminder
from wyrdbook.domain.d100.sayings import REMINDER_KEPT, REMINDER_TIMED
from wyrdbook.domain.d100.table_rows.reminders import REMINDERS, end_reminders, lasting, rounds_left
from wyrdbook.domain.d100.table_rows.wording import NEXT_TEST_ONLY, reminder_subjects
from wyrdbook.domain.shared.entry_forms import character_options

_ROUNDS = re.compile(r"(?<![\w+−-])([1-9]?[dкд][1-9][0-9]?(?:\+[0-9])?|[1-9][0-9]?)\s(?:round|раунд)", re.IGNORECASE)
_NEXT_TEST = re.compile(r"next (?:\w+ )?test|следующ\w+ (?:тест|проверк)", re.IGNORECASE)
_LASTS = re.compile(r"\b(?:rounds?|scene|until|раунд\w*|сцен[аыуе]|до конца)\b", re.IGNORECASE)
_LONGEST_NAME = 60


def effects_in_text(text: str) -> RowEffects | None:
    """Make a reminder of a group's row that has no effects written down, if its words say that it lasts."""
    rounds, next_test = _ROUNDS.search(text), bool(_NEXT_TEST.search(text))
    if not (next_test or _LASTS.search(text)):
        return None
    name = shorten(text, _LONGEST_NAME, placeholder="…")
    dice = re.sub("[кд]", "d", rounds[1].lower()) if rounds else ""
    return RowEffects(reminder=RowReminder(name=name, rounds=dice, next_test=next_test, everyone=not next_test))


def _everyone(campaign: Campaign) -> tuple[int, ...]:
    return tuple(one.id for one in combatants(campaign))


def _tell(draft: Draft, one: Reminder) -> None:
    rounds, secret = rounds_left(draft.campaign, one), is_secret_reminder(draft.campaign, one)
    draft.tell(
        REMINDER_TIMED if rounds else REMINDER_KEPT, text=one.name, number=rounds, tone=Tone.MIXED, secret=secret
    )


def keep_reminder(draft: Draft, row: OpenRow, given: RowReminder, targets: Sequence[int], rounds: int) -> None:
    everyone = _everyone(draft.campaign) if given.next_test else ()
    one = Reminder(
        serial=row.serial,
        source=row.who,
        name=clean_name(words(Message(given.name)) if row.ours else given.name),
        bonus=given.bonus,
        applies_to=given.applies_to,
        next_test=given.next_test,
        whom=everyone if given.everyone else tuple(targets),
    )
    draft.add_entry(NOBODY, REMINDERS, one := lasting(draft, one, rounds))
    _tell(draft, one)


def keep_injury(draft: Draft, who: int, name: str, rounds: int, serial: int) -> None:
    """Keep a line of a critical row on someone, for some rounds or with 0 until the Scene ends."""
    one = Reminder(serial=serial or draft.campaign.next_entry_id, source=who, name=clean_name(name), whom=(who,))
    draft.add_entry(NOBODY, REMINDERS, one := lasting(draft, one, rounds))
    _tell(draft, one)


@action(msg("In force"), lists={"index": REMINDERS})
def edit_reminder(draft: Draft, index: Amount = 1) -> Move:
    """Change a reminder: whom it affects, how long it lasts, and what it does to tests."""
    campaign, old = draft.campaign, draft.entry(NOBODY, REMINDERS, index - 1)
    follow(draft, old.matter)
    left = rounds_left(campaign, old) or int(bool(old.last_round))
    name = Write("name", msg("Name", hint="of a thing"), old.name)
    whom = PickMany(
        "targets",
        msg("Who suffers it?"),
        tuple(who for who in _everyone(campaign) if old.affects(who)),
        options=character_options(combatants(campaign)),
        of_characters=True,
    )
    rounds = Number("rounds", msg("For how many rounds"), left, low=0, help=msg("0 if it lasts until the Scene ends"))
    bonus, once = Number("bonus", msg("Bonus to tests"), old.bonus, step=10), YesNo("next_test", NEXT_TEST_ONLY)
    once = replace(once, default=old.next_test)
    options = tuple(Option(key, label) for key, label in reminder_subjects(old.applies_to).items())
    subjects = PickMany("applies_to", "", old.applies_to, options=options, fold=msg("Only on some tests"))
    page = Page(msg("In force"), (whom, rounds, bonus, once, name, subjects), button=msg("Save"))
    answers = yield from ask(page)
    if not answers[whom]:
        end_reminders(draft, lambda one: one.serial == old.serial)
        return
    stays_on_all = not (old.whom or answers[once]) and len(answers[whom]) == len(whom.options)
    new = replace(
        old,
        name=clean_name(answers[name]),
        whom=() if stays_on_all else tuple(answers[whom]),
        bonus=answers[bonus],
        next_test=answers[once],
        applies_to=tuple(key for key in old.applies_to if key in answers[subjects])
        + tuple(key for key in answers[subjects] if key not in old.applies_to),
    )
    new = new if answers[rounds] == left else lasting(draft, new, answers[rounds])
    if new != old:
        draft.put_entry(NOBODY, REMINDERS, index - 1, new)
        _tell(draft, new)


@action(msg("In force"), lists={"index": REMINDERS})
def end_reminder(draft: Draft, index: Amount = 1) -> None:
    """End a reminder before its time."""
    ended = draft.entry(NOBODY, REMINDERS, index - 1)
    follow(draft, ended.matter)
    end_reminders(draft, lambda one: one.serial == ended.serial)
