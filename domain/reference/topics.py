"""The rules reference: every page in order, the page for each action, and the rulings as a document."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES
from wyrdbook.domain.language import tr, words
from wyrdbook.domain.messages import Text, dotted, msg
from wyrdbook.domain.reference.d100 import D100_RULES
from wyrdbook.domain.reference.dungeon_world import GROUND_RULES, HOUSE_RULE
from wyrdbook.domain.reference.move_wording import move_paragraphs
from wyrdbook.domain.reference.shared_moves import CAMPAIGN_MOVES, CORE_MOVES, EXTRA_MOVES
from wyrdbook.domain.reference.topic import Topic, entry

__all__ = ["Topic", "rulings_markdown", "topic_for", "topics"]

_BOTH_GAMES = (
    Topic(
        "scenes",
        "",
        msg("Sessions and Scenes"),
        (
            msg(
                "A session is one meeting of your group. Starting one gives back spent Fate Points and everything "
                "that is once per session."
            ),
            msg(
                "A Scene is one stretch of the story, such as a fight or a parley, and it ends for both games at "
                "once. The Helpless get up, the unconscious wake, and the doomed die."
            ),
        ),
        (msg("Before a Scene's end kills a doomed character, Wyrdbook names them and asks."),),
    ),
    Topic(
        "foes",
        "",
        msg("Foes"),
        (
            msg(
                "A foe needs only a name, HP or Wounds, armor and damage. In Dungeon World, begin from how many "
                "of them there are:"
            ),
            entry(msg("One of a horde"), msg("3 HP, d4 damage")),
            entry(msg("One of a few"), msg("6 HP, d6 damage")),
            entry(msg("A lone foe"), msg("12 HP, d8 damage")),
        ),
        (msg("In the d100 game, a fight's order is set by 1d10 + A.b."),),
    ),
)


def _chapter(name: Text, pages: Iterable[Topic]) -> list[Topic]:
    return [replace(page, chapter=name) for page in pages]


_BUILT_IN = {
    topic.id: topic
    for topic in (
        *_chapter(msg("Dungeon World 2"), (*GROUND_RULES, HOUSE_RULE)),
        *_chapter(msg("Core Moves"), CORE_MOVES),
        *_chapter(msg("Extra Moves"), EXTRA_MOVES),
        *_chapter(msg("Campaign Moves"), CAMPAIGN_MOVES),
        *_chapter(msg("The d100 game"), D100_RULES),
        *_chapter(msg("Both games"), _BOTH_GAMES),
    )
}

# An action that shares its id with a topic needs no entry.
_ACTIONS: dict[str, str] = {}


def topics(campaign: Campaign | None = None) -> list[Topic]:
    return [*_BUILT_IN.values(), *(_own_moves(campaign) if campaign else ())]


def topic_for(action_id: str) -> Topic | None:
    """The page with an action's rule; None for mere bookkeeping, such as renaming."""
    return _BUILT_IN.get(_ACTIONS.get(action_id, action_id))


def _own_moves(campaign: Campaign) -> Iterator[Topic]:
    heroes = [(hero.id, hero.name, hero.moves) for hero in campaign.party if isinstance(hero, Hero)]
    for who, owner, moves in [(0, msg("The whole party"), campaign.dw2.moves), *heroes]:
        for number, move in enumerate(moves, 1):
            paragraphs = (dotted(MOVE_KIND_NAMES[move.kind], owner), *move_paragraphs(move))
            yield Topic(f"own/{who}/{number}", "dw2", move.name, paragraphs, chapter=msg("Own Moves"))


def rulings_markdown() -> str:
    """The manual's page of rulings, in the current language."""
    blocks = [
        f"# {tr('Rulings')}",
        tr(
            "Where the books are silent, Wyrdbook decides as follows. Your group has the last word: any value "
            "on a sheet can be corrected by hand. The rules reference in the app shows each ruling beside "
            "its rule."
        ),
    ]
    chapter: Text = ""
    for topic in filter(lambda topic: topic.rulings, topics()):
        if topic.chapter != chapter:
            chapter = topic.chapter
            blocks.append(f"## {words(chapter)}")
        blocks += [f"### {words(topic.title)}", "\n".join(f"- {words(ruling)}" for ruling in topic.rulings)]
    blocks += [f"## {words(HOUSE_RULE.title)}", *(words(text).replace("• ", "- ") for text in HOUSE_RULE.paragraphs)]
    return "\n\n".join(blocks) + "\n"
