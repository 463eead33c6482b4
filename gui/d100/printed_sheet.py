"""The d100 sheet, as printed."""

from collections.abc import Iterable
from functools import cache

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted, fold, join, msg, number, signed, spaced
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Power, Skill, Trait, healing_formula, surge_formula
from wyrdbook.domain.d100.fights.terms import (
    LETHAL,
    LOCATION_ENDS,
    LOCATION_NAMES,
    STATE_NAMES,
    UNTIL_NEXT_TURN,
    Location,
)
from wyrdbook.domain.d100.terms import (
    CHARACTERISTIC_NAMES,
    NATURE_NAMES,
    OPTIONAL_CHARACTERISTICS,
    ROLE_NAMES,
    STEPS,
    UNTRAINED,
    Characteristic,
    Role,
)
from wyrdbook.gui.printing.blocks import (
    MIDDLE,
    Block,
    Cell,
    card,
    cards,
    fitted,
    gap,
    grid,
    newspaper,
    rich,
    ruled,
    space,
    stack,
    text,
    two_lists,
    underlined,
)
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import MOST_PIPS, emblem, figure, pips, track
from wyrdbook.gui.printing.flow import Piece
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import SECTION_GAP, fields, heading
from wyrdbook.gui.printing.pages.rule_text import RuleStyle
from wyrdbook.gui.printing.pages.sheet import (
    BLANK_LINE,
    SheetFill,
    Spacing,
    explained,
    item_row,
    letterhead,
    listing,
    sheet,
    vital,
    weapon_row,
)
from wyrdbook.gui.printing.request import PrintSource
from wyrdbook.gui.printing.styles import ASIDE, FIGURE, HEADING, LABEL, SMALL, STRONG, Style, advance, narrow

BLANK_POOL = 5


def adventurer_sheet(source: PrintSource, adventurer: Adventurer, fill: SheetFill) -> Chapter:
    about = fields(
        (msg("Concept"), adventurer.concept),
        (msg("Role"), fill.fixed(ROLE_NAMES[adventurer.role]) or ""),
        *_growth(adventurer, fill),
    )
    top = stack(
        letterhead(source, adventurer, fill, about, 64),
        gap(8),
        _characteristics(adventurer, fill),
        gap(8),
        _vitals(adventurer, fill),
        _armor(adventurer),
        gap(9),
        _fate(adventurer, fill),
        _skills(adventurer, fill),
        gap(SECTION_GAP),
    )
    top = cache(top)
    statuses = printed_statuses(source.campaign, adventurer.id)
    return sheet(adventurer, lambda spacing: stack(top, _lists(adventurer, statuses, fill, spacing)))


def _characteristics(adventurer: Adventurer, fill: SheetFill) -> Block:
    def one(key: Characteristic) -> Block:
        value = fitted(number(adventurer.value(key)), FIGURE.sized(19), Align.CENTRE)
        bonus = fill.fixed(number(adventurer.bonus(key))) or "__"
        return stack(
            text(key.name, HEADING._replace(leading=13), Align.CENTRE),
            space(4),
            fill.fixed(value) or space(FIGURE.leading),
            rich((f"{key.name}.b", ASIDE), (bonus, STRONG), align=Align.CENTRE),
            space(1),
        )

    ratings = join(f"{key.name} {number(rating)}" for key, rating in adventurer.unnatural.items() if rating)
    unnatural = text(msg("Unnatural: {ratings}", ratings=ratings), LABEL, Align.CENTRE) if ratings else None
    return stack(cards([one(each) for each in Characteristic], gutter=4, inset=2), gap(3), _key, unnatural)


def _key(width: float) -> list[Piece]:
    """Prints what the abbreviations stand for, in one line or two even ones."""
    names = [spaced(key.name, name) for key, name in CHARACTERISTIC_NAMES.items()]
    key = dotted(*names)
    if advance(words(key), ASIDE) > width:
        key = join([dotted(*names[:4]), dotted(*names[4:])], "\n")
    return text(key, ASIDE, Align.CENTRE)(width)


