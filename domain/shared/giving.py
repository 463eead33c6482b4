"""Handing an item to another character."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Item, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import deed
from wyrdbook.domain.core.limits import Amount
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Option, Page, ask
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.shared.entry_forms import character_options, entry_to_edit, pick_character

GIVES = deed("item.given", msg("hands “{text}” to {other}"), names_gear=True)


def receivers(draft: Draft, giver: int) -> tuple[Option[int], ...]:
    """List who can be handed an item. The option of an NPC who is out of the Scene is hidden."""
    return character_options(one for one in draft.campaign.cast if one.alive and one.id != giver)


@action(msg("Hand over an item"), lists={"index": "items"})
def give_item(draft: Draft, who: Who, index: Amount) -> Move:
    """Move an item to another character's gear, with the uses that it has left."""
    giver, item = draft.character(who), entry_to_edit(draft, who, "items", index, Item(name=""))
    if not (others := receivers(draft, who)):
        raise Refusal(msg("There is nobody else to hand it to."))
    to = pick_character("to", msg("Who gets it?"), others)
    page = Page(shown_name(giver, item.name), (to,), button=msg("Hand it over"))
    receiver = (yield from ask(page))[to]
    draft.remove_entry(who, "items", index - 1)
    # The players read nothing of what a hidden giver does, so the receiver gets a line of their own.
    draft.add_entry(receiver, "items", item, item.name if giver.hidden else None)
    draft.tell(GIVES, who, text=item.name, other=receiver)
