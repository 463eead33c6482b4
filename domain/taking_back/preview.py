"""Words the page that comes before a step is taken back: its warnings, and the values that have changed since."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.audience import GM_ONLY, NAME_ONLY, hidden_in, kept_secret
from wyrdbook.domain.core.courses import Spot, limited_numbers
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import Text, dotted, excerpt, join, msg, spaced
from wyrdbook.domain.core.questions import Look, NamedPlace, Option, Page, Pick, PickMany
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.exchange.merging.entries import Entries
from wyrdbook.domain.exchange.merging.parts import Keyed, Part, Value, plain_words
from wyrdbook.domain.exchange.merging.sheets import described_parts
from wyrdbook.domain.journal.entries import Narrator, entry_of, title_of
from wyrdbook.domain.shared.foe_form import FOE_STORY
from wyrdbook.domain.taking_back.changes import MISSING, Change, EntryKey, path_of, value_in
from wyrdbook.domain.taking_back.hindsight import Hindsight
from wyrdbook.domain.taking_back.pages_to_redo import PageToRedo
from wyrdbook.domain.taking_back.reversal import Reversal

_MOST_NAMED = 5
_WHO_SEES = msg("Who sees it")
_FIELD_NAMES: dict[str, Text] = {
    **FOE_STORY,
    **dict.fromkeys(("audience", "notes_audience", "note_audience"), _WHO_SEES),
    **dict.fromkeys(("step_notes", "amendments"), msg("Note")),
    "recaps": msg("Recap"),
    "present": msg("Attendance"),
    "retired": msg("Retired"),
    "damage": msg("Damage"),
    "initiative": msg("Initiative"),
    "scene_name": msg("Scene"),
}
_AUDIENCES: dict[object, Text] = {Audience.GM: GM_ONLY, Audience.NAME: NAME_ONLY, Audience.EVERYONE: msg("Everyone")}


def rests_on_it(dependents: Sequence[Step], campaign: Campaign) -> Refusal:
    """Make the refusal that names the later steps which stand in the way."""
    named = [msg("“{move}” (step {number})", move=title_of(step), number=step.id) for step in dependents[:_MOST_NAMED]]
    more = msg("and {number} more", number=len(dependents) - _MOST_NAMED) if len(dependents) > _MOST_NAMED else ""
    reason = msg(
        "Later steps rest on someone or something that this step made: {steps}. Take those back first.",
        steps=spaced(join(named), more),
    )
    # The journal shows no numbers, and no titles on its grey lines.
    entry = Narrator(campaign, Audience.EVERYONE).entry(dependents[0])
    told = entry and entry.story.sentences and excerpt(entry.story.sentences[0].worded)
    return Refusal(spaced(reason, msg("In the journal, look for “{text}”", text=told) if told else None))


def preview_page(past: Hindsight, reversal: Reversal) -> tuple[Page, PickMany[str]]:
    """Make the page, and its question, whose options are in the order of the clashes."""
    options = tuple(_option(past.now, clash) for clash in reversal.clashes)
    prompt = msg("These have changed since. Tick any that should go back too.")
    restore = PickMany("restore", prompt, (), options=options, look=Look.TICKS)
    intro = join([_name_of_step(past), spaced(*_remarks(past, reversal))], "\n")
    warning = spaced(*_warnings(past), *_cuts(past, reversal), _overflow(past))
    return Page(msg("Take back this step"), (restore,) if options else (), intro, warning, msg("Take back")), restore


def redo_page(past: Hindsight, pages: Sequence[PageToRedo]) -> tuple[Page, Pick[int]]:
    """Ask at which of its pages a Move is to be corrected. If it has one, and there is no warning, nothing is asked."""
    # The page may be in the players' sight, so it quotes no answer of the GM's.
    is_secret = kept_secret(past.step, past.now) or past.step.actor in hidden_in(past.step, past.now)
    options = tuple(
        Option(place, page.title, "" if is_secret else page.answers)
        for place, page in enumerate(pages or [PageToRedo(title_of(past.step), "", ())])
    )
    where = Pick("page", msg("Where is the mistake?"), 0, options=options, look=Look.CARDS)
    kept = msg("Everything is filled in as it was, so change only what is wrong.")
    later = "" if past.is_latest else msg("All the later steps stay.")
    intro, warning = join([_name_of_step(past), spaced(kept, later)], "\n"), spaced(*_warnings(past))
    return Page(msg("Take back and redo"), (where,), intro, warning, msg("Correct it"), previews=False), where


def _name_of_step(past: Hindsight) -> Text:
    entry = Narrator(past.now, Audience.EVERYONE).entry(past.step) or entry_of(past.step, past.now, secrets=True)
    return dotted(entry.title, entry.actor)


def _cuts(past: Hindsight, reversal: Reversal) -> Iterator[Text]:
    """Name the numbers that a limit keeps from moving back by the whole amount."""
    if not (wanted := reversal.wanted):
        return
    now = limited_numbers(past.now)
    for spot, end in limited_numbers(reversal.campaign).items():
        path = path_of(past.now, spot)
        if spot.pools or spot not in now or path not in wanted or end.low <= wanted[path] <= end.high:
            continue
        whole, moved = wanted[path] - now[spot].value, end.value - now[spot].value
        if abs(moved) >= abs(whole):
            continue
        if past.now.is_hidden(spot.who):
            yield msg("A limit keeps a number of someone hidden from moving back in full.")
            continue
        yield msg(
            "{what}: the limit is {limit}, so it moves back by {moved} instead of {whole}.",
            what=dotted(past.now.name_of(spot.who), _name_of_number(past.now, spot)),
            limit=end.value,
            moved=abs(moved),
            whole=abs(whole),
        )


def _name_of_number(campaign: Campaign, spot: Spot) -> Text:
    if not (one := campaign.characters.get(spot.who)):
        return next(GAMES[foe.game].foes.health for foe in campaign.foes if foe.id == spot.who)
    entry = value_in(one, (spot.entries, EntryKey(spot.entry_id))) if spot.entries else None
    path = spot.entries or spot.field
    term = TERMS.get(f"{one.game}:{path}") or TERMS.get(path)
    return shown_name(one, getattr(entry, "name", "")) or (term.name if term else "")


def _remarks(past: Hindsight, reversal: Reversal) -> Iterator[Text]:
    yield "" if past.is_latest else msg("All the later steps stay.")
    if past.scene_is_over:
        yield msg("A Scene has ended since, so whatever lasts for a Scene stays as it is.")
    elif past.turn_is_over:
        yield msg("The turn has moved on since, so the order of turns stays as it is.")
    if reversal.some_are_gone:
        yield msg("Some of what it changed has been removed since.")


def _overflow(past: Hindsight) -> Text:
    names = join(map(past.now.name_of, sorted(past.overflowed - past.died)))
    warning = msg(
        "Later damage or healing reached a limit or was critical, and is not judged again. Check the result: {names}.",
        names=names,
    )
    return warning if names else ""


def _warnings(past: Hindsight) -> Iterator[Text]:
    died, levelled = (join(map(past.now.name_of, sorted(people))) for people in (past.died, past.levelled))
    if died:
        yield msg("A death followed this step, and is not judged again: {names}.", names=died)
    if levelled:
        yield msg("A Level Up followed this step, and is not judged again: {names}.", names=levelled)


def _option(campaign: Campaign, clash: Change) -> Option[str]:
    """Make a clash's option. Scripts name it by its path, with names for ids, as in "Ash.conditions.angry"."""
    owned = clash.path[0] in ("characters", "people", "initiative", "companions")
    owner = campaign.name_of(clash.path[1]) if owned else ""
    keys, holder = list[str](), value_in(campaign, ())
    for key in clash.path:
        entries, holder = holder, value_in(holder, (key,))
        keys.append(str(entries.index(holder) + 1 if isinstance(key, EntryKey) and holder in entries else key))
    name = ".".join([owner, *(key for key in keys[2:] if key != "foe")] if owned and keys[2:] else keys)
    label, was, now = _wording(campaign, clash)
    detail = msg("Now: {now}. Before the step: {was}.", now=now or "—", was=was or "—")
    return Option(NamedPlace(name, repr(clash.path)), dotted(owner, label), detail)


