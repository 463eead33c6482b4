"""Reads a Move from the text of a book, in English or Russian."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.core.messages import Text, fold, msg
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.class_moves.wording import moves_by_name
from wyrdbook.domain.dungeon_world.exchange import move_phrases as phrases
from wyrdbook.domain.dungeon_world.exchange.book_text import Block, blocks, clean_lines, without_bullet
from wyrdbook.domain.dungeon_world.exchange.move_file import MAX_ENTRIES
from wyrdbook.domain.dungeon_world.move_text import Bonus, EffectKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.terms import Tier

MAX_PASTE = 20_000
LONGEST_NAME = 60
_SMALL_WORDS = ("a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to")
_RUN_IN_NAME = re.compile(rf"(.{{2,{LONGEST_NAME}}}?)(?:[.:]| [-–—]|(?<=[A-ZА-ЯЁ!]{{2}})) (?=[A-ZА-ЯЁ])")
_CHOICE_CLAUSE = re.compile(rf", (?=(?:{phrases.CHOICE_VERB})\b)|(?<=[.!?])\s", re.IGNORECASE)


class Pasted(NamedTuple):
    move: MoveText
    doubts: tuple[Text, ...]
    """What the player should check by hand."""


@dataclass
class _Passage:
    """A stretch of a Move's text, with the tiers that it is about, if any, and the list under it."""

    tiers: tuple[Tier, ...]
    text: str
    items: list[str] = field(default_factory=list)

    @property
    def picks(self) -> int:
        return phrases.picks_in(self.text)

    @property
    def in_full(self) -> str:
        return "\n".join(filter(None, [self.text, *(f"• {item}" for item in self.items)]))


def read_pasted_move(text: str) -> Pasted:
    """Reads a Move from pasted text.

    Words that fit nowhere else stay in the trigger or the common text; the name is empty if there is none.
    """
    if len(text) > MAX_PASTE:
        raise bad_input(msg("That is too long for one Move: paste at most {limit} letters.", limit=MAX_PASTE))
    lines = clean_lines(text)
    if not any(map(without_bullet, lines)):
        raise bad_input(msg("There is no text to read. Copy a Move from your book first."))
    name, lines = _take_name(lines)
    head, *rest = _passages(blocks(_restore_bullets(lines), phrases.RESULT.match))
    if sum(len(passage.items) for passage in (head, *rest)) > MAX_ENTRIES:
        raise bad_input(
            msg("That is too much for one Move: its lists can have {limit} items in all.", limit=MAX_ENTRIES)
        )
    move = _rolled(name, head, rest) if any(passage.tiers for passage in rest) else _unrolled(name, head, rest)
    return Pasted(move, _doubts(move, head))


def _take_name(lines: list[str]) -> tuple[str, list[str]]:
    first, *rest = lines
    first = without_bullet(first).lstrip("☑☐☒✓✔ ") or first
    if phrases.OPENING.match(first) or phrases.RESULT.match(first):
        return "", lines
    if (run_in := _RUN_IN_NAME.match(first)) and phrases.OPENING.match(first, run_in.end()):
        return _titled(run_in[1]), [first[run_in.end() :], *rest]
    below = next(filter(None, rest), "A")
    is_prose = first.endswith((".", ",", ";")) or phrases.stats_in(first) or below[0].islower()
    if len(first) > LONGEST_NAME or (is_prose and not phrases.OPENING.match(below)):
        return "", lines
    return _titled(first.rstrip(":.")), rest


def _titled(name: str) -> str:
    """Restores the ordinary case of a name that the book sets in capitals."""
    if not name.isupper():
        return name
    if not name.isascii():
        return name.capitalize()
    return _capital(" ".join(word if word in _SMALL_WORDS else word.capitalize() for word in name.lower().split()))


