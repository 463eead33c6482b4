"""The back of a d100 sheet: tests, Fate Points, fights and magic."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.d100.reference import ABOUT_THE_APP, D100_RULES, degrees_rules
from wyrdbook.gui.printing.blocks import Block
from wyrdbook.gui.printing.pages.back import back
from wyrdbook.gui.printing.pages.rule_text import RuleStyle
from wyrdbook.gui.printing.styles import narrow

STYLES = (RuleStyle(narrow(9), 1.5), RuleStyle(narrow(8.5)), RuleStyle(narrow(8), 0.5))


def adventurer_back(campaign: Campaign) -> list[Block]:
    topics = {
        topic.id: replace(topic, paragraphs=tuple(one for one in topic.paragraphs if one not in ABOUT_THE_APP))
        for topic in D100_RULES
    }
    topics["degrees"] = replace(topics["degrees"], paragraphs=degrees_rules(campaign.d100.degrees))
    sections = (
        (msg("Tests and Fate Points"), ("tests", "degrees", "fate", "rerolls", "burning")),
        (msg("Fights and magic"), ("attacks", "wounds", "turns", "powers", "tables")),
    )
    return back([(title, [topics[key] for key in keys]) for title, keys in sections], STYLES)
