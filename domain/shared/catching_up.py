"""Catching up from paper: the part of the page that every game has. No rule follows from any of it."""

from collections.abc import Callable, Sequence
from typing import Any

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.limits import MAX_TALLY, check_text
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, Asking, Number, OptionalNumber, Page, Question, Write, ask
from wyrdbook.domain.shared.companions import CAUGHT_UP
from wyrdbook.domain.shared.gear_from_paper import GearFromPaper
from wyrdbook.domain.shared.sessions import absentees, give_back_fate


def skip_ahead(draft: Draft) -> None:
    """Give everyone back what a new session does, since the session's number is the whole campaign's."""
    for game in GAMES.values():
        game.skip_ahead(draft)
    give_back_fate(draft)
    for one in absentees(draft.campaign):
        draft.change(one.id, "present", True)
    draft.change(NOBODY, "initiative", {}, quiet=True)
    draft.change(NOBODY, "scene", 1, quiet=True)


def unless_given_back(question: Number, later: int) -> Number:
    """The question for a number that a later session would turn into `later`.

    No one value is right to start from, as the session's number is on the same page. So the field starts empty, and
    the answer is None if it stays so.
    """
    if question.default == later:
        return question
    usual = msg(
        "If you leave it empty, it stays {now}, or becomes {later} in a later session.",
        now=question.default or 0,
        later=later,
    )
    low, high, hidden = question.low, question.high, question.hidden
    return OptionalNumber(question.key, question.prompt, low=low, high=high, hidden=hidden, help=usual)


def catch_up_page(
    draft: Draft,
    who: int,
    vitals: Sequence[Question[Any]],
    lists: Sequence[Question[Any]],
    below: Sequence[Question[Any]] = (),
    takes_gear: Callable[[str], bool] = lambda name: False,
) -> Asking[Answers]:
    """Ask what changed on paper, and apply the part that every game has. The game applies its own answers.

    The page runs as the printed front does: `vitals`, Fate Points, `lists`, gear, what is `below` it, and notes.
    """
    one, campaign = draft.anyone(who), draft.campaign
    session = Number("session", msg("The session's number"), campaign.session, low=campaign.session, high=MAX_TALLY)
    no_fate = not game_of(one).has_fate(campaign, one)
    fate = Number("fate", msg("Fate Points"), one.fate, low=0, high=MAX_TALLY, hidden=no_fate)
    fate = unless_given_back(fate, one.max_fate)
    pool = Number(
        "max_fate",
        msg("Fate pool"),
        one.max_fate,
        low=0,
        high=0 if no_fate and not one.max_fate else MAX_TALLY,
        hidden=no_fate,
    )
    gear = GearFromPaper(draft, who)
    notes = Write("notes", msg("New notes"), "", optional=True, long=True)
    questions = (session, *vitals, pool, fate, *lists, *gear.questions, *below, notes)
    draft.spotlight = title = msg("Catch up from paper")
    intro = msg("Copy what the paper says. None of it is played again.")
    answers = yield from ask(Page(title, questions, intro, button=msg("Save"), focus=session.key))
    draft.change(NOBODY, "session", answers[session], quiet=True)
    draft.tell(CAUGHT_UP, number=answers[session])
    draft.change(who, "max_fate", answers[pool])
    if (burnt := one.max_fate - answers[pool]) > 0:
        # Only Burning shrinks a pool, and the points that go with it were not spent.
        draft.change(who, "burnt_fate", min(one.burnt_fate + burnt, MAX_TALLY))
        draft.change(who, "fate", min(one.fate, answers[pool]), quiet=True)
    if later := answers[session] > campaign.session:
        skip_ahead(draft)
    usual = answers[pool] if later else one.fate
    draft.change(who, "fate", min(usual if answers.fields["fate"] is None else answers[fate], answers[pool]))
    gear.apply(answers, takes_gear)
    if answers[notes]:
        draft.patch(who, "notes", check_text(f"{one.notes.rstrip()}\n\n{answers[notes]}".lstrip("\n")), quiet=True)
    return answers
