"""The whole party on one page, for the GM."""

from collections.abc import Sequence

from wyrdbook.domain.campaign import AnyCharacter, Campaign, Foe
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.messages import Text, dotted, join, msg, number, spaced
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.terms import ROLE_NAMES, UNTRAINED, Characteristic
from wyrdbook.domain.dungeon_world.classes import class_name
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.party import Ritual, Threat
from wyrdbook.domain.dungeon_world.terms import CONDITION_OF, CONDITIONS, STAT_NAMES, XP_PER_LEVEL, Condition, Stat
from wyrdbook.gui.dungeon_world.printed_sheet import CONDITION_LEGEND, condition_fill
from wyrdbook.gui.printing.blocks import (
    Block,
    Cell,
    fitted,
    gap,
    kept,
    newspaper,
    rich,
    row,
    space,
    stack,
    text,
    together,
    underlined,
)
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import figure, pips
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import SECTION_GAP, heading, masthead, notes
from wyrdbook.gui.printing.pages.sheet import SheetFill, standing
from wyrdbook.gui.printing.request import GAME_NAMES, KIND_NAMES, Kind, PrintRequest
from wyrdbook.gui.printing.styles import ASIDE, LABEL, SMALL, STRONG, SUBHEADING

VALUE = STRONG.sized(11)
HERO_SHARES = (4.2, 1, 1, 1, 1, 1, 1.5, 1.1, 1.6)
ADVENTURER_SHARES = (4.6, *[0.86] * len(Characteristic), 1.6, 1.9, 1.7)


def overview(campaign: Campaign, order: PrintRequest) -> Chapter:
    filling = SheetFill.PENCIL if order.pencil else SheetFill.INK
    party = [campaign.characters[who] for who in order.characters]
    heroes = [each for each in party if isinstance(each, Hero)]
    adventurers = [each for each in party if isinstance(each, Adventurer)]
    kind = KIND_NAMES[Kind.OVERVIEW]
    rituals = [_ritual(campaign, ritual, filling) for ritual in campaign.dw2.rituals if ritual.under_way]
    threats = [_threat(threat, filling) for threat in campaign.dw2.threats]
    foes = [_foe(foe, filling) for foe in campaign.foes]
    sections = [
        _section(msg("Rituals"), rituals),
        _section(msg("Threats"), threats, GM_ONLY),
        _section(msg("Foes"), foes, GM_ONLY),
    ]

    def page(detailed: bool) -> Block:
        return stack(
            masthead(kind, campaign.title or msg("Party"), msg("Session {number}", number=campaign.session)),
            _heroes(campaign, heroes, filling, detailed) if heroes else None,
            _adventurers(adventurers, filling, detailed) if adventurers else None,
            gap(SECTION_GAP),
            newspaper(sections, 190, 2),
            notes(),
        )

    return Chapter(dotted(campaign.title, kind), [page(detailed=True), page(detailed=False)])


def _section(title: Text, blocks: Sequence[Block], aside: Text = "") -> Block | None:
    return stack(heading(title, aside), *blocks) if blocks else None


def _across(shares: Sequence[float], blocks: Sequence[Block]) -> Block:
    return row(*(Cell(block, share=share) for block, share in zip(blocks, shares, strict=True)), gutter=1)


def _captions(shares: Sequence[float], *captions: Text) -> Block:
    return stack(gap(3), kept(_across(shares, [stack(), *(text(each, ASIDE, Align.CENTRE) for each in captions)])))


def _value(content: str) -> Block:
    return fitted(content, VALUE, Align.CENTRE)


def _out_of(value: int | None, most: int) -> Block:
    return _value(f"{'__' if value is None else number(value)}/{number(most)}")


def _tally(filled: int | None, total: int, outline: Outline, size: float) -> Block:
    if total > XP_PER_LEVEL:
        return _out_of(filled, total)
    fills = [Fill.SOLID if at < (filled or 0) else Fill.EMPTY for at in range(total)]
    return pips(fills, outline, size, Align.CENTRE, VALUE.leading).block


def _who(character: AnyCharacter, about: Text, filling: SheetFill) -> Block:
    return stack(text(character.name, SUBHEADING), rich((about, ASIDE), (standing(character, filling), LABEL)))


def _detail(caption: Text, content: Text | None) -> Block | None:
    return rich((join([caption, ":"], ""), ASIDE), (content, SMALL)) if content else None


