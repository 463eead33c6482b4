"""Questions that many Moves share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.audience import audience_mark
from wyrdbook.domain.core.character import NOBODY, Character, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import TERMS
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.limits import Amount, clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Option, Page, Pick, Question, ask
from wyrdbook.domain.core.records import Record
from wyrdbook.domain.core.refusals import bad_input

R = TypeVar("R", bound=Record)
MOST_CHIPS = 8


def character_options(characters: Iterable[Character | Foe]) -> tuple[Option[int], ...]:
    """An option for each, with a mark on those whom the players can't see.

    The window leaves out an NPC who is not in the Scene, but a script may name them.
    """
    return tuple(
        Option(one.id, one.name, aside=audience_mark(one.shown_to), hidden=_is_offstage(one)) for one in characters
    )


def _is_offstage(one: Character | Foe) -> bool:
    return isinstance(one, Character) and one.is_npc and not one.present


def pick_character(key: str, prompt: Text, options: tuple[Option[int], ...], default: int | None = None) -> Pick[int]:
    look = Look.CHIPS if sum(not option.hidden for option in options) <= MOST_CHIPS else Look.LIST
    return Pick(key, prompt, default, options=options, look=look, of_characters=True)


def entry_label(draft: Draft, entry: Any) -> str:
    if hasattr(entry, "toward"):
        return draft.campaign.other_side(entry)
    return str(getattr(entry, "name", "") or getattr(entry, "text", ""))


def entry_to_edit(draft: Draft, who: int, path: str, index: int | None, blank: R) -> R:
    """The entry that an editor starts from. Indexes that actions take count from 1."""
    if who:
        draft.character(who)
    entry: R = blank if index is None else draft.entry(who, path, index - 1)
    return entry


def ask_entry(
    title: Text,
    entry: R,
    questions: Iterable[Question[Any]],
    remove: Offer | None,
    intro: Text = "",
    more: Iterable[Offer] = (),
) -> Asking[R]:
    """Fill in a record on one page, whose questions' keys are the record's fields."""
    page = Page(title, tuple(questions), intro, button=msg("Save"), links=(*more, *filter(None, [remove])))
    fields = (yield from ask(page)).fields
    if fields.get("name"):
        fields["name"] = clean_name(fields["name"])
    return replace(entry, **fields)


def removal_offer(who: int, path: str, index: int | None) -> Offer | None:
    return None if index is None else Offer(msg("Remove"), remove_entry(who, path, index))


def save_entry(draft: Draft, who: int, path: str, index: int | None, entry: Record) -> None:
    draft.put_entry(who, path, None if index is None else index - 1, entry, entry_label(draft, entry))


def _named_list(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[Any]:
    entries = getattr(campaign.characters.get(arguments["who"]), arguments["list"], ())
    return entries if isinstance(entries, tuple) else ()


@action(msg("Sheet edit"), lists={"index": _named_list})
def remove_entry(draft: Draft, who: Who, list: str, index: Amount) -> None:
    """Take an entry off one of a sheet's lists."""
    character = draft.character(who)
    if who == NOBODY or list not in TERMS or not isinstance(getattr(character, list, None), tuple):
        raise bad_input(msg("The sheet has no list “{name}”.", name=list))
    game_of(character).before_removal(draft, who, list, index)
    draft.remove_entry(who, list, index - 1, entry_label(draft, draft.entry(who, list, index - 1)) or None)
