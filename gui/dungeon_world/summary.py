"""A hero in brief, for the party list and the import preview. It loads no sheet."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import game_of, pending_moves
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.dungeon_world.class_moves.editing import adopt_class_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.classes import byline, class_name
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.terms import (
    CONDITION_OF,
    MARK_NAMES,
    SHEET_ORDER,
    XP_PER_LEVEL,
    Condition,
    Mark,
    Stat,
)
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.sheets.summary import CharacterSummary, Gauge, diamonds_of, fate_caption, fate_gauge, standing

MARK_PIPS = {Mark.CLEAR: Pip.EMPTY, Mark.MARKED: Pip.MARKED, Mark.LOCKED: Pip.LOCKED}


def _burden(hero: Hero, condition: Condition) -> Text:
    locked = hero.conditions[condition] is Mark.LOCKED
    return spaced(hero.rule_of(condition).name, f"({words(MARK_NAMES[Mark.LOCKED])})" if locked else None)


def _burdens(hero: Hero) -> Text:
    burdens = sorted(hero.conditions_that_are(Mark.MARKED, Mark.LOCKED), key=SHEET_ORDER.index)
    return join(_burden(hero, condition) for condition in burdens)


def _pip_order(hero: Hero) -> list[Condition]:
    return [*(CONDITION_OF[stat] for stat in Stat), *([Condition.SIXTH] if hero.sixth else [])]


def _condition_pips(hero: Hero) -> tuple[Pip, ...]:
    return tuple(MARK_PIPS[hero.conditions[condition]] for condition in _pip_order(hero))


def _pip_name(hero: Hero, condition: Condition) -> Text:
    return hero.rule_of(condition).name if hero.conditions[condition] is Mark.CLEAR else _burden(hero, condition)


def hero_gauges(hero: Hero) -> list[Gauge]:
    state = standing(hero) or (tr("Bloodied") if hero.bloodied else "")
    marks = tuple(Pip.EARNED if index < hero.xp else Pip.EMPTY for index in range(XP_PER_LEVEL))
    return [
        Gauge("hp", tr("HP"), hero.hp, hero.max_hp, remark=state),
        Gauge(
            "conditions",
            tr("Conditions"),
            pips=_condition_pips(hero),
            pip_names=tuple(_pip_name(hero, condition) for condition in _pip_order(hero)),
        ),
        Gauge("xp", tr("XP"), hero.xp, XP_PER_LEVEL, marks, tr("level {number}", number=hero.level), glad=True),
        fate_gauge(hero),
    ]


def limit_warning(hero: Hero) -> str:
    return tr("One mark from the limit") if hero.alive and len(hero.conditions_that_are(Mark.CLEAR)) <= 1 else ""


def hero_summary(campaign: Campaign, character: Hero) -> CharacterSummary:
    diamonds = diamonds_of(character) if campaign.dw2.fate_pool else ()
    due = next(
        (
            offer.label
            for offer in pending_moves(campaign, character.id)
            if offer.intent.action is not adopt_class_moves
        ),
        None,
    )
    remark = standing(character) or due or limit_warning(character)

    return CharacterSummary(
        rank=join([class_name(library_of(campaign), character) or tr("Level"), str(character.level)], "\u00a0"),
        health=f"{tr('HP')} {character.hp} / {character.max_hp}",
        share=character.hp / character.max_hp,
        pips=_condition_pips(character),
        remark=remark,
        spoken=dotted(_burdens(character), fate_caption(character) if diamonds else None),
        diamonds=diamonds,
        figure=f"{character.hp}/{character.max_hp}",
    )


def hero_import_line(hero: Hero) -> Text:
    return dotted(game_of(hero).name, byline(library_with(hero.rules), hero), msg("{number} HP", number=hero.max_hp))