def _wording(campaign: Campaign, clash: Change) -> tuple[Text, Text, Text]:
    """Name a value, and word it as it was and as it is. A sheet's values read as they do when sheets are merged."""
    path, values = clash.path, [None if one is MISSING else one for one in (clash.before, clash.after)]
    holder = value_in(campaign, path[:-1]) if isinstance(path[-2:][0], EntryKey) else None
    entry: Text = getattr(holder, "name", "") or getattr(holder, "effect", "")
    part: Part | None = None
    if path[0] == "characters" and len(path) > 2:
        sheet = campaign.characters[path[1]]
        part = _part(described_parts(campaign, sheet, sheet), path[2])
        part = _part(part.parts, path[4]) if isinstance(part, Entries) and len(path) > 4 else part
    if isinstance(part, Keyed) and path[-1] != part.field:
        label, words = dotted(part.label, part.title(path[-1])), [_short(part.word(path[-1], one)) for one in values]
    elif isinstance(part, Value):
        label, words = part.label, [_short(part.word(one)) for one in values]
    elif term := TERMS.get(".".join(map(str, path))) or TERMS.get(clash.field):
        label, words = term.name, [term.word(one) if term.values else _plain(one) for one in values]
    else:
        fallback = _FIELD_NAMES.get(clash.field) or _FIELD_NAMES.get(path[0]) or msg("Other changes")
        label, words = part.label if part else fallback, list(map(_plain, values))
    return dotted(excerpt(entry) if entry else "", label), words[0], words[1]


def _part(parts: Sequence[Part], field: str) -> Part | None:
    return next((part for part in parts if field in part.fields), None)


def _short(text: Text) -> Text:
    return excerpt(text) if isinstance(text, str) and text else text


def _plain(value: object) -> Text:
    if isinstance(value, Audience):
        return _AUDIENCES[value]
    return "…" if value and isinstance(value, Struct | tuple | dict) else _short(plain_words(value))
