"""The actions by which the table uses a character's Moves, corrects their state, and begins or ends a fight."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled, Tone
from wyrdbook.domain.core.limits import Amount, Count, Whole
from wyrdbook.domain.core.messages import dotted, fold, join, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Look, Move, Number, Option, Page, Pick, PickMany, Write, ask, places
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dungeon_world.class_moves.choices import ask_about
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import (
    HeroRules,
    held_rider,
    known_moves,
    library_of,
    limit_key,
)
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, put, require_move, set_count, tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use, trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.class_moves.wording import moves_by_name, why_closed
from wyrdbook.domain.dungeon_world.classes import BOXES, Gain
from wyrdbook.domain.dungeon_world.hero import Ally, ClassMoves, Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS
from wyrdbook.domain.dungeon_world.sayings import DISMISSED, FIGHT_BEGINS, USED_TIMES
from wyrdbook.domain.shared.entry_forms import ask_entry, entry_to_edit, removal_offer, save_entry


@action(msg("Counters"), clicked=True)
def set_pool(draft: Draft, who: Who, pool: str, value: Whole) -> None:
    """Sets a pool, or a stance as 0 or 1, by hand. No rule is set off by it."""
    hero_rules = HeroRules(draft.campaign, get_hero(draft, who))
    if pool not in hero_rules.counters:
        raise bad_input(msg("{name} has no pool “{pool}”.", name=hero_rules.hero.name, pool=pool))
    least, most = hero_rules.bounds(pool)
    set_count(draft, who, pool, Number("value", hero_rules.name_of(pool), low=least, high=most).accept(value))


@action(msg("Correction"))
def set_used(draft: Draft, who: Who, move: str, part: str, times: Count) -> None:
    hero_rules = HeroRules(draft.campaign, get_hero(draft, who))
    known_move = require_move(hero_rules, move)
    limited = [limited_part for limited_part in known_move.rule.limited_parts if limited_part.id == part]
    if not limited:
        raise bad_input(msg("{name} has no Move “{move}”.", name=hero_rules.hero.name, move=f"{move}.{part}"))
    put(draft, who, "spent", limit_key(known_move, limited[0]), times or None)
    tell_part(draft, who, known_move.library_move, part, USED_TIMES, times, Tone.MUTED)


@action(msg("Sheet edit"))
def fill_in_move(draft: Draft, who: Who, move: str) -> Move:
    """Edits a Move's lists and blanks, at any time."""
    known_move = require_move(HeroRules(draft.campaign, get_hero(draft, who)), move)
    keys = [part.id for group in (known_move.rule.blanks, known_move.rule.lists) for part in group]
    draft.topic, draft.rule = move, known_move.library_move.text
    yield from ask_about(draft, known_move.title, {who: keys}, by_hand=True)


@action(msg("Sheet edit"), lists={"index": "holds"})
def drop_held(draft: Draft, who: Who, index: Amount) -> None:
    hero_rules = HeroRules(draft.campaign, get_hero(draft, who))
    draft.remove_entry(who, "holds", index - 1)
    if found := held_rider(hero_rules, hero_rules.hero.holds[index - 1]):
        tell_part(draft, who, found[0].library_move, "", DISMISSED, tone=Tone.MUTED)
    else:
        draft.tell(DISMISSED, who, tone=Tone.MUTED)


