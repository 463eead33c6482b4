"""The d100 game, as the rest of the app sees it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.game import FoeRules, Game
from wyrdbook.domain.core.limits import by_own_names
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.d100 import actions  # noqa: F401
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.events import TestRolled
from wyrdbook.domain.d100.fate_abilities.tame_magic import perils_offer
from wyrdbook.domain.d100.fights.attacking import attack
from wyrdbook.domain.d100.fights.endings import awaits_end_of_fight, end_fight, end_scene, in_fight
from wyrdbook.domain.d100.fights.fighters import is_down, less_soak, taken_by_foe
from wyrdbook.domain.d100.fights.hits import after_hit, hit_questions
from wyrdbook.domain.d100.fights.stat_blocks import (
    attack_numbers,
    attack_questions,
    check_foe,
    foe_numbers,
    foe_questions,
    foe_skills,
    from_sheet,
    read_form,
    tidy_foe,
)
from wyrdbook.domain.d100.fights.status_changes import end_status
from wyrdbook.domain.d100.fights.terms import CRITICAL_TABLES, Location, State, read_profile
from wyrdbook.domain.d100.magic.sustaining import let_powers_go
from wyrdbook.domain.d100.magic.table_rolls import roll_table
from wyrdbook.domain.d100.public_state import FIELDS, for_players
from wyrdbook.domain.d100.reversal import REVERSAL
from wyrdbook.domain.d100.sayings import FOE_MENDED, FOE_WOUNDED
from wyrdbook.domain.d100.sheet.bought_entries import before_removal
from wyrdbook.domain.d100.sheet.corrections import catch_up_adventurer, edit_adventurer
from wyrdbook.domain.d100.sheet.creation import create_adventurer, from_script
from wyrdbook.domain.d100.sheet.experience import buy_advance, session_award
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import faint_if_exhausted, regain_wounds, revive, take_hit, wake
from wyrdbook.domain.d100.skill_tests.degrees_option import degrees_option
from wyrdbook.domain.d100.table_rows.applying import pending_rows, rows_left_waiting
from wyrdbook.domain.d100.table_rows.open_rows import OPEN_ROWS, settle_deadly_rows
from wyrdbook.domain.d100.terms import Characteristic, Role
from wyrdbook.domain.fate.burning import burn_offer
from wyrdbook.domain.shared.updating import ListWriter

if TYPE_CHECKING:
    from wyrdbook.domain.exchange.game_exchange import GameExchange
    from wyrdbook.domain.reference.topic import GameReference


def _start_session(draft: Draft) -> None:
    for one in draft.campaign.characters.values():
        if isinstance(one, Adventurer):
            draft.change(one.id, "last_test", None, quiet=True)
            draft.change(one.id, "last_magic", None, quiet=True)
    # The rows that a cliffhanger left waiting stay, but Tame Magic can no longer replace them.
    for index, row in enumerate(draft.campaign.d100.open_rows):
        if row.magic:
            draft.put_entry(NOBODY, OPEN_ROWS, index, replace(row, magic=0))


def _skip_ahead(draft: Draft) -> None:
    end_scene(draft)
    _start_session(draft)


def _after_death(draft: Draft, who: int) -> None:
    let_powers_go(draft, who)
    settle_deadly_rows(draft, who)


def _dice_names(one: Adventurer) -> dict[str, int]:
    bonuses = {f"{on}{dot}b": one.bonus(on) for on in Characteristic for dot in (".", "")}
    bonuses |= {"pr": one.psy_rating, "inf.b": one.infamy // 10, "cor.b": one.corruption // 10}
    return {**{on.value: value for on, value in one.values.items()}, **bonuses}


def _show(campaign: Campaign, one: Adventurer) -> dict[str, object]:
    return {
        "role": one.role,
        "wounds": one.wounds,
        "max_wounds": one.max_wounds,
        "armor": one.armor,
        "fatigue": one.fatigue,
        "effects": [effect.name for effect in one.effects],
        "talents": [talent.name for talent in one.talents],
        "characteristics": one.values,
        "characteristic_damage": {on: damage for on, damage in one.damaged.items() if damage},
        "unnatural": one.unnatural,
        "bonuses": {on: one.bonus(on) for on in Characteristic},
        "skills": {skill.key: skill.step for skill in one.skills},
        "weapons": [arm.name for arm in one.weapons],
        "ammo": by_own_names([(arm.name, arm.ammo) for arm in one.weapons if arm.magazine]),
        "armor_at": {location: one.armor_on(location) for location in Location},
        "statuses": list(campaign.d100.states_of(one.id)),
        "psy_rating": one.psy_rating,
        "nature": one.nature,
        "powers": [power.name for power in one.powers],
        "experience": one.experience,
        "advances": [{"subject": bought.subject, "cost": bought.cost} for bought in one.advances],
        "infamy": one.infamy,
        "corruption": one.corruption,
    }


def _show_party(campaign: Campaign) -> dict[str, Any]:
    fight = campaign.d100
    return {
        "options": {"degrees": fight.degrees.value},
        "round": fight.round,
        "turn": campaign.name_of(fight.turn) or None,
        "order": [campaign.name_of(who) for who in campaign.initiative],
    }


def _pending_moves(campaign: Campaign, one: Adventurer) -> Iterator[Offer]:
    yield from burn_offer(campaign, one)
    for state, label in ((State.ON_FIRE, msg("Put out the fire")), (State.BLEEDING, msg("Stop the bleeding"))):
        if one.alive and state in campaign.d100.states_of(one.id):
            yield Offer(label, end_status(who=one.id, status=state))
    if one.fainted and one.status is Status.UNCONSCIOUS:
        minutes = max(10 - one.bonus(Characteristic.T), 1)
        yield Offer(msg("Wake up, after %n minute(s)", n=minutes), wake(who=one.id))
    if one.alive and one.phenomena_due is not None:
        yield Offer(msg("Roll on Phenomena"), roll_table(who=one.id, table=PHENOMENA), at_once=True)
    if one.alive and campaign.in_session and one.last_magic and one.last_magic.leads_on:
        yield perils_offer(one.id)
    yield from pending_rows(campaign, one.id)
    if one.alive and one.experience and not campaign.in_session:
        yield Offer(msg("Spend experience: {number}", number=one.experience), buy_advance(one.id), quiet=True)


def _count(event: Event) -> dict[str, int]:
    return {"rolls": 1, "successes": int(event.attempt.success)} if isinstance(event, TestRolled) else {}


_FOE = Foe(name="", game="d100", hp=10, max_hp=10, damage="1d10+3", toughness_bonus=3, agility_bonus=3)


def _unpack(draft: Draft, who: int, before: Adventurer, after: Adventurer, lists: ListWriter) -> None:
    # Importing, exporting and the reference load when they are first used, which keeps start-up short.
    from wyrdbook.domain.d100.exchange.packing import unpack

    unpack(draft, who, before, after, lists)


def _exchange() -> "GameExchange":
    from wyrdbook.domain.d100.exchange.hooks import exchange

    return exchange()


def _reference() -> "GameReference":
    from wyrdbook.domain.d100.reference import reference

    return reference()


GAME = Game(
    id="d100",
    name=msg("The d100 game"),
    about=msg("Roll a d100 under your Skill, spend Fate Points, and risk dangerous magic."),
    has_sample=True,
    character=Adventurer,
    create=create_adventurer(),
    edit=edit_adventurer,
    from_script=from_script,
    damage=take_hit,
    heal=regain_wounds,
    hit_questions=hit_questions,
    read_amount=lambda written: read_profile(written)[:2],
    after_hit=after_hit,
    after_death=_after_death,
    in_fight=in_fight,
    awaits_end_of_fight=awaits_end_of_fight,
    lapses_with_scene=rows_left_waiting,
    end_fight=end_fight,
    end_scene=end_scene,
    start_session=_start_session,
    skip_ahead=_skip_ahead,
    options=degrees_option,
    revive=revive,
    before_removal=before_removal,
    built_on_fate=True,
    has_fate=lambda _, one: one.role is not Role.NPC,
    pending_moves=_pending_moves,
    catch_up=catch_up_adventurer,
    end_session=session_award,
    dice_names=_dice_names,
    show=_show,
    show_party=_show_party,
    fields=FIELDS,
    for_players=for_players,
    foes=FoeRules(
        starts={"d100": (msg("d100 foe"), _FOE)},
        health=msg("Wounds"),
        max_health=msg("Maximum Wounds"),
        fields=("penetration", "toughness_bonus", "agility_bonus"),
        taken=taken_by_foe,
        explain=less_soak,
        below_zero=True,
        is_down=lambda campaign, foe: is_down(foe, campaign.d100.states_of(foe.id)),
        questions=foe_questions,
        read=read_form,
        attack_questions=attack_questions,
        from_sheet=from_sheet,
        numbers=foe_numbers,
        attack_numbers=attack_numbers,
        skills=foe_skills,
        check=check_foe,
        tidy=tidy_foe,
        attack=attack,
        sayings=(FOE_WOUNDED, FOE_MENDED),
    ),
    count_for_recap=_count,
    unpacked=("statuses",),
    unpack=_unpack,
    exchange=_exchange,
    reference=_reference,
    table_roles=CRITICAL_TABLES,
    reversal=REVERSAL,
    thresholds={"fatigue": faint_if_exhausted},
    signed_fields=("wounds",),
    naming_fields=("d100.turn", "initiative"),
    harm_topic="wounds",
)
