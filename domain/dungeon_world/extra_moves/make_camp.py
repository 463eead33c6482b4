"""Make Camp."""

from wyrdbook.domain.core.actions import Intent, action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Page, Touched, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.changes import Defence
from wyrdbook.domain.dungeon_world.class_moves.choices import ask_about
from wyrdbook.domain.dungeon_world.class_moves.endings import run_out
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Period
from wyrdbook.domain.dungeon_world.gm.threats import advance_threat, threats_question
from wyrdbook.domain.dungeon_world.hero import Hero, Shield
from wyrdbook.domain.dungeon_world.sayings import PITCHED, STRUCK, WORSE
from wyrdbook.domain.dungeon_world.shared_texts import MAKE_CAMP_TEXT
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_question
from wyrdbook.domain.dungeon_world.sheet.hit_points import top_up_hp
from wyrdbook.domain.dungeon_world.terms import Mark
from wyrdbook.domain.shared.scenes import close_scene


def _once_per_session(draft: Draft, overridden: Intent) -> None:
    """Enforces the limit of one camp in a session. Ruling: the limit is for the party, and the GM may override it."""
    party = draft.campaign.dw2
    if party.camped_in == draft.campaign.session and not party.camp_pitched:
        way_out = Offer(msg("The GM allows another"), overridden)
        raise Refusal(msg("The party has made camp in this session already."), way_out=way_out)


def _picked_at_camp(hero_rules: HeroRules) -> list[str]:
    return [
        key
        for key, (known, one) in hero_rules.lists.items()
        if hero_rules.number(one.at_camp, known)
        and len(hero_rules.entries(key)) > min(hero_rules.room(key), len(hero_rules.ticked(key)))
    ]


@action(msg("Make Camp"), in_session=True, passes_time=True, retitled={PITCHED: msg("Pitch camp")})
def pitch_camp(draft: Draft, override: bool = False) -> Move:
    """Starts a camp, which Make Camp finishes later. Ruling: the Scene ends first."""
    if draft.campaign.dw2.camp_pitched:
        raise Refusal(msg("Camp is pitched already."), way_out=Offer(msg("Finish camp"), make_camp()))
    if not override:
        _once_per_session(draft, pitch_camp(override=True))
    draft.spotlight, draft.room = pitch_camp.title, Room.SMALL
    at_once = Offer(msg("Pitch and finish at once"), make_camp(override))
    intro = msg(
        "Pitch camp to play the evening out: talks, other Moves, even a fight. Everyone rests when you finish it. "
        "If there is nothing to play, pitch and finish at once."
    )
    yield from ask(Page(msg("Make Camp"), intro=intro, rule=MAKE_CAMP_TEXT, button=msg("Pitch camp"), links=(at_once,)))
    yield from close_scene(draft)
    draft.change(NOBODY, "dw2.camp_pitched", True)
    draft.tell(PITCHED)


@action(msg("Make Camp"))
def strike_camp(draft: Draft) -> None:
    """Leave a pitched camp with no benefits; it doesn't count toward the limit."""
    if not draft.campaign.dw2.camp_pitched:
        raise Refusal(msg("No camp is pitched."))
    draft.change(NOBODY, "dw2.camp_pitched", False)
    draft.tell(STRUCK)


def _rest(draft: Draft, hero: Hero) -> None:
    halved = Defence(Riders(draft, hero.id, "make_camp", rolled=False)).halved_by
    top_up_hp(draft, hero.id, (hero.max_hp - hero.hp) // (2 if halved else 1))
    if not halved and draft.health.ruling(hero.id, heals=True) is None:
        # It heals everything, even if an earlier wound is later corrected to a worse one.
        draft.note_surplus(hero.id, "hp", hero.max_hp)
    if hero.shield is Shield.SPENT:
        draft.change(hero.id, "shield", Shield.READY)
    if hero.conditions_that_are(Mark.LOCKED):
        draft.change(hero.id, "may_reveal", True)


@action(msg("Make Camp"), in_session=True, passes_time=True)
def make_camp(draft: Draft, override: bool = False) -> Move:
    """Finish the camp, pitching it first if need be: full HP, and one marked Condition cleared, for everyone."""
    if not override:
        _once_per_session(draft, make_camp(override=True))
    links = (Offer(msg("Leave without resting"), strike_camp()),) if draft.campaign.dw2.camp_pitched else ()
    yield from close_scene(draft)
    for one in draft.campaign.party:
        if isinstance(one, Hero) and not one.alive:
            yield from trigger_moment(draft, one.id, Moment.CAMP_WHILE_DEAD)
    everyone = draft.campaign.everyone(Hero)
    picks = {hero.id: pick for hero in everyone if (pick := clear_question(hero))}
    threats = threats_question(draft.campaign.dw2)
    locked = msg("Rest doesn't clear a locked Condition. After this camp you may Reveal Your Struggle to clear one.")
    draft.last_button = msg("Finish camp")
    page = Page(
        msg("Finish camp"),
        (*picks.values(), threats),
        intro=locked if any(hero.conditions_that_are(Mark.LOCKED) for hero in everyone) else "",
        last_button=draft.last_button,
        links=links,
        touched=Touched(tuple(hero.id for hero in everyone), ("hp", "conditions"), whole_move=True),
        rule=MAKE_CAMP_TEXT,
    )
    draft.spotlight, draft.room = make_camp.title, Room.for_party(len(everyone))
    # The healing comes first, so that the page shows it while the Conditions are still being picked.
    for hero in everyone:
        _rest(draft, hero)
    answers = yield from ask(page)
    for who, pick in picks.items():
        set_condition(draft, who, answers[pick], Mark.CLEAR)
    run_out(draft, Period.CAMP)
    lists = {hero.id: _picked_at_camp(hero_rules_of(draft, hero.id)) for hero in everyone}
    yield from ask_about(
        draft, msg("Before you move on"), {who: keys for who, keys in lists.items() if keys}, top_up=True
    )
    for hero in everyone:
        yield from trigger_moment(draft, hero.id, Moment.CAMP)
    draft.tell(WORSE, tone=Tone.MUTED)
    for number in answers[threats]:
        advance_threat.rule(draft, number)
    draft.change(NOBODY, "dw2.camp_pitched", False)
    draft.change(NOBODY, "dw2.camped_in", draft.campaign.session)
