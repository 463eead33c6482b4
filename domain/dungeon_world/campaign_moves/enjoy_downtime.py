"""Enjoy Downtime."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, Move, Option, Page, Pick, Question, Write, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.campaign_moves.relationships_and_bonds import companions
from wyrdbook.domain.dungeon_world.campaign_moves.shopping import buy_something
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.state import open_uses, use_option
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use, trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import PASTIME_NAMES, PASTIMES
from wyrdbook.domain.dungeon_world.shared_texts import DOWNTIME_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one
from wyrdbook.domain.dungeon_world.sheet.depth import gain_depth
from wyrdbook.domain.dungeon_world.sheet.treasure import pay
from wyrdbook.domain.dungeon_world.terms import Mark
from wyrdbook.domain.shared.companions import companion_options
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.scenes import close_scene

NOTHING = "nothing"
_BUY = "buy"


def _question(draft: Draft, hero: Hero, trained: bool) -> Pick[str]:
    others = (*character_options(companions(draft.campaign, hero.id)), *companion_options(draft.campaign, "dw2"))
    blanks: dict[str, Question[Any]] = {
        "carouse_depth": replace(pick_character("toward", msg("Toward whom?"), others), who=hero.id),
        "shop": Write("purchases", msg("What is bought?"), who=hero.id, optional=True),
    }
    closed = {"carouse_clear": not hero.conditions_that_are(Mark.LOCKED), "carouse_depth": not others, "train": trained}
    options = [Option(key, name, blank=blanks.get(key)) for key, name in PASTIME_NAMES.items() if not closed.get(key)]
    prompt = msg("{name} · Treasure {number}", name=hero.name, number=hero.treasure)
    # A script's `shop` costs 1 Treasure. The window shops by Wealth.
    options = [replace(option, hidden=option.value == "shop") for option in options] if hero.treasure else []
    own = (use_option(context, use) for context, use in open_uses(draft, hero.id, Moment.DOWNTIME))
    offered = (Option(NOTHING, msg("Nothing more")), *options, Option(_BUY, PASTIME_NAMES["shop"]), *own)
    return Pick("pastimes", prompt, NOTHING, hero.id, options=offered)


@action(
    msg("Enjoy Downtime"),
    asks={"pastimes": dict, "toward": dict, "purchases": dict, "goods": dict, "tiers": dict},
    passes_time=True,
)
def enjoy_downtime(draft: Draft) -> Move:
    """Lets everyone spend Treasure on pastimes, a round at a time. Ruling: the Scene ends first."""
    if not draft.campaign.everyone(Hero):
        raise Refusal(msg("No Dungeon World character is at the table."))
    yield from close_scene(draft)
    busy = [hero.id for hero in draft.campaign.everyone(Hero)]
    trained: set[int] = set()
    while busy:
        picks = [_question(draft, get_hero(draft, who), who in trained) for who in busy]
        page = Page(msg("Enjoy Downtime"), tuple(picks), rule=DOWNTIME_TEXT, last_button=msg("End the Downtime"))
        answers = yield from ask(page)
        for pick in picks:
            if answers[pick] == NOTHING:
                busy.remove(pick.who)
            else:
                trained |= {pick.who} if answers[pick] == "train" else set()
                yield from _pass_time(draft, get_hero(draft, pick.who), answers[pick], answers)
                # After a Level Up the wizard stays in its dialog, but is this Move's again.
                draft.spotlight = draft.spotlight and enjoy_downtime.title
        busy = [who for who in busy if draft.anyone(who).alive]
    for hero in draft.campaign.everyone(Hero):
        yield from trigger_moment(draft, hero.id, Moment.AFTER_DOWNTIME)


def _pass_time(draft: Draft, hero: Hero, pastime: str, answers: Answers) -> Move:
    for context, use in open_uses(draft, hero.id, Moment.DOWNTIME):
        if limit_key(context.move, use) == pastime:
            yield from play_use(context, use)
            return
    if pastime == _BUY:
        yield from buy_something(draft, hero.id)
        return
    if pastime not in PASTIMES:
        # A partner has made this shared Move earlier in the same round.
        raise Refusal(msg("It doesn't apply now."))
    draft.tell(PASTIMES[pastime], hero.id)
    pay(draft, hero.id, 1)
    if pastime == "carouse_clear":
        yield from clear_one(draft, hero.id, Mark.LOCKED)
    elif pastime == "carouse_depth":
        gain_depth(draft, hero.id, answers.values["toward", hero.id], 1)
    elif pastime == "resupply":
        refilled = tuple(replace(item, uses=item.max_uses) if item.mundane else item for item in hero.items)
        draft.change(hero.id, "items", refilled, quiet=True)
    elif pastime == "train":
        yield from gain_xp(draft, hero.id, 1)
    elif bought := answers.values["purchases", hero.id]:
        draft.add_entry(hero.id, "items", Item(name=clean_name(bought)), bought)
