"""Who is in the party, and the parts of a sheet that every game has."""

import os
from typing import Any

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, STATUS_NAMES, Item, Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import CharacterAdded, deed, saying
from wyrdbook.domain.core.field_events import TERMS, Term
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import MAX_CHARACTERS, Amount, Count, Filled, check_text, check_values, clean_name
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Pick, Question, Write, YesNo, ask_one
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.shared.entry_forms import ask_entry, entry_to_edit, removal_offer, save_entry
from wyrdbook.domain.shared.giving import give_item, receivers
from wyrdbook.domain.shared.people import move_npc


def _status_deed(before: str, after: str) -> Text:
    if after == Status.UP:
        return msg("wakes up") if before == Status.UNCONSCIOUS else msg("gets back up")
    if before == Status.DEAD and after == Status.UNCONSCIOUS:
        return msg("survives, unconscious")
    deeds: dict[str, Text] = {
        Status.HELPLESS: msg("falls Helpless"),
        Status.DOOMED: msg("is doomed"),
        Status.UNCONSCIOUS: msg("falls unconscious"),
        Status.DEAD: msg("dies"),
    }
    return deeds.get(after, "")


TERMS.update(
    name=Term(msg("Name", hint="of a character")),
    title=Term(msg("Campaign")),
    status=Term(msg("Status"), STATUS_NAMES, deed=_status_deed, followed_up=True),
    armor=Term(msg("Armor")),
    items=Term(msg("Gear")),
    weapons=Term(msg("Weapons")),
)
PRESENT = deed("party.present", msg("is at the table"))
ABSENT = deed("party.absent", msg("is absent"))
RETIRED = deed("party.retired", msg("leaves the party"))
RETURNED = deed("party.returned", msg("returns to the party"))
USES_LEFT = saying("item.uses", msg("{text}: {number} left"), names_gear=True)

NAME = Write("name", msg("Name", hint="of a character"))


def free_name(draft: Draft, name: str, holder: int = NOBODY) -> str:
    name = clean_name(name)
    taken = draft.campaign.named(name)
    if taken and taken.id != holder:
        if taken.retired:
            raise Refusal(msg("The name “{name}” belongs to a retired character.", name=name))
        raise Refusal(msg("The name “{name}” is taken.", name=name))
    return name


def add_to_party(draft: Draft, character: AnyCharacter) -> int:
    if len(draft.campaign.characters) >= MAX_CHARACTERS:
        raise Refusal(msg("A campaign holds at most {limit} characters.", limit=MAX_CHARACTERS))
    campaign, name = draft.campaign, free_name(draft, character.name)
    # A hidden sheet must not take a companion's place, which would hide the companion's past too.
    waiting = {} if character.hidden else campaign.companions
    known_as = (who for who, one in waiting.items() if (one.name, one.game) == (name, character.game))
    # It must be random: two players can make the very same character, each in a campaign of the same name.
    identity = character.identity or os.urandom(8).hex()
    character = replace(character, id=next(known_as, campaign.next_id), name=name, identity=identity)
    check_values(msgspec.to_builtins(character))
    draft.record(CharacterAdded(who=character.id, character=character))
    game_of(character).welcome(draft, character.id)
    return character.id


@action(msg("New character"))
def add_character(
    draft: Draft, /, name: Filled, game: str, notes: str = "", audience: Audience | None = None, **sheet: Any
) -> None:
    if game not in GAMES:
        raise bad_input(msg("There is no game “{name}”.", name=game))
    character = GAMES[game].from_script(draft.campaign, name, sheet)
    draft.actor = add_to_party(draft, replace(character, notes=notes, audience=audience))


@action(msg("Renamed"))
def rename(draft: Draft, who: Who) -> Move:
    name = yield from ask_one(msg("Rename"), replace(NAME, suggested=draft.anyone(who).name), button=msg("Rename"))
    draft.change(who, "name", free_name(draft, name, who))


@action(msg("Attendance"))
def set_present(draft: Draft, who: Who, present: bool) -> None:
    """Mark a player's character present or absent. For an NPC, that is being in the Scene or out of it."""
    if draft.character(who).is_npc:
        move_npc(draft, who, into_scene=present)
        return
    draft.change(who, "present", present)
    draft.tell(PRESENT if present else ABSENT, who)