def _vitals(adventurer: Adventurer, fill: SheetFill) -> Block:
    def known(value: int) -> Text:
        return fill.fixed(number(value)) or BLANK_LINE

    toughness, armor = adventurer.bonus(Characteristic.T), adventurer.armor_on(Location.TORSO)
    vitals = [
        vital(
            emblem(Outline.HEART, fill.live(adventurer.wounds), faint=True),
            msg("Wounds"),
            text(msg("left of {maximum}", maximum=known(adventurer.max_wounds))),
        ),
        vital(
            emblem(Outline.DROP, fill.live(adventurer.fatigue), faint=True),
            msg("Fatigue"),
            text(msg("unconscious at {number}", number=known(adventurer.fatigue_threshold))),
            text(msg("With any Fatigue, −10 to all tests but T"), SMALL),
        ),
        vital(
            emblem(Outline.SHIELD, fill.fixed(armor)),
            msg("Armor"),
            text(msg("with T.b: {number}", number=known(armor + toughness))),
            text(LOCATION_NAMES[Location.TORSO], ASIDE) if adventurer.armor_at else None,
        ),
    ]
    return grid(vitals, 130, gutter=6, between=6)


def _fate(adventurer: Adventurer, fill: SheetFill) -> Block | None:
    blank = fill is SheetFill.BLANK
    if adventurer.role is Role.NPC and not adventurer.max_fate:
        return None
    surge, healing = (
        f"1d5+{BLANK_LINE}" if blank else str(formula(adventurer)) for formula in (surge_formula, healing_formula)
    )
    abilities = (
        (msg("Surge"), msg("remove {dice} Fatigue", dice=surge)),
        (msg("Healing", hint="Fate ability"), msg("regain {dice} Wounds", dice=healing)),
        (msg("Boost"), msg("+10, before the roll")),
        (msg("Reroll"), msg("a test, once")),
        (msg("Tame Magic"), msg("reroll Phenomena or Perils")),
        (msg("Burning"), msg("pool −1 forever, and you survive")),
    )
    pool = BLANK_POOL if blank else adventurer.max_fate
    points = track(fill.live(adventurer.fate), pool, Outline.DIAMOND, 17 if pool <= BLANK_POOL else 12)
    count = msg("{ready} of {pool} ready", ready=adventurer.fate, pool=pool)
    caption = fill.live(count) or msg("fill in the ready ones")
    shown = points.block if 0 < pool <= MOST_PIPS else None if fill is SheetFill.INK else text(f"____ / {pool}")
    left = Cell(stack(text(msg("Fate Points"), HEADING), shown, gap(2), text(caption, ASIDE)), 106, sink=MIDDLE)
    uses = [stack(text(name, STRONG), text(what, SMALL)) for name, what in abilities]
    return card(left, Cell(grid(uses, 112, gutter=8, between=4), sink=MIDDLE), inset=10, padding=7)


def _skills(adventurer: Adventurer, fill: SheetFill) -> Block:
    def skill_row(skill: Skill) -> Block:
        trained = skill.step > UNTRAINED
        steps = [Fill.SOLID if skill.step >= step else Fill.EMPTY for step in STEPS[1:]]
        target = fill.fixed(number(adventurer.rested_target(skill))) or ""
        odd_step = None if skill.step in STEPS else signed(skill.step)
        return underlined(
            rich((skill.title, LABEL if trained else SMALL), (odd_step, ASIDE)),
            Cell(text(skill.characteristic.name, ASIDE, Align.CENTRE), 14),
            pips(steps, Outline.SQUARE, 6, line=SMALL.leading),
            Cell(text(target, LABEL if trained else ASIDE, Align.RIGHT), max(16, 5.6 * len(target))),
            gutter=3,
            padding=2,
        )

    ordered = sorted(adventurer.all_skills, key=lambda skill: fold(words(skill.title)))
    untrained = pips([Fill.EMPTY] * len(STEPS[1:]), Outline.SQUARE, 6, line=SMALL.leading)
    spare = [underlined(stack(), untrained, Cell(stack(), 16), gutter=3, padding=2)] * (-len(ordered) % 3)
    key = msg("boxes: +0 to +30, untrained −20 · numbers leave out talents and Fatigue")
    return stack(heading(msg("Skills"), key), newspaper([*map(skill_row, ordered), *spare], 150))


