"""Burning a Fate Point to escape death, and the one page on which a player does that or accepts the death."""

from collections.abc import Iterator

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import Event, Told, Tone, said, saying, with_character
from wyrdbook.domain.core.field_events import Changed, ListEdited
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Write, ask
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.secrets import follow

BURNED = saying("fate.burned", msg("Death passes by."))
DEATH_STANDS = saying("fate.death_stands", msg("No Fate Point is burned, and the death stands."))
DEATH = msg("Death")
BURN, ACCEPT = "burn", "accept"


class FateBurnt(Event, frozen=True, kw_only=True, tag="fate_burnt"):
    """Counts a burnt Fate Point, which leaves a mark on the sheet."""

    def apply(self, campaign: Campaign) -> Campaign:
        return with_character(campaign, self.who, burnt_fate=campaign.characters[self.who].burnt_fate + 1)


class BurnOrAccept(Pick[str], frozen=True, kw_only=True):
    """The choice that a death leaves. The window shows inside the first option what burning will change."""

    before: AnyCharacter
    after: AnyCharacter
    changes: tuple[tuple[Text, Text], ...]
    """The name of each thing that changes, and how it does."""


def has_point_to_burn(campaign: Campaign, character: AnyCharacter) -> bool:
    return game_of(character).has_fate(campaign, character) and character.max_fate > 0 and not character.retired


def burn_offer(campaign: Campaign, character: AnyCharacter) -> Iterator[Offer]:
    if not character.alive and game_of(character).has_fate(campaign, character):
        yield Offer(msg("Burn a Fate Point"), burn_fate(character.id))


def burn(draft: Draft, who: int, how: str = "") -> None:
    """Shrinks a dead character's pool by one, and brings them back. `how` says how they survive."""
    character = draft.anyone(who)
    draft.tell(BURNED, who, tone=Tone.GOOD)
    draft.quote(how, who)
    # Ruling: a spent point burns before a ready one.
    draft.change(who, "fate", min(character.fate, character.max_fate - 1), quiet=True)
    draft.change(who, "max_fate", character.max_fate - 1)
    draft.record(FateBurnt(who=who))
    game_of(character).revive(draft, who)


def _changes(burnt: Draft) -> Iterator[tuple[Text, Text]]:
    """Reads off a trial burn which numbers change and which effects end."""
    for event in burnt.events:
        if isinstance(event, Changed) and isinstance(event.before, int) and (term := event.term(burnt.campaign)):
            change = spaced(term.word(event.before), "→", term.word(event.after))
            yield term.name, msg("{change}, for good", change=change) if event.path == "max_fate" else change
        elif isinstance(event, Told) and event.term:
            yield said(event.term), msg("ends", hint="an effect")
        elif isinstance(event, ListEdited) and event.label:
            yield event.label, msg("ends", hint="an effect")
    yield msg("Unconscious"), msg("until the fight or the Scene ends")


def ask_burn_or_accept(
    draft: Draft, dead: Campaign, who: int, usual: str, cause: Text = ""
) -> Asking[tuple[bool, str]]:
    """Asks whether a character who is `dead` burns a point. Returns that, and the words for the journal.

    A script that doesn't say gets the `usual` answer.
    """
    burn(trial := Draft(dead), who)
    one, name = dead.characters[who], dead.name_of(who)
    how = Write("how", msg("How does {name} survive? The GM says; plain luck is enough.", name=name), optional=True)
    last_words = Write("how", msg("How it happened, or their last words"), optional=True)
    kept = msg("The sheet is kept, and so are its Fate Points. {name} takes no further part.", name=name)
    options = (
        Option(BURN, msg("Burn a Fate Point and live"), blank=how, button=msg("Burn a Fate Point")),
        Option(ACCEPT, msg("Accept the death"), kept, blank=last_words, button=msg("Accept the death")),
    )
    choice = BurnOrAccept(
        "outcome",
        "",
        usual,
        suggested=BURN,
        options=options,
        look=Look.COLUMNS,
        before=one,
        after=trial.anyone(who),
        changes=tuple(_changes(trial)),
    )
    draft.spotlight, draft.room = DEATH, Room.SMALL
    title, intro = (
        spaced(name, cause or msg("dies")),
        msg("Fate can still step in, even with a point that was spent tonight."),
    )
    answers = yield from ask(Page(title, (choice,), intro, focus=choice.key, previews=False))
    return answers[choice] == BURN, answers[how]


@action(msg("Burning"), concealable=True, urgent=True, memorable=True, retitled={DEATH_STANDS: DEATH})
def burn_fate(draft: Draft, who: Who, cause: str = "") -> Move:
    """Burns a dead character's point, unless they accept the death. The saying `cause` gives the page its title."""
    character = draft.anyone(who)
    game = game_of(character)
    if not game.has_fate(draft.campaign, character) and not game.built_on_fate:
        raise Refusal(msg("{name} has no Fate pool.", name=character.name))
    if character.alive or character.retired:
        raise Refusal(msg("A Fate Point is burned only to escape death."))
    if not character.max_fate:
        raise Refusal(msg("There is no Fate Point left to burn, so death stands."), Code.NO_FATE)
    follow(draft, f"status {who}")
    burns, how = yield from ask_burn_or_accept(draft, draft.campaign, who, BURN, cause and said(cause))
    if burns:
        burn(draft, who, how)
    else:
        draft.tell(DEATH_STANDS, who, tone=Tone.BAD)
        draft.quote(how, who)
