"""A sheet that was played on paper, or comes from another campaign."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.layout_questions import Group, flat
from wyrdbook.domain.core.limits import MAX_TALLY, clean_name
from wyrdbook.domain.core.messages import dotted, fold, msg
from wyrdbook.domain.core.questions import Look, Move, NamedPlace, Number, Option, Pick, PickMany, Write, options_of
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import meet_requirement
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, Hero, Relationship, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.public_state import is_secret_ritual
from wyrdbook.domain.dungeon_world.sayings import DEPTH, DEPTH_OUTSIDE
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.gear import ready_weapon, ready_weapon_options
from wyrdbook.domain.dungeon_world.sheet.hit_points import match_status_to_hp
from wyrdbook.domain.dungeon_world.sheet.moves_from_paper import MovesFromPaper
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, MARK_NAMES, XP_PER_LEVEL, Stat
from wyrdbook.domain.shared.catching_up import catch_up_page
from wyrdbook.domain.shared.entry_forms import save_entry
from wyrdbook.domain.shared.gear_from_paper import keys_by_name
from wyrdbook.domain.shared.paper_lines import split_name, split_number, written_lines


def _depth_questions(draft: Draft, hero: Hero) -> list[Number]:
    return [
        Number(
            f"depth_{number}",
            msg("Depth: {name}", name=draft.campaign.other_side(tie)),
            tie.depth,
            low=0,
            high=most_depth(draft.campaign, hero, tie),
            entry_id=tie.entry_id,
        )
        for number, tie in enumerate(hero.relationships, 1)
    ]


def _add_relationship(draft: Draft, who: int, line: str) -> None:
    """Reads one line. A name that is nobody's in the party is an outsider's."""
    campaign, hero = draft.campaign, get_hero(draft, who)
    rest, depth = split_number(line)
    name, said = split_name(rest)
    name = clean_name(name)
    known = {fold(one.name): key for key, one in campaign.companions.items() if one.game == hero.game}
    known |= {fold(one.name): one.id for one in campaign.party if isinstance(one, Hero) and one.id != who}
    toward = known.get(fold(name), NOBODY)
    if any(fold(words(campaign.other_side(tie))) == fold(name) for tie in hero.relationships):
        raise bad_input(msg("The sheet already has a Relationship with {name}.", name=name))
    tie = Relationship(toward=toward, outsider="" if toward else name, text=said, depth=depth or 0)
    if tie.depth > (most := most_depth(campaign, hero, replace(tie, depth=0))):
        raise bad_input(msg("The Depth with {name} can be {number} at most.", name=name, number=most))
    save_entry(draft, who, "relationships", None, tie)


def _requirements_question(draft: Draft, who: int) -> PickMany[str]:
    """Asks which requirements are ticked, of the rituals that the character's sheet prints."""
    listed: dict[Option[str], int] = {
        Option(NamedPlace(f"{number}.{index}", (ritual.entry_id, own_number)), each.wording, ritual.effect): each.met_in
        for number, ritual in enumerate(draft.campaign.dw2.rituals, 1)
        if ritual.under_way and ritual.caster == who and not is_secret_ritual(draft.campaign, ritual)
        for index, (own_number, each) in enumerate(ritual.numbered_requirements.items(), 1)
    }
    met = tuple(option.value for option, met_in in listed.items() if met_in)
    return PickMany("met", msg("Rituals"), met, options=tuple(listed), look=Look.TICKS, hidden=not listed)


def _tick_requirements(draft: Draft, before: Sequence[str], after: Sequence[str]) -> None:
    """Unticks before it ticks, so that no ritual is set off on the way."""
    for met, places, others in ((False, before, after), (True, after, before)):
        for place in places:
            if place not in others:
                ritual, requirement = map(int, place.split("."))
                meet_requirement.rule(draft, ritual, requirement, met)