def _restore_bullets(lines: list[str]) -> list[str]:
    """Puts bullets before the lines under “choose 1:”, since bullets that a book draws are lost in copying."""
    if any(line != without_bullet(line) and not phrases.RESULT.match(without_bullet(line)) for line in lines):
        return lines
    restored: list[str] = []
    listing = False
    for index, line in enumerate(lines):
        if phrases.RESULT.match(without_bullet(line)) or (not line and restored and restored[-1].startswith("•")):
            listing = False
        restored.append(f"• {line}" if listing and line[:1].isupper() else line)
        if line.endswith(":") and phrases.picks_in(" ".join(lines[max(index - 1, 0) : index + 1])[-50:]):
            listing = True
    return restored


def _passages(found: list[Block]) -> list[_Passage]:
    passages = [_Passage((), "")]
    for text, bullet in found:
        last = passages[-1]
        if bullet:
            last.items.append(text)
            continue
        results = list(phrases.RESULT.finditer(text))
        ends = [*(result.start() for result in results), len(text)]
        if opening := text[: ends[0]].strip():
            if last.items or (last.tiers and last.text):
                passages.append(_Passage((), opening))
            else:
                last.text = f"{last.text}\n{opening}".strip()
        for result, end in zip(results, ends[1:], strict=True):
            # A 12+ is no tier here, so its words keep their number and join the 10+.
            start = result.start() if result["great"] else result.end()
            passages.append(_Passage(phrases.tiers_of(result), text[start:end].strip()))
    for passage in passages:
        _split_run_in_list(passage)
    return [*passages, *_take_spending(passages[-1])]


def _take_spending(last: _Passage) -> list[_Passage]:
    """Splits off the text on spending hold. A book puts it after the last tier, but it is true of every tier."""
    *said, closing = re.split(r"(?<=[.!?]) ", last.text)
    if not (last.tiers and said and phrases.SPENDING.search(closing)):
        return []
    spending = _Passage((), closing, last.items)
    last.text, last.items = " ".join(said), []
    return [spending]


def _split_run_in_list(passage: _Passage) -> None:
    lead, _, run = passage.text.rpartition(": ")
    if not passage.items and "; " in run and phrases.picks_in(lead):
        passage.text = f"{lead}:"
        passage.items = [re.sub(r"^(?:or|или|либо) ", "", item) for item in run.split("; ")]


def _rolled(name: str, head: _Passage, rest: list[_Passage]) -> MoveText:
    whole = " ".join(passage.text for passage in (head, *rest))
    # The roll may be named after a list, and before the first result.
    before = " ".join(passage.text for passage in takewhile(lambda passage: not passage.tiers, rest))
    stats = phrases.stats_in(head.in_full) or phrases.stats_in(before)
    questions = tuple(Bonus(text=_item(item)) for item in head.items) if phrases.PER_YES.search(head.text) else ()
    # A list under the trigger is for the tiers to choose from only if it is neither questions nor stats.
    lists = [
        p for p in (*rest, head) if p.items and not (p is head and (questions or phrases.stats_in(" ".join(p.items))))
    ]
    chosen = {tier: _list_for(tier, rest, lists) for tier in Tier}
    options = {tier: _options(source) for tier, source in chosen.items() if source}
    for source in [*([head] if questions else []), *filter(None, chosen.values())]:
        source.items = []
    xp_on_miss = not phrases.NO_XP.search(whole)
    tiers = {
        tier: _outcome(said, options.get(tier, ()), xp_is_given=tier is Tier.MISS and xp_on_miss)
        for tier in Tier
        if (said := [passage for passage in rest if tier in passage.tiers])
    }
    return MoveText(
        name=name,
        trigger=head.in_full if head.items else _sentence(phrases.CLOSING_ROLL.sub("", head.text)),
        dice=phrases.dice_in(head.text) or phrases.dice_in(before) or "2d6",
        stats=stats,
        questions=questions,
        tiers=tiers,
        always=Outcome(text="\n".join(_capital(passage.in_full) for passage in rest if not passage.tiers)),
        xp_on_miss=xp_on_miss,
        once_per_session=bool(phrases.ONCE_PER_SESSION.search(whole)),
    )


