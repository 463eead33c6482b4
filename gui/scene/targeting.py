"""Lets a click in the Scene answer the open wizard's question of whom."""

from collections.abc import Iterator, Sequence
from typing import Any

from wyrdbook.domain.core.questions import Page, Pick, PickMany
from wyrdbook.domain.open_moves.wizard_state import WizardState


def _questions(state: WizardState) -> Iterator[Pick[Any] | PickMany[Any]]:
    """The questions of the open page that a person answers, and that can still be changed."""
    if isinstance(page := state.run.prompt, Page):
        for question in page.questions:
            is_open = not (question.hidden or question.fold or question.slot in state.fixed)
            if isinstance(question, Pick | PickMany) and question.of_characters and is_open:
                yield question


def _offered(question: Pick[Any] | PickMany[Any]) -> set[int]:
    return {option.value for option in question.options if not option.hidden}


def _named(value: object) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, tuple | list) else (value,)


def candidates(state: WizardState | None) -> set[int]:
    """Those whom a click would pick now."""
    return {who for question in _questions(state) for who in _offered(question)} if state else set()


class Involved:
    """Follows whom the open Move is about: whoever makes it, and whoever was picked on its pages so far."""

    def __init__(self) -> None:
        self._state: WizardState | None = None
        self._by_page: dict[int, set[int]] = {}

    def people(self, state: WizardState | None) -> set[int]:
        if state is not self._state:
            self._state, self._by_page = state, {}
        if state is None:
            return set()
        depth = len(state.trail)
        self._by_page = {page: people for page, people in self._by_page.items() if page < depth}
        self._by_page[depth] = {who for one in _questions(state) for who in _named(state.values.get(one.slot))}
        actors = (state.intent.arguments.get(key) for key in ("who", "foe"))
        return {who for who in actors if isinstance(who, int)}.union(*self._by_page.values())


def is_sole_target(state: WizardState, people: Sequence[int]) -> bool:
    """Whether one of `people` is the answer to a question that takes just one."""
    return any(isinstance(one, Pick) and state.values.get(one.slot) in people for one in _questions(state))


def pick(state: WizardState, people: Sequence[int]) -> bool:
    """Picks the first of `people` who can be picked, and returns whether there was one.

    Where several can be ticked, each click ticks one more of them, and once all are ticked it unticks them.
    """
    for question in sorted(_questions(state), key=lambda question: state.values.get(question.slot) is not None):
        offered = _offered(question)
        if not (among := [who for who in people if who in offered]):
            continue
        if isinstance(question, Pick):
            state.values[question.slot] = among[0]
        else:
            ticked = tuple(state.values.get(question.slot) or ())
            more = [who for who in among if who not in ticked]
            state.values[question.slot] = (*ticked, more[0]) if more else tuple(w for w in ticked if w not in among)
        return True
    return False