def _track_questions(hero: Hero) -> dict[tuple[str, int, str], Number]:
    """Makes a question of each counter and each ally's HP, by its list, its index and its field."""
    counters = {
        ("counters", at, "value"): Number(
            f"counter_{at + 1}", one.name, one.value, low=0, high=max(one.maximum, one.value), entry_id=one.entry_id
        )
        for at, one in enumerate(hero.counters)
    }
    allies = {
        ("allies", at, "hp"): Number(
            f"ally_{at + 1}", dotted(one.name, msg("HP")), one.hp, low=0, high=one.max_hp, entry_id=one.entry_id
        )
        for at, one in enumerate(hero.allies)
        if one.max_hp
    }
    return counters | allies


def _take_weapon(draft: Draft, who: int, name: str) -> bool:
    """Adds the ready-made weapon of that name, if there is one."""
    if key := keys_by_name(ready_weapon_options()).get(fold(name)):
        save_entry(draft, who, "weapons", None, ready_weapon(key))
    return bool(key)


@action(msg("Catch up from paper"))
def catch_up_hero(draft: Draft, who: Who) -> Move:
    """Copies in what changed on a paper sheet.

    Each new level leaves an Advancement to choose. Depth that is copied in is not Depth gained.
    """
    hero = get_hero(draft, who)
    as_printed = dict.fromkeys((*(CONDITION_OF[stat] for stat in Stat), *hero.conditions))
    marks = {
        c: Pick(c.value, hero.rule_of(c).name, hero.conditions[c], options=options_of(MARK_NAMES)) for c in as_printed
    }
    shield = Pick(
        "shield", msg("Shield"), hero.shield, options=options_of(SHIELD_NAMES), hidden=hero.shield is Shield.NONE
    )
    numbers = (
        Number("level", msg("Level"), hero.level, low=hero.level, high=MAX_TALLY),
        Number("xp", msg("XP"), hero.xp, low=0, high=XP_PER_LEVEL - 1),
        Number("treasure", msg("Treasure"), hero.treasure, low=0, high=MAX_TALLY),
    )
    hp = Number("hp", msg("HP"), hero.hp, low=0, high=MAX_TALLY)
    depths, met = _depth_questions(draft, hero), _requirements_question(draft, who)
    tracks, moves = _track_questions(hero), MovesFromPaper(draft, who)
    how = msg("One a line, with its Depth in brackets. Mira: saved my life (1)")
    ties = Write("relationships", msg("New Relationships"), "", optional=True, long=True, help=how)
    scars = Write(
        "scars", msg("Taken by Death"), "\n".join(hero.scars), optional=True, long=True, fold=msg("Taken by Death")
    )
    answers = yield from catch_up_page(
        draft,
        who,
        flat(Group("marks_and_shield", "", parts=(*marks.values(), shield), column_width=23), hp, *numbers),
        (*depths, ties, scars, met),
        (*tracks.values(), *moves.questions),
        partial(_take_weapon, draft, who),
    )
    for condition, question in marks.items():
        if answers[question] is not hero.conditions[condition]:
            set_condition(draft, who, condition, answers[question])
    draft.change(who, "shield", answers[shield])
    for each in numbers:
        draft.change(who, each.key, answers[each])
    draft.change(
        who, "advancements_owed", min(hero.advancements_owed + get_hero(draft, who).level - hero.level, MAX_TALLY)
    )
    draft.change(who, "hp", min(answers[hp], get_hero(draft, who).max_hp))
    if answers[hp] or hero.hp:
        match_status_to_hp(draft, who)
    for index, (tie, depth) in enumerate(zip(hero.relationships, depths, strict=True)):
        if answers[depth] != tie.depth:
            draft.put_entry(who, "relationships", index, replace(tie, depth=answers[depth]))
            said = DEPTH if tie.toward else DEPTH_OUTSIDE
            draft.tell(said, who, other=tie.toward, text=tie.outsider, number=answers[depth], tone=Tone.MUTED)
    for line in written_lines(answers[ties]):
        _add_relationship(draft, who, line)
    _tick_requirements(draft, met.default or (), answers[met])
    for (path, index, field), track in tracks.items():
        entry = draft.entry(who, path, index)
        draft.put_entry(who, path, index, replace(entry, **{field: answers[track]}), entry.name)
    moves.apply(answers)
    draft.change(who, "scars", tuple(filter(None, map(str.strip, answers[scars].splitlines()))), quiet=True)
