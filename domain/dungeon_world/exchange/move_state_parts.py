"""How the pools, ticks, limits and rules of a hero's Moves are merged, and what the preview calls them."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import Text, join, msg, number
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Stance
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.move_text import own_key
from wyrdbook.domain.dungeon_world.own_moves.books import RuleKey, book_of, entries_of, name_of, with_rules
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.entries import Entries
from wyrdbook.domain.exchange.merging.parts import ADDED, NOTHING, Keyed, Members, Part, Sides


class MoveNames:
    """Names the Moves of two versions of a hero, and their parts. An id that neither side knows stands for itself."""

    def __init__(self, campaign: Campaign, ours: Hero, theirs: Hero) -> None:
        if theirs.rules:
            campaign = replace(campaign, dw2=replace(campaign.dw2, book=with_rules(theirs.rules, campaign.dw2.book)))
        self._campaign, self.library = campaign, library_of(campaign)
        self._hero_rules = [HeroRules(campaign, replace(hero, counts={})) for hero in (ours, theirs)]
        self._moves = self.library.rules | {
            key: known.library_move for hero_rules in self._hero_rules for key, known in hero_rules.moves.items()
        }

    def family(self, key: str) -> Text:
        return self.library.titles.get(key, key)

    def move(self, key: str) -> Text:
        if key in self._moves:
            return self._moves[key].title
        return ACTIONS[key].title if key in ACTIONS else key.removeprefix(own_key(""))

    def part(self, key: str) -> Text:
        """Name a pool, a stance, a list, a blank, or an entry of a list as `list.entry`."""
        known = (one.library_move for hero_rules in self._hero_rules for one in hero_rules.moves.values())
        for move in (*known, *self._moves.values()):
            rule = move.rule
            ids = (one.id for group in (rule.pools, rule.stances, rule.lists, rule.blanks) for one in group)
            if key.partition(".")[0] in ids:
                return move.say(rule.wordings().get(key, key))
        return key

    def limited(self, key: str) -> Text:
        return self.move(key.rpartition(".")[0] or key)

    def _owner(self, key: str) -> HeroRules | None:
        return next((hero_rules for hero_rules in self._hero_rules if key in hero_rules.counters), None)

    def start(self, key: str, hero: Hero) -> int:
        return HeroRules(self._campaign, replace(hero, counts={})).count(key)

    def _is_stance(self, key: str) -> bool:
        return (hero_rules := self._owner(key)) is not None and isinstance(hero_rules.counters[key][1], Stance)

    def bounds(self, key: str) -> tuple[int, int] | None:
        return hero_rules.bounds(key) if (hero_rules := self._owner(key)) and not self._is_stance(key) else None

    def count(self, key: str, value: int) -> Text:
        return (msg("yes") if value else msg("no")) if self._is_stance(key) else number(value)

    def ticks(self, key: str, ticked: tuple[str, ...] | None) -> Text:
        return msg("not chosen yet") if ticked is None else join(self.part(f"{key}.{entry}") for entry in ticked)


def move_state_parts(names: MoveNames) -> Iterator[Part]:
    yield Members("extra_moves", msg("Move"), names.move)
    yield Members("borrowed", msg("Borrowed for the Scene"), names.move)
    yield Members("used", msg("Used in this session"), names.move)
    yield Keyed("counts", "", names.part, names.count, names.start, names.bounds)
    yield Keyed("ticks", "", names.part, names.ticks)
    yield Keyed("writings", "", names.part, missing=lambda key, hero: "", prose=True)
    yield Keyed(
        "spent", msg("Times used"), names.limited, missing=lambda key, hero: 0, bounds=lambda key: (0, MAX_TALLY)
    )
    yield Entries(
        "holds",
        msg("Held for later"),
        (),
        title=lambda held: names.move(held.move),
        name=lambda held: (held.move, held.part, held.about),
        gist=lambda held: held.about,
    )


class OwnRules(Part, frozen=True):
    """The own rules that a sheet needs. They are added and edited by id, and a sheet never takes one away."""

    here: dict[RuleKey, Any]
    """All of the campaign's own rules, since the sheet here may not have needed one yet."""

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        base, ours, theirs = (entries_of(hero and hero.rules) for hero in sides)
        kept: dict[RuleKey, Any] = dict(ours)
        for key, entry in theirs.items():
            own, old = ours.get(key) or self.here.get(key), base.get(key)
            side = Side.HERE
            if own is None:
                side = decisions.decide(_named(place, key, entry), {Side.HERE: NOTHING, Side.FILE: ADDED}, Side.FILE)
            elif own != entry:
                cells: dict[Side, Text] = {
                    side: msg("as before") if rule == old else msg("edited")
                    for side, rule in ((Side.HERE, own), (Side.FILE, entry))
                }
                side = decisions.decide(_named(place, key, entry), cells, decisions.suggest(own != old, entry != old))
            if chosen := entry if side is Side.FILE else own:
                kept[key] = chosen
        return book_of(kept) if kept else None


def _named(place: Place, key: RuleKey, entry: Any) -> Place:
    return place.within(" ".join(key), name_of(entry))
