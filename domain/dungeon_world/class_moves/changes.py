"""Compiles the riders in force into typed changes to a roll, a blow or a defence, as the facts stand now."""

from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.expressions import is_dice
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of


class RollChanges:
    """What riders do to a roll before it is thrown, and to the number of options that are picked after it."""

    def __init__(self, riders: Riders) -> None:
        offers = riders.in_force()
        self.helps = [offer.factor() for offer in offers if offer.rider.advantage > 0]
        self.hinders = [offer.factor() for offer in offers if offer.rider.advantage < 0]
        self.bonuses = [offer.factor(bonus) for offer, bonus in riders.amounts(offers, lambda rider: rider.bonus)]
        self.other_stat = next((offer for offer in reversed(offers) if offer.rider.stat), None)
        self.other_dice = [(parse(offer.rider.dice), offer.factor()) for offer in offers if offer.rider.dice]
        self.ignored = {condition for offer in offers for condition in offer.rider.ignores}
        self.ignored_by = [offer.factor() for offer in offers if offer.rider.ignores]
        self.mag = sum(offer.rider.mag for offer in offers)
        self.mag_changed_by = [offer.factor() for offer in offers if offer.rider.mag]
        self.picks = sum(picks for _, picks in riders.amounts(offers, lambda rider: rider.picks))


class Blow:
    """What riders do to the damage that the character deals and takes. An edge is above 0 for advantage."""

    def __init__(self, riders: Riders) -> None:
        offers = riders.in_force()
        self.steps = sum(offer.rider.steps for offer in offers)
        dice = ((riders.context(offer), offer.rider.damage) for offer in offers if is_dice(offer.rider.damage))
        self.added_dice = [context.hero_rules.dice(text, context.move, context.roll) for context, text in dice]
        self.bonuses = riders.amounts(offers, lambda rider: "" if is_dice(rider.damage) else rider.damage)
        self.pierces = any(offer.rider.pierces for offer in offers)
        self.edge = sum(offer.rider.damage_advantage for offer in offers)
        self.deals_maximum = any(offer.rider.deals_maximum for offer in offers)
        self.foe_edge = sum(offer.rider.foe_advantage for offer in offers)
        self.no_foe_maximum = any(offer.rider.no_foe_maximum for offer in offers)
        self.foe_minimum = any(offer.rider.foe_minimum for offer in offers)


class Defence:
    """What riders do to damage that the character takes."""

    def __init__(self, riders: Riders) -> None:
        offers = riders.in_force()
        self.halved_by = next((offer for offer in offers if offer.rider.halves), None)
        self.doubled_by = next((offer for offer in offers if offer.rider.doubles), None)
        added = ((offer.rider, riders.context(offer).number(offer.rider.armor)) for offer in offers)
        self.armor = hero_rules_of(riders.draft, riders.who).armor_with(added)
        self.stops_piercing = any(offer.rider.armor_stops_piercing for offer in offers)
        self.no_gear = any(offer.rider.no_gear for offer in offers)
        self.reductions = riders.amounts(offers, lambda rider: rider.reduces)
        self.absorptions = riders.amounts(offers, lambda rider: rider.absorbs)
        self.cancels = any(offer.rider.cancels for offer in offers)
