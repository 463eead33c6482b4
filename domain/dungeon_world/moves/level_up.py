"""XP, Level Up and Advancements."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.character import Item, Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Question, Touched, Write, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.classes import BOXES, CLASSES, Box, Gain, advancement_name
from wyrdbook.domain.dungeon_world.events import Advanced
from wyrdbook.domain.dungeon_world.hero import Advancement, Hero, Struggle
from wyrdbook.domain.dungeon_world.move_text import MoveKind, MoveText
from wyrdbook.domain.dungeon_world.moves.creation import take_new_class
from wyrdbook.domain.dungeon_world.moves.health import regain_hp
from wyrdbook.domain.dungeon_world.sayings import GAINED, LEVELLED
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, XP_PER_LEVEL, Stat

LATER, NEW_CLASS = "later", "change_class"


def gain_xp(draft: Draft, who: int, amount: int) -> Move:
    """Ruling: XP is marked one at a time, so surplus carries over."""
    levels, xp = divmod(draft.hero(who).xp + amount, XP_PER_LEVEL)
    draft.change(who, "xp", xp, quiet=bool(levels))
    if levels:
        # The track wraps round, so "4 → 2" would read as a loss.
        draft.tell(GAINED, who, number=amount, tone=Tone.MUTED)
        yield from level_up(draft, who, levels)


def level_up(draft: Draft, who: int, levels: int = 1) -> Move:
    """Ruling: the level and the HP come at once, and the HP counts as regained; the doomed gain only the maximum."""
    before = draft.hero(who)
    draft.change(who, "level", before.level + levels, quiet=True)
    draft.change(who, "advancements_owed", before.advancements_owed + levels, quiet=True)
    draft.change(who, "may_reveal", True)
    draft.tell(LEVELLED, who, number=before.level + levels, tone=Tone.GOOD)
    if (gained := draft.hero(who).max_hp - before.max_hp) and before.status is not Status.DOOMED:
        yield from regain_hp(draft, who, gained)
    for _ in range(levels):
        if not (yield from _choose_advancement(draft, who, may_wait=True)):
            break


def _blank(hero: Hero, box: Box) -> Question[Any]:
    if box.gain is Gain.STAT:
        stats = tuple(Option(s, STAT_NAMES[s], aside=hero.stat_text(s)) for s in Stat if hero.stats[s] < box.cap)
        return Pick("advancement_stat", msg("Stat"), who=hero.id, options=stats)
    if box.gain is Gain.OTHER_PATH or (box.gain is Gain.OWN_PATH and hero.hero_class):
        walked = {taken.path for taken in hero.advancements}
        own = box.gain is Gain.OWN_PATH
        paths = tuple(
            Option(path.id, path.title, aside="" if own else kind.title)
            for kind in CLASSES.values()
            for path in kind.paths
            if (kind.id == hero.hero_class) == own and path.id not in walked
        )
        return Pick("advancement_path", msg("Path"), who=hero.id, options=paths, look=Look.CHIPS if own else Look.LIST)
    prompt = msg("What is it?") if box.gain is Gain.STRUGGLE else msg("Name", hint="of a thing")
    suggested = hero.struggle.text if hero.struggle and box.gain is Gain.STRUGGLE else None
    return Write("advancement_text", prompt, who=hero.id, suggested=suggested)


def open_boxes(hero: Hero) -> list[Option[str]]:
    """The boxes of the character's level now that have room, and something left to give."""
    options = []
    for key, box in BOXES.items():
        left = box.times - sum(taken.box == key for taken in hero.advancements)
        blank = _blank(hero, box)
        if box.level <= hero.level and left > 0 and not (isinstance(blank, Pick) and not blank.options):
            aside = msg("level {level} · {left} left", level=box.level, left=left)
            options.append(Option(key, box.name, aside, blank=blank))
    return options


def _choose_advancement(draft: Draft, who: int, *, may_wait: bool) -> Asking[bool]:
    hero = draft.hero(who)
    options = [
        *([Option(LATER, msg("Choose later"), msg("The sheet will show that it is owed."))] if may_wait else []),
        *open_boxes(hero),
        Option(NEW_CLASS, msg("Change class instead"), msg("Stats and Advancements are assigned afresh.")),
    ]
    default = LATER if may_wait else None
    pick = Pick("advancement", msg("Advancement"), default, who, options=tuple(options), look=Look.COLUMNS)
    title = msg("{name} reaches level {number}", name=hero.name, number=hero.level)
    within, draft.spotlight = draft.spotlight, MOVES.advance.title
    answers = yield from ask(Page(title, (pick,), touched=Touched((who,), whole_move=True)))
    draft.spotlight = within or draft.spotlight
    if answers[pick] == NEW_CLASS:
        yield from take_new_class(draft, who)
    elif answers[pick] != LATER:
        stat, path, text = (answers.values.get((f"advancement_{part}", who)) for part in ("stat", "path", "text"))
        _take(draft, hero, Advancement(box=answers[pick], stat=stat, path=path or "", text=text or ""))
    return answers[pick] != LATER


def _take(draft: Draft, hero: Hero, taken: Advancement) -> None:
    draft.record(Advanced(who=hero.id, advancement=taken))
    gain = BOXES[taken.box].gain
    if taken.stat:
        draft.change(hero.id, f"stats.{taken.stat}", hero.stats[taken.stat] + 1)
    elif gain is Gain.STRUGGLE:
        draft.change(hero.id, "struggle", replace(hero.struggle or Struggle(text=""), text=taken.text), quiet=True)
    elif gain is Gain.PATH_MOVE and all(move.name != taken.text for move in hero.moves):
        draft.add_entry(hero.id, "moves", MoveText(name=clean_name(taken.text), kind=MoveKind.PATH, dice=""))
    elif gain is Gain.TREASURED_THING:
        draft.add_entry(hero.id, "items", Item(name=clean_name(taken.text), mundane=False))


@MOVES.rule()
def mark_xp(draft: Draft, who: Who, amount: Amount) -> Move:
    yield from gain_xp(draft, who, amount)


@MOVES.rule()
def advance(draft: Draft, who: Who) -> Move:
    """Choose an Advancement that is owed."""
    if not draft.hero(who).advancements_owed:
        raise Refusal(msg("No Advancement is owed."))
    yield from _choose_advancement(draft, who, may_wait=False)


@MOVES.rule(lists={"index": "advancements"})
def untick_advancement(draft: Draft, who: Who, index: Amount) -> Move:
    """Free a box, so that its Advancement is owed again. A stat goes back; a Move or an item stays to be removed."""
    hero = draft.hero(who)
    taken: Advancement = draft.entry(who, "advancements", index - 1)
    yield from ask(Page(advancement_name(taken), button=msg("Take it back and choose again")))
    draft.remove_entry(who, "advancements", index - 1)
    draft.change(who, "advancements_owed", hero.advancements_owed + 1)
    if taken.stat:
        draft.change(who, f"stats.{taken.stat}", hero.stats[taken.stat] - 1)
