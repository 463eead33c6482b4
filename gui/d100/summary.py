"""A d100 character in brief, for the party list and the import preview. It loads no sheet."""

from textwrap import shorten

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted, join, msg, number
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.terms import STATE_NAMES
from wyrdbook.domain.d100.table_rows.reminders import reminder_in_brief
from wyrdbook.domain.d100.terms import ROLE_NAMES, Role
from wyrdbook.gui.sheets.summary import CharacterSummary, Gauge, diamonds_of, fate_caption, fate_gauge, standing

LONGEST_EFFECT = 45


def adventurer_summary(campaign: Campaign, character: Adventurer) -> CharacterSummary:
    tired = f"{tr('Fatigue')} {character.fatigue}" if character.fatigue else None
    states = (STATE_NAMES[state] for state in campaign.d100.states_of(character.id))
    dangers = (effect.name for effect in character.effects if effect.lethal)
    injuries = (
        shorten(effect.name, LONGEST_EFFECT, placeholder="…") for effect in character.effects if not effect.lethal
    )
    timed = (reminder_in_brief(campaign, one) for one in campaign.d100.reminders if character.id in one.whom)
    return CharacterSummary(
        rank=character.concept or ("" if character.role is Role.PC else ROLE_NAMES[character.role]),
        health=f"{tr('Wounds')} {number(character.wounds)} / {character.max_wounds}",
        share=character.wounds / character.max_wounds,
        pips=diamonds_of(character),
        remark=standing(character) or dotted(*states, *dangers, tired),
        spoken=fate_caption(character) if diamonds_of(character) else "",
        figure=f"{number(character.wounds)}/{character.max_wounds}",
        lasting=join([*injuries, *timed], "; "),
    )


def adventurer_gauges(one: Adventurer) -> list[Gauge]:
    return [
        Gauge("wounds", tr("Wounds"), one.wounds, one.max_wounds, remark=standing(one)),
        Gauge("fatigue", tr("Fatigue"), one.fatigue, one.fatigue_threshold, burden=True),
        fate_gauge(one),
    ]


def adventurer_import_line(character: Adventurer) -> Text:
    characteristics = dotted(*(f"{key.upper()}\xa0{value}" for key, value in character.values.items()))
    rest = dotted(
        msg("Wounds {now} of {most}", now=character.wounds, most=character.max_wounds),
        msg("Fate Points {now} of {most}", now=character.fate, most=character.max_fate),
        msg("%n Skill(s)", n=len(character.skills)),
        msg("%n weapon(s)", n=len(character.weapons)) if character.weapons else None,
        msg("%n power(s)", n=len(character.powers)) if character.powers else None,
    )
    return join([characteristics, rest], "\n")
