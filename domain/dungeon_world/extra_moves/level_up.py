"""XP, Level Up and Advancements."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Item, Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.layout_questions import Catalogue, Showcase
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import Text, dotted, fold, join, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Question, Touched, Write, ask
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library, LibraryMove, library_with
from wyrdbook.domain.dungeon_world.class_moves.wording import moves_by_name
from wyrdbook.domain.dungeon_world.classes import BOXES, Box, Gain, advancement_name
from wyrdbook.domain.dungeon_world.events import Advanced
from wyrdbook.domain.dungeon_world.hero import Advancement, ClassMoves, Hero, Struggle
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.move_text import MoveKind, MoveText
from wyrdbook.domain.dungeon_world.sayings import GAINED, LEVELLED, MISSED
from wyrdbook.domain.dungeon_world.shared_texts import LEVEL_UP_TEXT
from wyrdbook.domain.dungeon_world.sheet.class_catalogue import path_in_full
from wyrdbook.domain.dungeon_world.sheet.creation import take_new_class
from wyrdbook.domain.dungeon_world.sheet.hit_points import regain_hp
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, XP_PER_LEVEL, Stat

LATER, NEW_CLASS = "later", "change_class"
_OWN = "own"
_MANY_BOXES_FROM = 5
_PATH_GAINS = (Gain.OWN_PATH, Gain.OTHER_PATH)
_GAINS = {
    Gain.STAT: msg("Every roll with that stat goes better."),
    Gain.OWN_PATH: msg("Gain its first Move, and open its advanced ones."),
    Gain.OTHER_PATH: msg("Gain its first Move, and open its advanced ones."),
    Gain.STRUGGLE: msg("Something weighs on you. Resolving it is a free level."),
    Gain.PATH_MOVE: msg("Learn an advanced Move of one of your Paths."),
    Gain.TREASURED_THING: msg("Name it, and it joins your gear."),
}
_TAKE_IT = msg("Take the Advancement")
_CHOOSE_LATER = Option(
    LATER, msg("Choose later"), msg("The sheet will show that it is owed."), button=msg("Leave it for later")
)


def gain_xp(draft: Draft, who: int, amount: int) -> Move:
    """Marks XP, with a Level Up for each full track. Ruling: XP is marked one at a time, so surplus carries over."""
    levels, xp = divmod(get_hero(draft, who).xp + amount, XP_PER_LEVEL)
    draft.change(who, "xp", xp, quiet=bool(levels))
    if levels:
        # The track wraps round, so "4 → 2" would read as a loss.
        draft.tell(GAINED, who, number=amount, tone=Tone.MUTED)
        yield from level_up(draft, who, levels)


def level_up(draft: Draft, who: int, levels: int = 1) -> Move:
    """Raises a character's level and HP.

    Ruling: the level and the HP come at once, and the HP counts as regained; the doomed gain only the maximum.
    """
    before = get_hero(draft, who)
    draft.change(who, "level", before.level + levels, quiet=True)
    draft.change(who, "advancements_owed", before.advancements_owed + levels, quiet=True)
    draft.change(who, "may_reveal", True)
    draft.tell(LEVELLED, who, number=before.level + levels, tone=Tone.GOOD)
    if (gained := get_hero(draft, who).max_hp - before.max_hp) and before.status is not Status.DOOMED:
        yield from regain_hp(draft, who, gained, healing=False)
    for _ in range(levels):
        if not (yield from _choose_advancement(draft, who, may_wait=True)):
            break


def _walked(library: Library, hero: Hero) -> list[str]:
    """Lists the character's Paths: those of their Advancements, and those whose Starting Move they were given."""
    given = (key for key, path in library.paths.items() if path.moves[0].id in hero.extra_moves)
    return [*(taken.path for taken in hero.advancements if taken.path in library.paths), *given]


def _open_paths(library: Library, hero: Hero, box: Box) -> list[str]:
    walked, own = _walked(library, hero), box.gain is Gain.OWN_PATH
    return [
        key for key, kind in library.class_of_path.items() if (kind == hero.hero_class) == own and key not in walked
    ]


def _path_question(library: Library, hero: Hero, box: Box) -> Catalogue:
    """Asks for a Path, with all the Moves of the one that is picked on show."""
    paths = {key: path_in_full(library, library.paths[key]) for key in _open_paths(library, hero, box)}
    classes = library.class_of_path if box.gain is Gain.OTHER_PATH else {}
    options = tuple(
        Option(key, path.title, path.about, library.titles.get(classes.get(key, ""), "")) for key, path in paths.items()
    )
    return Catalogue(
        "advancement_path",
        "",
        who=hero.id,
        suggested=options[0].value,
        options=options,
        showcase=lambda key: Showcase((), paths[key].articles, "", ()),
    )


