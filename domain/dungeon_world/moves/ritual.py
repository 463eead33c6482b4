"""Perform a Ritual."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.limits import Amount, Count, Filled
from wyrdbook.domain.core.messages import join, msg, spaced
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    Question,
    Write,
    ask,
    options_of,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.events import RequirementListed
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.party import (
    FIXED_BLANKS,
    FONT_KIND_NAMES,
    FontKind,
    Requirement,
    RequirementKind,
    Ritual,
)
from wyrdbook.domain.dungeon_world.sayings import ABANDONED, BEGUN, FONT, SET_OFF
from wyrdbook.domain.shared.entry_forms import character_options, pick_character

RITUALS = "dw2.rituals"
MAG_HELP = msg("0 minor, 1 standard, 2 major, 3 high, 4 and up mythical")
KINDS = {
    RequirementKind.FIRST: (msg("Something must be done first"), msg("What?")),
    RequirementKind.TIME: (msg("It takes long"), msg("How long?")),
    RequirementKind.NEEDS: (msg("It calls for something"), msg("What?")),
    RequirementKind.FLAW: (msg("The effect has a flaw"), msg("Which?")),
    RequirementKind.RISK: (msg("The party runs a risk"), msg("Which?")),
    RequirementKind.HELP: (msg("Someone must help"), msg("Who?")),
    RequirementKind.DESTROY: (msg("Something must be destroyed"), msg("What?")),
}
ENOUGH = "enough"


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


def _ask_requirements(most: int) -> Asking[tuple[ScriptedRequirement, ...]]:
    demands: list[ScriptedRequirement] = []
    while len(demands) < most:
        enough = [Option(ENOUGH, msg("That is all"))] if demands else []
        cards = (*enough, *map(_requirement_card, RequirementKind))
        pick = Pick("requirements", "", options=cards, look=Look.CARDS, suggested=ENOUGH if demands else None)
        title = msg("Requirement {number}", number=len(demands) + 1)
        limit = msg("The GM sets from 1 to {number}.", number=most) if most > 1 else msg("The GM sets exactly one.")
        intro = join([limit, *(spaced("•", _requirement(demand).wording) for demand in demands)], "\n")
        answers = yield from ask(Page(title, (pick,), intro))
        if answers[pick] == ENOUGH:
            break
        demands.append(ScriptedRequirement(RequirementKind(answers[pick]), answers.fields["blank"]))
    return tuple(demands)


def _requirement(demand: ScriptedRequirement) -> Requirement:
    text = demand.text.strip()
    if demand.kind in FIXED_BLANKS and text not in FIXED_BLANKS[demand.kind]:
        allowed = ", ".join(FIXED_BLANKS[demand.kind])
        raise bad_input(
            msg("The requirement “{kind}” takes one of: {allowed}.", kind=demand.kind.value, allowed=allowed)
        )
    return Requirement(kind=demand.kind, text=text)


@MOVES.rule()
def begin_ritual(
    draft: Draft,
    who: Who = NOBODY,
    requirements: tuple[ScriptedRequirement, ...] | None = None,
    planned: str = "",
    planned_mag: Count = 1,
) -> Move:
    """`planned` and `planned_mag` fill in the wizard when a spell proved too much for its caster."""
    heroes = [hero for hero in draft.campaign.party if isinstance(hero, Hero) and hero.alive]
    if who:
        draft.hero(who)
    elif not heroes:
        raise Refusal(msg("No Dungeon World character is at the table."))
    caster = pick_character("who", msg("Who performs it?"), character_options(heroes), who or None)
    effect = Write("effect", msg("The effect"), suggested=planned)
    font = Write("font", msg("The font of power"))
    font_kind = Pick("font_kind", "", options=options_of(FONT_KIND_NAMES), suggested=FontKind.OBJECT)
    mag = Number("mag", msg("Mag"), low=0, suggested=planned_mag, help=MAG_HELP)
    intro = msg("Anyone may try. Typical damage or healing by mag: d4, d8, d12, d12+d6, d12+d10.")
    answers = yield from ask(Page(msg("Perform a Ritual"), (caster, effect, font, font_kind, mag), intro))

    most = max(answers[mag], 1)
    demands = (yield from _ask_requirements(most)) if requirements is None else requirements
    if not 1 <= len(demands) <= most:
        raise bad_input(msg("This ritual takes from 1 to {number} requirements.", number=most))
    ritual = Ritual(
        caster=answers[caster],
        effect=answers[effect],
        font=answers[font],
        font_kind=answers[font_kind],
        mag=answers[mag],
        requirements=tuple(map(_requirement, demands)),
        begun_in=draft.campaign.session,
    )
    draft.actor = ritual.caster
    draft.add_entry(NOBODY, RITUALS, ritual)
    draft.tell(BEGUN, text=ritual.effect, number=ritual.mag)
    draft.tell(FONT, text=ritual.font, tone=Tone.MUTED)
    for requirement in ritual.requirements:
        draft.record(RequirementListed(requirement=requirement))
    draft.result["ritual"] = len(draft.campaign.dw2.rituals)


def _under_way(draft: Draft, number: int) -> Ritual:
    ritual: Ritual = draft.entry(NOBODY, RITUALS, number - 1)
    if not ritual.under_way:
        raise Refusal(msg("That ritual is over."))
    draft.actor = ritual.caster
    return ritual


@MOVES.rule(lists={"ritual": RITUALS})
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
    draft.record(RequirementListed(requirement=ticked[requirement - 1]))
    if fresh.complete:
        draft.tell(SET_OFF, text=fresh.effect, tone=Tone.GOOD)
    else:
        draft.tell(BEGUN, text=fresh.effect, number=fresh.mag, tone=Tone.MUTED)
    draft.result["complete"] = fresh.complete


@MOVES.rule(lists={"ritual": RITUALS})
def abandon_ritual(draft: Draft, ritual: Amount) -> None:
    old = _under_way(draft, ritual)
    draft.put_entry(NOBODY, RITUALS, ritual - 1, replace(old, abandoned=True))
    draft.tell(ABANDONED, text=old.effect)
