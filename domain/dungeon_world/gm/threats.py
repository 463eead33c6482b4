"""The GM's Threats."""

from collections.abc import Sequence

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import Amount, Count, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Look, Move, Option, Page, PickMany, Write, ask, places
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dungeon_world.party import THREAT_LISTS, THREATS, Party, Progress, Threat, Ticked
from wyrdbook.domain.dungeon_world.sayings import ADVANCED
from wyrdbook.domain.shared.entry_forms import entry_to_edit, save_entry

BLANK = Threat(name="", goal="", developments=())
_MOST_DEVELOPMENTS = 50


def threats_question(party: Party) -> PickMany[int]:

    options = tuple(
        Option(number, threat.name, threat.developments[at])
        for number, threat in places(party.threats)
        if (at := threat.next_development) is not None
    )
    prompt = msg("For the GM: advance Threats")
    return PickMany("threats", prompt, (), options=options, look=Look.CARDS, fold=prompt, hidden=not options)


def advance_some_threat(draft: Draft) -> Move:
    question = threats_question(draft.campaign.dw2)
    for number in (yield from ask(Page(msg("Threats"), (question,))))[question]:
        advance_threat.rule(draft, number)


def _set_progress(draft: Draft, index: int, threat: Threat, states: Sequence[Progress]) -> None:
    reached = sum(state is Progress.DONE for state in states)
    fresh = replace(threat, reached=reached, states=())
    fresh = fresh if fresh.progress == list(states) else replace(fresh, states=tuple(states))
    done = [
        text
        for text, was, now in zip(threat.developments, threat.progress, states, strict=True)
        if now is Progress.DONE is not was
    ]
    draft.put_entry(NOBODY, THREATS, index - 1, fresh, None if done else threat.name)
    for development in done:
        draft.tell(ADVANCED, text=f"{threat.name} — {development}", secret=True)


@action(msg("Threats"), secret=True, lists={"index": THREATS})
def advance_threat(draft: Draft, index: Amount, reached: Count | None = None) -> None:
    """Completes the first Development that is neither done nor skipped, or sets how many from the first are done."""
    threat = entry_to_edit(draft, NOBODY, THREATS, index, BLANK)
    states, at = threat.progress, threat.next_development
    if reached is None and at is not None:
        states[at] = Progress.DONE
    elif reached is not None and reached <= len(states):
        states = replace(threat, reached=reached, states=()).progress
    else:
        raise bad_input(msg("The Threat has no more developments."))
    _set_progress(draft, index, threat, states)


def _check_number(number: int, entries: Sequence[object]) -> None:
    if number > len(entries):
        raise bad_input(msg("The list has no entry number {number}.", number=number))


@action(msg("Threats"), secret=True, lists={"index": THREATS})
def set_development(draft: Draft, index: Amount, development: Amount, progress: Progress) -> None:
    threat = entry_to_edit(draft, NOBODY, THREATS, index, BLANK)
    _check_number(development, states := threat.progress)
    states[development - 1] = progress
    _set_progress(draft, index, threat, states)


@action(msg("Threats"), secret=True, lists={"index": THREATS})
def tick_threat(draft: Draft, index: Amount, list: str, number: Amount, ticked: bool = True) -> None:
    """Ticks or unticks one of a Threat's Assets, Reactions, Scenes or Secrets."""
    threat = entry_to_edit(draft, NOBODY, THREATS, index, BLANK)
    if list not in THREAT_LISTS:
        raise bad_input(msg("The sheet has no list “{name}”.", name=list))
    _check_number(number, entries := getattr(threat, list))
    fresh = (*entries[: number - 1], replace(entries[number - 1], ticked=ticked), *entries[number:])
    draft.put_entry(NOBODY, THREATS, index - 1, replace(threat, **{list: fresh}), threat.name)


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())


def _progress_after_edit(old: Threat, developments: tuple[str, ...]) -> tuple[Progress, ...]:
    """Carries a Threat's progress over to its edited Developments.

    A Development keeps its tick if it keeps its words, or is reworded in its place.
    """
    from difflib import SequenceMatcher

    before, progress = old.developments, old.progress
    was = dict(zip(before, progress, strict=True))
    states = [was.get(text, Progress.WAITING) for text in developments]
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, developments).get_opcodes():
        for at, new_at in zip(range(start, end), range(new_start, new_end), strict=False):
            if change == "equal" or (before[at] not in developments and developments[new_at] not in was):
                states[new_at] = progress[at]
    return tuple(states)


@action(msg("Threats"), secret=True, lists={"index": THREATS})
def edit_threat(draft: Draft, index: Amount | None = None) -> Move:
    """Adds or edits a Threat. Entries that keep their words keep their ticks."""
    old, more = entry_to_edit(draft, NOBODY, THREATS, index, BLANK), msg("Assets, Reactions, Scenes and Secrets")
    name = Write("name", msg("Name", hint="of a thing"), old.name)
    about = Write("description", msg("Description"), old.description, optional=True)
    goal = Write("goal", msg("Goal"), old.goal)
    lines = Write("developments", msg("Developments, one a line"), "\n".join(old.developments), long=True)
    lists = [
        Write(key, title, "\n".join(one.text for one in getattr(old, key)), optional=True, long=True, fold=more)
        for key, (title, _) in THREAT_LISTS.items()
    ]
    links = () if index is None else (Offer(msg("Remove"), remove_threat(index)),)
    answers = yield from ask(Page(msg("Threat"), (name, about, goal, lines, *lists), button=msg("Save"), links=links))
    developments = _lines(answers[lines])
    if not 2 <= len(developments) <= _MOST_DEVELOPMENTS:
        raise bad_input(msg("A Threat has from 2 to {limit} Developments.", limit=_MOST_DEVELOPMENTS))
    states = _progress_after_edit(old, developments)
    reached = states.count(Progress.DONE)
    in_order = states == (Progress.DONE,) * reached + (Progress.WAITING,) * (len(states) - reached)
    threat = Threat(
        name=clean_name(answers[name]),
        goal=answers[goal],
        developments=developments,
        reached=reached,
        states=() if in_order else states,
        description=answers[about],
    )
    for question in lists:
        ticked = {one.text for one in getattr(old, question.key) if one.ticked}
        threat = replace(
            threat, **{question.key: tuple(Ticked(text=t, ticked=t in ticked) for t in _lines(answers[question]))}
        )
    save_entry(draft, NOBODY, THREATS, index, threat)


@action(msg("Threats"), secret=True, lists={"index": THREATS})
def remove_threat(draft: Draft, index: Amount) -> None:
    draft.remove_entry(NOBODY, THREATS, index - 1, entry_to_edit(draft, NOBODY, THREATS, index, BLANK).name)
