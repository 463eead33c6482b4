"""Relationships, Depth and Bonds."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import Amount, Count, Whole, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Number, Option, Page, PickMany, Write, YesNo, ask
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.hero import Bond, Hero, Relationship
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sheet.depth import gain_depth, most_depth, shift_depth
from wyrdbook.domain.shared.companions import add_companion, companion_options
from wyrdbook.domain.shared.entry_forms import (
    ask_entry,
    character_options,
    entry_to_edit,
    pick_character,
    removal_offer,
    save_entry,
)

MAX_ADVANCED = 3


def companions(campaign: Campaign, who: int) -> list[Hero]:
    return [other for other in campaign.party if isinstance(other, Hero) and other.alive and other.id != who]


@action(msg("New character"), lists={"index": "relationships"})
def make_companion(draft: Draft, who: Who, index: Amount) -> None:
    """Turns the outsider of a Relationship into a companion: another player's character, with no sheet here."""
    get_hero(draft, who)
    tie = entry_to_edit(draft, who, "relationships", index, Relationship())
    if tie.toward or tie.deity:
        raise Refusal(msg("It doesn't apply now."))
    add_companion.rule(draft, tie.outsider, "dw2")


@action(msg("Depth"))
def add_depth(draft: Draft, who: Who, toward: Who, amount: Whole) -> None:
    gain_depth(draft, who, toward, amount)


@action(msg("Depth"), lists={"index": "relationships"}, clicked=True)
def set_depth(draft: Draft, who: Who, index: Amount, depth: Count) -> None:
    get_hero(draft, who)
    shift_depth(draft, who, index - 1, depth - draft.entry(who, "relationships", index - 1).depth)


@action(msg("Sheet edit"), lists={"index": "relationships"})
def edit_relationship(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Adds or edits a Relationship by hand. Ruling: the Depth that a Relationship starts with is not Depth gained."""
    hero, old = get_hero(draft, who), entry_to_edit(draft, who, "relationships", index, Relationship())
    text = Write("text", msg("What is between you?"), old.text, optional=True)
    if index is not None:
        depth = Number("depth", msg("Depth"), old.depth, low=0, high=most_depth(draft.campaign, hero, old))
        title = draft.campaign.other_side(old)
        fresh = yield from ask_entry(title, old, (text, depth), removal_offer(who, "relationships", index))
    else:
        free = character_options(o for o in companions(draft.campaign, who) if hero.relationship_index(o.id) is None)
        free += tuple(o for o in companion_options(draft.campaign, "dw2") if hero.relationship_index(o.value) is None)
        other = Option(NOBODY, msg("Someone else"), blank=Write("outsider", msg("Name", hint="of a character")))
        toward = pick_character("toward", msg("Toward whom?"), (*free, other), NOBODY)
        toward = replace(toward, suggested=toward.options[0].value)
        shared = (
            YesNo("adventures", msg("You have shared adventures (+1 Depth)"), False),
            YesNo("childhood", msg("You shared a childhood (+1 Depth)"), False),
        )
        answers = yield from ask(Page(msg("New Relationship"), (toward, text, *shared), button=msg("Save")))
        outsider = "" if answers[toward] else clean_name(answers.fields["outsider"])
        start = sum(answers[question] for question in shared)
        fresh = Relationship(toward=answers[toward], outsider=outsider, text=answers[text], depth=start)
    save_entry(draft, who, "relationships", index, fresh)


@action(msg("Sheet edit"), lists={"index": "bonds"})
def edit_bond(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    """Write a Bond down by hand, as one from before the campaign came to the app."""
    hero, old = get_hero(draft, who), entry_to_edit(draft, who, "bonds", index, Bond(name=""))
    others = character_options(o for o in companions(draft.campaign, who) if bond_index(hero, o.id) is None)
    others += tuple(o for o in companion_options(draft.campaign, "dw2") if bond_index(hero, o.value) is None)
    if index is None and not others:
        raise Refusal(msg("There is nobody left to share a new Bond with."))
    toward = [pick_character("toward", msg("Toward whom?"), others)] if index is None else []
    library = library_of(draft.campaign)
    stored = {as_user_text(shown_name(hero, text)): text for text in (old.name, *old.advanced)}
    shown = [as_user_text(shown_name(hero, text)) for text in (old.name, *old.advanced)]
    name = Write("name", msg("Name", hint="of a thing"), shown[0])
    moves = Write("advanced", msg("Advanced Moves, one a line"), "\n".join(shown[1:]), optional=True, long=True)
    bond_moves = (library.rules[rule.id] for path in library.bonds.values() for rule in path.moves)
    options = tuple(Option(move.rule.id, move.title, aside=move.origin) for move in bond_moves)
    applying = msg("Moves that apply themselves")
    known = PickMany(
        "moves", applying, tuple(key for key in old.moves if key in library.rules), options=options, fold=applying
    )
    bond = yield from ask_entry(msg("Bond"), old, (*toward, name, moves, known), removal_offer(who, "bonds", index))
    advanced = tuple(clean_name(line) for line in str(bond.advanced).splitlines() if line.strip())
    if len(advanced) > MAX_ADVANCED:
        raise Refusal(msg("A Bond has at most three advanced Moves."))
    advanced = tuple(stored.get(text, text) for text in advanced)
    save_entry(draft, who, "bonds", index, replace(bond, name=stored.get(bond.name, bond.name), advanced=advanced))


def bond_index(hero: Hero, toward: int) -> int | None:
    return next((index for index, bond in enumerate(hero.bonds) if bond.toward == toward), None)
