"""The Moves, or Fate Points and the rules under them, as a handout."""

from itertools import groupby

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import dotted, join, msg
from wyrdbook.domain.reference.topic import Topic
from wyrdbook.domain.reference.topics import topics
from wyrdbook.gui.games import UIS
from wyrdbook.gui.printing.blocks import Block, gap, kept, newspaper, rich, stack, text, together
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.pages.parts import heading, masthead
from wyrdbook.gui.printing.pages.rule_text import RuleStyle, rule_text
from wyrdbook.gui.printing.request import KIND_NAMES, Kind
from wyrdbook.gui.printing.styles import ASIDE, SUBHEADING, Style

RULES = RuleStyle(Style(8.5, 11), 1.5)
RULING = ASIDE._replace(italic=True)


def reference(campaign: Campaign, game: str, rulings: bool) -> Chapter:
    game_name, pages = GAMES[game].edition or GAMES[game].name, UIS[game].pages()
    name = dotted(game_name, KIND_NAMES[Kind.REFERENCE])

    def page(*games: str) -> Block:
        blocks: list[Block] = []
        chosen = (topic for topic in topics(campaign) if topic.game in games)
        for chapter, in_chapter in groupby(chosen, lambda topic: topic.chapter):
            if chapter and chapter != game_name:
                blocks += [gap(14), heading(chapter)]
            blocks += (_topic(topic, rulings) for topic in in_chapter)
        return stack(masthead(name, pages.reference_title or game_name), gap(9), newspaper(blocks, 190, 2))

    return Chapter(name, [page(game, ""), page(game)], pages.footer)


def _topic(topic: Topic, rulings: bool) -> Block:
    label = join([msg("Ruling"), ":"], "")
    notes = (stack(gap(2), rich((label, RULING), (ruling, ASIDE))) for ruling in topic.rulings if rulings)
    return stack(gap(7), together(kept(text(topic.title, SUBHEADING)), rule_text(topic.paragraphs, RULES)), *notes)
