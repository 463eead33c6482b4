"""The same damage from the same source leaves the same state, by whichever route it comes."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from wyrdbook.domain.core.events import offers_after
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.hero import Held
from wyrdbook.domain.dungeon_world.sheet.gear import equipped
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.shared.harm import harm

USES = [{"id": "strike", "effects": ["foe: strike 0"]}, {"id": "bolt", "effects": ["foe: damage d8"]}]
RULES = {"items": [{"id": "rod", "name": "Rod", "uses": USES}]}
ITEMS = ("potion_of_growth", "potion_of_heroism", "potion_of_speed", "skull_cap", "potion_of_invisibility")
EXCHANGE = {"do": "trade_blows", "who": "Ash", "weapon": 1, "foe": "Orc", "total": 8, "choice": "foe_opening"}
FOE_ATTACKS = {"do": "foe_damage", "foe": "Orc", "target": "Ash"}


def by_hand(source, target, amount, piercing=False):
    return {"do": "harm", "source": source, "targets": [target], "amount": amount, "piercing": piercing}


def rod(part, **fields):
    return {"do": "use_move", "who": "Ash", "move": "rod", "part": part, "whom": "Orc", **fields}


def changes_damage(rider):
    dealt = rider.damage or rider.steps or rider.pierces or rider.damage_advantage or rider.deals_maximum
    return dealt or rider.foe_advantage or rider.foe_minimum or rider.armor or rider.reduces or rider.absorbs


def is_about_damage(rule):
    return any(map(changes_damage, rule.riders)) or any(use.at in ("damaged", "lost_hp") for use in rule.uses)


def random_campaign(kind, random):
    """Makes a hero of this class with random Moves, Conditions, pools, stances, ticks and held riders."""
    moves = [rule for path in LIBRARY.paths.values() for rule in path.moves]
    moves += [other.move for other in LIBRARY.classes.values()]
    picked = [*random.sample([rule for rule in moves if is_about_damage(rule)], 4), *random.sample(moves, 2)]
    table = Table(
        plays=kind,
        also=" ".join(rule.id for rule in picked),
        marked=random.choice(["", "angry", "angry exhausted"]),
        gear=" ".join([random.choice(["longsword", "hidden_daggers", "composite_bow"]), *random.sample(ITEMS, 2)]),
        stats={"str": 2},
        armor=random.randint(0, 2),
        base_hp=20,
        hp=random.choice([2, 10, 12, 20]),
        foe={"max_hp": 200, "hp": random.choice([90, 200]), "armor": 2, "piercing": random.random() < 0.3},
    )
    assert table.do("set_own_rules", rules=RULES)["ok"]
    hero_rules = HeroRules(table.campaign, equipped(table.campaign.characters[1], "rod", table.campaign))
    riders = [(move.rule.id, rider) for move in hero_rules.moves.values() for rider in move.rule.riders]
    hero = replace(
        hero_rules.hero,
        counts={key: random.randint(*hero_rules.bounds(key)) for key in hero_rules.counters if key != "sneaking"},
        ticks={key: (random.choice(ticks.entries).id,) for key, (_, ticks) in hero_rules.lists.items()},
        holds=tuple(
            Held(entry_id=900 + number, move=move, part=rider.id)
            for number, (move, rider) in enumerate(riders)
            if rider.held and {"dealing", "damage"} & set(rider.on) and "trade_blows" not in rider.on
        ),
    )
    campaign = replace(table.campaign, characters={**table.campaign.characters, 1: hero}, next_entry_id=2000)
    # One action lets the effects end whose `until` already holds.
    return played(campaign, [{"do": "heal", "who": "Bo", "amount": 1}], 0)


def played(campaign, lines, seed):
    dice = Random(seed)
    for line in lines:
        campaign = run_action(campaign, line, dice)[1].apply(campaign)
    return campaign


def outcome(campaign, lines, seed, ignored=()):
    after = played(campaign, lines, seed)
    state, hero = campaign_state(after), after.characters[1]
    counts = {key: count for key, count in hero.counts.items() if count and key not in ignored}
    return state["foes"], hero.hp, hero.status, hero.conditions, counts, hero.ticks, hero.holds, hero.spent


def riders_that_name_trade_blows(campaign):
    moves = HeroRules(campaign, campaign.characters[1]).moves.values()
    return [rider for move in moves for rider in move.rule.riders if "trade_blows" in rider.on and not rider.ask]


@pytest.mark.parametrize("kind", LIBRARY.classes)
def test_the_route_makes_no_difference_to_damage_dealt_or_taken(kind):
    for seed in range(10):
        campaign = random_campaign(kind, Random(f"{kind} {seed}"))
        orc = campaign.foes[0]
        hurt_by_hand = by_hand("Orc", "Ash", "d6", orc.piercing)

        by_a_move = outcome(campaign, [rod("bolt"), FOE_ATTACKS], seed)
        assert outcome(campaign, [by_hand("Ash", "Orc", "d8"), hurt_by_hand], seed) == by_a_move
        assert by_a_move[0]["Orc"]["hp"] < orc.hp

        flat = {"do": "damage", "who": "Ash", "amount": 5, "source": "Orc", "piercing": orc.piercing}
        assert outcome(campaign, [flat], seed) == outcome(campaign, [by_hand("Orc", "Ash", "5", orc.piercing)], seed)

        # A shape has its own attack in place of the sheet's first weapon.
        if any(rider.no_gear for _, rider in HeroRules(campaign, campaign.characters[1]).passives):
            weapon, exchange = {}, {key: value for key, value in EXCHANGE.items() if key != "weapon"}
        else:
            weapon, exchange = {"weapon": 1}, EXCHANGE
        own = riders_that_name_trade_blows(campaign)
        ignored = {effect.split()[1] for rider in own for effect in rider.effects if effect.startswith("set ")}
        alone = outcome(
            campaign, [{"do": "roll_damage", "who": "Ash", "foe": "Orc", **weapon}, FOE_ATTACKS], seed, ignored
        )
        if weapon:
            assert outcome(campaign, [rod("strike"), hurt_by_hand], seed, ignored) == alone
        hero_rules = HeroRules(campaign, campaign.characters[1])
        if not any(changes_damage(r) and not (r.held or r.only) and hero_rules.holds(r.when) for r in own):
            assert outcome(campaign, [exchange], seed, ignored) == alone


@pytest.mark.parametrize(("mag", "left"), [(0, 17), (1, 15)])
def test_a_spells_damage_is_piercing_from_mag_1(mag, left):
    table = Table(foe={"armor": 2})
    cast = {"do": "cast_a_spell", "who": "Ash", "mag": mag, "stat": "int", "dice": [6, 6]}
    step = run_action(table.campaign, cast, Random(0))[1]
    (offer,) = (offer for event in step.events for offer in offers_after(event, table.campaign))
    assert offer.intent == harm(offered=("d4", "d8")[mag], offered_by=1, offered_piercing=bool(mag))
    table.reply_of(
        {"do": "harm", "targets": ["Orc"], "amount": "5", "offered_by": "Ash", "offered_piercing": bool(mag)}
    )
    assert table.find("Orc.hp") == left
