"""Reach Your Limit."""

from collections.abc import Iterable, Mapping

from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Touched, Write, ask, options_of
from wyrdbook.domain.dungeon_world.class_moves.state import open_uses, tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import carry_out, trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import BENDS, FORMS, LIMIT, OUTBURST
from wyrdbook.domain.dungeon_world.shared_texts import REACH_YOUR_LIMIT_TEXT
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, SHEET_ORDER, STAT_NAMES, Condition, Mark


def reach_your_limit(draft: Draft, who: int) -> Move:
    """Clears all marked Conditions, asks for an outburst, and locks that outburst's Condition."""
    hero = get_hero(draft, who)
    # Ruling: the pick is one that isn't locked yet; with all of them locked any will do, and nothing else changes.
    pickable = [c for c in hero.conditions if c is not Condition.SIXTH or (hero.sixth and hero.sixth.has_outburst)]
    among = [c for c in pickable if hero.conditions[c] is not Mark.LOCKED] or pickable
    # A Move's own outbursts are the options of its Use, each with its Condition as its id.
    own = {
        one.id: (context, use, one) for context, use in open_uses(draft, who, Moment.OUTBURST) for one in use.options
    }
    more = {
        Condition(key): context.move.library_move.say(one.text)
        for key, (context, _, one) in own.items()
        if key in tuple(Condition)
    }
    within, draft.spotlight = draft.spotlight, msg("Reach Your Limit")
    draft.room = draft.room if within else Room.WIDE
    condition, form, story = yield from pick_outburst(hero, among, more)
    draft.spotlight = within or draft.spotlight
    if form > max(len(hero.rule_of(condition).outbursts), 1):
        context, use, _ = own[condition]
        draft.tell(BENDS, who, tone=Tone.MIXED)
        tell_part(draft, who, context.move.library_move, f"{use.id}.{condition}", OUTBURST)
        draft.quote(story, who)
        set_condition(draft, who, condition, Mark.LOCKED)
        yield from carry_out(context, use.effects)
    else:
        draft.tell(LIMIT, who, tone=Tone.BAD)
        if condition in CONDITIONS:
            draft.tell(OUTBURST, who, term=FORMS[condition, form])
        elif hero.sixth:
            draft.tell(OUTBURST, who, text=hero.sixth.outburst or hero.sixth.name)
        draft.quote(story, who)
        for marked in hero.conditions_that_are(Mark.MARKED):
            set_condition(draft, who, marked, Mark.CLEAR, quiet=True)
        set_condition(draft, who, condition, Mark.LOCKED)
    yield from trigger_moment(draft, who, Moment.LIMIT)


def _card(hero: Hero, condition: Condition, more: Text) -> Option[Condition]:
    rule = hero.rule_of(condition)
    forms = options_of(dict(enumerate(filter(None, (*rule.outbursts, more)), 1)))
    blank = Pick("outburst_forms", "", 1, hero.id, options=forms) if len(forms) > 1 else None
    hinders = msg("Hinders {stat} rolls", stat=STAT_NAMES[rule.stat]) if rule.stat else ""
    button = msg("Lock {condition}", condition=rule.name)
    return Option(condition, rule.name, "" if blank else join(rule.outbursts), hinders, blank=blank, button=button)


def pick_outburst(
    hero: Hero, among: Iterable[Condition], more: Mapping[Condition, Text] = {}
) -> Asking[tuple[Condition, int, str]]:
    """Asks for an outburst. Returns its Condition, its number, and what the player says happens."""
    who, in_sheet_order = hero.id, sorted(among, key=SHEET_ORDER.index)
    cards = tuple(_card(hero, condition, more.get(condition, "")) for condition in in_sheet_order)
    pick = Pick("outbursts", "", who=who, options=cards, look=Look.TILES)
    example = msg("A line for the journal, if you like")
    told = Write("outburst_texts", msg("What happens?"), who=who, optional=True, example=example)
    title, touched = msg("{name} is at the limit", name=hero.name), Touched((who,), ("conditions",))
    relief = msg("The limit is also a way to clear your marked Conditions. In return, the outburst must cost you.")
    button = msg("Lock the Condition")
    page = Page(title, (pick, told), relief, rule=REACH_YOUR_LIMIT_TEXT, button=button, touched=touched, who=who)
    answers = yield from ask(page)
    return answers[pick], answers.values.get(("outburst_forms", who), 1), answers[told]
