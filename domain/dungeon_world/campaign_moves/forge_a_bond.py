"""Forge a Bond."""

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.layout_questions import Article, Catalogue, Showcase
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Write, ask, ask_one
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.campaign_moves.relationships_and_bonds import MAX_ADVANCED, bond_index
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.hero import Bond, Hero
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.sayings import BONDED, DEEPENED, NOTES_IT, TALKED
from wyrdbook.domain.dungeon_world.shared_texts import BOND_CHOICES, FORGE_BOND_TEXT
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one
from wyrdbook.domain.dungeon_world.sheet.depth import companion, full_depth
from wyrdbook.domain.dungeon_world.terms import MAX_DEPTH, Mark

_OWN = "own"
_Pair = list[tuple[Hero, int]]
"""Each partner whose sheet is here, with the id of the other."""


def bond_is_due(campaign: Campaign, hero: Hero, partner: int) -> bool:
    """Says whether both have the Depth to Forge a Bond. A companion's own Depth is not stored, so it isn't checked."""
    other = campaign.characters.get(partner)
    depths = [hero.depth_toward(partner), *([other.depth_toward(hero.id)] if isinstance(other, Hero) else [])]
    return min(depths) >= MAX_DEPTH and min(depths) >= full_depth(campaign, hero, partner)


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
    index = bond_index(hero, partner)
    old = None if index is None else hero.bonds[index]
    draft.spotlight = forge_a_bond.title
    choice = yield from _ask_choice(hero, old, "" if other else needs)

    pair = [(hero, partner), *([(other, who)] if other else [])]
    for one, toward in pair:
        draft.remove_entry(one.id, "relationships", one.relationship_index(toward) or 0, draft.campaign.name_of(toward))
    if not other:
        draft.tell(NOTES_IT, other=partner, tone=Tone.MUTED)
    if choice == "honest_talk":
        draft.tell(TALKED, who, other=partner)
        for one, _ in pair:
            yield from _reward_talk(draft, one)
    else:
        yield from _take_bond(draft, pair, old, deepens=choice == "advanced_move")


def _ask_choice(hero: Hero, old: Bond | None, intro: Text) -> Asking[str]:
    labels = {"new_bond": msg("A new Bond")}
    if old and len(old.advanced) < MAX_ADVANCED:
        labels["advanced_move"] = msg("An advanced Move of your Bond")
    labels["honest_talk"] = msg("An honest talk")
    options = tuple(Option(key, label, BOND_CHOICES[key]) for key, label in labels.items())
    prompt = msg("Your Bond is now “{name}”.", name=shown_name(hero, old.name)) if old else ""
    pick = Pick("choice", prompt, options=options, look=Look.COLUMNS)
    return (yield from ask(Page(msg("Forge a Bond"), (pick,), intro, rule=FORGE_BOND_TEXT)))[pick]


def _take_bond(draft: Draft, pair: _Pair, old: Bond | None, *, deepens: bool) -> Move:
    """Gives both a new Bond in place of the `old` one, or if it `deepens`, one more Move of that."""
    move, text = yield from _ask_bond_move(library_of(draft.campaign), old if deepens else None)
    bond = replace(old, advanced=(*old.advanced, text)) if old and deepens else Bond(name=text)
    bond = replace(bond, moves=(*bond.moves, *filter(None, [move])))
    hero, partner = pair[0]
    draft.tell(DEEPENED if deepens else BONDED, hero.id, other=partner, text=text)
    before = {one.id: known_moves(draft.campaign, get_hero(draft, one.id)) for one, _ in pair}
    for one, toward in pair:
        draft.put_entry(one.id, "bonds", bond_index(one, toward), replace(bond, toward=toward))
    for one, _ in pair:
        yield from welcome_moves(draft, one.id, before[one.id])
        if old and old.advanced and not deepens:
            yield from gain_xp(draft, one.id, len(old.advanced))


def _showcases(library: Library, bond: Bond | None) -> dict[str, tuple[Text, tuple[Article, ...]]]:
    """Lists by Move id the name and the texts of each Bond, or of each Move that `bond` can still gain."""
    if bond is None:
        return {
            path.moves[0].id: (
                library.titles[key],
                tuple(
                    Article(move.title, move.text, msg("An advanced Move") if number else "")
                    for number, move in enumerate(library.rules[rule.id] for rule in path.moves)
                ),
            )
            for key, path in library.bonds.items()
        }
    rules = next((path.moves for path in library.bonds.values() if path.moves[0].id in bond.moves), ())
    moves = {rule.id: library.rules[rule.id] for rule in rules if rule.id not in bond.moves}
    return {key: (move.title, (Article(msg("An advanced Move"), move.text),)) for key, move in moves.items()}


def _ask_bond_move(library: Library, bond: Bond | None) -> Asking[tuple[str, str]]:
    """Asks for a new Bond, or for one more Move of `bond`. Returns the Move's id, if it has one, and its name."""
    shown = _showcases(library, bond)
    name = Write("name", msg("Name", hint="of a thing"))
    options = (
        *(Option(key, title) for key, (title, _) in shown.items()),
        Option(_OWN, msg("One of your own"), blank=name),
    )
    pick = Catalogue(
        "bond_move",
        "",
        _OWN,
        suggested=options[0].value,
        options=options,
        showcase=lambda key: Showcase((), shown[key][1] if key in shown else (), "", ()),
    )
    button = msg("Take the Move") if bond else msg("Forge the Bond")
    answers = yield from ask(Page(msg("Bond"), (pick,), last_button=button, previews=False))
    if answers[pick] == _OWN:
        return "", clean_name(answers[name])
    return answers[pick], as_user_text(shown[answers[pick]][0])


def _reward_talk(draft: Draft, hero: Hero) -> Move:
    options = [Option("xp", msg("Mark XP"), button=msg("Mark XP"))]
    if hero.conditions_that_are(Mark.LOCKED):
        options.append(Option("clear_locked", msg("Clear a locked Condition")))
    pick = Pick("rewards", hero.name, who=hero.id, options=tuple(options), look=Look.CARDS)
    if (yield from ask_one(msg("An honest talk"), pick)) == "xp":
        yield from gain_xp(draft, hero.id, 1)
    else:
        yield from clear_one(draft, hero.id, Mark.LOCKED)
