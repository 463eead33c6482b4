"""The Moves that a hero's state calls for, and what stops a roll. The sheet needs these before any rule."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.classes import CLASSES
from wyrdbook.domain.dungeon_world.hero import ClassMoves, Hero
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH
from wyrdbook.domain.shared.burning import burn_offer
from wyrdbook.domain.shared.harm import die


def hero_dues(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    yield from burn_offer(campaign, hero)
    if not hero.alive:
        return
    if hero.status is Status.HELPLESS:
        yield Offer(msg("Face Death"), MOVES.face_death(who=hero.id))
    if hero.status is Status.DOOMED:
        yield Offer(msg("Declare death"), die(hero.id))
    if hero.class_moves is ClassMoves.OFFERED and hero.hero_class in CLASSES:
        yield Offer(msg("Take up the class's Moves"), MOVES.adopt_class_moves(who=hero.id), quiet=True)
    if hero.advancements_owed:
        yield advancement_offer(hero)
    yield from bond_offers(campaign, hero)
    if hero.may_reveal:
        yield Offer(msg("Reveal Your Struggle"), MOVES.reveal_struggle(who=hero.id))


def advancement_offer(hero: Hero) -> Offer:
    return Offer(msg("%n Advancement(s) to choose", n=hero.advancements_owed), MOVES.advance(who=hero.id))


def bond_is_due(one: Hero, other: Hero) -> bool:
    return one.depth_toward(other.id) == other.depth_toward(one.id) == MAX_DEPTH


def bond_offers(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    for number, tie in enumerate(hero.relationships, 1):
        if tie.depth == MAX_DEPTH and tie.toward in campaign.companions:
            label = msg("Forge a Bond ({name})", name=campaign.other_side(tie))
            yield Offer(label, MOVES.forge_a_bond(who=hero.id, partner=tie.toward))
        elif tie.depth == MAX_DEPTH and campaign.solo and not (tie.toward or tie.deity):
            label = msg("{name} is another player's character", name=tie.outsider)
            yield Offer(label, MOVES.make_companion(who=hero.id, index=number), quiet=True)
    for other in (campaign.characters.get(tie.toward) for tie in hero.relationships):
        if isinstance(other, Hero) and other.alive and not other.retired and bond_is_due(hero, other):
            yield Offer(
                msg("Forge a Bond ({name})", name=other.name), MOVES.forge_a_bond(who=hero.id, partner=other.id)
            )


def why_no_roll(hero: Hero) -> Text:
    if hero.status is Status.HELPLESS:
        return msg("{name} is Helpless, and can only Face Death.", name=hero.name)
    return msg("{name} is out until the Scene ends.", name=hero.name) if hero.status is Status.UNCONSCIOUS else ""
