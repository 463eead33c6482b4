"""Buying and selling by Wealth."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Item, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Message, Text, dotted, msg
from wyrdbook.domain.core.questions import Look, Move, NamedPlace, Option, Page, Pick, Write, ask, ask_one, options_of
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.hero import Weapon
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.sayings import PASTIMES, SOLD
from wyrdbook.domain.dungeon_world.sheet.gear import SHIELD, equipped, gear
from wyrdbook.domain.dungeon_world.sheet.treasure import gain_treasure, pay, price_at
from wyrdbook.domain.dungeon_world.terms import WEALTH, wealth_name, wealth_tier

_OTHER = "other"
_TIERS = options_of(dict(enumerate(name for _, name in WEALTH[:0:-1])))


def _name(key: str) -> Text:
    goods = gear()
    return (
        msg("Shield")
        if key == SHIELD
        else Message((goods.weapons.get(key) or goods.items.get(key) or goods.suits[key]).name)
    )


def buy_something(draft: Draft, who: int) -> Move:
    """Asks what a character buys, and pays for it. Ruling: each purchase is judged by the Wealth just before it."""
    hero = get_hero(draft, who)
    prices = {key: price for key, tier in gear().costs.items() if (price := price_at(hero.treasure, tier)) is not None}
    goods = (
        Option(key, _name(key), aside=msg("1 Treasure") if price else msg("free"), sorted=True)
        for key, price in prices.items()
    )
    what = Write("purchases", msg("What is bought?"), who=who, optional=True)
    options = (Option(_OTHER, msg("Something else, or a service"), blank=what, button=msg("Next: its price")), *goods)
    pick = Pick("goods", "", _OTHER, who, options=options, look=Look.LIST)
    intro = msg(
        "{name} is {wealth}. Cheaper things are free, and dearer ones are out of reach.",
        name=hero.name,
        wealth=wealth_name(hero.treasure),
    )
    answers = yield from ask(Page(msg("Shop"), (pick,), intro, button=msg("Buy it")))
    draft.tell(PASTIMES["shop"], who)
    if answers[pick] != _OTHER:
        pay(draft, who, prices[answers[pick]])
        fresh = equipped(hero, answers[pick], draft.campaign)
        for path in ("weapons", "items"):
            for entry in getattr(fresh, path)[len(getattr(hero, path)) :]:
                draft.add_entry(who, path, entry, entry.name)
        for path in ("armor", "armor_needs", "shield"):
            draft.change(who, path, getattr(fresh, path))
        return
    cost = Pick("tiers", msg("What Wealth does it cost?"), who=who, options=_TIERS)
    tier = yield from ask_one(msg("Shop"), cost, button=msg("Buy it"))
    if (price := price_at(hero.treasure, tier)) is None:
        raise Refusal(msg("{name} can't afford that.", name=hero.name), Code.BAD_ANSWER)
    pay(draft, who, price)
    if answers[what]:
        draft.add_entry(who, "items", Item(name=clean_name(answers[what])), answers[what])


@action(msg("Shop"), asks={"goods": dict | str, "tiers": dict | int, "purchases": dict | str})
def shop(draft: Draft, who: Who) -> Move:
    yield from buy_something(draft, acting_hero(draft, who).id)


@action(msg("Sell"))
def sell(draft: Draft, who: Who) -> Move:
    """Sells a piece of gear. It brings 1 Treasure if it costs more than the seller's Wealth, and otherwise nothing."""
    hero = acting_hero(draft, who)
    own: dict[str, tuple[str, int, Item | Weapon]] = {
        NamedPlace(f"{path}.{at + 1}", one.entry_id): (path, at, one)
        for path in ("weapons", "items")
        for at, one in enumerate(getattr(hero, path))
    }
    what = Write("what", msg("Name", hint="of a thing"))
    options = (
        *(Option(key, shown_name(hero, one.name)) for key, (_, _, one) in own.items()),
        Option(_OTHER, msg("Something else"), blank=what),
    )
    pick = Pick("owned", msg("What is sold?"), _OTHER, options=options)
    sold = yield from ask(Page(sell.title, (pick,), button=msg("Next: its price")))
    path, at, thing = own.get(sold[pick], ("", 0, None))
    name, usual = (thing.name, gear().costs.get(thing.kind)) if thing else (sold[what], None)
    tier = Pick("tier", msg("What Wealth does it cost?"), suggested=usual, options=_TIERS)
    answers = yield from ask(Page(dotted(sell.title, shown_name(hero, name)), (tier,), button=sell.title))
    draft.tell(SOLD, who, text=name)
    if thing:
        draft.remove_entry(who, path, at)
    gain_treasure(draft, who, int(answers[tier] > wealth_tier(hero.treasure)))
