"""A sheet that was played on paper, or comes from another campaign."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Number, Pick, Question, Write, options_of
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, set_count
from wyrdbook.domain.dungeon_world.extra_moves.end_the_session import skip_ahead
from wyrdbook.domain.dungeon_world.hero import SHIELD_NAMES, Hero, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import DEPTH, DEPTH_OUTSIDE
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.hit_points import match_status_to_hp
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, MARK_NAMES, XP_PER_LEVEL, Stat
from wyrdbook.domain.shared.catching_up import catch_up_page, unless_given_back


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


def _pool_questions(draft: Draft, who: int) -> dict[str, Number]:
    """Makes a question of each named pool and stance, by its id."""
    hero_rules = hero_rules_of(draft, who)
    skip_ahead(later := Draft(draft.campaign))
    return {
        key: unless_given_back(
            Number(
                f"pool_{key}",
                hero_rules.name_of(key),
                hero_rules.count(key),
                low=hero_rules.bounds(key)[0],
                high=hero_rules.bounds(key)[1],
            ),
            hero_rules_of(later, who).count(key),
        )
        for key, (_, part) in hero_rules.counters.items()
        if part.name
    }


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
    plain: tuple[Question[Any], ...] = (
        Number("level", msg("Level"), hero.level, low=hero.level, high=MAX_TALLY),
        Number("xp", msg("XP"), hero.xp, low=0, high=XP_PER_LEVEL - 1),
        Number("treasure", msg("Treasure"), hero.treasure, low=0, high=MAX_TALLY),
        Pick("shield", msg("Shield"), hero.shield, options=options_of(SHIELD_NAMES), hidden=hero.shield is Shield.NONE),
    )
    hp = Number("hp", msg("HP"), hero.hp, low=0, high=MAX_TALLY)
    depths = _depth_questions(draft, hero)
    pools = _pool_questions(draft, who)
    scars = Write(
        "scars", msg("Taken by Death"), "\n".join(hero.scars), optional=True, long=True, fold=msg("Taken by Death")
    )
    answers = yield from catch_up_page(draft, who, (*marks.values(), hp, *plain, *depths, *pools.values(), scars))
    for condition, question in marks.items():
        if answers[question] is not hero.conditions[condition]:
            set_condition(draft, who, condition, answers[question])
    for each in plain:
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
    for key, pool in pools.items():
        if (count := answers.fields[pool.key]) is not None:
            set_count(draft, who, key, count)
    draft.change(who, "scars", tuple(filter(None, map(str.strip, answers[scars].splitlines()))), quiet=True)
