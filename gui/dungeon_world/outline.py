"""A hero's sheet in brief, for the players' screen."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, dotted, msg, number
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.class_moves.attacks import shown_damage
from wyrdbook.domain.dungeon_world.class_moves.cards import move_cards
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Stat, wealth_name
from wyrdbook.gui.game_ui import Outline, gear_outline


def hero_outline(campaign: Campaign, hero: Hero) -> Outline:
    hero_rules = HeroRules(campaign, hero)
    stats: list[tuple[Text, Text]] = [(STAT_NAMES[stat], hero.stat_text(stat)) for stat in Stat]
    weapons = [(shown_name(hero, one.name), shown_damage(hero_rules, one)) for one in hero.weapons]
    treasure = msg("Treasure"), dotted(number(hero.treasure), wealth_name(hero.treasure))
    ties = [(campaign.other_side(tie), dotted(tie.text, "●" * tie.depth)) for tie in hero.relationships]
    return [
        (msg("Stats"), [*stats, (msg("Armor"), number(hero_rules.armor))]),
        (msg("Moves"), [(card.title, "") for card in move_cards(hero_rules)]),
        (msg("Weapons"), weapons),
        (msg("Gear"), [*gear_outline(hero), treasure]),
        (msg("Relationships"), ties),
    ]
