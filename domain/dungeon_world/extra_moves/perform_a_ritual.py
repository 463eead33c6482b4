"""Perform a Ritual."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft, Room
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.layout_questions import Scale, such_as
from wyrdbook.domain.core.limits import MAX_NUMBER, Amount, Count
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    NamedPlace,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Slot,
    Stage,
    Write,
    ask,
    ask_one,
    options_of,
)
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.core.secrets import follow
from wyrdbook.domain.dungeon_world.class_moves.instructions import Verb, instruction
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Mechanics
from wyrdbook.domain.dungeon_world.events import RequirementListed
from wyrdbook.domain.dungeon_world.extra_moves.evidence import note_highlight
from wyrdbook.domain.dungeon_world.extra_moves.requirements import RequirementRows, ScriptedRequirement, check_count
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import acting_hero
from wyrdbook.domain.dungeon_world.party import HighlightKind
from wyrdbook.domain.dungeon_world.public_state import is_secret_ritual, ritual_matter
from wyrdbook.domain.dungeon_world.rituals import FONT_KIND_NAMES, FontKind, Requirement, Ritual
from wyrdbook.domain.dungeon_world.sayings import ABANDONED, BEGUN, FONT, RITUAL_EDITED, SET_OFF
from wyrdbook.domain.dungeon_world.shared_texts import RITUAL_TEXT
from wyrdbook.domain.shared.entry_forms import character_options, pick_character

RITUALS = "dw2.rituals"
MAG_HELP = msg("0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10).")
_MAGS = (
    Option(0, "0", join([msg("Minor", hint="mag"), "d4"], "\n")),
    Option(1, "1", join([msg("Standard", hint="mag"), "d8"], "\n")),
    Option(2, "2", join([msg("Major", hint="mag"), "d12"], "\n")),
    Option(3, "3", join([msg("High", hint="mag"), "d12+d6"], "\n")),
    Option(4, "4", join([msg("Mythical", hint="mag"), "d12+d10"], "\n")),
)


def _stages(*answers: Text) -> tuple[Stage, ...]:
    titles = msg("The effect"), msg("The font of power"), msg("Requirements")
    return tuple(Stage(title, answer) for title, answer in zip_longest(titles, answers, fillvalue=""))


def _meets_requirements(rule: Mechanics) -> bool:
    return any(instruction(text).verb is Verb.MEET for use in rule.uses for text in use.effects)


@action(msg("Perform a Ritual"), concealable=True, memorable=True)
def begin_ritual(
    draft: Draft,
    who: Who = NOBODY,
    requirements: tuple[ScriptedRequirement, ...] | None = None,
    planned: str = "",
    planned_mag: Count | None = None,
) -> Move:
    """Begins a ritual. `planned` and `planned_mag` fill in the wizard when a spell proved too much for its caster."""
    draft.spotlight, draft.room = begin_ritual.title, Room.MEDIUM
    ritual = yield from _ask_effect(draft, who, planned, planned_mag)
    draft.actor = acting_hero(draft, ritual.caster).id
    ritual = yield from _ask_font(draft, ritual)
    if requirements is None:
        ticked = yield from _ask_requirements(ritual)
    else:
        ticked = [one.checked() for one in requirements]
    check_count(len(ticked), ritual.mag)
    _record_ritual(draft, replace(ritual, requirements=tuple(ticked)))


def _ask_effect(draft: Draft, who: int, planned: str, planned_mag: int | None) -> Asking[Ritual]:
    """Asks for the caster, the effect and its mag. Returns a ritual that has no font or requirements yet."""
    heroes = [hero for hero in draft.campaign.party if isinstance(hero, Hero) and hero.alive]
    if who:
        acting_hero(draft, who)
    elif not heroes:
        raise Refusal(msg("No Dungeon World character is at the table."))
    caster = pick_character("who", msg("Who performs it?"), character_options(heroes), who or None)
    effect = Write("effect", msg("The effect"), suggested=planned, example=such_as(msg("Seal the rift")))
    mag_help = msg(
        "The GM names it, and may set that many requirements. The dice are its usual damage or healing. "
        "A mythical effect may have a mag above 4."
    )
    mag = Scale("mag", msg("Mag: how great the magic is"), low=0, suggested=planned_mag, steps=_MAGS, help=mag_help)
    button = msg("Next: the font of power")
    page = Page(msg("What should it do?"), (caster, effect, mag), button=button, rule=RITUAL_TEXT, stages=_stages())
    plan = yield from ask(page)
    return Ritual(
        caster=plan[caster],
        effect=plan[effect],
        font="",
        font_kind=FontKind.OBJECT,
        mag=plan[mag],
        requirements=(),
        begun_in=draft.campaign.session,
    )


def _effect_in_brief(ritual: Ritual) -> Text:
    return dotted(ritual.effect, msg("mag {number}", number=ritual.mag))


def _ask_font(draft: Draft, ritual: Ritual) -> Asking[Ritual]:
    """Asks for the font of power, and which of the caster's ritual Moves apply. Some of those need no font."""
    hero_rules = hero_rules_of(draft, ritual.caster)
    fontless = {move.rule.id for move, rider in hero_rules.passives if rider.no_font}
    own = [move for key, move in hero_rules.moves.items() if key in fontless or _meets_requirements(move.rule)]
    options = tuple(Option(move.rule.id, move.title, move.say(move.rule.text)) for move in own)
    prompt, every = msg("The Moves that this ritual falls under"), tuple(move.rule.id for move in own)
    under = PickMany("falls_under", prompt, every, options=options, look=Look.TICKS, hidden=not own)
    font = Write("font", msg("The font of power"), optional=bool(fontless), example=such_as(msg("The drowned bell")))
    font_kind = Pick("font_kind", "", options=options_of(FONT_KIND_NAMES), suggested=FontKind.OBJECT)
    intro = msg("A ritual draws its power from an object, a person or a place. The GM says whether yours will do.")
    page = Page(msg("What feeds it?"), (font, font_kind, under), intro, button=msg("Next: the requirements"))
    source = yield from ask(replace(page, stages=_stages(_effect_in_brief(ritual)), stage=1))
    if not source[font] and fontless.isdisjoint(source[under]):
        raise Refusal(msg("This ritual needs a font of power."), Code.BAD_ANSWER)
    outside = tuple(key for key in every if key not in source[under])
    return replace(ritual, font=source[font], font_kind=source[font_kind], outside=outside)