def _path_moves(library: Library, hero: Hero) -> dict[str, LibraryMove]:
    """Lists the advanced Moves of the character's Paths that they have not taken yet."""
    held = {*(taken.move for taken in hero.advancements), *hero.extra_moves}
    paths = (library.paths[key] for key in _walked(library, hero))
    return {rule.id: library.rules[rule.id] for path in paths for rule in path.moves[1:] if rule.id not in held}


def _ask_path_move(library: Library, hero: Hero) -> Asking[tuple[str, str]]:
    """Asks for a Path Move. Returns its id, or else the name of a Move that the player writes."""
    moves, name = _path_moves(library, hero), Write("advancement_text", msg("Name", hint="of a thing"), who=hero.id)
    cards = [Option(key, one.title, one.text, one.origin) for key, one in moves.items()]
    options = (*cards, Option(_OWN, msg("A Move of your own"), blank=name))
    pick = Pick("advancement_move", "", _OWN, hero.id, suggested=options[0].value, options=options, look=Look.CARDS)
    answers = yield from ask(Page(dotted(hero.name, msg("A Path Move")), (pick,), button=msg("Take the Move"), stage=1))
    if answers[pick] != _OWN:
        return answers[pick], ""
    if (named := moves_by_name(library).get(fold(answers[name]))) and named not in moves:
        raise Refusal(msg("“{name}” is not an untaken Move of your Paths.", name=answers[name]), Code.BAD_ANSWER)
    return (named, "") if named else ("", answers[name])


def _blank(library: Library, hero: Hero, box: Box) -> Question[Any] | None:
    """Builds the question of what a box gives, or returns None if that is asked on a page of its own."""
    if box.gain is Gain.STAT:
        stats = tuple(Option(s, STAT_NAMES[s], aside=hero.stat_text(s)) for s in Stat if hero.stats[s] < box.cap)
        return Pick("advancement_stat", msg("Stat"), who=hero.id, options=stats)
    if box.gain is Gain.OTHER_PATH or (box.gain is Gain.OWN_PATH and hero.hero_class):
        return None
    if box.gain is Gain.PATH_MOVE and hero.class_moves is ClassMoves.ON:
        return None
    prompt = msg("What is it?") if box.gain is Gain.STRUGGLE else msg("Name", hint="of a thing")
    suggested = hero.struggle.text if hero.struggle and box.gain is Gain.STRUGGLE else None
    return Write("advancement_text", prompt, who=hero.id, suggested=suggested)


def _has_something(library: Library, hero: Hero, box: Box) -> bool:
    if box.gain is Gain.PATH_MOVE:
        has_a_path = any(BOXES[taken.box].gain in _PATH_GAINS for taken in hero.advancements)
        return not hero.hero_class or has_a_path or bool(_walked(library, hero))
    if box.gain in _PATH_GAINS:
        return not hero.hero_class or bool(_open_paths(library, hero, box))
    return box.gain is not Gain.STAT or min(hero.stats.values()) < box.cap


def _next_step(box: Box) -> Text:
    return msg("Next: choose a Path") if box.gain in _PATH_GAINS else msg("Next: choose a Move")


def open_boxes(hero: Hero, library: Library | None = None) -> list[Option[str]]:
    """Lists the Advancement boxes that the character's level allows, with room and something left to give.

    Boxes that give the same are shown as one, which stands for the earliest of them.
    """
    options, library = [], library or library_with(None)
    left = {key: box.times - sum(taken.box == key for taken in hero.advancements) for key, box in BOXES.items()}
    allowed = {key: box for key, box in BOXES.items() if box.level <= hero.level and left[key] > 0}
    for key, box in allowed.items():
        if _has_something(library, hero, box):
            alike = [other for other in allowed if allowed[other].name == box.name]
            room = msg("%n of these left", n=sum(left[other] for other in alike))
            # There is room to explain the boxes only while there are few of them.
            detail = join([_GAINS[box.gain], room], "\n") if hero.level < _MANY_BOXES_FROM else room
            blank = _blank(library, hero, box)
            button = "" if blank else _next_step(box)
            options.append(Option(key, box.name, detail, blank=blank, button=button, hidden=key != alike[0]))
    return options


