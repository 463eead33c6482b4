"""Aid a PC, and Comfort or Support: the Core Moves with no roll."""

from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Write, YesNo, ask, ask_one
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind
from wyrdbook.domain.dungeon_world.moves.conditions import clear_one, mark_conditions
from wyrdbook.domain.dungeon_world.moves.relationships import companions, gain_depth
from wyrdbook.domain.dungeon_world.moves.riders import Riders
from wyrdbook.domain.dungeon_world.moves.rolling import able_to_roll
from wyrdbook.domain.dungeon_world.sayings import AIDED, COMFORTED, SHARES
from wyrdbook.domain.dungeon_world.terms import Mark
from wyrdbook.domain.shared.entry_forms import character_options, pick_character

COMFORT = "comfort_or_support"


def _ask_ally(draft: Draft, who: int, title: Text, intro: Text) -> Asking[int]:
    others = character_options(companions(draft.campaign, who))
    if not others:
        raise Refusal(msg("It takes two different characters."))
    return (yield from ask_one(title, pick_character("ally", msg("Whom?"), others), intro))


@MOVES.rule()
def aid(draft: Draft, who: Who) -> Move:
    """Ruling: a Helpless character can't aid; the same helper's aid counts once."""
    hero = able_to_roll(draft, who)
    ally = yield from _ask_ally(draft, who, msg("Aid a PC"), msg("They have advantage for as long as your help lasts."))
    prices = [Option("share", msg("You share the consequences")), Option("mark_condition", msg("You mark a Condition"))]
    if hero.depth_toward(ally):
        prices.append(Option("lose_depth", msg("You lose 1 Depth toward them")))
    riders = Riders(draft, who, "aid", rolled=False, ally=ally)
    own = riders.extra_options()
    pick = Pick("choice", msg("Pick one"), options=(*prices, *map(riders.option, own.values())), look=Look.CARDS)
    price = yield from ask_one(msg("The price of helping"), pick)
    if price in own and own[price].rider.advantage < 0:
        # This way of helping gives something else in place of the advantage.
        yield from riders.take_option(own[price])
        return
    draft.tell(AIDED, who, other=ally)
    if price in own:
        yield from riders.take_option(own[price])
    elif price == "mark_condition":
        yield from mark_conditions(draft, [who])
    elif price == "lose_depth":
        gain_depth(draft, who, ally, -1)
    else:
        draft.tell(SHARES, who)
    if (edge := Edge(kind=EdgeKind.AID, source=hero.name)) not in draft.hero(ally).edges:
        draft.add_entry(ally, "edges", edge)


@MOVES.rule(asks={"comforts": list, "relationship": str})
def comfort_or_support(draft: Draft, who: Who) -> Move:
    hero = draft.hero(who)
    if COMFORT in hero.used:
        raise Refusal(msg("This Move is made once per session."))
    ally = yield from _ask_ally(draft, who, msg("Comfort or Support"), msg("This Move is made once per session."))
    asked = (
        YesNo("explored", msg("Was a Relationship or Bond explored?"), False),
        YesNo("opened_up", msg("Did the other open up?"), False),
        YesNo("struggle", msg("Did something new about a Struggle come out?"), False),
    )
    prompt = msg("Start a Relationship with them here; it answers the first question with yes")
    start = Write("relationship", prompt, optional=True, hidden=hero.relationship_index(ally) is not None)
    riders = Riders(draft, who, "comfort_or_support", rolled=False, ally=ally)
    answers = yield from ask(Page(msg("Three questions"), (*asked, riders.applies, riders.use, start)))
    started = bool(answers[start]) and not start.hidden
    draft.add_entry(who, "used", COMFORT)
    draft.tell(COMFORTED, who, other=ally)
    if started:
        gain_depth(draft, who, ally, 0, answers[start])
    yeses = (started or answers[asked[0]]) + answers[asked[1]] + answers[asked[2]]
    riders.roll["noes"] = len(asked) - yeses
    riders.choose(answers)
    yeses += sum(amount for _, amount in riders.amounts("picks"))
    yield from riders.settle()
    for number in range(1, yeses + 1):
        yield from _take_comfort(draft, who, ally, msg("Comfort {number} of {count}", number=number, count=yeses))


def _take_comfort(draft: Draft, who: int, ally: int, title: Text) -> Move:
    comforter, comforted = draft.hero(who), draft.hero(ally)
    options = [Option("gain_depth", msg("Gain 1 Depth toward the comforter"))]
    if comforted.conditions_that_are(Mark.MARKED):
        options.insert(0, Option("clear", msg("Clear a Condition")))
    if comforter.conditions_that_are(Mark.MARKED):
        options.append(Option("comforter_clears", msg("Let the comforter clear a Condition")))
    prompt = msg("{name} picks", name=comforted.name)
    choice = yield from ask_one(title, Pick("comforts", prompt, options=tuple(options), look=Look.CARDS))
    if choice == "gain_depth":
        gain_depth(draft, ally, who, 1)
    else:
        yield from clear_one(draft, ally if choice == "clear" else who)
