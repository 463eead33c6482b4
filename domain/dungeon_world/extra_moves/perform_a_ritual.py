"""Perform a Ritual."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import Amount, Count, Filled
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
    Question,
    Sketch,
    Slot,
    Stage,
    Write,
    YesNo,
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
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import acting_hero
from wyrdbook.domain.dungeon_world.public_state import ritual_matter
from wyrdbook.domain.dungeon_world.rituals import (
    FIXED_BLANKS,
    FONT_KIND_NAMES,
    FontKind,
    Requirement,
    RequirementKind,
    Ritual,
)
from wyrdbook.domain.dungeon_world.sayings import ABANDONED, BEGUN, FONT, RITUAL_EDITED, SET_OFF
from wyrdbook.domain.dungeon_world.shared_texts import RITUAL_TEXT
from wyrdbook.domain.shared.entry_forms import character_options, pick_character

RITUALS = "dw2.rituals"
MAG_HELP = msg("0 minor (d4), 1 standard (d8), 2 major (d12), 3 high (d12+d6), 4 or more mythical (d12+d10).")
KINDS = {
    RequirementKind.FIRST: (msg("Something must be done first"), msg("What?")),
    RequirementKind.TIME: (msg("It will take a long time"), msg("How long?")),
    RequirementKind.NEEDS: (msg("Something will be needed"), msg("What?")),
    RequirementKind.FLAW: (msg("The effect will be flawed"), msg("It will be…")),
    RequirementKind.RISK: (msg("Everyone will run a risk"), msg("Which?")),
    RequirementKind.HELP: (msg("Someone has to help"), msg("Who?")),
    RequirementKind.DESTROY: (msg("Something must be destroyed"), msg("What?")),
}


class ScriptedRequirement(Struct, frozen=True, forbid_unknown_fields=True):
    """A requirement as a script gives it."""

    kind: RequirementKind
    text: Filled


def _requirement_card(kind: RequirementKind) -> Option[str]:
    name, prompt = KINDS[kind]
    blank: Question[Any] = Write("blank", prompt)
    if kind in FIXED_BLANKS:
        blank = Pick("blank", prompt, options=options_of(FIXED_BLANKS[kind]))
    return Option(kind.value, name, blank=blank)


def _stages(*answers: Text) -> tuple[Stage, ...]:
    titles = msg("The effect"), msg("The font of power"), msg("Requirements"), msg("Review")
    return tuple(Stage(title, answer) for title, answer in zip_longest(titles, answers, fillvalue=""))


def _sketch(effect: str, demands: Sequence[ScriptedRequirement], most: int, values: Mapping[Slot, Any]) -> Sketch:
    kind, blank = values.get(("requirements", NOBODY)), str(values.get(("blank", NOBODY)) or "").strip()
    writing = Requirement(kind=RequirementKind(kind), text=blank or "…").wording if kind in KINDS else ""
    spare = msg("One more, if the GM wishes") if demands or writing else msg("What will it take?")
    return Sketch(
        effect,
        tuple(_requirement(demand).wording for demand in demands),
        writing,
        spare if len(demands) + bool(writing) < most else "",
        msg("It stays in Rituals until every box is ticked."),
    )


def _ask_requirements(effect: str, most: int, behind: Sequence[Text]) -> Asking[tuple[ScriptedRequirement, ...]]:
    demands: list[ScriptedRequirement] = []
    limit = msg("The GM names up to %n requirement(s).", n=most) if most > 1 else msg("The GM names one requirement.")
    while True:
        pick = Pick("requirements", "", options=tuple(map(_requirement_card, RequirementKind)), look=Look.CARDS)
        another = YesNo("another", msg("Add another"), False, hidden=True)
        answers = yield from ask(
            Page(
                msg("What else will it take?") if demands else msg("What will it take?"),
                (pick, another),
                limit,
                button=msg("Review"),
                stages=_stages(*behind, msg("{number} of up to {most}", number=len(demands) + 1, most=most)),
                stage=2,
                sketch=partial(_sketch, effect, tuple(demands), most),
                other_way=another if len(demands) + 1 < most else None,
            )
        )
        demands.append(ScriptedRequirement(RequirementKind(answers[pick]), answers.fields["blank"]))
        if not answers[another]:
            return tuple(demands)


def _requirement(demand: ScriptedRequirement) -> Requirement:
    text = demand.text.strip()
    if demand.kind in FIXED_BLANKS and text not in FIXED_BLANKS[demand.kind]:
        allowed = ", ".join(FIXED_BLANKS[demand.kind])
        raise bad_input(
            msg("The requirement “{kind}” takes one of: {allowed}.", kind=demand.kind.value, allowed=allowed)
        )
    return Requirement(kind=demand.kind, text=text)


def _meets_requirements(rule: Mechanics) -> bool:
    return any(instruction(text).verb is Verb.MEET for use in rule.uses for text in use.effects)


@action(msg("Perform a Ritual"), concealable=True, memorable=True)
def begin_ritual(
    draft: Draft,
    who: Who = NOBODY,
    requirements: tuple[ScriptedRequirement, ...] | None = None,
    planned: str = "",
    planned_mag: Count = 1,
) -> Move:
    """Begins a ritual. `planned` and `planned_mag` fill in the wizard when a spell proved too much for its caster."""
    heroes = [hero for hero in draft.campaign.party if isinstance(hero, Hero) and hero.alive]
    if who:
        acting_hero(draft, who)
    elif not heroes:
        raise Refusal(msg("No Dungeon World character is at the table."))
    caster = pick_character("who", msg("Who performs it?"), character_options(heroes), who or None)
    effect = Write("effect", msg("The effect"), suggested=planned, example=msg("Seal the rift"))
    mag = Number("mag", msg("Mag"), low=0, suggested=planned_mag, help=MAG_HELP)
    draft.spotlight = begin_ritual.title
    plan = yield from ask(Page(msg("What should it do?"), (caster, effect, mag), rule=RITUAL_TEXT, stages=_stages()))
    draft.actor, most = acting_hero(draft, plan[caster]).id, max(plan[mag], 1)
    behind = [dotted(plan[effect], msg("mag {number}", number=plan[mag]))]

    hero_rules = hero_rules_of(draft, plan[caster])
    fontless = {move.rule.id for move, rider in hero_rules.passives if rider.no_font}
    own = [move for key, move in hero_rules.moves.items() if key in fontless or _meets_requirements(move.rule)]
    options = tuple(Option(move.rule.id, move.title, move.say(move.rule.text)) for move in own)
    prompt, every = msg("The Moves that this ritual falls under"), tuple(move.rule.id for move in own)
    under = PickMany("falls_under", prompt, every, options=options, look=Look.TICKS, hidden=not own)
    font = Write("font", msg("The font of power"), optional=bool(fontless), example=msg("The drowned bell"))
    font_kind = Pick("font_kind", "", options=options_of(FONT_KIND_NAMES), suggested=FontKind.OBJECT)
    intro = msg("A ritual draws on an object, a person or a place.")
    page = Page(msg("What feeds it?"), (font, font_kind, under), intro, stages=_stages(*behind), stage=1)
    source = yield from ask(page)
    if not source[font] and fontless.isdisjoint(source[under]):
        raise Refusal(msg("This ritual needs a font of power."), Code.BAD_ANSWER)
    behind.append(join([source[font], FONT_KIND_NAMES[source[font_kind]]]))

    demands = (yield from _ask_requirements(plan[effect], most, behind)) if requirements is None else requirements
    if not 1 <= len(demands) <= most:
        raise bad_input(msg("This ritual takes from 1 to {number} requirements.", number=most))
    yield from ask(
        Page(
            msg("Ready to begin?"),
            intro=msg(
                "Meet the requirements in any order, over any number of sessions. The magic happens when all are met."
            ),
            button=msg("Begin the ritual"),
            stages=_stages(*behind, str(len(demands))),
            stage=3,
            sketch=partial(_sketch, plan[effect], demands, len(demands)),
        )
    )
    ritual = Ritual(
        caster=plan[caster],
        effect=plan[effect],
        font=source[font],
        font_kind=source[font_kind],
        mag=plan[mag],
        requirements=tuple(map(_requirement, demands)),
        begun_in=draft.campaign.session,
        outside=tuple(key for key in every if key not in source[under]),
    )
    _record_ritual(draft, ritual)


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
        Option(NamedPlace(f"{number}.{index}", (ritual.entry_id, index)), each.wording, ritual.effect)
        for number, ritual in enumerate(draft.campaign.dw2.rituals, 1)
        if ritual.under_way and ritual.caster == who and move not in ritual.outside
        if even_the_last or sum(not each.met_in for each in ritual.requirements) > 1
        for index, each in enumerate(ritual.requirements, 1)
        if not each.met_in
    )
    if not options:
        raise Refusal(msg("No requirement can be met this way."))
    pick = Pick("entry", msg("Pick one"), options[0].value, options=options, look=Look.CARDS)
    ritual, requirement = map(int, (yield from ask_one(msg("Requirements"), pick)).split("."))
    meet_requirement.rule(draft, ritual, requirement)


@action(msg("Ritual"), lists={"ritual": RITUALS})
def edit_ritual(draft: Draft, ritual: Amount) -> Move:
    """Rewords a ritual. Its requirements keep their kinds and their ticks."""
    old = _under_way(draft, ritual)
    blanks: list[Question[Any]] = [
        Pick(key, KINDS[each.kind][0], each.text, options=options_of(FIXED_BLANKS[each.kind]))
        if each.kind in FIXED_BLANKS
        else Write(key, KINDS[each.kind][0], each.text)
        for number, each in enumerate(old.requirements, 1)
        for key in [f"requirement_{number}"]
    ]
    effect, font = (
        Write("effect", msg("The effect"), old.effect),
        Write("font", msg("The font of power"), old.font, optional=not old.font),
    )
    mag = Number("mag", msg("Mag"), old.mag, low=len(old.requirements) if len(old.requirements) > 1 else 0)
    answers = yield from ask(Page(msg("Ritual"), (effect, font, mag, *blanks), button=msg("Save")))
    requirements = tuple(
        replace(each, text=answers[blank]) for each, blank in zip(old.requirements, blanks, strict=True)
    )
    fresh = replace(old, effect=answers[effect], font=answers[font], mag=answers[mag], requirements=requirements)
    draft.put_entry(NOBODY, RITUALS, ritual - 1, fresh)
    draft.tell(RITUAL_EDITED, text=fresh.effect)