def _list_for(tier: Tier, passages: list[_Passage], lists: list[_Passage]) -> _Passage | None:
    """Finds the options of a tier that says to choose: the next list, or else the one before."""
    place = {id(passage): index for index, passage in enumerate(passages)}
    asking = [index for index, passage in enumerate(passages) if tier in passage.tiers and passage.picks]
    if not asking or not lists:
        return None
    later = [source for source in lists if place.get(id(source), -1) >= asking[0]]
    return later[0] if later else max(lists, key=lambda source: place.get(id(source), -1))


def _unrolled(name: str, head: _Passage, rest: list[_Passage]) -> MoveText:
    passages = [head, *rest]
    whole = "\n".join(passage.in_full for passage in passages)
    once = bool(phrases.ONCE_PER_SESSION.search(whole))
    if stats := phrases.stats_in(head.text):
        return MoveText(name=name, trigger=whole, stats=stats, once_per_session=once)
    trigger = ""
    if phrases.OPENING.match(head.text):
        trigger, head.text, *_ = [*_CHOICE_CLAUSE.split(head.text, maxsplit=1), ""]
    options: tuple[MoveOption, ...] = ()
    if source := next((passage for passage in passages if passage.items and passage.picks), None):
        options, source.items = _options(source), []
    always = _outcome(passages, options)
    if phrases.OFFER.search(trigger):
        always = replace(always, effects=())
    return MoveText(name=name, trigger=_sentence(trigger), dice="", always=always, once_per_session=once)


def _outcome(said: list[_Passage], options: tuple[MoveOption, ...], *, xp_is_given: bool = False) -> Outcome:
    """Builds a tier's outcome from the passages about it.

    What is said of one tier alone overrides what is said of any hit.
    """
    sure = [passage for passage in said if not re.match(r"\D{0,20}1[1-9] ?\+", passage.text)]
    picks = [passage.picks for passage in sorted(sure, key=lambda passage: len(passage.tiers)) if passage.picks]
    effects = phrases.effects_in(". ".join(passage.text for passage in sure))
    texts = (_capital(passage.in_full) if passage.items else _sentence(passage.text) for passage in said)
    return Outcome(
        text=" ".join(filter(None, texts)),
        effects=tuple(effect for effect in effects if not (xp_is_given and effect.kind is EffectKind.XP)),
        options=options,
        picks=min(picks[0], len(options)) if picks and options else 1,
    )


def _options(source: _Passage) -> tuple[MoveOption, ...]:
    return tuple(MoveOption(text=_item(item), effects=phrases.effects_in(item)) for item in source.items)


def _item(text: str) -> str:
    return _capital(text.lstrip("…. ").rstrip(".,; ") or text)


def _capital(text: str) -> str:
    return text if re.match(r"[dкд]\d", text) else text[:1].upper() + text[1:]


def _sentence(text: str) -> str:
    text = _capital(text.rstrip(",;: "))
    return f"{text}." if text[-1:].isalnum() else text


def _doubts(move: MoveText, head: _Passage) -> tuple[Text, ...]:
    doubts: list[Text] = []
    if not move.name:
        doubts.append(msg("The text has no name on its first line."))
    if fold(move.name) in moves_by_name(library_with(None)):
        doubts.append(
            msg("Wyrdbook has “{name}” built in: take it on a Level Up, and it applies itself.", name=move.name)
        )
    if not move.dice and move.always.options:
        doubts.append(msg("Its list became a pick on every use. Remove it if it is chosen only once."))
    if foreign := phrases.FOREIGN_ADDEND.search(head.text):
        doubts.append(msg("“{name}” is not one of the five stats. Choose what the roll adds.", name=foreign[1]))
    if move.dice and (missing := [tier.span for tier in (Tier.FULL, Tier.PARTIAL) if tier not in move.tiers]):
        doubts.append(msg("No result was found for {tiers}.", tiers=", ".join(missing)))
    if bare := [tier.span for tier, said in move.tiers.items() if phrases.picks_in(said.text) and not said.options]:
        doubts.append(msg("No list of options was found for {tiers}.", tiers=", ".join(bare)))
    return tuple(doubts)
