"""The Moves that a hero's state calls for."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.campaign_moves.forge_a_bond import bond_is_due, forge_a_bond
from wyrdbook.domain.dungeon_world.campaign_moves.relationships_and_bonds import make_companion
from wyrdbook.domain.dungeon_world.campaign_moves.reveal_your_struggle import WHY_OFFERED, reveal_struggle
from wyrdbook.domain.dungeon_world.class_moves.editing import adopt_class_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.extra_moves.face_death import face_death
from wyrdbook.domain.dungeon_world.extra_moves.level_up import advance
from wyrdbook.domain.dungeon_world.hero import ClassMoves, Hero
from wyrdbook.domain.dungeon_world.heroes import why_cannot_act
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH
from wyrdbook.domain.fate.burning import burn_offer
from wyrdbook.domain.shared.harm import die


def pending_hero_moves(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    yield from burn_offer(campaign, hero)
    if not hero.alive:
        return
    if hero.status is Status.HELPLESS:
        yield Offer(msg("Face Death"), face_death(who=hero.id))
    if hero.status is Status.DOOMED:
        yield Offer(msg("Declare death"), die(hero.id))
    if hero.class_moves is ClassMoves.OFFERED and hero.hero_class in library_of(campaign).classes:
        yield Offer(msg("Take up the class's Moves"), adopt_class_moves(who=hero.id), quiet=True)
    if hero.advancements_owed:
        yield advancement_offer(hero)
    yield from bond_offers(campaign, hero)
    if hero.may_reveal and not why_cannot_act(hero):
        yield Offer(
            msg("Reveal Your Struggle, if you like"), reveal_struggle(who=hero.id), hint=WHY_OFFERED, quiet=True
        )


def advancement_offer(hero: Hero) -> Offer:
    return Offer(msg("%n Advancement(s) to choose", n=hero.advancements_owed), advance(who=hero.id))


def bond_offers(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    for number, tie in enumerate(hero.relationships, 1):
        if tie.toward in campaign.companions and bond_is_due(campaign, hero, tie.toward):
            label = msg("Forge a Bond ({name})", name=campaign.other_side(tie))
            # The companion's own Depth is not known here, so it may be too soon.
            yield Offer(label, forge_a_bond(who=hero.id, partner=tie.toward), quiet=True)
        elif tie.depth == MAX_DEPTH and campaign.solo and not (tie.toward or tie.deity):
            label = msg("{name} is another player's character", name=tie.outsider)
            yield Offer(label, make_companion(who=hero.id, index=number), quiet=True)
    for other in (campaign.characters.get(tie.toward) for tie in hero.relationships):
        if isinstance(other, Hero) and other.alive and not other.retired and bond_is_due(campaign, hero, other.id):
            yield Offer(msg("Forge a Bond ({name})", name=other.name), forge_a_bond(who=hero.id, partner=other.id))
