"""The gear on a paper sheet: the uses that were crossed off, the items that were struck out and those written in."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.language import LANGUAGES, using_language, words
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import fold, msg
from wyrdbook.domain.core.questions import Answers, Number, Option, PickMany, Question, Write, places
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.entry_forms import save_entry
from wyrdbook.domain.shared.paper_lines import split_number, written_lines
from wyrdbook.domain.shared.party import USES_LEFT


def keys_by_name(options: Iterable[Option[str]]) -> dict[str, str]:
    """Maps the folded name of each ready-made thing, in every language, to its key. A listed one beats a hidden one."""
    ranked, found = sorted(options, key=lambda option: not option.hidden), dict[str, str]()
    for language in LANGUAGES:
        with using_language(language):
            found |= {fold(words(option.label)): option.value for option in ranked}
    return found


class GearFromPaper:
    """Asks about a character's items, and applies the answers."""

    def __init__(self, draft: Draft, who: int) -> None:
        self._draft, self._one = draft, draft.anyone(who)
        names = [shown_name(self._one, item.name) for item in self._one.items]
        self._uses = {
            index: Number(
                f"uses_{index + 1}", names[index], item.uses, low=0, high=item.max_uses, entry_id=item.entry_id
            )
            for index, item in enumerate(self._one.items)
            if item.max_uses
        }
        held = tuple(Option(place, names[place - 1]) for place, _ in places(self._one.items))
        self._lost = PickMany("lost", msg("Gear that is crossed out"), (), options=held, hidden=not held)
        how = msg("One item a line, with its uses in brackets: Torches (3)")
        self._new = Write("gear", msg("New gear"), "", optional=True, long=True, help=how)

    @property
    def questions(self) -> tuple[Question[Any], ...]:
        return (*self._uses.values(), self._lost, self._new)

    def apply(self, answers: Answers, takes: Callable[[str], bool]) -> None:
        """`takes` is offered each new name first, and says whether the game put it on a list of its own."""
        draft, who, items = self._draft, self._one.id, self._one.items
        for index, question in self._uses.items():
            if answers[question] != items[index].uses and index + 1 not in answers[self._lost]:
                draft.put_entry(who, "items", index, replace(items[index], uses=answers[question]))
                draft.tell(USES_LEFT, who, text=items[index].name, number=answers[question], tone=Tone.MUTED)
        for place in reversed(answers[self._lost]):
            draft.remove_entry(who, "items", place - 1, items[place - 1].name)
        if lines := written_lines(answers[self._new]):
            kinds = keys_by_name(game_of(self._one).item_kinds(draft.campaign))
            for line in lines:
                if not takes(line):
                    save_entry(draft, who, "items", None, self._written_item(line, kinds))

    def _written_item(self, line: str, kinds: dict[str, str]) -> Item:
        """Reads one line. A ready-made item comes with its rule, and with all its uses unless the line gives them."""
        (name, written), game = split_number(line), game_of(self._one)
        item = Item(name=clean_name(name))
        if kind := kinds.get(fold(item.name)):
            item = game.ready_item(kind, self._draft.campaign)
            if dice := game.rolled_uses(kind):
                item = replace(item, uses=parse(dice).minimum, max_uses=parse(dice).minimum)
        uses = item.uses if written is None else written
        return replace(item, uses=uses, max_uses=max(uses, item.max_uses))