def _ask_requirements(ritual: Ritual) -> Asking[list[Requirement]]:
    rows = RequirementRows(most := max(ritual.mag, 1))

    font = join([ritual.font, FONT_KIND_NAMES[ritual.font_kind]])

    def stages(values: Mapping[Slot, Any]) -> tuple[Stage, ...]:
        tally = msg("{number} of up to {most}", number=len(values.get(rows.question.slot) or ()), most=most)
        return _stages(_effect_in_brief(ritual), font, tally)

    intro = (
        msg(
            "The GM ticks at least one requirement, and no more than {most}. "
            "The ritual works once all of them are met, in any order.",
            most=most,
        )
        if most > 1
        else msg("At this mag the GM ticks one. The ritual works once it is met.")
    )
    page = Page(msg("What will it take?"), (rows.question,), intro, button=msg("Begin the ritual"))
    return rows.ticked((yield from ask(replace(page, stages=stages({}), stage=2, restage=stages))))


def _record_ritual(draft: Draft, ritual: Ritual) -> None:
    """Adds a new ritual to the campaign, and writes its font and requirements in the journal."""
    draft.add_entry(NOBODY, RITUALS, ritual)
    draft.tell(BEGUN, text=ritual.effect, number=ritual.mag)
    if ritual.font:
        draft.tell(FONT, text=ritual.font, tone=Tone.MUTED)
    for requirement in ritual.requirements:
        draft.record(RequirementListed(requirement=requirement))
    draft.result["ritual"] = len(draft.campaign.dw2.rituals)


def _under_way(draft: Draft, number: int) -> Ritual:
    ritual: Ritual = draft.entry(NOBODY, RITUALS, number - 1)
    if not ritual.under_way:
        raise Refusal(msg("That ritual is over."))
    draft.actor = draft.actor or ritual.caster
    follow(draft, ritual_matter(ritual))
    return ritual


