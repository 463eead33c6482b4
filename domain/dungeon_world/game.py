"""Dungeon World 2, as the rest of the app sees it."""

from collections.abc import Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Offer
from wyrdbook.domain.core.audience import SOMEONE
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Hidden
from wyrdbook.domain.core.game import Game
from wyrdbook.domain.core.messages import as_user_text, msg
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.moves import (
    core_moves,  # noqa: F401
    downtime,  # noqa: F401
    end_the_session,  # noqa: F401
    health,
    helping,  # noqa: F401
    make_camp,  # noqa: F401
    own_moves,  # noqa: F401
    perilous_journey,  # noqa: F401
    trade_blows,  # noqa: F401
)
from wyrdbook.domain.dungeon_world.moves.creation import create_hero, from_script
from wyrdbook.domain.dungeon_world.moves.editing import edit_hero
from wyrdbook.domain.dungeon_world.moves.face_death import face_death
from wyrdbook.domain.dungeon_world.moves.level_up import advancement_offer
from wyrdbook.domain.dungeon_world.moves.relationships import bond_offers
from wyrdbook.domain.dungeon_world.moves.rolling import waiting_edges
from wyrdbook.domain.dungeon_world.moves.struggle import reveal_struggle
from wyrdbook.domain.dungeon_world.terms import STAT_SPELLINGS
from wyrdbook.domain.shared.fate_points import burn_offer
from wyrdbook.domain.shared.harm import die


def _dues(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    yield from burn_offer(campaign, hero)
    if not hero.alive:
        return
    if hero.status is Status.HELPLESS:
        yield Offer(msg("Face Death"), face_death(hero.id))
    if hero.status is Status.DOOMED:
        yield Offer(msg("Declare death"), die(hero.id))
    if hero.advancements_owed:
        yield advancement_offer(hero)
    yield from bond_offers(campaign, hero)
    if hero.may_reveal:
        yield Offer(msg("Reveal Your Struggle"), reveal_struggle(hero.id))


def _start_session(draft: Draft) -> None:
    for hero in draft.campaign.characters.values():
        if isinstance(hero, Hero):
            draft.change(hero.id, "used", (), quiet=True)


def _revive(draft: Draft, who: int) -> None:
    """Our house rule: 1 HP, and out until the Scene ends."""
    draft.change(who, "hp", 1)
    draft.change(who, "status", Status.UNCONSCIOUS)


def _for_players(campaign: Campaign, hidden: Hidden) -> Campaign:
    known = {one.name for one in campaign.characters.values()}

    def unsigned(edges: tuple[Edge, ...]) -> tuple[Edge, ...]:
        """An edge holds its giver's name as it was then, so only a name that the players know now may stay."""
        return tuple(
            replace(edge, source=as_user_text(SOMEONE))
            if hidden and edge.kind in (EdgeKind.AID, EdgeKind.INSIGHT) and edge.source not in known
            else edge
            for edge in edges
        )

    characters = {
        who: replace(one, edges=unsigned(one.edges)) if isinstance(one, Hero) else one
        for who, one in campaign.characters.items()
    }
    party = replace(
        campaign.dw2,
        threats=(),
        rituals=tuple(ritual for ritual in campaign.dw2.rituals if ritual.caster not in hidden),
        insights=unsigned(campaign.dw2.insights),
        gained_depth=tuple(who for who in campaign.dw2.gained_depth if who not in hidden),
    )
    return replace(campaign, characters=characters, dw2=party)


def _show(campaign: Campaign, hero: Hero) -> dict[str, object]:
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
        "counters": {counter.name: counter.value for counter in hero.counters},
        "weapons": [weapon.name for weapon in hero.weapons],
        "treasure": hero.treasure,
    }


DUNGEON_WORLD = Game(
    id="dw2",
    name=msg("Dungeon World 2"),
    create=create_hero(),
    edit=edit_hero,
    from_script=from_script,
    damage=health.take_damage,
    heal=health.regain_hp,
    end_scene=health.end_scene,
    start_session=_start_session,
    revive=_revive,
    has_fate=lambda campaign, _: bool(campaign.dw2.fate_pool),
    dues=_dues,
    dice_names=lambda hero: {spelling: hero.stats[stat] for spelling, stat in STAT_SPELLINGS.items()},
    show=_show,
    for_players=_for_players,
)
