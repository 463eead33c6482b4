"""How a change of Condition is offered and recorded."""

from collections.abc import Iterable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Line, Tone, with_character
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.questions import Option
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, STAT_NAMES, Condition, Mark


class ConditionSet(Event, frozen=True, kw_only=True, tag="condition_set"):
    condition: Condition
    mark: Mark
    name: str = ""
    """A sixth Condition's name."""
    quiet: bool = False

    def apply(self, campaign: Campaign) -> Campaign:
        hero = campaign.characters[self.who]
        assert isinstance(hero, Hero)
        return with_character(campaign, self.who, conditions={**hero.conditions, self.condition: self.mark})

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        name = CONDITIONS[self.condition].name if self.condition in CONDITIONS else self.name
        text = {
            Mark.CLEAR: msg("{condition} is cleared", condition=name),
            Mark.MARKED: msg("{condition} is marked", condition=name),
            Mark.LOCKED: msg("{condition} is locked", condition=name),
        }[self.mark]
        return () if self.quiet else (Line(text, self.who, tone=Tone.MUTED),)


def set_condition(draft: Draft, who: int, condition: Condition, mark: Mark, *, quiet: bool = False) -> None:
    hero = draft.anyone(who)
    assert isinstance(hero, Hero)
    if hero.conditions[condition] is not mark:
        name = hero.sixth.name if hero.sixth and condition is Condition.SIXTH else ""
        draft.record(ConditionSet(who=who, condition=condition, mark=mark, name=name, quiet=quiet))


def stat_of(hero: Hero, condition: Condition) -> Text:
    """The stat that a Condition bites on, with its value."""
    stat = hero.rule_of(condition).stat
    return spaced(STAT_NAMES[stat], hero.stat_text(stat)) if stat else ""


def condition_options(hero: Hero, among: Iterable[Condition]) -> tuple[Option[Condition], ...]:
    return tuple(Option(c, hero.rule_of(c).name, aside=stat_of(hero, c)) for c in among)
