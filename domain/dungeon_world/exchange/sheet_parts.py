"""How each field of a hero is merged, and what the preview calls it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY
from wyrdbook.domain.core.messages import Text, dotted, join, msg, number, signed
from wyrdbook.domain.dungeon_world.classes import BOXES, advancement_name
from wyrdbook.domain.dungeon_world.exchange.move_state_parts import MoveNames, OwnRules, move_state_parts
from wyrdbook.domain.dungeon_world.exchange.ritual_parts import RITUALS
from wyrdbook.domain.dungeon_world.hero import (
    SHIELD_NAMES,
    WEAPON_TRAIT_NAMES,
    ClassMoves,
    Hero,
    SixthCondition,
    Struggle,
)
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, Outcome
from wyrdbook.domain.dungeon_world.own_moves.books import entries_of
from wyrdbook.domain.dungeon_world.terms import (
    DESCRIPTIONS,
    LONERS_DEPTH,
    MARK_NAMES,
    STAT_NAMES,
    TIER_NAMES,
    XP_PER_LEVEL,
    Condition,
    Mark,
)
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place
from wyrdbook.domain.exchange.merging.entries import Entries
from wyrdbook.domain.exchange.merging.growth import Scores, Unspent
from wyrdbook.domain.exchange.merging.parts import (
    Keyed,
    Members,
    Part,
    Prose,
    Sides,
    Value,
    merged_value,
    named_by,
    up_to,
)
from wyrdbook.domain.exchange.merging.sheets import NAME


class _Progress(Part, frozen=True):
    """Merges the level and the XP as one counter, since the XP track starts again at a Level Up."""

    @property
    def fields(self) -> tuple[str, ...]:
        return "xp", "level"

    def get(self, holder: Hero) -> int:
        return (holder.level - 1) * XP_PER_LEVEL + holder.xp

    def put(self, holder: Hero, value: int) -> Hero:
        return replace(holder, level=value // XP_PER_LEVEL + 1, xp=value % XP_PER_LEVEL)

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        def word(total: int) -> Text:
            level, xp = total // XP_PER_LEVEL + 1, total % XP_PER_LEVEL
            if all(side.level == level for side in sides if side):
                return number(xp)
            return msg("{xp} at level {level}", xp=xp, level=level)

        return merged_value(decisions, place, sides.values(self.get), word, (0, (MAX_TALLY - 1) * XP_PER_LEVEL))


def _sixth(sixth: SixthCondition | None) -> Text:
    return dotted(sixth.name, STAT_NAMES[sixth.stat] if sixth.stat else None, sixth.outburst) if sixth else ""


def _struggle(struggle: Struggle | None) -> Text:
    return dotted(struggle.text, struggle.benefit, struggle.drawback) if struggle else ""


def _outcome(outcome: Outcome | None) -> Text:
    if outcome is None:
        return ""
    return dotted(outcome.text, join(one.name for one in outcome.effects), join(one.text for one in outcome.options))


_TOWARD = Value("outsider", msg("Toward whom?"))
_OWN_MOVE = (
    NAME,
    Value("kind", msg("Kind", hint="of Move"), named_by(MOVE_KIND_NAMES)),
    Prose("trigger", msg("Trigger")),
    Value("dice", msg("The roll"), lambda dice: dice or msg("No roll")),
    Value("stats", msg("The stat to add"), lambda stats: join(STAT_NAMES[stat] for stat in stats)),
    Value("questions", msg("Questions that add 1"), lambda questions: dotted(*(one.text for one in questions))),
    Keyed("tiers", "", TIER_NAMES.__getitem__, lambda tier, outcome: _outcome(outcome)),
    Value("always", msg("On any result"), _outcome),
    Value("xp_on_miss", msg("A miss gives 1 XP")),
    Value("once_per_session", msg("Once per session")),
    Value("mechanics", msg("Pools, limits and bonuses"), lambda mechanics: msg("yes") if mechanics else msg("no")),
)
_CLASS_MOVES = {ClassMoves.ON: msg("yes"), ClassMoves.OFF: msg("no"), ClassMoves.OFFERED: msg("not chosen yet")}


def hero_parts(campaign: Campaign, ours: Hero, theirs: Hero) -> Sequence[Part]:
    names = MoveNames(campaign, ours, theirs)
    return (
        *_vitals(ours if ours.sixth else theirs, names),
        *(Prose(field, name) if field == "look" else Value(field, name) for field, name in DESCRIPTIONS.items()),
        *_lists(names),
        *move_state_parts(names),
        RITUALS,
        OwnRules("rules", msg("Own rules"), entries_of(campaign.dw2.book)),
    )


def _vitals(hero: Hero, names: MoveNames) -> Iterator[Part]:
    yield Value("hero_class", msg("Class"), names.family)
    yield Value("class_moves", msg("Moves that apply themselves"), named_by(_CLASS_MOVES))
    yield Value("treasure", msg("Treasure"), bounds=up_to())
    yield Value("sixth", msg("Sixth Condition"), _sixth)
    yield Keyed("conditions", "", lambda key: hero.rule_of(key).name, lambda key, mark: MARK_NAMES.get(mark, ""))
    yield _Progress("xp", msg("XP"))
    yield Entries(
        "advancements",
        msg("Advancement"),
        (
            Value("box", msg("Advancement"), lambda box: BOXES[box].name),
            Value("stat", msg("The stat to add"), named_by(STAT_NAMES)),
            Value("path", msg("Path"), names.family),
            Value("move", msg("Move"), names.move),
            Value("text", msg("Description")),
        ),
        title=lambda taken: advancement_name(names.library, taken),
        name=lambda taken: (taken.box, taken.stat, taken.path, taken.move, taken.text),
    )
    yield Unspent("advancements_owed", msg("Advancements owed"), lambda one: len(one.advancements) - one.level)
    yield Value("base_hp", msg("Base HP"), bounds=up_to(MAX_NUMBER, least=1))
    yield Value("hp", msg("HP"), bounds=up_to("max_hp"))
    yield Scores(
        "stats",
        "",
        STAT_NAMES.__getitem__,
        lambda key, value: signed(value) if value else "0",
        bought=lambda one, stat: sum(taken.stat == stat for taken in one.advancements),
    )
    yield Value("armor", msg("Armor"))
    yield Value("armor_needs", msg("STR that the suit needs"))
    yield Value("armor_bonus", msg("Armor bonus"))
    yield Value("shield", msg("Shield"), named_by(SHIELD_NAMES))
    yield Value("struggle", msg("Struggle"), _struggle)
    yield Value("may_reveal", msg("May reveal the Struggle"))


def _lists(names: MoveNames) -> Iterator[Part]:
    yield Entries(
        "relationships",
        msg("Relationship"),
        (
            _TOWARD,
            Prose("text", msg("Description")),
            Value("depth", msg("Depth"), bounds=up_to(LONERS_DEPTH)),
            Value("deity", msg("A deity")),
        ),
        title=lambda tie: tie.outsider,
        name=lambda tie: tie.outsider,
        gist=lambda tie: dotted(tie.text, join([msg("Depth"), number(tie.depth)], " ")),
    )
    yield Entries(
        "bonds",
        msg("Bond"),
        (NAME, _TOWARD, Members("advanced", msg("Move")), Members("moves", msg("Move"), names.move)),
        name=lambda bond: bond.outsider,
        gist=lambda bond: bond.outsider,
    )
    yield Entries(
        "weapons",
        msg("Weapon"),
        (
            NAME,
            Value("damage", msg("Damage")),
            Members("traits", "", WEAPON_TRAIT_NAMES.__getitem__),
            Value("tags", msg("Other tags")),
            Value("kind", msg("It works as"), names.move),
        ),
        gist=lambda weapon: weapon.damage,
    )
    yield Entries(
        "counters",
        msg("Counter"),
        (NAME, Value("maximum", msg("Maximum")), Value("value", "", bounds=up_to("maximum"))),
        gist=lambda counter: f"{counter.value} / {counter.maximum}",
    )
    yield Entries(
        "allies",
        msg("Ally"),
        (
            NAME,
            Value("move", msg("Move"), names.move),
            Value("max_hp", msg("Maximum HP")),
            Value("hp", msg("HP"), bounds=up_to("max_hp")),
            Value("damage", msg("Damage")),
            Value("piercing", msg("piercing")),
            Value("ends", msg("Stays for a limited time"), lambda period: msg("yes") if period else msg("no")),
        ),
    )
    # The name of whoever gave an edge is not compared, as the players' copy may call them "someone".
    yield Entries(
        "edges",
        "",
        (),
        title=lambda edge: edge.name,
        name=lambda edge: (edge.kind, edge.bonus, edge.damage, edge.shares),
    )
    yield Entries("moves", msg("Move"), _OWN_MOVE)
    yield Members("scars", msg("Taken by Death"))


def within_limits(merged: Hero, ours: Hero, theirs: Hero) -> Hero:
    conditions: dict[Condition, Mark] = {
        key: mark for key, mark in merged.conditions.items() if key is not Condition.SIXTH
    }
    conditions |= {Condition.SIXTH: merged.conditions.get(Condition.SIXTH, Mark.CLEAR)} if merged.sixth else {}
    hp, status = min(merged.hp, merged.max_hp), merged.status
    if status is Status.HELPLESS and hp:
        status = Status.UP
    elif status is Status.UP and not hp and all(side.hp or side.status is not Status.UP for side in (ours, theirs)):
        # A character who is left at 0 HP is down, unless a correction on one side says otherwise.
        status = next((side.status for side in (ours, theirs) if not side.hp), Status.HELPLESS)
    return replace(
        merged,
        conditions=conditions,
        hp=hp,
        status=status,
        counters=tuple(replace(one, value=min(one.value, one.maximum)) for one in merged.counters),
        allies=tuple(replace(one, hp=min(one.hp, one.max_hp)) for one in merged.allies),
    )
