"""Dungeon World's own events. They always load, so that any journal can be read."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Event, Line, Tone, with_character
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.rolls import Factor, RollEvent, labels
from wyrdbook.domain.dungeon_world.classes import advancement_name
from wyrdbook.domain.dungeon_world.hero import Advancement, Hero
from wyrdbook.domain.dungeon_world.party import Requirement
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, TIER_NAMES, Condition, Mark, Tier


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


class Advanced(Event, frozen=True, kw_only=True, tag="advanced"):
    advancement: Advancement

    def apply(self, campaign: Campaign) -> Campaign:
        hero = campaign.characters[self.who]
        assert isinstance(hero, Hero)
        taken = (*hero.advancements, replace(self.advancement, entry_id=campaign.next_entry_id))
        campaign = replace(campaign, next_entry_id=campaign.next_entry_id + 1)
        return with_character(campaign, self.who, advancements=taken, advancements_owed=hero.advancements_owed - 1)

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(msg("Advancement: {name}", name=advancement_name(self.advancement)), self.who)


class RequirementListed(Event, frozen=True, kw_only=True, tag="requirement_listed"):
    requirement: Requirement

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        wording = self.requirement.wording
        yield Line(msg("Met: {requirement}", requirement=wording) if self.requirement.met_in else wording)


TIER_TONES = {Tier.FULL: Tone.GOOD, Tier.PARTIAL: Tone.MIXED, Tier.MISS: Tone.BAD}


def explain(factors: Sequence[Factor], helps: Sequence[Factor], hinders: Sequence[Factor]) -> Text:
    return dotted(
        labels(factors),
        msg("Advantage: {sources}", sources=labels(helps)) if helps else None,
        msg("Disadvantage: {sources}", sources=labels(hinders)) if hinders else None,
    )


class MoveRolled(RollEvent, frozen=True, kw_only=True, tag="move_rolled"):
    total: int
    tier: Tier
    factors: tuple[Factor, ...] = ()
    helps: tuple[Factor, ...] = ()
    hinders: tuple[Factor, ...] = ()

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(dotted(self.sum_to(self.total), TIER_NAMES[self.tier]), self.who, self.dice, TIER_TONES[self.tier])
        if why := explain(self.factors, self.helps, self.hinders):
            yield Line(why, self.who, tone=Tone.MUTED)