@action(msg("Ritual"), lists={"ritual": RITUALS})
def meet_requirement(draft: Draft, ritual: Amount, requirement: Amount, met: bool = True) -> None:
    """Tick a requirement, or untick one. Ruling: a ritual outlives its caster."""
    old = _under_way(draft, ritual)
    if requirement > len(old.requirements):
        raise bad_input(msg("The list has no entry number {number}.", number=requirement))
    ticked = list(old.requirements)
    if bool(ticked[requirement - 1].met_in) == met:
        raise Refusal(msg("That requirement is met already.") if met else msg("That requirement is not met yet."))
    ticked[requirement - 1] = replace(ticked[requirement - 1], met_in=draft.campaign.session if met else 0)
    fresh = replace(old, requirements=tuple(ticked))
    draft.put_entry(NOBODY, RITUALS, ritual - 1, fresh)
    draft.record(RequirementListed(requirement=ticked[requirement - 1], unticked=not met))
    if fresh.complete:
        draft.tell(SET_OFF, text=fresh.effect, tone=Tone.GOOD)
        if not is_secret_ritual(draft.campaign, fresh):
            note_highlight(draft, HighlightKind.RITUAL, fresh.effect, fresh.caster)
    else:
        draft.tell(BEGUN, text=fresh.effect, number=fresh.mag, tone=Tone.MUTED)
    draft.result["complete"] = fresh.complete


@action(msg("Ritual"), lists={"ritual": RITUALS})
def abandon_ritual(draft: Draft, ritual: Amount) -> None:
    old = _under_way(draft, ritual)
    draft.put_entry(NOBODY, RITUALS, ritual - 1, replace(old, abandoned=True))
    draft.tell(ABANDONED, text=old.effect)


def meet_one_requirement(draft: Draft, who: int, move: str, *, even_the_last: bool) -> Move:
    """Asks which requirement of the caster's own rituals a class Move meets, and ticks it."""
    options = tuple(
        Option(NamedPlace(f"{number}.{index}", (ritual.entry_id, own_number)), each.wording, ritual.effect)
        for number, ritual in enumerate(draft.campaign.dw2.rituals, 1)
        if ritual.under_way and ritual.caster == who and move not in ritual.outside
        if even_the_last or sum(not each.met_in for each in ritual.requirements) > 1
        for index, (own_number, each) in enumerate(ritual.numbered_requirements.items(), 1)
        if not each.met_in
    )
    if not options:
        raise Refusal(msg("No requirement can be met this way."))
    pick = Pick("entry", msg("Pick one"), options[0].value, options=options, look=Look.CARDS)
    ritual, requirement = map(int, (yield from ask_one(msg("Requirements"), pick)).split("."))
    meet_requirement.rule(draft, ritual, requirement)


@action(msg("Ritual"), lists={"ritual": RITUALS})
def edit_ritual(
    draft: Draft, ritual: Amount, add: tuple[ScriptedRequirement, ...] = (), remove: tuple[Amount, ...] = ()
) -> Move:
    """Rewords a ritual, and adds and removes requirements. Those that stay keep their ticks.

    Ruling: the mag still limits their number, and only a tick can set the magic off.
    """
    old = _under_way(draft, ritual)
    numbers = list(old.numbered_requirements)
    if missing := [place for place in remove if place > len(numbers)]:
        raise bad_input(msg("The list has no entry number {number}.", number=missing[0]))
    rows, fold = RequirementRows(MAX_NUMBER, old), msg("Reword the effect or the font")
    effect = Write("effect", msg("The effect"), old.effect, fold=fold)
    font = Write("font", msg("The font of power"), old.font, optional=not old.font, fold=fold)
    mag = Number("mag", msg("Mag"), old.mag, low=0)
    intro = msg("Tick a requirement to add it to the ritual, or untick one to drop it.")
    draft.spotlight, draft.room = begin_ritual.title, Room.MEDIUM
    page = Page(
        old.effect,
        (rows.question, mag, effect, font),
        intro,
        button=msg("Save"),
        focus=rows.question.key,
        previews=False,
    )
    answers = yield from ask(page)
    dropped = {numbers[place - 1] for place in remove}
    requirements = [one for one in rows.ticked(answers) if one.number not in dropped] + [one.checked() for one in add]
    check_count(len(requirements), answers[mag])
    fresh = replace(old.with_requirements(requirements), effect=answers[effect], font=answers[font], mag=answers[mag])
    if fresh.complete:
        raise Refusal(msg("Nothing would be left to meet. To complete the ritual, tick what is left on its card."))
    draft.put_entry(NOBODY, RITUALS, ritual - 1, fresh)
    draft.tell(RITUAL_EDITED, text=fresh.effect)
    for number, requirement in old.numbered_requirements.items():
        if number not in fresh.numbered_requirements:
            draft.record(RequirementListed(requirement=requirement, dropped=True))
    for requirement in requirements:
        if not requirement.number:
            draft.record(RequirementListed(requirement=requirement))
