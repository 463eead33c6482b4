"""Dungeon World's part of the Scene: its rows, the Threats and the GM Moves."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import Event, Told
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.class_moves.attacks import shown_damage, usable_weapons, usual_weapon
from wyrdbook.domain.dungeon_world.class_moves.cards import facts_read, held_things, move_cards
from wyrdbook.domain.dungeon_world.class_moves.editing import begin_fight, use_move
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.core_moves.aid_and_comfort import aid, comfort_or_support
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES, worded
from wyrdbook.domain.dungeon_world.core_moves.trade_blows import roll_damage, trade_blows
from wyrdbook.domain.dungeon_world.edges import with_present_names
from wyrdbook.domain.dungeon_world.events import MoveRolled
from wyrdbook.domain.dungeon_world.gm.threats import advance_threat
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import own_move
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of
from wyrdbook.domain.dungeon_world.sayings import MISSED
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_condition, mark_condition
from wyrdbook.domain.dungeon_world.terms import Mark, Tier
from wyrdbook.domain.shared.foes import mark_foe_condition
from wyrdbook.gui.dungeon_world.summary import MARK_PIPS
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.scene.game_scene import GameScene, PrepCard, Standing, Tag
from wyrdbook.gui.theme import Ink

GM_MOVES: dict[Text, tuple[Text, ...]] = {
    msg("Raise the tension"): (
        msg("Make a character pay a cost: HP, a Condition or a use of an item."),
        msg("Make the situation worse."),
        msg("Skip to the middle of the action."),
    ),
    msg("Ease the tension"): (msg("Give them a moment to rest or talk."), msg("Make the situation better.")),
    msg("Ask the players"): (msg("Ask someone to describe something."), msg("Give them a decision that matters.")),
}


def _armor(armor: int) -> Text:
    return msg("armor\u00a0{number}", number=armor)


def _hero_tags(rules: HeroRules) -> Iterator[Tag]:
    hero = rules.hero
    for move in rules.moves.values():
        yield from (Tag(move.say(one.name)) for one in move.rule.stances if one.name and rules.count(one.id))
    for condition in hero.conditions_that_are(Mark.MARKED, Mark.LOCKED):
        yield Tag(hero.rule_of(condition).name, pip=MARK_PIPS[hero.conditions[condition]])
    yield from (Tag(edge.name, Ink.MUTED) for edge in with_present_names(rules.campaign, hero.edges))
    yield from (Tag(name, Ink.MUTED) for name, _ in held_things(rules))


def _weapons(rules: HeroRules) -> Iterator[tuple[int, Text]]:
    for number, (name, weapon) in usable_weapons(rules).items():
        yield number, spaced(name, shown_damage(rules, weapon))


def _hero(campaign: Campaign, hero: Hero) -> Standing:
    rules = HeroRules(campaign, hero)
    weapon = usual_weapon(rules)
    name = dict(_weapons(rules)).get(weapon, msg("Unarmed"))
    attacks = (
        Offer(name, trade_blows(who=hero.id, weapon=weapon), hint=trade_blows.title),
        Offer(msg("Damage"), roll_damage(who=hero.id), hint=msg("Just deal the weapon's damage, with no Trade Blows.")),
    )
    return Standing(about=_armor(rules.armor), tags=list(_hero_tags(rules)), attacks=attacks, fallen=not hero.alive)


def _foe_tags(foe: Foe) -> Iterator[Tag]:
    if foe.bloodied and not foe.defeated:
        yield Tag(msg("Bloodied"), Ink.MUTED)
    for index, one in enumerate(foe.escalations, 1):
        turn = msg("Clear “{name}”", name=one.condition) if one.marked else msg("Mark “{name}”", name=one.condition)
        intent = mark_foe_condition(foe.id, index, not one.marked)
        ink, pip = (Ink.MIXED, Pip.MARKED) if one.marked else (Ink.MUTED, Pip.EMPTY)
        yield Tag(one.condition, ink, intent, join([turn, one.text], ": "), pip, secret=True)


def _foe(campaign: Campaign, foe: Foe) -> Standing:
    about = dotted(_armor(foe.armor), msg("piercing") if foe.piercing else None)
    return Standing(about=about, tags=list(_foe_tags(foe)), fallen=foe.defeated)


def _reads(campaign: Campaign, who: int) -> object:
    hero = campaign.characters.get(who)
    return (campaign.dw2, campaign.in_session, facts_read(campaign, hero)) if isinstance(hero, Hero) else None


def _moves(campaign: Campaign, hero: Hero) -> Iterator[Offer]:
    who, rules = hero.id, HeroRules(campaign, hero)
    yield from (Offer(worded(move, move.name), ACTIONS[move.id](who=who)) for move in CORE_MOVES.values())
    yield from (Offer(move.title, move(who=who)) for move in (aid, comfort_or_support))
    for card in move_cards(rules):
        for use in card.uses:
            yield Offer(dotted(card.title, use.label), use_move(who=who, move=card.id, part=use.id))
    yield from (Offer(move.name, own_move(who=who, move=move.name)) for move in moves_of(campaign, hero))


def _changes(campaign: Campaign, who: int) -> Iterator[Offer]:
    if isinstance(hero := campaign.characters.get(who), Hero):
        yield Offer(mark_condition.title, mark_condition(who=who))
        for condition in hero.conditions_that_are(Mark.MARKED):
            label = msg("Clear “{name}”", name=hero.rule_of(condition).name)
            yield Offer(label, clear_condition(who=who, condition=condition))


def _fight_offers(campaign: Campaign) -> Iterator[Offer]:
    if not (campaign.dw2.fighting or campaign.initiative):
        yield Offer(msg("Begin a fight"), begin_fight())


def _threats(campaign: Campaign) -> Iterator[PrepCard]:
    for index, threat in enumerate(campaign.dw2.threats, 1):
        if (at := threat.next_development) is not None:
            reaction = next((one.text for one in threat.reactions if not one.ticked), "")
            lines = (msg("Next:"), threat.developments[at]), (msg("If opposed:"), reaction)
            advance = Offer(msg("Advance", hint="a Threat"), advance_threat(index))
            yield PrepCard(threat.name, tuple(line for line in lines if line[1]), (advance,))


def _is_miss(event: Event) -> bool | None:
    if isinstance(event, MoveRolled):
        return event.tier is Tier.MISS and not event.reversed
    return True if isinstance(event, Told) and event.saying == MISSED else None


SCENE = GameScene(
    character=_hero,
    foe=_foe,
    reads=_reads,
    moves=_moves,
    changes=_changes,
    fight_offers=_fight_offers,
    prep=_threats,
    gm_moves=GM_MOVES,
    is_miss=_is_miss,
)
