"""The question of which class to take, with all that a player may want to read before picking one."""

from functools import partial

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.layout_questions import Article, Branch, Catalogue, Showcase
from wyrdbook.domain.core.messages import Message, Text, msg, signed
from wyrdbook.domain.core.questions import Option
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Path
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES

_ABOUT = {
    "barbarian": msg("rage and raw strength"),
    "berserker": msg("Let your rage grow stronger."),
    "hedonist": msg("Live for one great appetite."),
    "outlander": msg("Draw on the ways of a distant homeland."),
    "bard": msg("art that moves people"),
    "dabbler": msg("Know a little of everything."),
    "diplomat": msg("Do favours, and call in the Debts."),
    "swashbuckler": msg("Fight with drama, and spend Panache."),
    "cleric": msg("a deity's magic"),
    "caregiver": msg("Heal and guard your companions."),
    "oracle": msg("See what is coming, and change a roll."),
    "warpriest": msg("Carry your deity's power into battle."),
    "druid": msg("the shapes of beasts"),
    "animist": msg("Ask the spirits of nature for spells."),
    "stargazer": msg("Draw strength and omens from the sky."),
    "wildheart": msg("Talk with wild creatures."),
    "fighter": msg("one great weapon"),
    "bulwark": msg("Take the blows that are meant for others."),
    "tactician": msg("Spend Prep on stratagems in a fight."),
    "weaponmaster": msg("Improve your weapon, or build a second."),
    "paladin": msg("power from oaths"),
    "inquisitor": msg("Hunt evildoers, and punish them."),
    "paragon": msg("Protect the helpless, and inspire others."),
    "questing_knight": msg("Go on a quest, with blessings to help you."),
    "ranger": msg("a beast at your side"),
    "beastmaster": msg("Train your beast to do more."),
    "deadeye": msg("Spend Aim on trick shots."),
    "scout": msg("Range ahead, and read the land."),
    "rogue": msg("tricks and skills"),
    "assassin": msg("Strike by surprise, and use poison."),
    "burglar": msg("Get in anywhere, and find the treasure."),
    "spy": msg("Work with disguises, forgeries and contacts."),
    "wizard": msg("spells built from Schools"),
    "evoker": msg("Master the School of Evocation."),
    "illusionist": msg("Master the School of Illusion."),
    "necromancer": msg("Master the School of Necromancy."),
}
"""A few words on each built-in class and Path."""


def _about(library: Library, key: str, first_move: str) -> Text:
    """Describes a class or a Path. One of the group's own is described by the name of its Starting Move."""
    built_in = isinstance(library.titles[key], Message)
    return _ABOUT[key] if built_in else library.rules[first_move].title if first_move else ""


def path_in_full(library: Library, path: Path) -> Branch:
    articles = tuple(
        Article(move.title, move.text, msg("An advanced Move") if number else msg("It comes with the Path"))
        for number, move in enumerate(library.rules[rule.id] for rule in path.moves)
    )
    about = _about(library, path.id, path.moves[0].id if path.moves else "")
    return Branch(library.titles[path.id], about, msg("See its %n Move(s)", n=len(articles)), articles)


def _showcase(library: Library, key: str) -> Showcase:
    kind = library.classes[key]
    move = library.rules[kind.move.id]
    stats = ((name, signed(value) if (value := kind.stats.get(stat)) else "0") for stat, name in STAT_NAMES.items())
    paths = (path for path in library.paths.values() if library.class_of_path[path.id] == key)
    return Showcase(
        ((msg("HP"), str(kind.base_hp)), *stats),
        (Article(move.title, move.text, msg("You start with this")),),
        msg("Paths that you can take later"),
        tuple(path_in_full(library, path) for path in paths),
    )


def class_question(campaign: Campaign, other_than: str = "") -> Catalogue:
    """Asks for a class. The window starts from the first one that nobody in the party has."""
    library, taken = library_of(campaign), {hero.hero_class for hero in campaign.everyone(Hero)}
    options = tuple(
        Option(
            key, library.titles[key], _about(library, key, kind.move.id), msg("in the party") if key in taken else ""
        )
        for key, kind in library.classes.items()
        if key != other_than
    )
    first = min(options, key=lambda option: option.value in taken).value
    return Catalogue("class", msg("Class"), suggested=first, options=options, showcase=partial(_showcase, library))
