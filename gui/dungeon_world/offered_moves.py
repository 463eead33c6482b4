"""The Moves that a hero's sheet, its Fate Points box and the command palette offer."""

from collections.abc import Iterator
from functools import partial

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.campaign_moves.forge_a_bond import forge_a_bond
from wyrdbook.domain.dungeon_world.campaign_moves.reveal_your_struggle import reveal_struggle
from wyrdbook.domain.dungeon_world.campaign_moves.shopping import sell, shop
from wyrdbook.domain.dungeon_world.class_moves.editing import use_move
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.class_moves.wording import why_closed
from wyrdbook.domain.dungeon_world.core_moves.aid_and_comfort import aid, comfort_or_support, take_help
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES, worded
from wyrdbook.domain.dungeon_world.extra_moves.face_death import face_death
from wyrdbook.domain.dungeon_world.extra_moves.level_up import advance, mark_xp
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.move_text import PLAYING, MoveText, own_key
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import own_move
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of
from wyrdbook.domain.dungeon_world.pending_moves import bond_offers
from wyrdbook.domain.dungeon_world.rolls.roll_page import roll_stat
from wyrdbook.domain.dungeon_world.shared_texts import AID_TEXT, COMFORT_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import mark_condition
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, XP_PER_LEVEL
from wyrdbook.gui.sheets.fate import BOOST, FateUse, boost_use, burning_use


def sheet_moves(campaign: Campaign, hero: Hero) -> Iterator[tuple[Offer, MoveText | None]]:
    """Lists the Moves that have buttons on the sheet, each with its text if it is written as tiers."""
    who = hero.id
    for move in CORE_MOVES.values():
        yield Offer(worded(move, move.name), ACTIONS[move.id](who=who)), move
    yield Offer(aid.title, aid(who=who), hint=AID_TEXT), None
    yield Offer(comfort_or_support.title, comfort_or_support(who=who), hint=COMFORT_TEXT), None
    if campaign.solo or campaign.companions:
        yield Offer(take_help.title, take_help(who=who)), None
    for move in moves_of(campaign, hero):
        yield Offer(move.name, own_move(who=who, move=move.name), hint=move.trigger), move


def all_moves(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    """Lists every Move that a hero has, open or not."""
    who = hero.id
    yield from (offer for offer, _ in sheet_moves(campaign, hero))
    yield from _moves_with_mechanics(HeroRules(campaign, hero))
    yield from _moves_that_fall_due(campaign, hero)
    yield from (Offer(spaced(roll_stat.title, name), roll_stat(who=who, stat=key)) for key, name in STAT_NAMES.items())
    yield from (Offer(action.title, action(who=who)) for action in (shop, sell, mark_condition))
    yield Offer(tr("Mark XP"), mark_xp(who=who, amount=1))
    if campaign.dw2.fate_pool:
        boost, reroll, burning = house_fate_uses(campaign, hero)
        yield Offer(reroll.name, None, closed=reroll.closed)
        yield Offer(burning.name, burning.intent, closed=burning.closed)
        for roll in _boosted_rolls(campaign, hero):
            yield Offer(dotted(BOOST, roll.label), roll.intent, closed=boost.closed)


def _moves_with_mechanics(hero_rules: HeroRules) -> Iterator[Offer]:
    """Lists the uses of class, Path, Bond, Struggle and item Moves. A Move that has none says how it is played."""
    hero = hero_rules.hero
    own = {own_key(move.name) for move in moves_of(hero_rules.campaign, hero)}
    for key, move in hero_rules.moves.items():
        uses = [use for use in move.rule.uses if use.at is Moment.SHEET and use.id != PLAYING]
        for use in uses:
            intent = use_move(who=hero.id, move=key, part=use.id)
            yield Offer(dotted(move.title, move.say(use.text)), intent, closed=why_closed(hero_rules, move, use))
        if not uses and key not in own:
            how = tr("You don't make this Move yourself. It applies, or is offered, when its moment comes.")
            yield Offer(move.title, None, closed=how)


def _moves_that_fall_due(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    who = hero.id
    yield Offer(face_death.title, face_death(who=who))
    too_soon = "" if hero.advancements_owed else tr("It comes when you have marked {number} XP.", number=XP_PER_LEVEL)
    yield Offer(advance.title, advance(who=who), closed=too_soon)
    yield Offer(tr("Reach Your Limit"), None, closed=tr("It begins by itself when you mark your last Condition."))
    yield Offer(reveal_struggle.title, reveal_struggle(who=who))
    if not any(offer.intent.action is forge_a_bond for offer in bond_offers(campaign, hero)):
        reason = tr("It is offered when two characters have full Depth toward each other.")
        yield Offer(forge_a_bond.title, None, closed=reason)


def _boosted_rolls(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    for offer, move in sheet_moves(campaign, hero):
        if move and move.dice:
            yield Offer(offer.label, offer.intent.suggesting(boost=1))


def house_fate_uses(campaign: Campaign, hero: Hero) -> list[FateUse]:
    """Lists what a Fate Point buys under the house rule."""
    when = tr("The Move offers it as soon as its dice have fallen.")
    return [
        boost_use(hero, tr("+1 to a Move, before the roll"), partial(_boosted_rolls, campaign, hero)),
        FateUse(tr("Reroll"), tr("offered right after each roll"), closed=when),
        burning_use(hero),
    ]
