"""Catching up from paper: the part of the page that every game has. No rule follows from any of it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Answers, Asking, Number, Page, Question, ask
from wyrdbook.domain.shared.companions import CAUGHT_UP
from wyrdbook.domain.shared.party import USES_LEFT


def catch_up_page(draft: Draft, who: int, own: Sequence[Question[Any]]) -> Asking[Answers]:
    """Asks the game's own questions too, and leaves those to it."""
    one, campaign = draft.anyone(who), draft.campaign
    session = Number("session", msg("The session's number"), campaign.session, low=campaign.session, high=MAX_TALLY)
    no_fate = not game_of(one).has_fate(campaign, one)
    fate = Number("fate", msg("Fate Points"), one.fate, low=0, high=MAX_TALLY, hidden=no_fate)
    pool = Number(
        "max_fate",
        msg("Fate pool"),
        one.max_fate,
        low=0,
        high=0 if no_fate and not one.max_fate else MAX_TALLY,
        hidden=no_fate,
    )
    uses = {
        index: Number(f"uses_{index + 1}", item.name, item.uses, low=0, high=item.max_uses)
        for index, item in enumerate(one.items)
        if item.max_uses
    }
    draft.spotlight = title = msg("Catch up from paper")
    intro = msg("Copy what the paper says. No Move follows from it.")
    answers = yield from ask(Page(title, (session, *own, fate, pool, *uses.values()), intro, button=msg("Save")))
    draft.change(NOBODY, "session", answers[session], quiet=True)
    draft.tell(CAUGHT_UP, number=answers[session])
    draft.change(who, "max_fate", answers[pool])
    draft.change(who, "fate", min(answers[fate], answers[pool]))
    for index, question in uses.items():
        if answers[question] != one.items[index].uses:
            draft.put_entry(who, "items", index, replace(one.items[index], uses=answers[question]))
            draft.tell(USES_LEFT, who, text=one.items[index].name, number=answers[question], tone=Tone.MUTED)
    return answers