def printed_statuses(campaign: Campaign, who: int) -> list[Trait]:
    """Word the statuses as effects, among which they are printed. The stances of one turn are left out."""
    return [
        Trait(
            name=words(STATE_NAMES[one.state]),
            text=words(spaced(msg("Blood loss"), number(one.level))) if one.level else "",
            lethal=one.state in LETHAL,
        )
        for one in campaign.d100.states_of(who).values()
        if one.state not in UNTIL_NEXT_TURN
    ]


def _traits(traits: Iterable[Trait], style: RuleStyle) -> list[Block]:
    return [explained(((trait.name, STRONG), (trait.summary, ASIDE)), trait.text, style) for trait in traits]


def _powers(adventurer: Adventurer, style: RuleStyle) -> list[Block]:
    def about(power: Power) -> Text:
        return dotted(spaced(power.characteristic.upper(), signed(power.modifier)), power.dice)

    powers = [explained(((one.name, STRONG), (about(one), ASIDE)), one.text, style) for one in adventurer.powers]
    return powers or [ruled(1)] * bool(adventurer.psy_rating)


def _growth(adventurer: Adventurer, fill: SheetFill) -> list[tuple[Text, Text]]:
    figures = [(name, getattr(adventurer, key)) for key, (_, name) in OPTIONAL_CHARACTERISTICS.items()]
    figures.append((msg("Experience"), adventurer.experience))
    return [(name, fill.live(str(value)) or "") for name, value in figures if value]


def _armor(adventurer: Adventurer) -> Block | None:
    """Prints the armor of each location, with the rolls that hit it."""
    starts = (1, *(end + 1 for end in LOCATION_ENDS.values()))
    parts: list[tuple[Text, Style]] = [(join([msg("Armor by location"), ":"], ""), narrow(9)._replace(bold=True))]
    for start, (place, end) in zip(starts, LOCATION_ENDS.items(), strict=False):
        where = spaced("·" if start > 1 else None, LOCATION_NAMES[place], f"({start}–{end})")
        parts += [(where, narrow(9)), (str(adventurer.armor_on(place)), STRONG)]
    return stack(gap(2), rich(*parts, align=Align.CENTRE)) if adventurer.armor_at else None


def _loaded(arm: Arm, fill: SheetFill) -> tuple[Text | None, ...]:
    magazine = msg("magazine {number}", number=join([fill.live(str(arm.ammo)), str(arm.magazine)], "/"))
    return magazine if arm.magazine else None, fill.live(msg("jammed")) if arm.jammed else None


def _damage(arm: Arm) -> str:
    """Sets the letter of the damage's type apart, since an I would read as a last digit."""
    kind = arm.profile.removeprefix(arm.damage).strip()
    return f"{arm.damage} · {kind}" if kind else arm.damage


def _lists(adventurer: Adventurer, statuses: list[Trait], fill: SheetFill, spacing: Spacing) -> Block:
    blank, (spare, style) = fill is SheetFill.BLANK, spacing
    talents = _traits(adventurer.talents, style)
    effects = _traits(fill.live((*statuses, *adventurer.effects)) or (), style)
    weapons = [
        weapon_row(
            arm.name,
            dotted(arm.summary, *_loaded(arm, fill)),
            figure(_damage(arm)),
            style,
        )
        for arm in adventurer.weapons
    ]
    items = [item_row(adventurer, item, fill, style) for item in adventurer.items]
    rating = dotted(msg("Psy Rating {number}", number=adventurer.psy_rating), NATURE_NAMES[adventurer.nature])
    left = stack(
        listing(msg("Powers"), _powers(adventurer, style), 0, rating),
        listing(msg("Talents"), talents, 5 if blank else max(spare - 1, not talents)),
        listing(msg("Effects"), effects, 2 if blank else max(spare - len(effects), not effects)),
    )
    right = stack(
        listing(msg("Weapons"), weapons, 3 if blank else max(spare - 1, not weapons), msg("Damage")),
        listing(msg("Gear"), items, 4 if blank else max(spare, not items), msg("Uses")),
    )
    return two_lists(left, right)
