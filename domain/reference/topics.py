"""The rules reference: every page in order, the page for each action, and the rulings as a document."""

from msgspec.structs import replace

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.rule_text import as_bullet, entry
from wyrdbook.domain.reference.topic import GameReference, Topic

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
    ),
)


_SHARED = GameReference(
    chapters=((msg("Both games"), _BOTH_GAMES),),
    actions={"scenes": "end_scene start_session", "foes": "add_foes edit_foe remove_foe forget_foe"},
)


def _references() -> dict[str, GameReference]:
    return {**{key: game.reference() for key, game in GAMES.items() if game.reference}, "": _SHARED}


def action_topics() -> dict[str, str]:
    """The page for each action that has none of its own id."""
    return {
        key: topic for each in _references().values() for topic, keys in each.actions.items() for key in keys.split()
    }


def _own_topics(campaign: Campaign | None) -> list[tuple[str, Topic]]:
    return [pair for each in _references().values() for pair in each.own_topics(campaign or Campaign())]


def _fixed_topics() -> list[Topic]:
    chapters = (chapter for each in _references().values() for chapter in each.chapters)
    return [replace(page, chapter=name) for name, pages in chapters for page in pages]


def topics(campaign: Campaign | None = None) -> list[Topic]:
    return [*_fixed_topics(), *(topic for _, topic in _own_topics(campaign))]


def topic_for(action_id: str, campaign: Campaign | None = None) -> Topic | None:
    """The page with an action's rule, or that a Move named as its `topic`; None for bookkeeping, such as renaming."""
    pages = {topic.id: topic for topic in _fixed_topics()} | dict(_own_topics(campaign))
    return pages.get(action_topics().get(action_id, action_id))


def first_topic(campaign: Campaign) -> str | None:
    return next((each.first_topic for game, each in _references().items() if campaign.plays(game)), None)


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
        blocks.append(f"### {words(topic.title)}")
        if topic.house_rule:
            blocks += [words(as_bullet(paragraph) or paragraph) for paragraph in topic.paragraphs]
        blocks.append("\n".join(f"- {words(ruling)}" for ruling in topic.rulings))
    return "\n\n".join(blocks) + "\n"
