"""Relationships, Depth and Bonds."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import Amount, Count, Whole, clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Write,
    YesNo,
    ask,
    ask_one,
)
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.hero import Bond, Hero, Relationship
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.sayings import BONDED, DEEPENED, NOTES_IT, TALKED
from wyrdbook.domain.dungeon_world.shared_texts import FORGE_BOND_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one
from wyrdbook.domain.dungeon_world.sheet.depth import companion, full_depth, gain_depth, most_depth, shift_depth
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH, Mark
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
    others = character_options(o for o in companions(draft.campaign, who) if _bond_index(hero, o.id) is None)
    others += tuple(o for o in companion_options(draft.campaign, "dw2") if _bond_index(hero, o.value) is None)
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


def _ask_bond_move(library: Library, bond: Bond | None) -> Asking[tuple[str, str]]:
    """Asks for a new Bond, or for one more Move of `bond`. Returns the Move's id, if it has one, and its name."""
    names: dict[str, Text] = {path.moves[0].id: library.titles[key] for key, path in library.bonds.items()}
    if bond:
        path = next((path for path in library.bonds.values() if path.moves[0].id in bond.moves), None)
        names = {
            rule.id: library.rules[rule.id].title for rule in (path.moves if path else ()) if rule.id not in bond.moves
        }
    cards = [Option(key, name, library.rules[key].text) for key, name in names.items()]
    name = Write("name", msg("Name", hint="of a thing"))
    options = (*cards, Option("own", msg("One of your own"), blank=name))
    pick = Pick("bond_move", "", "own", suggested=options[0].value, options=options, look=Look.CARDS)
    answers = yield from ask(Page(msg("Bond"), (pick,)))
    if answers[pick] == "own":
        return "", clean_name(answers[name])
    title = names[answers[pick]]
    return answers[pick], as_user_text(title)


def _bond_index(hero: Hero, toward: int) -> int | None:
    return next((index for index, bond in enumerate(hero.bonds) if bond.toward == toward), None)


@action(msg("Forge a Bond"), asks={"rewards": dict}, urgent=True, memorable=True)
def forge_a_bond(draft: Draft, who: Who, partner: Who) -> Move:
    """Trades two Relationships at full Depth for a Bond, an advanced Move or an honest talk.

    A companion's Depth is not stored here, so the players are trusted to check it.
    """
    hero = acting_hero(draft, who)
    other = None if partner in draft.campaign.companions else acting_hero(draft, companion(draft, who, partner).id)
    needs = msg("Each needs {number} Depth toward the other.", number=full_depth(draft.campaign, hero, partner))
    if not bond_is_due(draft.campaign, hero, partner):
        raise Refusal(needs)
    index = _bond_index(hero, partner)
    old = None if index is None else hero.bonds[index]
    replaces = (
        msg("It replaces “{name}”; each marks 1 XP for each of its advanced Moves.", name=shown_name(hero, old.name))
        if old
        else ""
    )
    library = library_of(draft.campaign)
    options = [Option("new_bond", msg("A new Bond"), replaces)]
    if old and len(old.advanced) < MAX_ADVANCED:
        options.append(Option("advanced_move", msg("An advanced Move of your Bond"), shown_name(hero, old.name)))
    options.append(Option("honest_talk", msg("An honest talk"), msg("Each marks 1 XP or clears a locked Condition.")))
    pick = Pick("choice", msg("Pick one"), options=tuple(options), look=Look.CARDS)
    answers = yield from ask(Page(msg("Forge a Bond"), (pick,), "" if other else needs, rule=FORGE_BOND_TEXT))

    pair = [(hero, partner), *([(other, who)] if other else [])]
    for one, toward in pair:
        draft.remove_entry(one.id, "relationships", one.relationship_index(toward) or 0, draft.campaign.name_of(toward))
    if not other:
        draft.tell(NOTES_IT, other=partner, tone=Tone.MUTED)
    if answers[pick] == "honest_talk":
        draft.tell(TALKED, who, other=partner)
        for one, _ in pair:
            yield from _reward_talk(draft, one)
        return
    deepens = answers[pick] == "advanced_move"
    move, text = yield from _ask_bond_move(library, old if deepens else None)
    bond = replace(old, advanced=(*old.advanced, text)) if old and deepens else Bond(name=text)
    bond = replace(bond, moves=(*bond.moves, *filter(None, [move])))
    draft.tell(DEEPENED if deepens else BONDED, who, other=partner, text=text)
    before = {one.id: known_moves(draft.campaign, get_hero(draft, one.id)) for one, _ in pair}
    for one, toward in pair:
        draft.put_entry(one.id, "bonds", _bond_index(one, toward), replace(bond, toward=toward))
    for one, _ in pair:
        yield from welcome_moves(draft, one.id, before[one.id])
        if old and old.advanced and not deepens:
            yield from gain_xp(draft, one.id, len(old.advanced))


def _reward_talk(draft: Draft, hero: Hero) -> Move:
    options = [Option("xp", msg("Mark XP"))]
    if hero.conditions_that_are(Mark.LOCKED):
        options.append(Option("clear_locked", msg("Clear a locked Condition")))
    pick = Pick("rewards", hero.name, who=hero.id, options=tuple(options), look=Look.CARDS)
    if (yield from ask_one(msg("An honest talk"), pick)) == "xp":
        yield from gain_xp(draft, hero.id, 1)
    else:
        yield from clear_one(draft, hero.id, Mark.LOCKED)


def bond_is_due(campaign: Campaign, hero: Hero, partner: int) -> bool:
    """Says whether both have the Depth to Forge a Bond. A companion's own Depth is not stored, so it isn't checked."""
    other = campaign.characters.get(partner)
    depths = [hero.depth_toward(partner), *([other.depth_toward(hero.id)] if isinstance(other, Hero) else [])]
    return min(depths) >= MAX_DEPTH and min(depths) >= full_depth(campaign, hero, partner)
