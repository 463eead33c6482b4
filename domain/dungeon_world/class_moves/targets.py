"""Works out whom an instruction is aimed at, and asks the player when that is a choice."""

from collections.abc import Sequence

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.messages import fold, msg
from wyrdbook.domain.core.questions import Asking, Option, Page, PickMany, Write, ask, ask_one
from wyrdbook.domain.dungeon_world.class_moves.instructions import Target
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.shared.companions import companion_options
from wyrdbook.domain.shared.entry_forms import character_options, pick_character


def targets_of(context: EffectContext, target: Target) -> Asking[Sequence[int]]:
    if target is Target.SELF:
        return [context.who]
    if target is Target.PARTNER and len(partners := context.move.partners_in(context.roll)) < 2:
        return partners
    if (named := {Target.ALLY: context.roll.ally, Target.FOE: context.roll.foe}.get(target)) is not None:
        return [named]
    if target not in context.chosen:
        context.chosen[target] = yield from _ask_whom(context, target)
    return context.chosen[target]


def _friends(context: EffectContext, own_too: bool) -> tuple[Option[int], ...]:
    """Those at the table who have not been served. A character who is marked absent still counts for their own Move."""
    campaign = context.draft.campaign
    party = (hero for hero in campaign.party if isinstance(hero, Hero))
    heroes = [hero for hero in party if (own_too and hero.alive if hero.id == context.who else hero.at_the_table)]
    present = (*character_options(heroes), *companion_options(campaign, "dw2"))
    return tuple(option for option in present if option.value not in context.served)


def _ask_whom(context: EffectContext, target: Target) -> Asking[tuple[int, ...]]:
    campaign, title, prompt = context.draft.campaign, context.move.title, msg("Whom?", hint="a Move's target")
    if target is Target.PARTNER:
        partners = tuple(Option(who, campaign.name_of(who)) for who in context.move.partners)
        return ((yield from ask_one(title, pick_character("whom", prompt, partners, partners[0].value))),)
    foes = character_options(foe for foe in campaign.foes if foe.game == "dw2" and not foe.defeated)
    friends = _friends(context, own_too=target in (Target.ANYONE, Target.CAUGHT))
    if target in (Target.ALLY, Target.ANYONE, Target.FOE):
        options = (*(foes if target is Target.FOE else friends), Option(NOBODY, msg("Someone else")))
        usual = context.who if target is Target.ANYONE else options[0].value if len(options) == 2 else NOBODY
        first = options[0].value if target is Target.ALLY else None
        return ((yield from ask_one(title, replace(pick_character("whom", prompt, options, usual), suggested=first))),)
    options = {Target.CAUGHT: (*foes, *friends), Target.FOES: foes}.get(target, friends)
    own = (context.who,) if target is Target.PARTY else ()
    most = len(options) if context.most_allies is None else max(context.most_allies, 0)
    everyone = () if target in (Target.CAUGHT, Target.FOES) else tuple(option.value for option in options[:most])
    several = PickMany("whom_all", prompt, everyone, options=options, most=most, of_characters=True)
    return (*own, *((yield from ask(Page(title, (several,))))[several] if options else ())) or (NOBODY,)


def ask_target(context: EffectContext) -> Asking[tuple[int, str]]:
    """Asks once in a Move what a rider is held against. Returns the foe, if it is one of the Scene's, and the name."""
    campaign = context.draft.campaign
    if context.against is None and context.roll.foe:
        context.against = context.roll.foe, campaign.name_of(context.roll.foe)
    elif context.against is None:
        foes = [foe for foe in campaign.foes if foe.game == "dw2" and not foe.defeated]
        options = (*character_options(foes), Option(NOBODY, msg("Someone else")))
        prompt = msg("Whom or what is it about?")
        pick = pick_character("against", prompt, options, foes[0].id if len(foes) == 1 else NOBODY)
        about = Write("about", msg("Or write a name") if foes else prompt, optional=True)
        answers = yield from ask(
            Page(context.move.title, (replace(pick, suggested=options[0].value, hidden=not foes), about))
        )
        named = next((foe.id for foe in foes if fold(foe.name) == fold(answers[about])), NOBODY)
        foe = named if answers[about] else answers[pick]
        context.against = foe, campaign.name_of(foe) or answers[about]
    return context.against
