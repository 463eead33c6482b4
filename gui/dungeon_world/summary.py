"""A hero in brief, for the party list and the import preview. It loads no sheet."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import dues, game_of
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.dungeon_world.classes import byline, class_name
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, MARK_NAMES, Condition, Mark, Stat
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.sheets.summary import CharacterSummary, standing

MARK_PIPS = {Mark.CLEAR: Pip.EMPTY, Mark.MARKED: Pip.SLASHED, Mark.LOCKED: Pip.FULL}


def _burden(hero: Hero, condition: Condition) -> Text:
    locked = hero.conditions[condition] is Mark.LOCKED
    return spaced(hero.rule_of(condition).name, f"({words(MARK_NAMES[Mark.LOCKED])})" if locked else None)


def hero_summary(campaign: Campaign, character: Hero) -> CharacterSummary:
    order = [*(CONDITION_OF[stat] for stat in Stat), *([Condition.SIXTH] if character.sixth else [])]
    on_edge = character.alive and len(character.conditions_that_are(Mark.CLEAR)) <= 1
    due = next((offer.label for offer in dues(campaign, character.id)), None)
    remark = standing(character) or due or (tr("One mark from the limit") if on_edge else "")
    burdens = character.conditions_that_are(Mark.MARKED, Mark.LOCKED)
    return CharacterSummary(
        rank=join([class_name(character) or tr("Level"), str(character.level)], "\u00a0"),
        health=f"{tr('HP')} {character.hp} / {character.max_hp}",
        share=character.hp / character.max_hp,
        pips=tuple(MARK_PIPS[character.conditions[condition]] for condition in order),
        remark=remark,
        spoken=join(_burden(character, condition) for condition in burdens),
    )


def hero_import_line(hero: Hero) -> Text:
    return dotted(game_of(hero).name, byline(hero), msg("{number} HP", number=hero.max_hp))
