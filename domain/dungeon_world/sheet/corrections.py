"""Editing a Dungeon World sheet by hand."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import STATUS_NAMES, Status, Who
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import MAX_TALLY, Amount, Count, Whole
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import (
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Question,
    Write,
    ask,
    ask_one,
    options_of,
)
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, WEAPON_TRAIT_NAMES, Counter, Hero, SixthCondition, Weapon
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import COUNTED, SIXTH
from wyrdbook.domain.dungeon_world.sheet.condition_changes import drop_sixth_condition
from wyrdbook.domain.dungeon_world.sheet.creation import armor_question
from wyrdbook.domain.dungeon_world.sheet.gear import ready_weapon, ready_weapon_options
from wyrdbook.domain.dungeon_world.sheet.gear_wording import written_tags
from wyrdbook.domain.dungeon_world.sheet.treasure import gain_treasure
from wyrdbook.domain.dungeon_world.terms import (
    DAMAGE_LADDER,
    DESCRIPTIONS,
    STAT_NAMES,
    XP_PER_LEVEL,
    Condition,
    Mark,
    Stat,
)
from wyrdbook.domain.shared.entry_forms import ask_entry, entry_to_edit, removal_offer, save_entry
from wyrdbook.domain.shared.party import NAME, free_name

OWN = "own"


@action(msg("Correction"), correction=True)
def edit_hero(draft: Draft, who: Who) -> Move:
    """Set any value by hand. No rule follows from it: no Level Up, no locked Condition."""
    hero = of_kind(draft.anyone(who), Hero)
    library = library_of(draft.campaign)
    classes = options_of({hero.hero_class: hero.hero_class, "": "—", **library.class_titles})
    described = msg("Pronouns, look and Origins")
    no_fate = not draft.campaign.dw2.fate_pool
    questions: tuple[Question[Any], ...] = (
        replace(NAME, default=hero.name),
        Pick("hero_class", msg("Class"), hero.hero_class, options=classes, look=Look.LIST),
        *(Number(stat.value, name, hero.stats[stat]) for stat, name in STAT_NAMES.items()),
        Number("hp", msg("HP"), hero.hp, low=0, high=MAX_TALLY),
        Number("base_hp", msg("Base HP"), hero.base_hp, low=1),
        armor_question(hero.armor),
        Number("armor_needs", msg("STR that the suit needs"), hero.suit_needs, low=-5, high=5),
        Number("armor_bonus", msg("Armor bonus"), hero.armor_bonus, low=0, help=msg("Beyond what Moves add")),
        Number("level", msg("Level"), hero.level, low=1, high=MAX_TALLY),
        Number("xp", msg("XP"), hero.xp, low=0, high=XP_PER_LEVEL - 1),
        Number("advancements_owed", msg("Advancements owed"), hero.advancements_owed, low=0, high=MAX_TALLY),
        Number("treasure", msg("Treasure"), hero.treasure, low=0, high=MAX_TALLY),
        Number("fate", msg("Fate Points"), hero.fate, low=0, high=MAX_TALLY, hidden=no_fate),
        Number("max_fate", msg("Fate pool"), hero.max_fate, low=0, high=MAX_TALLY, hidden=no_fate),
        Pick("shield", msg("Shield"), hero.shield, options=options_of(SHIELD_NAMES)),
        Pick("status", msg("Status"), hero.status, options=options_of(STATUS_NAMES)),
        *(
            Write(key, prompt, getattr(hero, key), optional=True, fold=described)
            for key, prompt in DESCRIPTIONS.items()
        ),
    )
    fields = (yield from ask(Page(msg("Edit the sheet"), questions, button=msg("Save")))).fields
    fields["name"] = free_name(draft, fields["name"], who)
    fields["hp"] = min(fields["hp"], replace(hero, base_hp=fields["base_hp"], level=fields["level"]).max_hp)
    # The STR that a suit needs follows its armor, unless it was set separately.
    if fields["armor_needs"] == fields["armor"] or (hero.armor_needs is None and fields["armor_needs"] == hero.armor):
        fields["armor_needs"] = None
    fields["fate"] = min(fields["fate"], fields["max_fate"])
    if fields["status"] is Status.HELPLESS and fields["hp"]:
        # Only 0 HP is Helpless, so whichever of the two was changed wins.
        fields.update({"status": Status.UP} if hero.status is Status.HELPLESS else {"hp": 0})
    for key, value in fields.items():
        draft.change(who, f"stats.{key}" if key in tuple(Stat) else key, value)


@action(msg("Correction"), clicked=True, correction=True)
def set_xp(draft: Draft, who: Who, xp: Count) -> None:
    get_hero(draft, who)
    draft.change(who, "xp", Number("xp", msg("XP"), low=0, high=XP_PER_LEVEL - 1).accept(xp))


@action(msg("Treasure"), clicked=True)
def add_treasure(draft: Draft, who: Who, amount: Whole) -> None:
    if get_hero(draft, who).treasure + amount < 0:
        raise Refusal(msg("There is not that much Treasure."))
    gain_treasure(draft, who, amount)


@action(msg("Sheet edit"), lists={"index": "weapons"})
def edit_weapon(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    hero = get_hero(draft, who)
    old = entry_to_edit(draft, who, "weapons", index, Weapon(name=""))
    if index is None:
        made = ready_weapon_options()
        pick = Pick(
            "kind", msg("Choose a starting point"), OWN, options=(Option(OWN, msg("A weapon of your own")), *made)
        )
        kind = yield from ask_one(msg("Weapon"), pick)
        old = old if kind == OWN else ready_weapon(kind)
    name, tags = as_user_text(shown_name(hero, old.name)), as_user_text(written_tags(old))
    questions = (
        Write("name", msg("Name", hint="of a thing"), name),
        Write("damage", msg("Damage"), old.damage, help=" · ".join(DAMAGE_LADDER)),
        PickMany("traits", msg("Tags"), old.traits, options=options_of(WEAPON_TRAIT_NAMES)),
        Write("tags", msg("Other tags"), tags, optional=True),
    )
    weapon = yield from ask_entry(msg("Weapon"), old, questions, removal_offer(who, "weapons", index))
    weapon = replace(weapon, name=old.name) if weapon.name == name else weapon
    weapon = replace(weapon, tags=old.tags) if weapon.tags == tags else weapon
    parse(weapon.damage, dice_names(draft.campaign, who))
    save_entry(draft, who, "weapons", index, weapon)


@action(msg("Sheet edit"), lists={"index": "counters"})
def edit_counter(draft: Draft, who: Who, index: Amount | None = None) -> Move:
    get_hero(draft, who)
    old = entry_to_edit(draft, who, "counters", index, Counter(name=""))
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Number("value", msg("Now"), old.value, low=0),
        Number("maximum", msg("Maximum"), old.maximum, low=1),
    )
    counter = yield from ask_entry(msg("Counter"), old, questions, removal_offer(who, "counters", index))
    save_entry(draft, who, "counters", index, replace(counter, value=min(counter.value, counter.maximum)))


@action(msg("Counters"), lists={"index": "counters"}, clicked=True)
def set_counter(draft: Draft, who: Who, index: Amount, value: Count) -> None:
    get_hero(draft, who)
    counter = entry_to_edit(draft, who, "counters", index, Counter(name=""))
    Number("value", counter.name, low=0, high=counter.maximum).accept(value)
    draft.put_entry(who, "counters", index - 1, replace(counter, value=value))
    draft.tell(COUNTED, who, text=counter.name, number=value)


@action(msg("Sheet edit"))
def edit_sixth_condition(draft: Draft, who: Who) -> Move:
    """Adds or edits a sixth Condition, which counts toward Reach Your Limit like the rest."""
    hero = get_hero(draft, who)
    old = hero.sixth or SixthCondition(name="")
    questions = (
        Write("name", msg("Name", hint="of a thing"), old.name),
        Pick("stat", msg("Gives disadvantage on"), old.stat or "", options=options_of({"": "—", **STAT_NAMES})),
        Write("outburst", msg("Its outburst"), old.outburst, optional=True),
    )
    remove = Offer(msg("Remove"), remove_sixth_condition(who)) if hero.sixth else None
    sixth = yield from ask_entry(msg("Sixth Condition"), old, questions, remove)
    draft.change(who, "sixth", replace(sixth, stat=sixth.stat or None), quiet=True)
    draft.change(
        who,
        "conditions",
        {**hero.conditions, Condition.SIXTH: hero.conditions.get(Condition.SIXTH, Mark.CLEAR)},
        quiet=True,
    )
    draft.tell(SIXTH, who, text=sixth.name)


@action(msg("Sheet edit"))
def remove_sixth_condition(draft: Draft, who: Who) -> None:
    hero = get_hero(draft, who)
    if not hero.sixth:
        raise Refusal(msg("{name} has no sixth Condition.", name=hero.name))
    drop_sixth_condition(draft, hero)
