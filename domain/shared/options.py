"""A campaign's options, which each game supplies."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.game import GAMES, Game, PagePart, joint_page
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, ask

TERMS.update(solo=Term(msg("The GM's tools"), {True: msg("put away"), False: msg("in use")}))


def _options_of(draft: Draft, game: Game) -> PagePart:
    """Gives a game's options. Those of a game that the campaign doesn't use are left to scripts."""
    part = game.options(draft)
    if draft.campaign.shows(game.id):
        return part
    return PagePart(questions=tuple(replace(question, hidden=True) for question in part.questions), apply=part.apply)


@action(msg("Campaign options"), scripted=False, correction=True)
def use_gm_tools(draft: Draft, used: bool) -> None:
    """Brings out what a GM needs in a campaign that was begun for one character, or puts it away again."""
    draft.change(NOBODY, "solo", not used)


@action(msg("Campaign options"), correction=True)
def set_option(draft: Draft) -> Move:
    parts = [_options_of(draft, game) for game in GAMES.values()]
    answers = yield from ask(joint_page(msg("Campaign options"), parts, button=msg("Save")))
    for part in parts:
        yield from part.apply(answers) or ()
