"""Aid a PC, and Comfort or Support: the Core Moves with no roll."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Page, Pick, Write, YesNo, ask, ask_one
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.campaign_moves.relationships_and_bonds import companions
from wyrdbook.domain.dungeon_world.class_moves.attacks import ask_weapon, shown_damage
from wyrdbook.domain.dungeon_world.class_moves.changes import RollChanges
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of
from wyrdbook.domain.dungeon_world.edges import aiding
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.sayings import (
    AIDED,
    COMFORTED,
    GIVEN_EDGE,
    IS_AIDED,
    ON_PAPER,
    PAPER_AIDS,
    PAPER_COMFORTS,
    PAPER_PICKS,
    SHARES,
)
from wyrdbook.domain.dungeon_world.shared_texts import AID_TEXT, COMFORT_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one, take_mark
from wyrdbook.domain.dungeon_world.sheet.depth import gain_depth
from wyrdbook.domain.dungeon_world.terms import Mark
from wyrdbook.domain.shared.companions import pick_anyone, picked
from wyrdbook.domain.shared.entry_forms import character_options, pick_character

COMFORT = "comfort_or_support"
_QUESTIONS = (
    YesNo("explored", msg("Was a Relationship or Bond explored?"), False),
    YesNo("opened_up", msg("Did the other open up?"), False),
    YesNo("struggle", msg("Did something new about a Struggle come out?"), False),
)


def _ask_ally(draft: Draft, who: int, title: Text, rule: Text) -> Asking[int]:
    pick = pick_anyone(draft.campaign, "ally", msg("Whom?"), companions(draft.campaign, who), "dw2")
    return picked(draft, (yield from ask(Page(title, (pick,), rule=rule))), pick, "dw2")


def _ask_helped(draft: Draft, title: Text) -> Asking[int]:
    """Asks which character is helped by a player whose sheet is on paper."""
    options = character_options(companions(draft.campaign, NOBODY))
    return (yield from ask_one(title, pick_character("ally", msg("Whom?"), options)))


def _receive_aid(draft: Draft, who: int, helper: int, *, shares: bool = False, damage: str = "") -> None:
    """Gives the character a helper's Aid, in place of any that the same helper gave before."""
    name, unseen = draft.campaign.name_of(helper), draft.campaign.is_hidden(helper)
    edge = Edge(kind=EdgeKind.AID, source=name, helper=helper, unseen=unseen, shares=shares, damage=damage)
    edges = get_hero(draft, who).edges
    index = next((n for n, old in enumerate(edges) if helper in aiding(draft.campaign, [old])), None)
    draft.put_entry(who, "edges", index, edge if index is None else replace(edge, entry_id=edges[index].entry_id))
    if helper in draft.campaign.companions:
        draft.actor = who
        draft.tell(PAPER_AIDS, other=helper)
    elif edge.unseen:
        draft.tell(IS_AIDED, who)


def _receive_comfort(draft: Draft, who: int, comforter: int) -> Move:
    draft.actor = who
    draft.tell(PAPER_COMFORTS, other=comforter)
    answers = yield from ask(Page(msg("Three questions"), _QUESTIONS))
    yield from _take_comforts(draft, comforter, who, sum(answers[question] for question in _QUESTIONS))


@action(msg("Receive help"), asks={"comforts": list})
def take_help(draft: Draft, who: Who) -> Move:
    """Receives Aid, comfort or a class Move from a player whose sheet is on paper."""
    get_hero(draft, who)
    gift = Write("name", msg("The Move's name"))
    kinds = (
        Option("aid", msg("Aid a PC")),
        Option("comfort", msg("Comfort or Support")),
        Option("move", msg("A Move of theirs"), blank=gift),
    )
    kind, helper = Pick("kind", "", "aid", options=kinds), pick_anyone(draft.campaign, "helper", msg("Who?"), (), "dw2")
    answers = yield from ask(Page(take_help.title, (helper, kind), last_button=msg("Take the help")))
    other = picked(draft, answers, helper, "dw2")
    if answers[kind] == "aid":
        _receive_aid(draft, who, other)
    elif answers[kind] == "comfort":
        yield from _receive_comfort(draft, who, other)
    else:
        bonus = Number("bonus", msg("Bonus"), 0, help=msg("0 for advantage"))
        name = clean_name(answers[gift])
        edge = Edge(kind=EdgeKind.ADVANTAGE, source=name, bonus=(yield from ask_one(answers[gift], bonus)))
        draft.add_entry(who, "edges", edge)
        draft.tell(GIVEN_EDGE, who, text=edge.source)


