"""Companions: people at the table whose sheets are on paper. Nothing is asked or tracked for them."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Companion
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.limits import MAX_CHARACTERS, Filled, clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Answers, Option, Pick, Write
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.shared.entry_forms import character_options, pick_character

JOINS = saying("companion.joins", msg("{other} is at the table, with a sheet of their own."))
CAUGHT_UP = saying("paper.caught_up", msg("The sheet is as it was after session {number}."))
_NEW = -1
_NAME = Write("companion", msg("Name", hint="of a character"))


def companion_options(campaign: Campaign, game: str) -> tuple[Option[int], ...]:
    return tuple(Option(who, one.name) for who, one in campaign.companions.items() if one.game == game)


def pick_anyone(campaign: Campaign, key: str, prompt: Text, sheets: Iterable[Character], game: str) -> Pick[int]:
    """Ask for one of these characters, a companion, or a name that is typed. `picked` reads the answer."""
    options = (*character_options(sheets), *companion_options(campaign, game))
    pick = pick_character(key, prompt, (*options, Option(_NEW, msg("Another player's character"), blank=_NAME)))
    return replace(pick, suggested=options[0].value if len(options) == 1 else None)


def picked(draft: Draft, answers: Answers, pick: Pick[int], game: str) -> int:
    if answers[pick] != _NEW:
        return answers[pick]
    name = clean_name(answers[_NAME])
    known = {one.name: who for who, one in draft.campaign.companions.items() if one.game == game}
    return known.get(name) or _add(draft, name, game)


def _add(draft: Draft, name: str, game: str) -> int:
    campaign, who = draft.campaign, draft.campaign.next_id
    if name in (*(one.name for one in campaign.people), *(one.name for one in campaign.companions.values())):
        raise Refusal(msg("The name “{name}” is taken.", name=name))
    if len(campaign.companions) >= MAX_CHARACTERS:
        raise Refusal(msg("A campaign holds at most {limit} characters.", limit=MAX_CHARACTERS))
    draft.change(NOBODY, "next_id", who + 1)
    draft.change(NOBODY, "companions", campaign.companions | {who: Companion(name=name, game=game)}, quiet=True)
    draft.tell(JOINS, other=who, tone=Tone.MUTED)
    GAMES[game].welcome(draft, who)
    return who


@action(msg("New character"))
def add_companion(draft: Draft, name: Filled, game: str) -> None:
    if game not in GAMES:
        raise bad_input(msg("There is no game “{name}”.", name=game))
    _add(draft, clean_name(name), game)
