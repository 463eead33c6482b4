"""The d100 game's part of the printed party overview."""

from collections.abc import Sequence

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import join, msg, number, spaced
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.terms import Location
from wyrdbook.domain.d100.terms import ROLE_NAMES, UNTRAINED, Characteristic
from wyrdbook.gui.d100.printed_sheet import printed_statuses
from wyrdbook.gui.printing.blocks import Block, gap, stack, text, underlined
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Outline
from wyrdbook.gui.printing.pages.overview_parts import (
    overview_across,
    overview_captions,
    overview_detail,
    overview_out_of,
    overview_tally,
    overview_value,
    overview_who,
)
from wyrdbook.gui.printing.pages.parts import heading
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.styles import ASIDE

ADVENTURER_SHARES = (4.6, *[0.86] * len(Characteristic), 1.6, 1.9, 1.7)


def adventurer_rows(campaign: Campaign, adventurers: Sequence[Adventurer], fill: SheetFill, detailed: bool) -> Block:
    def one(each: Adventurer) -> Block:
        scores = (
            stack(overview_value(number(each.value(key))), text(number(each.bonus(key)), ASIDE, Align.CENTRE))
            for key in Characteristic
        )
        worn = sorted({each.armor_on(place) for place in Location})
        span = "–".join(dict.fromkeys(map(number, (worn[0], worn[-1]))))
        armor = text(spaced(msg("Armor"), span), ASIDE, Align.CENTRE) if worn[-1] else None
        cells = [
            overview_who(each, each.concept or ROLE_NAMES[each.role], fill),
            *scores,
            stack(overview_out_of(fill.live(each.wounds), each.max_wounds), armor),
            overview_out_of(fill.live(each.fatigue), each.fatigue_threshold),
            overview_tally(fill.live(each.fate), each.max_fate, Outline.DIAMOND, 9),
        ]
        skills = join(
            join([skill.title, number(each.rested_target(skill))], "\u00a0")
            for skill in each.skills
            if skill.step > UNTRAINED
        )
        lasting = (*printed_statuses(campaign, each.id), *each.effects)
        effects = join((join([effect.name, effect.summary], ", ") for effect in lasting), "; ")
        details = stack(
            overview_detail(msg("Skills"), skills if detailed else None),
            overview_detail(msg("Effects"), fill.live(effects)),
        )
        return underlined(stack(overview_across(ADVENTURER_SHARES, cells), gap(1), details), padding=4)

    letters = (key.name for key in Characteristic)
    captions = overview_captions(ADVENTURER_SHARES, *letters, msg("Wounds"), msg("Fatigue"), msg("Fate"))
    return stack(heading(GAMES["d100"].name), captions, *map(one, adventurers))
