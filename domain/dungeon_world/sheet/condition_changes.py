"""How a change of Condition is offered and recorded."""

from collections.abc import Iterable

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, dotted, spaced
from wyrdbook.domain.core.questions import Option
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_afterwards
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.events import ConditionSet
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sayings import SIXTH_GONE
from wyrdbook.domain.dungeon_world.terms import MARK_NAMES, STAT_NAMES, Condition, Mark, Stat


def set_condition(draft: Draft, who: int, condition: Condition, mark: Mark, *, quiet: bool = False) -> None:
    hero = draft.anyone(who)
    assert isinstance(hero, Hero)
    if hero.conditions[condition] is not mark:
        name = hero.sixth.name if hero.sixth and condition is Condition.SIXTH else ""
        draft.record(ConditionSet(who=who, condition=condition, mark=mark, name=name, quiet=quiet))
        if mark is Mark.CLEAR:
            trigger_afterwards(draft, who, Moment.CLEARED)


def stat_of(hero: Hero, condition: Condition) -> Text:
    """Names the stat on which a Condition gives disadvantage, with its value."""
    stat = hero.rule_of(condition).stat
    return spaced(STAT_NAMES[stat], hero.stat_text(stat)) if stat else ""


def condition_options(hero: Hero, among: Iterable[Condition]) -> tuple[Option[Condition], ...]:
    """Makes an option of each Condition, in the order of the stats on the sheet."""
    stats = [*Stat, None]
    among = sorted(among, key=lambda one: stats.index(None if one is Condition.SIXTH else hero.rule_of(one).stat))
    marks = {condition: hero.conditions[condition] for condition in among}
    mixed = len(set(marks.values())) > 1
    return tuple(
        Option(c, hero.rule_of(c).name, aside=dotted(stat_of(hero, c), MARK_NAMES[mark] if mixed else None))
        for c, mark in marks.items()
    )


def drop_sixth_condition(draft: Draft, hero: Hero) -> None:
    kept = {condition: mark for condition, mark in hero.conditions.items() if condition is not Condition.SIXTH}
    draft.change(hero.id, "sixth", None, quiet=True)
    draft.change(hero.id, "conditions", kept, quiet=True)
    draft.tell(SIXTH_GONE, hero.id)
