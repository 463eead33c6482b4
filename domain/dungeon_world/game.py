"""Dungeon World 2, as the rest of the app sees it."""

from wyrdbook.domain.campaign import Foe
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import FoeRules, Game, RecapRules
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.class_moves import library  # noqa: F401
from wyrdbook.domain.dungeon_world.dues import hero_dues
from wyrdbook.domain.dungeon_world.events import MoveRolled
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.public_state import FIELDS, for_players
from wyrdbook.domain.dungeon_world.sayings import GAINED, LEVELLED, LIMIT, RESOLVED, SET_OFF, STRUGGLE
from wyrdbook.domain.dungeon_world.terms import STAT_SPELLINGS, Tier


def _revive(draft: Draft, who: int) -> None:
    """Our house rule: 1 HP, and out until the Scene ends."""
    draft.change(who, "hp", 1)
    draft.change(who, "status", Status.UNCONSCIOUS)


def _count(event: Event) -> dict[str, int]:
    if isinstance(event, MoveRolled):
        return {"rolls": 1, "successes": int(event.tier is not Tier.MISS)}
    if isinstance(event, Told):
        return {GAINED: {"xp": event.number}, LEVELLED: {"level": 1}}.get(event.saying, {})
    if isinstance(event, Changed) and event.path == "xp" and event.before is not None:
        return {"xp": event.after - event.before}
    return {}


def _foe(hp: int, damage: str) -> Foe:
    return Foe(name="", game="dw2", hp=hp, max_hp=hp, damage=damage)


_later = on_demand_from("wyrdbook.domain.dungeon_world")
GAME = Game(
    id="dw2",
    name=msg("Dungeon World 2"),
    character=Hero,
    create=MOVES.create_hero(),
    edit=MOVES.edit_hero,
    from_script=_later("moves.creation:from_script"),
    damage=_later("moves.health:take_damage"),
    heal=_later("moves.health:regain_hp"),
    end_scene=_later("moves.health:end_scene"),
    start_session=_later("moves.end_the_session:start_session"),
    skip_ahead=_later("moves.end_the_session:skip_ahead"),
    end_session=_later("moves.end_the_session:session_questions"),
    options=_later("moves.options:house_fate_option"),
    revive=_revive,
    has_fate=lambda campaign, _: bool(campaign.dw2.fate_pool),
    resupplies=True,
    item_kinds=_later("gear:ready_item_options"),
    ready_item=_later("gear:ready_item"),
    dues=hero_dues,
    dice_names=lambda hero: {spelling: hero.stats[stat] for spelling, stat in STAT_SPELLINGS.items()},
    show=_later("script_state:hero_state"),
    show_party=_later("script_state:party_state"),
    fields=FIELDS,
    for_players=for_players,
    foes=FoeRules(
        starts={
            "horde": (msg("Horde"), _foe(3, "d4")),
            "group": (msg("Small group"), _foe(6, "d6")),
            "solitary": (msg("Solitary"), _foe(12, "d8")),
        },
        fields=("piercing", "story"),
        build=_later("moves.npc_recipe:build_npc"),
    ),
    recap=RecapRules(
        milestones=("journey", "begin_ritual", "face_death", "forge_a_bond"),
        turns=(LEVELLED, LIMIT, SET_OFF, STRUGGLE, RESOLVED),
        corrections=("edit_hero", "set_xp"),
        count=_count,
    ),
    unpacked=("relationships", "bonds", "rituals", "rules"),
    unpack=_later("exchange.packing:unpack"),
    welcome=_later("arrivals:welcome"),
    refreshed=_later("moves.end_the_session:refreshed"),
    catch_up=MOVES.catch_up_hero,
    exchange=_later("exchange.hooks:exchange"),
    reference=_later("reference.chapters:reference"),
)