def _heroes(campaign: Campaign, heroes: Sequence[Hero], filling: SheetFill, detailed: bool) -> Block:
    def sign(hero: Hero, condition: Condition) -> Cell:
        return pips([condition_fill(hero, condition, filling)], align=Align.CENTRE, line=SMALL.leading)

    def one(hero: Hero) -> Block:
        fate = _tally(filling.live(hero.fate), hero.max_fate, Outline.DIAMOND, 7) if campaign.dw2.fate_pool else None
        cells = [
            _who(hero, join([class_name(hero), msg("level {number}", number=hero.level)]), filling),
            *(stack(_value(hero.stat_text(stat)), sign(hero, CONDITION_OF[stat]).block) for stat in Stat),
            stack(_out_of(filling.live(hero.hp), hero.max_hp), fate),
            _value(number(hero.working_armor)),
            _tally(filling.live(hero.xp), XP_PER_LEVEL, Outline.CIRCLE, 7),
        ]
        sixth = row(sign(hero, Condition.SIXTH), text(hero.sixth.name, SMALL), gutter=3) if hero.sixth else None
        ties = join(spaced(campaign.other_side(tie), filling.live(number(tie.depth))) for tie in hero.relationships)
        details = stack(
            _detail(msg("Relationships"), ties),
            _detail(msg("Bonds"), join(dotted(bond.name, campaign.other_side(bond)) for bond in hero.bonds)),
            _detail(msg("Struggle"), hero.struggle.text if hero.struggle else None),
        )
        return underlined(stack(_across(HERO_SHARES, cells), sixth, gap(1), details if detailed else None), padding=4)

    key = dotted(*(join([STAT_NAMES[stat], CONDITIONS[CONDITION_OF[stat]].name], "\u00a0") for stat in Stat))
    captions = _captions(HERO_SHARES, *STAT_NAMES.values(), msg("HP"), msg("Armor"), msg("XP"))
    return stack(heading(GAME_NAMES["dw2"], key), captions, *map(one, heroes), gap(3), CONDITION_LEGEND)


def _adventurers(adventurers: Sequence[Adventurer], filling: SheetFill, detailed: bool) -> Block:
    def one(each: Adventurer) -> Block:
        scores = (
            stack(_value(number(each.characteristics[key])), text(number(each.bonus(key)), ASIDE, Align.CENTRE))
            for key in Characteristic
        )
        armor = text(spaced(msg("Armor"), number(each.armor)), ASIDE, Align.CENTRE) if each.armor else None
        cells = [
            _who(each, each.concept or ROLE_NAMES[each.role], filling),
            *scores,
            stack(_out_of(filling.live(each.wounds), each.max_wounds), armor),
            _out_of(filling.live(each.fatigue), each.fatigue_threshold),
            _tally(filling.live(each.fate), each.max_fate, Outline.DIAMOND, 9),
        ]
        skills = join(
            join([skill.title, number(each.characteristics[skill.characteristic] + skill.step)], "\u00a0")
            for skill in each.skills
            if skill.step > UNTRAINED
        )
        effects = join((join([effect.name, effect.summary], ", ") for effect in each.effects), "; ")
        details = stack(
            _detail(msg("Skills"), skills if detailed else None), _detail(msg("Effects"), filling.live(effects))
        )
        return underlined(stack(_across(ADVENTURER_SHARES, cells), gap(1), details), padding=4)

    letters = (key.name for key in Characteristic)
    captions = _captions(ADVENTURER_SHARES, *letters, msg("Wounds"), msg("Fatigue"), msg("Fate"))
    return stack(heading(GAME_NAMES["d100"]), captions, *map(one, adventurers))


def _checklist(name: Text, about: Text, steps: Sequence[tuple[Text, bool | None]]) -> Block:
    rows = (
        row(pips([Fill.TICKED if done else Fill.EMPTY], Outline.SQUARE, line=SMALL.leading), text(step, SMALL))
        for step, done in steps
    )
    return together(space(4), rich((name, STRONG), (about, ASIDE), separator="  "), *rows)


def _ritual(campaign: Campaign, ritual: Ritual, filling: SheetFill) -> Block:
    about = dotted(campaign.name_of(ritual.caster), msg("mag {number}", number=ritual.mag), ritual.font)
    steps = [(each.wording, filling.live(bool(each.met_in))) for each in ritual.requirements]
    return _checklist(ritual.effect, about, steps)


def _threat(threat: Threat, filling: SheetFill) -> Block:
    steps = [(step, filling.live(at < threat.reached)) for at, step in enumerate(threat.developments)]
    return _checklist(threat.name, threat.goal, steps)


def _foe(foe: Foe, filling: SheetFill) -> Block:
    about = dotted(
        foe.damage,
        msg("piercing") if foe.piercing else None,
        msg("penetration {number}", number=foe.penetration) if foe.penetration else None,
        spaced(msg("Armor"), number(foe.armor)) if foe.armor else None,
        f"T.b {foe.toughness_bonus}" if foe.toughness_bonus else None,
    )
    left = filling.live(number(foe.hp)) or "____"
    return underlined(rich((foe.name, STRONG), (about, ASIDE), separator="  "), figure(f"{left} / {foe.max_hp}"))
