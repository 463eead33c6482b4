"""Dungeon World's part of the state that `show` prints."""

from typing import Any

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.limits import by_own_names
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.own_moves.owners import waiting_edges
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.domain.dungeon_world.terms import wealth_tier


def _ritual_state(campaign: Campaign, ritual: Ritual) -> dict[str, Any]:
    return {
        "who": campaign.name_of(ritual.caster),
        "effect": ritual.effect,
        "font": ritual.font,
        "font_kind": ritual.font_kind.value,
        "mag": ritual.mag,
        "complete": ritual.complete,
        "abandoned": ritual.abandoned,
        "requirements": [{"kind": r.kind.value, "text": r.text, "met": bool(r.met_in)} for r in ritual.requirements],
    }


def party_state(campaign: Campaign) -> dict[str, Any]:
    party = campaign.dw2
    return {
        "rituals": [_ritual_state(campaign, ritual) for ritual in party.rituals],
        "fighting": party.fighting,
        "camp_pitched": party.camp_pitched,
        "threats": [
            {"name": threat.name, "reached": threat.reached, "progress": threat.progress} for threat in party.threats
        ],
        "moves": [move.name for move in party.moves],
        "options": {"house_fate": party.fate_pool},
    }


def hero_state(campaign: Campaign, hero: Hero) -> dict[str, object]:
    hero_rules, ordinary = HeroRules(campaign, hero), {item.kind for item in hero.items if item.mundane}
    return {
        "class": hero.hero_class,
        "level": hero.level,
        "xp": hero.xp,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "armor": hero.armor,
        "shield": hero.shield,
        "advancements_owed": hero.advancements_owed,
        "advancements": [taken.box for taken in hero.advancements],
        "stats": hero.stats,
        "conditions": hero.conditions,
        "depth": {campaign.other_side(tie): tie.depth for tie in hero.relationships},
        "bonds": {campaign.other_side(bond): {"name": bond.name, "advanced": bond.advanced} for bond in hero.bonds},
        "struggle": hero.struggle and hero.struggle.text,
        "moves": [move.name for move in hero.moves],
        "edges": [edge.kind for edge in waiting_edges(campaign, hero)],
        "counters": by_own_names([(counter.name, counter.value) for counter in hero.counters]),
        "weapons": [weapon.name for weapon in hero.weapons],
        "treasure": hero.treasure,
        "wealth": wealth_tier(hero.treasure),
        "armor_needs": hero.suit_needs,
        "armor_bonus": hero.armor_bonus,
        "total_armor": hero_rules.armor,
        "class_moves": [
            key for key, move in hero_rules.moves.items() if key not in ordinary or move.rule.has_mechanics
        ],
        "pools": {key: hero_rules.count(key) for key in hero_rules.counters},
        "ticks": {key: hero_rules.ticked(key) for key in hero_rules.lists},
        "writings": hero.writings,
        "spent": hero.spent,
        "held": [f"{held.move}.{held.part}" for held in hero.holds],
        "allies": by_own_names([(ally.name, ally.hp) for ally in hero.allies]),
    }
