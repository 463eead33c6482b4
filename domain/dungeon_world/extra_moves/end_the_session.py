"""End the Session: Dungeon World's three questions. The Move itself is in shared/sessions.py."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.checklist import Statement
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.game import PagePart
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Answers, Move, Slot, Stage, YesNo
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.endings import end_effects, run_out
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.instructions import Target, Verb, instruction
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, hero_rules_of, open_uses, use_question
from wyrdbook.domain.dungeon_world.class_moves.uses import carry_out, play_use, trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Period, Use
from wyrdbook.domain.dungeon_world.extra_moves.evidence import (
    depth_evidence,
    feat_evidence,
    forget_highlights,
    lore_evidence,
    who_gained_depth,
)
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp
from wyrdbook.domain.dungeon_world.extra_moves.make_camp import make_camp
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sayings import YESES
from wyrdbook.domain.dungeon_world.shared_texts import END_SESSION_RULE, SESSION_QUESTIONS
from wyrdbook.domain.dungeon_world.sheet.hit_points import wear_off
from wyrdbook.domain.dungeon_world.terms import XP_PER_LEVEL


def _own_questions(draft: Draft) -> Iterator[tuple[YesNo, tuple[EffectContext, Use]]]:
    """Lists the questions that the characters' Moves add. The window shows a question that partners share once."""
    asked: set[Slot] = set()
    for hero in draft.campaign.everyone(Hero):
        for context, use in open_uses(draft, hero.id, Moment.SESSION_ENDS):
            if use.ask:
                question = use_question(context, use, limit_key(context.move, use))
                if use.shared:
                    names = join(map(draft.campaign.name_of, (context.who, *context.move.partners)))
                    repeated = any((question.key, partner) in asked for partner in context.move.partners)
                    question = replace(question, help=dotted(names, context.move.library_move.title), hidden=repeated)
                asked |= set() if question.hidden else {question.slot}
                yield question, (context, use)


def _deaths_due(draft: Draft) -> Iterator[Text]:
    """Warns of each character whom a Move will kill as the session ends."""
    for hero in draft.campaign.everyone(Hero):
        for context, use in open_uses(draft, hero.id, Moment.SESSION_ENDS):
            if not use.ask and any(
                step.verb is Verb.DIE and context.holds(step.when) for step in map(instruction, use.effects)
            ):
                yield msg("{name} dies as the session ends: {move}.", name=hero.name, move=context.move.title)


def _is_yes(values: Mapping[Slot, Any], context: EffectContext, use: Use) -> bool:
    asked = (context.who, *(context.move.partners if use.shared else ()))
    return any(values.get((limit_key(context.move, use), who)) for who in asked)


def _xp_from_moves(campaign: Campaign, values: Mapping[Slot, Any]) -> Counter[int]:
    """Counts the XP that each character's Moves will give as the session ends, with these answers."""
    xp, draft = Counter[int](), Draft(campaign)
    for hero in campaign.everyone(Hero):
        for context, use in open_uses(draft, hero.id, Moment.SESSION_ENDS):
            effects = use.otherwise if use.ask and not _is_yes(values, context, use) else use.effects
            for step in map(instruction, effects):
                if step.verb is Verb.XP and context.holds(step.when):
                    takers = {Target.SELF: (hero.id,), Target.PARTNER: context.move.partners}.get(step.target, ())
                    with suppress(Refusal):
                        xp.update(dict.fromkeys(takers, context.number(step.amount)))
    return xp


def _stages(campaign: Campaign, questions: Sequence[YesNo], values: Mapping[Slot, Any]) -> tuple[Stage, ...]:
    """Lists the steps of the wizard, with the XP that the answers give and who levels up by it."""
    xp, more = sum(bool(values.get(question.slot)) for question in questions), _xp_from_moves(campaign, values)
    heroes = (hero for hero in campaign.everyone(Hero) if not hero.hidden)
    rising = [hero.name for hero in heroes if hero.xp + xp + more[hero.id] >= XP_PER_LEVEL]
    return (
        Stage(msg("Three questions"), msg("{number} XP each", number=xp)),
        Stage(msg("Level Up"), join(rising) if rising else msg("nobody yet")),
        Stage(msg("Advancement")),
    )


def session_questions(draft: Draft) -> PagePart:
    """Builds the questions that end a session. Each yes gives everyone 1 XP."""
    campaign = draft.campaign
    heroes = campaign.everyone(Hero)
    evidence = {"depth": depth_evidence, "feat": feat_evidence, "lore": lore_evidence}
    proposed = {"depth": bool(who_gained_depth(campaign))}
    questions = tuple(
        Statement(key, prompt, proposed.get(key, False), help=evidence[key](campaign), hidden=not heroes)
        for key, prompt in SESSION_QUESTIONS.items()
    )
    own = dict(_own_questions(draft))
    if heroes:
        may_level_up = any(hero.xp + len(questions) >= XP_PER_LEVEL for hero in heroes)
        draft.room = Room.LARGE if may_level_up or own or len(campaign.party) > 1 else Room.MEDIUM

    def award(answers: Answers) -> Move:
        yeses = [question.key for question in questions if answers[question]]
        for key in yeses:
            draft.tell(YESES[key])
        for hero in draft.campaign.everyone(Hero):
            draft.change(hero.id, "may_reveal", False)
            yield from gain_xp(draft, hero.id, len(yeses))
        for context, use in own.values():
            if context.hero_rules.hero.alive:
                is_yes = _is_yes(answers.values, context, use)
                yield from (play_use(context, use) if is_yes else carry_out(context, use.otherwise))
        for hero in draft.campaign.everyone(Hero):
            for context, use in list(open_uses(draft, hero.id, Moment.SESSION_ENDS)):
                yield from () if use.ask else play_use(context, use)
        end_effects(draft, Period.SESSION)
        forget_highlights(draft)

    pitched = campaign.dw2.camp_pitched
    return PagePart(
        questions=(*questions, *own),
        intro=END_SESSION_RULE if heroes else "",
        stages=partial(_stages, campaign, questions) if heroes else None,
        warning=spaced(msg("Camp is still pitched: nobody has rested yet.") if pitched else "", *_deaths_due(draft)),
        links=(Offer(msg("Finish camp"), make_camp(), resumes=True),) if pitched else (),
        apply=award,
    )


def _give_back_uses(draft: Draft) -> None:
    for hero in draft.campaign.characters.values():
        if isinstance(hero, Hero):
            draft.change(hero.id, "used", (), quiet=True)
    run_out(draft, Period.SESSION)


def skip_ahead(draft: Draft) -> None:
    """Ends the Scene and starts a session for a game that went on on paper. No Move is triggered, and nobody dies."""
    wear_off(draft)
    _give_back_uses(draft)
    for hero in draft.campaign.party:
        if isinstance(hero, Hero):
            draft.change(hero.id, "may_reveal", False, quiet=True)
    forget_highlights(draft)


def start_session(draft: Draft) -> Move:
    _give_back_uses(draft)
    for hero in draft.campaign.party:
        if isinstance(hero, Hero):
            yield from trigger_moment(draft, hero.id, Moment.SESSION_BEGINS)


def refreshed(campaign: Campaign, hero: Hero) -> Hero:
    draft = Draft(replace(campaign, characters={hero.id: replace(hero, used=())}))
    run_out(draft, Period.SESSION)
    return hero_rules_of(draft, hero.id).hero
