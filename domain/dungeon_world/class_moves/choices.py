"""Asks for the ticks and blanks of a character's Moves."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.questions import Answers, Look, Move, Option, Page, Pick, PickMany, Question, Write, ask
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, put, set_ticks
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sayings import WROTE

_LONGEST_CHIP = 34


def _list_question(hero_rules: HeroRules, key: str, owner: Text, top_up: bool, needed: bool) -> Question[Any]:
    move, tick_list = hero_rules.lists[key]
    who, say, entries, room = hero_rules.hero.id, move.say, hero_rules.entries(key), hero_rules.room(key)
    start = hero_rules.ticked(key)
    if (top_up and tick_list.filled) or (needed and not start):
        start = hero_rules.topped_up(key, start, hero_rules.barred(key))
    long = any(len(entry.text) > _LONGEST_CHIP for entry in entries)
    free = [say(entry.text) for entry in entries if not hero_rules.counted(key, [entry.id])]
    besides = msg("not counting: {names}", names=join(free)) if free else None
    prompt = dotted(owner, say(tick_list.name), msg("pick {number}", number=min(room, len(entries))), besides)
    options = tuple(Option(entry.id, say(entry.text)) for entry in entries)
    # A script gets the first entries in the places that are empty. In the window the player fills them.
    own = tuple(one for one in start if one in hero_rules.ticked(key) or not hero_rules.counted(key, [one]))
    has_gaps = top_up and own != start
    if (tick_list.filled or needed) and room == len(start) == 1 and not free:
        look = Look.CARDS if long else Look.CHIPS
        return Pick(key, prompt, start[0], who, options=options, look=look, starts_empty=has_gaps)
    question = PickMany(key, prompt, start, who, options=options, look=Look.TICKS if long else Look.CHIPS)
    return replace(question, suggested=own, awaited=len(start)) if has_gaps else question


def ask_about(
    draft: Draft,
    title: Text,
    keys: Mapping[int, Sequence[str]],
    *,
    top_up: bool = False,
    needed: bool = False,
    by_hand: bool = False,
) -> Move:
    """Asks for these characters' lists and blanks. `top_up` fills each list; a `needed` one starts filled."""
    questions: list[Question[Any]] = []
    for who, wanted in keys.items():
        hero_rules = hero_rules_of(draft, who)
        owner = hero_rules.hero.name if len(keys) > 1 or who != draft.actor else ""
        for move in hero_rules.moves.values():
            for blank in move.rule.blanks:
                if blank.id in wanted and hero_rules.holds(blank.when, move):
                    prompt, written = dotted(owner, move.say(blank.name)), hero_rules.hero.writings
                    questions.append(Write(blank.id, prompt, written.get(blank.id, ""), who, optional=True))
            for key in (tick_list.id for tick_list in move.rule.lists if tick_list.id in wanted):
                if hero_rules.entries(key) and hero_rules.room(key):
                    question = _list_question(hero_rules, key, owner, top_up, needed)
                    pair = {who, *move.partners} if hero_rules.lists[key][1].shared else set()
                    asked = any(other.key == key and other.who in pair for other in questions)
                    unseen = replace(question, hidden=True, suggested=None, starts_empty=False)
                    questions.append(unseen if asked else question)
    if questions:
        moves = (move for who in keys for move in hero_rules_of(draft, who).moves.values())
        rule = next((move.library_move.text for move in moves if move.title == title), "")
        page = Page(title, tuple(questions), button=msg("Save") if by_hand else "", rule=rule)
        _take(draft, questions, (yield from ask(page)))
        _refuse_barred(draft, questions)


def _refuse_barred(draft: Draft, questions: Sequence[Question[Any]]) -> None:
    """Refuses an entry that the other ticks rule out, as they stand with the whole page answered."""
    for question in (question for question in questions if not isinstance(question, Write)):
        hero_rules, key = hero_rules_of(draft, question.who), question.key
        for entry in hero_rules.entries(key):
            if entry.id in hero_rules.ticked(key) and entry.id in hero_rules.barred(key):
                name = hero_rules.lists[key][0].say(entry.text)
                raise Refusal(msg("“{name}” doesn't go with your other picks.", name=name), Code.BAD_ANSWER)


def _take(draft: Draft, questions: Sequence[Question[Any]], answers: Answers) -> None:
    agreed: dict[tuple[str, int], tuple[str, ...]] = {}
    for question in questions:
        who, key, answer = question.who, question.key, answers[question]
        hero_rules = hero_rules_of(draft, who)
        if isinstance(question, Write):
            if answer != hero_rules.hero.writings.get(key, ""):
                put(draft, who, "writings", key, answer or None)
                draft.tell(WROTE, who, text=answer or "—", tone=Tone.MUTED)
                _rename_deity(draft, who, key, answer)
                for partner in _sharing(hero_rules, key):
                    # A partner who has other words has them from another Bond.
                    if hero_rules_of(draft, partner).hero.writings.get(key) == hero_rules.hero.writings.get(key):
                        put(draft, partner, "writings", key, answer or None)
            continue
        ids = (answer,) if isinstance(answer, str) else answer
        # What is ticked already may be over the number, as a grimoire allows.
        if hero_rules.counted(key, ids) > max(hero_rules.room(key), hero_rules.counted(key, hero_rules.ticked(key))):
            reason = msg("{question}: pick at most {number}.", question=question.prompt, number=hero_rules.room(key))
            raise Refusal(reason, Code.BAD_ANSWER)
        if question.hidden and answer == question.default:
            continue
        move, tick_list = hero_rules.lists[key]
        partners = [one for one in move.partners if _has_list(draft, one, key)]
        if tick_list.shared and any(set(agreed.get((key, one), ids)) != set(ids) for one in partners):
            raise Refusal(
                msg("{question}: both partners must pick the same.", question=question.prompt), Code.BAD_ANSWER
            )
        agreed |= {(key, who): ids} if ids else {}
        set_ticks(draft, who, key, ids)
        for partner in partners if tick_list.shared or tick_list.split else ():
            others = (entry.id for entry in tick_list.entries if entry.id not in ids)
            set_ticks(draft, partner, key, ids if tick_list.shared else others)


def _has_list(draft: Draft, who: int, key: str) -> bool:
    return isinstance(draft.campaign.characters.get(who), Hero) and key in hero_rules_of(draft, who).lists


def _sharing(hero_rules: HeroRules, key: str) -> Iterator[int]:
    for move in hero_rules.moves.values():
        if any(blank.id == key and blank.shared for blank in move.rule.blanks):
            yield from (who for who in move.partners if isinstance(hero_rules.campaign.characters.get(who), Hero))


def _rename_deity(draft: Draft, who: int, key: str, name: str) -> None:
    for index, tie in enumerate(hero_rules_of(draft, who).hero.relationships):
        if tie.deity and key == "deity" and name:
            draft.put_entry(who, "relationships", index, replace(tie, outsider=clean_name(name)))
