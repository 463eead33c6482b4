"""Burning a Fate Point to escape death."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Tone, saying, with_character
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Page, Touched, Write, ask
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.secrets import follow

BURNED = saying("fate.burned", msg("Death passes by."))


class FateBurnt(Event, frozen=True, kw_only=True, tag="fate_burnt"):
    """Counts a burnt Fate Point, which leaves a mark on the sheet."""

    def apply(self, campaign: Campaign) -> Campaign:
        return with_character(campaign, self.who, burnt_fate=campaign.characters[self.who].burnt_fate + 1)


def burn_offer(campaign: Campaign, character: AnyCharacter) -> Iterator[Offer]:
    if not character.alive and game_of(character).has_fate(campaign, character):
        yield Offer(msg("Burn a Fate Point"), burn_fate(character.id))


@action(msg("Burning"), concealable=True, urgent=True, memorable=True)
def burn_fate(draft: Draft, who: Who) -> Move:
    character = draft.anyone(who)
    game = game_of(character)
    if not game.has_fate(draft.campaign, character) and not game.built_on_fate:
        raise Refusal(msg("{name} has no Fate pool.", name=character.name))
    if character.alive or character.retired:
        raise Refusal(msg("A Fate Point is burned only to escape death."))
    if not character.max_fate:
        raise Refusal(msg("There is no Fate Point left to burn, so death stands."), Code.NO_FATE)
    follow(draft, f"status {who}")
    how = Write("how", msg("The GM says how death passed them by. Plain luck will do."), optional=True, long=True)
    intro = msg("The pool shrinks by one, for good. The character is unconscious until the Scene or the fight ends.")
    draft.spotlight, touched = msg("Burning"), Touched((who,))
    answers = yield from ask(Page(msg("Cheat death"), (how,), intro, button=msg("Burn a Fate Point"), touched=touched))
    draft.tell(BURNED, who, tone=Tone.GOOD)
    draft.quote(answers[how], who)
    # Ruling: a spent point burns before a ready one.
    draft.change(who, "fate", min(character.fate, character.max_fate - 1), quiet=True)
    draft.change(who, "max_fate", character.max_fate - 1)
    draft.record(FateBurnt(who=who))
    game.revive(draft, who)
