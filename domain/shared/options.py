"""A campaign's options, which each game supplies."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import GAMES, joint_page
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, ask


@action(msg("Campaign options"), correction=True)
def set_option(draft: Draft) -> Move:
    parts = [game.options(draft) for game in GAMES.values()]
    answers = yield from ask(joint_page(msg("Campaign options"), parts, button=msg("Save")))
    for part in parts:
        yield from part.apply(answers) or ()
