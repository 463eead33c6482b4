"""Making a character, and changing class."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.layout_questions import Group, Spread, flat, such_as
from wyrdbook.domain.core.limits import Amount, Count, Whole
from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.questions import (
    Answers,
    Asking,
    Look,
    Move,
    Number,
    Option,
    OptionalNumber,
    Page,
    Pick,
    PickMany,
    Stage,
    Write,
    YesNo,
    ask,
)
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.core.staging import staged
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassRules, Kit
from wyrdbook.domain.dungeon_world.classes import STAT_ARRAYS
from wyrdbook.domain.dungeon_world.hero import ClassMoves, Hero, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sheet.class_catalogue import class_question
from wyrdbook.domain.dungeon_world.sheet.first_relationships import ask_relationships, has_anyone_to_relate_to
from wyrdbook.domain.dungeon_world.sheet.gear import (
    SHIELD,
    equipped,
    gear,
    ready_item,
    ready_item_options,
    ready_weapon_options,
)
from wyrdbook.domain.dungeon_world.sheet.gear_wording import item_hint
from wyrdbook.domain.dungeon_world.sheet.tags import SHIELD_RULE
from wyrdbook.domain.dungeon_world.terms import DESCRIPTIONS, MAX_ARMOR, STAT_NAMES, Stat
from wyrdbook.domain.shared.party import NAME, add_to_party

_OWN_ARRAY = 0
_ITEM_KITS = 2
_ARRAY = Pick(
    "array",
    msg("Starting array"),
    _OWN_ARRAY,
    hidden=True,
    options=tuple(Option(number, str(number)) for number in range(len(STAT_ARRAYS) + 1)),
)
_EXAMPLES = {
    "pronouns": msg("she/her"),
    "look": msg("Sharp eyes, a cloak patched with reeds"),
    "ancestry": msg("Halfling"),
    "community": msg("river folk"),
    "background": msg("poacher"),
}
_STAGES = tuple(map(Stage, (msg("Class"), msg("Stats and gear"), msg("Who you are"), msg("Relationships"))))


class ScriptedHero(Struct, forbid_unknown_fields=True):
    base_hp: Amount
    stats: dict[Stat, Whole] = {}
    armor: Annotated[int, Meta(ge=0, le=MAX_ARMOR)] = 0


def from_script(campaign: Campaign, name: str, fields: dict[str, Any]) -> Hero:
    given, pool = msgspec.convert(fields, ScriptedHero), campaign.dw2.fate_pool
    stats = {stat: given.stats.get(stat, 0) for stat in Stat}
    return Hero(
        name=name, stats=stats, base_hp=given.base_hp, hp=given.base_hp, armor=given.armor, fate=pool, max_fate=pool
    )


def _ask_class(draft: Draft, page: Page, other_than: str = "") -> Asking[ClassRules]:
    pick = class_question(draft.campaign, other_than)
    answers = yield from ask(replace(page, questions=(pick,), focus=pick.key))
    return library_of(draft.campaign).classes[answers[pick]]


def _stats_question(kind: ClassRules) -> Spread:
    """Asks for the stats. The window starts from the class's own; what a script leaves out follows its `array`."""
    own = {stat: kind.stats.get(stat, 0) for stat in Stat}
    numbers = tuple(
        OptionalNumber(stat.value, name, suggested=own[stat], starts_empty=False, low=-5, high=5)
        for stat, name in STAT_NAMES.items()
    )
    return Spread(
        "stats",
        msg("Stats"),
        help=msg("They are dealt out to suit the class. Move them around as you like."),
        parts=numbers,
        column_width=7.5,
        most_columns=8,
        arrays=tuple(dict.fromkeys((tuple(sorted(own.values(), reverse=True)), *STAT_ARRAYS))),
        warning=msg("The book doesn't allow these stats: they are none of its arrays. Keep them if your GM agrees."),
    )


def _stats_in(answers: Answers, kind: ClassRules) -> dict[Stat, int]:
    """Deals the array out in the order of the class's own, and puts the values that were given over it."""
    dealt = {stat: kind.stats.get(stat, 0) for stat in Stat}
    if (array := answers[_ARRAY]) != _OWN_ARRAY:
        dealt = dict(zip(sorted(Stat, key=lambda stat: -dealt[stat]), STAT_ARRAYS[array - 1], strict=True))
    return {stat: dealt[stat] if (given := answers.fields[stat]) is None else given for stat in Stat}


def armor_question(armor: int) -> Number:
    return Number("armor", msg("Armor"), armor, low=0, high=MAX_ARMOR, help=msg("The suit's own"))


class _Gear(NamedTuple):
    """The gear that a script gives. None stands for a sort that it leaves to the class."""

    weapons: tuple[str, ...] | None
    items: tuple[str, ...] | None
    armor: int | None
    shield: bool | None

    def replaces(self, key: str) -> bool:
        if key == SHIELD or key in gear().suits:
            return (self.shield if key == SHIELD else self.armor) is not None
        return (self.weapons if key in gear().weapons else self.items) is not None

    def kits_left(self, kits: Iterable[Kit]) -> tuple[str, ...]:
        return tuple(kit.id for kit in kits if not any(map(self.replaces, kit.gear)))