def _choose_advancement(draft: Draft, who: int, *, may_wait: bool) -> Asking[bool]:
    hero, library = get_hero(draft, who), library_of(draft.campaign)
    options = [
        *open_boxes(hero, library),
        Option(NEW_CLASS, msg("Change class instead"), msg("Stats and Advancements are assigned afresh.")),
        *([_CHOOSE_LATER] if may_wait else []),
    ]
    default = LATER if may_wait else None
    pick = Pick(
        "advancement", msg("Advancement"), default, who, options=tuple(options), look=Look.COLUMNS, starts_empty=True
    )
    title = msg("{name} reaches level {number}", name=hero.name, number=hero.level)
    within, draft.spotlight = draft.spotlight, advance.title
    answers = yield from ask(
        Page(title, (pick,), last_button=_TAKE_IT, rule=LEVEL_UP_TEXT, touched=Touched((who,), whole_move=True))
    )
    if answers[pick] == NEW_CLASS:
        yield from take_new_class(draft, who)
    elif answers[pick] != LATER:
        stat, text = (answers.values.get((f"advancement_{part}", who)) for part in ("stat", "text"))
        yield from _fill_box(draft, hero, Advancement(box=answers[pick], stat=stat, text=text or ""))
    draft.spotlight = within or draft.spotlight
    return answers[pick] != LATER


def _fill_box(draft: Draft, hero: Hero, taken: Advancement) -> Move:
    """Takes an Advancement. If its box gives a Path or a Path Move, it first asks which."""
    library, box = library_of(draft.campaign), BOXES[taken.box]
    if not (taken.stat or taken.text) and box.gain in _PATH_GAINS:
        paths = _path_question(library, hero, box)
        page = Page(dotted(hero.name, box.name), (paths,), button=msg("Take the Path"), stage=1, previews=False)
        taken = replace(taken, path=(yield from ask(page))[paths])
    elif not (taken.stat or taken.text):
        move, text = yield from _ask_path_move(library, hero)
        own = library.rules.get(move)
        taken = replace(taken, move=move, text=own.rule.name if own and not own.built_in else text)
    before = known_moves(draft.campaign, hero)
    _take(draft, hero, taken)
    yield from welcome_moves(draft, hero.id, before)


def _take(draft: Draft, hero: Hero, taken: Advancement) -> None:
    draft.record(Advanced(who=hero.id, advancement=taken))
    gain = BOXES[taken.box].gain
    if taken.stat:
        draft.change(hero.id, f"stats.{taken.stat}", hero.stats[taken.stat] + 1)
    elif gain is Gain.STRUGGLE:
        draft.change(hero.id, "struggle", replace(hero.struggle or Struggle(text=""), text=taken.text), quiet=True)
    elif gain is Gain.PATH_MOVE and not taken.move and all(move.name != taken.text for move in hero.moves):
        draft.add_entry(hero.id, "moves", MoveText(name=clean_name(taken.text), kind=MoveKind.PATH, dice=""))
    elif gain is Gain.TREASURED_THING:
        draft.add_entry(hero.id, "items", Item(name=clean_name(taken.text), mundane=False))


@action(msg("XP"), clicked=True, retitled={LEVELLED: msg("Level Up")})
def mark_xp(draft: Draft, who: Who, amount: Amount) -> Move:
    yield from gain_xp(draft, who, amount)


@action(msg("Level Up"))
def advance(draft: Draft, who: Who) -> Move:
    """Choose an Advancement that is owed."""
    if not get_hero(draft, who).advancements_owed:
        raise Refusal(msg("No Advancement is owed."))
    yield from _choose_advancement(draft, who, may_wait=False)


@action(msg("Correction"), lists={"index": "advancements"})
def untick_advancement(draft: Draft, who: Who, index: Amount) -> Move:
    """Free a box, so that its Advancement is owed again. A stat goes back; a Move or an item stays to be removed."""
    hero = get_hero(draft, who)
    taken: Advancement = draft.entry(who, "advancements", index - 1)
    yield from ask(
        Page(advancement_name(library_of(draft.campaign), taken), button=msg("Take it back and choose again"))
    )
    draft.remove_entry(who, "advancements", index - 1)
    draft.change(who, "advancements_owed", hero.advancements_owed + 1)
    if taken.stat:
        draft.change(who, f"stats.{taken.stat}", hero.stats[taken.stat] - 1)
    yield from welcome_moves(draft, who, known_moves(draft.campaign, hero))


def miss(draft: Draft, learners: list[int]) -> Move:
    draft.tell(MISSED, tone=Tone.MUTED)
    if learners:
        draft.last_button = msg("Mark 1 XP")
    for who in learners:
        yield from gain_xp(draft, who, 1)
