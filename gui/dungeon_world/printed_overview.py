"""Dungeon World's parts of the printed party overview."""

from collections.abc import Sequence

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import dotted, join, msg, number, spaced
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.classes import class_name
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.party import PROGRESS_NAMES, THREAT_LISTS, Progress, Threat
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, CONDITIONS, STAT_NAMES, XP_PER_LEVEL, Condition, Stat
from wyrdbook.gui.dungeon_world.printed_checklists import checklist_rows, ritual_rows
from wyrdbook.gui.dungeon_world.printed_sheet import CONDITION_LEGEND, condition_fill
from wyrdbook.gui.printing.blocks import Block, Cell, gap, row, stack, text, underlined
from wyrdbook.gui.printing.figures import pips
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Outline
from wyrdbook.gui.printing.pages.overview_parts import (
    overview_across,
    overview_captions,
    overview_detail,
    overview_out_of,
    overview_section,
    overview_tally,
    overview_value,
    overview_who,
)
from wyrdbook.gui.printing.pages.parts import heading
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.styles import SMALL

HERO_SHARES = (4.2, 1, 1, 1, 1, 1, 1.5, 1.1, 1.6)


def hero_rows(campaign: Campaign, heroes: Sequence[Hero], fill: SheetFill, detailed: bool) -> Block:
    def sign(hero: Hero, condition: Condition) -> Cell:
        return pips([condition_fill(hero, condition, fill)], align=Align.CENTRE, line=SMALL.leading)

    def one(hero: Hero) -> Block:
        fate = (
            overview_tally(fill.live(hero.fate), hero.max_fate, Outline.DIAMOND, 7) if campaign.dw2.fate_pool else None
        )
        cells = [
            overview_who(
                hero, join([class_name(library_of(campaign), hero), msg("level {number}", number=hero.level)]), fill
            ),
            *(stack(overview_value(hero.stat_text(stat)), sign(hero, CONDITION_OF[stat]).block) for stat in Stat),
            stack(overview_out_of(fill.live(hero.hp), hero.max_hp), fate),
            overview_value(number(HeroRules(campaign, hero).armor)),
            overview_tally(fill.live(hero.xp), XP_PER_LEVEL, Outline.CIRCLE, 7),
        ]
        sixth = row(sign(hero, Condition.SIXTH), text(hero.sixth.name, SMALL), gutter=3) if hero.sixth else None
        ties = join(spaced(campaign.other_side(tie), fill.live(number(tie.depth))) for tie in hero.relationships)
        details = stack(
            overview_detail(msg("Relationships"), ties),
            overview_detail(
                msg("Bonds"),
                join(dotted(shown_name(hero, bond.name), campaign.other_side(bond)) for bond in hero.bonds),
            ),
            overview_detail(msg("Struggle"), hero.struggle.text if hero.struggle else None),
        )
        return underlined(
            stack(overview_across(HERO_SHARES, cells), sixth, gap(1), details if detailed else None), padding=4
        )

    key = dotted(*(join([STAT_NAMES[stat], CONDITIONS[CONDITION_OF[stat]].name], "\u00a0") for stat in Stat))
    captions = overview_captions(HERO_SHARES, *STAT_NAMES.values(), msg("HP"), msg("Armor"), msg("XP"))
    return stack(heading(GAMES["dw2"].name, key), captions, *map(one, heroes), gap(3), CONDITION_LEGEND)


def rituals_and_threats(campaign: Campaign, fill: SheetFill) -> list[Block | None]:
    rituals = [ritual_rows(campaign, ritual, fill) for ritual in campaign.dw2.rituals if ritual.under_way]
    threats = [_threat(threat, fill) for threat in campaign.dw2.threats]
    return [overview_section(msg("Rituals"), rituals), overview_section(msg("Threats"), threats, GM_ONLY)]


def _threat(threat: Threat, fill: SheetFill) -> Block:
    steps = [
        (
            dotted(step, PROGRESS_NAMES[state] if state is Progress.SKIPPED else None),
            fill.live(state is Progress.DONE),
        )
        for step, state in zip(threat.developments, threat.progress, strict=True)
    ]
    for key, (title, _) in THREAT_LISTS.items():
        steps += [(dotted(title, one.text), fill.live(one.ticked)) for one in getattr(threat, key)]
    return checklist_rows(threat.name, threat.goal, steps)
