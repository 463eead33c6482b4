"""Dungeon World's own events. They always load, so that any journal can be read."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Event, Line, Tone, saying, with_character
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.rolls import Factor, RollEvent, labels
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.classes import advancement_name
from wyrdbook.domain.dungeon_world.hero import Advancement, Hero
from wyrdbook.domain.dungeon_world.rituals import Requirement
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
            Mark.CLEAR: msg("clears {condition}", condition=name),
            Mark.MARKED: msg("marks {condition}", condition=name),
            Mark.LOCKED: msg("locks {condition}", condition=name),
        }[self.mark]
        return () if self.quiet else (Line(text, self.who, tone=Tone.MUTED, deed=True),)


class Advanced(Event, frozen=True, kw_only=True, tag="advanced"):
    advancement: Advancement

    def apply(self, campaign: Campaign) -> Campaign:
        hero = campaign.characters[self.who]
        assert isinstance(hero, Hero)
        taken = (*hero.advancements, replace(self.advancement, entry_id=campaign.next_entry_id))
        campaign = replace(campaign, next_entry_id=campaign.next_entry_id + 1)
        return with_character(campaign, self.who, advancements=taken, advancements_owed=hero.advancements_owed - 1)

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        name = advancement_name(library_with(campaign.dw2.book), self.advancement)
        yield Line(msg("takes an Advancement: {name}", name=name), self.who, deed=True)


class RequirementListed(Event, frozen=True, kw_only=True, tag="requirement_listed"):
    requirement: Requirement
    unticked: bool = False
    dropped: bool = False

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        wording = self.requirement.wording
        if self.dropped:
            yield Line(msg("No longer required. {requirement}", requirement=wording))
        elif self.requirement.met_in:
            yield Line(self.requirement.wording_when_met)
        else:
            yield Line(msg("Not met after all. {requirement}", requirement=wording) if self.unticked else wording)


TIER_NAMED = saying("factor.tier_named", msg("only the tier was announced"))
TIER_TONES = {Tier.FULL: Tone.GOOD, Tier.PARTIAL: Tone.MIXED, Tier.MISS: Tone.BAD}
_REVERSED = {
    Tier.FULL: (msg("worst result"), Tone.BAD),
    Tier.PARTIAL: (msg("mixed result"), Tone.MIXED),
    Tier.MISS: (msg("best result"), Tone.GOOD),
}


def verdict_of(tier: Tier, is_reversed: bool) -> tuple[Text, Tone]:
    """What a tier is called, and how good it is."""
    return _REVERSED[tier] if is_reversed else (TIER_NAMES[tier], TIER_TONES[tier])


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
    again: bool = False
    """Whether it stands in place of the roll before it, after a reroll or a change of one die."""
    reversed: bool = False
    """Whether a high total is bad."""

    @property
    def is_reroll(self) -> bool:
        return self.again

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        named = any(factor.saying == TIER_NAMED for factor in self.factors)
        name, tone = verdict_of(self.tier, self.reversed)
        verdict = self.tier.span if named else self.sum_to(self.total), name
        yield Line(dotted(*verdict), self.who, self.dice, tone, verdict=verdict)
        if why := explain(self.factors, self.helps, self.hinders):
            yield Line(why, self.who, tone=Tone.MUTED)
