"""Moves a hero's ties, rituals and own rules between the campaign and a travelling sheet."""

from collections.abc import Collection, Iterator

from msgspec import to_builtins
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import KeptSecret
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves
from wyrdbook.domain.dungeon_world.class_moves.mistakes import check_new_moves, check_new_rules
from wyrdbook.domain.dungeon_world.edges import with_present_names
from wyrdbook.domain.dungeon_world.exchange.ties import tied_by_name, unpack_ties
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.own_moves.books import book_of, differing_rules, entries_of, rules_needed, words_in
from wyrdbook.domain.dungeon_world.own_moves.owners import all_own_moves
from wyrdbook.domain.dungeon_world.public_state import ritual_matter
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.domain.exchange.import_result import listed
from wyrdbook.domain.shared.updating import ListWriter


def pack(hero: Hero, campaign: Campaign, hidden: Collection[int]) -> Hero:
    """Add the hero's rituals, finished ones too, and the group's own rules that the sheet needs."""
    rituals = tuple(
        replace(ritual, caster=NOBODY, secret=campaign.is_secret(ritual_matter(ritual)))
        for ritual in campaign.dw2.rituals
        if ritual.caster == hero.id
    )
    # Ids mean nothing in another campaign, so what is held keeps only its target's name.
    holds = tuple(replace(held, foe=NOBODY, giver=NOBODY) for held in hero.holds)
    edges = tuple(replace(edge, helper=NOBODY) for edge in with_present_names(campaign, hero.edges))
    sheet = replace(tied_by_name(hero, campaign, hidden), rituals=rituals, holds=holds, edges=edges)
    if not campaign.dw2.book:
        return sheet
    used = [*known_moves(campaign, sheet), *(taken.path for taken in sheet.advancements)]
    used += [*(taken.move for taken in sheet.advancements), *(held.move for held in sheet.holds)]
    used += words_in(to_builtins([move.mechanics for move in sheet.moves]))
    return replace(sheet, rules=rules_needed(campaign.dw2.book, filter(None, used), hero.hero_class))


def unpack(draft: Draft, who: int, before: Hero, after: Hero, lists: ListWriter) -> None:
    def cast(ritual: Ritual, old: Ritual | None) -> Ritual:
        if ritual.secret and old is None:
            # A ritual is as secret as the step that begins it, which here is the import.
            draft.record(KeptSecret())
        return replace(ritual, caster=who, secret=False)

    unpack_ties(draft, who, before, after, lists)
    lists.write(NOBODY, "dw2.rituals", before.rituals, after.rituals, cast)
    own, brought = entries_of(draft.campaign.dw2.book), entries_of(after.rules)
    if lists.newcomers:
        # A new character's rules were not compared with the campaign's, so they only fill its gaps.
        brought = {key: entry for key, entry in brought.items() if key not in own}
    if own | brought != own:
        check_new_rules(book := book_of(own | brought), draft.campaign.dw2.book)
        draft.change(NOBODY, "dw2.book", book, quiet=True)
    earlier = [*all_own_moves(draft.campaign, but_for=who), *(() if lists.newcomers else before.moves)]
    check_new_moves(after.moves, draft.campaign.dw2.book, earlier)


def rule_warnings(campaign: Campaign, hero: Hero) -> Iterator[Text]:
    if names := differing_rules(campaign.dw2.book, hero.rules):
        yield msg("This campaign has its own version of these rules, and keeps it: {names}.", names=listed(names))
