"""Catching up from paper: the part of the page that every game has. No rule follows from any of it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, Asking, Number, OptionalNumber, Page, Question, ask
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.shared.companions import CAUGHT_UP
from wyrdbook.domain.shared.party import USES_LEFT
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


def catch_up_page(draft: Draft, who: int, own: Sequence[Question[Any]]) -> Asking[Answers]:
    """Ask what changed on paper, and apply the part that every game has. The game applies its own answers."""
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
    uses = {
        index: Number(
            f"uses_{index + 1}",
            shown_name(one, item.name),
            item.uses,
            low=0,
            high=item.max_uses,
            entry_id=item.entry_id,
        )
        for index, item in enumerate(one.items)
        if item.max_uses
    }
    draft.spotlight = title = msg("Catch up from paper")
    intro = msg("Copy what the paper says. No Move follows from it.")
    answers = yield from ask(
        Page(title, (session, *own, *uses.values(), pool, fate), intro, button=msg("Save"), focus=session.key)
    )
    draft.change(NOBODY, "session", answers[session], quiet=True)
    draft.tell(CAUGHT_UP, number=answers[session])
    draft.change(who, "max_fate", answers[pool])
    if later := answers[session] > campaign.session:
        skip_ahead(draft)
    usual = answers[pool] if later else one.fate
    draft.change(who, "fate", min(usual if answers.fields["fate"] is None else answers[fate], answers[pool]))
    for index, question in uses.items():
        if answers[question] != one.items[index].uses:
            draft.put_entry(who, "items", index, replace(one.items[index], uses=answers[question]))
            draft.tell(USES_LEFT, who, text=one.items[index].name, number=answers[question], tone=Tone.MUTED)
    return answers