def _ask_stats_and_gear(draft: Draft, page: Page, kind: ClassRules, hero: Hero, given: _Gear) -> Asking[Hero]:
    """Ask for the stats, the class's kits and any other gear, and return the character with all of it."""
    library = library_of(draft.campaign)
    starting_move, fold = library.rules[kind.move.id], msg("Other gear")

    def about(kit: Kit) -> Text:
        items = (ready_item(key, draft.campaign) for key in dict.fromkeys(kit.gear) if key in gear().items)
        # How the app applies an item can wait for the sheet.
        rules = (words(item_hint(library, item)).partition("\n")[0] for item in items)
        return join((*rules, SHIELD_RULE if SHIELD in kit.gear else ""), "\n")

    def cards(kits: Iterable[Kit]) -> tuple[Option[str], ...]:
        return tuple(Option(kit.id, starting_move.say(kit.text), about(kit)) for kit in kits)

    weapon_cards = (*cards(kind.weapons), Option("", msg("Something else")))
    usual_weapon = next(iter(given.kits_left(kind.weapons)), "") if given.weapons is None else ""
    weapon_kit = Pick(
        "weapon_kit", msg("A weapon, or something in its place"), usual_weapon, options=weapon_cards, look=Look.COLUMNS
    )
    usual_items = given.kits_left(kind.items[:_ITEM_KITS])
    item_kits = PickMany(
        "item_kits", msg("Two items"), usual_items, options=cards(kind.items), most=_ITEM_KITS, look=Look.COLUMNS
    )
    weapons = PickMany("weapons", msg("Weapons"), given.weapons or (), fold=fold, options=ready_weapon_options())
    items = PickMany("items", msg("Gear"), given.items or (), fold=fold, options=ready_item_options(draft.campaign))
    armor = replace(armor_question(given.armor or 0), fold=fold)
    shield = YesNo("shield", msg("Shield"), bool(given.shield), fold=fold)
    kits = Group("kits", "", parts=(weapon_kit, item_kits), most_columns=1)
    questions = flat(_ARRAY, _stats_question(kind), kits, weapons, items, armor, shield)
    answers = yield from ask(replace(page, questions=questions))

    from_kits = [key for kit in kind.weapons if kit.id == answers[weapon_kit] for key in kit.gear]
    from_kits += [key for kit in kind.items if kit.id in answers[item_kits] for key in kit.gear]
    if sum(key in gear().suits for key in from_kits) > 1:
        raise Refusal(msg("Take one suit of armor, not two."), Code.BAD_ANSWER)
    hero = replace(hero, stats=_stats_in(answers, kind), armor=answers[armor])
    hero = replace(hero, shield=Shield.READY if answers[shield] else Shield.NONE)
    for key in (*from_kits, *answers[weapons], *answers[items]):
        hero = equipped(hero, key, draft.campaign)
    return hero


def _ask_who(page: Page) -> Asking[dict[str, Any]]:
    """Ask for the name and the descriptions, and return them by the fields of a Hero."""
    about = {
        key: Write(key, prompt, optional=True, example=such_as(_EXAMPLES[key])) for key, prompt in DESCRIPTIONS.items()
    }
    origins = about["ancestry"], about["community"], about["background"]
    questions = flat(
        Group("person", "", parts=(NAME, about["pronouns"]), column_width=18, most_columns=3),
        about["look"],
        Group("origins", msg("Origins"), parts=origins, column_width=18),
    )
    answers = yield from ask(replace(page, questions=questions, intro=msg("Only the name is needed now.")))
    return {question.key: answers[question] for question in (NAME, *about.values())}


@action(msg("New character"))
def create_hero(
    draft: Draft,
    weapons: tuple[str, ...] | None = None,
    items: tuple[str, ...] | None = None,
    armor: Count | None = None,
    shield: bool | None = None,
) -> Move:
    """Make a character. Gear that a script gives takes the place of the class's kits of that sort."""
    draft.fills_main_pane, draft.last_button = True, msg("Create")
    stages = _STAGES if has_anyone_to_relate_to(draft.campaign) else _STAGES[:-1]
    pages = [Page(stage.title, stages=stages, stage=number) for number, stage in enumerate(stages)]
    kind = yield from _ask_class(draft, pages[0])
    pool = draft.campaign.dw2.fate_pool
    hero = Hero(
        name="",
        hero_class=kind.id,
        base_hp=kind.base_hp,
        hp=kind.base_hp,
        class_moves=ClassMoves.ON,
        fate=pool,
        max_fate=pool,
    )
    hero = yield from _ask_stats_and_gear(draft, pages[1], kind, hero, _Gear(weapons, items, armor, shield))
    more_follow = stages is _STAGES or kind.move.blanks or any(tick_list.filled for tick_list in kind.move.lists)
    person = yield from _ask_who(replace(pages[2], button="" if more_follow else msg("Create")))
    draft.actor = who = add_to_party(draft, replace(hero, **person))
    yield from staged(welcome_moves(draft, who, ()), stages, 2)
    yield from staged(ask_relationships(draft, who), stages, 3)


def take_new_class(draft: Draft, who: int) -> Move:
    """Change class in place of one Advancement. Ruling: those taken so far are owed again, and own Moves stay."""
    hero = get_hero(draft, who)
    kind = yield from _ask_class(draft, Page(msg("Change class")), hero.hero_class)
    answers = yield from ask(Page(msg("Stats"), flat(_ARRAY, replace(_stats_question(kind), prompt=""))))
    stats, before = _stats_in(answers, kind), known_moves(draft.campaign, hero)
    draft.change(who, "hero_class", kind.id)
    for stat, value in stats.items():
        draft.change(who, f"stats.{stat}", value)
    draft.change(who, "base_hp", kind.base_hp)
    # Ruling: a change of class heals nobody who is at 0 HP, or doomed.
    shifted = max(hero.hp + kind.base_hp - hero.base_hp, 1)
    draft.change(who, "hp", shifted if hero.hp and hero.status is not Status.DOOMED else min(hero.hp, shifted))
    draft.change(who, "advancements", (), quiet=True)
    draft.change(who, "advancements_owed", hero.advancements_owed - 1 + len(hero.advancements))
    yield from welcome_moves(draft, who, before)
