"""The d100 game's part of the Scene: its rows, statuses and initiative."""

from collections.abc import Iterator
from textwrap import shorten

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.messages import Text, dotted, join, msg, signed, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.attacking import attack, reload
from wyrdbook.domain.d100.fights.fighters import is_down
from wyrdbook.domain.d100.fights.first_aid import first_aid
from wyrdbook.domain.d100.fights.foe_tests import foe_test
from wyrdbook.domain.d100.fights.hits import weapon_damage
from wyrdbook.domain.d100.fights.status_changes import add_status, remove_status
from wyrdbook.domain.d100.fights.terms import STATE_NAMES, State
from wyrdbook.domain.d100.fights.turns import roll_initiative, set_initiative
from wyrdbook.domain.d100.magic.casting import cast
from wyrdbook.domain.d100.party import Reminder
from wyrdbook.domain.d100.public_state import is_secret_reminder
from wyrdbook.domain.d100.skill_tests.single import test
from wyrdbook.domain.d100.table_rows.applying import pending_rows
from wyrdbook.domain.d100.table_rows.keeping import edit_reminder, end_reminder
from wyrdbook.domain.d100.table_rows.open_rows import rows_of
from wyrdbook.domain.d100.table_rows.reminders import rounds_left
from wyrdbook.domain.d100.table_rows.wording import reminder_subjects
from wyrdbook.domain.d100.terms import CHARACTERISTIC_NAMES, Characteristic
from wyrdbook.gui.d100.summary import LONGEST_EFFECT
from wyrdbook.gui.scene.game_scene import GameScene, InForce, Standing, Tag
from wyrdbook.gui.theme import Ink


def _about(armor: int, toughness_bonus: int) -> Text:
    return dotted(msg("armor\u00a0{number}", number=armor), f"T.b\u00a0{toughness_bonus}")


def _tags(campaign: Campaign, who: int) -> Iterator[Tag]:
    fight = campaign.d100
    for state, one in fight.states_of(who).items():
        left = rounds_left(campaign, one)
        yield Tag(dotted(STATE_NAMES[state], msg("%n more round(s)", n=left) if left else None), intent=add_status(who))
    if who in fight.reacted:
        yield Tag(msg("Reaction used"), Ink.MIXED)


def _adventurer(campaign: Campaign, one: Adventurer) -> Standing:
    tags = [*_tags(campaign, one.id), *(Tag(effect.name) for effect in one.effects if effect.lethal)]
    for effect in (effect for effect in one.effects if not effect.lethal):
        brief = shorten(effect.name, LONGEST_EFFECT, placeholder="…")
        tags.append(Tag(brief, Ink.MIXED, hint=dotted(effect.name if brief != effect.name else None, effect.summary)))
    for offer in pending_rows(campaign, one.id, secret=True):
        tags.append(Tag(offer.label, Ink.GM_ONLY, offer.intent, secret=True))
    tags += [Tag(spaced(msg("Fatigue"), str(one.fatigue)), Ink.MUTED)] if one.fatigue else []
    attacks = []
    for index, arm in enumerate(one.weapons, 1):
        rounds = f"{arm.ammo}/{arm.magazine}" if arm.magazine else None
        attacks.append(Offer(spaced(arm.name, rounds), attack(one.id, index), hint=dotted(arm.profile, arm.summary)))
        tags += [Tag(dotted(arm.name, msg("jammed")), intent=reload(one.id, index))] if arm.jammed else []
    if len(attacks) == 1:
        attacks.append(Offer(msg("Damage"), weapon_damage(who=one.id, index=1), hint=weapon_damage.title))
    about = _about(one.armor, one.bonus(Characteristic.T))
    return Standing(about=about, tags=tags, attacks=attacks, fallen=not one.alive)


def _foe(campaign: Campaign, foe: Foe) -> Standing:
    down = is_down(foe, campaign.d100.states_of(foe.id))
    tags = [Tag(msg("down", hint="a foe below 0 Wounds"), Ink.MUTED)] if down else []
    for index, one in enumerate(foe.attacks, 1):
        tags += [Tag(dotted(one.name, msg("jammed")), intent=reload(foe.id, index), secret=True)] if one.jammed else []
    # The journal offers a fallen minion's rows, which would crowd the row of their kind.
    rows = () if down and foe.kind else (*pending_rows(campaign, foe.id), *pending_rows(campaign, foe.id, secret=True))
    for offer in rows:
        tags.append(Tag(offer.label, Ink.MIXED, offer.intent, secret=True, due=True))
    return Standing(about=_about(foe.armor, foe.toughness_bonus), tags=[*tags, *_tags(campaign, foe.id)], fallen=down)


def _moves(campaign: Campaign, one: Adventurer) -> Iterator[Offer]:
    who = one.id
    for index, arm in enumerate(one.weapons, 1):
        yield Offer(dotted(attack.title, arm.name), attack(who, index))
        yield Offer(dotted(weapon_damage.title, arm.name), weapon_damage(who=who, index=index))
        if arm.jammed or arm.ammo < arm.magazine:
            yield Offer(dotted(reload.title, arm.name), reload(who, index))
    yield from (Offer(power.name, cast(who=who, index=index)) for index, power in enumerate(one.powers, 1))
    yield from (Offer(skill.title, test(who=who, skill=skill.key)) for skill in one.skills)
    for on in (Characteristic.T, Characteristic.A, Characteristic.W):
        yield Offer(CHARACTERISTIC_NAMES[on], test(who=who, characteristic=on))
    yield Offer(first_aid.title, first_aid(who=who))


def _changes(campaign: Campaign, who: int) -> Iterator[Offer]:
    if who not in campaign.characters:
        yield Offer(foe_test.title, foe_test(who))
    yield Offer(msg("Give a status…"), add_status(who))
    for state in campaign.d100.states_of(who):
        ending = reload(who) if state is State.JAMMED else remove_status(who, state)
        yield Offer(msg("End: {status}", status=STATE_NAMES[state]), ending)
    yield Offer(msg("Set the initiative…"), set_initiative(who))


def _how_long(campaign: Campaign, one: Reminder) -> Text:
    if not one.last_round:
        return msg("until the next test") if one.next_test else msg("until the Scene ends")
    left = rounds_left(campaign, one)
    return msg("%n more round(s)", n=left) if left else msg("ends in this round")


def _in_force(campaign: Campaign) -> Iterator[InForce]:
    for index, one in enumerate(campaign.d100.reminders, 1):
        names = reminder_subjects(one.applies_to)
        bonus = spaced(signed(one.bonus), join(names[key] for key in one.applies_to)) if one.bonus else None
        whom = join(map(campaign.name_of, one.whom)) if one.whom else msg("everyone here") if one.bonus else None
        offers = Offer(msg("Edit…"), edit_reminder(index)), Offer(msg("End it"), end_reminder(index))
        yield InForce(
            one.name, _how_long(campaign, one), dotted(bonus, whom), offers, is_secret_reminder(campaign, one)
        )


SCENE = GameScene(
    character=_adventurer,
    foe=_foe,
    reads=lambda campaign, who: (
        own := campaign.d100.afflictions.get(who),
        own and campaign.d100.round,
        campaign.in_session,
        who in campaign.d100.reacted,
        rows_of(campaign, who),
    ),
    moves=_moves,
    moves_title=msg("Actions"),
    in_force=_in_force,
    changes=_changes,
    fight_offers=lambda campaign: [] if campaign.d100.round else [Offer(msg("Roll initiative"), roll_initiative())],
    set_initiative=set_initiative,
)
