"""Reveal Your Struggle."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Pick, Write
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.extra_moves.level_up import level_up
from wyrdbook.domain.dungeon_world.hero import Struggle
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.sayings import RESOLVED, STRUGGLE
from wyrdbook.domain.dungeon_world.shared_texts import STRUGGLE_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one
from wyrdbook.domain.dungeon_world.terms import Mark
from wyrdbook.domain.shared.entry_forms import ask_entry

WHY_OFFERED = msg(
    "After a Level Up, or a camp with a locked Condition, you may tell what weighs on you and clear a locked "
    "Condition. You don't have to."
)


def _write(draft: Draft, who: int, title: Text, intro: Text, link: Offer | None) -> Asking[None]:
    old = get_hero(draft, who).struggle or Struggle(text="")
    library, before = library_of(draft.campaign), known_moves(draft.campaign, get_hero(draft, who))
    kinds = (Option(key, library.rules[key].title, sorted=True) for key in library.struggles)
    usual = old.kind if old.kind in library.struggles else ""
    questions = (
        Write("text", msg("Struggle"), old.text, long=True),
        Write("benefit", msg("Benefit"), old.benefit, optional=True),
        Write("drawback", msg("Drawback"), old.drawback, optional=True),
        Pick("kind", msg("It works as"), usual, options=(Option("", msg("Nothing special")), *kinds), look=Look.LIST),
    )
    struggle = yield from ask_entry(title, old, questions, link, intro)
    draft.change(who, "struggle", struggle, quiet=True)
    draft.tell(STRUGGLE, who, text=struggle.text)
    yield from welcome_moves(draft, who, before)


@action(msg("Reveal Your Struggle"))
def reveal_struggle(draft: Draft, who: Who) -> Move:
    """Gives a character a Struggle.

    Ruling: it needs no Advancement box, and the offer stands until the next End the Session or a "not now".
    """
    if not acting_hero(draft, who).may_reveal:
        raise Refusal(msg("It is offered on a Level Up, and at camp to anyone with a locked Condition."))
    draft.rule = STRUGGLE_TEXT
    yield from _write(draft, who, msg("Reveal Your Struggle"), "", Offer(msg("Not now"), decline_struggle(who)))
    draft.change(who, "may_reveal", False)
    yield from clear_one(draft, who, Mark.LOCKED)


@action(msg("The Struggle stays unspoken"))
def decline_struggle(draft: Draft, who: Who) -> None:
    get_hero(draft, who)
    draft.change(who, "may_reveal", False)


@action(msg("Sheet edit"))
def edit_struggle(draft: Draft, who: Who) -> Move:
    resolve = Offer(msg("Resolve it"), resolve_struggle(who)) if get_hero(draft, who).struggle else None
    intro = msg("Resolving it erases it, and is a free Level Up.") if resolve else ""
    yield from _write(draft, who, msg("Struggle"), intro, resolve)


@action(msg("Struggle resolved"))
def resolve_struggle(draft: Draft, who: Who) -> Move:
    """Erases the Struggle and frees its Advancement box. The character gains a level, and keeps marked XP."""
    hero = get_hero(draft, who)
    if hero.struggle is None:
        raise Refusal(msg("{name} has no Struggle.", name=hero.name))
    draft.tell(RESOLVED, who, text=hero.struggle.text, tone=Tone.GOOD)
    draft.change(who, "struggle", None, quiet=True)
    draft.change(who, "advancements", tuple(a for a in hero.advancements if a.box != "struggle"), quiet=True)
    yield from welcome_moves(draft, who, known_moves(draft.campaign, hero))
    yield from level_up(draft, who)
