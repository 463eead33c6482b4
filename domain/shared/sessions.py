"""Ending a session, and starting the next."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.game import GAMES, joint_page
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Page, PickMany, Touched, YesNo, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.staging import staged
from wyrdbook.domain.shared.entry_forms import character_options
from wyrdbook.domain.shared.party import set_present
from wyrdbook.domain.shared.scenes import close_scene

SESSION_BEGAN = saying("session.began", msg("Session {number} begins."))
SESSION_ENDED = saying("session.ended", msg("Session {number} is over."))


def close_session(draft: Draft) -> None:
    draft.change(NOBODY, "in_session", False)
    draft.tell(SESSION_ENDED, number=draft.campaign.session)


def absentees(campaign: Campaign) -> list[AnyCharacter]:
    """The players' characters who are marked absent."""
    return [one for one in campaign.party if not one.present]


def give_back_fate(draft: Draft) -> None:
    for character in draft.campaign.characters.values():
        draft.change(character.id, "fate", character.max_fate, quiet=character.retired or not character.alive)


def _take_attendance(draft: Draft) -> Move:
    """Bring the absent back for the new session, unless the table says that they stay away."""
    if away := [one for one in absentees(draft.campaign) if one.alive]:
        again = PickMany(
            "absent", msg("Who is absent this time?"), (), options=character_options(away), of_characters=True
        )
        intro = msg("They are marked absent. Whoever you don't tick is back at the table.")
        answers = yield from ask(Page(start_session.title, (again,), intro, button=msg("Start the next session")))
        for one in away:
            if one.id not in answers[again]:
                set_present.rule(draft, one.id, True)


@action(msg("New session"), asks={"absent": list}, backs_up=True)
def start_session(draft: Draft) -> Move:
    if draft.campaign.in_session:
        raise Refusal(msg("Session {number} is still open.", number=draft.campaign.session))
    draft.change(NOBODY, "session", draft.campaign.session + 1)
    draft.change(NOBODY, "in_session", True)
    draft.change(NOBODY, "scene", 1)
    draft.tell(SESSION_BEGAN, number=draft.campaign.session)
    yield from _take_attendance(draft)
    give_back_fate(draft)
    for game in GAMES.values():
        yield from game.start_session(draft) or ()


CLIFFHANGER = saying("session.cliffhanger", msg("A cliffhanger: the Scene continues next time."))


def _is_mid_fight(campaign: Campaign) -> bool:
    games = ((GAMES[foe.game], foe) for foe in campaign.foes)
    return any(game.in_fight(campaign) and not game.foes.is_down(campaign, foe) for game, foe in games)


@action(msg("End the Session"), in_session=True, passes_time=True, backs_up=True)
def end_session(draft: Draft) -> Move:
    """End the Session for every game. Ruling: the Scene ends first, unless the group stops on a cliffhanger."""
    draft.room = Room.for_party(len(draft.campaign.party))
    parts = [game.end_session(draft) for game in GAMES.values()]
    continues = YesNo("scene_continues", msg("We stop on a cliffhanger: the Scene continues"), False)
    continues = replace(continues, suggested=_is_mid_fight(draft.campaign) or None)
    usual = msg("Spent Fate Points return when the next one starts.")
    page = joint_page(msg("How did session {number} go?", number=draft.campaign.session), parts, continues)
    restage = next((part.stages for part in parts if part.stages), None)
    page = replace(
        page,
        intro=page.intro or usual,
        touched=Touched(tuple(one.id for one in draft.campaign.party if one.at_the_table), ("xp",), whole_move=True),
        stages=restage({}) if restage else (),
        restage=restage,
        last_button=msg("End the session"),
    )
    draft.spotlight = end_session.title
    answers = yield from ask(page)

    stages = restage(answers.values) if restage else ()
    if answers[continues]:
        draft.tell(CLIFFHANGER)
    else:
        yield from staged(close_scene(draft), stages, 0)
    for part in parts:
        if awarding := part.apply(answers):
            yield from staged(awarding, stages, 1)
    close_session(draft)
