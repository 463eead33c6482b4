"""Scenes and sessions, which pass for the characters of every game."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import join, msg
from wyrdbook.domain.core.questions import Move, Page, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.shared.foes import FoesLeft

SCENE_ENDED = saying("scene.ended", msg("The Scene ends."))
SESSION_BEGAN = saying("session.began", msg("Session {number} begins."))
SESSION_ENDED = saying("session.ended", msg("Session {number} is over."))
BACKED_UP_AFTER = ("start_session", "end_session")


def close_scene(draft: Draft) -> Move:
    if doomed := [character.name for character in draft.campaign.party if character.status is Status.DOOMED]:
        warning = msg("When the Scene ends, the doomed die: {names}.", names=join(doomed))
        yield from ask(Page(msg("End the Scene?"), warning=warning, button=msg("End Scene")))
    draft.tell(SCENE_ENDED, tone=Tone.MUTED)
    for game in GAMES.values():
        game.end_scene(draft)
    if draft.campaign.foes:
        draft.record(FoesLeft(foes=tuple(foe.id for foe in draft.campaign.foes)))
    draft.change(NOBODY, "initiative", {}, quiet=True)
    draft.change(NOBODY, "scene", draft.campaign.scene + 1)


def close_session(draft: Draft) -> None:
    draft.change(NOBODY, "in_session", False)
    draft.tell(SESSION_ENDED, number=draft.campaign.session)


@action(msg("End Scene"))
def end_scene(draft: Draft) -> Move:
    yield from close_scene(draft)


@action(msg("New session"))
def start_session(draft: Draft) -> None:
    if draft.campaign.in_session:
        raise Refusal(msg("Session {number} is still open.", number=draft.campaign.session))
    draft.change(NOBODY, "session", draft.campaign.session + 1)
    draft.change(NOBODY, "in_session", True)
    draft.change(NOBODY, "scene", 1)
    draft.tell(SESSION_BEGAN, number=draft.campaign.session)
    for character in draft.campaign.characters.values():
        draft.change(character.id, "fate", character.max_fate, quiet=character.retired)
    for game in GAMES.values():
        game.start_session(draft)