@action(msg("Party"))
def set_retired(draft: Draft, who: Who, retired: bool) -> None:
    """Take a character out of the party, or bring them back. Nobody is ever deleted."""
    draft.anyone(who)
    draft.change(who, "retired", retired)
    draft.tell(RETIRED if retired else RETURNED, who)


@action(msg("Notes"))
def write_notes(draft: Draft, who: Who, text: str) -> None:

    draft.anyone(who)
    draft.patch(who, "notes", check_text(text), quiet=True)


@action(msg("Portrait"), scripted=False)
def set_portrait(draft: Draft, who: Who, picture: str) -> None:
    draft.anyone(who)
    draft.change(who, "portrait", picture)


@action(msg("Renamed"))
def rename_campaign(draft: Draft) -> Move:
    question = Write("title", msg("Name", hint="of a thing"), suggested=draft.campaign.title)
    draft.change(NOBODY, "title", clean_name((yield from ask_one(msg("Campaign"), question, button=msg("Rename")))))


@action(msg("Sheet edit"), lists={"index": "items"})
def edit_item(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    old = entry_to_edit(draft, who, "items", index, Item(name=""))
    name = as_user_text(shown_name(draft.anyone(who), old.name))
    game = game_of(draft.anyone(who))
    kinds = (Option("", msg("Nothing special")), *game.item_kinds(draft.campaign))
    works_as = Pick("kind", msg("It works as"), old.kind, options=kinds, look=Look.LIST, hidden=len(kinds) == 1)
    ready = Offer(msg("From the book's list…"), add_ready_item(who)) if index is None and len(kinds) > 1 else None
    questions: tuple[Question[Any], ...] = (
        Write("name", msg("Name", hint="of a thing"), name),
        Number("max_uses", msg("Uses"), old.max_uses, low=0, help=msg("0 if it is never used up")),
        YesNo(
            "mundane",
            msg("Mundane: resupplying refills it"),
            old.mundane,
            hidden=not game_of(draft.anyone(who)).resupplies,
        ),
        *([works_as] if works_as.option(old.kind) else []),
        Write("description", msg("Description"), old.description, optional=True, long=True),
    )
    has_company = any(not option.hidden for option in receivers(draft, who))
    give = [Offer(msg("Hand it to someone…"), give_item(who, index), saves_first=True)] if index and has_company else []
    item = yield from ask_entry(msg("Item"), old, questions, ready or removal_offer(who, "items", index), more=give)
    item = replace(item, name=old.name) if item.name == name else item
    spent = old.max_uses - old.uses
    save_entry(draft, who, "items", index, replace(item, uses=max(item.max_uses - spent, 0)))


@action(msg("Gear"))
def add_ready_item(draft: Draft, who: Who) -> Move:
    game = game_of(draft.character(who))
    if not (kinds := game.item_kinds(draft.campaign)):
        raise Refusal(msg("This game has no ready-made items."))
    kind = yield from ask_one(msg("Item"), Pick("kind", msg("Pick one"), options=kinds), button=msg("Add to the gear"))
    item = game.ready_item(kind, draft.campaign)
    if dice := game.rolled_uses(kind):
        uses = yield from _roll_uses(draft, who, item, parse(dice))
        item = replace(item, uses=uses, max_uses=uses)
    save_entry(draft, who, "items", None, item)


def _roll_uses(draft: Draft, who: int, item: Item, dice: Formula) -> Asking[int]:
    """Rolls the uses of an item that was found. No dice fall between sessions, so the number is asked for then."""
    if draft.campaign.in_session:
        return (yield from roll_amount(draft, item.name, dice, Factor(text=item.name), who))
    prompt = dotted(msg("Uses"), str(dice))
    return (yield from ask_one(item.name, Number("uses", prompt, dice.minimum, low=dice.minimum, high=dice.maximum)))


@action(msg("Gear"), lists={"index": "items"}, clicked=True)
def set_uses(draft: Draft, who: Who, index: Amount, uses: Count) -> None:
    item = entry_to_edit(draft, who, "items", index, Item(name=""))
    Number("uses", shown_name(draft.anyone(who), item.name), low=0, high=item.max_uses).accept(uses)
    draft.put_entry(who, "items", index - 1, replace(item, uses=uses))
    draft.tell(USES_LEFT, who, text=item.name, number=uses)
