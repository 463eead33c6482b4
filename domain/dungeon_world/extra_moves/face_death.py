"""Face Death."""

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status, Who
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Look, Move, Option, Page, Pick, Touched, Write, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.state import open_uses, use_option
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use, trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.sayings import ACCEPTED, BLAZE, FADING, LAST_WORDS, REFUSED, RISES
from wyrdbook.domain.dungeon_world.shared_texts import FACE_DEATH_TEXT, GAMBLE_TIERS
from wyrdbook.domain.dungeon_world.sheet.hit_points import regain_hp
from wyrdbook.domain.dungeon_world.terms import Tier
from wyrdbook.domain.shared.harm import kill

_LAST_DEED = Write("deed", msg("The last deed"), optional=True)
_GAMBLE = Option(
    "gamble", msg("Gamble with Death"), msg("Roll 2d6 with no stat. You may get up again, or die in this Scene.")
)
_BLAZE = Option(
    "blaze",
    msg("Go Out in a Blaze of Glory"),
    msg("No roll: one last deed, and then death."),
    blank=_LAST_DEED,
    button=msg("Do the deed and die"),
)


@action(
    msg("Face Death"),
    asks={**ROLL_FIELDS, "deed": str, "loss": str, "last_words": str},
    in_session=True,
    review=True,
    urgent=True,
    memorable=True,
)
def face_death(draft: Draft, who: Who) -> Move:
    hero = get_hero(draft, who)
    if hero.status is not Status.HELPLESS:
        raise Refusal(msg("Only a Helpless character faces Death."))
    own = {limit_key(context.move, use): (context, use) for context, use in open_uses(draft, who, Moment.FACE_DEATH)}
    more = (use_option(context, use, context.who != who) for context, use in own.values())
    way = Pick("way", "", options=(_GAMBLE, _BLAZE, *more), look=Look.COLUMNS)
    draft.spotlight, draft.room = face_death.title, Room.TALL
    page = RollPage(draft, who, move="face_death", helpless=True)
    page.tiers = GAMBLE_TIERS
    title = msg("{name} faces Death", name=hero.name)
    answers = yield from page.ask(title, way, rule=FACE_DEATH_TEXT, touched=Touched((who,)))
    yield from trigger_moment(draft, who, Moment.LIMIT)
    if answers[way] in own:
        yield from play_use(*own[answers[way]])
    elif answers[way] == _BLAZE.value:
        draft.tell(BLAZE, who)
        draft.quote(answers[_LAST_DEED], who)
        kill(draft, who)
    else:
        yield from _gamble(draft, hero, page)


def _gamble(draft: Draft, hero: Hero, page: RollPage) -> Move:
    tier = yield from page.throw(None)
    if tier is Tier.FULL:
        draft.tell(RISES, hero.id, tone=Tone.GOOD)
        yield from regain_hp(draft, hero.id, max(hero.max_hp // 2, 1))
    elif tier is Tier.PARTIAL:
        yield from _bargain(draft, hero.id)
    else:
        yield from _fade(draft, hero.id)


def _fade(draft: Draft, who: int) -> Move:
    draft.tell(FADING, who, tone=Tone.BAD)
    example = msg("For the journal. You may also leave them for the moment of death.")
    words = Write("last_words", msg("Last words"), optional=True, example=example)
    if said := (yield from ask(Page(msg("Doomed"), (words,), button=msg("Accept your doom"))))[words]:
        draft.tell(LAST_WORDS, who, text=said)
    draft.change(who, "status", Status.DOOMED)


def _bargain(draft: Draft, who: int) -> Move:
    loss = Write("loss", msg("The GM names a part of you that will be lost"), optional=True)
    options = (
        Option("accept", msg("Accept the loss"), msg("Regain 1 HP; a Condition locks."), button=msg("Accept the loss")),
        Option("refuse", msg("Refuse"), msg("Act, and die afterwards."), button=msg("Refuse, and be doomed")),
    )
    choice = Pick("choice", "", options=options, look=Look.COLUMNS)
    page = Page(
        msg("Death's price"),
        (loss, choice),
        GAMBLE_TIERS[Tier.PARTIAL],
        focus=loss.key,
        touched=Touched((who,), ("hp",)),
    )
    answers = yield from ask(page)
    draft.quote(answers[loss], who)
    if answers[choice] == "accept":
        draft.tell(ACCEPTED, who)
        if answers[loss]:
            draft.change(who, "scars", (*get_hero(draft, who).scars, answers[loss]), quiet=True)
        yield from regain_hp(draft, who, 1)
    else:
        draft.tell(REFUSED, who, tone=Tone.BAD)
        draft.change(who, "status", Status.DOOMED)
