"""Changes to the pools, ticks, limits and held things of a character's Moves."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any

from msgspec import Struct, field

from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.questions import Asking, Option, YesNo
from wyrdbook.domain.core.rebasing import USES_MADE
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, limit_key
from wyrdbook.domain.dungeon_world.class_moves.instructions import Target
from wyrdbook.domain.dungeon_world.class_moves.library import LibraryMove
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import NO_ROLL, RollFacts
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Pool, Rider, Use, Whose
from wyrdbook.domain.dungeon_world.class_moves.wording import cost_text
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sayings import COUNTED, RULE_LINE, STANCE_OFF, STANCE_ON, TICKED, UNTICKED

USES_MADE.add("spent")


def hero_rules_of(draft: Draft, who: int) -> HeroRules:
    return HeroRules(draft.campaign, of_kind(draft.anyone(who), Hero))


class EffectContext(Struct, kw_only=True):
    """One of a character's Moves as it is being carried out."""

    draft: Draft
    who: int
    move: KnownMove
    roll: RollFacts = field(default_factory=RollFacts)
    chosen: dict[Target, tuple[int, ...]] = field(default_factory=dict)
    served: set[int] = field(default_factory=set)
    """Those who have had the option that is being repeated, and so are not offered again."""
    against: tuple[int, str] | None = None
    """The foe and the name that the Move's riders are held against, once that has been asked."""
    most_allies: int | None = None
    weapon_trait: str = ""
    """The trait that a weapon needs to strike in this Use."""
    automatic: bool = False
    """It was set off by a moment, such as a session's start. What can't be paid is skipped, so the moment goes on."""
    is_result: bool = False
    """Its effects are the result of a roll, so they also fall on the helpers who share the consequences."""

    @property
    def hero_rules(self) -> HeroRules:
        return hero_rules_of(self.draft, self.who)

    def number(self, expression: str) -> int:
        return self.hero_rules.number(expression, self.move, self.roll)

    def holds(self, expression: str) -> bool:
        return not expression or bool(self.number(expression))

    def roll_amount(self, formula: Formula) -> Asking[int]:
        purpose = factor_of(self.move.library_move)
        return roll_amount(self.draft, self.move.title, formula, purpose, self.who, key="effect_dice")


def tell_part(
    draft: Draft,
    who: int,
    library_move: LibraryMove,
    part: str,
    saying: str = RULE_LINE,
    number: int = 0,
    tone: Tone = Tone.PLAIN,
) -> None:
    term, text = library_move.saying(part)
    draft.tell(saying, who, term=term, text=text, number=number, tone=tone)


def factor_of(library_move: LibraryMove, amount: int | None = None) -> Factor:
    saying, text = library_move.saying()
    return Factor(saying=saying, text=text, amount=amount)


def put(draft: Draft, who: int, path: str, key: str, value: object) -> None:
    """Set one entry of a hero's counts, ticks, writings or spent uses. None takes it out."""
    entries: Mapping[str, Any] = draft.read(who, path)
    fresh = {k: v for k, v in entries.items() if k != key} if value is None else {**entries, key: value}
    draft.change(who, path, fresh, quiet=True)


def set_count(draft: Draft, who: int, key: str, value: int) -> None:
    """Sets a pool or a stance, and tells the journal. Ruling: gains beyond a pool's cap are lost."""
    hero_rules = hero_rules_of(draft, who)
    wanted, (least, most) = value, hero_rules.bounds(key)
    if key in hero_rules.counters and (value := min(max(value, least), most)) != hero_rules.count(key):
        move, part = hero_rules.counters[key]
        put(draft, who, "counts", key, value)
        if part.name:
            saying = COUNTED if isinstance(part, Pool) else STANCE_ON if value else STANCE_OFF
            tell_part(draft, who, move.library_move, key, saying, value, Tone.MUTED)
    draft.note_surplus(who, key, wanted - value)


def set_ticks(draft: Draft, who: int, key: str, ids: Iterable[str], tone: Tone = Tone.MUTED) -> None:
    hero_rules = hero_rules_of(draft, who)
    # Until a list is first answered, its ticks are only suggestions.
    before = hero_rules.ticked(key) if key in hero_rules.hero.ticks else ()
    after, library_move = tuple(ids), hero_rules.lists[key][0].library_move
    put(draft, who, "ticks", key, after)
    for saying, entries, others in ((UNTICKED, before, after), (TICKED, after, before)):
        for entry in (entry for entry in entries if entry not in others):
            tell_part(draft, who, library_move, f"{key}.{entry}", saying, tone=tone)


def count_use(draft: Draft, who: int, move: KnownMove, part: Use | Rider) -> None:
    if part.limit:
        key = limit_key(move, part)
        put(draft, who, "spent", key, draft.read(who, "spent").get(key, 0) + 1)


def require_move(hero_rules: HeroRules, key: str) -> KnownMove:
    if key not in hero_rules.moves:
        raise bad_input(msg("{name} has no Move “{move}”.", name=hero_rules.hero.name, move=key))
    return hero_rules.moves[key]


def holders(draft: Draft, who: int, roll: RollFacts) -> Iterator[tuple[HeroRules, RollFacts, Whose]]:
    """The character and each present ally, with the facts as each sees them and the `whose` that does not reach."""
    yield hero_rules_of(draft, who), roll, Whose.ALLY
    for ally in draft.campaign.everyone(Hero):
        if ally.id != who:
            yield HeroRules(draft.campaign, ally), roll | RollFacts(ally=who, bystander=roll.ally != ally.id), Whose.OWN


def absent_holders(draft: Draft, who: int, roll: RollFacts) -> Iterator[tuple[HeroRules, RollFacts, Whose]]:
    """Lists the dead and the absent as `holders` lists the rest. Only their `passive` riders reach anyone."""
    for other in draft.campaign.party:
        if isinstance(other, Hero) and other.id != who and not other.at_the_table:
            yield HeroRules(draft.campaign, other), roll | RollFacts(ally=who, bystander=True), Whose.OWN


def open_uses(draft: Draft, who: int, moment: Moment, roll: RollFacts = NO_ROLL) -> Iterator[tuple[EffectContext, Use]]:
    """The Uses that are open at this moment: the character's own, and those that their allies have for them."""
    for hero_rules, facts, excluded in holders(draft, who, roll):
        for move in hero_rules.moves.values():
            for use in move.rule.uses:
                if use.at is moment and use.whose is not excluded and hero_rules.is_open(move, use, facts):
                    yield EffectContext(draft=draft, who=hero_rules.hero.id, move=move, roll=copy(facts)), use


def use_option(context: EffectContext, use: Use, owner: bool = False) -> Option[str]:
    move, hero_rules = context.move, context.hero_rules
    about = dotted(hero_rules.hero.name if owner else None, move.title, cost_text(hero_rules, move, use))
    return Option(limit_key(move, use), move.say(use.text) or move.title, about)


def use_question(context: EffectContext, use: Use, key: str) -> YesNo:
    option = use_option(context, use, owner=True)
    return YesNo(key, option.label, False, context.who, help=option.detail)