@action(msg("Aid a PC"), asks={"price": str})
def aid(draft: Draft, who: Who) -> Move:
    """Gives an ally advantage, at a price. Ruling: the Helpless can't aid, and one helper's aid counts once."""
    if who in draft.campaign.companions:
        _receive_aid(draft, (yield from _ask_helped(draft, msg("Aid a PC"))), who)
        return
    hero = acting_hero(draft, who)
    ally = yield from _ask_ally(draft, who, msg("Aid a PC"), AID_TEXT)
    prices = [Option("share", msg("You share the consequences")), Option("mark_condition", msg("You mark a Condition"))]
    if hero.depth_toward(ally):
        prices.append(Option("lose_depth", msg("You lose 1 Depth toward them")))
    riders = Riders(draft, who, "aid", rolled=False, ally=ally)
    own = riders.extra_options()
    pick = Pick("choice", msg("Pick one"), options=(*prices, *map(riders.option, own.values())), look=Look.CARDS)
    price = (yield from ask(Page(msg("The price of helping"), (pick,), last_button=msg("Help them"))))[pick]
    way, damage = own.get(price), ""
    # A way of helping that gives something else in place of the advantage still has one of the usual prices.
    replaces_advantage = way is not None and way.rider.advantage < 0
    if replaces_advantage:
        usual = Pick("price", msg("Pick one"), "share", options=tuple(prices), look=Look.CARDS)
        price = yield from ask_one(msg("The price of helping"), usual)
    draft.tell(AIDED, who, other=ally)
    if way:
        yield from riders.take_option(way)
    if way and way.rider.lends_damage:
        hero_rules = hero_rules_of(draft, who)
        damage = shown_damage(hero_rules, (yield from ask_weapon(hero_rules, way.move.title)))
    if price == "mark_condition":
        yield from take_mark(draft, who, own_move=True)
    elif price == "lose_depth":
        gain_depth(draft, who, ally, -1)
    elif price == "share":
        draft.tell(SHARES, who)
    if ally not in draft.campaign.companions and (damage or not replaces_advantage):
        _receive_aid(draft, ally, who, shares=price == "share", damage=damage)


@action(msg("Comfort or Support"), asks={"comforts": list, "relationship": str})
def comfort_or_support(draft: Draft, who: Who) -> Move:
    if who in draft.campaign.companions:
        yield from _receive_comfort(draft, (yield from _ask_helped(draft, msg("Comfort or Support"))), who)
        return
    hero = acting_hero(draft, who)
    if COMFORT in hero.used:
        raise Refusal(msg("This Move is made once per session."))
    ally = yield from _ask_ally(draft, who, msg("Comfort or Support"), COMFORT_TEXT)
    prompt = msg("Start a Relationship with them here; it answers the first question with yes")
    start = Write("relationship", prompt, optional=True, hidden=hero.relationship_index(ally) is not None)
    riders = Riders(draft, who, "comfort_or_support", rolled=False, ally=ally)
    questions = (*_QUESTIONS, riders.applies, riders.use, start)
    answers = yield from ask(Page(msg("Three questions"), questions, focus=_QUESTIONS[0].key))
    started = bool(answers[start]) and not start.hidden
    draft.add_entry(who, "used", COMFORT)
    draft.tell(COMFORTED, who, other=ally)
    if started:
        gain_depth(draft, who, ally, 0, answers[start])
    yeses = (started or answers[_QUESTIONS[0]]) + answers[_QUESTIONS[1]] + answers[_QUESTIONS[2]]
    riders.roll.noes = len(_QUESTIONS) - yeses
    riders.choose(answers)
    turning = [offer for offer in riders.in_force() if offer.rider.only == "noes"]
    if len(turning) > riders.roll.noes:
        raise Refusal(msg("Each no can count as a yes only once."), Code.BAD_ANSWER)
    yeses += RollChanges(riders).picks
    yield from riders.pay_costs()
    if ally in draft.campaign.companions:
        draft.tell(PAPER_PICKS, other=ally, number=max(yeses, 0))
        most = min(yeses, len(get_hero(draft, who).conditions_that_are(Mark.MARKED)))
        back = Number("x", msg("Conditions that you clear"), 0, low=0, high=most)
        intro = msg(
            "{name} picks %n time(s): to clear a Condition, to gain 1 Depth toward you, or to let you clear one.",
            name=draft.campaign.name_of(ally),
            n=yeses,
        )
        for _ in range((yield from ask_one(msg("Comfort or Support"), back, intro)) if most > 0 else 0):
            yield from clear_one(draft, who)
        return
    yield from _take_comforts(draft, who, ally, yeses)


def _take_comforts(draft: Draft, who: int, ally: int, count: int) -> Move:
    for number in range(1, count + 1):
        title = msg("Comfort {number} of {count}", number=number, count=count)
        comforted, on_paper = get_hero(draft, ally), who in draft.campaign.companions
        options = [Option("gain_depth", msg("Gain 1 Depth toward the comforter"), button=msg("Gain 1 Depth"))]
        if comforted.conditions_that_are(Mark.MARKED):
            options.insert(0, Option("clear", msg("Clear a Condition")))
        if on_paper or get_hero(draft, who).conditions_that_are(Mark.MARKED):
            options.append(Option("comforter_clears", msg("Let the comforter clear a Condition")))
        prompt = msg("{name} picks", name=comforted.name)
        pick = Pick("comforts", prompt, options=tuple(options), look=Look.CARDS)
        choice = yield from ask_one(title, pick, button=msg("Take this comfort"))
        if choice == "gain_depth":
            gain_depth(draft, ally, who, 1)
        elif on_paper and choice != "clear":
            draft.tell(ON_PAPER["clear"], other=who)
        else:
            yield from clear_one(draft, ally if choice == "clear" else who)