@action(msg("Sheet edit"), lists={"index": "allies"})
def edit_ally(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    get_hero(draft, who)
    old = entry_to_edit(draft, who, "allies", index, Ally(name=""))
    questions = (
        Write("name", msg("Name", hint="of a character"), old.name),
        Number("hp", msg("HP"), old.hp, low=0),
        Number("max_hp", msg("Maximum HP"), old.max_hp, low=0),
        Write("damage", msg("Damage"), old.damage, optional=True),
    )
    ally = yield from ask_entry(msg("Ally"), old, questions, removal_offer(who, "allies", index))
    save_entry(draft, who, "allies", index, replace(ally, hp=min(ally.hp, ally.max_hp)))


def _namesakes(draft: Draft, hero: Hero) -> dict[int, str]:
    """Finds the character's pasted Moves that the rules have too, and gives the id of each by its place."""
    named = moves_by_name(library_of(draft.campaign))
    return {number: named[fold(move.name)] for number, move in places(hero.moves) if fold(move.name) in named}


@action(msg("Class Moves"))
def adopt_class_moves(draft: Draft, who: Who) -> Move:
    """Turns on the class's Moves for a sheet that was made without them. Nothing on it is removed unasked."""
    hero, library = get_hero(draft, who), library_of(draft.campaign)
    if hero.class_moves is ClassMoves.ON or hero.hero_class not in library.classes:
        raise Refusal(msg("{name} has no class Moves to take up.", name=hero.name))
    named = moves_by_name(library)
    advancements = tuple(
        replace(taken, move=taken.move or named.get(fold(taken.text), ""))
        if BOXES[taken.box].gain is Gain.PATH_MOVE
        else taken
        for taken in hero.advancements
    )
    before = known_moves(draft.campaign, hero)
    after = known_moves(draft.campaign, replace(hero, class_moves=ClassMoves.ON, advancements=advancements))
    gained = (known_move.library_move for key, known_move in after.items() if key not in before)
    preview = join((spaced(move.title, "—", move.say(move.rule.text)) for move in gained), "\n")
    twins = tuple(Option(n, hero.moves[n - 1].name) for n, key in _namesakes(draft, hero).items() if key in after)
    prompt = msg("Remove your own copies of these")
    remove = PickMany("replace", prompt, (), options=twins, look=Look.TICKS, hidden=not twins)
    decline = Offer(msg("Keep the sheet as it is"), decline_class_moves(who=who))
    draft.spotlight = adopt_class_moves.title
    page = Page(
        msg("These Moves can apply themselves"), (remove,), preview, button=msg("Take them up"), links=(decline,)
    )
    for number in sorted((yield from ask(page))[remove], reverse=True):
        draft.remove_entry(who, "moves", number - 1, hero.moves[number - 1].name)
    draft.change(who, "class_moves", ClassMoves.ON, quiet=True)
    draft.change(who, "advancements", advancements, quiet=True)
    yield from welcome_moves(draft, who, before)


@action(msg("Class Moves"))
def decline_class_moves(draft: Draft, who: Who) -> None:
    """Leaves the class's Moves for the table to apply. Their state is kept, in case they are taken up again."""
    get_hero(draft, who)
    draft.change(who, "class_moves", ClassMoves.OFF, quiet=True)


@action(msg("Moves from elsewhere"))
def edit_extra_moves(draft: Draft, who: Who) -> Move:
    """Adds or removes Moves that came by no Advancement: inherited, borrowed, or the GM's gift."""
    hero, library = get_hero(draft, who), library_of(draft.campaign)
    before = known_moves(draft.campaign, hero)
    untaken = (library.rules[key] for key in library.class_move_ids if key not in before)
    options = tuple(Option(move.rule.id, move.title, aside=move.origin, sorted=True) for move in untaken)
    add = Pick("add", msg("Add a Move"), "", options=(Option("", "—"), *options), look=Look.LIST)
    held = tuple(Option(key, library.rules[key].title) for key in hero.extra_moves if key in library.rules)
    keep = PickMany("keep", msg("Moves"), tuple(option.value for option in held), options=held, hidden=not held)
    answers = yield from ask(Page(edit_extra_moves.title, (add, keep), button=msg("Save")))
    draft.change(who, "extra_moves", (*answers[keep], *filter(None, [answers[add]])), quiet=True)
    yield from welcome_moves(draft, who, before)


@action(msg("Fight"))
def begin_fight(draft: Draft) -> Move:
    """Begins a fight. Ruling: it ends when the table says so, or with the Scene at the latest."""
    if draft.campaign.dw2.fighting:
        raise Refusal(msg("A fight is under way."))
    draft.change(NOBODY, "dw2.fighting", True, quiet=True)
    draft.tell(FIGHT_BEGINS)
    for hero in draft.campaign.everyone(Hero):
        yield from trigger_moment(draft, hero.id, Moment.FIGHT_BEGINS)


@action(msg("Move"), asks={**ROLL_FIELDS, "shield": bool}, review=True)
def use_move(draft: Draft, who: Who, move: str, part: str = "") -> Move:
    """Play a Use of one of the character's Moves: the one named, or else its first."""
    hero_rules = HeroRules(draft.campaign, get_hero(draft, who))
    known_move = require_move(hero_rules, move)
    use = next((use for use in known_move.rule.uses if use.at is Moment.SHEET and part in (use.id, "")), None)
    if use is None:
        raise bad_input(msg("{name} has no Move “{move}”.", name=hero_rules.hero.name, move=dotted(move, part)))
    if reason := why_closed(hero_rules, known_move, use):
        raise Refusal(reason)
    saying, text = known_move.library_move.saying()
    draft.topic, draft.rule = known_move.rule.id, known_move.library_move.text
    draft.record(Titled(saying=saying, text=text))
    draft.last_button = "" if use.roll else msg("Make the Move")
    yield from play_use(EffectContext(draft=draft, who=who, move=known_move), use)
