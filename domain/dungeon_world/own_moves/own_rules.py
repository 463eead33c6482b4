"""A group's own classes, Paths, Bonds, Struggles and items."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.class_moves.mistakes import check_new_rules
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book
from wyrdbook.domain.dungeon_world.own_moves.books import with_rules
from wyrdbook.domain.dungeon_world.sayings import OWN_RULES


@action(msg("Own rules"))
def set_own_rules(draft: Draft, rules: Book, replace: bool = False) -> None:
    """Add rules to the group's own, each in place of any that has its id. With `replace`, all the earlier ones go.

    Characters keep the state of any Move that goes.
    """
    rules = rules if replace else with_rules(draft.campaign.dw2.book, rules)
    check_new_rules(rules, draft.campaign.dw2.book)
    draft.change(NOBODY, "dw2.book", None if rules == Book() else rules, quiet=True)
    draft.tell(
        OWN_RULES, number=sum(not library_move.built_in for library_move in library_of(draft.campaign).rules.values())
    )
