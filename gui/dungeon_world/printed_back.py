"""The back of a Dungeon World sheet: the Core and Extra Moves."""

from itertools import starmap

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.rule_text import entry
from wyrdbook.domain.dungeon_world.reference.ground_rules import HOUSE_FATE_RULES, HOUSE_RULE
from wyrdbook.domain.dungeon_world.reference.moves import CORE_MOVES, EXTRA_MOVES
from wyrdbook.domain.dungeon_world.sheet.tags import RANGES
from wyrdbook.domain.reference.topic import Topic
from wyrdbook.gui.printing.blocks import Block
from wyrdbook.gui.printing.pages.back import back
from wyrdbook.gui.printing.pages.rule_text import RuleStyle
from wyrdbook.gui.printing.styles import narrow

STYLES = (RuleStyle(narrow(8.3), 0.4), RuleStyle(narrow(8), 0), RuleStyle(narrow(8), 0, run_in=True))
_RANGES = Topic("ranges", "dw2", msg("Weapon ranges"), tuple(starmap(entry, RANGES.items())))


def hero_back(campaign: Campaign) -> list[Block]:
    fate = [Topic(HOUSE_RULE.id, "dw2", HOUSE_RULE.title, HOUSE_FATE_RULES)] if campaign.dw2.fate_pool else []
    return back([(msg("Core Moves"), (*CORE_MOVES, _RANGES)), (msg("Extra Moves"), (*EXTRA_MOVES, *fate))], STYLES)
