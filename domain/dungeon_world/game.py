"""Dungeon World 2, as the rest of the app sees it."""

from typing import TYPE_CHECKING

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import FoeRules, Game, Hit
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.ready_names import READY_NAMES
from wyrdbook.domain.dungeon_world import actions  # noqa: F401
from wyrdbook.domain.dungeon_world.arrivals import welcome
from wyrdbook.domain.dungeon_world.class_moves.endings import end_what_lapsed, run_out
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Period
from wyrdbook.domain.dungeon_world.damage.attacks import resolve_attack, take_damage
from wyrdbook.domain.dungeon_world.events import MoveRolled
from wyrdbook.domain.dungeon_world.extra_moves.end_the_session import (
    refreshed,
    session_questions,
    skip_ahead,
    start_session,
)
from wyrdbook.domain.dungeon_world.extra_moves.evidence import note_beaten_foes
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.gm.npc_recipe import build_npc
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.house_fate_rule import house_fate_option
from wyrdbook.domain.dungeon_world.pending_moves import pending_hero_moves
from wyrdbook.domain.dungeon_world.public_state import FIELDS, for_players
from wyrdbook.domain.dungeon_world.reversal import REVERSAL
from wyrdbook.domain.dungeon_world.sayings import GAINED, LEVELLED
from wyrdbook.domain.dungeon_world.script_fields import SCRIPT_FIELDS
from wyrdbook.domain.dungeon_world.script_state import hero_state, party_state
from wyrdbook.domain.dungeon_world.sheet.corrections import edit_hero
from wyrdbook.domain.dungeon_world.sheet.creation import create_hero, from_script
from wyrdbook.domain.dungeon_world.sheet.from_paper import catch_up_hero
from wyrdbook.domain.dungeon_world.sheet.gear import gear, ready_item, ready_item_options
from wyrdbook.domain.dungeon_world.sheet.gear_wording import ready_name
from wyrdbook.domain.dungeon_world.sheet.hit_points import end_scene, match_status_to_hp, regain_hp
from wyrdbook.domain.dungeon_world.terms import EDITION, STAT_SPELLINGS, Tier
from wyrdbook.domain.shared.updating import ListWriter

if TYPE_CHECKING:
    from wyrdbook.domain.exchange.game_exchange import GameExchange
    from wyrdbook.domain.reference.topic import GameReference


def _revive(draft: Draft, who: int) -> None:
    """Brings back a character who burned a Fate Point. By our house rule they have 1 HP, and are out for the Scene."""
    draft.change(who, "hp", 1)
    draft.change(who, "status", Status.UNCONSCIOUS)


def _after_action(draft: Draft, before: Campaign) -> None:
    end_what_lapsed(draft, before)
    note_beaten_foes(draft, before)


def _count(event: Event) -> dict[str, int]:
    if isinstance(event, MoveRolled):
        return {"rolls": 1, "successes": int(event.tier is not (Tier.FULL if event.reversed else Tier.MISS))}
    if isinstance(event, Told):
        return {GAINED: {"xp": event.number}, LEVELLED: {"level": 1}}.get(event.saying, {})
    if isinstance(event, Changed) and event.path == "xp" and event.before is not None:
        return {"xp": event.after - event.before}
    return {}


def _through_armor(foe: Foe, hit: Hit) -> int:
    """Returns the damage that a foe takes. Armor reduces it, but not below 1."""
    return hit.amount if hit.piercing else max(hit.amount - foe.armor, 1)


def _foe(hp: int, damage: str) -> Foe:
    return Foe(name="", game="dw2", hp=hp, max_hp=hp, damage=damage)


def _unpack(draft: Draft, who: int, before: Hero, after: Hero, lists: ListWriter) -> None:
    # Importing, exporting and the reference load when they are first used, which keeps start-up short.
    from wyrdbook.domain.dungeon_world.exchange.packing import unpack

    unpack(draft, who, before, after, lists)


def _exchange() -> "GameExchange":
    from wyrdbook.domain.dungeon_world.exchange.hooks import exchange

    return exchange()


def _reference() -> "GameReference":
    from wyrdbook.domain.dungeon_world.reference.chapters import reference

    return reference()


READY_NAMES["dw2"] = ready_name

GAME = Game(
    id="dw2",
    name=msg("Dungeon World 2"),
    about=msg("Pick a class, roll 2d6 for your Moves, and see where the adventure goes."),
    has_sample=True,
    edition=EDITION,
    character=Hero,
    create=create_hero(),
    edit=edit_hero,
    from_script=from_script,
    damage=take_damage,
    resolve_attack=resolve_attack,
    heal=regain_hp,
    after_action=_after_action,
    in_fight=lambda campaign: campaign.dw2.fighting,
    end_fight=lambda draft: run_out(draft, Period.FIGHT),
    end_scene=end_scene,
    start_session=start_session,
    skip_ahead=skip_ahead,
    end_session=session_questions,
    options=house_fate_option,
    revive=_revive,
    has_fate=lambda campaign, _: bool(campaign.dw2.fate_pool),
    resupplies=True,
    item_kinds=ready_item_options,
    ready_item=ready_item,
    rolled_uses=lambda kind: gear().rolled_uses.get(kind, ""),
    pending_moves=pending_hero_moves,
    dice_names=lambda hero: {spelling: hero.stats[stat] for spelling, stat in STAT_SPELLINGS.items()},
    show=hero_state,
    show_party=party_state,
    fields=FIELDS,
    for_players=for_players,
    foes=FoeRules(
        starts={
            "horde": (msg("Horde"), _foe(3, "d4")),
            "group": (msg("Small group"), _foe(6, "d6")),
            "solitary": (msg("Solitary"), _foe(12, "d8")),
        },
        crowds=("horde", "group"),
        fields=("piercing", "story"),
        taken=_through_armor,
        build=build_npc,
    ),
    count_for_recap=_count,
    unpacked=("relationships", "bonds", "rituals", "rules"),
    unpack=_unpack,
    welcome=welcome,
    refreshed=refreshed,
    script_fields=SCRIPT_FIELDS,
    reversal=REVERSAL,
    thresholds={"hp": match_status_to_hp, "xp": lambda draft, who: gain_xp(draft, who, 0)},
    catch_up=catch_up_hero,
    exchange=_exchange,
    reference=_reference,
)
