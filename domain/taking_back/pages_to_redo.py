"""Lists the pages of a Move that is to be redone, each with what was answered and thrown on it."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.messages import Text, abridged, dotted, join, msg, number
from wyrdbook.domain.core.questions import Number, Pick, PickMany, Question, Write
from wyrdbook.domain.dice.formula import Total
from wyrdbook.domain.open_moves.going_on import is_filled_in, questions_shown
from wyrdbook.domain.open_moves.wizard_state import WizardState

_MOST_PAGES, _MOST_LETTERS = 30, 40


class PageToRedo(NamedTuple):
    title: Text
    answers: Text
    asked: tuple[str, ...]
    """The names of its questions."""


def pages_to_redo(campaign: Campaign, intent: Intent) -> tuple[list[PageToRedo], Campaign | None]:
    """Play the Move for as long as its old answers and dice fit. If they all do, give the state that it leaves too."""
    wizard, pages = WizardState(campaign, intent, Random(0)), list[PageToRedo]()
    while (prompt := wizard.run.prompt) and len(pages) < _MOST_PAGES:
        asked, fits = questions_shown(wizard), is_filled_in(wizard)
        answers = (_in_words(question, wizard.values.get(question.slot)) for question in asked.values())
        pages.append(PageToRedo(prompt.title, dotted(*answers, *_dice(wizard)), tuple(asked) if fits else ()))
        if not fits:
            break
        wizard.advance()
    return pages, wizard.run.draft.campaign if wizard.finished else None


def _in_words(question: Question[Any], value: Any) -> Text:
    """Word an answer, unless it is a side matter that was left as it began."""
    if not value or (value == question.initial and (question.fold or not isinstance(question, Pick | PickMany))):
        return ""
    if isinstance(question, Pick | PickMany):
        picked = value if isinstance(question, PickMany) else [value]
        return join(option.label for option in question.options if option.value in picked)
    if isinstance(question, Number | Write):
        given = number(value) if isinstance(question, Number) else abridged(" ".join(value.split()), _MOST_LETTERS)
        return join([question.prompt, given], ": ")
    return question.prompt


def _dice(wizard: WizardState) -> Iterator[Text]:
    if throw := wizard.lookahead().throw:
        for roll, kept in zip(throw.rolls, wizard.kept(throw), strict=True):
            if kept:
                faces = f"= {kept.value}" if isinstance(kept, Total) else ", ".join(map(str, kept))
                yield join([faces, " (", roll.label, ")"], "") if roll.label else join([msg("The dice"), faces], ": ")
