"""Cast a Spell, by any of the character's sources of magic."""

from collections.abc import Container, Iterator
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Look, Move, Number, Option, Pick, PickMany, Write
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import RARE_MODIFIERS, Factor
from wyrdbook.domain.dungeon_world.class_moves.changes import RollChanges
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, library_of
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import factor_of, hero_rules_of
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Caster, Choice, Rider, Stage
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import MAG_HELP, begin_ritual
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.rolls.written_moves import resolve_tier, stat_question
from wyrdbook.domain.dungeon_world.sayings import EQUAL_MAG, MAG
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Stat, Tier
from wyrdbook.domain.shared.harm import HarmOffered

_MOVE = CORE_MOVES["cast_a_spell"]
_SOURCE_COST = "source_cost"
_DICE_BY_MAG = ("d4", "d8", "d12", "d12+d6", "d12+d10")


def _source(move: KnownMove, caster: Caster) -> Option[str]:
    asked = tuple(Option(question.id, move.say(question.text)) for question in caster.questions)
    blank = PickMany("yeses", msg("+1 for each"), (), options=asked, look=Look.TICKS) if asked else None
    return Option(move.rule.id, move.title, aside=STAT_NAMES[caster.stat] if caster.stat else "", blank=blank)


def _prepared(hero_rules: HeroRules, casters: Container[str]) -> Iterator[Text]:
    """Names what is ticked in the lists that a source of magic picks at camp, such as the Prepared Schools."""
    for key, (move, tick_list) in hero_rules.lists.items():
        if move.rule.id in casters and tick_list.at_camp and (ticked := hero_rules.ticked(key)):
            texts = (words(move.say(entry.text)) for entry in hero_rules.entries(key) if entry.id in ticked)
            yield join(text.partition(":")[0] for text in texts)


def _price_rider(price: Choice) -> Rider:
    """A source's own price on a 7-9, which takes the place of the general one."""
    key = f"caster.{price.id}"
    return Rider(id=key, text=price.text, at=Stage.PICK, when=price.when, cost=price.cost, effects=price.effects)


@action(Message(_MOVE.name), asks=ROLL_FIELDS, in_session=True, review=True)
def cast_a_spell(draft: Draft, who: Who) -> Move:
    """Casts a spell. Someone with no source of magic may still cast, with the stat that the GM names."""
    page, hero_rules = RollPage(draft, who, move="cast_a_spell"), hero_rules_of(draft, who)
    casters = {key: (move, move.rule.caster) for key, move in hero_rules.moves.items() if move.rule.caster}
    ready = [_source(move, caster) for move, caster in casters.values() if hero_rules.holds(caster.when, move)]
    # An item that is spent leaves its owner as they would be without it.
    if not ready and casters.keys() - library_of(draft.campaign).items:
        raise Refusal(msg("{name} has no magic to cast with now.", name=page.hero.name))
    sources = tuple(ready)
    lone = len(sources) == 1 and not sources[0].blank
    source = Pick("source", msg("Source of magic"), sources[0].value, options=sources, hidden=lone) if ready else None
    hero = page.hero
    class_stat = library_of(draft.campaign).casting_stat(hero.hero_class)
    usual = class_stat or max((Stat.INT, Stat.WIS, Stat.CHA), key=hero.stats.__getitem__)
    stat: Pick[Any] = replace(stat_question(hero, _MOVE.stats, usual), look=Look.LINE)
    if source:
        own = Option("", msg("The usual one"))
        stat = replace(stat, default="", suggested=None, options=(own, *stat.options), fold=RARE_MODIFIERS)
    mag = Number("mag", msg("Mag: how mighty the spell is"), low=0, help=MAG_HELP)
    spell = Write("spell", dotted(msg("The spell"), *_prepared(hero_rules, casters)), optional=True)
    answers = yield from page.ask(Message(_MOVE.name), mag, spell, *filter(None, [source]), stat)

    move, caster = casters[answers[source]] if source else (None, None)
    adds: Stat | None = answers[stat] or (caster.stat if caster else None)
    power = hero.stats[adds] if adds else len(answers.fields.get("yeses", ()))
    page.riders.roll |= RollFacts(power=power, source=(move.rule.id,) if move else None)
    changes = RollChanges(page.riders)
    counted = answers[mag] + changes.mag
    if move and caster and caster.most_mag is not None and answers[mag] > caster.most_mag:
        raise Refusal(msg("“{name}” casts nothing above mag {number}.", name=move.title, number=caster.most_mag))
    if counted > power:
        ritual = Offer(msg("Perform a Ritual"), begin_ritual(who=who, planned=answers[spell], planned_mag=answers[mag]))
        raise Refusal(msg("A mag above the casting stat can't be cast. It takes a ritual."), way_out=ritual)
    draft.quote(answers[spell], who)
    draft.tell(MAG, number=answers[mag], tone=Tone.MUTED)
    factors = changes.mag_changed_by + ([factor_of(move.library_move, power)] if move and not adds else [])
    tier = yield from page.throw(adds, *factors, hinders=[Factor(saying=EQUAL_MAG)] if counted == power else [])
    if move and caster:
        page.riders.replace_option(_SOURCE_COST, move, _price_rider(caster.price))
    yield from resolve_tier(draft, who, _MOVE, tier, page.riders)
    if tier is not Tier.MISS:
        amount = _DICE_BY_MAG[min(answers[mag], 4)]
        draft.record(HarmOffered(amount=amount, scene=draft.campaign.scene, source=who, piercing=answers[mag] > 0))
