"""The rules reference: every page in order, the page for each action, and the rulings as a document."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.d100.reference import D100_RULES
from wyrdbook.domain.dungeon_world.move_owners import move_owners
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES
from wyrdbook.domain.dungeon_world.reference.ground_rules import GROUND_RULES, HOUSE_RULE
from wyrdbook.domain.dungeon_world.reference.move_wording import move_paragraphs
from wyrdbook.domain.dungeon_world.reference.moves import CAMPAIGN_MOVES, CORE_MOVES, EXTRA_MOVES
from wyrdbook.domain.reference.topic import Topic, as_bullet, entry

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
        (
            msg("In the d100 game, a fight's order is set by 1d10 + A.b."),
            msg("On equal initiative, the higher A.b goes first."),
        ),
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
_ACTIONS_BY_TOPIC = {
    "rolls": "roll_stat dismiss_edge",
    "conditions": "mark_condition lock_condition clear_condition edit_sixth_condition remove_sixth_condition",
    "hp": "damage heal harm foe_damage edit_weapon",
    "relationships": "add_depth set_depth edit_relationship",
    "classes": "create_hero edit_hero",
    "advancements": "advance untick_advancement",
    "treasure": "add_treasure",
    "own_moves": "own_move save_move add_moves remove_move",
    "threats": "advance_threat edit_threat remove_threat",
    "house_fate": "set_option",
    "comfort": "comfort_or_support",
    "face_death": "die",
    "level_up": "mark_xp set_xp",
    "make_camp": "pitch_camp strike_camp",
    "ritual": "begin_ritual meet_requirement abandon_ritual",
    "forge_bond": "forge_a_bond edit_bond",
    "downtime": "enjoy_downtime",
    "struggle": "reveal_struggle decline_struggle edit_struggle resolve_struggle",
    "characteristics": "create_adventurer edit_adventurer edit_skill",
    "tests": "test party_test edit_talent",
    "degrees": "opposed_test",
    "fate": "award_fate surge fate_healing",
    "rerolls": "reroll",
    "burning": "burn_fate",
    "wounds": "add_fatigue remove_fatigue rest add_effect edit_effect weapon_damage edit_arm",
    "tables": "roll_table tame_magic save_table remove_table",
    "scenes": "end_scene start_session",
    "foes": "add_foes edit_foe remove_foe forget_foe roll_initiative",
}
ACTION_TOPICS = {action: topic for topic, actions in _ACTIONS_BY_TOPIC.items() for action in actions.split()}


def topics(campaign: Campaign | None = None) -> list[Topic]:
    return [*_BUILT_IN.values(), *(_own_moves(campaign) if campaign else ())]


def topic_for(action_id: str) -> Topic | None:
    """The page with an action's rule; None for mere bookkeeping, such as renaming."""
    return _BUILT_IN.get(ACTION_TOPICS.get(action_id, action_id))


def _own_moves(campaign: Campaign) -> Iterator[Topic]:
    for who, owner, moves in move_owners(campaign):
        for move in moves:
            paragraphs = (dotted(MOVE_KIND_NAMES[move.kind], owner), *move_paragraphs(move))
            yield Topic(f"own/{who}/{move.name}", "dw2", move.name, paragraphs, chapter=msg("Own Moves"))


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
        if topic.id == HOUSE_RULE.id:
            blocks += [words(as_bullet(paragraph) or paragraph) for paragraph in topic.paragraphs]
        blocks.append("\n".join(f"- {words(ruling)}" for ruling in topic.rulings))
    return "\n\n".join(blocks) + "\n"
